-- The positions of its game that an analysis board could repeat.
ALTER TABLE analyses ADD earlier_fens text[] NOT NULL DEFAULT '{}';

-- The daily puzzle comes at the time of day of `first_at`, in the zone of whoever turned it on.
ALTER TABLE daily_channels
    ADD first_at timestamptz NOT NULL DEFAULT app_now(),
    ADD moderator_id bigint REFERENCES players ON DELETE SET NULL;
UPDATE daily_channels SET first_at = next_at;

-- A challenge is marked once its post says that it has expired.
ALTER TABLE challenges DROP CONSTRAINT challenges_state_check,
    ADD CHECK (state IN ('open', 'accepted', 'declined', 'cancelled', 'expired'));
UPDATE challenges SET state = 'expired' FROM places JOIN platforms USING (platform)
WHERE places.id = place_id AND state = 'open' AND expires_at < least(seen_at, app_now());

-- Null until someone chooses. A direct chat then follows its player's rooms.
ALTER TABLE places ALTER hides_captions DROP NOT NULL, ALTER hides_captions DROP DEFAULT;
UPDATE places SET hides_captions = NULL WHERE NOT hides_captions;

CREATE FUNCTION captions_are_hidden(place bigint) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT coalesce(hides_captions, kind = 'direct' AND EXISTS (
        SELECT FROM places room JOIN matrix_menus ON room_id = room.external_id
        WHERE room.platform = 'matrix' AND room.hides_captions AND addressee = own.external_id))
    FROM places own WHERE id = place
$$;

-- The test language could be chosen by its tag.
UPDATE clubs SET language = NULL WHERE language = 'en-XA';
UPDATE players SET settings = settings - 'language' WHERE settings ->> 'language' = 'en-XA';
UPDATE players SET settings = settings - 'last_language' WHERE settings ->> 'last_language' = 'en-XA';
