-- Moves have an allowance of their own, and so have the other commands that post where others read.
ALTER TABLE events ADD is_move boolean NOT NULL DEFAULT false;
ALTER TABLE events ADD has_posted boolean NOT NULL DEFAULT false;
