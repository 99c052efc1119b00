-- Times are ISO 8601 in UTC, offsets are code points, and lists and records are JSON.
-- Whatever is derived from a note must reference notes (number) ON DELETE CASCADE: that is how erasure reaches it.

CREATE TABLE vault (
  id TEXT NOT NULL,
  language TEXT NOT NULL,
  organisation TEXT NOT NULL,
  created_at TEXT NOT NULL,
  -- The audit log's last entry, so that entries cut off its end are missed.
  audit_count INTEGER NOT NULL DEFAULT 0,
  audit_hash TEXT NOT NULL DEFAULT '',
  -- Set while erased text may remain in the vault's files.
  scrub_pending INTEGER NOT NULL DEFAULT 0
) STRICT;

-- The recovery key is the account with the empty name. The key file is written from this table.
CREATE TABLE accounts (
  name TEXT PRIMARY KEY,
  roles TEXT NOT NULL,
  disabled INTEGER NOT NULL DEFAULT 0,
  public_key TEXT NOT NULL,
  wrapped_private_key TEXT NOT NULL,
  sealed_data_key TEXT,
  sealed_signing_key TEXT,
  created_at TEXT NOT NULL
) STRICT;

CREATE TABLE signing_keys (
  id INTEGER PRIMARY KEY,
  public_key TEXT NOT NULL,
  created_at TEXT NOT NULL,
  retired_at TEXT
) STRICT;

CREATE TABLE audit (
  sequence INTEGER PRIMARY KEY,
  time TEXT NOT NULL,
  account TEXT NOT NULL,
  action TEXT NOT NULL,
  details TEXT NOT NULL,
  hash TEXT NOT NULL
) STRICT;

CREATE TABLE labels (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL UNIQUE,
  description TEXT NOT NULL DEFAULT ''
) STRICT;

CREATE TABLE notes (
  -- Never reused, and says nothing of the patient: the audit log names notes by it.
  number INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,
  patient TEXT,
  date TEXT,
  split TEXT NOT NULL CHECK (split IN ('train', 'dev', 'test')),
  -- Only the gold of a note that is done trains or scores a model.
  status TEXT NOT NULL CHECK (status IN ('unannotated', 'draft', 'done')),
  -- Annotated in the app, so an import may not replace its gold unasked.
  edited INTEGER NOT NULL DEFAULT 0,
  -- Goes up with each change of gold or status.
  revision INTEGER NOT NULL DEFAULT 0,
  text_digest BLOB NOT NULL,
  -- Of the entities as last imported, to tell a changed file from one imported again.
  imported_digest BLOB
) STRICT;
CREATE INDEX notes_by_patient ON notes (patient, date) WHERE patient IS NOT NULL;
CREATE INDEX notes_by_text ON notes (text_digest, patient, date);

-- Apart from notes, so that lists and filters decrypt no text. A text never changes.
CREATE TABLE note_texts (
  note INTEGER PRIMARY KEY REFERENCES notes ON DELETE CASCADE,
  text TEXT NOT NULL
) STRICT;

CREATE VIRTUAL TABLE note_search USING fts5 (
  text, content = note_texts, content_rowid = note, columnsize = 0, tokenize = 'unicode61 remove_diacritics 2'
);
-- Without this, FTS5 keeps the words of deleted notes.
INSERT INTO note_search (note_search, rank) VALUES ('secure-delete', 1);
-- Fewer, larger segments: an import spends less time merging them.
INSERT INTO note_search (note_search, rank) VALUES ('hashsize', 8000000), ('automerge', 16), ('crisismerge', 32);
CREATE TRIGGER unindex_note AFTER DELETE ON note_texts BEGIN
  INSERT INTO note_search (note_search, rowid, text) VALUES ('delete', old.note, old.text);
END;

-- Gold.
CREATE TABLE entities (
  id INTEGER PRIMARY KEY,
  note INTEGER NOT NULL REFERENCES notes ON DELETE CASCADE,
  label INTEGER NOT NULL REFERENCES labels,
  start INTEGER NOT NULL,
  end INTEGER NOT NULL,
  fragments TEXT,
  -- Only where the imported file or an annotator gave one.
  assertion TEXT
) STRICT;
CREATE INDEX entities_by_note ON entities (note);
CREATE INDEX entities_by_label ON entities (label, note);

