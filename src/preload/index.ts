import { contextBridge, ipcRenderer, webUtils, type IpcRendererEvent } from 'electron';
import type { Bridge, Channel, Events } from '../ipc/contract.ts';

// Importing the contract would bundle its schemas; the types keep these lists equal to it.
const channels: Record<Exclude<Channel, 'import.dropped'>, true> = {
  'files.start': true,
  'files.new': true,
  'files.open': true,
  'files.openRecent': true,
  'files.retry': true,
  'files.reload': true,
  'files.copy': true,
  'files.rescue': true,
  'files.leave': true,
  'catalogue.load': true,
  'catalogue.apply': true,
  'levels.list': true,
  'levels.ids': true,
  'levels.get': true,
  'levels.facets': true,
  'level.history': true,
  'bin.list': true,
  'bin.packs': true,
  'bin.empty': true,
  'level.analyse': true,
  'level.count': true,
  'level.advise': true,
  'runs.resume': true,
  'runs.list': true,
  'runs.get': true,
  'runs.heat': true,
  'runs.resolve': true,
  'runs.delete': true,
  'runs.report': true,
  'runs.export': true,
  'runs.import': true,
  'runs.csv': true,
  'level.task': true,
  'import.text': true,
  'import.files': true,
  'import.changes': true,
  'levels.generate': true,
  'file.save': true,
  'pack.export': true,
  'pack.fields': true,
  'pack.order': true,
  'pack.fill': true,
  'pack.review': true,
  'level.picture': true,
  'protocol.setup': true,
  'protocol.choosePlan': true,
  'protocol.chooseProgram': true,
  'protocol.run': true,
  'work.cancel': true,
  'preferences.set': true,
  'menu.set': true,
};

const events: Record<keyof Events, true> = {
  'files.problem': true,
  'files.changed': true,
  'files.leaving': true,
  'files.startedAgain': true,
  'analysis.phase': true,
  'work.progress': true,
  'levels.analysed': true,
  'protocol.started': true,
  'protocol.result': true,
  'menu.chosen': true,
};

const bridge: Bridge = {
  async call(channel, input) {
    if (Object.hasOwn(channels, channel)) return ipcRenderer.invoke(channel, input);
    return { ok: false, is: 'refused', message: `There is no channel "${channel}".` };
  },
  importDropped(ticket, files) {
    // A file that the page made up has no path.
    const paths = files.map((file) => webUtils.getPathForFile(file)).filter(Boolean);
    return ipcRenderer.invoke('import.dropped', { ticket, paths });
  },
  on(event, listener) {
    if (!Object.hasOwn(events, event)) throw new Error(`There is no event "${event}".`);
    const relay = (_source: IpcRendererEvent, payload: Events[typeof event]): void =>
      listener(payload);
    ipcRenderer.on(event, relay);
    return () => void ipcRenderer.off(event, relay);
  },
};

contextBridge.exposeInMainWorld('levelproof', bridge);
