/** The tray of levels that a search has proposed. None of them is in the catalogue until it is kept. */
import { create } from 'zustand';
import type { Candidate } from '../../core/candidate.ts';
import type { InputOf } from '../../ipc/contract.ts';
import type { SearchEnd } from '../../ipc/packs.ts';
import { registry } from '../../kinds/index.ts';
import { groupedBy } from '../../kit/collections.ts';
import type { Level } from '../../kit/level.ts';
import { newSeed } from '../../kit/ui/controls/SeedInput.tsx';
import { useShaping } from '../../kit/ui/editor/shaping.ts';
import { call, listen, nextTicket } from '../bridge.ts';
import { useCatalogue } from './catalogue.ts';
import { designLevel, editLevel, takeSaved } from './level-edits.ts';
import { allSaved } from './saving.ts';
import { showView } from './window.ts';
import { cancelWork, finishEdit, runWork } from './work.ts';

export type SearchRequest = Omit<InputOf<'candidates.search'>, 'ticket'>;

/** A candidate with the brief that found it. */
export interface Proposed extends Candidate {
  key: number;
  request: Pick<SearchRequest, 'seed'> & Partial<SearchRequest>;
  /** The pack that it was asked for, though another may be open by now. */
  packId: string | null;
}

interface CandidatesState {
  isOpen: boolean;
  candidates: Proposed[];
  previewed: Proposed | null;
  /** Of the search that is running. */
  ticket: number | null;
  failure?: string;
}

const closed: CandidatesState = {
  isOpen: false,
  candidates: [],
  previewed: null,
  ticket: null,
  failure: undefined,
};
export const useCandidates = create<CandidatesState>(() => closed);

export const preview = (previewed: Proposed | null): void => useCandidates.setState({ previewed });

useCatalogue.subscribe((now, before) => {
  if (now.levelId !== before.levelId) preview(null);
});

export function stopSearch(): void {
  const { ticket } = useCandidates.getState();
  if (ticket !== null) cancelWork(ticket);
}

let stopListening = (): void => undefined;

export function closeTray(): void {
  stopSearch();
  stopListening();
  useCandidates.setState(closed);
  useShaping.setState({ conflict: [] });
}

/** New candidates join those that wait in the tray. */
async function search(
  label: string,
  request: Proposed['request'],
  start: (ticket: number) => Promise<SearchEnd>,
): Promise<void> {
  stopSearch();
  const { packId } = useCatalogue.getState();
  showView('design');
  useShaping.setState({ conflict: [] });
  let own = 0;
  // The last candidates may come after the search's own answer, so it listens until the next search.
  stopListening();
  stopListening = listen('candidates.found', ({ ticket, candidate }) => {
    if (ticket !== own) return;
    const proposed = { ...candidate, key: nextTicket(), request, packId };
    useCandidates.setState(({ candidates }) => ({
      isOpen: true,
      candidates: [...candidates, proposed],
    }));
  });
  const end = await runWork(
    label,
    (ticket) => {
      useCandidates.setState({ isOpen: true, ticket: (own = ticket), failure: undefined });
      return start(ticket);
    },
    { makesNothing: true },
  );
  if (useCandidates.getState().ticket !== own) return;
  useCandidates.setState({ ticket: null, failure: end?.failure });
  if (request.from?.id === useCatalogue.getState().levelId)
    useShaping.setState({ conflict: end?.conflict ?? [] });
}

export function searchLevels(request: SearchRequest): Promise<void> {
  return search('Searching for levels', request, (ticket) =>
    call('candidates.search', { ticket, ...request }),
  );
}

export function makeTutorial(kind: string): Promise<void> {
  const seed = newSeed();
  return search('Making a tutorial', { seed }, (ticket) =>
    call('candidates.tutorial', { ticket, kind, seed }),
  );
}

export function fillPack(request: Omit<InputOf<'pack.fill'>, 'ticket'>): Promise<void> {
  return search('Filling the pack', { seed: request.seed }, async (ticket) => {
    await allSaved();
    return call('pack.fill', { ticket, ...request });
  });
}

/** Makes each search for more differ from the last, and yet follow from the brief's seed. */
let likeSearches = 0;
const moreAtOnce = 4;

/** With no brief of its own, a level is held to its tier and its hardest technique. */
export function searchMoreLike({ level, request, rating, techniques }: Proposed): Promise<void> {
  const hardest = techniques.at(-1);
  const brief = request.kind ? request : { tier: rating?.tier, needs: hardest, atMost: hardest };
  return searchLevels({
    ...brief,
    kind: level.kind,
    like: level,
    count: moreAtOnce,
    seed: `${request.seed} like ${++likeSearches}`,
  });
}

export function discard(gone: readonly Proposed[]): void {
  const { candidates, previewed, ticket, failure } = useCandidates.getState();
  const left = candidates.filter((candidate) => !gone.includes(candidate));
  const next = previewed && gone.includes(previewed) ? null : previewed;
  const isOpen = left.length > 0 || ticket !== null || failure !== undefined;
  useCandidates.setState({ candidates: left, previewed: next, isOpen });
}

/** Adds them as new levels, in one undo step for each pack that they were asked for. */
export function keep(kept: readonly Proposed[]): Promise<void> {
  discard(kept);
  return finishEdit(async () => {
    for (const group of groupedBy(kept, ({ packId }) => String(packId))) {
      const levels = group.map(({ level }) => level);
      const [{ packId, request }] = group;
      const { seed } = request;
      const saved = await call('candidates.keep', { ticket: nextTicket(), levels, seed });
      takeSaved(levels.length > 1 ? 'Keep candidates' : 'Keep candidate', saved, { packId });
    }
  });
}

/** The level that a candidate completes, while the catalogue still has it. */
export function originOf({ request }: Proposed): Level | undefined {
  return useCatalogue.getState().levels.get(String(request.from?.id));
}

/** Puts a candidate in the place of the level that it completes, which keeps its id and title. */
export function replaceOrigin(candidate: Proposed): void {
  const origin = originOf(candidate);
  if (!origin?.id) return;
  const { gameFields } = registry.kindNamed(origin.kind);
  const own = [...gameFields.map((path) => path.split('.')[0]), 'editor', 'locks'];
  const puzzle = Object.fromEntries(own.map((field) => [field, candidate.level[field]]));
  discard([candidate]);
  editLevel('Complete level', { ...origin, ...puzzle });
  designLevel(origin.id);
}
