import { expect, test } from 'vitest';
import { bookHtml } from './book-html.ts';

const figures = (count: number) =>
  Array(count).fill({ title: '', note: '', picture: { svg: '', width: 5, height: 5 } });
const pagesOf = (chapters, look = {}) =>
  bookHtml(
    { name: 'Camp', look, kinds: [], chapters, solutions: figures(6) },
    { paper: 'A4', perPage: 4 },
  ).split('<section');
const wordsOf = (html: string) =>
  html
    .replace(/^[^>]*>|<[^>]*>/g, ' ')
    .trim()
    .replace(/ +/g, ' ');

test('each chapter starts on the page that the contents give', () => {
  const chapters = Object.entries({ Woods: 5, Empty: 0, '<Lake>': 1 }).map(([name, count]) => ({
    name,
    puzzles: figures(count),
  }));
  expect(pagesOf(chapters).slice(1).map(wordsOf)).toEqual([
    'Camp 6 puzzles. The solutions start on page 6.',
    'Contents Woods 3 &#60;Lake&#62; 5 Solutions 6',
    'Woods Camp Puzzles · 3',
    'Woods Camp Puzzles · 4',
    '&#60;Lake&#62; Camp Puzzles · 5',
    'Solutions Camp Solutions · 6',
  ]);
});

test.each([
  ['#123456', true],
  ['#ffeeaa', false],
])('the cover has the logo, and the accent %s if it reads on white: %s', (accent, isUsed) => {
  const look = {
    logo: 'brand/a.png',
    files: { 'brand/a.png': 'AAAA' },
    colours: { dark: { accent } },
  };
  const [head, cover] = pagesOf([{ name: '', puzzles: figures(6) }], look);
  expect(cover).toContain('src="data:image/png;base64,AAAA"');
  expect(head.includes(accent)).toBe(isUsed);
});
