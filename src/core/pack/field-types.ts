/** The typed fields that a studio defines for a pack's levels. A value is a top-level field of its level. */
import { z } from 'zod';
import { fieldNamesOf, type Level } from '../../kit/level.ts';
import { listed } from '../../kit/words.ts';
import type { Registry } from '../registry.ts';
import { parted } from './fields.ts';

export const fieldTypes = ['text', 'number', 'choice', 'flag', 'colour'] as const;
const colour = /^#[0-9a-fA-F]{6}$/;

export const fieldSchema = z
  .looseObject({
    name: z
      .string()
      .regex(
        /^\p{L}[\p{L}\p{N}_ -]{0,59}$/u,
        'a name starts with a letter, and has only letters, digits, spaces, _ and -',
      ),
    type: z.enum(fieldTypes),
    default: z.union([z.string(), z.number(), z.boolean()]),
    choices: z.array(z.string().min(1).max(200)).max(200).optional(),
  })
  .superRefine((field, context) => {
    const fault = faultOfValue(field, field.default);
    if (fault) context.addIssue({ code: 'custom', path: ['default'], message: fault });
  });

export interface Field {
  name: string;
  type: (typeof fieldTypes)[number];
  default: string | number | boolean;
  choices?: string[];
  [later: string]: unknown;
}

export const blankValues = { text: '', number: 0, choice: '', flag: false, colour: '#2e6b4c' };

function schemaOf({ type, choices = [] }: Field): z.ZodType {
  if (type === 'choice') return z.enum(choices);
  return {
    text: z.string(),
    number: z.number(),
    flag: z.boolean(),
    colour: z.string().regex(colour),
  }[type];
}

function faultOfValue(field: Field, value: unknown): string | undefined {
  if (schemaOf(field).safeParse(value).success) return undefined;
  const wanted = {
    text: 'a text',
    number: 'a number',
    flag: 'true or false',
    colour: 'a colour such as #2e6b4c',
    choice: listed(field.choices ?? [], 'or') || 'one of some choices',
  }[field.type];
  return `"${field.name}" must be ${wanted}, and not ${JSON.stringify(value)}.`;
}

export const valueIn = (level: Level, field: Field): unknown =>
  (Object.hasOwn(level, field.name) ? level[field.name] : undefined) ?? field.default;

export function fieldFaultsOf(level: Level, fields: readonly Field[] = []): string[] {
  return fields.flatMap((field) => faultOfValue(field, valueIn(level, field)) ?? []);
}

export function withDefaults<L extends Level>(level: L, fields: readonly Field[]): L {
  return { ...level, ...Object.fromEntries(fields.map((it) => [it.name, valueIn(level, it)])) };
}

/** What a game may rely on in every stage, besides the published schema. */
export function stageSchemaOf(fields: readonly Field[]): Record<string, unknown> {
  const shape = fields.map((field) => [
    field.name,
    schemaOf(field).meta({ default: field.default }),
  ]);
  return z.toJSONSchema(z.looseObject(Object.fromEntries(shape)), { target: 'draft-7' });
}

/** Whether Levelproof itself gives a meaning to a field of this name. */
export function isReserved(registry: Registry, name: string): boolean {
  const ours = ['solution', 'metrics', 'rating', 'reward', 'walk', 'teaches', 'pattern'];
  const isOfKind = registry.kinds.some(({ schema }) => fieldNamesOf(schema).includes(name));
  return ours.includes(name) || isOfKind;
}

const mostChoices = 12;

/** A definition for each plain field that some of the levels carry, to be offered for adoption. */
export function fieldsCarriedBy(registry: Registry, levels: readonly Level[]): Field[] {
  const values = new Map<string, unknown[]>();
  for (const [name, value] of levels.flatMap(Object.entries)) {
    if (!values.get(name)?.push(value)) values.set(name, [value]);
  }
  return [...values].flatMap(([name, all]): Field[] => {
    if (isReserved(registry, name)) return [];
    const distinct = [...new Set(all)].map(String).sort();
    const repeats = distinct.length <= Math.min(mostChoices, all.length / 2);
    const guesses: Field[] = [
      ...(['flag', 'number', 'colour'] as const).map((type) => ({
        name,
        type,
        default: blankValues[type],
      })),
      ...(repeats
        ? [{ name, type: 'choice' as const, choices: distinct, default: distinct[0] }]
        : []),
      { name, type: 'text', default: '' },
    ];
    const fits = (field: Field): boolean =>
      fieldSchema.safeParse(field).success && all.every((value) => !faultOfValue(field, value));
    return guesses.filter(fits).slice(0, 1);
  });
}

/** A level as an export of its pack would ship it. */
export function shippedOf(
  registry: Registry,
  level: Level,
  { fields = [], shippedFields = [] }: { fields?: Field[]; shippedFields?: string[] },
): Level {
  const typed = fields.filter(({ name }) => shippedFields.includes(name));
  return parted(registry, withDefaults(level, typed), shippedFields).shipped;
}
