/** "LVPF": marks an SQLite file as a catalogue. */
export const applicationId = 0x4c565046;

/** The tables of version 4, the first that was released. */
export const baseline = `
  PRAGMA application_id = ${applicationId};

  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

  -- What lists show. "number" is the level's place, which it keeps while it is deleted.
  -- A status or an analysis counts only while its epoch is the one in "totals". 0 is no status.
  CREATE TABLE levels (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL,
    title TEXT NOT NULL,
    size TEXT NOT NULL,
    revision INTEGER NOT NULL,
    puzzle_key TEXT NOT NULL,
    status TEXT,
    deleted_at TEXT,
    epoch INTEGER NOT NULL DEFAULT 0,
    terms_digest TEXT,
    content_key TEXT,
    edited_at TEXT NOT NULL DEFAULT '',
    is_rename INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX levels_listed ON levels (number) WHERE deleted_at IS NULL;
  CREATE INDEX levels_waiting ON levels (epoch, number) WHERE deleted_at IS NULL;
  CREATE INDEX levels_binned ON levels (deleted_at) WHERE deleted_at IS NOT NULL;
  CREATE INDEX levels_by_puzzle ON levels (puzzle_key, epoch);
  CREATE INDEX levels_by_content ON levels (content_key);

  CREATE TABLE level_bodies (
    level INTEGER PRIMARY KEY REFERENCES levels ON DELETE CASCADE,
    json TEXT NOT NULL
  ) STRICT;

  CREATE TABLE level_tags (
    level INTEGER NOT NULL REFERENCES levels ON DELETE CASCADE,
    place INTEGER NOT NULL,
    tag TEXT NOT NULL,
    PRIMARY KEY (level, place)
  ) STRICT, WITHOUT ROWID;

  -- "body" is the level's JSON, deflated.
  CREATE TABLE level_revisions (
    level INTEGER NOT NULL REFERENCES levels ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    at TEXT NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (level, revision)
  ) STRICT;

  -- An undo may still name a level that has gone with the emptying of the bin.
  CREATE TABLE erased_levels (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

  -- The rowid is the level's number.
  CREATE VIRTUAL TABLE level_terms
    USING fts5 (terms, tokenize = 'ascii', content = '', contentless_delete = 1);

  CREATE TABLE facets (
    field TEXT NOT NULL,
    kind TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (field, kind, value)
  ) STRICT, WITHOUT ROWID;

  -- count(*) reads every row, so the number of listed levels is kept up to date instead.
  CREATE TABLE totals (levels INTEGER NOT NULL, epoch INTEGER NOT NULL DEFAULT 1) STRICT;
  INSERT INTO totals (levels) VALUES (0);
  CREATE TRIGGER count_added AFTER INSERT ON levels BEGIN
    UPDATE totals SET levels = levels + (new.deleted_at IS NULL);
  END;
  CREATE TRIGGER count_changed AFTER UPDATE OF deleted_at ON levels BEGIN
    UPDATE totals SET levels = levels + (new.deleted_at IS NULL) - (old.deleted_at IS NULL);
  END;
  CREATE TRIGGER count_removed AFTER DELETE ON levels BEGIN
    UPDATE totals SET levels = levels - (old.deleted_at IS NULL);
  END;

  CREATE TABLE analyses (
    puzzle_key TEXT PRIMARY KEY,
    json TEXT NOT NULL,
    epoch INTEGER NOT NULL DEFAULT 1
  ) STRICT;

  CREATE TABLE packs (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    deleted_at TEXT
  ) STRICT;

  CREATE TABLE pack_levels (
    pack INTEGER NOT NULL REFERENCES packs ON DELETE CASCADE,
    place INTEGER NOT NULL,
    level INTEGER NOT NULL REFERENCES levels ON DELETE CASCADE,
    is_pinned INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (pack, place),
    UNIQUE (level, pack)
  ) STRICT, WITHOUT ROWID;

  -- The ids of the levels in the order of the pack's last export, as a JSON array.
  CREATE TABLE pack_exports (
    pack INTEGER PRIMARY KEY REFERENCES packs ON DELETE CASCADE,
    level_ids TEXT NOT NULL
  ) STRICT;

  -- "level_id" is no foreign key: a run may arrive before its level. "puzzle_key" is the puzzle
  -- that was played, and "started_at" is in milliseconds since 1970.
  CREATE TABLE runs (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    version INTEGER NOT NULL,
    is_own INTEGER NOT NULL,
    level_id TEXT NOT NULL,
    puzzle_key TEXT NOT NULL,
    tester TEXT NOT NULL,
    started_at INTEGER NOT NULL,
    review TEXT,
    summary TEXT NOT NULL
  ) STRICT;
  CREATE INDEX runs_by_level ON runs (level_id, puzzle_key);

  CREATE TABLE run_bodies (
    run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    json TEXT NOT NULL
  ) STRICT;
`;
