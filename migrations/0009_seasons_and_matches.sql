-- A series of tournaments with one table.
CREATE TABLE seasons (
    number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    -- Null once it no longer repeats.
    period text CHECK (period IN ('weekly', 'monthly')),
    -- Its events keep their time of day in this zone.
    time_zone text NOT NULL
);

ALTER TABLE tournaments
    ADD season bigint REFERENCES seasons,
    -- When it is to start. With no date, this is set when it starts.
    ADD starts_at timestamptz,
    -- Set at the start. Without it, a bye adds nothing to Buchholz and a running match counts.
    ADD has_fair_tie_breaks boolean NOT NULL DEFAULT false;
CREATE INDEX ON tournaments (season) WHERE season IS NOT NULL;

ALTER TABLE challenges
    ADD is_match boolean NOT NULL DEFAULT false,
    -- A match's first game has the challenge's number.
    ADD second_game bigint;
CREATE INDEX ON challenges (second_game) WHERE second_game IS NOT NULL;
