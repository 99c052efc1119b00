// What the leakage tests read, and the one result that they keep.
import type { Canaries } from '../release/results.ts';
import type { Corpus } from './corpora.ts';
import { all, get, paged, parseJson, run, type Vault } from './database.ts';

/** Every note's text, without the cost of its gold. */
export function noteTexts(vault: Vault): Generator<{ number: number; text: string }> {
  return paged(vault, 'SELECT note AS number, text FROM note_texts WHERE note > @after ORDER BY note');
}

export function patientIds(vault: Vault): string[] {
  const sql = 'SELECT DISTINCT patient FROM notes WHERE patient IS NOT NULL';
  return all<{ patient: string }>(vault, sql).map(({ patient }) => patient);
}

export function excludedDocuments(vault: Vault, corpus: Corpus): { id: string; text: string }[] {
  return all(
    vault,
    'SELECT id, text FROM corpus_documents WHERE corpus = ? AND excluded ORDER BY number',
    corpus.id,
  );
}

/** A note with no patient id stands for a patient of its own. */
const BY_PATIENT = 'GROUP BY patient, iif(patient IS NULL, number, 0) ORDER BY min(number)';
const ANNOTATED = `SELECT json_group_array(number ORDER BY number) AS notes FROM notes
  WHERE status = 'done' AND EXISTS (SELECT 1 FROM entities WHERE note = number)`;
const LEARNT = 'SELECT note FROM model_notes WHERE model = @teacher';

/** The annotated notes of each patient whom a teacher trained on, and of each test patient whom it never met. */
export function membershipGroups(
  vault: Vault,
  teacher: number,
): Record<'members' | 'nonMembers', number[][]> {
  const patients = (condition: string): number[][] =>
    all<{ notes: string }>(vault, `${ANNOTATED} AND ${condition} ${BY_PATIENT}`, { teacher }).map(
      ({ notes }) => JSON.parse(notes) as number[],
    );
  return {
    members: patients(`number IN (${LEARNT} AND use = 'train')`),
    nonMembers: patients(`split = 'test' AND number NOT IN (${LEARNT}) AND (patient IS NULL
      OR patient NOT IN (SELECT patient FROM notes WHERE patient IS NOT NULL AND number IN (${LEARNT})))`),
  };
}

export function readCanaryResults(vault: Vault, studentDigest: string): Canaries | undefined {
  const sql = 'SELECT results FROM canary_results WHERE student_digest = ?';
  return parseJson(get<{ results: string }>(vault, sql, studentDigest)?.results ?? null);
}

export function storeCanaryResults(vault: Vault, studentDigest: string, results: Canaries): void {
  run(vault, 'INSERT OR REPLACE INTO canary_results VALUES (?, ?)', studentDigest, JSON.stringify(results));
}
