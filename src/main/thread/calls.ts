/** What main and the catalogue's thread ask of each other. */
import type { OpenDialogOptions } from 'electron';
import type { Channel } from '../../ipc/contract.ts';
import type { Analysis } from '../../kit/analysis.ts';
import type { Picture } from '../../kit/picture/svg.ts';
import type { BookOptions } from '../export/sheets.ts';
import type { Send } from '../window/gate.ts';
import type { FileKind } from '../window/file-dialogs.ts';

/** Main answers these by itself, so they wait for no commit. The thread answers the others. */
export type MainChannel = Extract<
  Channel,
  | `level.${'judge' | 'analyse'}`
  | 'files.leave'
  | 'file.save'
  | 'menu.set'
  | `${'protocol' | 'kinds'}.${string}`
>;
export type ThreadChannel = Exclude<Channel, MainChannel>;

export interface ThreadData {
  userData: string;
}

export interface ThreadCalls {
  answer(channel: ThreadChannel, input: unknown): Promise<unknown>;
  /** Without a path: the last catalogue, or at the first start a new one with the starter pack. */
  open(path?: string): Promise<void>;
  /** The thread before this one stopped while it had this catalogue open. */
  reportStop(path: string, cause: string): Promise<void>;
  /** By kind: the fields that an analysis key covers. */
  analysedFields(): Promise<Map<string, string[] | undefined>>;
  /** The live lane has an answer for this analysis key. */
  hearLiveAnswer(key: string): Promise<void>;
  close(): Promise<void>;
}

/** What only main can do, as it needs Electron. */
export interface MainCalls {
  send: Send;
  choosePaths(options: OpenDialogOptions): Promise<string[]>;
  askWhereToSave(file: FileKind): Promise<string | null>;
  saveFile(file: FileKind & { content: string | Uint8Array }): Promise<string | null>;
  /** Cancelling the ticket stops it. */
  printPdf(ticket: number, html: string, paper: BookOptions['paper']): Promise<Uint8Array>;
  drawPng(picture: Picture): Promise<Uint8Array>;
  /** What the live lane knows or is working out for this analysis key. */
  liveAnswer(key: string): Promise<Analysis | undefined>;
  /** Whether the page lets go of its catalogue. */
  mayLeave(): Promise<boolean>;
  /** Reloads the page, if it shows another catalogue. */
  show(path: string): Promise<void>;
}
