import { expect, test } from 'vitest';
import { shellFilesOf } from './shell.ts';

const brand = {
  id: '森 A/b',
  name: '`${x}` </title>',
  content: { stagesDir: '/stages', stageCount: 2 },
};
const files = shellFilesOf(brand);

test('a shell is a valid package that asks no registry for Levelproof', () => {
  expect(JSON.parse(files['package.json'])).toMatchObject({
    name: 'a-b-game',
    dependencies: { levelproof: 'file:vendor/levelproof' },
  });
});

test('names stay text', () => {
  expect(JSON.parse(files['src/brand.js'].replace(/^export const brand =|;\n$/g, ''))).toEqual(
    brand,
  );
  expect(files['index.html']).toContain('<title>`${x}` &#60;/title&#62;</title>');
});
