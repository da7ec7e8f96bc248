/** The board files of word-block games: a Fit level in all but its `kind`. */
import { isRecord } from '../../../kit/collections.ts';

/** The fields of the level that a board file stands for, or `undefined` for any other object. */
export function fromBoardFile(raw: Record<string, unknown>): Record<string, unknown> | undefined {
  if (!('rows' in raw && 'cols' in raw && Array.isArray(raw.pieces))) return undefined;
  const pieces = raw.pieces.map((piece: unknown) => (isRecord(piece) ? withTextId(piece) : piece));
  return { kind: 'fit', ...withTextId(raw), pieces };
}

function withTextId(record: Record<string, unknown>): Record<string, unknown> {
  return typeof record.id === 'number' ? { ...record, id: String(record.id) } : record;
}
