import { call, listen } from '../bridge.ts';
import { startFiles } from '../catalogue-files/files.ts';
import { useCatalogue } from './catalogue.ts';
import { loadStudioKinds } from './kinds.ts';
import { openPack, refilter } from './listing.ts';
import { loadLevels } from './loading.ts';
import { followSources } from './sources.ts';
import { learnAnnounced } from './summaries.ts';
import { useWindow, viewNames } from './window.ts';

/** Loads the catalogue and goes back to where the designer was. */
export async function openCatalogue(): Promise<void> {
  const [isOpen] = await Promise.all([startFiles(), loadStudioKinds()]);
  if (!isOpen) return;
  listen('levels.analysed', (summaries) => {
    learnAnnounced(summaries);
    refilter();
  });
  const { packs, preferences } = await call('catalogue.load', null);
  const { packId, levelId = null, view, ...personal } = preferences;
  useWindow.setState({ ...personal, view: viewNames.find((name) => name === view) ?? 'design' });
  if (levelId !== null) await loadLevels([levelId]);
  useCatalogue.setState(({ levels }) => ({
    packs,
    levelId: levelId !== null && levels.has(levelId) ? levelId : null,
  }));
  const pack = packs.find(({ id }) => id === packId) ?? packs.at(0);
  await openPack(packId === null ? null : (pack?.id ?? null));
  useCatalogue.setState({ isOpen: true });
  void followSources();

  useWindow.subscribe((now, before) => {
    if (now.dialog === before.dialog) rememberPreferences();
  });
  useCatalogue.subscribe((now, before) => {
    if (now.packId !== before.packId || now.levelId !== before.levelId) rememberPreferences();
  });
}

function rememberPreferences(): void {
  const { packId, levelId } = useCatalogue.getState();
  const { dialog: _, showsPitfalls: __, ...remembered } = useWindow.getState();
  void call('preferences.set', { ...remembered, packId, levelId });
}
