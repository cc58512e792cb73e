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
	(1, 'games', '2026-12-29 15:31:36.140375+00', true, '\x148e96394ebc8e27faa6713305a3e4f9592198d034612b189c6c87d6cddeb80903d0cf02294e57e4cb9ae3c2c76dc29f', 36442424),
	(2, 'matrix and links', '2026-12-29 15:31:36.177652+00', true, '\x6d16955be5b4e636390796ae6e61f6e20f24f959ab610299fa1f32ba115cd07a83d57a7a0719f4522cc697330e3c9fa9', 9063293),
	(3, 'computer', '2026-12-29 15:31:36.187178+00', true, '\xde511d33c5d88638f85bb592fc85cdc428f7baf94d1b19586a775e5bd1d878ad09e8be3bae8d4e4f37cc32e74cab587c', 6134077),
	(4, 'clubs', '2026-12-29 15:31:36.193736+00', true, '\xd12ba74b8649ce0b4bf72cf93a942b7f7aa000ce497ed1f6141d530c528951f676010ba50b7eae0fb285f1543e9adc69', 24140127),
	(5, 'shards and limits', '2026-12-29 15:31:36.218515+00', true, '\xfa78127d1fd58c41394a04e2ff699dd8fbba682d09dc006f781f05e077826c8596ff7cfb2ab77fec2b30084eba984709', 4372478),
	(6, 'arrival order and turns', '2026-12-29 15:31:36.223289+00', true, '\x4c02ff9626737174b8d0425b520642096e8ddaaf66bff91fcda1db53f03e48c7a79b09e83083f854586ad6c87b21aece', 7274413),
	(7, 'boards and buttons', '2026-12-29 15:31:36.231008+00', true, '\x025802dc6dfb2955f8bad1f7a3a6fa961240d158a98e7b02970508282adcdec1c6681d168411b53d7bff61e918a648f4', 3677166),
	(8, 'lessons and puzzles', '2026-12-29 15:31:36.235094+00', true, '\xa1e823825dda689bfaf5133782be6a8c5c52950edfa4c8fab003577a32a9637c69adc94d694385fd15b1c53a5616f410', 15097262),
	(9, 'seasons and matches', '2026-12-29 15:31:36.250605+00', true, '\xa456f4054a47c5a33dc28bd6ca26b99f593b3d9a9537c1f6b96333a6c4dc94caac2adae1afa641d64e52b3cd262823d4', 5428626),
	(10, 'sign ins', '2026-12-29 15:31:36.256417+00', true, '\xa94a5e75447010a849d0431f215061d83b95a868e1df99f821614339f6d98abbfe7ba522a43b700ebabd37671bc1693a', 6334673);
INSERT INTO public.accounts VALUES
	('discord', '1587493296475734018', 6),
	('discord', '1587493296475734019', 7),
	('discord', '1587493296475734020', 9),
	('matrix', '@ann-32355558:localhost', 11),
	('matrix', '@cat-288bf882:localhost', 6),
	('matrix', '@ben-9d66423e:localhost', 13),
	('terminal', 'ann', 14),
	('terminal', 'ben', 15),
	('discord', '1587493309247389696', 16);
INSERT INTO public.analyses OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '{a7-a6}', 'white', 26, 1, '2027-03-30 15:31:55.2676+00', '{"replay": [{"game": 26}, 1, false]}', false);
INSERT INTO public.bars VALUES
	(1, 16);
INSERT INTO public.blocks VALUES
	(7, 16);
