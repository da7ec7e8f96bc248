import { packFileText } from '../../core/pack/layout.ts';
import { jsonSchemas } from '../../host/pack/export-schemas.ts';
import { exitStatus, print, type ExitStatus } from '../terminal.ts';

export async function run(name: string): Promise<ExitStatus> {
  await print(packFileText(jsonSchemas()[`${name}.schema.json`]));
  return exitStatus.success;
}
