import type { ReactElement } from 'react';
import type { Finding } from '../../engine/analysis.ts';
import type { FitFinding } from '../../engine/fit/types.ts';
import { borderPath } from '../../engine/picture/polyomino.ts';
import type { Lying } from '../../player/fit/lying.ts';
import { PieceShape } from '../../player/fit/PieceShape.tsx';

export function Pieces(props: {
  lying: readonly Lying[];
  classOf(id: string): string;
}): ReactElement[] {
  return props.lying.map(({ piece: { id }, shape, at }) => (
    <PieceShape
      key={id}
      id={id}
      label={id.slice(0, 3)}
      shape={shape.join('/')}
      row={at[0]}
      column={at[1]}
      className={props.classOf(id)}
    />
  ));
}

export function faultsAbout(what: FitFinding['about'], findings: readonly Finding[]): FitFinding[] {
  return (findings as FitFinding[]).filter(
    ({ about, severity }) => about === what && severity !== 'info',
  );
}

export interface FaultProps {
  lying: readonly Lying[];
  faults: readonly FitFinding[];
}

export function FaultBorders({ lying, faults }: FaultProps): ReactElement[] {
  return lying.flatMap(({ piece: { id }, shape, at }) => {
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
