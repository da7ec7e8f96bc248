import { describeKind } from 'levelproof/testing';
import binairo from './index.js';

/** The rules again, as plainly as they can be put. */
function isSolution({ grid }, rows) {
  const columns = [...rows[0]].map((_, at) => rows.map((row) => row[at]).join(''));
  const isSound = (line) =>
    !/000|111/.test(line) && line.replaceAll('0', '').length * 2 === line.length;
  const keepsGivens = grid.every((givens, row) => new RegExp(givens).test(rows[row]));
  return (
    keepsGivens &&
    [rows, columns].every((lines) => lines.every(isSound) && new Set(lines).size === lines.length)
  );
}

describeKind(binairo, { isSolution });
