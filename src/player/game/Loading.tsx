import { useEffect, useEffectEvent, useState, type ReactElement, type ReactNode } from 'react';
import { messageOf } from '../../kit/errors.ts';
import { Boundary } from '../../kit/ui/Boundary.tsx';
import { useSay } from '../words.ts';
import { Unreachable } from './pack-files.ts';

/** A browser remembers a script that it could not fetch, until the page is loaded again. */
export class MissingScript extends Unreachable {}

interface LoadingProps<T> {
  load(): Promise<T>;
  children(loaded: T): ReactNode;
}

/** Loads once when it is mounted, and says what went wrong if that fails. */
export function Loading<T>({ load, children }: LoadingProps<T>): ReactNode {
  const say = useSay();
  const [result, setResult] = useState<{ loaded: T } | { error: unknown } | null>(null);
  const start = (): void =>
    void load().then(
      (loaded) => setResult({ loaded }),
      (error) => setResult({ error }),
    );
  const startOnce = useEffectEvent(start);
  useEffect(() => startOnce(), []);

  if (!result) return <p className="empty-state muted">{say('load.waiting')}</p>;
  if ('loaded' in result)
    return (
      <Boundary instead={(error, retry) => <Failure error={error} onRetry={retry} />}>
        {children(result.loaded)}
      </Boundary>
    );
  return (
    <Failure
      error={result.error}
      onRetry={result.error instanceof MissingScript ? () => location.reload() : start}
    />
  );
}

function Failure({ error, onRetry }: { error: unknown; onRetry(): void }): ReactElement {
  const say = useSay();
  return (
    <div className="empty-state" role="alert">
      <h2>{say('load.failed')}</h2>
      <p>{say(error instanceof Unreachable ? 'load.unreachable' : 'load.broken')}</p>
      <button className="button primary" onClick={onRetry}>
        {say('load.again')}
      </button>
      <details>
        <summary>{say('load.details')}</summary>
        <p lang="en">{messageOf(error)}</p>
      </details>
    </div>
  );
}
