/** The one place where bytes become text. Formats see no byte order mark and only `\n` line ends. */
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../errors.ts';
import { refuseIfTooLarge } from './limits.ts';

export class BinaryInput extends InputError {}

/** A byte order mark decides the encoding, and UTF-8 is the default. */
export function decodeText(bytes: Uint8Array): string {
  refuseIfTooLarge(bytes.length);
  const notText = (): Error =>
    new BinaryInput('This is not text, or is UTF-16 with no byte order mark.');
  let text: string;
  try {
    text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw bytes.includes(0)
      ? notText()
      : new InputError('The text is not valid UTF-8. Save the file as UTF-8.');
  }
  if (text.includes('\0')) throw notText();
  return normaliseText(text);
}

/** Joining files leaves a byte order mark at the start of each, so every line loses its own. */
export function normaliseText(text: string): string {
  // In slices, since one replacement holds all of its millions of matches at once.
  const plain = text.includes('\r')
    ? text.replace(/[^]{1,65536}\r{0,65536}\n?/g, (slice) => slice.split(/\r\r?\n|\r/).join('\n'))
    : text;
  return plain.replace(/(^|\n)\uFEFF+/g, '$1');
}

/** Gives the line, from 1, of each offset. Offsets must not fall from one call to the next. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let nextBreak = text.indexOf('\n');
  return (offset) => {
    while (nextBreak >= 0 && nextBreak < offset) {
      line++;
      nextBreak = text.indexOf('\n', nextBreak + 1);
    }
    return line;
  };
}
