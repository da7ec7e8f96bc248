import { fillCampaign } from '../../host/fill.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import type { Handlers } from '../window/gate.ts';
import type { Track } from '../window/tickets.ts';
import { addGenerated } from './generating.ts';
import { StageReader, type Pool } from './stages.ts';

export interface CampaignContext {
  catalogue: Catalogue;
  pool: Pool;
  track: Track;
}

export function campaignHandlers({
  catalogue,
  pool,
  track,
}: CampaignContext): Pick<Handlers, 'pack.order' | 'pack.review' | 'pack.fill'> {
  const reader = new StageReader(catalogue, pool);
  return {
    'pack.order': ({ ticket, packId }) =>
      track(ticket, async (options) => {
        const entries = await reader.rated(catalogue.pack(packId), options);
        const slots = await pool.run('orderCampaign', entries, options);
        return slots.map(({ id, tone, explanation }) => ({ id, tone, explanation }));
      }),
    'pack.review': async ({ packId }) => {
      const exported = catalogue.lastExport(packId);
      const stages = await reader.reviewed(catalogue.pack(packId));
      return pool.run('reviewCampaign', { stages, exported });
    },
    'pack.fill': ({ ticket, packId, ...request }) =>
      track(ticket, async (options) => {
        const pack = catalogue.pack(packId);
        const stages = await reader.rated(pack, options);
        const taken = (await reader.reviewed(pack, options.signal)).map(
          (stage) => stage.fingerprint,
        );
        const made = fillCampaign({ ...request, stages, taken }, pool, options);
        return addGenerated(catalogue, made, request.seed);
      }),
  };
}
