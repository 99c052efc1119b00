import type { Entity } from '../text/document.ts';
import type { SilverDocument } from '../text/privacy.ts';
import type { Corpus } from './corpora.ts';
import { get, paged, run, write, type Vault } from './database.ts';

/** Stores a batch in one transaction. `document` is a corpus document's number. */
export function saveSilver(
  vault: Vault,
  teacher: number,
  batch: { document: number; entities: Entity[] }[],
): void {
  write(vault, () => {
    for (const { document, entities } of batch)
      run(
        vault,
        'INSERT OR REPLACE INTO silver VALUES (?, ?, ?)',
        teacher,
        document,
        JSON.stringify(entities),
      );
  });
}

const LABELLED = `corpus_documents CROSS JOIN silver ON silver.document = number AND teacher = @teacher`;

/** The teacher has finished when this is `corpus.documents - corpus.excluded`. */
export function countLabelled(vault: Vault, teacher: number, corpus: Corpus): number {
  const sql = `SELECT count(*) AS count FROM ${LABELLED} WHERE corpus = @corpus AND NOT excluded`;
  return get<{ count: number }>(vault, sql, { teacher, corpus: corpus.id })!.count;
}

/** What a teacher has labelled of a corpus, in order, with any corrections in place of the teacher's entities. */
export function* silverDocuments(vault: Vault, teacher: number, corpus: Corpus): Generator<SilverDocument> {
  const sql = `SELECT number, id, text, coalesce(silver_corrections.entities, silver.entities) AS entities
    FROM ${LABELLED} LEFT JOIN silver_corrections ON silver_corrections.document = number
    WHERE +corpus = @corpus AND NOT excluded AND number > @after ORDER BY number`;
  type Row = { number: number; id: string; text: string; entities: string };
  for (const { id, text, entities } of paged<Row>(vault, sql, { teacher, corpus: corpus.id }))
    yield { origin: 'public', corpus: corpus.name, id, text, entities: JSON.parse(entities) as Entity[] };
}
