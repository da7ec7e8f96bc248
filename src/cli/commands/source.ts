import { existsSync } from 'node:fs';
import { packSchema, type Pack } from '../../core/pack/settings.ts';
import { levelOfStage } from '../../core/pack/stage.ts';
import { withWorkshopOf } from '../../core/pack/fields.ts';
import { entriesOf, rankedPlaceOf, sourceOf, type Source } from '../../core/source/entries.ts';
import { causeOf } from '../../host/files.ts';
import { isEditionOf } from '../../host/pack/plan-pack.ts';
import { puzzleIdOf, stageIdsOf } from '../../host/pack/stage-names.ts';
import {
  emptySource,
  isFreeForSource,
  looksLikeSource,
  readSource,
  writeSource,
} from '../../host/source/folder.ts';
import { registry } from '../../kinds/index.ts';
import { InputError } from '../../kit/errors.ts';
import { parseWith } from '../../kit/level.ts';
import { counted, listedBriefly } from '../../kit/words.ts';
import { defaultName, onlyPackOf, packIdFor } from '../pack-of.ts';
import { readArguments, type PlacedLevel } from '../read-arguments.ts';
import { exitStatus, say, type ExitStatus } from '../terminal.ts';

interface Options {
  out: string;
  name?: string;
  replace?: boolean;
}

export async function run(inputs: string[], { out, name, replace }: Options): Promise<ExitStatus> {
  const { levels: given, allUsable } = await readArguments(inputs, out);
  if (!allUsable) throw new InputError('Nothing was written, as some input could not be used.');
  const isSource = existsSync(out) && looksLikeSource(out);
  if (!isSource && !isFreeForSource(out)) {
    throw new InputError(
      `${out} is no source folder, but has an export, or files that one would take for its own. Choose another --out.`,
    );
  }
  const present = isSource ? readSource(out) : emptySource(out);
  let earlier = isSource ? sourceOf(present.entries) : undefined;
  if (earlier && earlier.levels.length > 0 && !continues(given, name, earlier)) {
    if (!replace) {
      throw new InputError(
        `${out} holds another pack, "${earlier.pack.name}". Nothing was written. Choose another --out, or add --replace.`,
      );
    }
    earlier = undefined;
  }
  const source = sourceFrom(given, name, earlier);
  const entries = entriesOf(registry, source, (key) => rankedPlaceOf(present.entries.get(key)));
  const gone = earlier?.pack.levelIds.filter((id) => !entries.has(`level/${id}`)) ?? [];
  if (!replace && gone.length > (earlier?.levels.length ?? 0) / 2) {
    throw new InputError(
      `The input lacks most levels of ${out}: ${listedBriefly(gone)}. Nothing was written. Name the folder as an input too to keep them, or add --replace.`,
    );
  }
  try {
    const files = writeSource(present, entries);
    say(
      `${out} holds ${counted(source.levels.length, 'level')}. ${counted(files, 'file')} changed.`,
    );
  } catch (error) {
    throw new InputError(`Cannot write to ${out}. ${causeOf(error)}`);
  }
  if (gone.length > 0) say(`Removed ${listedBriefly(gone)}, which the input lacks.`);
  return exitStatus.success;
}

const stagesOf = ({ levels }: Source): Parameters<typeof stageIdsOf>[1] =>
  levels.map((level) => ({ id: level.id, title: level.title, puzzleId: puzzleIdOf(level) }));

/** By the rule that tells an export's earlier edition. */
function continues(
  given: readonly PlacedLevel[],
  name: string | undefined,
  earlier: Source,
): boolean {
  const read = onlyPackOf(given, name);
  const pack = {
    id: read?.id ?? '',
    name: name ?? read?.name ?? '',
    levels: given.map(({ level }) => level),
    inherits: { name: name === undefined },
  };
  return isEditionOf(pack, { brand: earlier.pack, stages: stagesOf(earlier) });
}

/** What the input leaves unsaid stays as the folder has it, and so does the workshop under an exported stage. */
function sourceFrom(
  given: readonly PlacedLevel[],
  name: string | undefined,
  earlier?: Source,
): Source {
  const read = onlyPackOf(given, name);
  const bare = given.map(({ level }) => levelOfStage(registry, level));
  const levelIds = stageIdsOf(bare, earlier ? stagesOf(earlier) : []);
  const seen = new Set<string>();
  const repeat = levelIds.findIndex((id) => seen.has(id) || !seen.add(id));
  if (repeat >= 0) {
    throw new InputError(
      `${given[repeat].place}: An earlier level has the id "${levelIds[repeat]}". Nothing was written.`,
    );
  }
  const known = new Map(earlier?.levels.map((level) => [level.id, level]));
  const levels = bare.map((level, index) => {
    const [stage, from] = [{ ...level, id: levelIds[index] }, given[index].pack];
    const own = from && !from.isSource && known.get(stage.id);
    return own ? withWorkshopOf(registry, own, stage, from.shippedFields ?? []) : stage;
  });
  const fields = [...(earlier?.pack.fields ?? []), ...(read?.settings.fields ?? [])];
  const pack: Pack = {
    ...earlier?.pack,
    ...(read && { ...read.settings, economy: read.economy, shippedFields: read.shippedFields }),
    fields: [...new Map(fields.map((field) => [field.name, field])).values()],
    id: earlier?.pack.id ?? read?.id ?? packIdFor(name ?? defaultName),
    name: name ?? earlier?.pack.name ?? read?.name ?? defaultName,
    levelIds,
  };
  return { pack: parseWith(packSchema, pack, 'Not a valid pack'), levels };
}
