import JSON5 from 'json5';
import { isRecord } from '../../kit/collections.ts';

/** The brand in a shell's src/brand.js, if that is plain data. The file is read, and never run. */
export function brandInSource(source: string): Record<string, unknown> | undefined {
  try {
    // What is left must be the one value and comments, in any style that a formatter gives it.
    const brand: unknown = JSON5.parse(
      source.replace(/^\uFEFF?export\s+const\s+brand\s*=([^]*\});?/m, '$1'),
    );
    return isRecord(brand) ? brand : undefined;
  } catch {
    return undefined;
  }
}
