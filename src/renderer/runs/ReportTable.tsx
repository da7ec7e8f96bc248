import { ArrowDown, ArrowUp } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Button } from 'react-aria-components';
import type { StageReport } from '../../core/playtest/report.ts';
import { sourceLabels } from '../../core/rated-as.ts';
import { tiers } from '../../kit/analysis.ts';
import { clockText } from '../../player/session/clock.ts';
import { intervalOf } from './ObservedRating.tsx';

interface Column {
  heading: string;
  order(stage: StageReport): number | null | undefined;
  cell(stage: StageReport): ReactNode;
}

const figureColumns: Column[] = [
  {
    heading: 'Estimate',
    order: ({ estimate }) => estimate,
    cell: ({ estimate }) => estimate?.toFixed(1),
  },
  {
    heading: 'Observed',
    order: ({ observed }) => observed?.overall,
    cell: ({ observed }) =>
      observed && (
        <>
          {observed.overall.toFixed(1)} <small className="muted">{intervalOf(observed)}</small>
        </>
      ),
  },
  {
    heading: 'In use',
    order: ({ rating }) => rating?.overall,
    cell: ({ rating }) =>
      rating && (
        <>
          {rating.overall.toFixed(1)}{' '}
          {rating.source !== 'model' && (
            <small className="muted">{sourceLabels[rating.source]}</small>
          )}
        </>
      ),
  },
  {
    heading: 'Unaided',
    order: ({ unaided, testers }) => unaided / (testers || 1),
    cell: ({ unaided, testers }) => `${unaided} of ${testers}`,
  },
  {
    heading: 'Median time',
    order: ({ medianTime, testers }) => medianTime ?? (testers > 0 ? Number.MAX_VALUE : null),
    cell: ({ medianTime }) => (medianTime === null ? null : clockText(medianTime)),
  },
  {
    heading: 'Felt',
    order: ({ meanFelt }) => meanFelt,
    cell: ({ meanFelt, feltCount }) =>
      meanFelt && `${tiers[Math.round(meanFelt) - 1]} (${feltCount})`,
  },
  { heading: 'Hints', order: ({ hints }) => hints, cell: ({ hints }) => hints },
  {
    heading: 'Open notes',
    order: ({ openNotes }) => openNotes,
    cell: ({ openNotes }) => openNotes,
  },
];

interface ReportTableProps {
  stages: readonly StageReport[];
  linkTo(stage: StageReport): ReactElement;
}

export function ReportTable({ stages, linkTo }: ReportTableProps): ReactElement {
  const [sorting, sort] = useState({ by: 0, direction: 1 });
  const level: Column = {
    heading: 'Level',
    order: ({ stage }) => stage,
    cell: (stage) => (
      <>
        {linkTo(stage)}
        {stage.outdated > 0 && <small className="muted"> {stage.outdated} out of date</small>}
      </>
    ),
  };
  const columns = [level, ...figureColumns];
  const { order } = columns[sorting.by];
  const sorted = stages.toSorted(
    (a, b) => sorting.direction * ((order(a) ?? -1) - (order(b) ?? -1)),
  );
  const [Arrow, way] =
    sorting.direction > 0
      ? ([ArrowDown, 'ascending'] as const)
      : ([ArrowUp, 'descending'] as const);
  return (
    <table>
      <thead>
        <tr>
          {columns.map(({ heading }, by) => (
            <th key={heading} aria-sort={by === sorting.by ? way : undefined}>
              <Button
                onPress={() => sort({ by, direction: by === sorting.by ? -sorting.direction : 1 })}
              >
                {heading} {by === sorting.by && <Arrow size={12} aria-hidden />}
              </Button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sorted.map((stage) => (
          <tr key={stage.id}>
            {columns.map(({ heading, cell }) => (
              <td key={heading}>{cell(stage) ?? '–'}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
