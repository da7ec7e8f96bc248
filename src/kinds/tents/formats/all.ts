import type { LevelFormat } from '../../../kit/formats/format.ts';
import type { TentsLevel } from '../level.ts';
import { ascii } from './ascii.ts';
import { legup } from './legup.ts';
import { puzzlink } from './puzzlink.ts';
import { pzprv3 } from './pzprv3.ts';
import { tathamSave } from './tatham-save.ts';
import { tatham } from './tatham.ts';

/** The first that recognises a text reads it, so those with a header come before the looser ones. */
export const formats: LevelFormat<TentsLevel>[] = [
  tathamSave,
  pzprv3,
  legup,
  tatham,
  puzzlink,
  ascii,
];
