/**
 * Git blends two edits of different rows. So a level's file ends with its whole puzzle once more, on
 * one line: any two edits collide there, and the conflict then holds both puzzles unblended.
 */
import { isRecord } from '../../kit/collections.ts';
import type { Parts } from './entries.ts';

/** In Base64, so that nobody takes it for the board and edits it. */
export function sealOf(puzzle: unknown): string {
  const escaped = (letter: string): string =>
    `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return btoa(JSON.stringify(puzzle).replace(/[^ -~]/g, escaped));
}

export const sealLine = /^ {2}"\$seal": "(.*)"\r?\n/m;

/** Nothing for a file whose seal is missing or damaged. */
export function sealedPuzzleIn(text: string): Parts | undefined {
  try {
    const puzzle: unknown = JSON.parse(atob(sealLine.exec(text)?.[1] ?? ''));
    return isRecord(puzzle) ? puzzle : undefined;
  } catch {
    return undefined;
  }
}
