import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { levelOf } from '../test-support/levels.ts';
import { StepBoard } from './StepBoard.tsx';

test('a clue that the walk works out is drawn as a hidden one', () => {
  const steps = [{ evidence: { clues: [{ axis: 'row', index: 0, clue: 1 }] } }];
  const point = { level: levelOf('RX', 'x', '01'), steps, moves: [], cells: [] };
  const markup = renderToStaticMarkup(
    <svg>
      <StepBoard point={point} />
    </svg>,
  );
  const clues = [...markup.matchAll(/class="tents-clue ([^"]*)"[^>]*>(\d)/g)];
  expect(clues.map(([, look, value]) => [value, look])).toEqual([
    ['1', 'hidden'],
    ['0', ''],
    ['1', ''],
  ]);
});
