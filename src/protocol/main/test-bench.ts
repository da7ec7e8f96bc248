/** The plan and the program that the user has chosen. Only a native dialog can set either. */
import { basename } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { OpenDialogOptions } from 'electron';
import ownPlan from '../../../resources/protocol-plan.org?raw';
import type { Channel } from '../../ipc/contract.ts';
import type { Handlers, Send } from '../../main/window/gate.ts';
import type { Tickets } from '../../main/window/tickets.ts';
import { programSubject, readPlanFile, runPlan, type Subject } from '../node/runner.ts';
import type { TestResult } from '../plan-results.ts';
import { readPlan, type ProtocolSetup } from '../plan.ts';
import { replay } from '../replay.ts';
import { splitArguments } from './arguments.ts';
import { askOncePerCommand } from './consent.ts';

const secondsForEachTest = 5;

interface Surroundings {
  tickets: Tickets;
  send: Send;
  choosePaths(options: OpenDialogOptions): Promise<string[]>;
}

const ownEngine: Subject = async (input) => {
  // Lets a request to stop be heard between tests.
  await setImmediate();
  const { session, exchanges } = replay(input);
  const textOf = (stream: 'output' | 'errors'): string =>
    exchanges.flatMap((exchange) => exchange[stream].map((line) => `${line}\n`)).join('');
  const fault = session.hasQuit ? undefined : 'The engine did not quit: the test never sends q.';
  return { output: textOf('output'), errors: textOf('errors'), fault };
};

function subjectAt(path: string, args: string[]): Subject {
  const seconds = secondsForEachTest;
  if (!/\.[cm]?js$/i.test(path)) return programSubject({ command: path, args, seconds });
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  return programSubject({ command: process.execPath, args: [path, ...args], env, seconds });
}

export function protocolHandlers({
  tickets,
  send,
  choosePaths,
}: Surroundings): Pick<Handlers, Extract<Channel, `protocol.${string}`>> {
  let planPath: string | undefined;
  let programPath: string | undefined;

  // The file is read afresh each time, as its author edits it between runs.
  const setupOf = async (plan: string | undefined): Promise<ProtocolSetup> => ({
    plan: plan === undefined ? null : basename(plan),
    program: programPath === undefined ? null : basename(programPath),
    tests: plan === undefined ? readPlan(ownPlan) : await readPlanFile(plan),
  });
  const ask = async (options: OpenDialogOptions): Promise<string | undefined> =>
    (await choosePaths({ ...options, buttonLabel: 'Choose', properties: ['openFile'] })).at(0);
  const confirm = askOncePerCommand();
  const confirmedSubject = async (path: string, args: string[]): Promise<Subject> => {
    await confirm(path, args);
    return subjectAt(path, args);
  };

  return {
    'protocol.setup': () => setupOf(planPath),
    'protocol.choosePlan': async ({ own }) => {
      const filters = [{ name: 'Test plans', extensions: ['org'] }];
      const path = own ? undefined : ((await ask({ title: 'Choose a plan', filters })) ?? planPath);
      const setup = await setupOf(path);
      planPath = path;
      return setup;
    },
    'protocol.chooseProgram': async ({ own }) => {
      const title = 'Choose a program to run';
      const path = own ? undefined : ((await ask({ title })) ?? programPath);
      if (path === programPath) return null;
      programPath = path;
      return { program: path === undefined ? null : basename(path) };
    },
    'protocol.run': ({ ticket, args }) =>
      tickets.run(ticket, async (signal) => {
        const subject = programPath
          ? await confirmedSubject(programPath, splitArguments(args))
          : ownEngine;
        const setup = await setupOf(planPath);
        send('protocol.started', { ticket, setup });
        const results = new Map<string, TestResult>();
        for await (const { test, result } of runPlan(setup.tests, subject, signal)) {
          results.set(test.name, result);
          send('protocol.result', { ticket, name: test.name, result });
        }
        return { setup, results };
      }),
  };
}
