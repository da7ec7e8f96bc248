import { BrowserWindow, dialog } from 'electron';
import { Cancelled } from '../../kit/errors.ts';
import { shownArguments } from './arguments.ts';

/**
 * Arguments come from the window, and an interpreter runs whatever they say. So the user confirms
 * each new command line in a dialog that the page cannot answer. Rejects if they do not.
 */
export function askOncePerCommand(): (path: string, args: string[]) => Promise<void> {
  const confirmed = new Set<string>();
  return async (path, args) => {
    const command = JSON.stringify([path, ...args]);
    if (args.length === 0 || confirmed.has(command)) return;
    const question = {
      type: 'question' as const,
      message: 'Run this program with these arguments?',
      detail: `${path}\n\n${shownArguments(args)}`,
      buttons: ['Cancel', 'Run'],
      defaultId: 0,
      cancelId: 0,
    };
    const parent = BrowserWindow.getFocusedWindow();
    const { response } = await (parent
      ? dialog.showMessageBox(parent, question)
      : dialog.showMessageBox(question));
    if (response !== 1) throw new Cancelled();
    confirmed.add(command);
  };
}
