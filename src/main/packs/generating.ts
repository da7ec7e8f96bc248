import type { Generated } from '../../ipc/packs.ts';
import { Cancelled, InputError } from '../../kit/errors.ts';
import type { Level } from '../../kit/level.ts';
import { seededRandom } from '../../kit/random.ts';
import { additionOf, type Catalogue } from '../catalogue/catalogue.ts';

/** Adds the levels, also those that were made before a stop, or before the request proved impossible. */
export async function addGenerated(
  catalogue: Catalogue,
  made: AsyncIterable<Level>,
  seed: string,
): Promise<Generated> {
  const levels: Level[] = [];
  let failure: string | undefined;
  try {
    for await (const level of made) levels.push(level);
  } catch (error) {
    if (error instanceof InputError) failure = error.message;
    else if (!(error instanceof Cancelled) || levels.length === 0) throw error;
  }
  const titles = newTitles(levels.length, seed, catalogue.titles());
  const ids = catalogue.add(levels.map((level, index) => ({ title: titles[index], ...level })));
  return { ...additionOf(ids), failure };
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
