import { expect, test } from 'vitest';
import { useCatalogue } from '../state/catalogue.ts';
import { runTask } from '../state/fixes.ts';
import { importText } from '../state/importing.ts';
import { added, held, openWindow, settled } from '../test-support/window.ts';
import { answerLeaving, carryEdits, prepareToLeave, stopWorkAndLeave } from './leaving.ts';

const main = openWindow();
const answers = () => main.all('files.leave').map(({ input }) => input);
const made = {
  ...added('made'),
  packs: [],
  questions: [],
  duplicates: [],
  notes: [],
  failures: [],
};

async function leaveWhileImporting() {
  useCatalogue.setState({ packId: 'p' });
  void importText('levels');
  prepareToLeave({ isClosing: false });
  await settled();
  expect(answers()).toEqual(['wait']);
  return main.last('import.text');
}

test.each([
  ['is stopped', stopWorkAndLeave, made, 'go'],
  ['ends well', () => {}, made, 'go'],
  ['ends with an error to read', () => {}, { ...made, failures: ['No more.'] }, 'stay'],
  ['is left to run', () => answerLeaving('stay'), made, 'stay'],
])('what was made is saved when the work %s', async (_name, choose, result, answer) => {
  const work = await leaveWhileImporting();
  choose();
  await work.answer(result);
  await settled();
  expect(main.last('catalogue.apply').input.changes).toMatchObject([
    { pack: { levelIds: ['a', 'b', 'made'] } },
  ]);
  expect(answers()).toEqual(['wait', answer]);
});

test('a stop that came before main had the work is sent again', async () => {
  const work = await leaveWhileImporting();
  stopWorkAndLeave();
  main.send('work.progress', { ticket: work.input.ticket, progress: { done: 0 } });
  expect(main.all('work.cancel')).toHaveLength(2);
  await work.fail('cancelled');
  await settled();
  expect(answers()).toEqual(['wait', 'go']);
});

test('saving a copy calls off a departure that is waiting, which would lose the edits', async () => {
  const work = await leaveWhileImporting();
  void carryEdits('files.copy');
  expect(answers()).toEqual(['wait', 'stay']);
  await work.fail('cancelled');
  await main.last('files.copy').answer(null);
});

test('work that only looks holds nothing up', async () => {
  void runTask('Finding tilings', held('a'), 'tilings');
  prepareToLeave({ isClosing: true });
  await settled();
  expect(answers()).toEqual(['wait', 'go']);
});
