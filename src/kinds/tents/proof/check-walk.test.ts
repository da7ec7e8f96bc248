import { describe, expect, test } from 'vitest';
import type { Cell } from '../../../kit/cell.ts';
import type { TentsLevel } from '../level.ts';
import { start } from '../moves.ts';
import { levelOf } from '../test-support/levels.ts';
import type { TentsMove, TentsStep } from '../types.ts';
import { checkWalk } from './check-walk.ts';
import { casesOf } from './rules.ts';
import { grass, link, linking, stepOf, tent } from './test-support/steps.ts';

const cellsOf = (text: string) => text.split(' ').map(([y, x]): Cell => [Number(y), Number(x)]);
const blocksOf = (...blocks: string[]) => ({ evidence: { blocks: blocks.map(cellsOf) } });
const caseOf = (move: TentsMove, steps: TentsStep[] = []) => ({ text: '', move, steps });
const closedBy = (rule: string, cells: string) => ({
  contradiction: { rule: `TREE-${rule}`, name: rule, text: '', cells: cellsOf(cells) },
});

/** A true step is accepted, and each change to it is refused for the given reason. */
function testForgeries(
  level: TentsLevel,
  step: TentsStep,
  forgeries: Record<string, [Partial<TentsStep>, string]>,
) {
  describe(step.rule, () => {
    test('accepts the true step', () => expect(checkWalk(level, [step])).toEqual([]));
    test.each(Object.entries(forgeries))('refuses %s', (_, [change, reason]) => {
      expect(checkWalk(level, [{ ...step, ...change }])).toEqual([expect.stringContaining(reason)]);
    });
  });
}

const pitched = { ...tent(0, 1), links: [link(0, 0, 0, 1)] };
testForgeries(levelOf('RXRXX'), stepOf('BASC-0004', pitched), {
  'another rule': [{ rule: 'TREE-BASC-0003' }, 'Step 1 (Finish With Tents) does not follow'],
  'an unknown rule': [{ rule: 'guess' }, 'No step can be taken'],
  'a mark that leans on its own step': [
    { move: { ...pitched, marks: [...pitched.marks, ...tent(0, 3).marks] } },
    'could have its tent at row 1, column 2',
  ],
  'a link that is not forced': [{ move: { ...pitched, links: [link(0, 2, 0, 1)] } }, 'could have'],
  'a link to no tent': [{ move: linking(link(0, 0, 0, 1)) }, 'not a tent'],
  'a cell off the board': [{ move: tent(0, -1) }, 'There is no cell'],
  'cases on a direct step': [{ branches: [caseOf(pitched)] }, 'has no cases'],
});

testForgeries(levelOf('XXXGXX/XXXXXX', '3x'), stepOf('TECH-0001', tent(0, 2), { rows: [0] }), {
  'an even place': [{ move: tent(0, 1) }, 'odd place'],
  'an even run': [{ move: tent(0, 4) }, 'odd place'],
  'no line': [{ rows: [] }, 'odd place'],
  'a line without a clue': [{ rows: [0, 1] }, 'no clue'],
  'a line off the board': [{ rows: [0, 7] }, 'no clue'],
});

testForgeries(levelOf('XRXGXR', '2'), stepOf('TECH-0002', tent(0, 4), { rows: [0] }), {
  'a cell that one filling skips': [{ move: tent(0, 0) }, 'every filling'],
  'an easier name': [{ rule: 'TREE-TECH-0001' }, 'odd place'],
});

testForgeries(levelOf('XXG/XXX/XXX', '1xx'), stepOf('TECH-0003', grass(1, 0), { rows: [0] }), {
  'a cell that one filling misses': [{ move: grass(1, 2) }, 'every filling'],
  'a cell two lines away': [{ move: grass(2, 0) }, 'every filling'],
});

const corner = { evidence: { trees: cellsOf('00') } };
testForgeries(levelOf('RXX/XXX'), stepOf('TECH-0004', grass(1, 1), corner), {
  'a spot of the tree': [{ move: grass(0, 1) }, 'every spot'],
  'a tree that is none': [{ evidence: { trees: cellsOf('02') } }, 'every spot'],
});

