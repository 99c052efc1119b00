// Deny by default: the window may show its own page and talk to the engine, and nothing else.
import { app, session, type Session } from 'electron';
import { ORIGIN } from './page.ts';

const refuse = (event: { preventDefault(): void }) => event.preventDefault();

function hardenSession(target: Session): void {
  target.webRequest.onBeforeRequest(({ url }, decide) => decide({ cancel: !url.startsWith(`${ORIGIN}/`) }));
  target.setPermissionRequestHandler((_contents, _permission, decide) => decide(false));
  target.setPermissionCheckHandler(() => false);
  target.setDevicePermissionHandler(() => false);
  target.on('will-download', refuse);
  // The spellchecker would download its dictionaries, and could remember words from notes.
  target.setSpellCheckerEnabled(false);
  target.setSpellCheckerLanguages([]);
}

/** Must run before Electron is ready. */
export function hardenApp(): void {
  // Below the request filter: no name resolves, no proxy is sought, and Chromium does no errands of its own.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.commandLine.appendSwitch('no-proxy-server');
  app.commandLine.appendSwitch('disable-background-networking');
  app.commandLine.appendSwitch('disable-component-update');
  app.commandLine.appendSwitch('disable-breakpad');
  app.commandLine.appendSwitch('disable-http-cache');
  // The window has no secret for the desktop's keyring, and asking for it can prompt or stall.
  app.commandLine.appendSwitch('password-store', 'basic');
  // Text needs no GPU, and training wants all of its memory.
  app.disableHardwareAcceleration();

  app.on('session-created', hardenSession);
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-navigate', refuse);
    contents.on('will-frame-navigate', refuse);
    contents.on('will-redirect', refuse);
    contents.on('will-attach-webview', refuse);
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    // WebRTC passes by both the request filter and the content security policy.
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
  });
}

/** A session with no `persist:` prefix lives in memory: Chromium writes none of it to its profile. */
export function memorySession(): Session {
  return session.fromPartition('understudy', { cache: false });
}
