import { chunk } from 'es-toolkit';
import { dataUrlOf, isDark, paletteOf, type WholeLook } from '../../core/pack/look.ts';
import { sumOf } from '../../kit/collections.ts';
import { element, escaped, ink, type Picture } from '../../kit/picture/svg.ts';
import { counted } from '../../kit/words.ts';
import { cellSizeOf, papers, sheetsOf, spacing, type BookOptions, type Sheet } from './sheets.ts';

export interface Figure {
  title: string;
  note: string;
  picture: Picture;
}

export interface Book {
  name: string;
  look: WholeLook;
  kinds: { label: string; howToPlay: string }[];
  /** A pack with no chapters has one with no name. */
  chapters: { name: string; puzzles: Figure[] }[];
  solutions: Figure[];
}

/** In millimetres. Nobody writes in a solution, so it may be smaller. */
const cell = { leastInPuzzle: 4, leastInSolution: 2.2, most: 16 };

const contentsPerPage = 24;
const kindsPerPage = 4;

const text = (tag: string, content: string): string => element(tag, {}, escaped(content));

/** The brand's font and, where it can be read on white paper, its accent. */
function brandStyleOf(look: WholeLook): string {
  const accent = paletteOf(look, 'light')?.accent;
  return [
    look.font && `@font-face { font-family: Brand; src: url("${dataUrlOf(look, look.font)}") }`,
    accent && isDark(accent) && `h1, header { color: ${accent} }`,
  ]
    .filter(Boolean)
    .join('');
}

function styleOf({ width, height }: (typeof papers)['A4']): string {
  const { margin, footer, gap, caption } = spacing;
  return `
    @page { size: ${width}mm ${height}mm; margin: 0 }
    * { margin: 0; box-sizing: border-box; min-width: 0; min-height: 0 }
    body { font: 11pt/1.45 Brand, Helvetica, Arial, sans-serif; color: ${ink} }
    section { position: relative; height: ${height - 1}mm; overflow: hidden;
      padding: ${margin}mm ${margin}mm ${margin + footer - 1}mm }
    section + section { break-before: page }
    .cover, .contents { padding: 40mm 32mm 0 }
    .cover img { position: absolute; top: 14mm; max-width: 120mm; height: 22mm; object-fit: contain; object-position: left }
    .contents h1 { font-size: 20pt; margin-bottom: 6mm }
    .contents div { display: flex; gap: 6mm; line-height: 8mm; border-top: .25mm solid #ccc }
    header { position: absolute; inset: ${margin - 7}mm ${margin}mm auto; font-weight: bold }
    h1 { font-size: 30pt; line-height: 1.15; overflow-wrap: anywhere; max-height: 73mm; overflow: hidden }
    h1 + p { margin: 4mm 0 10mm; padding-bottom: 6mm; border-bottom: .5mm solid }
    .cover h2 { font-size: 13pt; margin-top: 5mm }
    .sheet { display: grid; gap: ${gap}mm }
    figcaption { height: ${caption}mm; border-top: .25mm solid; padding-top: 1mm; line-height: 1.3 }
    figcaption h2 { font-size: 11pt }
    figcaption p, footer { font-size: 8.5pt; color: #555 }
    figcaption h2, header, span { white-space: nowrap; overflow: hidden; text-overflow: ellipsis }
    figure div { margin: auto }
    svg { display: block; width: 100%; height: auto }
    footer { position: absolute; inset: auto ${margin}mm ${margin - 3}mm; display: flex; gap: 6mm }
    span:first-child { flex: 1 }
    span + span { flex: none }`;
}

export function bookHtml(book: Book, options: BookOptions): string {
  const chapters = book.chapters.filter(({ puzzles }) => puzzles.length > 0);
  const solutions = sheetsOf(book.solutions, { ...options, perPage: 6 }, cell.leastInSolution);
  const parts = [
    ...chapters.map(({ name, puzzles }) => ({
      name,
      sheets: sheetsOf(puzzles, options, cell.leastInPuzzle),
    })),
    { name: 'Solutions', sheets: solutions },
  ];
  const hasContents = chapters.some(({ name }) => name);
  const [firstRules = [], ...moreRules] = chunk(
    book.kinds.map(({ label, howToPlay }) => text('h2', label) + text('p', howToPlay)),
    kindsPerPage,
  );
  const frontPages =
    1 + moreRules.length + (hasContents ? Math.ceil(parts.length / contentsPerPage) : 0);
  const firstPages = parts.map(
    (_, index) => frontPages + 1 + sumOf(parts.slice(0, index).map(({ sheets }) => sheets.length)),
  );
  const firstSolutionPage = firstPages[chapters.length];

  const pageOf = (sheet: Sheet<Figure>, heading: string, page: number): string => {
    const figures = sheet.items.map(({ title, note, picture }) => {
      const width = picture.width * Math.min(cell.most, cellSizeOf(picture, sheet, options.paper));
      const caption = element('figcaption', {}, text('h2', title), text('p', note));
      const drawing = element('div', { style: `width: ${width}mm` }, picture.svg);
      return element('figure', {}, caption, drawing);
    });
    const part = page < firstSolutionPage ? 'Puzzles' : 'Solutions';
    const footer = [book.name, `${part} · ${page}`].map((words) => text('span', words));
    const style = `grid-template: repeat(${sheet.rows}, 1fr) / repeat(${sheet.columns}, 1fr)`;
    return element(
      'section',
      { class: 'sheet', style },
      text('header', heading),
      ...figures,
      element('footer', {}, ...footer),
    );
  };

  const { look } = book;
  const count = counted(book.solutions.length, 'puzzle');
  const cover = element(
    'section',
    { class: 'cover' },
    look.logo ? element('img', { src: dataUrlOf(look, look.logo), alt: '' }) : '',
    text('h1', book.name),
    text('p', `${count}. The solutions start on page ${firstSolutionPage}.`),
    ...firstRules,
  );
  const rules = moreRules.map((each) => element('section', { class: 'cover' }, ...each));
  const entries = parts.map(({ name }, index) =>
    element('div', {}, text('span', name), text('span', `${firstPages[index]}`)),
  );
  const contents = chunk(hasContents ? entries : [], contentsPerPage).map((lines) =>
    element('section', { class: 'contents' }, text('h1', 'Contents'), ...lines),
  );
  const pages = parts.flatMap(({ name, sheets }, part) =>
    sheets.map((sheet, index) => pageOf(sheet, name, firstPages[part] + index)),
  );
  const style = styleOf(papers[options.paper]) + brandStyleOf(look);
  const head = text('title', book.name) + element('style', {}, style);
  const body = [cover, ...rules, ...contents, ...pages].join('');
  return `<!doctype html><html lang="en"><head>${head}</head><body>${body}</body></html>`;
}
