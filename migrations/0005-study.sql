-- Spans that the teacher thought possible and did not report, with their scores: what soft labels add.
ALTER TABLE silver ADD COLUMN doubts TEXT NOT NULL DEFAULT '[]';

-- Variations of public documents, made from public text alone, and what a teacher said of them.
CREATE TABLE varied_silver (
  teacher INTEGER NOT NULL REFERENCES models,
  document INTEGER NOT NULL REFERENCES corpus_documents ON DELETE CASCADE,
  round INTEGER NOT NULL,
  text TEXT NOT NULL,
  entities TEXT NOT NULL,
  doubts TEXT NOT NULL,
  UNIQUE (document, teacher, round)
) STRICT;

-- Only a finished correction trains a student.
ALTER TABLE silver_corrections ADD COLUMN done INTEGER NOT NULL DEFAULT 1;

-- Aggregate figures of the study: baselines, points of learning curves, and the energy of labelling.
CREATE TABLE measurements (
  kind TEXT NOT NULL,
  key TEXT NOT NULL,
  figures TEXT NOT NULL,
  UNIQUE (kind, key)
) STRICT;
