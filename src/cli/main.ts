#!/usr/bin/env node
/** Declares the commands. Each is loaded only when it runs, so that the command starts quickly. */
import { Argument, Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { tiers } from '../kit/analysis.ts';
import { attempt, Cancelled, InputError, messageOf } from '../kit/errors.ts';
import type { GeneratorOption } from '../kit/generator.ts';
import { listed } from '../kit/words.ts';
import { exitStatus, say, type ExitStatus } from './terminal.ts';

const inputHelp = 'a file, a folder, a pack, - for standard input, or a pasted ID';
const packHelp = "a pack's folder, zip or page, or a source folder";

function lazily<Arguments extends unknown[]>(
  load: () => Promise<{ run(...args: Arguments): Promise<ExitStatus> }>,
): (...args: Arguments) => Promise<void> {
  return async (...args) => {
    process.exitCode = await (await load()).run(...args);
  };
}

function wholeNumber(text: string): number {
  if (/^\d+$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  throw new InvalidArgumentError('It must be a whole number, such as 100000.');
}

function flagOf({ name, argument, choices, isList }: GeneratorOption): Option {
  const choice = (text: string): unknown =>
    isList ? fieldList(text.toLowerCase()) : text.toLowerCase();
  const { placeholder, help, parse = choices ? choice : wholeNumber } = argument;
  return new Option(`--${name} <${placeholder}>`, help).argParser((text) => {
    const value = attempt(() => parse(text));
    if (value instanceof InputError) throw new InvalidArgumentError(value.message);
    return value;
  });
}

/** Given twice, the option adds to its list. */
function fieldList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').map((field) => field.trim())].filter(Boolean);
}

function coins(text: string): number {
  if (/^\d{1,6}(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a number from 0 to 999999, such as 2.5.');
}

/** Given twice, the option adds to its list. */
function priceList(text: string, earlier: [string, number?][] = []): [string, number?][] {
  const match = /^(.+)=(\d{0,6})$/s.exec(text);
  if (match) return [...earlier, [match[1], match[2] === '' ? undefined : Number(match[2])]];
  throw new InvalidArgumentError("It must be a stage's id and whole coins, such as glade=25.");
}

const program = new Command('levelproof')
  .description('Solve, rate, convert and ship puzzle levels.')
  .version(manifest.version)
  .option(
    '--kind <path>',
    "load a studio's own kind from a file or a package; this runs its code",
    (path, earlier: string[] = []) => [...earlier, path],
  )
  .exitOverride()
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError('Add --help to see how it is used.')
  .addHelpText(
    'after',
    '\nExit status: 0 for success, 1 when a level or pack has an error, 2 for unusable input.',
  );

program
  .command('open')
  .description('start the desktop app')
  .argument('[catalogue]', 'a .levelproof file')
  .action((catalogue) =>
    lazily(() => import('./commands/open.ts'))(catalogue, program.opts().kind),
  );

program
  .command('analyse')
  .alias('analyze')
  .description("give each level's verdict, rating, findings and walk")
  .argument('<input...>', inputHelp)
  .option('--json', 'write one analysis per line, in input order')
  .option('--count', 'count every solution, with no budget')
  .option('--budget <steps>', 'search steps to spend on each level', wholeNumber)
  .option('--solutions <number>', 'also list up to this many solutions', wholeNumber)
  .option(
    '--queues <pattern>',
    'also try each queue of a pattern, such as I,*p4, or of a file of them',
  )
  .action(lazily(() => import('./commands/analyse.ts')));

const generate = program
  .command('generate')
  .description('make new levels, none of them twice')
  .argument('<kind>', 'the kind of puzzle, such as tents');
generate
  .option('--tier <tier>', listed(tiers, 'or'))
  .option('--from <level>', 'complete this level: keep its locked parts, or else what is drawn')
  .option('--needs <technique>', 'a technique that the walk must use')
  .option('--at-most <technique>', 'the hardest technique that it may use')
  .option('--where <place>', 'where the needed technique first comes, such as top-left or 1,1-3,4')
  .addOption(
    new Option('--symmetry <symmetry>', 'of what is on the board').choices(['mirror', 'rotate']),
  )
  .option('--unique', 'exactly one solution')
  .option('--tutorial', 'instead make one small level for each technique, in teaching order')
  .option('--count <number>', 'how many levels to make', wholeNumber, 1)
  .option('--seed <text>', 'the same seed gives the same levels (default: a random one)')
  .option('--to <format>', 'the format to write', 'json')
  .action(lazily(() => import('./commands/generate.ts')));

program
  .command('convert')
  .description('write levels in another format')
  .argument('<input...>', inputHelp)
  .option('--to <format>', 'the format to write', 'json')
  .action(lazily(() => import('./commands/convert.ts')));

program
  .command('build')
  .description('export levels as a checked pack')
  .argument('<input...>', inputHelp)
  .requiredOption('--out <path>', "the pack's folder, or the file for --zip or --html")
  .option('--name <name>', "the pack's name (default: the one that it has, or Untitled pack)")
  .option(
    '--id <id>',
    "the id that players' progress is saved under (default: the one that it has)",
  )
  .option('--ship <fields>', 'fields to ship besides the puzzle, such as theme,par', fieldList)
  .addOption(
    new Option(
      '--economy <basis>',
      'what rewards grow with (default: as they do, or else rating)',
    ).choices(['rating', 'load']),
  )
  .option('--reward-base <coins>', 'the reward of a stage before its rate is added', coins)
  .option('--reward-rate <coins>', 'the coins for each point of rating or of decision load', coins)
  .option('--hint-cost <coins>', 'what the three steps of a hint cost together', wholeNumber)
  .option(
    '--price <id=coins>',
    "set a stage's reward by hand; with no coins, stop doing so",
    priceList,
  )
  .option('--budget <steps>', 'search steps to spend on each level', wholeNumber)
  .option('--replace', 'overwrite another pack, or edits made by hand')
  .addOption(
    new Option('--order <order>', 'the order of the stages')
      .choices(['input', 'campaign'])
      .default('input'),
  )
  .option('--with-walk', "ship each stage's walk, so that any game can give hints")
  .addOption(new Option('--without-walk', 'stop shipping walks').implies({ withWalk: false }))
  .option('--minify', 'write the JSON without indentation')
  .option('--zip', 'write the pack as one zip file')
  .option('--shell', 'add a game that plays the pack')
  .option('--html', 'write one page that plays the pack offline')
  .addOption(
    new Option(
      '--for <whom>',
      'whom the page is for (default: as the page it replaces, or testers)',
    ).choices(['players', 'testers']),
  )
  .action(lazily(() => import('./commands/build.ts')));

program
  .command('source')
  .description("write or update a pack's source folder, to keep in git")
  .argument('<input...>', inputHelp)
  .requiredOption('--out <folder>', 'the source folder')
  .option('--name <name>', "the pack's name (default: the one that it has, or Untitled pack)")
  .option('--replace', 'overwrite the source of another pack, or remove over half of its levels')
  .action(lazily(() => import('./commands/source.ts')));

program
  .command('diff')
  .description('list what players will see change between two packs')
  .argument('<old>', packHelp)
  .argument('<new>', packHelp)
  .option('--json', 'write the lists of stage ids as JSON')
  .action(lazily(() => import('./commands/diff.ts')));

program
  .command('report')
  .description('give playtest figures and open notes, and fail if QA holds a stage back')
  .argument('<pack>', packHelp)
  .argument('<runs...>', 'files of runs')
  .option('--json', 'write the report as JSON')
  .action(lazily(() => import('./commands/report.ts')));

program
  .command('check')
  .description("derive every claim of a pack again from the pack's files")
  .argument('<pack>', "the pack's folder or zip")
  .option('--json', 'write the report as JSON')
  .action(lazily(() => import('./commands/check.ts')));

program
  .command('schema')
  .description('print a JSON Schema, with any kinds that --kind loads')
  .addArgument(new Argument('<name>').choices(['level', 'stage', 'catalog', 'brand']))
  .action(lazily(() => import('./commands/schema.ts')));

program
  .command('protocol')
  .description('play Stack by text commands on standard input')
  .action(lazily(() => import('../protocol/node/play-command.ts')));

program
  .command('protocol-test')
  .description('test our Stack engine, or your own game, against protocol plans')
  .usage('[options] <plan...> [-- command...]')
  .argument('<plan...>', 'an org file of tests')
  .option('--timeout <seconds>', 'how long each test may take', wholeNumber, 2)
  .action(lazily(() => import('../protocol/node/test-command.ts')));

function statusAfter(error: unknown): ExitStatus {
  // Commander has already said what it had to.
  if (error instanceof CommanderError) {
    return error.exitCode === 0 ? exitStatus.success : exitStatus.unusableInput;
  }
  if (error instanceof Cancelled) return exitStatus.interrupted;
  if (error instanceof InputError) {
    say(error.message);
    return exitStatus.unusableInput;
  }
  say(`Levelproof failed: ${(error instanceof Error && error.stack) || messageOf(error)}`);
  return exitStatus.ownFailure;
}

process.stderr.on('error', () => undefined);
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has all that it wants.
  if (error.code === 'EPIPE') process.exit();
  say(`Cannot write the output: ${error.message}`);
  process.exit(exitStatus.ownFailure);
});

program.hook('preSubcommand', async (_, command) => {
  const { kind: named } = program.opts<{ kind?: string[] }>();
  if (named) await (await import('../host/kinds/named.ts')).loadKinds(named, process.cwd());
  // The kinds declare these options, and other commands should not wait for the kinds to load.
  if (command !== generate) return;
  const { kindOptions } = await import('./commands/generate.ts');
  const isFree = ({ name }: GeneratorOption): boolean =>
    generate.options.every((it) => it.name() !== name);
  for (const option of kindOptions.filter(isFree)) generate.addOption(flagOf(option));
});

// Unless told, Commander reads the arguments as an app's when it runs on Electron's Node.
await program.parseAsync(process.argv, { from: 'node' }).catch((error: unknown) => {
  process.exitCode = statusAfter(error);
});
