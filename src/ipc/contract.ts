/** The one table through which the window reaches the main process. */
import { z } from 'zod';
import type { Review } from '../core/campaign/review.ts';
import type { Candidate } from '../core/candidate.ts';
import type { Field } from '../core/pack/field-types.ts';
import { mostStages } from '../core/pack/layout.ts';
import type { Advice } from '../core/playtest/advise.ts';
import type { ListedRun } from '../core/playtest/first-goes.ts';
import type { Lesson } from '../core/playtest/lesson.ts';
import type { InboxNote } from '../core/playtest/qa.ts';
import type { PackReport } from '../core/playtest/report.ts';
import { triageSchema, type Run } from '../core/playtest/run.ts';
import type { Heat } from '../core/playtest/summary.ts';
import { choices } from '../core/source/merge.ts';
import { tiers, type Analysis } from '../kit/analysis.ts';
import type { Progress } from '../kit/control.ts';
import { symmetries } from '../kit/design/brief.ts';
import type { TestResult } from '../protocol/plan-results.ts';
import type { ProtocolSetup } from '../protocol/plan.ts';
import {
  changeSchema,
  idSchema,
  levelSchema,
  type LevelSummary,
  type Pack,
  type SavedEdit,
  type StoredLevel,
} from './catalogue.ts';
import type { ChangedFile, FileProblem, FilesStatus, ListedKind } from './files.ts';
import type { ImportResult, RunsImportResult } from './imports.ts';
import { filterSchema, type Facets, type Shelf } from './library.ts';
import { exportTargetSchema, mostGenerated } from './packs.ts';
import type { ExportResult, OrderedStage, SearchEnd } from './packs.ts';
import type { ReleaseChanges, ReleaseHeading, SyncResult } from './packs.ts';
import { menusSchema, preferencesSchema, type Preferences } from './window.ts';

/** The window numbers each piece of slow work, to follow its progress and to cancel it. */
const ticket = z.int().min(0);

const listing = {
  packId: idSchema.nullable(),
  query: z.string().max(200),
  filter: filterSchema.optional(),
};
const page = { offset: z.int().min(0), limit: z.int().min(1).max(200) };

/** `null` stands for the whole catalogue. */
const packOrAll = z.strictObject({ packId: idSchema.nullable() });

interface Call<Input extends z.ZodType, Output> {
  input: Input;
  /** Never set; it carries the type. */
  output?: Output;
}

const returns =
  <Output>() =>
  <Input extends z.ZodType>(input: Input): Call<Input, Output> => ({ input });

/** The edits that could not be saved, oldest first. */
const unsavedEdits = z.strictObject({ edits: z.array(z.array(changeSchema)) });

