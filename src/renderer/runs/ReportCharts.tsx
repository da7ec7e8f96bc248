import type { ReactElement } from 'react';
import {
  CartesianGrid,
  ErrorBar,
  ReferenceLine,
  ResponsiveContainer,
  Scatter,
  ScatterChart,
  XAxis,
  YAxis,
} from 'recharts';
import type { PackReport } from '../../core/playtest/report.ts';
import { tiers } from '../../kit/analysis.ts';
import { counted } from '../../kit/words.ts';

type Stage = PackReport['stages'][number];

interface Dot {
  stage: Stage;
  rating: number;
  value: number;
  samples: number;
  /** How far its interval reaches below and above. */
  reach?: [number, number];
}

interface ReportChartsProps {
  stages: readonly Stage[];
  onChoose(id: string): void;
}

export default function ReportCharts({ stages, onChoose }: ReportChartsProps): ReactElement {
  const dotsOf = (
    figuresOf: (stage: Stage) => Pick<Dot, 'value' | 'samples' | 'reach'> | null,
  ): Dot[] =>
    stages.flatMap((stage) => {
      const figures = figuresOf(stage);
      return stage.estimate === null || !figures
        ? []
        : { stage, rating: stage.estimate, ...figures };
    });
  const observed = dotsOf(
    ({ observed: it }) =>
      it && {
        value: it.overall,
        samples: it.sampleCount,
        reach: [it.overall - it.low, it.high - it.overall],
      },
  );
  const felt = dotsOf(({ meanFelt, feltCount }) =>
    meanFelt === null ? null : { value: meanFelt, samples: feltCount },
  );
  return (
    <>
      <Chart
        title="Observed rating by estimate"
        dots={observed}
        agreement={[0, 10]}
        onChoose={onChoose}
      >
        <YAxis
          dataKey="value"
          type="number"
          width={32}
          domain={[0, 10]}
          tickCount={6}
          padding={{ top: 8, bottom: 8 }}
        />
      </Chart>
      <Chart
        title="Felt difficulty by estimate"
        dots={felt}
        agreement={[0.5, 5.5]}
        onChoose={onChoose}
      >
        <YAxis
          dataKey="value"
          type="number"
          width={52}
          domain={[0.5, 5.5]}
          ticks={[1, 2, 3, 4, 5]}
          tickFormatter={(tier: number) => tiers[tier - 1]}
        />
      </Chart>
    </>
  );
}

interface ChartProps extends Pick<ReportChartsProps, 'onChoose'> {
  title: string;
  dots: Dot[];
  /** The values that would agree with estimates of 0 and of 10. */
  agreement: [number, number];
  /** The upright axis. */
  children: ReactElement;
}

function Chart({ title, dots, agreement, onChoose, children }: ChartProps): ReactElement {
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
    const isOutlier = stage.remarks.some(({ about }) => about === 'outlier');
    return (
      <g
        className="report-dot"
        data-outlier={isOutlier}
        transform={`translate(${cx} ${cy})`}
        onClick={() => onChoose(stage.id)}
      >
        <title>{`${stage.stage}. ${stage.title}: ${counted(samples, 'tester')}`}</title>
        <circle r="5" />
      </g>
    );
  }
  return (
    <figure>
      <figcaption>
        <strong>{title}</strong>{' '}
        <small className="muted">
          A dot is a level. One above the line was harder than estimated.
        </small>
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
            <ReferenceLine
              className="agreement"
              segment={[
                { x: 0, y: agreement[0] },
                { x: 10, y: agreement[1] },
              ]}
            />
            <Scatter data={dots} shape={drawDot} isAnimationActive={false}>
              <ErrorBar dataKey="reach" direction="y" width={0} isAnimationActive={false} />
            </Scatter>
          </ScatterChart>
        </ResponsiveContainer>
      </div>
    </figure>
  );
}
