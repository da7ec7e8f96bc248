/**
 * The techniques that know no genre, for when no constraint forces anything by itself. Each finds its
 * easiest use. The effort of a use is about the number of constraints that it rests on.
 */
import type { Budget } from '../budget.ts';
import type { Cell } from '../cell.ts';
import { not } from '../clause-learning/propagator.ts';
import { sumOf } from '../collections.ts';
import { noPart, type Deducer } from './deducer.ts';
import type { Deduction, OwnTechnique } from './definition.ts';

/** With the least effort of each. */
export const efforts = {
  'Last Value': 1,
  Overlap: 1.2,
  'Every Fit': 1.5,
  'Shared Cells': 2,
  'Short Trial': 2.1,
  Counting: 4,
  'Every Way': 4.1,
  'Long Trial': 5,
  'Deep Cases': 14,
  Guess: 40,
};

/** One step of a walk, before it is put in words. */
export interface Found {
  technique: string;
  effort: number;
  literals: readonly number[];
  /** The parts that it follows from. */
  grounds: number[];
  /** For counting: how many of the grounds, from the first, need a value. The others limit it. */
  needs?: number;
  /** For a trial: what the opposite would force, by which part. The first of the grounds then breaks. */
  chain?: [literal: number, part: number][];
  /** For cases: in how many ways the first of the grounds can be met. */
  ways?: number;
  own?: Deduction;
}

const needOf = ({ model, trues }: Deducer, part: number): number =>
  model.parts[part].least - trues[part];
const roomOf = ({ model, trues }: Deducer, part: number): number =>
  model.parts[part].most - trues[part];

/** If `needs`, which share no cell, use up all the room of `limits`, then their other cells are settled. */
function settledByCounting(deducer: Deducer, needs: number[], limits: number[]): Found | undefined {
  const [needed, limited] = [needs, limits].map(
    (parts) => new Set(parts.flatMap((part) => deducer.openOf(part))),
  );
  const outside = [...needed].filter((literal) => !limited.has(literal));
  const room = outside.length + sumOf(limits.map((part) => roomOf(deducer, part)));
  if (sumOf(needs.map((part) => needOf(deducer, part))) < room) return undefined;
  const literals = [...outside, ...[...limited].filter((literal) => !needed.has(literal)).map(not)];
  const grounds = [...needs, ...limits];
  const technique = grounds.length === 2 ? 'Shared Cells' : 'Counting';
  const effort = grounds.length === 2 ? 2 : 3 + grounds.length / 4;
  return literals.length > 0
    ? { technique, effort, literals, grounds, needs: needs.length }
    : undefined;
}

export function sharedCells(deducer: Deducer, budget: Budget): Found | undefined {
  const { parts } = deducer.model;
  for (let part = 0; part < parts.length; part++) {
    const need = needOf(deducer, part);
    if (need <= 0 || parts[part].constraint.type !== 'count') continue;
    const open = deducer.openOf(part);
    budget.spent += 16 * open.length;
    // The other must have all but a few of these cells, and so one of the first.
    for (const other of open.slice(0, need).flatMap((literal) => deducer.partsWith(literal))) {
      const spare = need - roomOf(deducer, other);
      if (spare < 0 || other === part || parts[other].constraint.type !== 'count') continue;
      const isTight =
        open.filter((literal) => !parts[other].literals.includes(literal)).length <= spare;
      const found = isTight && settledByCounting(deducer, [part], [other]);
      if (found) return found;
    }
  }
  return undefined;
}

/** Weighs each band of neighbours in one family, such as some rows, against another, such as the regions. */
export function counting(
  deducer: Deducer,
  families: readonly number[][],
  budget: Budget,
): Found | undefined {
  let best: Found | undefined;
  const live = families.map((family) => family.filter((part) => deducer.openOf(part).length > 0));
  for (const bands of live) {
    const places = new Map(
      bands.flatMap((part, place) => deducer.openOf(part).map((literal) => [literal, place])),
    );
    for (const family of live.filter((other) => other !== bands)) {
      const spans = family.map((part) =>
        deducer.openOf(part).map((literal) => places.get(literal) ?? NaN),
      );
      for (let first = 0; first < bands.length; first++) {
        for (let last = first; last < bands.length; last++) {
          budget.spent += places.size;
          const band = bands.slice(first, last + 1);
          const isIn = (place: number): boolean => place >= first && place <= last;
          const inside = family.filter((_, index) => spans[index].every(isIn));
          const touching = family.filter((_, index) => spans[index].some(isIn));
          for (const [needs, limits] of [
            [inside, band],
            [band, touching],
          ]) {
            const isTight =
              sumOf(needs.map((part) => needOf(deducer, part))) >=
              sumOf(limits.map((part) => roomOf(deducer, part)));
            const found = isTight && settledByCounting(deducer, needs, limits);
            if (found && found.effort < (best?.effort ?? Infinity)) best = found;
          }
        }
      }
    }
  }
  return best;
}

