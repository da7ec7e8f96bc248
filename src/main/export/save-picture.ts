import type { BrowserWindow } from 'electron';
import { titleOf } from '../../core/pack/stage.ts';
import type { WorkerPool, WorkOptions } from '../../host/workers/pool.ts';
import type { InputOf } from '../../ipc/contract.ts';
import { registry } from '../../kinds/index.ts';
import { InputError } from '../../kit/errors.ts';
import { element, type Picture } from '../../kit/picture/svg.ts';
import { saveFile } from '../window/save-file.ts';
import { withHiddenPage } from './hidden-page.ts';

const pixels = { perCell: 128, longestSide: 4096 };

/** Gives the path, or `null` when the user backs out. */
export async function savePicture(
  { format, withSolution, ...request }: Omit<InputOf<'level.picture'>, 'ticket'>,
  { window, pool, ...options }: WorkOptions & { window: BrowserWindow; pool: WorkerPool },
): Promise<string | null> {
  const level = registry.parseLevel(request.level);
  const analysis = withSolution ? await pool.run('analyse', { level }, options) : undefined;
  if (analysis?.solution === null) {
    throw new InputError(`There is no solution to draw. ${analysis.summary}`);
  }
  const picture = registry.kindNamed(level.kind).pictureOf(level, analysis?.solution);
  return saveFile(window, {
    title: `${titleOf(registry, level)}${withSolution ? ' solution' : ''}`,
    label: `${format.toUpperCase()} picture`,
    extension: format,
    content: format === 'svg' ? picture.svg : await pngOf(picture),
  });
}

/** Drawn on a canvas, which unlike a capture of the window needs no GPU and no large screen. */
async function pngOf({ svg, width, height }: Picture): Promise<Uint8Array> {
  const scale = Math.min(pixels.perCell, pixels.longestSide / Math.max(width, height));
  const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  const src = `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`;
  const html = `${element('canvas', size)}<img src="${src}">`;
  const address: string = await withHiddenPage({ html, javascript: true }, (contents) =>
    contents.executeJavaScript(`{
      const canvas = document.querySelector('canvas');
      const context = canvas.getContext('2d', { willReadFrequently: true });
      context.drawImage(document.images[0], 0, 0, canvas.width, canvas.height);
      canvas.toDataURL('image/png');
    }`),
  );
  return Buffer.from(address.slice(address.indexOf(',') + 1), 'base64');
}
