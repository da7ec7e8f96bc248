import { randomUUID } from 'node:crypto';
import { BrowserWindow, session, type Session, type WebContents } from 'electron';
import { appScheme } from '../window/page.ts';

const policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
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

/** Shows `html` in a hidden window. `javascript` lets `use` run code; the page never may. */
export async function withHiddenPage<T>(
  { html, javascript = false }: { html: string; javascript?: boolean },
  use: (contents: WebContents) => Promise<T>,
): Promise<T> {
  printing ??= lockedSession();
  const url = `${appScheme}://print/${randomUUID()}`;
  const window = new BrowserWindow({
    show: false,
    webPreferences: { session: printing, sandbox: true, spellcheck: false, javascript },
  });
  pages.set(url, html);
  try {
    await window.loadURL(url);
    return await use(window.webContents);
  } finally {
    pages.delete(url);
    if (!window.isDestroyed()) window.destroy();
  }
}
