import { unattended, type Control } from '../../kit/control.ts';
import { findBrokenPieces } from './findings/cut.ts';
import type { FitLevel } from './level.ts';
import { start } from './moves.ts';
import { seatTheRest } from './opening/scramble.ts';
import { restBySearch } from './outlook.ts';
import { adopted, problemOf } from './solution.ts';
import { whyNoTiling } from './solver/causes.ts';

/** Gives a hand of loose pieces its first tiling, and seats the pieces that have no seat. */
export function complete(level: FitLevel, control: Control = unattended): FitLevel {
  return seatTheRest(tiled(level, control), 'complete', control);
}

/** A level in which some pieces have homes is a designer's work in progress, and stays as it is. */
function tiled(level: FitLevel, control: Control): FitLevel {
  if (level.pieces.length === 0 || level.pieces.some(({ home, given }) => home && !given))
    return level;
  if (findBrokenPieces(level).length > 0 || whyNoTiling(problemOf(level)).length > 0) return level;
  const found = restBySearch(level, start(level), control);
  if (typeof found === 'string') return level;
  const tiling = level.pieces.flatMap(({ id }) => found.filter(({ piece }) => piece === id));
  return { ...level, pieces: adopted(level, tiling) };
}
