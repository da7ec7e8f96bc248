/** Links to the puzz.link player, `GENRE/WIDTH/HEIGHT/BODY`, for a kind that can read and write the body. */
import { InputError } from '../errors.ts';
import { codeFormat } from '../formats/codes.ts';
import { fieldsBeyond, notHeld, type LevelFormat } from '../formats/format.ts';
import { parseWith } from '../level.ts';
import {
  gameFieldsOf,
  largestSide,
  puzzleFieldsOf,
  schemaOf,
  sizeOf,
  type GridLevel,
  refuseOwnFields,
} from './board.ts';
import type { GridDefinition } from './definition.ts';

export interface LinkCodec {
  /** The genre's names in links. The first is written. */
  genres: readonly string[];
  /** Gives the level's fields. Both throw an `InputError` that says what cannot be done. */
  read(body: string, width: number, height: number): Record<string, unknown>;
  write(level: GridLevel): string;
}

export function linkFormatOf(
  definition: GridDefinition,
  { genres, read, write }: LinkCodec,
): LevelFormat<GridLevel> {
  const pattern = new RegExp(
    `(?<![a-z\\d]|pzprv3(?:\\.\\d)?/)(?:${genres.join('|')})(?:_[a-z]+)?(?:/v:\\w*)?/\\d+/\\d+/[\\da-z.+/-]*`,
    'gi',
  );
  return codeFormat({
    name: 'puzzlink',
    label: 'puzz.link URL',
    extension: 'txt',
    code: {
      pattern,
      parse(link) {
        const [, across, down, ...body] = link
          .toLowerCase()
          .replace(/\/v:\w*/, '')
          .split('/');
        const [width, height] = [Number(across), Number(down)];
        if (Math.min(width, height) < 1 || Math.max(width, height) > largestSide)
          throw new InputError(
            `A side is from 1 to ${largestSide} cells, so the board cannot be ${width}×${height}.`,
          );
        const fields = read(body.filter(Boolean).join('/'), width, height);
        return {
          level: parseWith(
            schemaOf(definition),
            { kind: definition.name, ...fields },
            `Not a valid ${definition.label} level`,
          ),
          notes: [],
        };
      },
    },
    write(level) {
      refuseOwnFields(definition, level, 'A puzz.link URL');
      const { width, height } = sizeOf(puzzleFieldsOf(definition, level));
      // A full stop at the end would be taken for the sentence's, so a slash follows it.
      const lost = fieldsBeyond(level, ['kind', 'editor', ...gameFieldsOf(definition)]);
      return {
        text: `https://puzz.link/p?${genres[0]}/${width}/${height}/${write(level).replace(/\.$/, './')}`,
        notes: notHeld('A puzz.link URL', lost),
      };
    },
  });
}