CREATE TABLE corpora (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL UNIQUE,
  source TEXT NOT NULL,
  licence TEXT NOT NULL,
  digest TEXT NOT NULL,
  documents INTEGER NOT NULL,
  words INTEGER NOT NULL,
  bundled INTEGER NOT NULL DEFAULT 0,
  added_at TEXT NOT NULL,
  added_by TEXT NOT NULL
) STRICT;

CREATE TABLE corpus_documents (
  number INTEGER PRIMARY KEY AUTOINCREMENT,
  corpus INTEGER NOT NULL REFERENCES corpora ON DELETE CASCADE,
  id TEXT NOT NULL,
  -- Left out of labelling and training because it copies a note.
  excluded INTEGER NOT NULL DEFAULT 0,
  credit TEXT,
  -- The corpus's own annotations, where it has any.
  entities TEXT,
  text TEXT NOT NULL,
  UNIQUE (corpus, id)
) STRICT;

-- Deleting a model takes its bytes and keeps its row, so that erasure can still name what came of it.
CREATE TABLE models (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL,
  teacher INTEGER REFERENCES models,
  preset TEXT NOT NULL,
  settings TEXT NOT NULL,
  seed INTEGER NOT NULL,
  labels TEXT NOT NULL,
  corpora TEXT NOT NULL,
  summary TEXT,
  scores TEXT,
  digest TEXT NOT NULL,
  size INTEGER NOT NULL,
  erased_notes INTEGER NOT NULL DEFAULT 0,
  created_at TEXT NOT NULL,
  created_by TEXT NOT NULL,
  deleted_at TEXT
) STRICT;

CREATE TABLE model_notes (
  model INTEGER NOT NULL REFERENCES models,
  note INTEGER NOT NULL REFERENCES notes ON DELETE CASCADE,
  use TEXT NOT NULL CHECK (use IN ('train', 'dev', 'unannotated')),
  PRIMARY KEY (model, note)
) STRICT, WITHOUT ROWID;
CREATE INDEX model_notes_by_note ON model_notes (note);

CREATE TABLE predictions (
  model INTEGER NOT NULL REFERENCES models,
  note INTEGER NOT NULL REFERENCES notes ON DELETE CASCADE,
  -- The mean score of the entities; null where there are none.
  confidence REAL,
  entities TEXT NOT NULL,
  UNIQUE (note, model)
) STRICT;
CREATE INDEX predictions_by_confidence ON predictions (model, confidence, note);

CREATE TABLE silver (
  teacher INTEGER NOT NULL REFERENCES models,
  document INTEGER NOT NULL REFERENCES corpus_documents ON DELETE CASCADE,
  entities TEXT NOT NULL,
  UNIQUE (document, teacher)
) STRICT;

-- Belongs to the document and to no teacher, so it outlasts relabelling.
CREATE TABLE silver_corrections (
  document INTEGER PRIMARY KEY REFERENCES corpus_documents ON DELETE CASCADE,
  entities TEXT NOT NULL,
  corrected_at TEXT NOT NULL,
  corrected_by TEXT NOT NULL
) STRICT;

CREATE TABLE jobs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL,
  -- A digest of all that decides the result: the same work asked for again resumes this job.
  key TEXT NOT NULL,
  request TEXT NOT NULL,
  state TEXT NOT NULL CHECK (state IN ('running', 'cancelled', 'failed', 'done')),
  progress TEXT,
  error TEXT,
  model INTEGER REFERENCES models,
  started_at TEXT NOT NULL,
  started_by TEXT NOT NULL,
  updated_at TEXT NOT NULL
) STRICT;

-- Models, checkpoints and pre-trained parts, in pieces of at most 16 MB.
CREATE TABLE chunks (
  owner TEXT NOT NULL,
  position INTEGER NOT NULL,
  -- Working state learnt from notes, which goes when any note is erased.
  from_notes INTEGER NOT NULL,
  bytes BLOB NOT NULL,
  UNIQUE (owner, position)
) STRICT;

CREATE TABLE exports (
  id INTEGER PRIMARY KEY,
  model INTEGER NOT NULL REFERENCES models,
  digest TEXT NOT NULL,
  signing_key INTEGER NOT NULL REFERENCES signing_keys,
  recipient TEXT,
  reason TEXT,
  card TEXT NOT NULL,
  exported_at TEXT NOT NULL,
  exported_by TEXT NOT NULL
) STRICT;

CREATE TABLE trusted_signers (
  fingerprint TEXT PRIMARY KEY,
  public_key TEXT NOT NULL,
  name TEXT NOT NULL,
  trusted_at TEXT NOT NULL,
  trusted_by TEXT NOT NULL
) STRICT;
