/** What the writer of a game's page and the player in it agree on. */
import type { Brand } from './layout.ts';

/** The id of the element whose text is an `EmbeddedPack`, as JSON. */
export const embeddedPackId = 'levelproof-pack';

export interface EmbeddedPack {
  brand: Brand;
  /** The catalogue and the stages, each after its path in the stages folder. */
  files: [path: string, content: unknown][];
}

/** `%` is escaped too, as Vite reads `%NAME%` in a page as a variable. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"'%]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