export const contract = {
  /** A page's first call. Those that follow reload the page if they open another catalogue. */
  'files.start': returns<FilesStatus>()(z.null()),
  'files.new': returns<null>()(z.null()),
  'files.open': returns<null>()(z.null()),
  'files.openRecent': returns<null>()(z.strictObject({ index: z.int().min(0) })),
  /** Tries again the file that could not be opened. */
  'files.retry': returns<null>()(z.null()),
  /** Shows the file that has replaced the open one. */
  'files.reload': returns<null>()(z.null()),
  /** Goes on in a copy of the open catalogue, with the edits added. */
  'files.copy': returns<null>()(unsavedEdits),
  /** Goes on after a problem: in a backup, in a copy if read-only, or in the file if its thread died. */
  'files.rescue': returns<null>()(unsavedEdits),
  /** Answers `files.leaving`: `wait` at once, and then `go` or `stay`. */
  'files.leave': returns<null>()(z.enum(['wait', 'go', 'stay'])),
  'kinds.list': returns<ListedKind[]>()(z.null()),
  /** Asks the user for a kind's file. These three then load all of them afresh, and reload the page. */
  'kinds.add': returns<null>()(z.null()),
  'kinds.remove': returns<null>()(z.strictObject({ index: z.int().min(0) })),
  'kinds.reload': returns<null>()(z.null()),
  'catalogue.load': returns<{ path: string; packs: Pack[]; preferences: Preferences }>()(z.null()),
  /** Commits all of the changes or none, and answers once they are on disk. */
  'catalogue.apply': returns<LevelSummary[]>()(z.strictObject({ changes: z.array(changeSchema) })),
  /** A pack's levels in play order, or all levels, oldest first. `query` searches titles and tags. */
  'levels.list': returns<{ total: number; hasMore?: boolean; levels: LevelSummary[] }>()(
    z.strictObject({ ...listing, limit: z.int().min(1).max(1_000_000) }),
  ),
  /** Every level of that list, however long it is. */
  'levels.ids': returns<string[]>()(z.strictObject(listing)),
  'levels.facets': returns<Facets>()(z.null()),
  /** Newest first; the first is the level as it is. */
  'level.history': returns<Shelf>()(z.strictObject({ id: idSchema, ...page })),
  /** The most recently deleted first. */
  'bin.list': returns<Shelf>()(z.strictObject(page)),
  /** The packs that a binned level was in, with it back in its place. Restoring it puts them too. */
  'bin.packs': returns<Pack[]>()(z.strictObject({ id: idSchema })),
  'bin.empty': returns<null>()(z.strictObject({ ticket })),
  /** Whether a pack was last exported or imported with a stage of this id. */
  'level.hasShipped': returns<boolean>()(z.strictObject({ id: idSchema })),
  /** A level in the bin counts too. */
  'level.hasId': returns<boolean>()(z.strictObject({ id: idSchema })),
  'levels.get': returns<StoredLevel[]>()(z.strictObject({ ids: z.array(idSchema).max(10_000) })),
  /** Takes a draft as JSON, and gives a `Judgement` as JSON. The next draft or analysis cancels it. */
  'level.judge': returns<string>()(z.string()),
  /**
   * Gives an `Analysis` as JSON, as the bridge copies one text far faster than a long walk.
   * A newer request cancels the one before it. Early parts, but for the walk, arrive as `analysis.phase`.
   */
  'level.analyse': returns<string>()(z.strictObject({ ticket, level: levelSchema })),
  /** Counts every solution, with no budget. */
  'level.count': returns<Pick<Analysis, 'verdict' | 'solutions' | 'summary'>>()(
    z.strictObject({ ticket, level: levelSchema }),
  ),
  /** A hint for the position after the moves. */
  'level.advise': returns<Advice>()(
    z.strictObject({ ticket, level: levelSchema, moves: z.array(z.unknown()).max(200_000) }),
  ),
  'level.lesson': returns<Lesson | null>()(
    z.strictObject({ level: levelSchema, technique: z.string() }),
  ),
  /** The last run that was played here on the level's puzzle as it is now, by `tester` or nobody. */
  'runs.resume': returns<Run | null>()(
    z.strictObject({ levelId: idSchema, tester: z.string().max(200).optional() }),
  ),
  /** Newest first. */
  'runs.list': returns<ListedRun[]>()(z.strictObject({ levelId: idSchema })),
  'runs.get': returns<Run>()(z.strictObject({ id: idSchema })),
  /** Of the runs on the level's puzzle as it is now. */
  'runs.heat': returns<Heat>()(z.strictObject({ levelId: idSchema })),
  'runs.triage': returns<null>()(
    z.strictObject({ runId: idSchema, noteId: idSchema, triage: triageSchema }),
  ),
  'runs.notes': returns<InboxNote[]>()(packOrAll),
  'runs.delete': returns<null>()(z.strictObject({ id: idSchema })),
  'runs.report': returns<PackReport>()(packOrAll),
  /** These three ask the user for a file, and give `null` if they chose none. */
  'runs.export': returns<{ path: string; count: number } | null>()(packOrAll),
  'runs.import': returns<RunsImportResult | null>()(z.null()),
  'runs.csv': returns<string | null>()(packOrAll),
  /** Runs one of the `tasks` of the level's kind. */
  'level.task': returns<unknown>()(
    z.strictObject({ ticket, level: levelSchema, task: z.string().max(100), input: z.unknown() }),
  ),
  'import.text': returns<ImportResult>()(z.strictObject({ ticket, text: z.string() })),
  /** Asks the user for files. */
  'import.files': returns<ImportResult>()(z.strictObject({ ticket, isFolder: z.boolean() })),
  /** Reads what has changed in the folder where an export was last refused. */
  'import.changes': returns<ImportResult>()(z.strictObject({ ticket })),
  /** Reached only through `Bridge.importDropped`, so the page can name no path of its own. */
  'import.dropped': returns<ImportResult>()(z.strictObject({ ticket, paths: z.array(z.string()) })),
  /** Writes what an import has offered, or gives `null` if what that would change is not as it was. */
  'import.accept': returns<ImportResult | null>()(z.strictObject({ ticket, offer: idSchema })),
  /** These two and `pack.fill` add nothing. Their levels arrive as `candidates.found`. */
  'candidates.search': returns<SearchEnd>()(
    z.strictObject({
      ticket,
      kind: z.string().max(100),
      options: z
        .record(
          z.string(),
          z.union([z.int(), z.string(), z.array(z.string()), z.record(z.string(), z.int())]),
        )
        .optional(),
      tier: z.enum(tiers).optional(),
      needs: z.string().max(100).optional(),
      atMost: z.string().max(100).optional(),
      where: z.string().max(100).optional(),
      symmetry: z.enum(symmetries).optional(),
      unique: z.boolean().optional(),
      from: levelSchema.optional(),
      like: levelSchema.optional(),
      count: z.int().min(1).max(mostGenerated),
      seed: z.string().max(100),
    }),
  ),
  'candidates.tutorial': returns<SearchEnd>()(
    z.strictObject({ ticket, kind: z.string().max(100), seed: z.string().max(100) }),
  ),
  'candidates.keep': returns<SavedEdit>()(
    z.strictObject({
      ticket,
      levels: z.array(levelSchema).max(mostStages),
      seed: z.string().max(100),
    }),
  ),
  /** Asks the user where to save, and gives that path, or `null` if they chose none. */
  'file.save': returns<string | null>()(
    z.strictObject({
      title: z.string().max(500),
      label: z.string().max(100),
      extension: z.string().regex(/^[\w.-]{0,20}$/),
      content: z.union([z.string(), z.instanceof(Uint8Array)]),
    }),
  ),
  /**
   * Asks the user where to write, unless a level blocks the export. With `isAgreed` it goes back to
   * the folder where it was last refused, and undoes what it listed then.
   */
  'pack.export': returns<ExportResult>()(
    z.strictObject({
      ticket,
      packId: idSchema,
      target: exportTargetSchema,
      isAgreed: z.boolean(),
      overrulesQa: z.boolean().optional(),
      release: z.string().max(200).optional(),
      withWalk: z.boolean().optional(),
    }),
  ),
  /** The fields of its levels that a pack ships only if it declares them. */
  'pack.fields': returns<string[]>()(z.strictObject({ packId: idSchema })),
  /** Definitions for the fields that its levels carry. */
  'pack.carried': returns<Field[]>()(z.strictObject({ packId: idSchema })),
  /** The ids of the stages with a value that does not suit its field. */
  'pack.misfits': returns<string[]>()(z.strictObject({ packId: idSchema })),
  /** Newest first. */
  'pack.releases': returns<ReleaseHeading[]>()(z.strictObject({ packId: idSchema })),
  'pack.changes': returns<ReleaseChanges>()(z.strictObject({ packId: idSchema, release: z.int() })),
  /** The folder of each linked pack, by its id. */
  'source.links': returns<Record<string, string>>()(z.null()),
  /** Asks the user for a folder, and gives its pack's id. With no `packId`, it must hold a pack already. */
  'source.link': returns<string | null>()(packOrAll),
  'source.unlink': returns<null>()(z.strictObject({ packId: idSchema })),
  /** `choices` settle conflicts, by their tickets. `moved` has the keys of the entries that were moved. */
  'source.sync': returns<SyncResult>()(
    z.strictObject({
      packId: idSchema,
      choices: z.array(z.tuple([z.string(), z.enum(choices)])),
      moved: z.array(z.string()).optional(),
    }),
  ),
  /** Gives the campaign order around the pinned stages, and changes nothing. */
  'pack.order': returns<OrderedStage[]>()(z.strictObject({ ticket, packId: idSchema })),
  /** Proposes the levels that the pack lacks for a campaign that is `count` stages longer. */
  'pack.fill': returns<SearchEnd>()(
    z.strictObject({
      ticket,
      packId: idSchema,
      count: z.int().min(1).max(mostGenerated),
      kinds: z.array(z.string().max(100)).min(1).max(100),
      seed: z.string().max(100),
    }),
  ),
  'pack.review': returns<Review>()(z.strictObject({ packId: idSchema })),
  /** Asks the user where to save, and gives that path, or `null` if they chose none. */
  'level.picture': returns<string | null>()(
    z.strictObject({
      ticket,
      level: levelSchema,
      format: z.enum(['svg', 'png']),
      withSolution: z.boolean(),
    }),
  ),
  'protocol.setup': returns<ProtocolSetup>()(z.null()),
  /** These two ask the user for a file, or go back to our `own`. */
  'protocol.choosePlan': returns<ProtocolSetup>()(z.strictObject({ own: z.boolean() })),
  /** Gives `null` if the choice is the same as before. */
  'protocol.chooseProgram': returns<Pick<ProtocolSetup, 'program'> | null>()(
    z.strictObject({ own: z.boolean() }),
  ),
  /** Runs the chosen plan on the chosen program. Early results arrive as `protocol.result`. */
  'protocol.run': returns<{ setup: ProtocolSetup; results: Map<string, TestResult> }>()(
    z.strictObject({ ticket, args: z.string().max(2000) }),
  ),
  'work.cancel': returns<null>()(z.strictObject({ ticket })),
  'preferences.set': returns<null>()(preferencesSchema),
  'menu.set': returns<null>()(menusSchema),
};

