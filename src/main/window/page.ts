/** Where the window's page comes from, and what it may load. */
import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { namedKinds } from '../../host/kinds/inherited.ts';

export const appScheme = 'app';
export const builtPageUrl = `${appScheme}://levelproof/index.html`;

const contentTypes: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

function policyWith(...directives: string[]): string {
  return [
    "default-src 'none'",
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    ...directives,
  ].join('; ');
}

/** The development server injects scripts and styles, and reloads them over a socket. */
export const developmentPolicy = policyWith(
  "script-src 'self' 'unsafe-inline'",
  "style-src 'self' 'unsafe-inline'",
  "connect-src 'self'",
);

/** Answers a request of the app's scheme with a file of the built window or a kind that the user named, and nothing else. */
export async function responseTo(folder: string, url: string): Promise<Response> {
  const kind = namedKinds().find(
    ({ name }) => url === `${appScheme}://levelproof/kinds/${name}.js`,
  );
  if (kind) return responseOf('.js', Buffer.from(`export default ${kind.script}`));
  try {
    const path = join(folder, decodeURIComponent(new URL(url).pathname));
    if (!path.startsWith(folder + sep)) return new Response(null, { status: 403 });
    return responseOf(extname(path), await readFile(path));
  } catch {
    return new Response(null, { status: 404 });
  }
}

function responseOf(extension: string, bytes: Buffer): Response {
  // React Aria adds a style element, and signs it with the nonce that it finds in this meta tag.
  const nonce = randomBytes(16).toString('base64');
  const meta = `<meta property="csp-nonce" nonce="${nonce}" />`;
  const body =
    extension === '.html'
      ? bytes.toString().replace('</head>', `${meta}</head>`)
      : new Uint8Array(bytes);
  return new Response(body, {
    headers: {
      'Content-Type': contentTypes[extension] ?? 'application/octet-stream',
      'Content-Security-Policy': policyWith(
        "script-src 'self'",
        `style-src 'self' 'nonce-${nonce}'`,
      ),
      // A studio's kind changes under one address.
      'Cache-Control': 'no-store',
      'X-Content-Type-Options': 'nosniff',
    },
  });
}

/** Only the page's own origin may be reached, and what never leaves the process. */
export function mayRequest(pageUrl: string, url: string): boolean {
  const page = new URL(pageUrl);
  const { protocol, host } = new URL(url);
  if (['data:', 'blob:', 'devtools:'].includes(protocol)) return true;
  return host === page.host && protocol.replace(/^ws/, 'http') === page.protocol;
}
