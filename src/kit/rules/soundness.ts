/** An author's slip in a definition is named at once, and not met later as a strange result. */
import { difference } from 'es-toolkit';
import { z } from 'zod';
import { partSchemas } from '../controls.ts';
import { kindNamePattern } from '../kind.ts';
import { levelFields, parseWith } from '../level.ts';
import { gameFieldsOf, largestSide, schemaOf } from './board.ts';
import type { GridDefinition } from './definition.ts';

function definitionSchema(): z.ZodType {
  const { text, call, art, implement, pens, keys } = partSchemas();
  const flag = z.boolean().optional();
  const side = z.int().min(1).max(largestSide);
  const letterBut = (barred: string): z.ZodString =>
    z
      .string()
      .regex(
        new RegExp(`^(?![${barred}])[!-~]$`),
        `it must be one character, and none of ${barred}`,
      );
  const areDistinct = (all: { letter: string }[]): boolean =>
    new Set(all.map(({ letter }) => letter)).size === all.length;

  return z.strictObject({
    name: z.string().regex(kindNamePattern, 'it must be small letters and digits'),
    label: text,
    goal: text,
    values: z
      .array(
        z.strictObject({
          letter: letterBut('?!'),
          name: text,
          one: text.optional(),
          many: text.optional(),
          art,
        }),
      )
      .min(2)
      .refine(areDistinct, 'two have one letter'),
    firstIsBlank: flag,
    tiles: z
      .array(
        z.strictObject({
          letter: letterBut('.'),
          name: text,
          art,
          isWall: flag,
          gives: text.optional(),
          on: text.optional(),
          share: z.number().min(0).max(1).optional(),
          aliases: text.optional(),
        }),
      )
      .refine(areDistinct, 'two have one letter')
      .optional(),
    regions: z.strictObject({ countFor: call }).optional(),
    lines: z.strictObject({ clueOf: call }).optional(),
    numbers: z
      .record(z.string(), z.strictObject({ min: z.int(), max: z.int(), usual: call }))
      .optional(),
    fields: z.record(z.string(), z.json()).optional(),
    size: z
      .strictObject({ min: side, max: side, usual: side, step: side.optional(), isSquare: flag })
      .refine(
        ({ min, usual, max }) => min <= usual && usual <= max,
        'usual must lie from min to max',
      ),
    rules: z
      .array(
        z.strictObject({
          name: text,
          sentence: text,
          constraints: call,
          isPlain: flag,
          shown: z.array(text).optional(),
        }),
      )
      .min(1),
    techniques: z
      .array(z.strictObject({ name: text, effort: z.number().min(1), find: call }))
      .optional(),
    isTurnable: flag,
    example: z.record(z.string(), z.unknown()),
    backdrop: call.optional(),
    draw: call.optional(),
    tools: z
      .array(z.union([text, implement]))
      .min(1)
      .optional(),
    pens,
    keys,
    link: z.strictObject({ genres: z.array(text), read: call, write: call }).optional(),
    rating: z
      .strictObject({ version: z.int().min(1), reference: z.array(z.number()).length(4) })
      .partial()
      .optional(),
  });
}

export function refuseUnsoundGrid(definition: GridDefinition): void {
  parseWith(definitionSchema(), definition, 'Not a valid grid kind');
  const { name, values, tiles, regions, lines, example } = definition;
  const letters = values.map(({ letter }) => letter);
  if (!(tiles ?? regions ?? lines))
    throw new Error('A grid kind needs `tiles`, `regions` or `lines`.');
  if (definition.fields && definition.isTurnable)
    throw new Error('A kind with `fields` cannot be `isTurnable`, as the kit cannot turn them.');
  const known = [...gameFieldsOf(definition), 'kind', 'editor', ...Object.keys(levelFields)];
  const [stray] = difference(Object.keys(example), known);
  if (stray)
    throw new Error(
      `The example has "${stray}". To make that part of the puzzle, list it in \`fields\`.`,
    );
  if (definition.keys && !definition.pens) throw new Error('`keys` need `pens` beside them.');
  if (tiles?.some(({ gives }) => gives && !letters.includes(gives)))
    throw new Error("A tile's `gives` must be the letter of a value.");
  if (lines)
    parseWith(
      z.array(z.int().min(0)),
      lines.clueOf(letters),
      '`clueOf` must give a list of whole numbers',
    );
  parseWith(schemaOf(definition), { ...example, kind: name }, 'The example is not a valid level');
}
