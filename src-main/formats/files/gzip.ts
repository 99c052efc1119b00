import { pipeline } from 'node:stream';
import { createGunzip, type Gunzip } from 'node:zlib';
import { BadInput } from '../problems.ts';
import { type Allowance, allowanceFor, damagedArchive, overExpanded } from './expansion.ts';
import type { InputFile } from './input-file.ts';

export const isGzip = (head: Uint8Array): boolean => head[0] === 0x1f && head[1] === 0x8b;

async function* inflate(
  file: InputFile,
  gunzip: Gunzip = createGunzip({ chunkSize: 64 * 1024 }),
): AsyncGenerator<Buffer> {
  try {
    // The error reaches the loop through the stream.
    yield* pipeline(file.open(), gunzip, () => {});
  } catch (error) {
    throw error instanceof BadInput ? error : damagedArchive(file.path);
  }
}

/** The file inside. A gzip file does not state its size, so it is measured first: that also finds damage early. */
export async function gunzipped(
  file: InputFile,
  allowance: Allowance,
  signal?: AbortSignal,
): Promise<InputFile> {
  const gunzip = createGunzip({ chunkSize: 1024 * 1024 });
  let size = 0;
  for await (const chunk of inflate(file, gunzip)) {
    signal?.throwIfAborted();
    size += chunk.length;
    // The second bound stops a large bomb as early as a small one.
    if (size > allowance.bytes || size > allowanceFor({ size: gunzip.bytesWritten }).bytes)
      throw overExpanded(file.path);
  }
  allowance.bytes -= size;
  return {
    ...file,
    name: file.name.replace(/\.gz(ip)?$/i, ''),
    size,
    diskPath: undefined,
    open: () => inflate(file),
  };
}
