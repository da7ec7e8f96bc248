import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { messageOf } from '../../kit/errors.ts';

interface LoadingProps<T> {
  load(): Promise<T>;
  children(loaded: T): ReactNode;
}

/** Loads once when it is mounted, and says what went wrong if that fails. */
export function Loading<T>({ load, children }: LoadingProps<T>): ReactNode {
  const [result, setResult] = useState<{ loaded: T } | { failure: string } | null>(null);
  const start = (): void =>
    void load().then(
      (loaded) => setResult({ loaded }),
      (error) => setResult({ failure: messageOf(error) }),
    );
  const startOnce = useEffectEvent(start);
  useEffect(() => startOnce(), []);

  if (!result) return <p className="empty-state muted">Loading…</p>;
  if ('loaded' in result) return children(result.loaded);
  return (
    <div className="empty-state" role="alert">
      <h2>Part of the game did not load</h2>
      <p>{result.failure}</p>
      <button className="button primary" onClick={start}>
        Try again
      </button>
    </div>
  );
}
