import { create } from 'zustand';
import { call, listen, nextTicket } from '../../renderer/bridge.ts';
import { reportFailure } from '../../renderer/state/notices.ts';
import { cancelWork } from '../../renderer/state/work.ts';
import type { TestResult } from '../plan-results.ts';
import type { ProtocolSetup } from '../plan.ts';

export type Mode = 'result' | 'step' | 'console';

interface TestBench extends ProtocolSetup {
  args: string;
  results: ReadonlyMap<string, TestResult>;
  /** Of the run in progress. */
  ticket: number | null;
  selected: string | null;
  mode: Mode;
}

export const useTestBench = create<TestBench>(() => ({
  plan: null,
  program: null,
  tests: [],
  args: '',
  results: new Map(),
  ticket: null,
  selected: null,
  mode: 'result',
}));

export const showMode = (mode: Mode): void => useTestBench.setState({ mode });

export function selectTest(selected: string): void {
  useTestBench.setState(({ mode }) => ({ selected, mode: mode === 'console' ? 'result' : mode }));
}

function adopt(setup: ProtocolSetup): void {
  useTestBench.setState({ ...setup, results: new Map() });
}

export async function loadSetup(): Promise<void> {
  if (useTestBench.getState().tests.length > 0) return;
  await call('protocol.setup', null).then(adopt, reportFailure);
}

export async function choosePlan(own: boolean): Promise<void> {
  await call('protocol.choosePlan', { own }).then((setup) => {
    // A dismissed dialog gives the same plan back, whose results still hold.
    const { plan, tests } = useTestBench.getState();
    if (JSON.stringify([plan, tests]) !== JSON.stringify([setup.plan, setup.tests])) adopt(setup);
  }, reportFailure);
}

export async function chooseProgram(own: boolean): Promise<void> {
  await call('protocol.chooseProgram', { own }).then((chosen) => {
    if (chosen) useTestBench.setState({ ...chosen, args: '', results: new Map() });
  }, reportFailure);
}

export async function runTests(): Promise<void> {
  const ticket = nextTicket();
  let hasFailed = false;
  const showResults = (results: TestBench['results']): void => {
    useTestBench.setState({ results });
    const failure = [...results].find(([, { is }]) => is === 'failed');
    if (failure && !hasFailed) useTestBench.setState({ selected: failure[0], mode: 'result' });
    hasFailed = failure !== undefined;
  };
  useTestBench.setState({ ticket });
  const listeners = [
    listen('protocol.started', (event) => {
      if (event.ticket === ticket) adopt(event.setup);
    }),
    listen('protocol.result', ({ ticket: from, name, result }) => {
      if (from === ticket) showResults(new Map(useTestBench.getState().results).set(name, result));
    }),
  ];
  // The reply can overtake the events, so it repeats them all.
  await call('protocol.run', { ticket, args: useTestBench.getState().args }).then(
    ({ setup, results }) => {
      adopt(setup);
      showResults(results);
    },
    reportFailure,
  );
  for (const stopListening of listeners) stopListening();
  useTestBench.setState({ ticket: null });
}

export function stopTests(): void {
  const { ticket } = useTestBench.getState();
  if (ticket !== null) cancelWork(ticket);
}
