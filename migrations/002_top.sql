-- Cyber Top's garage. Rows with no profile are copies of the data tables, which stay the source.
-- The id of a part from the Workshop is PROFILE/@NUMBER here, and @NUMBER in that profile's builds.

CREATE TABLE tops (
  id TEXT PRIMARY KEY,
  base_stats_json TEXT NOT NULL,
  skin_id TEXT NOT NULL,
  balance_version INTEGER NOT NULL,
  profile INTEGER REFERENCES profiles,
  spec_json TEXT NOT NULL  -- All of it, since a body may also modify stats and have hooks.
);

CREATE TABLE parts (
  id TEXT NOT NULL,
  slot TEXT NOT NULL,
  kind TEXT NOT NULL,
  spec_json TEXT NOT NULL,
  balance_version INTEGER NOT NULL,
  profile INTEGER REFERENCES profiles,
  PRIMARY KEY (slot, id)
);

-- No foreign keys to the parts: a build outlives the mod that one of them came from.
CREATE TABLE builds (
  id TEXT PRIMARY KEY,
  top_id TEXT NOT NULL,
  weapon_id TEXT NOT NULL,
  shaft_id TEXT NOT NULL,
  chassis_id TEXT NOT NULL,
  screw_id TEXT NOT NULL,
  note TEXT,  -- Its name.
  profile INTEGER NOT NULL REFERENCES profiles,
  number INTEGER NOT NULL
);

CREATE TABLE effective_cache (
  build_id TEXT PRIMARY KEY,
  effective_stats_json TEXT NOT NULL,
  computed_at INTEGER NOT NULL,
  balance_version INTEGER NOT NULL,
  hash TEXT NOT NULL  -- Of the build, its parts and the tuning.
);
