/**
 * Compiles a studio's kind, with all that it imports, into the text of one `KindScript`. That text
 * runs alike in the command, the app's sandboxed window and a game.
 */
import { existsSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { parse, type Node } from 'acorn';
import { simple } from 'acorn-walk';
import resolving from 'enhanced-resolve';
import { transform } from 'sucrase';
import { messageOf } from '../../kit/errors.ts';

const kitName = 'levelproof/kit';
const find = resolving.create.sync({
  conditionNames: ['import', 'require', 'default'],
  extensions: ['.js', '.ts', '.mjs', '.cjs', '.json'],
  extensionAlias: { '.js': ['.js', '.ts'] },
});

function fileOf(request: string, folder: string): string {
  if (isBuiltin(request))
    throw new Error(`It imports ${request}, but a kind also runs in a browser.`);
  try {
    return find(folder, request) as string;
  } catch {
    throw new Error(`There is no file or package "${request}" in ${folder}.`);
  }
}

/** `named` is a file, a package's folder, or the name of a package that is installed at `folder`. */
export function entryOf(named: string, folder: string): string {
  const path = resolve(folder, named);
  const manifest = join(path, 'package.json');
  const { name, exports } = existsSync(manifest)
    ? JSON.parse(readFileSync(manifest, 'utf8'))
    : ({} as Record<string, string>);
  return exports && name ? fileOf(name, path) : fileOf(existsSync(path) ? path : named, folder);
}

export function compile(entry: string): string {
  const files = [entry];
  const modules: string[] = [];
  for (const file of files) {
    const placeOf = (request: string): number => {
      if (request === kitName) return -1;
      const found = fileOf(request, dirname(file));
      return files.includes(found) ? files.indexOf(found) : files.push(found) - 1;
    };
    try {
      modules.push(`function (module, exports, require) {\n${bodyOf(file, placeOf)}\n}`);
    } catch (error) {
      throw new Error(`${file === entry ? '' : `${file}: `}${messageOf(error)}`, { cause: error });
    }
  }
  return `function (kit, $tick) {
const modules = [${modules.join(', ')}];
const loaded = [];
const load = (place) => {
  if (place < 0) return kit;
  if (!loaded[place]) modules[place]((loaded[place] = { exports: {} }), loaded[place].exports, load);
  return loaded[place].exports;
};
return load(0).default ?? load(0);
}`;
}

/** The module as CommonJS, with imports by number, and a tick in each loop and function. */
function bodyOf(file: string, placeOf: (request: string) => number): string {
  const source = readFileSync(file, 'utf8');
  if (file.endsWith('.json')) return `module.exports = ${source};`;
  const { code } = transform(source, {
    transforms: file.endsWith('ts') ? ['typescript', 'imports'] : ['imports'],
    disableESTransforms: true,
  });
  const edits: [start: number, end: number, text: string][] = [];
  const around = ({ start, end }: Node, before: string, after: string): void =>
    void edits.push([start, start, before], [end, end, after]);
  const inLoop = ({ body }: { body: Node }): void => around(body, '{ $tick(); ', ' }');
  simple(parse(code, { ecmaVersion: 'latest', allowReturnOutsideFunction: true }), {
    ...{
      ForStatement: inLoop,
      ForInStatement: inLoop,
      ForOfStatement: inLoop,
      WhileStatement: inLoop,
      DoWhileStatement: inLoop,
    },
    Function({ body }) {
      if (body.type === 'BlockStatement')
        edits.push([body.start + 1, body.start + 1, ' $tick(); ']);
      else around(body, '($tick(), ', ')');
    },
    CallExpression({ callee, arguments: [request] }) {
      const isImport =
        callee.type === 'Identifier' && callee.name === 'require' && request?.type === 'Literal';
      if (isImport)
        edits.push([request.start, request.end, String(placeOf(String(request.value)))]);
    },
  });
  return edits
    .sort((a, b) => a[0] - b[0])
    .reduceRight((text, [start, end, put]) => text.slice(0, start) + put + text.slice(end), code);
}
