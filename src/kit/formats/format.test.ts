import { expect, test } from 'vitest';
import { writeLevels } from '../../core/formats/write.ts';
import { kinds, registry } from '../../kinds/index.ts';

test.each(Object.values(kinds))(
  '$label notes the fields that a grid loses, but no empty one',
  (kind) => {
    const level = kind.generate({ tier: 'easy', seed: '1' });
    const noteWith = (fields: object) =>
      writeLevels(registry, [{ ...level, ...fields }], 'ascii').notes.join();
    expect(noteWith({ tags: [] })).toBe(noteWith({}));
    expect(noteWith({ tags: ['new'], author: 'x' })).toMatch(
      /does not hold .*tags.* field "author"/,
    );
  },
);
