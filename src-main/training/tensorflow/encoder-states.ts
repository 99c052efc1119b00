// The encoder in training: what its fixed layers say of a passage is computed once, and kept in memory.
import { depths, encodeWords, fixedStates, type EncoderShape } from '../../network/encoder.ts';
import {
  packPieces,
  PIECES_PER_WORD,
  type PackedPieces,
  type Passage,
  type PieceInputs,
} from '../../network/pieces.ts';
import { variesPieces, type Settings } from '../../network/settings.ts';
import type { Random } from '../../runtime/random.ts';
import type { Example } from '../examples.ts';
import type { StockTensors } from './stock-tensors.ts';
import { floats, integers, type Tensor } from './binding.ts';
import type { Trainer } from './trainer.ts';

/** Passages beyond this many bytes go through the fixed layers again at each epoch. */
const MOST_BYTES = 2e9;
const PASSAGES_AT_ONCE = 6;

export function pieceTensors({ pieceIds, passageLengths, wordPieces }: PackedPieces): PieceInputs<Tensor> {
  return {
    pieceIds: integers(pieceIds),
    positions: integers([...passageLengths].flatMap((length) => Array.from({ length }, (_, at) => at))),
    passageLengths,
    wordPieces: integers(wordPieces, [wordPieces.length / PIECES_PER_WORD, PIECES_PER_WORD]),
  };
}

export function maskWords(
  { pieceIds, wordPieces }: PackedPieces,
  maskId: number,
  share: number,
  random: Random,
): void {
  for (let at = 0; at < wordPieces.length; at += PIECES_PER_WORD) {
    if (random.next() >= share) continue;
    for (const row of wordPieces.subarray(at, at + PIECES_PER_WORD)) if (row > 0) pieceIds[row] = maskId;
  }
}

export class EncoderStates {
  readonly #shape: EncoderShape;
  readonly #settings: Settings;
  readonly #maskId: number | undefined;
  /** For each kept layer, [pieces, width]. */
  readonly #kept = new Map<Passage, Float16Array[]>();

  constructor(shape: EncoderShape, settings: Settings, maskId?: number) {
    this.#maskId = maskId;
    this.#shape = shape;
    this.#settings = settings;
  }

  /** Reads the examples' passages until the bound, and yields how many of their pieces it has read. */
  *fill(
    trainer: Trainer,
    examples: Example[],
    mostBytes = MOST_BYTES,
  ): Generator<{ done: number; total: number }> {
    const { width } = this.#shape;
    const { kept, fixed } = depths(this.#shape, this.#settings);
    const all = new Set(examples.flatMap(({ pieces }) => pieces!.map(({ passage }) => passage)));
    let bytes = 0;
    const chosen =
      fixed && !variesPieces(this.#settings)
        ? [...all].filter(({ length }) => (bytes += 2 * length * kept * width) <= mostBytes)
        : [];
    const total = chosen.reduce((sum, { length }) => sum + length, 0);
    let done = 0;
    for (let at = 0; at < chosen.length; at += PASSAGES_AT_ONCE) {
      const packed = packPieces(
        chosen.slice(at, at + PASSAGES_AT_ONCE).map((passage) => ({ passage, from: 0, count: 0 })),
      );
      const values = trainer.evaluate(new Int32Array(), (t) =>
        t.joinRows(fixedStates(t, this.#shape, this.#settings, pieceTensors(packed))),
      );
      let row = 0;
      for (const passage of packed.passages) {
        const layers = Array.from({ length: kept }, (_, layer) => {
          const start = (layer * packed.pieceIds.length + row) * width;
          return new Float16Array(values.subarray(start, start + passage.length * width));
        });
        this.#kept.set(passage, layers);
        row += passage.length;
      }
      done += row;
      yield { done, total };
    }
  }

  /** [words, width]. With `random`, as in training: some words are masked. */
  encode(t: StockTensors, examples: Example[], random?: Random): Tensor {
    const packed = packPieces(examples.flatMap(({ pieces }) => pieces!));
    const { masked } = this.#settings;
    if (random && masked && this.#maskId !== undefined) maskWords(packed, this.#maskId, masked, random);
    return encodeWords(t, this.#shape, this.#settings, pieceTensors(packed), this.#recall(packed));
  }

  #recall({ passages, pieceIds }: PackedPieces): Tensor[] | undefined {
    const kept = passages.map((passage) => this.#kept.get(passage));
    if (!kept.every((layers) => layers !== undefined)) return undefined;
    return kept[0]!.map((_, layer) => {
      const values = new Float32Array(pieceIds.length * this.#shape.width);
      let at = 0;
      for (const layers of kept) {
        values.set(layers[layer]!, at);
        at += layers[layer]!.length;
      }
      return floats(values, [pieceIds.length, this.#shape.width]);
    });
  }
}
