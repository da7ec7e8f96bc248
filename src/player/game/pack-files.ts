/** Reads a pack's files, from its server or from the page itself. */
import { z } from 'zod';
import { catalogFile, catalogSchema, embeddedPackId, staysInside } from '../../core/pack/layout.ts';
import type { Catalog, CatalogEntry, EmbeddedPack } from '../../core/pack/layout.ts';
import { levelOfStage } from '../../core/pack/stage.ts';
import type { Run } from '../../core/playtest/run.ts';
import type { Registry } from '../../core/registry.ts';
import { tiers, type Tier } from '../../kit/analysis.ts';
import { messageOf } from '../../kit/errors.ts';
import { parseWith } from '../../kit/level.ts';
import type { GameBrand } from './published.d.ts';

/** A file in the stages folder, with its checksum if that is known. */
type PackFile = Pick<CatalogEntry, 'file'> & { sha256?: string };
export type ReadFile = (file: PackFile) => Promise<unknown>;

/** The network failed, rather than the game. */
export class Unreachable extends Error {}

export interface LoadedStage {
  level: Run['level'];
  reward: number;
}

/** Relative to the page, so that a game also runs from a folder of a larger site. */
export function addressOf({ content }: GameBrand, { file, sha256 }: PackFile): string {
  const folder = (content?.stagesDir ?? '/stages').split('/').filter(Boolean);
  return (
    [...folder, ...file.split('/')].map(encodeURIComponent).join('/') +
    (sha256 ? `?v=${sha256.slice(0, 12)}` : '')
  );
}

export function servedFiles(brand: GameBrand): ReadFile {
  return async (wanted) => {
    if (location.protocol === 'file:') throw new Error('This game must be opened from a server.');
    if (!staysInside(wanted.file)) throw new Error('It is outside the pack.');
    const response = await fetch(addressOf(brand, wanted), { cache: 'no-cache' }).catch((error) => {
      throw new Unreachable(messageOf(error));
    });
    // Some servers answer with the game's page for whatever they lack.
    const isPage = response.headers.get('content-type')?.includes('html');
    if (response.ok && !isPage) return response.json();
    const isMissing = response.ok || response.status === 404;
    throw new Error(isMissing ? 'The file is missing.' : `The server answered ${response.status}.`);
  };
}

export function embeddedPack(): Omit<EmbeddedPack, 'files'> & { read: ReadFile } {
  const { files, ...pack } = JSON.parse(
    document.getElementById(embeddedPackId)?.textContent ?? '',
  ) as EmbeddedPack;
  const contents = new Map(files);
  return { ...pack, read: async ({ file }) => contents.get(file) };
}

export function loadCatalog(read: ReadFile): Promise<Catalog> {
  return load(read, { file: catalogFile }, (json) => parseWith(catalogSchema, json, 'Not valid'));
}

const rewarded = z.object({ reward: z.int().min(0) });

export function loadStage(
  registry: Registry,
  read: ReadFile,
  entry: CatalogEntry,
): Promise<LoadedStage> {
  return load(read, entry, (json) => ({
    level: { ...levelOfStage(registry, json), id: entry.id },
    reward: parseWith(rewarded, json, 'Not a valid stage').reward,
  }));
}

const rated = z.object({ tier: z.enum(tiers) });

export const tierOf = ({ rating }: CatalogEntry): Tier | undefined =>
  rated.safeParse(rating).data?.tier;

async function load<T>(read: ReadFile, wanted: PackFile, parse: (json: unknown) => T): Promise<T> {
  try {
    return parse(await read(wanted));
  } catch (error) {
    const Failure = error instanceof Unreachable ? Unreachable : Error;
    throw new Failure(`${wanted.file} cannot be loaded. ${messageOf(error)}`, { cause: error });
  }
}
