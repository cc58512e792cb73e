-- The pieces that pawns have become, as FEN letters in order. With them a board shows what is taken.
ALTER TABLE games ADD promotions text NOT NULL DEFAULT '';
UPDATE games SET promotions = letters
FROM (SELECT game_number,
             string_agg(CASE split_part(fen, ' ', 2) WHEN 'b' THEN letter ELSE lower(letter) END, '' ORDER BY ply) AS letters
      FROM moves, substr(split_part(text, '=', 2), 1, 1) letter
      WHERE letter IN ('Q', 'R', 'B', 'N') GROUP BY 1) promoted
WHERE number = game_number;

-- Set on a sent post that loses its buttons when another with this topic is sent.
ALTER TABLE outbox ADD topic text;
CREATE INDEX ON outbox (topic) WHERE topic IS NOT NULL;

-- Set on a message: its thread, or empty for the room itself.
ALTER TABLE matrix_events ADD said_in text;

-- Set where clients hide a picture's caption, so that its text is sent apart.
ALTER TABLE places ADD hides_captions boolean NOT NULL DEFAULT false;
