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
SET default_tablespace = '';
SET default_table_access_method = heap;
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
CREATE TABLE public.clubs (
    id bigint NOT NULL,
    platform text NOT NULL,
    external_id text NOT NULL,
    settings jsonb DEFAULT '{}'::jsonb NOT NULL,
    language text,
    name text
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
    puzzle integer NOT NULL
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
    player_id bigint NOT NULL
);
CREATE TABLE public.engine_jobs (
    id bigint NOT NULL,
    task text NOT NULL,
    game_number bigint NOT NULL,
    revision integer NOT NULL,
    player_id bigint NOT NULL,
    place_id bigint NOT NULL,
    busy_until timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    round bigint DEFAULT 0 NOT NULL,
    CONSTRAINT engine_jobs_task_check CHECK ((task = ANY (ARRAY['move'::text, 'hint'::text, 'review'::text])))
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
    is_absent boolean DEFAULT false NOT NULL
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
    CONSTRAINT games_check CHECK (((ending IS NULL) = (ended_at IS NULL)))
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
    steady_since timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL
);
CREATE TABLE public.players (
    id bigint NOT NULL,
    name text NOT NULL,
    settings jsonb DEFAULT '{}'::jsonb NOT NULL,
    vacation jsonb DEFAULT '{}'::jsonb NOT NULL,
    level smallint,
    desk jsonb
);
ALTER TABLE public.players ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.players_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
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
    club_id bigint NOT NULL,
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
CREATE TABLE public.seasons (
    number bigint NOT NULL,
    period text,
    time_zone text NOT NULL,
    founder_id bigint,
    CONSTRAINT seasons_period_check CHECK ((period = ANY (ARRAY['weekly'::text, 'monthly'::text])))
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
    CONSTRAINT tournaments_state_check CHECK ((state = ANY (ARRAY['open'::text, 'running'::text, 'finished'::text, 'cancelled'::text]))),
    CONSTRAINT tournaments_system_check CHECK ((system = ANY (ARRAY['round_robin'::text, 'swiss'::text])))
);
ALTER TABLE public.tournaments ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.tournaments_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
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
INSERT INTO public._sqlx_migrations VALUES
	(1, 'games', '2026-12-31 09:58:05.831422+00', true, '\x148e96394ebc8e27faa6713305a3e4f9592198d034612b189c6c87d6cddeb80903d0cf02294e57e4cb9ae3c2c76dc29f', 172756883),
	(2, 'matrix and links', '2026-12-31 09:58:06.007202+00', true, '\x6d16955be5b4e636390796ae6e61f6e20f24f959ab610299fa1f32ba115cd07a83d57a7a0719f4522cc697330e3c9fa9', 34563568),
	(3, 'computer', '2026-12-31 09:58:06.043069+00', true, '\xde511d33c5d88638f85bb592fc85cdc428f7baf94d1b19586a775e5bd1d878ad09e8be3bae8d4e4f37cc32e74cab587c', 28481362),
	(4, 'clubs', '2026-12-31 09:58:06.073544+00', true, '\xd12ba74b8649ce0b4bf72cf93a942b7f7aa000ce497ed1f6141d530c528951f676010ba50b7eae0fb285f1543e9adc69', 78007267),
	(5, 'shards and limits', '2026-12-31 09:58:06.155242+00', true, '\xfa78127d1fd58c41394a04e2ff699dd8fbba682d09dc006f781f05e077826c8596ff7cfb2ab77fec2b30084eba984709', 27169714),
	(6, 'arrival order and turns', '2026-12-31 09:58:06.183632+00', true, '\x4c02ff9626737174b8d0425b520642096e8ddaaf66bff91fcda1db53f03e48c7a79b09e83083f854586ad6c87b21aece', 33941419),
	(7, 'boards and buttons', '2026-12-31 09:58:06.222992+00', true, '\x025802dc6dfb2955f8bad1f7a3a6fa961240d158a98e7b02970508282adcdec1c6681d168411b53d7bff61e918a648f4', 11606851),
	(8, 'lessons and puzzles', '2026-12-31 09:58:06.235309+00', true, '\xa1e823825dda689bfaf5133782be6a8c5c52950edfa4c8fab003577a32a9637c69adc94d694385fd15b1c53a5616f410', 53620386),
	(9, 'seasons and matches', '2026-12-31 09:58:06.290193+00', true, '\xa456f4054a47c5a33dc28bd6ca26b99f593b3d9a9537c1f6b96333a6c4dc94caac2adae1afa641d64e52b3cd262823d4', 41040723),
	(10, 'sign ins', '2026-12-31 09:58:06.33854+00', true, '\xa94a5e75447010a849d0431f215061d83b95a868e1df99f821614339f6d98abbfe7ba522a43b700ebabd37671bc1693a', 24096198),
	(11, 'languages', '2026-12-31 09:58:06.370588+00', true, '\xee04d10d350a5548c3abaaf62934ada9981fcc4eabb2f21f841825d214b541294bdcb7c3e8e37a3ac77c6c3773af6f05', 25161438),
	(12, 'allowances', '2026-12-31 09:58:06.398869+00', true, '\x41aab1f0757fdda3e68128eaca21a4a4c1081d4b9c3716043e53f0b0f621c1a18d21a2120dbac34515b04e58c7fd0452', 30430590),
	(13, 'waiting events', '2026-12-31 09:58:06.436779+00', true, '\xbc9fe8373601f02f21572317d7bbc2e838b520a951bb28880e02de6246326f47ce6c69629c6cb3a7569015a13ffe2cdf', 26147739),
	(14, 'steady time and vacations', '2026-12-31 09:58:06.47868+00', true, '\x882d71e5d3e50701eef786967f3c85867e2e2b3ec28ffe0b648c2c550fb50314c2d0f9eac1a17f0f3e4d58d97b962809', 49191322),
	(15, 'attendance and puzzle steps', '2026-12-31 09:58:06.52738+00', true, '\xfc3775e701724747e569c0cb7d83f4c95ec0724aa7c8cbde48177685cbd5f2b23718acfe85f8c827c7489056a56bd6ed', 60036790),
	(16, 'web membership', '2026-12-31 09:58:06.59166+00', true, '\xfc26e9a9433d1d73897c07dff731ba40111be28130cc7199678ef57cf17eab7c1ede50806c0035d024cd90ba9ae8d54b', 28805896),
	(17, 'plain words', '2026-12-31 09:58:06.631245+00', true, '\xe88cde4270b70cf29b988fe265fe325a8dd4a16c5f91a32c90d3107b5054a5624d00839c7600665767a28622d014a9ac', 26139477),
	(18, 'analysis trees', '2026-12-31 09:58:06.663596+00', true, '\x8a146026579bf9a2a37ef6c7340d5e6faf6d92e9305f0f5813a5d70564f09e35192af885ee3370661b56aad49e610de0', 139912506);
INSERT INTO public.accounts VALUES
	('discord', '1588134142048993281', 6),
	('discord', '1588134142048993282', 7),
	('discord', '1588134142048993283', 9),
	('matrix', '@ann-215c8de0:localhost', 11),
	('matrix', '@cat-b9de2037:localhost', 6),
	('matrix', '@ben-b034f643:localhost', 13),
	('terminal', 'ann', 14),
	('terminal', 'ben', 15),
	('discord', '1588134180489789440', 16),
	('discord', '1588134180489789442', 17);
INSERT INTO public.analyses OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '{a7-a6}', 'white', 26, 1, '2027-04-01 09:58:37.077582+00', '{"replay": [{"game": 26}, 1, false]}', false, '{}');
INSERT INTO public.analysis_trees OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 26, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', '{0,1,2,1}', '{e2-e3,e7-e6,a2-a3,a7-a6}', '2027-04-01 09:58:37.08486+00');
INSERT INTO public.bars VALUES
	(1, 16);
INSERT INTO public.blocks VALUES
	(7, 16);
