import { expect, test } from 'vitest';
import { findPeer } from './peer.ts';
import { tableOf } from './table.ts';

test('a row is met when its ratio reaches the target', () => {
  const peer = { name: 'peer', time: 100 };
  const [, , met, missed, plain] = tableOf([
    { work: 'a', ours: 20, peer, target: 5 },
    { work: 'b', ours: 25, peer, target: 5 },
    { work: 'c', ours: 25 },
  ]).split('\n');
  expect(met).toMatch(/5× +\| 5× +\| met/);
  expect(missed).toMatch(/4× +\| 5× +\| MISSED/);
  expect(plain).not.toMatch(/met|MISSED/);
});

test('a score is met when it reaches the target itself', () => {
  const row = { work: 'a', isScore: true, peer: { name: 'peer', time: 0.3 }, target: 0.7 };
  const [, , met, missed] = tableOf([0.7, 0.2].map((ours) => ({ ...row, ours }))).split('\n');
  expect(met).toMatch(/0.700 +\| 0.300 \(peer\) +\| +\| 0.7 +\| met/);
  expect(missed).toContain('MISSED');
});

test('a missing peer comes with its install command', () => {
  expect(() => findPeer('no-such-peer', 'its-package')).toThrow('apt install its-package');
});
