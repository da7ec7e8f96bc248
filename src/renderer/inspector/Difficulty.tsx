import { Crosshair, Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { ToggleButton } from 'react-aria-components';
import { isSamePuzzle } from '../../core/puzzle.ts';
import { chosenRating, ratedAsOf, sourceLabels } from '../../core/rated-as.ts';
import type { StoredLevel } from '../../ipc/catalogue.ts';
import { registry } from '../../kinds/index.ts';
import type { Analysis } from '../../kit/analysis.ts';
import { isSolverKind } from '../../kit/solver-kind.ts';
import { isPlayed } from '../../kit/solver-play.ts';
import { useActions } from '../../kit/ui/actions/action.ts';
import { IconButton } from '../../kit/ui/controls/Button.tsx';
import { capitalised, counted } from '../../kit/words.ts';
import { ObservedRating } from '../runs/ObservedRating.tsx';
import { useAnalysis } from '../state/analysis.ts';
import { showDialog, useWindow } from '../state/window.ts';

interface DifficultyProps {
  level: StoredLevel;
  analysis: Partial<Analysis> | undefined;
}

const togglePitfalls = (): void =>
  useWindow.setState(({ showsPitfalls }) => ({ showsPitfalls: !showsPitfalls }));

export function Difficulty({ level, analysis = {} }: DifficultyProps): ReactElement {
  const { rating: estimate, hardness, metrics, verdict } = analysis;
  const showsPitfalls = useWindow((state) => state.showsPitfalls);
  // During a drag the analysis is of a draft, for which no rating has been chosen.
  const shown = useAnalysis(({ answer }) => answer?.level) ?? level;
  const ratedAs = ratedAsOf(registry, shown);
  const kind = registry.kindNamed(level.kind);
  const hasSteps = !isSolverKind(kind) || isPlayed(kind.solver);
  const rating = estimate && chosenRating(estimate, ratedAs);
  useActions([
    {
      id: 'rating.set',
      label: 'Set the rating…',
      menu: 'Level',
      section: 1,
      enabled: Boolean(rating),
      run: () => showDialog('rating'),
    },
    {
      id: 'rating.pitfalls',
      label: 'Show where players go wrong',
      menu: 'View',
      section: 3,
      checked: showsPitfalls,
      run: togglePitfalls,
    },
  ]);
  return (
    <>
      <h2 className="heading">Difficulty</h2>
      {rating && metrics ? (
        <>
          <div className="overall">
            <strong data-testid="overall">{rating.overall.toFixed(1)}</strong>
            <span className={`badge ${rating.tier}`}>{capitalised(rating.tier)}</span>
            <small>
              {sourceLabels[rating.source]}
              {rating.sampleCount > 0 && ` by ${counted(rating.sampleCount, 'tester')}`}
              {rating.estimate !== undefined && `; estimate ${rating.estimate.toFixed(1)}`}
            </small>
            <IconButton
              icon={Pencil}
              label="Set the rating"
              action="rating.set"
              onPress={() => showDialog('rating')}
            />
          </div>
          <p className="hardness">{hardness?.reason}</p>
          {hardness && hardness.pitfalls.length > 0 && (
            <ToggleButton
              className="button small pitfalls-toggle"
              isSelected={showsPitfalls}
              onChange={togglePitfalls}
            >
              <Crosshair size={13} aria-hidden /> Where players go wrong
            </ToggleButton>
          )}
          {shown.ratedAs && !ratedAs && (
            <p className="observed">
              The rating of {shown.ratedAs.overall.toFixed(1)} that you chose was for the puzzle as
              it was.
            </p>
          )}
          {isSamePuzzle(registry, shown, level) && <ObservedRating level={level} />}
          {Object.entries(rating.dimensions).map(([name, score]) => (
            <div
              key={name}
              className="dimension"
              role="meter"
              aria-label={capitalised(name)}
              aria-valuenow={score}
              aria-valuemax={10}
            >
              <span>{capitalised(name)}</span>
              <div className="meter">
                <div style={{ width: `${score * 10}%` }} />
              </div>
              <span>{score.toFixed(1)}</span>
            </div>
          ))}
          {hasSteps && (
            <dl className="metrics">
              <Metric label="length" value={String(rating.length)} />
              <Metric label="forced" value={`${Math.round(metrics.forcedShare * 100)}%`} />
              <Metric label="mean choices" value={metrics.averageChoices.toFixed(1)} />
              <Metric label="hardest step" value={String(metrics.hardestStep)} />
            </dl>
          )}
        </>
      ) : (
        <p className="muted">
          The rating appears once the level{' '}
          {verdict === 'multiple' ? 'has only one solution' : 'walks to a solve'}.
        </p>
      )}
    </>
  );
}

function Metric({ label, value }: { label: string; value: string }): ReactElement {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}
