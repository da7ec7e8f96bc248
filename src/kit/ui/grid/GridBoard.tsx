import { use, useMemo, type ReactElement } from 'react';
import { element, label } from '../../picture/svg.ts';
import type { GridLevel } from '../../rules/board.ts';
import type { GridDefinition } from '../../rules/definition.ts';
import { boardMarkupOf, type Drawing } from '../../rules/draw.ts';
import { DressContext } from '../dress.ts';
import '../art/art.css';
import './grid.css';

interface GridBoardProps extends Omit<Drawing, 'imageOf'> {
  definition: GridDefinition;
  level: GridLevel;
  ruledOut?: Record<string, string>;
}

/** The markup is the kit's own, with every text and attribute escaped. */
export function GridBoard({
  definition,
  level,
  rows,
  ruledOut,
  showsBlanks,
  isSmall,
}: GridBoardProps): ReactElement {
  const { artworkAt } = use(DressContext);
  const __html = useMemo(() => {
    const imageOf = (name: string): string | undefined => artworkAt?.(`${definition.name}.${name}`);
    const struck = Object.entries(ruledOut ?? {}).map(([place, letters]) => {
      const [row, column] = place.split(',').map(Number);
      return label(
        [...letters].sort().join(' '),
        column + 0.5,
        row + 0.8,
        Math.min(0.26, 1 / letters.length),
      );
    });
    return (
      boardMarkupOf(definition, level, { rows, showsBlanks, isSmall, imageOf }) +
      element(
        'g',
        { fill: 'currentColor', opacity: 0.6, 'text-decoration': 'line-through' },
        ...struck,
      )
    );
  }, [definition, level, rows, ruledOut, showsBlanks, isSmall, artworkAt]);
  return (
    <g
      className="art grid-board"
      data-rows={rows?.join('/')}
      dangerouslySetInnerHTML={{ __html }}
    />
  );
}

/** An earlier answer may be of another size. */
export const fitting = (
  rows: string[] | null | undefined,
  width: number,
  height: number,
): string[] | undefined => (rows?.length === height && rows[0].length === width ? rows : undefined);
