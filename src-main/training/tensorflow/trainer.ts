// Holds a network's weights on the device, and changes them one batch at a time.
import { layerOf } from '../../network/encoder.ts';
import { sizeOf, totalSize, type Weights, type WeightSpec } from '../../network/weights.ts';
import type { Settings } from '../../network/settings.ts';
import type { Random } from '../../runtime/random.ts';
import { gather } from './gather.ts';
import { NativeTensors } from './native-tensors.ts';
import { applyNatively, applyStock, OPTIMISERS } from './optimisers.ts';
import { StockTensors, type Pass } from './stock-tensors.ts';
import { binding, floats, integers, kernel, read, tf, type Tensor } from './binding.ts';

/** `native` needs a CPU; `stock` runs anywhere. */
export type Kernels = 'native' | 'stock';
export type Regime = Pick<Settings, 'optimiser' | 'clip' | 'dropout' | 'weightDecay'> &
  Partial<Pick<Settings, 'layerDecay'>>;

export interface Batch {
  sentenceLengths: Int32Array;
  /** For each weight that learns by rows, the distinct rows in use. The loss sees those rows alone. */
  rows: Record<string, Int32Array>;
  /** What the summed loss is divided by. */
  size: number;
  loss(t: StockTensors): Tensor;
}

/** All that training has changed: each learning weight, then its moments. */
export interface Snapshot {
  steps: number;
  states: Map<string, Float32Array[]>;
}

export class Trainer {
  readonly #regime: Regime;
  readonly #kernels: Kernels;
  readonly #specs: WeightSpec[];
  readonly #learning: WeightSpec[];
  /** For each learning weight in the encoder, its share of the encoder's rate. */
  readonly #encoderShares: (number | undefined)[];
  readonly #start: Weights;
  readonly #states = new Map<string, Tensor[]>();
  #steps = 0;
  #loss = tf.scalar(0) as Tensor;

  constructor(
    specs: WeightSpec[],
    start: Weights,
    regime: Regime,
    kernels: Kernels = binding.isUsingGpuDevice() ? 'stock' : 'native',
  ) {
    this.#specs = specs;
    this.#learning = specs.filter(({ learns }) => learns !== 'never');
    const layers = this.#learning.map(({ name }) => layerOf(name));
    const top = Math.max(...layers.map((layer) => layer ?? 0));
    const { layerDecay = 1 } = regime;
    this.#encoderShares = layers.map((layer) => (layer === undefined ? layer : layerDecay ** (top - layer)));
    this.#start = start;
    this.#regime = regime;
    this.#kernels = kernels;
    this.restore();
  }

