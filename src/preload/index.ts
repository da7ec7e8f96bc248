import { contextBridge, ipcRenderer, webUtils, type IpcRendererEvent } from 'electron';
import type { Bridge, Channel, Events } from '../ipc/contract.ts';

/** Main answers only the channels of its contract. This one takes paths, which the page may not name. */
const droppedFiles: Channel = 'import.dropped';
/** Unlike the events of the emitter itself, every name of ours has a dot. */
const isOurName = (name: unknown): boolean => typeof name === 'string' && /^\w+\.\w+$/.test(name);

const bridge: Bridge = {
  async call(channel, input) {
    if (isOurName(channel) && channel !== droppedFiles) return ipcRenderer.invoke(channel, input);
    return { ok: false, is: 'refused', message: `There is no channel "${channel}".` };
  },
  importDropped(ticket, files) {
    // A file that the page made up has no path.
    const paths = files.map((file) => webUtils.getPathForFile(file)).filter(Boolean);
    return ipcRenderer.invoke(droppedFiles, { ticket, paths });
  },
  on(event, listener) {
    if (!isOurName(event)) throw new Error(`There is no event "${event}".`);
    const relay = (_source: IpcRendererEvent, payload: Events[typeof event]): void =>
      listener(payload);
    ipcRenderer.on(event, relay);
    return () => void ipcRenderer.off(event, relay);
  },
};

contextBridge.exposeInMainWorld('levelproof', bridge);
