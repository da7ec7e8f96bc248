/** A run in progress: its position, its clock and its hints. The caller keeps the run. */
import { use, useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Advice } from '../../core/playtest/advise.ts';
import {
  historyOf,
  undoing,
  type MoveEvent,
  type Run,
  type RunEvent,
} from '../../core/playtest/run.ts';
import type { Contradiction } from '../../kit/analysis.ts';
import type { Cell } from '../../kit/cell.ts';
import { Cancelled, messageOf } from '../../kit/errors.ts';
import type { Level } from '../../kit/level.ts';
import { hasSentences } from '../../kit/phrases.ts';
import { DressContext } from '../../kit/ui/dress.ts';
import type { PlayerWord } from '../words.ts';
import { hintTermsOf } from './hint-terms.ts';
import { usePlayableKinds } from './playable-kinds.ts';

/** Works out a hint away from the interface's thread. */
export type Adviser = (level: Level, moves: unknown[], signal: AbortSignal) => Promise<Advice>;

export interface Hint {
  /** `null` while it is being worked out. */
  advice: Advice | null;
  step: 1 | 2 | 3;
  /** The player cannot pay for the next step, which is free from this moment of play. */
  freeAt?: number;
}

/** Who pays for hints, where they cost coins. */
export interface Wallet {
  priceOf(step: Hint['step']): number;
  has(coins: number): boolean;
  pay(coins: number, step: Hint['step']): void;
}

/** What the last move did, to be shown and heard. */
export interface Effect {
  /** Tells one move from the next. */
  count: number;
  cells: Cell[];
  cleared: Cell[];
  isMistake: boolean;
}

export interface PlayOptions {
  wallet?: Wallet;
  /** Keeps the time while nothing else changes, in the place of `onChange`. */
  onTick?(runId: string, elapsed: number): void;
  onHint?(step: Hint['step']): void;
  onMove?(effect: Effect, run: Run): void;
}

export interface Play {
  run: Run;
  state: unknown;
  faults: Contradiction[];
  moveCount: number;
  /** What `undo` would do now; `null` if there is nothing to undo. */
  undoWord: PlayerWord | null;
  canRedo: boolean;
  effect: Effect | null;
  /** Without them, a hint skips its second step, which is only a sentence. */
  hasSentences: boolean;
  /** Of the hint's next step. */
  hintPrice: number;
  isPaused: boolean;
  hint: Hint | null;
  /** Milliseconds of play so far, or up to the solve. */
  now(): number;
  /** Changes what the tester says of the run. */
  amend(fields: Partial<Run>): void;
  move(move: unknown): void;
  undo(): void;
  redo(): void;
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

/** Mount it afresh for each attempt. */
export function usePlay(
  run: Run,
  onChange: (run: Run) => void,
  advise: Adviser,
  { wallet, onTick, onHint, onMove }: PlayOptions = {},
): Play {
  const { level, events } = run;
  const { registry, playViewNamed } = usePlayableKinds();
  const kind = registry.kindNamed(level.kind);
  const isWorded = hasSentences(use(DressContext).language);
  const [effect, setEffect] = useState<Effect | null>(null);
  const history = useMemo(() => historyOf(events), [events]);
  const { moves, rewound, undone } = history;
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

  function move(made: unknown, isRedo = false): void {
    const next = kind.apply(level, state, made);
    if (!isRunning || next === state) return;
    closeHint();
    const known = new Set(faults.map(faultKey));
    const mistake = kind.faultsOf(level, next).find((fault) => !known.has(faultKey(fault)))?.name;
    const cells = kind.cellsChanged(level, state, made);
    const outcome = kind.isSolved(level, next) ? 'solved' : 'unfinished';
    record(
      { type: 'move', at: now(), move: made, cells, mistake: isRedo ? undefined : mistake },
      { outcome },
    );
    const cleared = playViewNamed(level.kind).clearedBy?.(level, state, made) ?? [];
    const done = {
      count: latest.current.events.length,
      cells,
      cleared,
      isMistake: mistake !== undefined,
    };
    setEffect(done);
    onMove?.(done, latest.current);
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

  const isOnMove = hint?.advice?.is === 'move' && hint.step < 3;
  const isAsking = !hint?.advice || hint.advice.is === 'none';
  const nextStep: Hint['step'] = isOnMove ? (hint.step === 1 && isWorded ? 2 : 3) : 1;
  const terms = hintTermsOf(events, nextStep);
  const hintPrice = (isOnMove || isAsking) && !terms.isPaid ? (wallet?.priceOf(nextStep) ?? 0) : 0;

  /** The price is paid only once there is something to show. */
  function show(advice: Advice, step: Hint['step']): void {
    setHint({ advice, step });
    if (advice.is === 'none') return;
    const isFree = hintPrice > 0 && !wallet?.has(hintPrice);
    if (hintPrice > 0 && !isFree) wallet?.pay(hintPrice, step);
    const losing = advice.is === 'lost' ? moves[advice.moveIndex] : undefined;
    const marked = latest.current.events.map((event) =>
      losing && event === losing ? { ...losing, mistake: losing.mistake ?? 'Dead end' } : event,
    );
    const { cells } = advice.is === 'lost' ? advice : advice.answer;
    amend({
      events: [...marked, { type: 'hint', at: now(), step, cells, ...(isFree && { isFree }) }],
    });
    onHint?.(step);
  }

  async function ask(): Promise<void> {
    asking.current?.abort(new Cancelled());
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
    if (hintPrice > 0 && !wallet?.has(hintPrice) && now() < terms.freeAt) {
      setHint({ advice: null, step: 1, ...hint, freeAt: terms.freeAt });
    } else if (!hint || advice?.is === 'none' || (!advice && hint.freeAt !== undefined)) void ask();
    else if (advice?.is === 'lost' && advice.mending) mend(advice.mending);
    else if (advice?.is === 'lost') rewind(advice.moveIndex);
    else if (advice && hint.step === 3) move(advice.answer.move);
    else if (advice) show(advice, nextStep);
  }

  let undoWord: Play['undoWord'] = moves.length > 0 ? 'play.undoMove' : null;
  if (rewound) undoWord = moves.length > 0 ? 'play.undoBack' : 'play.undoRestart';
  return {
    ...{ run, state, faults, moveCount: moves.length, undoWord, isPaused, hint, hintPrice, effect },
    ...{ now, amend, undo, rewind, nextHint, closeHint, hasSentences: isWorded },
    canRedo: undone !== undefined,
    move: (made) => move(made),
    redo: () => undone && move(undone.move, true),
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
