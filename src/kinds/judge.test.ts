import { expect, test, vi } from 'vitest';
import { unattended } from '../kit/control.ts';
import { InputError } from '../kit/errors.ts';
import { judge } from '../kit/phases.ts';
import { registry } from './index.ts';

const tents = (grid, rowClues, colClues) => ({ kind: 'tents', grid, rowClues, colClues });
const stack = (field, queue) => ({ ...registry.kindNamed('stack').blank(), field, queue });
const fit = (cols, ...pieces) => ({
  kind: 'fit',
  rows: 1,
  cols,
  pieces: pieces.map(([shape, home], id) => ({ id: `p${id}`, shape: [shape], home })),
});

test.each([
  ['none', tents(['XRXXX', 'XXXXX', 'XXXXX', 'XXXRX'], [1, 0, 0, 1], [0, 0, 0, 1, 1])],
  ['unique', tents(['XRX'], [1], [1, 0, 0])],
  ['multiple', tents(['XXX', 'XRX', 'XXX'], [null, null, null], [null, null, null])],
  ['none', fit(3, ['##'], ['##'])],
  ['unique', fit(2, ['##', [0, 0]])],
  ['multiple', fit(3, ['##', [0, 0]], ['#', [0, 2]])],
  ['none', stack(['XXXXXX____'], '')],
  ['none', stack(['XXXXXX____'], 'O')],
  ['unique', stack(['XXXXXX____'], 'I')],
])('the verdict %s comes alone as it does in the whole answer, for %j', (verdict, level) => {
  const kind = registry.kindNamed(level.kind);
  const judgement = judge(kind, level, unattended);
  expect(judgement).toMatchObject({ verdict, solutions: kind.analyse(level).solutions });
  expect(judgement.findings.flatMap(({ fixes }) => fixes)).toEqual([]);
});

test('nothing after the verdict is worked out', () => {
  const diagnose = vi.fn();
  const analyse = (_level, { onPhase }) => {
    onPhase({ findings: [{ code: 'early' }] });
    onPhase({ verdict: 'none' });
    diagnose();
  };
  expect(judge({ analyse }, {}, unattended).findings).toMatchObject([{ code: 'early' }]);
  expect(diagnose).not.toHaveBeenCalled();
});

test('a draft that breaks the schema is refused', () => {
  const broken = tents(['XR', 'X'], [], []);
  expect(() => judge(registry.kindNamed('tents'), broken, unattended)).toThrow(InputError);
});
