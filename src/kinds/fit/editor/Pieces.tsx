import type { ReactElement } from 'react';
import type { Finding } from '../../../kit/analysis.ts';
import { borderPath } from '../../../kit/picture/polyomino.ts';
import { PieceShape } from '../play/PieceShape.tsx';
import type { PlacedPiece } from '../play/placed-pieces.ts';
import type { FitFinding } from '../types.ts';

export function Pieces(props: {
  placedPieces: readonly PlacedPiece[];
  classOf(id: string): string;
}): ReactElement[] {
  return props.placedPieces.map(({ piece: { id, given }, shape, at }) => (
    <PieceShape
      key={id}
      id={id}
      label={id.slice(0, 3)}
      shape={shape.join('/')}
      row={at[0]}
      column={at[1]}
      className={given ? 'given' : props.classOf(id)}
    />
  ));
}

export function faultsAbout(what: FitFinding['about'], findings: readonly Finding[]): FitFinding[] {
  return (findings as FitFinding[]).filter(
    ({ about, severity }) => about === what && severity !== 'info',
  );
}

export interface FaultProps {
  placedPieces: readonly PlacedPiece[];
  faults: readonly FitFinding[];
}

export function FaultBorders({ placedPieces, faults }: FaultProps): ReactElement[] {
  return placedPieces.flatMap(({ piece: { id }, shape, at }) => {
    const own = faults.filter(({ pieces }) => pieces.includes(id));
    if (own.length === 0) return [];
    const severity = own.some((fault) => fault.severity === 'error') ? 'error' : 'warning';
    return (
      <path
        key={id}
        className={`fit-fault ${severity}`}
        data-fault={id}
        transform={`translate(${at[1]} ${at[0]})`}
        d={borderPath(shape)}
      />
    );
  });
}