testForgeries(levelOf('XRTGXRX'), stepOf('TECH-0005', grass(0, 0)), {
  'grass on a usable spot': [{ move: grass(0, 4) }, 'is used by a pairing'],
  'a tent on a spare spot': [{ move: tent(0, 4) }, 'is left out by a pairing'],
});

const twoBlocks = { rows: [0, 1], ...blocksOf('00 01 10 11', '02') };
testForgeries(levelOf('XXX/XXG/GGG', '111'), stepOf('TECH-0006', tent(0, 2), twoBlocks), {
  'a tent in a large block': [{ move: tent(0, 0) }, 'only cell'],
  'grass inside a block': [{ move: grass(0, 0) }, 'every cell of a block'],
  'a spare block': [blocksOf('00 10', '01 11', '02'), '3 blocks for 2 tents'],
  'a cell left out': [blocksOf('00 01 10', '02'), 'exactly once'],
  'a wide block': [blocksOf('00 01 02 10', '11'), '2x2 square'],
  'lines apart': [{ rows: [0, 2] }, 'two adjacent lines'],
});

const band = levelOf('XRXX/XGXR/XGGX', '1xx', 'xxx1');
testForgeries(band, stepOf('TECH-0007', grass(0, 3), { rows: [0] }), {
  'a spot of a counted tree': [{ move: grass(0, 0) }, 'not ruled out'],
  'a cell outside the band': [{ move: grass(2, 3) }, 'not ruled out'],
  'rows with columns': [{ columns: [3] }, 'all rows or all columns'],
});

const surround = stepOf('BASC-0005', grass(0, 1));
const refuted = { ...caseOf(tent(1, 1), [surround]), ...closedBy('CONT-0005', '11') };
const closed = {
  ...caseOf(tent(1, 1), [surround, stepOf('BASC-0005', grass(1, 0))]),
  ...closedBy('CONT-0001', '00'),
};
const open = caseOf(grass(1, 1));
const closing = (rule: string, cells: string) => ({
  branches: [{ ...closed, ...closedBy(rule, cells) }, open],
});
const through = (...steps: TentsStep[]) => ({ branches: [{ ...closed, steps }, open] });
const trial = stepOf('TECH-0008', grass(1, 1), { branches: [closed, open] });
const idle = stepOf('BASC-0001', linking());
testForgeries(levelOf('RXX/XXX', 'x1'), trial, {
  'no cases': [{ branches: undefined }, 'no cases'],
  'a missing case': [{ branches: [open] }, 'not all the cases'],
  'cases of two cells': [{ branches: [closed, caseOf(grass(0, 2))] }, 'not all the cases'],
  'a case left open': [{ branches: [caseOf(tent(1, 1)), open] }, 'does not agree'],
  'the refuted mark': [{ move: tent(1, 1) }, 'does not agree'],
  'another cell': [{ move: grass(0, 1) }, 'does not agree'],
  'a false contradiction': [{ branches: [refuted, open] }, 'No tent touches'],
  'a contradiction elsewhere': [closing('CONT-0001', '02'), 'not a tree'],
  'a line that has room': [closing('TECH-0010', '10 11 12'), 'can still be filled'],
  'a pairing that exists': [
    {
      branches: [
        { ...closed, ...closedBy('TECH-0011', '11'), move: grass(1, 1), steps: [] },
        caseOf(tent(1, 1)),
      ],
    },
    'can still be paired',
  ],
  'a skipped step': [through(surround), 'could have its tent'],
  'a bad inner step': [through(stepOf('BASC-0001', grass(0, 1))), 'In case 1: Step 1'],
  'a long short trial': [through(idle, idle, idle, ...closed.steps), 'at most 4 steps'],
  'hidden nesting': [{ rule: 'TREE-CASE-0004', ...through(trial) }, 'Only a Nested Trial'],
});

const row = levelOf('XXXGXX', '3');
const fillings = casesOf(row, start(row), 'TREE-CASE-0001', { row: 0 });
const branches = 'cases' in fillings ? fillings.cases.map(({ move }) => caseOf(move)) : [];
testForgeries(row, stepOf('CASE-0001', tent(0, 0), { rows: [0], branches }), {
  'a missing filling': [{ branches: branches.slice(1) }, 'not all the cases'],
  'a disputed cell': [{ move: tent(0, 4) }, 'does not agree'],
});
