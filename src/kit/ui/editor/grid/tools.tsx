/** The tools that follow from a grid kind's layers. */
import { Eraser, Hash, Paintbrush, SquarePlus } from 'lucide-react';
import type { Cell } from '../../../cell.ts';
import { withCells } from '../../../grid.ts';
import { blankTile, type GridLevel } from '../../../rules/board.ts';
import type { GridDefinition } from '../../../rules/definition.ts';
import { groundOf } from '../../../rules/edits.ts';
import { capitalised } from '../../../words.ts';
import { ArtIcon } from '../../grid/GridBoard.tsx';
import type { Tool } from '../ToolBar.tsx';
import { freeLabelOf, nextClueOf, redrawn } from './edits.ts';

export interface GridTool extends Tool {
  /** The level after a stroke over these cells. `picture` is the drawing as it is shown. */
  stroke(level: GridLevel, trail: Cell[], picture: string[]): GridLevel;
}

/** Letters that no other shortcut of the editor takes. */
const keys = 'WDTGSYUJKZ';

export function toolsOf(definition: GridDefinition): GridTool[] {
  const { tiles = [], regions, lines, values } = definition;
  const tools: (Omit<GridTool, 'key' | 'name'> & { key?: string })[] = [];
  const tiled = (level: GridLevel, cells: Cell[], letter: string): GridLevel => ({
    ...level,
    grid: withCells(level.grid ?? [], cells, letter),
  });

  for (const { letter, name, art, gives } of tiles.filter(({ on }) => !on)) {
    tools.push({
      label: capitalised(name),
      icon: <ArtIcon art={art ?? values.find((value) => value.letter === gives)?.art} />,
      advice: `Click or drag to place a ${name}, or to take it away.`,
      stroke(level, trail) {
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
      stroke: (level, [cell]) =>
        tiled(level, [cell], nextClueOf(definition, level.grid?.[cell[0]][cell[1]] ?? '')),
    });
  }
  for (const { letter, name, art } of lines ? values.slice(1) : []) {
    tools.push({
      label: values.length > 2 ? capitalised(name) : 'Draw',
      icon: <ArtIcon art={art} />,
      advice: 'Draw the picture, and the clues follow. Click a clue to type it.',
      stroke: (level, trail, picture) =>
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
        icon: <Paintbrush size={15} aria-hidden />,
        advice: 'Drag out of a region to extend it. Shift and the arrows do the same.',
        stroke: (level, trail) => painted(level, trail, level.regions?.[trail[0][0]][trail[0][1]]),
      },
      {
        label: 'New region',
        icon: <SquarePlus size={15} aria-hidden />,
        advice: 'Click or drag to paint a new region.',
        stroke: (level, trail) => painted(level, trail),
      },
    );
  }
  if (tiles.length > 0 || lines) {
    tools.push({
      label: 'Erase',
      key: 'E',
      icon: <Eraser size={15} aria-hidden />,
      advice: 'Click or drag to empty cells.',
      stroke(level, trail, picture) {
        const emptied = tiles.length > 0 ? tiled(level, trail, blankTile) : level;
        return lines
          ? redrawn(definition, emptied, picture, withCells(picture, trail, values[0].letter))
          : emptied;
      },
    });
  }
  return tools.map((tool, index) => ({
    ...tool,
    name: `grid-${index}`,
    key: tool.key ?? keys[index] ?? `Shift+${keys[index % keys.length]}`,
  }));
}
