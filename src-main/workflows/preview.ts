import type { ReadChoices } from '../formats/options.ts';
import { previewFiles, type Preview } from '../formats/preview.ts';
import type { Controls } from '../runtime/progress.ts';
import type { Document } from '../text/document.ts';
import { Offsets } from '../text/offsets.ts';
import { listLabels } from '../vault/labels.ts';
import { requireRole, type Session } from './session.ts';

/** Enough to see that the right column and the right encoding were taken. */
const OPENING_LENGTH = 160;

export interface ImportPreview extends Omit<Preview, 'examples' | 'files'> {
  examples: (Pick<Document, 'id' | 'patient' | 'date'> & { opening: string; entities?: number })[];
  /** Those that the files' labels may be mapped to. */
  vaultLabels: string[];
}

/** What an import, or a new corpus, would take from these files. Nothing is stored. */
export async function previewImport(
  session: Session,
  { paths, ...choices }: ReadChoices & { paths: string[] },
  { signal }: Controls = {},
): Promise<ImportPreview> {
  requireRole(session, 'admin', 'officer');
  const preview = await previewFiles(paths, choices, signal);
  return {
    ...preview,
    examples: preview.examples.map(({ id, patient, date, text, entities }) => ({
      id,
      patient,
      date,
      opening: new Offsets(text).slice(0, OPENING_LENGTH),
      entities: entities?.length,
    })),
    vaultLabels: listLabels(session.vault).map(({ name }) => name),
  };
}
