import './fit.css';
import { memo, type CSSProperties, type ReactElement } from 'react';
import { cellsOf } from '../../../kit/cell.ts';
import { areaPath, borderPath } from '../../../kit/picture/polyomino.ts';

const hues = [60, 245, 140, 355, 300, 95, 185, 25, 270, 120, 215, 330];

/** Consecutive ids get colours far apart. */
export function pieceStyle(id: string): CSSProperties {
  const code = [...id].reduce((sum, letter) => sum * 7 + letter.charCodeAt(0), 0);
  return { '--hue': hues[(code + 7) % hues.length] } as CSSProperties;
}

interface PieceShapeProps {
  id: string;
  /** Rows joined by `/`, so that a piece which has not changed is not drawn again. */
  shape: string;
  row: number;
  column: number;
  label?: string;
  className?: string;
}

export const PieceShape = memo(function PieceShape(props: PieceShapeProps): ReactElement {
  const { id, row, column, label, className = '' } = props;
  const shape = props.shape.split('/');
  const [first] = cellsOf(shape);
  return (
    <g
      className={`fit-piece ${className}`}
      style={pieceStyle(id)}
      data-piece={id}
      transform={`translate(${column} ${row})`}
    >
      <path className="fit-area" d={areaPath(shape)} />
      <path className="fit-border" d={borderPath(shape)} />
      {label && (
        <text transform={`translate(${first[1] + 0.5} ${first[0] + 0.5}) scale(.02)`}>{label}</text>
      )}
    </g>
  );
});
