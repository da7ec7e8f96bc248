import { expect, test, vi } from 'vitest';
import { useDrag } from '../../kit/ui/editor/drag.ts';
import { held, openWindow, titlesOfNotices } from '../test-support/window.ts';
import { analyseWhatIsShown, countAll, diagnosedOf, useAnalysis } from './analysis.ts';
import { useCatalogue } from './catalogue.ts';
import { showDraft } from './editor.ts';
import { editLevel } from './level-edits.ts';

vi.useFakeTimers();
const main = openWindow();
analyseWhatIsShown();

const state = useAnalysis.getState;
const wait = (time) => vi.advanceTimersByTimeAsync(time);
const asked = () => main.last('level.analyse');
const reply = (request, value) => (void request.answer(JSON.stringify(value)), wait(0));
const answer = (analysis, request = asked()) => reply(request, analysis);
const judge = (verdict) => reply(main.last('level.judge'), { verdict });
const phase = (known) => main.send('analysis.phase', { ticket: asked().input.ticket, known });
const verdict = () => (state().judgement ?? state().answer.analysis).verdict;

let x = 0;
const move = (by = 10) => useDrag.setState({ pointer: { x: (x += by), y: 0 } });
function dragTo(title) {
  const draft = { ...held('a'), title };
  move();
  showDraft(draft);
  return draft;
}

test('while the pointer moves, only verdicts are asked for, and only the newest is heard', async () => {
  await answer({ verdict: 'unique' });
  dragTo('first');
  const first = main.last('level.judge');
  for (let count = 0; count < 20; count++) {
    await wait(16);
    dragTo(String(count));
    await judge('multiple');
  }
  await reply(first, { verdict: 'none' });
  expect([main.all('level.judge').length, main.all('level.analyse').length]).toEqual([21, 1]);
  expect(verdict()).toBe('multiple');
  expect(state()).toMatchObject({ isLate: true, isSolving: false });
});

test('a draft is drawn with its verdict, or without it when that is slow', async () => {
  const quick = dragTo('quick');
  expect(state().drawn).toBe(null);
  await judge('none');
  expect(state().drawn).toBe(quick);
  const slow = dragTo('slow');
  await wait(12);
  expect(state().drawn).toBe(slow);
  showDraft(null);
  expect(state().drawn).toBe(null);
});

test('the whole answer is asked for at a pause, and shown at rest', async () => {
  await answer({ verdict: 'unique' });
  const draft = dragTo('draft');
  await judge('none');
  await wait(20);
  expect(asked().input.level).toBe(draft);
  move();
  await answer({ verdict: 'none', walk: [] });
  await wait(40);
  expect(state().answer.level).toBe(held('a'));
  move(1);
  await wait(30);
  expect(state()).toMatchObject({ answer: { level: draft }, judgement: null, isLate: false });
  expect(main.all('level.analyse')).toHaveLength(2);
});

test('the whole answer gives way to the next move, and comes at once on release', async () => {
  await answer({ verdict: 'unique' });
  dragTo('passed');
  await wait(60);
  const passed = asked();
  const last = dragTo('last');
  await answer({ verdict: 'none' }, passed);
  expect(verdict()).toBe('unique');
  editLevel('Drop', last);
  await answer({ verdict: 'multiple' });
  expect(state().answer).toEqual({ level: held('a'), analysis: { verdict: 'multiple' } });
});

test('a lower bound and early findings wait until the answer is late', async () => {
  await answer({ verdict: 'unique', findings: [] });
  const before = held('a');
  editLevel('Edit', { ...before, title: 'Edited' });
  phase({ verdict: 'solvable', solutions: { exact: false }, findings: ['new'] });
  expect([verdict(), diagnosedOf(state())]).toEqual(['unique', before]);
  await wait(150);
  expect([verdict(), diagnosedOf(state())]).toEqual(['solvable', held('a')]);
  dragTo('draft');
  expect(state().early).toMatchObject({ known: { findings: ['new'] }, isCurrent: false });
  useCatalogue.setState({ levelId: 'b' });
  expect([state().early, state().judgement, diagnosedOf(state())]).toEqual([null, null, before]);
});

test('a slow answer is marked as late, and a failure replaces the last answer', async () => {
  await answer({ verdict: 'unique' });
  dragTo('draft');
  await wait(150);
  expect(state()).toMatchObject({ isLate: true, isSolving: true });
  void asked().fail('failed', 'Out of memory');
  await wait(0);
  expect(state()).toMatchObject({ answer: null, failure: 'Out of memory', isLate: false });
});

test('a count stays with its level, though another was opened meanwhile', async () => {
  await answer({ solutions: 'some' });
  void countAll();
  useCatalogue.setState({ levelId: 'b' });
  await answer({ solutions: 'of b' });
  void main.last('level.count').answer({ solutions: 'all' });
  await wait(0);
  expect(state().answer.analysis.solutions).toBe('of b');
  useCatalogue.setState({ levelId: 'a' });
  await answer({ solutions: 'some' });
  expect(state().answer.analysis.solutions).toBe('all');
});

test('a count of a level that was edited meanwhile is called off', async () => {
  await answer({ solutions: 'some' });
  void countAll();
  editLevel('Edit', { ...held('a'), rowClues: Array(8).fill(1) });
  await answer({ solutions: 'others' });
  void main.last('level.count').answer({ solutions: 'all' });
  await wait(0);
  expect(state().answer.analysis.solutions).toBe('others');
  expect(titlesOfNotices()).toEqual([expect.stringContaining('called off')]);
});
