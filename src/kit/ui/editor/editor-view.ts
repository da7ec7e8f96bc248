import { createContext, use, type ComponentType, type ReactNode } from 'react';
import type { Analysis, Finding, Hardness } from '../../analysis.ts';
import type { Level } from '../../level.ts';
import type { KeyNotes } from '../board/keys.ts';
import type { Picking } from '../board/PlayPane.tsx';
import type { Canvas } from './canvas.ts';
import type { WalkPoint } from './walk.ts';

/** A level as a gesture leaves it, and the name of that undo step. */
export interface Edit<L> {
  label: string;
  level: L;
}

export interface Answer<L extends Level = Level, A extends Analysis = Analysis> {
  level: L;
  analysis: A;
}

/** What the board draws. It changes with every move of a drag, so it is not among the props. */
export interface Shown<L extends Level = Level, A extends Analysis = Analysis> {
  /** The saved level, a gesture's draft, or the preview of a fix. */
  level: L;
  /** An analysis to draw over it. It may lag by a blink, and is `null` once it lags by more. */
  answer: Answer<L, A> | null;
  /** The newest analysis however old, for controls that should hold still during a drag. */
  lastAnswer: Answer<L, A> | null;
  /** The findings to mark. */
  findings: readonly Finding[];
  /** The finding that is pointed at in the inspector, which is then the only one marked. */
  pointed: Finding | null;
  /** Where players go wrong, while the designer asks to see that. */
  pitfalls: Hardness['pitfalls'];
  /** The pins of testers' open notes. */
  notes?: ReactNode;
}

export const ShownContext = createContext<Shown | null>(null);

export function useShown<L extends Level, A extends Analysis>(): Shown<L, A> {
  return use(ShownContext) as Shown<L, A>;
}

/** None of these changes while the pointer moves. */
export interface EditorProps<L extends Level = Level, A extends Analysis = Analysis> {
  /** The saved level, from which every gesture starts. */
  level: L;
  /** The level as a fix would leave it, while the fix is pointed at. */
  peek: L | null;
  /** The selected place in the walk, and the level that was walked. */
  point: (WalkPoint<A['walk'][number]> & { level: L }) | null;
  /** Gives the analysis of the saved level, if it has come. */
  analysed(): A | null;
  /** Shows and analyses a level without saving it; `null` goes back. */
  preview(draft: L | null): void;
  /** Saves one undo step. Steps in a row with the same `mergeKey` are undone together. */
  commit(label: string, level: L, mergeKey?: string): void;
  /** What a stroke makes of `level`, repeated by the chosen symmetry. */
  withSymmetry(edited: L): L;
  /** Tells of an edit that was previewed and then called off. */
  abandon(label: string): void;
  /** Runs a task of the kind on `level`. It gives nothing if that fails or is stopped. */
  runTask<T>(label: string, task: string, input?: unknown): Promise<T | undefined>;
  /** Shows a passing notice. */
  tell(text: string): void;
  /** Runs a task of the kind that gives a `Rework`, with progress, as one undo step. */
  rework(label: string, task: string, input?: unknown): Promise<void>;
}

export interface ProofProps<L extends Level = Level> {
  level: L;
  /** What `onChange` last gave. It may come from a file, and is absent at first. */
  proof: unknown;
  /** Absent when the proof is only shown. */
  onChange?(proof: unknown, isComplete: boolean): void;
  /** The tester's notes: their panel, their pins on the board, and the asking for a pin's cell. */
  notes?: { panel: ReactNode; pins: ReactNode; picking?: Picking };
}

export interface ThumbnailProps<L extends Level = Level> {
  level: L;
  /** A tester is looking, who must not be shown the solution. */
  isTesting?: boolean;
}

/** All that the designer's window knows about how a kind looks and is edited. */
export interface EditorView<L extends Level = Level, A extends Analysis = Analysis> {
  /** The tools and the board. */
  Editor: ComponentType<EditorProps<L, A>>;
  Thumbnail: ComponentType<ThumbnailProps<L>>;
  /** For a kind whose levels a tester can prove, step by step. */
  Proof?: ComponentType<ProofProps<L>>;
  canvas: Canvas<L>;
  boardKeys: KeyNotes;
  /** The heading over the steps. */
  walkTitle: string;
  /** The finding that a new level starts with. It is shown as advice, and not as a fault. */
  unstartedCode: string;
  /** Whether nothing at all has been drawn. */
  isEmpty(level: L): boolean;
}

/** A view only ever meets levels of its own kind, and analyses of them. */
export function editorViewOf<L extends Level, A extends Analysis>(
  view: EditorView<L, A>,
): EditorView {
  return view as unknown as EditorView;
}
