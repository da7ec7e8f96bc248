/** Keeps an analysis of whatever the board shows, saved or in the middle of a drag. */
import { create } from 'zustand';
import type { Analysis } from '../../engine/analysis.ts';
import { Cancelled, messageOf } from '../../engine/errors.ts';
import type { Level } from '../../engine/level.ts';
import { call, listen, nextTicket } from '../bridge.ts';
import { currentLevel, useCatalogue } from './catalogue.ts';
import { useEditor } from './editor.ts';
import { runWork } from './work.ts';

interface AnalysisState {
  /** The last whole answer. It stays while the next is worked out. */
  answer: { level: Level; analysis: Analysis } | null;
  /** What is known so far of an answer that is slow to come. */
  early: Partial<Analysis>;
  isLate: boolean;
  failure: string | null;
}

export const useAnalysis = create<AnalysisState>(() => ({
  answer: null,
  early: {},
  isLate: false,
  failure: null,
}));

const lateAfter = 150;
let asked: { level: Level; ticket: number } | null = null;
let lateTimer: ReturnType<typeof setTimeout> | undefined;

export function analyseWhatIsShown(): void {
  useCatalogue.subscribe(follow);
  useEditor.subscribe(follow);
  listen('analysis.stage', ({ ticket, known }) => {
    if (ticket !== asked?.ticket || useAnalysis.getState().answer?.level === asked.level) return;
    useAnalysis.setState(({ early }) => ({ early: { ...early, ...known } }));
  });
}

function follow(): void {
  const level = useEditor.getState().draft ?? currentLevel();
  if (level && level !== asked?.level) void analyse(level);
}

async function analyse(level: Level): Promise<void> {
  const ticket = nextTicket();
  asked = { level, ticket };
  lateTimer ??= setTimeout(() => useAnalysis.setState({ isLate: true }), lateAfter);
  if (Object.keys(useAnalysis.getState().early).length > 0) useAnalysis.setState({ early: {} });
  let outcome: Pick<AnalysisState, 'answer' | 'failure'>;
  try {
    const analysis = await call('level.analyse', { ticket, level });
    outcome = { answer: { level, analysis }, failure: null };
  } catch (error) {
    if (error instanceof Cancelled) return;
    outcome = { answer: null, failure: messageOf(error) };
  }
  if (ticket !== asked.ticket) return;
  clearTimeout(lateTimer);
  lateTimer = undefined;
  useAnalysis.setState({ ...outcome, early: {}, isLate: false });
}

/** Counts with no budget. Only the count is taken over: what ships rests on the usual budget. */
export async function countAll(): Promise<void> {
  const level = useAnalysis.getState().answer?.level;
  if (!level) return;
  const counted = await runWork('Counting solutions', (ticket) =>
    call('level.count', { ticket, level }),
  );
  const { answer } = useAnalysis.getState();
  if (!counted || answer?.level !== level) return;
  useAnalysis.setState({ answer: { level, analysis: { ...answer.analysis, ...counted } } });
}
