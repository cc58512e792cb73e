-- Set on an event that the room's reader has passed but not finished with: what is still to be done.
ALTER TABLE matrix_events ADD waiting jsonb;