  /** Goes back to a snapshot, or to the start. */
  restore(snapshot?: Snapshot): void {
    this.#steps = snapshot?.steps ?? 0;
    for (const spec of this.#specs) {
      const { name, shape, learns } = spec;
      const length = learns === 'never' ? 0 : OPTIMISERS[this.#regime.optimiser].moments;
      const moments = Array.from({ length }, () => new Float32Array(sizeOf(spec)));
      const values = snapshot?.states.get(name) ?? [this.#start.get(name)!, ...moments];
      tf.dispose(this.#states.get(name));
      // Copies, since a tensor may share an array's memory and the native kernels change it in place.
      this.#states.set(
        name,
        values.map((array) => floats(learns === 'never' ? array : array.slice(), shape)),
      );
    }
  }

  /** Its arrays lie in one, which goes back to the system when it is freed. Many smaller ones would not. */
  snapshot(): Snapshot {
    const { moments } = OPTIMISERS[this.#regime.optimiser];
    const all = new Float32Array((1 + moments) * totalSize(this.#learning));
    let filled = 0;
    const take = (tensor: Tensor): Float32Array => {
      all.set(read(tensor), filled);
      return all.subarray(filled, (filled += tensor.size));
    };
    const states = this.#learning.map(({ name }) => [name, this.#states.get(name)!.map(take)] as const);
    return { steps: this.#steps, states: new Map(states) };
  }

  /** The weights that learn, as they are now. */
  learnt(): Weights {
    return new Map(this.#learning.map(({ name }) => [name, copy(this.#states.get(name)![0]!)]));
  }

  learntBytes(): number {
    return Float32Array.BYTES_PER_ELEMENT * totalSize(this.#learning);
  }

  step(batch: Batch, rate: number, random: Random, encoderRate = rate): void {
    const { optimiser, clip, dropout, weightDecay } = this.#regime;
    const rates = this.#encoderShares.map((share) => (share === undefined ? rate : encoderRate * share));
    tf.tidy(() => {
      const { loss, gradients, rows } = this.#differentiate(batch, { rate: dropout, random });
      let scale = floats([1 / batch.size], []);
      if (clip) scale = tf.minimum(scale, tf.div(clip, this.#norm(gradients)));
      const changes = this.#learning.map(({ name }, i) => ({
        state: this.#states.get(name)!,
        gradient: gradients[i]!,
        rows: rows.get(name),
        settings: OPTIMISERS[optimiser].settings(rates[i]!, this.#steps + 1, weightDecay),
      }));
      const apply = this.#kernels === 'native' ? applyNatively : applyStock;
      apply(OPTIMISERS[optimiser], changes, scale);
      this.#steps++;
      const before = this.#loss;
      this.#loss = tf.keep(tf.add(before, loss));
      before.dispose();
    });
  }

  /** The summed loss of the steps since the last call. It stays on the device until then. */
  takeLoss(): number {
    const [loss] = read(this.#loss);
    this.#loss.dispose();
    this.#loss = tf.scalar(0);
    return loss!;
  }

  /** A batch's summed loss and gradients, without dropout or a step. */
  inspect(batch: Batch): { loss: number; gradients: Weights } {
    const gradients: Weights = new Map();
    const loss = tf.tidy(() => {
      const result = this.#differentiate(batch);
      for (const [i, { name }] of this.#learning.entries()) gradients.set(name, copy(result.gradients[i]!));
      return read(result.loss)[0]!;
    });
    return { loss, gradients };
  }

  /** Computes something from the whole weights, without dropout. */
  evaluate(sentenceLengths: Int32Array, compute: (t: StockTensors) => Tensor): Float32Array {
    let values!: Float32Array;
    // Not returned through `tidy`, which would search every element of the array for tensors.
    tf.tidy(() => {
      values = copy(compute(this.#tensors({ weights: this.#weights(), sentenceLengths })));
    });
    return values;
  }

  dispose(): void {
    tf.dispose([this.#loss, ...this.#states.values()]);
  }

  #differentiate(
    batch: Batch,
    dropout?: Pass['dropout'],
  ): { loss: Tensor; gradients: Tensor[]; rows: Map<string, Tensor> } {
    const weights = this.#weights();
    const rows = new Map(Object.entries(batch.rows).map(([name, ids]) => [name, integers(ids)]));
    for (const [name, ids] of rows) weights.set(name, gather(weights.get(name)!, ids));
    const t = this.#tensors({ weights, sentenceLengths: batch.sentenceLengths, dropout });
    const { value, grads } = tf.valueAndGrads(() => batch.loss(t))(
      this.#learning.map(({ name }) => t.weight(name)),
    );
    return { loss: value, gradients: grads, rows };
  }

  #norm(gradients: Tensor[]): Tensor {
    const native = this.#kernels === 'native';
    const sums = gradients.map((x) => (native ? kernel('SumOfSquares', [x])[0]! : tf.sum(tf.square(x))));
    return tf.sqrt(sums.reduce((total, sum) => tf.add(total, sum)));
  }

  #weights(): Map<string, Tensor> {
    return new Map(Array.from(this.#states, ([name, [weight]]) => [name, weight!]));
  }

  #tensors(pass: Pass): StockTensors {
    return this.#kernels === 'native' ? new NativeTensors(pass) : new StockTensors(pass);
  }
}

const copy = (tensor: Tensor): Float32Array => read(tensor).slice();
