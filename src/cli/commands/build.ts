import { existsSync, statSync } from 'node:fs';
import { entryOf, type Entry } from '../../core/campaign/entry.ts';
import { chapterSizesOf } from '../../core/pack/chapters.ts';
import { usualEconomies, withPrice, type Economy } from '../../core/pack/economy.ts';
import { describeRerating } from '../../core/pack/edition.ts';
import { parted } from '../../core/pack/fields.ts';
import {
  exportFile,
  exportPack,
  type ExportOutcome,
  type Render,
} from '../../host/pack/export-pack.ts';
import { freePathFor } from '../../host/pack/export-target.ts';
import { settle } from '../../host/pack/pack-swap.ts';
import { zipOf } from '../../host/pack/pack-zip.ts';
import type { PackContent } from '../../host/pack/plan-pack.ts';
import { builtPlayer, holdsPageForPlayers, singlePageOf } from '../../host/pack/single-page.ts';
import { stageIdOf } from '../../host/pack/stage-names.ts';
import { inOrder } from '../../host/workers/batch.ts';
import type { WorkerPool, WorkOptions } from '../../host/workers/pool.ts';
import { registry } from '../../kinds/index.ts';
import { InputError } from '../../kit/errors.ts';
import { counted, listed, listedBriefly } from '../../kit/words.ts';
import { defaultName, onlyPackOf, packIdFor } from '../pack-of.ts';
import { readArguments, type PlacedLevel } from '../read-arguments.ts';
import { exitStatus, say, showProgress, type ExitStatus } from '../terminal.ts';
import { withPool } from '../with-pool.ts';

interface BuildOptions {
  out: string;
  name?: string;
  id?: string;
  ship?: string[];
  economy?: Economy['by'];
  rewardBase?: number;
  rewardRate?: number;
  price?: [id: string, coins?: number][];
  budget?: number;
  replace?: boolean;
  order: 'input' | 'campaign';
  withWalk?: boolean;
  minify?: boolean;
  zip?: boolean;
  shell?: boolean;
  html?: boolean;
  for?: 'players' | 'testers';
  hintCost?: number;
}

export async function run(inputs: string[], options: BuildOptions): Promise<ExitStatus> {
  const extension = extensionOf(options);
  let { out } = options;
  if (extension) out = await freePathFor(out, options.name ?? defaultName, extension);
  // The folder may be an input too, which a killed export would have left unreadable.
  else if (existsSync(out) && statSync(out).isDirectory()) await settle(out);
  const audience = options.html
    ? (options.for ?? (holdsPageForPlayers(out) ? 'players' : 'testers'))
    : undefined;
  const render = audience ? pageFor(audience) : zipOf;
  const { levels: given, allUsable } = await readArguments(inputs, out);
  if (!allUsable) throw new InputError('Nothing was written, as some input could not be used.');

  return withPool(async (pool, signal) => {
    const work = { signal, onProgress: showProgress };
    const levels = options.order === 'campaign' ? await asCampaign(given, pool, work) : given;
    const pack = packOf(levels, options);
    const how = { ...work, isMinified: options.minify, mayUndo: () => options.replace === true };
    const outcome = extension
      ? await exportFile(pack, { path: out, render }, pool, how)
      : await exportPack(pack, out, pool, { ...how, withShell: options.shell });
    const status = report(outcome, levels, { ...options, out, for: audience });
    if (status === exitStatus.success && pack.settings?.requiredApprovals)
      say(
        'The pack requires approvals, which a build cannot see. `levelproof report` checks them.',
      );
    return status;
  });
}

/** What the options leave open comes from the pack that is replaced, or else from the one read. */
function packOf(levels: readonly PlacedLevel[], options: BuildOptions): PackContent {
  const { name, id, ship } = options;
  const sources = [...new Set(levels.flatMap(({ pack }) => pack ?? []))];
  const source = onlyPackOf(levels, name);
  const inherits = !source?.isSource;
  return {
    id: id ?? source?.id ?? packIdFor(name ?? defaultName),
    name: name ?? source?.name ?? defaultName,
    isUnnamed: (id ?? name ?? source) === undefined,
    shippedFields: ship ?? sources.flatMap(({ shippedFields = [] }) => shippedFields),
    economy: source?.economy,
    budget: options.budget ?? source?.budget,
    settings: source?.settings,
    withWalk: options.withWalk ?? source?.hasWalks,
    adjustEconomy: (economy, ids) => adjusted(economy, ids, options),
    levels: levels.map(({ level }) => level),
    inherits: {
      id: id === undefined,
      name: inherits && name === undefined,
      shippedFields: inherits && !ship,
    },
  };
}

