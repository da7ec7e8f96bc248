/** A file can hold a million levels. They leave the worker packed, to be opened a few at a time. */
import { deserialize, serialize } from 'node:v8';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Reading } from '../../kit/formats/format.ts';

const partSize = 100;

export function packed(readings: readonly Reading[]): Uint8Array[] {
  return Array.from({ length: Math.ceil(readings.length / partSize) }, (_, index) => {
    const part = serialize(readings.slice(index * partSize, (index + 1) * partSize));
    // A copy, since zlib gives a view of a larger buffer, all of which would be sent.
    return new Uint8Array(deflateRawSync(part, { level: 1 }));
  });
}

export function unpacked(part: Uint8Array): Reading[] {
  return deserialize(inflateRawSync(part)) as Reading[];
}
