import type { Finding } from './analysis.ts';
import { distinct } from './cell.ts';
import { groupedBy } from './collections.ts';
import { counted } from './words.ts';

export type FindingDetails = Partial<Omit<Finding, 'code' | 'title' | 'message'>>;

/** An error, unless `details` says otherwise. They may hold fields of the kind's own too. */
export function finding<Own extends object = object>(
  code: string,
  title: string,
  message: string,
  details: FindingDetails & Own = {} as Own,
): Finding & Own {
  const { severity = 'error', cells = [], fixes = [], ...rest } = details;
  return { code, severity, title, message, cells, ...(rest as Own), fixes };
}

export const mostAlike = 8;

/**
 * Keeps the first few findings of each code. The last of them takes on the cells of the rest, and
 * whatever else `gather` gives, so that every fault is still drawn.
 */
export function cappedByCode<F extends Finding>(
  findings: readonly F[],
  gather?: (rest: F[]) => Partial<F>,
): F[] {
  return groupedBy(findings, ({ code }) => code).flatMap((alike) => {
    if (alike.length <= mostAlike) return alike;
    const rest = alike.slice(mostAlike - 1);
    const more = rest.length - 1;
    const gathered: F = {
      ...rest[0],
      title: `${rest[0].title}, and ${more} more`,
      message: `${rest[0].message} The level has ${counted(more, 'more fault')} like this.`,
      cells: distinct(rest.flatMap(({ cells }) => cells)),
      ...gather?.(rest),
    };
    return [...alike.slice(0, mostAlike - 1), gathered];
  });
}
