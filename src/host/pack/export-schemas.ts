/** The published JSON Schemas, made from the schemas that validate what we read. */
import { z } from 'zod';
import { brandSchema, catalogSchema, mostStages } from '../../core/pack/layout.ts';
import { registry } from '../../kinds/index.ts';
import { tiers } from '../../kit/analysis.ts';

const score = z.number().min(0).max(10);
const rating = z.looseObject({
  overall: score,
  tier: z.enum(tiers),
  dimensions: z.record(z.string(), score),
  length: z
    .int()
    .min(0)
    .optional()
    .describe('How many things the player places. Model 1 has none.'),
  source: z.enum(['model', 'playtest', 'designer']).optional(),
  estimate: score.optional().describe("The model's `overall`, where that has another source."),
  confidence: z.number(),
  sampleCount: z.int().min(0),
  modelVersion: z.string(),
});

const claims = z.looseObject({
  id: z.string(),
  metrics: z.looseObject({
    forcedShare: z.number().min(0).max(1),
    averageChoices: z.number().min(0),
    hardestStep: z.number().min(0),
    decisionLoad: z.number().min(0),
  }),
  rating,
  reward: z.int().min(0).describe('The coins for a first clear.'),
});

const cells = z.array(z.tuple([z.int(), z.int()]));
const reasoned = { rule: z.string(), name: z.string(), text: z.string(), cells };

/** A level of one kind, with the claims whose form depends on the kind. */
function stageOf(kind: (typeof registry.kinds)[number]): z.ZodType {
  // The ids name the definitions, and so the types that a game generates from them.
  const move = kind.moveSchema.meta({ id: `${kind.name}Move` });
  const step: z.ZodType = z
    .looseObject({
      ...reasoned,
      because: cells,
      choices: z.int().min(1),
      move,
      branches: z
        .array(
          z.looseObject({
            text: z.string(),
            move,
            steps: z.array(z.lazy(() => step)),
            contradiction: z.looseObject(reasoned).optional(),
          }),
        )
        .optional(),
    })
    .meta({ id: `${kind.name}Step` });
  return z.intersection(
    kind.schema,
    z.looseObject({
      solution: kind.solutionSchema,
      walk: z.array(step).optional().describe('Present if the catalogue has `hasWalks`.'),
    }),
  );
}

const level = z.union(registry.kinds.map(({ schema }) => schema));

// Reading is lenient about these two, so that a check can say what they should have been.
const entry = catalogSchema.shape.stages.element.extend({
  sha256: z.string().regex(/^[0-9a-f]{64}$/),
  rating,
});

const schemas: Record<string, z.ZodType> = {
  level,
  stage: z.intersection(z.union(registry.kinds.map(stageOf)), claims),
  catalog: catalogSchema.extend({ stages: z.array(entry).min(1).max(mostStages) }),
  brand: brandSchema,
};

/** By file name. They say what shape a file has; only a check says whether its claims are true. */
export function jsonSchemas(): Record<string, object> {
  return Object.fromEntries(
    Object.entries(schemas).map(([name, schema]) => [
      `${name}.schema.json`,
      z.toJSONSchema(schema.meta({ title: `Levelproof ${name}` }), {
        target: 'draft-7',
        io: 'input',
      }),
    ]),
  );
}
