/**
 * Keeps an analysis of whatever the board shows. A draft gets its verdict at once and alone. The
 * whole answer is asked for when the pointer pauses, and is shown when it rests.
 */
import { create } from 'zustand';
import type { Analysis } from '../../kit/analysis.ts';
import { Cancelled, messageOf } from '../../kit/errors.ts';
import type { Level } from '../../kit/level.ts';
import type { Judgement } from '../../kit/phases.ts';
import { useDrag } from '../../kit/ui/editor/drag.ts';
import { call, listen, nextTicket } from '../bridge.ts';
import { stillApplies } from './basis.ts';
import { currentLevel, useCatalogue } from './catalogue.ts';
import { useEditor } from './editor.ts';
import { PointerRest } from './pointer-rest.ts';
import { runWork } from './work.ts';

interface AnalysisState {
  /** The last whole answer. It stays while the next is worked out. */
  answer: { level: Level; analysis: Analysis } | null;
  /** The draft to draw. It appears with its verdict, unless that takes most of a frame. */
  drawn: Level | null;
  /** The newest verdict, if it is newer than the answer. */
  judgement: Judgement | null;
  /** What is known so far of a whole answer that is late, and whether the board still shows that. */
  early: { level: Level; known: Partial<Analysis>; isCurrent: boolean } | null;
  /** The tickets of the requests that the newest verdict and the answer belong to. */
  judged: number | null;
  answered: number | null;
  /** The answer has been out of date for longer than a blink. */
  isLate: boolean;
  /** So has the verdict. */
  isSolving: boolean;
  failure: string | null;
}

const upToDate = { judgement: null, early: null, isLate: false, isSolving: false };

export const useAnalysis = create<AnalysisState>(() => ({
  ...upToDate,
  answer: null,
  drawn: null,
  judged: null,
  answered: null,
  failure: null,
}));

/** The newest findings that have their fixes, and the level that they were made for. */
export const diagnosisOf = ({ early, answer }: AnalysisState): Partial<Analysis> | undefined =>
  early?.known.findings ? early.known : answer?.analysis;
export const diagnosedOf = ({ early, answer }: AnalysisState): Level | undefined =>
  early?.known.findings ? early.level : answer?.level;

interface Request {
  level: Level;
  ticket: number;
  isWholeAsked?: boolean;
  heard: Partial<Analysis>;
  outcome?: Pick<AnalysisState, 'answer' | 'failure'>;
}

/** In milliseconds. */
const [drawTime, lateTime] = [12, 150];

const rest = new PointerRest(goOn);
let asked: Request | undefined;
let drawTimer: ReturnType<typeof setTimeout> | undefined;
/** Full counts, which may end while another level is on screen. */
const counts = new WeakMap<Level, Partial<Analysis>>();
const timers: Partial<Record<'isLate' | 'isSolving', ReturnType<typeof setTimeout>>> = {};

export function analyseWhatIsShown(): void {
  useCatalogue.subscribe(follow);
  useEditor.subscribe(follow);
  useDrag.subscribe(({ pointer }) => pointer && rest.movedTo(pointer));
  listen('analysis.phase', ({ ticket, known }) => {
    if (ticket !== asked?.ticket) return;
    asked.heard = { ...asked.heard, ...known };
    show();
  });
}

function follow(): void {
  const { draft } = useEditor.getState();
  const level = draft ?? currentLevel();
  if (!draft) {
    drawDraft();
    rest.release();
  }
  if (level && level !== asked?.level) {
    const request = begin(level);
    if (draft) {
      void askVerdict(request);
      drawTimer ??= setTimeout(drawDraft, drawTime);
      rest.stir();
    }
  }
  goOn();
}

/** The whole analysis takes the worker, so a mere pause lets the verdict finish first. */
function goOn(): void {
  const isJudged = useAnalysis.getState().judged === asked?.ticket;
  if (rest.state === 'resting' || (rest.state === 'paused' && isJudged)) void askWhole();
  show();
}

/** A frame for a draft alone would be painted first, and hold up the frame for its verdict. */
function drawDraft(): void {
  clearTimeout(drawTimer);
  drawTimer = undefined;
  const { draft } = useEditor.getState();
  if (draft !== useAnalysis.getState().drawn) useAnalysis.setState({ drawn: draft });
}

function begin(level: Level): Request {
  const isSameLevel = level.id === asked?.level.id;
  asked = { level, ticket: nextTicket(), heard: {} };
  performance.clearMarks('analysis asked');
  performance.mark('analysis asked', { detail: asked.ticket });
  for (const flag of ['isLate', 'isSolving'] as const) {
    timers[flag] ??= setTimeout(() => {
      useAnalysis.setState({ [flag]: true });
      show();
    }, lateTime);
  }
  const { early } = useAnalysis.getState();
  if (!isSameLevel) useAnalysis.setState({ early: null, judgement: null });
  else if (early?.isCurrent) useAnalysis.setState({ early: { ...early, isCurrent: false } });
  return asked;
}

function stopTimer(flag: keyof typeof timers): void {
  clearTimeout(timers[flag]);
  timers[flag] = undefined;
}

async function askVerdict(request: Request): Promise<void> {
  // If this fails, so will the whole analysis, which says why.
  const json = await call('level.judge', JSON.stringify(request.level)).catch(() => null);
  if (json === null || request !== asked) return;
  showVerdict(request, JSON.parse(json) as Judgement);
  goOn();
}

async function askWhole(): Promise<void> {
  const request = asked;
  if (!request || request.isWholeAsked) return;
  request.isWholeAsked = true;
  const { level, ticket } = request;
  try {
    const json = await call('level.analyse', { ticket, level });
    if (request !== asked) return;
    const analysis = { ...(JSON.parse(json) as Analysis), ...counts.get(level) };
    request.heard = analysis;
    request.outcome = { answer: { level, analysis }, failure: null };
  } catch (error) {
    if (error instanceof Cancelled || request !== asked) return;
    request.outcome = { answer: null, failure: messageOf(error) };
  }
  show();
}

function showVerdict({ ticket }: Request, judgement: Judgement): void {
  const { judged } = useAnalysis.getState();
  if (judged === ticket) return;
  stopTimer('isSolving');
  drawDraft();
  useAnalysis.setState({ judgement, judged: ticket, isSolving: false, failure: null });
}

/** Shows as much as is due of what has been heard. */
function show(): void {
  const { answered, isLate } = useAnalysis.getState();
  if (!asked || asked.ticket === answered) return;
  const { level, ticket, heard, outcome } = asked;
  const isMoving = rest.state !== 'resting';
  if (outcome && !isMoving) {
    stopTimer('isLate');
    stopTimer('isSolving');
    return useAnalysis.setState({ ...outcome, ...upToDate, judged: ticket, answered: ticket });
  }
  // A lower bound is usually replaced within a blink, and would only flicker.
  if (heard.solutions && (heard.solutions.exact || isLate || isMoving)) {
    showVerdict(asked, { findings: [], ...heard } as Judgement);
  }
  if (isLate && !isMoving && heard.findings) {
    useAnalysis.setState({ early: { level, known: heard, isCurrent: true } });
  }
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
