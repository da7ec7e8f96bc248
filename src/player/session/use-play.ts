/** A run in progress: its position, its clock and its hints. The caller keeps the run. */
import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Advice } from '../../core/playtest/advise.ts';
import {
  historyOf,
  undoing,
  type MoveEvent,
  type Run,
  type RunEvent,
} from '../../core/playtest/run.ts';
import type { Contradiction } from '../../kit/analysis.ts';
import { Cancelled, messageOf } from '../../kit/errors.ts';
import type { Level } from '../../kit/level.ts';
import { usePlayableKinds } from './playable-kinds.ts';

/** Works out a hint away from the interface's thread. */
export type Adviser = (level: Level, moves: unknown[], signal: AbortSignal) => Promise<Advice>;

export interface Hint {
  /** `null` while it is being worked out. */
  advice: Advice | null;
  step: 1 | 2 | 3;
}

export interface Play {
  run: Run;
  state: unknown;
  faults: Contradiction[];
  moveCount: number;
  /** What `undo` would do now; `null` if there is nothing to undo. */
  undoLabel: string | null;
  isPaused: boolean;
  hint: Hint | null;
  /** Milliseconds of play so far, or up to the solve. */
  now(): number;
  /** Changes what the tester says of the run. */
  amend(fields: Partial<Run>): void;
  move(move: unknown): void;
  undo(): void;
  /** Keeps only the first moves, in one step that can be undone. */
  rewind(to: number): void;
  /** Asks for a hint, then for its next step, and after the last makes its move. */
  nextHint(): void;
  closeHint(): void;
  setPaused(isPaused: boolean): void;
}

const saveInterval = 5000;

/** `crypto.randomUUID` is missing from a game that is served without HTTPS. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join('');
}

export function newRun(level: Run['level'], tester: string, revision?: number): Run {
  const [id, startedAt] = [newId(), new Date().toISOString()];
  const blank = { elapsed: 0, events: [], notes: [] };
  return { id, version: 0, tester, startedAt, level, revision, outcome: 'unfinished', ...blank };
}

/**
 * Mount it afresh for each attempt. If `onTick` is given, it keeps the time while nothing else
 * changes, in the place of `onChange`.
 */
