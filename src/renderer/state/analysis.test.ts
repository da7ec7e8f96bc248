import { expect, test, vi } from 'vitest';
import { held, openWindow, titlesOfNotices } from '../test-support/window.ts';
import { analyseWhatIsShown, countAll, knownOf, useAnalysis } from './analysis.ts';
import { useCatalogue } from './catalogue.ts';
import { showDraft } from './editor.ts';
import { editLevel } from './level-edits.ts';

const main = openWindow();
analyseWhatIsShown();

const state = useAnalysis.getState;
const asked = () => main.last('level.analyse');
const answer = (analysis, request = asked()) => request.answer(JSON.stringify(analysis));
const stage = (known, request = asked()) =>
  main.send('analysis.phase', { ticket: request.input.ticket, known });

test('what the board shows is analysed once, and only the newest request is heard', async () => {
  const first = asked();
  const draft = { ...held('a'), title: 'Draft' };
  showDraft(draft);
  useCatalogue.setState({ query: 'x' });
  expect(main.all('level.analyse').map(({ input }) => input.level)).toEqual([held('a'), draft]);
  await answer({ verdict: 'unique' });
  stage({ verdict: 'none' }, first);
  await answer({ verdict: 'none' }, first);
  expect([state().answer.level, knownOf(state())]).toEqual([draft, { verdict: 'unique' }]);
});

test('early parts outlast a further move, but not a change of level', async () => {
  await answer({ verdict: 'unique', findings: [] });
  const draft = { ...held('a') };
  showDraft(draft);
  stage({ verdict: 'none', findings: ['new'] });
  showDraft({ ...draft });
  expect(knownOf(state())).toEqual({ verdict: 'none', findings: ['new'] });
  expect(state().diagnosed).toBe(draft);
  useCatalogue.setState({ levelId: 'b' });
  expect(knownOf(state()).findings).toEqual([]);
  expect(state().diagnosed).toBe(held('a'));
});

test('a slow answer is marked as late, and a failure replaces the last answer', async () => {
  await answer({ verdict: 'unique' });
  showDraft({ ...held('a') });
  await vi.waitFor(() => expect(state().isLate).toBe(true), { timeout: 60_000 });
  await asked().fail('failed', 'Out of memory');
  expect(state()).toMatchObject({ answer: null, failure: 'Out of memory', isLate: false });
});

test('a count stays with its level, though another was opened meanwhile', async () => {
  await answer({ solutions: 'some' });
  void countAll();
  useCatalogue.setState({ levelId: 'b' });
  await answer({ solutions: 'of b' });
  await main.last('level.count').answer({ solutions: 'all' });
  expect(knownOf(state()).solutions).toBe('of b');
  useCatalogue.setState({ levelId: 'a' });
  await answer({ solutions: 'some' });
  expect(knownOf(state()).solutions).toBe('all');
});

test('a count of a level that was edited meanwhile is called off', async () => {
  await answer({ solutions: 'some' });
  void countAll();
  editLevel('Edit', { ...held('a'), rowClues: Array(8).fill(1) });
  await answer({ solutions: 'others' });
  await main.last('level.count').answer({ solutions: 'all' });
  expect(knownOf(state()).solutions).toBe('others');
  expect(titlesOfNotices()).toEqual([expect.stringContaining('called off')]);
});
