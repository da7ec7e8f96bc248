import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  command,
  exportAs,
  levelList,
  notices,
  paste,
  saved,
  verdict,
} from './support/designer.ts';
import { expect, levelproof, test } from './support/launch.ts';
import { starterLevels, writeRuns } from './support/testers.ts';

const [first, second] = starterLevels;

test('runs teach a rating, which is adopted, priced and shipped with no name', async ({
  shared,
  folder,
}) => {
  const { page } = shared;
  const pack = join(folder, 'pack');
  const stage = (id) => JSON.parse(readFileSync(join(pack, 'public/stages', `${id}.json`), 'utf8'));
  await expect(verdict(page)).toBeVisible();
  await shared.answerOpenDialog(pack);
  await exportAs(page, 'Data');
  await expect(notices(page)).toContainText('Exported 60 levels');
  const before = stage(first.id);

  writeRuns(join(folder, 'sent.levelruns'), 20);
  await shared.answerOpenDialog(join(folder, 'sent.levelruns'));
  await command(page, 'Import runs');
  await expect(page.getByTestId('observed')).toContainText('by 5 testers. 4 of 5 testers gave up.');
  await notices(page).getByRole('button', { name: 'See the pack report' }).click();
  const findings = page.getByRole('complementary', { name: 'Findings of the playtest' });
  await expect(findings).toContainText(`Given up1. ${first.title} 4 of 5 testers gave up.`);
  await expect(findings.getByRole('row', { name: /Tents, time/ })).toBeVisible();
  await page.getByRole('button', { name: 'Unaided' }).click();
  await expect(page.getByRole('group', { name: 'Report' }).getByRole('row').nth(1)).toContainText(
    first.title,
  );
  await findings.getByRole('button', { name: 'Adopt observed ratings' }).click();
  await expect(notices(page)).toContainText('Adopted 20 observed ratings.');

  await page.getByRole('radio', { name: 'Pack', exact: true }).click();
  await page.getByRole('button', { name: 'Rewards…' }).click();
  await page.getByRole('textbox', { name: 'Base' }).fill('10');
  await page.getByRole('button', { name: 'Set rewards' }).click();
  await page.getByRole('textbox', { name: `Reward of ${second.title}` }).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('77\n');
  await saved(page);
  await shared.answerOpenDialog(pack);
  await exportAs(page, 'Data');
  await expect(notices(page)).toContainText('The rating or reward of 60 stages changed');

  const { rating, reward } = stage(first.id);
  expect(rating).toMatchObject({
    source: 'playtest',
    estimate: before.rating.overall,
    sampleCount: 5,
  });
  expect(rating.overall).toBeGreaterThan(before.rating.overall + 2);
  expect([reward, stage(second.id).reward]).toEqual([Math.round(10 + 3 * rating.overall), 77]);
  const files = readdirSync(join(pack, 'public/stages'));
  expect(files.map((file) => readFileSync(join(pack, 'public/stages', file))).join()).not.toContain(
    'Tester',
  );
  expect(levelproof('check', pack).status).toBe(0);
});

test('the inspector says what is hard and where, and takes a rating by hand', async ({
  shared: { page },
}) => {
  await expect(verdict(page)).toBeVisible();
  await paste(page, readFileSync('fixtures/cases/fit-ladder.txt', 'utf8').split('\n\n')[2]);
  await expect(page.locator('.hardness')).toContainText('The pieces turn and flip');
  await page.getByRole('button', { name: 'Where players go wrong' }).click();
  await expect(page.locator('.pitfall').first()).toBeVisible();
  const estimate = await page.getByTestId('overall').innerText();

  await page.getByRole('button', { name: 'Set the rating' }).click();
  await page.getByRole('textbox', { name: 'Rating' }).fill('11');
  await page.keyboard.press('Enter');
  await expect(page.locator('.field-error')).toContainText('10');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('3,5');
  await page.keyboard.press('Enter');
  await expect(page.locator('.overall')).toContainText(
    `3.5Steadyset by hand; estimate ${estimate}`,
  );
  await expect(levelList(page).getByRole('option', { selected: true })).toContainText('3.5');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByTestId('overall')).toHaveText(estimate);
});

test('a tester sees no rating and no curve before saying how it felt', async ({
  shared: { page },
}) => {
  const curve = page.getByRole('region', { name: 'Campaign curve' });
  await expect(curve).toBeVisible();
  await page.getByRole('radio', { name: 'Playtest' }).click();
  await expect(page.getByText('How hard did it feel?')).toBeVisible();
  await expect(curve).toBeHidden();
  await expect(levelList(page).locator('.badge')).toHaveCount(0);
  await page.getByRole('button', { name: 'Tricky' }).click();
  await expect(levelList(page).locator('.badge')).toHaveCount(1);
});
