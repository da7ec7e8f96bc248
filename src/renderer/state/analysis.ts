/** Keeps an analysis of whatever the board shows, saved or in the middle of a drag. */
import { create } from 'zustand';
import type { Analysis } from '../../kit/analysis.ts';
import { Cancelled, messageOf } from '../../kit/errors.ts';
import type { Level } from '../../kit/level.ts';
import { call, listen, nextTicket } from '../bridge.ts';
import { stillApplies } from './basis.ts';
import { currentLevel, useCatalogue } from './catalogue.ts';
import { useEditor } from './editor.ts';
import { runWork } from './work.ts';

interface AnalysisState {
  /** The last whole answer. It stays while the next is worked out. */
  answer: { level: Level; analysis: Analysis } | null;
  /** What is known so far of an answer that is slow to come. */
  early: Partial<Analysis>;
  /** What was known of levels that were changed again before their whole answer came. */
  overtaken: Partial<Analysis>;
  /** The level that the known findings, and so their fixes, were made for. */
  diagnosed: Level | null;
  /** The ticket of the request that the newest verdict answers. */
  judged: number | null;
  isLate: boolean;
  failure: string | null;
}

export const useAnalysis = create<AnalysisState>(() => ({
  answer: null,
  early: {},
  overtaken: {},
  diagnosed: null,
  judged: null,
  isLate: false,
  failure: null,
}));

/** The newest of each part, so that a long drag never falls back to an older verdict. */
export function knownOf({ answer, overtaken, early }: AnalysisState): Partial<Analysis> {
  return { ...answer?.analysis, ...overtaken, ...early };
}

const lateAfter = 150;
let asked: { level: Level; ticket: number } | null = null;
/** Full counts, which may end while another level is on screen. */
const counts = new WeakMap<Level, Partial<Analysis>>();
let lateTimer: ReturnType<typeof setTimeout> | undefined;

export function analyseWhatIsShown(): void {
  useCatalogue.subscribe(follow);
  useEditor.subscribe(follow);
  listen('analysis.phase', ({ ticket, known }) => {
    if (ticket !== asked?.ticket || useAnalysis.getState().answer?.level === asked.level) return;
    const { level } = asked;
    useAnalysis.setState(({ early, diagnosed, judged }) => ({
      early: { ...early, ...known },
      diagnosed: known.findings ? level : diagnosed,
      judged: known.verdict ? ticket : judged,
    }));
  });
}

function follow(): void {
  const level = useEditor.getState().draft ?? currentLevel();
  if (level && level !== asked?.level) void analyse(level);
}

async function analyse(level: Level): Promise<void> {
  const ticket = nextTicket();
  const isSameLevel = level.id === asked?.level.id;
  asked = { level, ticket };
  performance.clearMarks('analysis asked');
  performance.mark('analysis asked', { detail: ticket });
  lateTimer ??= setTimeout(() => useAnalysis.setState({ isLate: true }), lateAfter);
  const { answer, early, overtaken } = useAnalysis.getState();
  if (!isSameLevel)
    useAnalysis.setState({ early: {}, overtaken: {}, diagnosed: answer?.level ?? null });
  else if (Object.keys(early).length > 0)
    useAnalysis.setState({ early: {}, overtaken: { ...overtaken, ...early } });
  let outcome: Pick<AnalysisState, 'answer' | 'failure'>;
  try {
    const json = await call('level.analyse', { ticket, level });
    if (ticket !== asked.ticket) return;
    const analysis = { ...(JSON.parse(json) as Analysis), ...counts.get(level) };
    outcome = { answer: { level, analysis }, failure: null };
  } catch (error) {
    if (error instanceof Cancelled) return;
    outcome = { answer: null, failure: messageOf(error) };
  }
  if (ticket !== asked.ticket) return;
  clearTimeout(lateTimer);
  lateTimer = undefined;
  useAnalysis.setState({
    ...outcome,
    early: {},
    overtaken: {},
    diagnosed: level,
    judged: ticket,
    isLate: false,
  });
}

/** Counts with no budget. Only the count is taken over: what ships rests on the usual budget. */
export async function countAll(): Promise<void> {
  const level = useAnalysis.getState().answer?.level;
  if (!level) return;
  const count = (ticket: number): Promise<Partial<Analysis>> =>
    call('level.count', { ticket, level });
  const counted = await runWork('Counting solutions', count, { makesNothing: true });
  if (!counted) return;
  counts.set(level, counted);
  const { answer } = useAnalysis.getState();
  if (!stillApplies('Count every solution', level) || answer?.level !== level) return;
  useAnalysis.setState({ answer: { level, analysis: { ...answer.analysis, ...counted } } });
}
