SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.app_now() RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    AS $$SELECT statement_timestamp()$$;
CREATE FUNCTION public.captions_are_hidden(place bigint) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT coalesce(hides_captions, kind = 'direct' AND EXISTS (
        SELECT FROM places room JOIN matrix_menus ON room_id = room.external_id
        WHERE room.platform = 'matrix' AND room.hides_captions AND addressee = own.external_id))
    FROM places own WHERE id = place
$$;
CREATE FUNCTION public.channel_of(place bigint) RETURNS bigint
    LANGUAGE sql STABLE
    AS $$SELECT coalesce(parent_id, id) FROM places WHERE id = place$$;
CREATE FUNCTION public.channels_of(game bigint) RETURNS SETOF bigint
    LANGUAGE sql STABLE
    AS $$
    SELECT DISTINCT channel FROM places thread JOIN places home ON home.id = thread.parent_id,
        unnest(ARRAY[home.id, home.linked_id]) channel
    WHERE thread.game_number = game AND channel IS NOT NULL$$;
CREATE FUNCTION public.club_language(place bigint) RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT coalesce(own.language, clubs.language)
            FROM places here
            JOIN places channel ON channel.id = coalesce(here.parent_id, here.id)
            JOIN clubs ON clubs.id = channel.club_id
            LEFT JOIN clubs own ON own.id = channel.own_club_id
            WHERE here.id = place);
END $$;
CREATE FUNCTION public.daily_before(daily bigint) RETURNS bigint
    LANGUAGE sql STABLE
    AS $$
    SELECT max(earlier.id) FROM daily_puzzles own JOIN daily_puzzles earlier USING (place_id)
    WHERE own.id = daily AND earlier.id < daily AND earlier.posted_at > own.posted_at - interval '47 hours'
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.games (
    number bigint NOT NULL,
    club_id bigint,
    variant text NOT NULL,
    start_fen text NOT NULL,
    fen text NOT NULL,
    ply integer NOT NULL,
    revision integer NOT NULL,
    changed_at timestamp with time zone NOT NULL,
    white_id bigint NOT NULL,
    black_id bigint NOT NULL,
    white_place_id bigint NOT NULL,
    black_place_id bigint NOT NULL,
    spare_place_id bigint,
    turn_place_id bigint GENERATED ALWAYS AS (
CASE
    WHEN (split_part(fen, ' '::text, 2) = 'w'::text) THEN white_place_id
    ELSE black_place_id
END) STORED,
    offers jsonb NOT NULL,
    conditional_lines jsonb NOT NULL,
    days_per_move smallint,
    running_since timestamp with time zone NOT NULL,
    deadline timestamp with time zone NOT NULL,
    noticed_at timestamp with time zone NOT NULL,
    next_notice_at timestamp with time zone NOT NULL,
    started_at timestamp with time zone DEFAULT public.app_now() NOT NULL,
    ended_at timestamp with time zone,
    ending text,
    winner text,
    level smallint,
    rated boolean DEFAULT false NOT NULL,
    rating_order bigint,
    tournament_number bigint,
    promotions text DEFAULT ''::text NOT NULL,
    is_news boolean DEFAULT false NOT NULL,
    origin text,
    ratings_before real[],
    ratings_after real[],
    CONSTRAINT games_check CHECK (((ending IS NULL) = (ended_at IS NULL))),
    CONSTRAINT games_origin_check CHECK ((origin = ANY (ARRAY['pool'::text, 'invitation'::text, 'vote'::text])))
);
CREATE FUNCTION public.explore(game public.games, weight integer) RETURNS void
    LANGUAGE sql
    AS $$
    INSERT INTO explorer_moves AS own
    SELECT place_id, game.variant, position, move,
        weight * (game.winner IS NOT DISTINCT FROM 'white')::int, weight * (game.winner IS NULL)::int,
        weight * (game.winner IS NOT DISTINCT FROM 'black')::int, ARRAY[game.number]
    FROM explored_in(game) ORDER BY position, move
    ON CONFLICT (place_id, variant, position, move) DO UPDATE SET
        white_wins = own.white_wins + excluded.white_wins, draws = own.draws + excluded.draws,
        black_wins = own.black_wins + excluded.black_wins,
        games = CASE WHEN weight > 0 THEN game.number || own.games[:2] ELSE array_remove(own.games, game.number) END
$$;
CREATE FUNCTION public.explore_result() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM explore(OLD, -1);
    PERFORM explore(NEW, 1);
    RETURN NULL;
END $$;
CREATE FUNCTION public.explored_in(game public.games) RETURNS TABLE(place_id bigint, "position" text, move text)
    LANGUAGE sql STABLE
    AS $_$
    SELECT DISTINCT channel, regexp_replace(before, ' \d+ \d+$', ''), text
    FROM (SELECT text, lag(fen, 1, game.start_fen) OVER (ORDER BY ply) AS before
          FROM moves WHERE game_number = game.number AND ply <= 40) opening,
         (SELECT min(parent_id) AS channel FROM places WHERE game_number = game.number) home
    WHERE channel IS NOT NULL AND game.club_id IS NOT NULL AND game.level IS NULL
        AND game.ending NOT IN ('aborted', 'abandoned', 'annulled')
$_$;
CREATE FUNCTION public.has_come(due timestamp with time zone, channel bigint) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT bool_and(coalesce(due <= app_now() AND (
        own.platform = 'terminal' OR either.unread_since IS NULL AND due <= steady_until(own.platform, either.platform)), false))
    FROM places own JOIN places either ON either.id IN (own.id, own.linked_id)
    WHERE own.id = channel_of(channel)
$$;
CREATE FUNCTION public.is_free(busy_until timestamp with time zone) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$SELECT busy_until <= app_now() OR isfinite(busy_until) AND busy_until > app_now() + interval '61 minutes'$$;
CREATE FUNCTION public.is_known_in(club bigint, player bigint) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT EXISTS (SELECT FROM games WHERE (white_id = player OR black_id = player) AND club_id = club)
        OR EXISTS (SELECT FROM challenges WHERE challenger_id = player AND club_id = club)
        OR EXISTS (SELECT FROM entrants JOIN places ON places.id = place_id WHERE player_id = player AND club_id = club)
        OR EXISTS (SELECT FROM bars WHERE player_id = player AND club_id = club)
$$;
CREATE TABLE public.searches (
    id bigint NOT NULL,
    player_id bigint NOT NULL,
    place_id bigint NOT NULL,
    variant text NOT NULL,
    days_per_move smallint NOT NULL,
    rating double precision NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    is_called_off boolean DEFAULT false NOT NULL
);
CREATE FUNCTION public.is_ready(search public.searches) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN NOT search.is_called_off
        AND NOT (SELECT closed FROM places WHERE id = search.place_id)
        AND coalesce((SELECT (vacation -> 'absences' -> -1 ->> 'until')::timestamptz <= app_now()
                      FROM players WHERE id = search.player_id), true)
        AND coalesce(pool_wait_until(search.player_id) <= app_now(), true)
        AND NOT owes_first_moves(search.player_id);
END $$;
CREATE TABLE public.players (
    id bigint NOT NULL,
    name text NOT NULL,
    settings jsonb DEFAULT '{}'::jsonb NOT NULL,
    vacation jsonb DEFAULT '{}'::jsonb NOT NULL,
    level smallint,
    desk jsonb,
    renamed_at timestamp with time zone,
    is_club boolean DEFAULT false NOT NULL
);
CREATE FUNCTION public.may_be_renamed(player public.players) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT NOT EXISTS (
        SELECT FROM games WHERE origin = 'pool' AND ended_at IS NULL AND (white_id = player.id OR black_id = player.id)
            AND coalesce(player.renamed_at, '-infinity') > app_now() - interval '168 hours')
$$;
CREATE FUNCTION public.owes_first_moves(player bigint) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT count(*) >= 3 OR count(*) FILTER (WHERE deadline < app_now()) > 0 FROM games
    WHERE origin = 'pool' AND ended_at IS NULL AND (white_id = player AND ply = 0 OR black_id = player AND ply = 1)
$$;
CREATE FUNCTION public.pool_wait_until(player bigint) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    AS $$
    SELECT max(ended_at) + CASE count(*) WHEN 1 THEN 1 WHEN 2 THEN 3 ELSE 7 END * interval '24 hours'
    FROM games
    WHERE origin = 'pool' AND ending IN ('timeout', 'resignation')
        AND ended_at BETWEEN app_now() - interval '30 days' AND app_now() + interval '1 hour'
        AND (white_id = player AND winner = 'black' AND ply = 0
             -- Black may give up on a White who has not moved for a day.
             OR black_id = player AND winner = 'white'
                 AND (ply = 1 OR ply = 0 AND ended_at < started_at + interval '24 hours'))
$$;
CREATE FUNCTION public.read_until(of_platform text) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    AS $$
    SELECT coalesce((SELECT seen_at FROM platforms
                     WHERE platform = of_platform AND seen_at < app_now() - interval '30 seconds'), app_now())
$$;
CREATE FUNCTION public.shows_in(posted_in bigint, channel bigint, is_personal boolean) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT there.id = here.id OR there.id IS NOT DISTINCT FROM here.linked_id
        OR is_personal AND there.club_id = here.club_id AND there.own_club_id IS NULL AND here.own_club_id IS NULL
    FROM places there, places here WHERE there.id = channel_of(posted_in) AND here.id = channel$$;
CREATE FUNCTION public.sits_in(club bigint, origin text, seat bigint) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$SELECT origin IS NOT NULL AND EXISTS (SELECT FROM places WHERE id = seat AND club_id = club)$$;
CREATE FUNCTION public.steady_until(own_platform text, other_platform text) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    AS $$
    SELECT coalesce(
        (SELECT seen_at FROM steady_platforms WHERE platform = other_platform),
        (SELECT app_now() FROM platforms own, platforms other
         WHERE own.platform = own_platform AND other.platform = other_platform AND own_platform <> other_platform
             AND other.seen_at < app_now() - interval '7 days'
             AND (other.seen_at < own.unsteady_from - interval '1 hour' OR own.steady_since < app_now() - interval '7 days')))
$$;
CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.accounts (
    platform text NOT NULL,
    external_id text NOT NULL,
    player_id bigint NOT NULL
);
CREATE TABLE public.analyses (
    id bigint NOT NULL,
    player_id bigint NOT NULL,
    variant text NOT NULL,
    start_fen text NOT NULL,
    moves text[] NOT NULL,
    bottom text NOT NULL,
    game_number bigint,
    game_revision integer,
    created_at timestamp with time zone DEFAULT public.app_now() NOT NULL,
    home jsonb,
    is_flipped boolean DEFAULT false NOT NULL,
    earlier_fens text[] DEFAULT '{}'::text[] NOT NULL,
    place_id bigint
);
ALTER TABLE public.analyses ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.analyses_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.analysis_trees (
    id bigint NOT NULL,
    player_id bigint NOT NULL,
    game_number bigint,
    variant text NOT NULL,
    start_fen text NOT NULL,
    parents integer[] NOT NULL,
    moves text[] NOT NULL,
    changed_at timestamp with time zone DEFAULT public.app_now() NOT NULL
);
ALTER TABLE public.analysis_trees ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.analysis_trees_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.bars (
    club_id bigint NOT NULL,
    player_id bigint NOT NULL
);
CREATE TABLE public.blocks (
    player_id bigint NOT NULL,
    blocked_id bigint NOT NULL
);
CREATE SEQUENCE public.game_numbers
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
CREATE TABLE public.challenges (
    number bigint DEFAULT nextval('public.game_numbers'::regclass) NOT NULL,
    club_id bigint NOT NULL,
    place_id bigint NOT NULL,
    challenger_id bigint NOT NULL,
    opponent_id bigint,
    variant text NOT NULL,
    start_fen text NOT NULL,
    side text,
    days_per_move smallint,
    rematch_of bigint,
    expires_at timestamp with time zone NOT NULL,
    state text DEFAULT 'open'::text NOT NULL,
    rated boolean DEFAULT false NOT NULL,
    is_match boolean DEFAULT false NOT NULL,
    second_game bigint,
    CONSTRAINT challenges_state_check CHECK ((state = ANY (ARRAY['open'::text, 'accepted'::text, 'declined'::text, 'cancelled'::text, 'expired'::text])))
);
CREATE TABLE public.channel_news (
    place_id bigint NOT NULL,
    quiet_until timestamp with time zone DEFAULT public.app_now() NOT NULL,
    digest_at timestamp with time zone
);
CREATE TABLE public.clubs (
    id bigint NOT NULL,
    platform text NOT NULL,
    external_id text NOT NULL,
    settings jsonb DEFAULT '{}'::jsonb NOT NULL,
    language text,
    name text,
    is_welcomed boolean DEFAULT false NOT NULL
);
ALTER TABLE public.clubs ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.clubs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.daily_channels (
    place_id bigint NOT NULL,
    is_on boolean NOT NULL,
    variant text,
    next_at timestamp with time zone DEFAULT public.app_now() NOT NULL,
    first_at timestamp with time zone DEFAULT public.app_now() NOT NULL,
    moderator_id bigint
);
CREATE TABLE public.daily_puzzles (
    id bigint NOT NULL,
    place_id bigint NOT NULL,
    puzzle integer NOT NULL,
    posted_at timestamp with time zone DEFAULT public.app_now() NOT NULL
);
ALTER TABLE public.daily_puzzles ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.daily_puzzles_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.daily_solvers (
    daily_id bigint NOT NULL,
    player_id bigint NOT NULL,
    solved_order bigint NOT NULL,
    streak integer DEFAULT 1 NOT NULL
);
ALTER TABLE public.daily_solvers ALTER COLUMN solved_order ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.daily_solvers_solved_order_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.engine_jobs (
    id bigint NOT NULL,
    game_number bigint NOT NULL,
    revision integer NOT NULL,
    player_id bigint NOT NULL,
    place_id bigint NOT NULL,
    busy_until timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    round bigint DEFAULT 0 NOT NULL
);
ALTER TABLE public.engine_jobs ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.engine_jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.entrants (
    id bigint NOT NULL,
    tournament_number bigint NOT NULL,
    player_id bigint NOT NULL,
    place_id bigint NOT NULL,
    seed integer,
    withdrawn boolean DEFAULT false NOT NULL,
    is_absent boolean DEFAULT false NOT NULL,
    is_news boolean DEFAULT false NOT NULL,
    rung integer DEFAULT 0 NOT NULL,
    joined_at timestamp with time zone DEFAULT public.app_now() NOT NULL
);
ALTER TABLE public.entrants ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.entrants_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.events (
    platform text NOT NULL,
    external_id text NOT NULL,
    reply jsonb,
    created_at timestamp with time zone DEFAULT public.app_now() NOT NULL,
    player_id bigint,
    sent_at timestamp with time zone,
    has_file boolean DEFAULT false NOT NULL,
    is_move boolean DEFAULT false NOT NULL,
    has_posted boolean DEFAULT false NOT NULL
);
CREATE TABLE public.explorer_moves (
    place_id bigint NOT NULL,
    variant text NOT NULL,
    "position" text NOT NULL,
    move text NOT NULL,
    white_wins integer NOT NULL,
    draws integer NOT NULL,
    black_wins integer NOT NULL,
    games bigint[] NOT NULL
);
CREATE TABLE public.fixtures (
    tournament_number bigint NOT NULL,
    round integer NOT NULL,
    first_seed integer NOT NULL,
    second_seed integer,
    first_game bigint,
    second_game bigint,
    awarded integer[],
    is_attendance_taken boolean DEFAULT false NOT NULL
);
CREATE TABLE public.imports (
    id bigint NOT NULL,
    player_id bigint NOT NULL,
    games jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT public.app_now() NOT NULL
);
ALTER TABLE public.imports ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.imports_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.invitations (
    id bigint NOT NULL,
    code text,
    rematch_of bigint,
    player_id bigint NOT NULL,
    place_id bigint NOT NULL,
    variant text NOT NULL,
    days_per_move smallint,
    expires_at timestamp with time zone NOT NULL,
    game_number bigint,
    CONSTRAINT invitations_check CHECK (((code IS NULL) <> (rematch_of IS NULL)))
);
ALTER TABLE public.invitations ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.invitations_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.lessons_done (
    player_id bigint NOT NULL,
    lesson integer NOT NULL
);
CREATE TABLE public.link_codes (
    code text NOT NULL,
    platform text NOT NULL,
    player_id bigint NOT NULL,
    place_id bigint,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.matrix_events (
    room_id text NOT NULL,
    event_id text NOT NULL,
    serial bigint NOT NULL,
    read_at timestamp with time zone DEFAULT public.app_now() NOT NULL,
    said_in text,
    waiting jsonb
);
ALTER TABLE public.matrix_events ALTER COLUMN serial ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.matrix_events_serial_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.matrix_menus (
    room_id text NOT NULL,
    thread text NOT NULL,
    addressee text NOT NULL,
    event_id text NOT NULL,
    serial bigint NOT NULL
);
ALTER TABLE public.matrix_menus ALTER COLUMN serial ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.matrix_menus_serial_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.matrix_rooms (
    room_id text NOT NULL,
    direct_with text,
    cursor_event text,
    cursor_at timestamp with time zone,
    "position" text,
    is_in_doubt boolean DEFAULT false NOT NULL
);
CREATE TABLE public.moves (
    game_number bigint NOT NULL,
    ply integer NOT NULL,
    text text NOT NULL,
    fen text NOT NULL,
    played_at timestamp with time zone DEFAULT public.app_now() NOT NULL
);
CREATE TABLE public.notes (
    player_id bigint NOT NULL,
    game_number bigint NOT NULL,
    text text NOT NULL
);
CREATE TABLE public.outbox (
    id bigint NOT NULL,
    key uuid DEFAULT gen_random_uuid() NOT NULL,
    place_id bigint NOT NULL,
    game_number bigint,
    message jsonb NOT NULL,
    opens_place_id bigint,
    state text DEFAULT 'pending'::text NOT NULL,
    posted_id text,
    created_at timestamp with time zone DEFAULT public.app_now() NOT NULL,
    topic text,
    answered_player bigint,
    players bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    waiting_topic text,
    is_edit boolean DEFAULT false NOT NULL,
    announces_turn boolean DEFAULT false NOT NULL,
    CONSTRAINT outbox_state_check CHECK ((state = ANY (ARRAY['pending'::text, 'sent'::text, 'set_aside'::text])))
);
ALTER TABLE public.outbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.places (
    id bigint NOT NULL,
    platform text NOT NULL,
    kind text NOT NULL,
    external_id text,
    club_id bigint,
    parent_id bigint,
    game_number bigint,
    closed boolean DEFAULT false NOT NULL,
    busy_until timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    lease bigint DEFAULT 0 NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    linked_id bigint,
    own_club_id bigint,
    unread_since timestamp with time zone,
    hides_captions boolean,
    CONSTRAINT places_kind_check CHECK ((kind = ANY (ARRAY['channel'::text, 'thread'::text, 'direct'::text])))
);
ALTER TABLE public.places ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.places_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.platforms (
    platform text NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    unsteady_from timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    steady_since timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    welcomes_from timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL
);
ALTER TABLE public.players ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.players_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE SEQUENCE public.proposals
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
CREATE TABLE public.puzzle_ratings (
    puzzle integer NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL
);
CREATE TABLE public.puzzle_training (
    player_id bigint NOT NULL,
    focus text NOT NULL
);
CREATE TABLE public.puzzle_tries (
    player_id bigint NOT NULL,
    puzzle integer NOT NULL,
    outcome text,
    was_shown boolean DEFAULT false NOT NULL,
    seen_at timestamp with time zone DEFAULT public.app_now() NOT NULL,
    step integer DEFAULT 0 NOT NULL,
    is_mended boolean DEFAULT false NOT NULL,
    has_slipped boolean DEFAULT false NOT NULL,
    CONSTRAINT puzzle_tries_outcome_check CHECK ((outcome = ANY (ARRAY['solved'::text, 'failed'::text, 'helped'::text])))
);
CREATE SEQUENCE public.rating_order
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
CREATE TABLE public.ratings (
    club_id bigint,
    variant text NOT NULL,
    player_id bigint NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    history real[] NOT NULL
);
CREATE VIEW public.results AS
 SELECT seats.club_id,
    seats.variant,
    seats.start_fen,
    seats.side,
    seats.player_id,
    seats.opponent_id,
    ((NOT (seats.winner IS DISTINCT FROM seats.side)))::integer AS win,
    ((seats.winner IS NULL))::integer AS draw,
    (((seats.winner IS NOT NULL) AND (seats.winner <> seats.side)))::integer AS loss
   FROM ( SELECT games.number,
            games.club_id,
            games.variant,
            games.start_fen,
            games.fen,
            games.ply,
            games.revision,
            games.changed_at,
            games.white_id,
            games.black_id,
            games.white_place_id,
            games.black_place_id,
            games.spare_place_id,
            games.turn_place_id,
            games.offers,
            games.conditional_lines,
            games.days_per_move,
            games.running_since,
            games.deadline,
            games.noticed_at,
            games.next_notice_at,
            games.started_at,
            games.ended_at,
            games.ending,
            games.winner,
            games.level,
            games.rated,
            games.rating_order,
            games.tournament_number,
            'white'::text AS side,
            games.white_id AS player_id,
            games.black_id AS opponent_id
           FROM public.games
        UNION ALL
         SELECT games.number,
            games.club_id,
            games.variant,
            games.start_fen,
            games.fen,
            games.ply,
            games.revision,
            games.changed_at,
            games.white_id,
            games.black_id,
            games.white_place_id,
            games.black_place_id,
            games.spare_place_id,
            games.turn_place_id,
            games.offers,
            games.conditional_lines,
            games.days_per_move,
            games.running_since,
            games.deadline,
            games.noticed_at,
            games.next_notice_at,
            games.started_at,
            games.ended_at,
            games.ending,
            games.winner,
            games.level,
            games.rated,
            games.rating_order,
            games.tournament_number,
            'black'::text,
            games.black_id,
            games.white_id
           FROM public.games) seats
  WHERE ((seats.ended_at IS NOT NULL) AND (seats.ending <> ALL (ARRAY['aborted'::text, 'abandoned'::text, 'annulled'::text])) AND (seats.level IS NULL) AND (seats.player_id <> seats.opponent_id));
CREATE TABLE public.reviews (
    game_number bigint NOT NULL,
    side text NOT NULL,
    revision integer NOT NULL,
    review jsonb NOT NULL
);
ALTER TABLE public.searches ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.searches_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.seasons (
    number bigint NOT NULL,
    period text,
    time_zone text NOT NULL,
    founder_id bigint,
    CONSTRAINT seasons_period_check CHECK ((period = ANY (ARRAY['weekly'::text, 'monthly'::text, 'after_last'::text])))
);
ALTER TABLE public.seasons ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.seasons_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.shards (
    platform text NOT NULL,
    total integer NOT NULL,
    shard integer NOT NULL,
    seen_at timestamp with time zone NOT NULL
);
CREATE TABLE public.sign_ins (
    id bigint NOT NULL,
    player_id bigint NOT NULL,
    place_id bigint NOT NULL,
    hash bytea NOT NULL,
    is_link boolean NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    membership text,
    CONSTRAINT sign_ins_membership_check CHECK ((membership = ANY (ARRAY['asked'::text, 'in'::text, 'out'::text])))
);
ALTER TABLE public.sign_ins ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.sign_ins_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.solvers (
    player_id bigint NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    solved integer DEFAULT 0 NOT NULL,
    streak integer DEFAULT 0 NOT NULL,
    best_streak integer DEFAULT 0 NOT NULL
);
CREATE VIEW public.steady_platforms AS
 SELECT platforms.platform,
    platforms.seen_at
   FROM public.platforms
  WHERE ((platforms.seen_at >= (platforms.steady_since + '01:00:00'::interval)) AND ((platforms.seen_at >= (public.app_now() - '00:00:30'::interval)) AND (platforms.seen_at <= (public.app_now() + '00:00:30'::interval))));
CREATE TABLE public.tournaments (
    number bigint NOT NULL,
    place_id bigint NOT NULL,
    creator_id bigint NOT NULL,
    name text,
    system text NOT NULL,
    variant text NOT NULL,
    days_per_move smallint NOT NULL,
    rated boolean NOT NULL,
    state text DEFAULT 'open'::text NOT NULL,
    rounds integer DEFAULT 0 NOT NULL,
    posted_rounds integer DEFAULT 0 NOT NULL,
    progress bigint DEFAULT 0 NOT NULL,
    season bigint,
    starts_at timestamp with time zone,
    has_fair_tie_breaks boolean DEFAULT false NOT NULL,
    counts_early_leavers boolean DEFAULT false NOT NULL,
    wanted_rounds smallint,
    sinks_at timestamp with time zone,
    CONSTRAINT tournaments_state_check CHECK ((state = ANY (ARRAY['open'::text, 'running'::text, 'finished'::text, 'cancelled'::text]))),
    CONSTRAINT tournaments_system_check CHECK ((system = ANY (ARRAY['round_robin'::text, 'swiss'::text, 'ladder'::text])))
);
ALTER TABLE public.tournaments ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.tournaments_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.unposted_results (
    place_id bigint NOT NULL,
    game_number bigint NOT NULL,
    due_at timestamp with time zone DEFAULT public.app_now() NOT NULL
);
CREATE VIEW public.unread_games AS
 SELECT games.number,
    places.id AS place_id
   FROM public.places,
    public.games
  WHERE ((places.unread_since IS NOT NULL) AND (games.ended_at IS NULL) AND ((public.channel_of(games.turn_place_id) = places.id) OR ((places.kind = 'direct'::text) AND ((places.platform, places.external_id) IN ( SELECT a.platform,
            a.external_id
           FROM public.accounts a
          WHERE (a.player_id =
                CASE split_part(games.fen, ' '::text, 2)
                    WHEN 'w'::text THEN games.white_id
                    ELSE games.black_id
                END))))));
CREATE TABLE public.viewers (
    game_number bigint NOT NULL,
    side text NOT NULL,
    until timestamp with time zone NOT NULL,
    unpinged_revision integer
);
CREATE TABLE public.votes (
    game_number bigint NOT NULL,
    ply integer NOT NULL,
    player_id bigint NOT NULL,
    choice text,
    proposal bigint,
    sent_at timestamp with time zone NOT NULL
);
INSERT INTO public._sqlx_migrations VALUES
	(1, 'games', '2026-12-31 23:46:13.922485+00', true, '\x148e96394ebc8e27faa6713305a3e4f9592198d034612b189c6c87d6cddeb80903d0cf02294e57e4cb9ae3c2c76dc29f', 26970426),
	(2, 'matrix and links', '2026-12-31 23:46:13.950223+00', true, '\x6d16955be5b4e636390796ae6e61f6e20f24f959ab610299fa1f32ba115cd07a83d57a7a0719f4522cc697330e3c9fa9', 6898508),
	(3, 'computer', '2026-12-31 23:46:13.957528+00', true, '\xde511d33c5d88638f85bb592fc85cdc428f7baf94d1b19586a775e5bd1d878ad09e8be3bae8d4e4f37cc32e74cab587c', 4776033),
	(4, 'clubs', '2026-12-31 23:46:13.962607+00', true, '\xd12ba74b8649ce0b4bf72cf93a942b7f7aa000ce497ed1f6141d530c528951f676010ba50b7eae0fb285f1543e9adc69', 16499469),
	(5, 'shards and limits', '2026-12-31 23:46:13.979536+00', true, '\xfa78127d1fd58c41394a04e2ff699dd8fbba682d09dc006f781f05e077826c8596ff7cfb2ab77fec2b30084eba984709', 2942649),
	(6, 'arrival order and turns', '2026-12-31 23:46:13.982721+00', true, '\x4c02ff9626737174b8d0425b520642096e8ddaaf66bff91fcda1db53f03e48c7a79b09e83083f854586ad6c87b21aece', 4938069),
	(7, 'boards and buttons', '2026-12-31 23:46:13.987944+00', true, '\x025802dc6dfb2955f8bad1f7a3a6fa961240d158a98e7b02970508282adcdec1c6681d168411b53d7bff61e918a648f4', 2753948),
	(8, 'lessons and puzzles', '2026-12-31 23:46:13.990901+00', true, '\xa1e823825dda689bfaf5133782be6a8c5c52950edfa4c8fab003577a32a9637c69adc94d694385fd15b1c53a5616f410', 10220931),
	(9, 'seasons and matches', '2026-12-31 23:46:14.001391+00', true, '\xa456f4054a47c5a33dc28bd6ca26b99f593b3d9a9537c1f6b96333a6c4dc94caac2adae1afa641d64e52b3cd262823d4', 3223498),
	(10, 'sign ins', '2026-12-31 23:46:14.004895+00', true, '\xa94a5e75447010a849d0431f215061d83b95a868e1df99f821614339f6d98abbfe7ba522a43b700ebabd37671bc1693a', 4241817),
	(11, 'languages', '2026-12-31 23:46:14.009389+00', true, '\xee04d10d350a5548c3abaaf62934ada9981fcc4eabb2f21f841825d214b541294bdcb7c3e8e37a3ac77c6c3773af6f05', 2215354),
	(12, 'allowances', '2026-12-31 23:46:14.011849+00', true, '\x41aab1f0757fdda3e68128eaca21a4a4c1081d4b9c3716043e53f0b0f621c1a18d21a2120dbac34515b04e58c7fd0452', 637060),
	(13, 'waiting events', '2026-12-31 23:46:14.012731+00', true, '\xbc9fe8373601f02f21572317d7bbc2e838b520a951bb28880e02de6246326f47ce6c69629c6cb3a7569015a13ffe2cdf', 524642),
	(14, 'steady time and vacations', '2026-12-31 23:46:14.013406+00', true, '\x882d71e5d3e50701eef786967f3c85867e2e2b3ec28ffe0b648c2c550fb50314c2d0f9eac1a17f0f3e4d58d97b962809', 2879955),
	(15, 'attendance and puzzle steps', '2026-12-31 23:46:14.016509+00', true, '\xfc3775e701724747e569c0cb7d83f4c95ec0724aa7c8cbde48177685cbd5f2b23718acfe85f8c827c7489056a56bd6ed', 4907169),
	(16, 'web membership', '2026-12-31 23:46:14.02175+00', true, '\xfc26e9a9433d1d73897c07dff731ba40111be28130cc7199678ef57cf17eab7c1ede50806c0035d024cd90ba9ae8d54b', 1277666),
	(17, 'plain words', '2026-12-31 23:46:14.023237+00', true, '\xe88cde4270b70cf29b988fe265fe325a8dd4a16c5f91a32c90d3107b5054a5624d00839c7600665767a28622d014a9ac', 2591576),
	(18, 'analysis trees', '2026-12-31 23:46:14.026069+00', true, '\x8a146026579bf9a2a37ef6c7340d5e6faf6d92e9305f0f5813a5d70564f09e35192af885ee3370661b56aad49e610de0', 100838009),
	(19, 'envelopes', '2026-12-31 23:46:14.127223+00', true, '\x31cdaaf7fe04574f4165cd5ee4df0753e58f0860d83fb73bc7aceb26113eb9a8de1da4aefd496f6d69dce4b598807f28', 2313310),
	(20, 'only moves are queued', '2026-12-31 23:46:14.129836+00', true, '\xa1727929a5dc46541c17684caf1d8ec4975b932f0b9e981e440aca72a967fae0345915aa99c94865038e3fa944523c45', 2207302),
	(21, 'find without scanning', '2026-12-31 23:46:14.132303+00', true, '\xc3174bc616ce4d99b9528b141b1338d7b0257c40c2be2743c66160447a4b501c2696c5f055c725ef4e0611f9bb860967', 8519316),
	(22, 'pool invitations and ladders', '2026-12-31 23:46:14.141076+00', true, '\x885626dca3026955d824976016a370cb671013b4817999258f1fcb048b1b809c25fbef08c0cf2efd4f146961f0763126', 16443475),
	(23, 'channel news and votes', '2026-12-31 23:46:14.157908+00', true, '\x04f0809357369b85fc5fb16ec54615520caa52a60f6b18cf6a38b952351a3e20ea82d49cc5c6a24ba9196e4327e22ca0', 12775435),
	(24, 'explorer notes and training', '2026-12-31 23:46:14.171027+00', true, '\xd6e61d3fee4d5b4592aa6a2b2d13d07821e64bfa5dfcc26f980ead81de35bc6cb1573b47b65ce1576b36b205d2d54dbb', 10682213);
INSERT INTO public.accounts VALUES
	('discord', '1588342553193742339', 6),
	('discord', '1588342553193742340', 7),
	('discord', '1588342553193742341', 9),
	('matrix', '@ann-d1dc8bd4:localhost', 11),
	('matrix', '@cat-aedff62b:localhost', 6),
	('matrix', '@ben-8c73a4a9:localhost', 13),
	('terminal', 'ann', 14),
	('terminal', 'ben', 15),
	('discord', '1588342564803575808', 16),
	('discord', '1621319913060696067', 17),
	('discord', '1621319914411261953', 19),
	('discord', '1588342564803575810', 20);
INSERT INTO public.analyses OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '{a7-a6}', 'white', 26, 1, '2027-04-01 23:46:29.775009+00', '{"replay": [{"game": 26}, 1, false]}', false, '{}', 1);
INSERT INTO public.analysis_trees OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 26, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', '{0,1,2,1}', '{e2-e3,e7-e6,a2-a3,a7-a6}', '2027-04-01 23:46:29.77842+00');
INSERT INTO public.bars VALUES
	(1, 16);
