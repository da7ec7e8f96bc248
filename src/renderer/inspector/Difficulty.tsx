import type { ReactElement } from 'react';
import type { Metrics, Rating } from '../../kit/analysis.ts';
import { capitalised } from '../../kit/words.ts';

interface DifficultyProps {
  rating: Rating | null;
  metrics: Metrics | undefined;
}

export function Difficulty({ rating, metrics }: DifficultyProps): ReactElement {
  return (
    <>
      <h2 className="heading">Difficulty</h2>
      {rating && metrics ? (
        <>
          <p className="overall">
            <strong data-testid="overall">{rating.overall.toFixed(1)}</strong>
            <span className={`badge ${rating.tier}`}>{capitalised(rating.tier)}</span>
            <small title="Measured from the board, not from people's play">an estimate</small>
          </p>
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
          <dl className="metrics">
            <Metric label="forced" value={`${Math.round(metrics.forcedShare * 100)}%`} />
            <Metric label="average choices" value={metrics.averageChoices.toFixed(1)} />
            <Metric label="hardest step" value={String(metrics.hardestStep)} />
          </dl>
        </>
      ) : (
        <p className="muted">The rating appears once the level walks to a solve.</p>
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
