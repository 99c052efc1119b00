// A student's encoder reads its silver once, which is too little for a network that starts from no more than word vectors.
// So its companions learn beforehand, from more silver and for longer. That takes a tenth of the encoder's time.
import type { Architecture } from '../../network/architecture.ts';
import { companionsOf } from '../../network/members.ts';
import { weightSpecs } from '../../network/network.ts';
import type { Weights } from '../../network/weights.ts';
import { countWords, type Example } from '../examples.ts';
import { initialWeights } from '../initialise.ts';
import type { Lesson } from '../lessons.ts';
import { companionSettings } from '../schedule.ts';
import type { Host } from '../types.ts';
import { fit } from './fit.ts';
import { entityBatch } from './objective.ts';
import { Trainer } from './trainer.ts';

const nothing = (): Promise<void> => Promise.resolve();

/** The weights of all of them. They keep no checkpoint: a resumed job trains the same ones again. */
export async function learnCompanions(
  lesson: Lesson,
  architecture: Architecture,
  examples: Example[],
  vectors: Weights,
  host: Host,
): Promise<Weights> {
  // With no pieces, the sentences of a passage need not stay together.
  const train = examples.map(({ words, spans, note }) => ({ words, spans, note }));
  const settings = companionSettings(lesson.settings, countWords(train));
  const plain: Architecture = { ...architecture, settings, encoder: undefined };
  const specs = weightSpecs(plain);
  const scopes = companionsOf(lesson.settings);
  const weights: Weights = new Map();
  for (const [before, scope] of scopes.entries()) {
    const trainer = new Trainer(
      specs,
      initialWeights(specs, vectors, lesson.kind, lesson.seed, scope),
      settings,
    );
    const { learnt } = await fit(
      { ...lesson, settings, encoder: undefined },
      {
        trainer,
        train,
        dev: [],
        primer: [],
        swap: () => Promise.resolve(train),
        batch: (group, random) => entityBatch(plain, group, new Map(), random),
        score: () => Promise.resolve(0),
      },
      {
        ...host,
        checkpoint: undefined,
        save: nothing,
        epoch: nothing,
        progress: ({ done, total = 0 }) =>
          host.progress({ stage: 'companions', done: before * total + done, total: scopes.length * total }),
      },
    );
    trainer.dispose();
    for (const [name, values] of learnt) weights.set(scope + name, values);
  }
  return weights;
}
