import { randomUUID } from 'node:crypto';
import { BrowserWindow, session, type Session, type WebContents } from 'electron';
import { Cancelled } from '../../kit/errors.ts';
import { element, type Picture } from '../../kit/picture/svg.ts';
import { appScheme } from '../window/page.ts';
import type { BookOptions } from './sheets.ts';

const policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:";
/** By address. A book can be far longer than a data address may be. */
const pages = new Map<string, string>();
let printing: Session | undefined;

/** Kept in memory. It reaches nothing but `pages`. */
function lockedSession(): Session {
  const locked = session.fromPartition('print');
  locked.setSpellCheckerEnabled(false);
  locked.setSpellCheckerLanguages([]);
  locked.setPermissionCheckHandler(() => false);
  locked.setPermissionRequestHandler((_contents, _name, decide) => decide(false));
  locked.webRequest.onBeforeRequest(({ url }, decide) =>
    decide({ cancel: !pages.has(url) && !url.startsWith('data:') }),
  );
  const headers = { 'Content-Type': 'text/html; charset=utf-8', 'Content-Security-Policy': policy };
  locked.protocol.handle(appScheme, ({ url }) => new Response(pages.get(url), { headers }));
  return locked;
}

interface HiddenPage {
  html: string;
  /** Lets `use` run code; the page never may. */
  javascript?: boolean;
  signal?: AbortSignal;
}

/**
 * Shows `html` in a hidden window. A stop is answered at once, but a `use` that has begun runs to
 * its end: closing a window in the middle of a print makes Electron fail the next print too.
 */
export async function withHiddenPage<T>(
  { html, javascript = false, signal }: HiddenPage,
  use: (contents: WebContents) => Promise<T>,
): Promise<T> {
  if (signal?.aborted) throw new Cancelled();
  printing ??= lockedSession();
  const url = `${appScheme}://print/${randomUUID()}`;
  const window = new BrowserWindow({
    show: false,
    webPreferences: { session: printing, sandbox: true, spellcheck: false, javascript },
  });
  pages.set(url, html);
  const work = window
    .loadURL(url)
    .then(() => (signal?.aborted ? Promise.reject(new Cancelled()) : use(window.webContents)))
    .finally(() => {
      pages.delete(url);
      if (!window.isDestroyed()) window.destroy();
    });
  return new Promise((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(new Cancelled()), { once: true });
    work.then(resolve, reject);
  });
}

export function printPdf(
  html: string,
  pageSize: BookOptions['paper'],
  signal: AbortSignal,
): Promise<Uint8Array> {
  return withHiddenPage({ html, signal }, (contents) =>
    contents.printToPDF({ pageSize, preferCSSPageSize: true }),
  );
}

const pixels = { perCell: 128, longestSide: 4096 };

/** Drawn on a canvas, which unlike a capture of the window needs no GPU and no large screen. */
export async function drawPng({ svg, width, height }: Picture): Promise<Uint8Array> {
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
