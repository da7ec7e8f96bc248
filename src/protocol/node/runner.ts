/** Runs a plan's tests against a program that speaks the Stack protocol. */
import { readFile } from 'node:fs/promises';
import { causeOf, refuseUnreadable } from '../../host/files.ts';
import { Cancelled, InputError } from '../../kit/errors.ts';
import { decodeText } from '../../kit/formats/text.ts';
import { mismatchOf, type TestResult } from '../plan-results.ts';
import { comparable, contradictions, readPlan } from '../plan.ts';
import type { PlanTest } from '../plan.ts';
import { endProgram, startProgram, type Program } from './program.ts';

export interface Transcript {
  output: string;
  errors: string;
  /** Why the run fails, whatever it printed. */
  fault?: string;
}

/** Gives the lines to a fresh instance of whatever is under test. */
export type Subject = (input: readonly string[], signal?: AbortSignal) => Promise<Transcript>;

const spareCharacters = 1_000_000;
const keptErrorCharacters = 2000;
const keptFurtherLines = 50;
const keptLineLength = 200;

export async function readPlanFile(path: string): Promise<PlanTest[]> {
  try {
    refuseUnreadable(path);
    return readPlan(decodeText(await readFile(path)));
  } catch (error) {
    if (!(error instanceof InputError)) throw new InputError(`${path}: ${causeOf(error)}`);
    throw new InputError(`${path}${error.line ? `:${error.line}` : ''}: ${error.message}`);
  }
}

/** Gives one result for each test, in order. A failure does not stop the run. */
export async function* runPlan(
  tests: readonly PlanTest[],
  subject: Subject,
  signal?: AbortSignal,
): AsyncGenerator<{ test: PlanTest; result: TestResult }> {
  const contradicted = contradictions(tests);
  for (const test of tests) {
    const earlier = contradicted.get(test);
    if (earlier) {
      const reason = `It sends the same input as ${earlier.name} but expects other output, so no program can pass both.`;
      yield { test, result: { is: 'skipped', reason } };
      continue;
    }
    const transcript = signal?.aborted ? undefined : await subject(test.input, signal);
    if (!transcript || signal?.aborted) throw new Cancelled();
    yield { test, result: judge(test, transcript) };
  }
}

function judge({ expected }: PlanTest, { output, errors, fault }: Transcript): TestResult {
  const lines = comparable(output.split('\n'));
  const reason = fault ?? mismatchOf(expected, lines);
  if (reason === undefined) return { is: 'passed' };
  const actual = lines
    .slice(0, expected.length + keptFurtherLines)
    .map((line, at) => (line === expected[at] ? line : line.slice(0, keptLineLength)));
  return { is: 'failed', reason, actual, errors: errors.trim() };
}

/** A new process for each test, with no shell. Its input stays open, so it must quit by itself. */
export function programSubject(program: Program): Subject {
  return (input, signal) =>
    runProcess(program, input, signal).catch((error: unknown) => ({
      output: '',
      errors: '',
      fault: `The program could not start: ${program.command}: ${causeOf(error)}`,
    }));
}

function runProcess(
  program: Program,
  input: readonly string[],
  signal?: AbortSignal,
): Promise<Transcript> {
  return new Promise((resolve, reject) => {
    const { seconds } = program;
    const child = startProgram(program);
    const transcript: Transcript = { output: '', errors: '' };
    const text = input.map((line) => `${line}\n`).join('');
    // One letter of input can ask for a whole matrix.
    const mostCharacters = spareCharacters + Math.min(500 * text.length, 16 * spareCharacters);

    const end = (fault: string): void => {
      if (transcript.fault !== undefined || child.pid === undefined) return;
      transcript.fault = fault;
      endProgram(child.pid);
      child.stdout.destroy();
      child.stderr.destroy();
    };
    const stop = (): void => end('The run was stopped.');
    const timer = setTimeout(
      () => end(`The program did not quit within ${seconds} s.`),
      seconds * 1000,
    );
    signal?.addEventListener('abort', stop);
    process.on('exit', stop);

    child.on('error', reject);
    child.on('close', (status, killer) => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', stop);
      process.off('exit', stop);
      if (killer) transcript.fault ??= `The program crashed with ${killer}.`;
      else if (status !== 0) transcript.fault ??= `The program crashed with exit status ${status}.`;
      resolve(transcript);
    });
    child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
      transcript.output += chunk;
      if (transcript.output.length > mostCharacters) end('The program flooded its output.');
    });
    child.stderr.setEncoding('utf8').on('data', (chunk: string) => {
      transcript.errors = (transcript.errors + chunk).slice(-keptErrorCharacters);
    });
    // A program may quit before it has read everything; its output decides.
    child.stdin.on('error', () => undefined);
    child.on('spawn', () => child.stdin.write(text));
  });
}
