// Opens the app as it was built, for `levelproof open`. Usage: node scripts/open.mjs [ARGUMENT...]
import { main, runOrExit } from './setup/commands.mjs';
import { requireDisplay } from './setup/display.mjs';
import { electronSources } from './setup/electron-sources.mjs';
import { AS_APP, electronSwitches, obtainElectron } from './setup/electron.mjs';
import { ELECTRON_LIBRARIES, ensureLibraries } from './setup/libraries.mjs';
import { machine } from './setup/machine.mjs';
import { appPackage } from './setup/project.mjs';
import { requireSandbox } from './setup/sandbox.mjs';

main(() => {
  requireDisplay(machine);
  ensureLibraries(ELECTRON_LIBRARIES, machine);
  const runtime = obtainElectron(electronSources, machine);
  requireSandbox(runtime, machine);
  const args = [...electronSwitches(runtime, machine), ...process.argv.slice(2)];
  runOrExit([runtime.executable, appPackage, ...args], AS_APP);
});
