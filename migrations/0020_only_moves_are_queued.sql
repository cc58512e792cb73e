-- Hints and reviews are given within their command, so only the computer's moves wait here.
DELETE FROM engine_jobs WHERE task <> 'move';
ALTER TABLE engine_jobs DROP task, ADD UNIQUE (game_number, revision, place_id);