INSERT INTO public.challenges VALUES
	(1, 1, 1, 6, 7, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', 'white', 3, NULL, '2027-01-07 09:58:14.792541+00', 'accepted', false, false, NULL),
	(2, 1, 1, 6, 7, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-07 09:58:15.191108+00', 'accepted', false, false, NULL),
	(3, 1, 1, 6, 7, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', 'white', 3, NULL, '2027-01-07 09:58:15.492219+00', 'accepted', false, false, NULL),
	(4, 1, 1, 6, 7, 'chaughts', '7k/p7/8/8/8/8/8/KR6 w - - 99 80', 'white', 3, NULL, '2027-01-07 09:58:15.885474+00', 'accepted', false, false, NULL),
	(5, 1, 1, 6, 7, 'chaughts', 'k7/p7/8/8/8/8/8/4K2R w - - 0 1', 'white', 3, NULL, '2027-01-07 09:58:16.281435+00', 'accepted', false, false, NULL),
	(6, 1, 1, 6, 7, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-07 09:58:17.029263+00', 'accepted', false, false, NULL),
	(7, 1, 1, 6, 7, 'vs-checkers', '7k/8/8/8/8/8/1p6/D7 b - - 0 1', 'white', 3, NULL, '2027-01-07 09:58:17.340225+00', 'accepted', false, false, NULL),
	(8, 1, 1, 6, 7, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'white', 3, NULL, '2027-01-07 09:58:17.570379+00', 'accepted', true, false, NULL),
	(9, 1, 1, 6, 7, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-07 09:58:18.090696+00', 'accepted', true, false, NULL),
	(10, 1, 1, 6, 7, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-07 09:58:18.465534+00', 'accepted', true, false, NULL),
	(11, 1, 1, 6, 7, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', 'white', 3, NULL, '2027-01-07 09:58:18.759232+00', 'accepted', true, false, NULL),
	(12, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-01-07 09:58:19.12215+00', 'accepted', false, false, NULL),
	(13, 1, 1, 7, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, 12, '2027-01-07 09:58:19.352281+00', 'declined', false, false, NULL),
	(14, 1, 1, 9, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-07 09:58:19.405623+00', 'cancelled', false, false, NULL),
	(21, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 1, NULL, '2027-01-07 09:58:20.780719+00', 'accepted', false, false, NULL),
	(22, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', NULL, NULL, '2027-01-07 09:58:20.940955+00', 'accepted', false, false, NULL),
	(23, 1, 1, 9, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-07 09:58:21.0607+00', 'expired', false, false, NULL),
	(24, 1, 1, 7, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'black', 3, NULL, '2027-04-08 09:58:29.803259+00', 'accepted', false, false, NULL),
	(25, 3, 27, 14, 15, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-04-08 09:58:32.510673+00', 'accepted', false, false, NULL),
	(26, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-08 09:58:33.619141+00', 'accepted', true, false, NULL),
	(27, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-08 09:58:34.319003+00', 'accepted', false, false, NULL),
	(28, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-08 09:58:35.446217+00', 'accepted', false, true, 29),
	(30, 1, 38, 9, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 5, NULL, '2027-04-08 09:58:37.524986+00', 'open', false, false, NULL),
	(34, 1, 1, 9, NULL, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', NULL, 5, NULL, '2027-04-08 09:58:41.042906+00', 'open', false, false, NULL),
	(35, 1, 1, 7, NULL, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', NULL, 5, NULL, '2027-04-08 09:58:41.088992+00', 'open', false, false, NULL);
INSERT INTO public.clubs OVERRIDING SYSTEM VALUE VALUES
	(2, 'matrix', '!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '{}', NULL, NULL),
	(3, 'terminal', 'terminal', '{}', NULL, NULL),
	(7, 'discord', '1621111571595919360', '{}', 'ru', NULL),
	(1, 'discord', '1588134142015438849', '{"days": 5, "rated": false, "variant": "chaughts", "game_channel": null}', 'en', 'server');
INSERT INTO public.daily_channels VALUES
	(1, true, 'vs-checkers', '2027-04-02 09:58:36.275968+00', '2027-04-01 09:58:36.275968+00', 9);
INSERT INTO public.daily_puzzles OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 145);
INSERT INTO public.daily_solvers VALUES
	(1, 6);
INSERT INTO public.engine_jobs OVERRIDING SYSTEM VALUE VALUES
	(2, 'review', 9, 2, 6, 1, '2027-04-01 09:59:41.18585+00', 0),
	(3, 'hint', 31, 0, 6, 39, '2027-04-01 09:59:41.18585+00', 0),
	(4, 'move', 36, 0, 6, 39, '2027-04-01 09:59:41.18585+00', 1);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 6, 1, 0, false, false),
	(3, 1, 10, 1, 2, true, false),
	(2, 1, 7, 1, 1, true, false),
	(4, 2, 7, 1, NULL, false, false),
	(5, 3, 6, 1, NULL, false, false),
	(6, 4, 6, 1, 0, false, false),
	(7, 4, 7, 1, 1, false, false),
	(8, 4, 9, 1, 2, false, false);
INSERT INTO public.events VALUES
	('discord', '1621111554038562816', '{"reach": "secret", "message": {"game": null, "text": [{"name": 16}, {"plain": " can no longer challenge you or accept your challenges. "}, {"command": "unblock"}, {"plain": " undoes that."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:33.29419+00', 7, '2027-04-01 09:58:33.279+00', false, false, false),
	('discord', '1621111555150053376', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link 50D6-A43E-9B9D"}, {"plain": " in a direct message to me on Matrix."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}, {"plain": " "}, {"plain": "Whoever enters it can move for you, so give it to nobody."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:33.56163+00', 7, '2027-04-01 09:58:33.544+00', false, false, false),
	('discord', '1621111555435266048', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 26"}, {"plain": " is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:33.631024+00', 6, '2027-04-01 09:58:33.612+00', false, false, true),
	('discord', '1621111557188485120', '{"reach": "receipt", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[26, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:34.079311+00', 7, '2027-04-01 09:58:34.03+00', false, false, true),
	('discord', '1621111561374400512', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:35.058695+00', 6, '2027-04-01 09:58:35.028+00', false, true, false),
	('discord', '1621111562594942976', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:35.337707+00', 7, '2027-04-01 09:58:35.319+00', false, false, true),
	('discord', '1621111563106648064', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 28"}, {"plain": " is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:35.455441+00', 6, '2027-04-01 09:58:35.441+00', false, false, true),
	('discord', '1621111566436925440', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Jump the bishop"}, {"plain": " · "}, {"plain": "Diagonal men"}, {"plain": ", lesson 1 of 6"}, {"plain": "\n"}, {"code": "c3xe5"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "A man needs an empty square behind its victim."}], "board": {"fen": "7k/8/8/8/1p1b4/2D5/8/8 w - - 0 1", "marks": {"played": "c3xe5"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers-24", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Next", "command": {"solve": [{"lesson": 2}, 0, {"pick": ["", 0]}]}, "emphasis": "main"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:36.249939+00', 6, '2027-04-01 09:58:36.235+00', false, true, false),
	('discord', '1621111569301635072', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"code": "a5-c7"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "Black answers "}, {"code": "Kc8xc7"}, {"plain": "."}, {"plain": "\n"}, {"plain": "2 moves to go."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "7r/2k1D3/p7/4Dp1p/1p5n/8/8/D7 w - - 0 2", "last": ["2k4r/2C1D3/p7/4Dp1p/1p5n/8/8/D7 b - - 1 1", "Kc8xc7"], "marks": "none", "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false, "is_unaided": true}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Man a1", "command": {"solve": [{"daily": 1}, 1, {"pick": ["a1-…", 0]}]}, "emphasis": "plain"}, {"label": "Man e5", "command": {"solve": [{"daily": 1}, 1, {"pick": ["e5-…", 0]}]}, "emphasis": "plain"}, {"label": "Man e7", "command": {"solve": [{"daily": 1}, 1, {"pick": ["e7-…", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"daily": 1}, 1, "hint"]}, "emphasis": "plain"}, {"label": "Show the answer", "command": {"solve": [{"daily": 1}, 1, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:36.935916+00', 6, '2027-04-01 09:58:36.918+00', false, true, false),
	('discord', '1621111585944633344', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 7}, {"plain": " has joined, which makes 2 players."}], "board": null, "sides": null, "topic": null, "is_nod": true, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:40.924294+00', 7, '2027-04-01 09:58:40.886+00', false, false, true),
	('discord', '1621111585709752320', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play, and start it when everyone is in."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:40.847039+00', 9, '2027-04-01 09:58:40.83+00', false, false, true),
	('discord', '1621111586779299840', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 35"}, {"plain": " is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:41.100597+00', 7, '2027-04-01 09:58:41.085+00', false, false, true),
	('matrix', '$I8TXqBvL4IE5Zpi9liFM58u7rJbydhK9dxOXeA07Qow', '{"reach": "receipt", "message": {"game": null, "text": [{"name": 11}, {"plain": " has linked the Discord channel and the Matrix room. Challenges now show in both, and anyone can accept."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:28.017984+00', 11, '2026-12-31 09:58:27.866+00', false, false, true),
	('matrix', '$Q7GKvIT9KLcYmAAMTXS0R1Irl0r0A0NwdcmlrNI1_UQ', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Hello! I host six crosses of chess and draughts. "}, {"command": "practice"}, {"plain": " starts a game against the computer, and "}, {"command": "challenge"}, {"plain": " one against a person. "}, {"command": "help"}, {"plain": " has the rules and the rest.\nIf my boards come without text, send "}, {"command": "captions off"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "First lesson", "command": {"learn": "diagonal"}, "emphasis": "main"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:28.956413+00', 6, '2026-12-31 09:58:28.323+00', false, false, false),
	('matrix', '$_xlLK_cfNzoJZPtArkIikajNkpwxfScGszSMkPe7v4Q', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Your Discord and Matrix accounts are linked. You can move in your games from either."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:29.642272+00', 6, '2026-12-31 09:58:29.401+00', false, false, false),
	('discord', '1621111585810415616', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "topic": null, "is_nod": true, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:40.878907+00', 6, '2027-04-01 09:58:40.854+00', false, false, true),
	('discord', '1621111554135031808', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " barred "}, {"name": 16}, {"plain": " from starting games and entering tournaments in this club."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:33.333283+00', 9, '2027-04-01 09:58:33.302+00', false, false, true),
	('discord', '1621111554311192576', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s defaults to Chaughts, "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:33.435375+00', 9, '2027-04-01 09:58:33.344+00', false, false, true),
	('discord', '1621111554927755264', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Your data is deleted. If you give another command, you start as a new player."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:33.532836+00', 10, '2027-04-01 09:58:33.491+00', false, false, false),
	('discord', '1621111555284271105', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link 3F0B-1224-8C69"}, {"plain": " in the Matrix room, as a moderator."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:33.6018+00', 9, '2027-04-01 09:58:33.576+00', false, false, false),
	('discord', '1621111558228672512', '{"reach": "secret", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Saved."}, {"plain": "\n"}, {"plain": "Your conditional moves, which I show to nobody else:"}, {"plain": "\n"}, {"code": "if e7-e6 then a2-a3"}, {"plain": "\n"}, {"plain": "To add a line, play it on the analysis board and save it, or give the moves to "}, {"command": "if"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a line", "command": {"game": [[26, null], {"analyse": null}]}, "emphasis": "main"}, {"label": "Clear all", "command": {"game": [[26, 1], "clear_lines"]}, "emphasis": "danger"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:34.302294+00', 6, '2027-04-01 09:58:34.278+00', false, false, false),
	('discord', '1621111560518762496', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[27, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:34.872719+00', 7, '2027-04-01 09:58:34.824+00', false, false, true),
	('discord', '1621111562259398656', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:35.257906+00', 7, '2027-04-01 09:58:35.239+00', false, false, true),
	('discord', '1621111562817241088', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play. It starts "}, {"time": "2027-05-01T09:58:35.380209Z"}, {"plain": "."}, {"plain": " "}, {"plain": "A time of day is read as UTC until you give your time zone in "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:35.394475+00', 9, '2027-04-01 09:58:35.372+00', false, false, true),
	('discord', '1621111568831873024', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"plain": "You are "}, {"plain": "White, diagonal men"}, {"plain": "."}, {"plain": " "}, {"plain": "Win the game in 3 moves."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "2k4r/4D3/p7/C3Dp1p/1p5n/8/8/D7 w - - 0 1", "marks": "none", "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false, "is_unaided": true}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Man a1", "command": {"solve": [{"daily": 1}, 0, {"pick": ["a1-…", 0]}]}, "emphasis": "plain"}, {"label": "Man e5", "command": {"solve": [{"daily": 1}, 0, {"pick": ["e5-…", 0]}]}, "emphasis": "plain"}, {"label": "Man e7", "command": {"solve": [{"daily": 1}, 0, {"pick": ["e7-…", 0]}]}, "emphasis": "plain"}, {"label": "Crowned a5", "command": {"solve": [{"daily": 1}, 0, {"pick": ["a5-…", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"daily": 1}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show the answer", "command": {"solve": [{"daily": 1}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:36.838569+00', 6, '2027-04-01 09:58:36.806+00', false, false, false),
	('discord', '1621111530915364864', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link 7E45-C42A-3C4A"}, {"plain": " in the Matrix room, as a moderator."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:27.800325+00', 6, '2027-04-01 09:58:27.766+00', false, false, false),
	('discord', '1621111537378787328', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link 723A-F3B7-C092"}, {"plain": " in a direct message to me on Matrix."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}, {"plain": " "}, {"plain": "Whoever enters it can move for you, so give it to nobody."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:29.31972+00', 6, '2027-04-01 09:58:29.307+00', false, false, false),
	('discord', '1621111539413024768', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 24"}, {"plain": " is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:29.815394+00', 7, '2027-04-01 09:58:29.792+00', false, false, true),
	('matrix', '$oChy_hnpXJGouuMe5K0W9Cg5Bc19wOw6fFld9cxPX9k', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Captions are off here: a board''s text follows it in a message of its own."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Turn them on", "command": {"captions": true}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:32.069581+00', 13, '2026-12-31 09:58:31.96+00', false, false, false),
	('discord', '1621111562116792320', '{"reach": "asker", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Analyse", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}, {"label": "History", "command": {"game": [[27, null], {"history": null}]}, "emphasis": "plain"}, {"label": "Replay", "command": {"game": [[27, null], {"replay": "gif"}]}, "emphasis": "plain"}, {"label": "Export", "command": {"game": [[27, null], "export"]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}, {"label": "Settings", "command": {"settings": []}, "emphasis": "plain"}], [{"label": "Move", "command": {"game": [[27, 2], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "Offer a draw", "command": {"game": [[27, 2], {"offer": "draw"}]}, "emphasis": "plain"}, {"label": "Take back", "command": {"game": [[27, 2], {"offer": "takeback"}]}, "emphasis": "plain"}, {"label": "Resign", "command": {"game": [[27, 2], "resign"]}, "emphasis": "danger"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:35.226614+00', 6, '2027-04-01 09:58:35.205+00', false, false, false),
	('discord', '1621111565505789952', '{"reach": "receipt", "message": {"game": 28, "text": [{"bold": "Game 28"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[28, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:36.065341+00', 7, '2027-04-01 09:58:36.013+00', false, false, true),
	('discord', '1621111570723504128', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Chaughts"}, {"plain": " ("}, {"code": "chaughts"}, {"plain": "): "}, {"plain": "chess pieces that capture by jumping"}, {"plain": "."}, {"plain": " "}, {"plain": "The sides are about even."}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": " ("}, {"code": "vs-checkers"}, {"plain": "): "}, {"plain": "12 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army less a bishop"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "Black has a big advantage."}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " ("}, {"code": "vs-checkers-24"}, {"plain": "): "}, {"plain": "24 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "White has a big advantage."}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " ("}, {"code": "vs-checkers-16"}, {"plain": "): "}, {"plain": "16 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "Black has a big advantage."}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": " ("}, {"code": "vs-orthogonal"}, {"plain": "): "}, {"plain": "16 orthogonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "White has a small advantage."}, {"plain": "\n"}, {"bold": "Diagonal vs orthogonal"}, {"plain": " ("}, {"code": "diagonal-vs-orthogonal"}, {"plain": "): "}, {"plain": "16 diagonal men"}, {"plain": " (White) vs "}, {"plain": "16 orthogonal men"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "Black has a big advantage."}, {"plain": "\n"}, {"bold": "Chess vs fair checkers"}, {"plain": " ("}, {"code": "vs-checkers-fair"}, {"plain": "): "}, {"plain": "20 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "The sides are about even."}, {"plain": "\n"}, {"plain": "Handicaps, where the stronger player starts with less: "}, {"code": "chaughts-queen-odds"}, {"plain": " (from White)"}, {"plain": ", "}, {"code": "chaughts-knights-odds"}, {"plain": " (from White)"}, {"plain": ", "}, {"code": "orthogonal-queen-odds"}, {"plain": " (from Black)"}, {"plain": ", "}, {"code": "orthogonal-men-odds"}, {"plain": " (from White)"}, {"plain": "."}, {"plain": "\n\n"}, {"plain": "Mark Hedden invented Chaughts (2000), and Daniil Frolov the next five (Chess vs checkers, 2010). Which would you like to learn?"}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Chaughts", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers", "command": {"rules": ["vs-checkers", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 24", "command": {"rules": ["vs-checkers-24", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 16", "command": {"rules": ["vs-checkers-16", 0]}, "emphasis": "plain"}, {"label": "Chess vs orthogonal", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}, {"label": "Diagonal vs orthogonal", "command": {"rules": ["diagonal-vs-orthogonal", 0]}, "emphasis": "plain"}, {"label": "Chess vs fair checkers", "command": {"rules": ["vs-checkers-fair", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:37.266173+00', 6, '2027-04-01 09:58:37.257+00', false, false, false),
	('discord', '1621111571520421888', '{"reach": "secret", "message": {"game": null, "text": [{"sign_in": [7, 1, "/"]}, {"plain": "\n"}, {"plain": "This link is yours alone, and works once, within 10 minutes. For 30 days after that, Open board under a game takes you straight there."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Sign out everywhere", "command": "sign_out", "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:37.456354+00', 7, '2027-04-01 09:58:37.447+00', false, false, false),
	('discord', '1621111586124988416', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " has joined, which makes 3 players."}], "board": null, "sides": null, "topic": null, "is_nod": true, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:40.96633+00', 9, '2027-04-01 09:58:40.929+00', false, false, true),
	('matrix', '$pMunwyHiSFgDUjQy5DaEpzD8OZqZdEriZEVCKnNvgx0', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Hello! I host six crosses of chess and draughts. "}, {"command": "practice"}, {"plain": " starts a game against the computer, and "}, {"command": "challenge"}, {"plain": " one against a person. "}, {"command": "help"}, {"plain": " has the rules and the rest.\nIf my boards come without text, send "}, {"command": "captions off"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "First lesson", "command": {"learn": "diagonal"}, "emphasis": "main"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:27.535762+00', 11, '2026-12-31 09:58:27.05+00', false, false, false),
	('matrix', '$j_x4mF4QzLhQ39noyAGdJgAoe2eeSOp7if_EmzbGvdY', '{"reach": "receipt", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 7}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:30.250828+00', 13, '2026-12-31 09:58:30.082+00', false, false, true),
	('matrix', '$USCWobxXuykHBpOrwDLBg9zSbtDarYCUMhCvvucUUYE', '{"reach": "receipt", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[24, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:31.106312+00', 13, '2026-12-31 09:58:30.988+00', false, true, false),
	('matrix', '$I8rsDjfxM9r5loh5OATQqVQQtUgtMd_m8bRcghYJAfM', '{"reach": "asker", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Resign this game? "}, {"name": 7}, {"plain": " would win."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Resign", "command": {"game": [[24, 1], "confirm_resign"]}, "emphasis": "danger"}, {"label": "Keep playing", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}, {"label": "Abort instead", "command": {"game": [[24, 1], "abort"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:31.624823+00', 13, '2026-12-31 09:58:31.462+00', false, false, false),
	('terminal', '83039e02680b1ed2e189d585e8ecdf33', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 25"}, {"plain": " is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:32.533266+00', 14, '2027-04-01 09:58:32.510673+00', false, false, true),
	('terminal', '575ea2a95e57fea515724da9a35981d4', '{"reach": "receipt", "message": {"game": 25, "text": [{"bold": "Game 25"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 14}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[25, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:32.642894+00', 15, '2027-04-01 09:58:32.592329+00', false, false, true),
	('terminal', '104931538448fc5c11f4b97653ae9261', '{"reach": "receipt", "message": {"game": 25, "text": [{"bold": "Game 25"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[25, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:33.115518+00', 14, '2027-04-01 09:58:33.081984+00', false, true, false),
	('discord', '1621111553765933056', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Orientation: black"}, {"plain": " · "}, {"plain": "the side at the bottom"}, {"plain": "\n"}, {"bold": "Theme: colour-blind"}, {"plain": " · "}, {"plain": "brown, green or colour-blind"}, {"plain": "\n"}, {"bold": "Confirm typed moves: on"}, {"plain": " · "}, {"plain": "see a typed move before it is played"}, {"plain": "\n"}, {"bold": "Confirm tapped moves: on"}, {"plain": " · "}, {"plain": "see a move that you chose by tapping before it is played"}, {"plain": "\n"}, {"bold": "Play forced moves: on"}, {"plain": " · "}, {"plain": "when you have only one legal move, it is played for you"}, {"plain": "\n"}, {"bold": "Board as text: on"}, {"plain": " · "}, {"plain": "the board as text too, for screen readers"}, {"plain": "\n"}, {"bold": "Direct reminders: on"}, {"plain": " · "}, {"plain": "reminders by direct message too"}, {"plain": "\n"}, {"bold": "Time zone: Europe/Berlin"}, {"plain": " · for the dates that you type, and for times on Matrix; set it with "}, {"command": "settings"}, {"plain": " "}, {"code": "timezone Europe/Berlin"}, {"plain": "\n"}, {"bold": "Language: Automatic"}, {"plain": " · for answers to you, and the piece letters that you type"}, {"plain": "\n"}, {"plain": "Choose a setting to change it."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Orientation: black", "command": {"settings": [{"orientation": "mine"}]}, "emphasis": "plain"}, {"label": "Theme: colour-blind", "command": {"settings": [{"theme": "brown"}]}, "emphasis": "plain"}, {"label": "Confirm typed moves: on", "command": {"settings": [{"confirm": false}]}, "emphasis": "plain"}, {"label": "Confirm tapped moves: on", "command": {"settings": [{"last_look": false}]}, "emphasis": "plain"}, {"label": "Play forced moves: on", "command": {"settings": [{"automove": false}]}, "emphasis": "plain"}, {"label": "Board as text: on", "command": {"settings": [{"text_board": false}]}, "emphasis": "plain"}, {"label": "Direct reminders: on", "command": {"settings": [{"dm_reminders": false}]}, "emphasis": "plain"}], [{"label": "Vacation", "command": {"vacation": null}, "emphasis": "plain"}, {"label": "🌐 Language", "command": "languages", "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": "Europe/Berlin", "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:33.237882+00', 16, '2027-04-01 09:58:33.214+00', false, false, false),
	('discord', '1621111553908539392', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "You are on vacation, and your clocks are stopped. It ends "}, {"time": "2027-04-11T09:58:33.256506Z"}, {"plain": "."}, {"plain": "\n"}, {"plain": "You have 20 of 30 days left this year."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "End it now", "command": {"vacation": 0}, "emphasis": "main"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": "Europe/Berlin", "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:33.270584+00', 16, '2027-04-01 09:58:33.248+00', false, false, false),
	('discord', '1621111554772566016', '{"reach": "receipt", "message": {"text": [], "choices": []}}', '2027-04-01 09:58:33.4795+00', NULL, '2027-04-01 09:58:33.454+00', false, false, false),
	('discord', '1621111557964431360', '{"reach": "receipt", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[26, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:34.23934+00', 6, '2027-04-01 09:58:34.215+00', false, true, false),
	('discord', '1621111558358695936', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 27"}, {"plain": " is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:34.334621+00', 6, '2027-04-01 09:58:34.309+00', false, false, true),
	('discord', '1621111561777053696', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e7-e6"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Next: game 24", "command": {"game": [[24, null], "board"]}, "emphasis": "main"}, {"label": "Add a conditional move", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:35.169003+00', 7, '2027-04-01 09:58:35.124+00', false, true, false),
	('discord', '1621111562502668288', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You have declined."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:35.312739+00', 6, '2027-04-01 09:58:35.297+00', false, false, true),
	('discord', '1621111570060804096', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Imported"}, {"plain": " · "}, {"plain": "?"}, {"plain": " vs "}, {"plain": "?"}, {"plain": " · "}, {"plain": "Chess vs checkers"}, {"plain": " · "}, {"plain": "no result"}, {"plain": "\n"}, {"plain": "Move 1 of 1: "}, {"plain": "1…"}, {"plain": " "}, {"code": "f7-f6"}], "board": {"fen": "rn1qkbnr/pppppppp/8/8/3D4/D3D1D1/1D1D1D1D/D1D1D1D1 b kq - 0 1", "marks": {"played": "f7-f6"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false}, "sides": {"names": [{"plain": "?"}, {"plain": "?"}], "start": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "halves": null, "promotions": ""}, "topic": null, "answers": null, "choices": [[{"label": "Start", "command": {"browse": [[{"import": [1, 0]}, 0, false], "board"]}, "emphasis": "plain"}, {"label": "Previous", "command": {"browse": [[{"import": [1, 0]}, 1, false], "board"]}, "emphasis": "plain"}, {"label": "Next", "command": {"browse": [[{"import": [1, 0]}, 2, false], "board"]}, "emphasis": "disabled"}, {"label": "End", "command": {"browse": [[{"import": [1, 0]}, 2, false], "board"]}, "emphasis": "disabled"}, {"label": "Go to", "command": {"browse": [[{"import": [1, 0]}, 2, false], "jump"]}, "emphasis": "plain"}], [{"label": "Try a move", "command": {"browse": [[{"import": [1, 0]}, 2, false], {"try": ""}]}, "emphasis": "plain"}, {"label": "Flip", "command": {"browse": [[{"import": [1, 0]}, 2, true], "board"]}, "emphasis": "plain"}, {"label": "GIF", "command": {"imported": [1, 0, "gif"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:37.113011+00', 6, '2027-04-01 09:58:37.099+00', true, false, false),
	('discord', '1621111571600113664', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s language to "}, {"plain": "Русский"}, {"plain": ". Each player chooses their own with "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:37.485169+00', 9, '2027-04-01 09:58:37.466+00', false, false, true),
	('discord', '1621111562951458816', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "topic": null, "is_nod": true, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:35.432394+00', 6, '2027-04-01 09:58:35.404+00', false, false, true),
	('discord', '1621111570161467392', '{"reach": "asker", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "board": null, "sides": {"names": [{"name": 6}, {"name": 7}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "topic": null, "answers": null, "choices": [[{"label": "Step through", "command": {"browse": [[{"game": 26}, 0, false], "board"]}, "emphasis": "main"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": {"replay": {"theme": "brown", "bottom": "white", "recording": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "moves": ["e2-e3"], "variant": "chaughts"}}}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:37.132579+00', 6, '2027-04-01 09:58:37.123+00', true, false, false),
	('discord', '1621111570601869312', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "This is what I store about you. "}, {"command": "forget"}, {"plain": " deletes it."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": {"json": {"name": "chaughts-data.json", "text": "{\n    \"name\": \"carol\",\n    \"games\": [\n    ],\n    \"blocked\": [\n    ],\n    \"imports\": [\n    ],\n    \"puzzles\": [\n    ],\n    \"ratings\": [\n    ],\n    \"seasons\": [\n        {\n            \"number\": 1,\n            \"period\": \"monthly\",\n            \"time_zone\": \"UTC\"\n        }\n    ],\n    \"accounts\": [\n        {\n            \"platform\": \"discord\",\n            \"external_id\": \"1588134142048993283\"\n        }\n    ],\n    \"analyses\": [\n    ],\n    \"settings\": {\n    },\n    \"vacation\": {\n    },\n    \"challenges\": [\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"cancelled\",\n            \"number\": 14,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"is_match\": false,\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-07T09:58:19.405623+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": null,\n            \"second_game\": null,\n            \"challenger_id\": 9,\n            \"days_per_move\": 3\n        },\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"expired\",\n            \"number\": 23,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"is_match\": false,\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-07T09:58:21.0607+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": 7,\n            \"second_game\": null,\n            \"challenger_id\": 9,\n            \"days_per_move\": 3\n        }\n    ],\n    \"link_codes\": [\n        {\n            \"place_id\": 31,\n            \"platform\": \"discord\",\n            \"expires_at\": \"2027-04-01T10:08:33.597513+00:00\"\n        }\n    ],\n    \"open_board\": null,\n    \"tournaments\": [\n    ],\n    \"lessons_done\": [\n    ],\n    \"web_sign_ins\": [\n    ],\n    \"puzzle_rating\": [\n    ],\n    \"analysis_trees\": [\n    ],\n    \"barred_from_clubs\": [\n    ],\n    \"tournaments_created\": [\n        {\n            \"name\": \"Spring cup\",\n            \"rated\": true,\n            \"state\": \"finished\",\n            \"number\": 1,\n            \"rounds\": 3,\n            \"season\": null,\n            \"system\": \"round_robin\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 8,\n            \"starts_at\": \"2026-12-31T09:58:19.655467+00:00\",\n            \"days_per_move\": 3,\n            \"posted_rounds\": 3,\n            \"has_fair_tie_breaks\": true,\n            \"counts_early_leavers\": false\n        },\n        {\n            \"name\": null,\n            \"rated\": false,\n            \"state\": \"cancelled\",\n            \"number\": 2,\n            \"rounds\": 0,\n            \"season\": null,\n            \"system\": \"swiss\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 0,\n            \"starts_at\": null,\n            \"days_per_move\": 3,\n            \"posted_rounds\": 0,\n            \"has_fair_tie_breaks\": false,\n            \"counts_early_leavers\": false\n        },\n        {\n            \"name\": \"Winter cup\",\n            \"rated\": false,\n            \"state\": \"open\",\n            \"number\": 3,\n            \"rounds\": 0,\n            \"season\": 1,\n            \"system\": \"round_robin\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 0,\n            \"starts_at\": \"2027-05-01T09:58:35.380209+00:00\",\n            \"days_per_move\": 5,\n            \"posted_rounds\": 0,\n            \"has_fair_tie_breaks\": false,\n            \"counts_early_leavers\": false\n        }\n    ],\n    \"daily_puzzles_solved\": [\n    ],\n    \"older_imports_left_out\": 0,\n    \"daily_puzzles_turned_on\": [\n        {\n            \"is_on\": true,\n            \"next_at\": \"2027-04-02T09:58:36.275968+00:00\",\n            \"variant\": \"vs-checkers\",\n            \"first_at\": \"2027-04-01T09:58:36.275968+00:00\",\n            \"place_id\": 1\n        }\n    ],\n    \"waiting_for_the_computer\": [\n    ],\n    \"older_analysis_trees_left_out\": 0\n}"}}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:37.247754+00', 9, '2027-04-01 09:58:37.228+00', true, false, false),
	('discord', '1621111566285930496', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Jump the bishop"}, {"plain": " · "}, {"plain": "Diagonal men"}, {"plain": ", lesson 1 of 6"}, {"plain": "\n"}, {"plain": "Your man takes by jumping an enemy that is diagonally next to it. Take the bishop."}, {"plain": "\n"}, {"plain": "Which move?"}], "board": {"fen": "7k/8/8/8/1p1b4/2D5/8/8 w - - 0 1", "marks": "movable", "theme": "brown", "warns": true, "bottom": "white", "variant": "vs-checkers-24", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "c3xa5", "command": {"solve": [{"lesson": 1}, 0, {"pick": ["c3xa5", 0]}]}, "emphasis": "main"}, {"label": "c3xe5", "command": {"solve": [{"lesson": 1}, 0, {"pick": ["c3xe5", 0]}]}, "emphasis": "main"}], [{"label": "Hint", "command": {"solve": [{"lesson": 1}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show the answer", "command": {"solve": [{"lesson": 1}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"solve": [{"lesson": 2}, 0, {"pick": ["", 0]}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:36.218878+00', 6, '2027-04-01 09:58:36.199+00', false, false, false),
	('discord', '1621111566529200129', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " turned on this channel''s daily puzzle, from Chess vs checkers."}, {"plain": " "}, {"plain": "It will follow summer time once they give their time zone in "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:36.280666+00', 9, '2027-04-01 09:58:36.257+00', false, false, true),
	('discord', '1621111569914003456', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Analysis"}, {"plain": " · from game "}, {"plain": "26"}, {"plain": "\n"}, {"plain": "1…"}, {"plain": " "}, {"code": "a7-a6"}, {"plain": "\n"}, {"plain": "White to move."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1", "marks": {"played": "a7-a6"}, "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Pawn a2", "command": {"analysis": [1, {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"analysis": [1, {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"analysis": [1, {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"analysis": [1, {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e3", "command": {"analysis": [1, {"pick": ["e3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"analysis": [1, {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"analysis": [1, {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"analysis": [1, {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"analysis": [1, {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight g1-e2", "command": {"analysis": [1, {"pick": ["Ng1-e2", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"analysis": [1, {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop f1-e2", "command": {"analysis": [1, {"pick": ["Bf1-e2", 0]}]}, "emphasis": "plain"}, {"label": "Rook h1-h2", "command": {"analysis": [1, {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1", "command": {"analysis": [1, {"pick": ["Qd1-…", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"analysis": [1, {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "Undo", "command": {"analysis": [1, "undo"]}, "emphasis": "plain"}, {"label": "Back to the game", "command": {"browse": [[{"game": 26}, 1, false], "board"]}, "emphasis": "plain"}, {"label": "Flip", "command": {"analysis": [1, "flip"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:37.088535+00', 6, '2027-04-01 09:58:37.064+00', false, false, false),
	('discord', '1621111570371182592', '{"reach": "asker", "message": {"game": null, "text": [{"name": 6}, {"plain": " in this club"}, {"plain": "\n\n"}, {"bold": "Chaughts"}, {"plain": "\n"}, {"plain": "White"}, {"plain": ": "}, {"plain": "5 won, 3 drawn, 0 lost"}, {"plain": "\n"}, {"plain": "Black"}, {"plain": ": "}, {"plain": "2 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": "\n"}, {"plain": "White, diagonal men"}, {"plain": ": "}, {"plain": "1 won, 0 drawn, 1 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " · "}, {"plain": "rated "}, {"plain": "1662?"}, {"plain": "\n"}, {"plain": "White, diagonal men"}, {"plain": ": "}, {"plain": "1 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " · "}, {"plain": "rated "}, {"plain": "1500?"}, {"plain": "\n"}, {"plain": "White, diagonal men"}, {"plain": ": "}, {"plain": "0 won, 1 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": "\n"}, {"plain": "White, orthogonal men"}, {"plain": ": "}, {"plain": "0 won, 0 drawn, 1 lost"}, {"plain": "\n\n"}, {"plain": "Against "}, {"name": 7}, {"plain": ": "}, {"plain": "7 won, 4 drawn, 2 lost"}, {"plain": "\n"}, {"plain": "Against "}, {"name": 10}, {"plain": ": "}, {"plain": "2 won, 0 drawn, 0 lost"}, {"plain": "\n\n"}, {"plain": "A ? marks a rating that is still provisional."}, {"plain": "\n\n"}, {"bold": "Puzzles"}, {"plain": " · "}, {"plain": "rated "}, {"plain": "996?"}, {"plain": "\n"}, {"plain": "1 solved, streak 1, best streak 1"}, {"plain": "\n"}, {"bold": "Tournaments"}, {"plain": ": won 1 of 1."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": {"ratings": [["Chess vs checkers 24", [1662.3109130859375]], ["Chess vs checkers 16", [1500.0]]]}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:37.206792+00', 6, '2027-04-01 09:58:37.173+00', false, false, false),
	('discord', '1621111571818217474', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 30"}, {"plain": " is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:37.529724+00', 9, '2027-04-01 09:58:37.518+00', false, false, true),
	('discord', '1621111576280956928', '{"reach": "receipt", "message": {"game": 31, "text": [{"bold": "Game 31"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 1}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[31, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:38.598666+00', 6, '2027-04-01 09:58:38.582+00', false, false, true),
	('discord', '1621111586586361856', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 34"}, {"plain": " is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:41.050196+00', 9, '2027-04-01 09:58:41.039+00', false, false, true),
	('discord', '1621111569435852800', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"code": "e5-d6"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "Black answers "}, {"code": "Kc7xd6"}, {"plain": "."}, {"plain": "\n"}, {"plain": "1 move to go."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "7r/4D3/p2k4/5p1p/1p5n/8/8/D7 w - - 0 3", "last": ["7r/2k1D3/p2D4/5p1p/1p5n/8/8/D7 b - - 0 2", "Kc7xd6"], "marks": "none", "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false, "is_unaided": true}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Man a1", "command": {"solve": [{"daily": 1}, 2, {"pick": ["a1-…", 0]}]}, "emphasis": "plain"}, {"label": "Man e7", "command": {"solve": [{"daily": 1}, 2, {"pick": ["e7-…", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"daily": 1}, 2, "hint"]}, "emphasis": "plain"}, {"label": "Show the answer", "command": {"solve": [{"daily": 1}, 2, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:36.969915+00', 6, '2027-04-01 09:58:36.95+00', false, true, false),
	('discord', '1621111569561681920', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"code": "e7xc5"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "Themes: "}, {"plain": "taking the king"}, {"plain": ", "}, {"plain": "forcing sacrifice"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Your puzzle rating: "}, {"plain": "996?"}, {"plain": " ("}, {"plain": "+396"}, {"plain": ")."}], "board": {"fen": "7r/4D3/p2k4/5p1p/1p5n/8/8/D7 w - - 0 3", "marks": {"played": "e7xc5"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false, "is_unaided": true}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "main"}, {"label": "Other games", "command": "puzzle_menu", "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:37.011613+00', 6, '2027-04-01 09:58:36.98+00', false, true, false),
	('discord', '1621111569775591424', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Puzzle 534"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You are "}, {"plain": "Black"}, {"plain": "."}, {"plain": " "}, {"plain": "Win material in 1 move."}, {"plain": "\n"}, {"bold": "Black must capture."}, {"plain": " "}, {"plain": "Which piece?"}], "board": {"fen": "rnb1kb1r/p1p1p1p1/1p2Pn2/3P3p/4P3/B1KPP2P/P4pP1/R2Q1BNR b kq - 0 1", "marks": "none", "theme": "color_blind", "bottom": "black", "variant": "chaughts", "with_text": true, "is_unaided": true}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Pawn a7", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["a7-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b6", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["b6-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c7", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["c7-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e7", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["e7-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f2", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["f2-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g7", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["g7-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h5", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["h5-", 0]}]}, "emphasis": "plain"}, {"label": "Knight b8", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["b8-", 0]}]}, "emphasis": "plain"}, {"label": "Knight f6", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["Nf6x…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c8", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["c8-", 0]}]}, "emphasis": "plain"}, {"label": "Bishop f8", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["f8-", 0]}]}, "emphasis": "plain"}, {"label": "Rook a8", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["a8-", 0]}]}, "emphasis": "plain"}, {"label": "Rook h8", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["h8-", 0]}]}, "emphasis": "plain"}, {"label": "King e8", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["e8-", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"puzzle": 534}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show the answer", "command": {"solve": [{"puzzle": 534}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "chaughts"}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": "Europe/Berlin", "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:37.052031+00', 16, '2027-04-01 09:58:37.031+00', false, false, false),
	('discord', '1621111570262130688', '{"reach": "asker", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", as PGN."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "All my games", "command": {"export_all": 0}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": {"pgn": {"name": "chaughts-game-26.pgn", "text": "[Event \"rated game\"]\n[Site \"Chaughts\"]\n[Date \"2027.04.01\"]\n[Round \"-\"]\n[White \"alice\"]\n[Black \"bob\"]\n[GameId \"26\"]\n[Termination \"unterminated\"]\n[Result \"*\"]\n[Variant \"chaughts\"]\n[SetUp \"1\"]\n[FEN \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\"]\n\n1. e2-e3 *\n\n"}}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:37.164571+00', 6, '2027-04-01 09:58:37.147+00', false, false, false),
	('discord', '1621111570803195904', '{"reach": "secret", "message": {"game": null, "text": [{"sign_in": [6, 1, "/"]}, {"plain": "\n"}, {"plain": "This link is yours alone, and works once, within 10 minutes. For 30 days after that, Open board under a game takes you straight there."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Sign out everywhere", "command": "sign_out", "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:37.293443+00', 6, '2027-04-01 09:58:37.276+00', false, false, false),
	('discord', '1621111571717554176', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Vue : mon camp"}, {"plain": " · "}, {"plain": "le camp affiché en bas"}, {"plain": "\n"}, {"bold": "Thème : marron"}, {"plain": " · "}, {"plain": "marron, vert ou daltonien"}, {"plain": "\n"}, {"bold": "Confirmer les coups tapés : non"}, {"plain": " · "}, {"plain": "voir un coup saisi avant qu’il soit joué"}, {"plain": "\n"}, {"bold": "Confirmer les coups choisis : oui"}, {"plain": " · "}, {"plain": "voir un coup choisi par bouton avant qu’il soit joué"}, {"plain": "\n"}, {"bold": "Coup auto : non"}, {"plain": " · "}, {"plain": "quand vous n’avez qu’une réponse légale, elle est jouée pour vous"}, {"plain": "\n"}, {"bold": "Plateau texte : non"}, {"plain": " · "}, {"plain": "le plateau aussi en texte, pour les lecteurs d’écran"}, {"plain": "\n"}, {"bold": "Rappels en privé : non"}, {"plain": " · "}, {"plain": "les rappels aussi en message privé"}, {"plain": "\n"}, {"bold": "Fuseau horaire : non défini"}, {"plain": " · pour les dates que vous tapez et les heures sur Matrix ; à régler avec "}, {"command": "settings"}, {"plain": " "}, {"code": "timezone Europe/Berlin"}, {"plain": "\n"}, {"bold": "Langue : Français"}, {"plain": " · pour mes réponses et les lettres des pièces que vous saisissez"}, {"plain": "\n"}, {"plain": "Choisissez un réglage pour le modifier."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Vue : mon camp", "command": {"settings": [{"orientation": "white"}]}, "emphasis": "plain"}, {"label": "Thème : marron", "command": {"settings": [{"theme": "green"}]}, "emphasis": "plain"}, {"label": "Confirmer les coups tapés : non", "command": {"settings": [{"confirm": true}]}, "emphasis": "plain"}, {"label": "Confirmer les coups choisis : oui", "command": {"settings": [{"last_look": false}]}, "emphasis": "plain"}, {"label": "Coup auto : non", "command": {"settings": [{"automove": true}]}, "emphasis": "plain"}, {"label": "Plateau texte : non", "command": {"settings": [{"text_board": true}]}, "emphasis": "plain"}, {"label": "Rappels en privé : non", "command": {"settings": [{"dm_reminders": true}]}, "emphasis": "plain"}], [{"label": "Congé", "command": {"vacation": null}, "emphasis": "plain"}, {"label": "🌐 Langue", "command": "languages", "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "fr", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:37.510707+00', 17, '2027-04-01 09:58:37.494+00', false, false, false),
	('discord', '1621111586351480832', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:41.029629+00', 9, '2027-04-01 09:58:40.983+00', false, false, true),
	('discord', '1621111586657665024', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s language to "}, {"plain": "Русский"}, {"plain": ". Each player chooses their own with "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:41.074827+00', 9, '2027-04-01 09:58:41.056+00', false, false, true),
	('discord', '1621111586875768832', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s language to "}, {"plain": "English"}, {"plain": ". Each player chooses their own with "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:41.129208+00', 9, '2027-04-01 09:58:41.108+00', false, false, true),
	('discord', '1621111587039346688', '{"reach": "receipt", "message": {"game": 36, "text": [{"bold": "Game 36"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 1}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[36, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-04-01 09:58:41.163328+00', 6, '2027-04-01 09:58:41.147+00', false, false, true);
INSERT INTO public.fixtures VALUES
	(1, 0, 1, 2, 15, 16, NULL, true),
	(1, 1, 2, 0, 17, 18, NULL, true),
	(1, 2, 0, 1, 19, 20, NULL, true),
	(4, 0, 2, NULL, NULL, NULL, '{4,0}', false),
	(4, 0, 0, 1, 32, 33, NULL, false);
INSERT INTO public.games VALUES
	(1, 1, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-31 09:58:15.097+00', 6, 7, 2, 2, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 09:58:15.112063+00', '2027-01-03 09:58:15.112063+00', '2026-12-31 09:58:15.112063+00', '2027-01-02 15:58:14.949338+00', '2026-12-31 09:58:15.000393+00', '2026-12-31 09:58:15.105687+00', 'checkmate', 'white', NULL, false, NULL, NULL, ''),
	(10, 1, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', 1, 1, '2026-12-31 09:58:18.658+00', 6, 7, 11, 11, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 09:58:18.666329+00', '2027-01-03 09:58:18.666329+00', '2026-12-31 09:58:18.666329+00', '2027-01-02 15:58:18.555955+00', '2026-12-31 09:58:18.570955+00', '2026-12-31 09:58:18.718994+00', 'adjudicated', 'black', NULL, true, NULL, NULL, ''),
	(2, 1, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-31 09:58:15.429+00', 6, 7, 3, 3, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 09:58:15.438912+00', '2027-01-03 09:58:15.438912+00', '2026-12-31 09:58:15.438912+00', '2027-01-02 15:58:15.296187+00', '2026-12-31 09:58:15.319342+00', '2026-12-31 09:58:15.436483+00', 'stalemate', 'white', NULL, false, NULL, NULL, ''),
	(3, 1, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', '7k/8/8/8/8/2K5/8/8 b - - 0 1', 1, 1, '2026-12-31 09:58:15.771+00', 6, 7, 4, 4, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 09:58:15.787942+00', '2027-01-03 09:58:15.787942+00', '2026-12-31 09:58:15.787942+00', '2027-01-02 15:58:15.603818+00', '2026-12-31 09:58:15.631667+00', '2026-12-31 09:58:15.779326+00', 'bare_kings', NULL, NULL, false, NULL, NULL, ''),
	(19, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 09:58:19.655467+00', 6, 7, 18, 18, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 09:58:19.70658+00', '2027-01-03 09:58:19.70658+00', '2026-12-31 09:58:19.70658+00', '2027-01-02 15:58:19.655467+00', '2026-12-31 09:58:19.711802+00', '2026-12-31 09:58:19.886521+00', 'resignation', 'white', NULL, true, NULL, 1, ''),
	(4, 1, 'chaughts', '7k/p7/8/8/8/8/8/KR6 w - - 99 80', '7k/p7/8/8/8/8/1R6/K7 b - - 100 80', 1, 1, '2026-12-31 09:58:16.186+00', 6, 7, 5, 5, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 09:58:16.203541+00', '2027-01-03 09:58:16.203541+00', '2026-12-31 09:58:16.203541+00', '2027-01-02 15:58:16.041629+00', '2026-12-31 09:58:16.069116+00', '2026-12-31 09:58:16.19598+00', 'no_progress', NULL, NULL, false, NULL, NULL, ''),
	(8, 1, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', 2, 2, '2026-12-31 09:58:17.889+00', 6, 7, 9, 9, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 09:58:17.904162+00', '2027-01-03 09:58:17.904162+00', '2026-12-31 09:58:17.904162+00', '2027-01-02 15:58:17.642246+00', '2026-12-31 09:58:17.662133+00', '2026-12-31 09:58:18.029051+00', 'resignation', 'white', NULL, true, 1, NULL, ''),
	(11, 1, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', 1, 1, '2026-12-31 09:58:19.008+00', 6, 7, 12, 12, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 09:58:19.023316+00', '2027-01-03 09:58:19.023316+00', '2026-12-31 09:58:19.023316+00', '2027-01-02 15:58:18.841406+00', '2026-12-31 09:58:18.862545+00', '2026-12-31 09:58:19.084056+00', 'annulled', NULL, NULL, true, NULL, NULL, ''),
	(20, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 09:58:19.655467+00', 7, 6, 19, 19, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 09:58:19.724221+00', '2027-01-03 09:58:19.724221+00', '2026-12-31 09:58:19.724221+00', '2027-01-02 15:58:19.655467+00', '2026-12-31 09:58:19.724998+00', '2026-12-31 09:58:19.886521+00', 'resignation', 'black', NULL, true, NULL, 1, ''),
	(5, 1, 'chaughts', 'k7/p7/8/8/8/8/8/4K2R w - - 0 1', 'k7/p7/8/8/8/8/8/4K2R w - - 8 5', 8, 8, '2026-12-31 09:58:16.971+00', 6, 7, 6, 6, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 09:58:16.979708+00', '2027-01-03 09:58:16.979708+00', '2026-12-31 09:58:16.979708+00', '2027-01-02 15:58:16.342797+00', '2026-12-31 09:58:16.357722+00', '2026-12-31 09:58:16.977464+00', 'repetition', NULL, NULL, false, NULL, NULL, ''),
	(9, 1, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', 2, 2, '2026-12-31 09:58:18.301+00', 6, 7, 10, 10, NULL, DEFAULT, '[{"by": "white", "kind": "draw", "declined": false, "revision": 2}]', '[[], []]', 3, '2026-12-31 09:58:18.326635+00', '2027-01-03 09:58:18.326635+00', '2026-12-31 09:58:18.326635+00', '2027-01-02 15:58:18.143214+00', '2026-12-31 09:58:18.159572+00', '2026-12-31 09:58:18.420045+00', 'agreement', NULL, NULL, true, 2, NULL, ''),
	(6, 1, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', 1, 1, '2026-12-31 09:58:17.258+00', 6, 7, 7, 7, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 09:58:17.265626+00', '2027-01-03 09:58:17.265626+00', '2026-12-31 09:58:17.265626+00', '2027-01-02 15:58:17.142959+00', '2026-12-31 09:58:17.168505+00', '2026-12-31 09:58:17.263475+00', 'king_taken', 'white', NULL, false, NULL, NULL, ''),
	(7, 1, 'vs-checkers', '7k/8/8/8/8/8/1p6/D7 b - - 0 1', '7k/8/8/8/8/8/8/q7 w - - 0 2', 1, 1, '2026-12-31 09:58:17.487+00', 6, 7, 8, 8, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 09:58:17.497767+00', '2027-01-03 09:58:17.497767+00', '2026-12-31 09:58:17.497767+00', '2027-01-02 15:58:17.422375+00', '2026-12-31 09:58:17.440504+00', '2026-12-31 09:58:17.495754+00', 'all_taken', 'black', NULL, false, NULL, NULL, 'q'),
	(12, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 09:58:19.174+00', 6, 7, 13, 13, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 09:58:19.209251+00', '2027-01-03 09:58:19.209251+00', '2026-12-31 09:58:19.209251+00', '2027-01-02 15:58:19.20222+00', '2026-12-31 09:58:19.209894+00', '2026-12-31 09:58:19.305546+00', 'aborted', NULL, NULL, false, NULL, NULL, ''),
	(15, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 09:58:19.655467+00', 7, 10, 14, 14, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 09:58:19.669816+00', '2027-01-03 09:58:19.669816+00', '2026-12-31 09:58:19.669816+00', '2027-01-02 15:58:19.655467+00', '2026-12-31 09:58:19.675674+00', '2026-12-31 09:58:19.781487+00', 'resignation', 'white', NULL, true, NULL, 1, ''),
	(16, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 09:58:19.655467+00', 10, 7, 15, 15, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 09:58:19.685481+00', '2027-01-03 09:58:19.685481+00', '2026-12-31 09:58:19.685481+00', '2027-01-02 15:58:19.655467+00', '2026-12-31 09:58:19.686199+00', '2026-12-31 09:58:19.781487+00', 'resignation', 'black', NULL, true, NULL, 1, ''),
	(17, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 09:58:19.655467+00', 10, 6, 16, 16, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 09:58:19.692739+00', '2027-01-03 09:58:19.692739+00', '2026-12-31 09:58:19.692739+00', '2027-01-02 15:58:19.655467+00', '2026-12-31 09:58:19.693465+00', '2026-12-31 09:58:19.781487+00', 'resignation', 'black', NULL, true, NULL, 1, ''),
	(18, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 09:58:19.655467+00', 6, 10, 17, 17, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 09:58:19.698315+00', '2027-01-03 09:58:19.698315+00', '2026-12-31 09:58:19.698315+00', '2027-01-02 15:58:19.655467+00', '2026-12-31 09:58:19.699047+00', '2026-12-31 09:58:19.781487+00', 'resignation', 'white', NULL, true, NULL, 1, ''),
	(21, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-31 09:58:20.888+00', 6, 7, 20, 20, NULL, DEFAULT, '[]', '[[], []]', 1, '2026-12-31 09:58:20.895287+00', '2027-01-01 09:58:20.895287+00', '2027-03-25 09:58:24.600098+00', '2027-03-31 09:58:24.600098+00', '2026-12-31 09:58:20.847365+00', '2027-03-25 09:58:24.630593+00', 'timeout', 'white', NULL, false, NULL, NULL, ''),
	(22, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 09:58:20.98+00', 6, 7, 21, 21, NULL, DEFAULT, '[]', '[[], []]', NULL, '2026-12-31 09:58:20.995817+00', '2027-03-31 09:58:20.995817+00', '2027-04-01 09:58:26.670471+00', '2027-04-07 09:58:26.670471+00', '2026-12-31 09:58:20.996936+00', '2027-04-01 09:58:26.683387+00', 'abandoned', NULL, NULL, false, NULL, NULL, ''),
	(24, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-31 09:58:30.988+00', 13, 7, 25, 26, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-04-01 09:58:31.101007+00', '2027-04-04 09:58:31.101007+00', '2027-04-01 09:58:31.101007+00', '2027-04-03 15:58:30.203752+00', '2027-04-01 09:58:30.24177+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(25, 3, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-04-01 09:58:33.081984+00', 14, 15, 27, 27, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-04-01 09:58:33.102779+00', '2027-04-04 09:58:33.102779+00', '2027-04-01 09:58:33.102779+00', '2027-04-03 15:58:32.592329+00', '2027-04-01 09:58:32.635404+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(26, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-04-01 09:58:34.215+00', 6, 7, 32, 32, NULL, DEFAULT, '[]', '[[["e7-e6", "a2-a3"]], []]', 5, '2027-04-01 09:58:34.231082+00', '2027-04-06 09:58:34.231082+00', '2027-04-01 09:58:34.231082+00', '2027-04-05 09:58:34.043427+00', '2027-04-01 09:58:34.062635+00', NULL, NULL, NULL, NULL, true, NULL, NULL, ''),
	(32, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 09:58:40.989138+00', 6, 7, 40, 40, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-04-01 09:58:41.004064+00', '2027-04-06 09:58:41.004064+00', '2027-04-01 09:58:41.004064+00', '2027-04-05 09:58:40.989138+00', '2027-04-01 09:58:41.005011+00', NULL, NULL, NULL, NULL, false, NULL, 4, ''),
	(33, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 09:58:40.989138+00', 7, 6, 41, 41, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-04-01 09:58:41.015566+00', '2027-04-06 09:58:41.015566+00', '2027-04-01 09:58:41.015566+00', '2027-04-05 09:58:40.989138+00', '2027-04-01 09:58:41.018501+00', NULL, NULL, NULL, NULL, false, NULL, 4, ''),
	(27, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', 2, 2, '2027-04-01 09:58:35.124+00', 6, 7, 33, 33, NULL, DEFAULT, '[{"by": "black", "kind": "takeback", "declined": true, "revision": 2}, {"by": "black", "kind": "draw", "declined": false, "revision": 2}]', '[[], []]', 5, '2027-04-01 09:58:35.154478+00', '2027-04-06 09:58:35.154478+00', '2027-04-01 09:58:35.154478+00', '2027-04-05 09:58:34.83221+00', '2027-04-01 09:58:34.844795+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(36, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 09:58:41.147+00', 1, 6, 39, 39, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-04-01 09:58:41.15907+00', '2027-06-30 09:58:41.15907+00', '2027-04-01 09:58:41.15907+00', '2027-04-07 09:58:41.154181+00', '2027-04-01 09:58:41.15988+00', NULL, NULL, NULL, 1, false, NULL, NULL, ''),
	(28, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 09:58:36.013+00', 6, 7, 34, 34, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-04-01 09:58:36.040654+00', '2027-04-06 09:58:36.040654+00', '2027-04-01 09:58:36.040654+00', '2027-04-05 09:58:36.023452+00', '2027-04-01 09:58:36.042547+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(29, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 09:58:36.013+00', 7, 6, 35, 35, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-04-01 09:58:36.049273+00', '2027-04-06 09:58:36.049273+00', '2027-04-01 09:58:36.049273+00', '2027-04-05 09:58:36.023452+00', '2027-04-01 09:58:36.050047+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(31, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 09:58:38.582+00', 6, 1, 39, 39, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-04-01 09:58:38.59433+00', '2027-06-30 09:58:38.59433+00', '2027-04-01 09:58:38.59433+00', '2027-04-07 09:58:38.589514+00', '2027-04-01 09:58:38.59521+00', NULL, NULL, NULL, 1, false, NULL, NULL, '');
INSERT INTO public.imports OVERRIDING SYSTEM VALUE VALUES
	(1, 6, '[{"sides": {"names": [{"plain": "?"}, {"plain": "?"}], "start": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "halves": null, "promotions": ""}, "title": "? vs ? · Chess vs checkers · no result", "recording": {"fen": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "moves": ["c3-d4", "f7-f6"], "variant": "vs-checkers"}}]', '2027-04-01 09:58:37.107523+00');
INSERT INTO public.lessons_done VALUES
	(6, 1);
INSERT INTO public.link_codes VALUES
	('50D6A43E9B9D', 'discord', 7, NULL, '2027-04-01 10:08:33.553456+00'),
	('3F0B12248C69', 'discord', 9, 31, '2027-04-01 10:08:33.597513+00');
INSERT INTO public.matrix_events OVERRIDING SYSTEM VALUE VALUES
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$pMunwyHiSFgDUjQy5DaEpzD8OZqZdEriZEVCKnNvgx0', 1, '2027-04-01 09:58:27.537393+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$zbgtaUo767HpQuLX8a1QAO9gicRKf_DgIKe-JTr7QdM', 3, '2027-04-01 09:58:27.548243+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$Hgk-oebCFuK9mP28xC4JZHi0paY22HfMI3YGTSNEdnU', 4, '2027-04-01 09:58:27.737539+00', '', NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$DtzE-EdDxPhtksZCbq5DAoCjA2axmNbU6i9h32qXBAg', 5, '2027-04-01 09:58:27.840166+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$I8TXqBvL4IE5Zpi9liFM58u7rJbydhK9dxOXeA07Qow', 6, '2027-04-01 09:58:28.018375+00', '', NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$WNU5NA1WqWM-klikObcotfnBNLNO8nTiK7XejX4g6rs', 8, '2027-04-01 09:58:28.151817+00', '', NULL),
	('!ByAr03nVjXO0CJran7ZOChPwbcyZwpXKO-VxI_xLCHY', '$Q7GKvIT9KLcYmAAMTXS0R1Irl0r0A0NwdcmlrNI1_UQ', 9, '2027-04-01 09:58:28.956956+00', NULL, NULL),
	('!ByAr03nVjXO0CJran7ZOChPwbcyZwpXKO-VxI_xLCHY', '$OFJpiOAUhLNGS6-d80v7OTWyg7iBnljKs2Dti3hr1KA', 11, '2027-04-01 09:58:28.96412+00', NULL, NULL),
	('!ByAr03nVjXO0CJran7ZOChPwbcyZwpXKO-VxI_xLCHY', '$wzsudCUqgHdgHIStnnjwQP1FszUXdYqoQL4V5swYcBo', 12, '2027-04-01 09:58:29.247627+00', '', NULL),
	('!ByAr03nVjXO0CJran7ZOChPwbcyZwpXKO-VxI_xLCHY', '$r0reet0lbi_2DfgkUh15gLf-xc2jsON0XnMkKb021a0', 13, '2027-04-01 09:58:29.358897+00', NULL, NULL),
	('!ByAr03nVjXO0CJran7ZOChPwbcyZwpXKO-VxI_xLCHY', '$_xlLK_cfNzoJZPtArkIikajNkpwxfScGszSMkPe7v4Q', 14, '2027-04-01 09:58:29.642652+00', '', NULL),
	('!ByAr03nVjXO0CJran7ZOChPwbcyZwpXKO-VxI_xLCHY', '$RMnHww0QfFoFJREjupnnHqVrs2wFmYr47eHV9KiYI-U', 16, '2027-04-01 09:58:29.807621+00', '', NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$v70uzNERptM0w4JqjPoEvRo2-lO0phdOv2kFG5fT5Nk', 17, '2027-04-01 09:58:29.925686+00', '', NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$swaqbg1CI-9VaIpM-rFZ2t6mksUnau-w_JizRO-dwGg', 18, '2027-04-01 09:58:29.996027+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$4fVH3DFoZOunuQa-sVba3awMzFTd7obEsXhjfUW2fDc', 19, '2027-04-01 09:58:30.093586+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$omb_oLCZX7E-cQnsDp7iKu6-1g1cH_tY233qbvNu3sg', 20, '2027-04-01 09:58:30.096195+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$j_x4mF4QzLhQ39noyAGdJgAoe2eeSOp7if_EmzbGvdY', 21, '2027-04-01 09:58:30.251282+00', '', NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$tip9MvqUgT1wQr1kwAx-ibQsXFLNgGB8EkISDwziYuk', 23, '2027-04-01 09:58:30.408847+00', '', NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$_FTiFYdEpj2iiRpFWSJU0R_xwhPeMNh8w_0SmGMxnTg', 24, '2027-04-01 09:58:30.500853+00', '$tip9MvqUgT1wQr1kwAx-ibQsXFLNgGB8EkISDwziYuk', NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$vbk_kmxG11EQlomLbID7EAJNtBYf1GQ5NUAnT9ujRnU', 25, '2027-04-01 09:58:30.598826+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$sreraKwmePErXtyX5XatYoSMDEzf_qBAsnFSJk33n7U', 26, '2027-04-01 09:58:30.8454+00', '$tip9MvqUgT1wQr1kwAx-ibQsXFLNgGB8EkISDwziYuk', NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$yixgOiVg8zAob2U3spP1tn9zvTAmpEiqGmI8RhvWl2I', 27, '2027-04-01 09:58:30.946083+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$USCWobxXuykHBpOrwDLBg9zSbtDarYCUMhCvvucUUYE', 28, '2027-04-01 09:58:31.106824+00', '$tip9MvqUgT1wQr1kwAx-ibQsXFLNgGB8EkISDwziYuk', NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$y4UncWt6wOpC2Id1yYPcRS6HJlKEpKA5RMLtlAkQ6ho', 30, '2027-04-01 09:58:31.474995+00', '$tip9MvqUgT1wQr1kwAx-ibQsXFLNgGB8EkISDwziYuk', NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$I8rsDjfxM9r5loh5OATQqVQQtUgtMd_m8bRcghYJAfM', 31, '2027-04-01 09:58:31.625165+00', '$tip9MvqUgT1wQr1kwAx-ibQsXFLNgGB8EkISDwziYuk', NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$nx81eat2h0MBM0kuxsGktLsmxHKx5ldR7SBXgK_abwM', 33, '2027-04-01 09:58:31.785886+00', '$tip9MvqUgT1wQr1kwAx-ibQsXFLNgGB8EkISDwziYuk', NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$-_xzmr0bXon2THQOaaYibXmA2JUDq_-p0MfWSAbz2aU', 34, '2027-04-01 09:58:31.867044+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$XZNN3v9-WVKVrYqHghdYRDafv1WaJPN8C3VKy6Wbdds', 35, '2027-04-01 09:58:31.868541+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$ZEfqCZhzxZxejTmRxjcB-wks0asnUVRlbgd_iT01dOk', 36, '2027-04-01 09:58:31.942183+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$oChy_hnpXJGouuMe5K0W9Cg5Bc19wOw6fFld9cxPX9k', 37, '2027-04-01 09:58:32.0699+00', '', NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$atBmvy280dROc725pa-qWYSokqoDqyj_ARV6iYSa6r4', 39, '2027-04-01 09:58:32.222337+00', '', NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$zuxFZZSR-pEKMidzQaKrX4PRX-Rqf9O-AV0BTjhfhrQ', 40, '2027-04-01 09:58:32.337363+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$G7ZYB42t1-fdEojcf4_7QALTnaa5pW1Nn2JvIc4E6vU', 41, '2027-04-01 09:58:33.568244+00', '', NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$OIXxcmADO0-C4CncX82UcN0wcVBiuDE4kcsb1FC-JWA', 42, '2027-04-01 09:58:33.814572+00', '', NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$7zFPdaibugR4F4bE1TbOIuiOsqWNZhniWUiXnXOToOQ', 43, '2027-04-01 09:58:33.903939+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$jOQD047Vb0CQhmRcqDlfwCJFlHj43iadOWdUJwUFaPU', 44, '2027-04-01 09:58:34.024425+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$aaJOnORymNIXOd6MeKNA5ampYO6PIhmBTjv6mR9KXMk', 45, '2027-04-01 09:58:34.132898+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$VekCz1-v-3_iTED4Vc-NVfK-xzZ5Ykumsz2EDFx9u00', 46, '2027-04-01 09:58:34.138239+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$uHe6bowZ5_W-LMWIeNvZh0yUv2KCVSMcXOrINoOOiPM', 47, '2027-04-01 09:58:34.287555+00', '', NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$UfO6oyolIvM1LTcNHyvIJ9D1xk53XsYi5fzpIJmGCIQ', 48, '2027-04-01 09:58:34.505253+00', '', NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$TJX3wV2YfgeCairoWuOsfN-qLe22yLb490eUSO9MZpE', 49, '2027-04-01 09:58:34.645019+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$anhitNezI2voE_ePPY-h-uRG0Q6uBfjqyev1Bxej3kU', 50, '2027-04-01 09:58:34.768222+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$PlzoQjxuIJpiJNef6xv6l71qg-W4wPl5UTh2dA-6Hns', 51, '2027-04-01 09:58:34.915693+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$C8iqfaJFsx2aSoPxUKkWbvHHjwVXZXdUB33o9VddAj0', 52, '2027-04-01 09:58:34.928241+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$_Zwpxsw31Rcrql_P_DnB-1D85hhgT290lkkl2C6wgNA', 53, '2027-04-01 09:58:35.154597+00', '', NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$_5yx7j7MrKJQnqwbAoYFES6Fr8cv3-uov8mmekEmchI', 54, '2027-04-01 09:58:35.541015+00', '', NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$3iKGuyOf8INeZhI2Nq9aJ6qZZHVUJ6udcKOUfNx-8eA', 55, '2027-04-01 09:58:35.638379+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$F15MHXLwZ892uqHOxpxfNniR5DoMEo3ztWrnA-iU0wk', 56, '2027-04-01 09:58:35.641257+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$PdsYA-1iM6DYcGC4zpoSue-9Y_L3FmOQSLFYTklgxWw', 57, '2027-04-01 09:58:35.76649+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$MvoONc9wYkZfeZ7zG1CqvOYRfw_6upCjY7cl7Rf8C8U', 58, '2027-04-01 09:58:35.83779+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$iKUrJA-TSRWRp66cQ8ZkG4p5XUaRCE2gZoJG46_EVYI', 59, '2027-04-01 09:58:35.841291+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$5ZP5SWh7l3tIxB8rKs5JI-rasJaHP48e9V_RJjz0Xvc', 60, '2027-04-01 09:58:35.910027+00', '', NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$FATkPrlRlSGZx3ZT1piF-FJgPUlV3gxg0r9zkiatLSY', 61, '2027-04-01 09:58:35.912414+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$oYKehgUHpqi9BfpOJbA2wF_kdIHaB_McUBwajv3Xn2I', 62, '2027-04-01 09:58:35.9688+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$x2K47G7zIgmv1kjlam7SiRelECQ4GAcQLPDEasmISYs', 63, '2027-04-01 09:58:36.036563+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$7ONvhjTWMf3yl5-3QFanfFEoGz76ePziblDW9bmVOqI', 64, '2027-04-01 09:58:36.139695+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$rYZjifG-Au4iOaJLKbM7kPBTb9veuXSEMjJYF-r14qY', 65, '2027-04-01 09:58:36.233937+00', '', NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$8Sdk2oOIN8NA6g3Xfq370vSORtIkF3vYIbQDtpDj42A', 66, '2027-04-01 09:58:40.957492+00', '', NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$bZZTdvPJ255HOG2zU6UTwMyjSUtAoQgIhcX1D_XPa3c', 67, '2027-04-01 09:58:41.075787+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$6IMtdUfupfY6U26Urk_JaFjjOhjAwS7tOjJM8pDWCCM', 69, '2027-04-01 09:58:41.148059+00', NULL, NULL),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$hfdx2QN_zQ7yUYCdK_2fWcPgyN8PIIkty29kMwVi19c', 68, '2027-04-01 09:58:41.145757+00', NULL, NULL);
INSERT INTO public.matrix_menus OVERRIDING SYSTEM VALUE VALUES
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '', '@ann-215c8de0:localhost', '$Hgk-oebCFuK9mP28xC4JZHi0paY22HfMI3YGTSNEdnU', 1),
	('!ByAr03nVjXO0CJran7ZOChPwbcyZwpXKO-VxI_xLCHY', '', '@cat-b9de2037:localhost', '$wzsudCUqgHdgHIStnnjwQP1FszUXdYqoQL4V5swYcBo', 2),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$tip9MvqUgT1wQr1kwAx-ibQsXFLNgGB8EkISDwziYuk', '', '$y4UncWt6wOpC2Id1yYPcRS6HJlKEpKA5RMLtlAkQ6ho', 8),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '$tip9MvqUgT1wQr1kwAx-ibQsXFLNgGB8EkISDwziYuk', '@ben-b034f643:localhost', '$nx81eat2h0MBM0kuxsGktLsmxHKx5ldR7SBXgK_abwM', 9),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '', '@ben-b034f643:localhost', '$atBmvy280dROc725pa-qWYSokqoDqyj_ARV6iYSa6r4', 10),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', '', '', '$8Sdk2oOIN8NA6g3Xfq370vSORtIkF3vYIbQDtpDj42A', 20);
INSERT INTO public.matrix_rooms VALUES
	('!ByAr03nVjXO0CJran7ZOChPwbcyZwpXKO-VxI_xLCHY', '@cat-b9de2037:localhost', '$RMnHww0QfFoFJREjupnnHqVrs2wFmYr47eHV9KiYI-U', '2026-12-31 09:58:29.694+00', 's27_1_0_1_2_1_3_12_0_1_1_1_1_1', false),
	('!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', NULL, '$6IMtdUfupfY6U26Urk_JaFjjOhjAwS7tOjJM8pDWCCM', '2026-12-31 09:58:40.996+00', 's76_1_0_1_2_1_3_12_0_1_1_1_1_1', false);
INSERT INTO public.moves VALUES
	(1, 1, 'Qh1-h8#', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', '2026-12-31 09:58:15.114579+00'),
	(2, 1, 'Ne4-f6#', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', '2026-12-31 09:58:15.440255+00'),
	(3, 1, 'Ka1xc3', '7k/8/8/8/8/2K5/8/8 b - - 0 1', '2026-12-31 09:58:15.792323+00'),
	(4, 1, 'Rb1-b2', '7k/p7/8/8/8/8/1R6/K7 b - - 100 80', '2026-12-31 09:58:16.208537+00'),
	(5, 1, 'Rh1-h2', 'k7/p7/8/8/8/8/7R/4K3 b - - 1 1', '2026-12-31 09:58:16.460679+00'),
	(5, 2, 'Ka8-b8', '1k6/p7/8/8/8/8/7R/4K3 w - - 2 2', '2026-12-31 09:58:16.52894+00'),
	(5, 3, 'Rh2-h1', '1k6/p7/8/8/8/8/8/4K2R b - - 3 2', '2026-12-31 09:58:16.607725+00'),
	(5, 4, 'Kb8-a8', 'k7/p7/8/8/8/8/8/4K2R w - - 4 3', '2026-12-31 09:58:16.686465+00'),
	(5, 5, 'Rh1-h2', 'k7/p7/8/8/8/8/7R/4K3 b - - 5 3', '2026-12-31 09:58:16.753075+00'),
	(5, 6, 'Ka8-b8', '1k6/p7/8/8/8/8/7R/4K3 w - - 6 4', '2026-12-31 09:58:16.855025+00'),
	(5, 7, 'Rh2-h1', '1k6/p7/8/8/8/8/8/4K2R b - - 7 4', '2026-12-31 09:58:16.931965+00'),
	(5, 8, 'Kb8-a8', 'k7/p7/8/8/8/8/8/4K2R w - - 8 5', '2026-12-31 09:58:16.984426+00'),
	(6, 1, 'c3xe5', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', '2026-12-31 09:58:17.266938+00'),
	(7, 1, 'b2xa1=Q', '7k/8/8/8/8/8/8/q7 w - - 0 2', '2026-12-31 09:58:17.500415+00'),
	(8, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD b kq - 0 1', '2026-12-31 09:58:17.841486+00'),
	(8, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', '2026-12-31 09:58:17.913676+00'),
	(9, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-31 09:58:18.259949+00'),
	(9, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', '2026-12-31 09:58:18.333529+00'),
	(10, 1, 'a3-a4', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-31 09:58:18.670323+00'),
	(11, 1, 'b3-a4', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', '2026-12-31 09:58:19.03185+00'),
	(21, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2026-12-31 09:58:20.901968+00'),
	(24, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-04-01 09:58:31.104978+00'),
	(25, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-04-01 09:58:33.109997+00'),
	(26, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-04-01 09:58:34.237261+00'),
	(27, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-04-01 09:58:35.055815+00'),
	(27, 2, 'e7-e6', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', '2027-04-01 09:58:35.165281+00');
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(133, '7f0e892d-ac92-4cd3-bba0-0dbe182eccfe', 26, 24, 'null', NULL, 'sent', '1621111541589868544', '2027-04-01 09:58:30.246854+00', NULL),
	(136, '8c565fa4-cd35-4bd8-b997-8400d1a2b09b', 25, 24, 'null', NULL, 'sent', '$nx81eat2h0MBM0kuxsGktLsmxHKx5ldR7SBXgK_abwM', '2027-04-01 09:58:31.623559+00', NULL),
	(150, 'a0e574a7-4a18-42ff-bac6-0e6aa01e6902', 23, 26, 'null', NULL, 'sent', '$uHe6bowZ5_W-LMWIeNvZh0yUv2KCVSMcXOrINoOOiPM', '2027-04-01 09:58:34.0771+00', NULL),
	(149, '747f8689-88a5-4bc8-87c8-7e9331af153d', 32, 26, 'null', NULL, 'sent', '1621111557771493376', '2027-04-01 09:58:34.070828+00', NULL),
	(154, 'e87ee369-9283-4f57-8a05-0c2d77172edb', 1, 27, 'null', 33, 'sent', '1621111560787197952', '2027-04-01 09:58:34.840664+00', 'challenge 27'),
	(157, 'b04c6225-d132-4186-be7b-ad8f27bf3c41', 33, 27, 'null', NULL, 'sent', '1621111561651224576', '2027-04-01 09:58:35.055815+00', NULL),
	(161, '258ceb8e-fb61-474b-b583-0a480675e61a', 33, 27, 'null', NULL, 'sent', '1621111562720772096', '2027-04-01 09:58:35.336473+00', NULL),
	(164, '4e17de53-8136-42be-a96e-3bfbb37aba5a', 1, NULL, 'null', NULL, 'sent', '1621111562972430336', '2027-04-01 09:58:35.429739+00', NULL),
	(165, '634f5086-adad-4232-9c04-573162f49de1', 23, NULL, 'null', NULL, 'sent', '$_5yx7j7MrKJQnqwbAoYFES6Fr8cv3-uov8mmekEmchI', '2027-04-01 09:58:35.431861+00', NULL),
	(147, '78c7c3fd-7d68-48f9-8b30-6eb97f55d71c', 23, NULL, 'null', NULL, 'sent', '$OIXxcmADO0-C4CncX82UcN0wcVBiuDE4kcsb1FC-JWA', '2027-04-01 09:58:33.629717+00', NULL),
	(146, 'bc3990db-8832-4f91-8b4a-e2fb8a505f99', 1, NULL, 'null', NULL, 'sent', '1621111555615621120', '2027-04-01 09:58:33.629717+00', NULL),
	(172, 'a55afb7e-43b2-4138-a6c7-393ec75b14fa', 1, NULL, 'null', NULL, 'sent', '1621111566143324160', '2027-04-01 09:58:36.064302+00', 'challenge 28'),
	(173, '23c47e7f-2df7-4e32-800e-3987d818be1f', 23, NULL, 'null', NULL, 'sent', '$rYZjifG-Au4iOaJLKbM7kPBTb9veuXSEMjJYF-r14qY', '2027-04-01 09:58:36.064302+00', NULL),
	(174, 'fff75fbe-7fd3-4942-8bf0-3583c367df77', 1, NULL, 'null', NULL, 'sent', '1621111566726332416', '2027-04-01 09:58:36.279637+00', NULL),
	(178, 'c5d8d46a-fb95-4c7c-b2d2-96b34dd2e54c', 38, NULL, '{"game": null, "text": [{"bold": "Challenge 30"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges "}, {"ping": 6}, {"plain": " to "}, {"bold": "Chaughts"}, {"plain": ": "}, {"plain": "chess pieces that capture by jumping"}, {"plain": "."}, {"plain": " "}, {"plain": "The sides are about even."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It expires "}, {"time": "2027-04-08T09:58:37.524986Z"}, {"plain": ". Until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "topic": "challenge 30", "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 30]}, "emphasis": "main"}, {"label": "Decline", "command": {"respond": ["decline", 30]}, "emphasis": "plain"}, {"label": "Cancel", "command": {"respond": ["cancel", 30]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 09:58:37.529017+00', NULL),
	(179, 'c6b31cee-058a-47cc-b5c2-837bbc675973', 39, 31, 'null', NULL, 'sent', '1621111576398397440', '2027-04-01 09:58:38.593659+00', 'challenge 31'),
	(180, '6aeb24ee-69fb-44b3-84b7-1e78910cde95', 39, 31, 'null', NULL, 'sent', '1621111576465506304', '2027-04-01 09:58:38.597546+00', 'board 31 39'),
	(129, 'cfa35bf9-7ad0-46bc-b486-67e0ee29dbaf', 1, 24, 'null', 26, 'sent', '1621111541380153344', '2027-04-01 09:58:30.229172+00', 'challenge 24'),
	(137, '25b93be9-3717-40a4-afce-ed83432dc026', 23, NULL, 'null', NULL, 'sent', '$atBmvy280dROc725pa-qWYSokqoDqyj_ARV6iYSa6r4', '2027-04-01 09:58:32.068897+00', NULL),
	(148, '2affed05-0953-4fc9-a1bb-f19f7821aaf0', 1, 26, 'null', 32, 'sent', '1621111557477892096', '2027-04-01 09:58:34.051514+00', 'challenge 26'),
	(169, '0a718c0c-4a86-435e-aa7e-5136635be65f', 34, 28, 'null', NULL, 'sent', '1621111566009106432', '2027-04-01 09:58:36.045392+00', 'board 28 34'),
	(170, '713f6cf5-c123-48e4-9c3b-6be9544316c7', 1, 29, 'null', 35, 'sent', '1621111565941997568', '2027-04-01 09:58:36.048558+00', 'challenge 29'),
	(168, '2d84844e-d101-44ec-b23f-cf12dc54dc81', 1, 28, 'null', 34, 'sent', '1621111565795196928', '2027-04-01 09:58:36.038111+00', NULL),
	(171, '44ab7414-27a5-4a4f-8bd3-41c695af26bc', 35, 29, 'null', NULL, 'sent', '1621111566210433024', '2027-04-01 09:58:36.057104+00', 'board 29 35'),
	(121, 'd10dc360-e884-41d4-ab93-c3831bb258c6', 23, NULL, 'null', NULL, 'sent', '$Hgk-oebCFuK9mP28xC4JZHi0paY22HfMI3YGTSNEdnU', '2027-04-01 09:58:27.534801+00', NULL),
	(123, 'bd1a083f-d6b8-4488-9c4d-ef055ec098e9', 1, NULL, 'null', NULL, 'sent', '1621111532035244032', '2027-04-01 09:58:28.016409+00', NULL),
	(122, '1f0d2261-d74b-4ca3-ae7b-b73ec869d1d3', 23, NULL, 'null', NULL, 'sent', '$WNU5NA1WqWM-klikObcotfnBNLNO8nTiK7XejX4g6rs', '2027-04-01 09:58:28.016409+00', NULL),
	(124, '151e9979-c127-4ee5-a532-ffbc68e72f20', 24, NULL, 'null', NULL, 'sent', '$wzsudCUqgHdgHIStnnjwQP1FszUXdYqoQL4V5swYcBo', '2027-04-01 09:58:28.955572+00', NULL),
	(125, '88064f27-f465-4f08-b4fb-99c660ba33af', 24, NULL, 'null', NULL, 'sent', '$RMnHww0QfFoFJREjupnnHqVrs2wFmYr47eHV9KiYI-U', '2027-04-01 09:58:29.64142+00', NULL),
	(134, '5625984d-3e7a-4bba-b81c-3689b443db66', 26, 24, 'null', NULL, 'sent', '1621111545066946560', '2027-04-01 09:58:31.104978+00', 'board 24 26'),
	(135, '216d5bf6-3f63-4e04-8dbe-d4b80f97923d', 25, 24, 'null', NULL, 'sent', '$y4UncWt6wOpC2Id1yYPcRS6HJlKEpKA5RMLtlAkQ6ho', '2027-04-01 09:58:31.104978+00', NULL),
	(141, '579b015e-5e6f-4d7d-be8f-0f76ef471d2a', 27, 25, 'null', NULL, 'sent', '579b015e5e6f4d7dbe8f0f76ef471d2a', '2027-04-01 09:58:32.63992+00', NULL),
	(151, '34d74040-f979-4142-bb1c-8aea8f0f937a', 32, 26, 'null', NULL, 'sent', '1621111558174146560', '2027-04-01 09:58:34.237261+00', 'board 26 32'),
	(153, '085b605b-0c2e-44ec-8fbe-ef7ff6b1cf30', 23, NULL, 'null', NULL, 'sent', '$UfO6oyolIvM1LTcNHyvIJ9D1xk53XsYi5fzpIJmGCIQ', '2027-04-01 09:58:34.333067+00', NULL),
	(152, 'ce04ffcf-5a59-446a-b1eb-8ace10535f30', 1, NULL, 'null', NULL, 'sent', '1621111558534856704', '2027-04-01 09:58:34.333067+00', NULL),
	(158, 'dd2921a0-7227-4c57-afb0-b12ddcfc580f', 33, 27, 'null', NULL, 'sent', '1621111562041294848', '2027-04-01 09:58:35.165281+00', 'board 27 33'),
	(160, '1bc7518b-bfe5-4e5b-9112-0924496dd60d', 33, 27, 'null', NULL, 'sent', '1621111562615914496', '2027-04-01 09:58:35.310767+00', NULL),
	(177, '39073a01-3e32-4107-9574-280a084c5802', 37, NULL, 'null', NULL, 'sent', '1621111571730137088', '2027-04-01 09:58:37.48424+00', NULL),
	(194, 'dad538fc-c749-4ca6-a2e0-4bb174aec64c', 1, 33, '{"game": 33, "text": [{"bold": "Game 33"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 7}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"ping": 6}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It counts for tournament "}, {"plain": "4"}, {"plain": "."}], "board": null, "sides": null, "topic": "challenge 33", "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": "", "is_asked_for": false, "is_last_look": false, "thread_title": [{"plain": "Game "}, {"plain": "33"}, {"plain": ": "}, {"name": 7}, {"plain": " vs "}, {"name": 6}], "has_onlookers": true}', 41, 'pending', NULL, '2027-04-01 09:58:41.013809+00', NULL),
	(201, '729d1d0d-4202-4a3e-94a8-f35b56236bc2', 1, NULL, '{"game": null, "text": [{"bold": "Вызов 35"}, {"plain": " · "}, {"name": 7}, {"plain": " вызывает любого желающего. Игра — "}, {"bold": "Шахматы против 24 шашек"}, {"plain": ": "}, {"plain": "у белых "}, {"plain": "24 диагональные шашки"}, {"plain": ", у чёрных "}, {"plain": "шахматы"}, {"plain": "."}, {"plain": " "}, {"plain": "У белых шансы намного выше."}, {"plain": "\n"}, {"plain": "Цвет по жребию"}, {"plain": ", "}, {"plain": "без рейтинга"}, {"plain": ", "}, {"plain": "5 дней на ход"}, {"plain": "."}, {"plain": " "}, {"plain": "Срок вызова истекает "}, {"time": "2027-04-08T09:58:41.088992Z"}, {"plain": "; до тех пор партию можно начать командой "}, {"command": "accept"}, {"plain": "."}], "board": null, "sides": null, "topic": "challenge 35", "answers": null, "choices": [[{"label": "Принять", "command": {"respond": ["accept", 35]}, "emphasis": "main"}, {"label": "Отменить", "command": {"respond": ["cancel", 35]}, "emphasis": "plain"}, {"label": "Правила", "command": {"rules": ["vs-checkers-24", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "ru", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 09:58:41.099051+00', NULL),
	(183, '0f8b8dad-2e28-4a83-886c-ec92253cd476', 23, NULL, 'null', NULL, 'sent', '$8Sdk2oOIN8NA6g3Xfq370vSORtIkF3vYIbQDtpDj42A', '2027-04-01 09:58:40.846427+00', 'tournament 4 23'),
	(182, '56e4fa12-450e-40f7-b020-fa6f3105eac1', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of "}, {"plain": "Chaughts"}, {"plain": ": "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "Nobody has joined yet."}], "board": null, "sides": null, "topic": "tournament 4 1", "answers": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "is_editable": true, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 09:58:40.84481+00', NULL),
	(116, '70365bdb-3e28-4e7e-b5f5-5ad5eafe3bdc', 22, 21, '{"game": 21, "text": [{"bold": "Game 21"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"ping": 7}, {"plain": ", it is your move against "}, {"name": 6}, {"plain": "."}, {"plain": " "}, {"plain": "Your time is up. A move still counts, but you lose on time "}, {"time": "2027-01-08T09:58:20.895287Z"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Move", "command": {"game": [[21, 1], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "Show the board", "command": {"game": [[21, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'set_aside', NULL, '2027-01-01 09:58:22.575735+00', NULL),
	(126, '1d071709-f97d-46e2-9d1b-ae1d26a7b986', 1, NULL, 'null', NULL, 'sent', '1621111539559825408', '2027-04-01 09:58:29.814091+00', NULL),
	(143, '686d175c-c56d-49db-bcd3-8ed627c76f0e', 1, NULL, 'null', NULL, 'sent', '1621111554340552704', '2027-04-01 09:58:33.332173+00', NULL),
	(144, '58e05236-9f7d-4145-a08a-ef144d88cf6e', 23, NULL, 'null', NULL, 'sent', '$G7ZYB42t1-fdEojcf4_7QALTnaa5pW1Nn2JvIc4E6vU', '2027-04-01 09:58:33.332173+00', NULL),
	(145, 'a9c68e63-082c-47e7-b176-d46f3ab566bd', 1, NULL, 'null', NULL, 'sent', '1621111554785148928', '2027-04-01 09:58:33.428852+00', NULL),
	(156, '2d7e6a3d-bb31-4435-8d9c-829a7d04f70d', 23, 27, 'null', NULL, 'sent', '$_Zwpxsw31Rcrql_P_DnB-1D85hhgT290lkkl2C6wgNA', '2027-04-01 09:58:34.869105+00', NULL),
	(155, '9426099b-7b5b-4f8f-89a8-0f61bfd21377', 33, 27, 'null', NULL, 'sent', '1621111561189851136', '2027-04-01 09:58:34.859112+00', NULL),
	(159, '722bf7ae-d6b6-42aa-8de7-990cd1824dd9', 33, 27, 'null', NULL, 'sent', '1621111562381033472', '2027-04-01 09:58:35.255869+00', NULL),
	(162, 'c4ada252-2d6e-48d1-8d85-2a169bf5c7d5', 1, NULL, 'null', NULL, 'sent', '1621111562972430336', '2027-04-01 09:58:35.390116+00', 'tournament 3 1'),
	(163, 'd19bc1aa-90dd-4b84-9713-930770c9938e', 23, NULL, 'null', NULL, 'sent', '$_5yx7j7MrKJQnqwbAoYFES6Fr8cv3-uov8mmekEmchI', '2027-04-01 09:58:35.39362+00', 'tournament 3 23'),
	(181, '9af46c32-d98e-4e1c-9508-1b80a9ac5204', 1, NULL, '{"game": null, "text": [{"plain": "Review of "}, {"bold": "Game 8"}, {"plain": " · "}, {"plain": "Chess vs checkers 24"}, {"plain": " · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ". The higher the line, the better White stood."}, {"plain": "\n"}, {"plain": "The computer found no big mistake."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Step through", "command": {"browse": [[{"game": 8}, 0, false], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": {"advantage": [[0.2867302894592285, 0.2612970471382141, 0.34741419553756714], []]}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 09:58:40.818101+00', NULL),
	(127, 'bf74d49e-8b8c-4c9b-a85a-720e785066cc', 23, NULL, 'null', NULL, 'sent', '$v70uzNERptM0w4JqjPoEvRo2-lO0phdOv2kFG5fT5Nk', '2027-04-01 09:58:29.814091+00', NULL),
	(131, 'b8055419-779b-4f88-a898-43eac3fc6c49', 26, 24, 'null', NULL, 'sent', '1621111541501788160', '2027-04-01 09:58:30.24007+00', NULL),
	(138, 'd62376c0-24f1-475d-8623-5fe743002d61', 27, NULL, 'null', NULL, 'sent', 'd62376c024f1475d86235fe743002d61', '2027-04-01 09:58:32.531302+00', NULL),
	(128, '8fa036a4-e3fa-4f4b-abaf-b42fb7519072', 23, 24, 'null', 25, 'sent', '$tip9MvqUgT1wQr1kwAx-ibQsXFLNgGB8EkISDwziYuk', '2027-04-01 09:58:30.225336+00', NULL),
	(130, '5a0bee9e-79e8-4591-9140-7d07c56a8f57', 25, 24, 'null', NULL, 'sent', '$_FTiFYdEpj2iiRpFWSJU0R_xwhPeMNh8w_0SmGMxnTg', '2027-04-01 09:58:30.236308+00', NULL),
	(132, '7634de30-a6d6-4ebe-a366-ae9937b4ac57', 25, 24, 'null', NULL, 'sent', '$sreraKwmePErXtyX5XatYoSMDEzf_qBAsnFSJk33n7U', '2027-04-01 09:58:30.246854+00', NULL),
	(139, 'bc766e6d-4496-4ff6-ac04-b021d5f056bb', 27, 25, 'null', 28, 'sent', 'bc766e6d44964ff6ac04b021d5f056bb', '2027-04-01 09:58:32.625302+00', NULL),
	(140, '58a5dbf0-7729-4f47-aea8-66ef6d11ad53', 27, 25, 'null', NULL, 'sent', '58a5dbf077294f47aea866ef6d11ad53', '2027-04-01 09:58:32.634069+00', NULL),
	(142, 'adfab780-5e14-4ead-b57d-ae20e986d4e6', 27, 25, 'null', NULL, 'sent', 'adfab7805e144eadb57dae20e986d4e6', '2027-04-01 09:58:33.109997+00', NULL),
	(167, 'ec773d83-6f52-4a4e-86b3-8f5ffc55b5e5', 23, NULL, 'null', NULL, 'sent', '$5ZP5SWh7l3tIxB8rKs5JI-rasJaHP48e9V_RJjz0Xvc', '2027-04-01 09:58:35.454539+00', NULL),
	(166, '5e7c9e47-bb7e-4ea9-aecf-a8d03cbde66c', 1, NULL, 'null', NULL, 'sent', '1621111563224088576', '2027-04-01 09:58:35.454539+00', NULL),
	(175, 'f2f9e674-de87-470a-bd24-aca7042ef7bb', 1, NULL, 'null', NULL, 'sent', '1621111568777347072', '2027-04-01 09:58:36.659581+00', 'daily 1'),
	(176, '953052bb-6e1b-45ab-99eb-7711eaecd735', 1, NULL, 'null', NULL, 'sent', '1621111568777347072', '2027-04-01 09:58:37.004599+00', NULL),
	(190, '76664a5b-8687-4048-b884-cf4d66ea0c94', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of "}, {"plain": "Chaughts"}, {"plain": ": "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "It has begun."}, {"plain": "\n"}, {"plain": "3 players: "}, {"name": 6}, {"plain": ", "}, {"name": 7}, {"plain": ", "}, {"name": 9}, {"plain": "."}], "board": null, "sides": null, "topic": "tournament 4 1", "answers": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "is_edit": true, "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "is_editable": true, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 09:58:40.998262+00', NULL),
	(191, 'd37f6094-ec76-4d68-881e-ff2bff4fa35d', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of "}, {"plain": "Chaughts"}, {"plain": ": "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "It has begun."}, {"plain": "\n"}, {"plain": "3 players: "}, {"name": 6}, {"plain": ", "}, {"name": 7}, {"plain": ", "}, {"name": 9}, {"plain": "."}], "board": null, "sides": null, "topic": "tournament 4 23", "answers": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "is_edit": true, "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "is_editable": true, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 09:58:41.00026+00', NULL),
	(192, '08c2af72-609e-441d-b567-e9802d195692', 1, 32, '{"game": 32, "text": [{"bold": "Game 32"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 6}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"ping": 7}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It counts for tournament "}, {"plain": "4"}, {"plain": "."}], "board": null, "sides": null, "topic": "challenge 32", "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": "", "is_asked_for": false, "is_last_look": false, "thread_title": [{"plain": "Game "}, {"plain": "32"}, {"plain": ": "}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "has_onlookers": true}', 40, 'pending', NULL, '2027-04-01 09:58:41.003254+00', NULL),
	(193, '3c090be7-3ea6-47a2-a918-520f448e3c9f', 40, 32, '{"game": 32, "text": [{"bold": "Game 32"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "Tournament 4: Summer cup"}, {"plain": ", round 1, "}, {"plain": "casual"}, {"plain": ": "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", once with each side."}, {"plain": "\n"}, {"ping": 6}, {"plain": " to move ("}, {"plain": "White"}, {"plain": "), due "}, {"time": "2027-04-06T09:58:41.004064Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false, "names_turn": true}, "sides": {"names": [{"name": 6}, {"name": 7}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "topic": "board 32 40", "answers": null, "choices": [[{"label": "Pawn a2", "command": {"game": [[32, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[32, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[32, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[32, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[32, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[32, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[32, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[32, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[32, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[32, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rook h1-h2", "command": {"game": [[32, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1-d2", "command": {"game": [[32, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[32, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[32, null], "menu"]}, "emphasis": "plain"}]], "is_step": false, "is_board": true, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 09:58:41.009701+00', NULL),
	(203, '6be7290e-e4eb-4f02-81e3-bd2e3c8cb857', 1, NULL, '{"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s language to "}, {"plain": "English"}, {"plain": ". Each player chooses their own with "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 09:58:41.127763+00', NULL),
	(204, '65963219-2d44-4557-95d5-79c5f8d3c541', 39, 36, '{"game": 36, "text": [{"bold": "Game 36"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 1}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"name": 6}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "no clock"}, {"plain": "."}, {"plain": " "}, {"plain": "Games against the computer are never rated."}], "board": null, "sides": null, "topic": "challenge 36", "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": [{"plain": "Practice: "}, {"name": 6}]}', NULL, 'pending', NULL, '2027-04-01 09:58:41.158513+00', NULL),
	(200, '8071e13a-b4d6-4087-aedf-db910b3a641c', 1, NULL, '{"game": null, "text": [{"plain": "Модератор "}, {"name": 9}, {"plain": " выбирает язык клуба: "}, {"plain": "Русский"}, {"plain": ". Свой язык каждый игрок выбирает в "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "ru", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 09:58:41.073405+00', NULL),
	(195, '5821d2dc-56ea-4a3b-b7d5-b7386ca38258', 41, 33, '{"game": 33, "text": [{"bold": "Game 33"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "Tournament 4: Summer cup"}, {"plain": ", round 1, "}, {"plain": "casual"}, {"plain": ": "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", once with each side."}, {"plain": "\n"}, {"ping": 7}, {"plain": " to move ("}, {"plain": "White"}, {"plain": "), due "}, {"time": "2027-04-06T09:58:41.015566Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false, "names_turn": true}, "sides": {"names": [{"name": 7}, {"name": 6}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "topic": "board 33 41", "answers": null, "choices": [[{"label": "Pawn a2", "command": {"game": [[33, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[33, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[33, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[33, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[33, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[33, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[33, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[33, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[33, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[33, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rook h1-h2", "command": {"game": [[33, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1-d2", "command": {"game": [[33, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[33, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[33, null], "menu"]}, "emphasis": "plain"}]], "is_step": false, "is_board": true, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 09:58:41.025316+00', NULL),
	(196, '1a3af913-d53c-44f6-b101-fa0d957bf3c7', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}, {"plain": "\n"}, {"ping": 9}, {"plain": " has a bye in round 1, which scores 2 points."}, {"plain": "\n"}, {"plain": "Round 1 · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ": games "}, {"plain": "32"}, {"thread": 32}, {"plain": " and "}, {"plain": "33"}, {"thread": 33}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Join late", "command": {"tournament": [4, "join"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 09:58:41.028752+00', NULL),
	(197, 'd44cf2ed-da3a-4a8c-9511-7b4d97def1e9', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}, {"plain": "\n"}, {"ping": 9}, {"plain": " has a bye in round 1, which scores 2 points."}, {"plain": "\n"}, {"plain": "Round 1 · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ": games "}, {"plain": "32"}, {"thread": 32}, {"plain": " and "}, {"plain": "33"}, {"thread": 33}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Join late", "command": {"tournament": [4, "join"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 09:58:41.028752+00', NULL),
	(198, '01a1b836-d332-47c0-85f9-80d968a1afb8', 1, NULL, '{"game": null, "text": [{"bold": "Challenge 34"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges anyone to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": "}, {"plain": "16 orthogonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "White has a small advantage."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It expires "}, {"time": "2027-04-08T09:58:41.042906Z"}, {"plain": ". Until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "topic": "challenge 34", "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 34]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 34]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 09:58:41.049501+00', NULL),
	(199, 'ef2ef69c-dc14-4a32-9f2e-b86e45b96515', 23, NULL, '{"game": null, "text": [{"bold": "Challenge 34"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges anyone to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": "}, {"plain": "16 orthogonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "White has a small advantage."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It expires "}, {"time": "2027-04-08T09:58:41.042906Z"}, {"plain": ". Until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "topic": "challenge 34", "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 34]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 34]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 09:58:41.049501+00', NULL),
	(202, '63b5f191-437b-4a7a-ad09-164588578cff', 23, NULL, '{"game": null, "text": [{"bold": "Вызов 35"}, {"plain": " · "}, {"name": 7}, {"plain": " вызывает любого желающего. Игра — "}, {"bold": "Шахматы против 24 шашек"}, {"plain": ": "}, {"plain": "у белых "}, {"plain": "24 диагональные шашки"}, {"plain": ", у чёрных "}, {"plain": "шахматы"}, {"plain": "."}, {"plain": " "}, {"plain": "У белых шансы намного выше."}, {"plain": "\n"}, {"plain": "Цвет по жребию"}, {"plain": ", "}, {"plain": "без рейтинга"}, {"plain": ", "}, {"plain": "5 дней на ход"}, {"plain": "."}, {"plain": " "}, {"plain": "Срок вызова истекает "}, {"time": "2027-04-08T09:58:41.088992Z"}, {"plain": "; до тех пор партию можно начать командой "}, {"command": "accept"}, {"plain": "."}], "board": null, "sides": null, "topic": "challenge 35", "answers": null, "choices": [[{"label": "Принять", "command": {"respond": ["accept", 35]}, "emphasis": "main"}, {"label": "Отменить", "command": {"respond": ["cancel", 35]}, "emphasis": "plain"}, {"label": "Правила", "command": {"rules": ["vs-checkers-24", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "ru", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 09:58:41.099051+00', NULL);
INSERT INTO public.places OVERRIDING SYSTEM VALUE VALUES
	(14, 'discord', 'thread', '1588134201771687936', 1, 1, 15, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(15, 'discord', 'thread', '1588134201922682880', 1, 1, 16, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(2, 'discord', 'thread', '1588134181693554688', 1, 1, 1, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(6, 'discord', 'thread', '1588134187414585344', 1, 1, 5, false, '-infinity', 9, 0, NULL, NULL, NULL, NULL),
	(13, 'discord', 'thread', '1588134199347380224', 1, 1, 12, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(16, 'discord', 'thread', '1588134202149175296', 1, 1, 17, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(3, 'discord', 'thread', '1588134183086063616', 1, 1, 2, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(10, 'discord', 'thread', '1588134194943361024', 1, 1, 9, false, '-infinity', 5, 0, NULL, NULL, NULL, NULL),
	(26, 'discord', 'thread', '1621111541380153344', 1, 1, 24, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(7, 'discord', 'thread', '1588134190770028544', 1, 1, 6, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(35, 'discord', 'thread', '1621111565941997568', 1, 1, 29, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(4, 'discord', 'thread', '1588134184415657984', 1, 1, 3, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(17, 'discord', 'thread', '1588134202300170240', 1, 1, 18, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(5, 'discord', 'thread', '1588134186252763136', 1, 1, 4, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(25, 'matrix', 'thread', '!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U $tip9MvqUgT1wQr1kwAx-ibQsXFLNgGB8EkISDwziYuk', 1, 23, 24, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(8, 'discord', 'thread', '1588134191898296320', 1, 1, 7, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(18, 'discord', 'thread', '1588134202405027840', 1, 1, 19, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(31, 'discord', 'channel', '1621111555284271104', 1, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(11, 'discord', 'thread', '1588134196633665536', 1, 1, 10, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(19, 'discord', 'thread', '1588134202514079744', 1, 1, 20, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(9, 'discord', 'thread', '1588134192821043200', 1, 1, 8, false, '-infinity', 4, 0, NULL, NULL, NULL, NULL),
	(24, 'matrix', 'direct', '@cat-b9de2037:localhost', NULL, NULL, NULL, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(12, 'discord', 'thread', '1588134197921316864', 1, 1, 11, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(22, 'discord', 'direct', '1588134142048993282', NULL, NULL, NULL, true, '2027-01-01 09:58:23.599757+00', 2, 1, NULL, NULL, NULL, NULL),
	(28, 'terminal', 'thread', NULL, 3, 27, 25, true, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(1, 'discord', 'channel', '1588134142048993280', 1, NULL, NULL, false, '2027-04-01 09:58:41.83615+00', 61, 1, 23, NULL, NULL, NULL),
	(20, 'discord', 'thread', '1588134206184095744', 1, 1, 21, false, '-infinity', 4, 0, NULL, NULL, NULL, NULL),
	(21, 'discord', 'thread', '1588134206813241344', 1, 1, 22, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(27, 'terminal', 'channel', '#terminal room', 3, NULL, NULL, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(29, 'discord', 'direct', '1588134180489789440', NULL, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(32, 'discord', 'thread', '1621111557477892096', 1, 1, 26, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(40, 'discord', 'thread', NULL, 1, 1, 32, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(37, 'discord', 'channel', '1621111571595919361', 7, NULL, NULL, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(34, 'discord', 'thread', '1621111565795196928', 1, 1, 28, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(33, 'discord', 'thread', '1621111560787197952', 1, 1, 27, false, '-infinity', 6, 0, NULL, NULL, NULL, NULL),
	(41, 'discord', 'thread', NULL, 1, 1, 33, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(23, 'matrix', 'channel', '!VXepOneaoL9A_UI-qE-Ma_IVDCB_Nr4Ilwbsq73YU5U', 1, NULL, NULL, false, '2027-04-01 09:58:45.123491+00', 13, 0, 1, 2, NULL, true),
	(39, 'discord', 'direct', '1588134142048993281', NULL, NULL, NULL, false, '2027-04-01 09:58:42.178235+00', 3, 1, NULL, NULL, NULL, NULL),
	(38, 'discord', 'channel', '1621111571818217472', 1, NULL, NULL, true, '2027-04-01 09:58:40.567166+00', 4, 2, NULL, NULL, NULL, NULL);
INSERT INTO public.platforms VALUES
	('terminal', '2027-04-01 09:58:33.168538+00', '-infinity', '-infinity'),
	('discord', '2027-04-01 09:58:40.834856+00', '-infinity', '-infinity'),
	('matrix', '2027-04-01 09:58:41.049087+00', '2027-03-25 09:58:22.81393+00', '2027-04-01 09:58:24.833353+00');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES
	(1, 'Computer (level 1)', '{}', '{}', 1, NULL),
	(2, 'Computer (level 2)', '{}', '{}', 2, NULL),
	(3, 'Computer (level 3)', '{}', '{}', 3, NULL),
	(4, 'Computer (level 4)', '{}', '{}', 4, NULL),
	(5, 'Computer (level 5)', '{}', '{}', 5, NULL),
	(9, 'carol', '{}', '{}', NULL, NULL),
	(7, 'bob', '{"theme": "brown", "confirm": false, "automove": false, "time_zone": null, "text_board": false, "orientation": "mine", "dm_reminders": true, "skips_last_look": false}', '{"absences": []}', NULL, NULL),
	(11, 'ann', '{}', '{}', NULL, NULL),
	(13, 'ben', '{}', '{}', NULL, NULL),
	(14, 'ann', '{}', '{}', NULL, NULL),
	(15, 'ben', '{}', '{}', NULL, NULL),
	(10, 'Anonymous', '{}', '{}', NULL, NULL),
	(16, 'dave', '{"theme": "color_blind", "confirm": true, "automove": true, "time_zone": "Europe/Berlin", "text_board": true, "orientation": "black", "dm_reminders": true, "skips_last_look": false}', '{"absences": [{"from": "2027-04-01T09:58:33.256506Z", "until": "2027-04-11T09:58:33.256506Z"}]}', NULL, '{"fen": "rnb1kb1r/p1p1p1p1/1p2Pn2/3P3p/4P3/B1KPP2P/P4pP1/R2Q1BNR b kq - 0 1", "board": {"exercise": [{"puzzle": 534}, 0]}, "place": 1, "variant": "chaughts", "is_set_aside": false}'),
	(6, 'alice', '{"theme": "brown", "confirm": false, "automove": false, "time_zone": null, "text_board": false, "orientation": "mine", "dm_reminders": false, "skips_last_look": false}', '{"absences": []}', NULL, '{"fen": "rn1qkbnr/ppppp1pp/5p2/8/3D4/D3D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 2", "board": {"replay": [{"import": [1, 0]}, 2, false]}, "place": 1, "variant": "vs-checkers", "is_set_aside": true}'),
	(17, 'frank', '{"theme": "brown", "confirm": false, "automove": false, "language": "fr", "time_zone": null, "text_board": false, "orientation": "mine", "dm_reminders": false, "last_language": "es", "skips_last_look": false}', '{"absences": []}', NULL, NULL);
INSERT INTO public.puzzle_ratings VALUES
	(145, 882.9039306005986, 192.13772772400011, 0.06000266440217234);
INSERT INTO public.puzzle_tries VALUES
	(6, 145, 'solved', false, '2027-04-01 09:58:36.992998+00', 0),
	(16, 534, NULL, false, '2027-04-01 09:58:37.048434+00', 0);
INSERT INTO public.ratings VALUES
	(1, 'vs-checkers-16', 7, 1500, 290.31896161384265, 0.05999896144314354, '{1500}'),
	(1, 'vs-checkers-16', 6, 1500, 290.31896161384265, 0.05999896144314354, '{1500}'),
	(1, 'vs-checkers-24', 6, 1662.3108939062977, 290.3189637179804, 0.05999967537233814, '{1662.3109}'),
	(1, 'vs-checkers-24', 7, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, '{1337.6891}');
INSERT INTO public.reviews VALUES
	(8, 'white', 2, '{"mistakes": [], "advantage": [0.2867303, 0.26129705, 0.3474142]}');
INSERT INTO public.seasons OVERRIDING SYSTEM VALUE VALUES
	(1, 'monthly', 'UTC', 9);
INSERT INTO public.shards VALUES
	('terminal', 1, 0, '2027-04-01 09:58:33.168538+00'),
	('discord', 1, 0, '2027-04-01 09:58:40.834856+00'),
	('matrix', 1, 0, '2027-04-01 09:58:41.049087+00');
INSERT INTO public.sign_ins OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 1, '\xf01e1bee4dc8b0e25197552f34b5ee6da965d7137667ce23c9eca6c4903f8f0d', false, '2027-05-01 09:58:37.430222+00', NULL),
	(2, 7, 1, '\xafa6147eb61725195ef02760475bd9bb87a068a1537837a4ea86f0d28b9217d3', true, '2027-04-01 10:08:37.460368+00', NULL);
INSERT INTO public.solvers VALUES
	(6, 995.7466478968174, 305.0943719323403, 0.06000344470148302, 1, 1, 1);
INSERT INTO public.tournaments OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 9, 'Spring cup', 'round_robin', 'chaughts', 3, true, 'finished', 3, 3, 8, NULL, '2026-12-31 09:58:19.655467+00', true, false),
	(2, 1, 9, NULL, 'swiss', 'chaughts', 3, false, 'cancelled', 0, 0, 0, NULL, NULL, false, false),
	(3, 1, 9, 'Winter cup', 'round_robin', 'chaughts', 5, false, 'open', 0, 0, 0, 1, '2027-05-01 09:58:35.380209+00', false, false),
	(4, 1, 9, 'Summer cup', 'swiss', 'chaughts', 5, false, 'running', 3, 0, 0, NULL, '2027-04-01 09:58:40.989138+00', true, false);
SELECT pg_catalog.setval('public.analyses_id_seq', 1, true);
SELECT pg_catalog.setval('public.analysis_trees_id_seq', 1, true);
SELECT pg_catalog.setval('public.clubs_id_seq', 8, true);
SELECT pg_catalog.setval('public.daily_puzzles_id_seq', 1, true);
SELECT pg_catalog.setval('public.engine_jobs_id_seq', 4, true);
SELECT pg_catalog.setval('public.entrants_id_seq', 8, true);
SELECT pg_catalog.setval('public.game_numbers', 36, true);
SELECT pg_catalog.setval('public.imports_id_seq', 1, true);
SELECT pg_catalog.setval('public.matrix_events_serial_seq', 69, true);
SELECT pg_catalog.setval('public.matrix_menus_serial_seq', 20, true);
SELECT pg_catalog.setval('public.outbox_id_seq', 204, true);
SELECT pg_catalog.setval('public.places_id_seq', 41, true);
SELECT pg_catalog.setval('public.players_id_seq', 17, true);
SELECT pg_catalog.setval('public.rating_order', 2, true);
SELECT pg_catalog.setval('public.seasons_number_seq', 1, true);
SELECT pg_catalog.setval('public.sign_ins_id_seq', 2, true);
SELECT pg_catalog.setval('public.tournaments_number_seq', 4, true);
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
    ADD CONSTRAINT engine_jobs_game_number_revision_task_place_id_key UNIQUE (game_number, revision, task, place_id);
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
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (club_id, variant, player_id);
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (game_number, side);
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
CREATE INDEX accounts_player_id_idx ON public.accounts USING btree (player_id);
CREATE INDEX analyses_created_at_idx ON public.analyses USING btree (created_at);
CREATE INDEX analyses_player_id_id_idx ON public.analyses USING btree (player_id, id);
CREATE INDEX analysis_trees_changed_at_idx ON public.analysis_trees USING btree (changed_at);
CREATE INDEX analysis_trees_player_id_idx ON public.analysis_trees USING btree (player_id);
CREATE INDEX challenges_challenger_id_expires_at_idx ON public.challenges USING btree (challenger_id, expires_at);
CREATE INDEX challenges_club_id_expires_at_idx ON public.challenges USING btree (club_id, expires_at) WHERE (state = 'open'::text);
CREATE INDEX challenges_rematch_of_idx ON public.challenges USING btree (rematch_of) WHERE (rematch_of IS NOT NULL);
CREATE INDEX challenges_second_game_idx ON public.challenges USING btree (second_game) WHERE (second_game IS NOT NULL);
CREATE INDEX daily_puzzles_place_id_idx ON public.daily_puzzles USING btree (place_id);
CREATE INDEX daily_solvers_player_id_idx ON public.daily_solvers USING btree (player_id);
CREATE INDEX entrants_player_id_idx ON public.entrants USING btree (player_id);
CREATE INDEX entrants_tournament_number_idx ON public.entrants USING btree (tournament_number);
CREATE INDEX events_created_at_idx ON public.events USING btree (created_at);
CREATE INDEX events_player_id_sent_at_idx ON public.events USING btree (player_id, sent_at);
CREATE INDEX games_black_id_ended_at_idx ON public.games USING btree (black_id, ended_at);
CREATE INDEX games_black_place_id_idx ON public.games USING btree (black_place_id);
CREATE INDEX games_club_id_idx ON public.games USING btree (club_id) WHERE (ended_at IS NULL);
CREATE INDEX games_club_id_variant_idx ON public.games USING btree (club_id, variant) WHERE (ended_at IS NOT NULL);
CREATE INDEX games_next_notice_at_idx ON public.games USING btree (next_notice_at) WHERE (ended_at IS NULL);
CREATE INDEX games_tournament_number_idx ON public.games USING btree (tournament_number) WHERE (tournament_number IS NOT NULL);
CREATE INDEX games_white_id_ended_at_idx ON public.games USING btree (white_id, ended_at);
CREATE INDEX games_white_place_id_idx ON public.games USING btree (white_place_id);
CREATE INDEX matrix_events_room_id_serial_idx ON public.matrix_events USING btree (room_id, serial);
CREATE INDEX matrix_rooms_direct_with_idx ON public.matrix_rooms USING btree (direct_with);
CREATE INDEX outbox_created_at_idx ON public.outbox USING btree (created_at);
CREATE INDEX outbox_place_id_id_idx ON public.outbox USING btree (place_id, id) WHERE (state = 'pending'::text);
CREATE INDEX outbox_topic_idx ON public.outbox USING btree (topic) WHERE (topic IS NOT NULL);
CREATE INDEX places_game_number_idx ON public.places USING btree (game_number) WHERE (game_number IS NOT NULL);
CREATE INDEX places_parent_id_idx ON public.places USING btree (parent_id);
CREATE INDEX places_platform_idx ON public.places USING btree (platform) WHERE (unread_since IS NOT NULL);
CREATE INDEX ratings_club_id_variant_rating_idx ON public.ratings USING btree (club_id, variant, rating DESC);
CREATE INDEX ratings_player_id_idx ON public.ratings USING btree (player_id);
CREATE INDEX sign_ins_hash_idx ON public.sign_ins USING btree (hash);
CREATE INDEX sign_ins_id_idx ON public.sign_ins USING btree (id) WHERE (membership = 'asked'::text);
CREATE INDEX sign_ins_player_id_idx ON public.sign_ins USING btree (player_id);
CREATE INDEX tournaments_place_id_idx ON public.tournaments USING btree (place_id);
CREATE INDEX tournaments_season_idx ON public.tournaments USING btree (season) WHERE (season IS NOT NULL);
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
