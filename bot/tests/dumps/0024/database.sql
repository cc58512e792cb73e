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
    game_number bigint NOT NULL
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
	(1, 'games', '2026-12-31 22:51:46.778962+00', true, '\x148e96394ebc8e27faa6713305a3e4f9592198d034612b189c6c87d6cddeb80903d0cf02294e57e4cb9ae3c2c76dc29f', 81534087),
	(2, 'matrix and links', '2026-12-31 22:51:46.861955+00', true, '\x6d16955be5b4e636390796ae6e61f6e20f24f959ab610299fa1f32ba115cd07a83d57a7a0719f4522cc697330e3c9fa9', 16022848),
	(3, 'computer', '2026-12-31 22:51:46.878672+00', true, '\xde511d33c5d88638f85bb592fc85cdc428f7baf94d1b19586a775e5bd1d878ad09e8be3bae8d4e4f37cc32e74cab587c', 12425612),
	(4, 'clubs', '2026-12-31 22:51:46.892126+00', true, '\xd12ba74b8649ce0b4bf72cf93a942b7f7aa000ce497ed1f6141d530c528951f676010ba50b7eae0fb285f1543e9adc69', 33343542),
	(5, 'shards and limits', '2026-12-31 22:51:46.926445+00', true, '\xfa78127d1fd58c41394a04e2ff699dd8fbba682d09dc006f781f05e077826c8596ff7cfb2ab77fec2b30084eba984709', 6870757),
	(6, 'arrival order and turns', '2026-12-31 22:51:46.933732+00', true, '\x4c02ff9626737174b8d0425b520642096e8ddaaf66bff91fcda1db53f03e48c7a79b09e83083f854586ad6c87b21aece', 9754769),
	(7, 'boards and buttons', '2026-12-31 22:51:46.943944+00', true, '\x025802dc6dfb2955f8bad1f7a3a6fa961240d158a98e7b02970508282adcdec1c6681d168411b53d7bff61e918a648f4', 3790694),
	(8, 'lessons and puzzles', '2026-12-31 22:51:46.948029+00', true, '\xa1e823825dda689bfaf5133782be6a8c5c52950edfa4c8fab003577a32a9637c69adc94d694385fd15b1c53a5616f410', 26432304),
	(9, 'seasons and matches', '2026-12-31 22:51:46.976015+00', true, '\xa456f4054a47c5a33dc28bd6ca26b99f593b3d9a9537c1f6b96333a6c4dc94caac2adae1afa641d64e52b3cd262823d4', 9313031),
	(10, 'sign ins', '2026-12-31 22:51:46.986229+00', true, '\xa94a5e75447010a849d0431f215061d83b95a868e1df99f821614339f6d98abbfe7ba522a43b700ebabd37671bc1693a', 9633237),
	(11, 'languages', '2026-12-31 22:51:46.995924+00', true, '\xee04d10d350a5548c3abaaf62934ada9981fcc4eabb2f21f841825d214b541294bdcb7c3e8e37a3ac77c6c3773af6f05', 2470394),
	(12, 'allowances', '2026-12-31 22:51:46.998839+00', true, '\x41aab1f0757fdda3e68128eaca21a4a4c1081d4b9c3716043e53f0b0f621c1a18d21a2120dbac34515b04e58c7fd0452', 1060922),
	(13, 'waiting events', '2026-12-31 22:51:47.000282+00', true, '\xbc9fe8373601f02f21572317d7bbc2e838b520a951bb28880e02de6246326f47ce6c69629c6cb3a7569015a13ffe2cdf', 907433),
	(14, 'steady time and vacations', '2026-12-31 22:51:47.002268+00', true, '\x882d71e5d3e50701eef786967f3c85867e2e2b3ec28ffe0b648c2c550fb50314c2d0f9eac1a17f0f3e4d58d97b962809', 5671489),
	(15, 'attendance and puzzle steps', '2026-12-31 22:51:47.008317+00', true, '\xfc3775e701724747e569c0cb7d83f4c95ec0724aa7c8cbde48177685cbd5f2b23718acfe85f8c827c7489056a56bd6ed', 6101400),
	(16, 'web membership', '2026-12-31 22:51:47.014863+00', true, '\xfc26e9a9433d1d73897c07dff731ba40111be28130cc7199678ef57cf17eab7c1ede50806c0035d024cd90ba9ae8d54b', 2480900),
	(17, 'plain words', '2026-12-31 22:51:47.017767+00', true, '\xe88cde4270b70cf29b988fe265fe325a8dd4a16c5f91a32c90d3107b5054a5624d00839c7600665767a28622d014a9ac', 3400182),
	(18, 'analysis trees', '2026-12-31 22:51:47.021569+00', true, '\x8a146026579bf9a2a37ef6c7340d5e6faf6d92e9305f0f5813a5d70564f09e35192af885ee3370661b56aad49e610de0', 37169153),
	(19, 'envelopes', '2026-12-31 22:51:47.059539+00', true, '\x31cdaaf7fe04574f4165cd5ee4df0753e58f0860d83fb73bc7aceb26113eb9a8de1da4aefd496f6d69dce4b598807f28', 3393331),
	(20, 'only moves are queued', '2026-12-31 22:51:47.063779+00', true, '\xa1727929a5dc46541c17684caf1d8ec4975b932f0b9e981e440aca72a967fae0345915aa99c94865038e3fa944523c45', 4381556),
	(21, 'find without scanning', '2026-12-31 22:51:47.068804+00', true, '\xc3174bc616ce4d99b9528b141b1338d7b0257c40c2be2743c66160447a4b501c2696c5f055c725ef4e0611f9bb860967', 20218661),
	(22, 'pool invitations and ladders', '2026-12-31 22:51:47.089485+00', true, '\x885626dca3026955d824976016a370cb671013b4817999258f1fcb048b1b809c25fbef08c0cf2efd4f146961f0763126', 30812252),
	(23, 'channel news and votes', '2026-12-31 22:51:47.121884+00', true, '\x04f0809357369b85fc5fb16ec54615520caa52a60f6b18cf6a38b952351a3e20ea82d49cc5c6a24ba9196e4327e22ca0', 27870308),
	(24, 'explorer notes and training', '2026-12-31 22:51:47.150605+00', true, '\x5ade2a00bdc88b233bea11ad543db2e7d1e646006bbd996282e6a98d32eae457054e85981ec233bce239d965975552db', 16996700);
INSERT INTO public.accounts VALUES
	('discord', '1588329337944276993', 6),
	('discord', '1588329337944276994', 7),
	('discord', '1588329337944276995', 9),
	('matrix', '@ann-bab9881d:localhost', 11),
	('matrix', '@cat-402ae897:localhost', 6),
	('matrix', '@ben-6248e0fd:localhost', 13),
	('terminal', 'ann', 14),
	('terminal', 'ben', 15),
	('discord', '1588329349944180736', 16),
	('discord', '1621306697874145283', 17),
	('discord', '1621306699165990912', 19),
	('discord', '1588329349944180738', 20);
INSERT INTO public.analyses OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '{a7-a6}', 'white', 26, 1, '2027-04-01 22:53:59.038357+00', '{"replay": [{"game": 26}, 1, false]}', false, '{}', 1);
INSERT INTO public.analysis_trees OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 26, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', '{0,1,2,1}', '{e2-e3,e7-e6,a2-a3,a7-a6}', '2027-04-01 22:53:59.042021+00');
INSERT INTO public.bars VALUES
	(1, 16);
INSERT INTO public.blocks VALUES
	(7, 16);
