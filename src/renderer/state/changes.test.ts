import fc from 'fast-check';
import { expect, it } from 'vitest';
import { applyChanges } from './changes.ts';

const id = fc.constantFrom('a', 'b', 'c');
const change = fc.oneof(
  fc.record({
    type: fc.constant('putLevel'),
    level: fc.record({ id, kind: fc.constant('tents'), title: fc.string() }),
  }),
  fc.record({
    type: fc.constant('putPack'),
    pack: fc.record({ id, name: fc.string(), levelIds: fc.uniqueArray(id) }),
  }),
  fc.record({ type: fc.constantFrom('deleteLevel', 'deletePack'), id }),
);

it('undoes any run of edits back to where it began', () => {
  const shown = ({ packs, levels }) => ({ levels, packs });
  fc.assert(
    fc.property(fc.array(change), fc.array(fc.array(change)), (setUp, edits) => {
      const start = applyChanges({ packs: [], levels: new Map() }, setUp).contents;
      let now = start;
      const undos = edits.map((changes) => {
        const { contents, inverse } = applyChanges(now, changes);
        now = contents;
        return inverse;
      });
      for (const inverse of undos.reverse()) now = applyChanges(now, inverse).contents;
      expect(shown(now)).toEqual(shown(start));
    }),
    { seed: 1 },
  );
});
