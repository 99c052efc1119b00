import type { CopyKind } from './contamination.ts';
import type { FileScanFindings } from './file-scan.ts';
import type { MembershipFindings } from './membership.ts';
import type { ProvenanceFindings } from './provenance.ts';
import type { Canaries, Result } from './results.ts';

export interface ContaminationFindings {
  result: Result;
  /** How many were compared. */
  notes: number;
  documents: number;
  copies: { corpus: string; document: string; kind: CopyKind }[];
}

/** What the officer sees of the leakage tests: more than the card takes, but still no word or id of a note. */
export interface Findings {
  provenance: ProvenanceFindings;
  contamination: ContaminationFindings;
  fileScan: FileScanFindings;
  membership: MembershipFindings;
  /** Absent until the deep audit has been run for this student. */
  canaries?: Canaries;
  /** Notes that its teacher learnt from and that have been erased since. */
  erasedNotes: number;
}
