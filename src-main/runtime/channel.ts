import { EventEmitter, on } from 'node:events';
import { pack, unpack } from './parcel.ts';
import { reclaim } from './reclaim.ts';

const CHUNK_BYTES = 16 * 1024 * 1024;

interface Chunk {
  bytes: Uint8Array;
  /** Where they lie in a part of the message, and how long that is. */
  at: number;
  length: number;
  /** Whether they end the message. */
  isLast: boolean;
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
    const parts: Uint8Array[] = [];
    port.on('message', ({ bytes, at, length, isLast }) => {
      if (at === 0) {
        reclaim(length);
        parts.push(new Uint8Array(length));
      }
      parts.at(-1)!.set(bytes, at);
      if (isLast) events.emit('message', unpack(parts.splice(0)));
    });
    // Node may report the disconnection before it has delivered the messages that came with it.
    port.on('disconnect', () => setImmediate(() => events.emit('end')));
    this.#port = port;
    this.#inbox = on(events, 'message', { close: ['end'] });
  }

  /** Never fails: that the other side has gone shows in `receive`. Large arrays must not change until it has ended. */
  send(message: Outgoing): Promise<void> {
    const parts = pack(message);
    return (this.#sending = this.#sending.then(() => this.#write(parts)));
  }

  async #write(parts: Uint8Array[]): Promise<void> {
    for (const [index, part] of parts.entries()) {
      const { length } = part;
      for (let at = 0; at < length; at += CHUNK_BYTES) {
        const isLast = index === parts.length - 1 && at + CHUNK_BYTES >= length;
        const chunk = { bytes: part.subarray(at, at + CHUNK_BYTES), at, length, isLast };
        await new Promise((sent) => this.#port.send!(chunk, sent));
      }
    }
  }

  /** The next message, or nothing once the other side has gone. */
  async receive(): Promise<Incoming | undefined> {
    const next = await this.#inbox.next();
    return next.done ? undefined : (next.value[0] as Incoming);
  }
}
