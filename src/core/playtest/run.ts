/** One tester's attempt at one level. It is stored, and travels between machines, in this form. */
import { isEqual, isUndefined, omitBy, sortBy, uniqBy } from 'es-toolkit';
import { z } from 'zod';
import { hasNewOpening, isSamePuzzle } from '../puzzle.ts';
import type { Registry } from '../registry.ts';

const id = z.string().min(1).max(200);
/** Milliseconds of play since the run began; pauses do not count. */
const moment = z.int().min(0);
const cell = z.tuple([z.number(), z.number()]);
const cells = z.array(cell).max(10_000);

const event = z.discriminatedUnion('type', [
  z.looseObject({
    type: z.literal('move'),
    at: moment,
    move: z.unknown(),
    cells,
    /** The name of a rule that it broke, or "Dead end" for one that a hint found to be lost. */
    mistake: z.string().max(200).optional(),
    /** It is made again, by the undoing of a rewind. */
    isRestored: z.boolean().optional(),
  }),
  /** Only the first `to` moves are kept. */
  z.looseObject({
    type: z.literal('back'),
    at: moment,
    to: z.int().min(0),
    /** A restart or a hint's way back, which can be undone. It is implied past one move. */
    isRewind: z.boolean().optional(),
  }),
  /** Step 1 says where to look, 2 why, and 3 the move. */
  z.looseObject({
    type: z.literal('hint'),
    at: moment,
    step: z.int().min(1).max(3),
    cells,
    /** It was given to a player who could not pay and had waited. */
    isFree: z.boolean().optional(),
  }),
]);

export const severities = ['minor', 'major', 'blocker'] as const;

/** What the team has made of a note. It outlasts the tester's later versions of the run. */
export const triageSchema = z.object({
  isResolved: z.boolean().optional(),
  severity: z.enum(severities).optional(),
  owner: z.string().max(200).optional(),
  replies: z
    .array(
      z.object({ author: z.string().max(200), text: z.string().max(5000), at: z.iso.datetime() }),
    )
    .max(1000)
    .optional(),
});
export type Triage = z.infer<typeof triageSchema>;

const note = z.looseObject({
  id,
  at: moment,
  text: z.string().max(5000),
  cell: cell.optional(),
  ...triageSchema.shape,
});

export const runSchema = z.looseObject({
  id,
  /** Rises with every change by the tester, so that the newer of two copies is known. */
  version: z.int().min(0),
  tester: z.string().max(200),
  /** For a run with no name: the id of the first such run in the file that brought it. */
  sender: id.optional(),
  startedAt: z.iso.datetime(),
  /** The level as it was played, so that the run replays after the level has changed. */
  level: z.looseObject({ kind: z.string(), id }),
  /** The level's revision in the catalogue where it was played; absent from an exported game. */
  revision: z.int().optional(),
  elapsed: moment,
  events: z.array(event).max(200_000),
  outcome: z.enum(['unfinished', 'solved']),
  /** From 1, easy, to 5, expert. */
  felt: z.int().min(1).max(5).optional(),
  review: z.enum(['approved', 'needs-work']).optional(),
  notes: z.array(note).max(1000),
  /** The work done in a kind's proof mode, in that kind's own form. */
  proof: z.unknown().optional(),
});

export type Run = z.infer<typeof runSchema>;
export type RunEvent = Run['events'][number];
export type MoveEvent = Extract<RunEvent, { type: 'move' }>;
export type Note = Run['notes'][number];

/** The file in which runs travel. */
export const runsFileSchema = z.looseObject({
  format: z.literal('levelproof-runs'),
  formatVersion: z.literal(1),
  runs: z.array(runSchema),
});

export const runsFileExtension = 'levelruns';

export function runsFileOf(runs: readonly Run[]): string {
  return `${JSON.stringify({ format: 'levelproof-runs', formatVersion: 1, runs })}\n`;
}

