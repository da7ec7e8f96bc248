import type { Candidate } from '../../core/candidate.ts';
import type { Proposal } from '../../host/generate.ts';
import type { WorkerPool } from '../../host/workers/pool.ts';
import type { SearchEnd } from '../../ipc/packs.ts';
import { registry } from '../../kinds/index.ts';
import { LockConflict } from '../../kit/design/locks.ts';
import { InputError } from '../../kit/errors.ts';
import type { Level } from '../../kit/level.ts';
import { seededRandom } from '../../kit/random.ts';
import { additionOf, type Catalogue } from '../catalogue/catalogue.ts';
import type { SavedEdit } from '../../ipc/catalogue.ts';

/** Tells of each level as it is found, with its rating and techniques. */
export async function proposeAll(
  proposals: AsyncIterable<Proposal>,
  pool: Pick<WorkerPool, 'run'>,
  tell: (candidate: Candidate) => void,
): Promise<SearchEnd> {
  try {
    for await (const proposal of proposals) tell(await pool.run('candidate', proposal));
    return {};
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      failure: error.message,
      ...(error instanceof LockConflict && { conflict: error.locks }),
    };
  }
}

/** Adds the candidates that the designer has kept, each with a title. */
export function addKept(catalogue: Catalogue, levels: readonly Level[], seed: string): SavedEdit {
  const titles = newTitles(levels.length, seed, catalogue.titles());
  const titled = levels.map((level, index) => ({
    title: titles[index],
    ...registry.parseLevel(level),
  }));
  return additionOf(catalogue.add(titled));
}

// A number as a title would be taken for the stage, and go wrong in a reorder.
const firstWords = `Amber Ashen Autumn Breezy Bright Cedar Clover Copper Crooked Dappled Distant Early
  Fern Foggy Frosty Golden Granite Hazel Hidden Ivory Juniper Lantern Little Maple Mossy Narrow
  Pebble Quiet Rainy Rusty Silver Sleepy Starry Sunny Tangled Velvet Wild Willow Windy Winter`;
const secondWords = `Arch Bay Bend Bridge Brook Canyon Cliff Corner Cove Creek Crossing Dune Falls Ferry
  Field Garden Gate Grove Harbour Heath Hill Island Lagoon Lane Ledge Marsh Mill Orchard Pass Path
  Peak Pond Quarry Shore Spring Steps Tower Trail Valley Wharf`;

/** Titles that are not `taken`. The same seed gives the same ones. */
export function newTitles(count: number, seed: string, taken: ReadonlySet<string>): string[] {
  const pairs = seededRandom('titles', seed).shuffled(
    firstWords
      .split(/\s+/)
      .flatMap((first) => secondWords.split(/\s+/).map((second) => `${first} ${second}`)),
  );
  const titles: string[] = [];
  for (let index = 0; titles.length < count; index++) {
    const round = Math.floor(index / pairs.length) + 1;
    const title = pairs[index % pairs.length] + (round > 1 ? ` ${round}` : '');
    if (!taken.has(title)) titles.push(title);
  }
  return titles;
}
