import { create } from 'zustand';
import { Cancelled, messageOf } from '../../kit/errors.ts';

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

/** Errors, and notices with much to read, stay until they are dismissed by the id given. */
export function notify(notice: Notice): number {
  const id = ++lastId;
  const others = useNotices.getState().notices.filter((old) => topicOf(old) !== topicOf(notice));
  if (others.length >= mostShown) {
    // An error makes room only when nothing else can.
    others.splice(
      Math.max(
        0,
        others.findIndex(({ tone }) => tone !== 'error'),
      ),
      1,
    );
  }
  useNotices.setState({ notices: [...others, { ...notice, id }] });
  const isLong = Boolean(notice.details?.length);
  const isBrief =
    (notice.details?.length ?? 0) + (notice.links?.length ?? 0) <= 3 && notice.tone === 'success';
  if (notice.tone !== 'error' && (!isLong || isBrief))
    setTimeout(() => dismiss(id), isLong ? 5 * readingTime : readingTime);
  return id;
}

export function dismiss(id: number): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }));
}

/** For a complaint whose cause is gone. */
export function dismissTopic(topic: string): void {
  const notice = useNotices.getState().notices.find((it) => topicOf(it) === topic);
  if (notice) dismiss(notice.id);
}

export function reportFailure(error: unknown): void {
  if (!(error instanceof Cancelled)) notify({ tone: 'error', title: messageOf(error) });
}
