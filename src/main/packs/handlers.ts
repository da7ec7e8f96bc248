import type { Campaign } from '../../core/campaign/constraints.ts';
import type { Candidate } from '../../core/candidate.ts';
import { chapterSizesOf } from '../../core/pack/chapters.ts';
import { fillCampaign } from '../../host/fill.ts';
import { generateLevels, tutorialLevels, type Proposal } from '../../host/generate.ts';
import type { Pool } from '../../host/workers/pool.ts';
import type { Pack } from '../../ipc/catalogue.ts';
import type { SearchEnd } from '../../ipc/packs.ts';
import { registry } from '../../kinds/index.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import type { Handlers } from '../window/gate.ts';
import type { Track } from '../window/tickets.ts';
import { addKept, proposeAll } from './generating.ts';
import { StageReader } from './stages.ts';

export interface CampaignContext {
  catalogue: Catalogue;
  pool: Pool;
  track: Track;
  onCandidate(ticket: number, candidate: Candidate): void;
}

const constraintsOf = ({ levelIds, chapters, precedes }: Pack): Omit<Campaign, 'entries'> => ({
  chapterSizes: chapterSizesOf(levelIds, chapters),
  precedes,
});

export function campaignHandlers({
  catalogue,
  pool,
  track,
  onCandidate,
}: CampaignContext): Pick<
  Handlers,
  `pack.${'order' | 'review' | 'fill'}` | `candidates.${'search' | 'tutorial' | 'keep'}`
> {
  const reader = new StageReader(catalogue, pool);
  const propose = (ticket: number, proposals: AsyncIterable<Proposal>): Promise<SearchEnd> =>
    proposeAll(proposals, pool, (candidate) => onCandidate(ticket, candidate));
  return {
    'candidates.search': ({ ticket, from, like, ...request }) =>
      track(ticket, (options) => {
        const levels = {
          from: from && registry.parseLevel(from),
          like: like && registry.parseLevel(like),
        };
        return propose(ticket, generateLevels({ ...request, ...levels }, pool, options));
      }),
    'candidates.tutorial': ({ ticket, ...request }) =>
      track(ticket, (options) => propose(ticket, tutorialLevels(request, pool, options))),
    'candidates.keep': ({ ticket, levels, seed }) =>
      track(ticket, async () => addKept(catalogue, levels, seed)),
    'pack.order': ({ ticket, packId }) =>
      track(ticket, async (options) => {
        const pack = catalogue.pack(packId);
        const entries = await reader.rated(pack, options);
        const slots = await pool.run('orderCampaign', { entries, ...constraintsOf(pack) }, options);
        return slots.map(({ id, tone, explanation }) => ({ id, tone, explanation }));
      }),
    'pack.review': async ({ packId }) => {
      const exported = catalogue.lastExport(packId);
      const pack = catalogue.pack(packId);
      const entries = await reader.reviewed(pack);
      return pool.run('reviewCampaign', { entries, exported, ...constraintsOf(pack) });
    },
    'pack.fill': ({ ticket, packId, ...request }) =>
      track(ticket, async (options) => {
        const pack = catalogue.pack(packId);
        const stages = await reader.rated(pack, options);
        const taken = (await reader.reviewed(pack, options.signal)).map(
          (stage) => stage.fingerprint,
        );
        return propose(ticket, fillCampaign({ ...request, stages, taken }, pool, options));
      }),
  };
}
