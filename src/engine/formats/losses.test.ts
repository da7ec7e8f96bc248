import { expect, test } from 'vitest';
import { kinds } from '../registry.ts';
import { writeLevels } from './write.ts';

test.each(Object.values(kinds))(
  '$label notes the fields that a grid loses, but no empty one',
  (kind) => {
    const level = kind.generate({ tier: 'easy', seed: '1' });
    const noteWith = (fields: object) =>
      writeLevels([{ ...level, ...fields }], 'ascii').notes.join();
    expect(noteWith({ tags: [] })).toBe(noteWith({}));
    expect(noteWith({ tags: ['new'], author: 'x' })).toMatch(
      /does not hold .*tags.* field "author"/,
    );
  },
);
