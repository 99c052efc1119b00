// Which spans conflict with a surer one, inside the graph. Only near ones can, so the work grows with the text and no faster.
import { conflict, type Architecture } from '../network/architecture.ts';
import type { Tensors } from '../network/tensors.ts';
import { DataType, type Graph, type Value } from './graph/graph.ts';
import { cast, filled, rangeTo, reduce, reshape, rowCount } from './graph/indexing.ts';

type Scheme = Pick<Architecture, 'longestSpan' | 'overlap'>;

/** [asked, near]: the highest of `values` for each of `spans` that conflicts with an asked one, and zeros elsewhere. */
function ofRivals(
  g: Graph,
  t: Tensors<Value>,
  { longestSpan, overlap }: Scheme,
  wordCount: Value,
  { spans, values }: Record<'spans' | 'values', Value>,
  asked: Value,
): Value {
  const firstOf = (some: Value): Value => t.columns(some, 0, 1);
  const extentOf = (some: Value): Value => t.sub(t.columns(some, 1, 2), firstOf(some));

  // A table of values by first word and length, with room on either side.
  const zeros = filled(g, g.float(0), t.mul(t.add(wordCount, g.int(2 * longestSpan)), g.int(longestSpan)));
  const cells = t.add(
    t.mul(t.add(firstOf(spans), g.int(longestSpan - 1)), g.int(longestSpan)),
    extentOf(spans),
  );
  const flat = [cells, values].map((column) => reshape(g, column, [-1]));
  const table = reshape(g, g.op('ScatterElements', [zeros, ...flat], { reduction: 'max' }), [
    -1,
    longestSpan,
  ]);

  const near = (2 * longestSpan - 1) * longestSpan;
  const conflicts = Float32Array.from({ length: longestSpan * near }, (_, cell) => {
    const rivalFirst = Math.floor((cell % near) / longestSpan) - (longestSpan - 1);
    return Number(
      conflict(overlap, [0, Math.floor(cell / near)], [rivalFirst, rivalFirst + (cell % longestSpan)]),
    );
  });
  const around = reshape(g, t.gather(table, t.add(firstOf(asked), t.range(2 * longestSpan - 1))), [-1, near]);
  return t.mul(around, t.gather(g.floats(conflicts, [longestSpan, near]), reshape(g, extentOf(asked), [-1])));
}

/** [found, 1]: the best score among the found spans that each one conflicts with, whatever their labels. */
export function bestRival(
  g: Graph,
  t: Tensors<Value>,
  scheme: Scheme,
  wordCount: Value,
  spans: Value,
  scores: Value,
): Value {
  return reduce(g, 'ReduceMax', ofRivals(g, t, scheme, wordCount, { spans, values: scores }, spans), 1, 1);
}

/** [found, 1]: the best score for its own `label` among the other candidates that each found span overlaps. */
export function bestRivalOfLabel(
  g: Graph,
  t: Tensors<Value>,
  { longestSpan, labels }: Architecture,
  wordCount: Value,
  candidates: Value,
  byLabel: Value,
  found: Value,
  label: Value,
): Value {
  // The candidates are numbered from 1, and row 0 scores nothing.
  const numbers = t.toFloat(t.add(rangeTo(g, rowCount(g, candidates)), g.int(1)));
  const rows = ofRivals(
    g,
    t,
    { longestSpan, overlap: 'none' },
    wordCount,
    { spans: candidates, values: numbers },
    found,
  );
  const scores = g.op('Concat', [filled(g, g.float(0), g.int(labels.length)), reshape(g, byLabel, [-1])], {
    axis: 0,
  });
  const cells = t.add(t.mul(cast(g, rows, DataType.INT64), g.int(labels.length)), label);
  return reduce(g, 'ReduceMax', t.gather(scores, cells), 1, 1);
}
