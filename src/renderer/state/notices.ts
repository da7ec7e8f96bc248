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

/** Gives the id by which the notice can be dismissed. */
export function notify(notice: Notice): number {
  const id = ++lastId;
  const others = useNotices.getState().notices.filter((old) => topicOf(old) !== topicOf(notice));
  if (others.length >= mostShown) {
    // An error makes room only when nothing else can.
    const oldest = others.findIndex(({ tone }) => tone !== 'error');
    others.splice(Math.max(0, oldest), 1);
  }
  useNotices.setState({ notices: [...others, { ...notice, id }] });
  const time = timeOnScreen(notice);
  if (time !== null) setTimeout(() => dismiss(id), time);
  return id;
}

/** Errors, and notices with much to read, stay until they are dismissed. */
function timeOnScreen({ tone, details = [], links = [] }: Notice): number | null {
  if (tone === 'error') return null;
  if (details.length === 0) return readingTime;
  return tone === 'success' && details.length + links.length <= 3 ? 5 * readingTime : null;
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
