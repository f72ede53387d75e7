-- A finished fight's setup, state and events: see src/matches/store/archive.rs. Fights that ended
-- before this keep their rows until they are purged.
ALTER TABLE fights ADD COLUMN archive BYTEA;
