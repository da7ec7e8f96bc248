import { useMemo, useState, type ReactElement } from 'react';
import type { StoredLevel } from '../../ipc/catalogue.ts';
import { registry } from '../../kinds/index.ts';
import type { Cell } from '../../kit/cell.ts';
import { Segmented } from '../../kit/ui/controls/Segmented.tsx';
import { counted } from '../../kit/words.ts';
import { NotePins } from '../playtest/NotePins.tsx';
import { useQuery } from '../state/query.ts';
import { StillBoard } from '../../player/session/StillBoard.tsx';

const measures = [
  ['time', 'Time'],
  ['hints', 'Hints'],
  ['mistakes', 'Mistakes'],
] as const;
type Measure = (typeof measures)[number][0];

interface HeatMapProps {
  level: StoredLevel;
  runCount: number;
  /** For each note of the list, in order, its cell if it is to be shown. */
  pins: readonly (Cell | undefined)[];
}

/** A spot's size says as much as its colour. */
export function HeatMap({ level, runCount, pins }: HeatMapProps): ReactElement {
  const [measure, setMeasure] = useState<Measure>('time');
  const spots = useQuery('runs.heat', { levelId: level.id })?.[measure] ?? [];
  const state = useMemo(() => registry.kindNamed(level.kind).start(level), [level]);
  const most = spots.reduce((top, { value }) => Math.max(top, value), 0);
  const amount = measure === 'time' ? `${(most / 1000).toFixed(1)} s` : Number(most.toFixed(1));
  let caption = `Where the ${measure} went in ${counted(runCount, 'run')}. The largest spot is ${amount}.`;
  if (most === 0)
    caption = `No ${measure} in ${counted(runCount, 'run')} of the level as it is now.`;
  return (
    <>
      <StillBoard level={level} state={state}>
        {spots.map(
          ({ cell: [row, column], value }) =>
            value > 0 && (
              <circle
                key={`${row},${column}`}
                className="heat"
                cx={column + 0.5}
                cy={row + 0.5}
                r={0.08 + 0.38 * Math.sqrt(value / most)}
                opacity={0.35 + 0.45 * (value / most)}
              />
            ),
        )}
        <NotePins cells={pins} />
      </StillBoard>
      <div className="run-foot">
        <Segmented<Measure>
          label="Heat map of"
          value={measure}
          options={measures}
          onChange={setMeasure}
        />
        <p className="muted">{caption}</p>
      </div>
    </>
  );
}
