import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import {
  command,
  dropFiles,
  exportAs,
  levelTitle,
  newLevel,
  notices,
  rename,
  saved,
} from './support/designer.ts';
import {
  damageIn,
  inCatalogueThread,
  killInCommit,
  numberedLevels,
  rowsIn,
} from './support/kill.ts';
import { expect, test, type RunningApp } from './support/launch.ts';

/** Takes the write lock, as another program might, and gives back its release. */
async function holdLock({ app }: RunningApp, path: string) {
  // The SQLite binding needs a newer Node than the tests may have, so Electron's runs it.
  const connection = await app.evaluateHandle((electron, file) => {
    const from = `${electron.app.getAppPath()}/package.json`;
    const Sqlite = process.getBuiltinModule('node:module').createRequire(from)('better-sqlite3');
    return new Sqlite(file).exec('BEGIN IMMEDIATE');
  }, path);
  return () => connection.evaluate((database) => void database.close());
}

test('new, recent, dropped and refused files, and the last one at the next start', async ({
  launch,
  folder,
}) => {
  const first = await launch();
  const { page } = first;
  await expect(page).toHaveTitle('catalogue – Levelproof');
  await first.answerSaveDialog(join(folder, 'Île one'));
  await command(page, 'New catalogue');
  await expect(page).toHaveTitle('Île one – Levelproof');
  await newLevel(page, 'Tents', 'Mine');
  await command(page, 'Open recent: catalogue');
  await expect(page).toHaveTitle('catalogue – Levelproof');

  const newer = readFileSync(join(folder, 'Île one.levelproof'));
  newer.writeUInt32BE(999, 60);
  for (const [content, cause] of [
    [newer, 'saved by a newer Levelproof'],
    ['My notes', 'is not a Levelproof catalogue'],
  ] as const) {
    writeFileSync(join(folder, 'other.levelproof'), content);
    await first.answerOpenDialog(join(folder, 'other.levelproof'));
    await command(page, 'Open catalogue');
    await expect(notices(page)).toContainText(cause);
  }

  await dropFiles(page, [join(folder, 'Île one.levelproof')]);
  await expect(page).toHaveTitle('Île one – Levelproof');
  await first.close();
  const second = await launch({ userDataDir: first.userDataDir });
  await expect(levelTitle(second.page)).toHaveValue('Mine');
});

test('a damaged file is left as it is, and its backup is restored', async ({ launch }) => {
  const first = await launch();
  const { userDataDir } = first;
  const title = await levelTitle(first.page).inputValue();
  const backups = join(userDataDir, 'Backups');
  const listed = () => (existsSync(backups) ? readdirSync(backups, { recursive: true }) : []);
  await expect.poll(listed).toContainEqual(expect.stringMatching(/\.levelproof$/));
  await first.close();
  const path = join(userDataDir, 'catalogue.levelproof');
  const damaged = readFileSync(path).fill(0xab, 8192, 40_000);
  writeFileSync(path, damaged);

  const { page } = await launch({ userDataDir });
  await expect(page.getByRole('alert')).toContainText('The catalogue is damaged');
  await page.getByRole('button', { name: /^Restore the backup/ }).click();
  await expect(page).toHaveTitle('catalogue (restored) – Levelproof');
  await expect(levelTitle(page)).toHaveValue(title);
  expect(readFileSync(path).equals(damaged)).toBe(true);
});

