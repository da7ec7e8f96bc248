import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

/** Renames in a process whose first tries fail with these codes, and tells how that went. */
function outcomeOn(platform, ...codes) {
  const source = `
    import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    let tries = 0;
    fs.renameSync = () => {
      const code = ${JSON.stringify(codes)}[tries++];
      if (code) throw Object.assign(new Error(), { code });
    };
    syncBuiltinESMExports();
    const { rename } = await import(${JSON.stringify(new URL('rename.ts', import.meta.url))});
    try { rename('a', 'b', '${platform}'); console.log('done', String(tries)); } catch ({ code }) { console.log(code, String(tries)); }`;
  return execFileSync(process.execPath, ['--input-type=module', '-e', source], {
    encoding: 'utf8',
  }).trim();
}

test('on Windows a rename waits for a file that is held, and for nothing else', () => {
  expect(outcomeOn('win32', 'EPERM', 'EBUSY', 'EACCES')).toBe('done 4');
  expect(outcomeOn('win32', 'ENOENT')).toBe('ENOENT 1');
});

test('elsewhere a refusal is final', () => {
  expect(outcomeOn('darwin', 'EPERM')).toBe('EPERM 1');
});
