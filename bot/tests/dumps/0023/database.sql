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
SET default_tablespace = '';
SET default_table_access_method = heap;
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
    earlier_fens text[] DEFAULT '{}'::text[] NOT NULL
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
CREATE TABLE public.puzzle_tries (
    player_id bigint NOT NULL,
    puzzle integer NOT NULL,
    outcome text,
    was_shown boolean DEFAULT false NOT NULL,
    seen_at timestamp with time zone DEFAULT public.app_now() NOT NULL,
    step integer DEFAULT 0 NOT NULL,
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
	(1, 'games', '2026-12-31 20:05:17.288736+00', true, '\x148e96394ebc8e27faa6713305a3e4f9592198d034612b189c6c87d6cddeb80903d0cf02294e57e4cb9ae3c2c76dc29f', 97570760),
	(2, 'matrix and links', '2026-12-31 20:05:17.387707+00', true, '\x6d16955be5b4e636390796ae6e61f6e20f24f959ab610299fa1f32ba115cd07a83d57a7a0719f4522cc697330e3c9fa9', 20379957),
	(3, 'computer', '2026-12-31 20:05:17.409427+00', true, '\xde511d33c5d88638f85bb592fc85cdc428f7baf94d1b19586a775e5bd1d878ad09e8be3bae8d4e4f37cc32e74cab587c', 15080889),
	(4, 'clubs', '2026-12-31 20:05:17.426191+00', true, '\xd12ba74b8649ce0b4bf72cf93a942b7f7aa000ce497ed1f6141d530c528951f676010ba50b7eae0fb285f1543e9adc69', 44264846),
	(5, 'shards and limits', '2026-12-31 20:05:17.471071+00', true, '\xfa78127d1fd58c41394a04e2ff699dd8fbba682d09dc006f781f05e077826c8596ff7cfb2ab77fec2b30084eba984709', 6538382),
	(6, 'arrival order and turns', '2026-12-31 20:05:17.478214+00', true, '\x4c02ff9626737174b8d0425b520642096e8ddaaf66bff91fcda1db53f03e48c7a79b09e83083f854586ad6c87b21aece', 11631588),
	(7, 'boards and buttons', '2026-12-31 20:05:17.490699+00', true, '\x025802dc6dfb2955f8bad1f7a3a6fa961240d158a98e7b02970508282adcdec1c6681d168411b53d7bff61e918a648f4', 5228168),
	(8, 'lessons and puzzles', '2026-12-31 20:05:17.49641+00', true, '\xa1e823825dda689bfaf5133782be6a8c5c52950edfa4c8fab003577a32a9637c69adc94d694385fd15b1c53a5616f410', 25321742),
	(9, 'seasons and matches', '2026-12-31 20:05:17.522394+00', true, '\xa456f4054a47c5a33dc28bd6ca26b99f593b3d9a9537c1f6b96333a6c4dc94caac2adae1afa641d64e52b3cd262823d4', 6226112),
	(10, 'sign ins', '2026-12-31 20:05:17.52904+00', true, '\xa94a5e75447010a849d0431f215061d83b95a868e1df99f821614339f6d98abbfe7ba522a43b700ebabd37671bc1693a', 9974271),
	(11, 'languages', '2026-12-31 20:05:17.539749+00', true, '\xee04d10d350a5548c3abaaf62934ada9981fcc4eabb2f21f841825d214b541294bdcb7c3e8e37a3ac77c6c3773af6f05', 3136042),
	(12, 'allowances', '2026-12-31 20:05:17.54451+00', true, '\x41aab1f0757fdda3e68128eaca21a4a4c1081d4b9c3716043e53f0b0f621c1a18d21a2120dbac34515b04e58c7fd0452', 3634667),
	(13, 'waiting events', '2026-12-31 20:05:17.548246+00', true, '\xbc9fe8373601f02f21572317d7bbc2e838b520a951bb28880e02de6246326f47ce6c69629c6cb3a7569015a13ffe2cdf', 1867035),
	(14, 'steady time and vacations', '2026-12-31 20:05:17.550724+00', true, '\x882d71e5d3e50701eef786967f3c85867e2e2b3ec28ffe0b648c2c550fb50314c2d0f9eac1a17f0f3e4d58d97b962809', 5146927),
	(15, 'attendance and puzzle steps', '2026-12-31 20:05:17.557098+00', true, '\xfc3775e701724747e569c0cb7d83f4c95ec0724aa7c8cbde48177685cbd5f2b23718acfe85f8c827c7489056a56bd6ed', 9529373),
	(16, 'web membership', '2026-12-31 20:05:17.567145+00', true, '\xfc26e9a9433d1d73897c07dff731ba40111be28130cc7199678ef57cf17eab7c1ede50806c0035d024cd90ba9ae8d54b', 3706413),
	(17, 'plain words', '2026-12-31 20:05:17.571329+00', true, '\xe88cde4270b70cf29b988fe265fe325a8dd4a16c5f91a32c90d3107b5054a5624d00839c7600665767a28622d014a9ac', 5839174),
	(18, 'analysis trees', '2026-12-31 20:05:17.577901+00', true, '\x8a146026579bf9a2a37ef6c7340d5e6faf6d92e9305f0f5813a5d70564f09e35192af885ee3370661b56aad49e610de0', 54085518),
	(19, 'envelopes', '2026-12-31 20:05:17.632836+00', true, '\x31cdaaf7fe04574f4165cd5ee4df0753e58f0860d83fb73bc7aceb26113eb9a8de1da4aefd496f6d69dce4b598807f28', 3969851),
	(20, 'only moves are queued', '2026-12-31 20:05:17.63743+00', true, '\xa1727929a5dc46541c17684caf1d8ec4975b932f0b9e981e440aca72a967fae0345915aa99c94865038e3fa944523c45', 4224000),
	(21, 'find without scanning', '2026-12-31 20:05:17.642095+00', true, '\xc3174bc616ce4d99b9528b141b1338d7b0257c40c2be2743c66160447a4b501c2696c5f055c725ef4e0611f9bb860967', 24079424),
	(22, 'pool invitations and ladders', '2026-12-31 20:05:17.666983+00', true, '\x885626dca3026955d824976016a370cb671013b4817999258f1fcb048b1b809c25fbef08c0cf2efd4f146961f0763126', 43607264),
	(23, 'channel news and votes', '2026-12-31 20:05:17.711247+00', true, '\x04f0809357369b85fc5fb16ec54615520caa52a60f6b18cf6a38b952351a3e20ea82d49cc5c6a24ba9196e4327e22ca0', 26791564);
INSERT INTO public.accounts VALUES
	('discord', '1588292293511610369', 6),
	('discord', '1588292293511610370', 7),
	('discord', '1588292293511610371', 9),
	('matrix', '@ann-bee73c2a:localhost', 11),
	('matrix', '@cat-8b5b56fa:localhost', 6),
	('matrix', '@ben-0892ee14:localhost', 13),
	('terminal', 'ann', 14),
	('terminal', 'ben', 15),
	('discord', '1588292317607886848', 16),
	('discord', '1621269792272941059', 17),
	('discord', '1621269802477682688', 19),
	('discord', '1588292317607886850', 20);
INSERT INTO public.analyses OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '{a7-a6}', 'white', 26, 1, '2027-04-01 20:27:19.105837+00', '{"replay": [{"game": 26}, 1, false]}', false, '{}');
INSERT INTO public.analysis_trees OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 26, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', '{0,1,2,1}', '{e2-e3,e7-e6,a2-a3,a7-a6}', '2027-04-01 20:27:19.135613+00');
INSERT INTO public.bars VALUES
	(1, 16);
INSERT INTO public.blocks VALUES
	(7, 16);
