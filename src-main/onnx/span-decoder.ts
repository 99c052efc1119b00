// From span scores to entities, inside the graph.
import type { Architecture } from '../network/architecture.ts';
import { vote, type Member } from '../network/members.ts';
import { boundaryLogits, spanLogits } from '../network/network.ts';
import type { Tensors } from '../network/tensors.ts';
import type { Decoded } from './format.ts';
import type { Graph, Value } from './graph/graph.ts';
import { rangeTo, reshape, rowCount, runOfEach, slice, unsqueeze } from './graph/indexing.ts';
import { candidateOutputs } from './ports.ts';
import { bestRival, bestRivalOfLabel } from './rivals.ts';

/** A span is classified only if the chances that its first word starts an entity and its last ends one multiply to this. */
const LEAST_CANDIDATE = 0.004;

/** With more labels a span's probability is shared among more, and F1 is best served by a lower bar. */
export const spanThreshold = (labels: number): number => Math.max(0.45 - 0.1 * Math.log10(labels), 0.35);

/** The indexes at which a matrix is true: [count, 1] of rows, and the same of columns. */
export function cellsWhereTrue(g: Graph, matrix: Value): [Value, Value] {
  const indexes = g.op('Transpose', [g.op('NonZero', [matrix])]);
  return [slice(g, indexes, 1, 0, 1), slice(g, indexes, 1, 1)];
}

function findCandidates(
  g: Graph,
  t: Tensors<Value>,
  longest: number,
  members: Member<Value>[],
  lengths: Value,
): Value {
  const chances = reshape(
    g,
    vote(t, members, (member) => boundaryLogits(t, member)),
    [-1, 4],
  );
  const sentenceEnds = t.gather(g.op('CumSum', [lengths, g.int(0)]), runOfEach(g, lengths));
  const lasts = t.add(unsqueeze(g, rangeTo(g, rowCount(g, chances)), 1), t.range(longest)); // [words, longest]
  const inSentence = g.op('Less', [lasts, unsqueeze(g, sentenceEnds, 1)]);
  const ends = t.gather(
    reshape(g, t.columns(chances, 3, 4), [-1]),
    g.op('Where', [inSentence, lasts, g.int(0)]),
  );
  const likely = g.op('Greater', [t.mul(t.columns(chances, 1, 2), ends), g.float(LEAST_CANDIDATE)]);
  const [first, extent] = cellsWhereTrue(g, g.op('And', [inSentence, likely]));
  return t.joinColumns([first, t.add(first, extent)]);
}

/** Keeps each span and label above the threshold, unless it conflicts with a surer one. */
export function decodeSpans(
  g: Graph,
  t: Tensors<Value>,
  architecture: Architecture,
  encoded: Value,
  lengths: Value,
  companions: Member<Value>[],
): Decoded {
  const { classes, labels, longestSpan, settings } = architecture;
  const members = [{ scope: '', encoded }, ...companions];
  const candidates = findCandidates(g, t, longestSpan, members, lengths);
  const held = classes.flatMap((set) => labels.map((_, label) => Number(set.includes(label))));
  const byClass = vote(t, members, (member) => spanLogits(t, architecture, member, candidates));
  // Stored as integers, or the provenance test would take it for a layer that teacher and student share.
  const byLabel = t.matMul(byClass, t.toFloat(reshape(g, g.int(held), [classes.length, labels.length])));

  const threshold = g.float(settings.threshold || spanThreshold(labels.length));
  const [row, label] = cellsWhereTrue(g, g.op('Greater', [byLabel, threshold]));
  const found = t.gather(candidates, reshape(g, row, [-1]));
  const scores = t.gather(reshape(g, byLabel, [-1]), t.add(t.mul(row, g.int(labels.length)), label));
  const words = rowCount(g, encoded);
  let rival = bestRival(g, t, architecture, words, found, scores);
  if (architecture.overlap === 'across labels')
    rival = g.op('Max', [
      rival,
      bestRivalOfLabel(g, t, architecture, words, candidates, byLabel, found, label),
    ]);
  const kept = reshape(g, cellsWhereTrue(g, g.op('GreaterOrEqual', [scores, rival]))[0], [-1]);
  return {
    spans: t.gather(t.joinColumns([found, label]), kept),
    scores: reshape(g, t.gather(scores, kept), [-1]),
    raw: candidateOutputs(candidates, byLabel, labels.length),
  };
}
