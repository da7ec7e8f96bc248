import { printParseErrorCode, visit } from 'jsonc-parser';
import { InputError } from '../../kit/errors.ts';
import { deepestNesting } from '../../kit/formats/limits.ts';
import { lineCounter } from '../../kit/formats/text.ts';

const causes: Record<string, string> = {
  PropertyNameExpected: 'a field name in double quotes is expected',
  ValueExpected: 'a value is expected',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  InvalidCommentToken: 'a comment is not allowed here',
  UnexpectedEndOfString: 'a closing quote is missing',
};

/** `JSON.parse` within the nesting limit. A fault is an `InputError` with its line in `text`. */
export function parseJson(text: string): unknown {
  if (scanBrackets(text, 0).tooDeep) {
    throw new InputError(`The JSON is nested deeper than the limit of ${deepestNesting} levels.`);
  }
  try {
    return JSON.parse(text);
  } catch {
    throw syntaxErrorIn(text);
  }
}

/** Finds where the object or array at `start` closes, or first nests too deep, building nothing. */
export function scanBrackets(text: string, start: number): { end: number; tooDeep: boolean } {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (inString) {
      if (character === '\\') at++;
      else if (character === '"' || character === '\n') inString = false;
    } else if (character === '"') {
      inString = true;
    } else if (character === '{' || character === '[') {
      if (++depth > deepestNesting) return { end: at + 1, tooDeep: true };
    } else if ((character === '}' || character === ']') && --depth <= 0) {
      return { end: at + 1, tooDeep: false };
    }
  }
  return { end: text.length, tooDeep: false };
}

/** `JSON.parse` words its faults differently in each Node release, and often gives no place. */
function syntaxErrorIn(text: string): InputError {
  try {
    visit(
      text.trimEnd(),
      {
        onError(code, offset, length) {
          const found = JSON.stringify(text.slice(offset, offset + Math.min(length, 30)));
          const cause = causes[printParseErrorCode(code)] ?? `${found} is not expected here`;
          throw new InputError(`Not valid JSON: ${cause}.`, lineCounter(text)(offset));
        },
      },
      { disallowComments: true },
    );
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  return new InputError('Not valid JSON.');
}
