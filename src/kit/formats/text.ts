/** The one place where bytes become text. Formats see no byte order mark and only `\n` line ends. */
import { InputError } from '../errors.ts';
import { refuseIfTooLarge } from './limits.ts';

export class BinaryInput extends InputError {}

export function decodeText(bytes: Uint8Array): string {
  refuseIfTooLarge(bytes.length);
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.includes('\0')) throw new BinaryInput('This is not a UTF-8 or UTF-16 text file.');
  try {
    // The text may hold a replacement character of its own; only a strict pass can tell.
    if (text.includes('\uFFFD')) new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(
      `The text is not valid ${encoding.toUpperCase()}. Save the file as UTF-8.`,
      lineCounter(text)(text.indexOf('\uFFFD')),
    );
  }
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

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  // With no mark, UTF-16 shows by the zero half of its first character.
  if (first > 0 && second === 0) return 'utf-16le';
  if (first === 0 && second > 0) return 'utf-16be';
  return 'utf-8';
}
