// Builds the app, the command and the library.
import { buildApp, buildLibrary } from './setup/builds.mjs';
import { main } from './setup/commands.mjs';
import { ensurePackages } from './setup/packages.mjs';

main(() => {
  ensurePackages();
  buildApp();
  buildLibrary();
});
