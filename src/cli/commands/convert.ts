import { refuseUnlessWritable, writeLevels } from '../../core/formats/write.ts';
import { registry } from '../../kinds/index.ts';
import { readArguments } from '../read-arguments.ts';
import { exitStatus, print, say, type ExitStatus } from '../terminal.ts';

export async function run(inputs: string[], { to }: { to: string }): Promise<ExitStatus> {
  refuseUnlessWritable(registry, to);
  const { levels, allUsable } = await readArguments(inputs);
  const { text, notes } = writeLevels(
    registry,
    levels.map(({ level }) => level),
    to,
  );
  for (const note of notes) say(note);
  await print(text);
  return allUsable ? exitStatus.success : exitStatus.unusableInput;
}
