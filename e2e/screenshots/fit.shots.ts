import { drag, paste, tool, verdict } from '../support/designer.ts';
import { expect, test } from '../support/launch.ts';
import { pictureSize, shoot } from './shoot.ts';

const pieces = [
  { id: 'A', shape: ['##', '##'], home: [0, 0], seat: [-2.28, -1] },
  { id: 'B', shape: ['###', '.#.'], home: [0, 2], seat: [5.28, 5] },
  { id: 'C', shape: ['.#', '##', '.#'], home: [0, 4], seat: [-1, 6.28] },
  { id: 'D', shape: ['.#.', '###'], home: [1, 1], seat: [5.28, -1] },
  { id: 'E', shape: ['#.', '##', '#.'], home: [2, 0], seat: [1, -2.28] },
  { id: 'F', shape: ['.#.', '###'], home: [2, 3], seat: [2, 6.28] },
  { id: 'G', shape: ['.#.', '###'], home: [3, 1], seat: [5.28, 2] },
  { id: 'H', shape: ['##'], home: [4, 4], seat: [-1.28, 4] },
];

test('the Fit editor with a leak in the opening', async ({ launch }) => {
  const { page } = await launch({ size: pictureSize });
  await expect(verdict(page)).toHaveText('One solution');
  const level = {
    kind: 'fit',
    title: 'Patchwork',
    rows: 5,
    cols: 6,
    screen: { width: 4, height: 3 },
  };
  await paste(page, JSON.stringify({ ...level, pieces }));
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await tool(page, 'Arrange').click();
  await drag(page, [5.28, 5], [-2.28, 1]);
  await expect(page.locator('[data-code=shared-origin]')).toBeVisible();
  await expect(page.getByText('60 of 61 ready to ship')).toBeVisible();
  await expect(page.getByText('Looking for fixes')).toBeHidden();
  await shoot(page, 'fit');
});
