CREATE TABLE quests (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (server_id, user_id)
);

-- What each player has counted toward achievements, and their bestiary.
CREATE TABLE achievements (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (server_id, user_id)
);
-- NULL until the first achievement, and empty once its player has taken it off.
ALTER TABLE characters ADD COLUMN title TEXT;
-- The fights that are still stored count too. A job goes through them.
ALTER TABLE history ADD COLUMN is_uncounted BIGINT NOT NULL DEFAULT 0;
UPDATE history SET is_uncounted = 1;
CREATE INDEX uncounted_history ON history (server_id, at) WHERE is_uncounted = 1;
INSERT INTO jobs SELECT id, '"count_past_fights"', 0 FROM servers;

-- A server's latest raid, and the last one that each player took part in.
CREATE TABLE raids (
    server_id BIGINT PRIMARY KEY,
    state TEXT NOT NULL
);
CREATE TABLE raiders (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    raid BIGINT NOT NULL,
    points BIGINT NOT NULL,
    best BIGINT NOT NULL,
    -- The attempts of their last day.
    day BIGINT NOT NULL,
    attempts BIGINT NOT NULL,
    is_paid BIGINT NOT NULL,
    PRIMARY KEY (server_id, user_id)
);
CREATE INDEX raiders_by_best ON raiders (server_id, raid, best DESC, user_id);
CREATE INDEX unpaid_raiders ON raiders (server_id, user_id) WHERE is_paid = 0;
INSERT INTO jobs SELECT id, '"raid_clock"', 0 FROM servers WHERE removed_at IS NULL;

-- Public messages that a feature keeps up to date. `name` is its own name for one, in JSON.
CREATE TABLE posts (
    server_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT,
    -- Rises with each change.
    version BIGINT NOT NULL,
    -- How often its message was deleted.
    losses BIGINT NOT NULL,
    tries BIGINT NOT NULL,
    not_before BIGINT NOT NULL,
    -- When its message was first drawn.
    shown_at BIGINT,
    -- NULL while its message is up to date.
    due_at BIGINT,
    PRIMARY KEY (server_id, name)
);
CREATE INDEX posts_by_time ON posts (due_at) WHERE due_at IS NOT NULL;

-- What happened while its player was away.
ALTER TABLE characters ADD COLUMN news TEXT NOT NULL DEFAULT '{"v1":[]}';
-- When the latest announcements were made.
ALTER TABLE servers ADD COLUMN announced TEXT NOT NULL DEFAULT '{"v1":[]}';

-- Those who have asked for direct messages. `rested_at` is when the next one about energy is due.
CREATE TABLE subscriptions (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    state TEXT NOT NULL,
    rested_at BIGINT,
    PRIMARY KEY (server_id, user_id)
);
CREATE INDEX subscriptions_by_rest ON subscriptions (server_id, rested_at) WHERE rested_at IS NOT NULL;
-- What is to be done: see `Task` in src/db/outbox.rs.
ALTER TABLE outbox ADD COLUMN task TEXT NOT NULL DEFAULT '{"v1":"say"}';
