/** Gives any editor the Select and Lock tools, and the Design menu. */
import './shaping.css';
import { minBy } from 'es-toolkit';
import { ChevronDown, ClipboardPaste, Copy, Scissors } from 'lucide-react';
import { useEffect, useMemo, type PointerEvent, type ReactElement, type ReactNode } from 'react';
import { Button } from 'react-aria-components';
import type { Cell } from '../../cell.ts';
import { locksOf, withLocks } from '../../design/locks.ts';
import type { Area } from '../../grid.ts';
import { counted } from '../../words.ts';
import { runAction, useActions, type Action } from '../actions/action.ts';
import { keepFocus } from '../board/BoardPane.tsx';
import { arrowSteps, isUseKey, type KeyPress } from '../board/keys.ts';
import { pointOf, toBoard, trackPointer, type Bounds, type Point } from '../board/pointer.ts';
import { ActionMenu } from '../controls/ActionMenu.tsx';
import { IconButton } from '../controls/Button.tsx';
import { BoardTurns } from './BoardTurns.tsx';
import { cellLockablesOf, lockablesOf, type Lockable } from './canvas.ts';
import { drawingSymmetries, selectionOf, ShapingContext, useShaping } from './shaping.ts';
import type { DrawingSymmetry } from './shaping.ts';
import { ShapingOverlay } from './ShapingOverlay.tsx';
import { ToolMenu } from './ToolBar.tsx';
import { useRegions, type ShapingProps } from './use-regions.ts';

const middleOf = ({ x, y, width, height }: Bounds): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});
const gapBetween = (area: Bounds, { x, y }: Point): number =>
  Math.hypot(
    Math.max(area.x - x, x - area.x - area.width, 0),
    Math.max(area.y - y, y - area.y - area.height, 0),
  );

function liesIn({ top, left, width, height }: Area, { area }: Lockable): boolean {
  const { x, y } = middleOf(area);
  return x > left && x < left + width && y > top && y < top + height;
}

/** The nearest place that way, where a step sideways counts for three. */
function beyond(places: readonly Lockable[], from: Bounds, [down, across]: Cell): Bounds {
  const origin = middleOf(from);
  const costOf = ({ area }: Lockable): number => {
    const [dx, dy] = [middleOf(area).x - origin.x, middleOf(area).y - origin.y];
    const ahead = dx * across + dy * down;
    return ahead > 0.4 ? ahead + 3 * Math.abs(dx * down + dy * across) : Infinity;
  };
  const next = minBy(places, costOf);
  return next && costOf(next) < 12 ? next.area : from;
}

interface Props extends ShapingProps {
  /** Asks for the brief to which the level is completed. */
  onComplete(): void;
  children: ReactNode;
}

