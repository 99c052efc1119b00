import { createEngine, shutDown } from '../../src-main/engine/engine.ts';
import { dispatch } from '../../src-main/engine/dispatch.ts';
import { requests } from '../../src-main/engine/requests/index.ts';
import { onTestFinished } from 'vitest';
import { PASSPHRASE, temporaryFolder } from '../vaults.ts';

/** The engine in this process, on a vault, with the product's requests and any of the test's own. */
export function engineOn(vault, more = {}) {
  const statuses = [];
  const engine = createEngine(temporaryFolder(), (status) => statuses.push(structuredClone(status)));
  engine.vault = vault;
  onTestFinished(() => shutDown(engine));
  const sendJson = (name, json) => dispatch(engine, { ...requests, ...more }, name, json);
  const send = (name, input = {}) => sendJson(name, JSON.stringify(input));
  return {
    engine,
    send,
    sendJson,
    status: () => statuses.at(-1),
    refusal: async (name, input = {}) => (await send(name, input)).failure?.code,
    unlock: (user = 'admin') => send('session.unlock', { user, passphrase: PASSPHRASE }),
  };
}