/** Supposes each open literal, and takes the contradiction that rests on the fewest parts, if under `limit`. */
export function trial(deducer: Deducer, limit: number, budget: Budget): Found | undefined {
  const from = deducer.trail.length;
  // What a harmless supposition leads to is harmless too.
  const isSafe = new Uint8Array(2 * deducer.model.variables);
  let best: Found | undefined;
  for (let literal = 0; literal < 2 * deducer.model.variables && !budget.isUsedUp(); literal++) {
    if (deducer.values[literal] !== 0 || isSafe[literal]) continue;
    const most = best?.effort ?? limit;
    if (most <= efforts['Short Trial']) break;
    deducer.assign(literal, noPart);
    const broken = deducer.propagate(Math.ceil(most) - 2);
    if (broken !== noPart) {
      const chain = deducer
        .causesOf(broken, from)
        .slice(1)
        .map((it): [number, number] => [it, deducer.reasons[it >> 1]]);
      const grounds = [...new Set([broken, ...chain.map(([, part]) => part)])];
      const effort = Math.max(grounds.length, efforts['Short Trial']);
      const technique = effort < efforts['Long Trial'] ? 'Short Trial' : 'Long Trial';
      if (effort < most) best = { technique, effort, literals: [not(literal)], grounds, chain };
    } else if (!deducer.wasCutShort) for (const it of deducer.trail.slice(from)) isSafe[it] = 1;
    deducer.undoTo(from);
  }
  return best;
}

/** A player lists no more ways than this, dead ends included. */
const mostCases = 150;

/** Lists the ways to meet one count, and takes what holds in all. `Deep Cases` follows each to its end. */
export function cases(
  deducer: Deducer,
  technique: 'Every Way' | 'Deep Cases',
  budget: Budget,
): Found | undefined {
  const {
    model: { parts },
    trail,
  } = deducer;
  const [from, links] = [trail.length, technique === 'Every Way' ? 1 : Infinity];
  let best: Found | undefined;
  let most = mostCases;
  for (let part = 0; part < parts.length && !budget.isUsedUp(); part++) {
    if (parts[part].constraint.type !== 'count' || needOf(deducer, part) < (links === 1 ? 2 : 1))
      continue;
    const grounds = new Set([part]);
    let [ends, ways] = [0, 0];
    let common: number[] | undefined;
    const explore = (): void => {
      const [next] = needOf(deducer, part) > 0 ? deducer.openOf(part) : [];
      if (next === undefined) {
        common = (common ?? trail.slice(from)).filter((literal) => deducer.values[literal] > 0);
        [ends, ways] = [ends + 1, ways + 1];
        return;
      }
      for (const literal of [next, not(next)]) {
        if (ends >= most || common?.length === 0) return void (ends = Math.max(ends, most));
        const length = trail.length;
        deducer.assign(literal, part);
        const broken = deducer.propagate(links);
        for (let at = length; at < trail.length; at++) grounds.add(deducer.reasons[trail[at] >> 1]);
        if (broken === noPart) explore();
        else {
          grounds.add(broken);
          ends++;
        }
        deducer.undoTo(length);
      }
    };
    explore();
    if (ends >= most || !common?.length) continue;
    most = ends;
    best = {
      technique,
      effort: efforts[technique] + Math.log2(ends) / 2,
      literals: common,
      grounds: [...grounds],
      ways,
    };
  }
  return best;
}

export function ownUse(deducer: Deducer, { name, effort, find }: OwnTechnique): Found | undefined {
  const { model } = deducer;
  for (const own of find(model.board, deducer.valueAt)) {
    const cells = own.cells.filter((cell) => model.board.isOpen(cell));
    const literals = [
      ...new Set(cells.map((cell) => model.literalOf(cell, model.letters.indexOf(own.value)))),
    ].filter((literal) => deducer.values[literal] === 0);
    if (literals.length === 0) continue;
    const near = new Set([...own.cells, ...own.because].map((cell) => model.literalOf(cell, 1)));
    const isNear = (cell: Cell): boolean => near.has(model.literalOf(cell, 1));
    const grounds = [...model.parts.keys()].filter((part) => {
      const { cells: its, clue } = model.parts[part].constraint;
      return (clue && isNear(clue)) || its.some(isNear);
    });
    return { technique: name, effort, literals, grounds, own };
  }
  return undefined;
}
