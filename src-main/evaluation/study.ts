// The figures of the study of Bannour et al. 2022, for one teacher and its students. All are aggregates.
import type { Energy } from './energy.ts';
import type { Bounded, BoundedScores, Interval } from './intervals.ts';
import type { Scores } from './scores.ts';
import type { Likeness, TextStatistics } from './statistics.ts';

export interface StudiedModel {
  id: number;
  preset: string;
  scores: BoundedScores;
  energy?: Energy;
}

export interface StudiedStudent extends StudiedModel {
  corpora: string[];
  /** How many corrected documents it learnt from. */
  corrected: number;
  /** Of its exact micro F1 less the teacher's. */
  difference?: Interval;
  /** What the teacher took to label its corpora. */
  labelling?: Energy;
}

export interface Baseline {
  kind: 'public' | 'dictionary';
  /** The corpus, or the labels of the term lists. */
  name: string;
  exact: Bounded;
  overlap: Bounded;
  /** Exact F1 over the labels that it can give. */
  onOwnLabels: number;
  energy?: Energy;
}

export interface CurvePoint {
  /** Annotated notes for a teacher, and words of public text for a student. */
  amount: number;
  exact: Bounded;
}

export interface StudiedCorpus {
  name: string;
  /** Its entities are the teacher's silver, and none until that has labelled it. */
  statistics: TextStatistics;
  likeness: Likeness;
  /** The labels of which its silver holds too few examples for a student. */
  scarce: string[];
  /** The teacher's silver against the finished corrections. */
  agreement?: { documents: number } & Record<keyof Scores, Bounded>;
}

export interface Study {
  format: 1;
  organisation: string;
  date: string;
  synthetic: boolean;
  test: { notes: number; patients: number };
  /** Grams of CO2 for a kilowatt-hour. */
  grid: number;
  teacher: StudiedModel;
  /** The oldest first. */
  students: StudiedStudent[];
  /** The student that the label scores and the curve are for. */
  student?: number;
  baselines: Baseline[];
  curves: Record<'teacher' | 'student', CurvePoint[]>;
  /** The annotated training notes. */
  notes: TextStatistics;
  corpora: StudiedCorpus[];
}

export const SECTIONS = [
  'scores',
  'labels',
  'curves',
  'statistics',
  'frequencies',
  'corrections',
  'energy',
] as const;
export type SectionName = (typeof SECTIONS)[number];

/** A student learns a label poorly from fewer silver examples. */
export const FEWEST_SILVER = 100;
