import { setImmediate as nextTurn } from 'node:timers/promises';
import { levelOfStage, type Claims } from '../../core/pack/stage.ts';
import { titleOf } from '../../core/registry.ts';
import { jsonOf, readInside } from '../../host/files.ts';
import { openPack } from '../../host/pack/pack-folder.ts';
import type { WorkOptions } from '../../host/workers/pool.ts';
import { registry } from '../../kinds/index.ts';
import { Cancelled } from '../../kit/errors.ts';
import { capitalised } from '../../kit/words.ts';
import { bookHtml, type Book } from './book-html.ts';
import type { BookOptions } from './sheets.ts';

const stagesPerReport = 20;

/** A PDF of a pack. It relies on the pack's claims, so the pack must have passed conformance. */
export async function printBook(
  packFolder: string,
  options: BookOptions,
  work: WorkOptions,
  print: (html: string) => Promise<Uint8Array>,
): Promise<Uint8Array> {
  const html = bookHtml(await readBook(packFolder, work), options);
  work.onProgress?.({ done: 0, note: 'Printing' });
  return print(html);
}

async function readBook(packFolder: string, { signal, onProgress }: WorkOptions): Promise<Book> {
  const { brand, catalog, stagesFolder } = openPack(packFolder);
  const kinds = [...new Set(catalog.stages.map(({ kind }) => kind))].map((name) =>
    registry.kindNamed(name),
  );
  const book: Book = { name: brand.name, kinds, puzzles: [], solutions: [] };
  for (const [index, { file }] of catalog.stages.entries()) {
    const stage = jsonOf(readInside(stagesFolder, file));
    const { solution, rating } = stage as Claims;
    const level = levelOfStage(registry, stage);
    const kind = registry.kindNamed(level.kind);
    const title = `${index + 1}. ${titleOf(registry, level)}`;
    const note = `${kind.label} · ${capitalised(rating.tier)}`;
    book.puzzles.push({ title, note, picture: kind.pictureOf(level) });
    book.solutions.push({ title, note: 'Solution', picture: kind.pictureOf(level, solution) });
    // The app keeps answering while a long pack is drawn.
    await nextTurn();
    if (signal?.aborted) throw new Cancelled();
    if (index % stagesPerReport === 0) {
      onProgress?.({ done: index + 1, total: catalog.stages.length, note: 'Drawing' });
    }
  }
  return book;
}
