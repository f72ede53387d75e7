-- Work that falls due on a server. `job` is a feature's own name for it, in JSON.
CREATE TABLE jobs (
    server_id BIGINT NOT NULL,
    job TEXT NOT NULL,
    due_at BIGINT NOT NULL,
    PRIMARY KEY (server_id, job)
);
CREATE INDEX jobs_by_time ON jobs (due_at);
INSERT INTO jobs SELECT id, '"end_season"', season_ends_at FROM servers WHERE removed_at IS NULL;
INSERT INTO jobs SELECT id, '"prune_matches"', 0 FROM servers;
INSERT INTO jobs SELECT id, '"erase_server"', removed_at FROM servers WHERE removed_at IS NOT NULL;
DROP INDEX servers_by_season;
DROP INDEX servers_by_removal;
DROP INDEX fights_by_end;
-- Duels that were played out are kept longer than other matches, so each kind has its index.
CREATE INDEX duels_by_end ON fights (server_id, changed_at)
    WHERE guest_id IS NOT NULL AND stage = 'settled';
CREATE INDEX other_fights_by_end ON fights (server_id, changed_at)
    WHERE ending IS NOT NULL AND (guest_id IS NULL OR stage <> 'settled');
CREATE INDEX unfinished_fights ON fights (server_id, channel_id) WHERE ending IS NULL;

-- Messages to send unasked. A row goes once it is sent, refused or stale.
CREATE TABLE outbox (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    content TEXT NOT NULL,
    -- The people whom it names, and whether it notifies them.
    first_id BIGINT,
    second_id BIGINT,
    third_id BIGINT,
    fourth_id BIGINT,
    is_ping BIGINT NOT NULL,
    tries BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX outbox_by_time ON outbox (due_at);

-- What a turn doesn't change. SQLite rewrites a whole row, so it has a table of its own.
-- A state of the first format holds its setup too.
CREATE TABLE setups (
    fight_id BIGINT PRIMARY KEY REFERENCES fights (id),
    setup TEXT NOT NULL
);
INSERT INTO setups SELECT id, state FROM fights WHERE stage = 'running' AND state IS NOT NULL;

-- A turn changes `changed_at`, and would write this index too.
DROP INDEX fights_by_host;
CREATE INDEX fights_by_host ON fights (server_id, host_id, stage);

-- The press that played the last turn, so that its redelivery gets no second answer.
ALTER TABLE fights ADD COLUMN request_id BIGINT;
-- When this turn's board was first found missing or wrong.
ALTER TABLE fights ADD COLUMN lost_since BIGINT;

-- Everyone whom a fight's terms name, a ghost's owner included.
CREATE TABLE participants (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    fight_id BIGINT NOT NULL REFERENCES fights (id),
    PRIMARY KEY (fight_id, user_id)
);
CREATE INDEX participants_by_user ON participants (server_id, user_id, fight_id);
INSERT INTO participants
SELECT server_id, user_id, fight_id FROM (
    SELECT server_id, host_id AS user_id, id AS fight_id FROM fights
    UNION SELECT server_id, guest_id, id FROM fights
    UNION SELECT server_id, user_id, fight_id FROM history
    UNION SELECT server_id, ghost_id, fight_id FROM history
    UNION SELECT fights.server_id, user_id, id FROM fights
        JOIN characters ON characters.server_id = fights.server_id
        WHERE (stage <> 'settled' OR host_id = 0)
            AND (terms LIKE '%"mode":"party"%' OR terms LIKE '%"mode":"ghost"%')
            AND terms LIKE '%"user":' || CAST(user_id AS TEXT) || ',%'
) AS named WHERE user_id <> 0;

ALTER TABLE ledger ADD COLUMN admin_id BIGINT;
UPDATE ledger SET admin_id = CAST(SUBSTR(reason, 7) AS BIGINT), reason = 'admin'
WHERE reason LIKE 'admin:%';

-- Erasing a person finds every mention of them by index.
CREATE INDEX fights_by_guest ON fights (guest_id, server_id) WHERE guest_id IS NOT NULL;
CREATE INDEX history_by_ghost ON history (ghost_id, server_id) WHERE ghost_id IS NOT NULL;
CREATE INDEX ledger_by_admin ON ledger (admin_id, server_id) WHERE admin_id IS NOT NULL;
CREATE INDEX journal_by_admin ON journal (admin_id, server_id);
CREATE INDEX journal_by_target ON journal (target_id, server_id) WHERE target_id IS NOT NULL;

-- For each player, how many of the last steps they have not been told; and the most of those.
ALTER TABLE fights ADD COLUMN untold TEXT;
ALTER TABLE fights ADD COLUMN untold_steps BIGINT NOT NULL DEFAULT 2;

-- When they last posted something in a channel.
ALTER TABLE characters ADD COLUMN shown_off_at BIGINT;

-- Replays list duels apart from hunts.
ALTER TABLE history ADD COLUMN is_hunt BIGINT NOT NULL DEFAULT 0;
UPDATE history SET is_hunt = 1
WHERE fight_id IN (SELECT id FROM fights WHERE ending LIKE '{"v1":{"hunted"%');
CREATE INDEX history_by_kind ON history (server_id, user_id, is_hunt, at);

-- The rating. Deviation and volatility are in millionths, and mean nothing while `rated_at` is 0.
ALTER TABLE characters ADD COLUMN rating BIGINT NOT NULL DEFAULT 1500;
ALTER TABLE characters ADD COLUMN rating_deviation BIGINT NOT NULL DEFAULT 0;
ALTER TABLE characters ADD COLUMN rating_volatility BIGINT NOT NULL DEFAULT 0;
ALTER TABLE characters ADD COLUMN rated_at BIGINT NOT NULL DEFAULT 0;
CREATE INDEX rated_by_rank ON characters (server_id, rating DESC, rated_at, user_id) WHERE rated_at > 0;
CREATE INDEX characters_by_rating ON characters (server_id, rating, level);

-- When glory last rose. A tie goes to whoever got there first.
ALTER TABLE characters ADD COLUMN glory_at BIGINT NOT NULL DEFAULT 0;
UPDATE characters SET glory_at = (
    SELECT COALESCE(MAX(at), 0) FROM ledger
    WHERE ledger.server_id = characters.server_id AND ledger.user_id = characters.user_id
        AND currency = 'glory' AND amount > 0
) WHERE glory > 0;
DROP INDEX characters_by_glory;
CREATE INDEX characters_by_glory ON characters (server_id, glory DESC, glory_at, user_id);
-- A season's podium.
CREATE INDEX duellists_by_glory ON characters (server_id, glory DESC, glory_at, user_id) WHERE season_duels > 0;

-- Today's duels of each pair, under a hash of their ids and the server's key.
ALTER TABLE servers ADD COLUMN meeting_key TEXT;
CREATE TABLE meetings (
    server_id BIGINT NOT NULL,
    pair BIGINT NOT NULL,
    duels BIGINT NOT NULL,
    until BIGINT NOT NULL,
    PRIMARY KEY (server_id, pair)
);
CREATE INDEX meetings_by_end ON meetings (server_id, until);

-- A player's expeditions, and the deepest floor that they have cleared in the week that ends at `week`.
CREATE TABLE expeditions (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    state TEXT NOT NULL,
    week BIGINT NOT NULL,
    depth BIGINT NOT NULL,
    reached_at BIGINT NOT NULL,
    PRIMARY KEY (server_id, user_id)
);
CREATE INDEX expeditions_by_depth ON expeditions (server_id, week, depth DESC, reached_at, user_id);
