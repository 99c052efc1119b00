import type { TrainingSummary } from '../training/types.ts';
import { decodeModel, layerWeights, type Matrix } from './graph.ts';
import type { Result } from './results.ts';

/** Two networks that start apart order their units differently, so their weights correlate at about zero. */
const INHERITED_CORRELATION = 0.5;
/** In a smaller matrix, chance alone could come near that. */
const FEWEST_WEIGHTS = 256;

export type ProvenanceProblem = 'private-notes' | 'unknown-corpus' | 'unknown-start' | 'teacher-weights';

export interface ProvenanceFindings {
  result: Result;
  problems: ProvenanceProblem[];
  corpora: string[];
  /** The highest correlation of a layer with the teacher's. Absent when no layer has the same shape. */
  correlation?: number;
}

export interface Lineage {
  student: Uint8Array;
  teacher: Uint8Array | undefined;
  /** What the training process recorded. */
  learntFrom: TrainingSummary['learntFrom'];
  /** The names of the corpora that an officer attested as public. */
  attested: string[];
}

/** Reads the record, and checks the weights themselves for the one thing that a record could hide. */
export function checkProvenance({ student, teacher, learntFrom, attested }: Lineage): ProvenanceFindings {
  const { privateNotes, corpora, startedFrom } = learntFrom;
  const correlation = teacher && highestCorrelation(student, teacher);
  const problems: ProvenanceProblem[] = [];
  if (privateNotes !== 0) problems.push('private-notes');
  if (corpora.length === 0 || corpora.some((name) => !attested.includes(name)))
    problems.push('unknown-corpus');
  if (!['seed', 'public weights'].includes(startedFrom)) problems.push('unknown-start');
  if (correlation !== undefined && correlation > INHERITED_CORRELATION) problems.push('teacher-weights');
  return { result: problems.length > 0 ? 'failed' : 'passed', problems, corpora, correlation };
}

function highestCorrelation(student: Uint8Array, teacher: Uint8Array): number | undefined {
  const teachers = [...layerWeights(decodeModel(teacher)).values()];
  const correlations = [...layerWeights(decodeModel(student)).values()]
    .filter(({ values }) => values.length >= FEWEST_WEIGHTS)
    .flatMap((own) =>
      teachers
        .filter(({ columns, values }) => columns === own.columns && values.length === own.values.length)
        .map((other) => cosine(centre(own), centre(other))),
    );
  return correlations.length > 0 ? Math.max(...correlations) : undefined;
}

/** Takes away row and column means, which two honest models can share: both push a rare label's weights down. */
function centre({ columns, values }: Matrix): Float32Array {
  const rows = values.length / columns;
  const [rowMeans, columnMeans] = [new Float64Array(rows), new Float64Array(columns)];
  let mean = 0;
  values.forEach((value, i) => {
    rowMeans[Math.floor(i / columns)]! += value / columns;
    columnMeans[i % columns]! += value / rows;
    mean += value / values.length;
  });
  return values.map(
    (value, i) => value - rowMeans[Math.floor(i / columns)]! - columnMeans[i % columns]! + mean,
  );
}

function cosine(a: Float32Array, b: Float32Array): number {
  const dot = (x: Float32Array, y: Float32Array): number =>
    x.reduce((sum, value, i) => sum + value * y[i]!, 0);
  return dot(a, b) / (Math.sqrt(dot(a, a) * dot(b, b)) || 1);
}
