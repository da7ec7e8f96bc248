import { useEffect, useRef, type ReactElement } from 'react';
import type { Exchange } from '../replay.ts';

export function Transcript({
  exchanges,
  hint,
}: {
  exchanges: Exchange[];
  hint: string;
}): ReactElement {
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => {
    log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [exchanges.length]);
  return (
    <div ref={log} className="protocol-log" role="log" aria-label="Transcript" tabIndex={0}>
      {exchanges.length === 0 && <p className="muted">{hint}</p>}
      {exchanges.map(({ line, output, errors }, at) => (
        <pre key={at}>
          <span className="muted">{`> ${line}\n`}</span>
          {output.map((text) => `${text}\n`).join('')}
          <span className="problems">{errors.join('\n')}</span>
        </pre>
      ))}
    </div>
  );
}
