import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { Random } from '../../src-main/runtime/random.ts';
import { distinct } from '../../src-main/training/tensorflow/batches.ts';
import { gradientDifference, trainerFor } from '../../src-main/training/tensorflow/self-test.ts';
import { expectClose, NETWORKS, smallNetwork } from './networks.ts';

/** Uneven, so that a padded batch has padding, and with a sentence of one word. */
const LENGTHS = [5, 1, 9, 3];

function inspect(network, kernels) {
  const { trainer, batch } = trainerFor(network, kernels);
  const made = batch();
  const result = { ...trainer.inspect(made), rows: made.rows };
  trainer.dispose();
  return result;
}

describe.each(Object.keys(NETWORKS))('%s', (name) => {
  test.each(['native', 'stock'])('gradients on %s kernels agree with finite differences', (kernels) => {
    const network = smallNetwork(name, LENGTHS);
    const { gradients, rows } = inspect(network, kernels);
    for (const [weight, gradient] of gradients) {
      const start = network.weights.get(weight);
      const width = rows[weight] && gradient.length / rows[weight].length;
      const place = (i) => (width ? rows[weight][Math.floor(i / width)] * width + (i % width) : i);
      // Along the gradient plus noise: a wrong size and a missing part both show.
      const size = Math.hypot(...gradient);
      const noise = new Random(weight).uniform(gradient.length, gradient.length ** -0.5);
      const direction = gradient.map((value, i) => value / size + noise[i]);
      const lossAt = (step) => {
        const moved = start.slice();
        direction.forEach((value, i) => (moved[place(i)] += step * value));
        return inspect({ ...network, weights: new Map([...network.weights, [weight, moved]]) }, kernels).loss;
      };
      const slope = direction.reduce((sum, value, i) => sum + value * gradient[i], 0);
      const step = Math.min(0.1, 0.004 / size);
      expect(size, weight).toBeGreaterThan(0);
      expect(Math.abs((lossAt(step) - lossAt(-step)) / (2 * step) - slope), weight).toBeLessThan(
        0.03 * size + 2e-4,
      );
    }
  });

  test('native and stock kernels take the same steps', () => {
    const [native, stock] = ['native', 'stock'].map((kernels) => {
      const { trainer, batch } = trainerFor(smallNetwork(name, LENGTHS, 'dropout=0', 'clip=0.5'), kernels);
      for (let step = 0; step < 3; step++) trainer.step(batch(), 0.01, new Random('step'));
      return trainer.learnt();
    });
    expect(gradientDifference(native, stock)).toBeLessThan(1e-3);
  });
});

test('a note has the same loss alone as beside other notes', () => {
  const network = smallNetwork('xu2018', [5, 1, 9, 3, 4, 2]);
  const alone = [0, 1, 2].map(
    (note) => inspect({ ...network, examples: network.examples.filter((each) => each.note === note) }).loss,
  );
  expect(alone[0] + alone[1] + alone[2]).toBeCloseTo(inspect(network).loss, 3);
});

test('distinct ids keep each id’s place', () => {
  const { rows, places } = distinct(Int32Array.of(7, 3, 7, 0));
  expect([[...rows], [...places]]).toEqual([
    [7, 3, 0],
    [0, 1, 0, 2],
  ]);
});

test('the kernels of each instruction set agree with TensorFlow’s own operations, whatever the number of threads', () => {
  const script = `
    import { readFileSync } from 'node:fs';
    import { gradientDifference, trainerFor } from '${import.meta.dirname}/../../src-main/training/tensorflow/self-test.ts';
    import { smallNetwork } from '${import.meta.dirname}/networks.ts';
    const results = ['fast', 'xu2018'].map((name) => ['native', 'stock'].map((kernels) => {
      const { trainer, batch } = trainerFor(smallNetwork(name, [40, 1, 25, 13], 'lstmWidth=70', 'wordWidth=300'), kernels);
      return trainer.inspect(batch()).gradients;
    }));
    console.log(JSON.stringify({
      library: /\\S*libunderstudy_kernels.so/.exec(readFileSync('/proc/self/maps', 'utf8'))[0],
      differences: results.map((pair) => gradientDifference(...pair)),
      values: [...results[0][0].get('first.recurrent')],
    }));`;
  const run = (hwcaps, threads, precision = { UNDERSTUDY_FULL_PRECISION: '1' }) =>
    JSON.parse(
      execFileSync(process.execPath, ['--input-type=module', '-e', script], {
        env: {
          ...process.env,
          GLIBC_TUNABLES: `glibc.cpu.hwcaps=${hwcaps}`,
          OMP_NUM_THREADS: threads,
          ...precision,
        },
      }),
    );
  const best = run('', '1');
  const threaded = run('', '3');
  const middle = run('-AVX512F', '1');
  const plain = run('-AVX512F,-AVX2', '1');
  expect(middle.library).not.toContain('x86-64-v4');
  expect(plain.library).not.toContain('glibc-hwcaps');
  for (const { differences } of [best, middle, plain]) expectClose(differences, [0, 0], 1e-4);
  expect(threaded.values).toEqual(best.values);

  // Where the processor gains by rounding the factors, they keep 8 bits or more.
  const rounded = run('', '1', {});
  const roundedThreaded = run('', '3', {});
  expectClose(rounded.differences, [0, 0], 0.05);
  expect(roundedThreaded.values).toEqual(rounded.values);
});
