import { expect, test } from 'vitest';
import { translationWarningsOf } from '../core/pack/translation.ts';
import { registry } from '../kinds/index.ts';
import { playViewNamed } from '../kinds/play-views.ts';
import { strayNamesIn } from '../kit/phrases.ts';
import { playerWords } from './words.ts';

test('a check warns of exactly the values that would leave a phrase in English', () => {
  const own = registry.kinds.map(({ name }) => playViewNamed(name).words);
  const english = Object.assign({}, playerWords, ...own);
  const everyValue = [...new Set(JSON.stringify(english).match(/\{\w+\}/g))].join(' ');
  for (const key of Object.keys(english)) {
    const warnings = translationWarningsOf(registry, { words: { [key]: everyValue } });
    expect(warnings.join().match(/\{\w+\}/g), key).toEqual(strayNamesIn(everyValue, english[key]));
  }
});
