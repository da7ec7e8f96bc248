/** Finds the translated phrases that a game would leave in English. */
import { strayNamesIn } from '../../kit/phrases.ts';
import { isGridKind } from '../../kit/rules/grid-kind.ts';
import type { Registry } from '../registry.ts';
import type { Look } from './look.ts';

/**
 * The values that each phrase is given. The phrases themselves belong to views, which the command
 * cannot load, so a test keeps this list in step with them.
 */
const valuesByKey = new Map(
  Object.entries({
    'map.cleared': '{done} {count}',
    coins: '{count}',
    stars: '{won} {count}',
    'play.summary': '{time} {hints} {mistakes}',
    'play.hints': '{count}',
    'play.mistakes': '{count}',
    'hint.wait': '{time}',
    'lesson.offer': '{count}',
    'tester.save': '{count}',
    'tester.remove': '{count}',
    'board.cell': '{row} {column} {content}',
    'tents.rowClue': '{line} {clue}',
    'tents.columnClue': '{line} {clue}',
    'fit.fits': '{piece} {row} {column}',
    'fit.fitsNot': '{piece}',
    'fit.placed': '{placed} {count}',
    'stack.goal.clearIn': '{count}',
    'stack.goal.lines': '{count}',
    'stack.goal.spin': '{spin}',
    'stack.goal.combo': '{count}',
    'stack.spin.mini': '{spin}',
    'stack.place': '{piece} {column}',
    'stack.combo': '{done} {count}',
    'stack.lines': '{count}',
  }),
);

/** A text that names every value of the phrase. A grid kind's come from its definition. */
function valuesOf({ kinds }: Registry, key: string): string {
  const [name, part] = key.split('.');
  const kind = kinds.find((each) => each.name === name);
  if (!kind || !isGridKind(kind)) return valuesByKey.get(key) ?? '';
  if (part === 'goal') return kind.definition.goal;
  return part === 'number' ? '{count}' : '';
}

/** A sentence for each phrase that names a value which the game does not give it. */
export function translationWarningsOf(registry: Registry, { words = {} }: Look = {}): string[] {
  return Object.entries(words).flatMap(([key, phrase]) =>
    [...new Set(strayNamesIn(phrase, valuesOf(registry, key)))].map(
      (name) => `The phrase "${key}" has no value ${name}, so it stays English.`,
    ),
  );
}
