import { createInterface } from 'node:readline';
import { exitStatus, print, say, type ExitStatus } from '../../cli/terminal.ts';
import { Session } from '../../kinds/stack/interpreter/session.ts';

export async function run(): Promise<ExitStatus> {
  const session = new Session();
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    const { output, errors } = session.feed(line);
    errors.forEach(say);
    if (output.length > 0) await print(`${output.join('\n')}\n`);
    if (session.hasQuit) break;
  }
  session.end().forEach(say);
  // An input that stays open would keep the process alive.
  process.stdin.destroy();
  // A fault was answered on its own line, and a driver would take any other status for a crash.
  return exitStatus.success;
}
