// Builds, then runs the unit tests and the end-to-end tests.
// Usage: node scripts/test.mjs [--e2e-only] [--no-build | --build-only] [PLAYWRIGHT ARGUMENT...]
import { buildApp, buildLibrary } from './setup/builds.mjs';
import { main, runOrExit } from './setup/commands.mjs';
import { hasDisplay, onSomeDisplay } from './setup/display.mjs';
import { VIRTUAL_DISPLAY } from './setup/libraries.mjs';
import { machine } from './setup/machine.mjs';
import { prepare } from './setup/prepare.mjs';
import { inModules } from './setup/project.mjs';

const args = process.argv.slice(2);
const playwrightArguments = args.filter((arg) => arg !== '--e2e-only' && arg !== '--no-build');

main(() => {
  const { executable } = prepare(hasDisplay(machine) ? [] : VIRTUAL_DISPLAY);
  if (!args.includes('--no-build')) {
    buildApp();
    buildLibrary();
  }
  if (args.includes('--build-only')) return;
  if (!args.includes('--e2e-only')) {
    runOrExit([executable, inModules('vitest/vitest.mjs'), 'run', '--project=!corpus'], {
      ELECTRON_RUN_AS_NODE: '1',
    });
  }
  const playwright = inModules('@playwright/test/cli.js');
  runOrExit(
    onSomeDisplay([process.execPath, playwright, 'test', ...playwrightArguments], machine),
    { ELECTRON_RUN_AS_NODE: undefined },
  );
});