test('an edit that cannot be saved holds the window, and is saved later or in a copy', async ({
  launch,
  folder,
}) => {
  const running = await launch();
  const { app, page, userDataDir } = running;
  await saved(page);
  const path = join(userDataDir, 'catalogue.levelproof');
  let release = await holdLock(running, path);
  try {
    await rename(page, 'Late');
    await expect(notices(page)).toContainText('in use by another program');
    await app.evaluate((electron) => electron.app.quit());
    await page.getByRole('button', { name: 'Keep working' }).click();
    await release();
    await saved(page);

    release = await holdLock(running, path);
    await rename(page, 'Elsewhere');
    await running.answerSaveDialog(join(folder, 'copy.levelproof'));
    await page.getByRole('button', { name: 'Save a copy elsewhere…' }).click();
    await expect(page).toHaveTitle('copy – Levelproof');
    await expect(levelTitle(page)).toHaveValue('Elsewhere');
  } finally {
    await release();
  }
  await command(page, 'Open recent: catalogue');
  await expect(levelTitle(page)).toHaveValue('Late');

  await test.step('the thread that keeps the catalogue dies', async () => {
    await inCatalogueThread(app, () => {
      setTimeout(() => {
        throw new Error('Out of luck');
      }, 100);
    });
    await expect(notices(page)).toContainText('A thread stopped: Out of luck');
    await rename(page, 'Carried over');
    await expect(page.locator('.save-state')).toHaveText('Not saved');
    await choose(page, 'Open it again');
    await expect(notices(page)).toContainText('The catalogue is open again');
    await expect(levelTitle(page)).toHaveValue('Carried over');
    expect(await damageIn(app, path)).toEqual([]);
  });
});

const choose = (page: Page, name: string) => notices(page).getByRole('button', { name }).click();

test('the open file is renamed, deleted and replaced, and no edit is lost', async ({
  launch,
  folder,
}) => {
  const at = (name: string) => join(folder, `${name}.levelproof`);
  const running = await launch({ catalogue: at('work') });
  const { app, page } = running;
  const titlesIn = (path: string) =>
    rowsIn(app, path, ['SELECT title FROM levels ORDER BY number']);
  const edit = async (title: string) => {
    await rename(page, title);
    await saved(page);
  };
  const continueIn = async (name: string, offer: string) => {
    await running.answerSaveDialog(at(name));
    await choose(page, offer);
    await expect(page).toHaveTitle(`${name} – Levelproof`);
  };
  await newLevel(page, 'Tents', 'Old');
  await newLevel(page, 'Tents', 'Theirs');
  await saved(page);
  const theirs = readFileSync(at('work'));

  await test.step('renamed, and renamed back', async () => {
    await edit('Before');
    expect(readdirSync(folder)).toEqual(['work.levelproof']);
    renameSync(at('work'), at('moved'));
    await rename(page, 'After');
    await expect(notices(page)).toContainText('was moved, renamed or deleted');
    await expect(page.locator('.save-state')).toHaveText('Not saved');
    expect(await titlesIn(at('moved'))).toEqual([{ title: 'Old' }, { title: 'Before' }]);
    renameSync(at('moved'), at('work'));
    await saved(page);
    await expect(notices(page)).not.toContainText('was moved');
    expect(await titlesIn(at('work'))).toEqual([{ title: 'Old' }, { title: 'After' }]);
  });

  await test.step('deleted', async () => {
    rmSync(at('work'));
    await rename(page, 'Rescued');
    await continueIn('rescued', 'Save a copy elsewhere…');
    expect(await titlesIn(at('rescued'))).toEqual([{ title: 'Old' }, { title: 'Rescued' }]);
    expect(readdirSync(folder)).toEqual(['rescued.levelproof']);
  });

  await test.step('copied over, and our version kept', async () => {
    await newLevel(page, 'Tents', 'Saved here');
    await saved(page);
    writeFileSync(at('rescued'), theirs);
    await expect(notices(page)).toContainText('The file was replaced');
    await rename(page, 'Mine');
    await continueIn('mine', 'Keep my version as a copy…');
    expect(await titlesIn(at('mine'))).toEqual(
      ['Old', 'Rescued', 'Mine'].map((title) => ({ title })),
    );
    expect(await damageIn(app, at('mine'))).toEqual([]);
    expect(readFileSync(at('rescued')).equals(theirs)).toBe(true);
  });

  await test.step('replaced by a rename, and the incoming file loaded', async () => {
    await edit('Last of mine');
    renameSync(at('rescued'), at('mine'));
    await choose(page, 'Load the incoming file');
    await expect(page.getByRole('option', { name: /Theirs/ })).toBeVisible();
    await saved(page);
    expect(readFileSync(at('mine')).equals(theirs)).toBe(true);
    const backups = join(running.userDataDir, 'Backups');
    const own = readdirSync(backups, { recursive: true }).find((name) =>
      /^mine.*own-version/.test(`${name}`),
    );
    expect(await titlesIn(join(backups, `${own}`))).toContainEqual({ title: 'Last of mine' });
    await newLevel(page, 'Tents', 'Onward');
    await saved(page);
    expect(await titlesIn(at('mine'))).toContainEqual({ title: 'Onward' });
  });
});

