import { scoreEntities, type Scores } from '../evaluation/scores.ts';
import { buildCard, type Card } from '../release/card.ts';
import { explainFindings, type Explanation } from '../release/explain.ts';
import type { Findings } from '../release/findings.ts';
import { decideGate, type Gate } from '../release/gate.ts';
import type { ScoringControls } from '../release/model-scores.ts';
import { renderReport } from '../release/report/page.ts';
import { TESTS } from '../release/results.ts';
import { limitThreads } from '../runtime/policy.ts';
import type { Controls } from '../runtime/progress.ts';
import type { Language } from '../text/document.ts';
import type { DeviceChoice } from '../training/types.ts';
import { aboutVault } from '../vault/about.ts';
import { countNotes } from '../vault/notes.ts';
import { type Candidate, chooseCandidate, underModelLabels } from './candidate.ts';
import { checkDestination, writeOut } from './destination.ts';
import { goldAndPredicted } from './evaluate.ts';
import { runLeakageTests } from './leakage-tests.ts';
import { type LedgerEntry, listExports } from './ledger.ts';
import type { OutputFile } from './output-file.ts';
import { audit, requireRole, type Session } from './session.ts';
import { showKey } from './signers.ts';

export interface AuditRequest {
  /** Left out: the newest. */
  student?: number;
  /** Also runs the canary trial, which takes as long as training the teacher and the student did. */
  deep?: boolean;
  /** Where to save the printable report. */
  report?: string;
  replace?: boolean;
  /** Of the explanation and the report. Left out: English. */
  language?: Language;
  device?: DeviceChoice;
  threads?: number;
}

export interface Audit {
  student: number;
  gate: Gate;
  findings: Findings;
  explanation: Explanation;
  /** As an export would sign it today. */
  card: Card;
  organisation: string;
  /** Earlier exports from this vault's notes, newest first. What they reveal adds up. */
  exports: LedgerEntry[];
}

/** Runs the leakage tests on a student. */
export async function auditStudent(
  session: Session,
  request: AuditRequest = {},
  controls: Controls = {},
): Promise<Audit> {
  requireRole(session, 'officer');
  const { deep = false, report, replace, language = 'en', device } = request;
  if (report !== undefined) checkDestination(session, { file: report, replace }, '.html');
  const candidate = chooseCandidate(session, request.student);
  const { student, corpora } = candidate;
  const { signal, onProgress, onNotice } = controls;
  const scoring = { signal, onProgress, onNotice, threads: limitThreads(request.threads) };
  if (deep) {
    const { testCanaries } = await import('./canaries.ts');
    await testCanaries(session, candidate, { ...scoring, device });
  }
  const findings = await runLeakageTests(session, candidate, scoring);
  const results = Object.fromEntries(TESTS.map((test) => [test, findings[test]?.result]));
  audit(session, 'student.audit', { model: student.id, deep, ...results });

  const outcome = {
    student: student.id,
    gate: decideGate(findings),
    findings,
    explanation: explainFindings(findings, language),
    card: buildCard({
      language: session.language,
      labels: student.labels,
      preset: student.preset,
      corpora: corpora.map(({ corpus, use }) => ({ ...corpus, documents: use.documents })),
      encoder: student.summary!.learntFrom.encoder,
      scores: await testScores(session, candidate, scoring),
      leakage: findings,
    }),
    organisation: aboutVault(session.vault).organisation,
    exports: listExports(session),
  };
  if (report !== undefined) saveReport(session, { audit: outcome, file: report, replace, language });
  return outcome;
}

/** Saves an audit that has been run as one printable page, with the exports up to this moment. */
export function saveReport(
  session: Session,
  request: OutputFile & { audit: Audit; language: Language },
): { file: string } {
  requireRole(session, 'officer');
  const facts = {
    ...request.audit,
    keyFingerprint: showKey(session).fingerprint,
    exports: listExports(session),
  };
  const file = checkDestination(session, request, '.html');
  writeOut(session, file, renderReport(facts, request.language), () =>
    audit(session, 'student.report', { model: facts.student }),
  );
  return { file };
}

/** From the stored bytes, to which an export only appends metadata. */
async function testScores(
  session: Session,
  { student }: Candidate,
  controls: ScoringControls,
): Promise<Scores> {
  if (countNotes(session.vault).splits.test.done === 0) return scoreEntities([]);
  const pairs = await goldAndPredicted(session, { model: student.id, threads: controls.threads }, controls);
  const rename = underModelLabels(session.vault, student);
  return scoreEntities(
    pairs.map(({ gold, predicted }) => ({ gold: rename(gold), predicted: rename(predicted) })),
  );
}