export interface Events {
  'files.problem': FileProblem;
  /** `null` once the open catalogue's file is back. */
  'files.changed': ChangedFile | null;
  /** The window is about to close, or to show another catalogue. */
  'files.leaving': { isClosing: boolean };
  'files.startedAgain': null;
  'analysis.phase': { ticket: number; known: Partial<Analysis> };
  'candidates.found': { ticket: number; candidate: Candidate };
  'source.changed': { packId: string };
  'work.progress': { ticket: number; progress: Progress };
  /** Levels whose analysis has just been worked out, or whose runs have changed. */
  'levels.analysed': LevelSummary[];
  'protocol.started': { ticket: number; setup: ProtocolSetup };
  'protocol.result': { ticket: number; name: string; result: TestResult };
  'menu.chosen': { id: string };
}

export type Channel = keyof typeof contract;
export type InputOf<C extends Channel> = z.infer<(typeof contract)[C]['input']>;
export type OutputOf<C extends Channel> =
  (typeof contract)[C] extends Call<z.ZodType, infer Output> ? Output : never;

/** Failures travel as values, because a thrown error keeps only its message across IPC. */
export type Reply<T> =
  | { ok: true; value: T }
  // What was refused will be refused again; what failed may work on another try.
  | { ok: false; is: 'cancelled' | 'refused' | 'failed'; message: string };

/** What the preload script puts on `window.levelproof`. */
export interface Bridge {
  call<C extends Channel>(channel: C, input: InputOf<C>): Promise<Reply<OutputOf<C>>>;
  importDropped(ticket: number, files: File[]): Promise<Reply<ImportResult>>;
  /** Gives back a function that stops listening. */
  on<E extends keyof Events>(event: E, listener: (payload: Events[E]) => void): () => void;
}
