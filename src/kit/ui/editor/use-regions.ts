/** The Select tool: what the pointer, the keys and the menus do to a region. Each is one undo step. */
import { useRef, type PointerEvent } from 'react';
import { sameCell, type Cell } from '../../cell.ts';
import { attempt, InputError } from '../../errors.ts';
import { distanceTo, namedTurns, type Area } from '../../grid.ts';
import type { Level } from '../../level.ts';
import type { Action } from '../actions/action.ts';
import { areaOf, cellAt, shifted } from '../board/cells.ts';
import { arrowSteps, isDeleteKey, isUseKey, type KeyPress } from '../board/keys.ts';
import { pointOf, toBoard } from '../board/pointer.ts';
import { boardTurns } from './BoardTurns.tsx';
import { shownOf, type Canvas } from './canvas.ts';
import { followDrag } from './drag.ts';
import type { EditorProps } from './editor-view.ts';
import * as regions from './regions.ts';
import { selectionOf, useShaping } from './shaping.ts';

export type ShapingProps = Pick<
  EditorProps,
  'level' | 'preview' | 'commit' | 'abandon' | 'tell'
> & {
  canvas: Canvas;
};
type Floating = regions.Floating<Level>;

interface Regions {
  actions: Action[];
  /** These two give false for what only changes the selection. */
  onPress(event: PointerEvent, board: SVGGElement): boolean;
  onKey(press: KeyPress): boolean;
}

function select({ top, left, width, height }: Area): void {
  const span = { anchor: areaOf([top + height - 1, left + width - 1]), head: areaOf([top, left]) };
  useShaping.setState({ tool: 'select', span });
}

export function useRegions(props: ShapingProps): Regions {
  const { canvas, level, commit, tell } = props;
  const { tool, span, clipboard } = useShaping();
  const shown = shownOf(canvas, level);
  const spanned = tool === 'select' ? selectionOf({ span }) : null;
  const isOnBoard =
    spanned &&
    spanned.top + spanned.height <= shown.top + shown.height &&
    spanned.left + spanned.width <= shown.width;
  const area = isOnBoard ? spanned : null;
  /** The region as it was last put down, which goes on floating until anything else changes. */
  const last = useRef<{ floating: Floating; made: string; carryKey?: string }>(null);
  const stillFloating = (): typeof last.current => {
    const isSame = (now: NonNullable<typeof last.current>): boolean =>
      now.made === JSON.stringify(level) &&
      JSON.stringify(regions.areaOfFloating(now.floating)) === JSON.stringify(area);
    return last.current && isSame(last.current) ? last.current : null;
  };
  const floatingNow = (): Floating =>
    stillFloating()?.floating ?? regions.lifted(canvas, level, area as Area);

  function orTell(work: () => void): void {
    const refusal = attempt(work);
    if (refusal instanceof InputError) tell(refusal.message);
  }
  function note(floating: Floating, carryKey?: string): Level {
    const made = regions.dropped(canvas, floating);
    last.current = { floating, made: JSON.stringify(made), carryKey };
    select(regions.areaOfFloating(floating));
    return made;
  }
  const put = (label: string, make: () => Floating, carryKey?: string): void =>
    orTell(() => commit(label, note(make(), carryKey), carryKey));

  function copy(): void {
    const tiles = regions.copied(canvas, level, area as Area);
    useShaping.setState({ clipboard: { kind: level.kind, tiles } });
  }
  const empty = (label: string): void =>
    commit(label, regions.emptied(canvas, level, area as Area));
  const inMenu = { menu: 'Edit', section: 1.5, enabled: area !== null } as const;
  const lineAction = (axis: 'row' | 'column', way: 'before' | 'after' | 'delete'): Action => {
    const { top = 0, left = 0, width = 0, height = 0 } = area ?? {};
    const [first, count] = axis === 'row' ? [top, height] : [left, width];
    const sides =
      axis === 'row' ? { before: 'above', after: 'below' } : { before: 'left', after: 'right' };
    const label = way === 'delete' ? `Delete ${axis}s` : `Insert ${axis} ${sides[way]}`;
    const lines =
      way === 'delete'
        ? { index: first, removed: count }
        : { index: way === 'before' ? first : first + count, added: 1 };
    const run = (): void =>
      orTell(() => commit(label, regions.withLines(canvas, level, axis, lines)));
    return { ...inMenu, id: `region.${axis}.${way}`, label, section: 1.7, run };
  };
  const actions: Action[] = [
    { ...inMenu, id: 'region.copy', label: 'Copy region', keys: ['Mod+C'], run: copy },
    {
      ...inMenu,
      id: 'region.cut',
      label: 'Cut region',
      keys: ['Mod+X'],
      run: () => [copy(), empty('Cut region')],
    },
    {
      ...inMenu,
      id: 'region.paste',
      label: 'Paste region',
      // With another tool, these keys paste levels.
      keys: tool === 'select' ? ['Mod+V'] : undefined,
      enabled: clipboard?.kind === level.kind,
      run() {
        const { top, left } = area ?? shown;
        const tiles = clipboard?.tiles ?? [];
        put(
          'Paste region',
          () => regions.pasted(canvas, level, tiles, [top, left]),
          crypto.randomUUID(),
        );
      },
    },
    ...boardTurns.map(({ turn, label, keys }): Action => ({
      ...inMenu,
      id: `region.${turn}`,
      label: label.replace(' ', ' region '),
      section: 1.6,
      keys: area ? [keys] : undefined,
      run: () => put(label, () => regions.turnedRegion(canvas, floatingNow(), namedTurns[turn])),
    })),
    ...(['row', 'column'] as const).flatMap((axis) =>
      (['before', 'after', 'delete'] as const).map((way) => lineAction(axis, way)),
    ),
  ];

  return {
    actions,
    onPress(event, board) {
      const from = cellAt(toBoard(board, pointOf(event)));
      if (!area || distanceTo(area, from) > 0) return false;
      const start = floatingNow();
      followDrag(event, board, props, start, {
        continued(floating, point) {
          const by: Cell = [cellAt(point)[0] - from[0], cellAt(point)[1] - from[1]];
          const next = regions.movedTo(canvas, start, shifted(start.at, by));
          return sameCell(next.at, floating.at) ? floating : next;
        },
        editOf: (floating) => ({ label: 'Move region', level: note(floating) }),
        onRelease: (_, edit) =>
          edit ?? select({ top: from[0], left: from[1], width: 1, height: 1 }),
      });
      return true;
    },
    onKey({ key, shiftKey }) {
      const [arrow, carryKey] = [arrowSteps[key], stillFloating()?.carryKey];
      if (!area) return false;
      if (isUseKey(key)) {
        const floating = floatingNow();
        last.current = { floating, made: JSON.stringify(level) };
        if (!carryKey) last.current.carryKey = crypto.randomUUID();
        if (!carryKey) tell('The arrows now carry the region, and Space puts it down.');
      } else if (arrow && carryKey && !shiftKey) {
        const floating = floatingNow();
        put(
          'Move region',
          () => regions.movedTo(canvas, floating, shifted(floating.at, arrow)),
          carryKey,
        );
      } else if (isDeleteKey(key)) empty('Empty region');
      else return false;
      return true;
    },
  };
}
