import './runs.css';
import { lazy, Suspense, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { tiers } from '../../kit/analysis.ts';
import { SidePanel } from '../../kit/ui/editor/SidePanel.tsx';
import { counted } from '../../kit/words.ts';
import { clockText } from '../../player/session/clock.ts';
import { usePlaytest } from '../playtest/run-store.ts';
import { useCatalogue } from '../state/catalogue.ts';
import { openLevel } from '../state/loading.ts';
import { useQuery } from '../state/query.ts';
import { EmptyState } from '../ui/EmptyState.tsx';
import { receiveRuns, saveReport, sendRuns } from './run-files.ts';

// The chart library is large, and most starts never need it.
const ReportCharts = lazy(() => import('./ReportCharts.tsx'));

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
  const outliers = played.filter((stage) => stage.outliers.length > 0);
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
          <table>
            <thead>
              <tr>
                {['Level', 'Rating', 'Solved', 'Median time', 'Felt', 'Hints', 'Open notes'].map(
                  (heading) => (
                    <th key={heading}>{heading}</th>
                  ),
                )}
              </tr>
            </thead>
            <tbody>
              {played.map((stage) => (
                <tr key={stage.id}>
                  <td>
                    {linkTo(stage)}
                    {stage.outdated > 0 && (
                      <small className="muted"> {stage.outdated} out of date</small>
                    )}
                  </td>
                  <td>{stage.rating?.toFixed(1) ?? '–'}</td>
                  <td>
                    {stage.solved} of {stage.runs}
                  </td>
                  <td>{stage.medianTime === null ? '–' : clockText(stage.medianTime)}</td>
                  <td>
                    {stage.meanFelt === null
                      ? '–'
                      : `${tiers[Math.round(stage.meanFelt) - 1]} (${stage.feltCount})`}
                  </td>
                  <td>{stage.hints}</td>
                  <td>{stage.openNotes}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      <SidePanel>
        <aside className="side-panel" aria-label="Findings of the playtest">
          <section>
            <h2 className="heading">Runs</h2>
            <p>
              {played.length} of {counted(report.stages.length, 'level')} played.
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
            </div>
          </section>
          <section>
            <h2 className="heading">Outliers</h2>
            {outliers.length === 0 && (
              <p className="muted">No level is far from its rating, as far as the runs show.</p>
            )}
            {outliers.map((stage) => (
              <p key={stage.id}>
                {linkTo(stage)} {stage.outliers.join(' ')}
              </p>
            ))}
          </section>
        </aside>
      </SidePanel>
    </>
  );
}