INSERT INTO public.challenges VALUES
	(1, 1, 1, 6, 7, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', 'white', 3, NULL, '2027-01-05 15:31:39.147414+00', 'accepted', false, false, NULL),
	(2, 1, 1, 6, 7, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-05 15:31:39.32806+00', 'accepted', false, false, NULL),
	(3, 1, 1, 6, 7, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', 'white', 3, NULL, '2027-01-05 15:31:39.457154+00', 'accepted', false, false, NULL),
	(4, 1, 1, 6, 7, 'chaughts', '7k/p7/8/8/8/8/8/KR6 w - - 99 80', 'white', 3, NULL, '2027-01-05 15:31:39.560478+00', 'accepted', false, false, NULL),
	(5, 1, 1, 6, 7, 'chaughts', 'k7/p7/8/8/8/8/8/4K2R w - - 0 1', 'white', 3, NULL, '2027-01-05 15:31:39.672366+00', 'accepted', false, false, NULL),
	(6, 1, 1, 6, 7, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-05 15:31:39.969928+00', 'accepted', false, false, NULL),
	(7, 1, 1, 6, 7, 'vs-checkers', '7k/8/8/8/8/8/1p6/D7 b - - 0 1', 'white', 3, NULL, '2027-01-05 15:31:40.07953+00', 'accepted', false, false, NULL),
	(8, 1, 1, 6, 7, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'white', 3, NULL, '2027-01-05 15:31:40.175999+00', 'accepted', true, false, NULL),
	(9, 1, 1, 6, 7, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-05 15:31:40.40589+00', 'accepted', true, false, NULL),
	(10, 1, 1, 6, 7, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-05 15:31:40.549922+00', 'accepted', true, false, NULL),
	(11, 1, 1, 6, 7, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', 'white', 3, NULL, '2027-01-05 15:31:40.708506+00', 'accepted', true, false, NULL),
	(12, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-01-05 15:31:40.859547+00', 'accepted', false, false, NULL),
	(13, 1, 1, 7, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, 12, '2027-01-05 15:31:40.982754+00', 'declined', false, false, NULL),
	(14, 1, 1, 9, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-05 15:31:41.005966+00', 'cancelled', false, false, NULL),
	(21, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 1, NULL, '2027-01-05 15:31:43.13056+00', 'accepted', false, false, NULL),
	(22, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', NULL, NULL, '2027-01-05 15:31:43.24038+00', 'accepted', false, false, NULL),
	(23, 1, 1, 9, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-05 15:31:43.313771+00', 'open', false, false, NULL),
	(24, 1, 1, 7, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'black', 3, NULL, '2027-04-06 15:31:50.931954+00', 'accepted', false, false, NULL),
	(25, 3, 27, 14, 15, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-04-06 15:31:52.174112+00', 'accepted', false, false, NULL),
	(26, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-06 15:31:52.548142+00', 'accepted', true, false, NULL),
	(27, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-06 15:31:52.825574+00', 'accepted', false, false, NULL),
	(28, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-06 15:31:53.208307+00', 'accepted', false, true, 29),
	(30, 1, 36, 9, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 5, NULL, '2027-04-06 15:31:55.445251+00', 'open', false, false, NULL),
	(34, 1, 1, 9, NULL, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', NULL, 5, NULL, '2027-04-06 15:31:59.324252+00', 'open', false, false, NULL);
INSERT INTO public.clubs OVERRIDING SYSTEM VALUE VALUES
	(2, 'matrix', '!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '{}'),
	(3, 'terminal', 'terminal', '{}'),
	(1, 'discord', '1587493296475734016', '{"days": 5, "rated": false, "variant": "chaughts", "game_channel": null}');
INSERT INTO public.daily_channels VALUES
	(1, true, 'vs-checkers', '2027-03-31 15:31:53.631504+00');
INSERT INTO public.daily_puzzles OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 96);
INSERT INTO public.daily_solvers VALUES
	(1, 6);
INSERT INTO public.engine_jobs OVERRIDING SYSTEM VALUE VALUES
	(2, 'review', 9, 2, 6, 1, '2027-03-30 15:32:59.3693+00', 0),
	(3, 'hint', 31, 0, 6, 37, '2027-03-30 15:32:59.3693+00', 0),
	(4, 'move', 35, 0, 6, 37, '2027-03-30 15:32:59.3693+00', 1);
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
	('discord', '1620470653402480640', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link 2E3F-3A14-F5EF"}, {"plain": " in a direct message to me on Matrix. The code works once, for 10 minutes."}, {"plain": " Whoever enters it can move for you, so give it to nobody."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:50.667782+00', 6, '2027-03-30 15:31:50.66+00', false),
	('matrix', '$bMJiBRGLaJfkM8kNqTnR_ftut7qe3FY3XKWiKeleOZE', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Hello! I host six crosses of chess and draughts. "}, {"command": "practice"}, {"plain": " starts a game against the computer, and "}, {"command": "challenge"}, {"plain": " one against a person. "}, {"command": "help"}, {"plain": " has the rules and the rest.\nIf my boards come without text, send "}, {"command": "captions off"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "First lesson", "command": {"learn": "diagonal"}, "emphasis": "main"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:50.433413+00', 6, '2026-12-29 15:31:50.091+00', false),
	('matrix', '$s1cy9fLwTJbSHRPt0xk48633R64pCV3jmijU2uKviBU', '{"reach": "receipt", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 7}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:51.192654+00', 13, '2026-12-29 15:31:51.121+00', false),
	('discord', '1620470661103222784', '{"reach": "receipt", "message": {"text": [], "choices": []}}', '2027-03-30 15:31:52.501303+00', NULL, '2027-03-30 15:31:52.496+00', false),
	('discord', '1620470661304549376', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 26"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:52.551395+00', 6, '2027-03-30 15:31:52.544+00', false),
	('discord', '1620470662474760192', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 27"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:52.828431+00', 6, '2027-03-30 15:31:52.823+00', false),
	('discord', '1620470663628193792', '{"reach": "asker", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Analyse", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}, {"label": "History", "command": {"game": [[27, null], {"history": null}]}, "emphasis": "plain"}, {"label": "Replay", "command": {"game": [[27, null], {"replay": "gif"}]}, "emphasis": "plain"}, {"label": "Export", "command": {"game": [[27, null], "export"]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}, {"label": "Settings", "command": {"settings": []}, "emphasis": "plain"}], [{"label": "Move", "command": {"game": [[27, 2], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "Offer a draw", "command": {"game": [[27, 2], {"offer": "draw"}]}, "emphasis": "plain"}, {"label": "Take back", "command": {"game": [[27, 2], {"offer": "takeback"}]}, "emphasis": "plain"}, {"label": "Resign", "command": {"game": [[27, 2], "resign"]}, "emphasis": "danger"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:53.104049+00', 6, '2027-03-30 15:31:53.098+00', false),
	('discord', '1620470663791771648', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You have declined."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:53.142642+00', 6, '2027-03-30 15:31:53.137+00', false),
	('discord', '1620470665767288832', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Jump the bishop"}, {"plain": " · Diagonal men, lesson 1 of 6"}, {"plain": "\n"}, {"plain": "Your man takes by jumping an enemy that is diagonally next to it. Take the bishop."}, {"plain": "\n"}, {"plain": "Which move?"}], "board": {"fen": "7k/8/8/8/1p1b4/2D5/8/8 w - - 0 1", "marks": "movable", "theme": "brown", "warns": true, "bottom": "white", "variant": "vs-checkers-24", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "c3xa5", "command": {"solve": [{"lesson": 1}, 0, {"pick": ["c3xa5", 0]}]}, "emphasis": "main"}, {"label": "c3xe5", "command": {"solve": [{"lesson": 1}, 0, {"pick": ["c3xe5", 0]}]}, "emphasis": "main"}], [{"label": "Hint", "command": {"solve": [{"lesson": 1}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show", "command": {"solve": [{"lesson": 1}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"solve": [{"lesson": 2}, 0, {"pick": ["", 0]}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:53.614378+00', 6, '2027-03-30 15:31:53.608+00', false),
	('discord', '1620470672864051200', '{"reach": "asker", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", as PGN."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "All my games", "command": {"export_all": 0}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": {"pgn": {"name": "chaughts-game-26.pgn", "text": "[Event \"rated game\"]\n[Site \"Chaughts\"]\n[Date \"2027.03.30\"]\n[Round \"-\"]\n[White \"alice\"]\n[Black \"bob\"]\n[GameId \"26\"]\n[Termination \"unterminated\"]\n[Result \"*\"]\n[Variant \"chaughts\"]\n[SetUp \"1\"]\n[FEN \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\"]\n\n1. e2-e3 *\n\n"}}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:55.307288+00', 6, '2027-03-30 15:31:55.3+00', false),
	('discord', '1620470689372831744', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "topic": null, "is_nod": true, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:59.248693+00', 6, '2027-03-30 15:31:59.236+00', false),
	('discord', '1620470689603518464', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:59.314693+00', 9, '2027-03-30 15:31:59.291+00', false),
	('discord', '1620470689796456448', '{"reach": "receipt", "message": {"game": 35, "text": [{"bold": "Game 35"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 1}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[35, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:59.346608+00', 6, '2027-03-30 15:31:59.337+00', false),
	('discord', '1620470672624975872', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Puzzle 514"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You are White. Win material in 1 move."}, {"plain": "\n"}, {"bold": "White must capture."}, {"plain": " "}, {"plain": "Which move?"}], "board": {"fen": "r3k1nr/p1pb2p1/1n1b3p/1p6/1p2NP2/7p/PB2N3/R2Q1K1R w - - 0 1", "marks": "movable", "theme": "color_blind", "warns": true, "bottom": "black", "variant": "chaughts", "with_text": true}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Ne4xc6(d6)xa6", "command": {"solve": [{"puzzle": 514}, 0, {"pick": ["Ne4xc6(d6)xa6", 0]}]}, "emphasis": "main"}, {"label": "Ne4xc6(d6)xc8", "command": {"solve": [{"puzzle": 514}, 0, {"pick": ["Ne4xc6(d6)xc8", 0]}]}, "emphasis": "main"}], [{"label": "Hint", "command": {"solve": [{"puzzle": 514}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show", "command": {"solve": [{"puzzle": 514}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "chaughts"}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": "Europe/Berlin", "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:55.25396+00', 16, '2027-03-30 15:31:55.243+00', false),
	('discord', '1620470649732464640', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link 2EE4-55B0-1BD7"}, {"plain": " in the Matrix room, as a moderator. The code works once, for 10 minutes."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:49.797501+00', 6, '2027-03-30 15:31:49.785+00', false),
	('discord', '1620470660973199360', '{"reach": "secret", "message": {"game": null, "text": [{"name": 16}, {"plain": " can no longer challenge you or accept your challenges. "}, {"command": "unblock"}, {"plain": " undoes that."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:52.469965+00', 7, '2027-03-30 15:31:52.465+00', false),
	('discord', '1620470661245829121', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link D62B-9759-AC42"}, {"plain": " in the Matrix room, as a moderator. The code works once, for 10 minutes."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:52.54195+00', 9, '2027-03-30 15:31:52.53+00', false),
	('discord', '1620470662441205760', '{"reach": "secret", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "Saved"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Your conditional moves, which I show to nobody else:"}, {"plain": "\n"}, {"code": "if e7-e6 then a2-a3"}, {"plain": "\n"}, {"plain": "To add a line, play it on the analysis board and save it, or give the moves to "}, {"command": "if"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a line", "command": {"game": [[26, null], {"analyse": null}]}, "emphasis": "main"}, {"label": "Clear all", "command": {"game": [[26, 1], "clear_lines"]}, "emphasis": "danger"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:52.820774+00', 6, '2027-03-30 15:31:52.815+00', false),
	('discord', '1620470664060207104', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 28"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:53.212279+00', 6, '2027-03-30 15:31:53.201+00', false),
	('discord', '1620470665851174912', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " turned on this channel''s daily puzzle, from Chess vs checkers."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:53.632308+00', 9, '2027-03-30 15:31:53.628+00', false),
	('discord', '1620470654522359808', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 24"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:50.936314+00', 7, '2027-03-30 15:31:50.927+00', false),
	('matrix', '$mrzWulh3VYzH2Vqz8Q1ix0rjwHVDtou9rnwuX5u9QEs', '{"reach": "asker", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "Resign this game? "}, {"name": 7}, {"plain": " would win."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Resign", "command": {"game": [[24, 1], "confirm_resign"]}, "emphasis": "danger"}, {"label": "Keep playing", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}, {"label": "Abort instead", "command": {"game": [[24, 1], "abort"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:51.82371+00', 13, '2026-12-29 15:31:51.772+00', false),
	('matrix', '$isrMOdJNMgnO2JEWk23qDd_umVWMNMLVMy14MJIfV2E', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Captions are off here: a board''s text follows it in a message of its own."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Turn them on", "command": {"captions": true}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:52.03357+00', 13, '2026-12-29 15:31:51.985+00', false),
	('discord', '1620470661136777216', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Your data is deleted. If you give another command, you start as a new player."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:52.518873+00', 10, '2027-03-30 15:31:52.504+00', false),
	('discord', '1620470663351369728', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:53.038248+00', 6, '2027-03-30 15:31:53.032+00', false),
	('discord', '1620470663665942528', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:53.111651+00', 7, '2027-03-30 15:31:53.107+00', false),
	('discord', '1620470663951155200', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play"}, {"plain": ". It starts "}, {"time": "2027-04-29T15:31:53.178656Z"}, {"plain": "."}, {"plain": " A time of day is read as UTC until you give your time zone in "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:53.18331+00', 9, '2027-03-30 15:31:53.175+00', false),
	('discord', '1620470672503341056', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"code": "b6-d4"}, {"plain": " is "}, {"bold": "right."}, {"plain": " Black answers "}, {"code": "Rc3xc7"}, {"plain": "."}, {"plain": "\n"}, {"plain": "1 move to go."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "8/1pr3kp/p3p2n/3p4/3C2p1/8/5D2/8 w - - 0 2", "last": ["8/1pD3kp/p3p2n/3p4/3C2p1/2r5/5D2/8 b - - 1 1", "Rc3xc7"], "marks": "movable", "theme": "brown", "warns": true, "bottom": "white", "variant": "vs-checkers", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Man f2", "command": {"solve": [{"daily": 1}, 1, {"pick": ["f2-…", 0]}]}, "emphasis": "plain"}, {"label": "Crowned d4", "command": {"solve": [{"daily": 1}, 1, {"pick": ["d4-…", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"daily": 1}, 1, "hint"]}, "emphasis": "plain"}, {"label": "Show", "command": {"solve": [{"daily": 1}, 1, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:55.222465+00', 6, '2027-03-30 15:31:55.214+00', false),
	('discord', '1620470672754999296', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Imported"}, {"plain": " · ? vs ? · Chess vs checkers · no result"}, {"plain": "\n"}, {"plain": "Move 2 of 2: 1… "}, {"code": "f7-f6"}], "board": {"fen": "rn1qkbnr/pppppppp/8/8/3D4/D3D1D1/1D1D1D1D/D1D1D1D1 b kq - 0 1", "marks": {"played": "f7-f6"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false}, "sides": {"names": [{"plain": "?"}, {"plain": "?"}], "start": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "halves": null, "promotions": ""}, "topic": null, "answers": null, "choices": [[{"label": "Start", "command": {"browse": [[{"import": [1, 0]}, 0, false], "board"]}, "emphasis": "plain"}, {"label": "Previous", "command": {"browse": [[{"import": [1, 0]}, 1, false], "board"]}, "emphasis": "plain"}, {"label": "Next", "command": {"browse": [[{"import": [1, 0]}, 2, false], "board"]}, "emphasis": "disabled"}, {"label": "End", "command": {"browse": [[{"import": [1, 0]}, 2, false], "board"]}, "emphasis": "disabled"}, {"label": "Jump", "command": {"browse": [[{"import": [1, 0]}, 2, false], "jump"]}, "emphasis": "plain"}], [{"label": "Try a move", "command": {"browse": [[{"import": [1, 0]}, 2, false], {"try": ""}]}, "emphasis": "plain"}, {"label": "Flip", "command": {"browse": [[{"import": [1, 0]}, 2, true], "board"]}, "emphasis": "plain"}, {"label": "GIF", "command": {"imported": [1, 0, "gif"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:55.279946+00', 6, '2027-03-30 15:31:55.274+00', true),
	('matrix', '$wQYZh7ftGW0tYiYBA46dy-DJ_foKinLQT9xke0VgwaU', '{"reach": "receipt", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[24, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:51.591314+00', 13, '2026-12-29 15:31:51.538+00', false),
	('discord', '1620470660948033536', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "You are on vacation, and your clocks are stopped. It ends "}, {"time": "2027-04-09T15:31:52.461479Z"}, {"plain": "."}, {"plain": "\nYou have 20 of 30 days left this year."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "End it now", "command": {"vacation": 0}, "emphasis": "main"}]], "is_step": false, "is_board": false, "time_zone": "Europe/Berlin", "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:52.463906+00', 16, '2027-03-30 15:31:52.459+00', false),
	('discord', '1620470663066157056', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[27, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:52.97762+00', 7, '2027-03-30 15:31:52.964+00', false),
	('discord', '1620470663825326080', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:53.150731+00', 7, '2027-03-30 15:31:53.145+00', false),
	('discord', '1620470664001486848', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "topic": null, "is_nod": true, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:53.197677+00', 6, '2027-03-30 15:31:53.187+00', false),
	('discord', '1620470665352052736', '{"reach": "receipt", "message": {"game": 28, "text": [{"bold": "Game 28"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[28, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:53.536364+00', 7, '2027-03-30 15:31:53.509+00', false),
	('discord', '1620470665813426176', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Jump the bishop"}, {"plain": " · Diagonal men, lesson 1 of 6"}, {"plain": "\n"}, {"code": "c3xe5"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "A man needs an empty square behind its victim."}], "board": {"fen": "7k/8/8/8/1p1b4/2D5/8/8 w - - 0 1", "marks": {"played": "c3xe5"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers-24", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Next", "command": {"solve": [{"lesson": 2}, 0, {"pick": ["", 0]}]}, "emphasis": "main"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:53.624764+00', 6, '2027-03-30 15:31:53.619+00', false),
	('discord', '1620470672557867008', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"code": "d4xh8"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "Themes: taking the king, forcing sacrifice."}, {"plain": "\n"}, {"plain": "Your puzzle rating: 923? (+323)."}], "board": {"fen": "8/1pr3kp/p3p2n/3p4/3C2p1/8/5D2/8 w - - 0 2", "marks": {"played": "d4xh8"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "main"}, {"label": "Other games", "command": "puzzle_menu", "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:55.237653+00', 6, '2027-03-30 15:31:55.227+00', false),
	('discord', '1620470672700473344', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Analysis"}, {"plain": " · from game 26"}, {"plain": "\n"}, {"plain": "1…"}, {"plain": " "}, {"code": "a7-a6"}, {"plain": "\nWhite to move."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1", "marks": {"played": "a7-a6"}, "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Pawn a2", "command": {"analysis": [1, {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"analysis": [1, {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"analysis": [1, {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"analysis": [1, {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e3", "command": {"analysis": [1, {"pick": ["e3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"analysis": [1, {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"analysis": [1, {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"analysis": [1, {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"analysis": [1, {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Ng1-e2", "command": {"analysis": [1, {"pick": ["Ng1-e2", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"analysis": [1, {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bf1-e2", "command": {"analysis": [1, {"pick": ["Bf1-e2", 0]}]}, "emphasis": "plain"}, {"label": "Rh1-h2", "command": {"analysis": [1, {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1", "command": {"analysis": [1, {"pick": ["Qd1-…", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"analysis": [1, {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "Undo", "command": {"analysis": [1, "undo"]}, "emphasis": "plain"}, {"label": "Back to the game", "command": {"browse": [[{"game": 26}, 1, false], "board"]}, "emphasis": "plain"}, {"label": "Flip", "command": {"analysis": [1, "flip"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:55.269583+00', 6, '2027-03-30 15:31:55.261+00', false),
	('discord', '1620470673098932224', '{"reach": "secret", "message": {"game": null, "text": [{"sign_in": [6, 1, "/"]}, {"plain": "\nThis link is yours alone, and works once, within 10 minutes. For 30 days after that, Open board under a game takes you straight there."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Sign out everywhere", "command": "sign_out", "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:55.360004+00', 6, '2027-03-30 15:31:55.356+00', false),
	('matrix', '$A4yu7RdQB_KvYgusnKfqbC_Yb_w1y_UCOTSGr9BDDDo', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Hello! I host six crosses of chess and draughts. "}, {"command": "practice"}, {"plain": " starts a game against the computer, and "}, {"command": "challenge"}, {"plain": " one against a person. "}, {"command": "help"}, {"plain": " has the rules and the rest.\nIf my boards come without text, send "}, {"command": "captions off"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "First lesson", "command": {"learn": "diagonal"}, "emphasis": "main"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:49.66823+00', 11, '2026-12-29 15:31:49.369+00', false),
	('matrix', '$bzj5dIdEmUQsKgqreea_hnxKqa_XOWfnCx6VlCT81rI', '{"reach": "receipt", "message": {"game": null, "text": [{"name": 11}, {"plain": " has linked this place across Discord and Matrix. Challenges now show on both, and anyone can accept."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:49.889927+00', 11, '2026-12-29 15:31:49.814+00', false),
	('matrix', '$ubwwfuWmEMvu5limIXP6fqSIOX04Ppn8uebc8xSvUhU', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Your Discord and Matrix accounts are linked. You can move in your games from either."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:50.839577+00', 6, '2026-12-29 15:31:50.715+00', false),
	('terminal', '752b47fa5e9d8f0ad1d2b72421960e16', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 25"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:52.180543+00', 14, '2027-03-30 15:31:52.174112+00', false),
	('terminal', '225ef748af91bc783dbdd2809e0e2998', '{"reach": "receipt", "message": {"game": 25, "text": [{"bold": "Game 25"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 14}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[25, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:52.20568+00', 15, '2027-03-30 15:31:52.194884+00', false),
	('terminal', 'c9510106d0a1717d228474776ba131e2', '{"reach": "receipt", "message": {"game": 25, "text": [{"bold": "Game 25"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[25, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:52.42066+00', 14, '2027-03-30 15:31:52.416845+00', false),
	('discord', '1620470660906090496', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Orientation: black"}, {"plain": " · the side at the bottom"}, {"plain": "\n"}, {"bold": "Theme: colour-blind"}, {"plain": " · brown, green or colour-blind"}, {"plain": "\n"}, {"bold": "Confirm: on"}, {"plain": " · see a typed move before it is played"}, {"plain": "\n"}, {"bold": "Lastlook: on"}, {"plain": " · see a move that you chose by button before it is played"}, {"plain": "\n"}, {"bold": "Automove: on"}, {"plain": " · when a move leaves you one legal answer, it is played for you"}, {"plain": "\n"}, {"bold": "Textboard: on"}, {"plain": " · the board as text too, for screen readers"}, {"plain": "\n"}, {"bold": "DM: on"}, {"plain": " · reminders by direct message too"}, {"plain": "\n"}, {"bold": "Timezone: Europe/Berlin"}, {"plain": " · for Matrix; set it with "}, {"command": "settings"}, {"plain": " "}, {"code": "timezone Europe/Berlin"}, {"plain": "\nChoose a setting to change it."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Orientation: black", "command": {"settings": [{"orientation": "mine"}]}, "emphasis": "plain"}, {"label": "Theme: colour-blind", "command": {"settings": [{"theme": "brown"}]}, "emphasis": "plain"}, {"label": "Confirm: on", "command": {"settings": [{"confirm": false}]}, "emphasis": "plain"}, {"label": "Lastlook: on", "command": {"settings": [{"last_look": false}]}, "emphasis": "plain"}, {"label": "Automove: on", "command": {"settings": [{"automove": false}]}, "emphasis": "plain"}, {"label": "Textboard: on", "command": {"settings": [{"text_board": false}]}, "emphasis": "plain"}, {"label": "DM: on", "command": {"settings": [{"dm_reminders": false}]}, "emphasis": "plain"}], [{"label": "Vacation", "command": {"vacation": null}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": "Europe/Berlin", "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:52.456416+00', 16, '2027-03-30 15:31:52.449+00', false),
	('discord', '1620470661002559488', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " barred "}, {"name": 16}, {"plain": " from starting games and entering tournaments in this club."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:52.478852+00', 9, '2027-03-30 15:31:52.472+00', false),
	('discord', '1620470661044502528', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s defaults to "}, {"plain": "Chaughts, casual, 5 days a move."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:52.490668+00', 9, '2027-03-30 15:31:52.482+00', false),
	('discord', '1620470661212274688', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link A595-6468-29EE"}, {"plain": " in a direct message to me on Matrix. The code works once, for 10 minutes."}, {"plain": " Whoever enters it can move for you, so give it to nobody."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:52.527345+00', 7, '2027-03-30 15:31:52.522+00', false),
	('discord', '1620470662017581056', '{"reach": "receipt", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[26, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:52.731296+00', 7, '2027-03-30 15:31:52.714+00', false),
	('discord', '1620470662302793728', '{"reach": "receipt", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[26, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:52.789416+00', 6, '2027-03-30 15:31:52.782+00', false),
	('discord', '1620470663489781760', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e7-e6"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Next: game 24", "command": {"game": [[24, null], "board"]}, "emphasis": "main"}, {"label": "Add a conditional move", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:53.070189+00', 7, '2027-03-30 15:31:53.065+00', false),
	('discord', '1620470672276848640', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"plain": "You are White, diagonal men. Win the game in 2 moves."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "8/1pD3kp/pC2p2n/3p4/6p1/2r5/5D2/8 w - - 0 1", "marks": "movable", "theme": "brown", "warns": true, "bottom": "white", "variant": "vs-checkers", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Man c7", "command": {"solve": [{"daily": 1}, 0, {"pick": ["c7-…", 0]}]}, "emphasis": "plain"}, {"label": "Man f2", "command": {"solve": [{"daily": 1}, 0, {"pick": ["f2-…", 0]}]}, "emphasis": "plain"}, {"label": "Crowned b6", "command": {"solve": [{"daily": 1}, 0, {"pick": ["b6-…", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"daily": 1}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show", "command": {"solve": [{"daily": 1}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:55.167138+00', 6, '2027-03-30 15:31:55.16+00', false),
	('discord', '1620470673069572097', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Chaughts"}, {"plain": " ("}, {"code": "chaughts"}, {"plain": "): chess pieces that capture by jumping. Engine games are about even, and 79% are drawn."}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": " ("}, {"code": "vs-checkers"}, {"plain": "): 12 diagonal men (White) vs chess army less a bishop (Black). It is lopsided: Black scores 100% in engine games."}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " ("}, {"code": "vs-checkers-24"}, {"plain": "): 24 diagonal men (White) vs chess army (Black). It is lopsided: White scores 89% in engine games."}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " ("}, {"code": "vs-checkers-16"}, {"plain": "): 16 diagonal men (White) vs chess army (Black). It is lopsided: Black scores 96% in engine games."}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": " ("}, {"code": "vs-orthogonal"}, {"plain": "): 16 orthogonal men (White) vs chess army (Black). Engine games slightly favour White."}, {"plain": "\n"}, {"bold": "Diagonal vs orthogonal"}, {"plain": " ("}, {"code": "diagonal-vs-orthogonal"}, {"plain": "): 16 diagonal men (White) vs 16 orthogonal men (Black). It is lopsided: Black scores 91% in engine games."}, {"plain": "\n"}, {"bold": "Chess vs fair checkers"}, {"plain": " ("}, {"code": "vs-checkers-fair"}, {"plain": "): 20 diagonal men (White) vs chess army (Black). This army is ours, not Frolov''s. Engine games are about even."}, {"plain": "\nHandicaps, where the stronger player starts with less: "}, {"code": "chaughts-queen-odds"}, {"plain": " (from White)"}, {"plain": ", "}, {"code": "chaughts-knights-odds"}, {"plain": " (from White)"}, {"plain": ", "}, {"code": "orthogonal-queen-odds"}, {"plain": " (from Black)"}, {"plain": ", "}, {"code": "orthogonal-men-odds"}, {"plain": " (from White)"}, {"plain": ".\n\n"}, {"plain": "Mark Hedden invented Chaughts (2000), and Daniil Frolov the next five (Chess vs checkers, 2010)."}, {"plain": " Which would you like to learn?"}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Chaughts", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers", "command": {"rules": ["vs-checkers", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 24", "command": {"rules": ["vs-checkers-24", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 16", "command": {"rules": ["vs-checkers-16", 0]}, "emphasis": "plain"}, {"label": "Chess vs orthogonal", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}, {"label": "Diagonal vs orthogonal", "command": {"rules": ["diagonal-vs-orthogonal", 0]}, "emphasis": "plain"}, {"label": "Chess vs fair checkers", "command": {"rules": ["vs-checkers-fair", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:55.353192+00', 6, '2027-03-30 15:31:55.349+00', false),
	('discord', '1620470673455448066', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 30"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:55.448493+00', 9, '2027-03-30 15:31:55.441+00', false),
	('discord', '1620470689305722880', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play"}, {"plain": ", and start it when everyone is in."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:59.232027+00', 9, '2027-03-30 15:31:59.22+00', false),
	('discord', '1620470689528020992', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " has joined, which makes 3 players."}], "board": null, "sides": null, "topic": null, "is_nod": true, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:59.28684+00', 9, '2027-03-30 15:31:59.273+00', false),
	('discord', '1620470672796942337', '{"reach": "asker", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": " · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "board": null, "sides": {"names": [{"name": 6}, {"name": 7}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "topic": null, "answers": null, "choices": [[{"label": "Step through", "command": {"browse": [[{"game": 26}, 0, false], "board"]}, "emphasis": "main"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": {"replay": {"theme": "brown", "bottom": "white", "recording": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "moves": ["e2-e3"], "variant": "chaughts"}}}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:55.290284+00', 6, '2027-03-30 15:31:55.284+00', true),
	('discord', '1620470673019240449', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "This is what I store about you. "}, {"command": "forget"}, {"plain": " deletes it."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": {"json": {"name": "chaughts-data.json", "text": "{\n    \"name\": \"carol\",\n    \"games\": [\n    ],\n    \"blocked\": [\n    ],\n    \"imports\": [\n    ],\n    \"puzzles\": [\n    ],\n    \"ratings\": [\n    ],\n    \"seasons\": [\n        {\n            \"number\": 1,\n            \"period\": \"monthly\",\n            \"time_zone\": \"UTC\"\n        }\n    ],\n    \"accounts\": [\n        {\n            \"platform\": \"discord\",\n            \"external_id\": \"1587493296475734020\"\n        }\n    ],\n    \"analyses\": [\n    ],\n    \"settings\": {\n    },\n    \"vacation\": {\n    },\n    \"challenges\": [\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"cancelled\",\n            \"number\": 14,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"is_match\": false,\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-05T15:31:41.005966+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": null,\n            \"second_game\": null,\n            \"challenger_id\": 9,\n            \"days_per_move\": 3\n        },\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"open\",\n            \"number\": 23,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"is_match\": false,\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-05T15:31:43.313771+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": 7,\n            \"second_game\": null,\n            \"challenger_id\": 9,\n            \"days_per_move\": 3\n        }\n    ],\n    \"link_codes\": [\n        {\n            \"place_id\": 31,\n            \"platform\": \"discord\",\n            \"expires_at\": \"2027-03-30T15:41:52.541159+00:00\"\n        }\n    ],\n    \"open_board\": null,\n    \"tournaments\": [\n    ],\n    \"lessons_done\": [\n    ],\n    \"web_sign_ins\": [\n    ],\n    \"puzzle_rating\": [\n    ],\n    \"barred_from_clubs\": [\n    ],\n    \"tournaments_created\": [\n        {\n            \"name\": \"Spring cup\",\n            \"rated\": true,\n            \"state\": \"finished\",\n            \"number\": 1,\n            \"rounds\": 3,\n            \"season\": null,\n            \"system\": \"round_robin\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 8,\n            \"starts_at\": \"2026-12-29T15:31:41.103633+00:00\",\n            \"days_per_move\": 3,\n            \"posted_rounds\": 3,\n            \"has_fair_tie_breaks\": true\n        },\n        {\n            \"name\": null,\n            \"rated\": false,\n            \"state\": \"cancelled\",\n            \"number\": 2,\n            \"rounds\": 0,\n            \"season\": null,\n            \"system\": \"swiss\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 0,\n            \"starts_at\": null,\n            \"days_per_move\": 3,\n            \"posted_rounds\": 0,\n            \"has_fair_tie_breaks\": false\n        },\n        {\n            \"name\": \"Winter cup\",\n            \"rated\": false,\n            \"state\": \"open\",\n            \"number\": 3,\n            \"rounds\": 0,\n            \"season\": 1,\n            \"system\": \"round_robin\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 0,\n            \"starts_at\": \"2027-04-29T15:31:53.178656+00:00\",\n            \"days_per_move\": 5,\n            \"posted_rounds\": 0,\n            \"has_fair_tie_breaks\": false\n        }\n    ],\n    \"daily_puzzles_solved\": [\n    ],\n    \"older_imports_left_out\": 0,\n    \"waiting_for_the_computer\": [\n    ]\n}"}}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:55.346319+00', 9, '2027-03-30 15:31:55.337+00', true),
	('discord', '1620470689729347584', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 34"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:59.327074+00', 9, '2027-03-30 15:31:59.321+00', false),
	('discord', '1620470672905994241', '{"reach": "asker", "message": {"game": null, "text": [{"name": 6}, {"plain": " in this club"}, {"plain": "\n\n"}, {"bold": "Chaughts"}, {"plain": "\n"}, {"plain": "White: 5 won, 3 drawn, 0 lost"}, {"plain": "\n"}, {"plain": "Black: 2 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": "\n"}, {"plain": "White, diagonal men: 1 won, 0 drawn, 1 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " · rated 1662?"}, {"plain": "\n"}, {"plain": "White, diagonal men: 1 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " · rated 1500?"}, {"plain": "\n"}, {"plain": "White, diagonal men: 0 won, 1 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": "\n"}, {"plain": "White, orthogonal men: 0 won, 0 drawn, 1 lost"}, {"plain": "\n\n"}, {"plain": "Against "}, {"name": 7}, {"plain": ": 7 won, 4 drawn, 2 lost"}, {"plain": "\n"}, {"plain": "Against "}, {"name": 10}, {"plain": ": 2 won, 0 drawn, 0 lost"}, {"plain": "\n\n"}, {"plain": "A ? marks a rating that is still provisional."}, {"plain": "\n\n"}, {"bold": "Puzzles"}, {"plain": " · rated 923?\n1 solved, streak 1, best streak 1"}, {"plain": "\n"}, {"bold": "Tournaments"}, {"plain": ": won 1 of 1."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": {"ratings": [["Chess vs checkers 24", [1662.3109130859375]], ["Chess vs checkers 16", [1500.0]]]}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:55.322749+00', 6, '2027-03-30 15:31:55.31+00', false),
	('discord', '1620470673421893632', '{"reach": "secret", "message": {"game": null, "text": [{"sign_in": [7, 1, "/"]}, {"plain": "\nThis link is yours alone, and works once, within 10 minutes. For 30 days after that, Open board under a game takes you straight there."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Sign out everywhere", "command": "sign_out", "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:55.437705+00', 7, '2027-03-30 15:31:55.433+00', false),
	('discord', '1620470677775581184', '{"reach": "receipt", "message": {"game": 31, "text": [{"bold": "Game 31"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 1}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[31, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:56.479938+00', 6, '2027-03-30 15:31:56.471+00', false),
	('discord', '1620470689444134912', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 7}, {"plain": " has joined, which makes 2 players."}], "board": null, "sides": null, "topic": null, "is_nod": true, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 15:31:59.264549+00', 7, '2027-03-30 15:31:59.253+00', false);
INSERT INTO public.fixtures VALUES
	(1, 0, 1, 2, 15, 16, NULL),
	(1, 1, 2, 0, 17, 18, NULL),
	(1, 2, 0, 1, 19, 20, NULL),
	(4, 0, 2, NULL, NULL, NULL, '{4,0}'),
	(4, 0, 0, 1, 32, 33, NULL);
INSERT INTO public.games VALUES
	(1, 1, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-29 15:31:39.294+00', 6, 7, 2, 2, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 15:31:39.298561+00', '2027-01-01 15:31:39.298561+00', '2026-12-29 15:31:39.298561+00', '2026-12-31 21:31:39.253045+00', '2026-12-29 15:31:39.264138+00', '2026-12-29 15:31:39.296133+00', 'checkmate', 'white', NULL, false, NULL, NULL, ''),
	(10, 1, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', 1, 1, '2026-12-29 15:31:40.659+00', 6, 7, 11, 11, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 15:31:40.663687+00', '2027-01-01 15:31:40.663687+00', '2026-12-29 15:31:40.663687+00', '2026-12-31 21:31:40.58129+00', '2026-12-29 15:31:40.587016+00', '2026-12-29 15:31:40.698048+00', 'adjudicated', 'black', NULL, true, NULL, NULL, ''),
	(2, 1, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-29 15:31:39.424+00', 6, 7, 3, 3, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 15:31:39.42783+00', '2027-01-01 15:31:39.42783+00', '2026-12-29 15:31:39.42783+00', '2026-12-31 21:31:39.386308+00', '2026-12-29 15:31:39.396176+00', '2026-12-29 15:31:39.426595+00', 'stalemate', 'white', NULL, false, NULL, NULL, ''),
	(3, 1, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', '7k/8/8/8/8/2K5/8/8 b - - 0 1', 1, 1, '2026-12-29 15:31:39.529+00', 6, 7, 4, 4, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 15:31:39.532241+00', '2027-01-01 15:31:39.532241+00', '2026-12-29 15:31:39.532241+00', '2026-12-31 21:31:39.490672+00', '2026-12-29 15:31:39.500972+00', '2026-12-29 15:31:39.531097+00', 'bare_kings', NULL, NULL, false, NULL, NULL, ''),
	(19, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 15:31:41.103633+00', 6, 7, 18, 18, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 15:31:41.135832+00', '2027-01-01 15:31:41.135832+00', '2026-12-29 15:31:41.135832+00', '2026-12-31 21:31:41.103633+00', '2026-12-29 15:31:41.136366+00', '2026-12-29 15:31:41.191328+00', 'resignation', 'white', NULL, true, NULL, 1, ''),
	(4, 1, 'chaughts', '7k/p7/8/8/8/8/8/KR6 w - - 99 80', '7k/p7/8/8/8/8/1R6/K7 b - - 100 80', 1, 1, '2026-12-29 15:31:39.641+00', 6, 7, 5, 5, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 15:31:39.64486+00', '2027-01-01 15:31:39.64486+00', '2026-12-29 15:31:39.64486+00', '2026-12-31 21:31:39.610747+00', '2026-12-29 15:31:39.614375+00', '2026-12-29 15:31:39.643693+00', 'no_progress', NULL, NULL, false, NULL, NULL, ''),
	(8, 1, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', 2, 2, '2026-12-29 15:31:40.35+00', 6, 7, 9, 9, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 15:31:40.354045+00', '2027-01-01 15:31:40.354045+00', '2026-12-29 15:31:40.354045+00', '2026-12-31 21:31:40.205028+00', '2026-12-29 15:31:40.209182+00', '2026-12-29 15:31:40.395668+00', 'resignation', 'white', NULL, true, 1, NULL, ''),
	(11, 1, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', 1, 1, '2026-12-29 15:31:40.816+00', 6, 7, 12, 12, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 15:31:40.820348+00', '2027-01-01 15:31:40.820348+00', '2026-12-29 15:31:40.820348+00', '2026-12-31 21:31:40.740433+00', '2026-12-29 15:31:40.745249+00', '2026-12-29 15:31:40.85119+00', 'annulled', NULL, NULL, true, NULL, NULL, ''),
	(20, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 15:31:41.103633+00', 7, 6, 19, 19, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 15:31:41.138695+00', '2027-01-01 15:31:41.138695+00', '2026-12-29 15:31:41.138695+00', '2026-12-31 21:31:41.103633+00', '2026-12-29 15:31:41.139198+00', '2026-12-29 15:31:41.191328+00', 'resignation', 'black', NULL, true, NULL, 1, ''),
	(5, 1, 'chaughts', 'k7/p7/8/8/8/8/8/4K2R w - - 0 1', 'k7/p7/8/8/8/8/8/4K2R w - - 8 5', 8, 8, '2026-12-29 15:31:39.939+00', 6, 7, 6, 6, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 15:31:39.942524+00', '2027-01-01 15:31:39.942524+00', '2026-12-29 15:31:39.942524+00', '2026-12-31 21:31:39.703128+00', '2026-12-29 15:31:39.710936+00', '2026-12-29 15:31:39.941699+00', 'repetition', NULL, NULL, false, NULL, NULL, ''),
	(9, 1, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', 2, 2, '2026-12-29 15:31:40.495+00', 6, 7, 10, 10, NULL, DEFAULT, '[{"by": "white", "kind": "draw", "declined": false}]', '[[], []]', 3, '2026-12-29 15:31:40.49844+00', '2027-01-01 15:31:40.49844+00', '2026-12-29 15:31:40.49844+00', '2026-12-31 21:31:40.435623+00', '2026-12-29 15:31:40.439826+00', '2026-12-29 15:31:40.536663+00', 'agreement', NULL, NULL, true, 2, NULL, ''),
	(6, 1, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', 1, 1, '2026-12-29 15:31:40.049+00', 6, 7, 7, 7, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 15:31:40.052064+00', '2027-01-01 15:31:40.052064+00', '2026-12-29 15:31:40.052064+00', '2026-12-31 21:31:40.019126+00', '2026-12-29 15:31:40.023043+00', '2026-12-29 15:31:40.051206+00', 'king_taken', 'white', NULL, false, NULL, NULL, ''),
	(7, 1, 'vs-checkers', '7k/8/8/8/8/8/1p6/D7 b - - 0 1', '7k/8/8/8/8/8/8/q7 w - - 0 2', 1, 1, '2026-12-29 15:31:40.145+00', 6, 7, 8, 8, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 15:31:40.14816+00', '2027-01-01 15:31:40.14816+00', '2026-12-29 15:31:40.14816+00', '2026-12-31 21:31:40.110188+00', '2026-12-29 15:31:40.118052+00', '2026-12-29 15:31:40.147287+00', 'all_taken', 'black', NULL, false, NULL, NULL, 'q'),
	(12, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 15:31:40.889+00', 6, 7, 13, 13, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 15:31:40.897081+00', '2027-01-01 15:31:40.897081+00', '2026-12-29 15:31:40.897081+00', '2026-12-31 21:31:40.893527+00', '2026-12-29 15:31:40.897569+00', '2026-12-29 15:31:40.973602+00', 'aborted', NULL, NULL, false, NULL, NULL, ''),
	(15, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 15:31:41.103633+00', 7, 10, 14, 14, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 15:31:41.118267+00', '2027-01-01 15:31:41.118267+00', '2026-12-29 15:31:41.118267+00', '2026-12-31 21:31:41.103633+00', '2026-12-29 15:31:41.119732+00', '2026-12-29 15:31:41.162925+00', 'resignation', 'white', NULL, true, NULL, 1, ''),
	(16, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 15:31:41.103633+00', 10, 7, 15, 15, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 15:31:41.12283+00', '2027-01-01 15:31:41.12283+00', '2026-12-29 15:31:41.12283+00', '2026-12-31 21:31:41.103633+00', '2026-12-29 15:31:41.123455+00', '2026-12-29 15:31:41.162925+00', 'resignation', 'black', NULL, true, NULL, 1, ''),
	(17, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 15:31:41.103633+00', 10, 6, 16, 16, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 15:31:41.127744+00', '2027-01-01 15:31:41.127744+00', '2026-12-29 15:31:41.127744+00', '2026-12-31 21:31:41.103633+00', '2026-12-29 15:31:41.129442+00', '2026-12-29 15:31:41.162925+00', 'resignation', 'black', NULL, true, NULL, 1, ''),
	(18, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 15:31:41.103633+00', 6, 10, 17, 17, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 15:31:41.1323+00', '2027-01-01 15:31:41.1323+00', '2026-12-29 15:31:41.1323+00', '2026-12-31 21:31:41.103633+00', '2026-12-29 15:31:41.132809+00', '2026-12-29 15:31:41.162925+00', 'resignation', 'white', NULL, true, NULL, 1, ''),
	(21, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-29 15:31:43.203+00', 6, 7, 20, 20, NULL, DEFAULT, '[]', '[[], []]', 1, '2026-12-29 15:31:43.207201+00', '2026-12-30 15:31:43.207201+00', '2027-03-23 15:31:47.066701+00', '2027-03-29 15:31:47.066701+00', '2026-12-29 15:31:43.173505+00', '2027-03-23 15:31:47.079074+00', 'timeout', 'white', NULL, false, NULL, NULL, ''),
	(22, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 15:31:43.272+00', 6, 7, 21, 21, NULL, DEFAULT, '[]', '[[], []]', NULL, '2026-12-29 15:31:43.280317+00', '2027-03-29 15:31:43.280317+00', '2027-03-30 15:31:49.096242+00', '2027-04-05 15:31:49.096242+00', '2026-12-29 15:31:43.280935+00', '2027-03-30 15:31:49.100585+00', 'abandoned', NULL, NULL, false, NULL, NULL, ''),
	(24, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-29 15:31:51.538+00', 13, 7, 25, 26, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-03-30 15:31:51.589571+00', '2027-04-02 15:31:51.589571+00', '2027-03-30 15:31:51.589571+00', '2027-04-01 21:31:51.181707+00', '2027-03-30 15:31:51.190181+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(25, 3, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-03-30 15:31:52.416845+00', 14, 15, 27, 27, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-03-30 15:31:52.418489+00', '2027-04-02 15:31:52.418489+00', '2027-03-30 15:31:52.418489+00', '2027-04-01 21:31:52.194884+00', '2027-03-30 15:31:52.203348+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(26, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-03-30 15:31:52.782+00', 6, 7, 32, 32, NULL, DEFAULT, '[]', '[[["e7-e6", "a2-a3"]], []]', 5, '2027-03-30 15:31:52.788027+00', '2027-04-04 15:31:52.788027+00', '2027-03-30 15:31:52.788027+00', '2027-04-03 15:31:52.718038+00', '2027-03-30 15:31:52.729004+00', NULL, NULL, NULL, NULL, true, NULL, NULL, ''),
	(27, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', 2, 2, '2027-03-30 15:31:53.065+00', 6, 7, 33, 33, NULL, DEFAULT, '[{"by": "black", "kind": "takeback", "declined": true}, {"by": "black", "kind": "draw", "declined": false}]', '[[], []]', 5, '2027-03-30 15:31:53.068808+00', '2027-04-04 15:31:53.068808+00', '2027-03-30 15:31:53.068808+00', '2027-04-03 15:31:52.967938+00', '2027-03-30 15:31:52.9755+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(28, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 15:31:53.509+00', 6, 7, 34, 34, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-03-30 15:31:53.523658+00', '2027-04-04 15:31:53.523658+00', '2027-03-30 15:31:53.523658+00', '2027-04-03 15:31:53.514114+00', '2027-03-30 15:31:53.524705+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(29, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 15:31:53.509+00', 7, 6, 35, 35, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-03-30 15:31:53.530685+00', '2027-04-04 15:31:53.530685+00', '2027-03-30 15:31:53.530685+00', '2027-04-03 15:31:53.514114+00', '2027-03-30 15:31:53.532385+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(31, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 15:31:56.471+00', 6, 1, 37, 37, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-03-30 15:31:56.478337+00', '2027-06-28 15:31:56.478337+00', '2027-03-30 15:31:56.478337+00', '2027-04-05 15:31:56.475848+00', '2027-03-30 15:31:56.478927+00', NULL, NULL, NULL, 1, false, NULL, NULL, ''),
	(32, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 15:31:59.294319+00', 6, 7, 38, 38, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-03-30 15:31:59.305653+00', '2027-04-04 15:31:59.305653+00', '2027-03-30 15:31:59.305653+00', '2027-04-03 15:31:59.294319+00', '2027-03-30 15:31:59.306762+00', NULL, NULL, NULL, NULL, false, NULL, 4, ''),
	(33, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 15:31:59.294319+00', 7, 6, 39, 39, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-03-30 15:31:59.309937+00', '2027-04-04 15:31:59.309937+00', '2027-03-30 15:31:59.309937+00', '2027-04-03 15:31:59.294319+00', '2027-03-30 15:31:59.310726+00', NULL, NULL, NULL, NULL, false, NULL, 4, ''),
	(35, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 15:31:59.337+00', 1, 6, 37, 37, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-03-30 15:31:59.343187+00', '2027-06-28 15:31:59.343187+00', '2027-03-30 15:31:59.343187+00', '2027-04-05 15:31:59.339855+00', '2027-03-30 15:31:59.343769+00', NULL, NULL, NULL, 1, false, NULL, NULL, '');
INSERT INTO public.imports OVERRIDING SYSTEM VALUE VALUES
	(1, 6, '[{"sides": {"names": [{"plain": "?"}, {"plain": "?"}], "start": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "halves": null, "promotions": ""}, "title": "? vs ? · Chess vs checkers · no result", "recording": {"fen": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "moves": ["c3-d4", "f7-f6"], "variant": "vs-checkers"}}]', '2027-03-30 15:31:55.27835+00');
INSERT INTO public.lessons_done VALUES
	(6, 1);
INSERT INTO public.link_codes VALUES
	('A595646829EE', 'discord', 7, NULL, '2027-03-30 15:41:52.524542+00'),
	('D62B9759AC42', 'discord', 9, 31, '2027-03-30 15:41:52.541159+00');
INSERT INTO public.matrix_events OVERRIDING SYSTEM VALUE VALUES
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$A4yu7RdQB_KvYgusnKfqbC_Yb_w1y_UCOTSGr9BDDDo', 1, '2027-03-30 15:31:49.66922+00', NULL),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$y1g4TVYQS-Cn2iKjsBtASeIKJRP1grQ5ne7YbRAdfBw', 3, '2027-03-30 15:31:49.673181+00', NULL),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$epyaLJbB4rDTbBHoozHjSKdZ95KkazEKiukq3tlLo54', 4, '2027-03-30 15:31:49.764274+00', ''),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$kWFSj-FkgHkaIqcnwuEzDoRV4Qh1Wn3cHPC2cVGnyac', 5, '2027-03-30 15:31:49.818347+00', NULL),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$bzj5dIdEmUQsKgqreea_hnxKqa_XOWfnCx6VlCT81rI', 6, '2027-03-30 15:31:49.890549+00', ''),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$eKcJMrImLFgRj93B8ovXmEgLp4ZSZOjo_PizYUCyWy8', 8, '2027-03-30 15:31:49.963622+00', ''),
	('!lhIL3UkHakRlE9vRhtQH4sz79O0cgGoBVm-Oz_4QVok', '$bMJiBRGLaJfkM8kNqTnR_ftut7qe3FY3XKWiKeleOZE', 9, '2027-03-30 15:31:50.434282+00', NULL),
	('!lhIL3UkHakRlE9vRhtQH4sz79O0cgGoBVm-Oz_4QVok', '$JLpfP1GqqwlY3T-449qMCjXTVw9I38-XRVsShG12c-c', 11, '2027-03-30 15:31:50.437362+00', NULL),
	('!lhIL3UkHakRlE9vRhtQH4sz79O0cgGoBVm-Oz_4QVok', '$zhO4fxoah2J6gR11Lljow5TR8B5St0HnYz53Vt1r04w', 12, '2027-03-30 15:31:50.618246+00', ''),
	('!lhIL3UkHakRlE9vRhtQH4sz79O0cgGoBVm-Oz_4QVok', '$h4AZrZ00EUh4jTC2qPUCGn-ethxX0mRHo3YA2_DAK14', 13, '2027-03-30 15:31:50.665369+00', NULL),
	('!lhIL3UkHakRlE9vRhtQH4sz79O0cgGoBVm-Oz_4QVok', '$ubwwfuWmEMvu5limIXP6fqSIOX04Ppn8uebc8xSvUhU', 14, '2027-03-30 15:31:50.840187+00', ''),
	('!lhIL3UkHakRlE9vRhtQH4sz79O0cgGoBVm-Oz_4QVok', '$i95g6fWjXckR6V_ItCtInBllnZhpGmuRfhCSw6a8o0E', 16, '2027-03-30 15:31:50.941623+00', ''),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$jLBJsjxDbOhAnfnxbQm4JP7Q_aSSqAc8ySR58NdPqfA', 17, '2027-03-30 15:31:51.012737+00', ''),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$ixhMB43ZhhvSa6V8goa-zxbRBzrpCYAkSwgUGClSFBA', 18, '2027-03-30 15:31:51.05581+00', NULL),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$v_xDH99bb0efVoKEt_kgRqlywT1NTOrzL4uwTpEKFd0', 19, '2027-03-30 15:31:51.107105+00', NULL),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$Ij8REO_fm12JLGS2J11cuw4-qJ2ME26h4Cc5xB8lLJk', 20, '2027-03-30 15:31:51.110628+00', NULL),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$s1cy9fLwTJbSHRPt0xk48633R64pCV3jmijU2uKviBU', 21, '2027-03-30 15:31:51.19294+00', ''),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$E2NBMEPXxHb4WT2tQHD6TX1rhjqJox3-nBBvwN2nKes', 23, '2027-03-30 15:31:51.26047+00', ''),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$FIunS5WelJTraDbXg92QvSSJBicTCoj6lN6w-ASFSP8', 24, '2027-03-30 15:31:51.295558+00', '$E2NBMEPXxHb4WT2tQHD6TX1rhjqJox3-nBBvwN2nKes'),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$rjxy88tuKVbRJRV5H-Vww52GbXLG0hwIYqU95rhQ2XU', 25, '2027-03-30 15:31:51.328086+00', NULL),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$Scw81-e1KkmhxXU3s65Q8uvt4ydPVjL3jlH-TOYYL3o', 26, '2027-03-30 15:31:51.512007+00', '$E2NBMEPXxHb4WT2tQHD6TX1rhjqJox3-nBBvwN2nKes'),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$wQYZh7ftGW0tYiYBA46dy-DJ_foKinLQT9xke0VgwaU', 27, '2027-03-30 15:31:51.592253+00', '$E2NBMEPXxHb4WT2tQHD6TX1rhjqJox3-nBBvwN2nKes'),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$ybqzEj2Kv0Hx5YvjjDr_LdKENoJcEofZ6FKquaiJCGc', 29, '2027-03-30 15:31:51.762297+00', '$E2NBMEPXxHb4WT2tQHD6TX1rhjqJox3-nBBvwN2nKes'),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$mrzWulh3VYzH2Vqz8Q1ix0rjwHVDtou9rnwuX5u9QEs', 30, '2027-03-30 15:31:51.824166+00', '$E2NBMEPXxHb4WT2tQHD6TX1rhjqJox3-nBBvwN2nKes'),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$gpJovvT7E1isp1GUXsg6YupOlMeGcrVnUXQEHcNiDCI', 32, '2027-03-30 15:31:51.892195+00', '$E2NBMEPXxHb4WT2tQHD6TX1rhjqJox3-nBBvwN2nKes'),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$l4SDPUg38pqXwjK08r94NL25Qa5k-Iq9RNVdNZGMCak', 33, '2027-03-30 15:31:51.936016+00', NULL),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$g15Zf4nG4bfFeJCaAdGEa3CP_0p6DNY7rzzqn3K4L2E', 34, '2027-03-30 15:31:51.979784+00', NULL),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$_2YrU0gzy6XI1pkVQVqXUn0EMZUftwbemAd3HGk56JM', 35, '2027-03-30 15:31:51.982612+00', NULL),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$isrMOdJNMgnO2JEWk23qDd_umVWMNMLVMy14MJIfV2E', 36, '2027-03-30 15:31:52.034023+00', ''),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$6mAi9TRn0VtFjEeghjI6LXlvIoU5rL8UjG2pyuTyJNg', 38, '2027-03-30 15:31:52.088577+00', ''),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$LX-q7AHdqPzjOXYhdMJrMUQbBZYoudjhQhVmkpn3MYs', 39, '2027-03-30 15:31:52.116789+00', NULL),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$hMMsCRranjhKGp_eyzJeZYYBvcEpiBPxdOniknXt2l0', 40, '2027-03-30 15:31:52.563462+00', ''),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$sWZoawDCq9KNid3YyG_Ru1KoMTBv8TqxjjSZ3S8ajxc', 41, '2027-03-30 15:31:52.61819+00', ''),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$LFBEcz2IQJSBVMlF9W-6WQIG9r7qvW-cdclGPTynF08', 42, '2027-03-30 15:31:52.652345+00', NULL),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$qK_xrm5TNcJjuCnUU7VecpQvXvtJZfRxFCMbphey1ic', 43, '2027-03-30 15:31:52.688744+00', NULL),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$WiuEximE3jUbKzzXRhHL48B6d30-KNHNHvkPBr8_YVM', 44, '2027-03-30 15:31:52.724164+00', NULL),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$0rkFHpiNlLWaxkUgH2ziNlcClhXGLZBgyGwhhE_-QZE', 45, '2027-03-30 15:31:52.725718+00', NULL),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$HtqUvxv6gbsjErgp36_gAAyzTF8fyfOuL3oQGGQa3TQ', 46, '2027-03-30 15:31:52.785756+00', ''),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$hBtCGpYYW3G5eeHFGyALZVYtQZsj8tpYa6eSOBbqvEo', 47, '2027-03-30 15:31:52.886478+00', ''),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$pdLG9NJOJlj_mKuIy-hizLEWcIuA4ZGqVe9S-tvYCBY', 48, '2027-03-30 15:31:52.922622+00', NULL),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$GQ5B6re0wXTH-eGuWqCy0jp153b0rxveB_H1CIgleu4', 49, '2027-03-30 15:31:52.95922+00', NULL),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$YCuug0MbjR-HSBhLNNfrUxbLnb9VXJUPkgXQk2lTNgE', 50, '2027-03-30 15:31:52.960469+00', NULL),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$EKkEr37FGBhXHekhHon2k_heP5gToonzLF4HuTMh2e4', 51, '2027-03-30 15:31:53.003852+00', NULL),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$YOGycIIBsFAipn9QEUblKqJ2WhK8H4as8VZYUvWR3G8', 52, '2027-03-30 15:31:53.05544+00', ''),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$dlNlYZ52IewZVsxAGnC_sQjbaLyyO4SOLGUkSDcsJyY', 53, '2027-03-30 15:31:53.25229+00', ''),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$JO_CfQ4tubUg4uFxEY85aaTgOCk7uNe5TiGjnyQuEG8', 54, '2027-03-30 15:31:53.292155+00', NULL),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$0gbeVXJXLbyS-Pp482uhxwabMkKdHO2wJ5BzSQ4G4ug', 55, '2027-03-30 15:31:53.337411+00', NULL),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$3n0-M7_sk2h9-YP6-z0Vp9WWRN9qT78W0Z-RhZrq6OQ', 56, '2027-03-30 15:31:53.339699+00', NULL),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$ItjD5hUDLR4eI6Cxc_GnaMy50LeUmH_tsD35iw765M0', 57, '2027-03-30 15:31:53.382107+00', NULL),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$H370qpMDIr1TlKlQUECZs4bzaFkeK0TsI-FXdoJiktk', 58, '2027-03-30 15:31:53.418285+00', NULL),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$hWQ3jcdX8UPnWOORlN0jc5UPUHopG5QZ-YfqVRjfjqc', 59, '2027-03-30 15:31:53.486893+00', ''),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$hwNLqF9yZavFU8t144k80VPMXa1bQPYz1cpy5S1Uze0', 60, '2027-03-30 15:31:53.526407+00', NULL),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$9LvqTb0cqBSkOO6AghOe4bLDTwcc7egQC-EHBcf7IXY', 61, '2027-03-30 15:31:53.529267+00', NULL),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$zwN0FeabU5gQpvl7Dsa6IoukwUIZP8P4tLN1MWVLbtM', 62, '2027-03-30 15:31:53.530033+00', NULL),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$lgmN8uLtAtVfbwf3RoAtZs-8vejtceBRGFJkJXaIQeQ', 63, '2027-03-30 15:31:53.578188+00', NULL),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$jdvJyx1K8AZaglD13P1I5jMzj4-HJuFAWbOTL7LXxw4', 64, '2027-03-30 15:31:53.615807+00', ''),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$mAP2u3SJm07ligU1SqOahxqiMqt9Ik6SiQhoAS73XGs', 65, '2027-03-30 15:31:59.329853+00', '');
INSERT INTO public.matrix_menus OVERRIDING SYSTEM VALUE VALUES
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '', '@ann-32355558:localhost', '$epyaLJbB4rDTbBHoozHjSKdZ95KkazEKiukq3tlLo54', 1),
	('!lhIL3UkHakRlE9vRhtQH4sz79O0cgGoBVm-Oz_4QVok', '', '@cat-288bf882:localhost', '$zhO4fxoah2J6gR11Lljow5TR8B5St0HnYz53Vt1r04w', 2),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$E2NBMEPXxHb4WT2tQHD6TX1rhjqJox3-nBBvwN2nKes', '', '$ybqzEj2Kv0Hx5YvjjDr_LdKENoJcEofZ6FKquaiJCGc', 8),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '$E2NBMEPXxHb4WT2tQHD6TX1rhjqJox3-nBBvwN2nKes', '@ben-9d66423e:localhost', '$gpJovvT7E1isp1GUXsg6YupOlMeGcrVnUXQEHcNiDCI', 9),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '', '@ben-9d66423e:localhost', '$6mAi9TRn0VtFjEeghjI6LXlvIoU5rL8UjG2pyuTyJNg', 10),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', '', '', '$mAP2u3SJm07ligU1SqOahxqiMqt9Ik6SiQhoAS73XGs', 20);
INSERT INTO public.matrix_rooms VALUES
	('!lhIL3UkHakRlE9vRhtQH4sz79O0cgGoBVm-Oz_4QVok', '@cat-288bf882:localhost', '$i95g6fWjXckR6V_ItCtInBllnZhpGmuRfhCSw6a8o0E', '2026-12-29 15:31:50.863+00', 's27_1_0_1_2_1_3_12_0_1_1_1_1_1', false),
	('!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', NULL, '$mAP2u3SJm07ligU1SqOahxqiMqt9Ik6SiQhoAS73XGs', '2026-12-29 15:31:59.242+00', 's72_1_0_1_2_1_3_12_0_1_1_1_1_1', false);
INSERT INTO public.moves VALUES
	(1, 1, 'Qh1-h8#', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', '2026-12-29 15:31:39.29917+00'),
	(2, 1, 'Ne4-f6#', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', '2026-12-29 15:31:39.428449+00'),
	(3, 1, 'Ka1xc3', '7k/8/8/8/8/2K5/8/8 b - - 0 1', '2026-12-29 15:31:39.533312+00'),
	(4, 1, 'Rb1-b2', '7k/p7/8/8/8/8/1R6/K7 b - - 100 80', '2026-12-29 15:31:39.645457+00'),
	(5, 1, 'Rh1-h2', 'k7/p7/8/8/8/8/7R/4K3 b - - 1 1', '2026-12-29 15:31:39.743434+00'),
	(5, 2, 'Ka8-b8', '1k6/p7/8/8/8/8/7R/4K3 w - - 2 2', '2026-12-29 15:31:39.772349+00'),
	(5, 3, 'Rh2-h1', '1k6/p7/8/8/8/8/8/4K2R b - - 3 2', '2026-12-29 15:31:39.800048+00'),
	(5, 4, 'Kb8-a8', 'k7/p7/8/8/8/8/8/4K2R w - - 4 3', '2026-12-29 15:31:39.829283+00'),
	(5, 5, 'Rh1-h2', 'k7/p7/8/8/8/8/7R/4K3 b - - 5 3', '2026-12-29 15:31:39.857773+00'),
	(5, 6, 'Ka8-b8', '1k6/p7/8/8/8/8/7R/4K3 w - - 6 4', '2026-12-29 15:31:39.886689+00'),
	(5, 7, 'Rh2-h1', '1k6/p7/8/8/8/8/8/4K2R b - - 7 4', '2026-12-29 15:31:39.914888+00'),
	(5, 8, 'Kb8-a8', 'k7/p7/8/8/8/8/8/4K2R w - - 8 5', '2026-12-29 15:31:39.943132+00'),
	(6, 1, 'c3xe5', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', '2026-12-29 15:31:40.052634+00'),
	(7, 1, 'b2xa1=Q', '7k/8/8/8/8/8/8/q7 w - - 0 2', '2026-12-29 15:31:40.148734+00'),
	(8, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD b kq - 0 1', '2026-12-29 15:31:40.325249+00'),
	(8, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', '2026-12-29 15:31:40.355936+00'),
	(9, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-29 15:31:40.470042+00'),
	(9, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', '2026-12-29 15:31:40.499731+00'),
	(10, 1, 'a3-a4', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-29 15:31:40.66492+00'),
	(11, 1, 'b3-a4', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', '2026-12-29 15:31:40.821483+00'),
	(21, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2026-12-29 15:31:43.208595+00'),
	(24, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-30 15:31:51.591314+00'),
	(25, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-30 15:31:52.42066+00'),
	(26, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-30 15:31:52.789416+00'),
	(27, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-30 15:31:53.038248+00'),
	(27, 2, 'e7-e6', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', '2027-03-30 15:31:53.070189+00');
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(169, 'f0c71594-8f83-4ac6-9995-1d7464e22d18', 1, 29, 'null', 35, 'sent', '1620470665528213504', '2027-03-30 15:31:53.530201+00', 'challenge 29'),
	(166, '8e1368e7-4132-4965-9d27-e9fabe2f496c', 23, NULL, 'null', NULL, 'sent', '$hWQ3jcdX8UPnWOORlN0jc5UPUHopG5QZ-YfqVRjfjqc', '2027-03-30 15:31:53.212279+00', NULL),
	(165, 'a8424908-a07d-49a8-97f1-86812a7c3d56', 1, NULL, 'null', NULL, 'sent', '1620470664131510272', '2027-03-30 15:31:53.212279+00', NULL),
	(173, 'cc21f471-89f0-45be-b5b5-d862e74cce36', 1, NULL, 'null', NULL, 'sent', '1620470665884729344', '2027-03-30 15:31:53.632308+00', NULL),
	(130, '0e9e10b3-a6df-4db2-8f76-13028d2daa41', 26, 24, 'null', NULL, 'sent', '1620470655709347840', '2027-03-30 15:31:51.189754+00', NULL),
	(131, 'a9b468be-ff42-404b-a210-d2be0e9cfcd1', 25, 24, 'null', NULL, 'sent', '$Scw81-e1KkmhxXU3s65Q8uvt4ydPVjL3jlH-TOYYL3o', '2027-03-30 15:31:51.191602+00', NULL),
	(132, '836781ed-ba1f-4f28-910a-fc8d128cf457', 26, 24, 'null', NULL, 'sent', '1620470655747096576', '2027-03-30 15:31:51.191602+00', NULL),
	(146, '30df0dfc-b665-41e8-9c02-d737cf72f293', 23, NULL, 'null', NULL, 'sent', '$sWZoawDCq9KNid3YyG_Ru1KoMTBv8TqxjjSZ3S8ajxc', '2027-03-30 15:31:52.551395+00', NULL),
	(145, '16c31d75-18a9-4403-bfe8-0377398c1e83', 1, NULL, 'null', NULL, 'sent', '1620470661359075328', '2027-03-30 15:31:52.551395+00', NULL),
	(152, '73537e85-8084-46c5-8520-c44d5ed10308', 23, NULL, 'null', NULL, 'sent', '$hBtCGpYYW3G5eeHFGyALZVYtQZsj8tpYa6eSOBbqvEo', '2027-03-30 15:31:52.828431+00', NULL),
	(151, '621c867b-0692-407f-af8c-a5d252737178', 1, NULL, 'null', NULL, 'sent', '1620470662516703232', '2027-03-30 15:31:52.828431+00', NULL),
	(159, 'bfe09581-7d35-48d7-8f46-cf84da50633b', 33, 27, 'null', NULL, 'sent', '1620470663837908993', '2027-03-30 15:31:53.142642+00', NULL),
	(116, 'ab11448c-8e6c-4b69-a4ec-607d8ffa1b5e', 22, 21, '{"game": 21, "text": [{"bold": "Game 21"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"ping": 7}, {"plain": ", it is your move against "}, {"name": 6}, {"plain": ". Your time is up. A move still counts, but "}, {"plain": "you lose on time "}, {"time": "2027-01-06T15:31:43.207201Z"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Move", "command": {"game": [[21, 1], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "Show the board", "command": {"game": [[21, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'set_aside', NULL, '2026-12-30 15:31:45.056607+00', NULL),
	(133, '3b93e13e-8051-4d63-96fd-37c07a54a617', 26, 24, 'null', NULL, 'sent', '1620470657345126400', '2027-03-30 15:31:51.591314+00', 'board 24 26'),
	(134, '7d12faae-ed04-46d3-8477-343f733727d6', 25, 24, 'null', NULL, 'sent', '$ybqzEj2Kv0Hx5YvjjDr_LdKENoJcEofZ6FKquaiJCGc', '2027-03-30 15:31:51.591314+00', NULL),
	(153, '338df49f-f564-42e6-a181-0b5dbf68f8a5', 1, 27, 'null', 33, 'sent', '1620470663162626048', '2027-03-30 15:31:52.973981+00', 'challenge 27'),
	(123, '5ca95bf3-078c-4581-b180-50779369d8cb', 24, NULL, 'null', NULL, 'sent', '$zhO4fxoah2J6gR11Lljow5TR8B5St0HnYz53Vt1r04w', '2027-03-30 15:31:50.433413+00', NULL),
	(128, 'c09d17b2-4768-4c15-878e-ff84c66f05c8', 1, 24, 'null', 26, 'sent', '1620470655663210496', '2027-03-30 15:31:51.187905+00', 'challenge 24'),
	(127, 'e6a59521-2afa-4795-bef0-fba3bed77796', 23, 24, 'null', 25, 'sent', '$E2NBMEPXxHb4WT2tQHD6TX1rhjqJox3-nBBvwN2nKes', '2027-03-30 15:31:51.186917+00', NULL),
	(129, '618726f6-fc72-4cd4-9b04-7bebddc7b9c5', 25, 24, 'null', NULL, 'sent', '$FIunS5WelJTraDbXg92QvSSJBicTCoj6lN6w-ASFSP8', '2027-03-30 15:31:51.189754+00', NULL),
	(120, '525d4533-b16b-4ba5-8af3-80aa28c29204', 23, NULL, 'null', NULL, 'sent', '$epyaLJbB4rDTbBHoozHjSKdZ95KkazEKiukq3tlLo54', '2027-03-30 15:31:49.66823+00', NULL),
	(122, '0cceb889-fd4c-4512-8770-e9d87e9917bf', 1, NULL, 'null', NULL, 'sent', '1620470650198032384', '2027-03-30 15:31:49.889927+00', NULL),
	(121, 'e4edbb98-eee6-4eae-ae5e-968386d68a06', 23, NULL, 'null', NULL, 'sent', '$eKcJMrImLFgRj93B8ovXmEgLp4ZSZOjo_PizYUCyWy8', '2027-03-30 15:31:49.889927+00', NULL),
	(124, '0368ab14-3095-4a99-86d9-6ef4dee5da06', 24, NULL, 'null', NULL, 'sent', '$i95g6fWjXckR6V_ItCtInBllnZhpGmuRfhCSw6a8o0E', '2027-03-30 15:31:50.839577+00', NULL),
	(142, '72f4ee5d-fec6-4297-9fd3-d21e246805c0', 1, NULL, 'null', NULL, 'sent', '1620470661048696832', '2027-03-30 15:31:52.478852+00', NULL),
	(144, 'c844c369-c2c4-434e-baa7-2e921ddb8808', 1, NULL, 'null', NULL, 'sent', '1620470661107417088', '2027-03-30 15:31:52.490668+00', NULL),
	(143, '7f9375a3-b1e3-4d78-bd7c-b80c35be7d17', 23, NULL, 'null', NULL, 'sent', '$hMMsCRranjhKGp_eyzJeZYYBvcEpiBPxdOniknXt2l0', '2027-03-30 15:31:52.478852+00', NULL),
	(160, 'afae1da6-0caf-4829-944e-713433d9f39a', 33, 27, 'null', NULL, 'sent', '1620470663863074816', '2027-03-30 15:31:53.150731+00', NULL),
	(147, '2f0c2c94-964b-4702-b8a8-cd53f6f7f79d', 1, 26, 'null', 32, 'sent', '1620470662105661440', '2027-03-30 15:31:52.725809+00', 'challenge 26'),
	(149, 'b1ebafa1-cbf9-4d4b-a170-099cf90b28f2', 23, 26, 'null', NULL, 'sent', '$HtqUvxv6gbsjErgp36_gAAyzTF8fyfOuL3oQGGQa3TQ', '2027-03-30 15:31:52.731296+00', NULL),
	(148, '3dbfd23a-b9e9-48b0-832d-1ae278b9f6cc', 32, 26, 'null', NULL, 'sent', '1620470662155993088', '2027-03-30 15:31:52.73007+00', NULL),
	(150, 'd6d758a4-75a3-4b45-9d00-b6811354d8d9', 32, 26, 'null', NULL, 'sent', '1620470662357319680', '2027-03-30 15:31:52.789416+00', 'board 26 32'),
	(157, '94c48956-9b6e-4850-8746-be2ebed64942', 33, 27, 'null', NULL, 'sent', '1620470663540113408', '2027-03-30 15:31:53.070189+00', 'board 27 33'),
	(174, 'de265181-b5b4-4286-9f90-a4c67491fbab', 1, NULL, 'null', NULL, 'sent', '1620470672234905600', '2027-03-30 15:31:55.06819+00', 'daily 1'),
	(175, 'd39bd210-e29a-4187-ba61-f1f2c4c453cf', 1, NULL, 'null', NULL, 'sent', '1620470672234905600', '2027-03-30 15:31:55.235226+00', NULL),
	(176, '7c605834-2331-4f5c-98bd-e6a58a38af7b', 36, NULL, '{"game": null, "text": [{"bold": "Challenge 30"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges "}, {"ping": 6}, {"plain": " to "}, {"bold": "Chaughts"}, {"plain": ": chess pieces that capture by jumping."}, {"plain": " Engine games are about even, and 79% are drawn."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", casual, 5 days a move"}, {"plain": ". The challenge ends "}, {"time": "2027-04-06T15:31:55.445251Z"}, {"plain": "; until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "topic": "challenge 30", "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 30]}, "emphasis": "main"}, {"label": "Decline", "command": {"respond": ["decline", 30]}, "emphasis": "plain"}, {"label": "Cancel", "command": {"respond": ["cancel", 30]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 15:31:55.448493+00', NULL),
	(180, 'c61684ad-8a97-49d5-870e-d17260f8bc33', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of Chaughts: casual, 5 days a move. Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "Nobody has joined yet."}], "board": null, "sides": null, "topic": "tournament 4 1", "answers": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "is_editable": true, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 15:31:59.230844+00', NULL),
	(196, 'c3cc95ef-312d-484a-a4ee-5f7c6882395d', 1, NULL, '{"game": null, "text": [{"bold": "Challenge 34"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges "}, {"plain": "anyone"}, {"plain": " to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": 16 orthogonal men (White) vs chess army (Black)."}, {"plain": " Engine games slightly favour White."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", casual, 5 days a move"}, {"plain": ". The challenge ends "}, {"time": "2027-04-06T15:31:59.324252Z"}, {"plain": "; until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "topic": "challenge 34", "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 34]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 34]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 15:31:59.327074+00', NULL),
	(197, 'fc0a33c3-1ad7-40de-a123-6c56363df13e', 23, NULL, '{"game": null, "text": [{"bold": "Challenge 34"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges "}, {"plain": "anyone"}, {"plain": " to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": 16 orthogonal men (White) vs chess army (Black)."}, {"plain": " Engine games slightly favour White."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", casual, 5 days a move"}, {"plain": ". The challenge ends "}, {"time": "2027-04-06T15:31:59.324252Z"}, {"plain": "; until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "topic": "challenge 34", "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 34]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 34]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 15:31:59.327074+00', NULL),
	(126, '40a82109-e9cb-444a-b842-ebe387113bf6', 23, NULL, 'null', NULL, 'sent', '$jLBJsjxDbOhAnfnxbQm4JP7Q_aSSqAc8ySR58NdPqfA', '2027-03-30 15:31:50.936314+00', NULL),
	(125, 'b0ce700f-d7cb-45df-b6d2-62b2a004c2ea', 1, NULL, 'null', NULL, 'sent', '1620470654602051584', '2027-03-30 15:31:50.936314+00', NULL),
	(135, '6922ea21-a602-47b5-b815-c032f366fb4a', 25, 24, 'null', NULL, 'sent', '$gpJovvT7E1isp1GUXsg6YupOlMeGcrVnUXQEHcNiDCI', '2027-03-30 15:31:51.82371+00', NULL),
	(136, 'e2857621-d740-47fa-9d28-5209d2f67002', 23, NULL, 'null', NULL, 'sent', '$6mAi9TRn0VtFjEeghjI6LXlvIoU5rL8UjG2pyuTyJNg', '2027-03-30 15:31:52.03357+00', NULL),
	(137, '0e6afeed-9b28-45fe-be2a-28a35a835500', 27, NULL, 'null', NULL, 'sent', '0e6afeed9b2845febe2a28a35a835500', '2027-03-30 15:31:52.180543+00', NULL),
	(161, '4481bec9-1551-41fb-8ed3-9c34ed7a8626', 1, NULL, 'null', NULL, 'sent', '1620470664014069761', '2027-03-30 15:31:53.182496+00', 'tournament 3 1'),
	(138, 'cd873750-4b8a-41ff-a0e4-5c75784729ec', 27, 25, 'null', 28, 'sent', 'cd8737504b8a41ffa0e45c75784729ec', '2027-03-30 15:31:52.199978+00', NULL),
	(156, '98a7a2dd-038e-4484-a730-548ed4f24ac8', 33, 27, 'null', NULL, 'sent', '1620470663418478592', '2027-03-30 15:31:53.038248+00', NULL),
	(158, '812dee07-3430-4726-b1dd-2d2a3e671312', 33, 27, 'null', NULL, 'sent', '1620470663699496960', '2027-03-30 15:31:53.111651+00', NULL),
	(162, '5ffdbc50-8e33-44b3-80fb-0adcf607c630', 23, NULL, 'null', NULL, 'sent', '$dlNlYZ52IewZVsxAGnC_sQjbaLyyO4SOLGUkSDcsJyY', '2027-03-30 15:31:53.18331+00', 'tournament 3 23'),
	(177, '5d535e3a-0ea1-48c0-a4f8-a9e2635ed83b', 37, 31, 'null', NULL, 'sent', '1620470677834301440', '2027-03-30 15:31:56.477946+00', 'challenge 31'),
	(178, '321115cc-1603-4fb3-a45a-e1d561cea68a', 37, 31, 'null', NULL, 'sent', '1620470677863661568', '2027-03-30 15:31:56.479938+00', 'board 31 37'),
	(139, 'c1642b29-b638-450f-8db9-da4995298a60', 27, 25, 'null', NULL, 'sent', 'c1642b29b638450f8db9da4995298a60', '2027-03-30 15:31:52.202713+00', NULL),
	(140, '7511185f-2c63-4ee3-a33e-ac9c23ae314f', 27, 25, 'null', NULL, 'sent', '7511185f2c634ee3a33eac9c23ae314f', '2027-03-30 15:31:52.204645+00', NULL),
	(141, '1b79d0a7-26f3-4378-857e-bccfbb1a5e57', 27, 25, 'null', NULL, 'sent', '1b79d0a726f34378857ebccfbb1a5e57', '2027-03-30 15:31:52.42066+00', NULL),
	(155, '74f74543-ff72-450a-bc06-ecc2d108283b', 23, 27, 'null', NULL, 'sent', '$YOGycIIBsFAipn9QEUblKqJ2WhK8H4as8VZYUvWR3G8', '2027-03-30 15:31:52.97762+00', NULL),
	(154, 'bc8f9b2f-8bc9-4157-ae7f-98bab6e75dd1', 33, 27, 'null', NULL, 'sent', '1620470663225540608', '2027-03-30 15:31:52.976682+00', NULL),
	(163, '7757ac2b-f4d7-496c-af39-561843beaa43', 1, NULL, 'null', NULL, 'sent', '1620470664014069761', '2027-03-30 15:31:53.196757+00', NULL),
	(164, 'c191c4a8-314f-41b1-8ae1-83ad9dcb88c8', 23, NULL, 'null', NULL, 'sent', '$dlNlYZ52IewZVsxAGnC_sQjbaLyyO4SOLGUkSDcsJyY', '2027-03-30 15:31:53.197677+00', NULL),
	(167, 'b8935b72-3639-42da-b9f0-0e8c5fb3db49', 1, 28, 'null', 34, 'sent', '1620470665490464768', '2027-03-30 15:31:53.522641+00', NULL),
	(168, 'eb082529-1dbf-4de7-9095-cc51f96a7125', 34, 28, 'null', NULL, 'sent', '1620470665620488192', '2027-03-30 15:31:53.525718+00', 'board 28 34'),
	(171, '76270ab3-f39b-4904-8278-6aa96eaf2fee', 1, NULL, 'null', NULL, 'sent', '1620470665603710976', '2027-03-30 15:31:53.536364+00', 'challenge 28'),
	(170, 'f100defb-aa2a-475e-96b9-009c2facce4f', 35, 29, 'null', NULL, 'sent', '1620470665612099584', '2027-03-30 15:31:53.533324+00', 'board 29 35'),
	(172, '4e2e416a-437d-4ea3-9142-074155384c8f', 23, NULL, 'null', NULL, 'sent', '$jdvJyx1K8AZaglD13P1I5jMzj4-HJuFAWbOTL7LXxw4', '2027-03-30 15:31:53.536364+00', NULL),
	(179, '83bd7f09-daf3-4104-8e07-605a5257e132', 1, NULL, '{"game": null, "text": [{"plain": "Review of "}, {"bold": "Game 8"}, {"plain": " · Chess vs checkers 24"}, {"plain": " · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ". The higher the line, the better White stood."}, {"plain": "\nThe computer found no big mistake."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Step through", "command": {"browse": [[{"game": 8}, 0, false], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": {"advantage": [[0.2867302894592285, 0.2612970471382141, 0.34741419553756714], []]}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 15:31:59.202728+00', NULL),
	(181, '68070e22-5423-4850-9a01-5a1b3c57d075', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of Chaughts: casual, 5 days a move. Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "Nobody has joined yet."}], "board": null, "sides": null, "topic": "tournament 4 23", "answers": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "is_editable": true, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 15:31:59.232027+00', NULL),
	(188, 'c3c97b39-9ad9-4533-8ee8-0a1379f9329d', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of Chaughts: casual, 5 days a move. Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "It has begun."}, {"plain": "\n"}, {"plain": "3 players: "}, {"name": 6}, {"plain": ", "}, {"name": 7}, {"plain": ", "}, {"name": 9}, {"plain": "."}], "board": null, "sides": null, "topic": "tournament 4 1", "answers": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "is_edit": true, "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "is_editable": true, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 15:31:59.300916+00', NULL),
	(189, '48aa0ade-c709-4138-9a7f-e4091ea982a9', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of Chaughts: casual, 5 days a move. Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "It has begun."}, {"plain": "\n"}, {"plain": "3 players: "}, {"name": 6}, {"plain": ", "}, {"name": 7}, {"plain": ", "}, {"name": 9}, {"plain": "."}], "board": null, "sides": null, "topic": "tournament 4 23", "answers": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "is_edit": true, "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "is_editable": true, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 15:31:59.302659+00', NULL),
	(190, 'aa63e714-1a19-4d33-ac8e-50580825682c', 1, 32, '{"game": 32, "text": [{"bold": "Game 32"}, {"plain": " · Chaughts"}, {"plain": " has begun: "}, {"name": 6}, {"plain": " (White)"}, {"plain": " vs "}, {"ping": 7}, {"plain": " (Black)"}, {"plain": ", casual, 5 days a move."}, {"plain": " It counts for tournament 4."}], "board": null, "sides": null, "topic": "challenge 32", "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": "", "is_asked_for": false, "is_last_look": false, "thread_title": [{"plain": "Game 32: "}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "has_onlookers": true}', 38, 'pending', NULL, '2027-03-30 15:31:59.304681+00', NULL),
	(191, 'fe950995-dff6-4bf4-ac5a-5e80d1e0ae2c', 38, 32, '{"game": 32, "text": [{"bold": "Game 32"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"bold": "Tournament 4: Summer cup"}, {"plain": ", round 1, casual: "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", once with each side."}, {"plain": "\n"}, {"ping": 6}, {"plain": " to move (White)"}, {"plain": ", due "}, {"time": "2027-04-04T15:31:59.305653Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": {"names": [{"name": 6}, {"name": 7}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "topic": "board 32 38", "answers": null, "choices": [[{"label": "Pawn a2", "command": {"game": [[32, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[32, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[32, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[32, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[32, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[32, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[32, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[32, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[32, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[32, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rh1-h2", "command": {"game": [[32, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Qd1-d2", "command": {"game": [[32, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[32, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[32, null], "menu"]}, "emphasis": "plain"}]], "is_step": false, "is_board": true, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 15:31:59.307931+00', NULL),
	(192, '7136e06b-5437-4641-8095-259e94eb5db3', 1, 33, '{"game": 33, "text": [{"bold": "Game 33"}, {"plain": " · Chaughts"}, {"plain": " has begun: "}, {"name": 7}, {"plain": " (White)"}, {"plain": " vs "}, {"ping": 6}, {"plain": " (Black)"}, {"plain": ", casual, 5 days a move."}, {"plain": " It counts for tournament 4."}], "board": null, "sides": null, "topic": "challenge 33", "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": "", "is_asked_for": false, "is_last_look": false, "thread_title": [{"plain": "Game 33: "}, {"name": 7}, {"plain": " vs "}, {"name": 6}], "has_onlookers": true}', 39, 'pending', NULL, '2027-03-30 15:31:59.309476+00', NULL),
	(193, '55b1f6d0-b6e5-4462-a78f-c47af74f1620', 39, 33, '{"game": 33, "text": [{"bold": "Game 33"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"bold": "Tournament 4: Summer cup"}, {"plain": ", round 1, casual: "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", once with each side."}, {"plain": "\n"}, {"ping": 7}, {"plain": " to move (White)"}, {"plain": ", due "}, {"time": "2027-04-04T15:31:59.309937Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": {"names": [{"name": 7}, {"name": 6}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "topic": "board 33 39", "answers": null, "choices": [[{"label": "Pawn a2", "command": {"game": [[33, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[33, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[33, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[33, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[33, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[33, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[33, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[33, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[33, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[33, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rh1-h2", "command": {"game": [[33, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Qd1-d2", "command": {"game": [[33, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[33, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[33, null], "menu"]}, "emphasis": "plain"}]], "is_step": false, "is_board": true, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 15:31:59.311999+00', NULL),
	(194, '84f3620d-bd13-4fc6-a56e-eac16298401c', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}, {"plain": "\n"}, {"ping": 9}, {"plain": " has a bye in round 1, which scores 2 points."}, {"plain": "\n"}, {"plain": "Round 1 · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ": games 32"}, {"thread": 32}, {"plain": " and 33"}, {"thread": 33}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Join late", "command": {"tournament": [4, "join"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 15:31:59.313783+00', NULL),
	(195, 'a2a18e49-0e37-427c-9a2b-08e0ef2473bf', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}, {"plain": "\n"}, {"ping": 9}, {"plain": " has a bye in round 1, which scores 2 points."}, {"plain": "\n"}, {"plain": "Round 1 · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ": games 32"}, {"thread": 32}, {"plain": " and 33"}, {"thread": 33}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Join late", "command": {"tournament": [4, "join"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 15:31:59.313783+00', NULL),
	(198, '001ce85d-090c-4e28-94fa-1fd13d51e3f5', 37, 35, '{"game": 35, "text": [{"bold": "Game 35"}, {"plain": " · Chaughts"}, {"plain": " has begun: "}, {"name": 1}, {"plain": " (White)"}, {"plain": " vs "}, {"name": 6}, {"plain": " (Black)"}, {"plain": ", casual, no clock."}, {"plain": " Games against the computer are never rated."}], "board": null, "sides": null, "topic": "challenge 35", "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": [{"plain": "Practice: "}, {"name": 6}]}', NULL, 'pending', NULL, '2027-03-30 15:31:59.342721+00', NULL);
INSERT INTO public.places OVERRIDING SYSTEM VALUE VALUES
	(26, 'discord', 'thread', '1620470655663210496', 1, 1, 24, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(34, 'discord', 'thread', '1620470665490464768', 1, 1, 28, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(2, 'discord', 'thread', '1587493309859758080', 1, 1, 1, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(16, 'discord', 'thread', '1587493318286114816', 1, 1, 17, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(6, 'discord', 'thread', '1587493311730417664', 1, 1, 5, false, '-infinity', 9, 0, NULL, NULL, NULL, false),
	(13, 'discord', 'thread', '1587493316704862208', 1, 1, 12, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(25, 'matrix', 'thread', '!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8 $E2NBMEPXxHb4WT2tQHD6TX1rhjqJox3-nBBvwN2nKes', 1, 23, 24, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(3, 'discord', 'thread', '1587493310409211904', 1, 1, 2, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(10, 'discord', 'thread', '1587493314783870976', 1, 1, 9, false, '-infinity', 5, 0, NULL, NULL, NULL, false),
	(17, 'discord', 'thread', '1587493318856540160', 1, 1, 18, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(31, 'discord', 'channel', '1620470661245829120', 1, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(7, 'discord', 'thread', '1587493313034846208', 1, 1, 6, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(4, 'discord', 'thread', '1587493310849613824', 1, 1, 3, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(18, 'discord', 'thread', '1587493319032700928', 1, 1, 19, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(24, 'matrix', 'direct', '@cat-288bf882:localhost', NULL, NULL, NULL, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(35, 'discord', 'thread', '1620470665528213504', 1, 1, 29, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(5, 'discord', 'thread', '1587493311323570176', 1, 1, 4, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(8, 'discord', 'thread', '1587493313433305088', 1, 1, 7, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(19, 'discord', 'thread', '1587493319422771200', 1, 1, 20, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(11, 'discord', 'thread', '1587493315404627968', 1, 1, 10, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(9, 'discord', 'thread', '1587493313873707008', 1, 1, 8, false, '-infinity', 4, 0, NULL, NULL, NULL, false),
	(12, 'discord', 'thread', '1587493316071522304', 1, 1, 11, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(22, 'discord', 'direct', '1587493296475734019', NULL, NULL, NULL, true, '2026-12-30 15:31:46.069264+00', 2, 1, NULL, NULL, NULL, false),
	(1, 'discord', 'channel', '1587493296475734017', 1, NULL, NULL, false, '2027-03-30 15:32:00.215103+00', 59, 1, 23, NULL, NULL, false),
	(28, 'terminal', 'thread', NULL, 3, 27, 25, true, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(20, 'discord', 'thread', '1587493326255292416', 1, 1, 21, false, '-infinity', 4, 0, NULL, NULL, NULL, false),
	(14, 'discord', 'thread', '1587493317778604032', 1, 1, 15, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(15, 'discord', 'thread', '1587493317833129984', 1, 1, 16, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(23, 'matrix', 'channel', '!2CIzW84ohWkjsmmoIfTSunJB3kBkkOycwKTiqST-MM8', 1, NULL, NULL, false, '2027-03-30 15:32:03.233867+00', 13, 0, 1, 2, NULL, true),
	(21, 'discord', 'thread', '1587493326708277248', 1, 1, 22, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(38, 'discord', 'thread', NULL, 1, 1, 32, false, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(39, 'discord', 'thread', NULL, 1, 1, 33, false, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(27, 'terminal', 'channel', '#terminal room', 3, NULL, NULL, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(29, 'discord', 'direct', '1587493309247389696', NULL, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(32, 'discord', 'thread', '1620470662105661440', 1, 1, 26, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(37, 'discord', 'direct', '1587493296475734018', NULL, NULL, NULL, false, '2027-03-30 15:32:03.348749+00', 2, 0, NULL, NULL, NULL, false),
	(33, 'discord', 'thread', '1620470663162626048', 1, 1, 27, false, '-infinity', 6, 0, NULL, NULL, NULL, false),
	(36, 'discord', 'channel', '1620470673455448064', 1, NULL, NULL, true, '2027-03-30 15:31:58.469093+00', 4, 2, NULL, NULL, NULL, false);
INSERT INTO public.platforms VALUES
	('terminal', '2027-03-30 15:31:52.435602+00'),
	('discord', '2027-03-30 15:31:59.138386+00'),
	('matrix', '2027-03-30 15:31:59.229061+00');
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
	(16, 'dave', '{"theme": "color_blind", "confirm": true, "automove": true, "time_zone": "Europe/Berlin", "text_board": true, "orientation": "black", "dm_reminders": true, "skips_last_look": false}', '{"year": 2027, "until": "2027-04-09T15:31:52.461479Z", "days_used": 10}', NULL, '{"fen": "r3k1nr/p1pb2p1/1n1b3p/1p6/1p2NP2/7p/PB2N3/R2Q1K1R w - - 0 1", "board": {"exercise": [{"puzzle": 514}, 0]}, "place": 1, "variant": "chaughts", "is_set_aside": false}'),
	(6, 'alice', '{"theme": "brown", "confirm": false, "automove": false, "time_zone": null, "text_board": false, "orientation": "mine", "dm_reminders": false, "skips_last_look": false}', '{"year": 2027, "until": null, "days_used": 0}', NULL, '{"fen": "rn1qkbnr/ppppp1pp/5p2/8/3D4/D3D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 2", "board": {"replay": [{"import": [1, 0]}, 2, false]}, "place": 1, "variant": "vs-checkers", "is_set_aside": true}');
INSERT INTO public.puzzle_ratings VALUES
	(96, 776.4032602321294, 189.86018729539464, 0.060001689418425624);
INSERT INTO public.puzzle_tries VALUES
	(6, 96, 'solved', false, '2027-03-30 15:31:55.232403+00'),
	(16, 514, NULL, false, '2027-03-30 15:31:55.251696+00');
INSERT INTO public.ratings VALUES
	(1, 'vs-checkers-24', 6, 1662.3108939062977, 290.3189637179804, 0.05999967537233814, '{1662.3109}'),
	(1, 'vs-checkers-16', 7, 1500, 290.31896161384265, 0.05999896144314354, '{1500}'),
	(1, 'vs-checkers-16', 6, 1500, 290.31896161384265, 0.05999896144314354, '{1500}'),
	(1, 'vs-checkers-24', 7, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, '{1337.6891}');
INSERT INTO public.reviews VALUES
	(8, 'white', 2, '{"mistakes": [], "advantage": [0.2867303, 0.26129705, 0.3474142]}');
INSERT INTO public.seasons OVERRIDING SYSTEM VALUE VALUES
	(1, 'monthly', 'UTC');
INSERT INTO public.shards VALUES
	('terminal', 1, 0, '2027-03-30 15:31:52.435602+00'),
	('discord', 1, 0, '2027-03-30 15:31:59.138386+00'),
	('matrix', 1, 0, '2027-03-30 15:31:59.229061+00');
INSERT INTO public.sign_ins OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 1, '\xfcbb0a75dfa2aa6b5ded95ab2ae789a29f7ee62fd12aa63a0ecf5f77c921d191', false, '2027-04-29 15:31:55.430925+00'),
	(2, 7, 1, '\x9fed00ac8dd005b04c235ac182c453068c975f81f3b200d7477cc34f63c68af0', true, '2027-03-30 15:41:55.439365+00');
INSERT INTO public.solvers VALUES
	(6, 922.527399207894, 288.7582908882965, 0.06000175616124288, 1, 1, 1);
INSERT INTO public.tournaments OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 9, 'Spring cup', 'round_robin', 'chaughts', 3, true, 'finished', 3, 3, 8, NULL, '2026-12-29 15:31:41.103633+00', true),
	(2, 1, 9, NULL, 'swiss', 'chaughts', 3, false, 'cancelled', 0, 0, 0, NULL, NULL, false),
	(3, 1, 9, 'Winter cup', 'round_robin', 'chaughts', 5, false, 'open', 0, 0, 0, 1, '2027-04-29 15:31:53.178656+00', false),
	(4, 1, 9, 'Summer cup', 'swiss', 'chaughts', 5, false, 'running', 3, 0, 0, NULL, '2027-03-30 15:31:59.294319+00', true);
SELECT pg_catalog.setval('public.analyses_id_seq', 1, true);
SELECT pg_catalog.setval('public.clubs_id_seq', 6, true);
SELECT pg_catalog.setval('public.daily_puzzles_id_seq', 1, true);
SELECT pg_catalog.setval('public.engine_jobs_id_seq', 4, true);
SELECT pg_catalog.setval('public.entrants_id_seq', 8, true);
SELECT pg_catalog.setval('public.game_numbers', 35, true);
SELECT pg_catalog.setval('public.imports_id_seq', 1, true);
SELECT pg_catalog.setval('public.matrix_events_serial_seq', 65, true);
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
