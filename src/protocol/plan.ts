/** Reads the tests out of an org file. */
import { InputError } from '../kit/errors.ts';
import { normaliseText } from '../kit/formats/text.ts';

export interface PlanTest {
  name: string;
  title: string;
  description: string;
  /** The lines to send, without their prompts and comments. */
  input: string[];
  expected: string[];
}

/** Blocks without a name, and everything outside a block, are prose. */
export function readPlan(text: string): PlanTest[] {
  const lines = normaliseText(text).split('\n');
  const tests = new Map<string, PlanTest>();
  let name: string | undefined;
  for (let at = 0; at < lines.length; at++) {
    const marker = markerOf(lines[at]);
    if (marker === 'name:') {
      name = lines[at].slice('#+name:'.length).trim();
      if (tests.has(name)) throw new InputError(`Two tests are named "${name}".`, at + 1);
    } else if (marker === 'begin_src' && name) {
      let end = at + 1;
      while (end < lines.length && !markerOf(lines[end])) end++;
      if (markerOf(lines[end] ?? '') !== 'end_src') {
        throw new InputError(`The test "${name}" has no #+end_src.`, at + 1);
      }
      tests.set(name, testOf(name, lines.slice(at + 1, end)));
      name = undefined;
      at = end;
    }
  }
  if (tests.size > 0) return [...tests.values()];
  throw new InputError('There is no test: a #+name: line, then #+begin_src and #+end_src.');
}

function markerOf(line: string): string | undefined {
  return /^#\+(name:|begin_src|end_src)/i.exec(line)?.[1].toLowerCase();
}

function testOf(name: string, block: string[]): PlanTest {
  const lines = block
    .filter((line) => !line.startsWith('#'))
    .map((line) => line.split('#')[0].trim());
  const after = (prompt: string): string[] =>
    lines.filter((line) => line.startsWith(prompt)).map((line) => line.slice(1).trim());
  return {
    name,
    title: after('=').at(-1) ?? name,
    description: after(':').join('\n').trim(),
    input: after('>'),
    expected: comparable(lines.filter((line) => !/^[>=:]/.test(line))),
  };
}

/** Space around a line and blank lines at the end do not count. */
export function comparable(lines: readonly string[]): string[] {
  const trimmed = lines.map((line) => line.trim());
  return trimmed.slice(0, trimmed.findLastIndex((line) => line !== '') + 1);
}

/** For each test that no program could pass along with an earlier one, that earlier one. */
export function contradictions(tests: readonly PlanTest[]): Map<PlanTest, PlanTest> {
  const firstByInput = new Map<string, PlanTest>();
  const found = new Map<PlanTest, PlanTest>();
  for (const test of tests) {
    const input = test.input.join('\n');
    const first = firstByInput.get(input);
    if (!first) firstByInput.set(input, test);
    else if (first.expected.join('\n') !== test.expected.join('\n')) found.set(test, first);
  }
  return found;
}

export interface ProtocolSetup {
  /** File names, or `null` for our own. The paths stay in the main process. */
  plan: string | null;
  program: string | null;
  tests: PlanTest[];
}
