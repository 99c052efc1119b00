import { expect, test } from 'vitest';
import { reclaim } from '../../src-main/runtime/reclaim.ts';

test('a dead array is freed at once', () => {
  const bytes = 200e6;
  const arrays = [new Uint8Array(bytes)];
  reclaim(bytes);
  const held = process.memoryUsage().arrayBuffers;
  arrays.pop();
  reclaim(bytes);
  expect(held - process.memoryUsage().arrayBuffers).toBeGreaterThan(0.9 * bytes);
});
