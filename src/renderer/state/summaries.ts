/** What lists show of each level, kept up to date with main's news. */
import type { LevelSummary } from '../../ipc/catalogue.ts';
import { useCatalogue } from './catalogue.ts';

/** The latest news of levels that the window does not show. It may have overtaken their listing. */
const overheard = new Map<string, LevelSummary>();
const mostOverheard = 500;

/** An edited level keeps its last status until the new one is known, so that lists do not blink. */
export function learnSummaries(fresh: readonly LevelSummary[]): void {
  useCatalogue.setState((state) => {
    const summaries = new Map(state.summaries);
    for (const summary of fresh) {
      const known = summaries.get(summary.id) ?? overheard.get(summary.id);
      overheard.delete(summary.id);
      const newest = known && known.revision > summary.revision ? known : summary;
      summaries.set(summary.id, { ...newest, status: newest.status ?? known?.status ?? null });
    }
    return { summaries };
  });
}

/** Main announces every level that it analyses; only those that the window has met are kept. */
export function learnAnnounced(announced: readonly LevelSummary[]): void {
  const { summaries, levels } = useCatalogue.getState();
  const isMet = ({ id }: LevelSummary): boolean => summaries.has(id) || levels.has(id);
  for (const summary of announced) if (!isMet(summary)) overheard.set(summary.id, summary);
  for (const id of overheard.keys()) if (overheard.size > mostOverheard) overheard.delete(id);
  // Views ask main again only once the summaries are still, so other news must not stir them.
  if (announced.some(isMet)) learnSummaries(announced.filter(isMet));
}

/** A deleted level that comes back after the bin was emptied counts its revisions from 1 again. */
export function forgetRevisions(ids: readonly string[]): void {
  if (ids.length === 0) return;
  const summaries = new Map(useCatalogue.getState().summaries);
  for (const id of ids) {
    const summary = summaries.get(id);
    if (summary) summaries.set(id, { ...summary, revision: 0 });
  }
  useCatalogue.setState({ summaries });
}
