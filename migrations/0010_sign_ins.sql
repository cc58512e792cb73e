-- A link to the web board or, once that is used, a browser's right to act from one place.
CREATE TABLE sign_ins (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    player_id bigint NOT NULL REFERENCES players,
    -- The channel or direct chat in which the link was asked for.
    place_id bigint NOT NULL REFERENCES places,
    -- SHA-256 of the secret in the link, or else of the one in the cookie.
    hash bytea NOT NULL,
    is_link boolean NOT NULL,
    expires_at timestamptz NOT NULL
);
CREATE INDEX ON sign_ins (hash);
CREATE INDEX ON sign_ins (player_id);

-- For the web board's tree of lines, and its offer of a rematch.
CREATE INDEX ON analyses (player_id, id);
CREATE INDEX ON challenges (rematch_of) WHERE rematch_of IS NOT NULL;
