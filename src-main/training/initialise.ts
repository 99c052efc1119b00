import { BIOUL, BIOUL_TAGS, legalMoves } from '../network/matcher.ts';
import { sizeOf, type Weights, type WeightSpec } from '../network/weights.ts';
import { Random } from '../runtime/random.ts';

/** Each weight from `given`, else at random from its own stream. */
export function initialWeights(specs: WeightSpec[], given: Weights, ...stream: (string | number)[]): Weights {
  return new Map(
    specs.map((spec) => [spec.name, given.get(spec.name) ?? draw(spec, new Random(...stream, spec.name))]),
  );
}

function draw(spec: WeightSpec, random: Random): Float32Array {
  const size = sizeOf(spec);
  switch (spec.start) {
    case 'zero':
      return new Float32Array(size);
    case 'one':
      return new Float32Array(size).fill(1);
    case 'legal moves':
      return legalMoves();
    case 'mostly outside':
      return new Float32Array(size).map((_, index) => (index % BIOUL_TAGS === BIOUL.O ? 4 : 0));
    case 'mostly no':
      return new Float32Array(size).fill(-6);
    case 'open forget gates':
      return new Float32Array(size).map((_, index) => Number(Math.floor((8 * index) / size) % 4 === 1));
    case 'mostly the first':
      // Few spans are entities. Learning that from an even start switches off many units for good.
      return new Float32Array(size).fill(Math.log(size) + 3, 0, 1);
    case 'embedding':
      return random.uniform(size, 1);
    case 'xavier':
      return random.uniform(size, Math.sqrt(6 / (spec.shape[0]! + spec.shape[1]!)));
  }
}
