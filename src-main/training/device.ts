// Finds NVIDIA's driver and libraries without loading TensorFlow, and sets up a training process's environment.
import { spawnSync } from 'node:child_process';
import { existsSync, globSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { productPath } from '../runtime/paths.ts';

/** The optional GPU pack, laid out as NVIDIA's own packages are: `cudnn/lib/…`. */
export const PACK = productPath('native/nvidia');
/** Within the pack. The installer's TensorFlow has the same file names, and is built for the CPU alone. */
export const CUDA_BUILD = 'tensorflow_cuda/lib';
export const DRIVER = 'libcuda.so.1';
/** Without any one of these, TensorFlow ignores every GPU. */
export const NVIDIA_LIBRARIES = [
  DRIVER,
  'libnvidia-ml.so.1',
  'libcudart.so.12',
  'libcublas.so.12',
  'libcublasLt.so.12',
  'libcufft.so.11',
  'libcusolver.so.11',
  'libcusparse.so.12',
  'libcudnn.so.9',
];
/** What only the pack can give. TensorFlow compiles many of its kernels as it first needs them, with the last two. */
const PACK_FILES = [
  `${CUDA_BUILD}/libtensorflow_cc.so.2`,
  `${CUDA_BUILD}/libtensorflow_framework.so.2`,
  'cuda_nvcc/bin/ptxas',
  'cuda_nvcc/nvvm/libdevice/libdevice.10.bc',
];

/** How far a device's loss and gradients may be from the CPU's. Some processors multiply rounded factors. */
export const TOLERANCE = 0.02;

function libraryFolders(pack: string): string[] {
  const own = process.env.LD_LIBRARY_PATH?.split(delimiter) ?? [];
  return [...globSync('*/lib', { cwd: pack }).map((folder) => join(pack, folder)), ...own].filter(Boolean);
}

export function missingForGpu(pack = PACK): string[] {
  if (process.platform === 'win32') return [];
  const system = spawnSync('/sbin/ldconfig', ['-p'], { encoding: 'utf8' }).stdout ?? '';
  const folders = libraryFolders(pack);
  const lacks = (name: string): boolean =>
    !system.includes(`\t${name} `) && !folders.some((folder) => existsSync(join(folder, name)));
  return [...NVIDIA_LIBRARIES.filter(lacks), ...PACK_FILES.filter((file) => !existsSync(join(pack, file)))];
}

export function trainingEnvironment(device: 'gpu' | 'cpu', threads: number, pack = PACK): NodeJS.ProcessEnv {
  const common = {
    TF_CPP_MIN_LOG_LEVEL: '3',
    TF_ENABLE_ONEDNN_OPTS: '0',
    // The threads belong to native/kernels; a second pool would fight them for the cores.
    TF_NUM_INTRAOP_THREADS: '1',
    TF_NUM_INTEROP_THREADS: '1',
    OMP_NUM_THREADS: String(threads),
    // A thread that spins for long takes the core from the one it waits for, whenever another program is busy.
    GOMP_SPINCOUNT: '300',
    // Otherwise each large tensor is mapped afresh, and a step spends much of its time in page faults.
    MALLOC_MMAP_THRESHOLD_: String(32 * 2 ** 20),
    MALLOC_TRIM_THRESHOLD_: String(256 * 2 ** 20),
  };
  if (device === 'cpu') return { ...common, CUDA_VISIBLE_DEVICES: '-1' };
  return {
    ...common,
    LD_LIBRARY_PATH: libraryFolders(pack).join(delimiter),
    XLA_FLAGS: `--xla_gpu_cuda_data_dir=${join(pack, 'cuda_nvcc')}`,
    TF_FORCE_GPU_ALLOW_GROWTH: 'true',
    // With several cards, the binding would put every tensor on the last, and TensorFlow would compute on the first.
    CUDA_VISIBLE_DEVICES: process.env.CUDA_VISIBLE_DEVICES?.split(',')[0] ?? '0',
    // Asked for exact repeats, the cross-entropy refuses to run, and a table's update goes through the host.
    TF_DETERMINISTIC_OPS: '0',
    // Recent cards would round factors to ten bits, which puts a sound card's gradients beyond `TOLERANCE`.
    NVIDIA_TF32_OVERRIDE: '0',
  };
}
