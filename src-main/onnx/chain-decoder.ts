// From a head's features to entities, inside the graph. training/head/chains.ts has the same recursions, and their terms.
import type { Architecture } from '../network/architecture.ts';
import {
  CHAINS,
  labelOffset,
  LONGEST_ENTITY,
  MOST_SCORE,
  OUTER_SCALE,
  PART_SCALES,
  PARTS,
  thresholdFor,
  type Part,
} from '../network/head.ts';
import type { Tensors } from '../network/tensors.ts';
import type { Decoded } from './format.ts';
import type { Graph, Value } from './graph/graph.ts';
import { reduce, reshape, rowCount, runOfEach, slice, unsqueeze, whereTrue } from './graph/indexing.ts';
import { overSentences } from './graph/padding.ts';
import { candidateOutputs } from './ports.ts';
import { bestRival } from './rivals.ts';

/** Less likely spans are not among the raw outputs. */
const LEAST_CANDIDATE = 1e-4;

/** Each is [words, CHAINS, 1], but `label`, which is [words, CHAINS, labels]. */
type Odds = Record<'label' | 'join' | 'begin' | 'end' | 'goesOn', Value>;

/** Moves rows down by one, or up, with zeros for the row that is missing. */
function shifted(g: Graph, t: Tensors<Value>, x: Value, by: 1 | -1): Value {
  const zeros = t.mul(slice(g, x, 0, 0, 1), t.scalar(0));
  const rows = by > 0 ? [zeros, slice(g, x, 0, 0, -1)] : [slice(g, x, 0, 1), zeros];
  return g.op('Concat', rows, { axis: 0 });
}

function oddsOf(g: Graph, t: Tensors<Value>, scores: Value, labels: number, lengths: Value): Odds {
  const shared = t.columns(scores, labels, labels + PARTS.length);
  const difference = t.mul(slice(g, scores, 1, labels + PARTS.length), t.scalar(OUTER_SCALE));
  const both = reshape(g, t.joinColumns([shared, t.add(shared, difference)]), [-1, CHAINS, PARTS.length]);
  const parts = t.mul(both, g.floats(PART_SCALES, [PARTS.length]));
  const part = (name: Part): Value => slice(g, parts, 2, PARTS.indexOf(name), PARTS.indexOf(name) + 1);

  const sentence = t.add(t.toFloat(reshape(g, runOfEach(g, lengths), [-1, 1, 1])), t.scalar(1));
  const goesOn = t.equal(sentence, shifted(g, t, sentence, 1));
  const fromBefore = (name: Part): Value => t.mul(shifted(g, t, part(name), 1), goesOn);
  const fromAfter = (name: Part): Value => shifted(g, t, t.mul(part(name), goesOn), -1);
  const odds = (score: Value, most = MOST_SCORE.boundary): Value =>
    g.op('Exp', [g.op('Clip', [score, t.scalar(-most), t.scalar(most)])]);
  const own = t.add(unsqueeze(g, t.columns(scores, 0, labels), 1), t.scalar(labelOffset(labels)));
  return {
    label: odds(t.add(own, part('entity')), MOST_SCORE.label),
    join: t.mul(odds(t.add(part('join'), fromBefore('nextJoins'))), goesOn),
    begin: odds(t.add(part('begin'), fromBefore('nextBegins'))),
    end: odds(t.add(part('end'), fromAfter('previousEnds'))),
    goesOn,
  };
}

/** Each is [steps, any, columns]. Gives `first`, `further` and `last`, side by side. */
function recursions(g: Graph, t: Tensors<Value>, [begins, joins, end, goesOn]: Value[]): Value {
  const zerosLike = (x: Value): Value => t.mul(g.op('Gather', [x, g.int(0)]), t.scalar(0));
  const overLabels = (x: Value): Value => reduce(g, 'ReduceSum', x, 1, 1);
  const nothingOpen = zerosLike(begins!);

  const forward = g.body(4, ([before, begins, joins, end]) => {
    const open = t.add(begins!, t.mul(before!, joins!));
    const total = t.add(t.scalar(1), t.mul(end!, overLabels(open)));
    return [t.div(open, total), total];
  });
  const [, totals] = g.ops('Scan', [nothingOpen, begins!, joins!, end!], 2, {
    body: forward,
    num_scan_inputs: 3,
  });
  const first = t.div(begins!, totals!);
  const further = t.div(joins!, totals!);

  const backward = g.body(7, ([closed, joined, first, further, end, total, goesOn]) => {
    const last = t.mul(closed!, end!);
    const open = t.add(last, joined!);
    const before = t.add(t.div(closed!, total!), overLabels(t.mul(first!, open)));
    // Exactly 1 at the end of each sentence, so that no rounding carries over from the padding.
    return [t.add(t.mul(before, goesOn!), t.sub(t.scalar(1), goesOn!)), t.mul(further!, open), last];
  });
  const [, , last] = g.ops(
    'Scan',
    [t.add(zerosLike(end!), t.scalar(1)), nothingOpen, first, further, end!, totals!, goesOn!],
    3,
    {
      body: backward,
      num_scan_inputs: 5,
      scan_input_directions: [1, 1, 1, 1, 1],
      scan_output_directions: [1],
    },
  );
  return g.op('Concat', [first, further, last!], { axis: 2 });
}

