import type { Pack } from '../../ipc/catalogue.ts';
import { useActions, type Action } from '../../kit/ui/actions/action.ts';
import { orderAsCampaign, readinessOf } from '../pack/campaign.ts';
import { packOf, useCatalogue } from '../state/catalogue.ts';
import { exportPack } from '../state/exporting.ts';
import { deletePack, newPack, removeStages, shiftStage, togglePin } from '../state/pack-edits.ts';
import { adoptObservedRatings } from '../state/ratings.ts';
import { linkSource, syncNow, unlinkSource, useSources } from '../state/sources.ts';
import { showDialog } from '../state/window.ts';

export function usePackActions(): void {
  const pack = useCatalogue(packOf);
  const levelId = useCatalogue((state) => state.levelId) ?? '';
  const stage = pack?.levelIds.indexOf(levelId) ?? -1;
  const isLinked = useSources(({ folders }) => folders.has(pack?.id ?? ''));
  useActions([
    { id: 'pack.new', label: 'New pack', menu: 'Pack', section: 1, run: newPack },
    {
      id: 'pack.delete',
      label: 'Delete pack',
      menu: 'Pack',
      section: 1,
      enabled: pack !== undefined,
      run: () => pack && deletePack(pack),
    },
    {
      id: 'stage.earlier',
      label: 'Move level earlier',
      menu: 'Pack',
      section: 2,
      keys: ['Alt+Up'],
      enabled: stage > 0,
      run: () => pack && shiftStage(pack, levelId, -1),
    },
    {
      id: 'stage.later',
      label: 'Move level later',
      menu: 'Pack',
      section: 2,
      keys: ['Alt+Down'],
      enabled: stage >= 0 && pack?.levelIds.at(-1) !== levelId,
      run: () => pack && shiftStage(pack, levelId, 1),
    },
    {
      id: 'pack.order',
      label: 'Order as campaign',
      menu: 'Pack',
      section: 4,
      enabled: (pack?.levelIds.length ?? 0) > 1,
      run: () => pack && orderAsCampaign(pack),
    },
    {
      id: 'pack.fill',
      label: 'Fill this pack…',
      menu: 'Pack',
      section: 4,
      enabled: pack !== undefined,
      run: () => showDialog('fill'),
    },
    {
      id: 'pack.rewards',
      label: 'Rewards…',
      menu: 'Pack',
      section: 4,
      enabled: pack !== undefined,
      run: () => showDialog('rewards'),
    },
    {
      id: 'pack.adopt',
      label: 'Adopt observed ratings',
      menu: 'Pack',
      section: 4,
      run: adoptObservedRatings,
    },
    {
      id: 'stage.pin',
      label: 'Pin level to its stage',
      menu: 'Pack',
      section: 2,
      enabled: stage >= 0,
      checked: pack?.pinned?.includes(levelId) ?? false,
      run: () => pack && togglePin(pack, levelId),
    },
    {
      id: 'stage.remove',
      label: 'Remove level from pack',
      menu: 'Pack',
      section: 2,
      enabled: stage >= 0,
      run: () => pack && removeStages(pack, [levelId]),
    },
    {
      id: 'source.open',
      label: 'Open a source folder…',
      menu: 'Pack',
      section: 6,
      run: () => linkSource(null),
    },
    ...(
      [
        ['link', 'Link a source folder…', !isLinked, linkSource],
        ['sync', 'Sync with the source folder', isLinked, syncNow],
        ['unlink', 'Unlink the source folder', isLinked, unlinkSource],
      ] as const
    ).map(([id, label, applies, run]): Action => ({
      id: `source.${id}`,
      label,
      menu: 'Pack',
      section: 6,
      enabled: pack !== undefined && applies,
      run: () => pack && run(pack.id),
    })),
    {
      id: 'pack.changes',
      label: 'Changes since a release…',
      menu: 'Pack',
      section: 9,
      enabled: pack !== undefined,
      run: () => showDialog('changes'),
    },
    {
      id: 'pack.export',
      label: 'Export pack…',
      menu: 'Pack',
      section: 9,
      keys: ['Mod+E'],
      enabled: pack !== undefined,
      run: () => pack && startExport(pack),
    },
  ]);
}

/** A pack that is known to be blocked is refused at once, with no choices to make first. */
function startExport(pack: Pack): void {
  const { blocking } = readinessOf(pack, useCatalogue.getState().summaries);
  if (blocking.length === 0 && pack.levelIds.length > 0) showDialog('export');
  else void exportPack(pack, { type: 'data', isMinified: false, isZipped: false });
}
