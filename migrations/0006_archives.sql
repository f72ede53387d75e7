-- A finished fight's setup, state and events: see src/matches/store/archive.rs. Fights that ended
-- before this keep their rows until they are purged.
ALTER TABLE fights ADD COLUMN archive BYTEA;

-- An admin's looks are in the journal too, and its pages must not read past them.
CREATE INDEX journal_changes ON journal (server_id, number) WHERE is_change = 1;
