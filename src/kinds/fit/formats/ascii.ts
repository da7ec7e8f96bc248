import { accountFor } from '../../../kit/formats/codes.ts';
import type { LevelFormat } from '../../../kit/formats/format.ts';
import type { FitLevel } from '../level.ts';
import { takeGrids } from './read-grid.ts';
import { writeGrid } from './write-grid.ts';

/** Rows of piece labels, as the pieces lie in the solution. `.` is no cell. */
export const ascii: LevelFormat<FitLevel> = {
  name: 'ascii',
  label: 'ASCII grid',
  extension: 'txt',
  recognises: (text) => takeGrids(text).readings.length > 0,
  read: (text) => {
    const { readings, rest } = takeGrids(text);
    return accountFor(rest, readings);
  },
  take: takeGrids,
  write: writeGrid,
};
