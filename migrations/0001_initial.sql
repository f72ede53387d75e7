-- One schema for SQLite and PostgreSQL: only BIGINT and TEXT, and no generated ids.
-- Times are milliseconds since 1970. JSON columns are described in src/store/formats/.

CREATE TABLE servers (
    id BIGINT PRIMARY KEY,
    settings TEXT NOT NULL,
    -- 0 until the first tick opens season 1.
    season BIGINT NOT NULL DEFAULT 0,
    season_ends_at BIGINT NOT NULL DEFAULT 0,
    -- When the bot was removed from it.
    removed_at BIGINT
);
CREATE INDEX servers_by_season ON servers (season_ends_at) WHERE removed_at IS NULL;
CREATE INDEX servers_by_removal ON servers (removed_at) WHERE removed_at IS NOT NULL;

CREATE TABLE characters (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    class TEXT NOT NULL,
    class_changed_at BIGINT,
    discipline TEXT,
    level BIGINT NOT NULL,
    experience BIGINT NOT NULL,
    rested_at BIGINT NOT NULL,
    skills TEXT NOT NULL,
    talents TEXT NOT NULL,
    hunting TEXT NOT NULL,
    gear TEXT NOT NULL,
    wins BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    season_duels BIGINT NOT NULL,
    glory BIGINT NOT NULL DEFAULT 0 CHECK (glory >= 0),
    gems BIGINT NOT NULL DEFAULT 0 CHECK (gems >= 0),
    riozs BIGINT NOT NULL DEFAULT 0 CHECK (riozs >= 0),
    talent_points BIGINT NOT NULL DEFAULT 0 CHECK (talent_points >= 0),
    PRIMARY KEY (server_id, user_id)
);
CREATE INDEX characters_by_glory ON characters (server_id, glory, level, user_id);

CREATE TABLE ledger (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    at BIGINT NOT NULL,
    currency TEXT NOT NULL,
    amount BIGINT NOT NULL,
    reason TEXT NOT NULL
);
CREATE INDEX ledger_by_character ON ledger (server_id, user_id, reason);

-- The last season's.
CREATE TABLE podiums (
    server_id BIGINT NOT NULL,
    place BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    glory BIGINT NOT NULL,
    PRIMARY KEY (server_id, place)
);

CREATE TABLE fights (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT,
    -- The channel again, while a duel runs in it: one duel a channel.
    held_channel_id BIGINT UNIQUE,
    stage TEXT NOT NULL,
    host_id BIGINT NOT NULL,
    guest_id BIGINT,
    terms TEXT NOT NULL,
    state TEXT,
    ending TEXT,
    dice_seed BIGINT NOT NULL,
    dice_position BIGINT NOT NULL,
    version BIGINT NOT NULL,
    shown_version BIGINT NOT NULL,
    unshown_since BIGINT,
    deadline BIGINT,
    wake_at BIGINT,
    changed_at BIGINT NOT NULL
);
CREATE INDEX fights_by_wake ON fights (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX fights_by_end ON fights (changed_at) WHERE ending IS NOT NULL;
CREATE INDEX fights_by_message ON fights (message_id);
CREATE INDEX fights_by_host ON fights (server_id, host_id, stage, changed_at);

-- Who is fighting right now: one fight a player.
CREATE TABLE seats (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    fight_id BIGINT NOT NULL REFERENCES fights (id),
    PRIMARY KEY (server_id, user_id)
);
CREATE INDEX seats_by_fight ON seats (fight_id);

-- Who played each finished fight.
CREATE TABLE history (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    at BIGINT NOT NULL,
    fight_id BIGINT NOT NULL REFERENCES fights (id),
    -- Whose ghost they fought.
    ghost_id BIGINT,
    PRIMARY KEY (fight_id, user_id)
);
CREATE INDEX history_by_player ON history (server_id, user_id, at);

CREATE TABLE events (
    fight_id BIGINT NOT NULL REFERENCES fights (id),
    version BIGINT NOT NULL,
    events TEXT NOT NULL,
    PRIMARY KEY (fight_id, version)
);

-- The commands and presses of the last hour, so that a redelivered one is applied once.
CREATE TABLE requests (
    id BIGINT PRIMARY KEY,
    at BIGINT NOT NULL
);
CREATE INDEX requests_by_time ON requests (at);

CREATE TABLE journal (
    server_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    at BIGINT NOT NULL,
    admin_id BIGINT NOT NULL,
    target_id BIGINT,
    deed TEXT NOT NULL,
    -- 0 for a mere look, so that looking never pushes a change off the page.
    is_change BIGINT NOT NULL,
    PRIMARY KEY (server_id, number)
);
