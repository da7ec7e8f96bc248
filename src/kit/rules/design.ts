/** Joins a grid kind's drafts to the search towards a brief. */
import { Budget } from '../budget.ts';
import type { Cell } from '../cell.ts';
import { clamped } from '../collections.ts';
import type { Control } from '../control.ts';
import type { Brief, Symmetry, Technique } from '../design/brief.ts';
import { conflictAmong, LockConflict, lockOf, locksOf, withLocks } from '../design/locks.ts';
import { designOf, type Design, type Draft, type Plan, type Use } from '../design/search.ts';
import { InputError } from '../errors.ts';
import { sizeOption, sizeWording, type GeneratorOption, type OptionValues } from '../generator.ts';
import { cellsIn, turnedLetters, type Area, type GridSize } from '../grid.ts';
import { seededRandom } from '../random.ts';
import { distanceToTier } from '../rating.ts';
import { counted } from '../words.ts';
import type { GridAnalysis } from './analyse.ts';
import { blankTile, drawnPictureOf, puzzleFieldsOf, sizeOf, type GridLevel } from './board.ts';
import type { GridDefinition } from './definition.ts';
import { Drafter, type Sound } from './drafts.ts';
import { blankOf, lockedValuesOf } from './edits.ts';
import { Model } from './model.ts';
import { ratedWalkOf, walkOf } from './rating.ts';
import { defaultBudget, solutionsOf } from './solver.ts';
import { techniquesOf } from './walk.ts';

type Request = OptionValues & Brief<GridLevel>;

export function generatorOptionsOf({
  size: { min, max, usual, step },
  numbers = {},
  label,
}: GridDefinition): GeneratorOption[] {
  const own = Object.entries(numbers).map(([name, field]): GeneratorOption => ({
    name,
    noun: `number of ${name}`,
    isOptional: true,
    only: 'fresh',
    fields: [{ name, min: field.min, max: field.max, usual: field.usual(usual) }],
    argument: { placeholder: 'number', help: `for ${label}: the number of ${name}` },
  }));
  return [sizeOption({ min, max, usual, step }), ...own];
}

/** Easiest first, each with the cells where it first comes. */
export function usesIn(
  techniques: readonly Technique[],
  steps: readonly { name: string; cells: Cell[] }[],
): Use[] {
  return techniques.flatMap(({ name }) => {
    const step = steps.find((it) => it.name === name);
    return step ? { name, cells: step.cells } : [];
  });
}

export function gridDesignOf(
  definition: GridDefinition,
  analyse: (level: GridLevel, options: { control: Control }) => GridAnalysis,
): Design<GridLevel> {
  const { label, size, tiles, regions, lines } = definition;
  const techniques = techniquesOf(definition);
  const frameOf = (level: GridLevel): Area => ({
    top: 0,
    left: 0,
    ...sizeOf(puzzleFieldsOf(definition, level)),
  });
  const drawn = tiles?.find(({ share }) => share)?.name ?? 'clue';
  return designOf({
    label,
    techniques,
    analyse,
    frameOf,
    generatorOptions: generatorOptionsOf(definition),
    planOf: (request, control) => planOf(definition, techniques, request, control),
    usesOf: ({ walk }) => usesIn(techniques, walk),
    isSymmetric: (level, symmetry) => isSymmetric(definition, level, symmetry),
    symmetries: regions ? [] : undefined,
    lockedValuesOf: (level) => lockedValuesOf(definition, level),
    keptUnlocked: tiles ? `${drawn}s` : lines ? 'drawn cells' : 'rough shape of the regions',
    locksForLikeness: (level, random) =>
      cellsIn(frameOf(level))
        .filter(() => random.below(3) > 0)
        .map((cell) => lockOf('cell', cell)),
    lessonFor(name) {
      const { grade = 1 } = techniques.find((it) => it.name === name) ?? {};
      const side = clamped(size.min + (size.step ?? 1) * Math.ceil(grade), size.min, size.usual);
      return grade > 5 ? undefined : { size: { width: side, height: side } };
    },
  });
}

function isSymmetric(definition: GridDefinition, level: GridLevel, symmetry: Symmetry): boolean {
  const [{ grid }, picture] = [
    puzzleFieldsOf(definition, level),
    drawnPictureOf(definition, level),
  ];
  const rows =
    grid?.map((row) => Array.from(row, (letter) => Number(letter === blankTile)).join('')) ??
    picture;
  return (
    rows !== undefined &&
    String(rows) === String(turnedLetters(rows, symmetry === 'rotate' ? 2 : 4))
  );
}

