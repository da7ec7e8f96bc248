import type { ReactElement } from 'react';
import { cellsOf } from '../../../kit/cell.ts';
import { squaresPath } from '../../../kit/ui/board/cells.ts';
import { Ground } from '../../../kit/ui/board/Ground.tsx';
import { Hatching } from '../../../kit/ui/editor/Hatching.tsx';
import { checkOpening } from '../opening/check.ts';
import { FitBoard } from '../play/FitBoard.tsx';
import { atSeats, type PlacedPiece } from '../play/placed-pieces.ts';
import { outlineOf } from '../shape.ts';
import { FaultBorders, faultsAbout, Pieces, type FaultProps } from './Pieces.tsx';
import { asCut, screenBounds } from './seating.ts';
import { useFitSettings, useShownFit } from './state.ts';

/** The opening is checked here as it is drawn, so a warning never lags behind the pointer. */
export function OpeningBoard({ selectedId }: { selectedId?: string }): ReactElement {
  const { level: shown, findings, pointed } = useShownFit();
  const showsSolution = useFitSettings((settings) => settings.showsSolution);
  const placedPieces = atSeats(shown);
  const isOnePointedAt = pointed && faultsAbout('opening', findings).length === 1;
  const faults = faultsAbout('opening', checkOpening(shown)).filter(
    ({ code }) => !isOnePointedAt || code === pointed.code,
  );
  const overlaps = faults.filter(({ code }) => code.endsWith('overlap'));
  const cut = asCut(shown).filter(({ piece }) => piece.home);
  const carriedLast = placedPieces.toSorted(
    (a, b) => Number(a.piece.id === selectedId) - Number(b.piece.id === selectedId),
  );
  return (
    <>
      <Ground>
        <rect className="fit-screen" rx=".6" {...screenBounds(shown)} />
      </Ground>
      <FitBoard outline={outlineOf(shown)} />
      {showsSolution && <Pieces placedPieces={cut} classOf={() => 'faint'} />}
      <g data-testid="seats">
        <Pieces
          placedPieces={carriedLast}
          classOf={(id) => (id === selectedId ? 'selected' : '')}
        />
      </g>
      <Hatching
        tone="error"
        d={squaresPath(
          overlaps.flatMap(({ cells }) => cells),
          0,
        )}
      />
      <FaultBorders placedPieces={placedPieces} faults={faults} />
      {placedPieces.map((each) => each.piece.pinned && <Pin key={each.piece.id} {...each} />)}
      <Callout placedPieces={placedPieces} faults={faults} selectedId={selectedId} />
    </>
  );
}

/** Names one fault above its pieces: the selected piece's, if it has one. */
function Callout({
  placedPieces,
  faults,
  selectedId,
}: FaultProps & { selectedId?: string }): ReactElement | null {
  const errorsFirst = faults
    .filter(({ pieces }) => pieces.length > 0)
    .sort((a, b) => a.severity.localeCompare(b.severity));
  const fault =
    errorsFirst.find(({ pieces }) => pieces.includes(selectedId ?? '')) ?? errorsFirst.at(0);
  if (!fault) return null;
  const concerned = placedPieces.filter(({ piece }) => fault.pieces.includes(piece.id));
  const top = Math.min(...concerned.map(({ at }) => at[0]));
  const middles = concerned.map(({ at, shape }) => at[1] + shape[0].length / 2);
  const middle = middles.reduce((sum, each) => sum + each, 0) / middles.length;
  return (
    <g transform={`translate(${middle} ${top})`}>
      <foreignObject className="fit-callout" x="-150" y="-34" width="300" height="30">
        <span className={fault.severity}>{fault.title}</span>
      </foreignObject>
    </g>
  );
}

function Pin({ shape, at }: PlacedPiece): ReactElement {
  const [row, column] = cellsOf(shape, at).at(-1) ?? at;
  return (
    <g className="fit-pin" transform={`translate(${column + 0.5} ${row + 0.5})`}>
      <path d="M-.2 .2L0 0" />
      <circle cx=".06" cy="-.06" r=".15" />
    </g>
  );
}
