import { expect, test } from 'vitest';
import { unexplainedRejectionsOf } from './rejections.ts';

const levels = [{ id: 'a', playtest: 'needs-work', qa: { rejectedBy: ['Ann'] } }];

test.each([
  ['no note', [], ['Ann']],
  ['a resolved note', [{ levelId: 'a', tester: 'Ann', isResolved: true }], ['Ann']],
  ["another tester's note", [{ levelId: 'a', tester: 'Bob' }], ['Ann']],
  ['a note on another level', [{ levelId: 'b', tester: 'Ann' }], ['Ann']],
  ['an open note', [{ levelId: 'a', tester: 'Ann ' }], []],
])('a rejection with %s', (_, notes, testers) => {
  expect(unexplainedRejectionsOf(levels, notes).map(({ tester }) => tester)).toEqual(testers);
});
