/** Makes a kind of a studio's compiled script. Whatever that throws is put down to the kind by name. */
import { isPlainObject, mapValues } from 'es-toolkit';
import { isOutOfSteps } from '../kit/budget.ts';
import { attempt, Cancelled, InputError, messageOf } from '../kit/errors.ts';
import * as kit from '../kit/index.ts';
import type { PuzzleKind } from '../kit/kind.ts';
import { unjudged } from '../kit/phases.ts';
import { refuseUnsoundGrid } from '../kit/rules/soundness.ts';
import { refuseUnsoundSolver } from '../kit/solver-definition.ts';
import { beat, tick } from '../kit/watchdog.ts';
import { studioKindsName } from './pack/layout.ts';

/** Gives the default export of the kind's file. It needs nothing but its arguments, so its text can travel. */
export type KindScript = (own: typeof kit, onTick: typeof tick) => unknown;

const checkedKit: typeof kit = {
  ...kit,
  gridKind(definition) {
    refuseUnsoundGrid(definition);
    return kit.gridKind(withNamedFaults(definition));
  },
  solverKind(definition) {
    refuseUnsoundSolver(definition);
    return kit.solverKind(withNamedFaults(definition));
  },
};

/** What a function of the definition throws then says which one it was. */
function withNamedFaults<Definition extends object>(definition: Definition): Definition {
  return mapValues(definition, (part, name) =>
    typeof part === 'function'
      ? failingAs(part as Call, (cause) => new Error(`In \`${String(name)}\`: ${cause}`))
      : part,
  ) as Definition;
}

type Call = (...args: unknown[]) => unknown;

const failingAs =
  (call: Call, errorOf: (cause: string) => Error): Call =>
  (...args) => {
    try {
      return call(...args);
    } catch (error) {
      if (error instanceof Cancelled || error instanceof InputError || isOutOfSteps(error))
        throw error;
      throw errorOf(messageOf(error));
    }
  };

class KindFailure extends InputError {}

export function kindOf(script: KindScript): PuzzleKind {
  let made = script(checkedKit, tick);
  // A shell holds its kinds compiled already.
  if (typeof made === 'function') made = (made as KindScript)(checkedKit, tick);
  if (!isPlainObject(made) || !made.schema || typeof made.analyse !== 'function') {
    throw new Error('Its default export must be what gridKind or solverKind gives.');
  }
  const kind = guarded(made, made.name) as PuzzleKind;
  return {
    ...kind,
    // Lists and titles ask for it, far from any place that could show a fault.
    sizeOf(level) {
      const size = attempt(() => kind.sizeOf(level));
      return size instanceof InputError ? 'level' : size;
    },
    analyse(level, options) {
      try {
        const analysis = kind.analyse(level, options);
        // A level that cannot be drawn cannot be played, so it must not ship.
        kind.pictureOf(level, analysis.rating ? analysis.solution : undefined);
        return analysis;
      } catch (error) {
        if (error instanceof KindFailure)
          return unjudged('kind-failed', 'The kind failed', error.message);
        throw error;
      }
    },
  };
}

function guarded(part: unknown, name: string): unknown {
  if (Array.isArray(part)) return part.map((each) => guarded(each, name));
  if (isPlainObject(part)) return mapValues(part, (each) => guarded(each, name));
  if (typeof part !== 'function') return part;
  const call: Call = (...args) => (beat(), part(...args));
  return failingAs(call, (cause) => new KindFailure(`The kind "${name}" failed. ${cause}`));
}

/** Those that a page or a worker's preface has put in its global scope, by name. */
export const embeddedScripts = (): Map<string, KindScript> =>
  new Map(Reflect.get(globalThis, studioKindsName) as [string, KindScript][] | undefined);
