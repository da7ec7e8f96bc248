import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { axeViolations } from './support/axe.ts';
import { command, exportAs, levelList, notices, paste, rename } from './support/designer.ts';
import { expect, levelproof, test } from './support/launch.ts';

const strip = (id: string, grass: number) => ({
  ...{ kind: 'tents', id, title: id, tags: ['cut-if-late'], internalNote: 'secret', theme: 'sand' },
  ...{ grid: [`RX${'X'.repeat(grass)}`], rowClues: [1], colClues: [0, 1, ...Array(grass).fill(0)] },
});

test("an export ships what the pack declares, and asks before it undoes another's work", async ({
  shared,
  folder,
}) => {
  const { page, answerOpenDialog, answerSaveDialog } = shared;
  const out = join(folder, 'game');
  const stagePath = (id: string) => join(out, 'public/stages', `${id}.json`);
  const stage = (id: string) => JSON.parse(readFileSync(stagePath(id), 'utf8'));
  const exportAndWait = async (target: string, ...options: string[]) => {
    await exportAs(page, target, ...options);
    await dismissSuccess();
  };
  const dismissSuccess = async () => {
    const notice = notices(page).locator('.notice').filter({ hasText: 'Exported 2 levels' });
    await expect(notice).toContainText('Kept private: internalNote and tags.');
    await notice.getByRole('button', { name: 'Dismiss' }).click();
  };
  await command(page, 'New pack');
  await command(page, 'Design view');
  await paste(page, JSON.stringify([strip('Oak', 1), strip('Elm', 2)]));
  await expect(page.getByText('2 of 2 ready to ship')).toBeVisible();

  await test.step('only a chosen field ships', async () => {
    await answerOpenDialog(out);
    await page.getByRole('button', { name: 'Export pack' }).click();
    await page.getByRole('button', { name: 'theme' }).click();
    expect(await axeViolations(page)).toEqual([]);
    await page.getByRole('button', { name: 'Export…' }).click();
    await dismissSuccess();
    expect(stage('Oak').theme).toBe('sand');
    expect(JSON.stringify(stage('Oak'))).not.toMatch(/secret|cut-if-late/);
  });

  const question = page.getByRole('dialog', { name: 'This folder has changes that you lack' });
  await test.step('an edit by hand is taken in beside our own', async () => {
    writeFileSync(stagePath('Elm'), JSON.stringify({ ...stage('Elm'), title: 'Wych elm' }));
    await rename(page, 'Old oak');
    await exportAs(page, 'Data');
    await expect(question.getByRole('listitem')).toHaveText([
      /Elm.*changes made there to its title/,
    ]);
    expect(await axeViolations(page)).toEqual([]);
    await question.getByRole('button', { name: 'Import them first' }).click();
    await page.getByRole('button', { name: 'Import', exact: true }).click();
    await expect(levelList(page).locator('.level-title')).toHaveText(['Old oak', 'Wych elm']);
  });

  await test.step('with that import undone it asks again, and overwrites when told', async () => {
    await page.keyboard.press('ControlOrMeta+z');
    await exportAs(page, 'Data');
    await expect(question).toBeVisible();
    expect(stage('Oak').title).toBe('Oak');
    await question.getByRole('button', { name: 'Overwrite them' }).click();
    await dismissSuccess();
    expect([stage('Oak').title, stage('Elm').title]).toEqual(['Old oak', 'Elm']);
  });

  await test.step('only a release ends the warning about stage numbers', async () => {
    const renumbered = page.locator('[data-code=renumbered]');
    await command(page, 'Move level later');
    await command(page, 'Pack view');
    await expect(renumbered).toBeVisible();
    await answerSaveDialog(join(folder, 'testers.html'));
    await exportAndWait('One web page');
    await command(page, 'Move level earlier');
    await expect(renumbered).toBeHidden();
    await command(page, 'Move level later');
    await expect(renumbered).toBeVisible();
    await exportAndWait('Game');
    await expect(renumbered).toBeHidden();
    expect(levelproof('check', out).stdout).toContain('Shell: passed');
  });

  await test.step('the id of a shipped level changes only once that is confirmed', async () => {
    await command(page, 'Design view');
    await page.getByText('Id and fields').click();
    const id = page.getByRole('textbox', { name: 'Id', exact: true });
    const shipped = await id.inputValue();
    await id.fill('glade');
    await id.press('Enter');
    const confirm = page.getByRole('button', { name: 'Change it to glade all the same' });
    await expect(confirm).toBeVisible();
    await expect(id).toHaveValue(shipped);
    await confirm.click();
    await expect(id).toHaveValue('glade');
  });
});
