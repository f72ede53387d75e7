-- A row with a price is on the market, and out of its owner's bag until then.
CREATE TABLE items (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    item TEXT NOT NULL,
    price BIGINT CHECK (price > 0),
    expires_at BIGINT
);
CREATE INDEX items_by_owner ON items (server_id, user_id, id);
CREATE INDEX offers_by_end ON items (server_id, expires_at, id) WHERE price IS NOT NULL;

-- `gear` was {"v1":{"pieces":[{…},{…}],"found":N}}, with no brace inside a piece. The two databases
-- share no JSON function and no search in a text, but RTRIM(x, REPLACE(x, '{', '')) is x up to its last
-- brace in both. So the pieces are cut off one by one, from the end. Minted ids are far above these.
INSERT INTO items (id, server_id, user_id, item)
WITH RECURSIVE pieces (server_id, user_id, rest) AS (
    SELECT server_id, user_id, RTRIM(gear, REPLACE(gear, ']', ''))
    FROM characters WHERE gear LIKE '%"slot":%'
    UNION ALL
    SELECT server_id, user_id, RTRIM(RTRIM(rest, REPLACE(rest, '{', '')), '{')
    FROM pieces WHERE rest LIKE '%"slot":%"slot":%'
)
SELECT ROW_NUMBER() OVER (ORDER BY server_id, user_id, LENGTH(rest)), server_id, user_id,
    '{"v1":' || RTRIM(SUBSTR(rest, LENGTH(RTRIM(rest, REPLACE(rest, '{', '')))), ',]') || '}'
FROM pieces;
UPDATE characters SET gear = '{"v1":{' || SUBSTR(gear, LENGTH(RTRIM(gear, REPLACE(gear, ']', ''))) + 2);

-- The loadout that is put away, once a player has two.
ALTER TABLE characters ADD COLUMN loadout TEXT NOT NULL DEFAULT '{"v1":null}';
ALTER TABLE characters ADD COLUMN purchases TEXT NOT NULL DEFAULT '{"v1":{}}';
