import type { Finding } from '../../../kit/analysis.ts';
import type { Control } from '../../../kit/control.ts';
import { capitalised, listed } from '../../../kit/words.ts';
import { describeLines, describeThings, grass, tent, tree, type Board } from '../board.ts';
import { findConflict } from './conflict.ts';
import { findingOn, type Subject } from './finding.ts';
import type { Demands } from './relaxation.ts';

/** The share of an analysis's budget that the search for a conflict gets. */
const conflictShare = 1 / 30;

/** For each warning on the plan, the errors that say the same when they mark its cells. */
const echoes: Record<string, string[] | undefined> = {
  'planned-tree-without-tent': ['tree-without-room', 'trees-compete', 'clue-total'],
  'planned-tent-without-tree': ['tent-without-tree', 'tents-compete'],
};

/**
 * All the findings of a level with no solution. `causes` are those that counting found; where they
 * point to no place on the board, a search for a small conflict does.
 */
export function diagnose(
  subject: Subject,
  drafting: readonly Finding[],
  causes: readonly Finding[],
  steps: number,
  control: Control,
): { findings: Finding[]; summary: string } {
  const { board } = subject;
  let errors = causes;
  if (causes.every(({ code }) => code === 'clue-parity')) {
    const conflict = findConflict(subject, steps * conflictShare, control);
    const clues = board.lines.filter(({ clue }) => clue !== null);
    const isLocal = conflict.lines.length <= clues.length / 2;
    if (isLocal || causes.length === 0) errors = [conflictFinding(board, conflict)];
  }
  const [first, ...others] = errors;
  // A plan that is still being drawn needs finishing, and not other clues.
  const offers =
    drafting.length === 0 ? [{ label: 'Make it solvable', offers: 'make-solvable' }] : [];
  return {
    summary: first.message,
    findings: [
      ...drafting.filter((warning) => !errors.some((error) => repeats(warning, error))),
      { ...first, fixes: [...first.fixes, ...offers] },
      ...others,
      ...findRepeatedClues(subject),
    ],
  };
}

function repeats(warning: Finding, error: Finding): boolean {
  if (!echoes[warning.code]?.includes(error.code)) return false;
  const marked = new Set(error.cells.map(String));
  return warning.cells.every((cell) => marked.has(String(cell)));
}

function conflictFinding(board: Board, { lines, cells }: Demands): Finding {
  const things = (noun: string, mark: number): string[] => {
    const marked = cells.filter((cell) => board.marks[cell] === mark);
    return marked.length > 0 ? [describeThings(board, noun, marked)] : [];
  };
  const clues = `the ${lines.length === 1 ? 'clue' : 'clues'} of ${describeLines(lines)}`;
  const parts = [
    ...things('tree', tree),
    ...things('given tent', tent),
    ...things('given grass cell', grass),
    ...(lines.length > 0 ? [clues] : []),
  ];
  const message =
    lines.length + cells.length === 1
      ? `No placing of tents satisfies ${parts[0]}.`
      : `${capitalised(listed(parts))} conflict: no placing of tents satisfies them together. Change one of them.`;
  return findingOn(board, 'no-solution', 'A conflict', { message, cells, lines });
}

/** Short or even lists of clues are alike by chance too often to be worth a note. */
function findRepeatedClues({ level, board }: Subject): Finding[] {
  const { rowClues, colClues, editor } = level;
  const shown = rowClues.filter((clue) => clue !== null);
  const isTelling = !editor?.cluesFollow && shown.length >= 4 && new Set(shown).size > 1;
  if (!isTelling || JSON.stringify(rowClues) !== JSON.stringify(colClues)) return [];
  return [
    findingOn(board, 'clues-repeated', 'The column clues repeat the row clues', {
      severity: 'info',
      message:
        'Both lists hold the same numbers in the same order. One may be a copy of the other.',
    }),
  ];
}
