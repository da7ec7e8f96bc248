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
  kinds: { label: string; howToPlay: string }[];
  puzzles: Figure[];
  solutions: Figure[];
}

/** In millimetres. Nobody writes in a solution, so it may be smaller. */
const cell = { leastInPuzzle: 4, leastInSolution: 2.2, most: 16 };

const text = (tag: string, content: string): string => element(tag, {}, escaped(content));

function styleOf({ width, height }: (typeof papers)['A4']): string {
  const { margin, footer, gap, caption } = spacing;
  return `
    @page { size: ${width}mm ${height}mm; margin: 0 }
    * { margin: 0; box-sizing: border-box; min-width: 0; min-height: 0 }
    body { font: 11pt/1.45 Helvetica, Arial, sans-serif; color: ${ink} }
    section { position: relative; height: ${height - 1}mm; overflow: hidden;
      padding: ${margin}mm ${margin}mm ${margin + footer - 1}mm }
    section + section { break-before: page }
    .cover { padding: 50mm 32mm 0 }
    h1 { font-size: 30pt; line-height: 1.15; overflow-wrap: anywhere; max-height: 73mm; overflow: hidden }
    h1 + p { margin: 4mm 0 14mm; padding-bottom: 6mm; border-bottom: .5mm solid }
    .cover h2 { font-size: 13pt; margin-top: 7mm }
    .sheet { display: grid; gap: ${gap}mm }
    figcaption { height: ${caption}mm; border-top: .25mm solid; padding-top: 1mm; line-height: 1.3 }
    figcaption h2 { font-size: 11pt }
    figcaption p, footer { font-size: 8.5pt; color: #555 }
    figcaption h2, footer span { white-space: nowrap; overflow: hidden; text-overflow: ellipsis }
    figure div { margin: auto }
    svg { display: block; width: 100%; height: auto }
    footer { position: absolute; inset: auto ${margin}mm ${margin - 3}mm; display: flex; gap: 6mm }
    footer span:first-child { flex: 1 }`;
}

export function bookHtml(book: Book, options: BookOptions): string {
  const puzzles = sheetsOf(book.puzzles, options, cell.leastInPuzzle);
  const solutions = sheetsOf(book.solutions, { ...options, perPage: 6 }, cell.leastInSolution);
  const firstSolutionPage = puzzles.length + 2;

  const pageOf = (sheet: Sheet<Figure>, index: number): string => {
    const figures = sheet.items.map(({ title, note, picture }) => {
      const width = picture.width * Math.min(cell.most, cellSizeOf(picture, sheet, options.paper));
      const caption = element('figcaption', {}, text('h2', title), text('p', note));
      const drawing = element('div', { style: `width: ${width}mm` }, picture.svg);
      return element('figure', {}, caption, drawing);
    });
    const page = index + 2;
    const part = page < firstSolutionPage ? 'Puzzles' : 'Solutions';
    const footer = [book.name, `${part} · ${page}`].map((words) => text('span', words));
    const style = `grid-template: repeat(${sheet.rows}, 1fr) / repeat(${sheet.columns}, 1fr)`;
    return element(
      'section',
      { class: 'sheet', style },
      ...figures,
      element('footer', {}, ...footer),
    );
  };

  const count = counted(book.puzzles.length, 'puzzle');
  const cover = element(
    'section',
    { class: 'cover' },
    text('h1', book.name),
    text('p', `${count}. The solutions start on page ${firstSolutionPage}.`),
    ...book.kinds.map(({ label, howToPlay }) => text('h2', label) + text('p', howToPlay)),
  );
  const head = text('title', book.name) + element('style', {}, styleOf(papers[options.paper]));
  const pages = [...puzzles, ...solutions].map(pageOf).join('');
  return `<!doctype html><html lang="en"><head>${head}</head><body>${cover}${pages}</body></html>`;
}
