import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../../host/test-support/fixtures.ts';
import { FileDialogs } from './file-dialogs.ts';

test('each dialog opens where the last one ended, also after a restart, while that folder exists', async () => {
  const [userData, levels, books] = [scratchFolder(), scratchFolder(), scratchFolder()];
  const dialog = {
    showOpenDialog: vi.fn(async () => ({ canceled: false, filePaths: [join(levels, 'a.txt')] })),
    showSaveDialog: vi.fn(async () => ({ canceled: false, filePath: join(books, 'b.pdf') })),
  };
  const started = () => new FileDialogs(dialog, {}, userData);
  await started().choosePaths({});
  await started().askWhereToSave({ title: 'Woods', label: 'Book', extension: 'pdf' });
  await started().choosePaths({});
  rmSync(levels, { recursive: true });
  await started().choosePaths({});
  expect(dialog.showSaveDialog.mock.calls[0][1].defaultPath).toBe(join(levels, 'woods.pdf'));
  expect(dialog.showOpenDialog.mock.calls.map(([, { defaultPath }]) => defaultPath)).toEqual([
    undefined,
    books,
    undefined,
  ]);
});
