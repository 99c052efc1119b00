// A message as bytes. Its large arrays stay apart and are not copied, since a checkpoint or an encoder can be a gigabyte.
import { DefaultDeserializer, DefaultSerializer } from 'node:v8';

const LARGE_BYTES = 2 ** 20;
/** How an array is written: within the message, or apart from it as one of these. */
const WITHIN = 0;
const BUFFER = 1;
const BYTES = 2;
const FLOATS = 3;

// Node documents these two for subclasses, and its types lack them.
declare module 'node:v8' {
  interface DefaultSerializer {
    _writeHostObject(array: ArrayBufferView): void;
  }
  interface DefaultDeserializer {
    _readHostObject(): ArrayBufferView;
  }
}

function formOf(array: ArrayBufferView): number {
  if (array.byteLength < LARGE_BYTES) return WITHIN;
  if (array instanceof Uint8Array) return Buffer.isBuffer(array) ? BUFFER : BYTES;
  return array instanceof Float32Array ? FLOATS : WITHIN;
}

class Packer extends DefaultSerializer {
  readonly arrays: Uint8Array[] = [];

  override _writeHostObject(array: ArrayBufferView): void {
    const form = formOf(array);
    this.writeUint32(form);
    if (form === WITHIN) super._writeHostObject(array);
    else this.arrays.push(new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
  }
}

class Unpacker extends DefaultDeserializer {
  arrays: Uint8Array[] = [];

  override _readHostObject(): ArrayBufferView {
    const form = this.readUint32();
    if (form === WITHIN) return super._readHostObject();
    const { buffer } = this.arrays.shift()!;
    if (form === FLOATS) return new Float32Array(buffer);
    return form === BUFFER ? Buffer.from(buffer) : new Uint8Array(buffer);
  }
}

/** The large arrays themselves, and last all the rest. */
export function pack(message: unknown): Uint8Array[] {
  const packer = new Packer();
  packer.writeHeader();
  packer.writeValue(message);
  return [...packer.arrays, packer.releaseBuffer()];
}

/** Each part must fill a buffer of its own, which the message then holds. */
export function unpack(parts: Uint8Array[]): unknown {
  const unpacker = new Unpacker(parts.at(-1)!);
  unpacker.arrays = parts.slice(0, -1);
  unpacker.readHeader();
  return unpacker.readValue();
}
