import { parentPort } from 'node:worker_threads';

const CONVERTERS = {
  pdf: async (bytes: Buffer) => (await import('./pdf.ts')).pdfText(bytes),
  docx: async (bytes: Buffer) => (await import('./docx.ts')).docxText(bytes),
  xlsx: async (bytes: Buffer) => (await import('./xlsx.ts')).xlsxSheets(bytes),
};

export type Conversions = {
  [Kind in keyof typeof CONVERTERS]: Awaited<ReturnType<(typeof CONVERTERS)[Kind]>>;
};
export interface Request {
  kind: keyof Conversions;
  bytes: Uint8Array;
}
/** Only an error's name goes back: its message may quote the file. */
export type Reply = { result: unknown } | { errorName: string };

// A library's complaints may quote the file too.
for (const level of ['log', 'info', 'warn', 'error'] as const) console[level] = () => {};

const reply = (message: Reply) => parentPort!.postMessage(message);

parentPort!.on('message', ({ kind, bytes }: Request) => {
  CONVERTERS[kind](Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)).then(
    (result) => reply({ result }),
    (error: Error | undefined) => reply({ errorName: error?.name ?? 'Error' }),
  );
});
