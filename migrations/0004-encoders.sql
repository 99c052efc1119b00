-- Pretrained encoders. Their three files are in chunks, as they were carried in.
CREATE TABLE encoders (
  name TEXT PRIMARY KEY,
  source TEXT NOT NULL,
  licence TEXT NOT NULL,
  -- SHA-256 of the safetensors file.
  digest TEXT NOT NULL,
  -- A private one has learnt from the hospital's notes, and serves teachers only.
  origin TEXT NOT NULL CHECK (origin IN ('public', 'private')),
  shape TEXT NOT NULL,
  added_at TEXT NOT NULL,
  added_by TEXT NOT NULL
) STRICT;
