import { writeFile } from 'atomically';
import { dialog, type BrowserWindow } from 'electron';
import { causeOf, safeNameOf } from '../../host/files.ts';
import type { InputOf } from '../../ipc/contract.ts';
import { InputError } from '../../kit/errors.ts';

export type FileKind = Omit<InputOf<'file.save'>, 'content'>;

/** Gives `null` when the user backs out. The title only suggests a name; it never decides a path. */
export async function askWhereToSave(
  window: BrowserWindow,
  { title, label, extension }: FileKind,
): Promise<string | null> {
  const ending = extension.replace(/^\./, '');
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: [safeNameOf(title, 'levelproof'), ending].filter(Boolean).join('.'),
    filters: ending === '' ? [] : [{ name: label, extensions: [ending] }],
    // Linux asks only when told to. The other systems always do.
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  return canceled ? null : filePath;
}

export async function saveFile(
  window: BrowserWindow,
  { content, ...file }: FileKind & { content: string | Uint8Array },
): Promise<string | null> {
  const path = await askWhereToSave(window, file);
  if (path === null) return null;
  try {
    await writeFile(path, content);
  } catch (error) {
    throw new InputError(`${path} could not be written. ${causeOf(error)}`);
  }
  return path;
}
