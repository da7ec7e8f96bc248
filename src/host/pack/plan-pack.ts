/** Decides who a pack and its stages are, given the pack that stands in its place already. */
import { chaptersOf } from '../../core/pack/chapters.ts';
import { economyFor, usualEconomies, type Economy } from '../../core/pack/economy.ts';
import { stageSchemaOf, withDefaults } from '../../core/pack/field-types.ts';
import { parted } from '../../core/pack/fields.ts';
import { mostStages, shippedFieldsSchema, stageLimit, stagesName } from '../../core/pack/layout.ts';
import { lookFaultsOf, withoutFiles } from '../../core/pack/look.ts';
import type { PackSettings } from '../../core/pack/settings.ts';
import { levelOfStage } from '../../core/pack/stage.ts';
import { registry } from '../../kinds/index.ts';
import { sortedJsonOf } from '../../kit/collections.ts';
import { InputError } from '../../kit/errors.ts';
import { parseWith, type Level } from '../../kit/level.ts';
import type { PackPlan } from './draft-pack.ts';
import type { EarlierPack } from './read-edition.ts';
import { puzzleIdOf, stageIdsOf, type EarlierStage } from './stage-names.ts';

export interface PackContent {
  id: string;
  name: string;
  /** The id and the name are only defaults. */
  isUnnamed?: boolean;
  /** The fields that ship besides each level's puzzle, id and title. */
  shippedFields?: readonly string[];
  /** Without it, an earlier edition keeps its own, and a new pack pays by rating. */
  economy?: Economy;
  /** Changes whichever economy the pack would have. It is given the ids of the stages. */
  adjustEconomy?(economy: Economy, ids: readonly string[]): Economy;
  /** Search steps for each level. The pack records it, so that a check decides as much. */
  budget?: number;
  /** Without them, an earlier edition keeps its own. */
  settings?: PackSettings;
  /** Without it, as the earlier edition, whose game may take its hints from them. */
  withWalk?: boolean;
  /** In play order. */
  levels: readonly Level[];
  /** What an earlier edition of the pack decides instead. Its id, unless this says otherwise. */
  inherits?: { id?: boolean; name?: boolean; shippedFields?: boolean };
}

export function refuseIfUnfit({ id, name, levels, shippedFields = [] }: PackContent): void {
  if (levels.length === 0) throw new InputError('The pack has no levels. Add one, then export it.');
  if (levels.length > mostStages) {
    throw new InputError(`There are ${levels.length} levels, but ${stageLimit}.`);
  }
  if (name.trim() === '') throw new InputError('The pack needs a name.');
  if (id.trim() === '' || id.length > 200) {
    throw new InputError("A pack's id has from 1 to 200 characters.");
  }
  parseWith(shippedFieldsSchema, shippedFields, 'Not valid fields to ship');
}

/**
 * The default name is no evidence, as any pack may have it. Under another name, a pack must keep half
 * of the puzzles: a demo shares a few, and two packs may both number their stages.
 */
export function isEditionOf(
  pack: PackContent,
  { brand, stages }: { brand: { id: string; name: string }; stages: readonly EarlierStage[] },
): boolean {
  if (!pack.isUnnamed && (brand.id === pack.id || brand.name === pack.name)) return true;
  const puzzleIds = new Set(pack.levels.map((level) => puzzleIdOf(levelOfStage(registry, level))));
  const kept = stages.filter(({ puzzleId = '' }) => puzzleIds.has(puzzleId)).length;
  if (!pack.inherits?.name) return 2 * kept >= Math.max(stages.length, 1);
  const ids = new Set(pack.levels.map(({ id }) => id));
  return kept > 0 || stages.some(({ id }) => ids.has(id));
}

export function planPack(pack: PackContent, present: EarlierPack | undefined): PackPlan {
  const earlier = present && isEditionOf(pack, present) ? present : undefined;
  const { inherits = { id: true } } = pack;
  const inherited = inherits.shippedFields ? (earlier?.shippedFields ?? []) : [];
  const shippedFields = [...new Set([...(pack.shippedFields ?? []), ...inherited])].sort();
  const withWalk = pack.withWalk ?? earlier?.hasWalks;
  if (withWalk && shippedFields.includes('walk'))
    throw new InputError(
      'A pack with walks cannot also ship a field called "walk". Rename that field.',
    );
  const { chapters, fields = [], requiredApprovals } = pack.settings ?? earlier?.settings ?? {};
  const shipping = fields.filter(({ name }) => shippedFields.includes(name));
  const levels = pack.levels.map((level) => withDefaults(levelOfStage(registry, level), shipping));
  const stages = stageIdsOf(levels, earlier?.stages ?? []).map((id, index) => ({
    // Parsing again puts the id where an imported stage has it, so that the bytes are the same.
    level: { ...levelOfStage(registry, inOneOrder({ ...levels[index], id })), id },
    index,
  }));
  const look = pack.settings?.look ?? earlier?.settings.look ?? {};
  const [fault] = lookFaultsOf(look);
  if (fault) throw new InputError(`The game's look cannot ship. ${fault}`);
  // A studio may have added fields of its own to the brand.
  const brand = {
    ...present?.brand,
    id: (inherits.id && earlier?.brand.id) || pack.id,
    name: (inherits.name && earlier?.brand.name) || pack.name,
    content: { ...present?.brand.content, stagesDir: `/${stagesName}`, stageCount: levels.length },
    look: Object.keys(look).length > 0 ? withoutFiles(JSON.parse(sortedJsonOf(look))) : undefined,
  };
  const ids = stages.map(({ level }) => level.id);
  const given = pack.economy ?? earlier?.economy ?? usualEconomies.rating;
  const economy = economyFor(pack.adjustEconomy?.(given, ids) ?? given, ids);
  const played = chaptersOf(ids, chapters).filter((chapter) => chapter.stages.length > 0);
  const declared = {
    ...(played.length > 0 && { chapters: played }),
    ...(shipping.length > 0 && { fields: shipping, stageSchema: stageSchemaOf(shipping) }),
    ...(withWalk && { hasWalks: true }),
    ...(!!requiredApprovals && { requiredApprovals }),
  };
  return { brand, shippedFields, economy, budget: pack.budget, stages, fields, declared, look };
}

/** Two catalogues may hold the fields of one level in different orders. */
function inOneOrder(level: Level): unknown {
  return Object.fromEntries(Object.entries(level).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function fieldsLeftOut({ stages, shippedFields }: PackPlan): string[] {
  return [
    ...new Set(stages.flatMap(({ level }) => parted(registry, level, shippedFields).leftOut)),
  ].sort();
}
