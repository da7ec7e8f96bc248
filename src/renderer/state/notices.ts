import { create } from 'zustand';
import { Cancelled, messageOf } from '../../engine/errors.ts';

export interface Notice {
  tone: 'success' | 'info' | 'error';
  title: string;
  /** A notice replaces the last one of its topic, which is its title unless given. */
  topic?: string;
  details?: string[];
  links?: { label: string; note?: string; run(): void }[];
}

export const useNotices = create<{ notices: (Notice & { id: number })[] }>(() => ({ notices: [] }));

const mostShown = 3;
const readingTime = 6000;
let lastId = 0;

const topicOf = ({ topic, title }: Notice): string => topic ?? title;

/** Errors, and notices with more to read, stay until they are dismissed. */
export function notify(notice: Notice): void {
  const id = ++lastId;
  useNotices.setState(({ notices }) => ({
    notices: [
      ...notices.filter((old) => topicOf(old) !== topicOf(notice)),
      { ...notice, id },
    ].slice(-mostShown),
  }));
  if (notice.tone !== 'error' && !notice.details?.length) {
    setTimeout(() => dismiss(id), readingTime);
  }
}

export function dismiss(id: number): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }));
}

export function reportFailure(error: unknown): void {
  if (!(error instanceof Cancelled)) notify({ tone: 'error', title: messageOf(error) });
}
