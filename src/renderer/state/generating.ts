import type { InputOf } from '../../ipc/contract.ts';
import type { Generated } from '../../ipc/packs.ts';
import { counted, figure } from '../../kit/words.ts';
import { call } from '../bridge.ts';
import { useCatalogue } from './catalogue.ts';
import { takeSaved } from './level-edits.ts';
import { notify } from './notices.ts';
import { allSaved } from './saving.ts';
import { showView } from './window.ts';
import { runWork } from './work.ts';

export async function generateLevels(
  request: Omit<InputOf<'levels.generate'>, 'ticket'>,
): Promise<void> {
  const { packId } = useCatalogue.getState();
  const made = await runWork('Generating levels', (ticket) =>
    call('levels.generate', { ticket, ...request }),
  );
  if (made) addGenerated(made, { ...request, packId });
}

export async function fillPack(request: Omit<InputOf<'pack.fill'>, 'ticket'>): Promise<void> {
  const made = await runWork('Filling the pack', async (ticket) => {
    await allSaved();
    return call('pack.fill', { ticket, ...request });
  });
  if (!made) return;
  addGenerated(made, request);
  showView('pack');
}

/** They go to the pack that they were asked for, though another may be open by now. */
function addGenerated(
  made: Generated,
  request: { packId: string | null; seed: string; count: number },
): void {
  takeSaved('Generate levels', made, { packId: request.packId });
  const title = `Generated ${figure(made.looseIds.length)} of ${counted(request.count, 'level')}, with the seed “${request.seed}”.`;
  if (made.failure !== undefined) notify({ tone: 'error', title, details: [made.failure] });
  else notify({ tone: 'success', title });
}
