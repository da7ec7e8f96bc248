/** The native file dialogs. Electron opens each in Downloads unless it is told where. */
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeFile } from 'atomically';
import type { BrowserWindow, Dialog, OpenDialogOptions } from 'electron';
import { causeOf, safeNameOf } from '../../host/files.ts';
import type { InputOf } from '../../ipc/contract.ts';
import { InputError } from '../../kit/errors.ts';

export type FileKind = Omit<InputOf<'file.save'>, 'content'>;

export class FileDialogs {
  readonly #dialog: Pick<Dialog, 'showOpenDialog' | 'showSaveDialog'>;
  readonly #window: BrowserWindow;
  /** Holds the last folder, from one start to the next. */
  readonly #memo: string;

  constructor(
    dialog: Pick<Dialog, 'showOpenDialog' | 'showSaveDialog'>,
    window: BrowserWindow,
    userData: string,
  ) {
    this.#dialog = dialog;
    this.#window = window;
    this.#memo = join(userData, 'last-folder.txt');
  }

  async choosePaths(options: OpenDialogOptions): Promise<string[]> {
    const { canceled, filePaths } = await this.#dialog.showOpenDialog(this.#window, {
      defaultPath: this.#lastFolder(),
      ...options,
    });
    if (canceled || filePaths.length === 0) return [];
    await this.#remember(filePaths[0]);
    return filePaths;
  }

  /** Gives `null` when the user backs out. The title only suggests a name; it never decides a path. */
  async askWhereToSave({ title, label, extension }: FileKind): Promise<string | null> {
    const ending = extension.replace(/^\./, '');
    const name = [safeNameOf(title, 'levelproof'), ending].filter(Boolean).join('.');
    const { canceled, filePath } = await this.#dialog.showSaveDialog(this.#window, {
      defaultPath: join(this.#lastFolder() ?? '', name),
      filters: ending === '' ? [] : [{ name: label, extensions: [ending] }],
      // Linux asks only when told to. The other systems always do.
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    });
    if (canceled) return null;
    await this.#remember(filePath);
    return filePath;
  }

  async saveFile({
    content,
    ...file
  }: FileKind & { content: string | Uint8Array }): Promise<string | null> {
    const path = await this.askWhereToSave(file);
    if (path === null) return null;
    try {
      await writeFile(path, content);
    } catch (error) {
      throw new InputError(`${path} could not be written. ${causeOf(error)}`);
    }
    return path;
  }

  #lastFolder(): string | undefined {
    const folder = existsSync(this.#memo) ? readFileSync(this.#memo, 'utf8') : '';
    return existsSync(folder) ? folder : undefined;
  }

  async #remember(chosen: string): Promise<void> {
    await writeFile(this.#memo, dirname(chosen), { fsync: false }).catch(console.error);
  }
}
