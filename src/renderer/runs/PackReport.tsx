import './runs.css';
import { lazy, Suspense, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { fewestToCorrelate, type Prediction, type Remark } from '../../core/playtest/report.ts';
import { registry } from '../../kinds/index.ts';
import { SidePanel } from '../../kit/ui/editor/SidePanel.tsx';
import { counted } from '../../kit/words.ts';
import { usePlaytest } from '../playtest/run-store.ts';
import { useCatalogue } from '../state/catalogue.ts';
import { openLevel } from '../state/loading.ts';
import { useQuery } from '../state/query.ts';
import { adoptObservedRatings } from '../state/ratings.ts';
import { EmptyState } from '../ui/EmptyState.tsx';
import { ReportTable } from './ReportTable.tsx';
import { receiveRuns, saveReport, sendRuns } from './run-files.ts';

// The chart library is large, and most starts never need it.
const ReportCharts = lazy(() => import('./ReportCharts.tsx'));

const remarkHeadings: Record<Remark['about'], string> = {
  'given-up': 'Given up',
  hinted: 'Solved with hints',
  rejected: 'Rejected',
  outlier: 'Unlike its rating',
};

function showRuns(id: string): void {
  usePlaytest.setState({ mode: 'runs' });
  void openLevel(id);
}

/** The open pack's ratings, set against what testers found. */
export function PackReport(): ReactElement | null {
  const packId = useCatalogue((state) => state.packId);
  const report = useQuery('runs.report', { packId });
  if (!report) return null;
  const played = report.stages.filter(({ runs, outdated }) => runs + outdated > 0);
  const linkTo = (stage: (typeof played)[number]): ReactElement => (
    <Button className="link" onPress={() => showRuns(stage.id)}>
      {stage.stage}. {stage.title}
    </Button>
  );
  return (
    <>
      {played.length === 0 ? (
        <EmptyState
          title="No runs yet"
          advice="Play some levels, or import the runs that a tester has sent you."
        />
      ) : (
        <div className="report" tabIndex={0} role="group" aria-label="Report">
          <div className="report-charts">
            <Suspense>
              <ReportCharts stages={played} onChoose={showRuns} />
            </Suspense>
          </div>
          <ReportTable stages={played} linkTo={linkTo} />
        </div>
      )}
      <SidePanel>
        <aside className="side-panel" aria-label="Findings of the playtest">
          <section>
            <h2 className="heading">Runs</h2>
            <p>
              {played.filter(({ testers }) => testers > 0).length} of{' '}
              {counted(report.stages.length, 'level')} played.
            </p>
            <div className="button-row">
              <Button className="button" onPress={() => void receiveRuns()}>
                Import runs…
              </Button>
              <Button
                className="button"
                isDisabled={played.length === 0}
                onPress={() => void sendRuns()}
              >
                Save runs…
              </Button>
              <Button
                className="button"
                isDisabled={played.length === 0}
                onPress={() => void saveReport()}
              >
                CSV…
              </Button>
              <Button
                className="button"
                isDisabled={!played.some(({ observed }) => observed)}
                onPress={() => void adoptObservedRatings()}
              >
                Adopt observed ratings
              </Button>
            </div>
          </section>
          {Object.entries(remarkHeadings).map(([about, heading]) => {
            const named = played.flatMap((stage) => {
              const texts = stage.remarks
                .filter((it) => it.about === about)
                .map(({ text }) => text);
              return texts.length === 0 ? (
                []
              ) : (
                <p key={stage.id}>
                  {linkTo(stage)} {texts.join(' ')}
                </p>
              );
            });
            return (
              named.length > 0 && (
                <section key={about}>
                  <h2 className="heading">{heading}</h2>
                  {named}
                </section>
              )
            );
          })}
          {played.length > 0 && <Predictions predictions={report.predictions} />}
        </aside>
      </SidePanel>
    </>
  );
}

function Predictions({ predictions }: { predictions: readonly Prediction[] }): ReactElement {
  return (
    <section>
      <h2 className="heading">How well the estimate predicts</h2>
      <p className="muted">
        {predictions.length > 0
          ? 'Rank correlation with your testers, over every played level. 1 is the same order, and 0 is chance.'
          : `This takes ${fewestToCorrelate} played levels of one kind.`}
      </p>
      {predictions.length > 0 && (
        <table className="predictions">
          <thead>
            <tr>
              <th>Against</th>
              <th>Estimate</th>
              <th>Size alone</th>
              <th>Levels</th>
            </tr>
          </thead>
          <tbody>
            {predictions.map(({ kind, against, estimate, length, levels }) => (
              <tr key={`${kind} ${against}`}>
                <td>
                  {registry.kindNamed(kind).label}, {against}
                </td>
                <td>{estimate?.toFixed(2) ?? '–'}</td>
                <td>{length?.toFixed(2) ?? '–'}</td>
                <td>{levels}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
