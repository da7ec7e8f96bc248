/** Choosing a level's rating in place of the estimate. */
import type { Observed } from '../../core/playtest/observed.ts';
import { withRatedAs } from '../../core/rated-as.ts';
import type { Change, StoredLevel } from '../../ipc/catalogue.ts';
import { registry } from '../../kinds/index.ts';
import type { RatedAs } from '../../kit/level.ts';
import { counted } from '../../kit/words.ts';
import { call } from '../bridge.ts';
import { callOff, watchEdits } from './basis.ts';
import { currentPack, useCatalogue } from './catalogue.ts';
import { edit } from './history.ts';
import { editLevel } from './level-edits.ts';
import { loadLevels } from './loading.ts';
import { notify } from './notices.ts';
import { allSaved } from './saving.ts';
import { finishEdit } from './work.ts';

export const adoptionOf = ({ overall, ...playtest }: Observed): RatedAs => ({ overall, playtest });

/** With no choice, the level goes back to its estimate. */
export function rateAs(level: StoredLevel, choice?: RatedAs): void {
  const label = choice?.playtest ? 'Adopt observed rating' : 'Set rating';
  editLevel(choice ? label : 'Use the estimate', withRatedAs(registry, level, choice));
}

/** For each played level of the open pack, as one undo step. A rating set by hand or by more testers stays. */
export function adoptObservedRatings(): Promise<void> {
  const label = 'Adopt observed ratings';
  const packId = currentPack()?.id ?? null;
  return finishEdit(async () => {
    const wasEdited = watchEdits();
    await allSaved();
    const { stages } = await call('runs.report', { packId });
    const played = stages.filter(({ observed }) => observed);
    const byHand = played.filter(({ rating }) => rating?.source === 'designer');
    const betterTested = played.filter(
      ({ rating, observed }) => (rating?.sampleCount ?? 0) > (observed?.sampleCount ?? 0),
    );
    const kept = new Set([...byHand, ...betterTested]);
    const taken = played.filter((stage) => !kept.has(stage));
    await loadLevels(taken.map(({ id }) => id));
    if (taken.some(({ id }) => wasEdited(id))) return callOff(label, 'pack');
    const changes = taken.flatMap(({ id, observed }): Change[] => {
      const before = useCatalogue.getState().levels.get(id);
      if (!before || !observed) return [];
      const level = withRatedAs(registry, before, adoptionOf(observed));
      return JSON.stringify(level) === JSON.stringify(before) ? [] : [{ type: 'putLevel', level }];
    });
    if (changes.length > 0 && !edit(label, changes)) return;
    const keptNote = ({ length }: readonly unknown[], reason: string): string[] =>
      length > 0 ? [`Kept ${counted(length, 'rating')} ${reason}.`] : [];
    notify({
      tone: changes.length > 0 ? 'success' : 'info',
      title:
        played.length > 0
          ? `Adopted ${counted(changes.length, 'observed rating')}.`
          : 'No level here has been played yet.',
      details: [
        ...keptNote(byHand, 'that you set by hand'),
        ...keptNote(betterTested, 'from more testers than have played here'),
      ],
    });
  });
}
