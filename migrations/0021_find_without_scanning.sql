-- So that no command or job reads the rows of other clubs.
CREATE INDEX ON places (club_id) WHERE parent_id IS NULL;
CREATE INDEX ON entrants (place_id);
CREATE INDEX ON tournaments (starts_at) WHERE state = 'open';
CREATE INDEX ON challenges (expires_at) WHERE state = 'open';
CREATE INDEX ON daily_channels (next_at) WHERE is_on;

-- A result or a withdrawal that its tournament has yet to act on.
ALTER TABLE games ADD is_news boolean NOT NULL DEFAULT false;
ALTER TABLE entrants ADD is_news boolean NOT NULL DEFAULT false;
CREATE INDEX ON games (tournament_number) WHERE is_news;
CREATE INDEX ON entrants (tournament_number) WHERE is_news;

-- For a player's download, and for forgetting them.
CREATE INDEX ON challenges (opponent_id);
CREATE INDEX ON tournaments (creator_id);
CREATE INDEX ON seasons (founder_id);
CREATE INDEX ON daily_channels (moderator_id);
CREATE INDEX ON outbox (answered_player) WHERE answered_player IS NOT NULL;
CREATE INDEX ON outbox (game_number) WHERE state = 'set_aside';