INSERT INTO public.challenges VALUES
	(1, 1, 1, 6, 7, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', 'white', 3, NULL, '2027-01-07 22:53:46.776368+00', 'accepted', false, false, NULL),
	(2, 1, 1, 6, 7, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-07 22:53:46.919+00', 'accepted', false, false, NULL),
	(3, 1, 1, 6, 7, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', 'white', 3, NULL, '2027-01-07 22:53:47.052154+00', 'accepted', false, false, NULL),
	(4, 1, 1, 6, 7, 'chaughts', '7k/p7/8/8/8/8/8/KR6 w - - 99 80', 'white', 3, NULL, '2027-01-07 22:53:47.16994+00', 'accepted', false, false, NULL),
	(5, 1, 1, 6, 7, 'chaughts', 'k7/p7/8/8/8/8/8/4K2R w - - 0 1', 'white', 3, NULL, '2027-01-07 22:53:47.278236+00', 'accepted', false, false, NULL),
	(6, 1, 1, 6, 7, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-07 22:53:47.648908+00', 'accepted', false, false, NULL),
	(7, 1, 1, 6, 7, 'vs-checkers', '7k/8/8/8/8/8/1p6/D7 b - - 0 1', 'white', 3, NULL, '2027-01-07 22:53:47.770575+00', 'accepted', false, false, NULL),
	(8, 1, 1, 6, 7, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'white', 3, NULL, '2027-01-07 22:53:47.8866+00', 'accepted', true, false, NULL),
	(9, 1, 1, 6, 7, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-07 22:53:48.067925+00', 'accepted', true, false, NULL),
	(10, 1, 1, 6, 7, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-07 22:53:48.249495+00', 'accepted', true, false, NULL),
	(11, 1, 1, 6, 7, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', 'white', 3, NULL, '2027-01-07 22:53:48.410246+00', 'accepted', true, false, NULL),
	(12, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-01-07 22:53:48.563206+00', 'accepted', false, false, NULL),
	(13, 1, 1, 7, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, 12, '2027-01-07 22:53:48.648315+00', 'declined', false, false, NULL),
	(14, 1, 1, 9, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-07 22:53:48.674662+00', 'cancelled', false, false, NULL),
	(21, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 1, NULL, '2027-01-07 22:53:49.80806+00', 'accepted', false, false, NULL),
	(22, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', NULL, NULL, '2027-01-07 22:53:49.912827+00', 'accepted', false, false, NULL),
	(23, 1, 1, 9, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-07 22:53:49.989629+00', 'expired', false, false, NULL),
	(24, 1, 1, 7, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'black', 3, NULL, '2027-04-08 22:53:56.049679+00', 'accepted', false, false, NULL),
	(25, 3, 27, 14, 15, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-04-08 22:53:57.203718+00', 'accepted', false, false, NULL),
	(26, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-08 22:53:57.475681+00', 'accepted', true, false, NULL),
	(27, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-08 22:53:57.736015+00', 'accepted', false, false, NULL),
	(28, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-08 22:53:58.129853+00', 'accepted', false, true, 29),
	(32, 7, 38, 17, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-04-08 22:53:59.505228+00', 'accepted', false, false, NULL),
	(33, 7, 38, 17, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-04-08 22:53:59.602099+00', 'accepted', false, false, NULL),
	(34, 1, 44, 9, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 5, NULL, '2027-04-08 22:54:00.151628+00', 'open', false, false, NULL),
	(40, 1, 1, 9, NULL, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', NULL, 5, NULL, '2027-04-08 22:54:03.517026+00', 'open', false, false, NULL),
	(41, 1, 1, 7, NULL, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', NULL, 5, NULL, '2027-04-08 22:54:03.557508+00', 'open', false, false, NULL);
INSERT INTO public.channel_news VALUES
	(1, '2027-03-25 22:58:52.759373+00', '2027-04-08 22:53:53.752275+00'),
	(23, '2027-04-01 22:53:56.254735+00', '2027-04-08 22:53:56.254735+00'),
	(27, '2027-04-01 22:53:57.239658+00', '2027-04-08 22:53:57.239658+00'),
	(36, '2027-04-01 22:58:59.368441+00', '2027-04-08 22:53:59.293754+00'),
	(38, '2027-04-01 22:58:59.590418+00', '2027-04-08 22:53:59.519625+00'),
	(48, '2027-04-01 22:54:03.498665+00', '2027-04-08 22:54:03.498665+00');
INSERT INTO public.clubs OVERRIDING SYSTEM VALUE VALUES
	(2, 'matrix', '!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '{}', NULL, NULL, true),
	(3, 'terminal', 'terminal', '{}', NULL, NULL, false),
	(6, 'discord', '1621306697874145281', '{}', NULL, NULL, false),
	(7, 'discord', '1621306699040161792', '{}', NULL, NULL, false),
	(9, 'discord', '1621306701783236608', '{}', 'ru', NULL, false),
	(11, 'discord', '1621306715548942336', '{}', NULL, NULL, false),
	(1, 'discord', '1588329337940082689', '{"days": 5, "rated": false, "variant": "chaughts", "is_in_pool": true, "game_channel": null, "posts_digest": true, "posts_results": true}', 'en', 'server', false);
INSERT INTO public.daily_channels VALUES
	(1, true, 'vs-checkers', '2027-04-02 22:53:58.481734+00', '2027-04-01 22:53:58.481734+00', 9);
INSERT INTO public.daily_puzzles OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 863, '2027-04-01 22:53:58.735748+00');
INSERT INTO public.daily_solvers VALUES
	(1, 6, 1, 1);
INSERT INTO public.engine_jobs OVERRIDING SYSTEM VALUE VALUES
	(1, 42, 0, 6, 45, '2027-04-01 22:55:03.628498+00', 0);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 6, 1, 0, false, false, false, 0, '2026-12-31 22:53:48.732126+00'),
	(3, 1, 10, 1, 2, true, false, false, 0, '2026-12-31 22:53:48.773637+00'),
	(2, 1, 7, 1, 1, true, false, false, 0, '2026-12-31 22:53:48.75305+00'),
	(4, 2, 7, 1, NULL, false, false, false, 0, '2026-12-31 22:53:49.777789+00'),
	(5, 3, 6, 1, NULL, false, false, false, 0, '2027-04-01 22:53:58.113191+00'),
	(6, 4, 6, 1, 0, false, false, false, 0, '2027-04-01 22:54:03.309057+00'),
	(7, 4, 7, 1, 1, false, false, false, 0, '2027-04-01 22:54:03.329025+00'),
	(8, 4, 9, 1, 2, false, false, false, 0, '2027-04-01 22:54:03.347868+00'),
	(9, 5, 17, 48, 0, false, false, false, 1, '2027-04-01 22:54:03.450979+00'),
	(10, 5, 19, 48, 1, false, false, false, 2, '2027-04-01 22:54:03.469229+00');
INSERT INTO public.events VALUES
	('matrix', '$qWDgN7fj2p395_4wXgkW64LmQeLJOw-hC-RXan8ze_k', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Hello, I host six crosses of chess and draughts, played here over days, in which one move can take a whole chain of pieces. "}, {"command": "play"}, {"plain": " finds you a game and teaches you the rules."}, {"plain": "\n"}, {"plain": "If my boards come without text, send "}, {"command": "captions off"}, {"plain": "."}], "board": {"fen": "r5k1/p5pp/3b1n2/8/1p6/Q7/5PPP/4R1K1 w - - 0 1", "marks": {"played": "Qa3xc5xe7xg5"}, "theme": "brown", "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": null, "choices": [[{"label": "Play", "command": {"lobby": "door"}, "emphasis": "main"}, {"label": "Learn", "command": {"learn": "diagonal"}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:55.136431+00', 11, '2026-12-31 22:53:54.987+00', false, false, false),
	('discord', '1621306681805766656', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "Enter "}, {"code": "!link 0EC0-2F43-A0FD"}, {"plain": " in the Matrix room, as a moderator."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:55.377485+00', 6, '2027-04-01 22:53:55.364+00', false, false, false),
	('matrix', '$evs5MJsboF9FymjUPPysiZEV6g5yDiU9TXVci66mTr8', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"name": 11}, {"plain": " has linked the Discord channel and the Matrix room. Challenges now show in both, and anyone can accept."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:55.446072+00', 11, '2026-12-31 22:53:55.402+00', false, false, true),
	('discord', '1621306683852587008', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "Enter "}, {"code": "!link AC51-91E2-3628"}, {"plain": " in a direct message to me on Matrix."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}, {"plain": " "}, {"plain": "Whoever enters it can move for you, so give it to nobody."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:55.858805+00', 6, '2027-04-01 22:53:55.852+00', false, false, false),
	('matrix', '$kDUGMNVnm4arkz1tfp8dsHzkDUPpy3654nK7T6kC3tM', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Hello, I host six crosses of chess and draughts, played here over days, in which one move can take a whole chain of pieces. "}, {"command": "play"}, {"plain": " finds you a game and teaches you the rules."}, {"plain": "\n"}, {"plain": "If my boards come without text, send "}, {"command": "captions off"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Play", "command": {"lobby": "door"}, "emphasis": "main"}, {"label": "Learn", "command": {"learn": "diagonal"}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:55.689801+00', 6, '2026-12-31 22:53:55.543+00', false, false, false),
	('matrix', '$ONBwtwpoRPQwS1rBlWLMpMTu4I4Go15rqzomd6FhGv0', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Your Discord and Matrix accounts are linked. You can move in your games from either."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:55.964612+00', 6, '2026-12-31 22:53:55.887+00', false, false, false),
	('discord', '1621306684666281984', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 24"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:56.057913+00', 7, '2027-04-01 22:53:56.046+00', false, false, true),
	('discord', '1621306691653992448', '{"reach": "secret", "message": {"game": 26, "kind": "plain", "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Saved."}, {"plain": "\n"}, {"plain": "Your conditional moves, which I show to nobody else:"}, {"plain": "\n"}, {"code": "if e7-e6 then a2-a3"}, {"plain": "\n"}, {"plain": "To add a line, play it on the analysis board and save it, or give the moves to "}, {"command": "if"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a line", "command": {"game": [[26, null], {"analyse": null}]}, "emphasis": "main"}, {"label": "Clear all", "command": {"game": [[26, 1], "clear_lines"]}, "emphasis": "danger"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:57.720335+00', 6, '2027-04-01 22:53:57.712+00', false, false, false),
	('discord', '1621306692702568448', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e7-e6"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Next: game 24", "command": {"game": [[24, null], "board"]}, "emphasis": "main"}, {"label": "Add a conditional move", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:57.970004+00', 7, '2027-04-01 22:53:57.962+00', false, true, false),
	('discord', '1621306699107270657', '{"reach": "asker", "message": {"game": 31, "kind": "plain", "text": [{"bold": "Game 31"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Your vote is for "}, {"code": "e2-e4"}, {"plain": "."}, {"plain": " "}, {"plain": "You can change it until the move is made."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.500692+00', 6, '2027-04-01 22:53:59.489+00', false, true, false),
	('matrix', '$jMSbyY__FAMjLYXKcybIdpE1enEhSsRKyb86nE0VFjg', '{"reach": "receipt", "message": {"game": 24, "kind": "plain", "text": [{"bold": "Game 24"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 7}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:56.257838+00', 13, '2026-12-31 22:53:56.197+00', false, false, true),
	('matrix', '$gkZETBGi8SDAW1YloDD5u9jtt4MBrLQiefgbSmB2SyA', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Captions are off here: a board''s text follows it in a message of its own."}], "board": null, "sides": null, "choices": [[{"label": "Turn them on", "command": {"captions": true}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:57.031514+00', 13, '2026-12-31 22:53:56.983+00', false, false, false),
	('discord', '1621306690185986049', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"name": 16}, {"plain": " can no longer challenge you, accept your challenges or be found as your opponent. "}, {"command": "unblock"}, {"plain": " undoes that."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:57.36829+00', 7, '2027-04-01 22:53:57.362+00', false, false, false),
	('discord', '1621306690383118336', '{"reach": "receipt", "message": {"text": [], "choices": []}}', '2027-04-01 22:53:57.416164+00', NULL, '2027-04-01 22:53:57.409+00', false, false, false),
	('discord', '1621306691498803200', '{"reach": "receipt", "message": {"game": 26, "kind": "plain", "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[26, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:57.68497+00', 6, '2027-04-01 22:53:57.675+00', false, true, false),
	('discord', '1621306691700129792', '{"reach": "secret", "message": {"game": 26, "kind": "plain", "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "Your notes"}, {"plain": "\n"}, {"plain": "Watch f5"}, {"plain": "\n"}, {"plain": "Only you see your notes on a game. "}, {"command": "game note"}, {"plain": " adds a line to them."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[26, null], "board"]}, "emphasis": "plain"}, {"label": "Delete my notes", "command": {"game": [[26, null], "clear_notes"]}, "emphasis": "danger"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:57.729791+00', 6, '2027-04-01 22:53:57.723+00', false, false, false),
	('discord', '1621306692887117824', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:58.011292+00', 7, '2027-04-01 22:53:58.006+00', false, false, true),
	('discord', '1621306693277188096', '{"reach": "receipt", "message": {"game": null, "kind": "acknowledgement", "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:58.118855+00', 6, '2027-04-01 22:53:58.099+00', false, false, true),
	('discord', '1621306694829080576', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Jump the bishop"}, {"plain": " · "}, {"plain": "Diagonal men"}, {"plain": ", lesson 1 of 6"}, {"plain": "\n"}, {"code": "c3xe5"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "A man needs an empty square behind its victim."}], "board": {"fen": "7k/8/8/8/1p1b4/2D5/8/8 w - - 0 1", "marks": {"played": "c3xe5"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers-24", "with_text": false}, "sides": null, "choices": [[{"label": "Next", "command": {"solve": [{"lesson": 2}, 0, {"pick": ["", 0]}]}, "emphasis": "main"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:58.474661+00', 6, '2027-04-01 22:53:58.469+00', false, true, false),
	('discord', '1621306699165990913', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 32"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.508097+00', 17, '2027-04-01 22:53:59.503+00', false, false, true),
	('discord', '1621306701871316992', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 34"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:54:00.155788+00', 9, '2027-04-01 22:54:00.148+00', false, false, true),
	('discord', '1621306715041431554', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play, and start it when everyone is in."}, {"plain": " "}, {"plain": "With 4 players it has 3 rounds, and is likely to last about "}, {"plain": "32 months"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Repeat when it ends", "command": {"tournament": [4, {"repeat": "after_last"}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:54:03.297084+00', 9, '2027-04-01 22:54:03.288+00', false, false, true),
	('matrix', '$tJn02M9226QFK8Ig876xcZqVBSUUg8WcskbU6cz6DCo', '{"reach": "receipt", "message": {"game": 24, "kind": "plain", "text": [{"bold": "Game 24"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[24, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:56.624046+00', 13, '2026-12-31 22:53:56.571+00', false, true, false),
	('discord', '1621306690223734784', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " barred "}, {"name": 16}, {"plain": " from starting games and entering tournaments in this club."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:57.38126+00', 9, '2027-04-01 22:53:57.371+00', false, false, true),
	('discord', '1621306690425061377', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Your data is deleted. If you give another command, you start as a new player."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:57.441113+00', 10, '2027-04-01 22:53:57.419+00', false, false, false),
	('discord', '1621306690592833538', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "Enter "}, {"code": "!link 9EB5-DBE3-869F"}, {"plain": " in the Matrix room, as a moderator."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:57.470104+00', 9, '2027-04-01 22:53:57.459+00', false, false, false),
	('discord', '1621306693012946944', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You have declined."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:58.043312+00', 6, '2027-04-01 22:53:58.036+00', false, false, true),
	('discord', '1621306694724222976', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Puzzle 681"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You are training: "}, {"bold": "Forks"}, {"plain": ". "}, {"command": "puzzle theme:all"}, {"plain": " brings back all puzzles."}, {"plain": "\n"}, {"plain": "You are "}, {"plain": "Black"}, {"plain": "."}, {"plain": " "}, {"plain": "Win material in 2 moves."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "2k4r/3r3n/8/2b5/4R3/5KN1/P7/7R b - - 0 1", "marks": "none", "theme": "brown", "bottom": "black", "variant": "chaughts", "with_text": false, "is_unaided": true}, "sides": null, "choices": [[{"label": "Knight h7", "command": {"solve": [{"puzzle": 681}, 0, {"pick": ["Nh7-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c5", "command": {"solve": [{"puzzle": 681}, 0, {"pick": ["Bc5-…", 0]}]}, "emphasis": "plain"}, {"label": "Rook d7", "command": {"solve": [{"puzzle": 681}, 0, {"pick": ["Rd7-…", 0]}]}, "emphasis": "plain"}, {"label": "Rook h8", "command": {"solve": [{"puzzle": 681}, 0, {"pick": ["Rh8-…", 0]}]}, "emphasis": "plain"}, {"label": "King c8", "command": {"solve": [{"puzzle": 681}, 0, {"pick": ["Kc8-…", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"puzzle": 681}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show the answer", "command": {"solve": [{"puzzle": 681}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "chaughts"}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:58.456099+00', 6, '2027-04-01 22:53:58.444+00', false, false, false),
	('discord', '1621306696565522432', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"plain": "You are "}, {"plain": "Black, chess army"}, {"plain": "."}, {"plain": " "}, {"plain": "Win the game in 2 moves."}, {"plain": "\n"}, {"bold": "Black must capture."}, {"plain": " "}, {"plain": "Which piece?"}], "board": {"fen": "rn4nr/4kppp/p7/1p2p3/8/6D1/5q1D/8 b - - 0 1", "marks": "none", "theme": "brown", "bottom": "black", "variant": "vs-checkers", "with_text": false, "is_unaided": true}, "sides": null, "choices": [[{"label": "Pawn a6", "command": {"solve": [{"daily": 1}, 0, {"pick": ["a6-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b5", "command": {"solve": [{"daily": 1}, 0, {"pick": ["b5-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e5", "command": {"solve": [{"daily": 1}, 0, {"pick": ["e5-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f7", "command": {"solve": [{"daily": 1}, 0, {"pick": ["f7-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g7", "command": {"solve": [{"daily": 1}, 0, {"pick": ["g7-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h7", "command": {"solve": [{"daily": 1}, 0, {"pick": ["h7-", 0]}]}, "emphasis": "plain"}, {"label": "Knight b8", "command": {"solve": [{"daily": 1}, 0, {"pick": ["b8-", 0]}]}, "emphasis": "plain"}, {"label": "Knight g8", "command": {"solve": [{"daily": 1}, 0, {"pick": ["g8-", 0]}]}, "emphasis": "plain"}, {"label": "Rook a8", "command": {"solve": [{"daily": 1}, 0, {"pick": ["a8-", 0]}]}, "emphasis": "plain"}, {"label": "Rook h8", "command": {"solve": [{"daily": 1}, 0, {"pick": ["h8-", 0]}]}, "emphasis": "plain"}, {"label": "Queen f2", "command": {"solve": [{"daily": 1}, 0, {"pick": ["Qf2x…", 0]}]}, "emphasis": "plain"}, {"label": "King e7", "command": {"solve": [{"daily": 1}, 0, {"pick": ["e7-", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"daily": 1}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show the answer", "command": {"solve": [{"daily": 1}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:58.892549+00', 6, '2027-04-01 22:53:58.883+00', false, false, false),
	('discord', '1621306697035284480', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"code": "e5xf4"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "Themes: "}, {"plain": "taking every piece"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Your puzzle rating: "}, {"plain": "830?"}, {"plain": " ("}, {"plain": "+230"}, {"plain": ")."}], "board": {"fen": "rn4nr/4kppp/p7/1p2p3/5D2/8/7q/8 b - - 0 2", "marks": {"played": "e5xf4"}, "theme": "brown", "bottom": "black", "variant": "vs-checkers", "with_text": false, "is_unaided": true}, "sides": null, "choices": [[{"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "main"}, {"label": "Other games", "command": "puzzle_menu", "emphasis": "plain"}, {"label": "Themes", "command": "training_menu", "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.00732+00', 6, '2027-04-01 22:53:58.995+00', false, true, false),
	('discord', '1621306697433743362', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"name": 6}, {"plain": " in this club"}, {"plain": "\n\n"}, {"bold": "Chaughts"}, {"plain": "\n"}, {"plain": "White"}, {"plain": ": "}, {"plain": "5 won, 3 drawn, 0 lost"}, {"plain": "\n"}, {"plain": "Black"}, {"plain": ": "}, {"plain": "2 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": "\n"}, {"plain": "White, diagonal men"}, {"plain": ": "}, {"plain": "1 won, 0 drawn, 1 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " · "}, {"plain": "rated "}, {"plain": "1662?"}, {"plain": "\n"}, {"plain": "White, diagonal men"}, {"plain": ": "}, {"plain": "1 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " · "}, {"plain": "rated "}, {"plain": "1500?"}, {"plain": "\n"}, {"plain": "White, diagonal men"}, {"plain": ": "}, {"plain": "0 won, 1 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": "\n"}, {"plain": "White, orthogonal men"}, {"plain": ": "}, {"plain": "0 won, 0 drawn, 1 lost"}, {"plain": "\n\n"}, {"plain": "Against "}, {"name": 7}, {"plain": ": "}, {"plain": "7 won, 4 drawn, 2 lost"}, {"plain": "\n"}, {"plain": "Against "}, {"name": 10}, {"plain": ": "}, {"plain": "2 won, 0 drawn, 0 lost"}, {"plain": "\n\n"}, {"plain": "A ? marks a rating that is still provisional."}, {"plain": "\n\n"}, {"bold": "Puzzles"}, {"plain": " · "}, {"plain": "rated "}, {"plain": "830?"}, {"plain": "\n"}, {"plain": "1 solved, streak 1, best streak 1"}, {"plain": "\n"}, {"bold": "Tournaments"}, {"plain": ": won 1 of 1."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"ratings": [["Chess vs checkers 24", [1662.3109130859375]], ["Chess vs checkers 16", [1500.0]]]}, "thread_title": null}}', '2027-04-01 22:53:59.098343+00', 6, '2027-04-01 22:53:59.09+00', false, false, false),
	('matrix', '$Grivlg3lutwA-L61LVO7V0XjYvXrlX-z2YDfNcVag9g', '{"reach": "asker", "message": {"game": 24, "kind": "plain", "text": [{"bold": "Game 24"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Resign this game? "}, {"name": 7}, {"plain": " would win."}], "board": null, "sides": null, "choices": [[{"label": "Resign", "command": {"game": [[24, 1], "confirm_resign"]}, "emphasis": "danger"}, {"label": "Keep playing", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}, {"label": "Abort instead", "command": {"game": [[24, 1], "abort"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:56.836238+00', 13, '2026-12-31 22:53:56.785+00', false, false, false),
	('terminal', 'c88326cd8c829f8098a12060a38ed28c', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 25"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:57.21268+00', 14, '2027-04-01 22:53:57.203718+00', false, false, true),
	('terminal', 'f5f886252dea80dadad3016d42e8a13d', '{"reach": "receipt", "message": {"game": 25, "kind": "plain", "text": [{"bold": "Game 25"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 14}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[25, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:57.242648+00', 15, '2027-04-01 22:53:57.229001+00', false, false, true),
	('terminal', '474ef91f7d28463ba59a343867c32a8e', '{"reach": "receipt", "message": {"game": 25, "kind": "plain", "text": [{"bold": "Game 25"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[25, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:57.296044+00', 14, '2027-04-01 22:53:57.288865+00', false, true, false),
	('discord', '1621306690093711360', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Orientation: black"}, {"plain": " · "}, {"plain": "the side at the bottom"}, {"plain": "\n"}, {"bold": "Theme: colour-blind"}, {"plain": " · "}, {"plain": "brown, green or colour-blind"}, {"plain": "\n"}, {"bold": "Confirm typed moves: on"}, {"plain": " · "}, {"plain": "see a typed move before it is played"}, {"plain": "\n"}, {"bold": "Confirm tapped moves: on"}, {"plain": " · "}, {"plain": "see a move that you chose by tapping before it is played"}, {"plain": "\n"}, {"bold": "Play forced moves: on"}, {"plain": " · "}, {"plain": "when you have only one legal move, it is played for you"}, {"plain": "\n"}, {"bold": "Board as text: on"}, {"plain": " · "}, {"plain": "the board as text too, for screen readers"}, {"plain": "\n"}, {"bold": "Direct reminders: on"}, {"plain": " · "}, {"plain": "reminders by direct message too"}, {"plain": "\n"}, {"bold": "Name me as a solver: on"}, {"plain": " · "}, {"plain": "your name under a daily puzzle that you have solved"}, {"plain": "\n"}, {"bold": "Time zone: Europe/Berlin"}, {"plain": " · for the dates that you type, and for times on Matrix; set it with "}, {"command": "settings"}, {"plain": " "}, {"code": "timezone Europe/Berlin"}, {"plain": "\n"}, {"bold": "Language: Automatic"}, {"plain": " · for answers to you, and the piece letters that you type"}, {"plain": "\n"}, {"plain": "Choose a setting to change it."}], "board": null, "sides": null, "choices": [[{"label": "Orientation: black", "command": {"settings": [{"orientation": "mine"}]}, "emphasis": "plain"}, {"label": "Theme: colour-blind", "command": {"settings": [{"theme": "brown"}]}, "emphasis": "plain"}, {"label": "Confirm typed moves: on", "command": {"settings": [{"confirm": false}]}, "emphasis": "plain"}, {"label": "Confirm tapped moves: on", "command": {"settings": [{"last_look": false}]}, "emphasis": "plain"}, {"label": "Play forced moves: on", "command": {"settings": [{"automove": false}]}, "emphasis": "plain"}, {"label": "Board as text: on", "command": {"settings": [{"text_board": false}]}, "emphasis": "plain"}, {"label": "Direct reminders: on", "command": {"settings": [{"dm_reminders": false}]}, "emphasis": "plain"}, {"label": "Name me as a solver: on", "command": {"settings": [{"named_as_solver": false}]}, "emphasis": "plain"}], [{"label": "Vacation", "command": {"vacation": null}, "emphasis": "plain"}, {"label": "🌐 Language", "command": "languages", "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": "Europe/Berlin", "attachment": null, "thread_title": null}}', '2027-04-01 22:53:57.348919+00', 16, '2027-04-01 22:53:57.34+00', false, false, false),
	('discord', '1621306690286649345', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s defaults to Chaughts, "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:57.403221+00', 9, '2027-04-01 22:53:57.386+00', false, false, true),
	('discord', '1621306692849369088', '{"reach": "asker", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "board": null, "sides": null, "choices": [[{"label": "Analyse", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}, {"label": "History", "command": {"game": [[27, null], {"history": null}]}, "emphasis": "plain"}, {"label": "Replay", "command": {"game": [[27, null], {"replay": "gif"}]}, "emphasis": "plain"}, {"label": "Export", "command": {"game": [[27, null], "export"]}, "emphasis": "plain"}, {"label": "Notes", "command": {"game": [[27, null], {"note": null}]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}, {"label": "Settings", "command": {"settings": []}, "emphasis": "plain"}], [{"label": "Move", "command": {"game": [[27, 2], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "Offer a draw", "command": {"game": [[27, 2], {"offer": "draw"}]}, "emphasis": "plain"}, {"label": "Take back", "command": {"game": [[27, 2], {"offer": "takeback"}]}, "emphasis": "plain"}, {"label": "Resign", "command": {"game": [[27, 2], "resign"]}, "emphasis": "danger"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:58.00276+00', 6, '2027-04-01 22:53:57.997+00', false, false, false),
	('discord', '1621306694413844480', '{"reach": "receipt", "message": {"game": 28, "kind": "plain", "text": [{"bold": "Game 28"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[28, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:58.392353+00', 7, '2027-04-01 22:53:58.37+00', false, false, true),
	('discord', '1621306694866829314', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " turned on this channel''s daily puzzle, from Chess vs checkers."}, {"plain": " "}, {"plain": "It will follow summer time once they give their time zone in "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:58.48301+00', 9, '2027-04-01 22:53:58.478+00', false, false, true),
	('discord', '1621306690148237312', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "You are on vacation, and your clocks are stopped. It ends "}, {"time": "2027-04-11T22:53:57.355383Z"}, {"plain": "."}, {"plain": "\n"}, {"plain": "You have 20 of 30 days left this year."}], "board": null, "sides": null, "choices": [[{"label": "End it now", "command": {"vacation": 0}, "emphasis": "main"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": "Europe/Berlin", "attachment": null, "thread_title": null}}', '2027-04-01 22:53:57.358873+00', 16, '2027-04-01 22:53:57.353+00', false, false, false),
	('discord', '1621306690534113280', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "Enter "}, {"code": "!link B023-DD79-AC20"}, {"plain": " in a direct message to me on Matrix."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}, {"plain": " "}, {"plain": "Whoever enters it can move for you, so give it to nobody."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:57.456742+00', 7, '2027-04-01 22:53:57.445+00', false, false, false),
	('discord', '1621306690651553792', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 26"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:57.480204+00', 6, '2027-04-01 22:53:57.473+00', false, false, true),
	('discord', '1621306691184230400', '{"reach": "receipt", "message": {"game": 26, "kind": "plain", "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[26, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:57.619803+00', 7, '2027-04-01 22:53:57.6+00', false, false, true),
	('discord', '1621306691742072832', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 27"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:57.741311+00', 6, '2027-04-01 22:53:57.733+00', false, false, true),
	('discord', '1621306692266360832', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[27, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:57.875899+00', 7, '2027-04-01 22:53:57.858+00', false, false, true),
	('discord', '1621306692551573504', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:57.936749+00', 6, '2027-04-01 22:53:57.926+00', false, true, false),
	('discord', '1621306693059084288', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:58.054584+00', 7, '2027-04-01 22:53:58.047+00', false, false, true),
	('discord', '1621306693386240000', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 28"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:58.141151+00', 6, '2027-04-01 22:53:58.125+00', false, false, true),
	('discord', '1621306694791331842', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Jump the bishop"}, {"plain": " · "}, {"plain": "Diagonal men"}, {"plain": ", lesson 1 of 6"}, {"plain": "\n"}, {"plain": "Your man takes by jumping an enemy that is diagonally next to it. Take the bishop."}, {"plain": "\n"}, {"plain": "Which move?"}], "board": {"fen": "7k/8/8/8/1p1b4/2D5/8/8 w - - 0 1", "marks": "movable", "theme": "brown", "warns": true, "bottom": "white", "variant": "vs-checkers-24", "with_text": false}, "sides": null, "choices": [[{"label": "c3xa5", "command": {"solve": [{"lesson": 1}, 0, {"pick": ["c3xa5", 0]}]}, "emphasis": "main"}, {"label": "c3xe5", "command": {"solve": [{"lesson": 1}, 0, {"pick": ["c3xe5", 0]}]}, "emphasis": "main"}], [{"label": "Hint", "command": {"solve": [{"lesson": 1}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show the answer", "command": {"solve": [{"lesson": 1}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"solve": [{"lesson": 2}, 0, {"pick": ["", 0]}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:58.465347+00', 6, '2027-04-01 22:53:58.46+00', false, false, false),
	('discord', '1621306693201690624', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play. It starts "}, {"time": "2027-05-01T22:53:58.083833Z"}, {"plain": "."}, {"plain": " "}, {"plain": "A time of day is read as UTC until you give your time zone in "}, {"command": "settings"}, {"plain": "."}, {"plain": " "}, {"plain": "With 4 players it is likely to last about "}, {"plain": "21 months"}, {"plain": "."}, {"plain": " "}, {"plain": "The next would start before this one ends, so they would pile up. I suggest repeating it when it has finished instead."}], "board": null, "sides": null, "choices": [[{"label": "Repeat when it ends", "command": {"tournament": [3, {"repeat": "after_last"}]}, "emphasis": "main"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:58.092569+00', 9, '2027-04-01 22:53:58.081+00', false, false, true),
	('discord', '1621306697270165504', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Imported"}, {"plain": " · "}, {"plain": "?"}, {"plain": " vs "}, {"plain": "?"}, {"plain": " · "}, {"plain": "Chess vs checkers"}, {"plain": " · "}, {"plain": "no result"}, {"plain": "\n"}, {"plain": "Move 1 of 1: "}, {"plain": "1…"}, {"plain": " "}, {"code": "f7-f6"}], "board": {"fen": "rn1qkbnr/pppppppp/8/8/3D4/D3D1D1/1D1D1D1D/D1D1D1D1 b kq - 0 1", "marks": {"played": "f7-f6"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false}, "sides": {"names": [{"plain": "?"}, {"plain": "?"}], "start": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "halves": null, "promotions": ""}, "choices": [[{"label": "Start", "command": {"browse": [[{"import": [1, 0]}, 0, false], "board"]}, "emphasis": "plain"}, {"label": "Previous", "command": {"browse": [[{"import": [1, 0]}, 1, false], "board"]}, "emphasis": "plain"}, {"label": "Next", "command": {"browse": [[{"import": [1, 0]}, 2, false], "board"]}, "emphasis": "disabled"}, {"label": "End", "command": {"browse": [[{"import": [1, 0]}, 2, false], "board"]}, "emphasis": "disabled"}, {"label": "Go to", "command": {"browse": [[{"import": [1, 0]}, 2, false], "jump"]}, "emphasis": "plain"}], [{"label": "Try a move", "command": {"browse": [[{"import": [1, 0]}, 2, false], {"try": ""}]}, "emphasis": "plain"}, {"label": "Best line", "command": {"browse": [[{"import": [1, 0]}, 2, false], "line"]}, "emphasis": "plain"}, {"label": "Openings", "command": {"browse": [[{"import": [1, 0]}, 2, false], "openings"]}, "emphasis": "plain"}, {"label": "Flip", "command": {"browse": [[{"import": [1, 0]}, 2, true], "board"]}, "emphasis": "plain"}, {"label": "GIF", "command": {"imported": [1, 0, "gif"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.061285+00', 6, '2027-04-01 22:53:59.051+00', true, false, false),
	('discord', '1621306697395994625', '{"reach": "asker", "message": {"game": 26, "kind": "plain", "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", as PGN."}], "board": null, "sides": null, "choices": [[{"label": "All my games", "command": {"export_all": 0}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"pgn": {"name": "chaughts-game-26.pgn", "text": "[Event \"rated game\"]\n[Site \"Chaughts\"]\n[Date \"2027.04.01\"]\n[Round \"-\"]\n[White \"alice\"]\n[Black \"bob\"]\n[GameId \"26\"]\n[Termination \"unterminated\"]\n[Result \"*\"]\n[Variant \"chaughts\"]\n[SetUp \"1\"]\n[FEN \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\"]\n\n1. e2-e3 *\n\n"}}, "thread_title": null}}', '2027-04-01 22:53:59.087248+00', 6, '2027-04-01 22:53:59.081+00', false, false, false),
	('discord', '1621306697576349697', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"sign_in": [6, 1, "/"]}, {"plain": "\n"}, {"plain": "This link is yours alone, and works once, within 10 minutes. For 30 days after that, Open board under a game takes you straight there."}], "board": null, "sides": null, "choices": [[{"label": "Sign out everywhere", "command": "sign_out", "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.127371+00', 6, '2027-04-01 22:53:59.124+00', false, false, false),
	('discord', '1621306698721394689', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Which game would you like?"}, {"plain": "\n"}, {"bold": "Chess vs fair checkers"}, {"plain": ": "}, {"plain": "An army of draughtsmen against a chess army, evenly matched."}, {"plain": "\n"}, {"bold": "Chaughts"}, {"plain": ": "}, {"plain": "Chess pieces that capture by jumping, as in draughts."}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": ": "}, {"plain": "Draughtsmen that move along ranks and files take on a chess army."}, {"plain": "\n"}, {"plain": "Your opponent comes from a pool of players in all the servers and rooms that I am in. They learn your display name and nothing else, and I carry no messages between you. They will see you as "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Chess vs fair checkers", "command": {"lobby": {"look": ["vs-checkers-fair", 3]}}, "emphasis": "main"}, {"label": "Chaughts", "command": {"lobby": {"look": ["chaughts", 3]}}, "emphasis": "plain"}, {"label": "Chess vs orthogonal", "command": {"lobby": {"look": ["vs-orthogonal", 3]}}, "emphasis": "plain"}, {"label": "More", "command": {"lobby": {"games": ["anyone", 1]}}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"games": ["vs-checkers-fair", "chaughts", "vs-orthogonal"]}, "thread_title": null}}', '2027-04-01 22:53:59.402784+00', 6, '2027-04-01 22:53:59.397+00', false, false, false),
	('discord', '1621306698905944065', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Which game would you like?"}, {"plain": "\n"}, {"bold": "Chess vs fair checkers"}, {"plain": ": "}, {"plain": "An army of draughtsmen against a chess army, evenly matched."}, {"plain": "\n"}, {"bold": "Chaughts"}, {"plain": ": "}, {"plain": "Chess pieces that capture by jumping, as in draughts."}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": ": "}, {"plain": "Draughtsmen that move along ranks and files take on a chess army."}, {"plain": "\n"}, {"plain": "You will get a code to send to your friend. If they are in this chat, you can name them in "}, {"command": "challenge"}, {"plain": " instead."}], "board": null, "sides": null, "choices": [[{"label": "Chess vs fair checkers", "command": {"lobby": {"invite": "vs-checkers-fair"}}, "emphasis": "main"}, {"label": "Chaughts", "command": {"lobby": {"invite": "chaughts"}}, "emphasis": "plain"}, {"label": "Chess vs orthogonal", "command": {"lobby": {"invite": "vs-orthogonal"}}, "emphasis": "plain"}, {"label": "More", "command": {"lobby": {"games": ["friend", 1]}}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"games": ["vs-checkers-fair", "chaughts", "vs-orthogonal"]}, "thread_title": null}}', '2027-04-01 22:53:59.445136+00', 6, '2027-04-01 22:53:59.441+00', false, false, false),
	('discord', '1621306696984952832', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"code": "Qf2xh2"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "White answers "}, {"code": "g3-f4"}, {"plain": "."}, {"plain": "\n"}, {"plain": "1 move to go."}, {"plain": "\n"}, {"bold": "Black must capture."}, {"plain": " "}, {"plain": "Which piece?"}], "board": {"fen": "rn4nr/4kppp/p7/1p2p3/5D2/8/7q/8 b - - 0 2", "last": ["rn4nr/4kppp/p7/1p2p3/8/6D1/7q/8 w - - 0 2", "g3-f4"], "marks": "none", "theme": "brown", "bottom": "black", "variant": "vs-checkers", "with_text": false, "is_unaided": true}, "sides": null, "choices": [[{"label": "Pawn a6", "command": {"solve": [{"daily": 1}, 1, {"pick": ["a6-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b5", "command": {"solve": [{"daily": 1}, 1, {"pick": ["b5-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e5", "command": {"solve": [{"daily": 1}, 1, {"pick": ["e5x…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f7", "command": {"solve": [{"daily": 1}, 1, {"pick": ["f7-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g7", "command": {"solve": [{"daily": 1}, 1, {"pick": ["g7-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h7", "command": {"solve": [{"daily": 1}, 1, {"pick": ["h7-", 0]}]}, "emphasis": "plain"}, {"label": "Knight b8", "command": {"solve": [{"daily": 1}, 1, {"pick": ["b8-", 0]}]}, "emphasis": "plain"}, {"label": "Knight g8", "command": {"solve": [{"daily": 1}, 1, {"pick": ["g8-", 0]}]}, "emphasis": "plain"}, {"label": "Rook a8", "command": {"solve": [{"daily": 1}, 1, {"pick": ["a8-", 0]}]}, "emphasis": "plain"}, {"label": "Rook h8", "command": {"solve": [{"daily": 1}, 1, {"pick": ["h8-", 0]}]}, "emphasis": "plain"}, {"label": "Queen h2", "command": {"solve": [{"daily": 1}, 1, {"pick": ["Qh2x…", 0]}]}, "emphasis": "plain"}, {"label": "King e7", "command": {"solve": [{"daily": 1}, 1, {"pick": ["e7-", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"daily": 1}, 1, "hint"]}, "emphasis": "plain"}, {"label": "Show the answer", "command": {"solve": [{"daily": 1}, 1, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:58.990621+00', 6, '2027-04-01 22:53:58.983+00', false, true, false),
	('discord', '1621306697110781952', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Puzzle 512"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You are "}, {"plain": "White"}, {"plain": "."}, {"plain": " "}, {"plain": "Win material in 1 move."}, {"plain": "\n"}, {"bold": "White must capture."}, {"plain": " "}, {"plain": "Which piece?"}], "board": {"fen": "rn1qk2r/p5p1/8/8/P6p/1n1Q1N1P/P4KP1/R4B1R w kq - 0 1", "marks": "none", "theme": "color_blind", "bottom": "black", "variant": "chaughts", "with_text": true, "is_unaided": true}, "sides": null, "choices": [[{"label": "Pawn a2", "command": {"solve": [{"puzzle": 512}, 0, {"pick": ["a2x…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn a4", "command": {"solve": [{"puzzle": 512}, 0, {"pick": ["a4-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"solve": [{"puzzle": 512}, 0, {"pick": ["g2-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"solve": [{"puzzle": 512}, 0, {"pick": ["h3-", 0]}]}, "emphasis": "plain"}, {"label": "Knight f3", "command": {"solve": [{"puzzle": 512}, 0, {"pick": ["Nf3x…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop f1", "command": {"solve": [{"puzzle": 512}, 0, {"pick": ["f1-", 0]}]}, "emphasis": "plain"}, {"label": "Rook a1", "command": {"solve": [{"puzzle": 512}, 0, {"pick": ["a1-", 0]}]}, "emphasis": "plain"}, {"label": "Rook h1", "command": {"solve": [{"puzzle": 512}, 0, {"pick": ["h1-", 0]}]}, "emphasis": "plain"}, {"label": "Queen d3", "command": {"solve": [{"puzzle": 512}, 0, {"pick": ["d3-", 0]}]}, "emphasis": "plain"}, {"label": "King f2", "command": {"solve": [{"puzzle": 512}, 0, {"pick": ["f2-", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"puzzle": 512}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show the answer", "command": {"solve": [{"puzzle": 512}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "chaughts"}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": "Europe/Berlin", "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.02689+00', 16, '2027-04-01 22:53:59.013+00', false, false, false),
	('discord', '1621306698075471872', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "What would you like to do? You need not know the rules to begin."}], "board": null, "sides": null, "choices": [[{"label": "Find an opponent", "command": {"lobby": {"games": ["anyone", 0]}}, "emphasis": "main"}, {"label": "Play a friend", "command": {"lobby": {"games": ["friend", 0]}}, "emphasis": "plain"}, {"label": "Play the computer", "command": {"lobby": {"games": ["computer", 0]}}, "emphasis": "plain"}, {"label": "Learn", "command": {"learn": null}, "emphasis": "plain"}, {"label": "A puzzle", "command": {"puzzle": null}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.249198+00', 17, '2027-04-01 22:53:59.243+00', false, false, false),
	('discord', '1621306699006607361', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "Send your friend this code:"}, {"plain": "\n"}, {"code": "0DD8A-04E81-48ACA-EAA5E"}, {"plain": "\n"}, {"plain": "They give it to "}, {"command": "play"}, {"plain": " in any chat that I am in, on Discord or Matrix. You each get the boards in your own place."}, {"plain": "\n"}, {"plain": "Or send this link: "}, {"url": "http://127.0.0.1:22400/invitation/0DD8A-04E81-48ACA-EAA5E"}, {"plain": "\n"}, {"plain": "It is for one casual game of Chaughts, "}, {"plain": "5 days a move"}, {"plain": ", and it expires "}, {"time": "2027-04-08T22:53:59.467920Z"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Withdraw it", "command": {"lobby": {"withdraw": 2}}, "emphasis": "plain"}], [{"label": "Challenge anyone here", "command": {"lobby": {"challenge": "chaughts"}}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.4712+00', 6, '2027-04-01 22:53:59.465+00', false, false, false),
	('discord', '1621306699195351041', '{"reach": "receipt", "message": {"game": 32, "kind": "plain", "text": [{"bold": "Game 32"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 17}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[32, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.521274+00', 19, '2027-04-01 22:53:59.51+00', false, false, true),
	('discord', '1621306699614781440', '{"reach": "receipt", "message": {"game": 33, "kind": "plain", "text": [{"bold": "Game 33"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 17}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[33, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.620679+00', 19, '2027-04-01 22:53:59.61+00', false, false, true),
	('discord', '1621306697190473728', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Analysis"}, {"plain": " · from game "}, {"plain": "26"}, {"plain": "\n"}, {"plain": "1…"}, {"plain": " "}, {"code": "a7-a6"}, {"plain": "\n"}, {"plain": "White to move."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1", "marks": {"played": "a7-a6"}, "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": null, "choices": [[{"label": "Pawn a2", "command": {"analysis": [1, {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"analysis": [1, {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"analysis": [1, {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"analysis": [1, {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e3", "command": {"analysis": [1, {"pick": ["e3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"analysis": [1, {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"analysis": [1, {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"analysis": [1, {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"analysis": [1, {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight g1-e2", "command": {"analysis": [1, {"pick": ["Ng1-e2", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"analysis": [1, {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop f1-e2", "command": {"analysis": [1, {"pick": ["Bf1-e2", 0]}]}, "emphasis": "plain"}, {"label": "Rook h1-h2", "command": {"analysis": [1, {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1", "command": {"analysis": [1, {"pick": ["Qd1-…", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"analysis": [1, {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "Undo", "command": {"analysis": [1, "undo"]}, "emphasis": "plain"}, {"label": "Openings", "command": {"analysis": [1, {"openings": null}]}, "emphasis": "plain"}, {"label": "Back to the game", "command": {"browse": [[{"game": 26}, 1, false], "board"]}, "emphasis": "plain"}, {"label": "Flip", "command": {"analysis": [1, "flip"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.044824+00', 6, '2027-04-01 22:53:59.032+00', false, false, false),
	('discord', '1621306697907699713', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Which game would you like?"}, {"plain": "\n"}, {"bold": "Chess vs fair checkers"}, {"plain": ": "}, {"plain": "An army of draughtsmen against a chess army, evenly matched."}, {"plain": "\n"}, {"bold": "Chaughts"}, {"plain": ": "}, {"plain": "Chess pieces that capture by jumping, as in draughts."}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": ": "}, {"plain": "Draughtsmen that move along ranks and files take on a chess army."}, {"plain": "\n"}, {"plain": "Your opponent comes from a pool of players in all the servers and rooms that I am in. They learn your display name and nothing else, and I carry no messages between you. They will see you as "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Chess vs fair checkers", "command": {"lobby": {"look": ["vs-checkers-fair", 3]}}, "emphasis": "main"}, {"label": "Chaughts", "command": {"lobby": {"look": ["chaughts", 3]}}, "emphasis": "plain"}, {"label": "Chess vs orthogonal", "command": {"lobby": {"look": ["vs-orthogonal", 3]}}, "emphasis": "plain"}, {"label": "More", "command": {"lobby": {"games": ["anyone", 1]}}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"games": ["vs-checkers-fair", "chaughts", "vs-orthogonal"]}, "thread_title": null}}', '2027-04-01 22:53:59.209711+00', 6, '2027-04-01 22:53:59.203+00', false, false, false),
	('discord', '1621306714601029632', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "Review of "}, {"bold": "Game 8"}, {"plain": " · "}, {"plain": "Chess vs checkers 24"}, {"plain": " · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ". The higher the line, the better White stood."}, {"plain": "\n"}, {"bold": "White"}, {"plain": ": 70% accuracy, with 0 inaccuracies, 0 mistakes and 0 blunders."}, {"plain": "\n"}, {"bold": "Black"}, {"plain": ": 30% accuracy, with 1 inaccuracy, 0 mistakes and 0 blunders."}, {"plain": "\n"}, {"plain": "The computer found no big mistake."}, {"plain": "\n"}, {"plain": "Moves to look at again: "}, {"plain": "1…"}, {"plain": " "}, {"code": "a7-a6?!"}], "board": null, "sides": null, "choices": [[{"label": "Step through", "command": {"browse": [[{"game": 8}, 0, false], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"advantage": [[0.2867302894592285, 0.2612970471382141, 0.34741419553756714], []]}, "thread_title": null}}', '2027-04-01 22:54:03.279081+00', 6, '2027-04-01 22:54:03.183+00', false, false, false),
	('discord', '1621306697333080066', '{"reach": "asker", "message": {"game": 26, "kind": "plain", "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "board": null, "sides": {"names": [{"name": 6}, {"name": 7}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "choices": [[{"label": "Step through", "command": {"browse": [[{"game": 26}, 0, false], "board"]}, "emphasis": "main"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"replay": {"theme": "brown", "bottom": "white", "recording": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "moves": ["e2-e3"], "variant": "chaughts"}}}, "thread_title": null}}', '2027-04-01 22:53:59.072899+00', 6, '2027-04-01 22:53:59.066+00', true, false, false),
	('discord', '1621306698486513664', '{"reach": "receipt", "message": {"game": 30, "kind": "plain", "text": [{"bold": "Game 30"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "h6-h5"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[30, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.3483+00', 17, '2027-04-01 22:53:59.341+00', false, true, false),
	('discord', '1621306699564449792', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 33"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.607346+00', 17, '2027-04-01 22:53:59.598+00', false, false, true),
	('discord', '1621306715548942338', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Ladder 5"}, {"plain": " · "}, {"plain": "It is open, and anyone here can join."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:54:03.434272+00', 17, '2027-04-01 22:54:03.409+00', false, false, true),
	('discord', '1621306697500852226', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "This is what I store about you. "}, {"command": "forget"}, {"plain": " deletes it."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"json": {"name": "chaughts-data.json", "text": "{\n    \"name\": \"carol\",\n    \"games\": [\n    ],\n    \"notes\": [\n    ],\n    \"votes\": [\n    ],\n    \"blocked\": [\n    ],\n    \"imports\": [\n    ],\n    \"puzzles\": [\n    ],\n    \"ratings\": [\n    ],\n    \"seasons\": [\n        {\n            \"number\": 1,\n            \"period\": \"monthly\",\n            \"time_zone\": \"UTC\"\n        }\n    ],\n    \"accounts\": [\n        {\n            \"platform\": \"discord\",\n            \"external_id\": \"1588329337944276995\"\n        }\n    ],\n    \"analyses\": [\n    ],\n    \"searches\": [\n    ],\n    \"settings\": {\n    },\n    \"vacation\": {\n    },\n    \"challenges\": [\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"cancelled\",\n            \"number\": 14,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"is_match\": false,\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-07T22:53:48.674662+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": null,\n            \"second_game\": null,\n            \"challenger_id\": 9,\n            \"days_per_move\": 3\n        },\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"expired\",\n            \"number\": 23,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"is_match\": false,\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-07T22:53:49.989629+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": 7,\n            \"second_game\": null,\n            \"challenger_id\": 9,\n            \"days_per_move\": 3\n        }\n    ],\n    \"link_codes\": [\n        {\n            \"place_id\": 31,\n            \"platform\": \"discord\",\n            \"expires_at\": \"2027-04-01T23:03:57.468518+00:00\"\n        }\n    ],\n    \"open_board\": null,\n    \"invitations\": [\n    ],\n    \"tournaments\": [\n    ],\n    \"lessons_done\": [\n    ],\n    \"web_sign_ins\": [\n    ],\n    \"puzzle_rating\": [\n    ],\n    \"analysis_trees\": [\n    ],\n    \"puzzle_training\": [\n    ],\n    \"barred_from_clubs\": [\n    ],\n    \"tournaments_created\": [\n        {\n            \"name\": \"Spring cup\",\n            \"rated\": true,\n            \"state\": \"finished\",\n            \"number\": 1,\n            \"rounds\": 3,\n            \"season\": null,\n            \"system\": \"round_robin\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 8,\n            \"sinks_at\": null,\n            \"starts_at\": \"2026-12-31T22:53:48.785126+00:00\",\n            \"days_per_move\": 3,\n            \"posted_rounds\": 3,\n            \"wanted_rounds\": null,\n            \"has_fair_tie_breaks\": true,\n            \"counts_early_leavers\": false\n        },\n        {\n            \"name\": null,\n            \"rated\": false,\n            \"state\": \"cancelled\",\n            \"number\": 2,\n            \"rounds\": 0,\n            \"season\": null,\n            \"system\": \"swiss\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 0,\n            \"sinks_at\": null,\n            \"starts_at\": null,\n            \"days_per_move\": 3,\n            \"posted_rounds\": 0,\n            \"wanted_rounds\": null,\n            \"has_fair_tie_breaks\": false,\n            \"counts_early_leavers\": false\n        },\n        {\n            \"name\": \"Winter cup\",\n            \"rated\": false,\n            \"state\": \"open\",\n            \"number\": 3,\n            \"rounds\": 0,\n            \"season\": 1,\n            \"system\": \"round_robin\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 0,\n            \"sinks_at\": null,\n            \"starts_at\": \"2027-05-01T22:53:58.083833+00:00\",\n            \"days_per_move\": 5,\n            \"posted_rounds\": 0,\n            \"wanted_rounds\": null,\n            \"has_fair_tie_breaks\": false,\n            \"counts_early_leavers\": false\n        }\n    ],\n    \"daily_puzzle_streaks\": [\n    ],\n    \"daily_puzzles_solved\": [\n    ],\n    \"older_imports_left_out\": 0,\n    \"daily_puzzles_turned_on\": [\n        {\n            \"is_on\": true,\n            \"next_at\": \"2027-04-02T22:53:58.481734+00:00\",\n            \"variant\": \"vs-checkers\",\n            \"first_at\": \"2027-04-01T22:53:58.481734+00:00\",\n            \"place_id\": 1\n        }\n    ],\n    \"waiting_for_the_computer\": [\n    ],\n    \"older_analysis_trees_left_out\": 0\n}"}}, "thread_title": null}}', '2027-04-01 22:53:59.114768+00', 9, '2027-04-01 22:53:59.106+00', true, false, false),
	('discord', '1621306698218078209', '{"reach": "receipt", "message": {"game": 30, "kind": "plain", "text": [{"bold": "Game 30"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[30, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.29573+00', 17, '2027-04-01 22:53:59.277+00', false, false, true),
	('discord', '1621306698524262401', '{"reach": "asker", "message": {"game": 30, "kind": "plain", "text": [{"bold": "Game 30"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Resign this game? "}, {"name": 6}, {"plain": " would win."}], "board": null, "sides": null, "choices": [[{"label": "Resign", "command": {"game": [[30, 2], "confirm_resign"]}, "emphasis": "danger"}, {"label": "Keep playing", "command": {"game": [[30, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.357109+00', 17, '2027-04-01 22:53:59.35+00', false, false, false),
	('discord', '1621306699409260544', '{"reach": "receipt", "message": {"game": 32, "kind": "plain", "text": [{"bold": "Game 32"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "h6-h5"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[32, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.570054+00', 17, '2027-04-01 22:53:59.561+00', false, true, false),
	('discord', '1621306699774164992', '{"reach": "receipt", "message": {"game": 33, "kind": "plain", "text": [{"bold": "Game 33"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "g2-g3"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[33, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.657245+00', 19, '2027-04-01 22:53:59.648+00', false, true, false),
	('discord', '1621306699933548545', '{"reach": "receipt", "message": {"game": 33, "kind": "plain", "text": [{"bold": "Game 33"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "1–0"}, {"plain": " · "}, {"name": 17}, {"plain": " resigns. "}, {"name": 19}, {"plain": " wins."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.694315+00', 17, '2027-04-01 22:53:59.686+00', false, false, true),
	('discord', '1621306701829373953', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Vue : mon camp"}, {"plain": " · "}, {"plain": "le camp affiché en bas"}, {"plain": "\n"}, {"bold": "Thème : marron"}, {"plain": " · "}, {"plain": "marron, vert ou daltonien"}, {"plain": "\n"}, {"bold": "Confirmer les coups tapés : non"}, {"plain": " · "}, {"plain": "voir un coup saisi avant qu’il soit joué"}, {"plain": "\n"}, {"bold": "Confirmer les coups choisis : oui"}, {"plain": " · "}, {"plain": "voir un coup choisi par bouton avant qu’il soit joué"}, {"plain": "\n"}, {"bold": "Coup auto : non"}, {"plain": " · "}, {"plain": "quand vous n’avez qu’une réponse légale, elle est jouée pour vous"}, {"plain": "\n"}, {"bold": "Plateau texte : non"}, {"plain": " · "}, {"plain": "le plateau aussi en texte, pour les lecteurs d’écran"}, {"plain": "\n"}, {"bold": "Rappels en privé : non"}, {"plain": " · "}, {"plain": "les rappels aussi en message privé"}, {"plain": "\n"}, {"bold": "Me nommer si je résous : oui"}, {"plain": " · "}, {"plain": "votre nom sous le problème du jour que vous avez résolu"}, {"plain": "\n"}, {"bold": "Fuseau horaire : non défini"}, {"plain": " · pour les dates que vous tapez et les heures sur Matrix ; à régler avec "}, {"command": "settings"}, {"plain": " "}, {"code": "timezone Europe/Berlin"}, {"plain": "\n"}, {"bold": "Langue : Français"}, {"plain": " · pour mes réponses et les lettres des pièces que vous saisissez"}, {"plain": "\n"}, {"plain": "Choisissez un réglage pour le modifier."}], "board": null, "sides": null, "choices": [[{"label": "Vue : mon camp", "command": {"settings": [{"orientation": "white"}]}, "emphasis": "plain"}, {"label": "Thème : marron", "command": {"settings": [{"theme": "green"}]}, "emphasis": "plain"}, {"label": "Confirmer les coups tapés : non", "command": {"settings": [{"confirm": true}]}, "emphasis": "plain"}, {"label": "Confirmer les coups choisis : oui", "command": {"settings": [{"last_look": false}]}, "emphasis": "plain"}, {"label": "Coup auto : non", "command": {"settings": [{"automove": true}]}, "emphasis": "plain"}, {"label": "Plateau texte : non", "command": {"settings": [{"text_board": true}]}, "emphasis": "plain"}, {"label": "Rappels en privé : non", "command": {"settings": [{"dm_reminders": true}]}, "emphasis": "plain"}, {"label": "Me nommer si je résous : oui", "command": {"settings": [{"named_as_solver": false}]}, "emphasis": "plain"}], [{"label": "Congé", "command": {"vacation": null}, "emphasis": "plain"}, {"label": "🌐 Langue", "command": "languages", "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "fr", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:54:00.145115+00', 20, '2027-04-01 22:54:00.138+00', false, false, false),
	('discord', '1621306697546989570', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Chaughts"}, {"plain": " ("}, {"code": "chaughts"}, {"plain": "): "}, {"plain": "chess pieces that capture by jumping"}, {"plain": "."}, {"plain": " "}, {"plain": "The sides are about even."}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": " ("}, {"code": "vs-checkers"}, {"plain": "): "}, {"plain": "12 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army less a bishop"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "Black has a big advantage."}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " ("}, {"code": "vs-checkers-24"}, {"plain": "): "}, {"plain": "24 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "White has a big advantage."}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " ("}, {"code": "vs-checkers-16"}, {"plain": "): "}, {"plain": "16 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "Black has a big advantage."}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": " ("}, {"code": "vs-orthogonal"}, {"plain": "): "}, {"plain": "16 orthogonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "White has a small advantage."}, {"plain": "\n"}, {"bold": "Diagonal vs orthogonal"}, {"plain": " ("}, {"code": "diagonal-vs-orthogonal"}, {"plain": "): "}, {"plain": "16 diagonal men"}, {"plain": " (White) vs "}, {"plain": "16 orthogonal men"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "Black has a big advantage."}, {"plain": "\n"}, {"bold": "Chess vs fair checkers"}, {"plain": " ("}, {"code": "vs-checkers-fair"}, {"plain": "): "}, {"plain": "20 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "The sides are about even."}, {"plain": "\n"}, {"plain": "Handicaps, where the stronger player starts with less: "}, {"code": "chaughts-queen-odds"}, {"plain": " (from White)"}, {"plain": ", "}, {"code": "chaughts-knights-odds"}, {"plain": " (from White)"}, {"plain": ", "}, {"code": "orthogonal-queen-odds"}, {"plain": " (from Black)"}, {"plain": ", "}, {"code": "orthogonal-men-odds"}, {"plain": " (from White)"}, {"plain": "."}, {"plain": "\n\n"}, {"plain": "Mark Hedden invented Chaughts (2000), and Daniil Frolov the next five (Chess vs checkers, 2010). Which would you like to learn?"}], "board": null, "sides": null, "choices": [[{"label": "Chaughts", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers", "command": {"rules": ["vs-checkers", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 24", "command": {"rules": ["vs-checkers-24", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 16", "command": {"rules": ["vs-checkers-16", 0]}, "emphasis": "plain"}, {"label": "Chess vs orthogonal", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}, {"label": "Diagonal vs orthogonal", "command": {"rules": ["diagonal-vs-orthogonal", 0]}, "emphasis": "plain"}, {"label": "Chess vs fair checkers", "command": {"rules": ["vs-checkers-fair", 0]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.121743+00', 6, '2027-04-01 22:53:59.117+00', false, false, false),
	('discord', '1621306697840590848', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"sign_in": [7, 1, "/"]}, {"plain": "\n"}, {"plain": "This link is yours alone, and works once, within 10 minutes. For 30 days after that, Open board under a game takes you straight there."}], "board": null, "sides": null, "choices": [[{"label": "Sign out everywhere", "command": "sign_out", "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.191675+00', 7, '2027-04-01 22:53:59.187+00', false, false, false),
	('discord', '1621306698016751617', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "You are looking for an opponent in "}, {"plain": "Chaughts"}, {"plain": " ("}, {"plain": "3 days a move"}, {"plain": ")"}, {"plain": "."}, {"plain": " "}, {"plain": "I will go on looking for a week, and tell you as soon as the game begins. If your opponent wants a little more time for each move, you both get it. Meanwhile you could warm up."}], "board": null, "sides": null, "choices": [[{"label": "Play the computer", "command": {"practice": ["chaughts", "white", 1]}, "emphasis": "main"}, {"label": "A lesson", "command": {"learn": "chaughts"}, "emphasis": "plain"}, {"label": "Stop looking", "command": {"lobby": "stop_looking"}, "emphasis": "plain"}], [{"label": "Another game too", "command": {"lobby": {"games": ["anyone", 0]}}, "emphasis": "plain"}, {"label": "1 day a move", "command": {"lobby": {"look": ["chaughts", 1]}}, "emphasis": "plain"}, {"label": "7 days a move", "command": {"lobby": {"look": ["chaughts", 7]}}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.240641+00', 6, '2027-04-01 22:53:59.229+00', false, false, false),
	('discord', '1621306698633314304', '{"reach": "asker", "message": {"game": 30, "kind": "plain", "text": [{"bold": "Game 30"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You have offered a rematch, and it begins if your opponent accepts within a week."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.386529+00', 17, '2027-04-01 22:53:59.376+00', false, false, true),
	('discord', '1621306698830446593', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "You are looking for an opponent in "}, {"plain": "Chess vs orthogonal"}, {"plain": " ("}, {"plain": "3 days a move"}, {"plain": ")"}, {"plain": "."}, {"plain": " "}, {"plain": "I will go on looking for a week, and tell you as soon as the game begins. If your opponent wants a little more time for each move, you both get it. Meanwhile you could warm up."}], "board": null, "sides": null, "choices": [[{"label": "Play the computer", "command": {"practice": ["vs-orthogonal", "white", 1]}, "emphasis": "main"}, {"label": "A lesson", "command": {"learn": "orthogonal"}, "emphasis": "plain"}, {"label": "Stop looking", "command": {"lobby": "stop_looking"}, "emphasis": "plain"}], [{"label": "Another game too", "command": {"lobby": {"games": ["anyone", 0]}}, "emphasis": "plain"}, {"label": "1 day a move", "command": {"lobby": {"look": ["vs-orthogonal", 1]}}, "emphasis": "plain"}, {"label": "7 days a move", "command": {"lobby": {"look": ["vs-orthogonal", 7]}}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.431995+00', 6, '2027-04-01 22:53:59.423+00', false, false, false),
	('discord', '1621306699040161794', '{"reach": "receipt", "message": {"game": 31, "kind": "plain", "text": [{"bold": "Game 31"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "The club''s game has begun, and its board is posted in this channel."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.485538+00', 9, '2027-04-01 22:53:59.473+00', false, false, true),
	('discord', '1621306699459592192', '{"reach": "asker", "message": {"game": 32, "kind": "plain", "text": [{"bold": "Game 32"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Resign this game? "}, {"name": 19}, {"plain": " would win."}], "board": null, "sides": null, "choices": [[{"label": "Resign", "command": {"game": [[32, 2], "confirm_resign"]}, "emphasis": "danger"}, {"label": "Keep playing", "command": {"game": [[32, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.58061+00', 17, '2027-04-01 22:53:59.573+00', false, false, false),
	('discord', '1621306697874145284', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "What would you like to do? You need not know the rules to begin."}], "board": null, "sides": null, "choices": [[{"label": "Find an opponent", "command": {"lobby": {"games": ["anyone", 0]}}, "emphasis": "main"}, {"label": "Play a friend", "command": {"lobby": {"games": ["friend", 0]}}, "emphasis": "plain"}, {"label": "Play the computer", "command": {"lobby": {"games": ["computer", 0]}}, "emphasis": "plain"}, {"label": "Learn", "command": {"learn": null}, "emphasis": "plain"}, {"label": "A puzzle", "command": {"puzzle": null}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.201287+00', 6, '2027-04-01 22:53:59.195+00', false, false, false),
	('discord', '1621306698109026305', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Which game would you like?"}, {"plain": "\n"}, {"bold": "Chaughts"}, {"plain": ": "}, {"plain": "Chess pieces that capture by jumping, as in draughts."}, {"plain": " "}, {"bold": "Someone is waiting to play it."}, {"plain": "\n"}, {"bold": "Chess vs fair checkers"}, {"plain": ": "}, {"plain": "An army of draughtsmen against a chess army, evenly matched."}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": ": "}, {"plain": "Draughtsmen that move along ranks and files take on a chess army."}, {"plain": "\n"}, {"plain": "Your opponent comes from a pool of players in all the servers and rooms that I am in. They learn your display name and nothing else, and I carry no messages between you. They will see you as "}, {"name": 17}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Chaughts", "command": {"lobby": {"look": ["chaughts", 3]}}, "emphasis": "main"}, {"label": "Chess vs fair checkers", "command": {"lobby": {"look": ["vs-checkers-fair", 3]}}, "emphasis": "plain"}, {"label": "Chess vs orthogonal", "command": {"lobby": {"look": ["vs-orthogonal", 3]}}, "emphasis": "plain"}, {"label": "More", "command": {"lobby": {"games": ["anyone", 1]}}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"games": ["chaughts", "vs-checkers-fair", "vs-orthogonal"]}, "thread_title": null}}', '2027-04-01 22:53:59.257359+00', 17, '2027-04-01 22:53:59.251+00', false, false, false),
	('discord', '1621306698419404800', '{"reach": "receipt", "message": {"game": 30, "kind": "plain", "text": [{"bold": "Game 30"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "g2-g3"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[30, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.332723+00', 6, '2027-04-01 22:53:59.325+00', false, true, false),
	('discord', '1621306698562011137', '{"reach": "receipt", "message": {"game": 30, "kind": "plain", "text": [{"bold": "Game 30"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "1–0"}, {"plain": " · "}, {"name": 17}, {"plain": " resigns. "}, {"name": 6}, {"plain": " wins."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.371781+00', 17, '2027-04-01 22:53:59.359+00', false, false, true),
	('discord', '1621306698687840256', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Your move"}, {"plain": "\n"}, {"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " · "}, {"name": 7}, {"plain": " · "}, {"plain": "4 d 23 h left"}, {"plain": "\n"}, {"bold": "Game 28"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " · "}, {"name": 7}, {"plain": " · "}, {"plain": "4 d 23 h left"}, {"plain": "\n"}, {"plain": "Open a game, or start something new."}], "board": null, "sides": null, "choices": [[{"label": "Game 27", "command": {"game": [[27, null], "board"]}, "emphasis": "main"}, {"label": "Game 28", "command": {"game": [[28, null], "board"]}, "emphasis": "plain"}], [{"label": "Find an opponent", "command": {"lobby": {"games": ["anyone", 0]}}, "emphasis": "plain"}, {"label": "Play a friend", "command": {"lobby": {"games": ["friend", 0]}}, "emphasis": "plain"}, {"label": "Play the computer", "command": {"lobby": {"games": ["computer", 0]}}, "emphasis": "plain"}, {"label": "Learn", "command": {"learn": null}, "emphasis": "plain"}, {"label": "A puzzle", "command": {"puzzle": null}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.395317+00', 6, '2027-04-01 22:53:59.389+00', false, false, false),
	('discord', '1621306698876583936', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Your move"}, {"plain": "\n"}, {"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " · "}, {"name": 7}, {"plain": " · "}, {"plain": "4 d 23 h left"}, {"plain": "\n"}, {"bold": "Game 28"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " · "}, {"name": 7}, {"plain": " · "}, {"plain": "4 d 23 h left"}, {"plain": "\n"}, {"plain": "You are looking for an opponent in "}, {"plain": "Chess vs orthogonal"}, {"plain": " ("}, {"plain": "3 days a move"}, {"plain": ")"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Open a game, or start something new."}], "board": null, "sides": null, "choices": [[{"label": "Game 27", "command": {"game": [[27, null], "board"]}, "emphasis": "main"}, {"label": "Game 28", "command": {"game": [[28, null], "board"]}, "emphasis": "plain"}], [{"label": "Find an opponent", "command": {"lobby": {"games": ["anyone", 0]}}, "emphasis": "plain"}, {"label": "Play a friend", "command": {"lobby": {"games": ["friend", 0]}}, "emphasis": "plain"}, {"label": "Play the computer", "command": {"lobby": {"games": ["computer", 0]}}, "emphasis": "plain"}, {"label": "Learn", "command": {"learn": null}, "emphasis": "plain"}, {"label": "A puzzle", "command": {"puzzle": null}, "emphasis": "plain"}], [{"label": "Stop looking", "command": {"lobby": "stop_looking"}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.438675+00', 6, '2027-04-01 22:53:59.434+00', false, false, false),
	('discord', '1621306701783236610', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s language to "}, {"plain": "Русский"}, {"plain": ". Each player chooses their own with "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:54:00.134804+00', 9, '2027-04-01 22:54:00.127+00', false, false, true),
	('discord', '1621306699358928896', '{"reach": "receipt", "message": {"game": 32, "kind": "plain", "text": [{"bold": "Game 32"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "g2-g3"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[32, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.556329+00', 19, '2027-04-01 22:53:59.549+00', false, true, false),
	('discord', '1621306699501535232', '{"reach": "receipt", "message": {"game": 32, "kind": "plain", "text": [{"bold": "Game 32"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "1–0"}, {"plain": " · "}, {"name": 17}, {"plain": " resigns. "}, {"name": 19}, {"plain": " wins."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.593278+00', 17, '2027-04-01 22:53:59.583+00', false, false, true),
	('discord', '1621306699891605505', '{"reach": "asker", "message": {"game": 33, "kind": "plain", "text": [{"bold": "Game 33"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Resign this game? "}, {"name": 19}, {"plain": " would win."}], "board": null, "sides": null, "choices": [[{"label": "Resign", "command": {"game": [[33, 2], "confirm_resign"]}, "emphasis": "danger"}, {"label": "Keep playing", "command": {"game": [[33, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.683292+00', 17, '2027-04-01 22:53:59.676+00', false, false, false),
	('discord', '1621306715158872064', '{"reach": "receipt", "message": {"game": null, "kind": "acknowledgement", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 7}, {"plain": " has joined, which makes 2 players."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:54:03.334765+00', 7, '2027-04-01 22:54:03.316+00', false, false, true),
	('discord', '1621306715335032832', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:54:03.403969+00', 9, '2027-04-01 22:54:03.358+00', false, false, true),
	('discord', '1621306699837079552', '{"reach": "receipt", "message": {"game": 33, "kind": "plain", "text": [{"bold": "Game 33"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "h6-h5"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[33, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:53:59.67337+00', 17, '2027-04-01 22:53:59.663+00', false, true, false),
	('discord', '1621306706237587456', '{"reach": "receipt", "message": {"game": 35, "kind": "plain", "text": [{"bold": "Game 35"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 1}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[35, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:54:01.206158+00', 6, '2027-04-01 22:54:01.189+00', false, false, true),
	('discord', '1621306715091763200', '{"reach": "receipt", "message": {"game": null, "kind": "acknowledgement", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:54:03.312489+00', 6, '2027-04-01 22:54:03.3+00', false, false, true),
	('discord', '1621306715263729664', '{"reach": "receipt", "message": {"game": null, "kind": "acknowledgement", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " has joined, which makes 3 players."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:54:03.350585+00', 9, '2027-04-01 22:54:03.341+00', false, false, true),
	('discord', '1621306715678965761', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Ladder 5"}, {"plain": " · "}, {"plain": "You are on rung 1."}, {"plain": " "}, {"plain": "That is the top, so it is for the others to challenge you."}], "board": null, "sides": null, "choices": [[{"label": "Standings", "command": {"tournament": [5, {"standings": 0}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:54:03.453681+00', 17, '2027-04-01 22:54:03.44+00', false, false, true),
	('discord', '1621306715758657536', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Ladder 5"}, {"plain": " · "}, {"plain": "You are on rung 2."}, {"plain": " "}, {"plain": "Whom would you like to challenge? Both games of the match begin at once."}], "board": null, "sides": null, "choices": [[{"label": "1. gus", "command": {"tournament": [5, {"challenge": 17}]}, "emphasis": "plain"}, {"label": "Standings", "command": {"tournament": [5, {"standings": 0}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:54:03.47295+00', 19, '2027-04-01 22:54:03.459+00', false, false, true),
	('discord', '1621306715985149952', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 40"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:54:03.526063+00', 9, '2027-04-01 22:54:03.513+00', false, false, true),
	('discord', '1621306715838349312', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Ladder 5"}, {"plain": " · "}, {"name": 19}, {"plain": " challenges "}, {"name": 17}, {"plain": " for their rung."}, {"plain": " "}, {"plain": "Their games are "}, {"plain": "38"}, {"thread": 38}, {"plain": " and "}, {"plain": "39"}, {"thread": 39}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:54:03.505107+00', 19, '2027-04-01 22:54:03.478+00', false, false, true),
	('discord', '1621306716064841728', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s language to "}, {"plain": "Русский"}, {"plain": ". Each player chooses their own with "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:54:03.548212+00', 9, '2027-04-01 22:54:03.532+00', false, false, true),
	('discord', '1621306716157116416', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 41"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:54:03.565235+00', 7, '2027-04-01 22:54:03.554+00', false, false, true),
	('discord', '1621306716241002497', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s language to "}, {"plain": "English"}, {"plain": ". Each player chooses their own with "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:54:03.584458+00', 9, '2027-04-01 22:54:03.574+00', false, false, true),
	('discord', '1621306716324888576', '{"reach": "receipt", "message": {"game": 42, "kind": "plain", "text": [{"bold": "Game 42"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 1}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[42, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 22:54:03.611873+00', 6, '2027-04-01 22:54:03.594+00', false, false, true);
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
	(38, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq -', 'g2-g3', 2, 0, 0, '{33,32}'),
	(38, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1PPP/P1P1P3/RNBQKBNR b KQkq -', 'h6-h5', 2, 0, 0, '{33,32}');
INSERT INTO public.fixtures VALUES
	(1, 0, 1, 2, 15, 16, NULL, true),
	(1, 1, 2, 0, 17, 18, NULL, true),
	(1, 2, 0, 1, 19, 20, NULL, true),
	(4, 0, 2, NULL, NULL, NULL, '{4,0}', false),
	(4, 0, 0, 1, 36, 37, NULL, false),
	(5, 0, 1, 0, 38, 39, NULL, false);
INSERT INTO public.games VALUES
	(1, 1, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-31 22:53:46.868+00', 6, 7, 2, 2, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 22:53:46.87726+00', '2027-01-03 22:53:46.87726+00', '2026-12-31 22:53:46.87726+00', '2027-01-03 04:53:46.819386+00', '2026-12-31 22:53:46.831558+00', '2026-12-31 22:53:46.873567+00', 'checkmate', 'white', NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(2, 1, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-31 22:53:46.996+00', 6, 7, 3, 3, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 22:53:47.006437+00', '2027-01-03 22:53:47.006437+00', '2026-12-31 22:53:47.006437+00', '2027-01-03 04:53:46.954059+00', '2026-12-31 22:53:46.964531+00', '2026-12-31 22:53:47.00209+00', 'stalemate', 'white', NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(12, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 22:53:48.594+00', 6, 7, 13, 13, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 22:53:48.602084+00', '2027-01-03 22:53:48.602084+00', '2026-12-31 22:53:48.602084+00', '2027-01-03 04:53:48.597439+00', '2026-12-31 22:53:48.602564+00', '2026-12-31 22:53:48.635261+00', 'aborted', NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(3, 1, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', '7k/8/8/8/8/2K5/8/8 b - - 0 1', 1, 1, '2026-12-31 22:53:47.129+00', 6, 7, 4, 4, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 22:53:47.134298+00', '2027-01-03 22:53:47.134298+00', '2026-12-31 22:53:47.134298+00', '2027-01-03 04:53:47.089626+00', '2026-12-31 22:53:47.097084+00', '2026-12-31 22:53:47.132188+00', 'bare_kings', NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(4, 1, 'chaughts', '7k/p7/8/8/8/8/8/KR6 w - - 99 80', '7k/p7/8/8/8/8/1R6/K7 b - - 100 80', 1, 1, '2026-12-31 22:53:47.238+00', 6, 7, 5, 5, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 22:53:47.243164+00', '2027-01-03 22:53:47.243164+00', '2026-12-31 22:53:47.243164+00', '2027-01-03 04:53:47.203812+00', '2026-12-31 22:53:47.208853+00', '2026-12-31 22:53:47.241573+00', 'no_progress', NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(8, 1, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', 2, 2, '2026-12-31 22:53:48+00', 6, 7, 9, 9, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 22:53:48.00539+00', '2027-01-03 22:53:48.00539+00', '2026-12-31 22:53:48.00539+00', '2027-01-03 04:53:47.926148+00', '2026-12-31 22:53:47.933223+00', '2026-12-31 22:53:48.048207+00', 'resignation', 'white', NULL, true, 1, NULL, '', false, NULL, '{1500,1500}', '{1662.3109,1337.6891}'),
	(10, 1, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', 1, 1, '2026-12-31 22:53:48.347+00', 6, 7, 11, 11, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 22:53:48.352381+00', '2027-01-03 22:53:48.352381+00', '2026-12-31 22:53:48.352381+00', '2027-01-03 04:53:48.286067+00', '2026-12-31 22:53:48.295826+00', '2026-12-31 22:53:48.393141+00', 'adjudicated', 'black', NULL, true, NULL, NULL, '', false, NULL, NULL, NULL),
	(15, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 22:53:48.785126+00', 7, 10, 14, 14, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 22:53:48.795182+00', '2027-01-03 22:53:48.795182+00', '2026-12-31 22:53:48.795182+00', '2027-01-03 04:53:48.785126+00', '2026-12-31 22:53:48.796913+00', '2026-12-31 22:53:48.848917+00', 'resignation', 'white', NULL, true, NULL, 1, '', false, NULL, NULL, NULL),
	(5, 1, 'chaughts', 'k7/p7/8/8/8/8/8/4K2R w - - 0 1', 'k7/p7/8/8/8/8/8/4K2R w - - 8 5', 8, 8, '2026-12-31 22:53:47.61+00', 6, 7, 6, 6, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 22:53:47.614296+00', '2027-01-03 22:53:47.614296+00', '2026-12-31 22:53:47.614296+00', '2027-01-03 04:53:47.311199+00', '2026-12-31 22:53:47.316309+00', '2026-12-31 22:53:47.612975+00', 'repetition', NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(6, 1, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', 1, 1, '2026-12-31 22:53:47.73+00', 6, 7, 7, 7, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 22:53:47.735028+00', '2027-01-03 22:53:47.735028+00', '2026-12-31 22:53:47.735028+00', '2027-01-03 04:53:47.691234+00', '2026-12-31 22:53:47.697367+00', '2026-12-31 22:53:47.733446+00', 'king_taken', 'white', NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(16, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 22:53:48.785126+00', 10, 7, 15, 15, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 22:53:48.800462+00', '2027-01-03 22:53:48.800462+00', '2026-12-31 22:53:48.800462+00', '2027-01-03 04:53:48.785126+00', '2026-12-31 22:53:48.801012+00', '2026-12-31 22:53:48.848917+00', 'resignation', 'black', NULL, true, NULL, 1, '', false, NULL, NULL, NULL),
	(7, 1, 'vs-checkers', '7k/8/8/8/8/8/1p6/D7 b - - 0 1', '7k/8/8/8/8/8/8/q7 w - - 0 2', 1, 1, '2026-12-31 22:53:47.845+00', 6, 7, 8, 8, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 22:53:47.849666+00', '2027-01-03 22:53:47.849666+00', '2026-12-31 22:53:47.849666+00', '2027-01-03 04:53:47.807576+00', '2026-12-31 22:53:47.813461+00', '2026-12-31 22:53:47.847835+00', 'all_taken', 'black', NULL, false, NULL, NULL, 'q', false, NULL, NULL, NULL),
	(9, 1, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', 2, 2, '2026-12-31 22:53:48.171+00', 6, 7, 10, 10, NULL, DEFAULT, '[{"by": "white", "kind": "draw", "declined": false, "revision": 2}]', '[[], []]', 3, '2026-12-31 22:53:48.177012+00', '2027-01-03 22:53:48.177012+00', '2026-12-31 22:53:48.177012+00', '2027-01-03 04:53:48.100404+00', '2026-12-31 22:53:48.107074+00', '2026-12-31 22:53:48.224863+00', 'agreement', NULL, NULL, true, 2, NULL, '', false, NULL, '{1500,1500}', '{1500,1500}'),
	(11, 1, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', 1, 1, '2026-12-31 22:53:48.504+00', 6, 7, 12, 12, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 22:53:48.50945+00', '2027-01-03 22:53:48.50945+00', '2026-12-31 22:53:48.50945+00', '2027-01-03 04:53:48.443951+00', '2026-12-31 22:53:48.450713+00', '2026-12-31 22:53:48.545768+00', 'annulled', NULL, NULL, true, NULL, NULL, '', false, NULL, NULL, NULL),
	(17, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 22:53:48.785126+00', 10, 6, 16, 16, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 22:53:48.805265+00', '2027-01-03 22:53:48.805265+00', '2026-12-31 22:53:48.805265+00', '2027-01-03 04:53:48.785126+00', '2026-12-31 22:53:48.805848+00', '2026-12-31 22:53:48.848917+00', 'resignation', 'black', NULL, true, NULL, 1, '', false, NULL, NULL, NULL),
	(18, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 22:53:48.785126+00', 6, 10, 17, 17, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 22:53:48.809273+00', '2027-01-03 22:53:48.809273+00', '2026-12-31 22:53:48.809273+00', '2027-01-03 04:53:48.785126+00', '2026-12-31 22:53:48.809917+00', '2026-12-31 22:53:48.848917+00', 'resignation', 'white', NULL, true, NULL, 1, '', false, NULL, NULL, NULL),
	(22, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 22:53:49.946+00', 6, 7, 21, 21, NULL, DEFAULT, '[]', '[[], []]', NULL, '2026-12-31 22:53:49.954748+00', '2027-03-31 22:53:49.954748+00', '2027-04-01 22:53:54.785856+00', '2027-04-07 22:53:54.785856+00', '2026-12-31 22:53:49.955359+00', '2027-04-01 22:53:54.790713+00', 'abandoned', NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(21, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-31 22:53:49.876+00', 6, 7, 20, 20, NULL, DEFAULT, '[]', '[[], []]', 1, '2026-12-31 22:53:49.881201+00', '2027-01-01 22:53:49.881201+00', '2027-03-25 22:53:52.728028+00', '2027-03-31 22:53:52.728028+00', '2026-12-31 22:53:49.847931+00', '2027-03-25 22:53:52.74268+00', 'timeout', 'white', NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(20, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 22:53:48.785126+00', 7, 6, 19, 19, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 22:53:48.81772+00', '2027-01-03 22:53:48.81772+00', '2026-12-31 22:53:48.81772+00', '2027-01-03 04:53:48.785126+00', '2026-12-31 22:53:48.818234+00', '2026-12-31 22:53:48.889581+00', 'resignation', 'black', NULL, true, NULL, 1, '', false, NULL, NULL, NULL),
	(19, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 22:53:48.785126+00', 6, 7, 18, 18, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 22:53:48.813929+00', '2027-01-03 22:53:48.813929+00', '2026-12-31 22:53:48.813929+00', '2027-01-03 04:53:48.785126+00', '2026-12-31 22:53:48.814439+00', '2026-12-31 22:53:48.889581+00', 'resignation', 'white', NULL, true, NULL, 1, '', false, NULL, NULL, NULL),
	(24, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-31 22:53:56.571+00', 13, 7, 25, 26, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-04-01 22:53:56.618619+00', '2027-04-04 22:53:56.618619+00', '2027-04-01 22:53:56.618619+00', '2027-04-04 04:53:56.242065+00', '2027-04-01 22:53:56.254033+00', NULL, NULL, NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(29, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 22:53:58.37+00', 7, 6, 35, 35, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-04-01 22:53:58.388219+00', '2027-04-06 22:53:58.388219+00', '2027-04-01 22:53:58.388219+00', '2027-04-05 22:53:58.375042+00', '2027-04-01 22:53:58.38883+00', NULL, NULL, NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(25, 3, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-04-01 22:53:57.288865+00', 14, 15, 27, 27, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-04-01 22:53:57.291703+00', '2027-04-04 22:53:57.291703+00', '2027-04-01 22:53:57.291703+00', '2027-04-04 04:53:57.229001+00', '2027-04-01 22:53:57.23847+00', NULL, NULL, NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(26, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-04-01 22:53:57.675+00', 6, 7, 32, 32, NULL, DEFAULT, '[]', '[[["e7-e6", "a2-a3"]], []]', 5, '2027-04-01 22:53:57.680807+00', '2027-04-06 22:53:57.680807+00', '2027-04-01 22:53:57.680807+00', '2027-04-05 22:53:57.604567+00', '2027-04-01 22:53:57.613904+00', NULL, NULL, NULL, NULL, true, NULL, NULL, '', false, NULL, NULL, NULL),
	(32, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p2/7p/8/1P1P1PPP/P1P1P3/RNBQKBNR w KQkq - 0 2', 2, 2, '2027-04-01 22:53:59.561+00', 19, 17, 40, 40, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-04-01 22:53:59.56676+00', '2027-04-04 22:53:59.56676+00', '2027-04-01 22:53:59.56676+00', '2027-04-04 04:53:59.512687+00', '2027-04-01 22:53:59.519368+00', '2027-04-01 22:53:59.585275+00', 'resignation', 'white', NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(30, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p2/7p/8/1P1P1PPP/P1P1P3/RNBQKBNR w KQkq - 0 2', 2, 2, '2027-04-01 22:53:59.341+00', 6, 17, 37, 37, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-04-01 22:53:59.345458+00', '2027-04-04 22:53:59.345458+00', '2027-04-01 22:53:59.345458+00', '2027-04-04 04:53:59.280129+00', '2027-04-01 22:53:59.292823+00', '2027-04-01 22:53:59.361386+00', 'resignation', 'white', NULL, true, 3, NULL, '', false, 'pool', '{1500,1500}', '{1662.3109,1337.6891}'),
	(27, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', 2, 2, '2027-04-01 22:53:57.962+00', 6, 7, 33, 33, NULL, DEFAULT, '[{"by": "black", "kind": "takeback", "declined": true, "revision": 2}, {"by": "black", "kind": "draw", "declined": false, "revision": 2}]', '[[], []]', 5, '2027-04-01 22:53:57.966769+00', '2027-04-06 22:53:57.966769+00', '2027-04-01 22:53:57.966769+00', '2027-04-05 22:53:57.862213+00', '2027-04-01 22:53:57.872248+00', NULL, NULL, NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(28, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 22:53:58.37+00', 6, 7, 34, 34, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-04-01 22:53:58.38126+00', '2027-04-06 22:53:58.38126+00', '2027-04-01 22:53:58.38126+00', '2027-04-05 22:53:58.375042+00', '2027-04-01 22:53:58.38194+00', NULL, NULL, NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(31, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 22:53:59.473+00', 18, 3, 38, 38, NULL, DEFAULT, '[]', '[[], []]', 1, '2027-04-01 22:53:59.481184+00', '2027-04-02 22:53:59.481184+00', '2027-04-01 22:53:59.481184+00', '2027-04-02 16:53:59.477067+00', '2027-04-01 22:53:59.481655+00', NULL, NULL, NULL, 3, false, NULL, NULL, '', false, 'vote', NULL, NULL),
	(37, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 22:54:03.362056+00', 7, 6, 47, 47, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-04-01 22:54:03.392001+00', '2027-04-06 22:54:03.392001+00', '2027-04-01 22:54:03.392001+00', '2027-04-05 22:54:03.362056+00', '2027-04-01 22:54:03.393994+00', NULL, NULL, NULL, NULL, false, NULL, 4, '', false, NULL, NULL, NULL),
	(38, 11, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 22:54:03.484646+00', 19, 17, 49, 49, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-04-01 22:54:03.497816+00', '2027-04-04 22:54:03.497816+00', '2027-04-01 22:54:03.497816+00', '2027-04-04 04:54:03.484646+00', '2027-04-01 22:54:03.498282+00', NULL, NULL, NULL, NULL, false, NULL, 5, '', false, NULL, NULL, NULL),
	(33, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p2/7p/8/1P1P1PPP/P1P1P3/RNBQKBNR w KQkq - 0 2', 2, 2, '2027-04-01 22:53:59.663+00', 19, 17, 41, 41, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-04-01 22:53:59.669676+00', '2027-04-04 22:53:59.669676+00', '2027-04-01 22:53:59.669676+00', '2027-04-04 04:53:59.612001+00', '2027-04-01 22:53:59.618483+00', '2027-04-01 22:53:59.689335+00', 'resignation', 'white', NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(35, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 22:54:01.189+00', 6, 1, 45, 45, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-04-01 22:54:01.202358+00', '2027-06-30 22:54:01.202358+00', '2027-04-01 22:54:01.202358+00', '2027-04-07 22:54:01.195491+00', '2027-04-01 22:54:01.20366+00', NULL, NULL, NULL, 1, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(36, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 22:54:03.362056+00', 6, 7, 46, 46, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-04-01 22:54:03.383058+00', '2027-04-06 22:54:03.383058+00', '2027-04-01 22:54:03.383058+00', '2027-04-05 22:54:03.362056+00', '2027-04-01 22:54:03.385425+00', NULL, NULL, NULL, NULL, false, NULL, 4, '', false, NULL, NULL, NULL),
	(39, 11, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 22:54:03.484646+00', 17, 19, 50, 50, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-04-01 22:54:03.501186+00', '2027-04-04 22:54:03.501186+00', '2027-04-01 22:54:03.501186+00', '2027-04-04 04:54:03.484646+00', '2027-04-01 22:54:03.501527+00', NULL, NULL, NULL, NULL, false, NULL, 5, '', false, NULL, NULL, NULL),
	(42, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 22:54:03.594+00', 1, 6, 45, 45, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-04-01 22:54:03.609892+00', '2027-06-30 22:54:03.609892+00', '2027-04-01 22:54:03.609892+00', '2027-04-07 22:54:03.603455+00', '2027-04-01 22:54:03.610334+00', NULL, NULL, NULL, 1, false, NULL, NULL, '', false, NULL, NULL, NULL);
INSERT INTO public.imports OVERRIDING SYSTEM VALUE VALUES
	(1, 6, '[{"sides": {"names": [{"plain": "?"}, {"plain": "?"}], "start": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "halves": null, "promotions": ""}, "title": "? vs ? · Chess vs checkers · no result", "recording": {"fen": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "moves": ["c3-d4", "f7-f6"], "variant": "vs-checkers"}}]', '2027-04-01 22:53:59.059515+00');
INSERT INTO public.invitations OVERRIDING SYSTEM VALUE VALUES
	(1, NULL, 30, 17, 36, 'chaughts', 3, '2027-04-08 22:53:59.380649+00', NULL),
	(2, '0DD8A04E8148ACAEAA5E', NULL, 6, 1, 'chaughts', 5, '2027-04-08 22:53:59.46792+00', NULL);
INSERT INTO public.lessons_done VALUES
	(6, 1);
INSERT INTO public.link_codes VALUES
	('B023DD79AC20', 'discord', 7, NULL, '2027-04-01 23:03:57.451108+00'),
	('9EB5DBE3869F', 'discord', 9, 31, '2027-04-01 23:03:57.468518+00');
INSERT INTO public.matrix_events OVERRIDING SYSTEM VALUE VALUES
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$qWDgN7fj2p395_4wXgkW64LmQeLJOw-hC-RXan8ze_k', 1, '2027-04-01 22:53:55.137277+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$rktjHR9rd2bGzAr6WOBfp3yocuHjdLXMpIxjDy9TxCQ', 3, '2027-04-01 22:53:55.141426+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$f0bGEjlY3Co_3XYWa7gz0CbmXILx8Y6rSYJJJ_7yW5k', 4, '2027-04-01 22:53:55.291606+00', '', NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$GnmDDGxYxXsqKjnRPhttfCT21yLDAV1YMzi6Owcm8Ns', 5, '2027-04-01 22:53:55.326601+00', '', NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$7kW8A9P_PwMZU-iFsOi6iz-eX5ZoEu8f5cct2YX5xEA', 6, '2027-04-01 22:53:55.357012+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$EflyZHqmWLgclJ10xiAwYjg_yhWUFgTTvnWAurxDs7A', 7, '2027-04-01 22:53:55.389849+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$evs5MJsboF9FymjUPPysiZEV6g5yDiU9TXVci66mTr8', 8, '2027-04-01 22:53:55.446578+00', '', NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$neO6at3V9adm1XAnPf6UhUonuSmJql_ozEztKzxg-iA', 10, '2027-04-01 22:53:55.489064+00', '', NULL),
	('!H1oX61xPWAqPLWQ488qf2OwTtNbHwC2COFLuE_7Fcjg', '$kDUGMNVnm4arkz1tfp8dsHzkDUPpy3654nK7T6kC3tM', 11, '2027-04-01 22:53:55.690069+00', NULL, NULL),
	('!H1oX61xPWAqPLWQ488qf2OwTtNbHwC2COFLuE_7Fcjg', '$yysIVHlfYfvk_gBq70SctZ3HqDGUYdRNBgrNsJ9x_X8', 13, '2027-04-01 22:53:55.692632+00', NULL, NULL),
	('!H1oX61xPWAqPLWQ488qf2OwTtNbHwC2COFLuE_7Fcjg', '$okabchLcALR-w_eklk1vMrOxaZtJRIZVd-Ef1UHUjcg', 14, '2027-04-01 22:53:55.792023+00', '', NULL),
	('!H1oX61xPWAqPLWQ488qf2OwTtNbHwC2COFLuE_7Fcjg', '$IvrmMJ09iyw8chLnnrGhdZ6qG-UNNYqvI4e9fmpQ2gc', 15, '2027-04-01 22:53:55.834251+00', NULL, NULL),
	('!H1oX61xPWAqPLWQ488qf2OwTtNbHwC2COFLuE_7Fcjg', '$KYYPLsjBuMxNdl34cyobQlesNhgBg4x-07l52Urh6yQ', 16, '2027-04-01 22:53:55.863508+00', NULL, NULL),
	('!H1oX61xPWAqPLWQ488qf2OwTtNbHwC2COFLuE_7Fcjg', '$ONBwtwpoRPQwS1rBlWLMpMTu4I4Go15rqzomd6FhGv0', 17, '2027-04-01 22:53:55.965366+00', '', NULL),
	('!H1oX61xPWAqPLWQ488qf2OwTtNbHwC2COFLuE_7Fcjg', '$0tayF3BYy3sOV6s4SKzfwcpRpVkhXhAHCpukIbZnE6E', 19, '2027-04-01 22:53:56.021561+00', '', NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$NL9wggUCs1Vw47FkZb1rGD8-HD9vMm7N4O0GH0vlDV0', 20, '2027-04-01 22:53:56.111907+00', '', NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$PwMM6KW_zkAw0RdOrUfR1vp6ivgSNt7pwsvJUjWJwZw', 21, '2027-04-01 22:53:56.141297+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$BZcnhZukGEI83l7430TN3I5fBumD0miTqaXBKqx2wbg', 22, '2027-04-01 22:53:56.167976+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$NHNo5DiR8yayWDz8e_EioDNx6ub5Gjb8SIXlbt035Qk', 23, '2027-04-01 22:53:56.169337+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$jMSbyY__FAMjLYXKcybIdpE1enEhSsRKyb86nE0VFjg', 24, '2027-04-01 22:53:56.258307+00', '', NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$M6hWEuP75iza3_x3QFBaP5cyDlZE7FDFfn9fM65T7N0', 26, '2027-04-01 22:53:56.323133+00', '', NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$vuCUqsbtk2gqu3Qmw7ih4-BCGljac4T3Uz3YJOBNhfc', 27, '2027-04-01 22:53:56.373059+00', '$M6hWEuP75iza3_x3QFBaP5cyDlZE7FDFfn9fM65T7N0', NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$6wnVAP2dvM5Sx7GyJyIwN23gZtpj0cfTxXZZ3F1tl_A', 28, '2027-04-01 22:53:56.414976+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$st8NEf6wkgk2e-uwT1rjFDRN44F83NyKOD13HuOsDjo', 29, '2027-04-01 22:53:56.530153+00', '$M6hWEuP75iza3_x3QFBaP5cyDlZE7FDFfn9fM65T7N0', NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$JJqK_fmhzhPZmVVOi1D8Ki3o8bjtc85BtKPIXeLamlI', 30, '2027-04-01 22:53:56.564401+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$tJn02M9226QFK8Ig876xcZqVBSUUg8WcskbU6cz6DCo', 31, '2027-04-01 22:53:56.624454+00', '$M6hWEuP75iza3_x3QFBaP5cyDlZE7FDFfn9fM65T7N0', NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$NuxfzsY2T8KXwZ0ZnbsT9CxZcQt6F-8Oeo-GkU3hgMo', 33, '2027-04-01 22:53:56.774864+00', '$M6hWEuP75iza3_x3QFBaP5cyDlZE7FDFfn9fM65T7N0', NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$Grivlg3lutwA-L61LVO7V0XjYvXrlX-z2YDfNcVag9g', 34, '2027-04-01 22:53:56.836585+00', '$M6hWEuP75iza3_x3QFBaP5cyDlZE7FDFfn9fM65T7N0', NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$94WSrDQyEakPQU09j-KP3iDBwDuZ5HDabg8Q45-LMFI', 36, '2027-04-01 22:53:56.892006+00', '$M6hWEuP75iza3_x3QFBaP5cyDlZE7FDFfn9fM65T7N0', NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$uZ9R1SmFP9n3rybA_bG8lEkJTBacTXSLagoTlEQWKRo', 37, '2027-04-01 22:53:56.917052+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$rKN5fNAtoie7zs-khmmqRQIKSyjJ8T5r0xK-kGDAkG4', 38, '2027-04-01 22:53:56.949283+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$ZYChYdK2ECtAF8uA5A6F6-YlUYHVunjNjirJED6ZXv8', 39, '2027-04-01 22:53:56.987651+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$gkZETBGi8SDAW1YloDD5u9jtt4MBrLQiefgbSmB2SyA', 40, '2027-04-01 22:53:57.031705+00', '', NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$3QYTySs1JbUCr8rU2Y-2iS4fbMUZ6OA-W5_AOSRsbgk', 42, '2027-04-01 22:53:57.084766+00', '', NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$BpFnWZuVTYWTLxARqiXII6cQ0F6rRMnDsCPnz5O9lek', 43, '2027-04-01 22:53:57.114496+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$EUW9eRtDSoPPQ5cnDzgGIEdaNIBJqHuzRrTCDjIA7Hw', 44, '2027-04-01 22:53:57.452535+00', '', NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$01aYHfp_up08Be8FLbj1TqKL2mNlEhODDYAMvrZft7U', 45, '2027-04-01 22:53:57.543148+00', '', NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$fnwmMBxULrfcduGWsEkSZ_3WT4z7lHXNG1o2R2Xkq-k', 46, '2027-04-01 22:53:57.5773+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$Ml6BK0nB36sZyotAFUnNQAdP-wfNbRcnhcmkQInqGlw', 47, '2027-04-01 22:53:57.579242+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$CS8MBYa5E_xQto2Jfj9dloo_UscrmhQS8SwLmlc53C8', 48, '2027-04-01 22:53:57.617363+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$J0H0nA4Dr-3rL1UopAETSnpXAyLZ2aoep9hmLSHi2S0', 49, '2027-04-01 22:53:57.662621+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$SkOo8mZBbK_QS5vGaYSHtN-gSW2bBTPBkch5PddD1ak', 50, '2027-04-01 22:53:57.699245+00', '', NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$jsZRrhIuPzmxEQuJvIHqDSnGYJZ5Xa8HGefxQ4Z4LMg', 51, '2027-04-01 22:53:57.790589+00', '', NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$VBpb_kINDraXAEqx0qsahVm7snJk_4p8HZhmuWekA2E', 52, '2027-04-01 22:53:57.816809+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$gJn3Ua3mCCTXX2G7AIk8BUUwrx9mQOdLQVz6T9dqsz4', 53, '2027-04-01 22:53:57.84347+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$ygJwUAjrUhI9kizbQ3dwm4-6DjlsvyN721Y5alWhgWQ', 54, '2027-04-01 22:53:57.84451+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$TM8L18cqQuFfs9WGMPDGebQwST5W4Md7_156jo65DWU', 55, '2027-04-01 22:53:57.867483+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$xDKFOrGGDdcHk4xJE4wAyrUYDSHHLKxUN3hIONrQ5Sw', 56, '2027-04-01 22:53:57.922281+00', '', NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$3v_GwI2D7cwrEzuTcQn7SZrcsI2pBd_6Nn6WH7JTcdU', 57, '2027-04-01 22:53:58.166417+00', '', NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$6gsejCgKAZcfLHxfP7V_-DgsCH2tNC3bCwEwWqYUs_U', 58, '2027-04-01 22:53:58.196319+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$2fKrJarWM-ycXYyJa7EMsvHDGepaao0F1kHsE9Os420', 59, '2027-04-01 22:53:58.197461+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$I4tc1sf8q_HFCPXyb4emoMRa0QFLyWk87dNxR5fOdqA', 60, '2027-04-01 22:53:58.224785+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$qC9bbQUq6yMn6w6abL6JHJz2qqZLjNNjFLfzGCQ_XmM', 61, '2027-04-01 22:53:58.247031+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$p3xdNWOmu18EgiAYVtAo66HC2OGrlivtkHGlbaJn6EM', 62, '2027-04-01 22:53:58.273205+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$S89kS5B0Kb5UdlVINBt0mKawH8xBIdKFoduJzqHea90', 63, '2027-04-01 22:53:58.298286+00', '', NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$wFcO92Rg6KMO0XWDsi69TBZb9KsD6iykInuAq54CKPo', 64, '2027-04-01 22:53:58.327043+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$A6flf5-zdvekFQSdZ-L2dxkPvVVGQDRWg4fDfRrwlVc', 69, '2027-04-01 22:53:58.858025+00', '', NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$BqC8wG7-ej09dY--19nGFAsbJ0baqpN-pWODbqKC4uc', 65, '2027-04-01 22:53:58.360072+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$cOEweaqGOg-nIt8qvgoxsyCYjBtmcaYN73JT09aVvQQ', 68, '2027-04-01 22:53:58.445021+00', '', NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$FJl-N41CxTozATbSJiuoLFqU816VpsWRKEzpEC4HT6Q', 77, '2027-04-01 22:54:03.486541+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$lPZQfrjA5UGJ-85o2-XAx5qPveEJ1mZ66uvJtVfBJsc', 79, '2027-04-01 22:54:03.587964+00', '', NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$_k2l-phvPU7Q6-kFep6zDBvyD9J5w_Y6LnFtcqtaH6w', 66, '2027-04-01 22:53:58.361144+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$hDASzIe596Tr1OPa1fUaDB7BbbHRRVopaR1IX1ZUSy0', 67, '2027-04-01 22:53:58.38496+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$Ydd1yLdr-M2izf40DzqzDBybLgBz-9MRl3xiZ-_rtlc', 71, '2027-04-01 22:53:58.917103+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$1LPfBwHWVuoRFTL3PrR5Cty5TQR6xdFLMVJt7P5-6bo', 73, '2027-04-01 22:54:03.361323+00', '', NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$OXshTsWQxR-OU2YBogvr4JmiyxldfoDRKGmW2tlwCtY', 75, '2027-04-01 22:54:03.440602+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$OdHhe5Sndu-J5r2aNhjVFsEgRlLC5hqoM3RjWwZDbAU', 70, '2027-04-01 22:53:58.888839+00', '', NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$uzP4gT5WKv1xq9cywzpKuyHKyZzdqBSi2tIzTsAtkT0', 72, '2027-04-01 22:53:59.070998+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$cJcatMX6QvMbLrjvCGrFongfTYzynRWc5MQGFPf-cHs', 74, '2027-04-01 22:54:03.392476+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$_e9Bob8dVBambJXBPbdYaI4p2qHKpv_beD5uZh0QVbQ', 78, '2027-04-01 22:54:03.534297+00', NULL, NULL),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$Lb75r5_38vPB7ahdnBGQqZbZnrPPS_6Ftjwbu9-H5dA', 76, '2027-04-01 22:54:03.48487+00', NULL, NULL);
INSERT INTO public.matrix_menus OVERRIDING SYSTEM VALUE VALUES
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '', '@ann-bab9881d:localhost', '$GnmDDGxYxXsqKjnRPhttfCT21yLDAV1YMzi6Owcm8Ns', 3),
	('!H1oX61xPWAqPLWQ488qf2OwTtNbHwC2COFLuE_7Fcjg', '', '@cat-402ae897:localhost', '$okabchLcALR-w_eklk1vMrOxaZtJRIZVd-Ef1UHUjcg', 4),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$M6hWEuP75iza3_x3QFBaP5cyDlZE7FDFfn9fM65T7N0', '', '$NuxfzsY2T8KXwZ0ZnbsT9CxZcQt6F-8Oeo-GkU3hgMo', 10),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '$M6hWEuP75iza3_x3QFBaP5cyDlZE7FDFfn9fM65T7N0', '@ben-6248e0fd:localhost', '$94WSrDQyEakPQU09j-KP3iDBwDuZ5HDabg8Q45-LMFI', 11),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '', '@ben-6248e0fd:localhost', '$3QYTySs1JbUCr8rU2Y-2iS4fbMUZ6OA-W5_AOSRsbgk', 12),
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', '', '', '$lPZQfrjA5UGJ-85o2-XAx5qPveEJ1mZ66uvJtVfBJsc', 28);
INSERT INTO public.matrix_rooms VALUES
	('!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', NULL, '$lPZQfrjA5UGJ-85o2-XAx5qPveEJ1mZ66uvJtVfBJsc', '2026-12-31 22:54:03.519+00', 's86_1_0_1_2_1_3_12_0_1_1_1_1_1', false),
	('!H1oX61xPWAqPLWQ488qf2OwTtNbHwC2COFLuE_7Fcjg', '@cat-402ae897:localhost', '$0tayF3BYy3sOV6s4SKzfwcpRpVkhXhAHCpukIbZnE6E', '2026-12-31 22:53:55.986+00', 's30_1_0_1_2_1_3_12_0_1_1_1_1_1', false);
INSERT INTO public.moves VALUES
	(1, 1, 'Qh1-h8#', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', '2026-12-31 22:53:46.87792+00'),
	(2, 1, 'Ne4-f6#', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', '2026-12-31 22:53:47.007152+00'),
	(3, 1, 'Ka1xc3', '7k/8/8/8/8/2K5/8/8 b - - 0 1', '2026-12-31 22:53:47.135288+00'),
	(4, 1, 'Rb1-b2', '7k/p7/8/8/8/8/1R6/K7 b - - 100 80', '2026-12-31 22:53:47.243608+00'),
	(5, 1, 'Rh1-h2', 'k7/p7/8/8/8/8/7R/4K3 b - - 1 1', '2026-12-31 22:53:47.352129+00'),
	(5, 2, 'Ka8-b8', '1k6/p7/8/8/8/8/7R/4K3 w - - 2 2', '2026-12-31 22:53:47.391931+00'),
	(5, 3, 'Rh2-h1', '1k6/p7/8/8/8/8/8/4K2R b - - 3 2', '2026-12-31 22:53:47.431083+00'),
	(5, 4, 'Kb8-a8', 'k7/p7/8/8/8/8/8/4K2R w - - 4 3', '2026-12-31 22:53:47.467886+00'),
	(5, 5, 'Rh1-h2', 'k7/p7/8/8/8/8/7R/4K3 b - - 5 3', '2026-12-31 22:53:47.507946+00'),
	(5, 6, 'Ka8-b8', '1k6/p7/8/8/8/8/7R/4K3 w - - 6 4', '2026-12-31 22:53:47.54699+00'),
	(5, 7, 'Rh2-h1', '1k6/p7/8/8/8/8/8/4K2R b - - 7 4', '2026-12-31 22:53:47.581249+00'),
	(5, 8, 'Kb8-a8', 'k7/p7/8/8/8/8/8/4K2R w - - 8 5', '2026-12-31 22:53:47.614731+00'),
	(6, 1, 'c3xe5', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', '2026-12-31 22:53:47.735461+00'),
	(7, 1, 'b2xa1=Q', '7k/8/8/8/8/8/8/q7 w - - 0 2', '2026-12-31 22:53:47.850109+00'),
	(8, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD b kq - 0 1', '2026-12-31 22:53:47.970562+00'),
	(8, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', '2026-12-31 22:53:48.005837+00'),
	(9, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-31 22:53:48.143038+00'),
	(9, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', '2026-12-31 22:53:48.177483+00'),
	(10, 1, 'a3-a4', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-31 22:53:48.352874+00'),
	(11, 1, 'b3-a4', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', '2026-12-31 22:53:48.509881+00'),
	(21, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2026-12-31 22:53:49.881639+00'),
	(24, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-04-01 22:53:56.619542+00'),
	(25, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-04-01 22:53:57.293567+00'),
	(26, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-04-01 22:53:57.681285+00'),
	(27, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-04-01 22:53:57.932323+00'),
	(27, 2, 'e7-e6', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', '2027-04-01 22:53:57.96751+00'),
	(30, 1, 'g2-g3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1PPP/P1P1P3/RNBQKBNR b KQkq - 0 1', '2027-04-01 22:53:59.330727+00'),
	(30, 2, 'h6-h5', 'rnbqkbnr/p1p1p1p1/1p1p1p2/7p/8/1P1P1PPP/P1P1P3/RNBQKBNR w KQkq - 0 2', '2027-04-01 22:53:59.346092+00'),
	(32, 1, 'g2-g3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1PPP/P1P1P3/RNBQKBNR b KQkq - 0 1', '2027-04-01 22:53:59.554019+00'),
	(32, 2, 'h6-h5', 'rnbqkbnr/p1p1p1p1/1p1p1p2/7p/8/1P1P1PPP/P1P1P3/RNBQKBNR w KQkq - 0 2', '2027-04-01 22:53:59.567264+00'),
	(33, 1, 'g2-g3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1PPP/P1P1P3/RNBQKBNR b KQkq - 0 1', '2027-04-01 22:53:59.654268+00'),
	(33, 2, 'h6-h5', 'rnbqkbnr/p1p1p1p1/1p1p1p2/7p/8/1P1P1PPP/P1P1P3/RNBQKBNR w KQkq - 0 2', '2027-04-01 22:53:59.670635+00');
INSERT INTO public.notes VALUES
	(6, 26, 'Watch f5');
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(129, '5b487670-eb91-4f7f-8223-fe5e1bf37d57', 24, NULL, 'null', NULL, 'sent', '$0tayF3BYy3sOV6s4SKzfwcpRpVkhXhAHCpukIbZnE6E', '2027-04-01 22:53:55.964127+00', NULL, NULL, '{}', NULL, false, false),
	(138, 'bac2c87e-52be-4d90-90d1-18e053b27c57', 26, 24, 'null', NULL, 'sent', '1621306687132532736', '2027-04-01 22:53:56.622343+00', 'board 24 26', NULL, '{}', NULL, false, true),
	(139, '8fda3c12-3369-4665-b288-6531efc4a6f5', 25, 24, 'null', NULL, 'sent', '$NuxfzsY2T8KXwZ0ZnbsT9CxZcQt6F-8Oeo-GkU3hgMo', '2027-04-01 22:53:56.62337+00', NULL, NULL, '{}', NULL, false, true),
	(147, '021c996f-00cf-4afe-84d7-5fc5cdeb2737', 1, NULL, 'null', NULL, 'sent', '1621306690316009472', '2027-04-01 22:53:57.380062+00', NULL, NULL, '{}', NULL, false, false),
	(148, '1cb10168-83a2-4f42-9ef8-b525a9f39152', 23, NULL, 'null', NULL, 'sent', '$EUW9eRtDSoPPQ5cnDzgGIEdaNIBJqHuzRrTCDjIA7Hw', '2027-04-01 22:53:57.380842+00', NULL, NULL, '{}', NULL, false, false),
	(233, 'c5d027b3-77a0-448f-91d4-71a7e1a7af2d', 48, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Ladder 5"}, {"plain": " · "}, {"name": 19}, {"plain": " challenges "}, {"name": 17}, {"plain": " for their rung."}, {"plain": " "}, {"plain": "Their games are "}, {"plain": "38"}, {"thread": 38}, {"plain": " and "}, {"plain": "39"}, {"thread": 39}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 22:54:03.504194+00', NULL, NULL, '{19,17}', NULL, false, false),
	(236, '82955916-d3f6-4b9d-94be-6a7afdd54743', 1, NULL, '{"game": null, "kind": "plain", "text": [{"plain": "Модератор "}, {"name": 9}, {"plain": " выбирает язык клуба: "}, {"plain": "Русский"}, {"plain": ". Свой язык каждый игрок выбирает в "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "ru", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 22:54:03.547192+00', NULL, NULL, '{9}', NULL, false, false),
	(237, 'c0ca6e49-db08-45cd-9354-fecd58809120', 1, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Вызов 41"}, {"plain": " · "}, {"name": 7}, {"plain": " вызывает любого желающего. Игра — "}, {"bold": "Шахматы против 24 шашек"}, {"plain": ": "}, {"plain": "у белых "}, {"plain": "24 диагональные шашки"}, {"plain": ", у чёрных "}, {"plain": "шахматы"}, {"plain": "."}, {"plain": " "}, {"plain": "У белых шансы намного выше."}, {"plain": "\n"}, {"plain": "Цвет по жребию"}, {"plain": ", "}, {"plain": "без рейтинга"}, {"plain": ", "}, {"plain": "5 дней на ход"}, {"plain": "."}, {"plain": " "}, {"plain": "Срок вызова истекает "}, {"time": "2027-04-08T22:54:03.557508Z"}, {"plain": "; до тех пор партию можно начать командой "}, {"command": "accept"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Принять", "command": {"respond": ["accept", 41]}, "emphasis": "main"}, {"label": "Отменить", "command": {"respond": ["cancel", 41]}, "emphasis": "plain"}, {"label": "Правила", "command": {"rules": ["vs-checkers-24", 0]}, "emphasis": "plain"}]], "envelope": {"topic": "challenge 41", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "ru", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 22:54:03.563701+00', NULL, NULL, '{7}', 'challenge 41', false, false),
	(238, '866c3b18-6005-45aa-9548-791255765ca2', 23, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Вызов 41"}, {"plain": " · "}, {"name": 7}, {"plain": " вызывает любого желающего. Игра — "}, {"bold": "Шахматы против 24 шашек"}, {"plain": ": "}, {"plain": "у белых "}, {"plain": "24 диагональные шашки"}, {"plain": ", у чёрных "}, {"plain": "шахматы"}, {"plain": "."}, {"plain": " "}, {"plain": "У белых шансы намного выше."}, {"plain": "\n"}, {"plain": "Цвет по жребию"}, {"plain": ", "}, {"plain": "без рейтинга"}, {"plain": ", "}, {"plain": "5 дней на ход"}, {"plain": "."}, {"plain": " "}, {"plain": "Срок вызова истекает "}, {"time": "2027-04-08T22:54:03.557508Z"}, {"plain": "; до тех пор партию можно начать командой "}, {"command": "accept"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Принять", "command": {"respond": ["accept", 41]}, "emphasis": "main"}, {"label": "Отменить", "command": {"respond": ["cancel", 41]}, "emphasis": "plain"}, {"label": "Правила", "command": {"rules": ["vs-checkers-24", 0]}, "emphasis": "plain"}]], "envelope": {"topic": "challenge 41", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "ru", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 22:54:03.564881+00', NULL, NULL, '{7}', 'challenge 41', false, false),
	(239, 'd77f39a3-cd51-482f-ae98-0f0ee1795753', 1, NULL, '{"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s language to "}, {"plain": "English"}, {"plain": ". Each player chooses their own with "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 22:54:03.583545+00', NULL, NULL, '{9}', NULL, false, false),
	(240, 'fac276dc-b910-4184-bb29-b5df14324c17', 45, 42, '{"game": 42, "kind": "plain", "text": [{"bold": "Game 42"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 1}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"name": 6}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "no clock"}, {"plain": "."}, {"plain": " "}, {"plain": "Games against the computer are never rated."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": "challenge 42", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": [{"plain": "Practice: "}, {"name": 6}]}', NULL, 'pending', NULL, '2027-04-01 22:54:03.608228+00', NULL, NULL, '{1,6,6}', 'challenge 42', false, false),
	(133, 'd7821150-31c8-4a20-8a27-8fc1f9edfe2b', 1, 24, 'null', 26, 'sent', '1621306685589028864', '2027-04-01 22:53:56.25042+00', 'challenge 24', NULL, '{}', NULL, false, false),
	(132, 'ea231fae-6d76-4c16-bb38-4dd2080708d4', 23, 24, 'null', 25, 'sent', '$M6hWEuP75iza3_x3QFBaP5cyDlZE7FDFfn9fM65T7N0', '2027-04-01 22:53:56.249171+00', NULL, NULL, '{}', NULL, false, false),
	(134, 'ab726f62-e8b0-413c-83fd-1679befdd6e1', 25, 24, 'null', NULL, 'sent', '$vuCUqsbtk2gqu3Qmw7ih4-BCGljac4T3Uz3YJOBNhfc', '2027-04-01 22:53:56.252748+00', NULL, NULL, '{}', NULL, false, false),
	(125, '9fe310a8-e3b0-414b-908f-9457a0da1c4e', 23, NULL, 'null', NULL, 'sent', '$GnmDDGxYxXsqKjnRPhttfCT21yLDAV1YMzi6Owcm8Ns', '2027-04-01 22:53:55.135707+00', NULL, NULL, '{}', NULL, false, false),
	(127, '5eda926c-1e07-4c78-b0c5-0c6fe3dc0856', 1, NULL, 'null', NULL, 'sent', '1621306682179059712', '2027-04-01 22:53:55.445732+00', NULL, NULL, '{}', NULL, false, false),
	(126, '11c02463-0b28-4ba7-94e9-ce77c7db5071', 23, NULL, 'null', NULL, 'sent', '$neO6at3V9adm1XAnPf6UhUonuSmJql_ozEztKzxg-iA', '2027-04-01 22:53:55.444941+00', NULL, NULL, '{}', NULL, false, false),
	(140, '19c13a01-4286-40ce-911a-93168c45d42a', 25, 24, 'null', NULL, 'sent', '$94WSrDQyEakPQU09j-KP3iDBwDuZ5HDabg8Q45-LMFI', '2027-04-01 22:53:56.835679+00', NULL, NULL, '{}', NULL, false, false),
	(149, 'e15219ce-af1c-446f-9763-3352558379a5', 1, NULL, 'null', NULL, 'sent', '1621306690395701248', '2027-04-01 22:53:57.402149+00', NULL, NULL, '{}', NULL, false, false),
	(173, '5321dda5-a7b2-40cc-9ca7-a4100c2ece10', 34, 28, 'null', NULL, 'sent', '1621306694585810944', '2027-04-01 22:53:58.386498+00', 'board 28 34', NULL, '{}', NULL, false, true),
	(172, 'fe39e739-5ac3-408e-8ecf-debbf5469741', 1, 28, 'null', 34, 'sent', '1621306694531284992', '2027-04-01 22:53:58.380687+00', NULL, NULL, '{}', NULL, false, false),
	(128, '60152e6b-dcdb-4a92-9498-bfed5ebe6b75', 24, NULL, 'null', NULL, 'sent', '$okabchLcALR-w_eklk1vMrOxaZtJRIZVd-Ef1UHUjcg', '2027-04-01 22:53:55.689212+00', NULL, NULL, '{}', NULL, false, false),
	(131, 'd0b96fad-248b-46c4-870f-a38d042e1096', 23, NULL, 'null', NULL, 'sent', '$NL9wggUCs1Vw47FkZb1rGD8-HD9vMm7N4O0GH0vlDV0', '2027-04-01 22:53:56.057459+00', NULL, NULL, '{}', NULL, false, false),
	(130, '80fe8103-aeb4-4fd7-af3f-5443f33573d6', 1, NULL, 'null', NULL, 'sent', '1621306684745973760', '2027-04-01 22:53:56.056019+00', NULL, NULL, '{}', NULL, false, false),
	(162, '00ce54b1-7584-4d92-a5a3-a5ad024235d6', 33, 27, 'null', NULL, 'sent', '1621306692765483008', '2027-04-01 22:53:57.969309+00', 'board 27 33', NULL, '{}', NULL, false, true),
	(135, '20d5b153-e77b-4a72-8262-1a960c6a6f1c', 26, 24, 'null', NULL, 'sent', '1621306685660332032', '2027-04-01 22:53:56.253622+00', NULL, NULL, '{}', NULL, false, false),
	(136, '5e2e3db6-da5d-4c0d-9a58-522f8eeeedfd', 25, 24, 'null', NULL, 'sent', '$st8NEf6wkgk2e-uwT1rjFDRN44F83NyKOD13HuOsDjo', '2027-04-01 22:53:56.256242+00', NULL, NULL, '{}', NULL, false, true),
	(137, 'acacb441-57e5-477f-9ef4-e0f52c96c074', 26, 24, 'null', NULL, 'sent', '1621306685702275072', '2027-04-01 22:53:56.25707+00', NULL, NULL, '{}', NULL, false, true),
	(141, 'a81ee801-8776-48f2-8050-2677754a7fd7', 23, NULL, 'null', NULL, 'sent', '$3QYTySs1JbUCr8rU2Y-2iS4fbMUZ6OA-W5_AOSRsbgk', '2027-04-01 22:53:57.03051+00', NULL, NULL, '{}', NULL, false, false),
	(155, 'af8873b1-d3f2-46db-8bca-b856546360c2', 32, 26, 'null', NULL, 'sent', '1621306691586883584', '2027-04-01 22:53:57.684344+00', 'board 26 32', NULL, '{}', NULL, false, true),
	(163, '2116f633-f592-4a25-b3f0-1663314c2e1e', 33, 27, 'null', NULL, 'sent', '1621306692924866560', '2027-04-01 22:53:58.010864+00', NULL, NULL, '{}', NULL, false, false),
	(168, '5ee451c8-599a-43bf-95af-2ad013ce73e5', 1, NULL, 'null', NULL, 'sent', '1621306693281382400', '2027-04-01 22:53:58.115471+00', NULL, NULL, '{}', NULL, true, false),
	(169, 'c7c21df5-1eb7-490f-9469-4c05b38ea867', 23, NULL, 'null', NULL, 'sent', '$3v_GwI2D7cwrEzuTcQn7SZrcsI2pBd_6Nn6WH7JTcdU', '2027-04-01 22:53:58.11776+00', NULL, NULL, '{}', NULL, true, false),
	(193, 'd083d351-e00a-489f-a9c1-27f914205bcf', 38, 32, 'null', 40, 'sent', '1621306699254071296', '2027-04-01 22:53:59.517718+00', 'challenge 32', NULL, '{}', NULL, false, false),
	(194, 'f276a335-c4d6-40b1-bd04-89fbcbde37fa', 40, 32, 'null', NULL, 'sent', '1621306699279237120', '2027-04-01 22:53:59.519087+00', NULL, NULL, '{}', NULL, false, false),
	(195, '9e6efc34-81ed-4388-9183-6413963a7e95', 40, 32, 'null', NULL, 'sent', '1621306699304402944', '2027-04-01 22:53:59.520748+00', NULL, NULL, '{}', NULL, false, true),
	(201, 'd3d493b8-4012-41b6-973b-a4f1a91a53eb', 38, 33, 'null', 41, 'sent', '1621306699673501696', '2027-04-01 22:53:59.617602+00', 'challenge 33', NULL, '{}', NULL, false, false),
	(142, '1b56f186-93a7-47c0-b5e4-b00273bb0a52', 27, NULL, 'null', NULL, 'sent', '1b56f18693a747c0b5e4b00273bb0a52', '2027-04-01 22:53:57.211927+00', NULL, NULL, '{}', NULL, false, false),
	(146, 'be519d94-4550-4b52-861a-5e957e304971', 27, 25, 'null', NULL, 'sent', 'be519d9445504b52861a5e957e304971', '2027-04-01 22:53:57.295359+00', NULL, NULL, '{}', NULL, false, true),
	(143, '5eab2daa-5b1f-4e3a-b638-501312512fb3', 27, 25, 'null', 28, 'sent', '5eab2daa5b1f4e3ab638501312512fb3', '2027-04-01 22:53:57.234758+00', NULL, NULL, '{}', NULL, false, false),
	(144, '63b71846-05a2-4fdd-ab86-8773d0582547', 27, 25, 'null', NULL, 'sent', '63b7184605a24fddab868773d0582547', '2027-04-01 22:53:57.237897+00', NULL, NULL, '{}', NULL, false, false),
	(145, '137f85bf-c555-4f5d-85eb-e58e0944989c', 27, 25, 'null', NULL, 'sent', '137f85bfc5554f5d85ebe58e0944989c', '2027-04-01 22:53:57.241716+00', NULL, NULL, '{}', NULL, false, true),
	(234, 'ac222198-5bab-4cb5-9ee2-fc23ddd8bca2', 1, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Challenge 40"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges anyone to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": "}, {"plain": "16 orthogonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "White has a small advantage."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It expires "}, {"time": "2027-04-08T22:54:03.517026Z"}, {"plain": ". Until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 40]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 40]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "envelope": {"topic": "challenge 40", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 22:54:03.522027+00', NULL, NULL, '{9}', 'challenge 40', false, false),
	(151, 'a0afe241-8ed3-4b4e-a4e6-16c17c1fa7b4', 23, NULL, 'null', NULL, 'sent', '$01aYHfp_up08Be8FLbj1TqKL2mNlEhODDYAMvrZft7U', '2027-04-01 22:53:57.479886+00', NULL, NULL, '{}', NULL, false, false),
	(150, '7b726093-1710-49fc-8631-0d436b15fab8', 1, NULL, 'null', NULL, 'sent', '1621306690714468352', '2027-04-01 22:53:57.479144+00', NULL, NULL, '{}', NULL, false, false),
	(153, 'a9b7a921-636e-40b0-b1d7-28363335d1f2', 32, 26, 'null', NULL, 'sent', '1621306691372974080', '2027-04-01 22:53:57.618014+00', NULL, NULL, '{}', NULL, false, true),
	(154, 'e1feb3b5-86f2-4459-9632-32d15a1816f9', 23, 26, 'null', NULL, 'sent', '$SkOo8mZBbK_QS5vGaYSHtN-gSW2bBTPBkch5PddD1ak', '2027-04-01 22:53:57.61927+00', NULL, NULL, '{}', NULL, false, false),
	(171, '29ea27e4-bbc6-4b6e-a67c-67e0e747fad4', 23, NULL, 'null', NULL, 'sent', '$S89kS5B0Kb5UdlVINBt0mKawH8xBIdKFoduJzqHea90', '2027-04-01 22:53:58.140679+00', NULL, NULL, '{}', NULL, false, false),
	(170, '7ba064ba-b615-4c03-af78-d1a5c56fba5d', 1, NULL, 'null', NULL, 'sent', '1621306693499486208', '2027-04-01 22:53:58.138455+00', NULL, NULL, '{}', NULL, false, false),
	(190, 'b6e3b544-41e6-4647-9a74-2b431c0ee665', 37, 30, 'null', NULL, 'sent', '1621306698696228864', '2027-04-01 22:53:59.385741+00', NULL, NULL, '{}', NULL, false, false),
	(152, 'be18aa78-5069-4df9-819f-3a349c2aedef', 1, 26, 'null', 32, 'sent', '1621306691301670912', '2027-04-01 22:53:57.611968+00', 'challenge 26', NULL, '{}', NULL, false, false),
	(164, '67960191-3e10-4da7-ad25-91213854f67e', 33, 27, 'null', NULL, 'sent', '1621306693063278592', '2027-04-01 22:53:58.042874+00', NULL, NULL, '{}', NULL, false, false),
	(181, 'f8bf7905-f7d5-4524-8cbb-678a1247c448', 1, NULL, 'null', NULL, 'sent', '1621306695995097088', '2027-04-01 22:53:59.003922+00', NULL, NULL, '{}', NULL, true, false),
	(182, 'f4b80f75-ba65-4275-aad4-bf1c0c8a69ec', 23, NULL, 'null', NULL, 'sent', '$OdHhe5Sndu-J5r2aNhjVFsEgRlLC5hqoM3RjWwZDbAU', '2027-04-01 22:53:59.004788+00', NULL, NULL, '{}', NULL, true, false),
	(186, 'e2a4cb6a-9c6a-4f4b-b5f9-5723431659c6', 37, 30, 'null', NULL, 'sent', '1621306698486513665', '2027-04-01 22:53:59.332155+00', NULL, NULL, '{}', NULL, false, true),
	(189, 'ddff4048-1f52-4442-a100-c4f4af6eb4ef', 36, NULL, 'null', NULL, 'sent', '1621306698654285824', '2027-04-01 22:53:59.371387+00', NULL, NULL, '{}', NULL, false, false),
	(188, '9487bf07-31bd-4608-9b2c-e74a146ac627', 37, 30, 'null', NULL, 'sent', '1621306698662674432', '2027-04-01 22:53:59.366243+00', 'board 30 37', NULL, '{}', NULL, false, true),
	(206, '34b88c2d-c32b-431d-8caa-497c48358242', 43, NULL, 'null', NULL, 'sent', '1621306701841956864', '2027-04-01 22:54:00.134457+00', NULL, NULL, '{}', NULL, false, false),
	(207, '51725b13-8ca9-41b4-b6a3-63140dbda3fb', 44, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Challenge 34"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges "}, {"ping": 6}, {"plain": " to "}, {"bold": "Chaughts"}, {"plain": ": "}, {"plain": "chess pieces that capture by jumping"}, {"plain": "."}, {"plain": " "}, {"plain": "The sides are about even."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It expires "}, {"time": "2027-04-08T22:54:00.151628Z"}, {"plain": ". Until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 34]}, "emphasis": "main"}, {"label": "Decline", "command": {"respond": ["decline", 34]}, "emphasis": "plain"}, {"label": "Cancel", "command": {"respond": ["cancel", 34]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}]], "envelope": {"topic": "challenge 34", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 22:54:00.155457+00', NULL, NULL, '{9,6}', 'challenge 34', false, false),
	(210, '95728a5d-7469-4892-95f1-21055ec0b146', 1, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of "}, {"plain": "Chaughts"}, {"plain": ": "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "With 4 players it has 3 rounds, and is likely to last about "}, {"plain": "32 months"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Nobody has joined yet."}], "board": null, "sides": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "envelope": {"topic": "tournament 4 1", "answers": null, "editing": "allowed", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 22:54:03.295784+00', NULL, NULL, '{9}', 'tournament 4 1', false, false),
	(222, '34fcd6cb-54f4-4b19-8463-ad96ace57706', 1, 37, '{"game": 37, "kind": "plain", "text": [{"bold": "Game 37"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 7}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"ping": 6}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It counts for tournament "}, {"plain": "4"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": "challenge 37", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": {"command": "", "has_onlookers": true}}, "language": "en", "time_zone": null, "attachment": null, "thread_title": [{"plain": "Game "}, {"plain": "37"}, {"plain": ": "}, {"name": 7}, {"plain": " vs "}, {"name": 6}]}', 47, 'pending', NULL, '2027-04-01 22:54:03.391406+00', NULL, NULL, '{7,6,7,6}', 'challenge 37', false, false),
	(211, '848d094e-856e-48ec-84b1-6b5ba27db89b', 23, NULL, 'null', NULL, 'sent', '$1LPfBwHWVuoRFTL3PrR5Cty5TQR6xdFLMVJt7P5-6bo', '2027-04-01 22:54:03.296582+00', 'tournament 4 23', NULL, '{}', NULL, false, false),
	(157, '007ca1b4-d263-477e-b408-515b7fadd538', 23, NULL, 'null', NULL, 'sent', '$jsZRrhIuPzmxEQuJvIHqDSnGYJZ5Xa8HGefxQ4Z4LMg', '2027-04-01 22:53:57.740807+00', NULL, NULL, '{}', NULL, false, false),
	(156, 'ed24d75e-935f-418e-8f4c-969c9aba01b0', 1, NULL, 'null', NULL, 'sent', '1621306691809181696', '2027-04-01 22:53:57.739824+00', NULL, NULL, '{}', NULL, false, false),
	(158, 'fc31ad98-4484-49fa-a880-6002fec7320f', 1, 27, 'null', 33, 'sent', '1621306692367024128', '2027-04-01 22:53:57.870225+00', 'challenge 27', NULL, '{}', NULL, false, false),
	(160, 'f5f47c61-5b67-42bd-8485-2b6bd07a8725', 23, 27, 'null', NULL, 'sent', '$xDKFOrGGDdcHk4xJE4wAyrUYDSHHLKxUN3hIONrQ5Sw', '2027-04-01 22:53:57.875516+00', NULL, NULL, '{}', NULL, false, false),
	(159, '85719478-aff6-4ac7-b65a-e7f3c5d1a242', 33, 27, 'null', NULL, 'sent', '1621306692434132992', '2027-04-01 22:53:57.874636+00', NULL, NULL, '{}', NULL, false, true),
	(223, '434bc7c9-5bf3-4454-bd8d-91ab9e311638', 47, 37, '{"game": 37, "kind": "board", "text": [{"bold": "Game 37"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "Tournament 4: Summer cup"}, {"plain": ", round 1, "}, {"plain": "casual"}, {"plain": ": "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", once with each side."}, {"plain": "\n"}, {"ping": 7}, {"plain": " to move ("}, {"plain": "White"}, {"plain": "), due "}, {"time": "2027-04-06T22:54:03.392001Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false, "names_turn": true}, "sides": {"names": [{"name": 7}, {"name": 6}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "choices": [[{"label": "Pawn a2", "command": {"game": [[37, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[37, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[37, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[37, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[37, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[37, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[37, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[37, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[37, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[37, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rook h1-h2", "command": {"game": [[37, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1-d2", "command": {"game": [[37, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[37, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[37, null], "menu"]}, "emphasis": "plain"}]], "envelope": {"topic": "board 37 47", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 22:54:03.39746+00', NULL, NULL, '{6,7,7,7,6}', 'board 37 47', false, true),
	(161, '3354b3f2-af8b-48e2-b438-cfa67cac9320', 33, 27, 'null', NULL, 'sent', '1621306692622876672', '2027-04-01 22:53:57.935982+00', NULL, NULL, '{}', NULL, false, true),
	(165, '0be3a679-7a1c-4934-80dd-4e185753193c', 33, 27, 'null', NULL, 'sent', '1621306693113610240', '2027-04-01 22:53:58.054163+00', NULL, NULL, '{}', NULL, false, false),
	(183, '8e14880a-2e52-43e0-9d7f-0ccb6c4e17ef', 36, 30, 'null', 37, 'sent', '1621306698314547200', '2027-04-01 22:53:59.290584+00', 'challenge 30', NULL, '{}', NULL, false, false),
	(184, 'c79f31b8-64e7-4045-abed-639424ca60dd', 37, 30, 'null', NULL, 'sent', '1621306698343907328', '2027-04-01 22:53:59.292336+00', NULL, NULL, '{}', NULL, false, false),
	(185, 'd4f27a3d-d421-4e2c-891f-c5036a9b62d1', 37, 30, 'null', NULL, 'sent', '1621306698369073152', '2027-04-01 22:53:59.295265+00', NULL, NULL, '{}', NULL, false, true),
	(197, 'cdf4f4d1-1175-4a62-a100-1af31fa71ec6', 40, 32, 'null', NULL, 'sent', '1621306699476369408', '2027-04-01 22:53:59.569061+00', NULL, NULL, '{}', NULL, false, true),
	(166, '8b5a985e-9369-4f96-b096-12439843045b', 1, NULL, 'null', NULL, 'sent', '1621306693281382400', '2027-04-01 22:53:58.091015+00', 'tournament 3 1', NULL, '{}', NULL, false, false),
	(167, 'ced21325-75dd-4829-ba1a-ecf6e06a917f', 23, NULL, 'null', NULL, 'sent', '$3v_GwI2D7cwrEzuTcQn7SZrcsI2pBd_6Nn6WH7JTcdU', '2027-04-01 22:53:58.092095+00', 'tournament 3 23', NULL, '{}', NULL, false, false),
	(192, '71b3e972-672e-4678-b44b-b107e2923d30', 38, NULL, 'null', NULL, 'sent', '1621306699207933952', '2027-04-01 22:53:59.507717+00', NULL, NULL, '{}', NULL, false, false),
	(196, '549a00e6-2d42-4ed7-aa92-4ab0c402e29f', 40, 32, 'null', NULL, 'sent', '1621306699417649152', '2027-04-01 22:53:59.555766+00', NULL, NULL, '{}', NULL, false, true),
	(199, 'c9fbc3d1-5bac-4101-956b-a47127b8f54e', 38, NULL, 'null', NULL, 'sent', '1621306699581227008', '2027-04-01 22:53:59.59286+00', NULL, NULL, '{}', NULL, false, false),
	(198, '37b25770-3871-4b89-a498-b2df5fb71c50', 40, 32, 'null', NULL, 'sent', '1621306699577032704', '2027-04-01 22:53:59.588056+00', 'board 32 40', NULL, '{}', NULL, false, true),
	(174, 'd662729a-f2ba-4bbf-ae68-9f727783b5b9', 1, 29, 'null', 35, 'sent', '1621306694569033728', '2027-04-01 22:53:58.38781+00', 'challenge 29', NULL, '{}', NULL, false, false),
	(176, 'b34d0e1a-203a-4922-b678-cd73d2b52c0a', 1, NULL, 'null', NULL, 'sent', '1621306694631948288', '2027-04-01 22:53:58.391442+00', 'challenge 28', NULL, '{}', NULL, false, false),
	(175, '54e2a1c7-1ab9-478d-aa4a-0af8a4a34bd0', 35, 29, 'null', NULL, 'sent', '1621306694644531200', '2027-04-01 22:53:58.390691+00', 'board 29 35', NULL, '{}', NULL, false, true),
	(177, 'fc5de6cb-9a98-40db-a901-5dd09c1206c2', 23, NULL, 'null', NULL, 'sent', '$cOEweaqGOg-nIt8qvgoxsyCYjBtmcaYN73JT09aVvQQ', '2027-04-01 22:53:58.39197+00', NULL, NULL, '{}', NULL, false, false),
	(178, '2821a59f-d57d-4572-85b0-428f77ab8cee', 1, NULL, 'null', NULL, 'sent', '1621306694908772352', '2027-04-01 22:53:58.482601+00', NULL, NULL, '{}', NULL, false, false),
	(179, '5b46cccf-260a-4272-b803-2b90c6c470e8', 1, NULL, 'null', NULL, 'sent', '1621306695995097088', '2027-04-01 22:53:58.740152+00', 'daily 1', NULL, '{}', NULL, false, false),
	(180, '512c4d86-c28f-4171-bc1b-16807d1cee54', 23, NULL, 'null', NULL, 'sent', '$OdHhe5Sndu-J5r2aNhjVFsEgRlLC5hqoM3RjWwZDbAU', '2027-04-01 22:53:58.741035+00', 'daily 1 23', NULL, '{}', NULL, false, false),
	(187, 'a4b839e4-4f20-4b6a-bb21-509a3961db15', 37, 30, 'null', NULL, 'sent', '1621306698541039616', '2027-04-01 22:53:59.347711+00', NULL, NULL, '{}', NULL, false, true),
	(200, '3ae9eb82-5e06-4d86-a2ba-c8b4e30dd154', 38, NULL, 'null', NULL, 'sent', '1621306699623170048', '2027-04-01 22:53:59.606982+00', NULL, NULL, '{}', NULL, false, false),
	(224, '3c856487-017d-4da9-906b-358917728deb', 1, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}, {"plain": "\n"}, {"ping": 9}, {"plain": " has a bye in round 1, which scores 2 points."}, {"plain": "\n"}, {"plain": "Round 1 · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ": games "}, {"plain": "36"}, {"thread": 36}, {"plain": " and "}, {"plain": "37"}, {"thread": 37}], "board": null, "sides": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Join late", "command": {"tournament": [4, "join"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 22:54:03.401005+00', NULL, NULL, '{9,6,7}', NULL, false, false),
	(191, '6062cca0-6f50-475c-b44c-d8f51d9c1ee6', 38, 31, 'null', NULL, 'sent', '1621306699119853568', '2027-04-01 22:53:59.48474+00', 'board 31 38', NULL, '{}', NULL, false, true),
	(204, '32ac80d1-cb65-42ef-8873-dd1e7ce7a34f', 41, 33, 'null', NULL, 'sent', '1621306699916771328', '2027-04-01 22:53:59.672628+00', NULL, NULL, '{}', NULL, false, true),
	(228, 'ec184604-9495-4a04-8f31-995f54b3035c', 48, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Ladder 5"}, {"plain": " · "}, {"plain": "This is a ladder of "}, {"plain": "Chaughts"}, {"plain": " that never ends: "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "3 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "A match is likely to last about "}, {"plain": "6 months"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Join at the bottom at any time, challenge someone up to 3 rungs above you, and take their rung by winning a match of two games. Running out of time loses at once. Nobody has to defend more than 2 matches at a time, and after 4 weeks with no match you sink a rung each week."}, {"plain": "\n"}, {"plain": "1. "}, {"name": 17}, {"plain": "\n"}, {"plain": "2. "}, {"name": 19}], "board": null, "sides": null, "choices": [[{"label": "Join", "command": {"tournament": [5, "join"]}, "emphasis": "main"}, {"label": "Challenge someone", "command": {"tournament": [5, "climb"]}, "emphasis": "plain"}, {"label": "Standings", "command": {"tournament": [5, {"standings": 0}]}, "emphasis": "plain"}]], "envelope": {"topic": "tournament 5 48", "answers": null, "editing": "is_an_edit", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 22:54:03.472152+00', NULL, NULL, '{17,19}', 'tournament 5 48', true, false),
	(225, 'ad4491fb-ed64-48f8-b8de-2f7736ee1c67', 23, NULL, 'null', NULL, 'sent', '$lPZQfrjA5UGJ-85o2-XAx5qPveEJ1mZ66uvJtVfBJsc', '2027-04-01 22:54:03.403164+00', NULL, NULL, '{}', NULL, false, false),
	(202, '2db7562e-a537-4315-883b-f45eb5c2bca7', 41, 33, 'null', NULL, 'sent', '1621306699711250432', '2027-04-01 22:53:59.620133+00', NULL, NULL, '{}', NULL, false, true),
	(226, 'f7466131-6e65-400f-94b2-6808616a4058', 48, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Ladder 5"}, {"plain": " · "}, {"plain": "This is a ladder of "}, {"plain": "Chaughts"}, {"plain": " that never ends: "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "3 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "A match is likely to last about "}, {"plain": "6 months"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Join at the bottom at any time, challenge someone up to 3 rungs above you, and take their rung by winning a match of two games. Running out of time loses at once. Nobody has to defend more than 2 matches at a time, and after 4 weeks with no match you sink a rung each week."}, {"plain": "\n"}, {"plain": "Nobody has joined yet."}], "board": null, "sides": null, "choices": [[{"label": "Join", "command": {"tournament": [5, "join"]}, "emphasis": "main"}, {"label": "Challenge someone", "command": {"tournament": [5, "climb"]}, "emphasis": "plain"}, {"label": "Standings", "command": {"tournament": [5, {"standings": 0}]}, "emphasis": "plain"}]], "envelope": {"topic": "tournament 5 48", "answers": null, "editing": "allowed", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 22:54:03.433726+00', NULL, NULL, '{}', 'tournament 5 48', false, false),
	(235, '5971cebc-7329-4fc0-be78-fbc2421bdd0f', 23, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Challenge 40"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges anyone to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": "}, {"plain": "16 orthogonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "White has a small advantage."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It expires "}, {"time": "2027-04-08T22:54:03.517026Z"}, {"plain": ". Until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 40]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 40]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "envelope": {"topic": "challenge 40", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 22:54:03.524553+00', NULL, NULL, '{9}', 'challenge 40', false, false),
	(203, 'fb06cb07-bf90-4b0c-a920-300069927b3f', 41, 33, 'null', NULL, 'sent', '1621306699849662464', '2027-04-01 22:53:59.656406+00', NULL, NULL, '{}', NULL, false, true),
	(205, '694ac816-6416-4c64-9c4f-f02e8b4afb72', 41, 33, 'null', NULL, 'sent', '1621306700206178304', '2027-04-01 22:53:59.691917+00', 'board 33 41', NULL, '{}', NULL, false, true),
	(229, '736a434f-025e-494d-a7b3-75e397b1d103', 48, 38, '{"game": 38, "kind": "plain", "text": [{"bold": "Game 38"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 19}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"ping": 17}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "3 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It counts for tournament "}, {"plain": "5"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": "challenge 38", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": {"command": "", "has_onlookers": true}}, "language": "en", "time_zone": null, "attachment": null, "thread_title": [{"plain": "Game "}, {"plain": "38"}, {"plain": ": "}, {"name": 19}, {"plain": " vs "}, {"name": 17}]}', 49, 'pending', NULL, '2027-04-01 22:54:03.497459+00', NULL, NULL, '{19,17,19,17}', 'challenge 38', false, false),
	(230, 'babadafc-faaf-40ac-b300-b7b152edab75', 49, 38, '{"game": 38, "kind": "board", "text": [{"bold": "Game 38"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "Ladder 5"}, {"plain": " · "}, {"name": 19}, {"plain": " challenges "}, {"name": 17}, {"plain": " for their rung."}, {"plain": "\n"}, {"ping": 19}, {"plain": " to move ("}, {"plain": "White"}, {"plain": "), due "}, {"time": "2027-04-04T22:54:03.497816Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false, "names_turn": true}, "sides": {"names": [{"name": 19}, {"name": 17}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "choices": [[{"label": "Pawn a2", "command": {"game": [[38, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[38, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[38, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[38, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[38, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[38, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[38, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[38, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[38, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[38, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rook h1-h2", "command": {"game": [[38, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1-d2", "command": {"game": [[38, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[38, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[38, null], "menu"]}, "emphasis": "plain"}]], "envelope": {"topic": "board 38 49", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 22:54:03.500075+00', NULL, NULL, '{19,17,19,19,17}', 'board 38 49', false, true),
	(231, '33538e9b-8900-4ef6-a9e7-0414e03df9e1', 48, 39, '{"game": 39, "kind": "plain", "text": [{"bold": "Game 39"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 17}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"ping": 19}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "3 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It counts for tournament "}, {"plain": "5"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": "challenge 39", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": {"command": "", "has_onlookers": true}}, "language": "en", "time_zone": null, "attachment": null, "thread_title": [{"plain": "Game "}, {"plain": "39"}, {"plain": ": "}, {"name": 17}, {"plain": " vs "}, {"name": 19}]}', 50, 'pending', NULL, '2027-04-01 22:54:03.500911+00', NULL, NULL, '{17,19,17,19}', 'challenge 39', false, false),
	(117, '1b087791-ca84-40a4-a49b-d9fa5d15dd0c', 22, 21, '{"game": 21, "kind": "plain", "text": [{"bold": "Game 21"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"ping": 7}, {"plain": ", it is your move against "}, {"name": 6}, {"plain": "."}, {"plain": " "}, {"plain": "Your time is up. A move still counts, but you lose on time "}, {"time": "2027-01-08T22:53:49.881201Z"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Move", "command": {"game": [[21, 1], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "Show the board", "command": {"game": [[21, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'set_aside', NULL, '2027-01-01 22:53:50.717133+00', NULL, NULL, '{7,6}', NULL, false, false),
	(208, 'c1f64905-624f-445b-b4f3-484563321b87', 45, 35, 'null', NULL, 'sent', '1621306706342445056', '2027-04-01 22:54:01.201148+00', 'challenge 35', NULL, '{}', NULL, false, false),
	(209, 'b0a723b3-4b28-4fec-86f4-e298d773fe1a', 45, 35, 'null', NULL, 'sent', '1621306706371805184', '2027-04-01 22:54:01.205531+00', 'board 35 45', NULL, '{}', NULL, false, true),
	(232, 'bbb38cb0-fd1b-4983-b455-8005c1989cf3', 50, 39, '{"game": 39, "kind": "board", "text": [{"bold": "Game 39"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "Ladder 5"}, {"plain": " · "}, {"name": 19}, {"plain": " challenges "}, {"name": 17}, {"plain": " for their rung."}, {"plain": "\n"}, {"ping": 17}, {"plain": " to move ("}, {"plain": "White"}, {"plain": "), due "}, {"time": "2027-04-04T22:54:03.501186Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false, "names_turn": true}, "sides": {"names": [{"name": 17}, {"name": 19}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "choices": [[{"label": "Pawn a2", "command": {"game": [[39, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[39, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[39, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[39, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[39, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[39, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[39, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[39, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[39, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[39, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rook h1-h2", "command": {"game": [[39, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1-d2", "command": {"game": [[39, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[39, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[39, null], "menu"]}, "emphasis": "plain"}]], "envelope": {"topic": "board 39 50", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 22:54:03.502972+00', NULL, NULL, '{19,17,17,17,19}', 'board 39 50', false, true),
	(218, '0553a072-19eb-4af8-886b-cc17ef234ca2', 1, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of "}, {"plain": "Chaughts"}, {"plain": ": "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "It has begun."}, {"plain": "\n"}, {"plain": "3 players: "}, {"name": 6}, {"plain": ", "}, {"name": 7}, {"plain": ", "}, {"name": 9}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "envelope": {"topic": "tournament 4 1", "answers": null, "editing": "is_an_edit", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 22:54:03.372405+00', NULL, NULL, '{9,6,7,9}', 'tournament 4 1', true, false),
	(220, '1e73aeeb-141f-4bcd-9808-967dc11b5c52', 1, 36, '{"game": 36, "kind": "plain", "text": [{"bold": "Game 36"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 6}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"ping": 7}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It counts for tournament "}, {"plain": "4"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": "challenge 36", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": {"command": "", "has_onlookers": true}}, "language": "en", "time_zone": null, "attachment": null, "thread_title": [{"plain": "Game "}, {"plain": "36"}, {"plain": ": "}, {"name": 6}, {"plain": " vs "}, {"name": 7}]}', 46, 'pending', NULL, '2027-04-01 22:54:03.382387+00', NULL, NULL, '{6,7,6,7}', 'challenge 36', false, false),
	(221, '8d3a239d-dd3c-4d84-8a55-0bc71c7dfa77', 46, 36, '{"game": 36, "kind": "board", "text": [{"bold": "Game 36"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "Tournament 4: Summer cup"}, {"plain": ", round 1, "}, {"plain": "casual"}, {"plain": ": "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", once with each side."}, {"plain": "\n"}, {"ping": 6}, {"plain": " to move ("}, {"plain": "White"}, {"plain": "), due "}, {"time": "2027-04-06T22:54:03.383058Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false, "names_turn": true}, "sides": {"names": [{"name": 6}, {"name": 7}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "choices": [[{"label": "Pawn a2", "command": {"game": [[36, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[36, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[36, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[36, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[36, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[36, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[36, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[36, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[36, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[36, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rook h1-h2", "command": {"game": [[36, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1-d2", "command": {"game": [[36, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[36, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[36, null], "menu"]}, "emphasis": "plain"}]], "envelope": {"topic": "board 36 46", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 22:54:03.388928+00', NULL, NULL, '{6,7,6,6,7}', 'board 36 46', false, true),
	(219, 'f9e53a25-2c4c-4da1-a581-93f07e894ed7', 23, NULL, 'null', NULL, 'sent', '$1LPfBwHWVuoRFTL3PrR5Cty5TQR6xdFLMVJt7P5-6bo', '2027-04-01 22:54:03.375225+00', NULL, NULL, '{}', NULL, true, false);
INSERT INTO public.places OVERRIDING SYSTEM VALUE VALUES
	(15, 'discord', 'thread', '1588329358940962816', 1, 1, 16, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(47, 'discord', 'thread', NULL, 1, 1, 37, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(28, 'terminal', 'thread', NULL, 3, 27, 25, true, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(2, 'discord', 'thread', '1588329350283919361', 1, 1, 1, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(16, 'discord', 'thread', '1588329359180038144', 1, 1, 17, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(6, 'discord', 'thread', '1588329352309768192', 1, 1, 5, false, '-infinity', 9, 0, NULL, NULL, NULL, NULL),
	(13, 'discord', 'thread', '1588329357703643136', 1, 1, 12, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(20, 'discord', 'thread', '1588329362929745920', 1, 1, 21, false, '-infinity', 4, 0, NULL, NULL, NULL, NULL),
	(3, 'discord', 'thread', '1588329350837567488', 1, 1, 2, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(32, 'discord', 'thread', '1621306691301670912', 1, 1, 26, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(10, 'discord', 'thread', '1588329355627462657', 1, 1, 9, false, '-infinity', 5, 0, NULL, NULL, NULL, NULL),
	(21, 'discord', 'thread', '1588329363382730752', 1, 1, 22, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(17, 'discord', 'thread', '1588329359679160320', 1, 1, 18, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(48, 'discord', 'channel', '1621306715548942337', 11, NULL, NULL, false, '2027-04-01 22:54:04.44682+00', 2, 1, NULL, NULL, NULL, NULL),
	(7, 'discord', 'thread', '1588329353907798017', 1, 1, 6, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(4, 'discord', 'thread', '1588329351391215617', 1, 1, 3, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(27, 'terminal', 'channel', '#terminal room', 3, NULL, NULL, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(18, 'discord', 'thread', '1588329359884681216', 1, 1, 19, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(29, 'discord', 'direct', '1588329349944180736', NULL, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(26, 'discord', 'thread', '1621306685589028864', 1, 1, 24, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(5, 'discord', 'thread', '1588329351856783360', 1, 1, 4, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(8, 'discord', 'thread', '1588329354398531584', 1, 1, 7, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(19, 'discord', 'thread', '1588329360408969216', 1, 1, 20, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(33, 'discord', 'thread', '1621306692367024128', 1, 1, 27, false, '-infinity', 6, 0, NULL, NULL, NULL, NULL),
	(25, 'matrix', 'thread', '!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ $M6hWEuP75iza3_x3QFBaP5cyDlZE7FDFfn9fM65T7N0', 1, 23, 24, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(34, 'discord', 'thread', '1621306694531284992', 1, 1, 28, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(11, 'discord', 'thread', '1588329356415991809', 1, 1, 10, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(24, 'matrix', 'direct', '@cat-402ae897:localhost', NULL, NULL, NULL, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(37, 'discord', 'thread', '1621306698314547200', 6, 36, 30, false, '-infinity', 5, 0, NULL, NULL, NULL, NULL),
	(9, 'discord', 'thread', '1588329354901848064', 1, 1, 8, false, '-infinity', 4, 0, NULL, NULL, NULL, NULL),
	(31, 'discord', 'channel', '1621306690592833537', 1, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(12, 'discord', 'thread', '1588329357070303232', 1, 1, 11, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(35, 'discord', 'thread', '1621306694569033728', 1, 1, 29, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(14, 'discord', 'thread', '1588329358718664704', 1, 1, 15, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(22, 'discord', 'direct', '1588329337944276994', NULL, NULL, NULL, true, '2027-01-01 22:53:51.749302+00', 2, 1, NULL, NULL, NULL, NULL),
	(39, 'discord', 'thread', NULL, 7, 38, 31, true, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(45, 'discord', 'direct', '1588329337944276993', NULL, NULL, NULL, false, '2027-04-01 22:54:04.622265+00', 3, 1, NULL, NULL, NULL, NULL),
	(44, 'discord', 'channel', '1621306701867122689', 1, NULL, NULL, true, '2027-04-01 22:54:03.177523+00', 4, 2, NULL, NULL, NULL, NULL),
	(49, 'discord', 'thread', NULL, 11, 48, 38, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(40, 'discord', 'thread', '1621306699254071296', 7, 38, 32, false, '-infinity', 4, 0, NULL, NULL, NULL, NULL),
	(41, 'discord', 'thread', '1621306699673501696', 7, 38, 33, false, '-infinity', 4, 0, NULL, NULL, NULL, NULL),
	(36, 'discord', 'channel', '1621306697874145282', 6, NULL, NULL, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(50, 'discord', 'thread', NULL, 11, 48, 39, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(43, 'discord', 'channel', '1621306701783236609', 9, NULL, NULL, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(38, 'discord', 'channel', '1621306699040161793', 7, NULL, NULL, false, '-infinity', 6, 0, NULL, NULL, NULL, NULL),
	(23, 'matrix', 'channel', '!CZnDHhAmSFKCghxlkQTCKeHceHlziZRv5e6GyVyT9IQ', 1, NULL, NULL, false, '2027-04-01 22:54:07.598152+00', 15, 0, 1, 2, NULL, true),
	(1, 'discord', 'channel', '1588329337944276992', 1, NULL, NULL, false, '2027-04-01 22:54:04.305174+00', 63, 1, 23, NULL, NULL, NULL),
	(46, 'discord', 'thread', NULL, 1, 1, 36, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.platforms VALUES
	('terminal', '2027-04-01 22:53:57.318289+00', '-infinity', '-infinity', '-infinity'),
	('matrix', '2027-04-01 22:54:02.81516+00', '2027-03-25 22:53:52.766668+00', '2027-04-01 22:53:54.785375+00', '-infinity'),
	('discord', '2027-04-01 22:54:02.82804+00', '-infinity', '-infinity', '-infinity');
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
	(16, 'dave', '{"theme": "color_blind", "confirm": true, "automove": true, "time_zone": "Europe/Berlin", "text_board": true, "orientation": "black", "dm_reminders": true, "skips_last_look": false}', '{"absences": [{"from": "2027-04-01T22:53:57.355383Z", "until": "2027-04-11T22:53:57.355383Z"}]}', NULL, '{"fen": "rn1qk2r/p5p1/8/8/P6p/1n1Q1N1P/P4KP1/R4B1R w kq - 0 1", "board": {"exercise": [{"puzzle": 512}, 0]}, "place": 1, "variant": "chaughts", "is_set_aside": false}', NULL, false),
	(6, 'alice', '{"theme": "brown", "confirm": false, "automove": false, "time_zone": null, "text_board": false, "orientation": "mine", "dm_reminders": false, "skips_last_look": false}', '{"absences": []}', NULL, '{"fen": "rn1qkbnr/ppppp1pp/5p2/8/3D4/D3D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 2", "board": {"replay": [{"import": [1, 0]}, 2, false]}, "place": 1, "variant": "vs-checkers", "is_set_aside": true}', NULL, false),
	(17, 'gus', '{}', '{}', NULL, NULL, NULL, false),
	(18, 'The club', '{"automove": true}', '{}', NULL, NULL, NULL, true),
	(19, 'hal', '{}', '{}', NULL, NULL, NULL, false),
	(20, 'frank', '{"theme": "brown", "confirm": false, "automove": false, "language": "fr", "time_zone": null, "text_board": false, "orientation": "mine", "dm_reminders": false, "last_language": "es", "skips_last_look": false}', '{"absences": []}', NULL, NULL, NULL, false);
INSERT INTO public.puzzle_ratings VALUES
	(863, 636.9408276418001, 187.48318201651733, 0.06000049134400309);
INSERT INTO public.puzzle_training VALUES
	(6, 'fork');
INSERT INTO public.puzzle_tries VALUES
	(6, 681, NULL, false, '2027-04-01 22:53:58.453977+00', 0, false, false),
	(6, 863, 'solved', false, '2027-04-01 22:53:58.999309+00', 0, false, false),
	(16, 512, NULL, false, '2027-04-01 22:53:59.025054+00', 0, false, false);
INSERT INTO public.ratings VALUES
	(1, 'vs-checkers-16', 7, 1500, 290.31896161384265, 0.05999896144314354, '{1500}'),
	(1, 'vs-checkers-24', 6, 1662.3108939062977, 290.3189637179804, 0.05999967537233814, '{1662.3109}'),
	(1, 'vs-checkers-16', 6, 1500, 290.31896161384265, 0.05999896144314354, '{1500}'),
	(1, 'vs-checkers-24', 7, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, '{1337.6891}'),
	(NULL, 'chaughts', 6, 1662.3108939062977, 290.3189637179804, 0.05999967537233814, '{1662.3109}'),
	(NULL, 'chaughts', 17, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, '{1337.6891}');
INSERT INTO public.reviews VALUES
	(8, 'white', 2, '{"mistakes": [], "advantage": [0.2867303, 0.26129705, 0.3474142]}');
INSERT INTO public.searches OVERRIDING SYSTEM VALUE VALUES
	(3, 6, 1, 'vs-orthogonal', 3, 1500, '2027-04-08 22:53:59.426125+00', false);
INSERT INTO public.seasons OVERRIDING SYSTEM VALUE VALUES
	(1, 'monthly', 'UTC', 9);
INSERT INTO public.shards VALUES
	('terminal', 1, 0, '2027-04-01 22:53:57.318289+00'),
	('matrix', 1, 0, '2027-04-01 22:54:02.81516+00'),
	('discord', 1, 0, '2027-04-01 22:54:02.82804+00');
INSERT INTO public.sign_ins OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 1, '\x1fe4801df19b80284a63bc5663ea512de8cb888c2a911e78aabd56dfe2d0f9bb', false, '2027-05-01 22:53:59.180381+00', NULL),
	(2, 7, 1, '\x16a0fff47a290a847fe39133c5de272ce070f2ac743c0aeb7b1ccfade17aa264', true, '2027-04-01 23:03:59.193321+00', NULL);
INSERT INTO public.solvers VALUES
	(6, 829.5886154444617, 271.30137470307426, 0.060000100455272924, 1, 1, 1);
INSERT INTO public.tournaments OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 9, 'Spring cup', 'round_robin', 'chaughts', 3, true, 'finished', 3, 3, 8, NULL, '2026-12-31 22:53:48.785126+00', true, false, NULL, NULL),
	(2, 1, 9, NULL, 'swiss', 'chaughts', 3, false, 'cancelled', 0, 0, 0, NULL, NULL, false, false, NULL, NULL),
	(3, 1, 9, 'Winter cup', 'round_robin', 'chaughts', 5, false, 'open', 0, 0, 0, 1, '2027-05-01 22:53:58.083833+00', false, false, NULL, NULL),
	(4, 1, 9, 'Summer cup', 'swiss', 'chaughts', 5, false, 'running', 3, 0, 0, NULL, '2027-04-01 22:54:03.362056+00', true, false, NULL, NULL),
	(5, 48, 17, NULL, 'ladder', 'chaughts', 3, false, 'running', 1, 0, 0, NULL, '2027-04-01 22:54:03.429345+00', false, false, NULL, '2027-04-08 22:54:03.429345+00');
INSERT INTO public.unposted_results VALUES
	(38, 33);
INSERT INTO public.viewers VALUES
	(26, 'white', '2027-04-01 22:54:30.122101+00', NULL);
INSERT INTO public.votes VALUES
	(31, 0, 6, 'e2-e4', 1, '2027-04-01 22:53:59.489+00');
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
SELECT pg_catalog.setval('public.matrix_events_serial_seq', 79, true);
SELECT pg_catalog.setval('public.matrix_menus_serial_seq', 28, true);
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
