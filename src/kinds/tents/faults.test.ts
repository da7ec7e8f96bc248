import { expect, test } from 'vitest';
import { tents } from './index.ts';
import { levelOf } from './test-support/levels.ts';

test.each([
  [levelOf('RTRGTRT'), ['No Tent For Tree 0,0,0,1,0,2', 'No Tree For Tent 0,4,0,5,0,6']],
  [levelOf('RTTR'), ['Touching Tents 0,1,0,2']],
  [levelOf('RGX'), ['No Tent For Tree 0,0']],
  [levelOf('RXXT'), ['No Tree For Tent 0,3']],
  [levelOf('RT', '0'), ['Too Many Tents 0,1']],
  [levelOf('RX', '2'), ['Too Few Tents 0,0,0,1']],
  [levelOf('RXRX', '2'), []],
])('position %# shows its broken rules by name', (level, expected) => {
  const faults = tents.faultsOf(level, tents.start(level));
  expect(faults.map(({ name, cells }) => `${name} ${cells.join()}`)).toEqual(expected);
});
