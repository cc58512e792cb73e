CREATE TABLE matrix_rooms (
    room_id text PRIMARY KEY,
    -- The person whose direct chat with the bot this is.
    direct_with text,
    -- The last event handled. It is committed with that event's effects.
    cursor_event text,
    cursor_at timestamptz
);
CREATE INDEX ON matrix_rooms (direct_with);

-- The newest post with choices that a bare number could answer, in timeline order.
CREATE TABLE matrix_menus (
    room_id text NOT NULL,
    -- Empty for the room itself.
    thread text NOT NULL,
    -- Empty for a post to everyone.
    addressee text NOT NULL,
    event_id text NOT NULL,
    serial bigint GENERATED ALWAYS AS IDENTITY,
    PRIMARY KEY (room_id, thread, addressee)
);

ALTER TABLE places
    -- Set on both channels of a link.
    ADD linked_id bigint REFERENCES places,
    -- Set on the channel that has joined the other's club: the club that it returns to.
    ADD own_club_id bigint REFERENCES clubs;
CREATE INDEX ON places (parent_id);

CREATE TABLE link_codes (
    code text PRIMARY KEY,
    platform text NOT NULL,
    player_id bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    -- The channel to link; null to link the player's account.
    place_id bigint REFERENCES places,
    expires_at timestamptz NOT NULL
);

CREATE FUNCTION channel_of(place bigint) RETURNS bigint LANGUAGE sql STABLE
    AS 'SELECT coalesce(parent_id, id) FROM places WHERE id = place';

-- Whether a challenge that was posted in one place can be answered in a channel. A personal one
-- can be from anywhere in its server, but one to anyone only where it is shown.
CREATE FUNCTION shows_in(posted_in bigint, channel bigint, is_personal boolean) RETURNS boolean
LANGUAGE sql STABLE AS '
    SELECT there.id = here.id OR there.id IS NOT DISTINCT FROM here.linked_id
        OR is_personal AND there.club_id = here.club_id AND there.own_club_id IS NULL AND here.own_club_id IS NULL
    FROM places there, places here WHERE there.id = channel_of(posted_in) AND here.id = channel';
