-- The sync token up to which a room's events have all been handled.
ALTER TABLE matrix_rooms ADD position text;
-- Set while events from other servers may still turn up behind that position.
ALTER TABLE matrix_rooms ADD is_in_doubt boolean NOT NULL DEFAULT false;

-- A room's latest handled events, talk too, so that none is looked at twice.
CREATE TABLE matrix_events (
    room_id text NOT NULL,
    event_id text NOT NULL,
    serial bigint GENERATED ALWAYS AS IDENTITY,
    read_at timestamptz NOT NULL DEFAULT app_now(),
    PRIMARY KEY (room_id, event_id)
);
CREATE INDEX ON matrix_events (room_id, serial);
INSERT INTO matrix_events (room_id, event_id, read_at)
SELECT room_id, cursor_event, cursor_at FROM matrix_rooms WHERE cursor_event IS NOT NULL;

-- Set while the commands in a channel or direct chat cannot be read, although its platform is up.
ALTER TABLE places ADD unread_since timestamptz;
CREATE INDEX ON places (platform) WHERE unread_since IS NOT NULL;

-- The running games whose next move may be waiting in such a place.
CREATE VIEW unread_games AS
SELECT number, places.id AS place_id FROM places, games
WHERE unread_since IS NOT NULL AND ended_at IS NULL AND (
    channel_of(turn_place_id) = places.id
    OR kind = 'direct' AND (platform, external_id) IN (
        SELECT a.platform, a.external_id FROM accounts a
        WHERE player_id = CASE split_part(fen, ' ', 2) WHEN 'w' THEN white_id ELSE black_id END));

-- A game's threads tell where it began, wherever its players sit now.
CREATE INDEX ON places (game_number) WHERE game_number IS NOT NULL;

-- Nothing is held for over an hour, so a later time was set by a wrong clock.
CREATE FUNCTION is_free(busy_until timestamptz) RETURNS boolean LANGUAGE sql STABLE
    AS $$SELECT busy_until <= app_now() OR isfinite(busy_until) AND busy_until > app_now() + interval '61 minutes'$$;

-- Each of a player's waiting jobs is one round later than their last.
ALTER TABLE engine_jobs ADD round bigint NOT NULL DEFAULT 0;

-- Commands that make or read a file have a limit of their own.
ALTER TABLE events ADD has_file boolean NOT NULL DEFAULT false;
