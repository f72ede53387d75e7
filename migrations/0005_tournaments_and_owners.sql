-- A server's latest tournament. Its bracket names seeds, and never a person.
CREATE TABLE tournaments (
    server_id BIGINT PRIMARY KEY,
    state TEXT NOT NULL
);
CREATE TABLE entrants (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    signed_up_at BIGINT NOT NULL,
    -- From 0, once it has started.
    seed BIGINT,
    has_left BIGINT NOT NULL,
    PRIMARY KEY (server_id, user_id)
);

-- What must outlive a deletion, as hashes under the server's key: a bar, and the claim of a gift.
CREATE TABLE marks (
    server_id BIGINT NOT NULL,
    mark BIGINT NOT NULL,
    PRIMARY KEY (server_id, mark)
);
CREATE TABLE gifts (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    gems BIGINT NOT NULL,
    role_id BIGINT
);
CREATE INDEX gifts_by_server ON gifts (server_id);

-- The roles that the bot has given, since it may not list a server's members.
CREATE TABLE role_holders (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    role_id BIGINT NOT NULL,
    PRIMARY KEY (server_id, user_id, role_id)
);
-- The winner of a server's last tournament.
CREATE TABLE champions (
    server_id BIGINT PRIMARY KEY,
    user_id BIGINT NOT NULL
);

-- The ladders leave out those who are barred.
ALTER TABLE characters ADD COLUMN is_barred BIGINT NOT NULL DEFAULT 0;
DROP INDEX characters_by_glory;
DROP INDEX duellists_by_glory;
DROP INDEX rated_by_rank;
CREATE INDEX characters_by_glory ON characters (server_id, glory DESC, glory_at, user_id) WHERE is_barred = 0;
CREATE INDEX duellists_by_glory ON characters (server_id, glory DESC, glory_at, user_id)
    WHERE season_duels > 0 AND is_barred = 0;
CREATE INDEX rated_by_rank ON characters (server_id, rating DESC, rated_at, user_id)
    WHERE rated_at > 0 AND is_barred = 0;
