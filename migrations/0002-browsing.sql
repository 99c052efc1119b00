-- A teacher's suggestions that an annotator turned down, and gold that was deleted: neither is suggested again.
CREATE TABLE rejections (
  note INTEGER NOT NULL REFERENCES notes ON DELETE CASCADE,
  label INTEGER NOT NULL REFERENCES labels ON DELETE CASCADE,
  start INTEGER NOT NULL,
  end INTEGER NOT NULL,
  PRIMARY KEY (note, label, start, end)
) STRICT, WITHOUT ROWID;

-- The name by which a model knows a label that has since been renamed or merged.
CREATE TABLE former_labels (
  model INTEGER NOT NULL REFERENCES models,
  name TEXT NOT NULL,
  label INTEGER NOT NULL REFERENCES labels ON DELETE CASCADE,
  PRIMARY KEY (model, name)
) STRICT, WITHOUT ROWID;

-- The entity index. A layer is 0 for gold, or a model's id. A term is the words of an entity, under one label.
CREATE TABLE terms (
  id INTEGER PRIMARY KEY,
  layer INTEGER NOT NULL,
  -- Without case or accents.
  folded TEXT NOT NULL,
  label TEXT NOT NULL,
  text TEXT NOT NULL,
  -- How many notes mention it at all, and with each assertion.
  notes INTEGER NOT NULL DEFAULT 0,
  present INTEGER NOT NULL DEFAULT 0,
  absent INTEGER NOT NULL DEFAULT 0,
  possible INTEGER NOT NULL DEFAULT 0,
  family INTEGER NOT NULL DEFAULT 0,
  UNIQUE (layer, folded, label)
) STRICT;

CREATE TABLE mentions (
  note INTEGER NOT NULL REFERENCES notes ON DELETE CASCADE,
  layer INTEGER NOT NULL,
  term INTEGER NOT NULL,
  -- A sum of 1 (present), 2 (absent), 4 (possible) and 8 (family).
  assertions INTEGER NOT NULL,
  PRIMARY KEY (note, layer, term)
) STRICT, WITHOUT ROWID;
CREATE INDEX mentions_by_term ON mentions (term, note, assertions);

-- A term is text of a note, so it goes with the last note that mentions it.
CREATE TRIGGER uncount_mention AFTER DELETE ON mentions BEGIN
  UPDATE terms SET
    notes = notes - 1,
    present = present - (old.assertions & 1 > 0),
    absent = absent - (old.assertions & 2 > 0),
    possible = possible - (old.assertions & 4 > 0),
    family = family - (old.assertions & 8 > 0)
  WHERE id = old.term;
  DELETE FROM terms WHERE id = old.term AND notes = 0;
END;

-- Notes whose entities have changed since they were indexed. The index catches up when someone opens it.
CREATE TABLE unindexed (
  note INTEGER NOT NULL REFERENCES notes ON DELETE CASCADE,
  layer INTEGER NOT NULL,
  PRIMARY KEY (note, layer)
) STRICT, WITHOUT ROWID;
INSERT INTO unindexed SELECT DISTINCT note, 0 FROM entities UNION ALL SELECT note, model FROM predictions;

CREATE TRIGGER index_prediction AFTER INSERT ON predictions BEGIN
  INSERT OR IGNORE INTO unindexed VALUES (new.note, new.model);
END;

CREATE TRIGGER unindex_prediction AFTER DELETE ON predictions BEGIN
  DELETE FROM mentions WHERE note = old.note AND layer = old.model;
  DELETE FROM unindexed WHERE note = old.note AND layer = old.model;
END;
