// Fits the decoder to the training data, and the data to the decoder.
import { conflict, type Architecture } from '../network/architecture.ts';
import type { Settings } from '../network/settings.ts';
import { WINDOW_CONTEXT } from '../text/sentences.ts';
import type { Example, WordSpan } from './examples.ts';
import type { Simplified } from './types.ts';

/** Longer spans, and ways of overlapping, that are rarer than this cost more in false alarms than they find. */
const RARE = 0.005;
const SHORTEST_LIMIT = 6;

type Scheme = Pick<Architecture, 'classes' | 'longestSpan' | 'overlap'>;

const lengthOf = ({ first, last }: WordSpan): number => last - first + 1;

/** The spans that can all be found together. Unless an order is given, the longer ones are first in line. */
export function compatible(
  spans: WordSpan[],
  overlap: Architecture['overlap'],
  order = (a: WordSpan, b: WordSpan): number => lengthOf(b) - lengthOf(a),
): WordSpan[] {
  const kept: WordSpan[] = [];
  for (const span of spans.toSorted(order)) {
    const isRival = ({ first, last, labels }: WordSpan): boolean =>
      conflict(
        overlap,
        [first, last],
        [span.first, span.last],
        labels.some((label) => span.labels.includes(label)),
      );
    if (!kept.some(isRival)) kept.push(span);
  }
  return kept;
}

export function chooseScheme(settings: Settings, labels: string[], examples: Example[]): Scheme {
  const spans = examples.flatMap((example) => example.spans);
  const singles = labels.map((_, label) => [label]);
  if (settings.decoder === 'tags')
    return { classes: [[], ...singles], longestSpan: Infinity, overlap: 'none' };

  const lengths = Int32Array.from(spans, lengthOf).sort();
  const usual = lengths[Math.floor(lengths.length * (1 - RARE))] ?? 0;
  const longestSpan = settings.longestSpan || Math.min(Math.max(usual + 1, SHORTEST_LIMIT), WINDOW_CONTEXT);

  const lostBy = (overlap: Architecture['overlap']): number =>
    spans.length - examples.reduce((sum, example) => sum + compatible(example.spans, overlap).length, 0);
  const strictest =
    (['none', 'across labels', 'nested'] as const).find(
      (overlap) => lostBy(overlap) <= RARE * spans.length,
    ) ?? 'any';

  const together = new Map(
    spans.filter((span) => span.labels.length > 1).map((span) => [span.labels.join(), span.labels]),
  );
  const classes = [[], ...singles, ...[...together.keys()].sort().map((key) => together.get(key)!)];
  if (settings.decoder === 'matcher') return { classes, longestSpan, overlap: 'any' };
  return { classes, longestSpan, overlap: strictest };
}

/** Takes out of the examples what the decoder cannot express, and counts it. */
export function conform(examples: Example[], architecture: Architecture, simplified: Simplified): void {
  const entities = (spans: WordSpan[]): number => spans.reduce((sum, { labels }) => sum + labels.length, 0);
  const known = new Set(architecture.classes.map((set) => set.join()));
  for (const example of examples) {
    const short = example.spans.filter((span) => lengthOf(span) <= architecture.longestSpan);
    const kept = compatible(short, architecture.overlap).map((span) =>
      known.has(span.labels.join()) ? span : { ...span, labels: span.labels.slice(0, 1) },
    );
    simplified.unreachable += entities(example.spans) - entities(short);
    simplified.overlapping += entities(short) - entities(kept);
    example.spans = kept;
  }
}
