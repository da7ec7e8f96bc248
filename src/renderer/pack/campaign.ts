import { create } from 'zustand';
import { chaptersOf } from '../../core/pack/chapters.ts';
import { dryStagesOf, rewardOf, type Economy } from '../../core/pack/economy.ts';
import { holdOf } from '../../core/playtest/qa.ts';
import type { LevelSummary, Pack } from '../../ipc/catalogue.ts';
import type { OrderedStage } from '../../ipc/packs.ts';
import { counted } from '../../kit/words.ts';
import { call } from '../bridge.ts';
import { callOff, watchEdits } from '../state/basis.ts';
import { notify } from '../state/notices.ts';
import { editPack } from '../state/pack-edits.ts';
import { useQuery } from '../state/query.ts';
import { allSaved } from '../state/saving.ts';
import { showView } from '../state/window.ts';
import { runWork } from '../state/work.ts';

/** The last ordering. A slot's explanation holds while its level is still in it. */
export const useOrdering = create<{ packId?: string; slots: OrderedStage[] }>(() => ({
  slots: [],
}));

export async function orderAsCampaign(before: Pack): Promise<void> {
  const { id: packId } = before;
  const wasEdited = watchEdits();
  const slots = await runWork('Ordering the campaign', async (ticket) => {
    await allSaved();
    return call('pack.order', { ticket, packId });
  });
  if (!slots) return;
  if ([packId, ...before.levelIds].some(wasEdited)) return callOff('Order as campaign', 'pack');
  const levelIds = slots.map(({ id }) => id);
  const moved = levelIds.filter((id, index) => before.levelIds[index] !== id).length;
  const chapters = chaptersOf(before.levelIds, before.chapters);
  useOrdering.setState({ packId, slots });
  if (moved > 0)
    editPack('Order as campaign', before, { levelIds, ...(chapters[0] && { chapters }) });
  showView('pack');
  notify({
    tone: 'success',
    title: `Moved ${counted(moved, 'level')}. Select one to see why it is there.`,
    topic: 'order',
  });
}

interface Readiness {
  ready: number;
  /** The levels with an error, in play order. */
  blocking: LevelSummary[];
  /** The others that QA holds back. */
  held: LevelSummary[];
}

/** `misfits` are the stages with a value that does not suit its field. */
export function readinessOf(
  pack: Pack,
  summaries: ReadonlyMap<string, LevelSummary>,
  misfits: readonly string[] = [],
): Readiness {
  const stages = pack.levelIds.flatMap((id) => summaries.get(id) ?? []);
  const unfit = new Set(misfits);
  const proven = stages.filter(({ id, status }) => status?.errors === 0 && !unfit.has(id));
  const held = proven.filter(({ qa }) => holdOf(qa, pack.requiredApprovals));
  return {
    ready: proven.length - held.length,
    held,
    blocking: stages.filter(({ id, status }) => (status?.errors ?? 0) > 0 || unfit.has(id)),
  };
}

export function useMisfits(pack: Pack | undefined): string[] {
  const hasFields = (pack?.fields?.length ?? 0) > 0;
  return useQuery('pack.misfits', { packId: pack?.id ?? '?' }, hasFields) ?? [];
}

/** The player whom the pack view follows wants a whole hint on every third stage. */
const stagesPerHint = 3;

interface Earnings {
  /** Of the stages that are rated, in play order. */
  rewards: number[];
  /** The numbers, from 1, of the stages at which that player cannot pay for the hint. */
  dryStages: number[];
}

export function earningsOf(
  pack: Pack,
  economy: Economy,
  summaries: ReadonlyMap<string, LevelSummary>,
): Earnings {
  const rated = pack.levelIds.flatMap((id, index) => {
    const { rating, metrics } = summaries.get(id)?.status ?? {};
    if (!rating || !metrics) return [];
    return { number: index + 1, reward: rewardOf(economy, id, { rating, metrics }) };
  });
  const rewards = rated.map(({ reward }) => reward);
  const dry = dryStagesOf(economy, rewards, stagesPerHint);
  return { rewards, dryStages: dry.map((place) => rated[place].number) };
}
