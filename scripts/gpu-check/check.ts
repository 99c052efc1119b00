// What the packed check runs: `./check [--small]`. It exits 0 only if a GPU ran everything and agreed with the CPU.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { difference, TOLERANCE } from '../../src-main/onnx/gpu/agreement.ts';
import { allowsSoftware, gpuEnvironment } from '../../src-main/onnx/gpu/environment.ts';
import { RANDOM_SHAPE, randomPassages } from '../../src-main/onnx/gpu/random-encoder.ts';
import { compareEncoders, compareHeads } from '../../src-main/onnx/gpu/trial.ts';
import { sampleOf, SIZES } from './sizes.ts';

const here = (file: string): string => join(import.meta.dirname, file);
const size = parseArgs({ options: { small: { type: 'boolean' } } }).values.small ? 'small' : 'full';
const order = { gpu: 'webgpu' as const, threads: Math.min(availableParallelism(), 8), ...SIZES[size] };
const lengths = [...randomPassages(order.passages).passage_lengths![0]];
const pieces = lengths.reduce((sum, length) => sum + length);
const pace = (seconds: number): string => `${Math.round(pieces / seconds).toLocaleString('en')} pieces/s`;

for (const [name, value] of Object.entries(gpuEnvironment(allowsSoftware()))) {
  if (value === undefined) delete process.env[name];
  else process.env[name] = value;
}

function printPeer(ours: number): void {
  const work = JSON.stringify({ ...RANDOM_SHAPE, ...order, lengths });
  const { status, stdout } = spawnSync('python3', [here('peer.py'), work], { encoding: 'utf8' });
  if (status !== 0) return console.log('PyTorch was not timed: python3 could not run it.');
  const { device, seconds } = JSON.parse(stdout) as { device: string; seconds: number };
  console.log(
    `PyTorch on ${device}: ${pace(seconds)}. The GPU's path has ${(seconds / ours).toPrecision(2)} times its speed.`,
  );
}

async function check(): Promise<boolean> {
  const encoder = await compareEncoders(order);
  const head = await compareHeads(order);
  const recorded = JSON.parse(readFileSync(here('recorded.json'), 'utf8')) as Record<string, number[]>;
  const differences = {
    "the GPU's encoder from this CPU's": encoder.difference,
    "this CPU's encoder from the recorded one": difference(recorded[size]!, sampleOf(encoder.reference)),
    "the GPU's gradient from this CPU's": head.difference,
  };
  for (const [what, apart] of Object.entries(differences))
    console.log(
      `${apart <= TOLERANCE ? 'ok    ' : 'FAILED'} ${apart.toExponential(1)}  the distance of ${what}`,
    );
  const { gpu, cpu } = encoder.seconds;
  console.log(
    `${order.layers} layers: ${pace(gpu)} on the GPU, and ${pace(cpu)} on ${order.threads} threads.`,
  );
  console.log(
    `A patient's product: ${(1000 * head.seconds.gpu).toFixed(2)} ms on the GPU, and ${(1000 * head.seconds.cpu).toFixed(2)} ms on one thread.`,
  );
  printPeer(gpu);
  return Object.values(differences).every((apart) => apart <= TOLERANCE);
}

try {
  process.exitCode = (await check()) ? 0 : 1;
} catch (error) {
  console.error(`FAILED ${(error as Error).message}`);
  console.error(
    "A card needs libvulkan1, libegl1 and its driver's Vulkan part (in a container: NVIDIA_DRIVER_CAPABILITIES=all).",
  );
  process.exitCode = 1;
}
