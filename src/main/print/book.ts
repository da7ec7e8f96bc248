import { setImmediate as nextTurn } from 'node:timers/promises';
import { levelOfStage, titleOf, type Claims } from '../../engine/pack/stage.ts';
import { kindNamed } from '../../engine/registry.ts';
import { capitalised } from '../../engine/words.ts';
import { jsonOf, readInside } from '../../host/files.ts';
import { openPack } from '../../host/pack-folder.ts';
import { bookHtml, type Book } from './book-html.ts';
import { withHiddenPage } from './hidden-page.ts';
import type { BookOptions } from './sheets.ts';

/** A PDF of a pack. It relies on the pack's claims, so the pack must have passed conformance. */
export async function printBook(packFolder: string, options: BookOptions): Promise<Uint8Array> {
  const html = bookHtml(await readBook(packFolder), options);
  return withHiddenPage({ html }, (contents) =>
    contents.printToPDF({ pageSize: options.paper, preferCSSPageSize: true }),
  );
}

async function readBook(packFolder: string): Promise<Book> {
  const { brand, catalog, stagesFolder } = openPack(packFolder);
  const kinds = [...new Set(catalog.stages.map(({ kind }) => kind))].map((name) => kindNamed(name));
  const book: Book = { name: brand.name, kinds, puzzles: [], solutions: [] };
  for (const [index, { file }] of catalog.stages.entries()) {
    const stage = jsonOf(readInside(stagesFolder, file));
    const { solution, rating } = stage as Claims;
    const level = levelOfStage(stage);
    const kind = kindNamed(level.kind);
    const title = `${index + 1}. ${titleOf(level)}`;
    const note = `${kind.label} · ${capitalised(rating.tier)}`;
    book.puzzles.push({ title, note, picture: kind.pictureOf(level) });
    book.solutions.push({ title, note: 'Solution', picture: kind.pictureOf(level, solution) });
    // The app keeps answering while a long pack is drawn.
    await nextTurn();
  }
  return book;
}
