// A bare browser window, with nothing of the app in it.
import { app, BrowserWindow } from 'electron';

app.whenReady().then(() => new BrowserWindow({ width: 1100, height: 760 }).loadURL('about:blank'));
