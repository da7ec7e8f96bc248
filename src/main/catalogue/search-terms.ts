/**
 * What the full-text index holds of a level, and how it is asked. A word is indexed as its
 * characters and as its pairs of characters in order, so any part of it is one term or one phrase.
 * Each value that a filter can ask for is a term too, so one index answers any mix of the two.
 */
import { holdOf } from '../../core/playtest/qa.ts';
import type { LevelSummary } from '../../ipc/catalogue.ts';
import type { Filter } from '../../ipc/library.ts';

/** `epoch` is that of the catalogue's analyses: the terms of an older one match nothing. */
export function termsOf(level: LevelSummary, notes: readonly string[], epoch: number): string {
  const words = wordsOf([level.title, ...level.tags, ...notes].join(' '));
  const { kind, size, playtest, status } = level;
  const values: Filter[] = [{ kind, size, status: playtest }];
  if (status) {
    values.push(
      { verdict: status.verdict, tier: status.rating?.tier },
      { status: status.errors > 0 ? 'problems' : holdOf(level.qa) ? undefined : 'ready' },
      ...status.techniques.map((technique) => ({ technique })),
    );
  }
  return [
    // A term between two words keeps a phrase from running across them.
    ...words.flatMap((word) => [...pairsOf(word), 'end']),
    ...new Set(words.flat()),
    ...values.flatMap((value) => filterTerms(value, epoch)),
  ].join(' ');
}

/** Empty when every level matches. No character of the query reaches FTS5 as syntax. */
export function matchOf(query: string, filter: Filter, epoch: number): string {
  const phrases = wordsOf(query).map((word) => (word.length > 1 ? pairsOf(word) : word).join(' '));
  return [...phrases, ...filterTerms(filter, epoch)].map((phrase) => `"${phrase}"`).join(' ');
}

function filterTerms(filter: Filter, epoch: number): string[] {
  return Object.entries(filter).flatMap(([field, value]: [string, string | undefined]) => {
    if (value === undefined) return [];
    const isAnalysed =
      field === 'status'
        ? ['ready', 'problems'].includes(value)
        : !['kind', 'size'].includes(field);
    return `${field}${isAnalysed ? epoch : ''}x${Buffer.from(value).toString('hex')}`;
  });
}

/** The distinct words, each as its characters, without letter case or accents. */
function wordsOf(text: string): string[][] {
  const folded = text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replaceAll('ς', 'σ')
    // The tokenizer splits at ASCII punctuation, so that takes its full-width form.
    .replace(/[!-/:-@[-`{-~]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0));
  return [...new Set(folded.split(/[\s\p{Cc}]+/u))].filter(Boolean).map((word) => [...word]);
}

function pairsOf(characters: readonly string[]): string[] {
  return characters.slice(1).map((character, index) => characters[index] + character);
}
