import { EventEmitter } from 'node:events';
import { expect, test } from 'vitest';
import { Channel } from '../../src-main/runtime/channel.ts';
import { pack } from '../../src-main/runtime/parcel.ts';

/** A channel that talks to itself, and copies each chunk as a process's would. */
function loop() {
  const port = new EventEmitter();
  port.send = (chunk, sent) => {
    port.emit('message', { ...chunk, bytes: Buffer.from(chunk.bytes) });
    setImmediate(sent);
  };
  return new Channel(port);
}

const counting = (Type, length) => new Type(length).map((_, at) => at % 251);
const bytesOf = (array) => Buffer.from(array.buffer, array.byteOffset, array.byteLength);

test('arrays of every size arrive whole, with their types and in order', async () => {
  const arrays = [
    new Uint8Array(0),
    counting(Uint8Array, 7),
    counting(Uint8Array, 2 ** 24),
    counting(Uint8Array, 2 ** 24 + 9).subarray(3),
    Buffer.from(counting(Uint8Array, 2 ** 20)),
    counting(Float32Array, 3),
    counting(Float32Array, 2 ** 19).subarray(1, -1),
    counting(Float64Array, 2 ** 18),
  ];
  const text = 'é😷'.repeat(2 ** 22);
  const channel = loop();
  void channel.send({ arrays: new Map(arrays.entries()), again: arrays[2], text });
  void channel.send('next');
  const received = await channel.receive();
  for (const [at, array] of arrays.entries()) {
    expect(received.arrays.get(at).constructor).toBe(array.constructor);
    expect(bytesOf(received.arrays.get(at)).equals(bytesOf(array))).toBe(true);
  }
  expect(received.again === received.arrays.get(2) && received.text === text).toBe(true);
  expect(await channel.receive()).toBe('next');
});

test('a large array is not copied to be sent', () => {
  const weights = new Float32Array(2 ** 20);
  const [own, rest] = pack({ weights });
  expect(own.buffer === weights.buffer).toBe(true);
  expect(rest.length).toBeLessThan(100);
});
