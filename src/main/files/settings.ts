import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import { z } from 'zod';
import { preferencesSchema, type Preferences } from '../../ipc/window.ts';
import type { SourceLinks } from '../packs/sources.ts';

const mostRecent = 10;

const placeSchema = preferencesSchema.pick({ packId: true, levelId: true });
type Place = z.infer<typeof placeSchema>;

const storedSchema = z.object({
  recent: z.array(z.string()).catch([]),
  preferences: z.record(z.string(), z.unknown()).catch({}),
  /** By the path of a recent catalogue. */
  places: z.record(z.string(), placeSchema).catch({}),
  /** By the path of a catalogue, and then by pack id. */
  sources: z.record(z.string(), z.record(z.string(), z.string())).catch({}),
});
type Stored = z.infer<typeof storedSchema>;

/** Where the designer is belongs to a catalogue. Every other preference belongs to the user. */
export function splitPreferences({ packId, levelId, ...personal }: Preferences): {
  place: Place;
  personal: Partial<Preferences>;
} {
  return { place: { packId, levelId }, personal };
}

/** What is remembered across catalogues. Failing to read or write it never stops the app. */
export class Settings {
  readonly #path: string;
  #stored: Stored;

  constructor(userData: string) {
    this.#path = join(userData, 'settings.json');
    try {
      this.#stored = storedSchema.parse(JSON.parse(readFileSync(this.#path, 'utf8')));
    } catch {
      this.#stored = { recent: [], preferences: {}, places: {}, sources: {} };
    }
  }

  /** Paths, the last opened first. */
  get recent(): readonly string[] {
    return this.#stored.recent;
  }

  /** Those that are stored and valid: one bad value does not cost the others. */
  get personal(): Partial<Preferences> {
    const entries = Object.entries(this.#stored.preferences);
    return Object.fromEntries(
      entries.filter(([name, value]) => preferencesSchema.safeParse({ [name]: value }).success),
    );
  }

  keepPersonal(preferences: Partial<Preferences>): void {
    this.#keep({ ...this.#stored, preferences });
  }

  /** Kept here as well, since the catalogue's file learns of it only with an edit. */
  placeIn(path: string): Place | undefined {
    return this.#stored.places[path];
  }

  keepPlace(path: string, place: Place): void {
    const all = Object.entries({ ...this.#stored.places, [path]: place });
    const places = Object.fromEntries(all.filter(([each]) => this.recent.includes(each)));
    this.#keep({ ...this.#stored, places });
  }

  sourceLinksOf(path: string): SourceLinks {
    return {
      read: () => this.#stored.sources[path] ?? {},
      keep: (links) =>
        this.#keep({ ...this.#stored, sources: { ...this.#stored.sources, [path]: links } }),
    };
  }

  noteOpened(path: string): void {
    const recent = [...new Set([path, ...this.recent])].slice(0, mostRecent);
    this.#keep({ ...this.#stored, recent });
  }

  #keep(next: Stored): void {
    if (JSON.stringify(next) === JSON.stringify(this.#stored)) return;
    this.#stored = next;
    try {
      writeFileSync(this.#path, JSON.stringify(next, null, 2));
    } catch (error) {
      console.error('The settings could not be written:', error);
    }
  }
}
