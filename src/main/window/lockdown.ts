import { app, protocol, session } from 'electron';
import { appScheme, builtPageUrl, developmentPolicy, mayRequest, responseTo } from './page.ts';

const permissions = new Set(['clipboard-read', 'clipboard-sanitized-write']);

/** Must run before the app is ready. */
export function lockDownProcesses(pageUrl: string): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: appScheme, privileges: { standard: true, secure: true } },
  ]);
  // Name look-ups and preconnects pass no request filter.
  const exception = pageUrl === builtPageUrl ? '' : `, EXCLUDE ${new URL(pageUrl).hostname}`;
  app.commandLine.appendSwitch('host-resolver-rules', `MAP * ~NOTFOUND${exception}`);
  app.commandLine.appendSwitch('no-proxy-server');

  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-redirect', (event) => event.preventDefault());
    contents.on('will-frame-navigate', (event) => {
      const isReload = event.isMainFrame && event.url === pageUrl;
      if (!isReload) event.preventDefault();
    });
  });
}

/** Must run once the app is ready, before a window opens. */
export function lockDownSession(pageUrl: string, builtFolder: string): void {
  const { defaultSession } = session;
  // The spell checker downloads its dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setPermissionCheckHandler((_contents, name) => permissions.has(name));
  defaultSession.setPermissionRequestHandler((_contents, name, decide) =>
    decide(permissions.has(name)),
  );
  defaultSession.setDevicePermissionHandler(() => false);
  defaultSession.on('will-download', (event) => event.preventDefault());
  defaultSession.webRequest.onBeforeRequest(({ url }, decide) =>
    decide({ cancel: !mayRequest(pageUrl, url) }),
  );

  if (pageUrl === builtPageUrl) {
    protocol.handle(appScheme, ({ url }) => responseTo(builtFolder, url));
    return;
  }
  defaultSession.webRequest.onHeadersReceived({ urls: [pageUrl] }, ({ responseHeaders }, decide) =>
    decide({
      responseHeaders: { ...responseHeaders, 'Content-Security-Policy': developmentPolicy },
    }),
  );
}
