import { EventEmitter, on } from 'node:events';
import { deserialize, serialize } from 'node:v8';
import { reclaim } from './reclaim.ts';

const CHUNK_BYTES = 16 * 1024 * 1024;

interface Chunk {
  bytes: Uint8Array;
  /** Where they lie in the message, and how long it is. */
  at: number;
  length: number;
}

/** A child process as its parent sees it, or `process` in the child. */
interface Port {
  send?(message: Chunk, callback: (error: Error | null) => void): boolean;
  on(event: 'message', listener: (chunk: Chunk) => void): unknown;
  on(event: 'disconnect', listener: () => void): unknown;
}

/** Messages of any size between two processes, in order, in chunks of at most 16 MB. */
export class Channel<Outgoing, Incoming> {
  readonly #port: Port;
  readonly #inbox: AsyncIterator<unknown[]>;
  #sending: Promise<void> = Promise.resolve();

  constructor(port: Port) {
    const events = new EventEmitter();
    let whole: Buffer | undefined;
    port.on('message', ({ bytes, at, length }) => {
      if (!whole) reclaim(length);
      (whole ??= Buffer.allocUnsafeSlow(length)).set(bytes, at);
      if (at + bytes.length < length) return;
      events.emit('message', deserialize(whole));
      whole = undefined;
    });
    // Node may report the disconnection before it has delivered the messages that came with it.
    port.on('disconnect', () => setImmediate(() => events.emit('end')));
    this.#port = port;
    this.#inbox = on(events, 'message', { close: ['end'] });
  }

  /** Never fails: that the other side has gone shows in `receive`. */
  send(message: Outgoing): Promise<void> {
    const waiting = [serialize(message)];
    const { length } = waiting[0]!;
    // The bytes are handed on, so that nothing holds them once they are sent.
    return (this.#sending = this.#sending
      .then(() => this.#write(waiting.pop()!))
      .then(() => reclaim(length)));
  }

  async #write(bytes: Uint8Array): Promise<void> {
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
      const chunk = { bytes: bytes.subarray(at, at + CHUNK_BYTES), at, length: bytes.length };
      await new Promise((sent) => this.#port.send!(chunk, sent));
    }
  }

  /** The next message, or nothing once the other side has gone. */
  async receive(): Promise<Incoming | undefined> {
    const next = await this.#inbox.next();
    return next.done ? undefined : (next.value[0] as Incoming);
  }
}
