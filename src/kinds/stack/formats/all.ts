import type { LevelFormat } from '../../../kit/formats/format.ts';
import type { StackLevel } from '../level.ts';
import { ascii } from './ascii.ts';
import { fumen } from './fumen.ts';
import { testplan } from './testplan.ts';

export const formats: LevelFormat<StackLevel>[] = [fumen, ascii, testplan];