/** A span's probability is the product of `first` at its first word, `further` at the others, and `last` at its last. */
function spanFactors(
  g: Graph,
  t: Tensors<Value>,
  { label, join, begin, end, goesOn }: Odds,
  labels: number,
  lengths: Value,
): Record<'first' | 'further' | 'last', Value> {
  const parts = (x: Value, ends: number[]): Value[] =>
    ends.map((to, at) => slice(g, x, 2, ends[at - 1] ?? 0, to));
  const inEachChain = t.add(t.mul(end, t.scalar(0)), goesOn);
  const odds = g.op('Concat', [t.mul(label, begin), t.mul(label, join), end, inEachChain], { axis: 2 });
  // The padding is the first word of a sentence, which joins nothing, so it changes no result.
  const { ofWords } = overSentences(g, odds, lengths, ({ padded, lengths }) => {
    const chains = reshape(g, padded, [0, -1, 2 * labels + 2]);
    const factors = recursions(g, t, parts(chains, [labels, 2 * labels, 2 * labels + 1, 2 * labels + 2]));
    return [reshape(g, factors, [-1, CHAINS * (2 * labels + 1)]), t.toFloat(unsqueeze(g, lengths, 1))];
  });
  const factors = reshape(g, ofWords(), [-1, CHAINS, 2 * labels + 1]);
  const [first, further, last] = parts(factors, [labels, 2 * labels, 2 * labels + 1]);
  return { first: first!, further: further!, last: last! };
}

/** The likely spans, [candidates, 2] in order, and their probabilities, [candidates, CHAINS, labels]. */
function likelySpans(
  g: Graph,
  t: Tensors<Value>,
  odds: Odds,
  labels: number,
  lengths: Value,
): [Value, Value] {
  const factors = spanFactors(g, t, odds, labels, lengths);
  let { first: open, further, last } = factors;
  const byLength = [t.mul(open, last)];
  while (byLength.length < LONGEST_ENTITY) {
    further = shifted(g, t, further, -1);
    last = shifted(g, t, last, -1);
    open = t.mul(open, further);
    byLength.push(t.mul(open, last));
  }
  const all = reshape(g, g.op('Concat', byLength, { axis: 1 }), [-1, CHAINS * labels]);
  const rows = whereTrue(g, g.op('Greater', [t.max(all, 1), t.scalar(LEAST_CANDIDATE)]));
  const row = unsqueeze(g, rows, 1);
  const first = t.div(row, g.int(LONGEST_ENTITY));
  const spans = t.joinColumns([first, t.add(first, g.op('Mod', [row, g.int(LONGEST_ENTITY)]))]);
  return [spans, t.minimum(t.gather(reshape(g, all, [-1, CHAINS, labels]), rows), t.scalar(1))];
}

/** Keeps each span above the threshold that is the surest at its words in one chain, and crosses no surer one. */
export function decodeChains(
  g: Graph,
  t: Tensors<Value>,
  { labels: { length: labels }, settings }: Architecture,
  features: Value,
  lengths: Value,
): Decoded {
  const odds = oddsOf(g, t, t.matMul(features, t.weight('head')), labels, lengths);
  const [candidates, chances] = likelySpans(g, t, odds, labels, lengths);
  const threshold = t.scalar(settings.threshold || thresholdFor(labels));
  const above = (column: Value): Value =>
    whereTrue(g, g.op('Greater', [reshape(g, column, [-1]), threshold]));
  const byLabel = t.max(chances, 1);

  const rows = above(t.max(byLabel, 1));
  const found = t.gather(candidates, rows);
  /** Zero for a span that conflicts with a surer one. */
  const unrivalled = (scores: Value, overlap: Architecture['overlap']): Value => {
    const rival = bestRival(
      g,
      t,
      { longestSpan: LONGEST_ENTITY, overlap },
      rowCount(g, features),
      found,
      scores,
    );
    return t.mul(scores, t.toFloat(g.op('GreaterOrEqual', [scores, rival])));
  };
  const byChain = t.gather(t.max(chances, 2), rows);
  const inChains = Array.from({ length: CHAINS }, (_, c) => unrivalled(t.columns(byChain, c, c + 1), 'none'));
  const scores = unrivalled(g.op('Max', inChains), 'nested');
  const kept = above(scores);
  // ArgMax fails on no rows, so it is given one more.
  const padded = g.op('Concat', [t.gather(byLabel, rows), g.floats(new Float32Array(labels), [1, labels])], {
    axis: 0,
  });
  const label = t.gather(g.op('ArgMax', [padded], { axis: 1 }), kept);
  return {
    spans: t.joinColumns([t.gather(found, kept), label]),
    scores: reshape(g, t.gather(scores, kept), [-1]),
    raw: candidateOutputs(candidates, byLabel, labels),
  };
}
