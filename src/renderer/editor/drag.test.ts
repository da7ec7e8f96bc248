import { expect, test, vi } from 'vitest';
import { cancelGestures } from '../../kit/ui/board/pointer.ts';
import { stillApplies } from '../state/basis.ts';
import { useCatalogue } from '../state/catalogue.ts';
import '../state/editor.ts';
import { undo } from '../state/history.ts';
import { editLevel } from '../state/level-edits.ts';
import { showView, useWindow } from '../state/window.ts';
import { held, openWindow, titlesOfNotices } from '../test-support/window.ts';
import { followDrag } from '../../kit/ui/editor/drag.ts';

openWindow();
vi.stubGlobal(
  'DOMPoint',
  class {
    constructor(x, y) {
      this.matrixTransform = () => ({ x, y });
    }
  },
);

const at = (x) => ({ pointerId: 1, clientX: x, clientY: 0 });
const fire = (type, fields) => window.dispatchEvent(Object.assign(new Event(type), fields));

/** Presses on the open level. The edit is to give it the pointer's place as its title. */
function press() {
  showView('design');
  const level = held('a');
  const board = { isConnected: true, getScreenCTM: () => null };
  const [preview, commit, click, end] = [vi.fn(), vi.fn(), vi.fn(), vi.fn()];
  const editOf = (x) => ({ label: 'Move', level: { ...level, title: String(x - (x % 5)) } });
  followDrag(at(0), board, { preview, commit, abandon: (label) => stillApplies(label, level) }, 0, {
    continued: (_, { x }) => x,
    editOf,
    clickOf: click,
    onRelease: end,
  });
  return { board, preview, commit, click, end };
}

test('a drag is previewed, and saved once where it is let go', () => {
  const { preview, commit, click, end } = press();
  fire('pointermove', at(10));
  fire('pointermove', at(11));
  fire('pointerup', { ...at(15), pointerId: 2 });
  editLevel('Rename', { ...held('b'), title: 'Another level' });
  fire('pointerup', at(20));
  fire('pointerup', at(30));
  expect(preview.mock.calls).toMatchObject([[{ title: '10' }]]);
  expect(commit.mock.calls).toMatchObject([['Move', { title: '20' }]]);
  expect([click.mock.calls, end.mock.calls]).toMatchObject([[], [[20, { label: 'Move' }]]]);
});

test('of the raw moves before a frame, only the first makes a draft', () => {
  const { preview } = press();
  for (const x of [10, 20, 30]) fire('pointerrawupdate', at(x));
  fire('pointermove', at(30));
  fire('pointerup', at(30));
  expect(preview.mock.calls).toMatchObject([[{ title: '10' }], [{ title: '30' }]]);
});

test('a press that hardly moves is a click', () => {
  const { commit, click } = press();
  fire('pointermove', at(2));
  fire('pointerup', at(2));
  expect([commit.mock.calls.length, click.mock.calls.length]).toEqual([0, 1]);
});

const calledOff = ['The level changed meanwhile, so “Move” was called off.'];

test.each([
  ['Escape', () => fire('keydown', { key: 'Escape' }), []],
  ['a loss of focus', () => fire('blur'), []],
  ['a menu action', cancelGestures, []],
  ['another view', () => useWindow.setState({ view: 'pack' }), []],
  ['another level', () => useCatalogue.setState({ levelId: 'b' }), []],
  ['a board that has left the page', (board) => (board.isConnected = false), []],
  ['a job that edits the level', () => editLevel('Job', { ...held('a'), tags: [] }), calledOff],
  ['an undo', undo, calledOff],
])('%s calls a drag off', (_name, interrupt, notices) => {
  editLevel('Rename', { ...held('a'), title: 'Before' });
  const { board, preview, commit, click, end } = press();
  fire('pointermove', at(10));
  interrupt(board);
  fire('pointerup', at(20));
  expect([commit.mock.calls, click.mock.calls, end.mock.calls]).toEqual([[], [], []]);
  expect(preview).toHaveBeenLastCalledWith(null);
  expect(document.body.dataset).toEqual({});
  expect(titlesOfNotices()).toEqual(notices);
});
