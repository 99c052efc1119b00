import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { EngineEvent } from '../engine/protocol.ts';
import type { Bridge } from './bridge.ts';

const bridge: Bridge = {
  request: (name, input) => ipcRenderer.invoke('request', name, input),
  onEvent: (listener) => void ipcRenderer.on('event', (_sender, event: EngineEvent) => listener(event)),
  choose: (dialog) => ipcRenderer.invoke('choose', dialog),
  // Only a file that the user dropped has a path: one that the page made itself gives the empty string.
  dropped: (files) =>
    ipcRenderer.invoke('dropped', files.map((file) => webUtils.getPathForFile(file)).filter(Boolean)),
  preferences: (changes) => ipcRenderer.invoke('preferences', changes),
};

contextBridge.exposeInMainWorld('understudy', bridge);
