/** The jobs that look at the pack in an export's place. They run on a worker, as a pack may be long. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chapterByStage } from '../../core/pack/chapters.ts';
import type { Release } from '../../core/pack/diff.ts';
import { rewardedSchema, usualEconomies, type Economy } from '../../core/pack/economy.ts';
import { recordOf, reratedBy, undoneBy } from '../../core/pack/edition.ts';
import type { Edition, EditionStage, PackRecord, Rerated } from '../../core/pack/edition.ts';
import { partsOf } from '../../core/pack/fields.ts';
import {
  catalogSchema,
  packFileText,
  type Brand,
  type CatalogEntry,
} from '../../core/pack/layout.ts';
import type { PackSettings } from '../../core/pack/settings.ts';
import { levelOfStage } from '../../core/pack/stage.ts';
import { registry } from '../../kinds/index.ts';
import { sortedJsonOf } from '../../kit/collections.ts';
import { attempt, InputError } from '../../kit/errors.ts';
import type { Level } from '../../kit/level.ts';
import { isSystemError, jsonOf, readInside, sha256 } from '../files.ts';
import { openPack, settingsIn } from './pack-folder.ts';
import { puzzleIdOf, type EarlierStage } from './stage-names.ts';

const entryShape = catalogSchema.shape.stages.element.shape;

export function digestsOf(level: Level): Record<string, string> {
  const parts = Object.entries(partsOf(registry, level));
  return Object.fromEntries(
    parts.map(([name, part]) => [name, sha256(sortedJsonOf(part)).slice(0, 12)]),
  );
}

export const orderChecksumOf = (entries: readonly Pick<CatalogEntry, 'id'>[]): string =>
  sha256(JSON.stringify(entries.map(({ id }) => id))).slice(0, 16);

/** A digest of what a pack ships besides its stages and rewards; nothing if that is nothing. */
export function structureOf({
  chapters = [],
  fields = [],
  look = {},
}: PackSettings): string | undefined {
  const structure = [
    ...chapters.map(({ id, name }) => ({ id, name })),
    ...fields,
    ...Object.entries(look).sort(),
  ];
  return structure.length > 0 ? sha256(sortedJsonOf(structure)).slice(0, 12) : undefined;
}

/** What a later edition takes over. */
export interface EarlierPack {
  brand: Brand;
  /** Absent from a pack that shipped every field. */
  shippedFields?: string[];
  economy: Economy;
  settings: PackSettings;
  hasWalks?: boolean;
  stages: EarlierStage[];
}

export function readEarlierPack(folder: string): EarlierPack | undefined {
  const edition = editionIn(folder);
  if (!edition) return undefined;
  const stages = edition.stages.map(({ id, level }) => ({
    id,
    title: level?.title,
    puzzleId: level && puzzleIdOf(level),
  }));
  const { brand, shippedFields, economy, settings, hasWalks } = edition;
  return { brand, shippedFields, economy, settings, hasWalks, stages };
}

export function compareEditions(places: { draft: string; folder?: string; known?: PackRecord }): {
  losses: string[];
  rerated: Rerated[];
  record: PackRecord;
  release: Release;
} {
  const next = editionIn(places.draft);
  if (!next) throw new Error(`The draft in ${places.draft} has gone.`);
  const present = places.folder === undefined ? undefined : editionIn(places.folder);
  const chapters = chapterByStage(next.settings.chapters);
  return {
    losses: present ? undoneBy(registry, next, present, places.known) : [],
    rerated: present ? reratedBy(next, present) : [],
    record: recordOf(next),
    release: {
      packId: next.brand.id,
      stages: next.stages.flatMap(({ id, level, figures }) =>
        level ? { id, level, reward: figures?.reward, chapter: chapters.get(id) } : [],
      ),
    },
  };
}

function editionIn(
  folder: string,
): (Edition & Pick<EarlierPack, 'brand' | 'settings' | 'hasWalks'>) | undefined {
  const pack = attempt(() => openPack(folder));
  if (pack instanceof InputError) return undefined;
  const { brand, catalog, stagesFolder } = pack;
  const { shippedFields, economy = usualEconomies.load, orderChecksum } = catalog;
  const stages = catalog.stages
    .filter(({ file }) => existsSync(join(stagesFolder, file)))
    .map((entry) => stageIn(stagesFolder, entry));
  const isReorderedByHand = ![undefined, orderChecksumOf(catalog.stages)].includes(orderChecksum);
  const addedFields = [
    ...Object.keys(catalog).filter((field) => !(field in catalogSchema.shape)),
    ...new Set(catalog.stages.flatMap(Object.keys).filter((field) => !(field in entryShape))),
  ];
  const { name } = brand;
  const settings = settingsIn(pack);
  return {
    brand,
    name,
    shippedFields,
    economy,
    settings,
    hasWalks: catalog.hasWalks,
    structure: structureOf(settings),
    stages,
    orderChecksum,
    isReorderedByHand,
    addedFields,
  };
}

function stageIn(stagesFolder: string, entry: CatalogEntry): EditionStage {
  const listing = { id: entry.id, title: entry.title, listedChecksum: entry.sha256 };
  try {
    const content = jsonOf(readInside(stagesFolder, entry.file));
    const level = levelOfStage(registry, content);
    // A change of layout alone, as by Git or a formatter, is no edit.
    const checksums = [false, true].map((isMinified) => sha256(packFileText(content, isMinified)));
    const claims = rewardedSchema.safeParse(content).data;
    const figures = claims && { rating: claims.rating.overall, reward: claims.reward };
    return { ...listing, level, digests: digestsOf(level), checksums, figures };
  } catch (error) {
    if (!(error instanceof InputError || isSystemError(error))) throw error;
    return { ...listing, digests: {}, checksums: [] };
  }
}