INSERT INTO public.blocks VALUES
	(7, 16);
INSERT INTO public.challenges VALUES
	(1, 1, 1, 6, 7, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', 'white', 3, NULL, '2027-01-07 23:46:17.446466+00', 'accepted', false, false, NULL),
	(2, 1, 1, 6, 7, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-07 23:46:17.621712+00', 'accepted', false, false, NULL),
	(3, 1, 1, 6, 7, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', 'white', 3, NULL, '2027-01-07 23:46:17.750316+00', 'accepted', false, false, NULL),
	(4, 1, 1, 6, 7, 'chaughts', '7k/p7/8/8/8/8/8/KR6 w - - 99 80', 'white', 3, NULL, '2027-01-07 23:46:17.853184+00', 'accepted', false, false, NULL),
	(5, 1, 1, 6, 7, 'chaughts', 'k7/p7/8/8/8/8/8/4K2R w - - 0 1', 'white', 3, NULL, '2027-01-07 23:46:17.966476+00', 'accepted', false, false, NULL),
	(6, 1, 1, 6, 7, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-07 23:46:18.338298+00', 'accepted', false, false, NULL),
	(7, 1, 1, 6, 7, 'vs-checkers', '7k/8/8/8/8/8/1p6/D7 b - - 0 1', 'white', 3, NULL, '2027-01-07 23:46:18.473735+00', 'accepted', false, false, NULL),
	(8, 1, 1, 6, 7, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'white', 3, NULL, '2027-01-07 23:46:18.584347+00', 'accepted', true, false, NULL),
	(9, 1, 1, 6, 7, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-07 23:46:18.747655+00', 'accepted', true, false, NULL),
	(10, 1, 1, 6, 7, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-07 23:46:18.921682+00', 'accepted', true, false, NULL),
	(11, 1, 1, 6, 7, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', 'white', 3, NULL, '2027-01-07 23:46:19.081816+00', 'accepted', true, false, NULL),
	(12, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-01-07 23:46:19.231053+00', 'accepted', false, false, NULL),
	(13, 1, 1, 7, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, 12, '2027-01-07 23:46:19.327575+00', 'declined', false, false, NULL),
	(14, 1, 1, 9, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-07 23:46:19.352151+00', 'cancelled', false, false, NULL),
	(21, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 1, NULL, '2027-01-07 23:46:20.505323+00', 'accepted', false, false, NULL),
	(22, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', NULL, NULL, '2027-01-07 23:46:20.632824+00', 'accepted', false, false, NULL),
	(23, 1, 1, 9, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-07 23:46:20.70853+00', 'expired', false, false, NULL),
	(24, 1, 1, 7, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'black', 3, NULL, '2027-04-08 23:46:26.861833+00', 'accepted', false, false, NULL),
	(25, 3, 27, 14, 15, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-04-08 23:46:27.991581+00', 'accepted', false, false, NULL),
	(26, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-08 23:46:28.306566+00', 'accepted', true, false, NULL),
	(27, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-08 23:46:28.560873+00', 'accepted', false, false, NULL),
	(28, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-08 23:46:29.010714+00', 'accepted', false, true, 29),
	(32, 7, 38, 17, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-04-08 23:46:30.265474+00', 'accepted', false, false, NULL),
	(33, 7, 38, 17, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-04-08 23:46:30.369706+00', 'accepted', false, false, NULL),
	(34, 1, 44, 9, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 5, NULL, '2027-04-08 23:46:30.902254+00', 'open', false, false, NULL),
	(40, 1, 1, 9, NULL, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', NULL, 5, NULL, '2027-04-08 23:46:34.310621+00', 'open', false, false, NULL),
	(41, 1, 1, 7, NULL, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', NULL, 5, NULL, '2027-04-08 23:46:34.347293+00', 'open', false, false, NULL);
INSERT INTO public.channel_news VALUES
	(1, '2027-03-25 23:51:23.414002+00', '2027-04-08 23:46:24.438676+00'),
	(23, '2027-04-01 23:46:27.033185+00', '2027-04-08 23:46:27.033185+00'),
	(27, '2027-04-01 23:46:28.064225+00', '2027-04-08 23:46:28.064225+00'),
	(36, '2027-04-01 23:51:30.126333+00', '2027-04-08 23:46:30.047037+00'),
	(38, '2027-04-01 23:51:30.357733+00', '2027-04-08 23:46:30.285495+00'),
	(48, '2027-04-01 23:46:34.292602+00', '2027-04-08 23:46:34.292602+00');
INSERT INTO public.clubs OVERRIDING SYSTEM VALUE VALUES
	(2, 'matrix', '!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '{}', NULL, NULL, true),
	(3, 'terminal', 'terminal', '{}', NULL, NULL, false),
	(6, 'discord', '1621319913060696065', '{}', NULL, NULL, false),
	(7, 'discord', '1621319914285432832', '{}', NULL, NULL, false),
	(9, 'discord', '1621319916957204480', '{}', 'ru', NULL, false),
	(11, 'discord', '1621319930961985536', '{}', NULL, NULL, false),
	(1, 'discord', '1588342553193742337', '{"days": 5, "rated": false, "variant": "chaughts", "is_in_pool": true, "game_channel": null, "posts_digest": true, "posts_results": true}', 'en', 'server', false);
INSERT INTO public.daily_channels VALUES
	(1, true, 'vs-checkers', '2027-04-02 23:46:29.390375+00', '2027-04-01 23:46:29.390375+00', 9);
INSERT INTO public.daily_puzzles OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 792, '2027-04-01 23:46:29.412255+00');
INSERT INTO public.daily_solvers VALUES
	(1, 6, 1, 1);
INSERT INTO public.engine_jobs OVERRIDING SYSTEM VALUE VALUES
	(1, 42, 0, 6, 45, '2027-04-01 23:47:34.421175+00', 0);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 6, 1, 0, false, false, false, 0, '2026-12-31 23:46:19.397116+00'),
	(3, 1, 10, 1, 2, true, false, false, 0, '2026-12-31 23:46:19.433162+00'),
	(2, 1, 7, 1, 1, true, false, false, 0, '2026-12-31 23:46:19.414407+00'),
	(4, 2, 7, 1, NULL, false, false, false, 0, '2026-12-31 23:46:20.452422+00'),
	(5, 3, 6, 1, NULL, false, false, false, 0, '2027-04-01 23:46:28.998932+00'),
	(6, 4, 6, 1, 0, false, false, false, 0, '2027-04-01 23:46:34.084511+00'),
	(7, 4, 7, 1, 1, false, false, false, 0, '2027-04-01 23:46:34.103307+00'),
	(8, 4, 9, 1, 2, false, false, false, 0, '2027-04-01 23:46:34.127705+00'),
	(9, 5, 17, 48, 0, false, false, false, 1, '2027-04-01 23:46:34.24216+00'),
	(10, 5, 19, 48, 1, false, false, false, 2, '2027-04-01 23:46:34.262797+00');
INSERT INTO public.events VALUES
	('matrix', '$r9gTRXw9CQCE0X2qS1x8N-xUK7ScjgbNrj0ZYKZDMkw', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Your Discord and Matrix accounts are linked. You can move in your games from either."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:26.791914+00', 6, '2026-12-31 23:46:26.734+00', false, false, false),
	('discord', '1621319900129656832', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 24"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:26.865803+00', 7, '2027-04-01 23:46:26.858+00', false, false, true),
	('matrix', '$jwGywFM_FBjr4ouHekaBIsUdQJhwkZCcvQmEdr0MAKY', '{"reach": "receipt", "message": {"game": 24, "kind": "plain", "text": [{"bold": "Game 24"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 7}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:27.035673+00', 13, '2026-12-31 23:46:26.982+00', false, false, true),
	('matrix', '$vsJkmP217eor9WqE84fxeB7Lv90lKVELCQ70CRcvfQo', '{"reach": "asker", "message": {"game": 24, "kind": "plain", "text": [{"bold": "Game 24"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Resign this game? "}, {"name": 7}, {"plain": " would win."}], "board": null, "sides": null, "choices": [[{"label": "Resign", "command": {"game": [[24, 1], "confirm_resign"]}, "emphasis": "danger"}, {"label": "Keep playing", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}, {"label": "Abort instead", "command": {"game": [[24, 1], "abort"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:27.564946+00', 13, '2026-12-31 23:46:27.526+00', false, false, false),
	('matrix', '$NUuphf6Up09W7pIA3v8I0UBu37uJX6vYj-et7SYn8ec', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Captions are off here: a board''s text follows it in a message of its own."}], "board": null, "sides": null, "choices": [[{"label": "Turn them on", "command": {"captions": true}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:27.763486+00', 13, '2026-12-31 23:46:27.716+00', false, false, false),
	('discord', '1621319905703886849', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "You are on vacation, and your clocks are stopped. It ends "}, {"time": "2027-04-11T23:46:28.189900Z"}, {"plain": "."}, {"plain": "\n"}, {"plain": "You have 20 of 30 days left this year."}], "board": null, "sides": null, "choices": [[{"label": "End it now", "command": {"vacation": 0}, "emphasis": "main"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": "Europe/Berlin", "attachment": null, "thread_title": null}}', '2027-04-01 23:46:28.193449+00', 16, '2027-04-01 23:46:28.187+00', false, false, false),
	('discord', '1621319905770995713', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " barred "}, {"name": 16}, {"plain": " from starting games and entering tournaments in this club."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:28.213525+00', 9, '2027-04-01 23:46:28.203+00', false, false, true),
	('discord', '1621319905938767873', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Your data is deleted. If you give another command, you start as a new player."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:28.276692+00', 10, '2027-04-01 23:46:28.243+00', false, false, false),
	('discord', '1621319906135900162', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "Enter "}, {"code": "!link 9638-0725-EFFB"}, {"plain": " in the Matrix room, as a moderator."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:28.300889+00', 9, '2027-04-01 23:46:28.29+00', false, false, false),
	('discord', '1621319906190426113', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 26"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:28.31087+00', 6, '2027-04-01 23:46:28.303+00', false, false, true),
	('discord', '1621319906706325504', '{"reach": "receipt", "message": {"game": 26, "kind": "plain", "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[26, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:28.447787+00', 7, '2027-04-01 23:46:28.426+00', false, false, true),
	('discord', '1621319907025092608', '{"reach": "receipt", "message": {"game": 26, "kind": "plain", "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[26, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:28.509157+00', 6, '2027-04-01 23:46:28.502+00', false, true, false),
	('matrix', '$EbuaULpu1OXm72Mr9Ycz-XAgBy7viupzyNFUwjKGDTM', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Hello, I host six crosses of chess and draughts, played here over days, in which one move can take a whole chain of pieces. "}, {"command": "play"}, {"plain": " finds you a game and teaches you the rules."}, {"plain": "\n"}, {"plain": "If my boards come without text, send "}, {"command": "captions off"}, {"plain": "."}], "board": {"fen": "r5k1/p5pp/3b1n2/8/1p6/Q7/5PPP/4R1K1 w - - 0 1", "marks": {"played": "Qa3xc5xe7xg5"}, "theme": "brown", "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": null, "choices": [[{"label": "Play", "command": {"lobby": "door"}, "emphasis": "main"}, {"label": "Learn", "command": {"learn": "diagonal"}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:25.887338+00', 11, '2026-12-31 23:46:25.682+00', false, false, false),
	('discord', '1621319907893313536', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[27, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:28.72433+00', 7, '2027-04-01 23:46:28.709+00', false, false, true),
	('discord', '1621319912121171970', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"code": "b8xh2"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "Themes: "}, {"plain": "winning material"}, {"plain": ", "}, {"plain": "forcing sacrifice"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Your puzzle rating: "}, {"plain": "923?"}, {"plain": " ("}, {"plain": "+323"}, {"plain": ")."}], "board": {"fen": "1C2k3/1p6/5n2/2Dp1p1p/3D4/6r1/3D4/8 w - - 0 2", "marks": {"played": "b8xh2"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false, "is_unaided": true}, "sides": null, "choices": [[{"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "main"}, {"label": "Other games", "command": "puzzle_menu", "emphasis": "plain"}, {"label": "Themes", "command": "training_menu", "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:29.734577+00', 6, '2027-04-01 23:46:29.717+00', false, true, false),
	('discord', '1621319913278799872', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "What would you like to do? You need not know the rules to begin."}], "board": null, "sides": null, "choices": [[{"label": "Find an opponent", "command": {"lobby": {"games": ["anyone", 0]}}, "emphasis": "main"}, {"label": "Play a friend", "command": {"lobby": {"games": ["friend", 0]}}, "emphasis": "plain"}, {"label": "Play the computer", "command": {"lobby": {"games": ["computer", 0]}}, "emphasis": "plain"}, {"label": "Learn", "command": {"learn": null}, "emphasis": "plain"}, {"label": "A puzzle", "command": {"puzzle": null}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:29.99961+00', 17, '2027-04-01 23:46:29.993+00', false, false, false),
	('discord', '1621319914247684097', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "Send your friend this code:"}, {"plain": "\n"}, {"code": "99F3B-E620B-CA83B-2AEFA"}, {"plain": "\n"}, {"plain": "They give it to "}, {"command": "play"}, {"plain": " in any chat that I am in, on Discord or Matrix. You each get the boards in your own place."}, {"plain": "\n"}, {"plain": "Or send this link: "}, {"url": "http://127.0.0.1:22400/invitation/99F3B-E620B-CA83B-2AEFA"}, {"plain": "\n"}, {"plain": "It is for one casual game of Chaughts, "}, {"plain": "5 days a move"}, {"plain": ", and it expires "}, {"time": "2027-04-08T23:46:30.227360Z"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Withdraw it", "command": {"lobby": {"withdraw": 2}}, "emphasis": "plain"}], [{"label": "Challenge anyone here", "command": {"lobby": {"challenge": "chaughts"}}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:30.230896+00', 6, '2027-04-01 23:46:30.224+00', false, false, false),
	('discord', '1621319914683891712', '{"reach": "receipt", "message": {"game": 32, "kind": "plain", "text": [{"bold": "Game 32"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "h6-h5"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[32, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:30.335214+00', 19, '2027-04-01 23:46:30.328+00', false, true, false),
	('discord', '1621319897202032640', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "Enter "}, {"code": "!link BE6B-DF0E-4D39"}, {"plain": " in the Matrix room, as a moderator."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:26.175974+00', 6, '2027-04-01 23:46:26.16+00', false, false, false),
	('matrix', '$G5rtkLd9ntyXMEQd5BtZmGfwsCe3bab1xS1TFmie_pg', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"name": 11}, {"plain": " has linked the Discord channel and the Matrix room. Challenges now show in both, and anyone can accept."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:26.248235+00', 11, '2026-12-31 23:46:26.192+00', false, false, true),
	('discord', '1621319899487928320', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "Enter "}, {"code": "!link 7A47-9381-8464"}, {"plain": " in a direct message to me on Matrix."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}, {"plain": " "}, {"plain": "Whoever enters it can move for you, so give it to nobody."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:26.708687+00', 6, '2027-04-01 23:46:26.705+00', false, false, false),
	('matrix', '$ehv6jMWS6c9L1FPdt_I0xMhmUi2JbUvvPWKlIRWqisM', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Hello, I host six crosses of chess and draughts, played here over days, in which one move can take a whole chain of pieces. "}, {"command": "play"}, {"plain": " finds you a game and teaches you the rules."}, {"plain": "\n"}, {"plain": "If my boards come without text, send "}, {"command": "captions off"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Play", "command": {"lobby": "door"}, "emphasis": "main"}, {"label": "Learn", "command": {"learn": "diagonal"}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:26.561554+00', 6, '2026-12-31 23:46:26.375+00', false, false, false),
	('matrix', '$eW7u5zNv_8zZ9zNIdPBG9retrLrJe9wWrnzYM7fjP4g', '{"reach": "receipt", "message": {"game": 24, "kind": "plain", "text": [{"bold": "Game 24"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[24, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:27.362837+00', 13, '2026-12-31 23:46:27.314+00', false, true, false),
	('terminal', 'ed3baedb97ef8e9586aa217a3129850b', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 25"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:28.001921+00', 14, '2027-04-01 23:46:27.991581+00', false, false, true),
	('terminal', 'ed9754ef5a287e3414808a3be983dedf', '{"reach": "receipt", "message": {"game": 25, "kind": "plain", "text": [{"bold": "Game 25"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 14}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[25, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:28.067637+00', 15, '2027-04-01 23:46:28.043309+00', false, false, true),
	('terminal', '8fdb38c8ae401143bf21d9a36db37c69', '{"reach": "receipt", "message": {"game": 25, "kind": "plain", "text": [{"bold": "Game 25"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[25, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:28.130751+00', 14, '2027-04-01 23:46:28.121772+00', false, true, false),
	('discord', '1621319905649360896', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Orientation: black"}, {"plain": " · "}, {"plain": "the side at the bottom"}, {"plain": "\n"}, {"bold": "Theme: colour-blind"}, {"plain": " · "}, {"plain": "brown, green or colour-blind"}, {"plain": "\n"}, {"bold": "Confirm typed moves: on"}, {"plain": " · "}, {"plain": "see a typed move before it is played"}, {"plain": "\n"}, {"bold": "Confirm tapped moves: on"}, {"plain": " · "}, {"plain": "see a move that you chose by tapping before it is played"}, {"plain": "\n"}, {"bold": "Play forced moves: on"}, {"plain": " · "}, {"plain": "when you have only one legal move, it is played for you"}, {"plain": "\n"}, {"bold": "Board as text: on"}, {"plain": " · "}, {"plain": "the board as text too, for screen readers"}, {"plain": "\n"}, {"bold": "Direct reminders: on"}, {"plain": " · "}, {"plain": "reminders by direct message too"}, {"plain": "\n"}, {"bold": "Name me as a solver: on"}, {"plain": " · "}, {"plain": "your name under a daily puzzle that you have solved"}, {"plain": "\n"}, {"bold": "Time zone: Europe/Berlin"}, {"plain": " · for the dates that you type, and for times on Matrix; set it with "}, {"command": "settings"}, {"plain": " "}, {"code": "timezone Europe/Berlin"}, {"plain": "\n"}, {"bold": "Language: Automatic"}, {"plain": " · for answers to you, and the piece letters that you type"}, {"plain": "\n"}, {"plain": "Choose a setting to change it."}], "board": null, "sides": null, "choices": [[{"label": "Orientation: black", "command": {"settings": [{"orientation": "mine"}]}, "emphasis": "plain"}, {"label": "Theme: colour-blind", "command": {"settings": [{"theme": "brown"}]}, "emphasis": "plain"}, {"label": "Confirm typed moves: on", "command": {"settings": [{"confirm": false}]}, "emphasis": "plain"}, {"label": "Confirm tapped moves: on", "command": {"settings": [{"last_look": false}]}, "emphasis": "plain"}, {"label": "Play forced moves: on", "command": {"settings": [{"automove": false}]}, "emphasis": "plain"}, {"label": "Board as text: on", "command": {"settings": [{"text_board": false}]}, "emphasis": "plain"}, {"label": "Direct reminders: on", "command": {"settings": [{"dm_reminders": false}]}, "emphasis": "plain"}, {"label": "Name me as a solver: on", "command": {"settings": [{"named_as_solver": false}]}, "emphasis": "plain"}], [{"label": "Vacation", "command": {"vacation": null}, "emphasis": "plain"}, {"label": "🌐 Language", "command": "languages", "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": "Europe/Berlin", "attachment": null, "thread_title": null}}', '2027-04-01 23:46:28.183158+00', 16, '2027-04-01 23:46:28.174+00', false, false, false),
	('discord', '1621319905741635584', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"name": 16}, {"plain": " can no longer challenge you, accept your challenges or be found as your opponent. "}, {"command": "unblock"}, {"plain": " undoes that."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:28.201275+00', 7, '2027-04-01 23:46:28.196+00', false, false, false),
	('discord', '1621319905833910274', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s defaults to Chaughts, "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:28.229477+00', 9, '2027-04-01 23:46:28.218+00', false, false, true),
	('discord', '1621319907171893248', '{"reach": "secret", "message": {"game": 26, "kind": "plain", "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Saved."}, {"plain": "\n"}, {"plain": "Your conditional moves, which I show to nobody else:"}, {"plain": "\n"}, {"code": "if e7-e6 then a2-a3"}, {"plain": "\n"}, {"plain": "To add a line, play it on the analysis board and save it, or give the moves to "}, {"command": "if"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a line", "command": {"game": [[26, null], {"analyse": null}]}, "emphasis": "main"}, {"label": "Clear all", "command": {"game": [[26, 1], "clear_lines"]}, "emphasis": "danger"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:28.543695+00', 6, '2027-04-01 23:46:28.537+00', false, false, false),
	('discord', '1621319908216274944', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:28.813027+00', 6, '2027-04-01 23:46:28.786+00', false, true, false),
	('discord', '1621319908841226242', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:28.94245+00', 7, '2027-04-01 23:46:28.935+00', false, false, true),
	('discord', '1621319912335081472', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Analysis"}, {"plain": " · from game "}, {"plain": "26"}, {"plain": "\n"}, {"plain": "1…"}, {"plain": " "}, {"code": "a7-a6"}, {"plain": "\n"}, {"plain": "White to move."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1", "marks": {"played": "a7-a6"}, "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": null, "choices": [[{"label": "Pawn a2", "command": {"analysis": [1, {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"analysis": [1, {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"analysis": [1, {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"analysis": [1, {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e3", "command": {"analysis": [1, {"pick": ["e3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"analysis": [1, {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"analysis": [1, {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"analysis": [1, {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"analysis": [1, {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight g1-e2", "command": {"analysis": [1, {"pick": ["Ng1-e2", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"analysis": [1, {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop f1-e2", "command": {"analysis": [1, {"pick": ["Bf1-e2", 0]}]}, "emphasis": "plain"}, {"label": "Rook h1-h2", "command": {"analysis": [1, {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1", "command": {"analysis": [1, {"pick": ["Qd1-…", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"analysis": [1, {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "Undo", "command": {"analysis": [1, "undo"]}, "emphasis": "plain"}, {"label": "Openings", "command": {"analysis": [1, {"openings": null}]}, "emphasis": "plain"}, {"label": "Back to the game", "command": {"browse": [[{"game": 26}, 1, false], "board"]}, "emphasis": "plain"}, {"label": "Flip", "command": {"analysis": [1, "flip"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:29.782156+00', 6, '2027-04-01 23:46:29.768+00', false, false, false),
	('discord', '1621319913098444801', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Which game would you like?"}, {"plain": "\n"}, {"bold": "Chess vs fair checkers"}, {"plain": ": "}, {"plain": "An army of draughtsmen against a chess army, evenly matched."}, {"plain": "\n"}, {"bold": "Chaughts"}, {"plain": ": "}, {"plain": "Chess pieces that capture by jumping, as in draughts."}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": ": "}, {"plain": "Draughtsmen that move along ranks and files take on a chess army."}, {"plain": "\n"}, {"plain": "Your opponent comes from a pool of players in all the servers and rooms that I am in. They learn your display name and nothing else, and I carry no messages between you. They will see you as "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Chess vs fair checkers", "command": {"lobby": {"look": ["vs-checkers-fair", 3]}}, "emphasis": "main"}, {"label": "Chaughts", "command": {"lobby": {"look": ["chaughts", 3]}}, "emphasis": "plain"}, {"label": "Chess vs orthogonal", "command": {"lobby": {"look": ["vs-orthogonal", 3]}}, "emphasis": "plain"}, {"label": "More", "command": {"lobby": {"games": ["anyone", 1]}}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"games": ["vs-checkers-fair", "chaughts", "vs-orthogonal"]}, "thread_title": null}}', '2027-04-01 23:46:29.955473+00', 6, '2027-04-01 23:46:29.95+00', false, false, false),
	('discord', '1621319914285432834', '{"reach": "receipt", "message": {"game": 31, "kind": "plain", "text": [{"bold": "Game 31"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "The club''s game has begun, and its board is posted in this channel."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:30.245815+00', 9, '2027-04-01 23:46:30.233+00', false, false, true),
	('discord', '1621319914893606913', '{"reach": "receipt", "message": {"game": 33, "kind": "plain", "text": [{"bold": "Game 33"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 17}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[33, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:30.394713+00', 19, '2027-04-01 23:46:30.378+00', false, false, true),
	('discord', '1621319905896824832', '{"reach": "receipt", "message": {"text": [], "choices": []}}', '2027-04-01 23:46:28.239966+00', NULL, '2027-04-01 23:46:28.233+00', false, false, false),
	('discord', '1621319907255779329', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 27"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:28.566852+00', 6, '2027-04-01 23:46:28.557+00', false, false, true),
	('discord', '1621319908438573056', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e7-e6"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Next: game 24", "command": {"game": [[24, null], "board"]}, "emphasis": "main"}, {"label": "Add a conditional move", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:28.848911+00', 7, '2027-04-01 23:46:28.839+00', false, true, false),
	('discord', '1621319908983832576', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play. It starts "}, {"time": "2027-05-01T23:46:28.973Z"}, {"plain": "."}, {"plain": " "}, {"plain": "A time of day is read as UTC until you give your time zone in "}, {"command": "settings"}, {"plain": "."}, {"plain": " "}, {"plain": "With 4 players it is likely to last about "}, {"plain": "21 months"}, {"plain": "."}, {"plain": " "}, {"plain": "The next would start before this one ends, so they would pile up. I suggest repeating it when it has finished instead."}], "board": null, "sides": null, "choices": [[{"label": "Repeat when it ends", "command": {"tournament": [3, {"repeat": "after_last"}]}, "emphasis": "main"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:28.980607+00', 9, '2027-04-01 23:46:28.969+00', false, false, true),
	('discord', '1621319910732857344', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " turned on this channel''s daily puzzle, from Chess vs checkers."}, {"plain": " "}, {"plain": "It will follow summer time once they give their time zone in "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:29.391994+00', 9, '2027-04-01 23:46:29.386+00', false, false, true),
	('discord', '1621319912234418176', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Puzzle 512"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You are "}, {"plain": "White"}, {"plain": "."}, {"plain": " "}, {"plain": "Win material in 1 move."}, {"plain": "\n"}, {"bold": "White must capture."}, {"plain": " "}, {"plain": "Which piece?"}], "board": {"fen": "rn1qk2r/p5p1/8/8/P6p/1n1Q1N1P/P4KP1/R4B1R w kq - 0 1", "marks": "none", "theme": "color_blind", "bottom": "black", "variant": "chaughts", "with_text": true, "is_unaided": true}, "sides": null, "choices": [[{"label": "Pawn a2", "command": {"solve": [{"puzzle": 512}, 0, {"pick": ["a2x…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn a4", "command": {"solve": [{"puzzle": 512}, 0, {"pick": ["a4-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"solve": [{"puzzle": 512}, 0, {"pick": ["g2-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"solve": [{"puzzle": 512}, 0, {"pick": ["h3-", 0]}]}, "emphasis": "plain"}, {"label": "Knight f3", "command": {"solve": [{"puzzle": 512}, 0, {"pick": ["Nf3x…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop f1", "command": {"solve": [{"puzzle": 512}, 0, {"pick": ["f1-", 0]}]}, "emphasis": "plain"}, {"label": "Rook a1", "command": {"solve": [{"puzzle": 512}, 0, {"pick": ["a1-", 0]}]}, "emphasis": "plain"}, {"label": "Rook h1", "command": {"solve": [{"puzzle": 512}, 0, {"pick": ["h1-", 0]}]}, "emphasis": "plain"}, {"label": "Queen d3", "command": {"solve": [{"puzzle": 512}, 0, {"pick": ["d3-", 0]}]}, "emphasis": "plain"}, {"label": "King f2", "command": {"solve": [{"puzzle": 512}, 0, {"pick": ["f2-", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"puzzle": 512}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show the answer", "command": {"solve": [{"puzzle": 512}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "chaughts"}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": "Europe/Berlin", "attachment": null, "thread_title": null}}', '2027-04-01 23:46:29.762416+00', 16, '2027-04-01 23:46:29.744+00', false, false, false),
	('discord', '1621319912620294144', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"name": 6}, {"plain": " in this club"}, {"plain": "\n\n"}, {"bold": "Chaughts"}, {"plain": "\n"}, {"plain": "White"}, {"plain": ": "}, {"plain": "5 won, 3 drawn, 0 lost"}, {"plain": "\n"}, {"plain": "Black"}, {"plain": ": "}, {"plain": "2 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": "\n"}, {"plain": "White, diagonal men"}, {"plain": ": "}, {"plain": "1 won, 0 drawn, 1 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " · "}, {"plain": "rated "}, {"plain": "1662?"}, {"plain": "\n"}, {"plain": "White, diagonal men"}, {"plain": ": "}, {"plain": "1 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " · "}, {"plain": "rated "}, {"plain": "1500?"}, {"plain": "\n"}, {"plain": "White, diagonal men"}, {"plain": ": "}, {"plain": "0 won, 1 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": "\n"}, {"plain": "White, orthogonal men"}, {"plain": ": "}, {"plain": "0 won, 0 drawn, 1 lost"}, {"plain": "\n\n"}, {"plain": "Against "}, {"name": 7}, {"plain": ": "}, {"plain": "7 won, 4 drawn, 2 lost"}, {"plain": "\n"}, {"plain": "Against "}, {"name": 10}, {"plain": ": "}, {"plain": "2 won, 0 drawn, 0 lost"}, {"plain": "\n\n"}, {"plain": "A ? marks a rating that is still provisional."}, {"plain": "\n\n"}, {"bold": "Puzzles"}, {"plain": " · "}, {"plain": "rated "}, {"plain": "923?"}, {"plain": "\n"}, {"plain": "1 solved, streak 1, best streak 1"}, {"plain": "\n"}, {"bold": "Tournaments"}, {"plain": ": won 1 of 1."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"ratings": [["Chess vs checkers 24", [1662.3109130859375]], ["Chess vs checkers 16", [1500.0]]]}, "thread_title": null}}', '2027-04-01 23:46:29.846772+00', 6, '2027-04-01 23:46:29.836+00', false, false, false),
	('discord', '1621319913060696068', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "What would you like to do? You need not know the rules to begin."}], "board": null, "sides": null, "choices": [[{"label": "Find an opponent", "command": {"lobby": {"games": ["anyone", 0]}}, "emphasis": "main"}, {"label": "Play a friend", "command": {"lobby": {"games": ["friend", 0]}}, "emphasis": "plain"}, {"label": "Play the computer", "command": {"lobby": {"games": ["computer", 0]}}, "emphasis": "plain"}, {"label": "Learn", "command": {"learn": null}, "emphasis": "plain"}, {"label": "A puzzle", "command": {"puzzle": null}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:29.948082+00', 6, '2027-04-01 23:46:29.941+00', false, false, false),
	('discord', '1621319914633560064', '{"reach": "receipt", "message": {"game": 32, "kind": "plain", "text": [{"bold": "Game 32"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "g2-g3"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[32, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:30.322987+00', 17, '2027-04-01 23:46:30.316+00', false, true, false),
	('discord', '1621319906093957120', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "Enter "}, {"code": "!link 6911-FB91-EF69"}, {"plain": " in a direct message to me on Matrix."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}, {"plain": " "}, {"plain": "Whoever enters it can move for you, so give it to nobody."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:28.287664+00', 7, '2027-04-01 23:46:28.28+00', false, false, false),
	('discord', '1621319908593762304', '{"reach": "asker", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "board": null, "sides": null, "choices": [[{"label": "Analyse", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}, {"label": "History", "command": {"game": [[27, null], {"history": null}]}, "emphasis": "plain"}, {"label": "Replay", "command": {"game": [[27, null], {"replay": "gif"}]}, "emphasis": "plain"}, {"label": "Export", "command": {"game": [[27, null], "export"]}, "emphasis": "plain"}, {"label": "Notes", "command": {"game": [[27, null], {"note": null}]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}, {"label": "Settings", "command": {"settings": []}, "emphasis": "plain"}], [{"label": "Move", "command": {"game": [[27, 2], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "Offer a draw", "command": {"game": [[27, 2], {"offer": "draw"}]}, "emphasis": "plain"}, {"label": "Take back", "command": {"game": [[27, 2], {"offer": "takeback"}]}, "emphasis": "plain"}, {"label": "Resign", "command": {"game": [[27, 2], "resign"]}, "emphasis": "danger"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:28.883341+00', 6, '2027-04-01 23:46:28.876+00', false, false, false),
	('discord', '1621319910246318080', '{"reach": "receipt", "message": {"game": 28, "kind": "plain", "text": [{"bold": "Game 28"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[28, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:29.295156+00', 7, '2027-04-01 23:46:29.27+00', false, false, true),
	('discord', '1621319910686720002', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Jump the bishop"}, {"plain": " · "}, {"plain": "Diagonal men"}, {"plain": ", lesson 1 of 6"}, {"plain": "\n"}, {"code": "c3xe5"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "A man needs an empty square behind its victim."}], "board": {"fen": "7k/8/8/8/1p1b4/2D5/8/8 w - - 0 1", "marks": {"played": "c3xe5"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers-24", "with_text": false}, "sides": null, "choices": [[{"label": "Next", "command": {"solve": [{"lesson": 2}, 0, {"pick": ["", 0]}]}, "emphasis": "main"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:29.381885+00', 6, '2027-04-01 23:46:29.375+00', false, true, false),
	('discord', '1621319912070840320', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"code": "h2-g3"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "Black answers "}, {"code": "Rg8xg3"}, {"plain": "."}, {"plain": "\n"}, {"plain": "1 move to go."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "1C2k3/1p6/5n2/2Dp1p1p/3D4/6r1/3D4/8 w - - 0 2", "last": ["1C2k1r1/1p6/5n2/2Dp1p1p/3D4/6D1/3D4/8 b - - 0 1", "Rg8xg3"], "marks": "none", "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false, "is_unaided": true}, "sides": null, "choices": [[{"label": "Man c5", "command": {"solve": [{"daily": 1}, 1, {"pick": ["c5-…", 0]}]}, "emphasis": "plain"}, {"label": "Man d2", "command": {"solve": [{"daily": 1}, 1, {"pick": ["d2-…", 0]}]}, "emphasis": "plain"}, {"label": "Man d4", "command": {"solve": [{"daily": 1}, 1, {"pick": ["d4-…", 0]}]}, "emphasis": "plain"}, {"label": "Crowned b8", "command": {"solve": [{"daily": 1}, 1, {"pick": ["b8-…", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"daily": 1}, 1, "hint"]}, "emphasis": "plain"}, {"label": "Show the answer", "command": {"solve": [{"daily": 1}, 1, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:29.712821+00', 6, '2027-04-01 23:46:29.705+00', false, true, false),
	('discord', '1621319912561573890', '{"reach": "asker", "message": {"game": 26, "kind": "plain", "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", as PGN."}], "board": null, "sides": null, "choices": [[{"label": "All my games", "command": {"export_all": 0}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"pgn": {"name": "chaughts-game-26.pgn", "text": "[Event \"rated game\"]\n[Site \"Chaughts\"]\n[Date \"2027.04.01\"]\n[Round \"-\"]\n[White \"alice\"]\n[Black \"bob\"]\n[GameId \"26\"]\n[Termination \"unterminated\"]\n[Result \"*\"]\n[Variant \"chaughts\"]\n[SetUp \"1\"]\n[FEN \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\"]\n\n1. e2-e3 *\n\n"}}, "thread_title": null}}', '2027-04-01 23:46:29.830757+00', 6, '2027-04-01 23:46:29.822+00', false, false, false),
	('discord', '1621319912771289088', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"sign_in": [6, 1, "/"]}, {"plain": "\n"}, {"plain": "This link is yours alone, and works once, within 10 minutes. For 30 days after that, Open board under a game takes you straight there."}], "board": null, "sides": null, "choices": [[{"label": "Sign out everywhere", "command": "sign_out", "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:29.875072+00', 6, '2027-04-01 23:46:29.872+00', false, false, false),
	('discord', '1621319913748561921', '{"reach": "asker", "message": {"game": 30, "kind": "plain", "text": [{"bold": "Game 30"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Resign this game? "}, {"name": 6}, {"plain": " would win."}], "board": null, "sides": null, "choices": [[{"label": "Resign", "command": {"game": [[30, 2], "confirm_resign"]}, "emphasis": "danger"}, {"label": "Keep playing", "command": {"game": [[30, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:30.111124+00', 17, '2027-04-01 23:46:30.105+00', false, false, false),
	('discord', '1621319913878585344', '{"reach": "asker", "message": {"game": 30, "kind": "plain", "text": [{"bold": "Game 30"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You have offered a rematch, and it begins if your opponent accepts within a week."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:30.145965+00', 17, '2027-04-01 23:46:30.136+00', false, false, true),
	('discord', '1621319907213836288', '{"reach": "secret", "message": {"game": 26, "kind": "plain", "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "Your notes"}, {"plain": "\n"}, {"plain": "Watch f5"}, {"plain": "\n"}, {"plain": "Only you see your notes on a game. "}, {"command": "game note"}, {"plain": " adds a line to them."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[26, null], "board"]}, "emphasis": "plain"}, {"label": "Delete my notes", "command": {"game": [[26, null], "clear_notes"]}, "emphasis": "danger"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:28.55422+00', 6, '2027-04-01 23:46:28.547+00', false, false, false),
	('discord', '1621319908639899648', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:28.894955+00', 7, '2027-04-01 23:46:28.887+00', false, false, true),
	('discord', '1621319909059330048', '{"reach": "receipt", "message": {"game": null, "kind": "acknowledgement", "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:29.002369+00', 6, '2027-04-01 23:46:28.987+00', false, false, true),
	('discord', '1621319910653165570', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Jump the bishop"}, {"plain": " · "}, {"plain": "Diagonal men"}, {"plain": ", lesson 1 of 6"}, {"plain": "\n"}, {"plain": "Your man takes by jumping an enemy that is diagonally next to it. Take the bishop."}, {"plain": "\n"}, {"plain": "Which move?"}], "board": {"fen": "7k/8/8/8/1p1b4/2D5/8/8 w - - 0 1", "marks": "movable", "theme": "brown", "warns": true, "bottom": "white", "variant": "vs-checkers-24", "with_text": false}, "sides": null, "choices": [[{"label": "c3xa5", "command": {"solve": [{"lesson": 1}, 0, {"pick": ["c3xa5", 0]}]}, "emphasis": "main"}, {"label": "c3xe5", "command": {"solve": [{"lesson": 1}, 0, {"pick": ["c3xe5", 0]}]}, "emphasis": "main"}], [{"label": "Hint", "command": {"solve": [{"lesson": 1}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show the answer", "command": {"solve": [{"lesson": 1}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"solve": [{"lesson": 2}, 0, {"pick": ["", 0]}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:29.372176+00', 6, '2027-04-01 23:46:29.367+00', false, false, false),
	('discord', '1621319912502853632', '{"reach": "asker", "message": {"game": 26, "kind": "plain", "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "board": null, "sides": {"names": [{"name": 6}, {"name": 7}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "choices": [[{"label": "Step through", "command": {"browse": [[{"game": 26}, 0, false], "board"]}, "emphasis": "main"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"replay": {"theme": "brown", "bottom": "white", "recording": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "moves": ["e2-e3"], "variant": "chaughts"}}}, "thread_title": null}}', '2027-04-01 23:46:29.815338+00', 6, '2027-04-01 23:46:29.808+00', true, false, false),
	('discord', '1621319913694035968', '{"reach": "receipt", "message": {"game": 30, "kind": "plain", "text": [{"bold": "Game 30"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "h6-h5"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[30, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:30.102592+00', 17, '2027-04-01 23:46:30.092+00', false, true, false),
	('discord', '1621319914730029057', '{"reach": "asker", "message": {"game": 32, "kind": "plain", "text": [{"bold": "Game 32"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Resign this game? "}, {"name": 19}, {"plain": " would win."}], "board": null, "sides": null, "choices": [[{"label": "Resign", "command": {"game": [[32, 2], "confirm_resign"]}, "emphasis": "danger"}, {"label": "Keep playing", "command": {"game": [[32, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:30.345021+00', 17, '2027-04-01 23:46:30.339+00', false, false, false),
	('discord', '1621319915203985409', '{"reach": "asker", "message": {"game": 33, "kind": "plain", "text": [{"bold": "Game 33"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Resign this game? "}, {"name": 19}, {"plain": " would win."}], "board": null, "sides": null, "choices": [[{"label": "Resign", "command": {"game": [[33, 2], "confirm_resign"]}, "emphasis": "danger"}, {"label": "Keep playing", "command": {"game": [[33, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:30.456563+00', 17, '2027-04-01 23:46:30.452+00', false, false, false),
	('discord', '1621319908790894592', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You have declined."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:28.930387+00', 6, '2027-04-01 23:46:28.923+00', false, false, true),
	('discord', '1621319912699985921', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "This is what I store about you. "}, {"command": "forget"}, {"plain": " deletes it."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"json": {"name": "chaughts-data.json", "text": "{\n    \"name\": \"carol\",\n    \"games\": [\n    ],\n    \"notes\": [\n    ],\n    \"votes\": [\n    ],\n    \"blocked\": [\n    ],\n    \"imports\": [\n    ],\n    \"puzzles\": [\n    ],\n    \"ratings\": [\n    ],\n    \"seasons\": [\n        {\n            \"number\": 1,\n            \"period\": \"monthly\",\n            \"time_zone\": \"UTC\"\n        }\n    ],\n    \"accounts\": [\n        {\n            \"platform\": \"discord\",\n            \"external_id\": \"1588342553193742341\"\n        }\n    ],\n    \"analyses\": [\n    ],\n    \"searches\": [\n    ],\n    \"settings\": {\n    },\n    \"vacation\": {\n    },\n    \"challenges\": [\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"cancelled\",\n            \"number\": 14,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"is_match\": false,\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-07T23:46:19.352151+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": null,\n            \"second_game\": null,\n            \"challenger_id\": 9,\n            \"days_per_move\": 3\n        },\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"expired\",\n            \"number\": 23,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"is_match\": false,\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-07T23:46:20.70853+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": 7,\n            \"second_game\": null,\n            \"challenger_id\": 9,\n            \"days_per_move\": 3\n        }\n    ],\n    \"link_codes\": [\n        {\n            \"place_id\": 31,\n            \"platform\": \"discord\",\n            \"expires_at\": \"2027-04-01T23:56:28.298875+00:00\"\n        }\n    ],\n    \"open_board\": null,\n    \"invitations\": [\n    ],\n    \"tournaments\": [\n    ],\n    \"lessons_done\": [\n    ],\n    \"web_sign_ins\": [\n    ],\n    \"puzzle_rating\": [\n    ],\n    \"analysis_trees\": [\n    ],\n    \"puzzle_training\": [\n    ],\n    \"barred_from_clubs\": [\n    ],\n    \"tournaments_created\": [\n        {\n            \"name\": \"Spring cup\",\n            \"rated\": true,\n            \"state\": \"finished\",\n            \"number\": 1,\n            \"rounds\": 3,\n            \"season\": null,\n            \"system\": \"round_robin\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 8,\n            \"sinks_at\": null,\n            \"starts_at\": \"2026-12-31T23:46:19.440569+00:00\",\n            \"days_per_move\": 3,\n            \"posted_rounds\": 3,\n            \"wanted_rounds\": null,\n            \"has_fair_tie_breaks\": true,\n            \"counts_early_leavers\": false\n        },\n        {\n            \"name\": null,\n            \"rated\": false,\n            \"state\": \"cancelled\",\n            \"number\": 2,\n            \"rounds\": 0,\n            \"season\": null,\n            \"system\": \"swiss\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 0,\n            \"sinks_at\": null,\n            \"starts_at\": null,\n            \"days_per_move\": 3,\n            \"posted_rounds\": 0,\n            \"wanted_rounds\": null,\n            \"has_fair_tie_breaks\": false,\n            \"counts_early_leavers\": false\n        },\n        {\n            \"name\": \"Winter cup\",\n            \"rated\": false,\n            \"state\": \"open\",\n            \"number\": 3,\n            \"rounds\": 0,\n            \"season\": 1,\n            \"system\": \"round_robin\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 0,\n            \"sinks_at\": null,\n            \"starts_at\": \"2027-05-01T23:46:28.973+00:00\",\n            \"days_per_move\": 5,\n            \"posted_rounds\": 0,\n            \"wanted_rounds\": null,\n            \"has_fair_tie_breaks\": false,\n            \"counts_early_leavers\": false\n        }\n    ],\n    \"daily_puzzle_streaks\": [\n    ],\n    \"daily_puzzles_solved\": [\n    ],\n    \"older_imports_left_out\": 0,\n    \"daily_puzzles_turned_on\": [\n        {\n            \"is_on\": true,\n            \"next_at\": \"2027-04-02T23:46:29.390375+00:00\",\n            \"variant\": \"vs-checkers\",\n            \"first_at\": \"2027-04-01T23:46:29.390375+00:00\",\n            \"place_id\": 1\n        }\n    ],\n    \"waiting_for_the_computer\": [\n    ],\n    \"older_analysis_trees_left_out\": 0\n}"}}, "thread_title": null}}', '2027-04-01 23:46:29.86242+00', 9, '2027-04-01 23:46:29.855+00', true, false, false),
	('discord', '1621319913429794817', '{"reach": "receipt", "message": {"game": 30, "kind": "plain", "text": [{"bold": "Game 30"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[30, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:30.048807+00', 17, '2027-04-01 23:46:30.029+00', false, false, true),
	('discord', '1621319913949888513', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Which game would you like?"}, {"plain": "\n"}, {"bold": "Chess vs fair checkers"}, {"plain": ": "}, {"plain": "An army of draughtsmen against a chess army, evenly matched."}, {"plain": "\n"}, {"bold": "Chaughts"}, {"plain": ": "}, {"plain": "Chess pieces that capture by jumping, as in draughts."}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": ": "}, {"plain": "Draughtsmen that move along ranks and files take on a chess army."}, {"plain": "\n"}, {"plain": "Your opponent comes from a pool of players in all the servers and rooms that I am in. They learn your display name and nothing else, and I carry no messages between you. They will see you as "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Chess vs fair checkers", "command": {"lobby": {"look": ["vs-checkers-fair", 3]}}, "emphasis": "main"}, {"label": "Chaughts", "command": {"lobby": {"look": ["chaughts", 3]}}, "emphasis": "plain"}, {"label": "Chess vs orthogonal", "command": {"lobby": {"look": ["vs-orthogonal", 3]}}, "emphasis": "plain"}, {"label": "More", "command": {"lobby": {"games": ["anyone", 1]}}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"games": ["vs-checkers-fair", "chaughts", "vs-orthogonal"]}, "thread_title": null}}', '2027-04-01 23:46:30.157918+00', 6, '2027-04-01 23:46:30.153+00', false, false, false),
	('discord', '1621319914151215104', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Which game would you like?"}, {"plain": "\n"}, {"bold": "Chess vs fair checkers"}, {"plain": ": "}, {"plain": "An army of draughtsmen against a chess army, evenly matched."}, {"plain": "\n"}, {"bold": "Chaughts"}, {"plain": ": "}, {"plain": "Chess pieces that capture by jumping, as in draughts."}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": ": "}, {"plain": "Draughtsmen that move along ranks and files take on a chess army."}, {"plain": "\n"}, {"plain": "You will get a code to send to your friend. If they are in this chat, you can name them in "}, {"command": "challenge"}, {"plain": " instead."}], "board": null, "sides": null, "choices": [[{"label": "Chess vs fair checkers", "command": {"lobby": {"invite": "vs-checkers-fair"}}, "emphasis": "main"}, {"label": "Chaughts", "command": {"lobby": {"invite": "chaughts"}}, "emphasis": "plain"}, {"label": "Chess vs orthogonal", "command": {"lobby": {"invite": "vs-orthogonal"}}, "emphasis": "plain"}, {"label": "More", "command": {"lobby": {"games": ["friend", 1]}}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"games": ["vs-checkers-fair", "chaughts", "vs-orthogonal"]}, "thread_title": null}}', '2027-04-01 23:46:30.205071+00', 6, '2027-04-01 23:46:30.201+00', false, false, false),
	('discord', '1621319914411261954', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 32"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:30.269267+00', 17, '2027-04-01 23:46:30.263+00', false, false, true),
	('discord', '1621319930710327296', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:34.201591+00', 9, '2027-04-01 23:46:34.149+00', false, false, true),
	('discord', '1621319909143216128', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 28"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:29.018885+00', 6, '2027-04-01 23:46:29.007+00', false, false, true),
	('discord', '1621319910569279488', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Puzzle 681"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You are training: "}, {"bold": "Forks"}, {"plain": ". "}, {"command": "puzzle theme:all"}, {"plain": " brings back all puzzles."}, {"plain": "\n"}, {"plain": "You are "}, {"plain": "Black"}, {"plain": "."}, {"plain": " "}, {"plain": "Win material in 2 moves."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "2k4r/3r3n/8/2b5/4R3/5KN1/P7/7R b - - 0 1", "marks": "none", "theme": "brown", "bottom": "black", "variant": "chaughts", "with_text": false, "is_unaided": true}, "sides": null, "choices": [[{"label": "Knight h7", "command": {"solve": [{"puzzle": 681}, 0, {"pick": ["Nh7-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c5", "command": {"solve": [{"puzzle": 681}, 0, {"pick": ["Bc5-…", 0]}]}, "emphasis": "plain"}, {"label": "Rook d7", "command": {"solve": [{"puzzle": 681}, 0, {"pick": ["Rd7-…", 0]}]}, "emphasis": "plain"}, {"label": "Rook h8", "command": {"solve": [{"puzzle": 681}, 0, {"pick": ["Rh8-…", 0]}]}, "emphasis": "plain"}, {"label": "King c8", "command": {"solve": [{"puzzle": 681}, 0, {"pick": ["Kc8-…", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"puzzle": 681}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show the answer", "command": {"solve": [{"puzzle": 681}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "chaughts"}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:29.363101+00', 6, '2027-04-01 23:46:29.347+00', false, false, false),
	('discord', '1621319911710130176', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"plain": "You are "}, {"plain": "White, diagonal men"}, {"plain": "."}, {"plain": " "}, {"plain": "Win material in 2 moves."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "1C2k1r1/1p6/5n2/2Dp1p1p/3D4/8/3D3D/8 w - - 0 1", "marks": "none", "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false, "is_unaided": true}, "sides": null, "choices": [[{"label": "Man c5", "command": {"solve": [{"daily": 1}, 0, {"pick": ["c5-…", 0]}]}, "emphasis": "plain"}, {"label": "Man d2", "command": {"solve": [{"daily": 1}, 0, {"pick": ["d2-…", 0]}]}, "emphasis": "plain"}, {"label": "Man d4", "command": {"solve": [{"daily": 1}, 0, {"pick": ["d4-…", 0]}]}, "emphasis": "plain"}, {"label": "Man h2", "command": {"solve": [{"daily": 1}, 0, {"pick": ["h2-…", 0]}]}, "emphasis": "plain"}, {"label": "Crowned b8", "command": {"solve": [{"daily": 1}, 0, {"pick": ["b8-…", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"daily": 1}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show the answer", "command": {"solve": [{"daily": 1}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:29.625551+00', 6, '2027-04-01 23:46:29.619+00', false, false, false),
	('discord', '1621319912427356160', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Imported"}, {"plain": " · "}, {"plain": "?"}, {"plain": " vs "}, {"plain": "?"}, {"plain": " · "}, {"plain": "Chess vs checkers"}, {"plain": " · "}, {"plain": "no result"}, {"plain": "\n"}, {"plain": "Move 1 of 1: "}, {"plain": "1…"}, {"plain": " "}, {"code": "f7-f6"}], "board": {"fen": "rn1qkbnr/pppppppp/8/8/3D4/D3D1D1/1D1D1D1D/D1D1D1D1 b kq - 0 1", "marks": {"played": "f7-f6"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false}, "sides": {"names": [{"plain": "?"}, {"plain": "?"}], "start": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "halves": null, "promotions": ""}, "choices": [[{"label": "Start", "command": {"browse": [[{"import": [1, 0]}, 0, false], "board"]}, "emphasis": "plain"}, {"label": "Previous", "command": {"browse": [[{"import": [1, 0]}, 1, false], "board"]}, "emphasis": "plain"}, {"label": "Next", "command": {"browse": [[{"import": [1, 0]}, 2, false], "board"]}, "emphasis": "disabled"}, {"label": "End", "command": {"browse": [[{"import": [1, 0]}, 2, false], "board"]}, "emphasis": "disabled"}, {"label": "Go to", "command": {"browse": [[{"import": [1, 0]}, 2, false], "jump"]}, "emphasis": "plain"}], [{"label": "Try a move", "command": {"browse": [[{"import": [1, 0]}, 2, false], {"try": ""}]}, "emphasis": "plain"}, {"label": "Best line", "command": {"browse": [[{"import": [1, 0]}, 2, false], "line"]}, "emphasis": "plain"}, {"label": "Openings", "command": {"browse": [[{"import": [1, 0]}, 2, false], "openings"]}, "emphasis": "plain"}, {"label": "Flip", "command": {"browse": [[{"import": [1, 0]}, 2, true], "board"]}, "emphasis": "plain"}, {"label": "GIF", "command": {"imported": [1, 0, "gif"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:29.801047+00', 6, '2027-04-01 23:46:29.79+00', true, false, false),
	('discord', '1621319912746123264', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Chaughts"}, {"plain": " ("}, {"code": "chaughts"}, {"plain": "): "}, {"plain": "chess pieces that capture by jumping"}, {"plain": "."}, {"plain": " "}, {"plain": "The sides are about even."}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": " ("}, {"code": "vs-checkers"}, {"plain": "): "}, {"plain": "12 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army less a bishop"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "Black has a big advantage."}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " ("}, {"code": "vs-checkers-24"}, {"plain": "): "}, {"plain": "24 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "White has a big advantage."}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " ("}, {"code": "vs-checkers-16"}, {"plain": "): "}, {"plain": "16 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "Black has a big advantage."}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": " ("}, {"code": "vs-orthogonal"}, {"plain": "): "}, {"plain": "16 orthogonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "White has a small advantage."}, {"plain": "\n"}, {"bold": "Diagonal vs orthogonal"}, {"plain": " ("}, {"code": "diagonal-vs-orthogonal"}, {"plain": "): "}, {"plain": "16 diagonal men"}, {"plain": " (White) vs "}, {"plain": "16 orthogonal men"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "Black has a big advantage."}, {"plain": "\n"}, {"bold": "Chess vs fair checkers"}, {"plain": " ("}, {"code": "vs-checkers-fair"}, {"plain": "): "}, {"plain": "20 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "The sides are about even."}, {"plain": "\n"}, {"plain": "Handicaps, where the stronger player starts with less: "}, {"code": "chaughts-queen-odds"}, {"plain": " (from White)"}, {"plain": ", "}, {"code": "chaughts-knights-odds"}, {"plain": " (from White)"}, {"plain": ", "}, {"code": "orthogonal-queen-odds"}, {"plain": " (from Black)"}, {"plain": ", "}, {"code": "orthogonal-men-odds"}, {"plain": " (from White)"}, {"plain": "."}, {"plain": "\n\n"}, {"plain": "Mark Hedden invented Chaughts (2000), and Daniil Frolov the next five (Chess vs checkers, 2010). Which would you like to learn?"}], "board": null, "sides": null, "choices": [[{"label": "Chaughts", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers", "command": {"rules": ["vs-checkers", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 24", "command": {"rules": ["vs-checkers-24", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 16", "command": {"rules": ["vs-checkers-16", 0]}, "emphasis": "plain"}, {"label": "Chess vs orthogonal", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}, {"label": "Diagonal vs orthogonal", "command": {"rules": ["diagonal-vs-orthogonal", 0]}, "emphasis": "plain"}, {"label": "Chess vs fair checkers", "command": {"rules": ["vs-checkers-fair", 0]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:29.869661+00', 6, '2027-04-01 23:46:29.866+00', false, false, false),
	('discord', '1621319913031335936', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"sign_in": [7, 1, "/"]}, {"plain": "\n"}, {"plain": "This link is yours alone, and works once, within 10 minutes. For 30 days after that, Open board under a game takes you straight there."}], "board": null, "sides": null, "choices": [[{"label": "Sign out everywhere", "command": "sign_out", "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:29.938122+00', 7, '2027-04-01 23:46:29.934+00', false, false, false),
	('discord', '1621319913203302401', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "You are looking for an opponent in "}, {"plain": "Chaughts"}, {"plain": " ("}, {"plain": "3 days a move"}, {"plain": ")"}, {"plain": "."}, {"plain": " "}, {"plain": "I will go on looking for a week, and tell you as soon as the game begins. If your opponent wants a little more time for each move, you both get it. Meanwhile you could warm up."}], "board": null, "sides": null, "choices": [[{"label": "Play the computer", "command": {"practice": ["chaughts", "white", 1]}, "emphasis": "main"}, {"label": "A lesson", "command": {"learn": "chaughts"}, "emphasis": "plain"}, {"label": "Stop looking", "command": {"lobby": "stop_looking"}, "emphasis": "plain"}], [{"label": "Another game too", "command": {"lobby": {"games": ["anyone", 0]}}, "emphasis": "plain"}, {"label": "1 day a move", "command": {"lobby": {"look": ["chaughts", 1]}}, "emphasis": "plain"}, {"label": "7 days a move", "command": {"lobby": {"look": ["chaughts", 7]}}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:29.989301+00', 6, '2027-04-01 23:46:29.975+00', false, false, false),
	('discord', '1621319913316548609', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Which game would you like?"}, {"plain": "\n"}, {"bold": "Chaughts"}, {"plain": ": "}, {"plain": "Chess pieces that capture by jumping, as in draughts."}, {"plain": " "}, {"bold": "Someone is waiting to play it."}, {"plain": "\n"}, {"bold": "Chess vs fair checkers"}, {"plain": ": "}, {"plain": "An army of draughtsmen against a chess army, evenly matched."}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": ": "}, {"plain": "Draughtsmen that move along ranks and files take on a chess army."}, {"plain": "\n"}, {"plain": "Your opponent comes from a pool of players in all the servers and rooms that I am in. They learn your display name and nothing else, and I carry no messages between you. They will see you as "}, {"name": 17}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Chaughts", "command": {"lobby": {"look": ["chaughts", 3]}}, "emphasis": "main"}, {"label": "Chess vs fair checkers", "command": {"lobby": {"look": ["vs-checkers-fair", 3]}}, "emphasis": "plain"}, {"label": "Chess vs orthogonal", "command": {"lobby": {"look": ["vs-orthogonal", 3]}}, "emphasis": "plain"}, {"label": "More", "command": {"lobby": {"games": ["anyone", 1]}}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"games": ["chaughts", "vs-checkers-fair", "vs-orthogonal"]}, "thread_title": null}}', '2027-04-01 23:46:30.009104+00', 17, '2027-04-01 23:46:30.002+00', false, false, false),
	('discord', '1621319913635315712', '{"reach": "receipt", "message": {"game": 30, "kind": "plain", "text": [{"bold": "Game 30"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "g2-g3"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[30, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:30.084929+00', 6, '2027-04-01 23:46:30.078+00', false, true, false),
	('discord', '1621319913790504960', '{"reach": "receipt", "message": {"game": 30, "kind": "plain", "text": [{"bold": "Game 30"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "1–0"}, {"plain": " · "}, {"name": 17}, {"plain": " resigns. "}, {"name": 6}, {"plain": " wins."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:30.12993+00', 17, '2027-04-01 23:46:30.115+00', false, false, true),
	('discord', '1621319913924722689', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Your move"}, {"plain": "\n"}, {"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " · "}, {"name": 7}, {"plain": " · "}, {"plain": "4 d 23 h left"}, {"plain": "\n"}, {"bold": "Game 28"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " · "}, {"name": 7}, {"plain": " · "}, {"plain": "4 d 23 h left"}, {"plain": "\n"}, {"plain": "Open a game, or start something new."}], "board": null, "sides": null, "choices": [[{"label": "Game 27", "command": {"game": [[27, null], "board"]}, "emphasis": "main"}, {"label": "Game 28", "command": {"game": [[28, null], "board"]}, "emphasis": "plain"}], [{"label": "Find an opponent", "command": {"lobby": {"games": ["anyone", 0]}}, "emphasis": "plain"}, {"label": "Play a friend", "command": {"lobby": {"games": ["friend", 0]}}, "emphasis": "plain"}, {"label": "Play the computer", "command": {"lobby": {"games": ["computer", 0]}}, "emphasis": "plain"}, {"label": "Learn", "command": {"learn": null}, "emphasis": "plain"}, {"label": "A puzzle", "command": {"puzzle": null}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:30.151202+00', 6, '2027-04-01 23:46:30.147+00', false, false, false),
	('discord', '1621319914113466368', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Your move"}, {"plain": "\n"}, {"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " · "}, {"name": 7}, {"plain": " · "}, {"plain": "4 d 23 h left"}, {"plain": "\n"}, {"bold": "Game 28"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " · "}, {"name": 7}, {"plain": " · "}, {"plain": "4 d 23 h left"}, {"plain": "\n"}, {"plain": "You are looking for an opponent in "}, {"plain": "Chess vs orthogonal"}, {"plain": " ("}, {"plain": "3 days a move"}, {"plain": ")"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Open a game, or start something new."}], "board": null, "sides": null, "choices": [[{"label": "Game 27", "command": {"game": [[27, null], "board"]}, "emphasis": "main"}, {"label": "Game 28", "command": {"game": [[28, null], "board"]}, "emphasis": "plain"}], [{"label": "Find an opponent", "command": {"lobby": {"games": ["anyone", 0]}}, "emphasis": "plain"}, {"label": "Play a friend", "command": {"lobby": {"games": ["friend", 0]}}, "emphasis": "plain"}, {"label": "Play the computer", "command": {"lobby": {"games": ["computer", 0]}}, "emphasis": "plain"}, {"label": "Learn", "command": {"learn": null}, "emphasis": "plain"}, {"label": "A puzzle", "command": {"puzzle": null}, "emphasis": "plain"}], [{"label": "Stop looking", "command": {"lobby": "stop_looking"}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:30.197642+00', 6, '2027-04-01 23:46:30.192+00', false, false, false),
	('discord', '1621319914352541697', '{"reach": "asker", "message": {"game": 31, "kind": "plain", "text": [{"bold": "Game 31"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Your vote is for "}, {"code": "e2-e4"}, {"plain": "."}, {"plain": " "}, {"plain": "You can change it until the move is made."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:30.260919+00', 6, '2027-04-01 23:46:30.249+00', false, true, false),
	('discord', '1621319930303479808', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play, and start it when everyone is in."}, {"plain": " "}, {"plain": "With 4 players it has 3 rounds, and is likely to last about "}, {"plain": "32 months"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Repeat when it ends", "command": {"tournament": [4, {"repeat": "after_last"}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:34.060935+00', 9, '2027-04-01 23:46:34.052+00', false, false, true),
	('discord', '1621319914054746113', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "You are looking for an opponent in "}, {"plain": "Chess vs orthogonal"}, {"plain": " ("}, {"plain": "3 days a move"}, {"plain": ")"}, {"plain": "."}, {"plain": " "}, {"plain": "I will go on looking for a week, and tell you as soon as the game begins. If your opponent wants a little more time for each move, you both get it. Meanwhile you could warm up."}], "board": null, "sides": null, "choices": [[{"label": "Play the computer", "command": {"practice": ["vs-orthogonal", "white", 1]}, "emphasis": "main"}, {"label": "A lesson", "command": {"learn": "orthogonal"}, "emphasis": "plain"}, {"label": "Stop looking", "command": {"lobby": "stop_looking"}, "emphasis": "plain"}], [{"label": "Another game too", "command": {"lobby": {"games": ["anyone", 0]}}, "emphasis": "plain"}, {"label": "1 day a move", "command": {"lobby": {"look": ["vs-orthogonal", 1]}}, "emphasis": "plain"}, {"label": "7 days a move", "command": {"lobby": {"look": ["vs-orthogonal", 7]}}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:30.189172+00', 6, '2027-04-01 23:46:30.178+00', false, false, false),
	('discord', '1621319914449010689', '{"reach": "receipt", "message": {"game": 32, "kind": "plain", "text": [{"bold": "Game 32"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 17}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[32, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:30.287267+00', 19, '2027-04-01 23:46:30.272+00', false, false, true),
	('discord', '1621319914843275264', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 33"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:30.375553+00', 17, '2027-04-01 23:46:30.366+00', false, false, true),
	('discord', '1621319915082350592', '{"reach": "receipt", "message": {"game": 33, "kind": "plain", "text": [{"bold": "Game 33"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "g2-g3"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[33, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:30.433295+00', 17, '2027-04-01 23:46:30.423+00', false, true, false),
	('discord', '1621319917070450690', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 34"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:30.905952+00', 9, '2027-04-01 23:46:30.897+00', false, false, true),
	('discord', '1621319930366394368', '{"reach": "receipt", "message": {"game": null, "kind": "acknowledgement", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:34.090622+00', 6, '2027-04-01 23:46:34.067+00', false, false, true),
	('discord', '1621319930563526656', '{"reach": "receipt", "message": {"game": null, "kind": "acknowledgement", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " has joined, which makes 3 players."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:34.138097+00', 9, '2027-04-01 23:46:34.114+00', false, false, true),
	('discord', '1621319930961985538', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Ladder 5"}, {"plain": " · "}, {"plain": "It is open, and anyone here can join."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:34.223241+00', 17, '2027-04-01 23:46:34.209+00', false, false, true),
	('discord', '1621319931465302016', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s language to "}, {"plain": "Русский"}, {"plain": ". Each player chooses their own with "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:34.337833+00', 9, '2027-04-01 23:46:34.329+00', false, false, true),
	('discord', '1621319914767777793', '{"reach": "receipt", "message": {"game": 32, "kind": "plain", "text": [{"bold": "Game 32"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "0–1"}, {"plain": " · "}, {"name": 17}, {"plain": " resigns. "}, {"name": 19}, {"plain": " wins."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:30.360911+00', 17, '2027-04-01 23:46:30.348+00', false, false, true),
	('discord', '1621319915237539841', '{"reach": "receipt", "message": {"game": 33, "kind": "plain", "text": [{"bold": "Game 33"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "0–1"}, {"plain": " · "}, {"name": 17}, {"plain": " resigns. "}, {"name": 19}, {"plain": " wins."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:30.467706+00', 17, '2027-04-01 23:46:30.46+00', false, false, true),
	('discord', '1621319917024313345', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Vue : mon camp"}, {"plain": " · "}, {"plain": "le camp affiché en bas"}, {"plain": "\n"}, {"bold": "Thème : marron"}, {"plain": " · "}, {"plain": "marron, vert ou daltonien"}, {"plain": "\n"}, {"bold": "Confirmer les coups tapés : non"}, {"plain": " · "}, {"plain": "voir un coup saisi avant qu’il soit joué"}, {"plain": "\n"}, {"bold": "Confirmer les coups choisis : oui"}, {"plain": " · "}, {"plain": "voir un coup choisi par bouton avant qu’il soit joué"}, {"plain": "\n"}, {"bold": "Coup auto : non"}, {"plain": " · "}, {"plain": "quand vous n’avez qu’une réponse légale, elle est jouée pour vous"}, {"plain": "\n"}, {"bold": "Plateau texte : non"}, {"plain": " · "}, {"plain": "le plateau aussi en texte, pour les lecteurs d’écran"}, {"plain": "\n"}, {"bold": "Rappels en privé : non"}, {"plain": " · "}, {"plain": "les rappels aussi en message privé"}, {"plain": "\n"}, {"bold": "Me nommer si je résous : oui"}, {"plain": " · "}, {"plain": "votre nom sous le problème du jour que vous avez résolu"}, {"plain": "\n"}, {"bold": "Fuseau horaire : non défini"}, {"plain": " · pour les dates que vous tapez et les heures sur Matrix ; à régler avec "}, {"command": "settings"}, {"plain": " "}, {"code": "timezone Europe/Berlin"}, {"plain": "\n"}, {"bold": "Langue : Français"}, {"plain": " · pour mes réponses et les lettres des pièces que vous saisissez"}, {"plain": "\n"}, {"plain": "Choisissez un réglage pour le modifier."}], "board": null, "sides": null, "choices": [[{"label": "Vue : mon camp", "command": {"settings": [{"orientation": "white"}]}, "emphasis": "plain"}, {"label": "Thème : marron", "command": {"settings": [{"theme": "green"}]}, "emphasis": "plain"}, {"label": "Confirmer les coups tapés : non", "command": {"settings": [{"confirm": true}]}, "emphasis": "plain"}, {"label": "Confirmer les coups choisis : oui", "command": {"settings": [{"last_look": false}]}, "emphasis": "plain"}, {"label": "Coup auto : non", "command": {"settings": [{"automove": true}]}, "emphasis": "plain"}, {"label": "Plateau texte : non", "command": {"settings": [{"text_board": true}]}, "emphasis": "plain"}, {"label": "Rappels en privé : non", "command": {"settings": [{"dm_reminders": true}]}, "emphasis": "plain"}, {"label": "Me nommer si je résous : oui", "command": {"settings": [{"named_as_solver": false}]}, "emphasis": "plain"}], [{"label": "Congé", "command": {"vacation": null}, "emphasis": "plain"}, {"label": "🌐 Langue", "command": "languages", "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "fr", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:30.893573+00', 20, '2027-04-01 23:46:30.886+00', false, false, false),
	('discord', '1621319931373027328', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 40"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:34.319834+00', 9, '2027-04-01 23:46:34.307+00', false, false, true),
	('discord', '1621319915157848064', '{"reach": "receipt", "message": {"game": 33, "kind": "plain", "text": [{"bold": "Game 33"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "h6-h5"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[33, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:30.448823+00', 19, '2027-04-01 23:46:30.441+00', false, true, false),
	('discord', '1621319916957204482', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s language to "}, {"plain": "Русский"}, {"plain": ". Each player chooses their own with "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:30.881435+00', 9, '2027-04-01 23:46:30.87+00', false, false, true),
	('discord', '1621319931528216576', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 41"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:34.353469+00', 7, '2027-04-01 23:46:34.344+00', false, false, true),
	('discord', '1621319921440915456', '{"reach": "receipt", "message": {"game": 35, "kind": "plain", "text": [{"bold": "Game 35"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 1}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[35, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:31.95071+00', 6, '2027-04-01 23:46:31.939+00', false, false, true),
	('discord', '1621319929808551936', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "Review of "}, {"bold": "Game 8"}, {"plain": " · "}, {"plain": "Chess vs checkers 24"}, {"plain": " · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ". The higher the line, the better White stood."}, {"plain": "\n"}, {"bold": "White"}, {"plain": ": 70% accuracy, with 0 inaccuracies, 0 mistakes and 0 blunders."}, {"plain": "\n"}, {"bold": "Black"}, {"plain": ": 30% accuracy, with 1 inaccuracy, 0 mistakes and 0 blunders."}, {"plain": "\n"}, {"plain": "The computer found no big mistake."}, {"plain": "\n"}, {"plain": "Moves to look at again: "}, {"plain": "1…"}, {"plain": " "}, {"code": "a7-a6?!"}], "board": null, "sides": null, "choices": [[{"label": "Step through", "command": {"browse": [[{"game": 8}, 0, false], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"advantage": [[0.2867302894592285, 0.2612970471382141, 0.34741419553756714], []]}, "thread_title": null}}', '2027-04-01 23:46:34.038321+00', 6, '2027-04-01 23:46:33.934+00', false, false, false),
	('discord', '1621319931041677312', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Ladder 5"}, {"plain": " · "}, {"plain": "You are on rung 1."}, {"plain": " "}, {"plain": "That is the top, so it is for the others to challenge you."}], "board": null, "sides": null, "choices": [[{"label": "Standings", "command": {"tournament": [5, {"standings": 0}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:34.245218+00', 17, '2027-04-01 23:46:34.228+00', false, false, true),
	('discord', '1621319930488029185', '{"reach": "receipt", "message": {"game": null, "kind": "acknowledgement", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 7}, {"plain": " has joined, which makes 2 players."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:34.106557+00', 7, '2027-04-01 23:46:34.096+00', false, false, true),
	('discord', '1621319931129757697', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Ladder 5"}, {"plain": " · "}, {"plain": "You are on rung 2."}, {"plain": " "}, {"plain": "Whom would you like to challenge? Both games of the match begin at once."}], "board": null, "sides": null, "choices": [[{"label": "1. gus", "command": {"tournament": [5, {"challenge": 17}]}, "emphasis": "plain"}, {"label": "Standings", "command": {"tournament": [5, {"standings": 0}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:34.266411+00', 19, '2027-04-01 23:46:34.249+00', false, false, true),
	('discord', '1621319931238809600', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Ladder 5"}, {"plain": " · "}, {"name": 19}, {"plain": " challenges "}, {"name": 17}, {"plain": " for their rung."}, {"plain": " "}, {"plain": "Their games are "}, {"plain": "38"}, {"thread": 38}, {"plain": " and "}, {"plain": "39"}, {"thread": 39}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:34.302674+00', 19, '2027-04-01 23:46:34.275+00', false, false, true),
	('discord', '1621319931582742529', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s language to "}, {"plain": "English"}, {"plain": ". Each player chooses their own with "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:34.371438+00', 9, '2027-04-01 23:46:34.357+00', false, false, true),
	('discord', '1621319931687600128', '{"reach": "receipt", "message": {"game": 42, "kind": "plain", "text": [{"bold": "Game 42"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 1}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[42, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 23:46:34.402335+00', 6, '2027-04-01 23:46:34.382+00', false, false, true);
INSERT INTO public.explorer_moves VALUES
	(1, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - -', 'Qh1-h8#', 1, 0, 0, '{1}'),
	(1, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - -', 'Ne4-f6#', 1, 0, 0, '{2}'),
	(1, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - -', 'Ka1xc3', 0, 1, 0, '{3}'),
	(1, 'chaughts', '7k/p7/8/8/8/8/8/KR6 w - -', 'Rb1-b2', 0, 1, 0, '{4}'),
	(1, 'chaughts', '1k6/p7/8/8/8/8/7R/4K3 w - -', 'Rh2-h1', 0, 1, 0, '{5}'),
	(1, 'chaughts', '1k6/p7/8/8/8/8/8/4K2R b - -', 'Kb8-a8', 0, 1, 0, '{5}'),
	(1, 'chaughts', 'k7/p7/8/8/8/8/7R/4K3 b - -', 'Ka8-b8', 0, 1, 0, '{5}'),
	(1, 'chaughts', 'k7/p7/8/8/8/8/8/4K2R w - -', 'Rh1-h2', 0, 1, 0, '{5}'),
	(1, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - -', 'c3xe5', 1, 0, 0, '{6}'),
	(1, 'vs-checkers', '7k/8/8/8/8/8/1p6/D7 b - -', 'b2xa1=Q', 0, 0, 1, '{7}'),
	(1, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq -', 'b3-a4', 1, 0, 0, '{8}'),
	(1, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD b kq -', 'a7-a6', 1, 0, 0, '{8}'),
	(1, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq -', 'b3-a4', 0, 1, 0, '{9}'),
	(1, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/8 b kq -', 'a7-a6', 0, 1, 0, '{9}'),
	(1, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq -', 'a3-a4', 0, 0, 1, '{10}'),
	(1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq -', 'e2-e4', 1, 0, 0, '{21}'),
	(38, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq -', 'g2-g3', 0, 0, 2, '{33,32}'),
	(38, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1PPP/P1P1P3/RNBQKBNR b KQkq -', 'h6-h5', 0, 0, 2, '{33,32}');
INSERT INTO public.fixtures VALUES
	(1, 0, 1, 2, 15, 16, NULL, true),
	(1, 1, 2, 0, 17, 18, NULL, true),
	(1, 2, 0, 1, 19, 20, NULL, true),
	(4, 0, 2, NULL, NULL, NULL, '{4,0}', false),
	(4, 0, 0, 1, 36, 37, NULL, false),
	(5, 0, 1, 0, 38, 39, NULL, false);
INSERT INTO public.games VALUES
	(1, 1, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-31 23:46:17.564+00', 6, 7, 2, 2, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 23:46:17.574071+00', '2027-01-03 23:46:17.574071+00', '2026-12-31 23:46:17.574071+00', '2027-01-03 05:46:17.495634+00', '2026-12-31 23:46:17.507548+00', '2026-12-31 23:46:17.569897+00', 'checkmate', 'white', NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(2, 1, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-31 23:46:17.709+00', 6, 7, 3, 3, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 23:46:17.713547+00', '2027-01-03 23:46:17.713547+00', '2026-12-31 23:46:17.713547+00', '2027-01-03 05:46:17.665586+00', '2026-12-31 23:46:17.67642+00', '2026-12-31 23:46:17.711737+00', 'stalemate', 'white', NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(12, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 23:46:19.265+00', 6, 7, 13, 13, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 23:46:19.276217+00', '2027-01-03 23:46:19.276217+00', '2026-12-31 23:46:19.276217+00', '2027-01-03 05:46:19.269565+00', '2026-12-31 23:46:19.277578+00', '2026-12-31 23:46:19.31215+00', 'aborted', NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(3, 1, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', '7k/8/8/8/8/2K5/8/8 b - - 0 1', 1, 1, '2026-12-31 23:46:17.814+00', 6, 7, 4, 4, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 23:46:17.818941+00', '2027-01-03 23:46:17.818941+00', '2026-12-31 23:46:17.818941+00', '2027-01-03 05:46:17.781757+00', '2026-12-31 23:46:17.785859+00', '2026-12-31 23:46:17.817609+00', 'bare_kings', NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(4, 1, 'chaughts', '7k/p7/8/8/8/8/8/KR6 w - - 99 80', '7k/p7/8/8/8/8/1R6/K7 b - - 100 80', 1, 1, '2026-12-31 23:46:17.924+00', 6, 7, 5, 5, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 23:46:17.93016+00', '2027-01-03 23:46:17.93016+00', '2026-12-31 23:46:17.93016+00', '2027-01-03 05:46:17.888028+00', '2026-12-31 23:46:17.892232+00', '2026-12-31 23:46:17.927729+00', 'no_progress', NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(8, 1, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', 2, 2, '2026-12-31 23:46:18.688+00', 6, 7, 9, 9, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 23:46:18.692192+00', '2027-01-03 23:46:18.692192+00', '2026-12-31 23:46:18.692192+00', '2027-01-03 05:46:18.618307+00', '2026-12-31 23:46:18.624264+00', '2026-12-31 23:46:18.73164+00', 'resignation', 'white', NULL, true, 1, NULL, '', false, NULL, '{1500,1500}', '{1662.3109,1337.6891}'),
	(10, 1, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', 1, 1, '2026-12-31 23:46:19.016+00', 6, 7, 11, 11, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 23:46:19.023285+00', '2027-01-03 23:46:19.023285+00', '2026-12-31 23:46:19.023285+00', '2027-01-03 05:46:18.957243+00', '2026-12-31 23:46:18.963872+00', '2026-12-31 23:46:19.061849+00', 'adjudicated', 'black', NULL, true, NULL, NULL, '', false, NULL, NULL, NULL),
	(15, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 23:46:19.440569+00', 7, 10, 14, 14, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 23:46:19.449522+00', '2027-01-03 23:46:19.449522+00', '2026-12-31 23:46:19.449522+00', '2027-01-03 05:46:19.440569+00', '2026-12-31 23:46:19.451566+00', '2026-12-31 23:46:19.491029+00', 'resignation', 'white', NULL, true, NULL, 1, '', false, NULL, NULL, NULL),
	(5, 1, 'chaughts', 'k7/p7/8/8/8/8/8/4K2R w - - 0 1', 'k7/p7/8/8/8/8/8/4K2R w - - 8 5', 8, 8, '2026-12-31 23:46:18.296+00', 6, 7, 6, 6, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 23:46:18.300596+00', '2027-01-03 23:46:18.300596+00', '2026-12-31 23:46:18.300596+00', '2027-01-03 05:46:18.002704+00', '2026-12-31 23:46:18.007021+00', '2026-12-31 23:46:18.299018+00', 'repetition', NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(6, 1, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', 1, 1, '2026-12-31 23:46:18.429+00', 6, 7, 7, 7, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 23:46:18.433268+00', '2027-01-03 23:46:18.433268+00', '2026-12-31 23:46:18.433268+00', '2027-01-03 05:46:18.393813+00', '2026-12-31 23:46:18.400212+00', '2026-12-31 23:46:18.431927+00', 'king_taken', 'white', NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(16, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 23:46:19.440569+00', 10, 7, 15, 15, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 23:46:19.456642+00', '2027-01-03 23:46:19.456642+00', '2026-12-31 23:46:19.456642+00', '2027-01-03 05:46:19.440569+00', '2026-12-31 23:46:19.457139+00', '2026-12-31 23:46:19.491029+00', 'resignation', 'black', NULL, true, NULL, 1, '', false, NULL, NULL, NULL),
	(7, 1, 'vs-checkers', '7k/8/8/8/8/8/1p6/D7 b - - 0 1', '7k/8/8/8/8/8/8/q7 w - - 0 2', 1, 1, '2026-12-31 23:46:18.544+00', 6, 7, 8, 8, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 23:46:18.548503+00', '2027-01-03 23:46:18.548503+00', '2026-12-31 23:46:18.548503+00', '2027-01-03 05:46:18.50786+00', '2026-12-31 23:46:18.513837+00', '2026-12-31 23:46:18.547147+00', 'all_taken', 'black', NULL, false, NULL, NULL, 'q', false, NULL, NULL, NULL),
	(9, 1, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', 2, 2, '2026-12-31 23:46:18.853+00', 6, 7, 10, 10, NULL, DEFAULT, '[{"by": "white", "kind": "draw", "declined": false, "revision": 2}]', '[[], []]', 3, '2026-12-31 23:46:18.858427+00', '2027-01-03 23:46:18.858427+00', '2026-12-31 23:46:18.858427+00', '2027-01-03 05:46:18.78177+00', '2026-12-31 23:46:18.787839+00', '2026-12-31 23:46:18.900963+00', 'agreement', NULL, NULL, true, 2, NULL, '', false, NULL, '{1500,1500}', '{1500,1500}'),
	(11, 1, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', 1, 1, '2026-12-31 23:46:19.176+00', 6, 7, 12, 12, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 23:46:19.180548+00', '2027-01-03 23:46:19.180548+00', '2026-12-31 23:46:19.180548+00', '2027-01-03 05:46:19.117346+00', '2026-12-31 23:46:19.123521+00', '2026-12-31 23:46:19.215371+00', 'annulled', NULL, NULL, true, NULL, NULL, '', false, NULL, NULL, NULL),
	(17, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 23:46:19.440569+00', 10, 6, 16, 16, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 23:46:19.460357+00', '2027-01-03 23:46:19.460357+00', '2026-12-31 23:46:19.460357+00', '2027-01-03 05:46:19.440569+00', '2026-12-31 23:46:19.460771+00', '2026-12-31 23:46:19.491029+00', 'resignation', 'black', NULL, true, NULL, 1, '', false, NULL, NULL, NULL),
	(18, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 23:46:19.440569+00', 6, 10, 17, 17, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 23:46:19.462997+00', '2027-01-03 23:46:19.462997+00', '2026-12-31 23:46:19.462997+00', '2027-01-03 05:46:19.440569+00', '2026-12-31 23:46:19.463282+00', '2026-12-31 23:46:19.491029+00', 'resignation', 'white', NULL, true, NULL, 1, '', false, NULL, NULL, NULL),
	(19, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 23:46:19.440569+00', 6, 7, 18, 18, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 23:46:19.466223+00', '2027-01-03 23:46:19.466223+00', '2026-12-31 23:46:19.466223+00', '2027-01-03 05:46:19.440569+00', '2026-12-31 23:46:19.466607+00', '2026-12-31 23:46:19.526378+00', 'resignation', 'white', NULL, true, NULL, 1, '', false, NULL, NULL, NULL),
	(20, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 23:46:19.440569+00', 7, 6, 19, 19, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 23:46:19.468835+00', '2027-01-03 23:46:19.468835+00', '2026-12-31 23:46:19.468835+00', '2027-01-03 05:46:19.440569+00', '2026-12-31 23:46:19.469177+00', '2026-12-31 23:46:19.526378+00', 'resignation', 'black', NULL, true, NULL, 1, '', false, NULL, NULL, NULL),
	(21, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-31 23:46:20.587+00', 6, 7, 20, 20, NULL, DEFAULT, '[]', '[[], []]', 1, '2026-12-31 23:46:20.597994+00', '2027-01-01 23:46:20.597994+00', '2027-03-25 23:46:23.387416+00', '2027-03-31 23:46:23.387416+00', '2026-12-31 23:46:20.555003+00', '2027-03-25 23:46:23.404259+00', 'timeout', 'white', NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(22, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 23:46:20.664+00', 6, 7, 21, 21, NULL, DEFAULT, '[]', '[[], []]', NULL, '2026-12-31 23:46:20.673939+00', '2027-03-31 23:46:20.673939+00', '2027-04-01 23:46:25.434052+00', '2027-04-07 23:46:25.434052+00', '2026-12-31 23:46:20.674641+00', '2027-04-01 23:46:25.440491+00', 'abandoned', NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(26, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-04-01 23:46:28.502+00', 6, 7, 32, 32, NULL, DEFAULT, '[]', '[[["e7-e6", "a2-a3"]], []]', 5, '2027-04-01 23:46:28.506824+00', '2027-04-06 23:46:28.506824+00', '2027-04-01 23:46:28.506824+00', '2027-04-05 23:46:28.430971+00', '2027-04-01 23:46:28.44292+00', NULL, NULL, NULL, NULL, true, NULL, NULL, '', false, NULL, NULL, NULL),
	(24, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-31 23:46:27.314+00', 13, 7, 25, 26, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-04-01 23:46:27.353961+00', '2027-04-04 23:46:27.353961+00', '2027-04-01 23:46:27.353961+00', '2027-04-04 05:46:27.023264+00', '2027-04-01 23:46:27.032516+00', NULL, NULL, NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(25, 3, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-04-01 23:46:28.121772+00', 14, 15, 27, 27, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-04-01 23:46:28.126008+00', '2027-04-04 23:46:28.126008+00', '2027-04-01 23:46:28.126008+00', '2027-04-04 05:46:28.043309+00', '2027-04-01 23:46:28.062803+00', NULL, NULL, NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(35, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 23:46:31.939+00', 6, 1, 45, 45, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-04-01 23:46:31.947807+00', '2027-06-30 23:46:31.947807+00', '2027-04-01 23:46:31.947807+00', '2027-04-07 23:46:31.943632+00', '2027-04-01 23:46:31.948405+00', NULL, NULL, NULL, 1, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(32, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p2/7p/8/1P1P1PPP/P1P1P3/RNBQKBNR w KQkq - 0 2', 2, 2, '2027-04-01 23:46:30.328+00', 17, 19, 40, 40, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-04-01 23:46:30.331892+00', '2027-04-04 23:46:30.331892+00', '2027-04-01 23:46:30.331892+00', '2027-04-04 05:46:30.278344+00', '2027-04-01 23:46:30.285199+00', '2027-04-01 23:46:30.351181+00', 'resignation', 'black', NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(30, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p2/7p/8/1P1P1PPP/P1P1P3/RNBQKBNR w KQkq - 0 2', 2, 2, '2027-04-01 23:46:30.092+00', 6, 17, 37, 37, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-04-01 23:46:30.098385+00', '2027-04-04 23:46:30.098385+00', '2027-04-01 23:46:30.098385+00', '2027-04-04 05:46:30.032931+00', '2027-04-01 23:46:30.046052+00', '2027-04-01 23:46:30.118376+00', 'resignation', 'white', NULL, true, 3, NULL, '', false, 'pool', '{1500,1500}', '{1662.3109,1337.6891}'),
	(27, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', 2, 2, '2027-04-01 23:46:28.839+00', 6, 7, 33, 33, NULL, DEFAULT, '[{"by": "black", "kind": "takeback", "declined": true, "revision": 2}, {"by": "black", "kind": "draw", "declined": false, "revision": 2}]', '[[], []]', 5, '2027-04-01 23:46:28.845733+00', '2027-04-06 23:46:28.845733+00', '2027-04-01 23:46:28.845733+00', '2027-04-05 23:46:28.713051+00', '2027-04-01 23:46:28.720054+00', NULL, NULL, NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(28, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 23:46:29.27+00', 6, 7, 34, 34, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-04-01 23:46:29.287093+00', '2027-04-06 23:46:29.287093+00', '2027-04-01 23:46:29.287093+00', '2027-04-05 23:46:29.274582+00', '2027-04-01 23:46:29.288132+00', NULL, NULL, NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(29, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 23:46:29.27+00', 7, 6, 35, 35, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-04-01 23:46:29.292003+00', '2027-04-06 23:46:29.292003+00', '2027-04-01 23:46:29.292003+00', '2027-04-05 23:46:29.274582+00', '2027-04-01 23:46:29.292442+00', NULL, NULL, NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(31, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 23:46:30.233+00', 18, 3, 38, 38, NULL, DEFAULT, '[]', '[[], []]', 1, '2027-04-01 23:46:30.241295+00', '2027-04-02 23:46:30.241295+00', '2027-04-01 23:46:30.241295+00', '2027-04-02 17:46:30.237569+00', '2027-04-01 23:46:30.242205+00', NULL, NULL, NULL, 3, false, NULL, NULL, '', false, 'vote', NULL, NULL),
	(36, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 23:46:34.152461+00', 6, 7, 46, 46, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-04-01 23:46:34.175409+00', '2027-04-06 23:46:34.175409+00', '2027-04-01 23:46:34.175409+00', '2027-04-05 23:46:34.152461+00', '2027-04-01 23:46:34.177634+00', NULL, NULL, NULL, NULL, false, NULL, 4, '', false, NULL, NULL, NULL),
	(37, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 23:46:34.152461+00', 7, 6, 47, 47, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-04-01 23:46:34.185519+00', '2027-04-06 23:46:34.185519+00', '2027-04-01 23:46:34.185519+00', '2027-04-05 23:46:34.152461+00', '2027-04-01 23:46:34.187338+00', NULL, NULL, NULL, NULL, false, NULL, 4, '', false, NULL, NULL, NULL),
	(33, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p2/7p/8/1P1P1PPP/P1P1P3/RNBQKBNR w KQkq - 0 2', 2, 2, '2027-04-01 23:46:30.441+00', 17, 19, 41, 41, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-04-01 23:46:30.446179+00', '2027-04-04 23:46:30.446179+00', '2027-04-01 23:46:30.446179+00', '2027-04-04 05:46:30.38241+00', '2027-04-01 23:46:30.391598+00', '2027-04-01 23:46:30.46412+00', 'resignation', 'black', NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(38, 11, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 23:46:34.278313+00', 19, 17, 49, 49, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-04-01 23:46:34.290034+00', '2027-04-04 23:46:34.290034+00', '2027-04-01 23:46:34.290034+00', '2027-04-04 05:46:34.278313+00', '2027-04-01 23:46:34.291652+00', NULL, NULL, NULL, NULL, false, NULL, 5, '', false, NULL, NULL, NULL),
	(39, 11, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 23:46:34.278313+00', 17, 19, 50, 50, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-04-01 23:46:34.298757+00', '2027-04-04 23:46:34.298757+00', '2027-04-01 23:46:34.298757+00', '2027-04-04 05:46:34.278313+00', '2027-04-01 23:46:34.299241+00', NULL, NULL, NULL, NULL, false, NULL, 5, '', false, NULL, NULL, NULL),
	(42, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 23:46:34.382+00', 1, 6, 45, 45, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-04-01 23:46:34.397853+00', '2027-06-30 23:46:34.397853+00', '2027-04-01 23:46:34.397853+00', '2027-04-07 23:46:34.386642+00', '2027-04-01 23:46:34.398588+00', NULL, NULL, NULL, 1, false, NULL, NULL, '', false, NULL, NULL, NULL);
INSERT INTO public.imports OVERRIDING SYSTEM VALUE VALUES
	(1, 6, '[{"sides": {"names": [{"plain": "?"}, {"plain": "?"}], "start": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "halves": null, "promotions": ""}, "title": "? vs ? · Chess vs checkers · no result", "recording": {"fen": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "moves": ["c3-d4", "f7-f6"], "variant": "vs-checkers"}}]', '2027-04-01 23:46:29.797924+00');
INSERT INTO public.invitations OVERRIDING SYSTEM VALUE VALUES
	(1, NULL, 30, 17, 36, 'chaughts', 3, '2027-04-08 23:46:30.138114+00', NULL),
	(2, '99F3BE620BCA83B2AEFA', NULL, 6, 1, 'chaughts', 5, '2027-04-08 23:46:30.22736+00', NULL);
INSERT INTO public.lessons_done VALUES
	(6, 1);
INSERT INTO public.link_codes VALUES
	('6911FB91EF69', 'discord', 7, NULL, '2027-04-01 23:56:28.284245+00'),
	('96380725EFFB', 'discord', 9, 31, '2027-04-01 23:56:28.298875+00');
INSERT INTO public.matrix_events OVERRIDING SYSTEM VALUE VALUES
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$EbuaULpu1OXm72Mr9Ycz-XAgBy7viupzyNFUwjKGDTM', 1, '2027-04-01 23:46:25.887957+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$JK2flvxnDol0XtfBm6Wqp96_8VEkl8kh6L3NoBvUHWE', 3, '2027-04-01 23:46:25.891988+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$7qX3h7dEX8SN8uYS78Hw0U4kQmaTit6mEJES4BJLmos', 4, '2027-04-01 23:46:26.054401+00', '', NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$g34WiMdjYec7cjrHnpTi7qh2GkZ9NXmbSvhGkm4QFG4', 5, '2027-04-01 23:46:26.089033+00', '', NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$dgBuoiDLQKsDOEcHNRdkXMHQY68P-7uCMdMtLHxOLQc', 6, '2027-04-01 23:46:26.111536+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$TtuewaXO31QRUlEha2oNjkLxtD0jpD_n3wFfhdOz4po', 7, '2027-04-01 23:46:26.135609+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$G5rtkLd9ntyXMEQd5BtZmGfwsCe3bab1xS1TFmie_pg', 8, '2027-04-01 23:46:26.24848+00', '', NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$OoqprYLqSki1V8POCksfzCaVo4Qr6DeuKkef2xX5SPg', 10, '2027-04-01 23:46:26.309853+00', '', NULL),
	('!qC5MrX_3_MZUBzCk0l5JZtsyeQQPhWVCpGDTB3BfD_E', '$ehv6jMWS6c9L1FPdt_I0xMhmUi2JbUvvPWKlIRWqisM', 11, '2027-04-01 23:46:26.561776+00', NULL, NULL),
	('!qC5MrX_3_MZUBzCk0l5JZtsyeQQPhWVCpGDTB3BfD_E', '$qwEWk6jkTwGi594_PCpO16039r2Eicydd-72sSNHLP4', 13, '2027-04-01 23:46:26.56501+00', NULL, NULL),
	('!qC5MrX_3_MZUBzCk0l5JZtsyeQQPhWVCpGDTB3BfD_E', '$6asIgrgMMNOZWgcfC6B99nkKr_-im2oIHUet7bWMFDA', 14, '2027-04-01 23:46:26.657424+00', '', NULL),
	('!qC5MrX_3_MZUBzCk0l5JZtsyeQQPhWVCpGDTB3BfD_E', '$S3M-sER8Myz2QuSoapE4GUiC-7_NY840pmdC9T_ofoQ', 15, '2027-04-01 23:46:26.677542+00', NULL, NULL),
	('!qC5MrX_3_MZUBzCk0l5JZtsyeQQPhWVCpGDTB3BfD_E', '$PsHhpfh3oRUVpfYG7YmTfNTu7jK7BOzC-5TLKyJwlpU', 16, '2027-04-01 23:46:26.700249+00', NULL, NULL),
	('!qC5MrX_3_MZUBzCk0l5JZtsyeQQPhWVCpGDTB3BfD_E', '$r9gTRXw9CQCE0X2qS1x8N-xUK7ScjgbNrj0ZYKZDMkw', 17, '2027-04-01 23:46:26.792084+00', '', NULL),
	('!qC5MrX_3_MZUBzCk0l5JZtsyeQQPhWVCpGDTB3BfD_E', '$afmOVgGHSw5Hb6q_qQAtNndTCOZIXeWP6rZngpyGIBQ', 19, '2027-04-01 23:46:26.837891+00', '', NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$BCcTjvtsIM8MuFUj07DF56COrBicraxzyYaRdT87inI', 20, '2027-04-01 23:46:26.919942+00', '', NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$I_ccjogTEA8EKceNItbaHT-JTb2ZUV8rpbvIYEGwUwI', 21, '2027-04-01 23:46:26.949223+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$DpAGuPB1Be_o1KL-z99p6VWLfDGTKLdY92AWU9myCZI', 22, '2027-04-01 23:46:26.97303+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$66D1yTJun7LVNGfPVD4rtF8Mk0zBl5eoKgdWCoy0uBU', 23, '2027-04-01 23:46:26.97444+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$jwGywFM_FBjr4ouHekaBIsUdQJhwkZCcvQmEdr0MAKY', 24, '2027-04-01 23:46:27.035876+00', '', NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$_TXcHYddK3OGHU7TKYwQIlVf4ocZ0PP3RkjqaIr_BNw', 26, '2027-04-01 23:46:27.100825+00', '', NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$sPHKvx5z3U0Ppk6600kAcIAejUmpRPtjsTA76Up5beo', 27, '2027-04-01 23:46:27.128826+00', '$_TXcHYddK3OGHU7TKYwQIlVf4ocZ0PP3RkjqaIr_BNw', NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$sm-a60UooP-fROkgo6o8vgg-C2OFb92FyPWFH6T0AZY', 28, '2027-04-01 23:46:27.15756+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$B-N3ImABCn2k7wDGRrI-QijV21qhIaVMwFdcx_3EGcU', 29, '2027-04-01 23:46:27.273044+00', '$_TXcHYddK3OGHU7TKYwQIlVf4ocZ0PP3RkjqaIr_BNw', NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$dzxE6f1jD-SwQpx-T9nmXFvl8juEYV2aXrVPYkMoQtw', 30, '2027-04-01 23:46:27.310809+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$eW7u5zNv_8zZ9zNIdPBG9retrLrJe9wWrnzYM7fjP4g', 31, '2027-04-01 23:46:27.363096+00', '$_TXcHYddK3OGHU7TKYwQIlVf4ocZ0PP3RkjqaIr_BNw', NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$5lbPEmGhYM2j9anVD-aw6Zg7jaSi9fTOV15Y7YnvQgo', 33, '2027-04-01 23:46:27.509333+00', '$_TXcHYddK3OGHU7TKYwQIlVf4ocZ0PP3RkjqaIr_BNw', NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$vsJkmP217eor9WqE84fxeB7Lv90lKVELCQ70CRcvfQo', 34, '2027-04-01 23:46:27.565135+00', '$_TXcHYddK3OGHU7TKYwQIlVf4ocZ0PP3RkjqaIr_BNw', NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$MewxF2UVjkBd2AXskPloEbDkejjfbz_JDG37hMXWNhc', 36, '2027-04-01 23:46:27.614373+00', '$_TXcHYddK3OGHU7TKYwQIlVf4ocZ0PP3RkjqaIr_BNw', NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$fjhkYkqAdrsN8eYMIhAz2v1DN7vwcpI57aXCROJHOXU', 37, '2027-04-01 23:46:27.643777+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$w-7a6WSQzVmgFbuF0BcvKDiWJL8efUjthqccy3FjGKg', 38, '2027-04-01 23:46:27.67056+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$tuBajz72L1Hj8SWnpCjMGs2rpaCnEKDBhwcopFmLMZU', 39, '2027-04-01 23:46:27.707698+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$NUuphf6Up09W7pIA3v8I0UBu37uJX6vYj-et7SYn8ec', 40, '2027-04-01 23:46:27.763765+00', '', NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$MQZd-imdbNK3tsuwHOxIN1QRINwmvTy2Cup8m-6YzuY', 42, '2027-04-01 23:46:27.827387+00', '', NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$YY4qOGX5PTzWS7eYg4ELRhGNU5Z-7RMIsfYhwVWrnEw', 43, '2027-04-01 23:46:27.854983+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$zDHie4OnBsZvOgoweLyKczl0s2Ki9QfIhE7FreQzn4c', 44, '2027-04-01 23:46:28.282173+00', '', NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$SIVZLCovsMKGRbc05koqcuhCury1EmhrVg4JGZQL1FA', 45, '2027-04-01 23:46:28.361978+00', '', NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$RE9YWVYgUe4p2NBf5MGfXP-goDZd7EAacJfwhrW2-CQ', 46, '2027-04-01 23:46:28.389266+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$iiAA8jRF_L3OGd449nSOjjffF3UtPncae00UYcpLNCI', 47, '2027-04-01 23:46:28.416169+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$ikbk3oIGvxtsswjyUsa35BvTmxoHdRJYLxnCzAHTDDo', 48, '2027-04-01 23:46:28.416971+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$yXRr9nFaR3CjX9iWonSv-RhVHUXK084nyv4ZQbIQO0M', 49, '2027-04-01 23:46:28.451555+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$YauWrNvbm17lBn2-MSCIQb5Og466cbVmOlweO4SwEh8', 50, '2027-04-01 23:46:28.495344+00', '', NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$rNA0-kbq972H6GNgv9rG7eXFkxo_cxmYbh33R_0vX-k', 51, '2027-04-01 23:46:28.6175+00', '', NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$-N9gbRWIHTCtV-0rb6C_8uZjoOkBtRwUdr7s3CWDAJ4', 52, '2027-04-01 23:46:28.646313+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$ot2HOxPovX92XMnJrz9a69r8dsQ8hC3Wg97bmTgIRDA', 53, '2027-04-01 23:46:28.68258+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$_Piy_l7qs2Sv28wqzPcpn7NJ6rUa63jYVHK1lvuLFdg', 54, '2027-04-01 23:46:28.706479+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$Ab53yDPSyFvvluCQDpfR4kzLd6zwzBPREg3gUVRl33s', 55, '2027-04-01 23:46:28.708083+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$Oolu6Ul_v28_f8Wuc1_jfhr8-1ZX4D8XSLsyQGC3vyw', 56, '2027-04-01 23:46:28.783847+00', '', NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$kkT-WatY8k2g-r2rdQTVoGgumeedsAdVMmm1SD65Z1U', 57, '2027-04-01 23:46:29.055059+00', '', NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$IUKmPDgJGZNuxWeEyPvVoBqzpgdwc7yYhyv4Zbs2Al0', 58, '2027-04-01 23:46:29.085793+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$T9aRy8qi6yFkYgL-fo3QEx9IcMADJTlXxWx12AonLW8', 59, '2027-04-01 23:46:29.087811+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$Q7bZLdwRhWj7j31zFFSfF8nW7AP9luZAkcVNK-6FUIE', 60, '2027-04-01 23:46:29.116495+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$uIDWlN2v9isubBGneKD1QLw-4KAU2xpMN9ovDFuCVRQ', 61, '2027-04-01 23:46:29.148865+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$Bdbbq4zqeCU7UQ5dsmayT7LAqXLfAf2twmUHq8Z1vrA', 62, '2027-04-01 23:46:29.183695+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$him8edcDnquI56DqRwqmiUPsTZcGi80lJZnTGa4PBnY', 63, '2027-04-01 23:46:29.215286+00', '', NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$WoeJHo0MHE5KMzurDgTTOLXiKBomj_pSXb0S4J8w2w0', 64, '2027-04-01 23:46:29.23607+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$v8PhrCD-7e7aBN0a-fMbdeTb2MKOYgr797QURYYy3Zo', 70, '2027-04-01 23:46:29.600842+00', '', NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$M8JRVa7AHjZGBjmUobBn5ZMt0zQVh9oTxZ3mbXvEZu4', 65, '2027-04-01 23:46:29.237274+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$khiesjDs0E0hstHB4dXCJv_CYhIqMVS927vd_tNUUP0', 71, '2027-04-01 23:46:29.617326+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$2Kbhb0bam6_GwELtR3e-_VyvO5OxXdqLRXksDYaoCFg', 66, '2027-04-01 23:46:29.259865+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$fzcmkJDcy5TsBsGDLuYFkW-kxZKrLh_oCtMN6mQNf7E', 72, '2027-04-01 23:46:29.80972+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$yDglSbXwgE65oR4U92X3Vr0iWxdqhJ_F-cLcThJeAO0', 74, '2027-04-01 23:46:34.196883+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$Jwnzq-mGinoeCDVlF2b2C8oEngxSJa1R-Bi52dnn1rk', 75, '2027-04-01 23:46:34.237731+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$vkZS1Fdax6jUCQEUi3e-Z8WUhx5yzjN_79c18aX2qk8', 67, '2027-04-01 23:46:29.284117+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$6PnEGOUuocJX3PWbEK6CQmuAXWjmj9R0FjiWOffXJms', 68, '2027-04-01 23:46:29.355958+00', '', NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$a9hqY2EAAH6rGA3WC1ZLB5PKYrxZQG2zze-AXSMgG_4', 76, '2027-04-01 23:46:34.238872+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$hyqS9kIYADQS2ddryUqgzwzV20W3-CJh3Azo3z0lxpI', 69, '2027-04-01 23:46:29.569648+00', '', NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$LxnB3gnn75FK7gEq55wuhSDRPuf000FqPelgcIsDpbs', 73, '2027-04-01 23:46:34.145269+00', '', NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$8tBQlg7ds5jh5A8klEmDHqsPAdycnRjwoasc5wVptT8', 78, '2027-04-01 23:46:34.360062+00', NULL, NULL),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$ZGli-oq1iqKelVjm1J39CBN3zwepUfL_T3qtMrhxuvs', 77, '2027-04-01 23:46:34.295755+00', NULL, NULL);
INSERT INTO public.matrix_menus OVERRIDING SYSTEM VALUE VALUES
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '', '@ann-d1dc8bd4:localhost', '$g34WiMdjYec7cjrHnpTi7qh2GkZ9NXmbSvhGkm4QFG4', 3),
	('!qC5MrX_3_MZUBzCk0l5JZtsyeQQPhWVCpGDTB3BfD_E', '', '@cat-aedff62b:localhost', '$6asIgrgMMNOZWgcfC6B99nkKr_-im2oIHUet7bWMFDA', 4),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$_TXcHYddK3OGHU7TKYwQIlVf4ocZ0PP3RkjqaIr_BNw', '', '$5lbPEmGhYM2j9anVD-aw6Zg7jaSi9fTOV15Y7YnvQgo', 10),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '$_TXcHYddK3OGHU7TKYwQIlVf4ocZ0PP3RkjqaIr_BNw', '@ben-8c73a4a9:localhost', '$MewxF2UVjkBd2AXskPloEbDkejjfbz_JDG37hMXWNhc', 11),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '', '@ben-8c73a4a9:localhost', '$MQZd-imdbNK3tsuwHOxIN1QRINwmvTy2Cup8m-6YzuY', 12),
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', '', '', '$LxnB3gnn75FK7gEq55wuhSDRPuf000FqPelgcIsDpbs', 26);
INSERT INTO public.matrix_rooms VALUES
	('!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', NULL, '$8tBQlg7ds5jh5A8klEmDHqsPAdycnRjwoasc5wVptT8', '2026-12-31 23:46:34.268+00', 's85_1_0_1_2_1_3_12_0_1_1_1_1_1', false),
	('!qC5MrX_3_MZUBzCk0l5JZtsyeQQPhWVCpGDTB3BfD_E', '@cat-aedff62b:localhost', '$afmOVgGHSw5Hb6q_qQAtNndTCOZIXeWP6rZngpyGIBQ', '2026-12-31 23:46:26.81+00', 's30_1_0_1_2_1_3_12_0_1_1_1_1_1', false);
INSERT INTO public.moves VALUES
	(1, 1, 'Qh1-h8#', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', '2026-12-31 23:46:17.574854+00'),
	(2, 1, 'Ne4-f6#', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', '2026-12-31 23:46:17.714087+00'),
	(3, 1, 'Ka1xc3', '7k/8/8/8/8/2K5/8/8 b - - 0 1', '2026-12-31 23:46:17.820022+00'),
	(4, 1, 'Rb1-b2', '7k/p7/8/8/8/8/1R6/K7 b - - 100 80', '2026-12-31 23:46:17.930531+00'),
	(5, 1, 'Rh1-h2', 'k7/p7/8/8/8/8/7R/4K3 b - - 1 1', '2026-12-31 23:46:18.043712+00'),
	(5, 2, 'Ka8-b8', '1k6/p7/8/8/8/8/7R/4K3 w - - 2 2', '2026-12-31 23:46:18.079975+00'),
	(5, 3, 'Rh2-h1', '1k6/p7/8/8/8/8/8/4K2R b - - 3 2', '2026-12-31 23:46:18.114307+00'),
	(5, 4, 'Kb8-a8', 'k7/p7/8/8/8/8/8/4K2R w - - 4 3', '2026-12-31 23:46:18.151011+00'),
	(5, 5, 'Rh1-h2', 'k7/p7/8/8/8/8/7R/4K3 b - - 5 3', '2026-12-31 23:46:18.189891+00'),
	(5, 6, 'Ka8-b8', '1k6/p7/8/8/8/8/7R/4K3 w - - 6 4', '2026-12-31 23:46:18.225602+00'),
	(5, 7, 'Rh2-h1', '1k6/p7/8/8/8/8/8/4K2R b - - 7 4', '2026-12-31 23:46:18.264234+00'),
	(5, 8, 'Kb8-a8', 'k7/p7/8/8/8/8/8/4K2R w - - 8 5', '2026-12-31 23:46:18.30104+00'),
	(6, 1, 'c3xe5', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', '2026-12-31 23:46:18.433616+00'),
	(7, 1, 'b2xa1=Q', '7k/8/8/8/8/8/8/q7 w - - 0 2', '2026-12-31 23:46:18.548912+00'),
	(8, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD b kq - 0 1', '2026-12-31 23:46:18.659627+00'),
	(8, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', '2026-12-31 23:46:18.692554+00'),
	(9, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-31 23:46:18.824619+00'),
	(9, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', '2026-12-31 23:46:18.858856+00'),
	(10, 1, 'a3-a4', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-31 23:46:19.023813+00'),
	(11, 1, 'b3-a4', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', '2026-12-31 23:46:19.181003+00'),
	(21, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2026-12-31 23:46:20.598494+00'),
	(24, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-04-01 23:46:27.354805+00'),
	(25, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-04-01 23:46:28.127757+00'),
	(26, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-04-01 23:46:28.507237+00'),
	(27, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-04-01 23:46:28.790787+00'),
	(27, 2, 'e7-e6', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', '2027-04-01 23:46:28.846432+00'),
	(30, 1, 'g2-g3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1PPP/P1P1P3/RNBQKBNR b KQkq - 0 1', '2027-04-01 23:46:30.083004+00'),
	(30, 2, 'h6-h5', 'rnbqkbnr/p1p1p1p1/1p1p1p2/7p/8/1P1P1PPP/P1P1P3/RNBQKBNR w KQkq - 0 2', '2027-04-01 23:46:30.099743+00'),
	(32, 1, 'g2-g3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1PPP/P1P1P3/RNBQKBNR b KQkq - 0 1', '2027-04-01 23:46:30.320913+00'),
	(32, 2, 'h6-h5', 'rnbqkbnr/p1p1p1p1/1p1p1p2/7p/8/1P1P1PPP/P1P1P3/RNBQKBNR w KQkq - 0 2', '2027-04-01 23:46:30.332409+00'),
	(33, 1, 'g2-g3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1PPP/P1P1P3/RNBQKBNR b KQkq - 0 1', '2027-04-01 23:46:30.428207+00'),
	(33, 2, 'h6-h5', 'rnbqkbnr/p1p1p1p1/1p1p1p2/7p/8/1P1P1PPP/P1P1P3/RNBQKBNR w KQkq - 0 2', '2027-04-01 23:46:30.446679+00');
INSERT INTO public.notes VALUES
	(6, 26, 'Watch f5');
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(157, 'de0666a0-ebbb-4f82-b485-a66e0d7c0d3d', 23, NULL, 'null', NULL, 'sent', '$rNA0-kbq972H6GNgv9rG7eXFkxo_cxmYbh33R_0vX-k', '2027-04-01 23:46:28.566526+00', NULL, NULL, '{}', NULL, false, false),
	(156, '6e3c463a-e9fa-46cf-b755-53eae1e17bf6', 1, NULL, 'null', NULL, 'sent', '1621319907327082496', '2027-04-01 23:46:28.565776+00', NULL, NULL, '{}', NULL, false, false),
	(125, '285cb5d5-8d09-4ffb-90ce-efb45c31cdc7', 23, NULL, 'null', NULL, 'sent', '$g34WiMdjYec7cjrHnpTi7qh2GkZ9NXmbSvhGkm4QFG4', '2027-04-01 23:46:25.886742+00', NULL, NULL, '{}', NULL, false, false),
	(158, '1129e580-1498-477b-9528-858c2b1549dc', 1, 27, 'null', 33, 'sent', '1621319908006559744', '2027-04-01 23:46:28.717522+00', 'challenge 27', NULL, '{}', NULL, false, false),
	(129, '1b75aa87-335f-4918-af44-d7b43b46c8aa', 24, NULL, 'null', NULL, 'sent', '$afmOVgGHSw5Hb6q_qQAtNndTCOZIXeWP6rZngpyGIBQ', '2027-04-01 23:46:26.791523+00', NULL, NULL, '{}', NULL, false, false),
	(140, '923317a2-d026-46c7-8b47-863274beed6a', 25, 24, 'null', NULL, 'sent', '$MewxF2UVjkBd2AXskPloEbDkejjfbz_JDG37hMXWNhc', '2027-04-01 23:46:27.564432+00', NULL, NULL, '{}', NULL, false, false),
	(147, '16560d13-7b3f-4c7e-bb5e-9c5c0f1802ef', 1, NULL, 'null', NULL, 'sent', '1621319905833910273', '2027-04-01 23:46:28.212256+00', NULL, NULL, '{}', NULL, false, false),
	(148, '84f8afab-f10d-48e3-b246-e883f206ab25', 23, NULL, 'null', NULL, 'sent', '$zDHie4OnBsZvOgoweLyKczl0s2Ki9QfIhE7FreQzn4c', '2027-04-01 23:46:28.2131+00', NULL, NULL, '{}', NULL, false, false),
	(164, 'a21876c1-65fb-4c17-ad70-3e9ca1421ebf', 33, 27, 'null', NULL, 'sent', '1621319908841226241', '2027-04-01 23:46:28.929899+00', NULL, NULL, '{}', NULL, false, false),
	(177, 'ef5af294-60ef-4193-b5d7-9203281d2955', 23, NULL, 'null', NULL, 'sent', '$6PnEGOUuocJX3PWbEK6CQmuAXWjmj9R0FjiWOffXJms', '2027-04-01 23:46:29.294825+00', NULL, NULL, '{}', NULL, false, false),
	(183, '2a87069d-d736-4f6e-9566-8bea87389015', 36, 30, 'null', 37, 'sent', '1621319913538846720', '2027-04-01 23:46:30.043635+00', 'challenge 30', NULL, '{}', NULL, false, false),
	(184, '0b93c7f3-18f7-4b00-b4b6-c31939df9627', 37, 30, 'null', NULL, 'sent', '1621319913564012544', '2027-04-01 23:46:30.045538+00', NULL, NULL, '{}', NULL, false, false),
	(185, '169dec29-aa8e-45c5-9951-865e848f982a', 37, 30, 'null', NULL, 'sent', '1621319913589178368', '2027-04-01 23:46:30.048331+00', NULL, NULL, '{}', NULL, false, true),
	(190, '8eb2fc7a-1519-452a-894d-edf31d03b8f6', 37, 30, 'null', NULL, 'sent', '1621319913933111296', '2027-04-01 23:46:30.145559+00', NULL, NULL, '{}', NULL, false, false),
	(192, 'e322368c-02a9-4115-8f6b-fa870458b1be', 38, NULL, 'null', NULL, 'sent', '1621319914461593600', '2027-04-01 23:46:30.268847+00', NULL, NULL, '{}', NULL, false, false),
	(193, '5dbd26cf-04c1-47eb-b1bc-46fe3d17d3f8', 38, 32, 'null', 40, 'sent', '1621319914532896769', '2027-04-01 23:46:30.283505+00', 'challenge 32', NULL, '{}', NULL, false, false),
	(194, 'a3d17580-08ef-482c-b4e4-0fe5585c33f4', 40, 32, 'null', NULL, 'sent', '1621319914566451200', '2027-04-01 23:46:30.284905+00', NULL, NULL, '{}', NULL, false, false),
	(195, '5557615e-18e7-4b11-9dc7-5b6201867cc3', 40, 32, 'null', NULL, 'sent', '1621319914600005632', '2027-04-01 23:46:30.286724+00', NULL, NULL, '{}', NULL, false, true),
	(200, 'c6916f0a-77ec-448d-83d8-587e2190a842', 38, NULL, 'null', NULL, 'sent', '1621319914910384128', '2027-04-01 23:46:30.375174+00', NULL, NULL, '{}', NULL, false, false),
	(203, 'edf07b64-650e-434e-affd-99a0834f353f', 41, 33, 'null', NULL, 'sent', '1621319915157848065', '2027-04-01 23:46:30.432626+00', NULL, NULL, '{}', NULL, false, true),
	(207, 'fe053d12-101d-459d-9a42-7ea22812cec4', 44, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Challenge 34"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges "}, {"ping": 6}, {"plain": " to "}, {"bold": "Chaughts"}, {"plain": ": "}, {"plain": "chess pieces that capture by jumping"}, {"plain": "."}, {"plain": " "}, {"plain": "The sides are about even."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It expires "}, {"time": "2027-04-08T23:46:30.902254Z"}, {"plain": ". Until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 34]}, "emphasis": "main"}, {"label": "Decline", "command": {"respond": ["decline", 34]}, "emphasis": "plain"}, {"label": "Cancel", "command": {"respond": ["cancel", 34]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}]], "envelope": {"topic": "challenge 34", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 23:46:30.905507+00', NULL, NULL, '{9,6}', 'challenge 34', false, false),
	(131, '5eb5a7cb-5acb-494b-a2f9-f30914b70d5d', 23, NULL, 'null', NULL, 'sent', '$BCcTjvtsIM8MuFUj07DF56COrBicraxzyYaRdT87inI', '2027-04-01 23:46:26.865478+00', NULL, NULL, '{}', NULL, false, false),
	(130, '58de8b54-0758-48f3-ac16-6e7a6c12fb83', 1, NULL, 'null', NULL, 'sent', '1621319900188377088', '2027-04-01 23:46:26.8648+00', NULL, NULL, '{}', NULL, false, false),
	(141, '0857daf6-e4cb-4897-acbc-75103a3ef55f', 23, NULL, 'null', NULL, 'sent', '$MQZd-imdbNK3tsuwHOxIN1QRINwmvTy2Cup8m-6YzuY', '2027-04-01 23:46:27.762981+00', NULL, NULL, '{}', NULL, false, false),
	(151, 'e3cbc03b-5ddb-4f17-a881-ef6146cc27c4', 23, NULL, 'null', NULL, 'sent', '$SIVZLCovsMKGRbc05koqcuhCury1EmhrVg4JGZQL1FA', '2027-04-01 23:46:28.310562+00', NULL, NULL, '{}', NULL, false, false),
	(153, '1e8cb1b4-28dd-4e6d-b7c0-c01d799e7379', 32, 26, 'null', NULL, 'sent', '1621319906911846400', '2027-04-01 23:46:28.44563+00', NULL, NULL, '{}', NULL, false, true),
	(150, '4e35411b-45c2-499f-8da0-fd19daceb0f1', 1, NULL, 'null', NULL, 'sent', '1621319906244952064', '2027-04-01 23:46:28.309863+00', NULL, NULL, '{}', NULL, false, false),
	(152, 'c9d504a6-be78-4873-9830-5cab811be9b9', 1, 26, 'null', 32, 'sent', '1621319906836348928', '2027-04-01 23:46:28.439627+00', 'challenge 26', NULL, '{}', NULL, false, false),
	(154, 'd6ad8eaa-24ee-412d-934f-2c90bf9eb9f8', 23, 26, 'null', NULL, 'sent', '$YauWrNvbm17lBn2-MSCIQb5Og466cbVmOlweO4SwEh8', '2027-04-01 23:46:28.44673+00', NULL, NULL, '{}', NULL, false, false),
	(155, 'c0af847e-f20a-46ab-8e59-87ca823549e3', 32, 26, 'null', NULL, 'sent', '1621319907083812864', '2027-04-01 23:46:28.508604+00', 'board 26 32', NULL, '{}', NULL, false, true),
	(171, '23744b42-1a82-4726-8229-e08c0b892481', 23, NULL, 'null', NULL, 'sent', '$him8edcDnquI56DqRwqmiUPsTZcGi80lJZnTGa4PBnY', '2027-04-01 23:46:29.018525+00', NULL, NULL, '{}', NULL, false, false),
	(170, '353879f9-c2ed-4340-86e2-e7f5df1dff93', 1, NULL, 'null', NULL, 'sent', '1621319909227102208', '2027-04-01 23:46:29.017689+00', NULL, NULL, '{}', NULL, false, false),
	(180, '074d268c-ea4a-4664-8fba-c48b7728b8ee', 23, NULL, 'null', NULL, 'sent', '$v8PhrCD-7e7aBN0a-fMbdeTb2MKOYgr797QURYYy3Zo', '2027-04-01 23:46:29.417793+00', 'daily 1 23', NULL, '{}', NULL, false, false),
	(186, '0f7a5938-4980-492f-9d41-07be6d2d983d', 37, 30, 'null', NULL, 'sent', '1621319913689841664', '2027-04-01 23:46:30.08439+00', NULL, NULL, '{}', NULL, false, true),
	(188, '3b43424f-b2c0-4d4c-b2b0-2fee2a83cb4c', 37, 30, 'null', NULL, 'sent', '1621319913891168256', '2027-04-01 23:46:30.123739+00', 'board 30 37', NULL, '{}', NULL, false, true),
	(117, '29a6e2f0-91ca-4a56-b27d-84f8007171b7', 22, 21, '{"game": 21, "kind": "plain", "text": [{"bold": "Game 21"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"ping": 7}, {"plain": ", it is your move against "}, {"name": 6}, {"plain": "."}, {"plain": " "}, {"plain": "Your time is up. A move still counts, but you lose on time "}, {"time": "2027-01-08T23:46:20.597994Z"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Move", "command": {"game": [[21, 1], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "Show the board", "command": {"game": [[21, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'set_aside', NULL, '2027-01-01 23:46:21.374234+00', NULL, NULL, '{7,6}', NULL, false, false),
	(133, '14791e0b-dfc0-41a9-8d61-839454546df1', 1, 24, 'null', 26, 'sent', '1621319900901408768', '2027-04-01 23:46:27.03011+00', 'challenge 24', NULL, '{}', NULL, false, false),
	(132, 'eaf829a6-c86f-4729-a877-04bb5db8b340', 23, 24, 'null', 25, 'sent', '$_TXcHYddK3OGHU7TKYwQIlVf4ocZ0PP3RkjqaIr_BNw', '2027-04-01 23:46:27.029134+00', NULL, NULL, '{}', NULL, false, false),
	(189, 'eff0df22-3ad0-4acd-a234-4af7dd318dc2', 36, NULL, 'null', NULL, 'sent', '1621319913895362560', '2027-04-01 23:46:30.129479+00', NULL, NULL, '{}', NULL, false, false),
	(208, '0b0eb04e-0fac-45ac-9162-0f2634e28f63', 45, 35, 'null', NULL, 'sent', '1621319921512218624', '2027-04-01 23:46:31.946976+00', 'challenge 35', NULL, '{}', NULL, false, false),
	(209, 'd2d840a6-43a1-4c48-a9de-2e2dfe16dddf', 45, 35, 'null', NULL, 'sent', '1621319921537384448', '2027-04-01 23:46:31.949876+00', 'board 35 45', NULL, '{}', NULL, false, true),
	(210, 'd359e41b-4191-416f-a17a-d65618b67794', 1, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of "}, {"plain": "Chaughts"}, {"plain": ": "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "With 4 players it has 3 rounds, and is likely to last about "}, {"plain": "32 months"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Nobody has joined yet."}], "board": null, "sides": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "envelope": {"topic": "tournament 4 1", "answers": null, "editing": "allowed", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 23:46:34.059034+00', NULL, NULL, '{9}', 'tournament 4 1', false, false),
	(221, '4d7b8070-048b-45be-866f-1eee183d23f8', 46, 36, '{"game": 36, "kind": "board", "text": [{"bold": "Game 36"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "Tournament 4: Summer cup"}, {"plain": ", round 1, "}, {"plain": "casual"}, {"plain": ": "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", once with each side."}, {"plain": "\n"}, {"ping": 6}, {"plain": " to move ("}, {"plain": "White"}, {"plain": "), due "}, {"time": "2027-04-06T23:46:34.175409Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false, "names_turn": true}, "sides": {"names": [{"name": 6}, {"name": 7}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "choices": [[{"label": "Pawn a2", "command": {"game": [[36, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[36, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[36, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[36, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[36, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[36, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[36, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[36, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[36, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[36, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rook h1-h2", "command": {"game": [[36, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1-d2", "command": {"game": [[36, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[36, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[36, null], "menu"]}, "emphasis": "plain"}]], "envelope": {"topic": "board 36 46", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 23:46:34.182956+00', NULL, NULL, '{6,7,6,6,7}', 'board 36 46', false, true),
	(222, 'd6a09252-8a49-480b-983a-b643748ec0f7', 1, 37, '{"game": 37, "kind": "plain", "text": [{"bold": "Game 37"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 7}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"ping": 6}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It counts for tournament "}, {"plain": "4"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": "challenge 37", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": {"command": "", "has_onlookers": true}}, "language": "en", "time_zone": null, "attachment": null, "thread_title": [{"plain": "Game "}, {"plain": "37"}, {"plain": ": "}, {"name": 7}, {"plain": " vs "}, {"name": 6}]}', 47, 'pending', NULL, '2027-04-01 23:46:34.185004+00', NULL, NULL, '{7,6,7,6}', 'challenge 37', false, false),
	(223, '4b9b4ccd-8ba3-4749-8172-2fb7187d5dd5', 47, 37, '{"game": 37, "kind": "board", "text": [{"bold": "Game 37"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "Tournament 4: Summer cup"}, {"plain": ", round 1, "}, {"plain": "casual"}, {"plain": ": "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", once with each side."}, {"plain": "\n"}, {"ping": 7}, {"plain": " to move ("}, {"plain": "White"}, {"plain": "), due "}, {"time": "2027-04-06T23:46:34.185519Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false, "names_turn": true}, "sides": {"names": [{"name": 7}, {"name": 6}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "choices": [[{"label": "Pawn a2", "command": {"game": [[37, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[37, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[37, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[37, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[37, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[37, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[37, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[37, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[37, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[37, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rook h1-h2", "command": {"game": [[37, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1-d2", "command": {"game": [[37, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[37, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[37, null], "menu"]}, "emphasis": "plain"}]], "envelope": {"topic": "board 37 47", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 23:46:34.195144+00', NULL, NULL, '{6,7,7,7,6}', 'board 37 47', false, true),
	(211, 'ac8a38e6-df61-4367-a4eb-b28c5494325b', 23, NULL, 'null', NULL, 'sent', '$LxnB3gnn75FK7gEq55wuhSDRPuf000FqPelgcIsDpbs', '2027-04-01 23:46:34.060219+00', 'tournament 4 23', NULL, '{}', NULL, false, false),
	(127, 'bb87b4b1-a65c-42ef-94c3-c393926d2e3b', 1, NULL, 'null', NULL, 'sent', '1621319897604685824', '2027-04-01 23:46:26.247663+00', NULL, NULL, '{}', NULL, false, false),
	(126, '84291be2-d503-4c8e-9e9e-1eaded060cff', 23, NULL, 'null', NULL, 'sent', '$OoqprYLqSki1V8POCksfzCaVo4Qr6DeuKkef2xX5SPg', '2027-04-01 23:46:26.246406+00', NULL, NULL, '{}', NULL, false, false),
	(173, '67b44818-1124-4b0c-8561-b8707b91250b', 34, 28, 'null', NULL, 'sent', '1621319910435061761', '2027-04-01 23:46:29.290838+00', 'board 28 34', NULL, '{}', NULL, false, true),
	(174, 'b28682b7-ce75-498d-bb5a-5abeabe07fb1', 1, 29, 'null', 35, 'sent', '1621319910435061760', '2027-04-01 23:46:29.291763+00', 'challenge 29', NULL, '{}', NULL, false, false),
	(172, '9d7a644e-3ff9-43ad-822d-633834e44f3f', 1, 28, 'null', 34, 'sent', '1621319910376341504', '2027-04-01 23:46:29.285306+00', NULL, NULL, '{}', NULL, false, false),
	(176, '4518bda5-4437-48e3-bca5-23465d4162e8', 1, NULL, 'null', NULL, 'sent', '1621319910493782016', '2027-04-01 23:46:29.294397+00', 'challenge 28', NULL, '{}', NULL, false, false),
	(175, '49792035-be37-466e-b68b-80db37a74f65', 35, 29, 'null', NULL, 'sent', '1621319910497976320', '2027-04-01 23:46:29.293791+00', 'board 29 35', NULL, '{}', NULL, false, true),
	(128, '9d706bd2-b299-49a3-8439-d541118c831e', 24, NULL, 'null', NULL, 'sent', '$6asIgrgMMNOZWgcfC6B99nkKr_-im2oIHUet7bWMFDA', '2027-04-01 23:46:26.560825+00', NULL, NULL, '{}', NULL, false, false),
	(138, 'ed1a7e6d-be7b-43a1-86c0-975d5075840e', 26, 24, 'null', NULL, 'sent', '1621319902285529088', '2027-04-01 23:46:27.360522+00', 'board 24 26', NULL, '{}', NULL, false, true),
	(139, 'abf642cf-9987-43d3-85b4-59d6bd0b939e', 25, 24, 'null', NULL, 'sent', '$5lbPEmGhYM2j9anVD-aw6Zg7jaSi9fTOV15Y7YnvQgo', '2027-04-01 23:46:27.362073+00', NULL, NULL, '{}', NULL, false, true),
	(149, 'fdc306e8-0d02-44cd-aba5-8d8d746965c0', 1, NULL, 'null', NULL, 'sent', '1621319905926184960', '2027-04-01 23:46:28.228889+00', NULL, NULL, '{}', NULL, false, false),
	(161, 'a0caf4b4-f8f2-4b04-99f7-ae27fdc6a045', 33, 27, 'null', NULL, 'sent', '1621319908371464192', '2027-04-01 23:46:28.811827+00', NULL, NULL, '{}', NULL, false, true),
	(135, '5a5c64e4-8140-4212-a364-fe3e3274cc56', 26, 24, 'null', NULL, 'sent', '1621319900985294848', '2027-04-01 23:46:27.032164+00', NULL, NULL, '{}', NULL, false, false),
	(134, '6707455c-f6ed-4d28-afc0-22066c520889', 25, 24, 'null', NULL, 'sent', '$sPHKvx5z3U0Ppk6600kAcIAejUmpRPtjsTA76Up5beo', '2027-04-01 23:46:27.031466+00', NULL, NULL, '{}', NULL, false, false),
	(136, '3c8c3ac0-a9e0-4e5d-8492-1c520115643d', 25, 24, 'null', NULL, 'sent', '$B-N3ImABCn2k7wDGRrI-QijV21qhIaVMwFdcx_3EGcU', '2027-04-01 23:46:27.034498+00', NULL, NULL, '{}', NULL, false, true),
	(137, '4b362876-2e94-47f4-9cc4-038de83afd76', 26, 24, 'null', NULL, 'sent', '1621319901027237888', '2027-04-01 23:46:27.035133+00', NULL, NULL, '{}', NULL, false, true),
	(163, '10682acb-2d8c-466f-8e37-996a2560b3a3', 33, 27, 'null', NULL, 'sent', '1621319908694425600', '2027-04-01 23:46:28.892595+00', NULL, NULL, '{}', NULL, false, false),
	(168, '7323949f-df5e-4f20-a11d-2b9ade8dd31b', 1, NULL, 'null', NULL, 'sent', '1621319909050941441', '2027-04-01 23:46:29.001185+00', NULL, NULL, '{}', NULL, true, false),
	(169, '6434f3dd-7ca9-404b-a585-14279f92003c', 23, NULL, 'null', NULL, 'sent', '$kkT-WatY8k2g-r2rdQTVoGgumeedsAdVMmm1SD65Z1U', '2027-04-01 23:46:29.002055+00', NULL, NULL, '{}', NULL, true, false),
	(187, '8cd3595f-12a1-45ec-b9c5-30fdb7c8e504', 37, 30, 'null', NULL, 'sent', '1621319913777922048', '2027-04-01 23:46:30.101712+00', NULL, NULL, '{}', NULL, false, true),
	(196, '8c391b2c-ec47-434d-a224-e2013d877a24', 40, 32, 'null', NULL, 'sent', '1621319914700668928', '2027-04-01 23:46:30.322409+00', NULL, NULL, '{}', NULL, false, true),
	(198, 'dd844448-e747-4cfc-8794-056ccdadc8cc', 40, 32, 'null', NULL, 'sent', '1621319914860052480', '2027-04-01 23:46:30.35561+00', 'board 32 40', NULL, '{}', NULL, false, true),
	(199, 'f3cfc05e-3b8d-4c6c-981f-8b164f505c0b', 38, NULL, 'null', NULL, 'sent', '1621319914864246784', '2027-04-01 23:46:30.360458+00', NULL, NULL, '{}', NULL, false, false),
	(205, 'c8fd04b0-5404-4651-8b17-0575873ea70a', 41, 33, 'null', NULL, 'sent', '1621319915505975296', '2027-04-01 23:46:30.466655+00', 'board 33 41', NULL, '{}', NULL, false, true),
	(224, 'c3178093-6966-4271-8070-1849d5aa54cd', 1, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}, {"plain": "\n"}, {"ping": 9}, {"plain": " has a bye in round 1, which scores 2 points."}, {"plain": "\n"}, {"plain": "Round 1 · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ": games "}, {"plain": "36"}, {"thread": 36}, {"plain": " and "}, {"plain": "37"}, {"thread": 37}], "board": null, "sides": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Join late", "command": {"tournament": [4, "join"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 23:46:34.199978+00', NULL, NULL, '{9,6,7}', NULL, false, false),
	(228, '253daf69-156f-466b-a3b6-98c6c634d34a', 48, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Ladder 5"}, {"plain": " · "}, {"plain": "This is a ladder of "}, {"plain": "Chaughts"}, {"plain": " that never ends: "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "3 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "A match is likely to last about "}, {"plain": "6 months"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Join at the bottom at any time, challenge someone up to 3 rungs above you, and take their rung by winning a match of two games. Running out of time loses at once. Nobody has to defend more than 2 matches at a time, and after 4 weeks with no match you sink a rung each week."}, {"plain": "\n"}, {"plain": "1. "}, {"name": 17}, {"plain": "\n"}, {"plain": "2. "}, {"name": 19}], "board": null, "sides": null, "choices": [[{"label": "Join", "command": {"tournament": [5, "join"]}, "emphasis": "main"}, {"label": "Challenge someone", "command": {"tournament": [5, "climb"]}, "emphasis": "plain"}, {"label": "Standings", "command": {"tournament": [5, {"standings": 0}]}, "emphasis": "plain"}]], "envelope": {"topic": "tournament 5 48", "answers": null, "editing": "is_an_edit", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 23:46:34.264956+00', NULL, NULL, '{17,19}', 'tournament 5 48', true, false),
	(234, '4e44d210-3ecb-4255-acb9-bcacd2c9cd8d', 1, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Challenge 40"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges anyone to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": "}, {"plain": "16 orthogonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "White has a small advantage."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It expires "}, {"time": "2027-04-08T23:46:34.310621Z"}, {"plain": ". Until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 40]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 40]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "envelope": {"topic": "challenge 40", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 23:46:34.3169+00', NULL, NULL, '{9}', 'challenge 40', false, false),
	(235, '55874d0b-71d3-403e-9556-f4bd380d3741', 23, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Challenge 40"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges anyone to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": "}, {"plain": "16 orthogonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "White has a small advantage."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It expires "}, {"time": "2027-04-08T23:46:34.310621Z"}, {"plain": ". Until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 40]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 40]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "envelope": {"topic": "challenge 40", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 23:46:34.318066+00', NULL, NULL, '{9}', 'challenge 40', false, false),
	(142, '0b6ac352-8fcc-4dd7-a47b-1c7c4be17f98', 27, NULL, 'null', NULL, 'sent', '0b6ac3528fcc4dd7a47b1c7c4be17f98', '2027-04-01 23:46:28.001061+00', NULL, NULL, '{}', NULL, false, false),
	(146, 'a051340d-5bdd-4cf8-83c0-583b69fd1d63', 27, 25, 'null', NULL, 'sent', 'a051340d5bdd4cf883c0583b69fd1d63', '2027-04-01 23:46:28.129733+00', NULL, NULL, '{}', NULL, false, true),
	(204, 'ba366352-987d-47c2-bfb1-bf2cbfb33a10', 41, 33, 'null', NULL, 'sent', '1621319915220762624', '2027-04-01 23:46:30.448255+00', NULL, NULL, '{}', NULL, false, true),
	(206, 'a47bf14a-ac78-4f16-8ffe-a938b8a4384c', 43, NULL, 'null', NULL, 'sent', '1621319917024313344', '2027-04-01 23:46:30.880964+00', NULL, NULL, '{}', NULL, false, false),
	(225, '4ea41994-f05e-434a-9dd3-b169a09aa326', 23, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}, {"plain": "\n"}, {"ping": 9}, {"plain": " has a bye in round 1, which scores 2 points."}, {"plain": "\n"}, {"plain": "Round 1 · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ": games "}, {"plain": "36"}, {"thread": 36}, {"plain": " and "}, {"plain": "37"}, {"thread": 37}], "board": null, "sides": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Join late", "command": {"tournament": [4, "join"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 23:46:34.200606+00', NULL, NULL, '{9,6,7}', NULL, false, false),
	(229, 'b59b1352-bf13-44bb-8972-c3c01ae498e4', 48, 38, '{"game": 38, "kind": "plain", "text": [{"bold": "Game 38"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 19}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"ping": 17}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "3 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It counts for tournament "}, {"plain": "5"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": "challenge 38", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": {"command": "", "has_onlookers": true}}, "language": "en", "time_zone": null, "attachment": null, "thread_title": [{"plain": "Game "}, {"plain": "38"}, {"plain": ": "}, {"name": 19}, {"plain": " vs "}, {"name": 17}]}', 49, 'pending', NULL, '2027-04-01 23:46:34.289537+00', NULL, NULL, '{19,17,19,17}', 'challenge 38', false, false),
	(230, 'ccb1ee5c-d230-46ac-b053-469a0d9b0c88', 49, 38, '{"game": 38, "kind": "board", "text": [{"bold": "Game 38"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "Ladder 5"}, {"plain": " · "}, {"name": 19}, {"plain": " challenges "}, {"name": 17}, {"plain": " for their rung."}, {"plain": "\n"}, {"ping": 19}, {"plain": " to move ("}, {"plain": "White"}, {"plain": "), due "}, {"time": "2027-04-04T23:46:34.290034Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false, "names_turn": true}, "sides": {"names": [{"name": 19}, {"name": 17}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "choices": [[{"label": "Pawn a2", "command": {"game": [[38, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[38, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[38, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[38, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[38, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[38, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[38, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[38, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[38, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[38, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rook h1-h2", "command": {"game": [[38, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1-d2", "command": {"game": [[38, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[38, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[38, null], "menu"]}, "emphasis": "plain"}]], "envelope": {"topic": "board 38 49", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 23:46:34.295596+00', NULL, NULL, '{19,17,19,19,17}', 'board 38 49', false, true),
	(231, '89a728dd-0ba5-4e4b-8bb5-46ea1bca407d', 48, 39, '{"game": 39, "kind": "plain", "text": [{"bold": "Game 39"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 17}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"ping": 19}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "3 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It counts for tournament "}, {"plain": "5"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": "challenge 39", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": {"command": "", "has_onlookers": true}}, "language": "en", "time_zone": null, "attachment": null, "thread_title": [{"plain": "Game "}, {"plain": "39"}, {"plain": ": "}, {"name": 17}, {"plain": " vs "}, {"name": 19}]}', 50, 'pending', NULL, '2027-04-01 23:46:34.298375+00', NULL, NULL, '{17,19,17,19}', 'challenge 39', false, false),
	(232, 'abe0055d-b215-465b-a674-df919ec2d06c', 50, 39, '{"game": 39, "kind": "board", "text": [{"bold": "Game 39"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "Ladder 5"}, {"plain": " · "}, {"name": 19}, {"plain": " challenges "}, {"name": 17}, {"plain": " for their rung."}, {"plain": "\n"}, {"ping": 17}, {"plain": " to move ("}, {"plain": "White"}, {"plain": "), due "}, {"time": "2027-04-04T23:46:34.298757Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false, "names_turn": true}, "sides": {"names": [{"name": 17}, {"name": 19}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "choices": [[{"label": "Pawn a2", "command": {"game": [[39, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[39, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[39, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[39, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[39, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[39, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[39, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[39, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[39, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[39, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rook h1-h2", "command": {"game": [[39, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1-d2", "command": {"game": [[39, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[39, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[39, null], "menu"]}, "emphasis": "plain"}]], "envelope": {"topic": "board 39 50", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 23:46:34.3011+00', NULL, NULL, '{19,17,17,17,19}', 'board 39 50', false, true),
	(233, '99fb55db-76ff-4b35-87df-0aeb9df0215e', 48, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Ladder 5"}, {"plain": " · "}, {"name": 19}, {"plain": " challenges "}, {"name": 17}, {"plain": " for their rung."}, {"plain": " "}, {"plain": "Their games are "}, {"plain": "38"}, {"thread": 38}, {"plain": " and "}, {"plain": "39"}, {"thread": 39}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 23:46:34.301846+00', NULL, NULL, '{19,17}', NULL, false, false),
	(143, 'b9c913be-d9cb-4dc2-b0f9-0ef8f7e4bdf6', 27, 25, 'null', 28, 'sent', 'b9c913bed9cb4dc2b0f90ef8f7e4bdf6', '2027-04-01 23:46:28.057429+00', NULL, NULL, '{}', NULL, false, false),
	(144, '9cdfc21d-069f-415f-94a1-ab30208c46e1', 27, 25, 'null', NULL, 'sent', '9cdfc21d069f415f94a1ab30208c46e1', '2027-04-01 23:46:28.062227+00', NULL, NULL, '{}', NULL, false, false),
	(145, 'b845e2ed-45f3-4f3c-9fed-65b559d0042f', 27, 25, 'null', NULL, 'sent', 'b845e2ed45f34f3c9fed65b559d0042f', '2027-04-01 23:46:28.066409+00', NULL, NULL, '{}', NULL, false, true),
	(226, '3a8661be-8ce9-40a4-bc45-e50a12939d58', 48, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Ladder 5"}, {"plain": " · "}, {"plain": "This is a ladder of "}, {"plain": "Chaughts"}, {"plain": " that never ends: "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "3 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "A match is likely to last about "}, {"plain": "6 months"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Join at the bottom at any time, challenge someone up to 3 rungs above you, and take their rung by winning a match of two games. Running out of time loses at once. Nobody has to defend more than 2 matches at a time, and after 4 weeks with no match you sink a rung each week."}, {"plain": "\n"}, {"plain": "Nobody has joined yet."}], "board": null, "sides": null, "choices": [[{"label": "Join", "command": {"tournament": [5, "join"]}, "emphasis": "main"}, {"label": "Challenge someone", "command": {"tournament": [5, "climb"]}, "emphasis": "plain"}, {"label": "Standings", "command": {"tournament": [5, {"standings": 0}]}, "emphasis": "plain"}]], "envelope": {"topic": "tournament 5 48", "answers": null, "editing": "allowed", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 23:46:34.222309+00', NULL, NULL, '{}', 'tournament 5 48', false, false),
	(236, '253df136-0a81-4813-91cb-7c046918f45b', 1, NULL, '{"game": null, "kind": "plain", "text": [{"plain": "Модератор "}, {"name": 9}, {"plain": " выбирает язык клуба: "}, {"plain": "Русский"}, {"plain": ". Свой язык каждый игрок выбирает в "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "ru", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 23:46:34.337447+00', NULL, NULL, '{9}', NULL, false, false),
	(160, 'bb53029a-5855-46e5-a2fa-f587e0b24846', 23, 27, 'null', NULL, 'sent', '$Oolu6Ul_v28_f8Wuc1_jfhr8-1ZX4D8XSLsyQGC3vyw', '2027-04-01 23:46:28.72385+00', NULL, NULL, '{}', NULL, false, false),
	(159, '08afa164-0f95-4282-ae8f-2c2f24939ef9', 33, 27, 'null', NULL, 'sent', '1621319908107223040', '2027-04-01 23:46:28.722814+00', NULL, NULL, '{}', NULL, false, true),
	(181, '83e668f5-46a0-40fe-a5a6-c3e8150e5b9c', 1, NULL, 'null', NULL, 'sent', '1621319911034847232', '2027-04-01 23:46:29.729991+00', NULL, NULL, '{}', NULL, true, false),
	(182, 'f60cd747-f9d3-42f1-ade5-bf43525d0fcc', 23, NULL, 'null', NULL, 'sent', '$v8PhrCD-7e7aBN0a-fMbdeTb2MKOYgr797QURYYy3Zo', '2027-04-01 23:46:29.730874+00', NULL, NULL, '{}', NULL, true, false),
	(197, 'ca2122bd-e133-4f62-8b2d-3b672d95c17a', 40, 32, 'null', NULL, 'sent', '1621319914746806272', '2027-04-01 23:46:30.334531+00', NULL, NULL, '{}', NULL, false, true),
	(218, 'f45d1599-9ffa-44e3-8797-159aa0466149', 1, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of "}, {"plain": "Chaughts"}, {"plain": ": "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "It has begun."}, {"plain": "\n"}, {"plain": "3 players: "}, {"name": 6}, {"plain": ", "}, {"name": 7}, {"plain": ", "}, {"name": 9}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "envelope": {"topic": "tournament 4 1", "answers": null, "editing": "is_an_edit", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 23:46:34.163579+00', NULL, NULL, '{9,6,7,9}', 'tournament 4 1', true, false),
	(220, 'd7769e1a-4c5a-4743-a022-258b86ecddf5', 1, 36, '{"game": 36, "kind": "plain", "text": [{"bold": "Game 36"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 6}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"ping": 7}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It counts for tournament "}, {"plain": "4"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": "challenge 36", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": {"command": "", "has_onlookers": true}}, "language": "en", "time_zone": null, "attachment": null, "thread_title": [{"plain": "Game "}, {"plain": "36"}, {"plain": ": "}, {"name": 6}, {"plain": " vs "}, {"name": 7}]}', 46, 'pending', NULL, '2027-04-01 23:46:34.174792+00', NULL, NULL, '{6,7,6,7}', 'challenge 36', false, false),
	(219, '87f66eb0-8c8f-40ae-9ece-e1d7b3113139', 23, NULL, 'null', NULL, 'sent', '$LxnB3gnn75FK7gEq55wuhSDRPuf000FqPelgcIsDpbs', '2027-04-01 23:46:34.165584+00', NULL, NULL, '{}', NULL, true, false),
	(239, '2096617d-0e2c-4b73-a09c-fc56b7e3cc33', 1, NULL, '{"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s language to "}, {"plain": "English"}, {"plain": ". Each player chooses their own with "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 23:46:34.370637+00', NULL, NULL, '{9}', NULL, false, false),
	(240, 'a3d510fe-0919-4ad1-bda3-6c622f6cb1bf', 45, 42, '{"game": 42, "kind": "plain", "text": [{"bold": "Game 42"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 1}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"name": 6}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "no clock"}, {"plain": "."}, {"plain": " "}, {"plain": "Games against the computer are never rated."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": "challenge 42", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": [{"plain": "Practice: "}, {"name": 6}]}', NULL, 'pending', NULL, '2027-04-01 23:46:34.396796+00', NULL, NULL, '{1,6,6}', 'challenge 42', false, false),
	(162, 'd56b0246-e7fe-4260-ae58-83f8277e3b37', 33, 27, 'null', NULL, 'sent', '1621319908514070528', '2027-04-01 23:46:28.848237+00', 'board 27 33', NULL, '{}', NULL, false, true),
	(166, '955f0719-8f2c-4735-a7ce-02edf707e715', 1, NULL, 'null', NULL, 'sent', '1621319909050941441', '2027-04-01 23:46:28.978949+00', 'tournament 3 1', NULL, '{}', NULL, false, false),
	(167, '6aac529d-3512-4281-a5a1-1f124ab682ef', 23, NULL, 'null', NULL, 'sent', '$kkT-WatY8k2g-r2rdQTVoGgumeedsAdVMmm1SD65Z1U', '2027-04-01 23:46:28.980116+00', 'tournament 3 23', NULL, '{}', NULL, false, false),
	(178, '00717e18-9bfe-440d-9708-56b6e1560632', 1, NULL, 'null', NULL, 'sent', '1621319910774800384', '2027-04-01 23:46:29.391563+00', NULL, NULL, '{}', NULL, false, false),
	(179, '79b28eaf-16b0-44e5-ae3a-9e4b0ea60923', 1, NULL, 'null', NULL, 'sent', '1621319911034847232', '2027-04-01 23:46:29.416477+00', 'daily 1', NULL, '{}', NULL, false, false),
	(165, 'e9dc032b-de9a-487b-9888-8aacb98f28bf', 33, 27, 'null', NULL, 'sent', '1621319908891557888', '2027-04-01 23:46:28.941972+00', NULL, NULL, '{}', NULL, false, false),
	(191, '1ae75b8e-7d8d-4542-aaa7-e621bd948eca', 38, 31, 'null', NULL, 'sent', '1621319914369318912', '2027-04-01 23:46:30.245252+00', 'board 31 38', NULL, '{}', NULL, false, true),
	(201, '05af1192-85c3-4b3e-aee7-c655dedf72cb', 38, 33, 'null', 41, 'sent', '1621319914977492992', '2027-04-01 23:46:30.390466+00', 'challenge 33', NULL, '{}', NULL, false, false),
	(202, 'b9aa9d6b-bbe2-4dd9-9a58-e4b807f667fa', 41, 33, 'null', NULL, 'sent', '1621319915036213248', '2027-04-01 23:46:30.394086+00', NULL, NULL, '{}', NULL, false, true),
	(237, '4912b464-8004-4be8-a228-cca24e529f2b', 1, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Вызов 41"}, {"plain": " · "}, {"name": 7}, {"plain": " вызывает любого желающего. Игра — "}, {"bold": "Шахматы против 24 шашек"}, {"plain": ": "}, {"plain": "у белых "}, {"plain": "24 диагональные шашки"}, {"plain": ", у чёрных "}, {"plain": "шахматы"}, {"plain": "."}, {"plain": " "}, {"plain": "У белых шансы намного выше."}, {"plain": "\n"}, {"plain": "Цвет по жребию"}, {"plain": ", "}, {"plain": "без рейтинга"}, {"plain": ", "}, {"plain": "5 дней на ход"}, {"plain": "."}, {"plain": " "}, {"plain": "Срок вызова истекает "}, {"time": "2027-04-08T23:46:34.347293Z"}, {"plain": "; до тех пор партию можно начать командой "}, {"command": "accept"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Принять", "command": {"respond": ["accept", 41]}, "emphasis": "main"}, {"label": "Отменить", "command": {"respond": ["cancel", 41]}, "emphasis": "plain"}, {"label": "Правила", "command": {"rules": ["vs-checkers-24", 0]}, "emphasis": "plain"}]], "envelope": {"topic": "challenge 41", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "ru", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 23:46:34.351902+00', NULL, NULL, '{7}', 'challenge 41', false, false),
	(238, 'a96a5db1-ca91-4a22-a210-596d16620722', 23, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Вызов 41"}, {"plain": " · "}, {"name": 7}, {"plain": " вызывает любого желающего. Игра — "}, {"bold": "Шахматы против 24 шашек"}, {"plain": ": "}, {"plain": "у белых "}, {"plain": "24 диагональные шашки"}, {"plain": ", у чёрных "}, {"plain": "шахматы"}, {"plain": "."}, {"plain": " "}, {"plain": "У белых шансы намного выше."}, {"plain": "\n"}, {"plain": "Цвет по жребию"}, {"plain": ", "}, {"plain": "без рейтинга"}, {"plain": ", "}, {"plain": "5 дней на ход"}, {"plain": "."}, {"plain": " "}, {"plain": "Срок вызова истекает "}, {"time": "2027-04-08T23:46:34.347293Z"}, {"plain": "; до тех пор партию можно начать командой "}, {"command": "accept"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Принять", "command": {"respond": ["accept", 41]}, "emphasis": "main"}, {"label": "Отменить", "command": {"respond": ["cancel", 41]}, "emphasis": "plain"}, {"label": "Правила", "command": {"rules": ["vs-checkers-24", 0]}, "emphasis": "plain"}]], "envelope": {"topic": "challenge 41", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "ru", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 23:46:34.352967+00', NULL, NULL, '{7}', 'challenge 41', false, false);
INSERT INTO public.places OVERRIDING SYSTEM VALUE VALUES
	(36, 'discord', 'channel', '1621319913060696066', 6, NULL, NULL, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(16, 'discord', 'thread', '1588342574093959168', 1, 1, 17, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(2, 'discord', 'thread', '1588342565176868865', 1, 1, 1, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(38, 'discord', 'channel', '1621319914285432833', 7, NULL, NULL, false, '-infinity', 6, 0, NULL, NULL, NULL, NULL),
	(6, 'discord', 'thread', '1588342567261437953', 1, 1, 5, false, '-infinity', 9, 0, NULL, NULL, NULL, NULL),
	(28, 'terminal', 'thread', NULL, 3, 27, 25, true, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(13, 'discord', 'thread', '1588342572609175552', 1, 1, 12, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(17, 'discord', 'thread', '1588342574563721216', 1, 1, 18, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(3, 'discord', 'thread', '1588342565881511936', 1, 1, 2, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(20, 'discord', 'thread', '1588342577965301760', 1, 1, 21, false, '-infinity', 4, 0, NULL, NULL, NULL, NULL),
	(10, 'discord', 'thread', '1588342570537189377', 1, 1, 9, false, '-infinity', 5, 0, NULL, NULL, NULL, NULL),
	(46, 'discord', 'thread', NULL, 1, 1, 36, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(7, 'discord', 'thread', '1588342568905605121', 1, 1, 6, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(21, 'discord', 'thread', '1588342578456035328', 1, 1, 22, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(4, 'discord', 'thread', '1588342566338691072', 1, 1, 3, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(47, 'discord', 'thread', NULL, 1, 1, 37, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(18, 'discord', 'thread', '1588342574786019328', 1, 1, 19, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(32, 'discord', 'thread', '1621319906836348928', 1, 1, 26, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(34, 'discord', 'thread', '1621319910376341504', 1, 1, 28, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(5, 'discord', 'thread', '1588342566779092993', 1, 1, 4, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(27, 'terminal', 'channel', '#terminal room', 3, NULL, NULL, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(8, 'discord', 'thread', '1588342569387950081', 1, 1, 7, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(26, 'discord', 'thread', '1621319900901408768', 1, 1, 24, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(29, 'discord', 'direct', '1588342564803575808', NULL, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(11, 'discord', 'thread', '1588342571279581184', 1, 1, 10, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(19, 'discord', 'thread', '1588342575184478208', 1, 1, 20, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(25, 'matrix', 'thread', '!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc $_TXcHYddK3OGHU7TKYwQIlVf4ocZ0PP3RkjqaIr_BNw', 1, 23, 24, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(33, 'discord', 'thread', '1621319908006559744', 1, 1, 27, false, '-infinity', 6, 0, NULL, NULL, NULL, NULL),
	(9, 'discord', 'thread', '1588342569849323521', 1, 1, 8, false, '-infinity', 4, 0, NULL, NULL, NULL, NULL),
	(24, 'matrix', 'direct', '@cat-aedff62b:localhost', NULL, NULL, NULL, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(14, 'discord', 'thread', '1588342573640974336', 1, 1, 15, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(22, 'discord', 'direct', '1588342553193742340', NULL, NULL, NULL, true, '2027-01-01 23:46:22.399587+00', 2, 1, NULL, NULL, NULL, NULL),
	(12, 'discord', 'thread', '1588342571946475521', 1, 1, 11, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(37, 'discord', 'thread', '1621319913538846720', 6, 36, 30, false, '-infinity', 5, 0, NULL, NULL, NULL, NULL),
	(31, 'discord', 'channel', '1621319906135900161', 1, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(15, 'discord', 'thread', '1588342573770997760', 1, 1, 16, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(35, 'discord', 'thread', '1621319910435061760', 1, 1, 29, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(39, 'discord', 'thread', NULL, 7, 38, 31, true, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(45, 'discord', 'direct', '1588342553193742339', NULL, NULL, NULL, false, '2027-04-01 23:46:35.419758+00', 3, 1, NULL, NULL, NULL, NULL),
	(48, 'discord', 'channel', '1621319930961985537', 11, NULL, NULL, false, '2027-04-01 23:46:35.231339+00', 2, 1, NULL, NULL, NULL, NULL),
	(40, 'discord', 'thread', '1621319914532896769', 7, 38, 32, false, '-infinity', 4, 0, NULL, NULL, NULL, NULL),
	(44, 'discord', 'channel', '1621319917070450688', 1, NULL, NULL, true, '2027-04-01 23:46:33.923779+00', 4, 2, NULL, NULL, NULL, NULL),
	(41, 'discord', 'thread', '1621319914977492992', 7, 38, 33, false, '-infinity', 4, 0, NULL, NULL, NULL, NULL),
	(49, 'discord', 'thread', NULL, 11, 48, 38, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(50, 'discord', 'thread', NULL, 11, 48, 39, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(43, 'discord', 'channel', '1621319916957204481', 9, NULL, NULL, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(1, 'discord', 'channel', '1588342553193742338', 1, NULL, NULL, false, '2027-04-01 23:46:35.072739+00', 61, 1, 23, NULL, NULL, NULL),
	(23, 'matrix', 'channel', '!jMpBxS7NISsRNpt5fnGVs3vuHD3LbCfN4IjsqMWBCAc', 1, NULL, NULL, false, '2027-04-01 23:46:38.321751+00', 15, 0, 1, 2, NULL, true);
INSERT INTO public.platforms VALUES
	('terminal', '2027-04-01 23:46:28.155923+00', '-infinity', '-infinity', '-infinity'),
	('matrix', '2027-04-01 23:46:33.50822+00', '2027-03-25 23:46:23.446252+00', '2027-04-01 23:46:25.454225+00', '-infinity'),
	('discord', '2027-04-01 23:46:33.509461+00', '-infinity', '-infinity', '-infinity');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES
	(1, 'Computer (level 1)', '{}', '{}', 1, NULL, NULL, false),
	(2, 'Computer (level 2)', '{}', '{}', 2, NULL, NULL, false),
	(3, 'Computer (level 3)', '{}', '{}', 3, NULL, NULL, false),
	(4, 'Computer (level 4)', '{}', '{}', 4, NULL, NULL, false),
	(5, 'Computer (level 5)', '{}', '{}', 5, NULL, NULL, false),
	(9, 'carol', '{}', '{}', NULL, NULL, NULL, false),
	(7, 'bob', '{"theme": "brown", "confirm": false, "automove": false, "time_zone": null, "text_board": false, "orientation": "mine", "dm_reminders": true, "skips_last_look": false}', '{"absences": []}', NULL, NULL, NULL, false),
	(11, 'ann', '{}', '{}', NULL, NULL, NULL, false),
	(13, 'ben', '{}', '{}', NULL, NULL, NULL, false),
	(14, 'ann', '{}', '{}', NULL, NULL, NULL, false),
	(15, 'ben', '{}', '{}', NULL, NULL, NULL, false),
	(10, 'Anonymous', '{}', '{}', NULL, NULL, NULL, false),
	(16, 'dave', '{"theme": "color_blind", "confirm": true, "automove": true, "time_zone": "Europe/Berlin", "text_board": true, "orientation": "black", "dm_reminders": true, "skips_last_look": false}', '{"absences": [{"from": "2027-04-01T23:46:28.189900Z", "until": "2027-04-11T23:46:28.189900Z"}]}', NULL, '{"fen": "rn1qk2r/p5p1/8/8/P6p/1n1Q1N1P/P4KP1/R4B1R w kq - 0 1", "board": {"exercise": [{"puzzle": 512}, 0]}, "place": 1, "variant": "chaughts", "is_set_aside": false}', NULL, false),
	(6, 'alice', '{"theme": "brown", "confirm": false, "automove": false, "time_zone": null, "text_board": false, "orientation": "mine", "dm_reminders": false, "skips_last_look": false}', '{"absences": []}', NULL, '{"fen": "rn1qkbnr/ppppp1pp/5p2/8/3D4/D3D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 2", "board": {"replay": [{"import": [1, 0]}, 2, false]}, "place": 1, "variant": "vs-checkers", "is_set_aside": true}', NULL, false),
	(17, 'gus', '{}', '{}', NULL, NULL, NULL, false),
	(18, 'The club', '{"automove": true}', '{}', NULL, NULL, NULL, true),
	(19, 'hal', '{}', '{}', NULL, NULL, NULL, false),
	(20, 'frank', '{"theme": "brown", "confirm": false, "automove": false, "language": "fr", "time_zone": null, "text_board": false, "orientation": "mine", "dm_reminders": false, "last_language": "es", "skips_last_look": false}', '{"absences": []}', NULL, NULL, NULL, false);
INSERT INTO public.puzzle_ratings VALUES
	(792, 776.4032602321294, 189.86018729539464, 0.060001689418425624);
INSERT INTO public.puzzle_training VALUES
	(6, 'fork');
INSERT INTO public.puzzle_tries VALUES
	(6, 681, NULL, false, '2027-04-01 23:46:29.360785+00', 0, false, false),
	(6, 792, 'solved', false, '2027-04-01 23:46:29.723933+00', 0, false, false),
	(16, 512, NULL, false, '2027-04-01 23:46:29.758241+00', 0, false, false);
INSERT INTO public.ratings VALUES
	(1, 'vs-checkers-24', 6, 1662.3108939062977, 290.3189637179804, 0.05999967537233814, '{1662.3109}'),
	(1, 'vs-checkers-24', 7, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, '{1337.6891}'),
	(1, 'vs-checkers-16', 7, 1500, 290.31896161384265, 0.05999896144314354, '{1500}'),
	(1, 'vs-checkers-16', 6, 1500, 290.31896161384265, 0.05999896144314354, '{1500}'),
	(NULL, 'chaughts', 6, 1662.3108939062977, 290.3189637179804, 0.05999967537233814, '{1662.3109}'),
	(NULL, 'chaughts', 17, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, '{1337.6891}');
INSERT INTO public.reviews VALUES
	(8, 'white', 2, '{"mistakes": [], "advantage": [0.2867303, 0.26129705, 0.3474142]}');
INSERT INTO public.searches OVERRIDING SYSTEM VALUE VALUES
	(3, 6, 1, 'vs-orthogonal', 3, 1500, '2027-04-08 23:46:30.181885+00', false);
INSERT INTO public.seasons OVERRIDING SYSTEM VALUE VALUES
	(1, 'monthly', 'UTC', 9);
INSERT INTO public.shards VALUES
	('terminal', 1, 0, '2027-04-01 23:46:28.155923+00'),
	('matrix', 1, 0, '2027-04-01 23:46:33.50822+00'),
	('discord', 1, 0, '2027-04-01 23:46:33.509461+00');
INSERT INTO public.sign_ins OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 1, '\x4e5cab4bd1a9c9dd4b9e01f16b21a2fa491b409f6bc1189785ce83cfd46d62b8', false, '2027-05-01 23:46:29.926325+00', NULL),
	(2, 7, 1, '\xb8b740913a46df964962bdfd3425516902bd4994b93c35b36a2e00c4a801792b', true, '2027-04-01 23:56:29.939244+00', NULL);
INSERT INTO public.solvers VALUES
	(6, 922.527399207894, 288.7582908882965, 0.06000175616124288, 1, 1, 1);
INSERT INTO public.tournaments OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 9, 'Spring cup', 'round_robin', 'chaughts', 3, true, 'finished', 3, 3, 8, NULL, '2026-12-31 23:46:19.440569+00', true, false, NULL, NULL),
	(2, 1, 9, NULL, 'swiss', 'chaughts', 3, false, 'cancelled', 0, 0, 0, NULL, NULL, false, false, NULL, NULL),
	(3, 1, 9, 'Winter cup', 'round_robin', 'chaughts', 5, false, 'open', 0, 0, 0, 1, '2027-05-01 23:46:28.973+00', false, false, NULL, NULL),
	(4, 1, 9, 'Summer cup', 'swiss', 'chaughts', 5, false, 'running', 3, 0, 0, NULL, '2027-04-01 23:46:34.152461+00', true, false, NULL, NULL),
	(5, 48, 17, NULL, 'ladder', 'chaughts', 3, false, 'running', 1, 0, 0, NULL, '2027-04-01 23:46:34.220289+00', false, false, NULL, '2027-04-08 23:46:34.220289+00');
INSERT INTO public.unposted_results VALUES
	(38, 33, '2027-04-01 23:51:30.357733+00');
INSERT INTO public.viewers VALUES
	(26, 'white', '2027-04-01 23:47:00.862463+00', NULL);
INSERT INTO public.votes VALUES
	(31, 0, 6, 'e2-e4', 1, '2027-04-01 23:46:30.249+00');
SELECT pg_catalog.setval('public.analyses_id_seq', 1, true);
SELECT pg_catalog.setval('public.analysis_trees_id_seq', 1, true);
SELECT pg_catalog.setval('public.clubs_id_seq', 11, true);
SELECT pg_catalog.setval('public.daily_puzzles_id_seq', 1, true);
SELECT pg_catalog.setval('public.daily_solvers_solved_order_seq', 1, true);
SELECT pg_catalog.setval('public.engine_jobs_id_seq', 1, true);
SELECT pg_catalog.setval('public.entrants_id_seq', 10, true);
SELECT pg_catalog.setval('public.game_numbers', 42, true);
SELECT pg_catalog.setval('public.imports_id_seq', 1, true);
SELECT pg_catalog.setval('public.invitations_id_seq', 2, true);
SELECT pg_catalog.setval('public.matrix_events_serial_seq', 78, true);
SELECT pg_catalog.setval('public.matrix_menus_serial_seq', 26, true);
SELECT pg_catalog.setval('public.outbox_id_seq', 240, true);
SELECT pg_catalog.setval('public.places_id_seq', 50, true);
SELECT pg_catalog.setval('public.players_id_seq', 20, true);
SELECT pg_catalog.setval('public.proposals', 1, true);
SELECT pg_catalog.setval('public.rating_order', 3, true);
SELECT pg_catalog.setval('public.searches_id_seq', 3, true);
SELECT pg_catalog.setval('public.seasons_number_seq', 1, true);
SELECT pg_catalog.setval('public.sign_ins_id_seq', 2, true);
SELECT pg_catalog.setval('public.tournaments_number_seq', 5, true);
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (platform, external_id);
ALTER TABLE ONLY public.analyses
    ADD CONSTRAINT analyses_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.analysis_trees
    ADD CONSTRAINT analysis_trees_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.bars
    ADD CONSTRAINT bars_pkey PRIMARY KEY (player_id, club_id);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (player_id, blocked_id);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.channel_news
    ADD CONSTRAINT channel_news_pkey PRIMARY KEY (place_id);
ALTER TABLE ONLY public.clubs
    ADD CONSTRAINT clubs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.clubs
    ADD CONSTRAINT clubs_platform_external_id_key UNIQUE (platform, external_id);
ALTER TABLE ONLY public.daily_channels
    ADD CONSTRAINT daily_channels_pkey PRIMARY KEY (place_id);
ALTER TABLE ONLY public.daily_puzzles
    ADD CONSTRAINT daily_puzzles_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.daily_solvers
    ADD CONSTRAINT daily_solvers_pkey PRIMARY KEY (daily_id, player_id);
ALTER TABLE ONLY public.engine_jobs
    ADD CONSTRAINT engine_jobs_game_number_revision_place_id_key UNIQUE (game_number, revision, place_id);
ALTER TABLE ONLY public.engine_jobs
    ADD CONSTRAINT engine_jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (platform, external_id);
ALTER TABLE ONLY public.explorer_moves
    ADD CONSTRAINT explorer_moves_pkey PRIMARY KEY (place_id, variant, "position", move);
ALTER TABLE ONLY public.fixtures
    ADD CONSTRAINT fixtures_pkey PRIMARY KEY (tournament_number, round, first_seed);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_code_key UNIQUE (code);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_rematch_of_key UNIQUE (rematch_of);
ALTER TABLE ONLY public.lessons_done
    ADD CONSTRAINT lessons_done_pkey PRIMARY KEY (player_id, lesson);
ALTER TABLE ONLY public.link_codes
    ADD CONSTRAINT link_codes_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.matrix_events
    ADD CONSTRAINT matrix_events_pkey PRIMARY KEY (room_id, event_id);
ALTER TABLE ONLY public.matrix_menus
    ADD CONSTRAINT matrix_menus_pkey PRIMARY KEY (room_id, thread, addressee);
ALTER TABLE ONLY public.matrix_rooms
    ADD CONSTRAINT matrix_rooms_pkey PRIMARY KEY (room_id);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_pkey PRIMARY KEY (game_number, ply);
ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_pkey PRIMARY KEY (player_id, game_number);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.places
    ADD CONSTRAINT places_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.places
    ADD CONSTRAINT places_platform_external_id_key UNIQUE (platform, external_id);
ALTER TABLE ONLY public.platforms
    ADD CONSTRAINT platforms_pkey PRIMARY KEY (platform);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_level_key UNIQUE (level);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.puzzle_ratings
    ADD CONSTRAINT puzzle_ratings_pkey PRIMARY KEY (puzzle);
ALTER TABLE ONLY public.puzzle_training
    ADD CONSTRAINT puzzle_training_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.puzzle_tries
    ADD CONSTRAINT puzzle_tries_pkey PRIMARY KEY (player_id, puzzle);
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (game_number, side);
ALTER TABLE ONLY public.searches
    ADD CONSTRAINT searches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.searches
    ADD CONSTRAINT searches_player_id_variant_key UNIQUE (player_id, variant);
ALTER TABLE ONLY public.seasons
    ADD CONSTRAINT seasons_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.shards
    ADD CONSTRAINT shards_pkey PRIMARY KEY (platform, total, shard);
ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT sign_ins_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.solvers
    ADD CONSTRAINT solvers_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.unposted_results
    ADD CONSTRAINT unposted_results_pkey PRIMARY KEY (place_id, game_number);
ALTER TABLE ONLY public.viewers
    ADD CONSTRAINT viewers_pkey PRIMARY KEY (game_number, side);
ALTER TABLE ONLY public.votes
    ADD CONSTRAINT votes_pkey PRIMARY KEY (game_number, ply, player_id);
CREATE INDEX accounts_player_id_idx ON public.accounts USING btree (player_id);
CREATE INDEX analyses_created_at_idx ON public.analyses USING btree (created_at);
CREATE INDEX analyses_player_id_id_idx ON public.analyses USING btree (player_id, id);
CREATE INDEX analysis_trees_changed_at_idx ON public.analysis_trees USING btree (changed_at);
CREATE INDEX analysis_trees_player_id_idx ON public.analysis_trees USING btree (player_id);
CREATE INDEX blocks_blocked_id_idx ON public.blocks USING btree (blocked_id);
CREATE INDEX challenges_challenger_id_expires_at_idx ON public.challenges USING btree (challenger_id, expires_at);
CREATE INDEX challenges_club_id_expires_at_idx ON public.challenges USING btree (club_id, expires_at) WHERE (state = 'open'::text);
CREATE INDEX challenges_expires_at_idx ON public.challenges USING btree (expires_at) WHERE (state = 'open'::text);
CREATE INDEX challenges_opponent_id_idx ON public.challenges USING btree (opponent_id);
CREATE INDEX challenges_rematch_of_idx ON public.challenges USING btree (rematch_of) WHERE (rematch_of IS NOT NULL);
CREATE INDEX challenges_second_game_idx ON public.challenges USING btree (second_game) WHERE (second_game IS NOT NULL);
CREATE INDEX channel_news_digest_at_idx ON public.channel_news USING btree (digest_at);
CREATE INDEX daily_channels_moderator_id_idx ON public.daily_channels USING btree (moderator_id);
CREATE INDEX daily_channels_next_at_idx ON public.daily_channels USING btree (next_at) WHERE is_on;
CREATE INDEX daily_puzzles_place_id_idx ON public.daily_puzzles USING btree (place_id);
CREATE INDEX daily_solvers_player_id_idx ON public.daily_solvers USING btree (player_id);
CREATE INDEX entrants_place_id_idx ON public.entrants USING btree (place_id);
CREATE INDEX entrants_player_id_idx ON public.entrants USING btree (player_id);
CREATE INDEX entrants_tournament_number_idx ON public.entrants USING btree (tournament_number);
CREATE INDEX entrants_tournament_number_idx1 ON public.entrants USING btree (tournament_number) WHERE is_news;
CREATE INDEX events_created_at_idx ON public.events USING btree (created_at);
CREATE INDEX events_player_id_sent_at_idx ON public.events USING btree (player_id, sent_at);
CREATE INDEX games_black_id_ended_at_idx ON public.games USING btree (black_id, ended_at);
CREATE INDEX games_black_place_id_idx ON public.games USING btree (black_place_id);
CREATE INDEX games_club_id_idx ON public.games USING btree (club_id) WHERE (ended_at IS NULL);
CREATE INDEX games_club_id_idx1 ON public.games USING btree (club_id) WHERE ((origin = 'vote'::text) AND (ended_at IS NULL));
CREATE INDEX games_club_id_variant_idx ON public.games USING btree (club_id, variant) WHERE (ended_at IS NOT NULL);
CREATE INDEX games_next_notice_at_idx ON public.games USING btree (next_notice_at) WHERE (ended_at IS NULL);
CREATE INDEX games_rating_order_idx ON public.games USING btree (rating_order) WHERE (origin = 'pool'::text);
CREATE INDEX games_tournament_number_idx ON public.games USING btree (tournament_number) WHERE (tournament_number IS NOT NULL);
CREATE INDEX games_tournament_number_idx1 ON public.games USING btree (tournament_number) WHERE is_news;
CREATE INDEX games_white_id_ended_at_idx ON public.games USING btree (white_id, ended_at);
CREATE INDEX games_white_place_id_idx ON public.games USING btree (white_place_id);
CREATE UNIQUE INDEX games_white_place_id_idx1 ON public.games USING btree (white_place_id) WHERE ((origin = 'vote'::text) AND (ended_at IS NULL));
CREATE INDEX invitations_expires_at_idx ON public.invitations USING btree (expires_at);
CREATE INDEX invitations_player_id_idx ON public.invitations USING btree (player_id);
CREATE INDEX matrix_events_room_id_serial_idx ON public.matrix_events USING btree (room_id, serial);
CREATE INDEX matrix_rooms_direct_with_idx ON public.matrix_rooms USING btree (direct_with);
CREATE INDEX outbox_answered_player_idx ON public.outbox USING btree (answered_player) WHERE (answered_player IS NOT NULL);
CREATE INDEX outbox_created_at_idx ON public.outbox USING btree (created_at);
CREATE INDEX outbox_game_number_idx ON public.outbox USING btree (game_number) WHERE (state = 'set_aside'::text);
CREATE INDEX outbox_place_id_id_idx ON public.outbox USING btree (place_id, id) WHERE (state = 'pending'::text);
CREATE INDEX outbox_topic_idx ON public.outbox USING btree (topic) WHERE (topic IS NOT NULL);
CREATE INDEX places_club_id_idx ON public.places USING btree (club_id) WHERE (parent_id IS NULL);
CREATE INDEX places_club_id_idx1 ON public.places USING btree (club_id) WHERE (kind = 'channel'::text);
CREATE INDEX places_game_number_idx ON public.places USING btree (game_number) WHERE (game_number IS NOT NULL);
CREATE INDEX places_parent_id_idx ON public.places USING btree (parent_id);
CREATE INDEX places_platform_idx ON public.places USING btree (platform) WHERE (unread_since IS NOT NULL);
CREATE UNIQUE INDEX players_is_club_idx ON public.players USING btree (is_club) WHERE is_club;
CREATE INDEX ratings_club_id_variant_rating_idx ON public.ratings USING btree (club_id, variant, rating DESC);
CREATE UNIQUE INDEX ratings_key ON public.ratings USING btree (COALESCE(club_id, (0)::bigint), variant, player_id);
CREATE INDEX ratings_player_id_idx ON public.ratings USING btree (player_id);
CREATE INDEX searches_expires_at_idx ON public.searches USING btree (expires_at);
CREATE INDEX searches_place_id_idx ON public.searches USING btree (place_id);
CREATE INDEX searches_variant_days_per_move_rating_id_idx ON public.searches USING btree (variant, days_per_move, rating, id);
CREATE INDEX seasons_founder_id_idx ON public.seasons USING btree (founder_id);
CREATE INDEX sign_ins_hash_idx ON public.sign_ins USING btree (hash);
CREATE INDEX sign_ins_id_idx ON public.sign_ins USING btree (id) WHERE (membership = 'asked'::text);
CREATE INDEX sign_ins_player_id_idx ON public.sign_ins USING btree (player_id);
CREATE INDEX tournaments_creator_id_idx ON public.tournaments USING btree (creator_id);
CREATE INDEX tournaments_place_id_idx ON public.tournaments USING btree (place_id);
CREATE INDEX tournaments_season_idx ON public.tournaments USING btree (season) WHERE (season IS NOT NULL);
CREATE INDEX tournaments_sinks_at_idx ON public.tournaments USING btree (sinks_at) WHERE (state = 'running'::text);
CREATE INDEX tournaments_starts_at_idx ON public.tournaments USING btree (starts_at) WHERE (state = 'open'::text);
CREATE INDEX unposted_results_due_at_idx ON public.unposted_results USING btree (due_at);
CREATE INDEX viewers_until_idx ON public.viewers USING btree (until) WHERE (unpinged_revision IS NOT NULL);
CREATE INDEX votes_game_number_ply_choice_proposal_idx ON public.votes USING btree (game_number, ply, choice, proposal);
CREATE INDEX votes_player_id_idx ON public.votes USING btree (player_id);
CREATE CONSTRAINT TRIGGER explore_result AFTER UPDATE ON public.games DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN (((old.ending IS DISTINCT FROM new.ending) OR (old.winner IS DISTINCT FROM new.winner))) EXECUTE FUNCTION public.explore_result();
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.analyses
    ADD CONSTRAINT analyses_game_number_fkey FOREIGN KEY (game_number) REFERENCES public.games(number);
ALTER TABLE ONLY public.analyses
    ADD CONSTRAINT analyses_place_id_fkey FOREIGN KEY (place_id) REFERENCES public.places(id);
ALTER TABLE ONLY public.analyses
    ADD CONSTRAINT analyses_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.analysis_trees
    ADD CONSTRAINT analysis_trees_game_number_fkey FOREIGN KEY (game_number) REFERENCES public.games(number);
ALTER TABLE ONLY public.analysis_trees
    ADD CONSTRAINT analysis_trees_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.bars
    ADD CONSTRAINT bars_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id);
ALTER TABLE ONLY public.bars
    ADD CONSTRAINT bars_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_blocked_id_fkey FOREIGN KEY (blocked_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_challenger_id_fkey FOREIGN KEY (challenger_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_opponent_id_fkey FOREIGN KEY (opponent_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_place_id_fkey FOREIGN KEY (place_id) REFERENCES public.places(id);
ALTER TABLE ONLY public.channel_news
    ADD CONSTRAINT channel_news_place_id_fkey FOREIGN KEY (place_id) REFERENCES public.places(id);
ALTER TABLE ONLY public.daily_channels
    ADD CONSTRAINT daily_channels_moderator_id_fkey FOREIGN KEY (moderator_id) REFERENCES public.players(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.daily_channels
    ADD CONSTRAINT daily_channels_place_id_fkey FOREIGN KEY (place_id) REFERENCES public.places(id);
ALTER TABLE ONLY public.daily_puzzles
    ADD CONSTRAINT daily_puzzles_place_id_fkey FOREIGN KEY (place_id) REFERENCES public.places(id);
ALTER TABLE ONLY public.daily_solvers
    ADD CONSTRAINT daily_solvers_daily_id_fkey FOREIGN KEY (daily_id) REFERENCES public.daily_puzzles(id);
ALTER TABLE ONLY public.daily_solvers
    ADD CONSTRAINT daily_solvers_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.engine_jobs
    ADD CONSTRAINT engine_jobs_game_number_fkey FOREIGN KEY (game_number) REFERENCES public.games(number);
ALTER TABLE ONLY public.engine_jobs
    ADD CONSTRAINT engine_jobs_place_id_fkey FOREIGN KEY (place_id) REFERENCES public.places(id);
ALTER TABLE ONLY public.engine_jobs
    ADD CONSTRAINT engine_jobs_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_place_id_fkey FOREIGN KEY (place_id) REFERENCES public.places(id);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_tournament_number_fkey FOREIGN KEY (tournament_number) REFERENCES public.tournaments(number);
ALTER TABLE ONLY public.explorer_moves
    ADD CONSTRAINT explorer_moves_place_id_fkey FOREIGN KEY (place_id) REFERENCES public.places(id);
ALTER TABLE ONLY public.fixtures
    ADD CONSTRAINT fixtures_first_game_fkey FOREIGN KEY (first_game) REFERENCES public.games(number);
ALTER TABLE ONLY public.fixtures
    ADD CONSTRAINT fixtures_second_game_fkey FOREIGN KEY (second_game) REFERENCES public.games(number);
ALTER TABLE ONLY public.fixtures
    ADD CONSTRAINT fixtures_tournament_number_fkey FOREIGN KEY (tournament_number) REFERENCES public.tournaments(number);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_black_id_fkey FOREIGN KEY (black_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_black_place_id_fkey FOREIGN KEY (black_place_id) REFERENCES public.places(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_spare_place_id_fkey FOREIGN KEY (spare_place_id) REFERENCES public.places(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_tournament_number_fkey FOREIGN KEY (tournament_number) REFERENCES public.tournaments(number);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_white_id_fkey FOREIGN KEY (white_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_white_place_id_fkey FOREIGN KEY (white_place_id) REFERENCES public.places(id);
ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_game_number_fkey FOREIGN KEY (game_number) REFERENCES public.games(number);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_place_id_fkey FOREIGN KEY (place_id) REFERENCES public.places(id);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_rematch_of_fkey FOREIGN KEY (rematch_of) REFERENCES public.games(number);
ALTER TABLE ONLY public.lessons_done
    ADD CONSTRAINT lessons_done_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.link_codes
    ADD CONSTRAINT link_codes_place_id_fkey FOREIGN KEY (place_id) REFERENCES public.places(id);
ALTER TABLE ONLY public.link_codes
    ADD CONSTRAINT link_codes_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_game_number_fkey FOREIGN KEY (game_number) REFERENCES public.games(number);
ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_game_number_fkey FOREIGN KEY (game_number) REFERENCES public.games(number);
ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_opens_place_id_fkey FOREIGN KEY (opens_place_id) REFERENCES public.places(id);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_place_id_fkey FOREIGN KEY (place_id) REFERENCES public.places(id);
ALTER TABLE ONLY public.places
    ADD CONSTRAINT places_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id);
ALTER TABLE ONLY public.places
    ADD CONSTRAINT places_linked_id_fkey FOREIGN KEY (linked_id) REFERENCES public.places(id);
ALTER TABLE ONLY public.places
    ADD CONSTRAINT places_own_club_id_fkey FOREIGN KEY (own_club_id) REFERENCES public.clubs(id);
ALTER TABLE ONLY public.places
    ADD CONSTRAINT places_parent_id_fkey FOREIGN KEY (parent_id) REFERENCES public.places(id);
ALTER TABLE ONLY public.puzzle_training
    ADD CONSTRAINT puzzle_training_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.puzzle_tries
    ADD CONSTRAINT puzzle_tries_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_game_number_fkey FOREIGN KEY (game_number) REFERENCES public.games(number);
ALTER TABLE ONLY public.searches
    ADD CONSTRAINT searches_place_id_fkey FOREIGN KEY (place_id) REFERENCES public.places(id);
ALTER TABLE ONLY public.searches
    ADD CONSTRAINT searches_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seasons
    ADD CONSTRAINT seasons_founder_id_fkey FOREIGN KEY (founder_id) REFERENCES public.players(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT sign_ins_place_id_fkey FOREIGN KEY (place_id) REFERENCES public.places(id);
ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT sign_ins_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.solvers
    ADD CONSTRAINT solvers_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_creator_id_fkey FOREIGN KEY (creator_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_place_id_fkey FOREIGN KEY (place_id) REFERENCES public.places(id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_season_fkey FOREIGN KEY (season) REFERENCES public.seasons(number);
ALTER TABLE ONLY public.unposted_results
    ADD CONSTRAINT unposted_results_game_number_fkey FOREIGN KEY (game_number) REFERENCES public.games(number);
ALTER TABLE ONLY public.unposted_results
    ADD CONSTRAINT unposted_results_place_id_fkey FOREIGN KEY (place_id) REFERENCES public.channel_news(place_id);
ALTER TABLE ONLY public.viewers
    ADD CONSTRAINT viewers_game_number_fkey FOREIGN KEY (game_number) REFERENCES public.games(number);
ALTER TABLE ONLY public.votes
    ADD CONSTRAINT votes_game_number_fkey FOREIGN KEY (game_number) REFERENCES public.games(number);
ALTER TABLE ONLY public.votes
    ADD CONSTRAINT votes_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
