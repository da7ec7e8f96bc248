/** The tools that every editor shares, Select and Lock, as the tool bar and the viewport see them. */
import { createContext, type PointerEvent, type ReactNode } from 'react';
import { create } from 'zustand';
import type { Area } from '../../grid.ts';
import type { KeyPress } from '../board/keys.ts';
import type { Bounds } from '../board/pointer.ts';
import type { Canvas, Tiles } from './canvas.ts';

/** The turns after which a stroke is repeated. */
export const drawingSymmetries = {
  none: { label: 'Draw with no symmetry', turns: [] },
  'left-right': { label: 'Draw mirrored left to right', turns: [4] },
  'top-bottom': { label: 'Draw mirrored top to bottom', turns: [6] },
  both: { label: 'Draw mirrored both ways', turns: [4, 6, 2] },
  rotate: { label: 'Draw with rotational symmetry', turns: [2] },
} satisfies Record<string, { label: string; turns: number[] }>;
export type DrawingSymmetry = keyof typeof drawingSymmetries;

/** A field that stands on a floor is only ever mirrored left to right. */
export function turnsOf({ extent }: Canvas, symmetry: DrawingSymmetry): number[] {
  return extent === 'floor' && symmetry !== 'left-right' ? [] : drawingSymmetries[symmetry].turns;
}

interface ShapingState {
  /** It stands in for the kind's own tool. */
  tool: 'select' | 'lock' | null;
  symmetry: DrawingSymmetry;
  /** The two ends of the selection, each a cell or another place. The keyboard is at `head`. */
  span: { anchor: Bounds; head: Bounds } | null;
  clipboard: { kind: string; tiles: Tiles } | null;
  /** Locks that a search could not keep together. */
  conflict: readonly string[];
}

/** All but the selection carries over from one level to the next. */
export const useShaping = create<ShapingState>(() => ({
  tool: null,
  symmetry: 'none',
  span: null,
  clipboard: null,
  conflict: [],
}));

export function selectionOf({ span }: Pick<ShapingState, 'span'>): Area | null {
  if (!span) return null;
  const { anchor, head } = span;
  const [top, left] = [Math.min(anchor.y, head.y), Math.min(anchor.x, head.x)];
  const bottom = Math.max(anchor.y + anchor.height, head.y + head.height);
  const right = Math.max(anchor.x + anchor.width, head.x + head.width);
  return { top, left, height: bottom - top, width: right - left };
}

export interface ShapingView {
  /** For the tool bar. */
  menu: ReactNode;
  /** Locks, axes and the selection, in the board's units. */
  overlay: ReactNode;
  /** The buttons of the chosen tool. */
  bar: ReactNode;
  onPress(event: PointerEvent, board: SVGGElement): boolean;
  onKey(press: KeyPress): boolean;
}

export const ShapingContext = createContext<ShapingView | null>(null);
