// @vitest-environment happy-dom
import { act } from 'react';
import { createRoot } from 'react-dom/client';
import { afterEach, expect, test, vi } from 'vitest';
import { registry } from '../../kinds/index.ts';
import { unattended } from '../../kit/control.ts';
import { judge } from '../../kit/phases.ts';
import { allActions, useActions } from '../../kit/ui/actions/action.ts';
import { SidePanelContext } from '../../kit/ui/editor/SidePanel.tsx';
import { analyseWhatIsShown } from '../state/analysis.ts';
import { useCatalogue } from '../state/catalogue.ts';
import { held, openWindow } from '../test-support/window.ts';
import { EditorPane } from './EditorPane.tsx';

vi.mock('../../kit/ui/actions/action.ts', { spy: true });
vi.useFakeTimers();
vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
// A cell is 40 pixels wide, and the board's corner is the window's.
SVGGraphicsElement.prototype.getScreenCTM = () => ({ inverse: () => null });
vi.stubGlobal(
  'DOMPoint',
  class {
    constructor(x, y) {
      this.matrixTransform = () => ({ x: x / 40, y: y / 40 });
    }
  },
);
Object.defineProperties(HTMLElement.prototype, {
  clientHeight: { get: () => 300 },
  offsetHeight: { get: () => 60 },
});

const main = openWindow();
analyseWhatIsShown();
const [editor, side] = [0, 1].map(() => document.body.appendChild(document.createElement('div')));
const root = createRoot(editor);
afterEach(() => act(() => root.render(null)));

const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const answered = new WeakSet();

/** Lets time pass, while main answers at once. */
async function wait(time) {
  for (const step of [0, time, 0]) {
    await act(async () => {
      for (const request of [...main.all('level.judge'), ...main.all('level.analyse')]) {
        if (answered.has(request)) continue;
        answered.add(request);
        const level = request.input.level ?? JSON.parse(request.input);
        const kind = registry.kindNamed(level.kind);
        const value = request.input.level ? kind.analyse(level) : judge(kind, level, unattended);
        void request.answer(JSON.stringify(value));
      }
      await vi.advanceTimersByTimeAsync(step);
    });
  }
}

async function open(level) {
  useCatalogue.setState({ levels: new Map([['a', { ...level, id: 'a' }]]) });
  act(() =>
    root.render(
      <SidePanelContext value={side}>
        <EditorPane />
      </SidePanelContext>,
    ),
  );
  await wait(0);
}

async function point(type, [row, column]) {
  const at = { clientX: 40 * column + 20, clientY: 40 * row + 20, pointerId: 1, bubbles: true };
  act(() => void one('[role=application]').dispatchEvent(new PointerEvent(type, at)));
  await wait(16);
}

async function press(selector, ...keys) {
  for (const key of keys) {
    const init = { key: key.replace('Shift+', ''), shiftKey: key.includes('+'), bubbles: true };
    act(() => void one(selector).dispatchEvent(new KeyboardEvent('keydown', init)));
    await wait(0);
  }
}

const tents = { kind: 'tents', grid: ['XRXX'], rowClues: [1], colClues: [1, 0, 0, 0] };
const piece = (id, column) => ({ id, shape: ['#'], home: [0, column] });
const fit = { kind: 'fit', rows: 1, cols: 3, pieces: [...'ABC'].map(piece) };
const stack = { ...registry.kindNamed('stack').blank(), field: ['XXXXXX____'], queue: 'I' };

test.each([
  [tents, [0, 1], 'No solution'],
  [fit, [0, 0], 'One solution'],
  [stack, [21, 6], 'No solution'],
])(
  'a drag on board %# redraws the board and the verdict, and the rest at rest',
  async (level, [row, column], headline) => {
    await open(level);
    const rest = () =>
      ['.inspector-report > :last-child', '.inspector-walk', '.scrubber'].map(
        (it) => one(it).textContent,
      );
    const [saved, before, board] = [held('a'), rest(), one('[data-testid=board]').innerHTML];
    await point('pointerdown', [row, column]);
    useActions.mockClear();
    for (const by of [1, 2]) await point('pointermove', [row, column + by]);
    expect(one('[data-testid=board]').innerHTML).not.toBe(board);
    expect(one('.verdict h2').textContent).toBe(headline);
    // Every tool bar, palette and button of the walk offers its actions whenever it is rendered.
    expect(useActions.mock.calls.flat(2).filter(({ id }) => id !== 'count')).toEqual([]);
    expect(rest()).toEqual(before);
    await wait(100);
    expect(rest()).not.toEqual(before);
    expect(held('a')).toBe(saved);
    await point('pointerup', [row, column + 2]);
    expect(held('a')).not.toBe(saved);
  },
);

test('in a long drag the old answer is dimmed, and leaves the board', async () => {
  await open(stack);
  expect(all('.placement')).toHaveLength(1);
  await point('pointerdown', [21, 6]);
  for (let move = 0; move < 12; move++) await point('pointermove', [21, 7 + (move % 2)]);
  expect(all('.placement')).toHaveLength(0);
  expect(all('.dimmed-when-late:not([data-late=true])')).toEqual([]);
  expect(one('.verdict').dataset).toMatchObject({ verdict: 'none', late: 'false' });
  await press('[role=application]', 'Escape');
  expect([all('.placement').length, all('[data-late=true]').length]).toEqual([1, 0]);
});

test.each([
  [tents, ['ArrowRight', 'Shift+ArrowRight'], { grid: ['XXRX'] }, 'row 1, column 3: tree'],
  [fit, ['ArrowRight', 'Delete'], { pieces: [{ id: 'A' }, { id: 'C' }] }, 'row 1, column 2: empty'],
  [stack, ['ArrowLeft', ' '], { field: ['_XXXXX____'] }, 'row 1 from the floor, column 1: empty'],
])(
  'the keyboard edits board %#, and its place is announced',
  async (level, keys, edited, place) => {
    await open(level);
    await press('[role=application]', ...keys);
    expect(held('a')).toMatchObject(edited);
    expect(one('[role=application] [aria-live]').textContent).toBe(place);
  },
);

test('a long walk has only the rows in view, and the selected one', async () => {
  await open({
    ...fit,
    cols: 60,
    pieces: Array.from({ length: 60 }, (_, at) => piece(`p${at}`, at)),
  });
  expect(all('[role=option]').length).toBeGreaterThan(3);
  expect(all('[role=option]').length).toBeLessThan(15);
  await press('.walk', 'End');
  const active = document.getElementById(one('.walk').getAttribute('aria-activedescendant'));
  expect([active.getAttribute('aria-posinset'), active.getAttribute('aria-setsize')]).toEqual([
    '60',
    '60',
  ]);
});

test.each(registry.kinds)('no key of the $label editor runs two actions', async (kind) => {
  await open(kind.blank());
  const keys = allActions().flatMap((action) => action.keys ?? []);
  expect(keys.length).toBeGreaterThan(10);
  expect(keys.filter((key, at) => keys.indexOf(key) < at)).toEqual([]);
});

test('an id that was being typed does not pass to the next level', async () => {
  await open(tents);
  act(() => {
    const input = one('.level-details input');
    // React ignores a value that is set through the element's own property.
    Reflect.set(HTMLInputElement.prototype, 'value', 'typed', input);
    input.dispatchEvent(new Event('input', { bubbles: true }));
  });
  expect(one('.level-details input').value).toBe('typed');
  act(() =>
    useCatalogue.setState({ levels: new Map([['b', { ...tents, id: 'b' }]]), levelId: 'b' }),
  );
  expect(one('.level-details input').value).toBe('b');
});
