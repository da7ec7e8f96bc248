import { test } from '../support/launch.ts';
import { openProtocol, runWrongGame } from '../support/protocol.ts';
import { pictureSize, shoot } from './shoot.ts';

test('a failed protocol test', async ({ launch, folder }) => {
  const running = await launch({ size: pictureSize });
  await openProtocol(running.page);
  await runWrongGame(running, folder);
  await shoot(running.page, 'protocol');
});
