import type { Entity } from '../text/document.ts';
import { get, run, write, type Vault } from './database.ts';
import { underPresentLabels } from './label-changes.ts';

/** Stores a batch in one transaction, leaving out any note that was erased while it was being tagged. */
export function savePredictions(
  vault: Vault,
  model: number,
  batch: { note: number; entities: Entity[] }[],
): void {
  const sql = `INSERT OR REPLACE INTO predictions (model, note, confidence, entities)
    SELECT ?, number, ?, ? FROM notes WHERE number = ?`;
  write(vault, () => {
    for (const { note, entities } of batch) {
      const total = entities.reduce((sum, { score = 1 }) => sum + score, 0);
      run(
        vault,
        sql,
        model,
        entities.length > 0 ? total / entities.length : null,
        JSON.stringify(entities),
        note,
      );
    }
  });
}

/** Undefined if the model has not tagged the note. */
export function readPredictions(vault: Vault, model: number, note: number): Entity[] | undefined {
  const sql = 'SELECT entities FROM predictions WHERE model = ? AND note = ?';
  const row = get<{ entities: string }>(vault, sql, model, note);
  return row && underPresentLabels(vault, model, JSON.parse(row.entities) as Entity[]);
}

export function countTagged(vault: Vault, model: number): number {
  return get<{ count: number }>(vault, 'SELECT count(*) AS count FROM predictions WHERE model = ?', model)!
    .count;
}
