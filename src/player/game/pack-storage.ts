/** One pack's keys in the browser's storage, which may be full, refused, or shared with other tabs. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

export type Store = Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;

/** No JSON starts with it. */
const packedMark = 'z';

export class PackStorage {
  readonly prefix: string;
  /** `null` in a browser that refuses storage. */
  readonly #store: Store | null = null;

  /** Such a browser throws at the mere mention of storage, hence `openStore`. */
  constructor(packId: string, openStore: () => Store) {
    this.prefix = `levelproof/${JSON.stringify(packId)}/`;
    try {
      const store = openStore();
      store.getItem(this.prefix);
      this.#store = store;
    } catch {
      // The game plays on from memory.
    }
  }

  get isRefused(): boolean {
    return this.#store === null;
  }

  keys(): string[] {
    return Array.from({ length: this.#store?.length ?? 0 }, (_, index) => this.#store?.key(index))
      .filter((key): key is string => key?.startsWith(this.prefix) ?? false)
      .map((key) => key.slice(this.prefix.length));
  }

  get(key: string): string | null {
    return this.#store?.getItem(this.prefix + key) ?? null;
  }

  /** Gives false, and leaves what was there, if the text does not fit. */
  set(key: string, text: string): boolean {
    try {
      this.#store?.setItem(this.prefix + key, text);
      return !this.isRefused;
    } catch {
      return false;
    }
  }

  remove(key: string): void {
    this.#store?.removeItem(this.prefix + key);
  }
}

/** The same JSON in less room, with a character for each byte. */
export function packed(text: string): string {
  if (text.startsWith(packedMark)) return text;
  return packedMark + strFromU8(deflateSync(strToU8(text)), true);
}

/** Reads plain or packed JSON. Gives `undefined` for a text that is missing or damaged. */
export function jsonIn(text: string | null): unknown {
  try {
    if (!text?.startsWith(packedMark)) return JSON.parse(text ?? '');
    return JSON.parse(strFromU8(inflateSync(strToU8(text.slice(packedMark.length), true))));
  } catch {
    return undefined;
  }
}