function baseOf(definition: GridDefinition, request: Request): GridLevel {
  const {
    label,
    size: { usual, step = 1, isSquare },
    numbers = {},
  } = definition;
  const { width = usual, height = usual } = (request.size ?? {}) as Partial<GridSize>;
  if (isSquare && width !== height)
    throw new InputError(`A ${label} board is square, so it cannot be ${width}×${height}.`);
  if (width % step !== 0 || height % step !== 0)
    throw new InputError(
      `The sides of a ${label} board are multiples of ${step}, so it cannot be ${width}×${height}.`,
    );
  const given = Object.keys(numbers)
    .filter((name) => request[name] !== undefined)
    .map((name) => [name, request[name]]);
  return { ...blankOf(definition, { width, height }), ...Object.fromEntries(given) };
}

function planOf(
  definition: GridDefinition,
  techniques: readonly Technique[],
  request: Request,
  control: Control,
): Plan<GridLevel> {
  const { seed, tier, needs, atMost, symmetry, from } = request;
  if (symmetry && definition.regions)
    throw new InputError(`The regions of a ${definition.label} level cannot be made symmetric.`);
  const base = from ? withDrawing(definition, from, control) : baseOf(definition, request);
  const size = sizeOf(puzzleFieldsOf(definition, base));
  const random = seededRandom(definition.name, seed, size.width, size.height);
  const drafterOf = (level: GridLevel): Drafter =>
    new Drafter(definition, level, {
      random,
      control,
      symmetry,
      keepsDrawing: !!from && locksOf(from).length === 0,
    });
  const drafter = drafterOf(base);
  if (from && drafter.isHopeless()) {
    const locks = conflictAmong(
      locksOf(from),
      (kept) => kept.length > 0 && drafterOf(withLocks(base, kept)).isHopeless(),
    );
    throw new LockConflict(
      locks.length > 0
        ? `${counted(locks.length, 'locked part')} cannot be kept by any solution.`
        : 'What is drawn already breaks a rule.',
      locks,
    );
  }
  const staysPlain =
    tier === 'easy' || techniques.some(({ name, grade }) => name === atMost && grade === 1);

  function usesOf({ level, solution }: Sound): Use[] {
    const model = new Model(definition, level);
    const steps = walkOf(model, solution, control).map(({ technique, literals }) => ({
      name: technique,
      cells: literals.map((it) => model.cellOf(it)),
    }));
    return usesIn(techniques, steps);
  }

  function draftOf(sound: Sound | undefined): Draft<GridLevel> | undefined {
    if (!sound) return undefined;
    const { level, solution } = sound;
    let rise = 0;
    return {
      measure() {
        const { rating, walk, unwalked } = ratedWalkOf(definition, level, solution, control, tier);
        rise = tier ? distanceToTier(rating, tier) : 0;
        const guesses =
          needs === 'Guess' ? 0 : walk.filter(({ technique }) => technique === 'Guess').length;
        const uses = (): Use[] => usesOf(sound);
        return {
          flaws: rating.length === 0 ? 1 : 0,
          shortfall: unwalked / 10 + (guesses > 0 ? 1 - 0.5 / guesses : 0),
          rating: () => rating,
          uses,
        };
      },
      changed() {
        const richer = random.below(3) > 0 ? drafter.enriched(sound, rise > 0 ? 8 : 1) : undefined;
        if (richer && rise < 0) return draftOf(richer);
        if (richer && rise > 0) return draftOf(drafter.thinned(richer, staysPlain));
        if (richer) return draftOf(drafter.thinned(richer, staysPlain, 3 * random.below(3)));
        const nudged = drafter.nudged(sound);
        return draftOf(nudged && drafter.thinned(nudged, staysPlain));
      },
      finish: () => level,
    };
  }

  return {
    rounds: 2000,
    changes: 1500,
    checkpoints: 150 * size.width * size.height,
    patience: definition.tiles ? 12 : 60,
    first(round) {
      const sound = drafter.fresh(!!from && round % 2 === 0);
      return draftOf(sound && drafter.thinned(sound, staysPlain));
    },
    ...sizeWording(definition.label, size, {
      width: definition.size.usual,
      height: definition.size.usual,
    }),
  };
}

/** A level that came with line clues alone gets its solution as its drawing. */
function withDrawing(definition: GridDefinition, level: GridLevel, control: Control): GridLevel {
  if (!definition.lines || drawnPictureOf(definition, level)) return level;
  const [picture] = solutionsOf(
    new Model(definition, level),
    1,
    new Budget(defaultBudget, control),
  ).found;
  return picture ? { ...level, editor: { picture } } : level;
}
