import { hash } from 'node:crypto';
import { compareEntities, type Document, type Entity, type Split } from '../text/document.ts';
import { get, run, type Vault } from './database.ts';
import { insertGold, replaceGold } from './gold.ts';
import { SplitDealer } from './splits.ts';

export interface IntakeOptions {
  split?: Split;
  /** Imported entities replace those of notes that were annotated in the app. */
  replaceAnnotations?: boolean;
}

/** What became of a document. The last three stored nothing, and need the user's attention. */
export type Outcome =
  'added' | 'updated' | 'unchanged' | 'duplicate' | 'kept' | 'other-text' | 'other-patient';

export interface Taken {
  outcome: Outcome;
  /** The note is not in the split asked for, since its patient or its text was already in another. */
  otherSplit: boolean;
}

interface Known {
  number: number;
  patient: string | null;
  split: Split;
  edited: number;
  text_digest: Buffer;
  imported_digest: Buffer | null;
}

const digest = (text: string): Buffer => hash('sha256', text, 'buffer').subarray(0, 16);

function digestEntities(entities: Entity[]): Buffer {
  const fields = entities
    .toSorted(compareEntities)
    .map((e) => [e.label, e.start, e.end, e.fragments, e.assertion]);
  return digest(JSON.stringify(fields));
}

/** Takes the documents of one import into the vault, inside the caller's transaction. */
export class Intake {
  readonly #vault: Vault;
  readonly #options: IntakeOptions;
  readonly #dealer: SplitDealer;
  readonly #labelIds = new Map<string, number>();
  readonly #lastEarlierNote: number;

  constructor(vault: Vault, options: IntakeOptions) {
    this.#vault = vault;
    this.#options = options;
    this.#dealer = new SplitDealer(vault);
    this.#lastEarlierNote = get<{ last: number }>(
      vault,
      'SELECT coalesce(max(number), 0) AS last FROM notes',
    )!.last;
  }

  take(document: Document): Taken {
    const textDigest = digest(document.text);
    const known = get<Known>(this.#vault, 'SELECT * FROM notes WHERE id = ?', document.id);
    if (known) return this.#report(this.#revisit(known, document, textDigest), known.split);
    const copy = this.#earlierCopy(document, textDigest);
    if (!copy) return this.#report('added', this.#add(document, textDigest));
    const outcome = this.#revisit(copy, document, textDigest);
    return this.#report(outcome === 'unchanged' ? 'duplicate' : outcome, copy.split);
  }

  #report(outcome: Outcome, split: Split): Taken {
    return { outcome, otherSplit: (this.#options.split ?? split) !== split };
  }

  /** The same note from an earlier import under another id, as when its file or folder was renamed. */
  #earlierCopy({ patient, date }: Document, textDigest: Buffer): Known | undefined {
    const sql =
      'SELECT * FROM notes WHERE text_digest = ? AND patient IS ? AND date IS ? AND number <= ? LIMIT 1';
    return get<Known>(this.#vault, sql, textDigest, patient ?? null, date ?? null, this.#lastEarlierNote);
  }

  #revisit(known: Known, { entities, patient }: Document, textDigest: Buffer): Outcome {
    if (!known.text_digest.equals(textDigest)) return 'other-text';
    if (patient !== undefined && known.patient !== null && patient !== known.patient) return 'other-patient';
    if (!entities) return 'unchanged';
    const imported = digestEntities(entities);
    const replacing = known.edited && this.#options.replaceAnnotations;
    if (known.imported_digest?.equals(imported) && !replacing) return 'unchanged';
    if (known.edited && !replacing) return 'kept';
    replaceGold(this.#vault, known.number, entities);
    const sql = `UPDATE notes SET status = 'done', edited = 0, revision = revision + 1, imported_digest = ? WHERE number = ?`;
    run(this.#vault, sql, imported, known.number);
    return 'updated';
  }

  #add({ id, text, entities, patient, date }: Document, textDigest: Buffer): Split {
    const vault = this.#vault;
    const status = entities ? 'done' : 'unannotated';
    const split = this.#dealer.deal(status, this.#settledSplit(patient, textDigest) ?? this.#options.split);
    const { id: number } = run(
      vault,
      'INSERT INTO notes (id, patient, date, split, status, text_digest, imported_digest) VALUES (?, ?, ?, ?, ?, ?, ?)',
      ...[
        id,
        patient ?? null,
        date ?? null,
        split,
        status,
        textDigest,
        entities ? digestEntities(entities) : null,
      ],
    );
    run(vault, 'INSERT INTO note_texts VALUES (?, ?)', number, text);
    // Not a trigger: FTS5 writes out its buffer at the start of every statement that has one.
    run(vault, 'INSERT INTO note_search (rowid, text) VALUES (?, ?)', number, text);
    if (entities) insertGold(vault, number, entities, this.#labelIds);
    return split;
  }

  /** A patient's notes share a split, as do notes of one text and no known patient. */
  #settledSplit(patient: string | undefined, textDigest: Buffer): Split | undefined {
    const sql = `SELECT split FROM notes WHERE ${patient === undefined ? 'text_digest' : 'patient'} = ? LIMIT 1`;
    return get<{ split: Split }>(this.#vault, sql, patient ?? textDigest)?.split;
  }
}
