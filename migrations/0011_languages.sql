-- A tag such as 'es'. With none, a club speaks English.
ALTER TABLE clubs ADD language text;

-- The language of a place's club. A linked room has its own, or else that of the club that it has joined.
CREATE FUNCTION club_language(place bigint) RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT coalesce(own.language, clubs.language)
            FROM places here
            JOIN places channel ON channel.id = coalesce(here.parent_id, here.id)
            JOIN clubs ON clubs.id = channel.club_id
            LEFT JOIN clubs own ON own.id = channel.own_club_id
            WHERE here.id = place);
END $$;
