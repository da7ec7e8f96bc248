import { beforeEach, vi } from 'vitest';
import { registry } from '../../kinds/index.ts';
import { useCatalogue } from '../state/catalogue.ts';
import { useHistory } from '../state/history.ts';
import { useNotices } from '../state/notices.ts';
import { allSaved } from '../state/saving.ts';

export const blank = (id: string) => ({ ...registry.kindNamed('tents').blank(), id });
export const held = (id: string) => useCatalogue.getState().levels.get(id)!;
/** What main answers when it has added these levels. */
export const added = (...ids: string[]) => ({
  forward: [{ type: 'restoreLevels', ids }],
  backward: [{ type: 'binLevels', ids }],
  looseIds: ids,
});
export const titlesOfNotices = () => useNotices.getState().notices.map(({ title }) => title);
export const settled = () => new Promise((resolve) => setTimeout(resolve));

interface Request {
  channel: string;
  input: Record<string, unknown>;
  answer(value: unknown): Promise<unknown>;
  fail(is: string, message?: string): Promise<unknown>;
}

/**
 * A window that holds the levels `a`, which is open, and `b`, both in the pack `p`. Main saves and
 * lists by itself, and every other call waits for the test's answer.
 */
export function openWindow() {
  const requests: Request[] = [];
  const listeners = new Set<[string, (payload: unknown) => void]>();
  const atOnce: Record<string, unknown> = {
    'catalogue.apply': [],
    'levels.list': { total: 0, levels: [] },
  };
  const levelproof = {
    call: (channel: string, input: Request['input']) =>
      new Promise((resolve) => {
        const reply = (message: object) => (resolve(message), settled());
        const answer = (value: unknown) => reply({ ok: true, value });
        const fail = (is: string, message = '') => reply({ ok: false, is, message });
        requests.push({ channel, input, answer, fail });
        if (channel in atOnce) void answer(atOnce[channel]);
      }),
    on(event: string, listener: (payload: unknown) => void) {
      const entry: [string, typeof listener] = [event, listener];
      listeners.add(entry);
      return () => listeners.delete(entry);
    },
  };
  // A test of components has a page of its own.
  if (typeof document === 'undefined') {
    vi.stubGlobal('window', new EventTarget());
    vi.stubGlobal('document', { body: { dataset: {} } });
    vi.stubGlobal('HTMLElement', class {});
  }
  Object.assign(window, { levelproof });

  beforeEach(async () => {
    await allSaved();
    requests.length = 0;
    useNotices.setState({ notices: [] });
    useHistory.setState({ done: [], undone: [] });
    useCatalogue.setState({
      ...useCatalogue.getInitialState(),
      levels: new Map(['a', 'b'].map((id) => [id, blank(id)])),
      packs: [{ id: 'p', name: 'P', levelIds: ['a', 'b'] }],
      levelId: 'a',
    });
  });
  const all = (channel: string) => requests.filter((request) => request.channel === channel);
  return {
    all,
    last: (channel: string) => all(channel).at(-1)!,
    send(event: string, payload: unknown) {
      for (const [name, listener] of listeners) if (name === event) listener(payload);
    },
  };
}
