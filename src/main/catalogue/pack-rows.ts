/**
 * A pack's stages. A level in the bin keeps its row, unlisted, behind the stage that it followed,
 * so that it can be restored to its place however the pack has changed since.
 */
import type { Economy } from '../../core/pack/economy.ts';
import { mostStages } from '../../core/pack/layout.ts';
import type { PackSettings } from '../../core/pack/settings.ts';
import type { Pack } from '../../ipc/catalogue.ts';
import { InputError } from '../../kit/errors.ts';
import type { Sql } from './database.ts';

interface Row {
  id: string;
  isPinned: number;
  isBinned: number;
}

export function notInCatalogue(what: 'level' | 'pack', id: string): InputError {
  return new InputError(`The catalogue has no ${what} with the id ${JSON.stringify(id)}.`);
}

/** An undo step from before the bin was emptied may name such a level, and must still be saved. */
export function wasErased(sql: Sql, id: string): boolean {
  return sql.value('SELECT 1 FROM erased_levels WHERE id = ?', id) !== undefined;
}

/** With `restoredId`, as it would be with that level back from the bin. */
export function readPack(sql: Sql, id: string, restoredId?: string): Pack {
  const [row] = sql.rows<{
    number: number;
    name: string;
    fields: string;
    economy: string | null;
    settings: string;
  }>(
    'SELECT number, name, shipped_fields AS fields, economy, settings FROM packs WHERE id = ? AND deleted_at IS NULL',
    id,
  );
  if (!row) throw notInCatalogue('pack', id);
  const stages = rowsOf(sql, row.number).filter(
    (stage) => !stage.isBinned || stage.id === restoredId,
  );
  const levelIds = stages.map((stage) => stage.id);
  const pinned = stages.filter((stage) => stage.isPinned).map((stage) => stage.id);
  const shippedFields = JSON.parse(row.fields) as string[];
  return {
    id,
    name: row.name,
    levelIds,
    ...(pinned.length > 0 && { pinned }),
    ...(shippedFields.length > 0 && { shippedFields }),
    ...(row.economy !== null && { economy: JSON.parse(row.economy) as Economy }),
    ...(JSON.parse(row.settings) as PackSettings),
  };
}

/** The packs that a level left for the bin, with it back in its place. A full one is left out. */
export function packsRestoring(sql: Sql, levelId: string): Pack[] {
  const text = `SELECT packs.id FROM levels CROSS JOIN pack_levels ON level = levels.number
                                            CROSS JOIN packs ON packs.number = pack
                WHERE levels.id = ? AND levels.deleted_at IS NOT NULL AND packs.deleted_at IS NULL
                ORDER BY pack`;
  return sql
    .column<string>(text, levelId)
    .map((id) => readPack(sql, id, levelId))
    .filter(({ levelIds }) => levelIds.length <= mostStages);
}

/**
 * For levels that are about to leave the bin. The window has its own copy of each pack, so a level
 * rejoins only those that are put in the same commit.
 */
export function forgetPlaces(
  sql: Sql,
  levelIds: readonly string[],
  putPackIds: readonly string[],
): void {
  sql.run(
    `DELETE FROM pack_levels
     WHERE level IN (SELECT number FROM json_each(?) AS wanted CROSS JOIN levels
                     ON levels.id = wanted.value WHERE deleted_at IS NOT NULL)
       AND (SELECT id FROM packs WHERE number = pack) NOT IN (SELECT value FROM json_each(?))`,
    JSON.stringify(levelIds),
    JSON.stringify(putPackIds),
  );
}

/** `leaving` are the levels that go to the bin in the same commit. */
export function writePack(
  sql: Sql,
  { id, name, levelIds, pinned, shippedFields = [], economy, ...settings }: Pack,
  leaving: ReadonlySet<string>,
): void {
  const [pack] = sql.column<number>(
    `INSERT INTO packs (id, name, shipped_fields, economy, settings)
     VALUES (@id, @name, @fields, @economy, @settings)
     ON CONFLICT (id) DO UPDATE SET
       name = @name, shipped_fields = @fields, economy = @economy, settings = @settings,
       deleted_at = NULL
     RETURNING number`,
    {
      id,
      name,
      fields: JSON.stringify(shippedFields),
      economy: economy ? JSON.stringify(economy) : null,
      settings: JSON.stringify(settings),
    },
  );
  const followers = binnedFollowers(rowsOf(sql, pack), new Set(levelIds), leaving);
  sql.run('DELETE FROM pack_levels WHERE pack = ?', pack);

  let place = 0;
  const add = (levelId: string, isPinned: number, mayBeBinned: boolean): number =>
    sql.run(
      `INSERT INTO pack_levels (pack, place, is_pinned, level)
       SELECT ?, ?, ?, number FROM levels WHERE id = ? AND (? OR deleted_at IS NULL)`,
      pack,
      place++,
      isPinned,
      levelId,
      Number(mayBeBinned),
    );
  const addFollowersOf = (levelId: string | null): void => {
    for (const row of followers.get(levelId) ?? []) add(row.id, row.isPinned, true);
  };
  const pins = new Set(pinned);
  const seen = new Set<string>();
  addFollowersOf(null);
  for (const levelId of levelIds) {
    if (seen.has(levelId)) {
      throw new InputError(`The pack "${name}" lists the level "${levelId}" more than once.`);
    }
    seen.add(levelId);
    const added = add(levelId, Number(pins.has(levelId)), false);
    if (added === 0 && !wasErased(sql, levelId)) throw notInCatalogue('level', levelId);
    addFollowersOf(levelId);
  }
}

function rowsOf(sql: Sql, pack: number): Row[] {
  return sql.rows<Row>(
    `SELECT id, is_pinned AS isPinned, deleted_at IS NOT NULL AS isBinned
     FROM pack_levels CROSS JOIN levels ON number = level WHERE pack = ? ORDER BY place`,
    pack,
  );
}

/** The rows of binned levels, by the last stage before them that stays; `null` if there is none. */
function binnedFollowers(
  rows: readonly Row[],
  staying: ReadonlySet<string>,
  leaving: ReadonlySet<string>,
): Map<string | null, Row[]> {
  let group: Row[] = [];
  const followers = new Map<string | null, Row[]>([[null, group]]);
  for (const row of rows) {
    if (staying.has(row.id)) followers.set(row.id, (group = []));
    else if (row.isBinned || leaving.has(row.id)) group.push(row);
  }
  return followers;
}