test('a kill loses nothing after an import of its folder, and harms no file that is copied over it', async ({
  launch,
  folder,
}) => {
  const path = join(folder, 'work.levelproof');
  const first = await launch({ catalogue: path });
  const { userDataDir } = first;
  writeFileSync(join(folder, 'levels.json'), JSON.stringify(numberedLevels(2)));
  await saved(first.page);
  await dropFiles(first.page, [folder]);
  await expect(levelTitle(first.page)).toHaveValue(/^Imported/);
  await first.answerOpenDialog(path);
  for (const importer of ['Import levels', 'Import runs']) {
    await command(first.page, importer);
    await expect(notices(first.page)).toContainText('This is a Levelproof catalogue');
    for (const button of await notices(first.page)
      .getByLabel('Dismiss')
      .all()
      .then((all) => all.reverse())) {
      await button.click();
    }
  }
  await saved(first.page);
  const theirs = readFileSync(path);
  await rowsIn(first.app, path, ['SELECT 1 FROM levels']);
  await rename(first.page, 'Saved');
  await saved(first.page);
  await killInCommit(first.app, path, () => rename(first.page, 'Never shown as saved'));

  const second = await launch({ userDataDir });
  await expect(levelTitle(second.page)).toHaveValue('Saved');
  expect(await damageIn(second.app, path)).toEqual([]);
  await killInCommit(second.app, path, () => rename(second.page, 'Nor this'));
  writeFileSync(path, theirs);

  const { page } = await launch({ userDataDir });
  await expect(levelTitle(page)).toHaveValue(/^Imported/);
  expect(readFileSync(path).equals(theirs)).toBe(true);
  expect(readdirSync(folder)).toEqual(['levels.json', 'work.levelproof']);
});

test('every save dialog asks before it overwrites, and closing saves a half-typed title', async ({
  launch,
  folder,
}) => {
  const first = await launch();
  await expect(first.page.getByText(/^(\d+) of \1 ready to ship$/)).toBeVisible();
  const asked = await first.app.evaluateHandle(({ dialog }) => {
    const asked: unknown[] = [];
    dialog.showSaveDialog = async (_window, { properties }) => {
      asked.push(properties);
      return { canceled: true, filePath: '' };
    };
    return asked;
  });
  const saves = [
    () => command(first.page, 'Save level as'),
    () => command(first.page, 'Save level as PNG picture'),
    () => exportAs(first.page, 'One web page'),
    () => exportAs(first.page, 'Book'),
  ];
  for (const [index, save] of saves.entries()) {
    await save();
    await expect
      .poll(async () => (await asked.jsonValue())[index])
      .toContain('showOverwriteConfirmation');
  }
  // The dialog cannot ask about a name whose extension we add.
  writeFileSync(join(folder, 'taken.levelproof'), 'Mine');
  await first.answerSaveDialog(join(folder, 'taken'));
  await command(first.page, 'Continue in a copy');
  await expect(notices(first.page)).toContainText('a catalogue never replaces a file');
  expect(readFileSync(join(folder, 'taken.levelproof'), 'utf8')).toBe('Mine');

  await levelTitle(first.page).fill('Half typed');
  await first.close();
  const { page } = await launch({ userDataDir: first.userDataDir });
  await expect(levelTitle(page)).toHaveValue('Half typed');
});
