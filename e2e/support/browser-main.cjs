// A bare browser window, with nothing of the app in it.
const { app, BrowserWindow } = require('electron');

app.whenReady().then(() => new BrowserWindow({ width: 1100, height: 760 }).loadURL('about:blank'));
