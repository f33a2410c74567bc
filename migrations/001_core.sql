-- What every game shares. A released migration is never edited: add the next number instead.

CREATE TABLE profiles (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL  -- Empty until the player chooses one.
);
INSERT INTO profiles VALUES (1, ''), (2, ''), (3, '');

CREATE TABLE settings (
  key TEXT PRIMARY KEY,
  value_json TEXT NOT NULL
);

-- What lasts between a game's runs, less whatever the game keeps in tables of its own.
CREATE TABLE progress (
  profile INTEGER NOT NULL REFERENCES profiles,
  game TEXT NOT NULL,
  value_json TEXT NOT NULL,
  PRIMARY KEY (profile, game)
);

-- Each set of tables that a save was made under, once.
CREATE TABLE table_sets (
  hash TEXT PRIMARY KEY,
  tables_json TEXT NOT NULL
);

CREATE TABLE saves (
  profile INTEGER NOT NULL REFERENCES profiles,
  game TEXT NOT NULL,
  tables_hash TEXT NOT NULL REFERENCES table_sets,
  snapshot BLOB NOT NULL,
  replay BLOB NOT NULL,
  PRIMARY KEY (profile, game)
);

-- A save that could not be opened moves here when another takes its place.
CREATE TABLE refused_saves (
  profile INTEGER NOT NULL REFERENCES profiles,
  game TEXT NOT NULL,
  tables_hash TEXT NOT NULL REFERENCES table_sets,
  snapshot BLOB NOT NULL,
  replay BLOB NOT NULL
);

CREATE TABLE records (
  profile INTEGER NOT NULL REFERENCES profiles,
  id INTEGER NOT NULL,  -- When the game ended, in microseconds since 1970.
  result_json TEXT NOT NULL,
  PRIMARY KEY (profile, id)
);

CREATE TABLE replays (
  profile INTEGER NOT NULL,
  id INTEGER NOT NULL,
  starred INTEGER NOT NULL DEFAULT 0,
  replay BLOB NOT NULL,
  PRIMARY KEY (profile, id),
  FOREIGN KEY (profile, id) REFERENCES records
);

-- Written when the attempt starts, so that quitting earns no second try.
CREATE TABLE daily_attempts (
  profile INTEGER NOT NULL REFERENCES profiles,
  game TEXT NOT NULL,
  day TEXT NOT NULL,
  PRIMARY KEY (profile, game)
);
