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
CREATE FUNCTION public.channel_of(place bigint) RETURNS bigint
    LANGUAGE sql STABLE
    AS $$SELECT coalesce(parent_id, id) FROM places WHERE id = place$$;
CREATE FUNCTION public.is_free(busy_until timestamp with time zone) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$SELECT busy_until <= app_now() OR isfinite(busy_until) AND busy_until > app_now() + interval '61 minutes'$$;
CREATE FUNCTION public.shows_in(posted_in bigint, channel bigint, is_personal boolean) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT there.id = here.id OR there.id IS NOT DISTINCT FROM here.linked_id
        OR is_personal AND there.club_id = here.club_id AND there.own_club_id IS NULL AND here.own_club_id IS NULL
    FROM places there, places here WHERE there.id = channel_of(posted_in) AND here.id = channel$$;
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
    is_flipped boolean DEFAULT false NOT NULL
);
ALTER TABLE public.analyses ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.analyses_id_seq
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
    CONSTRAINT challenges_state_check CHECK ((state = ANY (ARRAY['open'::text, 'accepted'::text, 'declined'::text, 'cancelled'::text])))
);
CREATE TABLE public.clubs (
    id bigint NOT NULL,
    platform text NOT NULL,
    external_id text NOT NULL,
    settings jsonb DEFAULT '{}'::jsonb NOT NULL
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
    next_at timestamp with time zone DEFAULT public.app_now() NOT NULL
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
    withdrawn boolean DEFAULT false NOT NULL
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
    has_file boolean DEFAULT false NOT NULL
);
CREATE TABLE public.fixtures (
    tournament_number bigint NOT NULL,
    round integer NOT NULL,
    first_seed integer NOT NULL,
    second_seed integer,
    first_game bigint,
    second_game bigint,
    awarded integer[]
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
    said_in text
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
    hides_captions boolean DEFAULT false NOT NULL,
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
    seen_at timestamp with time zone NOT NULL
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
    expires_at timestamp with time zone NOT NULL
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
	(1, 'games', '2026-12-29 14:34:16.276108+00', true, '\x148e96394ebc8e27faa6713305a3e4f9592198d034612b189c6c87d6cddeb80903d0cf02294e57e4cb9ae3c2c76dc29f', 38818955),
	(2, 'matrix and links', '2026-12-29 14:34:16.315593+00', true, '\x6d16955be5b4e636390796ae6e61f6e20f24f959ab610299fa1f32ba115cd07a83d57a7a0719f4522cc697330e3c9fa9', 9324121),
	(3, 'computer', '2026-12-29 14:34:16.325304+00', true, '\xde511d33c5d88638f85bb592fc85cdc428f7baf94d1b19586a775e5bd1d878ad09e8be3bae8d4e4f37cc32e74cab587c', 6043748),
	(4, 'clubs', '2026-12-29 14:34:16.331693+00', true, '\xd12ba74b8649ce0b4bf72cf93a942b7f7aa000ce497ed1f6141d530c528951f676010ba50b7eae0fb285f1543e9adc69', 23863328),
	(5, 'shards and limits', '2026-12-29 14:34:16.356048+00', true, '\xfa78127d1fd58c41394a04e2ff699dd8fbba682d09dc006f781f05e077826c8596ff7cfb2ab77fec2b30084eba984709', 4391434),
	(6, 'arrival order and turns', '2026-12-29 14:34:16.360804+00', true, '\x4c02ff9626737174b8d0425b520642096e8ddaaf66bff91fcda1db53f03e48c7a79b09e83083f854586ad6c87b21aece', 7024034),
	(7, 'boards and buttons', '2026-12-29 14:34:16.368185+00', true, '\x025802dc6dfb2955f8bad1f7a3a6fa961240d158a98e7b02970508282adcdec1c6681d168411b53d7bff61e918a648f4', 3312453),
	(8, 'lessons and puzzles', '2026-12-29 14:34:16.371795+00', true, '\xa1e823825dda689bfaf5133782be6a8c5c52950edfa4c8fab003577a32a9637c69adc94d694385fd15b1c53a5616f410', 15798064),
	(9, 'seasons and matches', '2026-12-29 14:34:16.387986+00', true, '\xa456f4054a47c5a33dc28bd6ca26b99f593b3d9a9537c1f6b96333a6c4dc94caac2adae1afa641d64e52b3cd262823d4', 5193625),
	(10, 'sign ins', '2026-12-29 14:34:16.393485+00', true, '\xa94a5e75447010a849d0431f215061d83b95a868e1df99f821614339f6d98abbfe7ba522a43b700ebabd37671bc1693a', 6558131);
INSERT INTO public.accounts VALUES
	('discord', '1587478868787200002', 6),
	('discord', '1587478868787200003', 7),
	('discord', '1587478868787200004', 9),
	('matrix', '@ann-00c4f013:localhost', 11),
	('matrix', '@cat-1440e243:localhost', 6),
	('matrix', '@ben-5e7883bf:localhost', 13),
	('terminal', 'ann', 14),
	('terminal', 'ben', 15),
	('discord', '1587478879440732160', 16);
INSERT INTO public.analyses OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '{a7-a6}', 'white', 26, 1, '2027-03-30 14:34:32.841056+00', '{"replay": [{"game": 26}, 1, false]}', false);
INSERT INTO public.bars VALUES
	(1, 16);
INSERT INTO public.blocks VALUES
	(7, 16);