export function ShapingTools({ onComplete, children, ...props }: Props): ReactElement {
  const { canvas, level, commit } = props;
  const { tool, symmetry, span } = useShaping();
  const regions = useRegions(props);
  const places = useMemo(
    () => (tool ? (tool === 'lock' ? lockablesOf : cellLockablesOf)(canvas, level) : []),
    [tool, canvas, level],
  );
  useEffect(() => () => useShaping.setState({ span: null, conflict: [] }), []);
  const locks = locksOf(level);

  /** Locks all that is selected, unless all of it is locked already. */
  function toggleLocks(): void {
    const area = selectionOf(useShaping.getState());
    const chosen = lockablesOf(canvas, level).filter((place) => area && liesIn(area, place));
    const [had, picked] = [new Set(locks), new Set(chosen.map(({ lock }) => lock))];
    if (chosen.some(({ lock }) => !had.has(lock)))
      commit('Lock', withLocks(level, [...had, ...picked]));
    else
      commit(
        'Unlock',
        withLocks(
          level,
          locks.filter((lock) => !picked.has(lock)),
        ),
      );
  }

  function onPress(event: PointerEvent, board: SVGGElement): boolean {
    if (tool === 'select' && regions.onPress(event, board)) return true;
    const nearest = (point: Point): Bounds | undefined =>
      minBy(places, ({ area }) => gapBetween(area, toBoard(board, point)))?.area;
    const anchor = nearest(pointOf(event));
    const isHit = anchor && gapBetween(anchor, toBoard(board, pointOf(event))) === 0;
    useShaping.setState({ span: isHit ? { anchor, head: anchor } : null });
    if (!isHit) return false;
    trackPointer(event, {
      move: (point) => useShaping.setState({ span: { anchor, head: nearest(point) ?? anchor } }),
      release() {
        if (tool !== 'lock') return;
        toggleLocks();
        useShaping.setState({ span: null });
      },
      cancel: () => useShaping.setState({ span: null }),
    });
    return true;
  }

  function onKey(press: KeyPress): boolean {
    const arrow = arrowSteps[press.key];
    if (tool === 'select' && regions.onKey(press)) return true;
    if (arrow) {
      const head = span ? beyond(places, span.head, arrow) : places[0].area;
      useShaping.setState({ span: { head, anchor: press.shiftKey && span ? span.anchor : head } });
    } else if (press.key === 'Escape' && span) useShaping.setState({ span: null });
    else if (isUseKey(press.key) && tool === 'lock') toggleLocks();
    else return false;
    return true;
  }

  const inMenu = { menu: 'Level', section: 6 } as const;
  const lockActions: Action[] = [
    {
      ...inMenu,
      id: 'locks.drawn',
      label: 'Lock everything drawn',
      run() {
        const drawn = lockablesOf(canvas, level).filter(({ isDrawn }) => isDrawn);
        commit('Lock', withLocks(level, [...locks, ...drawn.map(({ lock }) => lock)]));
      },
    },
    {
      ...inMenu,
      id: 'locks.none',
      label: 'Unlock everything',
      enabled: locks.length > 0,
      run: () => commit('Unlock', withLocks(level, [])),
    },
  ];
  const allowed =
    canvas.extent === 'floor' ? ['none', 'left-right'] : Object.keys(drawingSymmetries);
  const design: Action[] = [
    {
      id: 'level.complete',
      label: 'Complete this level…',
      menu: 'Level',
      section: 5.5,
      keys: ['Mod+Shift+G'],
      run: onComplete,
    },
    ...lockActions,
    ...(allowed as DrawingSymmetry[]).map((name): Action => ({
      id: `symmetry.${name}`,
      label: drawingSymmetries[name].label,
      menu: 'Tools',
      section: 7,
      checked: name === (allowed.includes(symmetry) ? symmetry : 'none'),
      run: () => useShaping.setState({ symmetry: name }),
    })),
  ];
  const lockRegion: Action = {
    id: 'region.lock',
    label: 'Lock or unlock region',
    menu: 'Edit',
    section: 1.6,
    enabled: tool === 'select' && span !== null,
    run: toggleLocks,
  };
  useActions([...regions.actions, lockRegion]);

  const bar = tool && (
    <div
      className="shaping-bar"
      role="toolbar"
      aria-label={tool === 'lock' ? 'Locks' : 'Region'}
      onMouseDown={keepFocus}
    >
      {tool === 'select' ? (
        <RegionButtons actions={[...regions.actions, lockRegion]} />
      ) : (
        <>
          <span className="muted">{counted(locks.length, 'lock')}</span>
          {[...lockActions, design[0]].map(({ id, label, enabled, run }) => (
            <Button key={id} className="button small" isDisabled={enabled === false} onPress={run}>
              {label}
            </Button>
          ))}
        </>
      )}
    </div>
  );
  const menu = <ToolMenu label="Design" actions={design} />;
  const overlay = <ShapingOverlay canvas={canvas} />;
  return <ShapingContext value={{ menu, overlay, bar, onPress, onKey }}>{children}</ShapingContext>;
}

const clipboardIcons = {
  'region.copy': Copy,
  'region.cut': Scissors,
  'region.paste': ClipboardPaste,
};

function RegionButtons({ actions }: { actions: Action[] }): ReactElement {
  return (
    <>
      {Object.entries(clipboardIcons).map(([id, icon]) => {
        const { label, enabled } = actions.find((action) => action.id === id) as Action;
        return (
          <IconButton
            key={id}
            icon={icon}
            label={label}
            action={id}
            isDisabled={!enabled}
            onPress={() => runAction(id)}
          />
        );
      })}
      <BoardTurns of="region" />
      <ActionMenu entries={() => actions.filter(({ id }) => /row|column|lock$/.test(id))}>
        <Button className="button small quiet">
          Rows and columns <ChevronDown size={13} aria-hidden />
        </Button>
      </ActionMenu>
    </>
  );
}
