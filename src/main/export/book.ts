import { setImmediate as nextTurn } from 'node:timers/promises';
import { levelOfStage, type Claims } from '../../core/pack/stage.ts';
import { titleOf } from '../../core/registry.ts';
import { jsonOf, readInside } from '../../host/files.ts';
import { openPack } from '../../host/pack/pack-folder.ts';
import type { WorkOptions } from '../../host/workers/pool.ts';
import { registry } from '../../kinds/index.ts';
import { Cancelled } from '../../kit/errors.ts';
import { capitalised } from '../../kit/words.ts';
import { bookHtml, type Book, type Figure } from './book-html.ts';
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
  const { brand, catalog, stagesFolder, look = {} } = openPack(packFolder);
  const kinds = [...new Set(catalog.stages.map(({ kind }) => kind))].map((name) =>
    registry.kindNamed(name),
  );
  const [puzzles, solutions]: Figure[][] = [[], []];
  for (const [index, { file }] of catalog.stages.entries()) {
    const stage = jsonOf(readInside(stagesFolder, file));
    const { solution, rating } = stage as Claims;
    const level = levelOfStage(registry, stage);
    const kind = registry.kindNamed(level.kind);
    const title = `${index + 1}. ${titleOf(registry, level)}`;
    const note = `${kind.label} · ${capitalised(rating.tier)}`;
    puzzles.push({ title, note, picture: kind.pictureOf(level) });
    solutions.push({ title, note: 'Solution', picture: kind.pictureOf(level, solution) });
    // The app keeps answering while a long pack is drawn.
    await nextTurn();
    if (signal?.aborted) throw new Cancelled();
    if (index % stagesPerReport === 0) {
      onProgress?.({ done: index + 1, total: catalog.stages.length, note: 'Drawing' });
    }
  }
  const { chapters: noted = [{ name: '', stages: catalog.stages }] } = catalog;
  const chapters = noted.map(({ name, stages }) => ({
    name,
    puzzles: puzzles.splice(0, stages.length),
  }));
  return { name: brand.name, look, kinds, chapters, solutions };
}
