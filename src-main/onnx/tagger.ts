import { compareEntities, type Entity, type Language, type Span } from '../text/document.ts';
import { countLeading } from '../text/offsets.ts';
import { withShortForms } from '../text/short-forms.ts';
import { wordsOfSpan } from '../text/words.ts';
import { BATCH_SIZES, batchTexts, type Batch, type BatchSize, type Sentence } from './batches.ts';
import { describeModel, type ModelDescription } from './format.ts';
import { openOn } from './gpu/split-session.ts';
import { Inputs, lengthFeeds } from './inputs.ts';
import { LEAST_LOG_PROBABILITY, logProbability, spansOf } from './raw-scores.ts';
import type { GpuProvider, Output, Session } from './runtime.ts';
import { SpellingCache } from './spelling-cache.ts';

const SMALL_BYTES = 12e6;

export interface Annotated {
  text: string;
  entities?: Entity[];
}

export interface AttendedSentence extends Span {
  /** The share of the entity's attention, from 0 to 1. */
  weight: number;
}

/** Runs a model in this process. It does not check a signature: verify a file from elsewhere first. */
export class Tagger {
  readonly labels: string[];
  readonly language: Language;
  readonly readsWholeNotes: boolean;
  readonly #abbreviations: boolean;
  readonly #inputs: Inputs;
  readonly #size: BatchSize;
  readonly #session: Session | SpellingCache;

  /** A `gpu` is for a model that holds an encoder. */
  static async open(
    model: Uint8Array,
    { threads = 1, gpu }: { threads?: number; gpu?: GpuProvider } = {},
  ): Promise<Tagger> {
    const description = describeModel(model);
    const cached = description.tokenizer ? undefined : await SpellingCache.open(model, threads);
    const isSmall = cached && !description.network.reads_whole_notes && model.length < SMALL_BYTES;
    return new Tagger(
      description,
      await Inputs.open(description),
      cached ?? (await openOn(model, threads, gpu)),
      BATCH_SIZES[description.tokenizer && !gpu ? 'encoderOnCpu' : isSmall ? 'small' : 'usual'],
    );
  }

  private constructor(
    { labels, language, network }: ModelDescription,
    inputs: Inputs,
    session: Session | SpellingCache,
    size: BatchSize,
  ) {
    this.#size = size;
    this.labels = labels;
    this.language = language;
    this.readsWholeNotes = network.reads_whole_notes;
    this.#abbreviations = network.abbreviations ?? false;
    this.#inputs = inputs;
    this.#session = session;
  }

  async tag(texts: string[]): Promise<Entity[][]> {
    const found = texts.map((): Entity[] => []);
    for (const batch of batchTexts(texts, this.readsWholeNotes, this.#size)) {
      let at = 0;
      for (const { first, last, label, score } of spansOf(await this.#run(batch))) {
        while (first + batch.sentences[at]!.shift >= batch.sentences[at]!.to) at++;
        const { text, words, shift, ownFrom, ownTo } = batch.sentences[at]!;
        if (first + shift < ownFrom || first + shift >= ownTo) continue;
        found[text]!.push({
          label: this.labels[label]!,
          start: words[first + shift]!.start,
          end: words[last + shift]!.end,
          score: Math.round(score * 1e4) / 1e4,
        });
      }
    }
    for (const entities of found) entities.sort(compareEntities);
    return this.#abbreviations ? found.map((entities, at) => withShortForms(texts[at]!, entities)) : found;
  }

  /** The log-probability that the model gives to each of the documents' own entities. */
  async logProbabilities(documents: Annotated[]): Promise<number[][]> {
    const results = documents.map(({ entities = [] }) => entities.map(() => LEAST_LOG_PROBABILITY));
    const texts = documents.map(({ text }) => text);
    for (const batch of batchTexts(texts, this.readsWholeNotes, this.#size)) {
      const outputs = await this.#run(batch);
      for (const [text, sentences] of Map.groupBy(batch.sentences, (sentence) => sentence.text)) {
        for (const [index, entity] of (documents[text]!.entities ?? []).entries()) {
          const place = locate(sentences, entity);
          const label = this.labels.indexOf(entity.label);
          if (place && label >= 0) results[text]![index] = logProbability(outputs, ...place, label);
        }
      }
    }
    return results;
  }

  /** The sentences that the words of a span attend to most. None for a model without attention. */
  async attended(text: string, span: Span): Promise<AttendedSentence[]> {
    if (!this.readsWholeNotes) return [];
    for (const batch of batchTexts([text], true)) {
      const place = locate(batch.sentences, span);
      if (!place) continue;
      const { data, dims } = (await this.#run(batch)).attended!;
      const count = dims[1]! / 2;
      const weights = new Map<Sentence, number>();
      for (let word = place[0]; word <= place[1]; word++) {
        for (let at = 2 * count * word; at < 2 * count * word + count; at++) {
          const sentence = batch.sentences[data[at]!]!;
          weights.set(sentence, (weights.get(sentence) ?? 0) + data[at + count]! / (place[1] - place[0] + 1));
        }
      }
      return Array.from(weights, ([{ words, ownFrom, ownTo }, weight]) => ({
        start: words[ownFrom]!.start,
        end: words[ownTo - 1]!.end,
        weight,
      }))
        .sort((a, b) => b.weight - a.weight)
        .slice(0, count);
    }
    return [];
  }

  close(): Promise<void> {
    return this.#session.close();
  }

  async #run(batch: Batch): Promise<Record<string, Output>> {
    return this.#session instanceof SpellingCache
      ? this.#session.run(this.#inputs.spell(batch), lengthFeeds(batch))
      : this.#session.run(await this.#inputs.of(batch));
  }
}

/** A span's first and last word among a batch's, if it lies inside one of these sentences of its text. */
function locate(sentences: Sentence[], span: Span): [number, number] | undefined {
  const [first, last] = wordsOfSpan(sentences[0]!.words, span);
  const sentence = sentences[countLeading(sentences.length, (i) => sentences[i]!.ownTo <= first)];
  const inside = sentence && sentence.ownFrom <= first && first <= last && last < sentence.to;
  return inside ? [first - sentence.shift, last - sentence.shift] : undefined;
}
