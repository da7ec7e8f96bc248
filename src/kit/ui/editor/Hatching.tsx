import { useId, type ReactElement } from 'react';

/** Fills a path with stripes, so that the mark does not rest on colour alone. */
export function Hatching({ tone, d }: { tone: string; d: string }): ReactElement {
  const id = useId();
  return (
    <g className={`hatching ${tone}`}>
      <pattern
        id={id}
        width=".2"
        height=".2"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <rect width=".2" height=".2" fill="currentColor" opacity=".14" />
        <rect width=".06" height=".2" fill="currentColor" opacity=".45" />
      </pattern>
      <path d={d} fill={`url(#${id})`} />
    </g>
  );
}