function adjusted(economy: Economy, ids: readonly string[], options: BuildOptions): Economy {
  const { economy: by = economy.by, price = [] } = options;
  const formula = by === economy.by ? economy : usualEconomies[by];
  const { rewardBase: base = formula.base, rewardRate: rate = formula.rate } = options;
  const stranger = price.find(([id]) => !ids.includes(id));
  if (stranger) throw new InputError(`No stage has the id "${stranger[0]}", which --price names.`);
  return price.reduce<Economy>((priced, [id, coins]) => withPrice(priced, id, coins), {
    ...economy,
    by,
    base,
    rate,
    hint: options.hintCost ?? economy.hint,
  });
}

function report(
  outcome: ExportOutcome,
  levels: readonly PlacedLevel[],
  { out, ship = [], for: audience }: BuildOptions,
): ExitStatus {
  if (outcome.is === 'refused') {
    for (const sentence of outcome.undone) say(`${out}: ${sentence}`);
    say('Nothing was written. Choose another --out, or add --replace to overwrite this.');
    return exitStatus.unusableInput;
  }
  if (outcome.is === 'blocked') {
    for (const { index, title, problem } of outcome.levels) {
      say(`${levels[index].place}: ${title}: ${problem}`);
    }
    say(`Nothing was written, as ${counted(outcome.levels.length, 'level')} cannot ship.`);
    return exitStatus.hasErrors;
  }
  say(`Wrote and checked ${counted(outcome.stageCount, 'stage')} in ${out}.`);
  if (audience) say(`The page is for ${audience}.`);
  const { packId, earlier, leftOut, rerated, warnings } = outcome;
  for (const warning of warnings) say(warning);
  if (!earlier) say(`It replaced no earlier edition. Progress is saved under the id "${packId}".`);
  const removed = earlier?.removedIds ?? [];
  if (removed.length > 0) say(`Removed ${listedBriefly(removed)}, which the earlier edition had.`);
  if (rerated.length > 0)
    say(`The rating or reward of ${counted(rerated.length, 'stage')} changed:`);
  for (const stage of rerated) say(`  ${stage.title} (${stage.id}): ${describeRerating(stage)}`);
  if (leftOut.length > 0) {
    const since = earlier?.shippedAll ? ', which the earlier edition shipped' : '';
    say(`Left out ${listed(leftOut)}${since}. Name a field with --ship if the game needs it.`);
  }
  const isUsed = (field: string): boolean =>
    levels.some(
      ({ level }) => field in level || parted(registry, level, []).leftOut.includes(field),
    );
  const unused = ship.filter((field) => !isUsed(field));
  if (unused.length > 0) say(`No level has ${listed(unused, 'or')}, which --ship names.`);
  return exitStatus.success;
}

/** Nothing when the pack is to be a folder. */
function extensionOf({ zip, shell, html, for: audience }: BuildOptions): string | undefined {
  if ([zip, shell, html].filter(Boolean).length > 1) {
    throw new InputError('Give only one of --zip, --shell and --html.');
  }
  if (audience && !html) throw new InputError('--for is for a page. Add --html.');
  if (zip) return 'zip';
  return html ? 'html' : undefined;
}

function pageFor(audience: BuildOptions['for']): Render {
  const player = builtPlayer();
  return (folder) => singlePageOf(folder, player, audience === 'players');
}

async function asCampaign<Input extends PlacedLevel>(
  inputs: readonly Input[],
  pool: WorkerPool,
  options: WorkOptions,
): Promise<Input[]> {
  const { chapters, pinned = [], precedes } = onlyPackOf(inputs)?.settings ?? {};
  const rate = (
    { level }: Input,
    signal: AbortSignal,
  ): Promise<Pick<Entry, 'rating' | 'techniques'>> => pool.run('rate', level, { signal });
  const entries: Entry[] = [];
  const byId = new Map<string, Input>();
  for await (const [{ rating, techniques }, input] of inOrder(inputs, pool, rate, options)) {
    // Ids break ties, as they do in the app. A repeated id is for the export to judge.
    let id = stageIdOf(input.level);
    while (byId.has(id)) id += '+';
    byId.set(id, input);
    entries.push({
      ...entryOf(registry, id, input.level, rating),
      techniques,
      isPinned: pinned.includes(id),
    });
  }
  const chapterSizes = chapterSizesOf([...byId.keys()], chapters);
  const slots = await pool.run('orderCampaign', { entries, chapterSizes, precedes }, options);
  return slots.flatMap(({ id }) => byId.get(id) ?? []);
}
