// A pretrained transformer of the BERT kind, from pieces of words to one vector a word.
import { PIECES_PER_WORD, type PieceInputs } from './pieces.ts';
import type { Settings } from './settings.ts';
import { mixRows, type Tensors } from './tensors.ts';
import { dense, frozen, layerNorm, linear, type Weights, type WeightSpec } from './weights.ts';

/** Begins the name of every weight that comes with the encoder. */
export const ENCODER = 'encoder.';
/** The rate with which every supported family was pretrained. */
const TUNING_DROPOUT = 0.1;

/** The encoder's layer that a weight is in, from 0. Nothing for its embeddings, or for a weight from elsewhere. */
export function layerOf(name: string): number | undefined {
  const layer = name.startsWith(ENCODER) ? parseInt(name.slice(ENCODER.length)) : NaN;
  return Number.isNaN(layer) ? undefined : layer;
}

export interface EncoderShape {
  layers: number;
  width: number;
  heads: number;
  innerWidth: number;
  /** How many pieces its tokenizer knows, and how many it reads at once. */
  pieces: number;
  positions: number;
  epsilon: number;
}

/** What a model card says of an encoder. */
export interface EncoderCredit {
  name: string;
  source: string;
  licence: string;
  /** SHA-256 of its safetensors file. */
  digest: string;
}

export interface EncoderFacts extends EncoderCredit {
  /** A private one has learnt from the hospital's notes, and serves teachers only. */
  origin: 'public' | 'private';
  shape: EncoderShape;
}

export interface Encoder extends EncoderFacts {
  /** The text of `tokenizer.json`. */
  tokenizer: string;
  weights: Weights;
}

export const creditOf = ({ name, source, licence, digest }: EncoderCredit): EncoderCredit => ({
  name,
  source,
  licence,
  digest,
});

/** Of the `used` layers, the lower `fixed` never learn. The top `mixed` outputs are mixed, `kept` of them from fixed layers. */
export function depths(
  shape: EncoderShape,
  settings: Settings,
): Record<'used' | 'fixed' | 'mixed' | 'kept', number> {
  const used = Math.min(settings.encoderLayers || Infinity, shape.layers);
  const fixed = Math.max(used - settings.tunedLayers, 0);
  const mixed = Math.min(settings.mixedLayers, used);
  return { used, fixed, mixed, kept: Math.max(mixed - (used - fixed), 1) };
}

export function encoderSpecs(shape: EncoderShape, settings: Settings): WeightSpec[] {
  const { width, innerWidth } = shape;
  const { used, fixed, mixed } = depths(shape, settings);
  const layer = (index: number): WeightSpec[] => [
    ...linear(`${ENCODER}${index}.attention`, width, 3 * width),
    ...linear(`${ENCODER}${index}.attended`, width, width),
    ...layerNorm(`${ENCODER}${index}.norm1`, width),
    ...linear(`${ENCODER}${index}.up`, width, innerWidth),
    ...linear(`${ENCODER}${index}.down`, innerWidth, width),
    ...layerNorm(`${ENCODER}${index}.norm2`, width),
  ];
  const embeddings = [
    dense(`${ENCODER}pieces`, [shape.pieces, width]),
    dense(`${ENCODER}positions`, [shape.positions, width]),
    ...layerNorm(`${ENCODER}norm`, width),
  ];
  return [
    ...embeddings.map(frozen),
    ...Array.from({ length: used }, (_, i) => (i < fixed ? layer(i).map(frozen) : layer(i))).flat(),
    ...(mixed > 1 ? [dense('mix.shares', [1, mixed], 'zero'), dense('mix.scale', [1], 'one')] : []),
  ];
}

/** [pieces, width] in and out. */
export function encoderLayer<T>(
  t: Tensors<T>,
  { width, heads, epsilon }: Pick<EncoderShape, 'width' | 'heads' | 'epsilon'>,
  index: number,
  x: T,
  passageLengths: Int32Array | T,
  dropout = 0,
): T {
  const name = (part: string): string => `${ENCODER}${index}.${part}`;
  const attended = t.selfAttention(t.linear(x, name('attention')), passageLengths, heads, width);
  x = t.layerNorm(t.add(x, t.dropout(t.linear(attended, name('attended')), dropout)), name('norm1'), epsilon);
  const inner = t.gelu(t.linear(x, name('up')));
  return t.layerNorm(t.add(x, t.dropout(t.linear(inner, name('down')), dropout)), name('norm2'), epsilon);
}

/** The outputs of the top `kept` fixed layers, each [pieces, width]. They never change, so training caches them. */
export function fixedStates<T>(
  t: Tensors<T>,
  shape: EncoderShape,
  settings: Settings,
  { pieceIds, positions, passageLengths }: PieceInputs<T>,
): T[] {
  const { fixed, kept } = depths(shape, settings);
  const table = (name: string, rows: T): T => t.gather(t.weight(ENCODER + name), rows);
  const embedded = t.add(table('pieces', pieceIds), table('positions', positions));
  const states = [t.layerNorm(embedded, `${ENCODER}norm`, shape.epsilon)];
  for (let index = 0; index < fixed; index++)
    states.push(encoderLayer(t, shape, index, states[index]!, passageLengths));
  return states.slice(-kept);
}

/** [words, width]: the top layers mixed by learnt shares, then averaged over each word's pieces. */
export function encodeWords<T>(
  t: Tensors<T>,
  shape: EncoderShape,
  settings: Settings,
  inputs: PieceInputs<T>,
  below = fixedStates(t, shape, settings, inputs),
): T {
  const { used, fixed, mixed } = depths(shape, settings);
  const states = [...below];
  for (let index = fixed; index < used; index++)
    states.push(
      encoderLayer(
        t,
        shape,
        index,
        states.at(-1)!,
        inputs.passageLengths,
        Math.min(settings.dropout, TUNING_DROPOUT),
      ),
    );
  const pieces = mixed > 1 ? mixLayers(t, states.slice(-mixed)) : states.at(-1)!;
  return meanOfPieces(t, pieces, inputs, shape.width);
}

/** From [pieces, width] to [words, width]. */
export function meanOfPieces<T>(t: Tensors<T>, pieces: T, { wordPieces }: PieceInputs<T>, width: number): T {
  const isPiece = t.minimum(t.toFloat(wordPieces), t.scalar(1));
  return mixRows(t, pieces, wordPieces, isPiece, PIECES_PER_WORD, width);
}

function mixLayers<T>(t: Tensors<T>, layers: T[]): T {
  const shares = t.mul(t.softmax(t.weight('mix.shares')), t.weight('mix.scale'));
  return layers.map((x, i) => t.mul(x, t.columns(shares, i, i + 1))).reduce((sum, x) => t.add(sum, x));
}
