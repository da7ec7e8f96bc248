import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractText, getDocumentProxy } from 'unpdf';
import { registry } from '../src/kinds/index.ts';
import * as designer from './support/designer.ts';
import { command, notices } from './support/designer.ts';
import { expect, test } from './support/launch.ts';

test('a level is saved as SVG and PNG, and one with no solution says so', async ({
  shared,
  folder,
}) => {
  const { app, page, answerSaveDialog } = shared;
  const save = async (what: string, name: string) => {
    const path = join(folder, name);
    await answerSaveDialog(path);
    await command(page, `Save ${what} as ${name.slice(-3).toUpperCase()} picture`);
    await expect(notices(page)).toContainText(`Saved ${path}`);
    return readFileSync(path);
  };
  const open = async (title: string, rowClues: number[]) => {
    const level = { kind: 'tents', title, grid: ['RXX', 'XXX'], rowClues, colClues: [0, 1, 0] };
    await designer.paste(page, JSON.stringify(level));
    await expect(designer.levelTitle(page)).toHaveValue(title);
  };
  await open('One tent', [1, 0]);
  const canvasColour = '#f0913c';
  expect(String(await save('level', 'puzzle.svg'))).not.toContain(canvasColour);
  expect(String(await save('solution', 'solution.svg'))).toContain(canvasColour);

  await save('solution', 'solution.png');
  const image = await app.evaluate(
    ({ nativeImage }, path) => {
      const png = nativeImage.createFromPath(path);
      const [blue, green, red] = png.crop({ x: 192, y: 118, width: 1, height: 1 }).toBitmap();
      return { ...png.getSize(), onTheTent: Buffer.of(red, green, blue).toString('hex') };
    },
    join(folder, 'solution.png'),
  );
  expect(image).toEqual({ width: 564, height: 436, onTheTent: canvasColour.slice(1) });

  await open('Impossible', [0, 1]);
  await answerSaveDialog(join(folder, 'none.svg'));
  await command(page, 'Save solution as SVG picture');
  await expect(notices(page)).toContainText('There is no solution to draw.');
  expect(existsSync(join(folder, 'none.svg'))).toBe(false);
});

test('a mixed pack is printed as a book, with its solutions at the back', async ({
  shared,
  folder,
}) => {
  const { page, answerSaveDialog } = shared;
  await command(page, 'New pack');
  for (const [index, name] of ['tents', 'fit', 'stack'].entries()) {
    const title = index === 0 ? '<b>a/b</b>' : name;
    const level = { ...registry.kindNamed(name).generate({ seed: 'book' }), title };
    const file = join(folder, `${name}.json`);
    writeFileSync(file, JSON.stringify(level));
    await designer.dropFiles(page, [file]);
    await expect(designer.levelList(page).getByRole('option')).toHaveCount(index + 1);
  }
  await designer.saved(page);

  const path = join(folder, 'book.pdf');
  await answerSaveDialog(path);
  await designer.exportAs(page, 'Book', 'Letter', '2');
  await expect(notices(page)).toContainText('Exported 3 levels', { timeout: 20_000 });

  const pdf = await getDocumentProxy(new Uint8Array(readFileSync(path)));
  expect((await pdf.getPage(1)).view).toEqual([0, 0, 612, 792]);
  const [cover, ...pages] = (await extractText(pdf)).text;
  for (const words of ['Tents', 'Fit', 'Stack', 'start on page 4']) expect(cover).toContain(words);
  expect(pages.map((text) => /(Puzzles|Solutions) · \d+/.exec(text)?.[0])).toEqual([
    'Puzzles · 2',
    'Puzzles · 3',
    'Solutions · 4',
  ]);
  expect(pages[0]).toContain('1. <b>a/b</b>');
  expect(pages[2]).toContain('1. <b>a/b</b>');
});
