import { expect, test, vi } from 'vitest';
import { processorSpeed } from '../../src-main/onnx/processor-speed.ts';

const machine = vi.hoisted(() => ({ now: 0, millisecondsPerRun: 0 }));
vi.mock('../../src-main/onnx/runtime.ts', () => ({
  openSession: async () => ({ run: async () => (machine.now += machine.millisecondsPerRun), close() {} }),
}));

function speedAfter(seconds, millisecondsPerRun) {
  Object.assign(machine, { now: machine.now + 1000 * seconds, millisecondsPerRun });
  return processorSpeed();
}

test('a timing at a busy moment stands for a minute, then gives way to a faster one for good', async ({
  onTestFinished,
}) => {
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => machine.now);
  onTestFinished(() => clock.mockRestore());
  const busy = await speedAfter(0, 400);
  expect(await speedAfter(10, 100)).toBe(busy);
  expect(await speedAfter(60, 100)).toBe(4 * busy);
  expect(await speedAfter(70, 400)).toBe(4 * busy);
});
