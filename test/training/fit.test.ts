import { expect, test } from 'vitest';
import { resolveSettings } from '../../src-main/network/presets.ts';
import { fit } from '../../src-main/training/tensorflow/fit.ts';

const SCORES = [0.2, 0.5, 0.4, 0.3, 0.9];

/** Its one weight counts the epochs, which are of one step each. */
async function fitted(set, checkpoint) {
  let steps = 0;
  const trainer = {
    step: () => steps++,
    takeLoss: () => 1,
    learnt: () => new Map([['steps', Float32Array.of(steps)]]),
    learntBytes: () => 4,
    snapshot: () => ({ steps }),
    restore: (snapshot) => (steps = snapshot?.steps ?? 0),
  };
  const learner = {
    trainer,
    train: [{ words: [{}] }],
    dev: [],
    primer: [],
    batch: () => ({}),
    score: async () => SCORES[steps - 1],
  };
  const saved = [];
  const host = { checkpoint, progress() {}, epoch() {}, save: (bytes) => saved.push(bytes) };
  const settings = resolveSettings('fast', 'teacher', ['epochs=5', ...set]);
  const { learnt, reports } = await fit({ kind: 'teacher', seed: 1, settings }, learner, host);
  return { epoch: learnt.get('steps')[0], scores: reports.map(({ f1 }) => f1), saved, host };
}

test.each([
  [0, 5, 5],
  [2, 2, 4],
  [3, 5, 5],
])(
  'with a patience of %i, epoch %i of %i is kept, from whichever checkpoint',
  async (patience, epoch, run) => {
    const set = [`patience=${patience}`];
    const expected = { epoch, scores: SCORES.slice(0, run) };
    const whole = await fitted(set);
    expect(whole).toMatchObject(expected);
    expect(whole.saved).toHaveLength(run);
    for (const [at, checkpoint] of whole.saved.entries()) {
      const resumed = await fitted(set, checkpoint);
      expect(resumed).toMatchObject(expected);
      expect(resumed.saved).toHaveLength(run - at - 1);
      expect(resumed.host.checkpoint).toBeUndefined();
    }
  },
);
