import type { Finding } from '../../../kit/analysis.ts';
import { counted } from '../../../kit/words.ts';
import { describeThings, tent, tree, unknown } from '../board.ts';
import { patchOf, plannedTents, withoutClues } from '../edit.ts';
import { isSolved, start } from '../moves.ts';
import { findingOn, subjectOf, touchingAmong, type Subject } from './finding.ts';
import { findImpossibilities } from './impossibilities.ts';
import { findShortages } from './shortage.ts';

/** What is unfinished in the designer's own work. None of it decides the verdict. */
export function findDraftFaults(subject: Subject): Finding[] {
  const { board } = subject;
  const findings = findPlanFaults(subject);
  if (board.trees.length > 0) return [...findWonStart(subject), ...findings];
  const message = 'Place a tree, and a tent beside it, to begin.';
  return [findingOn(board, 'empty-board', 'No trees', { message }), ...findings];
}

function findWonStart({ level, board }: Subject): Finding[] {
  const tents = board.cellsWith(tent);
  if (tents.length !== board.trees.length || !isSolved(level, start(level))) return [];
  const givens = board.cells.filter((cell) => board.marks[cell] !== tree);
  const patch = patchOf(level, board, { marks: givens.map((cell) => [cell, unknown]), tents });
  return [
    findingOn(board, 'nothing-to-play', 'Nothing is left to play', {
      message: 'Every tent is given, so the level is won as it opens. Leave some for the player.',
      cells: tents,
      fixes: [{ label: 'Take back the given cells', patch }],
    }),
  ];
}

function findPlanFaults({ level, board }: Subject): Finding[] {
  const tents = plannedTents(level, board);
  if (!tents) return [];
  const isTent = new Set(tents);
  const findings: Finding[] = [];
  const warn = (code: string, title: string, cells: number[], message: string): void => {
    findings.push(findingOn(board, code, title, { severity: 'warning', cells, message }));
  };

  const touching = touchingAmong(board, tents);
  if (touching.some((cell) => board.marks[cell] === unknown)) {
    const message = `${counted(touching.length, 'tent')} touch. Move them apart, corners included.`;
    warn('planned-tents-touch', 'Tents touch', touching, message);
  }

  const warnOfUnpaired = (
    [noun, partner]: [string, string],
    cells: number[],
    isPartner: (cell: number) => boolean,
  ): void => {
    const partnersOf = (cell: number): number[] => board.near(cell, board.beside, isPartner);
    const [code, title] = [`planned-${noun}-without-${partner}`, `A ${noun} has no ${partner}`];
    const alone = cells.filter((cell) => partnersOf(cell).length === 0);
    if (alone.length > 0) {
      const [has, it] = alone.length === 1 ? ['has', 'it'] : ['have', 'each'];
      const message = `${describeThings(board, noun, alone)} ${has} no ${partner}. Place one beside ${it}.`;
      warn(code, title, alone, message);
    }
    const others = cells.filter((cell) => partnersOf(cell).length > 0);
    for (const { claimants, places } of findShortages(others, partnersOf)) {
      const message = `${counted(claimants.length, noun)} share ${counted(places.length, partner)}. Each needs one of its own.`;
      warn(code, title, claimants, message);
    }
  };
  warnOfUnpaired(['tree', 'tent'], board.trees, (cell) => isTent.has(cell));
  warnOfUnpaired(['tent', 'tree'], tents, (cell) => board.marks[cell] === tree);
  return findings;
}

/**
 * While trees wait for their tents, the clues count too few, and what follows from that is no fault
 * of the trees. Only what holds under any clues is then worth telling.
 */
export function causesInPlan(
  { level, board }: Subject,
  drafting: readonly Finding[],
  causes: Finding[],
): Finding[] {
  const waiting = drafting.filter(({ code }) => code === 'planned-tree-without-tent');
  if (waiting.length === 0 || causes.length === 0) return causes;
  const lasting = findImpossibilities({ ...subjectOf(withoutClues(level)), level });
  if (lasting.length > 0) return lasting;
  const trees = waiting.flatMap(({ cells }) => cells.map((cell) => board.cellAt(cell)));
  return [
    findingOn(board, 'clue-total', 'Tents are still to be placed', {
      message: `${describeThings(board, 'tree', trees)} ${trees.length === 1 ? 'needs' : 'need'} a tent. The clues count the tents that you place.`,
      cells: trees,
      fixes: [{ label: 'Place the tents for me', task: 'place-tents' }],
    }),
  ];
}
