import { Session } from '../kinds/stack/interpreter/session.ts';
import { matrixHeight } from '../kinds/stack/pieces.ts';

export interface Step {
  label: string;
  /** What the engine is fed. */
  lines: string[];
}

export interface Exchange {
  line: string;
  output: readonly string[];
  errors: readonly string[];
}

export function replay(lines: readonly string[]): { session: Session; exchanges: Exchange[] } {
  const session = new Session();
  const exchanges: Exchange[] = [];
  for (const line of lines) if (!session.hasQuit) exchanges.push({ line, ...session.feed(line) });
  return { session, exchanges };
}

const command = /!\s*\d+\s+\d+\s*\S|!\s*s\s*\d+|\?\s*\d+\s+\d+|\?\s*[sn]|\S/g;

/** One step for each command. A `g` takes its rows along, and a line with a fault stays whole. */
export function stepsOf(input: readonly string[]): Step[] {
  const steps: Step[] = [];
  for (let at = 0; at < input.length; at++) {
    const line = input[at];
    const commands = line.match(command) ?? [];
    const isRefused = new Session().feed(line).errors.length > 0;
    for (const label of isRefused ? [line] : commands) {
      const rows = label === 'g' ? input.slice(at + 1, at + 1 + matrixHeight) : [];
      steps.push({ label, lines: [label, ...rows] });
      at += rows.length;
    }
  }
  return steps;
}
