/** The tools that follow from a grid kind's layers, or those that it names instead. */
import { Eraser, Hash, Paintbrush, SquarePlus } from 'lucide-react';
import type { Cell } from '../../../cell.ts';
import type { Stroke } from '../../../controls.ts';
import { InputError } from '../../../errors.ts';
import { withCells } from '../../../grid.ts';
import { blankTile, type GridLevel } from '../../../rules/board.ts';
import type { GridDefinition } from '../../../rules/definition.ts';
import { groundOf } from '../../../rules/edits.ts';
import type { GridKind } from '../../../rules/grid-kind.ts';
import { capitalised, listed, withArticle } from '../../../words.ts';
import { CellIcon } from '../../art/ArtView.tsx';
import type { Tool } from '../ToolBar.tsx';
import { keyed, strokeToolOf, type StrokeTool, type Unkeyed } from '../own-tools.tsx';
import { freeLabelOf, nextClueOf, redrawn } from './edits.ts';

export interface GridTool extends Tool, Pick<StrokeTool, 'isByCells'> {
  /** The right button and Delete use it. */
  isEraser?: boolean;
  /** It gives the cells that it reaches what the first one has. */
  carries?: boolean;
  /** The level after a stroke. `picture` is the drawing as it is shown. */
  edit(level: GridLevel, stroke: Stroke, picture: string[]): GridLevel;
}

export function toolsOf(kind: GridKind): GridTool[] {
  const usual = usualToolsOf(kind.definition).map((tool) => ({ ...tool, isByCells: true }));
  const chosen = kind.definition.tools?.map((tool): Unkeyed<GridTool> => {
    if (typeof tool !== 'string') return { ...strokeToolOf(kind, tool), carries: true };
    const named = usual.find(({ label }) => label.toLowerCase() === tool.toLowerCase());
    if (named) return named;
    const names = listed(usual.map(({ label }) => label));
    throw new InputError(
      `The kind "${kind.name}" names the tool "${tool}", but the usual ones are ${names}.`,
    );
  });
  return keyed<GridTool>(chosen ?? usual);
}

function usualToolsOf(definition: GridDefinition): Unkeyed<GridTool>[] {
  const { tiles = [], regions, lines, values } = definition;
  const tools: Unkeyed<GridTool>[] = [];
  const tiled = (level: GridLevel, cells: Cell[], letter: string): GridLevel => ({
    ...level,
    grid: withCells(level.grid ?? [], cells, letter),
  });

  for (const { letter, name, art, gives } of tiles.filter(({ on }) => !on)) {
    tools.push({
      label: capitalised(name),
      icon: <CellIcon art={art ?? values.find((value) => value.letter === gives)?.art} />,
      advice: `Click or drag to place ${withArticle(name)}, or to take it away.`,
      edit(level, { cells: trail }) {
        const has = ([row, column]: Cell): boolean =>
          [
            level.grid?.[row][column],
            groundOf(definition, level.grid?.[row][column] ?? ''),
          ].includes(letter);
        return has(trail[0])
          ? tiled(level, trail.filter(has), blankTile)
          : tiled(
              level,
              trail.filter((cell) => !has(cell)),
              letter,
            );
      },
    });
  }
  if (tiles.some(({ on }) => on)) {
    tools.push({
      label: 'Clue',
      key: 'C',
      icon: <Hash size={15} aria-hidden />,
      advice: 'Click a cell for its next clue, or type the clue at the cursor.',
      edit: (level, { cells: [cell] }) =>
        tiled(level, [cell], nextClueOf(definition, level.grid?.[cell[0]][cell[1]] ?? '')),
    });
  }
  for (const { letter, name, art } of lines ? values.slice(1) : []) {
    tools.push({
      label: values.length > 2 ? capitalised(name) : 'Draw',
      icon: <CellIcon art={art} />,
      advice: 'Draw the picture, and the clues follow. Click a clue to type it.',
      edit: (level, { cells: trail }, picture) =>
        redrawn(
          definition,
          level,
          picture,
          withCells(
            picture,
            trail,
            picture[trail[0][0]][trail[0][1]] === letter ? values[0].letter : letter,
          ),
        ),
    });
  }
  if (regions) {
    const painted = (level: GridLevel, trail: Cell[], label?: string): GridLevel => ({
      ...level,
      regions: withCells(level.regions ?? [], trail, label ?? freeLabelOf(level.regions ?? [])),
    });
    tools.push(
      {
        label: 'Extend',
        carries: true,
        icon: <Paintbrush size={15} aria-hidden />,
        advice: 'Drag out of a region to extend it. Shift and the arrows do the same.',
        edit: (level, { cells: trail }) =>
          painted(level, trail, level.regions?.[trail[0][0]][trail[0][1]]),
      },
      {
        label: 'New region',
        icon: <SquarePlus size={15} aria-hidden />,
        advice: 'Click or drag to paint a new region.',
        edit: (level, { cells: trail }) => painted(level, trail),
      },
    );
  }
  if (tiles.length > 0 || lines) {
    tools.push({
      label: 'Erase',
      isEraser: true,
      key: 'E',
      icon: <Eraser size={15} aria-hidden />,
      advice: 'Click or drag to empty cells.',
      edit(level, { cells: trail }, picture) {
        const emptied = tiles.length > 0 ? tiled(level, trail, blankTile) : level;
        return lines
          ? redrawn(definition, emptied, picture, withCells(picture, trail, values[0].letter))
          : emptied;
      },
    });
  }
  return tools;
}
