/** A run in progress: its position, its clock and its hints. The caller keeps the run. */
import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import type { Contradiction } from '../../engine/analysis.ts';
import { Cancelled, messageOf } from '../../engine/errors.ts';
import type { Level } from '../../engine/level.ts';
import type { Advice } from '../../engine/playtest/advice.ts';
import { standingMoves, type Run, type RunEvent } from '../../engine/playtest/run.ts';
import { kindNamed } from '../../engine/registry.ts';
import { usePosition } from './use-position.ts';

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
  isPaused: boolean;
  hint: Hint | null;
  /** Milliseconds of play so far, or up to the solve. */
  now(): number;
  /** Changes what the tester says of the run. */
  amend(fields: Partial<Run>): void;
  move(move: unknown): void;
  goBack(to: number): void;
  /** Asks for a hint, then for its next step, and after the last makes its move. */
  nextHint(): void;
  closeHint(): void;
  setPaused(isPaused: boolean): void;
}

const saveInterval = 5000;

export function newRun(level: Run['level'], tester: string, revision?: number): Run {
  const startedAt = new Date().toISOString();
  const id = [...crypto.getRandomValues(new Uint32Array(4))]
    .map((part) => part.toString(36))
    .join('');
  const blank = { elapsed: 0, events: [], notes: [] };
  return { id, version: 0, tester, startedAt, level, revision, outcome: 'unfinished', ...blank };
}

/** Mount it afresh for each run. */
export function usePlay(run: Run, onChange: (run: Run) => void, advise: Adviser): Play {
  const { level, events } = run;
  const kind = kindNamed(level.kind);
  const moves = useMemo(() => standingMoves(events), [events]);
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

  function now(): number {
    if (latest.current.outcome === 'solved') return latest.current.elapsed;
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
    if (latest.current.version > 0 && latest.current.outcome !== 'solved') amend({});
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
    const cells = kind.cellsOf(level, state, made);
    const outcome = kind.isSolved(level, next) ? 'solved' : 'unfinished';
    record({ type: 'move', at: now(), move: made, cells, mistake }, { outcome });
  }

  function goBack(to: number): void {
    if (!isRunning || to < 0 || to >= moves.length) return;
    closeHint();
    record({ type: 'back', at: now(), to });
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
    else if (advice?.is === 'lost') goBack(advice.moveIndex);
    else if (advice && hint.step === 3) move(advice.answer.move);
    else if (advice) show(advice, hint.step === 1 ? 2 : 3);
  }

  return {
    ...{ run, state, faults, moveCount: moves.length, isPaused, hint },
    ...{ now, amend, move, goBack, nextHint, closeHint },
    setPaused(wanted) {
      closeHint();
      setPaused(wanted);
    },
  };
}

const faultKey = ({ rule, cells }: Contradiction): string => `${rule} ${cells.join(' ')}`;
