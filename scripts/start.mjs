// Opens the app. Usage: node scripts/start.mjs [--watch] [CATALOGUE]
import { resolve } from 'node:path';
import { buildApp, buildGameParts, buildLibrary, electronVite } from './setup/builds.mjs';
import { main, runOrExit } from './setup/commands.mjs';
import { requireDisplay } from './setup/display.mjs';
import { AS_APP, electronSwitches } from './setup/electron.mjs';
import { machine } from './setup/machine.mjs';
import { prepare } from './setup/prepare.mjs';
import { appPackage, folders } from './setup/project.mjs';
import { requireSandbox } from './setup/sandbox.mjs';

/** npm runs scripts from the root, but a path means what it meant where it was typed. */
const appArguments = process.argv
  .slice(2)
  .filter((argument) => argument !== '--watch')
  .map((argument) =>
    argument.startsWith('-') ? argument : resolve(process.env.INIT_CWD ?? '.', argument),
  );

main(() => {
  requireDisplay(machine);
  const runtime = prepare();
  requireSandbox(runtime, machine);
  const args = [...electronSwitches(runtime, machine), ...appArguments];
  if (process.argv.includes('--watch')) {
    // A separate folder becomes a package that Electron can start only by a full build.
    if (folders.separate) buildApp();
    else buildGameParts();
    runOrExit([...electronVite, 'dev', '--watch', '--entry', appPackage, '--', ...args], AS_APP);
  } else {
    buildApp();
    buildLibrary();
    runOrExit([runtime.executable, appPackage, ...args], AS_APP);
  }
});