INSERT INTO public.challenges VALUES
	(1, 1, 1, 6, 7, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', 'white', 3, NULL, '2027-01-05 14:34:18.800166+00', 'accepted', false, false, NULL),
	(2, 1, 1, 6, 7, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-05 14:34:18.956456+00', 'accepted', false, false, NULL),
	(3, 1, 1, 6, 7, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', 'white', 3, NULL, '2027-01-05 14:34:19.080593+00', 'accepted', false, false, NULL),
	(4, 1, 1, 6, 7, 'chaughts', '7k/p7/8/8/8/8/8/KR6 w - - 99 80', 'white', 3, NULL, '2027-01-05 14:34:19.176305+00', 'accepted', false, false, NULL),
	(5, 1, 1, 6, 7, 'chaughts', 'k7/p7/8/8/8/8/8/4K2R w - - 0 1', 'white', 3, NULL, '2027-01-05 14:34:19.303982+00', 'accepted', false, false, NULL),
	(6, 1, 1, 6, 7, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-05 14:34:19.608485+00', 'accepted', false, false, NULL),
	(7, 1, 1, 6, 7, 'vs-checkers', '7k/8/8/8/8/8/1p6/D7 b - - 0 1', 'white', 3, NULL, '2027-01-05 14:34:19.726579+00', 'accepted', false, false, NULL),
	(8, 1, 1, 6, 7, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'white', 3, NULL, '2027-01-05 14:34:19.818183+00', 'accepted', true, false, NULL),
	(9, 1, 1, 6, 7, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-05 14:34:20.016427+00', 'accepted', true, false, NULL),
	(10, 1, 1, 6, 7, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-05 14:34:20.149037+00', 'accepted', true, false, NULL),
	(11, 1, 1, 6, 7, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', 'white', 3, NULL, '2027-01-05 14:34:20.275507+00', 'accepted', true, false, NULL),
	(12, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-01-05 14:34:20.439187+00', 'accepted', false, false, NULL),
	(13, 1, 1, 7, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, 12, '2027-01-05 14:34:20.554375+00', 'declined', false, false, NULL),
	(14, 1, 1, 9, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-05 14:34:20.568729+00', 'cancelled', false, false, NULL),
	(21, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 1, NULL, '2027-01-05 14:34:22.657994+00', 'accepted', false, false, NULL),
	(22, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', NULL, NULL, '2027-01-05 14:34:22.756045+00', 'accepted', false, false, NULL),
	(23, 1, 1, 9, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-05 14:34:22.81884+00', 'open', false, false, NULL),
	(24, 1, 1, 7, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'black', 3, NULL, '2027-04-06 14:34:29.853841+00', 'accepted', false, false, NULL),
	(25, 3, 27, 14, 15, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-04-06 14:34:30.844856+00', 'accepted', false, false, NULL),
	(26, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-06 14:34:31.182654+00', 'accepted', true, false, NULL),
	(27, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-06 14:34:31.423229+00', 'accepted', false, false, NULL),
	(28, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-06 14:34:31.777666+00', 'accepted', false, true, 29),
	(30, 1, 36, 9, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 5, NULL, '2027-04-06 14:34:33.413557+00', 'open', false, false, NULL),
	(34, 1, 1, 9, NULL, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', NULL, 5, NULL, '2027-04-06 14:34:37.439522+00', 'open', false, false, NULL);
INSERT INTO public.clubs OVERRIDING SYSTEM VALUE VALUES
	(2, 'matrix', '!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '{}'),
	(3, 'terminal', 'terminal', '{}'),
	(1, 'discord', '1587478868787200000', '{"days": 5, "rated": false, "variant": "chaughts", "game_channel": null}');
INSERT INTO public.daily_channels VALUES
	(1, true, 'vs-checkers', '2027-03-31 14:34:32.112922+00');
INSERT INTO public.daily_puzzles OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 101);
INSERT INTO public.daily_solvers VALUES
	(1, 6);
INSERT INTO public.engine_jobs OVERRIDING SYSTEM VALUE VALUES
	(2, 'review', 9, 2, 6, 1, '2027-03-30 14:35:37.473931+00', 0),
	(3, 'hint', 31, 0, 6, 37, '2027-03-30 14:35:37.473931+00', 0),
	(4, 'move', 35, 0, 6, 37, '2027-03-30 14:35:37.473931+00', 1);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 6, 1, 0, false),
	(3, 1, 10, 1, 2, true),
	(2, 1, 7, 1, 1, true),
	(4, 2, 7, 1, NULL, false),
	(5, 3, 6, 1, NULL, false),
	(6, 4, 6, 1, 0, false),
	(7, 4, 7, 1, 1, false),
	(8, 4, 9, 1, 2, false);
INSERT INTO public.events VALUES
	('matrix', '$XEHhSevKxy_Kgzew2wdkYfOU7uiCM39rcDt2ONLcKUE', '{"reach": "receipt", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[24, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:30.322992+00', 13, '2026-12-29 14:34:30.281+00', false),
	('matrix', '$2hMIoFKdrLRLelh6mBqiFbZNtHVIijt05FW6cy7a4ec', '{"reach": "asker", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "Resign this game? "}, {"name": 7}, {"plain": " would win."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Resign", "command": {"game": [[24, 1], "confirm_resign"]}, "emphasis": "danger"}, {"label": "Keep playing", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}, {"label": "Abort instead", "command": {"game": [[24, 1], "abort"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:30.521156+00', 13, '2026-12-29 14:34:30.478+00', false),
	('discord', '1620456226854797312', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Orientation: black"}, {"plain": " · the side at the bottom"}, {"plain": "\n"}, {"bold": "Theme: colour-blind"}, {"plain": " · brown, green or colour-blind"}, {"plain": "\n"}, {"bold": "Confirm: on"}, {"plain": " · see a typed move before it is played"}, {"plain": "\n"}, {"bold": "Lastlook: on"}, {"plain": " · see a move that you chose by button before it is played"}, {"plain": "\n"}, {"bold": "Automove: on"}, {"plain": " · when a move leaves you one legal answer, it is played for you"}, {"plain": "\n"}, {"bold": "Textboard: on"}, {"plain": " · the board as text too, for screen readers"}, {"plain": "\n"}, {"bold": "DM: on"}, {"plain": " · reminders by direct message too"}, {"plain": "\n"}, {"bold": "Timezone: Europe/Berlin"}, {"plain": " · for Matrix; set it with "}, {"command": "settings"}, {"plain": " "}, {"code": "timezone Europe/Berlin"}, {"plain": "\nChoose a setting to change it."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Orientation: black", "command": {"settings": [{"orientation": "mine"}]}, "emphasis": "plain"}, {"label": "Theme: colour-blind", "command": {"settings": [{"theme": "brown"}]}, "emphasis": "plain"}, {"label": "Confirm: on", "command": {"settings": [{"confirm": false}]}, "emphasis": "plain"}, {"label": "Lastlook: on", "command": {"settings": [{"last_look": false}]}, "emphasis": "plain"}, {"label": "Automove: on", "command": {"settings": [{"automove": false}]}, "emphasis": "plain"}, {"label": "Textboard: on", "command": {"settings": [{"text_board": false}]}, "emphasis": "plain"}, {"label": "DM: on", "command": {"settings": [{"dm_reminders": false}]}, "emphasis": "plain"}], [{"label": "Vacation", "command": {"vacation": null}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": "Europe/Berlin", "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:31.110852+00', 16, '2027-03-30 14:34:31.103+00', false),
	('discord', '1620456226942877696', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " barred "}, {"name": 16}, {"plain": " from starting games and entering tournaments in this club."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:31.129303+00', 9, '2027-03-30 14:34:31.124+00', false),
	('discord', '1620456226972237824', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s defaults to "}, {"plain": "Chaughts, casual, 5 days a move."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:31.138862+00', 9, '2027-03-30 14:34:31.131+00', false),
	('discord', '1620456227098066944', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link EC12-4191-2351"}, {"plain": " in a direct message to me on Matrix. The code works once, for 10 minutes."}, {"plain": " Whoever enters it can move for you, so give it to nobody."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:31.165979+00', 7, '2027-03-30 14:34:31.161+00', false),
	('discord', '1620456228188585984', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 27"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:31.426048+00', 6, '2027-03-30 14:34:31.421+00', false),
	('discord', '1620456229459460096', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:31.728598+00', 7, '2027-03-30 14:34:31.724+00', false),
	('discord', '1620456229623037952', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "topic": null, "is_nod": true, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:31.772211+00', 6, '2027-03-30 14:34:31.763+00', false),
	('discord', '1620456230998769664', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Jump the bishop"}, {"plain": " · Diagonal men, lesson 1 of 6"}, {"plain": "\n"}, {"plain": "Your man takes by jumping an enemy that is diagonally next to it. Take the bishop."}, {"plain": "\n"}, {"plain": "Which move?"}], "board": {"fen": "7k/8/8/8/1p1b4/2D5/8/8 w - - 0 1", "marks": "movable", "theme": "brown", "warns": true, "bottom": "white", "variant": "vs-checkers-24", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "c3xa5", "command": {"solve": [{"lesson": 1}, 0, {"pick": ["c3xa5", 0]}]}, "emphasis": "main"}, {"label": "c3xe5", "command": {"solve": [{"lesson": 1}, 0, {"pick": ["c3xe5", 0]}]}, "emphasis": "main"}], [{"label": "Hint", "command": {"solve": [{"lesson": 1}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show", "command": {"solve": [{"lesson": 1}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"solve": [{"lesson": 2}, 0, {"pick": ["", 0]}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:32.098184+00', 6, '2027-03-30 14:34:32.091+00', false),
	('matrix', '$3Mhv77SmYqABoO84FqMlzbQxd_vniYL71duMevpaCuI', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Hello! I host six crosses of chess and draughts. "}, {"command": "practice"}, {"plain": " starts a game against the computer, and "}, {"command": "challenge"}, {"plain": " one against a person. "}, {"command": "help"}, {"plain": " has the rules and the rest.\nIf my boards come without text, send "}, {"command": "captions off"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "First lesson", "command": {"learn": "diagonal"}, "emphasis": "main"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:29.036191+00', 11, '2026-12-29 14:34:28.839+00', false),
	('matrix', '$KHi4iPUVODwUW1mrMwJmhjtAcJO6gp2jjmVz6ibRMsA', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Hello! I host six crosses of chess and draughts. "}, {"command": "practice"}, {"plain": " starts a game against the computer, and "}, {"command": "challenge"}, {"plain": " one against a person. "}, {"command": "help"}, {"plain": " has the rules and the rest.\nIf my boards come without text, send "}, {"command": "captions off"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "First lesson", "command": {"learn": "diagonal"}, "emphasis": "main"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:29.519225+00', 6, '2026-12-29 14:34:29.301+00', false),
	('matrix', '$-HhD08u4B5IkJZQbQa_KVJkClPGxi2ZSSs3UEkI8Y_A', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Your Discord and Matrix accounts are linked. You can move in your games from either."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:29.799861+00', 6, '2026-12-29 14:34:29.709+00', false),
	('matrix', '$r8UEeprKj5saajgL33l_QL59jQgihkqS-9Df9QAmklY', '{"reach": "receipt", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 7}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:30.02066+00', 13, '2026-12-29 14:34:29.971+00', false),
	('discord', '1620456226917711872', '{"reach": "secret", "message": {"game": null, "text": [{"name": 16}, {"plain": " can no longer challenge you or accept your challenges. "}, {"command": "unblock"}, {"plain": " undoes that."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:31.122436+00', 7, '2027-03-30 14:34:31.118+00', false),
	('discord', '1620456227047735296', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Your data is deleted. If you give another command, you start as a new player."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:31.159655+00', 10, '2027-03-30 14:34:31.149+00', false),
	('discord', '1620456227177758720', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 26"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:31.185214+00', 6, '2027-03-30 14:34:31.18+00', false),
	('discord', '1620456228163420160', '{"reach": "secret", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "Saved"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Your conditional moves, which I show to nobody else:"}, {"plain": "\n"}, {"code": "if e7-e6 then a2-a3"}, {"plain": "\n"}, {"plain": "To add a line, play it on the analysis board and save it, or give the moves to "}, {"command": "if"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a line", "command": {"game": [[26, null], {"analyse": null}]}, "emphasis": "main"}, {"label": "Clear all", "command": {"game": [[26, 1], "clear_lines"]}, "emphasis": "danger"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:31.419828+00', 6, '2027-03-30 14:34:31.415+00', false),
	('discord', '1620456229434294272', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You have declined."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:31.722731+00', 6, '2027-03-30 14:34:31.718+00', false),
	('discord', '1620456234127720449', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Analysis"}, {"plain": " · from game 26"}, {"plain": "\n"}, {"plain": "1…"}, {"plain": " "}, {"code": "a7-a6"}, {"plain": "\nWhite to move."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1", "marks": {"played": "a7-a6"}, "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Pawn a2", "command": {"analysis": [1, {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"analysis": [1, {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"analysis": [1, {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"analysis": [1, {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e3", "command": {"analysis": [1, {"pick": ["e3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"analysis": [1, {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"analysis": [1, {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"analysis": [1, {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"analysis": [1, {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Ng1-e2", "command": {"analysis": [1, {"pick": ["Ng1-e2", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"analysis": [1, {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bf1-e2", "command": {"analysis": [1, {"pick": ["Bf1-e2", 0]}]}, "emphasis": "plain"}, {"label": "Rh1-h2", "command": {"analysis": [1, {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1", "command": {"analysis": [1, {"pick": ["Qd1-…", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"analysis": [1, {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "Undo", "command": {"analysis": [1, "undo"]}, "emphasis": "plain"}, {"label": "Back to the game", "command": {"browse": [[{"game": 26}, 1, false], "board"]}, "emphasis": "plain"}, {"label": "Flip", "command": {"analysis": [1, "flip"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:32.84242+00', 6, '2027-03-30 14:34:32.837+00', false),
	('matrix', '$7upkRlZjM6C8awl6F0c83_tgZB1xTv38RC6CAtU-EAo', '{"reach": "receipt", "message": {"game": null, "text": [{"name": 11}, {"plain": " has linked this place across Discord and Matrix. Challenges now show on both, and anyone can accept."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:29.175521+00', 11, '2026-12-29 14:34:29.125+00', false),
	('discord', '1620456220873719808', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link C9C6-AFDB-53B8"}, {"plain": " in a direct message to me on Matrix. The code works once, for 10 minutes."}, {"plain": " Whoever enters it can move for you, so give it to nobody."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:29.681791+00', 6, '2027-03-30 14:34:29.677+00', false),
	('discord', '1620456226896740352', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "You are on vacation, and your clocks are stopped. It ends "}, {"time": "2027-04-09T14:34:31.115169Z"}, {"plain": "."}, {"plain": "\nYou have 20 of 30 days left this year."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "End it now", "command": {"vacation": 0}, "emphasis": "main"}]], "is_step": false, "is_board": false, "time_zone": "Europe/Berlin", "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:31.11751+00', 16, '2027-03-30 14:34:31.113+00', false),
	('discord', '1620456228771594240', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[27, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:31.574329+00', 7, '2027-03-30 14:34:31.56+00', false),
	('discord', '1620456229048418304', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:31.630394+00', 6, '2027-03-30 14:34:31.626+00', false),
	('discord', '1620456229291687936', '{"reach": "asker", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Analyse", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}, {"label": "History", "command": {"game": [[27, null], {"history": null}]}, "emphasis": "plain"}, {"label": "Replay", "command": {"game": [[27, null], {"replay": "gif"}]}, "emphasis": "plain"}, {"label": "Export", "command": {"game": [[27, null], "export"]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}, {"label": "Settings", "command": {"settings": []}, "emphasis": "plain"}], [{"label": "Move", "command": {"game": [[27, 2], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "Offer a draw", "command": {"game": [[27, 2], {"offer": "draw"}]}, "emphasis": "plain"}, {"label": "Take back", "command": {"game": [[27, 2], {"offer": "takeback"}]}, "emphasis": "plain"}, {"label": "Resign", "command": {"game": [[27, 2], "resign"]}, "emphasis": "danger"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:31.688956+00', 6, '2027-03-30 14:34:31.684+00', false),
	('discord', '1620456234194829313', '{"reach": "asker", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": " · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "board": null, "sides": {"names": [{"name": 6}, {"name": 7}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "topic": null, "answers": null, "choices": [[{"label": "Step through", "command": {"browse": [[{"game": 26}, 0, false], "board"]}, "emphasis": "main"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": {"replay": {"theme": "brown", "bottom": "white", "recording": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "moves": ["e2-e3"], "variant": "chaughts"}}}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:32.857204+00', 6, '2027-03-30 14:34:32.853+00', true),
	('discord', '1620456218482966528', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link 6C05-7026-8681"}, {"plain": " in the Matrix room, as a moderator. The code works once, for 10 minutes."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:29.113852+00', 6, '2027-03-30 14:34:29.107+00', false),
	('discord', '1620456221603528704', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 24"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:29.857024+00', 7, '2027-03-30 14:34:29.851+00', false),
	('matrix', '$m2_Fw3A3Nq9l3GwWbywC6m21URFfwzDd3_gGQc_CSPc', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Captions are off here: a board''s text follows it in a message of its own."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Turn them on", "command": {"captions": true}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:30.699402+00', 13, '2026-12-29 14:34:30.656+00', false),
	('terminal', 'aaf45109eb743422d42489dfb5a32b5a', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 25"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:30.850341+00', 14, '2027-03-30 14:34:30.844856+00', false),
	('terminal', '53d65df4ae9866d9cd565f9d9d0d8894', '{"reach": "receipt", "message": {"game": 25, "text": [{"bold": "Game 25"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 14}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[25, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:30.884163+00', 15, '2027-03-30 14:34:30.870576+00', false),
	('terminal', '7b24b86121248a7e6aa239bad2f9f621', '{"reach": "receipt", "message": {"game": 25, "text": [{"bold": "Game 25"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[25, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:31.084336+00', 14, '2027-03-30 14:34:31.081079+00', false),
	('discord', '1620456229165858816', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e7-e6"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Next: game 24", "command": {"game": [[24, null], "board"]}, "emphasis": "main"}, {"label": "Add a conditional move", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:31.658704+00', 7, '2027-03-30 14:34:31.654+00', false),
	('discord', '1620456229581094912', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play"}, {"plain": ". It starts "}, {"time": "2027-04-29T14:34:31.755470Z"}, {"plain": "."}, {"plain": " A time of day is read as UTC until you give your time zone in "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:31.760314+00', 9, '2027-03-30 14:34:31.753+00', false),
	('discord', '1620456230734528512', '{"reach": "receipt", "message": {"game": 28, "text": [{"bold": "Game 28"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[28, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:32.042345+00', 7, '2027-03-30 14:34:32.028+00', false),
	('discord', '1620456234165469184', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Imported"}, {"plain": " · ? vs ? · Chess vs checkers · no result"}, {"plain": "\n"}, {"plain": "Move 2 of 2: 1… "}, {"code": "f7-f6"}], "board": {"fen": "rn1qkbnr/pppppppp/8/8/3D4/D3D1D1/1D1D1D1D/D1D1D1D1 b kq - 0 1", "marks": {"played": "f7-f6"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false}, "sides": {"names": [{"plain": "?"}, {"plain": "?"}], "start": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "halves": null, "promotions": ""}, "topic": null, "answers": null, "choices": [[{"label": "Start", "command": {"browse": [[{"import": [1, 0]}, 0, false], "board"]}, "emphasis": "plain"}, {"label": "Previous", "command": {"browse": [[{"import": [1, 0]}, 1, false], "board"]}, "emphasis": "plain"}, {"label": "Next", "command": {"browse": [[{"import": [1, 0]}, 2, false], "board"]}, "emphasis": "disabled"}, {"label": "End", "command": {"browse": [[{"import": [1, 0]}, 2, false], "board"]}, "emphasis": "disabled"}, {"label": "Jump", "command": {"browse": [[{"import": [1, 0]}, 2, false], "jump"]}, "emphasis": "plain"}], [{"label": "Try a move", "command": {"browse": [[{"import": [1, 0]}, 2, false], {"try": ""}]}, "emphasis": "plain"}, {"label": "Flip", "command": {"browse": [[{"import": [1, 0]}, 2, true], "board"]}, "emphasis": "plain"}, {"label": "GIF", "command": {"imported": [1, 0, "gif"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:32.85031+00', 6, '2027-03-30 14:34:32.846+00', true),
	('discord', '1620456234261938177', '{"reach": "asker", "message": {"game": null, "text": [{"name": 6}, {"plain": " in this club"}, {"plain": "\n\n"}, {"bold": "Chaughts"}, {"plain": "\n"}, {"plain": "White: 5 won, 3 drawn, 0 lost"}, {"plain": "\n"}, {"plain": "Black: 2 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": "\n"}, {"plain": "White, diagonal men: 1 won, 0 drawn, 1 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " · rated 1662?"}, {"plain": "\n"}, {"plain": "White, diagonal men: 1 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " · rated 1500?"}, {"plain": "\n"}, {"plain": "White, diagonal men: 0 won, 1 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": "\n"}, {"plain": "White, orthogonal men: 0 won, 0 drawn, 1 lost"}, {"plain": "\n\n"}, {"plain": "Against "}, {"name": 7}, {"plain": ": 7 won, 4 drawn, 2 lost"}, {"plain": "\n"}, {"plain": "Against "}, {"name": 10}, {"plain": ": 2 won, 0 drawn, 0 lost"}, {"plain": "\n\n"}, {"plain": "A ? marks a rating that is still provisional."}, {"plain": "\n\n"}, {"bold": "Puzzles"}, {"plain": " · rated 923?\n1 solved, streak 1, best streak 1"}, {"plain": "\n"}, {"bold": "Tournaments"}, {"plain": ": won 1 of 1."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": {"ratings": [["Chess vs checkers 24", [1662.3109130859375]], ["Chess vs checkers 16", [1500.0]]]}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:32.877395+00', 6, '2027-03-30 14:34:32.869+00', false),
	('discord', '1620456227018375169', '{"reach": "receipt", "message": {"text": [], "choices": []}}', '2027-03-30 14:34:31.144769+00', NULL, '2027-03-30 14:34:31.142+00', false),
	('discord', '1620456227127427073', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link 793F-3CA8-6398"}, {"plain": " in the Matrix room, as a moderator. The code works once, for 10 minutes."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:31.178729+00', 9, '2027-03-30 14:34:31.168+00', false),
	('discord', '1620456227769155584', '{"reach": "receipt", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[26, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:31.333809+00', 7, '2027-03-30 14:34:31.321+00', false),
	('discord', '1620456228029202432', '{"reach": "receipt", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[26, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:31.391089+00', 6, '2027-03-30 14:34:31.383+00', false),
	('discord', '1620456229321048064', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:31.694544+00', 7, '2027-03-30 14:34:31.691+00', false),
	('discord', '1620456229673369600', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 28"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:31.782269+00', 6, '2027-03-30 14:34:31.775+00', false),
	('discord', '1620456231049101312', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Jump the bishop"}, {"plain": " · Diagonal men, lesson 1 of 6"}, {"plain": "\n"}, {"code": "c3xe5"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "A man needs an empty square behind its victim."}], "board": {"fen": "7k/8/8/8/1p1b4/2D5/8/8 w - - 0 1", "marks": {"played": "c3xe5"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers-24", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Next", "command": {"solve": [{"lesson": 2}, 0, {"pick": ["", 0]}]}, "emphasis": "main"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:32.107667+00', 6, '2027-03-30 14:34:32.103+00', false),
	('discord', '1620456233972531200', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"code": "f6-e7"}, {"plain": " is "}, {"bold": "right."}, {"plain": " Black answers "}, {"code": "Kf8xe7"}, {"plain": "."}, {"plain": "\n"}, {"plain": "1 move to go."}, {"plain": "\n"}, {"code": "f2-…"}, {"plain": " "}, {"plain": "Where to?"}], "board": {"fen": "r7/2p1kp1p/8/ppn5/6r1/8/5C2/8 w - - 0 2", "last": ["r4k2/2p1Dp1p/8/ppn5/6r1/8/5C2/8 b - - 0 1", "Kf8xe7"], "marks": {"planned": "f2-…"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "a7 over c5", "command": {"solve": [{"daily": 1}, 1, {"pick": ["f2xa7", 0]}]}, "emphasis": "main"}, {"label": "b6 over c5", "command": {"solve": [{"daily": 1}, 1, {"pick": ["f2xb6x…", 0]}]}, "emphasis": "main"}, {"label": "d4", "command": {"solve": [{"daily": 1}, 1, {"pick": ["f2-d4", 0]}]}, "emphasis": "plain"}, {"label": "e1", "command": {"solve": [{"daily": 1}, 1, {"pick": ["f2-e1", 0]}]}, "emphasis": "plain"}, {"label": "e3", "command": {"solve": [{"daily": 1}, 1, {"pick": ["f2-e3", 0]}]}, "emphasis": "plain"}, {"label": "g1", "command": {"solve": [{"daily": 1}, 1, {"pick": ["f2-g1", 0]}]}, "emphasis": "plain"}, {"label": "g3", "command": {"solve": [{"daily": 1}, 1, {"pick": ["f2-g3", 0]}]}, "emphasis": "plain"}, {"label": "h4", "command": {"solve": [{"daily": 1}, 1, {"pick": ["f2-h4", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"daily": 1}, 1, "hint"]}, "emphasis": "plain"}, {"label": "Show", "command": {"solve": [{"daily": 1}, 1, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:32.805808+00', 6, '2027-03-30 14:34:32.8+00', false),
	('discord', '1620456234081583104', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Puzzle 506"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You are Black. Win material in 1 move."}, {"plain": "\n"}, {"bold": "Black must capture."}, {"plain": " "}, {"plain": "Which move?"}], "board": {"fen": "7K/8/7k/8/6P1/4r2N/4R3/6Rq b - - 0 1", "marks": "movable", "theme": "color_blind", "warns": true, "bottom": "black", "variant": "chaughts", "with_text": true}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Qh1xf1xd3", "command": {"solve": [{"puzzle": 506}, 0, {"pick": ["Qh1xf1xd3", 0]}]}, "emphasis": "main"}, {"label": "Re3xe1", "command": {"solve": [{"puzzle": 506}, 0, {"pick": ["Re3xe1", 0]}]}, "emphasis": "main"}], [{"label": "Hint", "command": {"solve": [{"puzzle": 506}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show", "command": {"solve": [{"puzzle": 506}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "chaughts"}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": "Europe/Berlin", "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:32.832915+00', 16, '2027-03-30 14:34:32.826+00', false),
	('discord', '1620456231078461441', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " turned on this channel''s daily puzzle, from Chess vs checkers."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:32.113465+00', 9, '2027-03-30 14:34:32.11+00', false),
	('discord', '1620456233720872960', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"plain": "You are White, diagonal men. Win the game in 2 moves."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "r4k2/2p2p1p/5D2/ppn5/6r1/8/5C2/8 w - - 0 1", "marks": "movable", "theme": "brown", "warns": true, "bottom": "white", "variant": "vs-checkers", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Man f6", "command": {"solve": [{"daily": 1}, 0, {"pick": ["f6-…", 0]}]}, "emphasis": "plain"}, {"label": "Crowned f2", "command": {"solve": [{"daily": 1}, 0, {"pick": ["f2-…", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"daily": 1}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show", "command": {"solve": [{"daily": 1}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:32.746393+00', 6, '2027-03-30 14:34:32.74+00', false),
	('discord', '1620456234014474241', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"code": "f2xb6xd8xh4"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "Themes: taking the king, long chain, forcing sacrifice."}, {"plain": "\n"}, {"plain": "Your puzzle rating: 923? (+323)."}], "board": {"fen": "r7/2p1kp1p/8/ppn5/6r1/8/5C2/8 w - - 0 2", "marks": {"played": "f2xb6xd8xh4"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "main"}, {"label": "Other games", "command": "puzzle_menu", "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:32.818552+00', 6, '2027-03-30 14:34:32.81+00', false),
	('discord', '1620456234232578049', '{"reach": "asker", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", as PGN."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "All my games", "command": {"export_all": 0}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": {"pgn": {"name": "chaughts-game-26.pgn", "text": "[Event \"rated game\"]\n[Site \"Chaughts\"]\n[Date \"2027.03.30\"]\n[Round \"-\"]\n[White \"alice\"]\n[Black \"bob\"]\n[GameId \"26\"]\n[Termination \"unterminated\"]\n[Result \"*\"]\n[Variant \"chaughts\"]\n[SetUp \"1\"]\n[FEN \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\"]\n\n1. e2-e3 *\n\n"}}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:32.867341+00', 6, '2027-03-30 14:34:32.862+00', false),
	('discord', '1620456234375184385', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Chaughts"}, {"plain": " ("}, {"code": "chaughts"}, {"plain": "): chess pieces that capture by jumping. Engine games are about even, and 79% are drawn."}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": " ("}, {"code": "vs-checkers"}, {"plain": "): 12 diagonal men (White) vs chess army less a bishop (Black). It is lopsided: Black scores 100% in engine games."}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " ("}, {"code": "vs-checkers-24"}, {"plain": "): 24 diagonal men (White) vs chess army (Black). It is lopsided: White scores 89% in engine games."}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " ("}, {"code": "vs-checkers-16"}, {"plain": "): 16 diagonal men (White) vs chess army (Black). It is lopsided: Black scores 96% in engine games."}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": " ("}, {"code": "vs-orthogonal"}, {"plain": "): 16 orthogonal men (White) vs chess army (Black). Engine games slightly favour White."}, {"plain": "\n"}, {"bold": "Diagonal vs orthogonal"}, {"plain": " ("}, {"code": "diagonal-vs-orthogonal"}, {"plain": "): 16 diagonal men (White) vs 16 orthogonal men (Black). It is lopsided: Black scores 91% in engine games."}, {"plain": "\n"}, {"bold": "Chess vs fair checkers"}, {"plain": " ("}, {"code": "vs-checkers-fair"}, {"plain": "): 20 diagonal men (White) vs chess army (Black). This army is ours, not Frolov''s. Engine games are about even."}, {"plain": "\nHandicaps, where the stronger player starts with less: "}, {"code": "chaughts-queen-odds"}, {"plain": " (from White)"}, {"plain": ", "}, {"code": "chaughts-knights-odds"}, {"plain": " (from White)"}, {"plain": ", "}, {"code": "orthogonal-queen-odds"}, {"plain": " (from Black)"}, {"plain": ", "}, {"code": "orthogonal-men-odds"}, {"plain": " (from White)"}, {"plain": ".\n\n"}, {"plain": "Mark Hedden invented Chaughts (2000), and Daniil Frolov the next five (Chess vs checkers, 2010)."}, {"plain": " Which would you like to learn?"}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Chaughts", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers", "command": {"rules": ["vs-checkers", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 24", "command": {"rules": ["vs-checkers-24", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 16", "command": {"rules": ["vs-checkers-16", 0]}, "emphasis": "plain"}, {"label": "Chess vs orthogonal", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}, {"label": "Diagonal vs orthogonal", "command": {"rules": ["diagonal-vs-orthogonal", 0]}, "emphasis": "plain"}, {"label": "Chess vs fair checkers", "command": {"rules": ["vs-checkers-fair", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:32.899725+00', 6, '2027-03-30 14:34:32.896+00', false),
	('discord', '1620456234337435648', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "This is what I store about you. "}, {"command": "forget"}, {"plain": " deletes it."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": {"json": {"name": "chaughts-data.json", "text": "{\n    \"name\": \"carol\",\n    \"games\": [\n    ],\n    \"blocked\": [\n    ],\n    \"imports\": [\n    ],\n    \"puzzles\": [\n    ],\n    \"ratings\": [\n    ],\n    \"seasons\": [\n        {\n            \"number\": 1,\n            \"period\": \"monthly\",\n            \"time_zone\": \"UTC\"\n        }\n    ],\n    \"accounts\": [\n        {\n            \"platform\": \"discord\",\n            \"external_id\": \"1587478868787200004\"\n        }\n    ],\n    \"analyses\": [\n    ],\n    \"settings\": {\n    },\n    \"vacation\": {\n    },\n    \"challenges\": [\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"cancelled\",\n            \"number\": 14,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"is_match\": false,\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-05T14:34:20.568729+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": null,\n            \"second_game\": null,\n            \"challenger_id\": 9,\n            \"days_per_move\": 3\n        },\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"open\",\n            \"number\": 23,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"is_match\": false,\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-05T14:34:22.81884+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": 7,\n            \"second_game\": null,\n            \"challenger_id\": 9,\n            \"days_per_move\": 3\n        }\n    ],\n    \"link_codes\": [\n        {\n            \"place_id\": 31,\n            \"platform\": \"discord\",\n            \"expires_at\": \"2027-03-30T14:44:31.177604+00:00\"\n        }\n    ],\n    \"open_board\": null,\n    \"tournaments\": [\n    ],\n    \"lessons_done\": [\n    ],\n    \"web_sign_ins\": [\n    ],\n    \"puzzle_rating\": [\n    ],\n    \"barred_from_clubs\": [\n    ],\n    \"tournaments_created\": [\n        {\n            \"name\": \"Spring cup\",\n            \"rated\": true,\n            \"state\": \"finished\",\n            \"number\": 1,\n            \"rounds\": 3,\n            \"season\": null,\n            \"system\": \"round_robin\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 8,\n            \"starts_at\": \"2026-12-29T14:34:20.625779+00:00\",\n            \"days_per_move\": 3,\n            \"posted_rounds\": 3,\n            \"has_fair_tie_breaks\": true\n        },\n        {\n            \"name\": null,\n            \"rated\": false,\n            \"state\": \"cancelled\",\n            \"number\": 2,\n            \"rounds\": 0,\n            \"season\": null,\n            \"system\": \"swiss\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 0,\n            \"starts_at\": null,\n            \"days_per_move\": 3,\n            \"posted_rounds\": 0,\n            \"has_fair_tie_breaks\": false\n        },\n        {\n            \"name\": \"Winter cup\",\n            \"rated\": false,\n            \"state\": \"open\",\n            \"number\": 3,\n            \"rounds\": 0,\n            \"season\": 1,\n            \"system\": \"round_robin\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 0,\n            \"starts_at\": \"2027-04-29T14:34:31.75547+00:00\",\n            \"days_per_move\": 5,\n            \"posted_rounds\": 0,\n            \"has_fair_tie_breaks\": false\n        }\n    ],\n    \"daily_puzzles_solved\": [\n    ],\n    \"older_imports_left_out\": 0,\n    \"waiting_for_the_computer\": [\n    ]\n}"}}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:32.893843+00', 9, '2027-03-30 14:34:32.887+00', true),
	('discord', '1620456236078071808', '{"reach": "secret", "message": {"game": null, "text": [{"sign_in": [6, 1, "/"]}, {"plain": "\nThis link is yours alone, and works once, within 10 minutes. For 30 days after that, Open board under a game takes you straight there."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Sign out everywhere", "command": "sign_out", "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:33.309739+00', 6, '2027-03-30 14:34:33.302+00', false),
	('discord', '1620456236480724992', '{"reach": "secret", "message": {"game": null, "text": [{"sign_in": [7, 1, "/"]}, {"plain": "\nThis link is yours alone, and works once, within 10 minutes. For 30 days after that, Open board under a game takes you straight there."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Sign out everywhere", "command": "sign_out", "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:33.404053+00', 7, '2027-03-30 14:34:33.398+00', false),
	('discord', '1620456236514279426', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 30"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:33.417967+00', 9, '2027-03-30 14:34:33.406+00', false),
	('discord', '1620456240846995456', '{"reach": "receipt", "message": {"game": 31, "text": [{"bold": "Game 31"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 1}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[31, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:34.453409+00', 6, '2027-03-30 14:34:34.439+00', false),
	('discord', '1620456252788178944', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play"}, {"plain": ", and start it when everyone is in."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:37.305046+00', 9, '2027-03-30 14:34:37.286+00', false),
	('discord', '1620456252897230848', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "topic": null, "is_nod": true, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:37.329342+00', 6, '2027-03-30 14:34:37.312+00', false),
	('discord', '1620456252989505536', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 7}, {"plain": " has joined, which makes 2 players."}], "board": null, "sides": null, "topic": null, "is_nod": true, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:37.354287+00', 7, '2027-03-30 14:34:37.334+00', false),
	('discord', '1620456253090168832', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " has joined, which makes 3 players."}], "board": null, "sides": null, "topic": null, "is_nod": true, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:37.383793+00', 9, '2027-03-30 14:34:37.358+00', false),
	('discord', '1620456253215997952', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:37.427957+00', 9, '2027-03-30 14:34:37.388+00', false),
	('discord', '1620456253413130240', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 34"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:37.446994+00', 9, '2027-03-30 14:34:37.435+00', false),
	('discord', '1620456253501210624', '{"reach": "receipt", "message": {"game": 35, "text": [{"bold": "Game 35"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 1}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[35, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 14:34:37.468346+00', 6, '2027-03-30 14:34:37.456+00', false);
INSERT INTO public.fixtures VALUES
	(1, 0, 1, 2, 15, 16, NULL),
	(1, 1, 2, 0, 17, 18, NULL),
	(1, 2, 0, 1, 19, 20, NULL),
	(4, 0, 2, NULL, NULL, NULL, '{4,0}'),
	(4, 0, 0, 1, 32, 33, NULL);
INSERT INTO public.games VALUES
	(1, 1, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-29 14:34:18.921+00', 6, 7, 2, 2, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 14:34:18.926556+00', '2027-01-01 14:34:18.926556+00', '2026-12-29 14:34:18.926556+00', '2026-12-31 20:34:18.879008+00', '2026-12-29 14:34:18.890445+00', '2026-12-29 14:34:18.92443+00', 'checkmate', 'white', NULL, false, NULL, NULL, ''),
	(10, 1, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', 1, 1, '2026-12-29 14:34:20.232+00', 6, 7, 11, 11, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 14:34:20.234795+00', '2027-01-01 14:34:20.234795+00', '2026-12-29 14:34:20.234795+00', '2026-12-31 20:34:20.178143+00', '2026-12-29 14:34:20.182081+00', '2026-12-29 14:34:20.264737+00', 'adjudicated', 'black', NULL, true, NULL, NULL, ''),
	(2, 1, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-29 14:34:19.048+00', 6, 7, 3, 3, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 14:34:19.052035+00', '2027-01-01 14:34:19.052035+00', '2026-12-29 14:34:19.052035+00', '2026-12-31 20:34:19.011496+00', '2026-12-29 14:34:19.019751+00', '2026-12-29 14:34:19.050805+00', 'stalemate', 'white', NULL, false, NULL, NULL, ''),
	(3, 1, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', '7k/8/8/8/8/2K5/8/8 b - - 0 1', 1, 1, '2026-12-29 14:34:19.141+00', 6, 7, 4, 4, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 14:34:19.145323+00', '2027-01-01 14:34:19.145323+00', '2026-12-29 14:34:19.145323+00', '2026-12-31 20:34:19.11+00', '2026-12-29 14:34:19.113577+00', '2026-12-29 14:34:19.14309+00', 'bare_kings', NULL, NULL, false, NULL, NULL, ''),
	(19, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 14:34:20.625779+00', 6, 7, 18, 18, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 14:34:20.642961+00', '2027-01-01 14:34:20.642961+00', '2026-12-29 14:34:20.642961+00', '2026-12-31 20:34:20.625779+00', '2026-12-29 14:34:20.643399+00', '2026-12-29 14:34:20.680005+00', 'resignation', 'white', NULL, true, NULL, 1, ''),
	(4, 1, 'chaughts', '7k/p7/8/8/8/8/8/KR6 w - - 99 80', '7k/p7/8/8/8/8/1R6/K7 b - - 100 80', 1, 1, '2026-12-29 14:34:19.266+00', 6, 7, 5, 5, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 14:34:19.272376+00', '2027-01-01 14:34:19.272376+00', '2026-12-29 14:34:19.272376+00', '2026-12-31 20:34:19.231503+00', '2026-12-29 14:34:19.2385+00', '2026-12-29 14:34:19.269389+00', 'no_progress', NULL, NULL, false, NULL, NULL, ''),
	(8, 1, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', 2, 2, '2026-12-29 14:34:19.971+00', 6, 7, 9, 9, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 14:34:19.973977+00', '2027-01-01 14:34:19.973977+00', '2026-12-29 14:34:19.973977+00', '2026-12-31 20:34:19.868671+00', '2026-12-29 14:34:19.872785+00', '2026-12-29 14:34:20.006979+00', 'resignation', 'white', NULL, true, 1, NULL, ''),
	(11, 1, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', 1, 1, '2026-12-29 14:34:20.4+00', 6, 7, 12, 12, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 14:34:20.403473+00', '2027-01-01 14:34:20.403473+00', '2026-12-29 14:34:20.403473+00', '2026-12-31 20:34:20.307765+00', '2026-12-29 14:34:20.311583+00', '2026-12-29 14:34:20.432541+00', 'annulled', NULL, NULL, true, NULL, NULL, ''),
	(20, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 14:34:20.625779+00', 7, 6, 19, 19, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 14:34:20.645138+00', '2027-01-01 14:34:20.645138+00', '2026-12-29 14:34:20.645138+00', '2026-12-31 20:34:20.625779+00', '2026-12-29 14:34:20.645555+00', '2026-12-29 14:34:20.680005+00', 'resignation', 'black', NULL, true, NULL, 1, ''),
	(5, 1, 'chaughts', 'k7/p7/8/8/8/8/8/4K2R w - - 0 1', 'k7/p7/8/8/8/8/8/4K2R w - - 8 5', 8, 8, '2026-12-29 14:34:19.576+00', 6, 7, 6, 6, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 14:34:19.579063+00', '2027-01-01 14:34:19.579063+00', '2026-12-29 14:34:19.579063+00', '2026-12-31 20:34:19.33608+00', '2026-12-29 14:34:19.340974+00', '2026-12-29 14:34:19.578153+00', 'repetition', NULL, NULL, false, NULL, NULL, ''),
	(9, 1, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', 2, 2, '2026-12-29 14:34:20.106+00', 6, 7, 10, 10, NULL, DEFAULT, '[{"by": "white", "kind": "draw", "declined": false}]', '[[], []]', 3, '2026-12-29 14:34:20.108785+00', '2027-01-01 14:34:20.108785+00', '2026-12-29 14:34:20.108785+00', '2026-12-31 20:34:20.04654+00', '2026-12-29 14:34:20.050334+00', '2026-12-29 14:34:20.142018+00', 'agreement', NULL, NULL, true, 2, NULL, ''),
	(6, 1, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', 1, 1, '2026-12-29 14:34:19.695+00', 6, 7, 7, 7, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 14:34:19.698407+00', '2027-01-01 14:34:19.698407+00', '2026-12-29 14:34:19.698407+00', '2026-12-31 20:34:19.661721+00', '2026-12-29 14:34:19.6691+00', '2026-12-29 14:34:19.697806+00', 'king_taken', 'white', NULL, false, NULL, NULL, ''),
	(7, 1, 'vs-checkers', '7k/8/8/8/8/8/1p6/D7 b - - 0 1', '7k/8/8/8/8/8/8/q7 w - - 0 2', 1, 1, '2026-12-29 14:34:19.786+00', 6, 7, 8, 8, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 14:34:19.789241+00', '2027-01-01 14:34:19.789241+00', '2026-12-29 14:34:19.789241+00', '2026-12-31 20:34:19.756871+00', '2026-12-29 14:34:19.760459+00', '2026-12-29 14:34:19.788559+00', 'all_taken', 'black', NULL, false, NULL, NULL, 'q'),
	(12, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 14:34:20.469+00', 6, 7, 13, 13, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 14:34:20.474723+00', '2027-01-01 14:34:20.474723+00', '2026-12-29 14:34:20.474723+00', '2026-12-31 20:34:20.471857+00', '2026-12-29 14:34:20.475153+00', '2026-12-29 14:34:20.546915+00', 'aborted', NULL, NULL, false, NULL, NULL, ''),
	(15, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 14:34:20.625779+00', 7, 10, 14, 14, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 14:34:20.632388+00', '2027-01-01 14:34:20.632388+00', '2026-12-29 14:34:20.632388+00', '2026-12-31 20:34:20.625779+00', '2026-12-29 14:34:20.633276+00', '2026-12-29 14:34:20.661248+00', 'resignation', 'white', NULL, true, NULL, 1, ''),
	(16, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 14:34:20.625779+00', 10, 7, 15, 15, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 14:34:20.635344+00', '2027-01-01 14:34:20.635344+00', '2026-12-29 14:34:20.635344+00', '2026-12-31 20:34:20.625779+00', '2026-12-29 14:34:20.635791+00', '2026-12-29 14:34:20.661248+00', 'resignation', 'black', NULL, true, NULL, 1, ''),
	(17, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 14:34:20.625779+00', 10, 6, 16, 16, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 14:34:20.638165+00', '2027-01-01 14:34:20.638165+00', '2026-12-29 14:34:20.638165+00', '2026-12-31 20:34:20.625779+00', '2026-12-29 14:34:20.63857+00', '2026-12-29 14:34:20.661248+00', 'resignation', 'black', NULL, true, NULL, 1, ''),
	(18, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 14:34:20.625779+00', 6, 10, 17, 17, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 14:34:20.640402+00', '2027-01-01 14:34:20.640402+00', '2026-12-29 14:34:20.640402+00', '2026-12-31 20:34:20.625779+00', '2026-12-29 14:34:20.640818+00', '2026-12-29 14:34:20.661248+00', 'resignation', 'white', NULL, true, NULL, 1, ''),
	(21, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-29 14:34:22.721+00', 6, 7, 20, 20, NULL, DEFAULT, '[]', '[[], []]', 1, '2026-12-29 14:34:22.726978+00', '2026-12-30 14:34:22.726978+00', '2027-03-23 14:34:26.632703+00', '2027-03-29 14:34:26.632703+00', '2026-12-29 14:34:22.694464+00', '2027-03-23 14:34:26.638916+00', 'timeout', 'white', NULL, false, NULL, NULL, ''),
	(22, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 14:34:22.783+00', 6, 7, 21, 21, NULL, DEFAULT, '[]', '[[], []]', NULL, '2026-12-29 14:34:22.789154+00', '2027-03-29 14:34:22.789154+00', '2027-03-30 14:34:28.654678+00', '2027-04-05 14:34:28.654678+00', '2026-12-29 14:34:22.789601+00', '2027-03-30 14:34:28.657106+00', 'abandoned', NULL, NULL, false, NULL, NULL, ''),
	(24, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-29 14:34:30.281+00', 13, 7, 25, 26, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-03-30 14:34:30.321375+00', '2027-04-02 14:34:30.321375+00', '2027-03-30 14:34:30.321375+00', '2027-04-01 20:34:30.012035+00', '2027-03-30 14:34:30.018741+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(25, 3, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-03-30 14:34:31.081079+00', 14, 15, 27, 27, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-03-30 14:34:31.082487+00', '2027-04-02 14:34:31.082487+00', '2027-03-30 14:34:31.082487+00', '2027-04-01 20:34:30.870576+00', '2027-03-30 14:34:30.882097+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(26, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-03-30 14:34:31.383+00', 6, 7, 32, 32, NULL, DEFAULT, '[]', '[[["e7-e6", "a2-a3"]], []]', 5, '2027-03-30 14:34:31.389942+00', '2027-04-04 14:34:31.389942+00', '2027-03-30 14:34:31.389942+00', '2027-04-03 14:34:31.323839+00', '2027-03-30 14:34:31.330845+00', NULL, NULL, NULL, NULL, true, NULL, NULL, ''),
	(27, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', 2, 2, '2027-03-30 14:34:31.654+00', 6, 7, 33, 33, NULL, DEFAULT, '[{"by": "black", "kind": "takeback", "declined": true}, {"by": "black", "kind": "draw", "declined": false}]', '[[], []]', 5, '2027-03-30 14:34:31.657584+00', '2027-04-04 14:34:31.657584+00', '2027-03-30 14:34:31.657584+00', '2027-04-03 14:34:31.563175+00', '2027-03-30 14:34:31.572178+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(28, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 14:34:32.028+00', 6, 7, 34, 34, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-03-30 14:34:32.036266+00', '2027-04-04 14:34:32.036266+00', '2027-03-30 14:34:32.036266+00', '2027-04-03 14:34:32.030587+00', '2027-03-30 14:34:32.036982+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(29, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 14:34:32.028+00', 7, 6, 35, 35, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-03-30 14:34:32.039446+00', '2027-04-04 14:34:32.039446+00', '2027-03-30 14:34:32.039446+00', '2027-04-03 14:34:32.030587+00', '2027-03-30 14:34:32.040034+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(31, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 14:34:34.439+00', 6, 1, 37, 37, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-03-30 14:34:34.451226+00', '2027-06-28 14:34:34.451226+00', '2027-03-30 14:34:34.451226+00', '2027-04-05 14:34:34.446559+00', '2027-03-30 14:34:34.452142+00', NULL, NULL, NULL, 1, false, NULL, NULL, ''),
	(32, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 14:34:37.392889+00', 6, 7, 38, 38, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-03-30 14:34:37.416036+00', '2027-04-04 14:34:37.416036+00', '2027-03-30 14:34:37.416036+00', '2027-04-03 14:34:37.392889+00', '2027-03-30 14:34:37.418126+00', NULL, NULL, NULL, NULL, false, NULL, 4, ''),
	(33, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 14:34:37.392889+00', 7, 6, 39, 39, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-03-30 14:34:37.420889+00', '2027-04-04 14:34:37.420889+00', '2027-03-30 14:34:37.420889+00', '2027-04-03 14:34:37.392889+00', '2027-03-30 14:34:37.421417+00', NULL, NULL, NULL, NULL, false, NULL, 4, ''),
	(35, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 14:34:37.456+00', 1, 6, 37, 37, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-03-30 14:34:37.463923+00', '2027-06-28 14:34:37.463923+00', '2027-03-30 14:34:37.463923+00', '2027-04-05 14:34:37.458943+00', '2027-03-30 14:34:37.464945+00', NULL, NULL, NULL, 1, false, NULL, NULL, '');
INSERT INTO public.imports OVERRIDING SYSTEM VALUE VALUES
	(1, 6, '[{"sides": {"names": [{"plain": "?"}, {"plain": "?"}], "start": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "halves": null, "promotions": ""}, "title": "? vs ? · Chess vs checkers · no result", "recording": {"fen": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "moves": ["c3-d4", "f7-f6"], "variant": "vs-checkers"}}]', '2027-03-30 14:34:32.849111+00');
INSERT INTO public.lessons_done VALUES
	(6, 1);
INSERT INTO public.link_codes VALUES
	('EC1241912351', 'discord', 7, NULL, '2027-03-30 14:44:31.16469+00'),
	('793F3CA86398', 'discord', 9, 31, '2027-03-30 14:44:31.177604+00');
INSERT INTO public.matrix_events OVERRIDING SYSTEM VALUE VALUES
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$3Mhv77SmYqABoO84FqMlzbQxd_vniYL71duMevpaCuI', 1, '2027-03-30 14:34:29.036864+00', NULL),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$zaSrLvuCYh9lbWEFJP3fNYwKtIqhvpdwwpjl2AGDqxs', 3, '2027-03-30 14:34:29.041339+00', NULL),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$OJT1jnNPQ-0hTosbwD3tsJRdxXn21AONnuodLWjv5a8', 4, '2027-03-30 14:34:29.09442+00', ''),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$yfYEFEBgFn88BR64A9mWr0XzxlmfzvCuxY4p6TF8o7k', 5, '2027-03-30 14:34:29.121717+00', NULL),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$7upkRlZjM6C8awl6F0c83_tgZB1xTv38RC6CAtU-EAo', 6, '2027-03-30 14:34:29.176127+00', ''),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$5uvsrZD_Pii9vqEBQhNBPPGisaR2YavzF8SoP2d_Z_Q', 8, '2027-03-30 14:34:29.223237+00', ''),
	('!kZ2kfItfXu0qAIfkETgU1J_LWnLm5BuHxiDGL9qEB48', '$KHi4iPUVODwUW1mrMwJmhjtAcJO6gp2jjmVz6ibRMsA', 9, '2027-03-30 14:34:29.519611+00', NULL),
	('!kZ2kfItfXu0qAIfkETgU1J_LWnLm5BuHxiDGL9qEB48', '$QM479wFltPaojiT9UpINVlnM2IEAR6fzeUemuiNaD2g', 11, '2027-03-30 14:34:29.521416+00', NULL),
	('!kZ2kfItfXu0qAIfkETgU1J_LWnLm5BuHxiDGL9qEB48', '$88scwzuY-4a3KyiknUZJMFVpQULwdqeritLHpkI0EGA', 12, '2027-03-30 14:34:29.6437+00', ''),
	('!kZ2kfItfXu0qAIfkETgU1J_LWnLm5BuHxiDGL9qEB48', '$9aIgqCCmwTHaoZH7zVhD3MnNabU0iIaR68N71CF2lgo', 13, '2027-03-30 14:34:29.666308+00', NULL),
	('!kZ2kfItfXu0qAIfkETgU1J_LWnLm5BuHxiDGL9qEB48', '$-HhD08u4B5IkJZQbQa_KVJkClPGxi2ZSSs3UEkI8Y_A', 14, '2027-03-30 14:34:29.800282+00', ''),
	('!kZ2kfItfXu0qAIfkETgU1J_LWnLm5BuHxiDGL9qEB48', '$37cHDLRxziQZX_bicjRSUfEoFGx-30tCj9YVpaHMxNk', 16, '2027-03-30 14:34:29.869373+00', ''),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$HLEfr84_xePS32j0elN5iRZwNePu_B7a0Ce51xUtHwA', 17, '2027-03-30 14:34:29.91054+00', ''),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$5gT7NG4_N3rPL8HAnyDu57llRh_MvGi8q2b3M4lNuKE', 18, '2027-03-30 14:34:29.939414+00', NULL),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$unyfrJy0UG0kGysZmt9wd9oPwTMZybLGv4K6lJg6gfM', 19, '2027-03-30 14:34:29.964192+00', NULL),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$zo1jFaHfpOnB93U_zfFxNdMD7Ys070K4Ola-i_KiDxk', 20, '2027-03-30 14:34:29.967874+00', NULL),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$r8UEeprKj5saajgL33l_QL59jQgihkqS-9Df9QAmklY', 21, '2027-03-30 14:34:30.020892+00', ''),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$382i65Nn31KnU9DaaRaSqhKx5Y52OMZPV9SNv7245Dw', 23, '2027-03-30 14:34:30.078593+00', ''),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$Zvg7v23wh2j5zLjdvi2C5zjKMk9ZsSKSOJoJKE3X73I', 24, '2027-03-30 14:34:30.112491+00', '$382i65Nn31KnU9DaaRaSqhKx5Y52OMZPV9SNv7245Dw'),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$mp20nDBhA1M3heh5-ybso_Lck2pPCrPklNi_o-GKZT8', 25, '2027-03-30 14:34:30.142334+00', NULL),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$HTmvW2lK6W8MV2hXXTXta7CJ7ADUVAT9-PiXtkDQ0-c', 26, '2027-03-30 14:34:30.259876+00', '$382i65Nn31KnU9DaaRaSqhKx5Y52OMZPV9SNv7245Dw'),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$XEHhSevKxy_Kgzew2wdkYfOU7uiCM39rcDt2ONLcKUE', 27, '2027-03-30 14:34:30.323972+00', '$382i65Nn31KnU9DaaRaSqhKx5Y52OMZPV9SNv7245Dw'),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$jIxdVtTha7vQpOLSPs-3DZ6frusEoSnnMPofauY4ku0', 29, '2027-03-30 14:34:30.470316+00', '$382i65Nn31KnU9DaaRaSqhKx5Y52OMZPV9SNv7245Dw'),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$2hMIoFKdrLRLelh6mBqiFbZNtHVIijt05FW6cy7a4ec', 30, '2027-03-30 14:34:30.521569+00', '$382i65Nn31KnU9DaaRaSqhKx5Y52OMZPV9SNv7245Dw'),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$Lso7qT9Zti82kusRc0i4knJxxSFuz750NNEcsYtRg0k', 32, '2027-03-30 14:34:30.576113+00', '$382i65Nn31KnU9DaaRaSqhKx5Y52OMZPV9SNv7245Dw'),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$ZabG0VGlHG_PDhQIRkDLRmGlF-hrw5g2AuBtYHtzGdA', 33, '2027-03-30 14:34:30.611641+00', NULL),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$Y0Kwi_11jSLPmTnSh2p2g0_P3MlElOzbA5ILq6Q3Z1E', 34, '2027-03-30 14:34:30.642163+00', NULL),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$-V8oZYlVhmCxd7RU2r0IWcD6jwNhzddUhoXQh43Sw_0', 35, '2027-03-30 14:34:30.643402+00', NULL),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$m2_Fw3A3Nq9l3GwWbywC6m21URFfwzDd3_gGQc_CSPc', 36, '2027-03-30 14:34:30.699885+00', ''),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$2YlKJSLXo-jCROCKOMewcEXXWHubnbWJVC3u5LvaV2s', 38, '2027-03-30 14:34:30.756614+00', ''),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$ZFDyCJrZB8pKrfvVj3ohKk6Hcd9K6zCyZhKt1SI22no', 39, '2027-03-30 14:34:30.785433+00', NULL),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$cxu-8UJfJjUQgsVh3pDEEMJE4cfMF0e9JBUGSJhuZF8', 40, '2027-03-30 14:34:31.198717+00', ''),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$csowRN4VKF8pdiqTP5IVS2Jkbojq5TUL8DSuSj1TZFI', 41, '2027-03-30 14:34:31.246899+00', ''),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$-iR5yl5KPXXUrdGpRj6v5FmnytZBT5AzyfecvMws4tA', 42, '2027-03-30 14:34:31.275529+00', NULL),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$hXr60jt1ufhe-xpnpFLK1yVP3nU8IWr2LwSKN4qtK-g', 43, '2027-03-30 14:34:31.310066+00', NULL),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$6f9vIrTaZz9I3suWY9Fls_rFoRJcoKFb4CFBMCFbCgQ', 44, '2027-03-30 14:34:31.310923+00', NULL),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$iqMtrZInqaYNODOZGv2jqIbiXdR0LkKhua7IWv5O41g', 45, '2027-03-30 14:34:31.342754+00', NULL),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$D2rac23wheKVBdURa6TN85M1-IZwzyvlSC6oBKAv_qY', 46, '2027-03-30 14:34:31.387417+00', ''),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$hHMevHM_6qCZSWFvUelK4umFCAyt0bE4F3hPaCayLfE', 47, '2027-03-30 14:34:31.47989+00', ''),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$ykH4cg4_x8EaY7gnFOEJXyzxF0ZMwCQye0ni9y53ih4', 48, '2027-03-30 14:34:31.507352+00', NULL),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$gAUnMe9-OZTqeeP7ICsGyQT_AH9f1rEvHYCuCsHAbmc', 49, '2027-03-30 14:34:31.545254+00', NULL),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$NuUgIjGYT67qsAfPNZmXQqn4y8VfEEsei7Id0-8EfBQ', 50, '2027-03-30 14:34:31.54594+00', NULL),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$dpSzZbW_2X26VEkBWFOTZlTfGnyVj2nlkkYui5CclzU', 51, '2027-03-30 14:34:31.571495+00', NULL),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$aKYgHhIbxk8aTwvlkhYNY4tRjbUcnUfYg-QlC_oQt9I', 52, '2027-03-30 14:34:31.624778+00', ''),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$S5mUEpz5NRbreaLQFpxBcXdD7l7k36JDcn13-ZOs24M', 53, '2027-03-30 14:34:31.814835+00', ''),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$vJt90knToESyO9QHuZrMiAlXeQjyvhuwfIX7kQ2_jVQ', 54, '2027-03-30 14:34:31.842034+00', NULL),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$pj1mkDNXWf_hYwWqgh_YLekeAc5z1IytZUFMlE57FNc', 55, '2027-03-30 14:34:31.869015+00', NULL),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$tvo2nVDRt53-IVErHAKRrRe8ti7J4S47EZtC3QlDbrw', 56, '2027-03-30 14:34:31.871519+00', NULL),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$cSbkw_LXxng_vKqBwV2l0mPHY4GYN1EGI-Xa9giizqQ', 57, '2027-03-30 14:34:31.89944+00', NULL),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$6Rqkw2YwY2A62XKNHbhNil992fRrnYBfQkKf0EggBrM', 58, '2027-03-30 14:34:31.931173+00', NULL),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$4g_SFSi3g6kQbQ1aUmYGo30nPlJZhIOh52KdAHJN5Ig', 59, '2027-03-30 14:34:31.958678+00', ''),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$gf1uqYVudH3WPlgELSC9D9p4FblmdkpR2KXkGbhs294', 60, '2027-03-30 14:34:31.989164+00', NULL),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$P_og9UfC1xGmFlQM064ux0GGm2RxiT-8uMbqCrkwUSE', 61, '2027-03-30 14:34:32.016286+00', NULL),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$hciTRtozGwSFd3vlFoza0eOWEpfNWAKArLRWOgu2V7E', 62, '2027-03-30 14:34:32.018658+00', NULL),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$_-owyjp3vqwVJyASixi4h4juZ9PW5t8mAbbKjadBYA4', 63, '2027-03-30 14:34:32.049458+00', NULL),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$pt4oPsufl1mmWV9ivOCbbmSTqDoktkrGMBGZvSRQLss', 64, '2027-03-30 14:34:32.10158+00', ''),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$fIx_zzc6DRrZZelCA1WqWwc-w5VjGvhuF8zKDQRniAQ', 65, '2027-03-30 14:34:37.41146+00', ''),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$oFyPqtFJ7eD6KjJ41mtwUhqw41FmBXcCqdnLgbkmnU8', 66, '2027-03-30 14:34:37.459485+00', NULL),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$IFULV6grvQQ04Yt3P6J59z_mq4ACPln0cvDRig5zmZU', 67, '2027-03-30 14:34:37.461995+00', NULL);
INSERT INTO public.matrix_menus OVERRIDING SYSTEM VALUE VALUES
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '', '@ann-00c4f013:localhost', '$OJT1jnNPQ-0hTosbwD3tsJRdxXn21AONnuodLWjv5a8', 1),
	('!kZ2kfItfXu0qAIfkETgU1J_LWnLm5BuHxiDGL9qEB48', '', '@cat-1440e243:localhost', '$88scwzuY-4a3KyiknUZJMFVpQULwdqeritLHpkI0EGA', 2),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$382i65Nn31KnU9DaaRaSqhKx5Y52OMZPV9SNv7245Dw', '', '$jIxdVtTha7vQpOLSPs-3DZ6frusEoSnnMPofauY4ku0', 8),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '$382i65Nn31KnU9DaaRaSqhKx5Y52OMZPV9SNv7245Dw', '@ben-5e7883bf:localhost', '$Lso7qT9Zti82kusRc0i4knJxxSFuz750NNEcsYtRg0k', 9),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '', '@ben-5e7883bf:localhost', '$2YlKJSLXo-jCROCKOMewcEXXWHubnbWJVC3u5LvaV2s', 10),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', '', '', '$fIx_zzc6DRrZZelCA1WqWwc-w5VjGvhuF8zKDQRniAQ', 20);
INSERT INTO public.matrix_rooms VALUES
	('!kZ2kfItfXu0qAIfkETgU1J_LWnLm5BuHxiDGL9qEB48', '@cat-1440e243:localhost', '$37cHDLRxziQZX_bicjRSUfEoFGx-30tCj9YVpaHMxNk', '2026-12-29 14:34:29.815+00', 's71_1_0_1_2_1_3_12_0_1_1_1_1_1', false),
	('!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', NULL, '$IFULV6grvQQ04Yt3P6J59z_mq4ACPln0cvDRig5zmZU', '2026-12-29 14:34:37.4+00', 's74_1_0_1_2_1_3_12_0_1_1_1_1_1', false);
INSERT INTO public.moves VALUES
	(1, 1, 'Qh1-h8#', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', '2026-12-29 14:34:18.927836+00'),
	(2, 1, 'Ne4-f6#', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', '2026-12-29 14:34:19.052636+00'),
	(3, 1, 'Ka1xc3', '7k/8/8/8/8/2K5/8/8 b - - 0 1', '2026-12-29 14:34:19.146338+00'),
	(4, 1, 'Rb1-b2', '7k/p7/8/8/8/8/1R6/K7 b - - 100 80', '2026-12-29 14:34:19.273143+00'),
	(5, 1, 'Rh1-h2', 'k7/p7/8/8/8/8/7R/4K3 b - - 1 1', '2026-12-29 14:34:19.375697+00'),
	(5, 2, 'Ka8-b8', '1k6/p7/8/8/8/8/7R/4K3 w - - 2 2', '2026-12-29 14:34:19.404998+00'),
	(5, 3, 'Rh2-h1', '1k6/p7/8/8/8/8/8/4K2R b - - 3 2', '2026-12-29 14:34:19.434473+00'),
	(5, 4, 'Kb8-a8', 'k7/p7/8/8/8/8/8/4K2R w - - 4 3', '2026-12-29 14:34:19.464275+00'),
	(5, 5, 'Rh1-h2', 'k7/p7/8/8/8/8/7R/4K3 b - - 5 3', '2026-12-29 14:34:19.493417+00'),
	(5, 6, 'Ka8-b8', '1k6/p7/8/8/8/8/7R/4K3 w - - 6 4', '2026-12-29 14:34:19.521937+00'),
	(5, 7, 'Rh2-h1', '1k6/p7/8/8/8/8/8/4K2R b - - 7 4', '2026-12-29 14:34:19.551894+00'),
	(5, 8, 'Kb8-a8', 'k7/p7/8/8/8/8/8/4K2R w - - 8 5', '2026-12-29 14:34:19.579729+00'),
	(6, 1, 'c3xe5', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', '2026-12-29 14:34:19.699038+00'),
	(7, 1, 'b2xa1=Q', '7k/8/8/8/8/8/8/q7 w - - 0 2', '2026-12-29 14:34:19.789899+00'),
	(8, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD b kq - 0 1', '2026-12-29 14:34:19.94659+00'),
	(8, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', '2026-12-29 14:34:19.975069+00'),
	(9, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-29 14:34:20.080825+00'),
	(9, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', '2026-12-29 14:34:20.109768+00'),
	(10, 1, 'a3-a4', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-29 14:34:20.235825+00'),
	(11, 1, 'b3-a4', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', '2026-12-29 14:34:20.404513+00'),
	(21, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2026-12-29 14:34:22.728728+00'),
	(24, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-30 14:34:30.322992+00'),
	(25, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-30 14:34:31.084336+00'),
	(26, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-30 14:34:31.391089+00'),
	(27, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-30 14:34:31.630394+00'),
	(27, 2, 'e7-e6', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', '2027-03-30 14:34:31.658704+00');
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(123, '9646c98a-10f2-47a8-b33f-6baa5408c01a', 24, NULL, 'null', NULL, 'sent', '$88scwzuY-4a3KyiknUZJMFVpQULwdqeritLHpkI0EGA', '2027-03-30 14:34:29.519225+00', NULL),
	(124, 'f22f8aea-640c-4166-957d-83056f425ea5', 24, NULL, 'null', NULL, 'sent', '$37cHDLRxziQZX_bicjRSUfEoFGx-30tCj9YVpaHMxNk', '2027-03-30 14:34:29.799861+00', NULL),
	(128, '61416398-24bf-4e95-a574-258b241ee03b', 1, 24, 'null', 26, 'sent', '1620456222329143296', '2027-03-30 14:34:30.017181+00', 'challenge 24'),
	(127, '3d506dc6-667a-42da-b176-728bd4426b35', 23, 24, 'null', 25, 'sent', '$382i65Nn31KnU9DaaRaSqhKx5Y52OMZPV9SNv7245Dw', '2027-03-30 14:34:30.016408+00', NULL),
	(120, '000154a0-12a6-4492-904e-84966aa6aed7', 23, NULL, 'null', NULL, 'sent', '$OJT1jnNPQ-0hTosbwD3tsJRdxXn21AONnuodLWjv5a8', '2027-03-30 14:34:29.036191+00', NULL),
	(125, '5cf50be2-e05b-4e34-8c31-77123c631594', 1, NULL, 'null', NULL, 'sent', '1620456221658054656', '2027-03-30 14:34:29.857024+00', NULL),
	(129, '58cd87ef-2a75-49f5-a121-411d50be33f5', 25, 24, 'null', NULL, 'sent', '$Zvg7v23wh2j5zLjdvi2C5zjKMk9ZsSKSOJoJKE3X73I', '2027-03-30 14:34:30.018312+00', NULL),
	(147, '347f9dfd-5eb6-40ce-8a85-2f94746f922a', 1, 26, 'null', 32, 'sent', '1620456227848847360', '2027-03-30 14:34:31.327989+00', 'challenge 26'),
	(122, 'f8f1f762-7fd2-471c-b0e3-0b6e316f5881', 1, NULL, 'null', NULL, 'sent', '1620456218789150720', '2027-03-30 14:34:29.175521+00', NULL),
	(121, '0ed5050d-a9c2-400d-85b6-1e0c59bb103e', 23, NULL, 'null', NULL, 'sent', '$5uvsrZD_Pii9vqEBQhNBPPGisaR2YavzF8SoP2d_Z_Q', '2027-03-30 14:34:29.175521+00', NULL),
	(174, '8508a09e-4b2c-46e4-9f89-09f7080922e7', 1, NULL, 'null', NULL, 'sent', '1620456233683124224', '2027-03-30 14:34:32.63991+00', 'daily 1'),
	(192, '4d232493-d9bf-44d1-b926-ebe0678fc048', 1, 33, '{"game": 33, "text": [{"bold": "Game 33"}, {"plain": " · Chaughts"}, {"plain": " has begun: "}, {"name": 7}, {"plain": " (White)"}, {"plain": " vs "}, {"ping": 6}, {"plain": " (Black)"}, {"plain": ", casual, 5 days a move."}, {"plain": " It counts for tournament 4."}], "board": null, "sides": null, "topic": "challenge 33", "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": "", "is_asked_for": false, "is_last_look": false, "thread_title": [{"plain": "Game 33: "}, {"name": 7}, {"plain": " vs "}, {"name": 6}], "has_onlookers": true}', 39, 'pending', NULL, '2027-03-30 14:34:37.420571+00', NULL),
	(153, '51f1ef45-fa46-4b6d-8f73-f4f58689cef0', 1, 27, 'null', 33, 'sent', '1620456228855480320', '2027-03-30 14:34:31.569341+00', 'challenge 27'),
	(155, 'ce872e9d-db47-4c75-b54e-8a24d311c9c3', 23, 27, 'null', NULL, 'sent', '$aKYgHhIbxk8aTwvlkhYNY4tRjbUcnUfYg-QlC_oQt9I', '2027-03-30 14:34:31.574329+00', NULL),
	(154, 'ed46b90f-9112-4260-948b-3acceb0fdef3', 33, 27, 'null', NULL, 'sent', '1620456228910006272', '2027-03-30 14:34:31.573356+00', NULL),
	(156, '82265ef2-240f-4185-8dc6-57de40812689', 33, 27, 'null', NULL, 'sent', '1620456229090361344', '2027-03-30 14:34:31.630394+00', NULL),
	(193, '3e843d04-be08-442e-bf1a-d0265cd7d5f8', 39, 33, '{"game": 33, "text": [{"bold": "Game 33"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"bold": "Tournament 4: Summer cup"}, {"plain": ", round 1, casual: "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", once with each side."}, {"plain": "\n"}, {"ping": 7}, {"plain": " to move (White)"}, {"plain": ", due "}, {"time": "2027-04-04T14:34:37.420889Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": {"names": [{"name": 7}, {"name": 6}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "topic": "board 33 39", "answers": null, "choices": [[{"label": "Pawn a2", "command": {"game": [[33, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[33, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[33, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[33, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[33, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[33, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[33, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[33, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[33, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[33, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rh1-h2", "command": {"game": [[33, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Qd1-d2", "command": {"game": [[33, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[33, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[33, null], "menu"]}, "emphasis": "plain"}]], "is_step": false, "is_board": true, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 14:34:37.422151+00', NULL),
	(194, 'b1b105bb-e1b7-46d5-b881-25664d98d0b8', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}, {"plain": "\n"}, {"ping": 9}, {"plain": " has a bye in round 1, which scores 2 points."}, {"plain": "\n"}, {"plain": "Round 1 · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ": games 32"}, {"thread": 32}, {"plain": " and 33"}, {"thread": 33}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Join late", "command": {"tournament": [4, "join"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 14:34:37.424533+00', NULL),
	(195, '3179d24b-90ca-4a53-a5d1-d28491f7166d', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}, {"plain": "\n"}, {"ping": 9}, {"plain": " has a bye in round 1, which scores 2 points."}, {"plain": "\n"}, {"plain": "Round 1 · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ": games 32"}, {"thread": 32}, {"plain": " and 33"}, {"thread": 33}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Join late", "command": {"tournament": [4, "join"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 14:34:37.424533+00', NULL),
	(126, 'c7be28f6-0aa2-49ce-899d-4d3f12c88024', 23, NULL, 'null', NULL, 'sent', '$HLEfr84_xePS32j0elN5iRZwNePu_B7a0Ce51xUtHwA', '2027-03-30 14:34:29.857024+00', NULL),
	(136, '394d546c-b7d9-435d-9f49-4b5cc4197247', 23, NULL, 'null', NULL, 'sent', '$2YlKJSLXo-jCROCKOMewcEXXWHubnbWJVC3u5LvaV2s', '2027-03-30 14:34:30.699402+00', NULL),
	(157, 'd3ee1d42-5e75-427e-9709-7f67ec785901', 33, 27, 'null', NULL, 'sent', '1620456229207801856', '2027-03-30 14:34:31.658704+00', 'board 27 33'),
	(161, '6f38c5ee-b423-4d78-81df-481e07b7d7f9', 1, NULL, 'null', NULL, 'sent', '1620456229631426560', '2027-03-30 14:34:31.759604+00', 'tournament 3 1'),
	(162, '97dade17-67a4-441e-b79a-f986c80f0070', 23, NULL, 'null', NULL, 'sent', '$S5mUEpz5NRbreaLQFpxBcXdD7l7k36JDcn13-ZOs24M', '2027-03-30 14:34:31.760314+00', 'tournament 3 23'),
	(167, '073c155e-c4c3-46e1-bf96-dd715efd581d', 1, 28, 'null', 34, 'sent', '1620456230826803200', '2027-03-30 14:34:32.035885+00', NULL),
	(130, '5251445d-aaed-423a-9013-7cb862c4c823', 26, 24, 'null', NULL, 'sent', '1620456222362697728', '2027-03-30 14:34:30.018312+00', NULL),
	(131, '1c1e70ad-e5d5-4c19-9a51-46d84ab3dc59', 25, 24, 'null', NULL, 'sent', '$HTmvW2lK6W8MV2hXXTXta7CJ7ADUVAT9-PiXtkDQ0-c', '2027-03-30 14:34:30.019809+00', NULL),
	(132, 'd5049879-1857-4ed8-ad99-9468a6a077fd', 26, 24, 'null', NULL, 'sent', '1620456222387863552', '2027-03-30 14:34:30.019809+00', NULL),
	(146, '5fcf415d-c013-4d90-9c1f-0c65cbd12f82', 23, NULL, 'null', NULL, 'sent', '$csowRN4VKF8pdiqTP5IVS2Jkbojq5TUL8DSuSj1TZFI', '2027-03-30 14:34:31.185214+00', NULL),
	(145, 'd41e325b-836d-4863-bfe0-3d14f20d9edd', 1, NULL, 'null', NULL, 'sent', '1620456227232284672', '2027-03-30 14:34:31.185214+00', NULL),
	(159, '0feb8663-7c75-43e1-aa20-a7bbe103a7b3', 33, 27, 'null', NULL, 'sent', '1620456229463654400', '2027-03-30 14:34:31.722731+00', NULL),
	(133, 'dddfd033-55a3-4f7a-851d-088a81353f0f', 26, 24, 'null', NULL, 'sent', '1620456223616794624', '2027-03-30 14:34:30.322992+00', 'board 24 26'),
	(134, '5efb9c83-ee73-4397-abd2-cddb9a451638', 25, 24, 'null', NULL, 'sent', '$jIxdVtTha7vQpOLSPs-3DZ6frusEoSnnMPofauY4ku0', '2027-03-30 14:34:30.322992+00', NULL),
	(135, '59f2602b-1cf7-4afe-814f-eadf42740b9b', 25, 24, 'null', NULL, 'sent', '$Lso7qT9Zti82kusRc0i4knJxxSFuz750NNEcsYtRg0k', '2027-03-30 14:34:30.521156+00', NULL),
	(137, '89ce0fd6-0bc0-492a-97ec-1f474a979eab', 27, NULL, 'null', NULL, 'sent', '89ce0fd60bc0492a97ec1f474a979eab', '2027-03-30 14:34:30.850341+00', NULL),
	(138, '94a3932b-efdc-4861-b333-4422ed439230', 27, 25, 'null', 28, 'sent', '94a3932befdc4861b3334422ed439230', '2027-03-30 14:34:30.879223+00', NULL),
	(139, '894d8a67-8757-43a2-84b8-987969b2e4b0', 27, 25, 'null', NULL, 'sent', '894d8a67875743a284b8987969b2e4b0', '2027-03-30 14:34:30.881675+00', NULL),
	(142, '690b29cc-fd5f-44b0-8627-177c998c361f', 1, NULL, 'null', NULL, 'sent', '1620456226993209344', '2027-03-30 14:34:31.129303+00', NULL),
	(144, 'a14c4a04-efb9-4889-ba3c-ae64d97f6db1', 1, NULL, 'null', NULL, 'sent', '1620456227018375168', '2027-03-30 14:34:31.138862+00', NULL),
	(143, '4a4ad26f-0db8-432b-8dbc-25f4918fd56a', 23, NULL, 'null', NULL, 'sent', '$cxu-8UJfJjUQgsVh3pDEEMJE4cfMF0e9JBUGSJhuZF8', '2027-03-30 14:34:31.129303+00', NULL),
	(151, '6036db3b-9c4a-4ce0-9dd5-68f37476709e', 1, NULL, 'null', NULL, 'sent', '1620456228222140416', '2027-03-30 14:34:31.426048+00', NULL),
	(140, '1bb4b09d-d40d-4e1e-9ec6-14e27d2e0864', 27, 25, 'null', NULL, 'sent', '1bb4b09dd40d4e1e9ec614e27d2e0864', '2027-03-30 14:34:30.883201+00', NULL),
	(141, '79380d17-a543-4185-9f99-db3f971f24b0', 27, 25, 'null', NULL, 'sent', '79380d17a54341859f99db3f971f24b0', '2027-03-30 14:34:31.084336+00', NULL),
	(149, '92cf7dc5-b382-42c9-9645-f29b2f31b7ec', 23, 26, 'null', NULL, 'sent', '$D2rac23wheKVBdURa6TN85M1-IZwzyvlSC6oBKAv_qY', '2027-03-30 14:34:31.333809+00', NULL),
	(148, '287dfc30-5c84-4404-af40-763f7dc97e3d', 32, 26, 'null', NULL, 'sent', '1620456227903373312', '2027-03-30 14:34:31.332016+00', NULL),
	(150, '7c001e9d-bfec-4629-b9a9-e05a90e42c26', 32, 26, 'null', NULL, 'sent', '1620456228083728384', '2027-03-30 14:34:31.391089+00', 'board 26 32'),
	(158, 'be0e140c-bfdf-49bb-afe9-21c2c7e46a50', 33, 27, 'null', NULL, 'sent', '1620456229350408192', '2027-03-30 14:34:31.694544+00', NULL),
	(166, '71865b7a-2280-4a51-851c-07de26530ec0', 23, NULL, 'null', NULL, 'sent', '$4g_SFSi3g6kQbQ1aUmYGo30nPlJZhIOh52KdAHJN5Ig', '2027-03-30 14:34:31.782269+00', NULL),
	(165, 'd809448d-4d73-4720-ad39-8953c2e2268f', 1, NULL, 'null', NULL, 'sent', '1620456229719506944', '2027-03-30 14:34:31.782269+00', NULL),
	(152, '10533d02-736e-4aae-84e8-180712a52a57', 23, NULL, 'null', NULL, 'sent', '$hHMevHM_6qCZSWFvUelK4umFCAyt0bE4F3hPaCayLfE', '2027-03-30 14:34:31.426048+00', NULL),
	(160, 'a26b9661-bb03-4c5b-942c-7655f9bf18ab', 33, 27, 'null', NULL, 'sent', '1620456229488820224', '2027-03-30 14:34:31.728598+00', NULL),
	(163, '2c7f8bab-2f9f-44b4-a065-3dc6e1906f3e', 1, NULL, 'null', NULL, 'sent', '1620456229631426560', '2027-03-30 14:34:31.771266+00', NULL),
	(164, 'a4b20b1e-804c-4588-af6c-439a808b2982', 23, NULL, 'null', NULL, 'sent', '$S5mUEpz5NRbreaLQFpxBcXdD7l7k36JDcn13-ZOs24M', '2027-03-30 14:34:31.772211+00', NULL),
	(173, 'b1194eef-b721-480f-9256-465a8bc2a884', 1, NULL, 'null', NULL, 'sent', '1620456231107821568', '2027-03-30 14:34:32.113465+00', NULL),
	(175, '9ba9445b-43be-491b-b9fc-bf803f3258d2', 1, NULL, 'null', NULL, 'sent', '1620456233683124224', '2027-03-30 14:34:32.816235+00', NULL),
	(168, '51883aff-0658-4522-b8d6-eae83b554942', 34, 28, 'null', NULL, 'sent', '1620456230860357632', '2027-03-30 14:34:32.037841+00', 'board 28 34'),
	(169, '4283261c-7abd-42e4-a1bb-18e6aad3f1b0', 1, 29, 'null', 35, 'sent', '1620456230856163328', '2027-03-30 14:34:32.039125+00', 'challenge 29'),
	(170, 'b2501aa7-6ccf-444a-9be0-0aa390ad9ae3', 35, 29, 'null', NULL, 'sent', '1620456230898106368', '2027-03-30 14:34:32.040783+00', 'board 29 35'),
	(171, '5df70e7f-d1d3-440d-b345-233add29b4be', 1, NULL, 'null', NULL, 'sent', '1620456230902300672', '2027-03-30 14:34:32.042345+00', 'challenge 28'),
	(172, 'f98b6802-bf4e-499d-aa15-d0dbbf22605c', 23, NULL, 'null', NULL, 'sent', '$pt4oPsufl1mmWV9ivOCbbmSTqDoktkrGMBGZvSRQLss', '2027-03-30 14:34:32.042345+00', NULL),
	(176, '1b961db5-9379-4c1b-b1eb-93c47256615b', 36, NULL, '{"game": null, "text": [{"bold": "Challenge 30"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges "}, {"ping": 6}, {"plain": " to "}, {"bold": "Chaughts"}, {"plain": ": chess pieces that capture by jumping."}, {"plain": " Engine games are about even, and 79% are drawn."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", casual, 5 days a move"}, {"plain": ". The challenge ends "}, {"time": "2027-04-06T14:34:33.413557Z"}, {"plain": "; until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "topic": "challenge 30", "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 30]}, "emphasis": "main"}, {"label": "Decline", "command": {"respond": ["decline", 30]}, "emphasis": "plain"}, {"label": "Cancel", "command": {"respond": ["cancel", 30]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 14:34:33.417967+00', NULL),
	(177, 'd2d767d8-6cc0-4031-86d2-fd08d126e1b4', 37, 31, 'null', NULL, 'sent', '1620456240930881536', '2027-03-30 14:34:34.449587+00', 'challenge 31'),
	(198, '8b3cb738-6567-4aa3-b0db-423649e979a2', 37, 35, '{"game": 35, "text": [{"bold": "Game 35"}, {"plain": " · Chaughts"}, {"plain": " has begun: "}, {"name": 1}, {"plain": " (White)"}, {"plain": " vs "}, {"name": 6}, {"plain": " (Black)"}, {"plain": ", casual, no clock."}, {"plain": " Games against the computer are never rated."}], "board": null, "sides": null, "topic": "challenge 35", "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": [{"plain": "Practice: "}, {"name": 6}]}', NULL, 'pending', NULL, '2027-03-30 14:34:37.462512+00', NULL),
	(178, 'c6ceadbe-332d-4b76-b0c3-d708095634f2', 37, 31, 'null', NULL, 'sent', '1620456241715216384', '2027-03-30 14:34:34.453409+00', 'board 31 37'),
	(179, 'c625bb8a-25fd-4406-a7e8-49aef2f38795', 1, NULL, '{"game": null, "text": [{"plain": "Review of "}, {"bold": "Game 8"}, {"plain": " · Chess vs checkers 24"}, {"plain": " · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ". The higher the line, the better White stood."}, {"plain": "\nThe computer found no big mistake."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Step through", "command": {"browse": [[{"game": 8}, 0, false], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": {"advantage": [[0.2867302894592285, 0.2612970471382141, 0.34741419553756714], []]}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 14:34:37.281836+00', NULL),
	(180, '227c48cf-565c-433d-a50f-87504142a390', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of Chaughts: casual, 5 days a move. Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "Nobody has joined yet."}], "board": null, "sides": null, "topic": "tournament 4 1", "answers": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "is_editable": true, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 14:34:37.303224+00', NULL),
	(181, '565622e5-cc8c-456d-97d8-112a95572de8', 23, NULL, 'null', NULL, 'sent', '$fIx_zzc6DRrZZelCA1WqWwc-w5VjGvhuF8zKDQRniAQ', '2027-03-30 14:34:37.305046+00', 'tournament 4 23'),
	(188, 'e5b4705b-cc03-4e09-9772-35a704c3dd89', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of Chaughts: casual, 5 days a move. Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "It has begun."}, {"plain": "\n"}, {"plain": "3 players: "}, {"name": 6}, {"plain": ", "}, {"name": 7}, {"plain": ", "}, {"name": 9}, {"plain": "."}], "board": null, "sides": null, "topic": "tournament 4 1", "answers": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "is_edit": true, "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "is_editable": true, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 14:34:37.406423+00', NULL),
	(189, 'f80c3c61-10df-4028-ad6f-6f7a944d6ac1', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of Chaughts: casual, 5 days a move. Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "It has begun."}, {"plain": "\n"}, {"plain": "3 players: "}, {"name": 6}, {"plain": ", "}, {"name": 7}, {"plain": ", "}, {"name": 9}, {"plain": "."}], "board": null, "sides": null, "topic": "tournament 4 23", "answers": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "is_edit": true, "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "is_editable": true, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 14:34:37.408053+00', NULL),
	(190, '609b1f7d-4771-4879-a6a0-923eadb213b7', 1, 32, '{"game": 32, "text": [{"bold": "Game 32"}, {"plain": " · Chaughts"}, {"plain": " has begun: "}, {"name": 6}, {"plain": " (White)"}, {"plain": " vs "}, {"ping": 7}, {"plain": " (Black)"}, {"plain": ", casual, 5 days a move."}, {"plain": " It counts for tournament 4."}], "board": null, "sides": null, "topic": "challenge 32", "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": "", "is_asked_for": false, "is_last_look": false, "thread_title": [{"plain": "Game 32: "}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "has_onlookers": true}', 38, 'pending', NULL, '2027-03-30 14:34:37.414426+00', NULL),
	(191, 'd86bb82c-f8b4-4c52-b1d1-828e537ae38f', 38, 32, '{"game": 32, "text": [{"bold": "Game 32"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"bold": "Tournament 4: Summer cup"}, {"plain": ", round 1, casual: "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", once with each side."}, {"plain": "\n"}, {"ping": 6}, {"plain": " to move (White)"}, {"plain": ", due "}, {"time": "2027-04-04T14:34:37.416036Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": {"names": [{"name": 6}, {"name": 7}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "topic": "board 32 38", "answers": null, "choices": [[{"label": "Pawn a2", "command": {"game": [[32, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[32, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[32, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[32, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[32, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[32, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[32, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[32, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[32, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[32, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rh1-h2", "command": {"game": [[32, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Qd1-d2", "command": {"game": [[32, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[32, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[32, null], "menu"]}, "emphasis": "plain"}]], "is_step": false, "is_board": true, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 14:34:37.419327+00', NULL),
	(196, '39a433db-5794-4730-a5cb-25862708b501', 1, NULL, '{"game": null, "text": [{"bold": "Challenge 34"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges "}, {"plain": "anyone"}, {"plain": " to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": 16 orthogonal men (White) vs chess army (Black)."}, {"plain": " Engine games slightly favour White."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", casual, 5 days a move"}, {"plain": ". The challenge ends "}, {"time": "2027-04-06T14:34:37.439522Z"}, {"plain": "; until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "topic": "challenge 34", "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 34]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 34]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 14:34:37.446994+00', NULL),
	(197, '7b062f1f-a2cd-4026-9a9b-ff1d92decdbc', 23, NULL, '{"game": null, "text": [{"bold": "Challenge 34"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges "}, {"plain": "anyone"}, {"plain": " to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": 16 orthogonal men (White) vs chess army (Black)."}, {"plain": " Engine games slightly favour White."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", casual, 5 days a move"}, {"plain": ". The challenge ends "}, {"time": "2027-04-06T14:34:37.439522Z"}, {"plain": "; until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "topic": "challenge 34", "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 34]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 34]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 14:34:37.446994+00', NULL);
INSERT INTO public.places OVERRIDING SYSTEM VALUE VALUES
	(24, 'matrix', 'direct', '@cat-1440e243:localhost', NULL, NULL, NULL, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(17, 'discord', 'thread', '1587478888517206016', 1, 1, 18, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(25, 'matrix', 'thread', '!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc $382i65Nn31KnU9DaaRaSqhKx5Y52OMZPV9SNv7245Dw', 1, 23, 24, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(2, 'discord', 'thread', '1587478879885328384', 1, 1, 1, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(6, 'discord', 'thread', '1587478881772765184', 1, 1, 5, false, '-infinity', 9, 0, NULL, NULL, NULL, false),
	(13, 'discord', 'thread', '1587478886524911616', 1, 1, 12, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(3, 'discord', 'thread', '1587478880422199296', 1, 1, 2, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(10, 'discord', 'thread', '1587478884742332416', 1, 1, 9, false, '-infinity', 5, 0, NULL, NULL, NULL, false),
	(7, 'discord', 'thread', '1587478883148496896', 1, 1, 6, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(4, 'discord', 'thread', '1587478880816463872', 1, 1, 3, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(18, 'discord', 'thread', '1587478888953413632', 1, 1, 19, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(5, 'discord', 'thread', '1587478881344946176', 1, 1, 4, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(8, 'discord', 'thread', '1587478883530178560', 1, 1, 7, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(19, 'discord', 'thread', '1587478889079242752', 1, 1, 20, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(11, 'discord', 'thread', '1587478885295980544', 1, 1, 10, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(38, 'discord', 'thread', NULL, 1, 1, 32, false, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(22, 'discord', 'direct', '1587478868787200003', NULL, NULL, NULL, true, '2026-12-30 14:34:25.634412+00', 2, 1, NULL, NULL, NULL, false),
	(39, 'discord', 'thread', NULL, 1, 1, 33, false, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(9, 'discord', 'thread', '1587478884092215296', 1, 1, 8, false, '-infinity', 4, 0, NULL, NULL, NULL, false),
	(14, 'discord', 'thread', '1587478887477018624', 1, 1, 15, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(15, 'discord', 'thread', '1587478887737065472', 1, 1, 16, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(20, 'discord', 'thread', '1587478895836266496', 1, 1, 21, false, '-infinity', 4, 0, NULL, NULL, NULL, false),
	(12, 'discord', 'thread', '1587478885841240064', 1, 1, 11, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(21, 'discord', 'thread', '1587478896230531072', 1, 1, 22, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(16, 'discord', 'thread', '1587478888139718656', 1, 1, 17, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(23, 'matrix', 'channel', '!AW7m3UtmzA-ahCC0OOsjU0VZom2QC6fuH8tS93t57Sc', 1, NULL, NULL, false, '2027-03-30 14:34:41.462423+00', 13, 0, 1, 2, NULL, true),
	(28, 'terminal', 'thread', NULL, 3, 27, 25, true, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(37, 'discord', 'direct', '1587478868787200002', NULL, NULL, NULL, false, '2027-03-30 14:34:41.470622+00', 2, 0, NULL, NULL, NULL, false),
	(26, 'discord', 'thread', '1620456222329143296', 1, 1, 24, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(27, 'terminal', 'channel', '#terminal room', 3, NULL, NULL, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(29, 'discord', 'direct', '1587478879440732160', NULL, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(32, 'discord', 'thread', '1620456227848847360', 1, 1, 26, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(34, 'discord', 'thread', '1620456230826803200', 1, 1, 28, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(33, 'discord', 'thread', '1620456228855480320', 1, 1, 27, false, '-infinity', 6, 0, NULL, NULL, NULL, false),
	(31, 'discord', 'channel', '1620456227127427072', 1, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(35, 'discord', 'thread', '1620456230856163328', 1, 1, 29, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(36, 'discord', 'channel', '1620456236514279424', 1, NULL, NULL, true, '2027-03-30 14:34:36.437779+00', 4, 2, NULL, NULL, NULL, false),
	(1, 'discord', 'channel', '1587478868787200001', 1, NULL, NULL, false, '2027-03-30 14:34:38.298014+00', 54, 1, 23, NULL, NULL, false);
INSERT INTO public.platforms VALUES
	('terminal', '2027-03-30 14:34:31.093202+00'),
	('discord', '2027-03-30 14:34:37.189137+00'),
	('matrix', '2027-03-30 14:34:37.304088+00');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES
	(1, 'Computer (level 1)', '{}', '{}', 1, NULL),
	(2, 'Computer (level 2)', '{}', '{}', 2, NULL),
	(3, 'Computer (level 3)', '{}', '{}', 3, NULL),
	(4, 'Computer (level 4)', '{}', '{}', 4, NULL),
	(5, 'Computer (level 5)', '{}', '{}', 5, NULL),
	(9, 'carol', '{}', '{}', NULL, NULL),
	(7, 'bob', '{"theme": "brown", "confirm": false, "automove": false, "time_zone": null, "text_board": false, "orientation": "mine", "dm_reminders": true, "skips_last_look": false}', '{"year": 0, "until": null, "days_used": 0}', NULL, NULL),
	(11, 'ann', '{}', '{}', NULL, NULL),
	(13, 'ben', '{}', '{}', NULL, NULL),
	(14, 'ann', '{}', '{}', NULL, NULL),
	(15, 'ben', '{}', '{}', NULL, NULL),
	(10, 'Anonymous', '{}', '{}', NULL, NULL),
	(16, 'dave', '{"theme": "color_blind", "confirm": true, "automove": true, "time_zone": "Europe/Berlin", "text_board": true, "orientation": "black", "dm_reminders": true, "skips_last_look": false}', '{"year": 2027, "until": "2027-04-09T14:34:31.115169Z", "days_used": 10}', NULL, '{"fen": "7K/8/7k/8/6P1/4r2N/4R3/6Rq b - - 0 1", "board": {"exercise": [{"puzzle": 506}, 0]}, "place": 1, "variant": "chaughts", "is_set_aside": false}'),
	(6, 'alice', '{"theme": "brown", "confirm": false, "automove": false, "time_zone": null, "text_board": false, "orientation": "mine", "dm_reminders": false, "skips_last_look": false}', '{"year": 2027, "until": null, "days_used": 0}', NULL, '{"fen": "rn1qkbnr/ppppp1pp/5p2/8/3D4/D3D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 2", "board": {"replay": [{"import": [1, 0]}, 2, false]}, "place": 1, "variant": "vs-checkers", "is_set_aside": true}');
INSERT INTO public.puzzle_ratings VALUES
	(101, 776.4032602321294, 189.86018729539464, 0.060001689418425624);
INSERT INTO public.puzzle_tries VALUES
	(6, 101, 'solved', false, '2027-03-30 14:34:32.813804+00'),
	(16, 506, NULL, false, '2027-03-30 14:34:32.831725+00');
INSERT INTO public.ratings VALUES
	(1, 'vs-checkers-16', 7, 1500, 290.31896161384265, 0.05999896144314354, '{1500}'),
	(1, 'vs-checkers-24', 7, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, '{1337.6891}'),
	(1, 'vs-checkers-16', 6, 1500, 290.31896161384265, 0.05999896144314354, '{1500}'),
	(1, 'vs-checkers-24', 6, 1662.3108939062977, 290.3189637179804, 0.05999967537233814, '{1662.3109}');
INSERT INTO public.reviews VALUES
	(8, 'white', 2, '{"mistakes": [], "advantage": [0.2867303, 0.26129705, 0.3474142]}');
INSERT INTO public.seasons OVERRIDING SYSTEM VALUE VALUES
	(1, 'monthly', 'UTC');
INSERT INTO public.shards VALUES
	('terminal', 1, 0, '2027-03-30 14:34:31.093202+00'),
	('discord', 1, 0, '2027-03-30 14:34:37.189137+00'),
	('matrix', 1, 0, '2027-03-30 14:34:37.304088+00');
INSERT INTO public.sign_ins OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 1, '\x13aef9e55476b43fd4e9351b9783df4af1cc2cf017a6e6c51ce7128378502840', false, '2027-04-29 14:34:33.396077+00'),
	(2, 7, 1, '\xd53c36728a685207d08b258b470f472d619b78ffda6e153413acf82add0d218e', true, '2027-03-30 14:44:33.4052+00');
INSERT INTO public.solvers VALUES
	(6, 922.527399207894, 288.7582908882965, 0.06000175616124288, 1, 1, 1);
INSERT INTO public.tournaments OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 9, 'Spring cup', 'round_robin', 'chaughts', 3, true, 'finished', 3, 3, 8, NULL, '2026-12-29 14:34:20.625779+00', true),
	(2, 1, 9, NULL, 'swiss', 'chaughts', 3, false, 'cancelled', 0, 0, 0, NULL, NULL, false),
	(3, 1, 9, 'Winter cup', 'round_robin', 'chaughts', 5, false, 'open', 0, 0, 0, 1, '2027-04-29 14:34:31.75547+00', false),
	(4, 1, 9, 'Summer cup', 'swiss', 'chaughts', 5, false, 'running', 3, 0, 0, NULL, '2027-03-30 14:34:37.392889+00', true);
SELECT pg_catalog.setval('public.analyses_id_seq', 1, true);
SELECT pg_catalog.setval('public.clubs_id_seq', 6, true);
SELECT pg_catalog.setval('public.daily_puzzles_id_seq', 1, true);
SELECT pg_catalog.setval('public.engine_jobs_id_seq', 4, true);
SELECT pg_catalog.setval('public.entrants_id_seq', 8, true);
SELECT pg_catalog.setval('public.game_numbers', 35, true);
SELECT pg_catalog.setval('public.imports_id_seq', 1, true);
SELECT pg_catalog.setval('public.matrix_events_serial_seq', 67, true);
SELECT pg_catalog.setval('public.matrix_menus_serial_seq', 20, true);
SELECT pg_catalog.setval('public.outbox_id_seq', 198, true);
SELECT pg_catalog.setval('public.places_id_seq', 39, true);
SELECT pg_catalog.setval('public.players_id_seq', 16, true);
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
CREATE INDEX sign_ins_player_id_idx ON public.sign_ins USING btree (player_id);
CREATE INDEX tournaments_place_id_idx ON public.tournaments USING btree (place_id);
CREATE INDEX tournaments_season_idx ON public.tournaments USING btree (season) WHERE (season IS NOT NULL);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.analyses
    ADD CONSTRAINT analyses_game_number_fkey FOREIGN KEY (game_number) REFERENCES public.games(number);
ALTER TABLE ONLY public.analyses
    ADD CONSTRAINT analyses_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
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
