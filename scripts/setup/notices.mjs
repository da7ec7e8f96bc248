import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folders, inModules, root } from './project.mjs';

/** The `build.license` of each bundle, which lists the licences of the packages inside it. */
export const licenceList = { fileName: 'licences.json' };

/** @typedef {{ name: string, version: string, identifier?: string, text?: string }} Licence */

/** @param {string} part @returns {Licence[]} */
function takeLicences(part) {
  const file = join(root, folders.app, part, licenceList.fileName);
  const licences = JSON.parse(readFileSync(file, 'utf8'));
  rmSync(file);
  return licences;
}

/** For a package that is shipped without being bundled as code. @param {string} name @returns {Licence} */
function licenceOf(name) {
  const { version, license } = JSON.parse(readFileSync(inModules(`${name}/package.json`), 'utf8'));
  return {
    name,
    version,
    identifier: license,
    text: readFileSync(inModules(`${name}/LICENSE`), 'utf8'),
  };
}

/** @param {Licence[]} licences @returns {string} */
function noticesOf(licences) {
  const byName = new Map(licences.map((licence) => [licence.name, licence]));
  return [...byName.values()]
    .sort((a, b) => a.name.localeCompare(b.name, 'en'))
    .map(
      ({ name, version, identifier = '', text = '' }) =>
        `## ${name} ${version} (${identifier})\n\n${text.trim()}\n`,
    )
    .join('\n');
}

/** @param {Licence[]} licences @returns {string} */
function withOwnLicence(licences) {
  return `${readFileSync(join(root, 'LICENSE'), 'utf8')}\n${noticesOf(licences)}`;
}

/** The player travels alone, inside games, so it carries its notices itself. @param {string} part @returns {Licence[]} */
export function addPlayerNotices(part) {
  const licences = takeLicences(`library/${part}`);
  // The text must end neither its comment nor the script element of a single-page export.
  const text = withOwnLicence(licences)
    .replaceAll('*/', '* /')
    .replaceAll('<', '(')
    .replaceAll('>', ')');
  appendFileSync(join(root, folders.app, `library/${part}/index.js`), `\n/*!\n${text}*/\n`);
  return licences;
}

/** @returns {Licence[]} */
export function writeLibraryNotices() {
  const licences = takeLicences('library');
  writeFileSync(join(root, folders.app, 'library/NOTICES.md'), withOwnLicence(licences));
  return licences;
}

/** @param {Licence[]} ofGames @returns {void} */
export function writeAppNotices(ofGames) {
  const unbundled = ['@fontsource-variable/inter', 'better-sqlite3'].map(licenceOf);
  const licences = [...takeLicences('main'), ...takeLicences('renderer'), ...ofGames, ...unbundled];
  const heading =
    "# Notices\n\nLevelproof includes the following. Electron's and Chromium's notices are beside their files.\n\n";
  writeFileSync(join(root, folders.app, 'NOTICES.md'), heading + noticesOf(licences));
}