INSERT INTO public.challenges VALUES
	(1, 1, 1, 6, 7, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', 'white', 3, NULL, '2027-01-07 20:26:37.630634+00', 'accepted', false, false, NULL),
	(2, 1, 1, 6, 7, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-07 20:26:38.112433+00', 'accepted', false, false, NULL),
	(3, 1, 1, 6, 7, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', 'white', 3, NULL, '2027-01-07 20:26:38.518304+00', 'accepted', false, false, NULL),
	(4, 1, 1, 6, 7, 'chaughts', '7k/p7/8/8/8/8/8/KR6 w - - 99 80', 'white', 3, NULL, '2027-01-07 20:26:38.843065+00', 'accepted', false, false, NULL),
	(5, 1, 1, 6, 7, 'chaughts', 'k7/p7/8/8/8/8/8/4K2R w - - 0 1', 'white', 3, NULL, '2027-01-07 20:26:39.121841+00', 'accepted', false, false, NULL),
	(6, 1, 1, 6, 7, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-07 20:26:39.896375+00', 'accepted', false, false, NULL),
	(7, 1, 1, 6, 7, 'vs-checkers', '7k/8/8/8/8/8/1p6/D7 b - - 0 1', 'white', 3, NULL, '2027-01-07 20:26:40.209023+00', 'accepted', false, false, NULL),
	(8, 1, 1, 6, 7, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'white', 3, NULL, '2027-01-07 20:26:40.524094+00', 'accepted', true, false, NULL),
	(9, 1, 1, 6, 7, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-07 20:26:40.966469+00', 'accepted', true, false, NULL),
	(10, 1, 1, 6, 7, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-07 20:26:41.483407+00', 'accepted', true, false, NULL),
	(11, 1, 1, 6, 7, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', 'white', 3, NULL, '2027-01-07 20:26:42.04313+00', 'accepted', true, false, NULL),
	(12, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-01-07 20:26:42.647751+00', 'accepted', false, false, NULL),
	(13, 1, 1, 7, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, 12, '2027-01-07 20:26:42.93683+00', 'declined', false, false, NULL),
	(14, 1, 1, 9, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-07 20:26:43.07247+00', 'cancelled', false, false, NULL),
	(21, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 1, NULL, '2027-01-07 20:26:44.739055+00', 'accepted', false, false, NULL),
	(22, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', NULL, NULL, '2027-01-07 20:26:45.027152+00', 'accepted', false, false, NULL),
	(23, 1, 1, 9, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-07 20:26:45.234184+00', 'expired', false, false, NULL),
	(24, 1, 1, 7, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'black', 3, NULL, '2027-04-08 20:27:00.475971+00', 'accepted', false, false, NULL),
	(25, 3, 27, 14, 15, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-04-08 20:27:07.448289+00', 'accepted', false, false, NULL),
	(26, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-08 20:27:09.117486+00', 'accepted', true, false, NULL),
	(27, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-08 20:27:10.125223+00', 'accepted', false, false, NULL),
	(28, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-08 20:27:13.776813+00', 'accepted', false, true, 29),
	(32, 7, 38, 17, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-04-08 20:27:22.656897+00', 'accepted', false, false, NULL),
	(33, 7, 38, 17, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-04-08 20:27:23.503026+00', 'accepted', false, false, NULL),
	(34, 1, 44, 9, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 5, NULL, '2027-04-08 20:27:26.057118+00', 'open', false, false, NULL),
	(40, 1, 1, 9, NULL, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', NULL, 5, NULL, '2027-04-08 20:27:30.444014+00', 'open', false, false, NULL),
	(41, 1, 1, 7, NULL, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', NULL, 5, NULL, '2027-04-08 20:27:30.621446+00', 'open', false, false, NULL);
INSERT INTO public.channel_news VALUES
	(1, '2027-03-25 20:31:47.65319+00', '2027-04-08 20:26:48.63381+00'),
	(23, '2027-04-01 20:27:01.449356+00', '2027-04-08 20:27:01.449356+00'),
	(27, '2027-04-01 20:27:07.796765+00', '2027-04-08 20:27:07.796765+00'),
	(36, '2027-04-01 20:32:21.439779+00', '2027-04-08 20:27:20.791476+00'),
	(38, '2027-04-01 20:32:23.340951+00', '2027-04-08 20:27:22.782363+00'),
	(48, '2027-04-01 20:27:30.317472+00', '2027-04-08 20:27:30.317472+00');
INSERT INTO public.clubs OVERRIDING SYSTEM VALUE VALUES
	(2, 'matrix', '!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '{}', NULL, NULL, true),
	(3, 'terminal', 'terminal', '{}', NULL, NULL, false),
	(6, 'discord', '1621269792272941057', '{}', NULL, NULL, false),
	(7, 'discord', '1621269801659793408', '{}', NULL, NULL, false),
	(9, 'discord', '1621269815974952960', '{}', 'ru', NULL, false),
	(11, 'discord', '1621269833037381632', '{}', NULL, NULL, false),
	(1, 'discord', '1588292293503221761', '{"days": 5, "rated": false, "variant": "chaughts", "is_in_pool": true, "game_channel": null, "posts_digest": true, "posts_results": true}', 'en', 'server', false);
INSERT INTO public.daily_channels VALUES
	(1, true, 'vs-checkers', '2027-04-02 20:27:16.824411+00', '2027-04-01 20:27:16.824411+00', 9);
INSERT INTO public.daily_puzzles OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 617, '2027-04-01 20:27:17.292375+00');
INSERT INTO public.daily_solvers VALUES
	(1, 6, 1, 1);
INSERT INTO public.engine_jobs OVERRIDING SYSTEM VALUE VALUES
	(1, 42, 0, 6, 45, '2027-04-01 20:28:30.840016+00', 0);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 6, 1, 0, false, false, false, 0, '2026-12-31 20:26:43.309322+00'),
	(3, 1, 10, 1, 2, true, false, false, 0, '2026-12-31 20:26:43.475813+00'),
	(2, 1, 7, 1, 1, true, false, false, 0, '2026-12-31 20:26:43.375995+00'),
	(4, 2, 7, 1, NULL, false, false, false, 0, '2026-12-31 20:26:44.61094+00'),
	(5, 3, 6, 1, NULL, false, false, false, 0, '2027-04-01 20:27:13.657319+00'),
	(6, 4, 6, 1, 0, false, false, false, 0, '2027-04-01 20:27:29.536917+00'),
	(7, 4, 7, 1, 1, false, false, false, 0, '2027-04-01 20:27:29.607094+00'),
	(8, 4, 9, 1, 2, false, false, false, 0, '2027-04-01 20:27:29.696191+00'),
	(9, 5, 17, 48, 0, false, false, false, 1, '2027-04-01 20:27:30.045656+00'),
	(10, 5, 19, 48, 1, false, false, false, 2, '2027-04-01 20:27:30.162627+00');
INSERT INTO public.events VALUES
	('matrix', '$4lunC8tLF4wC-HJjvV_0IEOXFRTm08f55mRwvtQOIZc', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Hello, I host six crosses of chess and draughts, played here over days, in which one move can take a whole chain of pieces. "}, {"command": "play"}, {"plain": " finds you a game and teaches you the rules."}, {"plain": "\n"}, {"plain": "If my boards come without text, send "}, {"command": "captions off"}, {"plain": "."}], "board": {"fen": "r5k1/p5pp/3b1n2/8/1p6/Q7/5PPP/4R1K1 w - - 0 1", "marks": {"played": "Qa3xc5xe7xg5"}, "theme": "brown", "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": null, "choices": [[{"label": "Play", "command": {"lobby": "door"}, "emphasis": "main"}, {"label": "Learn", "command": {"learn": "diagonal"}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:26:51.854277+00', 11, '2026-12-31 20:26:50.576+00', false, false, false),
	('discord', '1621269681908219904', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "Enter "}, {"code": "!link FBD9-D36B-2B08"}, {"plain": " in the Matrix room, as a moderator."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:26:53.971423+00', 6, '2027-04-01 20:26:53.901+00', false, false, false),
	('matrix', '$KyV4YSrIHrV0Hev2zSFEQkfnl82KohqMJlrH_0fiBY4', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"name": 11}, {"plain": " has linked the Discord channel and the Matrix room. Challenges now show in both, and anyone can accept."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:26:54.427087+00', 11, '2026-12-31 20:26:54.07+00', false, false, true),
	('discord', '1621269703957676032', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "Enter "}, {"code": "!link 4A5C-FBCF-C236"}, {"plain": " in a direct message to me on Matrix."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}, {"plain": " "}, {"plain": "Whoever enters it can move for you, so give it to nobody."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:26:59.179745+00', 6, '2027-04-01 20:26:59.158+00', false, false, false),
	('matrix', '$TyldL5ca6rOTguycGLvLdFfrLr6fV8Tu3bD9WinFgoM', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Hello, I host six crosses of chess and draughts, played here over days, in which one move can take a whole chain of pieces. "}, {"command": "play"}, {"plain": " finds you a game and teaches you the rules."}, {"plain": "\n"}, {"plain": "If my boards come without text, send "}, {"command": "captions off"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Play", "command": {"lobby": "door"}, "emphasis": "main"}, {"label": "Learn", "command": {"learn": "diagonal"}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:26:57.756633+00', 6, '2026-12-31 20:26:55.784+00', false, false, false),
	('matrix', '$_opECfexB2JALGMB-efTeVER86ACOK60e5TeXDG9Snw', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Your Discord and Matrix accounts are linked. You can move in your games from either."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:00.020666+00', 6, '2026-12-31 20:26:59.345+00', false, false, false),
	('discord', '1621269709452214272', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 24"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:00.498444+00', 7, '2027-04-01 20:27:00.468+00', false, false, true),
	('matrix', '$3gcwIrd_P_U3kosX08yzxbKiU_Ru2ffrEmjFfLmk_Oc', '{"reach": "receipt", "message": {"game": 24, "kind": "plain", "text": [{"bold": "Game 24"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 7}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:01.466553+00', 13, '2026-12-31 20:27:00.987+00', false, false, true),
	('matrix', '$lCQqeq9_aoHN_tWxMYx-Awcp0KdZc6kphBX_etRkNcI', '{"reach": "receipt", "message": {"game": 24, "kind": "plain", "text": [{"bold": "Game 24"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[24, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:03.73113+00', 13, '2026-12-31 20:27:03.227+00', false, true, false),
	('matrix', '$n1fZx9unROQ8VKC0sevy0U4UKx4NNby3IX4ZGA3y-z0', '{"reach": "asker", "message": {"game": 24, "kind": "plain", "text": [{"bold": "Game 24"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Resign this game? "}, {"name": 7}, {"plain": " would win."}], "board": null, "sides": null, "choices": [[{"label": "Resign", "command": {"game": [[24, 1], "confirm_resign"]}, "emphasis": "danger"}, {"label": "Keep playing", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}, {"label": "Abort instead", "command": {"game": [[24, 1], "abort"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:04.903526+00', 13, '2026-12-31 20:27:04.595+00', false, false, false),
	('matrix', '$BWNrPQC-6u-SuApW5ZrqJQXn9v2yivA2j1k1KyeT-T4', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Captions are off here: a board''s text follows it in a message of its own."}], "board": null, "sides": null, "choices": [[{"label": "Turn them on", "command": {"captions": true}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:06.180775+00', 13, '2026-12-31 20:27:05.802+00', false, false, false),
	('terminal', '6cbda9c8ba444778b5c06b488033766a', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 25"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:07.544229+00', 14, '2027-04-01 20:27:07.448289+00', false, false, true),
	('terminal', '25fa453ca65a2fa3503fe5f25c10ec66', '{"reach": "receipt", "message": {"game": 25, "kind": "plain", "text": [{"bold": "Game 25"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 14}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[25, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:07.819665+00', 15, '2027-04-01 20:27:07.714982+00', false, false, true),
	('terminal', '860c0622fc6d717d360b147244fdd1d4', '{"reach": "receipt", "message": {"game": 25, "kind": "plain", "text": [{"bold": "Game 25"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[25, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:08.177174+00', 14, '2027-04-01 20:27:08.118963+00', false, true, false),
	('discord', '1621269742964703232', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Orientation: black"}, {"plain": " · "}, {"plain": "the side at the bottom"}, {"plain": "\n"}, {"bold": "Theme: colour-blind"}, {"plain": " · "}, {"plain": "brown, green or colour-blind"}, {"plain": "\n"}, {"bold": "Confirm typed moves: on"}, {"plain": " · "}, {"plain": "see a typed move before it is played"}, {"plain": "\n"}, {"bold": "Confirm tapped moves: on"}, {"plain": " · "}, {"plain": "see a move that you chose by tapping before it is played"}, {"plain": "\n"}, {"bold": "Play forced moves: on"}, {"plain": " · "}, {"plain": "when you have only one legal move, it is played for you"}, {"plain": "\n"}, {"bold": "Board as text: on"}, {"plain": " · "}, {"plain": "the board as text too, for screen readers"}, {"plain": "\n"}, {"bold": "Direct reminders: on"}, {"plain": " · "}, {"plain": "reminders by direct message too"}, {"plain": "\n"}, {"bold": "Name me as a solver: on"}, {"plain": " · "}, {"plain": "your name under a daily puzzle that you have solved"}, {"plain": "\n"}, {"bold": "Time zone: Europe/Berlin"}, {"plain": " · for the dates that you type, and for times on Matrix; set it with "}, {"command": "settings"}, {"plain": " "}, {"code": "timezone Europe/Berlin"}, {"plain": "\n"}, {"bold": "Language: Automatic"}, {"plain": " · for answers to you, and the piece letters that you type"}, {"plain": "\n"}, {"plain": "Choose a setting to change it."}], "board": null, "sides": null, "choices": [[{"label": "Orientation: black", "command": {"settings": [{"orientation": "mine"}]}, "emphasis": "plain"}, {"label": "Theme: colour-blind", "command": {"settings": [{"theme": "brown"}]}, "emphasis": "plain"}, {"label": "Confirm typed moves: on", "command": {"settings": [{"confirm": false}]}, "emphasis": "plain"}, {"label": "Confirm tapped moves: on", "command": {"settings": [{"last_look": false}]}, "emphasis": "plain"}, {"label": "Play forced moves: on", "command": {"settings": [{"automove": false}]}, "emphasis": "plain"}, {"label": "Board as text: on", "command": {"settings": [{"text_board": false}]}, "emphasis": "plain"}, {"label": "Direct reminders: on", "command": {"settings": [{"dm_reminders": false}]}, "emphasis": "plain"}, {"label": "Name me as a solver: on", "command": {"settings": [{"named_as_solver": false}]}, "emphasis": "plain"}], [{"label": "Vacation", "command": {"vacation": null}, "emphasis": "plain"}, {"label": "🌐 Language", "command": "languages", "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": "Europe/Berlin", "attachment": null, "thread_title": null}}', '2027-04-01 20:27:08.525008+00', 16, '2027-04-01 20:27:08.458+00', false, false, false),
	('discord', '1621269743375745024', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "You are on vacation, and your clocks are stopped. It ends "}, {"time": "2027-04-11T20:27:08.575305Z"}, {"plain": "."}, {"plain": "\n"}, {"plain": "You have 20 of 30 days left this year."}], "board": null, "sides": null, "choices": [[{"label": "End it now", "command": {"vacation": 0}, "emphasis": "main"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": "Europe/Berlin", "attachment": null, "thread_title": null}}', '2027-04-01 20:27:08.620386+00', 16, '2027-04-01 20:27:08.556+00', false, false, false),
	('discord', '1621269743975530496', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"name": 16}, {"plain": " can no longer challenge you, accept your challenges or be found as your opponent. "}, {"command": "unblock"}, {"plain": " undoes that."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:08.745036+00', 7, '2027-04-01 20:27:08.699+00', false, false, false),
	('discord', '1621269744248160256', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " barred "}, {"name": 16}, {"plain": " from starting games and entering tournaments in this club."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:08.811405+00', 9, '2027-04-01 20:27:08.764+00', false, false, true),
	('discord', '1621269744566927361', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s defaults to Chaughts, "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:08.890951+00', 9, '2027-04-01 20:27:08.84+00', false, false, true),
	('discord', '1621269744889888769', '{"reach": "receipt", "message": {"text": [], "choices": []}}', '2027-04-01 20:27:08.923956+00', NULL, '2027-04-01 20:27:08.917+00', false, false, false),
	('discord', '1621269744969580545', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Your data is deleted. If you give another command, you start as a new player."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:09.01466+00', 10, '2027-04-01 20:27:08.936+00', false, false, false),
	('discord', '1621269745351262208', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "Enter "}, {"code": "!link 6AB6-8666-EEE1"}, {"plain": " in a direct message to me on Matrix."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}, {"plain": " "}, {"plain": "Whoever enters it can move for you, so give it to nobody."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:09.044777+00', 7, '2027-04-01 20:27:09.027+00', false, false, false),
	('discord', '1621269745477091328', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "Enter "}, {"code": "!link 5DE8-D295-6351"}, {"plain": " in the Matrix room, as a moderator."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:09.096207+00', 9, '2027-04-01 20:27:09.057+00', false, false, false),
	('discord', '1621269745707778048', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 26"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:09.134779+00', 6, '2027-04-01 20:27:09.112+00', false, false, true),
	('discord', '1621269748245331968', '{"reach": "receipt", "message": {"game": 26, "kind": "plain", "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[26, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:09.843359+00', 7, '2027-04-01 20:27:09.717+00', false, false, true),
	('discord', '1621269749214216192', '{"reach": "receipt", "message": {"game": 26, "kind": "plain", "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[26, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:09.974247+00', 6, '2027-04-01 20:27:09.948+00', false, true, false),
	('discord', '1621269749696561152', '{"reach": "secret", "message": {"game": 26, "kind": "plain", "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Saved."}, {"plain": "\n"}, {"plain": "Your conditional moves, which I show to nobody else:"}, {"plain": "\n"}, {"code": "if e7-e6 then a2-a3"}, {"plain": "\n"}, {"plain": "To add a line, play it on the analysis board and save it, or give the moves to "}, {"command": "if"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a line", "command": {"game": [[26, null], {"analyse": null}]}, "emphasis": "main"}, {"label": "Clear all", "command": {"game": [[26, 1], "clear_lines"]}, "emphasis": "danger"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:10.089846+00', 6, '2027-04-01 20:27:10.063+00', false, false, false),
	('discord', '1621269749885304832', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 27"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:10.147191+00', 6, '2027-04-01 20:27:10.108+00', false, false, true),
	('discord', '1621269758273912832', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e7-e6"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Next: game 24", "command": {"game": [[24, null], "board"]}, "emphasis": "main"}, {"label": "Add a conditional move", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:12.186881+00', 7, '2027-04-01 20:27:12.108+00', false, true, false),
	('discord', '1621269754108968960', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[27, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:11.168273+00', 7, '2027-04-01 20:27:11.115+00', false, false, true),
	('discord', '1621269759586729984', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:12.527855+00', 7, '2027-04-01 20:27:12.421+00', false, false, true),
	('discord', '1621269757170810880', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:11.966508+00', 6, '2027-04-01 20:27:11.845+00', false, true, false),
	('discord', '1621269759075024896', '{"reach": "asker", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "board": null, "sides": null, "choices": [[{"label": "Analyse", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}, {"label": "History", "command": {"game": [[27, null], {"history": null}]}, "emphasis": "plain"}, {"label": "Replay", "command": {"game": [[27, null], {"replay": "gif"}]}, "emphasis": "plain"}, {"label": "Export", "command": {"game": [[27, null], "export"]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}, {"label": "Settings", "command": {"settings": []}, "emphasis": "plain"}], [{"label": "Move", "command": {"game": [[27, 2], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "Offer a draw", "command": {"game": [[27, 2], {"offer": "draw"}]}, "emphasis": "plain"}, {"label": "Take back", "command": {"game": [[27, 2], {"offer": "takeback"}]}, "emphasis": "plain"}, {"label": "Resign", "command": {"game": [[27, 2], "resign"]}, "emphasis": "danger"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:12.360696+00', 6, '2027-04-01 20:27:12.299+00', false, false, false),
	('discord', '1621269760840826880', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You have declined."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:12.814068+00', 6, '2027-04-01 20:27:12.72+00', false, false, true),
	('discord', '1621269761545469952', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:12.982704+00', 7, '2027-04-01 20:27:12.888+00', false, false, true),
	('discord', '1621269762292056064', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play. It starts "}, {"time": "2027-05-01T20:27:13.104203Z"}, {"plain": "."}, {"plain": " "}, {"plain": "A time of day is read as UTC until you give your time zone in "}, {"command": "settings"}, {"plain": "."}, {"plain": " "}, {"plain": "With 4 players it is likely to last about "}, {"plain": "21 months"}, {"plain": "."}, {"plain": " "}, {"plain": "The next would start before this one ends, so they would pile up. I suggest repeating it when it has finished instead."}], "board": null, "sides": null, "choices": [[{"label": "Repeat when it ends", "command": {"tournament": [3, {"repeat": "after_last"}]}, "emphasis": "main"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:13.395813+00', 9, '2027-04-01 20:27:13.066+00', false, false, true),
	('discord', '1621269764171104256', '{"reach": "receipt", "message": {"game": null, "kind": "acknowledgement", "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:13.67638+00', 6, '2027-04-01 20:27:13.514+00', false, false, true),
	('discord', '1621269764997382144', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 28"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:13.833667+00', 6, '2027-04-01 20:27:13.711+00', false, false, true),
	('discord', '1621269774577172480', '{"reach": "receipt", "message": {"game": 28, "kind": "plain", "text": [{"bold": "Game 28"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[28, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:16.185565+00', 7, '2027-04-01 20:27:15.995+00', false, false, true),
	('discord', '1621269777106337792', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Jump the bishop"}, {"plain": " · "}, {"plain": "Diagonal men"}, {"plain": ", lesson 1 of 6"}, {"plain": "\n"}, {"plain": "Your man takes by jumping an enemy that is diagonally next to it. Take the bishop."}, {"plain": "\n"}, {"plain": "Which move?"}], "board": {"fen": "7k/8/8/8/1p1b4/2D5/8/8 w - - 0 1", "marks": "movable", "theme": "brown", "warns": true, "bottom": "white", "variant": "vs-checkers-24", "with_text": false}, "sides": null, "choices": [[{"label": "c3xa5", "command": {"solve": [{"lesson": 1}, 0, {"pick": ["c3xa5", 0]}]}, "emphasis": "main"}, {"label": "c3xe5", "command": {"solve": [{"lesson": 1}, 0, {"pick": ["c3xe5", 0]}]}, "emphasis": "main"}], [{"label": "Hint", "command": {"solve": [{"lesson": 1}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show the answer", "command": {"solve": [{"lesson": 1}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"solve": [{"lesson": 2}, 0, {"pick": ["", 0]}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:16.630896+00', 6, '2027-04-01 20:27:16.598+00', false, false, false),
	('discord', '1621269777374773248', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Jump the bishop"}, {"plain": " · "}, {"plain": "Diagonal men"}, {"plain": ", lesson 1 of 6"}, {"plain": "\n"}, {"code": "c3xe5"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "A man needs an empty square behind its victim."}], "board": {"fen": "7k/8/8/8/1p1b4/2D5/8/8 w - - 0 1", "marks": {"played": "c3xe5"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers-24", "with_text": false}, "sides": null, "choices": [[{"label": "Next", "command": {"solve": [{"lesson": 2}, 0, {"pick": ["", 0]}]}, "emphasis": "main"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:16.74392+00', 6, '2027-04-01 20:27:16.662+00', false, true, false),
	('discord', '1621269785700466688', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"plain": "You are "}, {"plain": "White, diagonal men"}, {"plain": "."}, {"plain": " "}, {"plain": "Win material in 2 moves."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "4k2r/2Dp1p1p/n7/D5p1/8/6C1/5D1D/8 w k - 0 1", "marks": "none", "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false, "is_unaided": true}, "sides": null, "choices": [[{"label": "Man a5", "command": {"solve": [{"daily": 1}, 0, {"pick": ["a5-…", 0]}]}, "emphasis": "plain"}, {"label": "Man c7", "command": {"solve": [{"daily": 1}, 0, {"pick": ["c7-…", 0]}]}, "emphasis": "plain"}, {"label": "Man f2", "command": {"solve": [{"daily": 1}, 0, {"pick": ["f2-…", 0]}]}, "emphasis": "plain"}, {"label": "Man h2", "command": {"solve": [{"daily": 1}, 0, {"pick": ["h2-", 0]}]}, "emphasis": "plain"}, {"label": "Crowned g3", "command": {"solve": [{"daily": 1}, 0, {"pick": ["g3-…", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"daily": 1}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show the answer", "command": {"solve": [{"daily": 1}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:18.661055+00', 6, '2027-04-01 20:27:18.647+00', false, false, false),
	('discord', '1621269786455441408', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"code": "b6xd8xh4"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "Themes: "}, {"plain": "winning material"}, {"plain": ", "}, {"plain": "forcing sacrifice"}, {"plain": ", "}, {"plain": "crowning in mid-chain"}, {"plain": ", "}, {"plain": "crowning"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Your puzzle rating: "}, {"plain": "923?"}, {"plain": " ("}, {"plain": "+323"}, {"plain": ")."}], "board": {"fen": "4k2r/2np1p1p/1D6/6p1/8/6C1/5D1D/8 w k - 0 2", "marks": {"played": "b6xd8xh4"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false, "is_unaided": true}, "sides": null, "choices": [[{"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "main"}, {"label": "Other games", "command": "puzzle_menu", "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:18.913318+00', 6, '2027-04-01 20:27:18.827+00', false, true, false),
	('discord', '1621269787130724352', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Puzzle 534"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You are "}, {"plain": "Black"}, {"plain": "."}, {"plain": " "}, {"plain": "Win material in 1 move."}, {"plain": "\n"}, {"bold": "Black must capture."}, {"plain": " "}, {"plain": "Which piece?"}], "board": {"fen": "rnb1kb1r/p1p1p1p1/1p2Pn2/3P3p/4P3/B1KPP2P/P4pP1/R2Q1BNR b kq - 0 1", "marks": "none", "theme": "color_blind", "bottom": "black", "variant": "chaughts", "with_text": true, "is_unaided": true}, "sides": null, "choices": [[{"label": "Pawn a7", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["a7-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b6", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["b6-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c7", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["c7-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e7", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["e7-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f2", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["f2-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g7", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["g7-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h5", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["h5-", 0]}]}, "emphasis": "plain"}, {"label": "Knight b8", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["b8-", 0]}]}, "emphasis": "plain"}, {"label": "Knight f6", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["Nf6x…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c8", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["c8-", 0]}]}, "emphasis": "plain"}, {"label": "Bishop f8", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["f8-", 0]}]}, "emphasis": "plain"}, {"label": "Rook a8", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["a8-", 0]}]}, "emphasis": "plain"}, {"label": "Rook h8", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["h8-", 0]}]}, "emphasis": "plain"}, {"label": "King e8", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["e8-", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"puzzle": 534}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show the answer", "command": {"solve": [{"puzzle": 534}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "chaughts"}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": "Europe/Berlin", "attachment": null, "thread_title": null}}', '2027-04-01 20:27:19.032098+00', 16, '2027-04-01 20:27:18.988+00', false, false, false),
	('discord', '1621269789378871296', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "This is what I store about you. "}, {"command": "forget"}, {"plain": " deletes it."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"json": {"name": "chaughts-data.json", "text": "{\n    \"name\": \"carol\",\n    \"games\": [\n    ],\n    \"votes\": [\n    ],\n    \"blocked\": [\n    ],\n    \"imports\": [\n    ],\n    \"puzzles\": [\n    ],\n    \"ratings\": [\n    ],\n    \"seasons\": [\n        {\n            \"number\": 1,\n            \"period\": \"monthly\",\n            \"time_zone\": \"UTC\"\n        }\n    ],\n    \"accounts\": [\n        {\n            \"platform\": \"discord\",\n            \"external_id\": \"1588292293511610371\"\n        }\n    ],\n    \"analyses\": [\n    ],\n    \"searches\": [\n    ],\n    \"settings\": {\n    },\n    \"vacation\": {\n    },\n    \"challenges\": [\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"cancelled\",\n            \"number\": 14,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"is_match\": false,\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-07T20:26:43.07247+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": null,\n            \"second_game\": null,\n            \"challenger_id\": 9,\n            \"days_per_move\": 3\n        },\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"expired\",\n            \"number\": 23,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"is_match\": false,\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-07T20:26:45.234184+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": 7,\n            \"second_game\": null,\n            \"challenger_id\": 9,\n            \"days_per_move\": 3\n        }\n    ],\n    \"link_codes\": [\n        {\n            \"place_id\": 31,\n            \"platform\": \"discord\",\n            \"expires_at\": \"2027-04-01T20:37:09.089941+00:00\"\n        }\n    ],\n    \"open_board\": null,\n    \"invitations\": [\n    ],\n    \"tournaments\": [\n    ],\n    \"lessons_done\": [\n    ],\n    \"web_sign_ins\": [\n    ],\n    \"puzzle_rating\": [\n    ],\n    \"analysis_trees\": [\n    ],\n    \"barred_from_clubs\": [\n    ],\n    \"tournaments_created\": [\n        {\n            \"name\": \"Spring cup\",\n            \"rated\": true,\n            \"state\": \"finished\",\n            \"number\": 1,\n            \"rounds\": 3,\n            \"season\": null,\n            \"system\": \"round_robin\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 8,\n            \"sinks_at\": null,\n            \"starts_at\": \"2026-12-31T20:26:43.512208+00:00\",\n            \"days_per_move\": 3,\n            \"posted_rounds\": 3,\n            \"wanted_rounds\": null,\n            \"has_fair_tie_breaks\": true,\n            \"counts_early_leavers\": false\n        },\n        {\n            \"name\": null,\n            \"rated\": false,\n            \"state\": \"cancelled\",\n            \"number\": 2,\n            \"rounds\": 0,\n            \"season\": null,\n            \"system\": \"swiss\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 0,\n            \"sinks_at\": null,\n            \"starts_at\": null,\n            \"days_per_move\": 3,\n            \"posted_rounds\": 0,\n            \"wanted_rounds\": null,\n            \"has_fair_tie_breaks\": false,\n            \"counts_early_leavers\": false\n        },\n        {\n            \"name\": \"Winter cup\",\n            \"rated\": false,\n            \"state\": \"open\",\n            \"number\": 3,\n            \"rounds\": 0,\n            \"season\": 1,\n            \"system\": \"round_robin\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 0,\n            \"sinks_at\": null,\n            \"starts_at\": \"2027-05-01T20:27:13.104203+00:00\",\n            \"days_per_move\": 5,\n            \"posted_rounds\": 0,\n            \"wanted_rounds\": null,\n            \"has_fair_tie_breaks\": false,\n            \"counts_early_leavers\": false\n        }\n    ],\n    \"daily_puzzle_streaks\": [\n    ],\n    \"daily_puzzles_solved\": [\n    ],\n    \"older_imports_left_out\": 0,\n    \"daily_puzzles_turned_on\": [\n        {\n            \"is_on\": true,\n            \"next_at\": \"2027-04-02T20:27:16.824411+00:00\",\n            \"variant\": \"vs-checkers\",\n            \"first_at\": \"2027-04-01T20:27:16.824411+00:00\",\n            \"place_id\": 1\n        }\n    ],\n    \"waiting_for_the_computer\": [\n    ],\n    \"older_analysis_trees_left_out\": 0\n}"}}, "thread_title": null}}', '2027-04-01 20:27:19.580013+00', 9, '2027-04-01 20:27:19.524+00', true, false, false),
	('discord', '1621269795666132992', '{"reach": "receipt", "message": {"game": 30, "kind": "plain", "text": [{"bold": "Game 30"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "g2-g3"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[30, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:21.108798+00', 6, '2027-04-01 20:27:21.023+00', false, true, false),
	('discord', '1621269797671010304', '{"reach": "asker", "message": {"game": 30, "kind": "plain", "text": [{"bold": "Game 30"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You have offered a rematch, and it begins if your opponent accepts within a week."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:21.561928+00', 17, '2027-04-01 20:27:21.501+00', false, false, true),
	('discord', '1621269777957781504', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " turned on this channel''s daily puzzle, from Chess vs checkers."}, {"plain": " "}, {"plain": "It will follow summer time once they give their time zone in "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:16.827716+00', 9, '2027-04-01 20:27:16.801+00', false, false, true),
	('discord', '1621269786258309120', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"code": "a5-b6"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "Black answers "}, {"code": "Na6xc7"}, {"plain": "."}, {"plain": "\n"}, {"plain": "1 move to go."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "4k2r/2np1p1p/1D6/6p1/8/6C1/5D1D/8 w k - 0 2", "last": ["4k2r/2Dp1p1p/nD6/6p1/8/6C1/5D1D/8 b k - 0 1", "Na6xc7"], "marks": "none", "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false, "is_unaided": true}, "sides": null, "choices": [[{"label": "Man b6", "command": {"solve": [{"daily": 1}, 1, {"pick": ["b6-…", 0]}]}, "emphasis": "plain"}, {"label": "Man f2", "command": {"solve": [{"daily": 1}, 1, {"pick": ["f2-…", 0]}]}, "emphasis": "plain"}, {"label": "Man h2", "command": {"solve": [{"daily": 1}, 1, {"pick": ["h2-", 0]}]}, "emphasis": "plain"}, {"label": "Crowned g3", "command": {"solve": [{"daily": 1}, 1, {"pick": ["g3-…", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"daily": 1}, 1, "hint"]}, "emphasis": "plain"}, {"label": "Show the answer", "command": {"solve": [{"daily": 1}, 1, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:18.807502+00', 6, '2027-04-01 20:27:18.78+00', false, true, false),
	('discord', '1621269787399159808', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Analysis"}, {"plain": " · from game "}, {"plain": "26"}, {"plain": "\n"}, {"plain": "1…"}, {"plain": " "}, {"code": "a7-a6"}, {"plain": "\n"}, {"plain": "White to move."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1", "marks": {"played": "a7-a6"}, "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": null, "choices": [[{"label": "Pawn a2", "command": {"analysis": [1, {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"analysis": [1, {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"analysis": [1, {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"analysis": [1, {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e3", "command": {"analysis": [1, {"pick": ["e3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"analysis": [1, {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"analysis": [1, {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"analysis": [1, {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"analysis": [1, {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight g1-e2", "command": {"analysis": [1, {"pick": ["Ng1-e2", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"analysis": [1, {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop f1-e2", "command": {"analysis": [1, {"pick": ["Bf1-e2", 0]}]}, "emphasis": "plain"}, {"label": "Rook h1-h2", "command": {"analysis": [1, {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1", "command": {"analysis": [1, {"pick": ["Qd1-…", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"analysis": [1, {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "Undo", "command": {"analysis": [1, "undo"]}, "emphasis": "plain"}, {"label": "Back to the game", "command": {"browse": [[{"game": 26}, 1, false], "board"]}, "emphasis": "plain"}, {"label": "Flip", "command": {"analysis": [1, "flip"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:19.146914+00', 6, '2027-04-01 20:27:19.052+00', false, false, false),
	('discord', '1621269787919253504', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Imported"}, {"plain": " · "}, {"plain": "?"}, {"plain": " vs "}, {"plain": "?"}, {"plain": " · "}, {"plain": "Chess vs checkers"}, {"plain": " · "}, {"plain": "no result"}, {"plain": "\n"}, {"plain": "Move 1 of 1: "}, {"plain": "1…"}, {"plain": " "}, {"code": "f7-f6"}], "board": {"fen": "rn1qkbnr/pppppppp/8/8/3D4/D3D1D1/1D1D1D1D/D1D1D1D1 b kq - 0 1", "marks": {"played": "f7-f6"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false}, "sides": {"names": [{"plain": "?"}, {"plain": "?"}], "start": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "halves": null, "promotions": ""}, "choices": [[{"label": "Start", "command": {"browse": [[{"import": [1, 0]}, 0, false], "board"]}, "emphasis": "plain"}, {"label": "Previous", "command": {"browse": [[{"import": [1, 0]}, 1, false], "board"]}, "emphasis": "plain"}, {"label": "Next", "command": {"browse": [[{"import": [1, 0]}, 2, false], "board"]}, "emphasis": "disabled"}, {"label": "End", "command": {"browse": [[{"import": [1, 0]}, 2, false], "board"]}, "emphasis": "disabled"}, {"label": "Go to", "command": {"browse": [[{"import": [1, 0]}, 2, false], "jump"]}, "emphasis": "plain"}], [{"label": "Try a move", "command": {"browse": [[{"import": [1, 0]}, 2, false], {"try": ""}]}, "emphasis": "plain"}, {"label": "Flip", "command": {"browse": [[{"import": [1, 0]}, 2, true], "board"]}, "emphasis": "plain"}, {"label": "GIF", "command": {"imported": [1, 0, "gif"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:19.204999+00', 6, '2027-04-01 20:27:19.176+00', true, false, false),
	('discord', '1621269788179300352', '{"reach": "asker", "message": {"game": 26, "kind": "plain", "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "board": null, "sides": {"names": [{"name": 6}, {"name": 7}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "choices": [[{"label": "Step through", "command": {"browse": [[{"game": 26}, 0, false], "board"]}, "emphasis": "main"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"replay": {"theme": "brown", "bottom": "white", "recording": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "moves": ["e2-e3"], "variant": "chaughts"}}}, "thread_title": null}}', '2027-04-01 20:27:19.280204+00', 6, '2027-04-01 20:27:19.238+00', true, false, false),
	('discord', '1621269788762308609', '{"reach": "asker", "message": {"game": 26, "kind": "plain", "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", as PGN."}], "board": null, "sides": null, "choices": [[{"label": "All my games", "command": {"export_all": 0}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"pgn": {"name": "chaughts-game-26.pgn", "text": "[Event \"rated game\"]\n[Site \"Chaughts\"]\n[Date \"2027.04.01\"]\n[Round \"-\"]\n[White \"alice\"]\n[Black \"bob\"]\n[GameId \"26\"]\n[Termination \"unterminated\"]\n[Result \"*\"]\n[Variant \"chaughts\"]\n[SetUp \"1\"]\n[FEN \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\"]\n\n1. e2-e3 *\n\n"}}, "thread_title": null}}', '2027-04-01 20:27:19.417034+00', 6, '2027-04-01 20:27:19.377+00', false, false, false),
	('discord', '1621269789026549760', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"name": 6}, {"plain": " in this club"}, {"plain": "\n\n"}, {"bold": "Chaughts"}, {"plain": "\n"}, {"plain": "White"}, {"plain": ": "}, {"plain": "5 won, 3 drawn, 0 lost"}, {"plain": "\n"}, {"plain": "Black"}, {"plain": ": "}, {"plain": "2 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": "\n"}, {"plain": "White, diagonal men"}, {"plain": ": "}, {"plain": "1 won, 0 drawn, 1 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " · "}, {"plain": "rated "}, {"plain": "1662?"}, {"plain": "\n"}, {"plain": "White, diagonal men"}, {"plain": ": "}, {"plain": "1 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " · "}, {"plain": "rated "}, {"plain": "1500?"}, {"plain": "\n"}, {"plain": "White, diagonal men"}, {"plain": ": "}, {"plain": "0 won, 1 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": "\n"}, {"plain": "White, orthogonal men"}, {"plain": ": "}, {"plain": "0 won, 0 drawn, 1 lost"}, {"plain": "\n\n"}, {"plain": "Against "}, {"name": 7}, {"plain": ": "}, {"plain": "7 won, 4 drawn, 2 lost"}, {"plain": "\n"}, {"plain": "Against "}, {"name": 10}, {"plain": ": "}, {"plain": "2 won, 0 drawn, 0 lost"}, {"plain": "\n\n"}, {"plain": "A ? marks a rating that is still provisional."}, {"plain": "\n\n"}, {"bold": "Puzzles"}, {"plain": " · "}, {"plain": "rated "}, {"plain": "923?"}, {"plain": "\n"}, {"plain": "1 solved, streak 1, best streak 1"}, {"plain": "\n"}, {"bold": "Tournaments"}, {"plain": ": won 1 of 1."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"ratings": [["Chess vs checkers 24", [1662.3109130859375]], ["Chess vs checkers 16", [1500.0]]]}, "thread_title": null}}', '2027-04-01 20:27:19.480708+00', 6, '2027-04-01 20:27:19.44+00', false, false, false),
	('discord', '1621269831510654976', '{"reach": "receipt", "message": {"game": null, "kind": "acknowledgement", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 7}, {"plain": " has joined, which makes 2 players."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:29.648699+00', 7, '2027-04-01 20:27:29.569+00', false, false, true),
	('discord', '1621269789672472576', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Chaughts"}, {"plain": " ("}, {"code": "chaughts"}, {"plain": "): "}, {"plain": "chess pieces that capture by jumping"}, {"plain": "."}, {"plain": " "}, {"plain": "The sides are about even."}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": " ("}, {"code": "vs-checkers"}, {"plain": "): "}, {"plain": "12 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army less a bishop"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "Black has a big advantage."}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " ("}, {"code": "vs-checkers-24"}, {"plain": "): "}, {"plain": "24 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "White has a big advantage."}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " ("}, {"code": "vs-checkers-16"}, {"plain": "): "}, {"plain": "16 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "Black has a big advantage."}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": " ("}, {"code": "vs-orthogonal"}, {"plain": "): "}, {"plain": "16 orthogonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "White has a small advantage."}, {"plain": "\n"}, {"bold": "Diagonal vs orthogonal"}, {"plain": " ("}, {"code": "diagonal-vs-orthogonal"}, {"plain": "): "}, {"plain": "16 diagonal men"}, {"plain": " (White) vs "}, {"plain": "16 orthogonal men"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "Black has a big advantage."}, {"plain": "\n"}, {"bold": "Chess vs fair checkers"}, {"plain": " ("}, {"code": "vs-checkers-fair"}, {"plain": "): "}, {"plain": "20 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "The sides are about even."}, {"plain": "\n"}, {"plain": "Handicaps, where the stronger player starts with less: "}, {"code": "chaughts-queen-odds"}, {"plain": " (from White)"}, {"plain": ", "}, {"code": "chaughts-knights-odds"}, {"plain": " (from White)"}, {"plain": ", "}, {"code": "orthogonal-queen-odds"}, {"plain": " (from Black)"}, {"plain": ", "}, {"code": "orthogonal-men-odds"}, {"plain": " (from White)"}, {"plain": "."}, {"plain": "\n\n"}, {"plain": "Mark Hedden invented Chaughts (2000), and Daniil Frolov the next five (Chess vs checkers, 2010). Which would you like to learn?"}], "board": null, "sides": null, "choices": [[{"label": "Chaughts", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers", "command": {"rules": ["vs-checkers", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 24", "command": {"rules": ["vs-checkers-24", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 16", "command": {"rules": ["vs-checkers-16", 0]}, "emphasis": "plain"}, {"label": "Chess vs orthogonal", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}, {"label": "Diagonal vs orthogonal", "command": {"rules": ["diagonal-vs-orthogonal", 0]}, "emphasis": "plain"}, {"label": "Chess vs fair checkers", "command": {"rules": ["vs-checkers-fair", 0]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:19.64802+00', 6, '2027-04-01 20:27:19.594+00', false, false, false),
	('discord', '1621269792272941060', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "What would you like to do? You need not know the rules to begin."}], "board": null, "sides": null, "choices": [[{"label": "Find an opponent", "command": {"lobby": {"games": ["anyone", 0]}}, "emphasis": "main"}, {"label": "Play a friend", "command": {"lobby": {"games": ["friend", 0]}}, "emphasis": "plain"}, {"label": "Play the computer", "command": {"lobby": {"games": ["computer", 0]}}, "emphasis": "plain"}, {"label": "Learn", "command": {"learn": null}, "emphasis": "plain"}, {"label": "A puzzle", "command": {"puzzle": null}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:20.273531+00', 6, '2027-04-01 20:27:20.214+00', false, false, false),
	('discord', '1621269790033182720', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"sign_in": [6, 1, "/"]}, {"plain": "\n"}, {"plain": "This link is yours alone, and works once, within 10 minutes. For 30 days after that, Open board under a game takes you straight there."}], "board": null, "sides": null, "choices": [[{"label": "Sign out everywhere", "command": "sign_out", "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:19.705363+00', 6, '2027-04-01 20:27:19.68+00', false, false, false),
	('discord', '1621269791937396736', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"sign_in": [7, 1, "/"]}, {"plain": "\n"}, {"plain": "This link is yours alone, and works once, within 10 minutes. For 30 days after that, Open board under a game takes you straight there."}], "board": null, "sides": null, "choices": [[{"label": "Sign out everywhere", "command": "sign_out", "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:20.184602+00', 7, '2027-04-01 20:27:20.134+00', false, false, false),
	('discord', '1621269792566542336', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Which game would you like?"}, {"plain": "\n"}, {"bold": "Chess vs fair checkers"}, {"plain": ": "}, {"plain": "An army of draughtsmen against a chess army, evenly matched."}, {"plain": "\n"}, {"bold": "Chaughts"}, {"plain": ": "}, {"plain": "Chess pieces that capture by jumping, as in draughts."}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": ": "}, {"plain": "Draughtsmen that move along ranks and files take on a chess army."}, {"plain": "\n"}, {"plain": "Your opponent comes from a pool of players in all the servers and rooms that I am in. They learn your display name and nothing else, and I carry no messages between you. They will see you as "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Chess vs fair checkers", "command": {"lobby": {"look": ["vs-checkers-fair", 3]}}, "emphasis": "main"}, {"label": "Chaughts", "command": {"lobby": {"look": ["chaughts", 3]}}, "emphasis": "plain"}, {"label": "Chess vs orthogonal", "command": {"lobby": {"look": ["vs-orthogonal", 3]}}, "emphasis": "plain"}, {"label": "More", "command": {"lobby": {"games": ["anyone", 1]}}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"games": ["vs-checkers-fair", "chaughts", "vs-orthogonal"]}, "thread_title": null}}', '2027-04-01 20:27:20.305819+00', 6, '2027-04-01 20:27:20.284+00', false, false, false),
	('discord', '1621269792948224000', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "You are looking for an opponent in "}, {"plain": "Chaughts"}, {"plain": " ("}, {"plain": "3 days a move"}, {"plain": ")"}, {"plain": "."}, {"plain": " "}, {"plain": "I will go on looking for a week, and tell you as soon as the game begins. If your opponent wants a little more time for each move, you both get it. Meanwhile you could warm up."}], "board": null, "sides": null, "choices": [[{"label": "Play the computer", "command": {"practice": ["chaughts", "white", 1]}, "emphasis": "main"}, {"label": "A lesson", "command": {"learn": "chaughts"}, "emphasis": "plain"}, {"label": "Stop looking", "command": {"lobby": "stop_looking"}, "emphasis": "plain"}], [{"label": "Another game too", "command": {"lobby": {"games": ["anyone", 0]}}, "emphasis": "plain"}, {"label": "1 day a move", "command": {"lobby": {"look": ["chaughts", 1]}}, "emphasis": "plain"}, {"label": "7 days a move", "command": {"lobby": {"look": ["chaughts", 7]}}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:20.477073+00', 6, '2027-04-01 20:27:20.375+00', false, false, false),
	('discord', '1621269793585758208', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "What would you like to do? You need not know the rules to begin."}], "board": null, "sides": null, "choices": [[{"label": "Find an opponent", "command": {"lobby": {"games": ["anyone", 0]}}, "emphasis": "main"}, {"label": "Play a friend", "command": {"lobby": {"games": ["friend", 0]}}, "emphasis": "plain"}, {"label": "Play the computer", "command": {"lobby": {"games": ["computer", 0]}}, "emphasis": "plain"}, {"label": "Learn", "command": {"learn": null}, "emphasis": "plain"}, {"label": "A puzzle", "command": {"puzzle": null}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:20.578656+00', 17, '2027-04-01 20:27:20.527+00', false, false, false),
	('discord', '1621269793854193664', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Which game would you like?"}, {"plain": "\n"}, {"bold": "Chaughts"}, {"plain": ": "}, {"plain": "Chess pieces that capture by jumping, as in draughts."}, {"plain": " "}, {"bold": "Someone is waiting to play it."}, {"plain": "\n"}, {"bold": "Chess vs fair checkers"}, {"plain": ": "}, {"plain": "An army of draughtsmen against a chess army, evenly matched."}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": ": "}, {"plain": "Draughtsmen that move along ranks and files take on a chess army."}, {"plain": "\n"}, {"plain": "Your opponent comes from a pool of players in all the servers and rooms that I am in. They learn your display name and nothing else, and I carry no messages between you. They will see you as "}, {"name": 17}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Chaughts", "command": {"lobby": {"look": ["chaughts", 3]}}, "emphasis": "main"}, {"label": "Chess vs fair checkers", "command": {"lobby": {"look": ["vs-checkers-fair", 3]}}, "emphasis": "plain"}, {"label": "Chess vs orthogonal", "command": {"lobby": {"look": ["vs-orthogonal", 3]}}, "emphasis": "plain"}, {"label": "More", "command": {"lobby": {"games": ["anyone", 1]}}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"games": ["chaughts", "vs-checkers-fair", "vs-orthogonal"]}, "thread_title": null}}', '2027-04-01 20:27:20.625159+00', 17, '2027-04-01 20:27:20.591+00', false, false, false),
	('discord', '1621269794328150017', '{"reach": "receipt", "message": {"game": 30, "kind": "plain", "text": [{"bold": "Game 30"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[30, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:20.803479+00', 17, '2027-04-01 20:27:20.704+00', false, false, true),
	('discord', '1621269796211392512', '{"reach": "receipt", "message": {"game": 30, "kind": "plain", "text": [{"bold": "Game 30"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "h6-h5"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[30, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:21.266687+00', 17, '2027-04-01 20:27:21.153+00', false, true, false),
	('discord', '1621269799294205953', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "You are looking for an opponent in "}, {"plain": "Chess vs orthogonal"}, {"plain": " ("}, {"plain": "3 days a move"}, {"plain": ")"}, {"plain": "."}, {"plain": " "}, {"plain": "I will go on looking for a week, and tell you as soon as the game begins. If your opponent wants a little more time for each move, you both get it. Meanwhile you could warm up."}], "board": null, "sides": null, "choices": [[{"label": "Play the computer", "command": {"practice": ["vs-orthogonal", "white", 1]}, "emphasis": "main"}, {"label": "A lesson", "command": {"learn": "orthogonal"}, "emphasis": "plain"}, {"label": "Stop looking", "command": {"lobby": "stop_looking"}, "emphasis": "plain"}], [{"label": "Another game too", "command": {"lobby": {"games": ["anyone", 0]}}, "emphasis": "plain"}, {"label": "1 day a move", "command": {"lobby": {"look": ["vs-orthogonal", 1]}}, "emphasis": "plain"}, {"label": "7 days a move", "command": {"lobby": {"look": ["vs-orthogonal", 7]}}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:21.941739+00', 6, '2027-04-01 20:27:21.888+00', false, false, false),
	('discord', '1621269796756652033', '{"reach": "asker", "message": {"game": 30, "kind": "plain", "text": [{"bold": "Game 30"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Resign this game? "}, {"name": 6}, {"plain": " would win."}], "board": null, "sides": null, "choices": [[{"label": "Resign", "command": {"game": [[30, 2], "confirm_resign"]}, "emphasis": "danger"}, {"label": "Keep playing", "command": {"game": [[30, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:21.303846+00', 17, '2027-04-01 20:27:21.283+00', false, false, false),
	('discord', '1621269796962172929', '{"reach": "receipt", "message": {"game": 30, "kind": "plain", "text": [{"bold": "Game 30"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "1–0"}, {"plain": " · "}, {"name": 17}, {"plain": " resigns. "}, {"name": 6}, {"plain": " wins."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:21.461367+00', 17, '2027-04-01 20:27:21.332+00', false, false, true),
	('discord', '1621269799562641408', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Your move"}, {"plain": "\n"}, {"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " · "}, {"name": 7}, {"plain": " · "}, {"plain": "4 d 23 h left"}, {"plain": "\n"}, {"bold": "Game 28"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " · "}, {"name": 7}, {"plain": " · "}, {"plain": "4 d 23 h left"}, {"plain": "\n"}, {"plain": "You are looking for an opponent in "}, {"plain": "Chess vs orthogonal"}, {"plain": " ("}, {"plain": "3 days a move"}, {"plain": ")"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Open a game, or start something new."}], "board": null, "sides": null, "choices": [[{"label": "Game 27", "command": {"game": [[27, null], "board"]}, "emphasis": "main"}, {"label": "Game 28", "command": {"game": [[28, null], "board"]}, "emphasis": "plain"}], [{"label": "Find an opponent", "command": {"lobby": {"games": ["anyone", 0]}}, "emphasis": "plain"}, {"label": "Play a friend", "command": {"lobby": {"games": ["friend", 0]}}, "emphasis": "plain"}, {"label": "Play the computer", "command": {"lobby": {"games": ["computer", 0]}}, "emphasis": "plain"}, {"label": "Learn", "command": {"learn": null}, "emphasis": "plain"}, {"label": "A puzzle", "command": {"puzzle": null}, "emphasis": "plain"}], [{"label": "Stop looking", "command": {"lobby": "stop_looking"}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:22.003475+00', 6, '2027-04-01 20:27:21.952+00', false, false, false),
	('discord', '1621269801408135168', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "Send your friend this code:"}, {"plain": "\n"}, {"code": "0DC38-0EC8B-94EB9-B3A67"}, {"plain": "\n"}, {"plain": "They give it to "}, {"command": "play"}, {"plain": " in any chat that I am in, on Discord or Matrix. You each get the boards in your own place."}, {"plain": "\n"}, {"plain": "Or send this link: "}, {"url": "http://127.0.0.1:29302/invitation/0DC38-0EC8B-94EB9-B3A67"}, {"plain": "\n"}, {"plain": "It is for one casual game of Chaughts, "}, {"plain": "5 days a move"}, {"plain": ", and it expires "}, {"time": "2027-04-08T20:27:22.411908Z"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Withdraw it", "command": {"lobby": {"withdraw": 2}}, "emphasis": "plain"}], [{"label": "Challenge anyone here", "command": {"lobby": {"challenge": "chaughts"}}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:22.431778+00', 6, '2027-04-01 20:27:22.392+00', false, false, false),
	('discord', '1621269801659793410', '{"reach": "receipt", "message": {"game": 31, "kind": "plain", "text": [{"bold": "Game 31"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "The club''s game has begun, and its board is posted in this channel."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:22.581761+00', 9, '2027-04-01 20:27:22.452+00', false, false, true),
	('discord', '1621269802251190272', '{"reach": "asker", "message": {"game": 31, "kind": "plain", "text": [{"bold": "Game 31"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Your vote is for "}, {"code": "e2-e4"}, {"plain": "."}, {"plain": " "}, {"plain": "You can change it until the move is made."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:22.637229+00', 6, '2027-04-01 20:27:22.593+00', false, true, false),
	('discord', '1621269797973000192', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Your move"}, {"plain": "\n"}, {"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " · "}, {"name": 7}, {"plain": " · "}, {"plain": "4 d 23 h left"}, {"plain": "\n"}, {"bold": "Game 28"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " · "}, {"name": 7}, {"plain": " · "}, {"plain": "4 d 23 h left"}, {"plain": "\n"}, {"plain": "Open a game, or start something new."}], "board": null, "sides": null, "choices": [[{"label": "Game 27", "command": {"game": [[27, null], "board"]}, "emphasis": "main"}, {"label": "Game 28", "command": {"game": [[28, null], "board"]}, "emphasis": "plain"}], [{"label": "Find an opponent", "command": {"lobby": {"games": ["anyone", 0]}}, "emphasis": "plain"}, {"label": "Play a friend", "command": {"lobby": {"games": ["friend", 0]}}, "emphasis": "plain"}, {"label": "Play the computer", "command": {"lobby": {"games": ["computer", 0]}}, "emphasis": "plain"}, {"label": "Learn", "command": {"learn": null}, "emphasis": "plain"}, {"label": "A puzzle", "command": {"puzzle": null}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:21.604969+00', 6, '2027-04-01 20:27:21.573+00', false, false, false),
	('discord', '1621269798472122368', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Which game would you like?"}, {"plain": "\n"}, {"bold": "Chess vs fair checkers"}, {"plain": ": "}, {"plain": "An army of draughtsmen against a chess army, evenly matched."}, {"plain": "\n"}, {"bold": "Chaughts"}, {"plain": ": "}, {"plain": "Chess pieces that capture by jumping, as in draughts."}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": ": "}, {"plain": "Draughtsmen that move along ranks and files take on a chess army."}, {"plain": "\n"}, {"plain": "Your opponent comes from a pool of players in all the servers and rooms that I am in. They learn your display name and nothing else, and I carry no messages between you. They will see you as "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Chess vs fair checkers", "command": {"lobby": {"look": ["vs-checkers-fair", 3]}}, "emphasis": "main"}, {"label": "Chaughts", "command": {"lobby": {"look": ["chaughts", 3]}}, "emphasis": "plain"}, {"label": "Chess vs orthogonal", "command": {"lobby": {"look": ["vs-orthogonal", 3]}}, "emphasis": "plain"}, {"label": "More", "command": {"lobby": {"games": ["anyone", 1]}}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"games": ["vs-checkers-fair", "chaughts", "vs-orthogonal"]}, "thread_title": null}}', '2027-04-01 20:27:21.736575+00', 6, '2027-04-01 20:27:21.692+00', false, false, false),
	('discord', '1621269802477682689', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 32"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:22.681041+00', 17, '2027-04-01 20:27:22.647+00', false, false, true),
	('discord', '1621269799927545856', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Which game would you like?"}, {"plain": "\n"}, {"bold": "Chess vs fair checkers"}, {"plain": ": "}, {"plain": "An army of draughtsmen against a chess army, evenly matched."}, {"plain": "\n"}, {"bold": "Chaughts"}, {"plain": ": "}, {"plain": "Chess pieces that capture by jumping, as in draughts."}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": ": "}, {"plain": "Draughtsmen that move along ranks and files take on a chess army."}, {"plain": "\n"}, {"plain": "You will get a code to send to your friend. If they are in this chat, you can name them in "}, {"command": "challenge"}, {"plain": " instead."}], "board": null, "sides": null, "choices": [[{"label": "Chess vs fair checkers", "command": {"lobby": {"invite": "vs-checkers-fair"}}, "emphasis": "main"}, {"label": "Chaughts", "command": {"lobby": {"invite": "chaughts"}}, "emphasis": "plain"}, {"label": "Chess vs orthogonal", "command": {"lobby": {"invite": "vs-orthogonal"}}, "emphasis": "plain"}, {"label": "More", "command": {"lobby": {"games": ["friend", 1]}}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"games": ["vs-checkers-fair", "chaughts", "vs-orthogonal"]}, "thread_title": null}}', '2027-04-01 20:27:22.069739+00', 6, '2027-04-01 20:27:22.039+00', false, false, false),
	('discord', '1621269802716758016', '{"reach": "receipt", "message": {"game": 32, "kind": "plain", "text": [{"bold": "Game 32"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 17}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[32, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:22.803299+00', 19, '2027-04-01 20:27:22.704+00', false, false, true),
	('discord', '1621269803673059328', '{"reach": "receipt", "message": {"game": 32, "kind": "plain", "text": [{"bold": "Game 32"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "g2-g3"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[32, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:22.96949+00', 17, '2027-04-01 20:27:22.932+00', false, true, false),
	('discord', '1621269803937300480', '{"reach": "receipt", "message": {"game": 32, "kind": "plain", "text": [{"bold": "Game 32"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "h6-h5"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[32, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:23.08132+00', 19, '2027-04-01 20:27:22.995+00', false, true, false),
	('discord', '1621269804398673920', '{"reach": "asker", "message": {"game": 32, "kind": "plain", "text": [{"bold": "Game 32"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Resign this game? "}, {"name": 19}, {"plain": " would win."}], "board": null, "sides": null, "choices": [[{"label": "Resign", "command": {"game": [[32, 2], "confirm_resign"]}, "emphasis": "danger"}, {"label": "Keep playing", "command": {"game": [[32, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:23.131465+00', 17, '2027-04-01 20:27:23.105+00', false, false, false),
	('discord', '1621269804960710656', '{"reach": "receipt", "message": {"game": 32, "kind": "plain", "text": [{"bold": "Game 32"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "0–1"}, {"plain": " · "}, {"name": 17}, {"plain": " resigns. "}, {"name": 19}, {"plain": " wins."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:23.446156+00', 17, '2027-04-01 20:27:23.239+00', false, false, true),
	('discord', '1621269806013480960', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 33"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:23.620665+00', 17, '2027-04-01 20:27:23.49+00', false, false, true),
	('discord', '1621269806726512640', '{"reach": "receipt", "message": {"game": 33, "kind": "plain", "text": [{"bold": "Game 33"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 17}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[33, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:23.754715+00', 19, '2027-04-01 20:27:23.66+00', false, false, true),
	('discord', '1621269807829614592', '{"reach": "receipt", "message": {"game": 33, "kind": "plain", "text": [{"bold": "Game 33"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "g2-g3"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[33, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:23.960319+00', 17, '2027-04-01 20:27:23.923+00', false, true, false),
	('discord', '1621269835851759617', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 41"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:30.640251+00', 7, '2027-04-01 20:27:30.604+00', false, false, true),
	('discord', '1621269808144187392', '{"reach": "receipt", "message": {"game": 33, "kind": "plain", "text": [{"bold": "Game 33"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "h6-h5"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[33, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:24.052467+00', 19, '2027-04-01 20:27:23.998+00', false, true, false),
	('discord', '1621269808509091840', '{"reach": "asker", "message": {"game": 33, "kind": "plain", "text": [{"bold": "Game 33"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Resign this game? "}, {"name": 19}, {"plain": " would win."}], "board": null, "sides": null, "choices": [[{"label": "Resign", "command": {"game": [[33, 2], "confirm_resign"]}, "emphasis": "danger"}, {"label": "Keep playing", "command": {"game": [[33, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:24.124802+00', 17, '2027-04-01 20:27:24.085+00', false, false, false),
	('discord', '1621269808735584256', '{"reach": "receipt", "message": {"game": 33, "kind": "plain", "text": [{"bold": "Game 33"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "0–1"}, {"plain": " · "}, {"name": 17}, {"plain": " resigns. "}, {"name": 19}, {"plain": " wins."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:24.192817+00', 17, '2027-04-01 20:27:24.139+00', false, false, true),
	('discord', '1621269816402771969', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Vue : mon camp"}, {"plain": " · "}, {"plain": "le camp affiché en bas"}, {"plain": "\n"}, {"bold": "Thème : marron"}, {"plain": " · "}, {"plain": "marron, vert ou daltonien"}, {"plain": "\n"}, {"bold": "Confirmer les coups tapés : non"}, {"plain": " · "}, {"plain": "voir un coup saisi avant qu’il soit joué"}, {"plain": "\n"}, {"bold": "Confirmer les coups choisis : oui"}, {"plain": " · "}, {"plain": "voir un coup choisi par bouton avant qu’il soit joué"}, {"plain": "\n"}, {"bold": "Coup auto : non"}, {"plain": " · "}, {"plain": "quand vous n’avez qu’une réponse légale, elle est jouée pour vous"}, {"plain": "\n"}, {"bold": "Plateau texte : non"}, {"plain": " · "}, {"plain": "le plateau aussi en texte, pour les lecteurs d’écran"}, {"plain": "\n"}, {"bold": "Rappels en privé : non"}, {"plain": " · "}, {"plain": "les rappels aussi en message privé"}, {"plain": "\n"}, {"bold": "Me nommer si je résous : oui"}, {"plain": " · "}, {"plain": "votre nom sous le problème du jour que vous avez résolu"}, {"plain": "\n"}, {"bold": "Fuseau horaire : non défini"}, {"plain": " · pour les dates que vous tapez et les heures sur Matrix ; à régler avec "}, {"command": "settings"}, {"plain": " "}, {"code": "timezone Europe/Berlin"}, {"plain": "\n"}, {"bold": "Langue : Français"}, {"plain": " · pour mes réponses et les lettres des pièces que vous saisissez"}, {"plain": "\n"}, {"plain": "Choisissez un réglage pour le modifier."}], "board": null, "sides": null, "choices": [[{"label": "Vue : mon camp", "command": {"settings": [{"orientation": "white"}]}, "emphasis": "plain"}, {"label": "Thème : marron", "command": {"settings": [{"theme": "green"}]}, "emphasis": "plain"}, {"label": "Confirmer les coups tapés : non", "command": {"settings": [{"confirm": true}]}, "emphasis": "plain"}, {"label": "Confirmer les coups choisis : oui", "command": {"settings": [{"last_look": false}]}, "emphasis": "plain"}, {"label": "Coup auto : non", "command": {"settings": [{"automove": true}]}, "emphasis": "plain"}, {"label": "Plateau texte : non", "command": {"settings": [{"text_board": true}]}, "emphasis": "plain"}, {"label": "Rappels en privé : non", "command": {"settings": [{"dm_reminders": true}]}, "emphasis": "plain"}, {"label": "Me nommer si je résous : oui", "command": {"settings": [{"named_as_solver": false}]}, "emphasis": "plain"}], [{"label": "Congé", "command": {"vacation": null}, "emphasis": "plain"}, {"label": "🌐 Langue", "command": "languages", "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "fr", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:25.994043+00', 20, '2027-04-01 20:27:25.967+00', false, false, false),
	('discord', '1621269821565960192', '{"reach": "receipt", "message": {"game": 35, "kind": "plain", "text": [{"bold": "Game 35"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 1}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[35, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:27.287218+00', 6, '2027-04-01 20:27:27.198+00', false, false, true),
	('discord', '1621269831141556224', '{"reach": "receipt", "message": {"game": null, "kind": "acknowledgement", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:29.550549+00', 6, '2027-04-01 20:27:29.481+00', false, false, true),
	('discord', '1621269833037381634', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Ladder 5"}, {"plain": " · "}, {"plain": "It is open, and anyone here can join."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:29.976067+00', 17, '2027-04-01 20:27:29.933+00', false, false, true),
	('discord', '1621269833293234176', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Ladder 5"}, {"plain": " · "}, {"plain": "You are on rung 1."}, {"plain": " "}, {"plain": "That is the top, so it is for the others to challenge you."}], "board": null, "sides": null, "choices": [[{"label": "Standings", "command": {"tournament": [5, {"standings": 0}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:30.074187+00', 17, '2027-04-01 20:27:29.994+00', false, false, true),
	('discord', '1621269834228563969', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Ladder 5"}, {"plain": " · "}, {"name": 19}, {"plain": " challenges "}, {"name": 17}, {"plain": " for their rung."}, {"plain": " "}, {"plain": "Their games are "}, {"plain": "38"}, {"thread": 38}, {"plain": " and "}, {"plain": "39"}, {"thread": 39}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:30.410315+00', 19, '2027-04-01 20:27:30.217+00', false, false, true),
	('discord', '1621269835147116544', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 40"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:30.498594+00', 9, '2027-04-01 20:27:30.436+00', false, false, true),
	('discord', '1621269815974952962', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s language to "}, {"plain": "Русский"}, {"plain": ". Each player chooses their own with "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:25.954803+00', 9, '2027-04-01 20:27:25.865+00', false, false, true),
	('discord', '1621269816725733377', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 34"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:26.081543+00', 9, '2027-04-01 20:27:26.044+00', false, false, true),
	('discord', '1621269829941985280', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "Review of "}, {"bold": "Game 8"}, {"plain": " · "}, {"plain": "Chess vs checkers 24"}, {"plain": " · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ". The higher the line, the better White stood."}, {"plain": "\n"}, {"plain": "The computer found no big mistake."}], "board": null, "sides": null, "choices": [[{"label": "Step through", "command": {"browse": [[{"game": 8}, 0, false], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"advantage": [[0.2867302894592285, 0.2612970471382141, 0.34741419553756714], []]}, "thread_title": null}}', '2027-04-01 20:27:29.343119+00', 6, '2027-04-01 20:27:29.195+00', false, false, false),
	('discord', '1621269830709542912', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play, and start it when everyone is in."}, {"plain": " "}, {"plain": "With 4 players it has 3 rounds, and is likely to last about "}, {"plain": "32 months"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Repeat when it ends", "command": {"tournament": [4, {"repeat": "after_last"}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:29.46538+00', 9, '2027-04-01 20:27:29.378+00', false, false, true),
	('discord', '1621269831942668289', '{"reach": "receipt", "message": {"game": null, "kind": "acknowledgement", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " has joined, which makes 3 players."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:29.717654+00', 9, '2027-04-01 20:27:29.672+00', false, false, true),
	('discord', '1621269832269824000', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:29.911783+00', 9, '2027-04-01 20:27:29.75+00', false, false, true),
	('discord', '1621269835495243777', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s language to "}, {"plain": "Русский"}, {"plain": ". Each player chooses their own with "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:30.574465+00', 9, '2027-04-01 20:27:30.519+00', false, false, true),
	('discord', '1621269836069863425', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s language to "}, {"plain": "English"}, {"plain": ". Each player chooses their own with "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:30.69273+00', 9, '2027-04-01 20:27:30.656+00', false, false, true),
	('discord', '1621269833767190529', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Ladder 5"}, {"plain": " · "}, {"plain": "You are on rung 2."}, {"plain": " "}, {"plain": "Whom would you like to challenge? Both games of the match begin at once."}], "board": null, "sides": null, "choices": [[{"label": "1. gus", "command": {"tournament": [5, {"challenge": 17}]}, "emphasis": "plain"}, {"label": "Standings", "command": {"tournament": [5, {"standings": 0}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:30.192378+00', 19, '2027-04-01 20:27:30.107+00', false, false, true),
	('discord', '1621269836363464704', '{"reach": "receipt", "message": {"game": 42, "kind": "plain", "text": [{"bold": "Game 42"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 1}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[42, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 20:27:30.802927+00', 6, '2027-04-01 20:27:30.726+00', false, false, true);
INSERT INTO public.fixtures VALUES
	(1, 0, 1, 2, 15, 16, NULL, true),
	(1, 1, 2, 0, 17, 18, NULL, true),
	(1, 2, 0, 1, 19, 20, NULL, true),
	(4, 0, 2, NULL, NULL, NULL, '{4,0}', false),
	(4, 0, 0, 1, 36, 37, NULL, false),
	(5, 0, 1, 0, 38, 39, NULL, false);
INSERT INTO public.games VALUES
	(1, 1, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-31 20:26:37.965+00', 6, 7, 2, 2, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 20:26:37.992707+00', '2027-01-03 20:26:37.992707+00', '2026-12-31 20:26:37.992707+00', '2027-01-03 02:26:37.755259+00', '2026-12-31 20:26:37.815156+00', '2026-12-31 20:26:37.980862+00', 'checkmate', 'white', NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(2, 1, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-31 20:26:38.427+00', 6, 7, 3, 3, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 20:26:38.437619+00', '2027-01-03 20:26:38.437619+00', '2026-12-31 20:26:38.437619+00', '2027-01-03 02:26:38.255202+00', '2026-12-31 20:26:38.294637+00', '2026-12-31 20:26:38.431733+00', 'stalemate', 'white', NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(12, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 20:26:42.768+00', 6, 7, 13, 13, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 20:26:42.800651+00', '2027-01-03 20:26:42.800651+00', '2026-12-31 20:26:42.800651+00', '2027-01-03 02:26:42.779686+00', '2026-12-31 20:26:42.80298+00', '2026-12-31 20:26:42.896846+00', 'aborted', NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(3, 1, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', '7k/8/8/8/8/2K5/8/8 b - - 0 1', 1, 1, '2026-12-31 20:26:38.735+00', 6, 7, 4, 4, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 20:26:38.77644+00', '2027-01-03 20:26:38.77644+00', '2026-12-31 20:26:38.77644+00', '2027-01-03 02:26:38.588496+00', '2026-12-31 20:26:38.623384+00', '2026-12-31 20:26:38.77235+00', 'bare_kings', NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(4, 1, 'chaughts', '7k/p7/8/8/8/8/8/KR6 w - - 99 80', '7k/p7/8/8/8/8/1R6/K7 b - - 100 80', 1, 1, '2026-12-31 20:26:39.027+00', 6, 7, 5, 5, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 20:26:39.038442+00', '2027-01-03 20:26:39.038442+00', '2026-12-31 20:26:39.038442+00', '2027-01-03 02:26:38.920356+00', '2026-12-31 20:26:38.939233+00', '2026-12-31 20:26:39.031473+00', 'no_progress', NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(8, 1, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', 2, 2, '2026-12-31 20:26:40.82+00', 6, 7, 9, 9, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 20:26:40.835824+00', '2027-01-03 20:26:40.835824+00', '2026-12-31 20:26:40.835824+00', '2027-01-03 02:26:40.580731+00', '2026-12-31 20:26:40.606352+00', '2026-12-31 20:26:40.900898+00', 'resignation', 'white', NULL, true, 1, NULL, '', false, NULL, '{1500,1500}', '{1662.3109,1337.6891}'),
	(10, 1, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', 1, 1, '2026-12-31 20:26:41.86+00', 6, 7, 11, 11, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 20:26:41.872954+00', '2027-01-03 20:26:41.872954+00', '2026-12-31 20:26:41.872954+00', '2027-01-03 02:26:41.604411+00', '2026-12-31 20:26:41.652436+00', '2026-12-31 20:26:41.972376+00', 'adjudicated', 'black', NULL, true, NULL, NULL, '', false, NULL, NULL, NULL),
	(15, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 20:26:43.512208+00', 7, 10, 14, 14, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 20:26:43.600414+00', '2027-01-03 20:26:43.600414+00', '2026-12-31 20:26:43.600414+00', '2027-01-03 02:26:43.512208+00', '2026-12-31 20:26:43.607412+00', '2026-12-31 20:26:43.842142+00', 'resignation', 'white', NULL, true, NULL, 1, '', false, NULL, NULL, NULL),
	(5, 1, 'chaughts', 'k7/p7/8/8/8/8/8/4K2R w - - 0 1', 'k7/p7/8/8/8/8/8/4K2R w - - 8 5', 8, 8, '2026-12-31 20:26:39.773+00', 6, 7, 6, 6, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 20:26:39.79616+00', '2027-01-03 20:26:39.79616+00', '2026-12-31 20:26:39.79616+00', '2027-01-03 02:26:39.188305+00', '2026-12-31 20:26:39.204688+00', '2026-12-31 20:26:39.783415+00', 'repetition', NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(6, 1, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', 1, 1, '2026-12-31 20:26:40.135+00', 6, 7, 7, 7, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 20:26:40.144388+00', '2027-01-03 20:26:40.144388+00', '2026-12-31 20:26:40.144388+00', '2027-01-03 02:26:40.027806+00', '2026-12-31 20:26:40.053833+00', '2026-12-31 20:26:40.140228+00', 'king_taken', 'white', NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(16, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 20:26:43.512208+00', 10, 7, 15, 15, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 20:26:43.622157+00', '2027-01-03 20:26:43.622157+00', '2026-12-31 20:26:43.622157+00', '2027-01-03 02:26:43.512208+00', '2026-12-31 20:26:43.623688+00', '2026-12-31 20:26:43.842142+00', 'resignation', 'black', NULL, true, NULL, 1, '', false, NULL, NULL, NULL),
	(7, 1, 'vs-checkers', '7k/8/8/8/8/8/1p6/D7 b - - 0 1', '7k/8/8/8/8/8/8/q7 w - - 0 2', 1, 1, '2026-12-31 20:26:40.443+00', 6, 7, 8, 8, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 20:26:40.456777+00', '2027-01-03 20:26:40.456777+00', '2026-12-31 20:26:40.456777+00', '2027-01-03 02:26:40.285498+00', '2026-12-31 20:26:40.299397+00', '2026-12-31 20:26:40.45099+00', 'all_taken', 'black', NULL, false, NULL, NULL, 'q', false, NULL, NULL, NULL),
	(9, 1, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', 2, 2, '2026-12-31 20:26:41.294+00', 6, 7, 10, 10, NULL, DEFAULT, '[{"by": "white", "kind": "draw", "declined": false, "revision": 2}]', '[[], []]', 3, '2026-12-31 20:26:41.30379+00', '2027-01-03 20:26:41.30379+00', '2026-12-31 20:26:41.30379+00', '2027-01-03 02:26:41.045604+00', '2026-12-31 20:26:41.0776+00', '2026-12-31 20:26:41.411175+00', 'agreement', NULL, NULL, true, 2, NULL, '', false, NULL, '{1500,1500}', '{1500,1500}'),
	(11, 1, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', 1, 1, '2026-12-31 20:26:42.459+00', 6, 7, 12, 12, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 20:26:42.476478+00', '2027-01-03 20:26:42.476478+00', '2026-12-31 20:26:42.476478+00', '2027-01-03 02:26:42.164091+00', '2026-12-31 20:26:42.187074+00', '2026-12-31 20:26:42.56546+00', 'annulled', NULL, NULL, true, NULL, NULL, '', false, NULL, NULL, NULL),
	(17, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 20:26:43.512208+00', 10, 6, 16, 16, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 20:26:43.676299+00', '2027-01-03 20:26:43.676299+00', '2026-12-31 20:26:43.676299+00', '2027-01-03 02:26:43.512208+00', '2026-12-31 20:26:43.682283+00', '2026-12-31 20:26:43.842142+00', 'resignation', 'black', NULL, true, NULL, 1, '', false, NULL, NULL, NULL),
	(18, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 20:26:43.512208+00', 6, 10, 17, 17, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 20:26:43.721694+00', '2027-01-03 20:26:43.721694+00', '2026-12-31 20:26:43.721694+00', '2027-01-03 02:26:43.512208+00', '2026-12-31 20:26:43.72547+00', '2026-12-31 20:26:43.842142+00', 'resignation', 'white', NULL, true, NULL, 1, '', false, NULL, NULL, NULL),
	(22, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 20:26:45.092+00', 6, 7, 21, 21, NULL, DEFAULT, '[]', '[[], []]', NULL, '2026-12-31 20:26:45.120107+00', '2027-03-31 20:26:45.120107+00', '2027-04-01 20:26:49.8379+00', '2027-04-07 20:26:49.8379+00', '2026-12-31 20:26:45.121022+00', '2027-04-01 20:26:49.870519+00', 'abandoned', NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(20, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 20:26:43.512208+00', 7, 6, 19, 19, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 20:26:43.756145+00', '2027-01-03 20:26:43.756145+00', '2026-12-31 20:26:43.756145+00', '2027-01-03 02:26:43.512208+00', '2026-12-31 20:26:43.759856+00', '2026-12-31 20:26:44.122809+00', 'resignation', 'black', NULL, true, NULL, 1, '', false, NULL, NULL, NULL),
	(21, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-31 20:26:44.949+00', 6, 7, 20, 20, NULL, DEFAULT, '[]', '[[], []]', 1, '2026-12-31 20:26:44.963076+00', '2027-01-01 20:26:44.963076+00', '2027-03-25 20:26:47.464832+00', '2027-03-31 20:26:47.464832+00', '2026-12-31 20:26:44.839631+00', '2027-03-25 20:26:47.527079+00', 'timeout', 'white', NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(19, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 20:26:43.512208+00', 6, 7, 18, 18, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 20:26:43.750568+00', '2027-01-03 20:26:43.750568+00', '2026-12-31 20:26:43.750568+00', '2027-01-03 02:26:43.512208+00', '2026-12-31 20:26:43.751126+00', '2026-12-31 20:26:44.122809+00', 'resignation', 'white', NULL, true, NULL, 1, '', false, NULL, NULL, NULL),
	(24, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-31 20:27:03.227+00', 13, 7, 25, 26, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-04-01 20:27:03.67338+00', '2027-04-04 20:27:03.67338+00', '2027-04-01 20:27:03.67338+00', '2027-04-04 02:27:01.402447+00', '2027-04-01 20:27:01.44444+00', NULL, NULL, NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(29, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 20:27:15.995+00', 7, 6, 35, 35, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-04-01 20:27:16.143769+00', '2027-04-06 20:27:16.143769+00', '2027-04-01 20:27:16.143769+00', '2027-04-05 20:27:16.013533+00', '2027-04-01 20:27:16.158225+00', NULL, NULL, NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(25, 3, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-04-01 20:27:08.118963+00', 14, 15, 27, 27, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-04-01 20:27:08.138016+00', '2027-04-04 20:27:08.138016+00', '2027-04-01 20:27:08.138016+00', '2027-04-04 02:27:07.714982+00', '2027-04-01 20:27:07.792553+00', NULL, NULL, NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(35, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 20:27:27.198+00', 6, 1, 45, 45, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-04-01 20:27:27.278359+00', '2027-06-30 20:27:27.278359+00', '2027-04-01 20:27:27.278359+00', '2027-04-07 20:27:27.227531+00', '2027-04-01 20:27:27.279812+00', NULL, NULL, NULL, 1, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(26, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-04-01 20:27:09.948+00', 6, 7, 32, 32, NULL, DEFAULT, '[]', '[[["e7-e6", "a2-a3"]], []]', 5, '2027-04-01 20:27:09.9615+00', '2027-04-06 20:27:09.9615+00', '2027-04-01 20:27:09.9615+00', '2027-04-05 20:27:09.745388+00', '2027-04-01 20:27:09.835722+00', NULL, NULL, NULL, NULL, true, NULL, NULL, '', false, NULL, NULL, NULL),
	(32, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p2/7p/8/1P1P1PPP/P1P1P3/RNBQKBNR w KQkq - 0 2', 2, 2, '2027-04-01 20:27:22.995+00', 17, 19, 40, 40, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-04-01 20:27:23.030565+00', '2027-04-04 20:27:23.030565+00', '2027-04-01 20:27:23.030565+00', '2027-04-04 02:27:22.731903+00', '2027-04-01 20:27:22.780215+00', '2027-04-01 20:27:23.27917+00', 'resignation', 'black', NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(30, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p2/7p/8/1P1P1PPP/P1P1P3/RNBQKBNR w KQkq - 0 2', 2, 2, '2027-04-01 20:27:21.153+00', 6, 17, 37, 37, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-04-01 20:27:21.214282+00', '2027-04-04 20:27:21.214282+00', '2027-04-01 20:27:21.214282+00', '2027-04-04 02:27:20.718003+00', '2027-04-01 20:27:20.790592+00', '2027-04-01 20:27:21.370209+00', 'resignation', 'white', NULL, true, 3, NULL, '', false, 'pool', '{1500,1500}', '{1662.3109,1337.6891}'),
	(27, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', 2, 2, '2027-04-01 20:27:12.108+00', 6, 7, 33, 33, NULL, DEFAULT, '[{"by": "black", "kind": "takeback", "declined": true, "revision": 2}, {"by": "black", "kind": "draw", "declined": false, "revision": 2}]', '[[], []]', 5, '2027-04-01 20:27:12.164048+00', '2027-04-06 20:27:12.164048+00', '2027-04-01 20:27:12.164048+00', '2027-04-05 20:27:11.128802+00', '2027-04-01 20:27:11.146473+00', NULL, NULL, NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(28, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 20:27:15.995+00', 6, 7, 34, 34, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-04-01 20:27:16.077074+00', '2027-04-06 20:27:16.077074+00', '2027-04-01 20:27:16.077074+00', '2027-04-05 20:27:16.013533+00', '2027-04-01 20:27:16.091456+00', NULL, NULL, NULL, NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(31, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 20:27:22.452+00', 18, 3, 38, 38, NULL, DEFAULT, '[]', '[[], []]', 1, '2027-04-01 20:27:22.563487+00', '2027-04-02 20:27:22.563487+00', '2027-04-01 20:27:22.563487+00', '2027-04-02 14:27:22.476824+00', '2027-04-01 20:27:22.568416+00', NULL, NULL, NULL, 3, false, NULL, NULL, '', false, 'vote', NULL, NULL),
	(36, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 20:27:29.75941+00', 6, 7, 46, 46, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-04-01 20:27:29.817609+00', '2027-04-06 20:27:29.817609+00', '2027-04-01 20:27:29.817609+00', '2027-04-05 20:27:29.75941+00', '2027-04-01 20:27:29.824831+00', NULL, NULL, NULL, NULL, false, NULL, 4, '', false, NULL, NULL, NULL),
	(37, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 20:27:29.75941+00', 7, 6, 47, 47, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-04-01 20:27:29.852549+00', '2027-04-06 20:27:29.852549+00', '2027-04-01 20:27:29.852549+00', '2027-04-05 20:27:29.75941+00', '2027-04-01 20:27:29.861648+00', NULL, NULL, NULL, NULL, false, NULL, 4, '', false, NULL, NULL, NULL),
	(33, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p2/7p/8/1P1P1PPP/P1P1P3/RNBQKBNR w KQkq - 0 2', 2, 2, '2027-04-01 20:27:23.998+00', 17, 19, 41, 41, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-04-01 20:27:24.031925+00', '2027-04-04 20:27:24.031925+00', '2027-04-01 20:27:24.031925+00', '2027-04-04 02:27:23.683987+00', '2027-04-01 20:27:23.714253+00', '2027-04-01 20:27:24.153419+00', 'resignation', 'black', NULL, false, NULL, NULL, '', false, NULL, NULL, NULL),
	(38, 11, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 20:27:30.232225+00', 19, 17, 49, 49, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-04-01 20:27:30.302591+00', '2027-04-04 20:27:30.302591+00', '2027-04-01 20:27:30.302591+00', '2027-04-04 02:27:30.232225+00', '2027-04-01 20:27:30.310772+00', NULL, NULL, NULL, NULL, false, NULL, 5, '', false, NULL, NULL, NULL),
	(39, 11, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 20:27:30.232225+00', 17, 19, 50, 50, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-04-01 20:27:30.359849+00', '2027-04-04 20:27:30.359849+00', '2027-04-01 20:27:30.359849+00', '2027-04-04 02:27:30.232225+00', '2027-04-01 20:27:30.37462+00', NULL, NULL, NULL, NULL, false, NULL, 5, '', false, NULL, NULL, NULL),
	(42, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 20:27:30.726+00', 1, 6, 45, 45, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-04-01 20:27:30.782301+00', '2027-06-30 20:27:30.782301+00', '2027-04-01 20:27:30.782301+00', '2027-04-07 20:27:30.733463+00', '2027-04-01 20:27:30.787628+00', NULL, NULL, NULL, 1, false, NULL, NULL, '', false, NULL, NULL, NULL);
INSERT INTO public.imports OVERRIDING SYSTEM VALUE VALUES
	(1, 6, '[{"sides": {"names": [{"plain": "?"}, {"plain": "?"}], "start": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "halves": null, "promotions": ""}, "title": "? vs ? · Chess vs checkers · no result", "recording": {"fen": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "moves": ["c3-d4", "f7-f6"], "variant": "vs-checkers"}}]', '2027-04-01 20:27:19.198104+00');
INSERT INTO public.invitations OVERRIDING SYSTEM VALUE VALUES
	(1, NULL, 30, 17, 36, 'chaughts', 3, '2027-04-08 20:27:21.51181+00', NULL),
	(2, '0DC380EC8B94EB9B3A67', NULL, 6, 1, 'chaughts', 5, '2027-04-08 20:27:22.411908+00', NULL);
INSERT INTO public.lessons_done VALUES
	(6, 1);
INSERT INTO public.link_codes VALUES
	('6AB68666EEE1', 'discord', 7, NULL, '2027-04-01 20:37:09.033495+00'),
	('5DE8D2956351', 'discord', 9, 31, '2027-04-01 20:37:09.089941+00');
INSERT INTO public.matrix_events OVERRIDING SYSTEM VALUE VALUES
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$4lunC8tLF4wC-HJjvV_0IEOXFRTm08f55mRwvtQOIZc', 1, '2027-04-01 20:26:51.855646+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$gvQpMExy8Bem24SWimjMUEWLXTmUxAkg6Koj452ViQo', 3, '2027-04-01 20:26:51.868097+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$LpGbaPArGiCbNLQ7KwgELWK8iEKQbLyVUOvQUxBL_uo', 4, '2027-04-01 20:26:52.976043+00', '', NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$SwQ3tkEvzXDrfk7Uzi53PpOeTJRsgvin-UzKuwQcFgc', 5, '2027-04-01 20:26:53.319822+00', '', NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$IzokjbPoSOs3Pn8MDuNQC39zssKGc3REwXjEQ8VhIwo', 6, '2027-04-01 20:26:53.760798+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$SNb9hdGa7SaMEavtGDXxy6DwOhTaZxiDRVQXnv1FBPE', 7, '2027-04-01 20:26:54.137495+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$KyV4YSrIHrV0Hev2zSFEQkfnl82KohqMJlrH_0fiBY4', 8, '2027-04-01 20:26:54.433656+00', '', NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$oFrybnOK1i_ztTe_PScEOrOo789hVy3hWV6gDdZe0aY', 10, '2027-04-01 20:26:54.771264+00', '', NULL),
	('!x8sjeu1oJItnbKA7TKY32-0WnWW2k7VWVPvVRMPnUV8', '$TyldL5ca6rOTguycGLvLdFfrLr6fV8Tu3bD9WinFgoM', 11, '2027-04-01 20:26:57.764278+00', NULL, NULL),
	('!x8sjeu1oJItnbKA7TKY32-0WnWW2k7VWVPvVRMPnUV8', '$GLF-hmknCyrjoqgsMUPXw-kAvlAkLRGb9TW1xJQQT2I', 13, '2027-04-01 20:26:57.778103+00', NULL, NULL),
	('!x8sjeu1oJItnbKA7TKY32-0WnWW2k7VWVPvVRMPnUV8', '$S99HtUh5n88ckLXbNjQgxQ3oi3vCFh4-FTI0AQuFnaw', 14, '2027-04-01 20:26:58.71357+00', '', NULL),
	('!x8sjeu1oJItnbKA7TKY32-0WnWW2k7VWVPvVRMPnUV8', '$vWnpqV0nygdbYwQYXA41O1xtdFqMB1FKtFTT_-AZ-CE', 15, '2027-04-01 20:26:59.14938+00', NULL, NULL),
	('!x8sjeu1oJItnbKA7TKY32-0WnWW2k7VWVPvVRMPnUV8', '$FLEx4TKp0FAEZY2yrFycea3qsj8GNL9Em6do9IYbsyQ', 16, '2027-04-01 20:26:59.393414+00', NULL, NULL),
	('!x8sjeu1oJItnbKA7TKY32-0WnWW2k7VWVPvVRMPnUV8', '$_opECfexB2JALGMB-efTeVER86ACOK60e5TeXDG9Snw', 17, '2027-04-01 20:27:00.021455+00', '', NULL),
	('!x8sjeu1oJItnbKA7TKY32-0WnWW2k7VWVPvVRMPnUV8', '$kqcxGuZHKp_U2MYwZLq1PoinrTmPPnCivgygMFw16XE', 19, '2027-04-01 20:27:00.457608+00', '', NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$g8a99URcO-GrbLbJETlHhQ_sF_jJ0uzBKwGXehnx7j4', 20, '2027-04-01 20:27:00.822802+00', '', NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$0RkGohqVt0N0k32jRFU4_ftygmaaiGVGehv66ZS4r5Q', 21, '2027-04-01 20:27:00.951811+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$JHmTE5vHp7vnvAKoRB6J3VERB0fOD2BkwFdJRoPNyCc', 22, '2027-04-01 20:27:00.9577+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$YDPGUO-taesLiRw0grzBpo3GqFEs0lKF8EZT_fowG9w', 23, '2027-04-01 20:27:01.145414+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$3gcwIrd_P_U3kosX08yzxbKiU_Ru2ffrEmjFfLmk_Oc', 24, '2027-04-01 20:27:01.473653+00', '', NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$FE17L3wfJLtv2_X0rLS0Eeb5t0krPIAw1kcCy2Wjr2U', 26, '2027-04-01 20:27:01.99594+00', '', NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$g03Yeno-LidFfRAcjeVyuoa4Nl47gFU-48yEW9v83wk', 27, '2027-04-01 20:27:02.333387+00', '$FE17L3wfJLtv2_X0rLS0Eeb5t0krPIAw1kcCy2Wjr2U', NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$lYPFrhj8gU9fUV1160YrfCAoVGOhnVh8EVZ0fpgePOI', 28, '2027-04-01 20:27:02.510029+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$c1VTQxfiUAxz024JiBk9wZybnnqaCaHqQmIyzAFLJLw', 29, '2027-04-01 20:27:02.894093+00', '$FE17L3wfJLtv2_X0rLS0Eeb5t0krPIAw1kcCy2Wjr2U', NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$W6JekUYzZv6q9OQrYapXZY0BJ0ttOtn9JZKWRUn9JjI', 30, '2027-04-01 20:27:03.233013+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$lCQqeq9_aoHN_tWxMYx-Awcp0KdZc6kphBX_etRkNcI', 31, '2027-04-01 20:27:03.735192+00', '$FE17L3wfJLtv2_X0rLS0Eeb5t0krPIAw1kcCy2Wjr2U', NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$YjAWFplvVTbYI9GeeaVU2ZqKQdZ6LsS5z87NJG5Xtfw', 33, '2027-04-01 20:27:04.528882+00', '$FE17L3wfJLtv2_X0rLS0Eeb5t0krPIAw1kcCy2Wjr2U', NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$n1fZx9unROQ8VKC0sevy0U4UKx4NNby3IX4ZGA3y-z0', 34, '2027-04-01 20:27:04.904686+00', '$FE17L3wfJLtv2_X0rLS0Eeb5t0krPIAw1kcCy2Wjr2U', NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$dL_eDxt6QRmc3NLBummaO6MR5HruohLx-M0znWrbWvs', 36, '2027-04-01 20:27:05.28644+00', '$FE17L3wfJLtv2_X0rLS0Eeb5t0krPIAw1kcCy2Wjr2U', NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$ZlSM80FV00a1Yaf9hskhrgML9v-rCsGYj83Vt0JzTCs', 37, '2027-04-01 20:27:05.493478+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$BM52eCrF9p6GOLaq32pxS-zz0YUs8G92MS6Vb6ocTog', 38, '2027-04-01 20:27:05.71543+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$ajx-5FEsvr-wMdJf2PsnGb__ksY6nZbu8QSzg47c4Ss', 39, '2027-04-01 20:27:05.948637+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$BWNrPQC-6u-SuApW5ZrqJQXn9v2yivA2j1k1KyeT-T4', 40, '2027-04-01 20:27:06.20813+00', '', NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$6oJrEvPiK-9UXWst2-eAZTeHXnxYo5CRp1GRn1uo2Hg', 42, '2027-04-01 20:27:06.736722+00', '', NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$7Wm6WJFQ70E-NRDSVIfIjvDV3ASEFkOSEDuQAVnW6uQ', 43, '2027-04-01 20:27:06.940994+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$i7cda2v1II2woSCS5SNkEZLgOQO0xa61dB3RflP-nHQ', 44, '2027-04-01 20:27:09.194311+00', '', NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$twG1rnSvqFHz9pbYK9ZCF0WEcVD9ot49gOgyJN1hAOw', 45, '2027-04-01 20:27:09.39875+00', '', NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$CcLEJOr5-_wMbPrz-X2OWd0KuUN6E7Mx2v8jiDtsZcw', 46, '2027-04-01 20:27:09.557196+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$dx9_xZ1On5VXw5ImvYDXBMXrmlnZUv7_7FCE3dD79gk', 47, '2027-04-01 20:27:09.560626+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$_5tPCmWJFn3JNuxNqfa8sb8_ci0kaC8QJ6U843Tg17E', 48, '2027-04-01 20:27:09.8191+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$u2sf7KhrFz5XTf3XZo9rTNVSEI5wla-Y4Pl-eA9jjOI', 49, '2027-04-01 20:27:09.992464+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$CAq6SNJwTfA-9BtADrQHscXdVfLVRn31XkplIpj1-Y4', 50, '2027-04-01 20:27:10.16205+00', '', NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$rTe5qL41aNIfnhcmFXlKWyfsykchZgj-iw0NBa4YFIc', 51, '2027-04-01 20:27:10.494278+00', '', NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$KzQobC_ivUVZREB709pcoX0bam47zjb5a2N7gdvrs-o', 52, '2027-04-01 20:27:10.843895+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$AcD6dngT7qMrtBK9mua4uswmWKiPuTKmuORN-kslEuE', 53, '2027-04-01 20:27:11.163025+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$odwhEtHwSJ0SlOXXJ_YltAdQgE0mlpd1sIpZBvRN8Sk', 54, '2027-04-01 20:27:11.164911+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$AiZlCrayeoxsJ5iq41rbzhj29Nsiuo1gAV4fq7ecVvg', 55, '2027-04-01 20:27:11.913584+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$6iKnDsmK5v_tELhd6JNYWETBzAIBer5t8QGcoOW8j7Y', 56, '2027-04-01 20:27:12.330119+00', '', NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$jAlxqOcdgYs0baXZY4Ej55amZq74hdvXNauSdEK6qAc', 57, '2027-04-01 20:27:14.256893+00', '', NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$X_CY-A5tO23oPbOXf6nzrg1NaKdWDvs8v8blklWpHdY', 58, '2027-04-01 20:27:14.571959+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$ozQkt3Dlf-ehT9kyBZTUUTYFnBAVzO6mxfOTmjWwaac', 59, '2027-04-01 20:27:14.721061+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$KEhE66fSHCzGI_wIR2bOJQ3YvOV4rl-yZRnSW1O5C0Y', 60, '2027-04-01 20:27:14.724207+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$hHjYTUJtX0ju_Eq7S5zIPjv1HbmQyQt_7J_Nh1Iq3m0', 61, '2027-04-01 20:27:14.932008+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$JG2REx6bWhDJOfLqvXzXlcZce6gYdE7ovpuIhhJj5y8', 62, '2027-04-01 20:27:15.256121+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$K8fPeJ-wuhRce5EPnykF3T5OkOiArx5EunvIrH5hRtI', 63, '2027-04-01 20:27:15.662853+00', '', NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$S4I2Gxv52E1r13ufN7lP3pDMi8NnIbE95rI3fxbPML8', 64, '2027-04-01 20:27:15.867606+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$ymmy-6qM1Yb1kQHx-cPWcTpfbFjNPOYsbPYjabHEV1I', 65, '2027-04-01 20:27:15.869601+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$u6vrS5M2KHoABAt4coaQnGZTZcXRnQiNg7dL55J4dlg', 66, '2027-04-01 20:27:16.07845+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$C96CNvnxn57fcCrbk27xojOn508shl0peMpu9JmYYyU', 67, '2027-04-01 20:27:16.380851+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$WD4kMzuIV4ZuCxYX-iTe3aIWp47HsTFE7AoASf8kcDo', 68, '2027-04-01 20:27:16.740752+00', '', NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$NbdvkuE25mrWMYVx-il_MZz7nMO0-pfBN9opEcgc_mU', 69, '2027-04-01 20:27:18.426233+00', '', NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$KrdoTmS-MizgMFIBA52PydZkyc2wjwuHqfOfzV0eKVw', 70, '2027-04-01 20:27:18.583258+00', '', NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$FPI9r8WnTmvW6EaDke690u3sQvJFITUE-vUFfNsle88', 71, '2027-04-01 20:27:18.734325+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$lqk3hHa9MJZ3fBkVXvZSyZDHj3pl8TRzujcypYXPsDw', 72, '2027-04-01 20:27:19.573049+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$glJeiDjiC4cV_S7qs8A4YsHSLAbMqPpQMduTg9Eu_y0', 73, '2027-04-01 20:27:29.907408+00', '', NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$Q9sVs_UY-TNNCKGhp5LobARt8ugzssyyrfaXjV4Ug-Y', 74, '2027-04-01 20:27:30.149319+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$ALWDGxWPVIYHGkPIOc_aQEbgDD_eNF-32p8Rh8Ps-U4', 75, '2027-04-01 20:27:30.398305+00', NULL, NULL),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$od5DS74uaDaMcBvWR-JyH1zcQ8T9-2DR9Y830T19fVI', 76, '2027-04-01 20:27:30.695075+00', NULL, NULL);
INSERT INTO public.matrix_menus OVERRIDING SYSTEM VALUE VALUES
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '', '@ann-bee73c2a:localhost', '$SwQ3tkEvzXDrfk7Uzi53PpOeTJRsgvin-UzKuwQcFgc', 3),
	('!x8sjeu1oJItnbKA7TKY32-0WnWW2k7VWVPvVRMPnUV8', '', '@cat-8b5b56fa:localhost', '$S99HtUh5n88ckLXbNjQgxQ3oi3vCFh4-FTI0AQuFnaw', 4),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$FE17L3wfJLtv2_X0rLS0Eeb5t0krPIAw1kcCy2Wjr2U', '', '$YjAWFplvVTbYI9GeeaVU2ZqKQdZ6LsS5z87NJG5Xtfw', 10),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '$FE17L3wfJLtv2_X0rLS0Eeb5t0krPIAw1kcCy2Wjr2U', '@ben-0892ee14:localhost', '$dL_eDxt6QRmc3NLBummaO6MR5HruohLx-M0znWrbWvs', 11),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '', '@ben-0892ee14:localhost', '$6oJrEvPiK-9UXWst2-eAZTeHXnxYo5CRp1GRn1uo2Hg', 12),
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', '', '', '$glJeiDjiC4cV_S7qs8A4YsHSLAbMqPpQMduTg9Eu_y0', 26);
INSERT INTO public.matrix_rooms VALUES
	('!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', NULL, '$od5DS74uaDaMcBvWR-JyH1zcQ8T9-2DR9Y830T19fVI', '2026-12-31 20:27:30.084+00', 's83_1_0_1_2_1_3_12_0_1_1_1_1_1', false),
	('!x8sjeu1oJItnbKA7TKY32-0WnWW2k7VWVPvVRMPnUV8', '@cat-8b5b56fa:localhost', '$kqcxGuZHKp_U2MYwZLq1PoinrTmPPnCivgygMFw16XE', '2026-12-31 20:27:00.147+00', 's30_1_0_1_2_1_3_12_0_1_1_1_1_1', false);
INSERT INTO public.moves VALUES
	(1, 1, 'Qh1-h8#', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', '2026-12-31 20:26:37.995733+00'),
	(2, 1, 'Ne4-f6#', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', '2026-12-31 20:26:38.438787+00'),
	(3, 1, 'Ka1xc3', '7k/8/8/8/8/2K5/8/8 b - - 0 1', '2026-12-31 20:26:38.78532+00'),
	(4, 1, 'Rb1-b2', '7k/p7/8/8/8/8/1R6/K7 b - - 100 80', '2026-12-31 20:26:39.040128+00'),
	(5, 1, 'Rh1-h2', 'k7/p7/8/8/8/8/7R/4K3 b - - 1 1', '2026-12-31 20:26:39.328485+00'),
	(5, 2, 'Ka8-b8', '1k6/p7/8/8/8/8/7R/4K3 w - - 2 2', '2026-12-31 20:26:39.398369+00'),
	(5, 3, 'Rh2-h1', '1k6/p7/8/8/8/8/8/4K2R b - - 3 2', '2026-12-31 20:26:39.488722+00'),
	(5, 4, 'Kb8-a8', 'k7/p7/8/8/8/8/8/4K2R w - - 4 3', '2026-12-31 20:26:39.555621+00'),
	(5, 5, 'Rh1-h2', 'k7/p7/8/8/8/8/7R/4K3 b - - 5 3', '2026-12-31 20:26:39.6193+00'),
	(5, 6, 'Ka8-b8', '1k6/p7/8/8/8/8/7R/4K3 w - - 6 4', '2026-12-31 20:26:39.673206+00'),
	(5, 7, 'Rh2-h1', '1k6/p7/8/8/8/8/8/4K2R b - - 7 4', '2026-12-31 20:26:39.733028+00'),
	(5, 8, 'Kb8-a8', 'k7/p7/8/8/8/8/8/4K2R w - - 8 5', '2026-12-31 20:26:39.79818+00'),
	(6, 1, 'c3xe5', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', '2026-12-31 20:26:40.145357+00'),
	(7, 1, 'b2xa1=Q', '7k/8/8/8/8/8/8/q7 w - - 0 2', '2026-12-31 20:26:40.457504+00'),
	(8, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD b kq - 0 1', '2026-12-31 20:26:40.748175+00'),
	(8, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', '2026-12-31 20:26:40.836553+00'),
	(9, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-31 20:26:41.231155+00'),
	(9, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', '2026-12-31 20:26:41.304526+00'),
	(10, 1, 'a3-a4', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-31 20:26:41.874513+00'),
	(11, 1, 'b3-a4', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', '2026-12-31 20:26:42.47697+00'),
	(21, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2026-12-31 20:26:44.964414+00'),
	(24, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-04-01 20:27:03.689111+00'),
	(25, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-04-01 20:27:08.156353+00'),
	(26, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-04-01 20:27:09.964623+00'),
	(27, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-04-01 20:27:11.941213+00'),
	(27, 2, 'e7-e6', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', '2027-04-01 20:27:12.17319+00'),
	(30, 1, 'g2-g3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1PPP/P1P1P3/RNBQKBNR b KQkq - 0 1', '2027-04-01 20:27:21.074587+00'),
	(30, 2, 'h6-h5', 'rnbqkbnr/p1p1p1p1/1p1p1p2/7p/8/1P1P1PPP/P1P1P3/RNBQKBNR w KQkq - 0 2', '2027-04-01 20:27:21.234011+00'),
	(32, 1, 'g2-g3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1PPP/P1P1P3/RNBQKBNR b KQkq - 0 1', '2027-04-01 20:27:22.957191+00'),
	(32, 2, 'h6-h5', 'rnbqkbnr/p1p1p1p1/1p1p1p2/7p/8/1P1P1PPP/P1P1P3/RNBQKBNR w KQkq - 0 2', '2027-04-01 20:27:23.042826+00'),
	(33, 1, 'g2-g3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1PPP/P1P1P3/RNBQKBNR b KQkq - 0 1', '2027-04-01 20:27:23.955982+00'),
	(33, 2, 'h6-h5', 'rnbqkbnr/p1p1p1p1/1p1p1p2/7p/8/1P1P1PPP/P1P1P3/RNBQKBNR w KQkq - 0 2', '2027-04-01 20:27:24.03307+00');
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(117, '57fbc284-5543-498d-a7c8-c1f62e238d80', 22, 21, '{"game": 21, "kind": "plain", "text": [{"bold": "Game 21"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"ping": 7}, {"plain": ", it is your move against "}, {"name": 6}, {"plain": "."}, {"plain": " "}, {"plain": "Your time is up. A move still counts, but you lose on time "}, {"time": "2027-01-08T20:26:44.963076Z"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Move", "command": {"game": [[21, 1], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "Show the board", "command": {"game": [[21, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'set_aside', NULL, '2027-01-01 20:26:45.410773+00', NULL, NULL, '{7,6}', NULL, false, false),
	(136, '9c3d5f28-5298-4333-a770-4cc397adf4f4', 25, 24, 'null', NULL, 'sent', '$c1VTQxfiUAxz024JiBk9wZybnnqaCaHqQmIyzAFLJLw', '2027-04-01 20:27:01.454804+00', NULL, NULL, '{}', NULL, false, true),
	(137, '9981e5dd-6e54-4907-817e-b21e03d6fd40', 26, 24, 'null', NULL, 'sent', '1621269714309218304', '2027-04-01 20:27:01.461144+00', NULL, NULL, '{}', NULL, false, true),
	(143, '2964a269-93f2-47ad-ba2f-6815901e4155', 27, 25, 'null', 28, 'sent', '2964a26993f247adba2f6815901e4155', '2027-04-01 20:27:07.779322+00', NULL, NULL, '{}', NULL, false, false),
	(125, 'ee3189c1-e7f8-490e-bc14-b746eca200b2', 23, NULL, 'null', NULL, 'sent', '$SwQ3tkEvzXDrfk7Uzi53PpOeTJRsgvin-UzKuwQcFgc', '2027-04-01 20:26:51.849248+00', NULL, NULL, '{}', NULL, false, false),
	(127, 'f7ba563f-651c-46d3-a164-096815560ded', 1, NULL, 'null', NULL, 'sent', '1621269684227670016', '2027-04-01 20:26:54.426309+00', NULL, NULL, '{}', NULL, false, false),
	(126, '0ac8c470-ec3a-4828-a8dd-c6ffb5fd0888', 23, NULL, 'null', NULL, 'sent', '$oFrybnOK1i_ztTe_PScEOrOo789hVy3hWV6gDdZe0aY', '2027-04-01 20:26:54.425178+00', NULL, NULL, '{}', NULL, false, false),
	(128, '5717704d-5f29-4915-b0da-3339ecd82724', 24, NULL, 'null', NULL, 'sent', '$S99HtUh5n88ckLXbNjQgxQ3oi3vCFh4-FTI0AQuFnaw', '2027-04-01 20:26:57.752782+00', NULL, NULL, '{}', NULL, false, false),
	(129, '4ea3f8f4-283e-4b16-9777-118123d6a3a9', 24, NULL, 'null', NULL, 'sent', '$kqcxGuZHKp_U2MYwZLq1PoinrTmPPnCivgygMFw16XE', '2027-04-01 20:27:00.015095+00', NULL, NULL, '{}', NULL, false, false),
	(131, '7421ac20-b76b-4175-b7e5-b131b52d9ebc', 23, NULL, 'null', NULL, 'sent', '$g8a99URcO-GrbLbJETlHhQ_sF_jJ0uzBKwGXehnx7j4', '2027-04-01 20:27:00.497181+00', NULL, NULL, '{}', NULL, false, false),
	(132, 'c7421049-6e01-4215-9ec8-4d33e8a8f43a', 23, 24, 'null', 25, 'sent', '$FE17L3wfJLtv2_X0rLS0Eeb5t0krPIAw1kcCy2Wjr2U', '2027-04-01 20:27:01.41887+00', NULL, NULL, '{}', NULL, false, false),
	(130, '6927e58c-44ff-4899-90e2-a4574cccca5b', 1, NULL, 'null', NULL, 'sent', '1621269709703872512', '2027-04-01 20:27:00.489682+00', NULL, NULL, '{}', NULL, false, false),
	(133, 'c260924b-8b97-489d-9f79-5c003cc7c0cc', 1, 24, 'null', 26, 'sent', '1621269713726210048', '2027-04-01 20:27:01.424972+00', 'challenge 24', NULL, '{}', NULL, false, false),
	(135, '34465344-469e-408d-bb2a-da2751d0bc56', 26, 24, 'null', NULL, 'sent', '1621269714061754368', '2027-04-01 20:27:01.440599+00', NULL, NULL, '{}', NULL, false, false),
	(134, 'b116ab71-c85d-4dfc-8433-6015a05ec67f', 25, 24, 'null', NULL, 'sent', '$g03Yeno-LidFfRAcjeVyuoa4Nl47gFU-48yEW9v83wk', '2027-04-01 20:27:01.433618+00', NULL, NULL, '{}', NULL, false, false),
	(138, '4c3a71ca-18aa-4d28-83a8-fbb7acfb4348', 26, 24, 'null', NULL, 'sent', '1621269723461189632', '2027-04-01 20:27:03.716604+00', 'board 24 26', NULL, '{}', NULL, false, true),
	(139, 'a41ff69b-21a2-4477-823a-949402399a6d', 25, 24, 'null', NULL, 'sent', '$YjAWFplvVTbYI9GeeaVU2ZqKQdZ6LsS5z87NJG5Xtfw', '2027-04-01 20:27:03.721077+00', NULL, NULL, '{}', NULL, false, true),
	(140, '43c48f0c-25b7-404c-93d4-c9a653812194', 25, 24, 'null', NULL, 'sent', '$dL_eDxt6QRmc3NLBummaO6MR5HruohLx-M0znWrbWvs', '2027-04-01 20:27:04.900897+00', NULL, NULL, '{}', NULL, false, false),
	(141, 'f23e974c-8a65-4663-9071-be1bf52c6baf', 23, NULL, 'null', NULL, 'sent', '$6oJrEvPiK-9UXWst2-eAZTeHXnxYo5CRp1GRn1uo2Hg', '2027-04-01 20:27:06.177643+00', NULL, NULL, '{}', NULL, false, false),
	(142, '0072f7be-b9a4-46f7-83e7-baa5e2866234', 27, NULL, 'null', NULL, 'sent', '0072f7beb9a446f783e7baa5e2866234', '2027-04-01 20:27:07.526766+00', NULL, NULL, '{}', NULL, false, false),
	(144, 'fc97b8d5-2195-4122-8b76-0ede35198f90', 27, 25, 'null', NULL, 'sent', 'fc97b8d5219541228b760ede35198f90', '2027-04-01 20:27:07.7898+00', NULL, NULL, '{}', NULL, false, false),
	(145, 'a8802120-2039-4714-bf6d-b77319fcc55b', 27, 25, 'null', NULL, 'sent', 'a880212020394714bf6db77319fcc55b', '2027-04-01 20:27:07.802967+00', NULL, NULL, '{}', NULL, false, true),
	(146, '00f90a17-07ea-43d5-9d31-21ba0627cab7', 27, 25, 'null', NULL, 'sent', '00f90a1707ea43d59d3121ba0627cab7', '2027-04-01 20:27:08.174963+00', NULL, NULL, '{}', NULL, false, true),
	(147, 'd375c09f-ae20-4126-87d8-819d6260de8a', 1, NULL, 'null', NULL, 'sent', '1621269744566927360', '2027-04-01 20:27:08.808961+00', NULL, NULL, '{}', NULL, false, false),
	(149, '0b8fed78-b71c-4cf2-bdff-e16441c51acc', 1, NULL, 'null', NULL, 'sent', '1621269744885694464', '2027-04-01 20:27:08.880637+00', NULL, NULL, '{}', NULL, false, false),
	(148, '2d115569-3978-4849-b40b-f7701c033941', 23, NULL, 'null', NULL, 'sent', '$i7cda2v1II2woSCS5SNkEZLgOQO0xa61dB3RflP-nHQ', '2027-04-01 20:27:08.810615+00', NULL, NULL, '{}', NULL, false, false),
	(151, '2cb2d6d5-9654-4bab-80c3-9a81a6a95266', 23, NULL, 'null', NULL, 'sent', '$twG1rnSvqFHz9pbYK9ZCF0WEcVD9ot49gOgyJN1hAOw', '2027-04-01 20:27:09.130979+00', NULL, NULL, '{}', NULL, false, false),
	(153, '14ebbd31-a45a-4db6-93a8-f29c97abda80', 32, 26, 'null', NULL, 'sent', '1621269749050638336', '2027-04-01 20:27:09.838826+00', NULL, NULL, '{}', NULL, false, true),
	(150, '6a916e26-a6a9-42b4-87f2-25a0ee62c535', 1, NULL, 'null', NULL, 'sent', '1621269745888133120', '2027-04-01 20:27:09.125234+00', NULL, NULL, '{}', NULL, false, false),
	(152, '602ed3bc-09aa-415a-ad87-2ca5a5397f31', 1, 26, 'null', 32, 'sent', '1621269748853506048', '2027-04-01 20:27:09.832746+00', 'challenge 26', NULL, '{}', NULL, false, false),
	(154, '4c1d507d-9cbd-4960-8e6d-17879b6c1b87', 23, 26, 'null', NULL, 'sent', '$CAq6SNJwTfA-9BtADrQHscXdVfLVRn31XkplIpj1-Y4', '2027-04-01 20:27:09.840091+00', NULL, NULL, '{}', NULL, false, false),
	(155, 'caed3490-7e85-4767-9dc5-f59ffb3ffeb2', 32, 26, 'null', NULL, 'sent', '1621269749549760512', '2027-04-01 20:27:09.972524+00', 'board 26 32', NULL, '{}', NULL, false, true),
	(157, '014f4fdb-c0a3-4a33-8467-a62fce154672', 23, NULL, 'null', NULL, 'sent', '$rTe5qL41aNIfnhcmFXlKWyfsykchZgj-iw0NBa4YFIc', '2027-04-01 20:27:10.144731+00', NULL, NULL, '{}', NULL, false, false),
	(156, 'c3fef0d0-b336-47f4-b331-6c6e5b6f10b0', 1, NULL, 'null', NULL, 'sent', '1621269750191489024', '2027-04-01 20:27:10.133231+00', NULL, NULL, '{}', NULL, false, false),
	(158, 'd59017ab-256a-4ba8-88b1-b3d0f855e34d', 1, 27, 'null', 33, 'sent', '1621269754545176576', '2027-04-01 20:27:11.142211+00', 'challenge 27', NULL, '{}', NULL, false, false),
	(162, 'b70d0353-bc8c-4455-956a-1eb83ac962b7', 33, 27, 'null', NULL, 'sent', '1621269758911447040', '2027-04-01 20:27:12.178809+00', 'board 27 33', NULL, '{}', NULL, false, true),
	(160, '427b9f71-9f37-4e14-8d09-506246c15e05', 23, 27, 'null', NULL, 'sent', '$6iKnDsmK5v_tELhd6JNYWETBzAIBer5t8QGcoOW8j7Y', '2027-04-01 20:27:11.161824+00', NULL, NULL, '{}', NULL, false, false),
	(159, '37230700-7ce4-4a52-ba74-0d8a286d3d40', 33, 27, 'null', NULL, 'sent', '1621269754952024064', '2027-04-01 20:27:11.159443+00', NULL, NULL, '{}', NULL, false, true),
	(161, 'cec4dbb6-f5b2-4acd-8870-9dc84c009b45', 33, 27, 'null', NULL, 'sent', '1621269757900619776', '2027-04-01 20:27:11.964672+00', NULL, NULL, '{}', NULL, false, true),
	(163, '34c13e9b-a2fa-40a3-a10b-57d070beaf7c', 33, 27, 'null', NULL, 'sent', '1621269760488505344', '2027-04-01 20:27:12.500291+00', NULL, NULL, '{}', NULL, false, false),
	(164, '6c6d0a5c-cc79-4f3c-b144-48737c04c049', 33, 27, 'null', NULL, 'sent', '1621269761771962368', '2027-04-01 20:27:12.809844+00', NULL, NULL, '{}', NULL, false, false),
	(165, '79ca5124-6ad8-4d9d-8a9a-e957a62c5b89', 33, 27, 'null', NULL, 'sent', '1621269762174615552', '2027-04-01 20:27:12.980805+00', NULL, NULL, '{}', NULL, false, false),
	(166, 'd8fc57c9-f25f-4d35-a841-91930fd9ce75', 1, NULL, 'null', NULL, 'sent', '1621269764254990336', '2027-04-01 20:27:13.317429+00', 'tournament 3 1', NULL, '{}', NULL, false, false),
	(168, '16e6cffb-f225-46e2-826c-a17fcc30518f', 1, NULL, 'null', NULL, 'sent', '1621269764254990336', '2027-04-01 20:27:13.666414+00', NULL, NULL, '{}', NULL, true, false),
	(167, '0e21ce7e-aa09-48ff-b25c-bb7f908e8f39', 23, NULL, 'null', NULL, 'sent', '$jAlxqOcdgYs0baXZY4Ej55amZq74hdvXNauSdEK6qAc', '2027-04-01 20:27:13.362089+00', 'tournament 3 23', NULL, '{}', NULL, false, false),
	(169, '84f9d432-636f-4a3f-be39-6e6debeef88d', 23, NULL, 'null', NULL, 'sent', '$jAlxqOcdgYs0baXZY4Ej55amZq74hdvXNauSdEK6qAc', '2027-04-01 20:27:13.670944+00', NULL, NULL, '{}', NULL, true, false),
	(171, '2097a6b8-d510-4c72-b9d5-25037b746531', 23, NULL, 'null', NULL, 'sent', '$K8fPeJ-wuhRce5EPnykF3T5OkOiArx5EunvIrH5hRtI', '2027-04-01 20:27:13.83053+00', NULL, NULL, '{}', NULL, false, false),
	(170, '3e5f335f-68d7-4093-b081-1c6350669dd4', 1, NULL, 'null', NULL, 'sent', '1621269765836242944', '2027-04-01 20:27:13.815508+00', NULL, NULL, '{}', NULL, false, false),
	(172, '1aba54a8-3807-4722-8bfa-d6a01ea59d59', 1, 28, 'null', 34, 'sent', '1621269775621554176', '2027-04-01 20:27:16.072485+00', NULL, NULL, '{}', NULL, false, false),
	(240, '02538f73-76f5-4bfc-8e14-35cf8a2b60f8', 45, 42, '{"game": 42, "kind": "plain", "text": [{"bold": "Game 42"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 1}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"name": 6}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "no clock"}, {"plain": "."}, {"plain": " "}, {"plain": "Games against the computer are never rated."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": "challenge 42", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": [{"plain": "Practice: "}, {"name": 6}]}', NULL, 'pending', NULL, '2027-04-01 20:27:30.781207+00', NULL, NULL, '{1,6,6}', 'challenge 42', false, false),
	(173, '9de2c88c-8b52-4e4c-a427-5f40bfa5d3c7', 34, 28, 'null', NULL, 'sent', '1621269776036790272', '2027-04-01 20:27:16.125244+00', 'board 28 34', NULL, '{}', NULL, false, true),
	(174, '9d32350c-d09e-43d9-bbb4-8dee527fa7f8', 1, 29, 'null', 35, 'sent', '1621269775948709888', '2027-04-01 20:27:16.142413+00', 'challenge 29', NULL, '{}', NULL, false, false),
	(175, '1ac23e42-327f-4e45-8a9d-dfefb89a9e33', 35, 29, 'null', NULL, 'sent', '1621269776439443456', '2027-04-01 20:27:16.170602+00', 'board 29 35', NULL, '{}', NULL, false, true),
	(176, 'fcb98241-432e-4367-9620-edbaaeb1ac67', 1, NULL, 'null', NULL, 'sent', '1621269776506552320', '2027-04-01 20:27:16.172331+00', 'challenge 28', NULL, '{}', NULL, false, false),
	(177, '34b031b2-a0e6-4e6d-bee8-64ef7ae8f136', 23, NULL, 'null', NULL, 'sent', '$WD4kMzuIV4ZuCxYX-iTe3aIWp47HsTFE7AoASf8kcDo', '2027-04-01 20:27:16.17883+00', NULL, NULL, '{}', NULL, false, false),
	(178, 'b4331e46-3b0d-4a6b-a6df-c7f58b26eed7', 1, NULL, 'null', NULL, 'sent', '1621269778129747968', '2027-04-01 20:27:16.826431+00', NULL, NULL, '{}', NULL, false, false),
	(179, '214ba8e9-1345-49a1-8d47-dd40d2ff5d09', 1, NULL, 'null', NULL, 'sent', '1621269781493579776', '2027-04-01 20:27:17.341861+00', 'daily 1', NULL, '{}', NULL, false, false),
	(180, 'db9667cc-4292-46e6-a9c8-c97dc0f1ff13', 23, NULL, 'null', NULL, 'sent', '$KrdoTmS-MizgMFIBA52PydZkyc2wjwuHqfOfzV0eKVw', '2027-04-01 20:27:17.357644+00', 'daily 1 23', NULL, '{}', NULL, false, false),
	(181, '70c38fb8-0fc0-46c4-8207-8211b0edad52', 1, NULL, 'null', NULL, 'sent', '1621269781493579776', '2027-04-01 20:27:18.870425+00', NULL, NULL, '{}', NULL, true, false),
	(182, '0eb73148-351e-403e-9cc6-9e35f1752575', 23, NULL, 'null', NULL, 'sent', '$KrdoTmS-MizgMFIBA52PydZkyc2wjwuHqfOfzV0eKVw', '2027-04-01 20:27:18.888974+00', NULL, NULL, '{}', NULL, true, false),
	(183, 'f9be42fd-d76e-4c9e-ba11-d65433e770c6', 36, 30, 'null', 37, 'sent', '1621269794890186752', '2027-04-01 20:27:20.776445+00', 'challenge 30', NULL, '{}', NULL, false, false),
	(184, 'b5c151ae-c4c6-4356-8f38-a1326775dcef', 37, 30, 'null', NULL, 'sent', '1621269795112484864', '2027-04-01 20:27:20.789366+00', NULL, NULL, '{}', NULL, false, false),
	(186, '05193f98-7a5b-48ef-8a3c-4a1eaaa7dcab', 37, 30, 'null', NULL, 'sent', '1621269796366581760', '2027-04-01 20:27:21.087676+00', NULL, NULL, '{}', NULL, false, true),
	(185, 'a273ed9c-0fed-4e82-ab3c-7091a9e2f0a2', 37, 30, 'null', NULL, 'sent', '1621269795452223488', '2027-04-01 20:27:20.799839+00', NULL, NULL, '{}', NULL, false, true),
	(187, 'e45b371c-701b-46f3-8a5e-a5b5262ecc7c', 37, 30, 'null', NULL, 'sent', '1621269797083807744', '2027-04-01 20:27:21.264878+00', NULL, NULL, '{}', NULL, false, true),
	(188, '32c7491e-aed4-4cd3-9fdd-affc6fee1aa0', 37, 30, 'null', NULL, 'sent', '1621269797822005248', '2027-04-01 20:27:21.423945+00', 'board 30 37', NULL, '{}', NULL, false, true),
	(189, '9046424e-8757-42f9-8be2-7b00e37965b5', 36, NULL, 'null', NULL, 'sent', '1621269797826199552', '2027-04-01 20:27:21.454667+00', NULL, NULL, '{}', NULL, false, false),
	(190, '888d0424-fc97-40d9-aabc-88a3d09d17f6', 37, 30, 'null', NULL, 'sent', '1621269798040109056', '2027-04-01 20:27:21.559683+00', NULL, NULL, '{}', NULL, false, false),
	(191, '0df4b5ab-6307-4d8d-a85a-92db35116519', 38, 31, 'null', NULL, 'sent', '1621269802393796608', '2027-04-01 20:27:22.577946+00', 'board 31 38', NULL, '{}', NULL, false, true),
	(192, 'a437cc9e-6f93-4705-9da3-a636a45064ab', 38, NULL, 'null', NULL, 'sent', '1621269802750312448', '2027-04-01 20:27:22.676765+00', NULL, NULL, '{}', NULL, false, false),
	(194, '5a41eb0b-cde5-4b5f-8171-36d93ecdc3a7', 40, 32, 'null', NULL, 'sent', '1621269803450761216', '2027-04-01 20:27:22.778937+00', NULL, NULL, '{}', NULL, false, false),
	(193, '1cfc5436-4301-490a-af98-c6dc0587561a', 38, 32, 'null', 40, 'sent', '1621269803270406144', '2027-04-01 20:27:22.765338+00', 'challenge 32', NULL, '{}', NULL, false, false),
	(195, 'b56867c4-32c2-46f0-96db-b98461be133a', 40, 32, 'null', NULL, 'sent', '1621269803534647296', '2027-04-01 20:27:22.79305+00', NULL, NULL, '{}', NULL, false, true),
	(196, 'd01dc237-73f1-4b64-b070-1e35c1eea495', 40, 32, 'null', NULL, 'sent', '1621269803983437824', '2027-04-01 20:27:22.966577+00', NULL, NULL, '{}', NULL, false, true),
	(197, 'ffc8669f-a711-4e77-979d-32d44c12bb88', 40, 32, 'null', NULL, 'sent', '1621269804910379008', '2027-04-01 20:27:23.078037+00', NULL, NULL, '{}', NULL, false, true),
	(198, '901432f2-4389-408d-965e-f9d05841939e', 40, 32, 'null', NULL, 'sent', '1621269806466465792', '2027-04-01 20:27:23.295046+00', 'board 32 40', NULL, '{}', NULL, false, true),
	(210, '363c9b79-8a14-4cec-8219-66ca8a1c38d1', 1, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of "}, {"plain": "Chaughts"}, {"plain": ": "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "With 4 players it has 3 rounds, and is likely to last about "}, {"plain": "32 months"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Nobody has joined yet."}], "board": null, "sides": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "envelope": {"topic": "tournament 4 1", "answers": null, "editing": "allowed", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 20:27:29.415898+00', NULL, NULL, '{9}', 'tournament 4 1', false, false),
	(201, 'cdc108af-82f6-4277-bd08-39d3377c8929', 38, 33, 'null', 41, 'sent', '1621269807263383552', '2027-04-01 20:27:23.707355+00', 'challenge 33', NULL, '{}', NULL, false, false),
	(202, '16fa8ffb-a5e6-4b2f-af87-2b1c47533a4e', 41, 33, 'null', NULL, 'sent', '1621269807666036736', '2027-04-01 20:27:23.739837+00', NULL, NULL, '{}', NULL, false, true),
	(207, 'ca673bae-1ce5-496f-a426-dd94579fc8cb', 44, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Challenge 34"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges "}, {"ping": 6}, {"plain": " to "}, {"bold": "Chaughts"}, {"plain": ": "}, {"plain": "chess pieces that capture by jumping"}, {"plain": "."}, {"plain": " "}, {"plain": "The sides are about even."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It expires "}, {"time": "2027-04-08T20:27:26.057118Z"}, {"plain": ". Until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 34]}, "emphasis": "main"}, {"label": "Decline", "command": {"respond": ["decline", 34]}, "emphasis": "plain"}, {"label": "Cancel", "command": {"respond": ["cancel", 34]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}]], "envelope": {"topic": "challenge 34", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 20:27:26.080669+00', NULL, NULL, '{9,6}', 'challenge 34', false, false),
	(211, '2ab8f294-ca75-4f52-97b4-24d82fd06d40', 23, NULL, 'null', NULL, 'sent', '$glJeiDjiC4cV_S7qs8A4YsHSLAbMqPpQMduTg9Eu_y0', '2027-04-01 20:27:29.448827+00', 'tournament 4 23', NULL, '{}', NULL, false, false),
	(199, '02d3f50e-3263-4ea6-9894-59539305a121', 38, NULL, 'null', NULL, 'sent', '1621269806323859456', '2027-04-01 20:27:23.434004+00', NULL, NULL, '{}', NULL, false, false),
	(200, '07641355-08a3-4b7b-9fd5-4bf96e843ea7', 38, NULL, 'null', NULL, 'sent', '1621269806722318336', '2027-04-01 20:27:23.60661+00', NULL, NULL, '{}', NULL, false, false),
	(203, 'f129ada3-edf8-4b05-84fa-7cf090855e28', 41, 33, 'null', NULL, 'sent', '1621269808249044992', '2027-04-01 20:27:23.958833+00', NULL, NULL, '{}', NULL, false, true),
	(204, '5d50d112-f1e4-4ea1-8369-f8c0d970a744', 41, 33, 'null', NULL, 'sent', '1621269808576200704', '2027-04-01 20:27:24.04594+00', NULL, NULL, '{}', NULL, false, true),
	(205, 'd5226a23-d2b0-4c5f-9c82-89b68499ee19', 41, 33, 'null', NULL, 'sent', '1621269810241339392', '2027-04-01 20:27:24.17055+00', 'board 33 41', NULL, '{}', NULL, false, true),
	(206, '35183f4b-a68e-46f0-8229-38c03e3f1d09', 43, NULL, 'null', NULL, 'sent', '1621269816570544128', '2027-04-01 20:27:25.953683+00', NULL, NULL, '{}', NULL, false, false),
	(208, '2143aabf-2e0a-4957-aed2-75337eb7d08d', 45, 35, 'null', NULL, 'sent', '1621269822086053888', '2027-04-01 20:27:27.277325+00', 'challenge 35', NULL, '{}', NULL, false, false),
	(209, '2bcc07db-06e0-4fe8-bfa5-9d479a162934', 45, 35, 'null', NULL, 'sent', '1621269822388043776', '2027-04-01 20:27:27.282737+00', 'board 35 45', NULL, '{}', NULL, false, true),
	(218, 'f86a2b9f-20ac-412e-ad56-778d03a86352', 1, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of "}, {"plain": "Chaughts"}, {"plain": ": "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "It has begun."}, {"plain": "\n"}, {"plain": "3 players: "}, {"name": 6}, {"plain": ", "}, {"name": 7}, {"plain": ", "}, {"name": 9}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "envelope": {"topic": "tournament 4 1", "answers": null, "editing": "is_an_edit", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 20:27:29.792793+00', NULL, NULL, '{9,6,7,9}', 'tournament 4 1', true, false),
	(220, '215bbd12-d5cb-4392-afce-d05cfcdabe49', 1, 36, '{"game": 36, "kind": "plain", "text": [{"bold": "Game 36"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 6}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"ping": 7}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It counts for tournament "}, {"plain": "4"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": "challenge 36", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": {"command": "", "has_onlookers": true}}, "language": "en", "time_zone": null, "attachment": null, "thread_title": [{"plain": "Game "}, {"plain": "36"}, {"plain": ": "}, {"name": 6}, {"plain": " vs "}, {"name": 7}]}', 46, 'pending', NULL, '2027-04-01 20:27:29.815995+00', NULL, NULL, '{6,7,6,7}', 'challenge 36', false, false),
	(234, '9dd0c0f5-86ca-4978-b109-1485f7660ad8', 1, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Challenge 40"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges anyone to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": "}, {"plain": "16 orthogonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "White has a small advantage."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It expires "}, {"time": "2027-04-08T20:27:30.444014Z"}, {"plain": ". Until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 40]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 40]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "envelope": {"topic": "challenge 40", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 20:27:30.492247+00', NULL, NULL, '{9}', 'challenge 40', false, false),
	(219, 'd81e923a-10e7-4199-a41f-14bede7be995', 23, NULL, 'null', NULL, 'sent', '$glJeiDjiC4cV_S7qs8A4YsHSLAbMqPpQMduTg9Eu_y0', '2027-04-01 20:27:29.800117+00', NULL, NULL, '{}', NULL, true, false),
	(226, '30ddca3a-9941-4a7b-8127-f19ee33f38ac', 48, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Ladder 5"}, {"plain": " · "}, {"plain": "This is a ladder of "}, {"plain": "Chaughts"}, {"plain": " that never ends: "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "3 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "A match is likely to last about "}, {"plain": "6 months"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Join at the bottom at any time, challenge someone up to 3 rungs above you, and take their rung by winning a match of two games. Running out of time loses at once. Nobody has to defend more than 2 matches at a time, and after 4 weeks with no match you sink a rung each week."}, {"plain": "\n"}, {"plain": "Nobody has joined yet."}], "board": null, "sides": null, "choices": [[{"label": "Join", "command": {"tournament": [5, "join"]}, "emphasis": "main"}, {"label": "Challenge someone", "command": {"tournament": [5, "climb"]}, "emphasis": "plain"}, {"label": "Standings", "command": {"tournament": [5, {"standings": 0}]}, "emphasis": "plain"}]], "envelope": {"topic": "tournament 5 48", "answers": null, "editing": "allowed", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 20:27:29.973623+00', NULL, NULL, '{}', 'tournament 5 48', false, false),
	(229, '1568b05d-7ba3-4289-b099-d19f0369655a', 48, 38, '{"game": 38, "kind": "plain", "text": [{"bold": "Game 38"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 19}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"ping": 17}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "3 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It counts for tournament "}, {"plain": "5"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": "challenge 38", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": {"command": "", "has_onlookers": true}}, "language": "en", "time_zone": null, "attachment": null, "thread_title": [{"plain": "Game "}, {"plain": "38"}, {"plain": ": "}, {"name": 19}, {"plain": " vs "}, {"name": 17}]}', 49, 'pending', NULL, '2027-04-01 20:27:30.294772+00', NULL, NULL, '{19,17,19,17}', 'challenge 38', false, false),
	(230, '5b30507a-625c-4553-83c9-cc5992abbc5e', 49, 38, '{"game": 38, "kind": "board", "text": [{"bold": "Game 38"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "Ladder 5"}, {"plain": " · "}, {"name": 19}, {"plain": " challenges "}, {"name": 17}, {"plain": " for their rung."}, {"plain": "\n"}, {"ping": 19}, {"plain": " to move ("}, {"plain": "White"}, {"plain": "), due "}, {"time": "2027-04-04T20:27:30.302591Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false, "names_turn": true}, "sides": {"names": [{"name": 19}, {"name": 17}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "choices": [[{"label": "Pawn a2", "command": {"game": [[38, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[38, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[38, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[38, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[38, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[38, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[38, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[38, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[38, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[38, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rook h1-h2", "command": {"game": [[38, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1-d2", "command": {"game": [[38, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[38, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[38, null], "menu"]}, "emphasis": "plain"}]], "envelope": {"topic": "board 38 49", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 20:27:30.330563+00', NULL, NULL, '{19,17,19,19,17}', 'board 38 49', false, true),
	(231, '9c98ff28-e793-40b5-9936-7a38241299cc', 48, 39, '{"game": 39, "kind": "plain", "text": [{"bold": "Game 39"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 17}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"ping": 19}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "3 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It counts for tournament "}, {"plain": "5"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": "challenge 39", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": {"command": "", "has_onlookers": true}}, "language": "en", "time_zone": null, "attachment": null, "thread_title": [{"plain": "Game "}, {"plain": "39"}, {"plain": ": "}, {"name": 17}, {"plain": " vs "}, {"name": 19}]}', 50, 'pending', NULL, '2027-04-01 20:27:30.352763+00', NULL, NULL, '{17,19,17,19}', 'challenge 39', false, false),
	(228, '996e92be-b517-42a8-a4b7-36cfe6507045', 48, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Ladder 5"}, {"plain": " · "}, {"plain": "This is a ladder of "}, {"plain": "Chaughts"}, {"plain": " that never ends: "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "3 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "A match is likely to last about "}, {"plain": "6 months"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Join at the bottom at any time, challenge someone up to 3 rungs above you, and take their rung by winning a match of two games. Running out of time loses at once. Nobody has to defend more than 2 matches at a time, and after 4 weeks with no match you sink a rung each week."}, {"plain": "\n"}, {"plain": "1. "}, {"name": 17}, {"plain": "\n"}, {"plain": "2. "}, {"name": 19}], "board": null, "sides": null, "choices": [[{"label": "Join", "command": {"tournament": [5, "join"]}, "emphasis": "main"}, {"label": "Challenge someone", "command": {"tournament": [5, "climb"]}, "emphasis": "plain"}, {"label": "Standings", "command": {"tournament": [5, {"standings": 0}]}, "emphasis": "plain"}]], "envelope": {"topic": "tournament 5 48", "answers": null, "editing": "is_an_edit", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 20:27:30.184723+00', NULL, NULL, '{17,19}', 'tournament 5 48', true, false),
	(239, '0101fc16-2124-450a-a642-80fe5abb588a', 1, NULL, '{"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s language to "}, {"plain": "English"}, {"plain": ". Each player chooses their own with "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 20:27:30.686165+00', NULL, NULL, '{9}', NULL, false, false),
	(221, '3d9d4f30-d5ca-4d1b-afa1-b80fd504e43d', 46, 36, '{"game": 36, "kind": "board", "text": [{"bold": "Game 36"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "Tournament 4: Summer cup"}, {"plain": ", round 1, "}, {"plain": "casual"}, {"plain": ": "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", once with each side."}, {"plain": "\n"}, {"ping": 6}, {"plain": " to move ("}, {"plain": "White"}, {"plain": "), due "}, {"time": "2027-04-06T20:27:29.817609Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false, "names_turn": true}, "sides": {"names": [{"name": 6}, {"name": 7}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "choices": [[{"label": "Pawn a2", "command": {"game": [[36, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[36, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[36, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[36, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[36, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[36, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[36, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[36, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[36, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[36, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rook h1-h2", "command": {"game": [[36, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1-d2", "command": {"game": [[36, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[36, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[36, null], "menu"]}, "emphasis": "plain"}]], "envelope": {"topic": "board 36 46", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 20:27:29.837253+00', NULL, NULL, '{6,7,6,6,7}', 'board 36 46', false, true),
	(222, '7458853a-b5b2-4d04-b225-8b6ffc7d18c4', 1, 37, '{"game": 37, "kind": "plain", "text": [{"bold": "Game 37"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 7}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"ping": 6}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It counts for tournament "}, {"plain": "4"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": "challenge 37", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": {"command": "", "has_onlookers": true}}, "language": "en", "time_zone": null, "attachment": null, "thread_title": [{"plain": "Game "}, {"plain": "37"}, {"plain": ": "}, {"name": 7}, {"plain": " vs "}, {"name": 6}]}', 47, 'pending', NULL, '2027-04-01 20:27:29.84687+00', NULL, NULL, '{7,6,7,6}', 'challenge 37', false, false),
	(223, '98b0ef01-0157-48c9-86e4-18aa870a4e2b', 47, 37, '{"game": 37, "kind": "board", "text": [{"bold": "Game 37"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "Tournament 4: Summer cup"}, {"plain": ", round 1, "}, {"plain": "casual"}, {"plain": ": "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", once with each side."}, {"plain": "\n"}, {"ping": 7}, {"plain": " to move ("}, {"plain": "White"}, {"plain": "), due "}, {"time": "2027-04-06T20:27:29.852549Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false, "names_turn": true}, "sides": {"names": [{"name": 7}, {"name": 6}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "choices": [[{"label": "Pawn a2", "command": {"game": [[37, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[37, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[37, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[37, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[37, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[37, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[37, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[37, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[37, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[37, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rook h1-h2", "command": {"game": [[37, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1-d2", "command": {"game": [[37, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[37, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[37, null], "menu"]}, "emphasis": "plain"}]], "envelope": {"topic": "board 37 47", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 20:27:29.880421+00', NULL, NULL, '{6,7,7,7,6}', 'board 37 47', false, true),
	(224, '19f9d50a-f7a6-481a-b4c9-141103fda242', 1, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}, {"plain": "\n"}, {"ping": 9}, {"plain": " has a bye in round 1, which scores 2 points."}, {"plain": "\n"}, {"plain": "Round 1 · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ": games "}, {"plain": "36"}, {"thread": 36}, {"plain": " and "}, {"plain": "37"}, {"thread": 37}], "board": null, "sides": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Join late", "command": {"tournament": [4, "join"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 20:27:29.894008+00', NULL, NULL, '{9,6,7}', NULL, false, false),
	(225, 'ed814e27-9662-422f-a3fa-f0fb9912c177', 23, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}, {"plain": "\n"}, {"ping": 9}, {"plain": " has a bye in round 1, which scores 2 points."}, {"plain": "\n"}, {"plain": "Round 1 · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ": games "}, {"plain": "36"}, {"thread": 36}, {"plain": " and "}, {"plain": "37"}, {"thread": 37}], "board": null, "sides": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Join late", "command": {"tournament": [4, "join"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 20:27:29.896564+00', NULL, NULL, '{9,6,7}', NULL, false, false),
	(236, 'a6b88971-d643-4f6e-b95f-3bd88f9c4a83', 1, NULL, '{"game": null, "kind": "plain", "text": [{"plain": "Модератор "}, {"name": 9}, {"plain": " выбирает язык клуба: "}, {"plain": "Русский"}, {"plain": ". Свой язык каждый игрок выбирает в "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "ru", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 20:27:30.571082+00', NULL, NULL, '{9}', NULL, false, false),
	(232, '5af9e6fb-3e8c-4af0-a718-bb05461fac0c', 50, 39, '{"game": 39, "kind": "board", "text": [{"bold": "Game 39"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "Ladder 5"}, {"plain": " · "}, {"name": 19}, {"plain": " challenges "}, {"name": 17}, {"plain": " for their rung."}, {"plain": "\n"}, {"ping": 17}, {"plain": " to move ("}, {"plain": "White"}, {"plain": "), due "}, {"time": "2027-04-04T20:27:30.359849Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false, "names_turn": true}, "sides": {"names": [{"name": 17}, {"name": 19}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "choices": [[{"label": "Pawn a2", "command": {"game": [[39, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[39, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[39, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[39, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[39, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[39, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[39, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[39, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[39, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[39, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rook h1-h2", "command": {"game": [[39, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1-d2", "command": {"game": [[39, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[39, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[39, null], "menu"]}, "emphasis": "plain"}]], "envelope": {"topic": "board 39 50", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 20:27:30.391186+00', NULL, NULL, '{19,17,17,17,19}', 'board 39 50', false, true),
	(233, '2a8c31b9-42f4-4b7f-81c6-64da30730fdb', 48, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Ladder 5"}, {"plain": " · "}, {"name": 19}, {"plain": " challenges "}, {"name": 17}, {"plain": " for their rung."}, {"plain": " "}, {"plain": "Their games are "}, {"plain": "38"}, {"thread": 38}, {"plain": " and "}, {"plain": "39"}, {"thread": 39}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 20:27:30.406581+00', NULL, NULL, '{19,17}', NULL, false, false),
	(235, '146a534d-899e-4478-a4bf-daf06d4279e5', 23, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Challenge 40"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges anyone to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": "}, {"plain": "16 orthogonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "White has a small advantage."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It expires "}, {"time": "2027-04-08T20:27:30.444014Z"}, {"plain": ". Until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 40]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 40]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "envelope": {"topic": "challenge 40", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 20:27:30.497392+00', NULL, NULL, '{9}', 'challenge 40', false, false),
	(237, 'f2b58d3f-77d2-4205-8f77-c07553e70be2', 1, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Вызов 41"}, {"plain": " · "}, {"name": 7}, {"plain": " вызывает любого желающего. Игра — "}, {"bold": "Шахматы против 24 шашек"}, {"plain": ": "}, {"plain": "у белых "}, {"plain": "24 диагональные шашки"}, {"plain": ", у чёрных "}, {"plain": "шахматы"}, {"plain": "."}, {"plain": " "}, {"plain": "У белых шансы намного выше."}, {"plain": "\n"}, {"plain": "Цвет по жребию"}, {"plain": ", "}, {"plain": "без рейтинга"}, {"plain": ", "}, {"plain": "5 дней на ход"}, {"plain": "."}, {"plain": " "}, {"plain": "Срок вызова истекает "}, {"time": "2027-04-08T20:27:30.621446Z"}, {"plain": "; до тех пор партию можно начать командой "}, {"command": "accept"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Принять", "command": {"respond": ["accept", 41]}, "emphasis": "main"}, {"label": "Отменить", "command": {"respond": ["cancel", 41]}, "emphasis": "plain"}, {"label": "Правила", "command": {"rules": ["vs-checkers-24", 0]}, "emphasis": "plain"}]], "envelope": {"topic": "challenge 41", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "ru", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 20:27:30.638306+00', NULL, NULL, '{7}', 'challenge 41', false, false),
	(238, 'bedb3e42-1c20-4783-9df7-392ddbf63af7', 23, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Вызов 41"}, {"plain": " · "}, {"name": 7}, {"plain": " вызывает любого желающего. Игра — "}, {"bold": "Шахматы против 24 шашек"}, {"plain": ": "}, {"plain": "у белых "}, {"plain": "24 диагональные шашки"}, {"plain": ", у чёрных "}, {"plain": "шахматы"}, {"plain": "."}, {"plain": " "}, {"plain": "У белых шансы намного выше."}, {"plain": "\n"}, {"plain": "Цвет по жребию"}, {"plain": ", "}, {"plain": "без рейтинга"}, {"plain": ", "}, {"plain": "5 дней на ход"}, {"plain": "."}, {"plain": " "}, {"plain": "Срок вызова истекает "}, {"time": "2027-04-08T20:27:30.621446Z"}, {"plain": "; до тех пор партию можно начать командой "}, {"command": "accept"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Принять", "command": {"respond": ["accept", 41]}, "emphasis": "main"}, {"label": "Отменить", "command": {"respond": ["cancel", 41]}, "emphasis": "plain"}, {"label": "Правила", "command": {"rules": ["vs-checkers-24", 0]}, "emphasis": "plain"}]], "envelope": {"topic": "challenge 41", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "ru", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 20:27:30.639637+00', NULL, NULL, '{7}', 'challenge 41', false, false);
INSERT INTO public.places OVERRIDING SYSTEM VALUE VALUES
	(41, 'discord', 'thread', '1621269807263383552', 7, 38, 33, false, '-infinity', 4, 0, NULL, NULL, NULL, NULL),
	(12, 'discord', 'thread', '1588292337216258048', 1, 1, 11, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(22, 'discord', 'direct', '1588292293511610370', NULL, NULL, NULL, true, '2027-01-01 20:26:46.479765+00', 2, 1, NULL, NULL, NULL, NULL),
	(2, 'discord', 'thread', '1588292318820040704', 1, 1, 1, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(6, 'discord', 'thread', '1588292324662706177', 1, 1, 5, false, '-infinity', 9, 0, NULL, NULL, NULL, NULL),
	(13, 'discord', 'thread', '1588292339703480320', 1, 1, 12, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(3, 'discord', 'thread', '1588292320862666753', 1, 1, 2, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(15, 'discord', 'thread', '1588292344166219776', 1, 1, 16, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(10, 'discord', 'thread', '1588292332485083136', 1, 1, 9, false, '-infinity', 5, 0, NULL, NULL, NULL, NULL),
	(14, 'discord', 'thread', '1588292343948115968', 1, 1, 15, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(7, 'discord', 'thread', '1588292328135589888', 1, 1, 6, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(4, 'discord', 'thread', '1588292322213232640', 1, 1, 3, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(16, 'discord', 'thread', '1588292344405295104', 1, 1, 17, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(5, 'discord', 'thread', '1588292323488301056', 1, 1, 4, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(8, 'discord', 'thread', '1588292329255469056', 1, 1, 7, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(17, 'discord', 'thread', '1588292344807948288', 1, 1, 18, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(20, 'discord', 'thread', '1588292348301803520', 1, 1, 21, false, '-infinity', 4, 0, NULL, NULL, NULL, NULL),
	(11, 'discord', 'thread', '1588292334926168064', 1, 1, 10, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(28, 'terminal', 'thread', NULL, 3, 27, 25, true, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(9, 'discord', 'thread', '1588292330501177344', 1, 1, 8, false, '-infinity', 4, 0, NULL, NULL, NULL, NULL),
	(21, 'discord', 'thread', '1588292349404905472', 1, 1, 22, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(18, 'discord', 'thread', '1588292345273516032', 1, 1, 19, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(19, 'discord', 'thread', '1588292345520979968', 1, 1, 20, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(32, 'discord', 'thread', '1621269748853506048', 1, 1, 26, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(27, 'terminal', 'channel', '#terminal room', 3, NULL, NULL, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(29, 'discord', 'direct', '1588292317607886848', NULL, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(26, 'discord', 'thread', '1621269713726210048', 1, 1, 24, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(49, 'discord', 'thread', NULL, 11, 48, 38, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(25, 'matrix', 'thread', '!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs $FE17L3wfJLtv2_X0rLS0Eeb5t0krPIAw1kcCy2Wjr2U', 1, 23, 24, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(33, 'discord', 'thread', '1621269754545176576', 1, 1, 27, false, '-infinity', 6, 0, NULL, NULL, NULL, NULL),
	(36, 'discord', 'channel', '1621269792272941058', 6, NULL, NULL, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(24, 'matrix', 'direct', '@cat-8b5b56fa:localhost', NULL, NULL, NULL, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(50, 'discord', 'thread', NULL, 11, 48, 39, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(31, 'discord', 'channel', '1621269745472897024', 1, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(34, 'discord', 'thread', '1621269775621554176', 1, 1, 28, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(35, 'discord', 'thread', '1621269775948709888', 1, 1, 29, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(38, 'discord', 'channel', '1621269801659793409', 7, NULL, NULL, false, '-infinity', 6, 0, NULL, NULL, NULL, NULL),
	(37, 'discord', 'thread', '1621269794890186752', 6, 36, 30, false, '-infinity', 5, 0, NULL, NULL, NULL, NULL),
	(45, 'discord', 'direct', '1588292293511610369', NULL, NULL, NULL, false, '2027-04-01 20:27:34.813135+00', 2, 0, NULL, NULL, NULL, NULL),
	(43, 'discord', 'channel', '1621269815974952961', 9, NULL, NULL, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(39, 'discord', 'thread', NULL, 7, 38, 31, true, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(46, 'discord', 'thread', NULL, 1, 1, 36, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(44, 'discord', 'channel', '1621269816721539072', 1, NULL, NULL, true, '2027-04-01 20:27:29.191721+00', 4, 2, NULL, NULL, NULL, NULL),
	(40, 'discord', 'thread', '1621269803270406144', 7, 38, 32, false, '-infinity', 4, 0, NULL, NULL, NULL, NULL),
	(47, 'discord', 'thread', NULL, 1, 1, 37, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(1, 'discord', 'channel', '1588292293511610368', 1, NULL, NULL, false, '2027-04-01 20:27:32.663468+00', 68, 2, 23, NULL, NULL, NULL),
	(48, 'discord', 'channel', '1621269833037381633', 11, NULL, NULL, false, '2027-04-01 20:27:31.006706+00', 2, 1, NULL, NULL, NULL, NULL),
	(23, 'matrix', 'channel', '!77SeEO5CqMoJtwZly9ev0vIImqvUVma6JJ93hwNEuDs', 1, NULL, NULL, false, '2027-04-01 20:27:34.741337+00', 15, 0, 1, 2, NULL, true);
INSERT INTO public.platforms VALUES
	('matrix', '2027-04-01 20:27:29.125552+00', '2027-03-25 20:26:47.778658+00', '2027-04-01 20:26:49.815161+00', '-infinity'),
	('discord', '2027-04-01 20:27:29.381089+00', '-infinity', '-infinity', '-infinity'),
	('terminal', '2027-04-01 20:27:08.330593+00', '-infinity', '-infinity', '-infinity');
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
	(16, 'dave', '{"theme": "color_blind", "confirm": true, "automove": true, "time_zone": "Europe/Berlin", "text_board": true, "orientation": "black", "dm_reminders": true, "skips_last_look": false}', '{"absences": [{"from": "2027-04-01T20:27:08.575305Z", "until": "2027-04-11T20:27:08.575305Z"}]}', NULL, '{"fen": "rnb1kb1r/p1p1p1p1/1p2Pn2/3P3p/4P3/B1KPP2P/P4pP1/R2Q1BNR b kq - 0 1", "board": {"exercise": [{"puzzle": 534}, 0]}, "place": 1, "variant": "chaughts", "is_set_aside": false}', NULL, false),
	(6, 'alice', '{"theme": "brown", "confirm": false, "automove": false, "time_zone": null, "text_board": false, "orientation": "mine", "dm_reminders": false, "skips_last_look": false}', '{"absences": []}', NULL, '{"fen": "rn1qkbnr/ppppp1pp/5p2/8/3D4/D3D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 2", "board": {"replay": [{"import": [1, 0]}, 2, false]}, "place": 1, "variant": "vs-checkers", "is_set_aside": true}', NULL, false),
	(17, 'gus', '{}', '{}', NULL, NULL, NULL, false),
	(18, 'The club', '{"automove": true}', '{}', NULL, NULL, NULL, true),
	(19, 'hal', '{}', '{}', NULL, NULL, NULL, false),
	(20, 'frank', '{"theme": "brown", "confirm": false, "automove": false, "language": "fr", "time_zone": null, "text_board": false, "orientation": "mine", "dm_reminders": false, "last_language": "es", "skips_last_look": false}', '{"absences": []}', NULL, NULL, NULL, false);
INSERT INTO public.puzzle_ratings VALUES
	(617, 776.4032602321294, 189.86018729539464, 0.060001689418425624);
INSERT INTO public.puzzle_tries VALUES
	(6, 617, 'solved', false, '2027-04-01 20:27:18.856383+00', 0),
	(16, 534, NULL, false, '2027-04-01 20:27:19.030013+00', 0);
INSERT INTO public.ratings VALUES
	(1, 'vs-checkers-24', 6, 1662.3108939062977, 290.3189637179804, 0.05999967537233814, '{1662.3109}'),
	(1, 'vs-checkers-16', 6, 1500, 290.31896161384265, 0.05999896144314354, '{1500}'),
	(1, 'vs-checkers-16', 7, 1500, 290.31896161384265, 0.05999896144314354, '{1500}'),
	(1, 'vs-checkers-24', 7, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, '{1337.6891}'),
	(NULL, 'chaughts', 6, 1662.3108939062977, 290.3189637179804, 0.05999967537233814, '{1662.3109}'),
	(NULL, 'chaughts', 17, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, '{1337.6891}');
INSERT INTO public.reviews VALUES
	(8, 'white', 2, '{"mistakes": [], "advantage": [0.2867303, 0.26129705, 0.3474142]}');
INSERT INTO public.searches OVERRIDING SYSTEM VALUE VALUES
	(3, 6, 1, 'vs-orthogonal', 3, 1500, '2027-04-08 20:27:21.913069+00', false);
INSERT INTO public.seasons OVERRIDING SYSTEM VALUE VALUES
	(1, 'monthly', 'UTC', 9);
INSERT INTO public.shards VALUES
	('terminal', 1, 0, '2027-04-01 20:27:08.330593+00'),
	('matrix', 1, 0, '2027-04-01 20:27:29.125552+00'),
	('discord', 1, 0, '2027-04-01 20:27:29.381089+00');
INSERT INTO public.sign_ins OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 1, '\xa7d78c2c7fae8f547add2d4b290311de2322cc8dbfb9f93ee33ad43762486dbb', false, '2027-05-01 20:27:20.051124+00', NULL),
	(2, 7, 1, '\x03325f8d0d3bf1e37e9ba88212964ab2c7641f387e8685f20c77b8cd7175be8c', true, '2027-04-01 20:37:20.196655+00', NULL);
INSERT INTO public.solvers VALUES
	(6, 922.527399207894, 288.7582908882965, 0.06000175616124288, 1, 1, 1);
INSERT INTO public.tournaments OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 9, 'Spring cup', 'round_robin', 'chaughts', 3, true, 'finished', 3, 3, 8, NULL, '2026-12-31 20:26:43.512208+00', true, false, NULL, NULL),
	(2, 1, 9, NULL, 'swiss', 'chaughts', 3, false, 'cancelled', 0, 0, 0, NULL, NULL, false, false, NULL, NULL),
	(3, 1, 9, 'Winter cup', 'round_robin', 'chaughts', 5, false, 'open', 0, 0, 0, 1, '2027-05-01 20:27:13.104203+00', false, false, NULL, NULL),
	(4, 1, 9, 'Summer cup', 'swiss', 'chaughts', 5, false, 'running', 3, 0, 0, NULL, '2027-04-01 20:27:29.75941+00', true, false, NULL, NULL),
	(5, 48, 17, NULL, 'ladder', 'chaughts', 3, false, 'running', 1, 0, 0, NULL, '2027-04-01 20:27:29.962503+00', false, false, NULL, '2027-04-08 20:27:29.962503+00');
INSERT INTO public.unposted_results VALUES
	(38, 33);
INSERT INTO public.viewers VALUES
	(26, 'white', '2027-04-01 20:27:56.147774+00', NULL);
INSERT INTO public.votes VALUES
	(31, 0, 6, 'e2-e4', 1, '2027-04-01 20:27:22.593+00');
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
SELECT pg_catalog.setval('public.matrix_events_serial_seq', 76, true);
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
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.analyses
    ADD CONSTRAINT analyses_game_number_fkey FOREIGN KEY (game_number) REFERENCES public.games(number);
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
