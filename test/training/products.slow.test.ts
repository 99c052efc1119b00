import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';

test.each([
  ['the widest instruction set', ''],
  ['AVX2', '-AVX512F'],
])('matrix products on %s are right for any shape and size of number, and keep a NaN', (_, hwcaps) => {
  const { shapes, largestSums, unevenRows, notNumbers } = JSON.parse(
    execFileSync(process.execPath, [join(import.meta.dirname, 'products.ts')], {
      env: { ...process.env, GLIBC_TUNABLES: `glibc.cpu.hwcaps=${hwcaps}` },
    }),
  );
  // Rounded factors keep 8 bits or more. One product left out of a sum of 100 would be 0.01.
  for (const error of [...shapes, largestSums, unevenRows]) expect(error).toBeLessThan(0.002);
  expect(notNumbers).toBe(100);
});
