import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  command,
  dropFiles,
  levelTitle,
  newLevel,
  notices,
  rename,
  saved,
} from './support/designer.ts';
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
});

test('closing saves a title that is still being typed', async ({ launch }) => {
  const first = await launch();
  await levelTitle(first.page).fill('Half typed');
  await first.close();
  const { page } = await launch({ userDataDir: first.userDataDir });
  await expect(levelTitle(page)).toHaveValue('Half typed');
});
