/** Reads a pack's files, from its server or from the page itself. */
import { z } from 'zod';
import {
  catalogFile,
  catalogSchema,
  embeddedPackId,
  staysInside,
  type CatalogEntry,
  type EmbeddedPack,
} from '../../core/pack/layout.ts';
import { levelOfStage } from '../../core/pack/stage.ts';
import type { Run } from '../../core/playtest/run.ts';
import type { Registry } from '../../core/registry.ts';
import { tiers } from '../../kit/analysis.ts';
import { InputError, messageOf } from '../../kit/errors.ts';
import { parseWith } from '../../kit/level.ts';
import type { GameBrand } from './published.d.ts';

/** Gives the JSON at a path in the stages folder. */
export type ReadFile = (path: string) => Promise<unknown>;

export interface LoadedStage {
  level: Run['level'];
  reward: number;
}

export function servedFiles({ content }: GameBrand): ReadFile {
  // Relative to the page, so that a game also runs from a folder of a larger site.
  const folder = (content?.stagesDir ?? '/stages').split('/').filter(Boolean);
  return async (path) => {
    if (location.protocol === 'file:') throw new Error('This game must be opened from a server.');
    if (!staysInside(path)) throw new Error('It is outside the pack.');
    const address = [...folder, ...path.split('/')].map(encodeURIComponent).join('/');
    const response = await fetch(address, { cache: 'no-cache' });
    // Some servers answer with the game's page for whatever they lack.
    const isPage = response.headers.get('content-type')?.includes('html');
    if (response.ok && !isPage) return response.json();
    const isMissing = response.ok || response.status === 404;
    throw new Error(isMissing ? 'The file is missing.' : `The server answered ${response.status}.`);
  };
}

export function embeddedPack(): { brand: GameBrand; read: ReadFile } | null {
  const text = document.getElementById(embeddedPackId)?.textContent;
  if (!text) return null;
  const { brand, files } = JSON.parse(text) as EmbeddedPack;
  const contents = new Map(files);
  const read: ReadFile = async (path) => {
    if (!contents.has(path)) throw new Error('The file is missing.');
    return contents.get(path);
  };
  return { brand, read };
}

export function loadCatalog(read: ReadFile): Promise<CatalogEntry[]> {
  return load(read, catalogFile, (json) => parseWith(catalogSchema, json, 'Not valid').stages);
}

const rewarded = z.object({ reward: z.int().min(0) });

export function loadStage(
  registry: Registry,
  read: ReadFile,
  { id, file }: CatalogEntry,
): Promise<LoadedStage> {
  return load(read, file, (json) => ({
    level: { ...levelOfStage(registry, json), id },
    reward: parseWith(rewarded, json, 'Not a valid stage').reward,
  }));
}

const rated = z.object({ tier: z.enum(tiers) });

export function tierOf({ rating }: CatalogEntry): string {
  return rated.safeParse(rating).data?.tier ?? 'unrated';
}

async function load<T>(read: ReadFile, path: string, parse: (json: unknown) => T): Promise<T> {
  try {
    return parse(await read(path));
  } catch (error) {
    throw new InputError(`${path} cannot be loaded. ${messageOf(error)}`);
  }
}
