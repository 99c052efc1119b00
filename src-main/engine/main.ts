// The process behind the window. Electron starts it on the product's own Node and talks to it over a pipe.
import { parseArgs } from 'node:util';
import { dispatch } from './dispatch.ts';
import { createEngine, shutDown } from './engine.ts';
import { grantPath } from './paths.ts';
import type { FromEngine, ToEngine } from './protocol.ts';
import { requests } from './requests/index.ts';
import { discardSample, startingVault } from './vaults.ts';

/** How long a job has to wind up once the window has gone. */
const GRACE_MS = 5000;

function send(message: FromEngine): void {
  // With a callback, a pipe that has just closed is not an uncaught error.
  process.send?.(message, () => {});
}

const { values } = parseArgs({ options: { home: { type: 'string' }, recovered: { type: 'boolean' } } });
if (!values.home || !process.send) throw new Error('The engine is started by the window.');

const engine = createEngine(values.home, (status) => send({ kind: 'status', status }));
engine.vault = startingVault(engine.home);
if (values.recovered) engine.lockReason = 'crash';

process.on('message', (message: ToEngine) => {
  if (message.kind === 'grant') return grantPath(message.token, message.path, message.access);
  const { id, name, input } = message;
  void dispatch(engine, requests, name, input).then((reply) => send({ kind: 'reply', id, reply }));
});

process.on('disconnect', () => {
  setTimeout(() => process.exit(1), GRACE_MS);
  void shutDown(engine).finally(() => {
    discardSample(engine.home);
    process.exit(0);
  });
});
