/** The words of a game's screens. `{name}` stands for a value, and `count` chooses among plural forms. */
export type Phrase = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });
export type Words<Key extends string = string> = Readonly<Record<Key, Phrase>>;
export type Say<Key extends string = string> = (
  key: Key,
  values?: Record<string, string | number>,
) => string;

const namesIn = (phrase: Phrase): string[] =>
  JSON.stringify(phrase).match(/\{[\p{L}\w]+\}/gu) ?? [];

/** The values that a translation names and the game does not give, such as a `{count}` that was translated too. */
export const strayNamesIn = (translation: Phrase, english: Phrase): string[] =>
  namesIn(translation).filter(
    (name) =>
      !namesIn(english).includes(name) && !(name === '{count}' && typeof english === 'object'),
  );

/** A phrase that has no sound translation stays English. */
export function sayerOf<Key extends string>(
  english: Words<Key>,
  language = 'en',
  translated: Words = {},
): Say<Key> {
  return (key, values = {}) => {
    const isTranslated =
      Object.hasOwn(translated, key) &&
      strayNamesIn(translated[key], english[key] ?? '').length === 0;
    const phrase: Phrase = isTranslated ? translated[key] : (english[key] ?? key);
    const form = (): Intl.LDMLPluralRule =>
      new Intl.PluralRules(isTranslated ? language : 'en').select(Number(values.count));
    const text = typeof phrase === 'string' ? phrase : (phrase[form()] ?? phrase.other);
    return text.replace(/\{(\w+)\}/g, (whole, name: string) =>
      Object.hasOwn(values, name) ? String(values[name]) : whole,
    );
  };
}

/** The solver writes its sentences in English alone. */
export const hasSentences = (language = 'en'): boolean => /^en(-|$)/i.test(language);
