/** Puts the steps of a walk in words. */
import type { Branch, Step } from '../analysis.ts';
import { describeCell, describeCells, distinct, inReadingOrder } from '../cell.ts';
import { not } from '../clause-learning/propagator.ts';
import { groupedBy } from '../collections.ts';
import { capitalised, counted, withArticle } from '../words.ts';
import { cellsAbout, textOf } from './board.ts';
import type { GridMove, Value } from './definition.ts';
import { oneValue, type Model } from './model.ts';
import type { Found } from './techniques.ts';

/** `grounds` and `needs` are what the checker proves the step from. */
export interface GridStep extends Step<GridMove>, Pick<Found, 'grounds' | 'needs'> {}

export const idOf = (name: string): string => name.toLowerCase().replace(/\W+/g, '-');
export const manyOf = ({ name, many = `${name}s` }: Value): string => many;
export const oneOf = ({ name, one = withArticle(name) }: Value): string => one;

/** More cells than this are shown, and not named. */
const mostNamed = 3;

const moveOf = (model: Model, literals: readonly number[]): GridMove => ({
  marks: literals.map((literal) => ({ cell: model.cellOf(literal), to: model.markOf(literal) })),
});

/** Such as "row 2, column 3 is a lamp". */
export function factsOf({ definition }: Model, { marks }: GridMove): string {
  const groups = groupedBy(marks, ({ to }) => to);
  const facts = groups.map((group) => {
    const [{ to }, isOne] = [group[0], group.length === 1];
    const value = definition.values.find(({ letter }) => letter === to.at(-1)) as Value;
    const cells = group.map(({ cell }) => cell).sort(inReadingOrder);
    const isLong = marks.length > mostNamed || new Set(cells.map(([row]) => row)).size > 2;
    const subject =
      isLong && !isOne
        ? `${groups.length > 1 ? '' : 'the '}${group.length} marked cells`
        : describeCells(cells).replaceAll('; ', ' and ');
    return `${subject} ${isOne ? 'is' : 'are'}${to.length > 1 ? ' not' : ''} ${isOne ? oneOf(value) : manyOf(value)}`;
  });
  return facts.join(', and ');
}

/** Why a step holds, without what it concludes where that can be kept back. */
export function reasonOf(
  model: Model,
  { technique, literals, grounds, needs, chain, ways, own }: Found,
): string {
  const [first, second] = grounds
    .slice(0, 2)
    .map((part) => textOf(model.definition, model.parts[part]));
  if (own) return own.text;
  if (chain) {
    const after =
      grounds.length > 1 ? `After ${counted(grounds.length - 1, 'plain step')}, this` : 'This';
    return `Suppose that ${factsOf(model, moveOf(model, [not(literals[0])]))}. ${after} would fail: ${first}`;
  }
  if (ways)
    return `${first} That can be met in ${ways === 1 ? 'only one way' : `${ways} ways, which agree on something`}.`;
  if (needs && grounds.length === 2)
    return `${first} ${second} The two share cells, and the first takes all the room that the second has left.`;
  if (needs) {
    const [needed, limiting] = [grounds.slice(0, needs), grounds.slice(needs)].map((parts) =>
      parts.map((part) => textOf(model.definition, model.parts[part])).join(' '),
    );
    return `Count what these still need: ${needed} It uses up all that these allow: ${limiting}`;
  }
  if (technique === 'Overlap')
    return `${first} Push the runs to one end and then to the other, and see where each overlaps itself.`;
  if (technique === 'Every Fit')
    return `${first} Fit the runs around what is known in every way, and see what never changes.`;
  const part = grounds.length > 0 ? model.parts[grounds[0]] : undefined;
  if (part?.rule === oneValue && part.literals.includes(literals[0]))
    return `Try each value in ${describeCell(model.cellOf(literals[0]))}: all but one are ruled out.`;
  if (part?.constraint.type === 'count' && part.least > 0 && part.rule >= 0)
    return `${first} ${part.literals.includes(literals[0]) ? 'No other cell is left for that.' : 'It has room for no more.'}`;
  return first ?? 'No technique goes on from here, so a player would have to guess.';
}

export function stepOf(model: Model, found: Found): GridStep {
  const { technique, literals, grounds, needs, chain, ways, own } = found;
  const move = moveOf(model, literals);
  const shown = ways || chain ? grounds.slice(0, 1) : grounds;
  const because =
    own?.because ?? distinct(shown.flatMap((part) => cellsAbout(model.parts[part].constraint)));
  const facts = factsOf(model, move);
  return {
    rule: idOf(technique),
    name: technique,
    text: `${reasonOf(model, found)} ${technique === 'Guess' ? capitalised(facts) : `So ${facts}`}.`,
    choices: Math.max(ways ?? 1, chain || technique === 'Guess' ? 2 : 1),
    cells: distinct(move.marks.map(({ cell }) => cell)),
    because,
    move,
    grounds,
    ...(needs && { needs }),
    ...(chain && { branches: [branchOf(model, found, chain)] }),
  };
}

function branchOf(
  model: Model,
  { literals, grounds }: Found,
  chain: NonNullable<Found['chain']>,
): Branch<GridMove> {
  const nameOf = (part: number): string =>
    model.definition.rules[model.parts[part].rule]?.name ?? 'Last Value';
  const links: { part: number; forced: number[] }[] = [];
  for (const [literal, part] of chain) {
    if (links.at(-1)?.part === part) links[links.length - 1].forced.push(literal);
    else links.push({ part, forced: [literal] });
  }
  const [move, broken, name] = [
    moveOf(model, [not(literals[0])]),
    model.parts[grounds[0]],
    nameOf(grounds[0]),
  ];
  return {
    text: factsOf(model, move),
    move,
    steps: links.map(({ part, forced }) =>
      stepOf(model, { technique: nameOf(part), effort: 1, literals: forced, grounds: [part] }),
    ),
    contradiction: {
      rule: idOf(name),
      name,
      text: `This can no longer hold: ${textOf(model.definition, broken)}`,
      cells: cellsAbout(broken.constraint),
    },
  };
}
