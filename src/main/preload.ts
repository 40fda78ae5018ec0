// All that the page gets from the shell, beside what it fetches. It runs inside the sandbox.
import { contextBridge, ipcRenderer } from 'electron';
import type { Shell } from '../controller/Shell';
import { CHANNELS } from './shell/policy';

const shell: Shell = {
  setFullScreen: (isOn) => ipcRenderer.invoke(CHANNELS.setFullScreen, isOn),
  setZoom: (zoom) => ipcRenderer.invoke(CHANNELS.setZoom, zoom),
  onFullScreen: (listener) => void ipcRenderer.on(CHANNELS.fullScreen, (_event, isOn) => listener(isOn)),
};

contextBridge.exposeInMainWorld('shell', shell);
