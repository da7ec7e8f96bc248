/** A level that a search proposes. It is in no catalogue until the designer keeps it. */
import type { Rating } from '../kit/analysis.ts';
import type { Control } from '../kit/control.ts';
import { locksOf, withLocks } from '../kit/design/locks.ts';
import type { Found } from '../kit/design/search.ts';
import type { GenerateRequest } from '../kit/generator.ts';
import type { PuzzleKind } from '../kit/kind.ts';
import type { Level } from '../kit/level.ts';
import { seededRandom } from '../kit/random.ts';

export interface Candidate {
  level: Level;
  rating: Rating | null;
  /** Easiest first. */
  techniques: string[];
  solution: unknown;
  /** A sentence for each thing that it misses of the brief. */
  misses: string[];
}

export function candidateOf(
  kind: PuzzleKind,
  { level, misses }: Pick<Candidate, 'level' | 'misses'>,
  control: Control,
): Candidate {
  const analysis = kind.analyse(level, { control, skipCount: true });
  const { rating, solution } = analysis;
  return { level, misses, rating, solution, techniques: kind.techniquesOf(analysis, level) };
}

/** With `like`, most of that level is locked for the search, and is free again afterwards. */
export function searchLike(
  { design, generatorOptions }: PuzzleKind,
  { like, ...request }: GenerateRequest<{ like?: Level }>,
  control: Control,
): Found<Level> {
  if (!like) return design.search(request, control);
  const fresh = generatorOptions.filter(({ only }) => only === 'fresh');
  const locks = [...locksOf(like), ...design.locksForLikeness(like, seededRandom(request.seed))];
  const ignored = Object.fromEntries(fresh.map(({ name }) => [name, undefined]));
  const found = design.search({ ...request, ...ignored, from: withLocks(like, locks) }, control);
  if (!found.level) return { ...found, conflict: undefined };
  // A kind may rename its parts, so the designer's own locks are found again by what they hold.
  const { level } = found;
  const own = new Set(design.lockedValuesOf(like));
  const isOwn = (lock: string): boolean =>
    design.lockedValuesOf(withLocks(level, [lock])).every((value) => own.has(value));
  return { ...found, level: withLocks(level, own.size > 0 ? locksOf(level).filter(isOwn) : []) };
}
