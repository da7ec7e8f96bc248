import { describe, expect, it } from 'vitest';
import { SetupError } from './commands.mjs';
import { electronSwitches, obtainElectron, SKIP_DOWNLOAD } from './electron.mjs';

const official = { executable: 'electron', fromConda: false };
const conda = { executable: 'electron', fromConda: true };

function obtain(offers, env = {}) {
  let installed = offers.present ?? null;
  const tried = [];
  const said = [];
  const source = (name) => () => {
    tried.push(name);
    if (offers[name] instanceof Error) throw offers[name];
    installed = offers[name] ?? null;
  };
  const sources = {
    installed: () => installed,
    fromCache: source('cache'),
    fromOfficialDownload: source('download'),
    fromConda: source('conda'),
  };
  const runtime = obtainElectron(sources, { env, say: (message) => said.push(message) });
  return { runtime, tried, said: said.join('\n') };
}

describe('obtainElectron', () => {
  it.each([
    [{ present: official, cache: conda, download: official, conda }, [], official],
    [{ cache: official, download: official, conda }, ['cache'], official],
    [{ download: official, conda }, ['cache', 'download'], official],
    [{ conda }, ['cache', 'download', 'conda'], conda],
  ])('stops at the first source that has it (%#)', (offers, tried, runtime) => {
    expect(obtain(offers)).toMatchObject({ tried, runtime });
  });

  it.each([
    ['1', ['cache', 'conda']],
    ['0', ['cache', 'download']],
    ['', ['cache', 'download']],
  ])('with the skip setting at "%s" tries %j', (value, tried) => {
    expect(obtain({ download: official, conda }, { [SKIP_DOWNLOAD]: value }).tried).toEqual(tried);
  });

  it.each(['present', 'cache', 'conda'])("says when it uses conda-forge's (%s)", (source) => {
    expect(obtain({ [source]: conda }).said).toContain('Using Electron 41.1.0 from conda-forge');
  });

  it('is silent when the official one is present', () => {
    expect(obtain({ present: official }).said).toBe('');
  });

  it('names both causes when there is none to be had', () => {
    const offers = { conda: new SetupError('it needs micromamba') };
    expect(() => obtain(offers)).toThrow(/download failed.*it needs micromamba/);
    expect(() => obtain(offers, { [SKIP_DOWNLOAD]: '1' })).toThrow(SKIP_DOWNLOAD);
  });
});

it('turns the sandbox off only for root, and the GPU only for the conda-forge runtime', () => {
  expect(electronSwitches(official, { isRoot: false })).toEqual([]);
  expect(electronSwitches(official, { isRoot: true })).toEqual(['--no-sandbox']);
  expect(electronSwitches(conda, { isRoot: false })).toEqual(['--disable-gpu']);
});
