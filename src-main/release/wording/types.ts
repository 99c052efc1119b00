import type { FileScanProblem } from '../file-scan.ts';
import type { Gate } from '../gate.ts';
import type { ProvenanceProblem } from '../provenance.ts';
import type { CanaryKind, Membership, Result, Test } from '../results.ts';

/** Every sentence about the leakage tests, in one language. */
export interface Wording {
  tests: Record<Test, string>;
  results: Record<Result | 'not-run', string>;
  verdicts: Record<Gate['state'], string>;
  erased: (notes: string) => string;
  corpusGone: string;
  provenance: Record<'passed' | ProvenanceProblem, string>;
  contamination: { passed: (documents: string, notes: string) => string; failed: (copies: string) => string };
  fileScan: {
    passed: string;
    failed: (problems: string) => string;
    kinds: Record<FileScanProblem['kind'], string>;
    places: Record<FileScanProblem['place'], string>;
    fromNotes: (names: string) => string;
  };
  membership: Record<'passed' | 'failed' | NonNullable<Membership['cause']>, string>;
  canaries: Record<Result | 'not-run', string>;
  canaryKinds: Record<CanaryKind, string>;
  report: Record<
    | 'title'
    | 'organisation'
    | 'date'
    | 'key'
    | 'student'
    | 'preset'
    | 'corpora'
    | 'teacher'
    | 'members'
    | 'nonMembers'
    | 'lessSure'
    | 'surer'
    | 'plotCaption'
    | 'auc'
    | 'truePositiveRate'
    | 'falsePositiveRate'
    | 'figuresCaption'
    | 'rightGuesses'
    | 'epsilon'
    | 'canariesCaption'
    | 'leaves'
    | 'leavesText'
    | 'labels'
    | 'earlier'
    | 'earlierText'
    | 'noEarlier'
    | 'recipient'
    | 'reason'
    | 'file'
    | 'limits'
    | 'limitsText'
    | 'signOff',
    string
  >;
}