export function usePlay(
  run: Run,
  onChange: (run: Run) => void,
  advise: Adviser,
  onTick?: (runId: string, elapsed: number) => void,
): Play {
  const { level, events } = run;
  const kind = usePlayableKinds().registry.kindNamed(level.kind);
  const history = useMemo(() => historyOf(events), [events]);
  const { moves, rewound } = history;
  const state = usePosition(level, moves);
  const faults = useMemo(() => kind.faultsOf(level, state), [kind, level, state]);
  const [isPaused, setPaused] = useState(false);
  const [hint, setHint] = useState<Hint | null>(null);
  const isRunning = !isPaused && run.outcome !== 'solved';

  // Several changes may come between two renders, and each must build on the last.
  const latest = useRef(run);
  const clock = useRef<{ banked: number; since: number | null }>({
    banked: run.elapsed,
    since: null,
  });
  const asking = useRef<AbortController>(null);

  // The caller may put in the run's place what another tab has made of it.
  const follow = useEffectEvent(() => {
    if (run.id === latest.current.id && run.version <= latest.current.version) return;
    clock.current.banked += run.elapsed - clockReading();
    latest.current = run;
    closeHint();
  });
  useLayoutEffect(() => follow(), [run]);

  function now(): number {
    return latest.current.outcome === 'solved' ? latest.current.elapsed : clockReading();
  }

  function clockReading(): number {
    const { banked, since } = clock.current;
    return Math.round(banked + (since === null ? 0 : performance.now() - since));
  }

  function amend(fields: Partial<Run>): void {
    const old = latest.current;
    latest.current = { ...old, elapsed: now(), ...fields, version: old.version + 1 };
    onChange(latest.current);
  }

  const record = (event: RunEvent, fields?: Partial<Run>): void =>
    amend({ events: [...latest.current.events, event], ...fields });

  // A level that was only looked at leaves no run behind.
  const saveClock = useEffectEvent(() => {
    const { id, version, outcome } = latest.current;
    if (version === 0 || outcome === 'solved') return;
    if (onTick) onTick(id, now());
    else amend({});
  });

  useEffect(() => {
    if (!isRunning) return;
    const kept = clock.current;
    kept.since = performance.now();
    const timer = setInterval(saveClock, saveInterval);
    const pauseIfHidden = (): void => setPaused(document.hidden);
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', pauseIfHidden);
      kept.banked += performance.now() - (kept.since ?? 0);
      kept.since = null;
      asking.current?.abort(new Cancelled());
      setHint((shown) => (shown?.advice ? shown : null));
      saveClock();
    };
  }, [isRunning]);

  function closeHint(): void {
    asking.current?.abort(new Cancelled());
    setHint(null);
  }

  function move(made: unknown): void {
    const next = kind.apply(level, state, made);
    if (!isRunning || next === state) return;
    closeHint();
    const known = new Set(faults.map(faultKey));
    const mistake = kind.faultsOf(level, next).find((fault) => !known.has(faultKey(fault)))?.name;
    const cells = kind.cellsChanged(level, state, made);
    const outcome = kind.isSolved(level, next) ? 'solved' : 'unfinished';
    record({ type: 'move', at: now(), move: made, cells, mistake }, { outcome });
  }

  function mend(mending: readonly unknown[]): void {
    closeHint();
    const made = mending.map((move): RunEvent => ({
      type: 'move',
      at: now(),
      move,
      cells: kind.cellsChanged(level, state, move),
    }));
    amend({ events: [...latest.current.events, ...made] });
  }

  function undo(): void {
    const added = undoing(history, now());
    if (!isRunning || added.length === 0) return;
    closeHint();
    amend({ events: [...latest.current.events, ...added] });
  }

  function rewind(to: number): void {
    if (!isRunning || to < 0 || to >= moves.length) return;
    closeHint();
    record({ type: 'back', at: now(), to, isRewind: true });
  }

  function show(advice: Advice, step: Hint['step']): void {
    setHint({ advice, step });
    if (advice.is === 'move') record({ type: 'hint', at: now(), step, cells: advice.answer.cells });
    if (advice.is !== 'lost') return;
    const losing = moves[advice.moveIndex];
    const marked = latest.current.events.map((event) =>
      event === losing ? { ...losing, mistake: losing.mistake ?? 'Dead end' } : event,
    );
    amend({ events: [...marked, { type: 'hint', at: now(), step, cells: advice.cells }] });
  }

  async function ask(): Promise<void> {
    const { signal } = (asking.current = new AbortController());
    setHint({ advice: null, step: 1 });
    const played = moves.map((event) => event.move);
    const advice = await advise(level, played, signal).catch((error): Advice => ({
      is: 'none',
      text: messageOf(error),
    }));
    if (!signal.aborted) show(advice, 1);
  }

  function nextHint(): void {
    if (!isRunning) return;
    const advice = hint?.advice;
    if (!hint || advice?.is === 'none') void ask();
    else if (advice?.is === 'lost' && advice.mending) mend(advice.mending);
    else if (advice?.is === 'lost') rewind(advice.moveIndex);
    else if (advice && hint.step === 3) move(advice.answer.move);
    else if (advice) show(advice, hint.step === 1 ? 2 : 3);
  }

  let undoLabel = moves.length > 0 ? 'Undo move' : null;
  if (rewound) undoLabel = moves.length > 0 ? 'Undo going back' : 'Undo restart';
  return {
    ...{ run, state, faults, moveCount: moves.length, undoLabel, isPaused, hint },
    ...{ now, amend, move, undo, rewind, nextHint, closeHint },
    setPaused(wanted) {
      closeHint();
      setPaused(wanted);
    },
  };
}

const faultKey = ({ rule, cells }: Contradiction): string => `${rule} ${cells.join(' ')}`;

/** A move always follows the same moves, so its position is worked out once, also through undo. */
const positions = new WeakMap<MoveEvent, unknown>();

/** The position after the moves. */
export function usePosition(level: Level, moves: readonly MoveEvent[]): unknown {
  const kind = usePlayableKinds().registry.kindNamed(level.kind);
  const start = useMemo(() => kind.start(level), [kind, level]);
  return useMemo(() => {
    const known = moves.findLastIndex((event) => positions.has(event));
    let state = known < 0 ? start : positions.get(moves[known]);
    for (const event of moves.slice(known + 1)) {
      positions.set(event, (state = kind.apply(level, state, event.move)));
    }
    return state;
  }, [kind, level, moves, start]);
}