/** The notes of a run's other copy, with what the team has made of them here. No reply is lost. */
export function withTriageOf(known: readonly Note[], notes: readonly Note[]): Note[] {
  const byId = new Map(known.map((each) => [each.id, each]));
  return notes.map((each) => {
    const own = triageSchema.parse(byId.get(each.id) ?? {});
    const replies = uniqBy(
      [...(own.replies ?? []), ...(each.replies ?? [])],
      (it) => it.at + it.text,
    );
    const merged = { ...each, ...omitBy(own, isUndefined) };
    return replies.length > 0 ? { ...merged, replies: sortBy(replies, ['at']) } : merged;
  });
}

/** Whether the run holds nothing but a name and a time. */
export function isUntouched({ events, notes, felt, review, proof }: Run): boolean {
  return events.length + notes.length === 0 && (felt ?? review ?? proof) === undefined;
}

export interface History {
  /** The moves that stand. */
  moves: MoveEvent[];
  /** What a rewind took back, if that rewind is the next thing to undo. */
  rewound?: MoveEvent[];
  /** The move that was last undone, if no other has been made since. */
  undone?: MoveEvent;
}

export function historyOf(events: readonly RunEvent[]): History {
  const moves: MoveEvent[] = [];
  const rewinds: { to: number; taken: MoveEvent[] }[] = [];
  let ahead: MoveEvent[] = [];
  for (const each of events) {
    if (each.type === 'back') {
      const taken = moves.splice(each.to);
      if (taken.length === 1 && !each.isRewind) ahead.push(taken[0]);
      else ahead = [];
      if (taken.length > (each.isRewind ? 0 : 1)) rewinds.push({ to: each.to, taken });
      // A plain undo can pass a rewind only in a run from before rewinds could be undone.
      else rewinds.length = rewinds.findLastIndex(({ to }) => to <= each.to) + 1;
    } else if (each.type === 'move') {
      if (ahead.length > 0 && !isEqual(ahead.pop()?.move, each.move)) ahead = [];
      const undone = each.isRestored ? rewinds.at(-1) : undefined;
      // The first making of a move is the one that has its cells and its mistake.
      moves.push(undone?.taken[moves.length - undone.to] ?? each);
      if (undone && moves.length >= undone.to + undone.taken.length) rewinds.pop();
    }
  }
  const last = rewinds.at(-1);
  return {
    moves,
    rewound: last?.to === moves.length ? last.taken : undefined,
    undone: ahead.at(-1),
  };
}

/** The moves that stand after the events. */
export function standingMoves(events: readonly RunEvent[]): MoveEvent[] {
  return historyOf(events).moves;
}

/** The events that undo the last move or rewind. A rewind is undone by making its moves again. */
export function undoing({ moves, rewound }: History, at: number): RunEvent[] {
  if (!rewound) return moves.length > 0 ? [{ type: 'back', at, to: moves.length - 1 }] : [];
  return rewound.map(({ move }) => ({ type: 'move', at, move, cells: [], isRestored: true }));
}

const movesOf = ({ events }: Run): unknown[] =>
  events.filter((event) => event.type === 'move').map(({ move }) => move);

/**
 * A run goes on wherever the puzzle is the same, unless its level or its moves are damaged. A
 * rejection stays with the opening that it was given on, and the retest starts afresh.
 */
export function isResumableOn(registry: Registry, run: Run, level: Run['level']): boolean {
  if (!z.array(registry.kindNamed(level.kind).moveSchema).safeParse(movesOf(run)).success)
    return false;
  try {
    const played = registry.parseLevel(run.level);
    if (!isSamePuzzle(registry, played, level)) return false;
    return run.review !== 'needs-work' || !hasNewOpening(registry, played, level);
  } catch {
    return false;
  }
}

/** The run as if it had been played on `level`, which must hold the same puzzle. */
export function carriedOver(registry: Registry, run: Run, level: Run['level']): Run {
  const moves = movesOf(run);
  const carried = registry.kindNamed(level.kind).carryMoves?.(run.level, level, moves) ?? moves;
  let next = 0;
  const events = run.events.map((event) =>
    event.type === 'move' ? { ...event, move: carried[next++] } : event,
  );
  return { ...run, level, events };
}
