import type { ReactElement } from 'react';
import { CartesianGrid, ResponsiveContainer, Scatter, ScatterChart, XAxis, YAxis } from 'recharts';
import type { PackReport } from '../../core/playtest/report.ts';
import { tiers } from '../../kit/analysis.ts';
import { counted } from '../../kit/words.ts';
import { clockText, timeTicks } from '../../player/session/clock.ts';

type Stage = PackReport['stages'][number];

interface Dot {
  stage: Stage;
  rating: number;
  value: number;
  samples: number;
}

interface ReportChartsProps {
  stages: readonly Stage[];
  onChoose(id: string): void;
}

export default function ReportCharts({ stages, onChoose }: ReportChartsProps): ReactElement {
  const dotsOf = (value: 'medianTime' | 'meanFelt', samples: 'solved' | 'feltCount'): Dot[] =>
    stages.flatMap((stage) =>
      stage.rating === null || stage[value] === null
        ? []
        : { stage, rating: stage.rating, value: stage[value], samples: stage[samples] },
    );
  const times = dotsOf('medianTime', 'solved');
  const ticks = timeTicks(Math.max(0, ...times.map(({ value }) => value)));
  return (
    <>
      <Chart title="Median time by rating" dots={times} onChoose={onChoose}>
        <YAxis
          dataKey="value"
          type="number"
          width={48}
          domain={[0, ticks[ticks.length - 1]]}
          ticks={ticks}
          tickFormatter={clockText}
          padding={{ top: 22, bottom: 12 }}
        />
      </Chart>
      <Chart
        title="Felt difficulty by rating"
        dots={dotsOf('meanFelt', 'feltCount')}
        onChoose={onChoose}
      >
        <YAxis
          dataKey="value"
          type="number"
          width={52}
          domain={[0.5, 5.7]}
          ticks={[1, 2, 3, 4, 5]}
          tickFormatter={(felt: number) => tiers[felt - 1]}
        />
      </Chart>
    </>
  );
}

interface ChartProps extends Pick<ReportChartsProps, 'onChoose'> {
  title: string;
  dots: Dot[];
  /** The upright axis. */
  children: ReactElement;
}

function Chart({ title, dots, onChoose, children }: ChartProps): ReactElement {
  function drawDot({
    cx = 0,
    cy = 0,
    payload,
  }: {
    cx?: number;
    cy?: number;
    payload?: Dot;
  }): ReactElement {
    const { stage, samples } = payload as Dot;
    const isOutlier = stage.outliers.length > 0;
    return (
      <g
        className="report-dot"
        data-outlier={isOutlier}
        transform={`translate(${cx} ${cy})`}
        onClick={() => onChoose(stage.id)}
      >
        <title>{`${stage.title}: ${counted(samples, 'run')}`}</title>
        <circle r="9" />
        <text>{samples}</text>
        {isOutlier && (
          <text className="name" y="-17">
            {stage.title.slice(0, 20)}
          </text>
        )}
      </g>
    );
  }
  return (
    <figure>
      <figcaption>
        <strong>{title}</strong>{' '}
        <small className="muted">A dot is a level, with its number of runs.</small>
      </figcaption>
      {dots.length === 0 && <p className="report-chart muted">No run says this yet.</p>}
      <div className="report-chart" hidden={dots.length === 0}>
        <ResponsiveContainer>
          <ScatterChart accessibilityLayer={false} margin={{ top: 8, right: 16 }}>
            <CartesianGrid />
            <XAxis
              dataKey="rating"
              type="number"
              domain={[0, 10]}
              tickCount={6}
              padding={{ left: 12, right: 12 }}
            />
            {children}
            <Scatter data={dots} shape={drawDot} isAnimationActive={false} />
          </ScatterChart>
        </ResponsiveContainer>
      </div>
    </figure>
  );
}
