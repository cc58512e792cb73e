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
	(1, 'games', '2026-12-29 13:42:26.0905+00', true, '\x148e96394ebc8e27faa6713305a3e4f9592198d034612b189c6c87d6cddeb80903d0cf02294e57e4cb9ae3c2c76dc29f', 37134160),
	(2, 'matrix and links', '2026-12-29 13:42:26.128292+00', true, '\x6d16955be5b4e636390796ae6e61f6e20f24f959ab610299fa1f32ba115cd07a83d57a7a0719f4522cc697330e3c9fa9', 8740288),
	(3, 'computer', '2026-12-29 13:42:26.13739+00', true, '\xde511d33c5d88638f85bb592fc85cdc428f7baf94d1b19586a775e5bd1d878ad09e8be3bae8d4e4f37cc32e74cab587c', 5940555),
	(4, 'clubs', '2026-12-29 13:42:26.143671+00', true, '\xd12ba74b8649ce0b4bf72cf93a942b7f7aa000ce497ed1f6141d530c528951f676010ba50b7eae0fb285f1543e9adc69', 23866654),
	(5, 'shards and limits', '2026-12-29 13:42:26.168042+00', true, '\xfa78127d1fd58c41394a04e2ff699dd8fbba682d09dc006f781f05e077826c8596ff7cfb2ab77fec2b30084eba984709', 4091252),
	(6, 'arrival order and turns', '2026-12-29 13:42:26.172431+00', true, '\x4c02ff9626737174b8d0425b520642096e8ddaaf66bff91fcda1db53f03e48c7a79b09e83083f854586ad6c87b21aece', 6796538),
	(7, 'boards and buttons', '2026-12-29 13:42:26.179566+00', true, '\x025802dc6dfb2955f8bad1f7a3a6fa961240d158a98e7b02970508282adcdec1c6681d168411b53d7bff61e918a648f4', 3085338),
	(8, 'lessons and puzzles', '2026-12-29 13:42:26.182932+00', true, '\xa1e823825dda689bfaf5133782be6a8c5c52950edfa4c8fab003577a32a9637c69adc94d694385fd15b1c53a5616f410', 15236243),
	(9, 'seasons and matches', '2026-12-29 13:42:26.198518+00', true, '\xa456f4054a47c5a33dc28bd6ca26b99f593b3d9a9537c1f6b96333a6c4dc94caac2adae1afa641d64e52b3cd262823d4', 5206941);
INSERT INTO public.accounts VALUES
	('discord', '1587465823725813761', 6),
	('discord', '1587465823725813762', 7),
	('discord', '1587465823725813763', 9),
	('matrix', '@ann-05e9799c:localhost', 11),
	('matrix', '@cat-1d9ff5e8:localhost', 6),
	('matrix', '@ben-78961591:localhost', 13),
	('terminal', 'ann', 14),
	('terminal', 'ben', 15),
	('discord', '1587465834245128192', 16);
INSERT INTO public.analyses OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '{a7-a6}', 'white', 26, 1, '2027-03-30 13:42:42.532828+00', '{"replay": [{"game": 26}, 1, false]}', false);
INSERT INTO public.bars VALUES
	(1, 16);
INSERT INTO public.blocks VALUES
	(7, 16);
INSERT INTO public.challenges VALUES
	(1, 1, 1, 6, 7, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', 'white', 3, NULL, '2027-01-05 13:42:28.585362+00', 'accepted', false, false, NULL),
	(2, 1, 1, 6, 7, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-05 13:42:28.77621+00', 'accepted', false, false, NULL),
	(3, 1, 1, 6, 7, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', 'white', 3, NULL, '2027-01-05 13:42:28.904834+00', 'accepted', false, false, NULL),
	(4, 1, 1, 6, 7, 'chaughts', '7k/p7/8/8/8/8/8/KR6 w - - 99 80', 'white', 3, NULL, '2027-01-05 13:42:29.000769+00', 'accepted', false, false, NULL),
	(5, 1, 1, 6, 7, 'chaughts', 'k7/p7/8/8/8/8/8/4K2R w - - 0 1', 'white', 3, NULL, '2027-01-05 13:42:29.12538+00', 'accepted', false, false, NULL),
	(6, 1, 1, 6, 7, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-05 13:42:29.435302+00', 'accepted', false, false, NULL),
	(7, 1, 1, 6, 7, 'vs-checkers', '7k/8/8/8/8/8/1p6/D7 b - - 0 1', 'white', 3, NULL, '2027-01-05 13:42:29.553465+00', 'accepted', false, false, NULL),
	(8, 1, 1, 6, 7, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'white', 3, NULL, '2027-01-05 13:42:29.670297+00', 'accepted', true, false, NULL),
	(9, 1, 1, 6, 7, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-05 13:42:29.85716+00', 'accepted', true, false, NULL),
	(10, 1, 1, 6, 7, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-05 13:42:29.991063+00', 'accepted', true, false, NULL),
	(11, 1, 1, 6, 7, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', 'white', 3, NULL, '2027-01-05 13:42:30.139763+00', 'accepted', true, false, NULL),
	(12, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-01-05 13:42:30.308815+00', 'accepted', false, false, NULL),
	(13, 1, 1, 7, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, 12, '2027-01-05 13:42:30.400054+00', 'declined', false, false, NULL),
	(14, 1, 1, 9, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-05 13:42:30.415531+00', 'cancelled', false, false, NULL),
	(21, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 1, NULL, '2027-01-05 13:42:32.467373+00', 'accepted', false, false, NULL),
	(22, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', NULL, NULL, '2027-01-05 13:42:32.567072+00', 'accepted', false, false, NULL),
	(23, 1, 1, 9, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-05 13:42:32.637133+00', 'open', false, false, NULL),
	(24, 1, 1, 7, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'black', 3, NULL, '2027-04-06 13:42:39.762384+00', 'accepted', false, false, NULL),
	(25, 3, 27, 14, 15, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-04-06 13:42:40.799011+00', 'accepted', false, false, NULL),
	(26, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-06 13:42:41.151344+00', 'accepted', true, false, NULL),
	(27, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-06 13:42:41.370365+00', 'accepted', false, false, NULL),
	(28, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-06 13:42:41.730355+00', 'accepted', false, true, 29),
	(30, 1, 36, 9, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 5, NULL, '2027-04-06 13:42:42.60009+00', 'open', false, false, NULL),
	(34, 1, 1, 9, NULL, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', NULL, 5, NULL, '2027-04-06 13:42:46.654459+00', 'open', false, false, NULL);
INSERT INTO public.clubs OVERRIDING SYSTEM VALUE VALUES
	(2, 'matrix', '!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '{}'),
	(3, 'terminal', 'terminal', '{}'),
	(1, 'discord', '1587465823721619457', '{"days": 5, "rated": false, "variant": "chaughts", "game_channel": null}');
INSERT INTO public.daily_channels VALUES
	(1, true, 'vs-checkers', '2027-03-31 13:42:42.09872+00');
INSERT INTO public.daily_puzzles OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 147);
INSERT INTO public.daily_solvers VALUES
	(1, 6);
INSERT INTO public.engine_jobs OVERRIDING SYSTEM VALUE VALUES
	(2, 'review', 9, 2, 6, 1, '2027-03-30 13:43:46.728991+00', 0),
	(3, 'hint', 31, 0, 6, 37, '2027-03-30 13:43:46.728991+00', 0),
	(4, 'move', 35, 0, 6, 37, '2027-03-30 13:43:46.728991+00', 1);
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
	('discord', '1620443193197723648', '{"reach": "receipt", "message": {"game": 31, "text": [{"bold": "Game 31"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 1}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[31, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:43.646193+00', 6, '2027-03-30 13:42:43.637+00', false),
	('discord', '1620443205839355904', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 34"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:46.663775+00', 9, '2027-03-30 13:42:46.651+00', false),
	('discord', '1620443182464499712', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "You are on vacation, and your clocks are stopped. It ends "}, {"time": "2027-04-09T13:42:41.080803Z"}, {"plain": "."}, {"plain": "\nYou have 20 of 30 days left this year."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "End it now", "command": {"vacation": 0}, "emphasis": "main"}]], "is_step": false, "is_board": false, "time_zone": "Europe/Berlin", "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:41.083039+00', 16, '2027-03-30 13:42:41.078+00', false),
	('discord', '1620443184653926400', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e7-e6"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Next: game 24", "command": {"game": [[24, null], "board"]}, "emphasis": "main"}, {"label": "Add a conditional move", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:41.605002+00', 7, '2027-03-30 13:42:41.6+00', false),
	('discord', '1620443184809115648', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:41.6409+00', 7, '2027-03-30 13:42:41.637+00', false),
	('discord', '1620443185123688448', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "topic": null, "is_nod": true, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:41.721877+00', 6, '2027-03-30 13:42:41.712+00', false),
	('discord', '1620443186642026496', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Jump the bishop"}, {"plain": " · Diagonal men, lesson 1 of 6"}, {"plain": "\n"}, {"plain": "Your man takes by jumping an enemy that is diagonally next to it. Take the bishop."}, {"plain": "\n"}, {"plain": "Which move?"}], "board": {"fen": "7k/8/8/8/1p1b4/2D5/8/8 w - - 0 1", "marks": "movable", "theme": "brown", "warns": true, "bottom": "white", "variant": "vs-checkers-24", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "c3xa5", "command": {"solve": [{"lesson": 1}, 0, {"pick": ["c3xa5", 0]}]}, "emphasis": "main"}, {"label": "c3xe5", "command": {"solve": [{"lesson": 1}, 0, {"pick": ["c3xe5", 0]}]}, "emphasis": "main"}], [{"label": "Hint", "command": {"solve": [{"lesson": 1}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show", "command": {"solve": [{"lesson": 1}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"solve": [{"lesson": 2}, 0, {"pick": ["", 0]}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:42.081454+00', 6, '2027-03-30 13:42:42.074+00', false),
	('discord', '1620443186734301184', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " turned on this channel''s daily puzzle, from Chess vs checkers."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:42.099393+00', 9, '2027-03-30 13:42:42.096+00', false),
	('discord', '1620443188772732929', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "This is what I store about you. "}, {"command": "forget"}, {"plain": " deletes it."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": {"json": {"name": "chaughts-data.json", "text": "{\n    \"name\": \"carol\",\n    \"games\": [\n    ],\n    \"blocked\": [\n    ],\n    \"imports\": [\n    ],\n    \"puzzles\": [\n    ],\n    \"ratings\": [\n    ],\n    \"seasons\": [\n        {\n            \"number\": 1,\n            \"period\": \"monthly\",\n            \"time_zone\": \"UTC\"\n        }\n    ],\n    \"accounts\": [\n        {\n            \"platform\": \"discord\",\n            \"external_id\": \"1587465823725813763\"\n        }\n    ],\n    \"analyses\": [\n    ],\n    \"settings\": {\n    },\n    \"vacation\": {\n    },\n    \"challenges\": [\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"cancelled\",\n            \"number\": 14,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"is_match\": false,\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-05T13:42:30.415531+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": null,\n            \"second_game\": null,\n            \"challenger_id\": 9,\n            \"days_per_move\": 3\n        },\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"open\",\n            \"number\": 23,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"is_match\": false,\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-05T13:42:32.637133+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": 7,\n            \"second_game\": null,\n            \"challenger_id\": 9,\n            \"days_per_move\": 3\n        }\n    ],\n    \"link_codes\": [\n        {\n            \"place_id\": 31,\n            \"platform\": \"discord\",\n            \"expires_at\": \"2027-03-30T13:52:41.146203+00:00\"\n        }\n    ],\n    \"open_board\": null,\n    \"tournaments\": [\n    ],\n    \"lessons_done\": [\n    ],\n    \"puzzle_rating\": [\n    ],\n    \"barred_from_clubs\": [\n    ],\n    \"tournaments_created\": [\n        {\n            \"name\": \"Spring cup\",\n            \"rated\": true,\n            \"state\": \"finished\",\n            \"number\": 1,\n            \"rounds\": 3,\n            \"season\": null,\n            \"system\": \"round_robin\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 8,\n            \"starts_at\": \"2026-12-29T13:42:30.468139+00:00\",\n            \"days_per_move\": 3,\n            \"posted_rounds\": 3,\n            \"has_fair_tie_breaks\": true\n        },\n        {\n            \"name\": null,\n            \"rated\": false,\n            \"state\": \"cancelled\",\n            \"number\": 2,\n            \"rounds\": 0,\n            \"season\": null,\n            \"system\": \"swiss\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 0,\n            \"starts_at\": null,\n            \"days_per_move\": 3,\n            \"posted_rounds\": 0,\n            \"has_fair_tie_breaks\": false\n        },\n        {\n            \"name\": \"Winter cup\",\n            \"rated\": false,\n            \"state\": \"open\",\n            \"number\": 3,\n            \"rounds\": 0,\n            \"season\": 1,\n            \"system\": \"round_robin\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 0,\n            \"starts_at\": \"2027-04-29T13:42:41.703642+00:00\",\n            \"days_per_move\": 5,\n            \"posted_rounds\": 0,\n            \"has_fair_tie_breaks\": false\n        }\n    ],\n    \"daily_puzzles_solved\": [\n    ],\n    \"older_imports_left_out\": 0,\n    \"waiting_for_the_computer\": [\n    ]\n}"}}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:42.589259+00', 9, '2027-03-30 13:42:42.582+00', true),
	('discord', '1620443205449285632', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "topic": null, "is_nod": true, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:46.567356+00', 6, '2027-03-30 13:42:46.558+00', false),
	('discord', '1620443205952602112', '{"reach": "receipt", "message": {"game": 35, "text": [{"bold": "Game 35"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 1}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[35, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:46.694422+00', 6, '2027-03-30 13:42:46.678+00', false),
	('matrix', '$ap_BGl7z2On8GV6o6UjLuQjr-AOcTL1ZwipLXxMYTCE', '{"reach": "receipt", "message": {"game": null, "text": [{"name": 11}, {"plain": " has linked this place across Discord and Matrix. Challenges now show on both, and anyone can accept."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:39.026468+00', 11, '2026-12-29 13:42:38.976+00', false),
	('discord', '1620443176055603200', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link 16B3-63E6-A40E"}, {"plain": " in a direct message to me on Matrix. The code works once, for 10 minutes."}, {"plain": " Whoever enters it can move for you, so give it to nobody."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:39.553976+00', 6, '2027-03-30 13:42:39.55+00', false),
	('matrix', '$E0KNZK28GJ4OUtsHJZN5UanM2qBOdoJ1nXMxpxLEfHQ', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Your Discord and Matrix accounts are linked. You can move in your games from either."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:39.684272+00', 6, '2026-12-29 13:42:39.581+00', false),
	('discord', '1620443176936407040', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 24"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:39.765027+00', 7, '2027-03-30 13:42:39.76+00', false),
	('matrix', '$ocrII_vLzBLcePtWtrH-lCELFDNfeq0YPsmZhUUjDWA', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Captions are off here: a board''s text follows it in a message of its own."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Turn them on", "command": {"captions": true}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:40.65793+00', 13, '2026-12-29 13:42:40.611+00', false),
	('discord', '1620443183529852928', '{"reach": "receipt", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[26, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:41.337448+00', 6, '2027-03-30 13:42:41.332+00', false),
	('discord', '1620443183655682048', '{"reach": "secret", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "Saved"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Your conditional moves, which I show to nobody else:"}, {"plain": "\n"}, {"code": "if e7-e6 then a2-a3"}, {"plain": "\n"}, {"plain": "To add a line, play it on the analysis board and save it, or give the moves to "}, {"command": "if"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a line", "command": {"game": [[26, null], {"analyse": null}]}, "emphasis": "main"}, {"label": "Clear all", "command": {"game": [[26, 1], "clear_lines"]}, "emphasis": "danger"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:41.366552+00', 6, '2027-03-30 13:42:41.362+00', false),
	('discord', '1620443184930750464', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You have declined."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:41.670517+00', 6, '2027-03-30 13:42:41.666+00', false),
	('discord', '1620443188223279104', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"plain": "You are Black, chess army. Win the game in 2 moves."}, {"plain": "\n"}, {"bold": "King in danger!"}, {"plain": " "}, {"code": "d4xf6xd8"}, {"plain": " would take the king."}, {"plain": " "}, {"bold": "Black must capture."}, {"plain": " "}, {"plain": "Which move?"}], "board": {"fen": "rn3qnr/p1ppkp2/4p3/4p1p1/3D4/8/7D/4q3 b - - 0 1", "marks": "movable", "theme": "brown", "warns": true, "bottom": "black", "variant": "vs-checkers", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Rh8xh2", "command": {"solve": [{"daily": 1}, 0, {"pick": ["Rh8xh2", 0]}]}, "emphasis": "main"}, {"label": "e5xd4", "command": {"solve": [{"daily": 1}, 0, {"pick": ["e5xd4", 0]}]}, "emphasis": "main"}], [{"label": "Hint", "command": {"solve": [{"daily": 1}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show", "command": {"solve": [{"daily": 1}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:42.457229+00', 6, '2027-03-30 13:42:42.451+00', false),
	('discord', '1620443188621737985', '{"reach": "asker", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": " · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "board": null, "sides": {"names": [{"name": 6}, {"name": 7}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "topic": null, "answers": null, "choices": [[{"label": "Step through", "command": {"browse": [[{"game": 26}, 0, false], "board"]}, "emphasis": "main"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": {"replay": {"theme": "brown", "bottom": "white", "recording": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "moves": ["e2-e3"], "variant": "chaughts"}}}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:42.550752+00', 6, '2027-03-30 13:42:42.546+00', true),
	('matrix', '$-2R_K5x-8_BlHn2R5voK12gJ-KtoM2RPAhU2t-8JGMw', '{"reach": "receipt", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[24, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:40.262581+00', 13, '2026-12-29 13:42:40.215+00', false),
	('matrix', '$saHsdzyAj7uHYK8cZZU21OMO1Ld1EKJ9WB1gpm2FqnU', '{"reach": "asker", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "Resign this game? "}, {"name": 7}, {"plain": " would win."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Resign", "command": {"game": [[24, 1], "confirm_resign"]}, "emphasis": "danger"}, {"label": "Keep playing", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}, {"label": "Abort instead", "command": {"game": [[24, 1], "abort"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:40.468328+00', 13, '2026-12-29 13:42:40.42+00', false),
	('discord', '1620443182489665536', '{"reach": "secret", "message": {"game": null, "text": [{"name": 16}, {"plain": " can no longer challenge you or accept your challenges. "}, {"command": "unblock"}, {"plain": " undoes that."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:41.088791+00', 7, '2027-03-30 13:42:41.084+00', false),
	('discord', '1620443182703575040', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link D9C0-6162-D937"}, {"plain": " in a direct message to me on Matrix. The code works once, for 10 minutes."}, {"plain": " Whoever enters it can move for you, so give it to nobody."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:41.138969+00', 7, '2027-03-30 13:42:41.135+00', false),
	('discord', '1620443184268050432', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[27, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:41.519451+00', 7, '2027-03-30 13:42:41.508+00', false),
	('discord', '1620443186352619520', '{"reach": "receipt", "message": {"game": 28, "text": [{"bold": "Game 28"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[28, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:42.022605+00', 7, '2027-03-30 13:42:42.005+00', false),
	('discord', '1620443188412022784', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"code": "e5xd4"}, {"plain": " is "}, {"bold": "right."}, {"plain": " White answers "}, {"code": "h2-g3"}, {"plain": "."}, {"plain": "\n"}, {"plain": "1 move to go."}, {"plain": "\n"}, {"bold": "Black must capture."}, {"plain": " "}, {"plain": "Which move?"}], "board": {"fen": "rn3qnr/p1ppkp2/4p3/6p1/3p4/6D1/8/4q3 b - - 0 2", "last": ["rn3qnr/p1ppkp2/4p3/6p1/3p4/8/7D/4q3 w - - 0 2", "h2-g3"], "marks": "movable", "theme": "brown", "warns": true, "bottom": "black", "variant": "vs-checkers", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Qe1xg3", "command": {"solve": [{"daily": 1}, 1, {"pick": ["Qe1xg3", 0]}]}, "emphasis": "main"}], [{"label": "Hint", "command": {"solve": [{"daily": 1}, 1, "hint"]}, "emphasis": "plain"}, {"label": "Show", "command": {"solve": [{"daily": 1}, 1, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:42.502383+00', 6, '2027-03-30 13:42:42.496+00', false),
	('discord', '1620443188550434817', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Analysis"}, {"plain": " · from game 26"}, {"plain": "\n"}, {"plain": "1…"}, {"plain": " "}, {"code": "a7-a6"}, {"plain": "\nWhite to move."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1", "marks": {"played": "a7-a6"}, "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Pawn a2", "command": {"analysis": [1, {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"analysis": [1, {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"analysis": [1, {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"analysis": [1, {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e3", "command": {"analysis": [1, {"pick": ["e3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"analysis": [1, {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"analysis": [1, {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"analysis": [1, {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"analysis": [1, {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Ng1-e2", "command": {"analysis": [1, {"pick": ["Ng1-e2", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"analysis": [1, {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bf1-e2", "command": {"analysis": [1, {"pick": ["Bf1-e2", 0]}]}, "emphasis": "plain"}, {"label": "Rh1-h2", "command": {"analysis": [1, {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1", "command": {"analysis": [1, {"pick": ["Qd1-…", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"analysis": [1, {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "Undo", "command": {"analysis": [1, "undo"]}, "emphasis": "plain"}, {"label": "Back to the game", "command": {"browse": [[{"game": 26}, 1, false], "board"]}, "emphasis": "plain"}, {"label": "Flip", "command": {"analysis": [1, "flip"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:42.534209+00', 6, '2027-03-30 13:42:42.529+00', false),
	('discord', '1620443188831453186', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 30"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:42.603276+00', 9, '2027-03-30 13:42:42.596+00', false),
	('matrix', '$ZJeC6Ix2dT8a-7dKl-AuZukWvsL7tMerby-FPFDp7Gg', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Hello! I host six crosses of chess and draughts. "}, {"command": "practice"}, {"plain": " starts a game against the computer, and "}, {"command": "challenge"}, {"plain": " one against a person. "}, {"command": "help"}, {"plain": " has the rules and the rest.\nIf my boards come without text, send "}, {"command": "captions off"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "First lesson", "command": {"learn": "diagonal"}, "emphasis": "main"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:38.871866+00', 11, '2026-12-29 13:42:38.654+00', false),
	('discord', '1620443182590328832', '{"reach": "receipt", "message": {"text": [], "choices": []}}', '2027-03-30 13:42:41.111119+00', NULL, '2027-03-30 13:42:41.108+00', false),
	('discord', '1620443182728740865', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link 45ED-62F5-AFD7"}, {"plain": " in the Matrix room, as a moderator. The code works once, for 10 minutes."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:41.147504+00', 9, '2027-03-30 13:42:41.141+00', false),
	('discord', '1620443184519708672', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:41.57457+00', 6, '2027-03-30 13:42:41.568+00', false),
	('discord', '1620443184779755520', '{"reach": "asker", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Analyse", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}, {"label": "History", "command": {"game": [[27, null], {"history": null}]}, "emphasis": "plain"}, {"label": "Replay", "command": {"game": [[27, null], {"replay": "gif"}]}, "emphasis": "plain"}, {"label": "Export", "command": {"game": [[27, null], "export"]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}, {"label": "Settings", "command": {"settings": []}, "emphasis": "plain"}], [{"label": "Move", "command": {"game": [[27, 2], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "Offer a draw", "command": {"game": [[27, 2], {"offer": "draw"}]}, "emphasis": "plain"}, {"label": "Take back", "command": {"game": [[27, 2], {"offer": "takeback"}]}, "emphasis": "plain"}, {"label": "Resign", "command": {"game": [[27, 2], "resign"]}, "emphasis": "danger"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:41.635088+00', 6, '2027-03-30 13:42:41.63+00', false),
	('discord', '1620443184955916288', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:41.676926+00', 7, '2027-03-30 13:42:41.672+00', false),
	('discord', '1620443185182408704', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 28"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:41.736867+00', 6, '2027-03-30 13:42:41.726+00', false),
	('discord', '1620443205373788160', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play"}, {"plain": ", and start it when everyone is in."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:46.552816+00', 9, '2027-03-30 13:42:46.54+00', false),
	('discord', '1620443173555798016', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link 9026-6B74-8129"}, {"plain": " in the Matrix room, as a moderator. The code works once, for 10 minutes."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:38.961244+00', 6, '2027-03-30 13:42:38.954+00', false),
	('matrix', '$Ne76wTDzyqF-rXCJ7l8xXM8geIQToct03642EA_33M4', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Hello! I host six crosses of chess and draughts. "}, {"command": "practice"}, {"plain": " starts a game against the computer, and "}, {"command": "challenge"}, {"plain": " one against a person. "}, {"command": "help"}, {"plain": " has the rules and the rest.\nIf my boards come without text, send "}, {"command": "captions off"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "First lesson", "command": {"learn": "diagonal"}, "emphasis": "main"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:39.3652+00', 6, '2026-12-29 13:42:39.155+00', false),
	('matrix', '$I4-dif1aAbTRMNwxDBJUYhL912-ETtPFGkUMJEnvewU', '{"reach": "receipt", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 7}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:39.953771+00', 13, '2026-12-29 13:42:39.901+00', false),
	('terminal', '4b207de81a2e605389b30f4c679cb6cf', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 25"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:40.804755+00', 14, '2027-03-30 13:42:40.799011+00', false),
	('terminal', '55881a35fce61653376e6ed9d4ceaf65', '{"reach": "receipt", "message": {"game": 25, "text": [{"bold": "Game 25"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 14}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[25, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:40.839437+00', 15, '2027-03-30 13:42:40.824802+00', false),
	('terminal', 'f93adc4d63863a725bf671f9e5934c02', '{"reach": "receipt", "message": {"game": 25, "text": [{"bold": "Game 25"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[25, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:41.04669+00', 14, '2027-03-30 13:42:41.041592+00', false),
	('discord', '1620443182426750976', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Orientation: black"}, {"plain": " · the side at the bottom"}, {"plain": "\n"}, {"bold": "Theme: colour-blind"}, {"plain": " · brown, green or colour-blind"}, {"plain": "\n"}, {"bold": "Confirm: on"}, {"plain": " · see a typed move before it is played"}, {"plain": "\n"}, {"bold": "Lastlook: on"}, {"plain": " · see a move that you chose by button before it is played"}, {"plain": "\n"}, {"bold": "Automove: on"}, {"plain": " · when a move leaves you one legal answer, it is played for you"}, {"plain": "\n"}, {"bold": "Textboard: on"}, {"plain": " · the board as text too, for screen readers"}, {"plain": "\n"}, {"bold": "DM: on"}, {"plain": " · reminders by direct message too"}, {"plain": "\n"}, {"bold": "Timezone: Europe/Berlin"}, {"plain": " · for Matrix; set it with "}, {"command": "settings"}, {"plain": " "}, {"code": "timezone Europe/Berlin"}, {"plain": "\nChoose a setting to change it."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Orientation: black", "command": {"settings": [{"orientation": "mine"}]}, "emphasis": "plain"}, {"label": "Theme: colour-blind", "command": {"settings": [{"theme": "brown"}]}, "emphasis": "plain"}, {"label": "Confirm: on", "command": {"settings": [{"confirm": false}]}, "emphasis": "plain"}, {"label": "Lastlook: on", "command": {"settings": [{"last_look": false}]}, "emphasis": "plain"}, {"label": "Automove: on", "command": {"settings": [{"automove": false}]}, "emphasis": "plain"}, {"label": "Textboard: on", "command": {"settings": [{"text_board": false}]}, "emphasis": "plain"}, {"label": "DM: on", "command": {"settings": [{"dm_reminders": false}]}, "emphasis": "plain"}], [{"label": "Vacation", "command": {"vacation": null}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": "Europe/Berlin", "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:41.076039+00', 16, '2027-03-30 13:42:41.069+00', false),
	('discord', '1620443182519025664', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " barred "}, {"name": 16}, {"plain": " from starting games and entering tournaments in this club."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:41.095686+00', 9, '2027-03-30 13:42:41.091+00', false),
	('discord', '1620443182548385792', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s defaults to "}, {"plain": "Chaughts, casual, 5 days a move."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:41.105531+00', 9, '2027-03-30 13:42:41.098+00', false),
	('discord', '1620443182623883264', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Your data is deleted. If you give another command, you start as a new player."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:41.131697+00', 10, '2027-03-30 13:42:41.116+00', false),
	('discord', '1620443182762295296', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 26"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:41.155105+00', 6, '2027-03-30 13:42:41.149+00', false),
	('discord', '1620443205562531840', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " has joined, which makes 3 players."}], "board": null, "sides": null, "topic": null, "is_nod": true, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:46.603165+00', 9, '2027-03-30 13:42:46.585+00', false),
	('discord', '1620443183261417472', '{"reach": "receipt", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[26, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:41.279387+00', 7, '2027-03-30 13:42:41.268+00', false),
	('discord', '1620443183680847872', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 27"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:41.372723+00', 6, '2027-03-30 13:42:41.368+00', false),
	('discord', '1620443185077551104', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play"}, {"plain": ". It starts "}, {"time": "2027-04-29T13:42:41.703642Z"}, {"plain": "."}, {"plain": " A time of day is read as UTC until you give your time zone in "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:41.709039+00', 9, '2027-03-30 13:42:41.701+00', false),
	('discord', '1620443186688163841', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Jump the bishop"}, {"plain": " · Diagonal men, lesson 1 of 6"}, {"plain": "\n"}, {"code": "c3xe5"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "A man needs an empty square behind its victim."}], "board": {"fen": "7k/8/8/8/1p1b4/2D5/8/8 w - - 0 1", "marks": {"played": "c3xe5"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers-24", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Next", "command": {"solve": [{"lesson": 2}, 0, {"pick": ["", 0]}]}, "emphasis": "main"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:42.091589+00', 6, '2027-03-30 13:42:42.085+00', false),
	('discord', '1620443188453965824', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"code": "Qe1xg3"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "Themes: taking every piece."}, {"plain": "\n"}, {"plain": "Your puzzle rating: 830? (+230)."}], "board": {"fen": "rn3qnr/p1ppkp2/4p3/6p1/3p4/6D1/8/4q3 b - - 0 2", "marks": {"played": "Qe1xg3"}, "theme": "brown", "bottom": "black", "variant": "vs-checkers", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "main"}, {"label": "Other games", "command": "puzzle_menu", "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:42.513509+00', 6, '2027-03-30 13:42:42.506+00', false),
	('discord', '1620443188588183552', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Imported"}, {"plain": " · ? vs ? · Chess vs checkers · no result"}, {"plain": "\n"}, {"plain": "Move 2 of 2: 1… "}, {"code": "f7-f6"}], "board": {"fen": "rn1qkbnr/pppppppp/8/8/3D4/D3D1D1/1D1D1D1D/D1D1D1D1 b kq - 0 1", "marks": {"played": "f7-f6"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false}, "sides": {"names": [{"plain": "?"}, {"plain": "?"}], "start": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "halves": null, "promotions": ""}, "topic": null, "answers": null, "choices": [[{"label": "Start", "command": {"browse": [[{"import": [1, 0]}, 0, false], "board"]}, "emphasis": "plain"}, {"label": "Previous", "command": {"browse": [[{"import": [1, 0]}, 1, false], "board"]}, "emphasis": "plain"}, {"label": "Next", "command": {"browse": [[{"import": [1, 0]}, 2, false], "board"]}, "emphasis": "disabled"}, {"label": "End", "command": {"browse": [[{"import": [1, 0]}, 2, false], "board"]}, "emphasis": "disabled"}, {"label": "Jump", "command": {"browse": [[{"import": [1, 0]}, 2, false], "jump"]}, "emphasis": "plain"}], [{"label": "Try a move", "command": {"browse": [[{"import": [1, 0]}, 2, false], {"try": ""}]}, "emphasis": "plain"}, {"label": "Flip", "command": {"browse": [[{"import": [1, 0]}, 2, true], "board"]}, "emphasis": "plain"}, {"label": "GIF", "command": {"imported": [1, 0, "gif"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:42.542407+00', 6, '2027-03-30 13:42:42.538+00', true),
	('discord', '1620443188697235456', '{"reach": "asker", "message": {"game": null, "text": [{"name": 6}, {"plain": " in this club"}, {"plain": "\n\n"}, {"bold": "Chaughts"}, {"plain": "\n"}, {"plain": "White: 5 won, 3 drawn, 0 lost"}, {"plain": "\n"}, {"plain": "Black: 2 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": "\n"}, {"plain": "White, diagonal men: 1 won, 0 drawn, 1 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " · rated 1662?"}, {"plain": "\n"}, {"plain": "White, diagonal men: 1 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " · rated 1500?"}, {"plain": "\n"}, {"plain": "White, diagonal men: 0 won, 1 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": "\n"}, {"plain": "White, orthogonal men: 0 won, 0 drawn, 1 lost"}, {"plain": "\n\n"}, {"plain": "Against "}, {"name": 7}, {"plain": ": 7 won, 4 drawn, 2 lost"}, {"plain": "\n"}, {"plain": "Against "}, {"name": 10}, {"plain": ": 2 won, 0 drawn, 0 lost"}, {"plain": "\n\n"}, {"plain": "A ? marks a rating that is still provisional."}, {"plain": "\n\n"}, {"bold": "Puzzles"}, {"plain": " · rated 830?\n1 solved, streak 1, best streak 1"}, {"plain": "\n"}, {"bold": "Tournaments"}, {"plain": ": won 1 of 1."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": {"ratings": [["Chess vs checkers 24", [1662.3109130859375]], ["Chess vs checkers 16", [1500.0]]]}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:42.5724+00', 6, '2027-03-30 13:42:42.564+00', false),
	('discord', '1620443205503811584', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 7}, {"plain": " has joined, which makes 2 players."}], "board": null, "sides": null, "topic": null, "is_nod": true, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:46.580012+00', 7, '2027-03-30 13:42:46.571+00', false),
	('discord', '1620443205659000832', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:46.641161+00', 9, '2027-03-30 13:42:46.608+00', false),
	('discord', '1620443188504297472', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Puzzle 513"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You are Black. Win material in 1 move."}, {"plain": "\n"}, {"bold": "Black must capture."}, {"plain": " "}, {"plain": "Which move?"}], "board": {"fen": "2kr1b2/4p3/8/8/4P3/P1n2N2/3RB3/7K b - - 0 1", "marks": "movable", "theme": "color_blind", "warns": true, "bottom": "black", "variant": "chaughts", "with_text": true}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Nc3xe1(e2)", "command": {"solve": [{"puzzle": 513}, 0, {"pick": ["Nc3xe1(e2)", 0]}]}, "emphasis": "main"}, {"label": "Nc3xe5(e4)", "command": {"solve": [{"puzzle": 513}, 0, {"pick": ["Nc3xe5(e4)", 0]}]}, "emphasis": "main"}, {"label": "Nc3xf2(e2)xf4xd4", "command": {"solve": [{"puzzle": 513}, 0, {"pick": ["Nc3xf2(e2)xf4xd4", 0]}]}, "emphasis": "main"}, {"label": "Nc3xf4(e4)xf2", "command": {"solve": [{"puzzle": 513}, 0, {"pick": ["Nc3xf4(e4)xf2", 0]}]}, "emphasis": "main"}], [{"label": "Hint", "command": {"solve": [{"puzzle": 513}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show", "command": {"solve": [{"puzzle": 513}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "chaughts"}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": "Europe/Berlin", "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:42.524514+00', 16, '2027-03-30 13:42:42.518+00', false),
	('discord', '1620443188667875329', '{"reach": "asker", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", as PGN."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "All my games", "command": {"export_all": 0}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": {"pgn": {"name": "chaughts-game-26.pgn", "text": "[Event \"rated game\"]\n[Site \"Chaughts\"]\n[Date \"2027.03.30\"]\n[Round \"-\"]\n[White \"alice\"]\n[Black \"bob\"]\n[GameId \"26\"]\n[Termination \"unterminated\"]\n[Result \"*\"]\n[Variant \"chaughts\"]\n[SetUp \"1\"]\n[FEN \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\"]\n\n1. e2-e3 *\n\n"}}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:42.561908+00', 6, '2027-03-30 13:42:42.557+00', false),
	('discord', '1620443188810481665', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Chaughts"}, {"plain": " ("}, {"code": "chaughts"}, {"plain": "): chess pieces that capture by jumping. Engine games are about even, and 79% are drawn."}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": " ("}, {"code": "vs-checkers"}, {"plain": "): 12 diagonal men (White) vs chess army less a bishop (Black). It is lopsided: Black scores 100% in engine games."}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " ("}, {"code": "vs-checkers-24"}, {"plain": "): 24 diagonal men (White) vs chess army (Black). It is lopsided: White scores 89% in engine games."}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " ("}, {"code": "vs-checkers-16"}, {"plain": "): 16 diagonal men (White) vs chess army (Black). It is lopsided: Black scores 96% in engine games."}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": " ("}, {"code": "vs-orthogonal"}, {"plain": "): 16 orthogonal men (White) vs chess army (Black). Engine games slightly favour White."}, {"plain": "\n"}, {"bold": "Diagonal vs orthogonal"}, {"plain": " ("}, {"code": "diagonal-vs-orthogonal"}, {"plain": "): 16 diagonal men (White) vs 16 orthogonal men (Black). It is lopsided: Black scores 91% in engine games."}, {"plain": "\n"}, {"bold": "Chess vs fair checkers"}, {"plain": " ("}, {"code": "vs-checkers-fair"}, {"plain": "): 20 diagonal men (White) vs chess army (Black). This army is ours, not Frolov''s. Engine games are about even."}, {"plain": "\nHandicaps, where the stronger player starts with less: "}, {"code": "chaughts-queen-odds"}, {"plain": " (from White)"}, {"plain": ", "}, {"code": "chaughts-knights-odds"}, {"plain": " (from White)"}, {"plain": ", "}, {"code": "orthogonal-queen-odds"}, {"plain": " (from Black)"}, {"plain": ", "}, {"code": "orthogonal-men-odds"}, {"plain": " (from White)"}, {"plain": ".\n\n"}, {"plain": "Mark Hedden invented Chaughts (2000), and Daniil Frolov the next five (Chess vs checkers, 2010)."}, {"plain": " Which would you like to learn?"}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Chaughts", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers", "command": {"rules": ["vs-checkers", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 24", "command": {"rules": ["vs-checkers-24", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 16", "command": {"rules": ["vs-checkers-16", 0]}, "emphasis": "plain"}, {"label": "Chess vs orthogonal", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}, {"label": "Diagonal vs orthogonal", "command": {"rules": ["diagonal-vs-orthogonal", 0]}, "emphasis": "plain"}, {"label": "Chess vs fair checkers", "command": {"rules": ["vs-checkers-fair", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 13:42:42.594044+00', 6, '2027-03-30 13:42:42.591+00', false);
INSERT INTO public.fixtures VALUES
	(1, 0, 1, 2, 15, 16, NULL),
	(1, 1, 2, 0, 17, 18, NULL),
	(1, 2, 0, 1, 19, 20, NULL),
	(4, 0, 2, NULL, NULL, NULL, '{4,0}'),
	(4, 0, 0, 1, 32, 33, NULL);
INSERT INTO public.games VALUES
	(1, 1, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-29 13:42:28.734+00', 6, 7, 2, 2, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 13:42:28.740478+00', '2027-01-01 13:42:28.740478+00', '2026-12-29 13:42:28.740478+00', '2026-12-31 19:42:28.691146+00', '2026-12-29 13:42:28.702812+00', '2026-12-29 13:42:28.737996+00', 'checkmate', 'white', NULL, false, NULL, NULL, ''),
	(10, 1, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', 1, 1, '2026-12-29 13:42:30.097+00', 6, 7, 11, 11, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 13:42:30.101086+00', '2027-01-01 13:42:30.101086+00', '2026-12-29 13:42:30.101086+00', '2026-12-31 19:42:30.021748+00', '2026-12-29 13:42:30.025895+00', '2026-12-29 13:42:30.132991+00', 'adjudicated', 'black', NULL, true, NULL, NULL, ''),
	(2, 1, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-29 13:42:28.871+00', 6, 7, 3, 3, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 13:42:28.875544+00', '2027-01-01 13:42:28.875544+00', '2026-12-29 13:42:28.875544+00', '2026-12-31 19:42:28.833527+00', '2026-12-29 13:42:28.841825+00', '2026-12-29 13:42:28.874308+00', 'stalemate', 'white', NULL, false, NULL, NULL, ''),
	(3, 1, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', '7k/8/8/8/8/2K5/8/8 b - - 0 1', 1, 1, '2026-12-29 13:42:28.965+00', 6, 7, 4, 4, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 13:42:28.969988+00', '2027-01-01 13:42:28.969988+00', '2026-12-29 13:42:28.969988+00', '2026-12-31 19:42:28.934424+00', '2026-12-29 13:42:28.938128+00', '2026-12-29 13:42:28.96726+00', 'bare_kings', NULL, NULL, false, NULL, NULL, ''),
	(19, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 13:42:30.468139+00', 6, 7, 18, 18, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 13:42:30.489936+00', '2027-01-01 13:42:30.489936+00', '2026-12-29 13:42:30.489936+00', '2026-12-31 19:42:30.468139+00', '2026-12-29 13:42:30.490337+00', '2026-12-29 13:42:30.528265+00', 'resignation', 'white', NULL, true, NULL, 1, ''),
	(4, 1, 'chaughts', '7k/p7/8/8/8/8/8/KR6 w - - 99 80', '7k/p7/8/8/8/8/1R6/K7 b - - 100 80', 1, 1, '2026-12-29 13:42:29.09+00', 6, 7, 5, 5, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 13:42:29.094801+00', '2027-01-01 13:42:29.094801+00', '2026-12-29 13:42:29.094801+00', '2026-12-31 19:42:29.054891+00', '2026-12-29 13:42:29.061886+00', '2026-12-29 13:42:29.092215+00', 'no_progress', NULL, NULL, false, NULL, NULL, ''),
	(8, 1, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', 2, 2, '2026-12-29 13:42:29.809+00', 6, 7, 9, 9, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 13:42:29.812629+00', '2027-01-01 13:42:29.812629+00', '2026-12-29 13:42:29.812629+00', '2026-12-31 19:42:29.700802+00', '2026-12-29 13:42:29.705325+00', '2026-12-29 13:42:29.846434+00', 'resignation', 'white', NULL, true, 1, NULL, ''),
	(11, 1, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', 1, 1, '2026-12-29 13:42:30.268+00', 6, 7, 12, 12, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 13:42:30.27145+00', '2027-01-01 13:42:30.27145+00', '2026-12-29 13:42:30.27145+00', '2026-12-31 19:42:30.171866+00', '2026-12-29 13:42:30.176567+00', '2026-12-29 13:42:30.300636+00', 'annulled', NULL, NULL, true, NULL, NULL, ''),
	(20, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 13:42:30.468139+00', 7, 6, 19, 19, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 13:42:30.492247+00', '2027-01-01 13:42:30.492247+00', '2026-12-29 13:42:30.492247+00', '2026-12-31 19:42:30.468139+00', '2026-12-29 13:42:30.492639+00', '2026-12-29 13:42:30.528265+00', 'resignation', 'black', NULL, true, NULL, 1, ''),
	(5, 1, 'chaughts', 'k7/p7/8/8/8/8/8/4K2R w - - 0 1', 'k7/p7/8/8/8/8/8/4K2R w - - 8 5', 8, 8, '2026-12-29 13:42:29.402+00', 6, 7, 6, 6, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 13:42:29.406306+00', '2027-01-01 13:42:29.406306+00', '2026-12-29 13:42:29.406306+00', '2026-12-31 19:42:29.157193+00', '2026-12-29 13:42:29.162613+00', '2026-12-29 13:42:29.405634+00', 'repetition', NULL, NULL, false, NULL, NULL, ''),
	(9, 1, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', 2, 2, '2026-12-29 13:42:29.946+00', 6, 7, 10, 10, NULL, DEFAULT, '[{"by": "white", "kind": "draw", "declined": false}]', '[[], []]', 3, '2026-12-29 13:42:29.949731+00', '2027-01-01 13:42:29.949731+00', '2026-12-29 13:42:29.949731+00', '2026-12-31 19:42:29.888254+00', '2026-12-29 13:42:29.892085+00', '2026-12-29 13:42:29.98387+00', 'agreement', NULL, NULL, true, 2, NULL, ''),
	(6, 1, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', 1, 1, '2026-12-29 13:42:29.522+00', 6, 7, 7, 7, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 13:42:29.525202+00', '2027-01-01 13:42:29.525202+00', '2026-12-29 13:42:29.525202+00', '2026-12-31 19:42:29.488667+00', '2026-12-29 13:42:29.495973+00', '2026-12-29 13:42:29.524264+00', 'king_taken', 'white', NULL, false, NULL, NULL, ''),
	(7, 1, 'vs-checkers', '7k/8/8/8/8/8/1p6/D7 b - - 0 1', '7k/8/8/8/8/8/8/q7 w - - 0 2', 1, 1, '2026-12-29 13:42:29.615+00', 6, 7, 8, 8, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 13:42:29.619233+00', '2027-01-01 13:42:29.619233+00', '2026-12-29 13:42:29.619233+00', '2026-12-31 19:42:29.582965+00', '2026-12-29 13:42:29.587825+00', '2026-12-29 13:42:29.618495+00', 'all_taken', 'black', NULL, false, NULL, NULL, 'q'),
	(12, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 13:42:30.335+00', 6, 7, 13, 13, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 13:42:30.341756+00', '2027-01-01 13:42:30.341756+00', '2026-12-29 13:42:30.341756+00', '2026-12-31 19:42:30.338714+00', '2026-12-29 13:42:30.342203+00', '2026-12-29 13:42:30.393134+00', 'aborted', NULL, NULL, false, NULL, NULL, ''),
	(15, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 13:42:30.468139+00', 7, 10, 14, 14, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 13:42:30.477195+00', '2027-01-01 13:42:30.477195+00', '2026-12-29 13:42:30.477195+00', '2026-12-31 19:42:30.468139+00', '2026-12-29 13:42:30.478102+00', '2026-12-29 13:42:30.505925+00', 'resignation', 'white', NULL, true, NULL, 1, ''),
	(16, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 13:42:30.468139+00', 10, 7, 15, 15, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 13:42:30.480387+00', '2027-01-01 13:42:30.480387+00', '2026-12-29 13:42:30.480387+00', '2026-12-31 19:42:30.468139+00', '2026-12-29 13:42:30.480819+00', '2026-12-29 13:42:30.505925+00', 'resignation', 'black', NULL, true, NULL, 1, ''),
	(17, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 13:42:30.468139+00', 10, 6, 16, 16, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 13:42:30.484393+00', '2027-01-01 13:42:30.484393+00', '2026-12-29 13:42:30.484393+00', '2026-12-31 19:42:30.468139+00', '2026-12-29 13:42:30.485188+00', '2026-12-29 13:42:30.505925+00', 'resignation', 'black', NULL, true, NULL, 1, ''),
	(18, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 13:42:30.468139+00', 6, 10, 17, 17, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 13:42:30.487242+00', '2027-01-01 13:42:30.487242+00', '2026-12-29 13:42:30.487242+00', '2026-12-31 19:42:30.468139+00', '2026-12-29 13:42:30.487686+00', '2026-12-29 13:42:30.505925+00', 'resignation', 'white', NULL, true, NULL, 1, ''),
	(21, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-29 13:42:32.534+00', 6, 7, 20, 20, NULL, DEFAULT, '[]', '[[], []]', 1, '2026-12-29 13:42:32.537578+00', '2026-12-30 13:42:32.537578+00', '2027-03-23 13:42:36.425844+00', '2027-03-29 13:42:36.425844+00', '2026-12-29 13:42:32.50564+00', '2027-03-23 13:42:36.432438+00', 'timeout', 'white', NULL, false, NULL, NULL, ''),
	(22, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 13:42:32.599+00', 6, 7, 21, 21, NULL, DEFAULT, '[]', '[[], []]', NULL, '2026-12-29 13:42:32.606566+00', '2027-03-29 13:42:32.606566+00', '2027-03-30 13:42:38.448899+00', '2027-04-05 13:42:38.448899+00', '2026-12-29 13:42:32.607102+00', '2027-03-30 13:42:38.450552+00', 'abandoned', NULL, NULL, false, NULL, NULL, ''),
	(24, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-29 13:42:40.215+00', 13, 7, 25, 26, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-03-30 13:42:40.261138+00', '2027-04-02 13:42:40.261138+00', '2027-03-30 13:42:40.261138+00', '2027-04-01 19:42:39.942316+00', '2027-03-30 13:42:39.951287+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(25, 3, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-03-30 13:42:41.041592+00', 14, 15, 27, 27, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-03-30 13:42:41.044539+00', '2027-04-02 13:42:41.044539+00', '2027-03-30 13:42:41.044539+00', '2027-04-01 19:42:40.824802+00', '2027-03-30 13:42:40.837309+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(26, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-03-30 13:42:41.332+00', 6, 7, 32, 32, NULL, DEFAULT, '[]', '[[["e7-e6", "a2-a3"]], []]', 5, '2027-03-30 13:42:41.336284+00', '2027-04-04 13:42:41.336284+00', '2027-03-30 13:42:41.336284+00', '2027-04-03 13:42:41.271086+00', '2027-03-30 13:42:41.276948+00', NULL, NULL, NULL, NULL, true, NULL, NULL, ''),
	(32, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 13:42:46.612089+00', 6, 7, 38, 38, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-03-30 13:42:46.625951+00', '2027-04-04 13:42:46.625951+00', '2027-03-30 13:42:46.625951+00', '2027-04-03 13:42:46.612089+00', '2027-03-30 13:42:46.627264+00', NULL, NULL, NULL, NULL, false, NULL, 4, ''),
	(33, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 13:42:46.612089+00', 7, 6, 39, 39, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-03-30 13:42:46.631449+00', '2027-04-04 13:42:46.631449+00', '2027-03-30 13:42:46.631449+00', '2027-04-03 13:42:46.612089+00', '2027-03-30 13:42:46.632021+00', NULL, NULL, NULL, NULL, false, NULL, 4, ''),
	(27, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', 2, 2, '2027-03-30 13:42:41.6+00', 6, 7, 33, 33, NULL, DEFAULT, '[{"by": "black", "kind": "takeback", "declined": true}, {"by": "black", "kind": "draw", "declined": false}]', '[[], []]', 5, '2027-03-30 13:42:41.603692+00', '2027-04-04 13:42:41.603692+00', '2027-03-30 13:42:41.603692+00', '2027-04-03 13:42:41.511993+00', '2027-03-30 13:42:41.516847+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(28, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 13:42:42.005+00', 6, 7, 34, 34, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-03-30 13:42:42.016928+00', '2027-04-04 13:42:42.016928+00', '2027-03-30 13:42:42.016928+00', '2027-04-03 13:42:42.008639+00', '2027-03-30 13:42:42.017529+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(29, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 13:42:42.005+00', 7, 6, 35, 35, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-03-30 13:42:42.020488+00', '2027-04-04 13:42:42.020488+00', '2027-03-30 13:42:42.020488+00', '2027-04-03 13:42:42.008639+00', '2027-03-30 13:42:42.021035+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(31, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 13:42:43.637+00', 6, 1, 37, 37, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-03-30 13:42:43.644471+00', '2027-06-28 13:42:43.644471+00', '2027-03-30 13:42:43.644471+00', '2027-04-05 13:42:43.64148+00', '2027-03-30 13:42:43.645085+00', NULL, NULL, NULL, 1, false, NULL, NULL, ''),
	(35, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 13:42:46.678+00', 1, 6, 37, 37, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-03-30 13:42:46.687828+00', '2027-06-28 13:42:46.687828+00', '2027-03-30 13:42:46.687828+00', '2027-04-05 13:42:46.681721+00', '2027-03-30 13:42:46.689775+00', NULL, NULL, NULL, 1, false, NULL, NULL, '');
INSERT INTO public.imports OVERRIDING SYSTEM VALUE VALUES
	(1, 6, '[{"sides": {"names": [{"plain": "?"}, {"plain": "?"}], "start": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "halves": null, "promotions": ""}, "title": "? vs ? · Chess vs checkers · no result", "recording": {"fen": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "moves": ["c3-d4", "f7-f6"], "variant": "vs-checkers"}}]', '2027-03-30 13:42:42.54124+00');
INSERT INTO public.lessons_done VALUES
	(6, 1);
INSERT INTO public.link_codes VALUES
	('D9C06162D937', 'discord', 7, NULL, '2027-03-30 13:52:41.137311+00'),
	('45ED62F5AFD7', 'discord', 9, 31, '2027-03-30 13:52:41.146203+00');
INSERT INTO public.matrix_events OVERRIDING SYSTEM VALUE VALUES
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$ZJeC6Ix2dT8a-7dKl-AuZukWvsL7tMerby-FPFDp7Gg', 1, '2027-03-30 13:42:38.872549+00', NULL),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$T_vttecOT6HNSn7_e7aJ-2AHwzIdS30444TCFXRw0V8', 3, '2027-03-30 13:42:38.87531+00', NULL),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$rJh9khErE2y4bzkkY1gdldzcvwSRqgR-7Wg3dqYRFqM', 4, '2027-03-30 13:42:38.936817+00', ''),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$0m4oKjxM3CxELivDwOrNWp4Jf2rpveHftoL1dquDu5g', 5, '2027-03-30 13:42:38.96242+00', NULL),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$ap_BGl7z2On8GV6o6UjLuQjr-AOcTL1ZwipLXxMYTCE', 6, '2027-03-30 13:42:39.027075+00', ''),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$YognF0nN9XMZH98SCuJibbbZE6q5kGUps8m3Jncuvvk', 8, '2027-03-30 13:42:39.076914+00', ''),
	('!DAXfyPN1YZy7bRveGE_yukZs3q2na2y7-p-JJdkh1fg', '$Ne76wTDzyqF-rXCJ7l8xXM8geIQToct03642EA_33M4', 9, '2027-03-30 13:42:39.365572+00', NULL),
	('!DAXfyPN1YZy7bRveGE_yukZs3q2na2y7-p-JJdkh1fg', '$rZ5kwt8A6gRgBFaA8QdnBaH9NbGzCxGgzfGt699llLE', 11, '2027-03-30 13:42:39.368415+00', NULL),
	('!DAXfyPN1YZy7bRveGE_yukZs3q2na2y7-p-JJdkh1fg', '$rhKB1ZSrrn2fursKMpFhBO_TmAKv5OH329F0PN_IjYw', 12, '2027-03-30 13:42:39.503525+00', ''),
	('!DAXfyPN1YZy7bRveGE_yukZs3q2na2y7-p-JJdkh1fg', '$APgJyMWVFriw977xA7z5EqkWqCS_SpyhOmQilTu5RoQ', 13, '2027-03-30 13:42:39.529407+00', NULL),
	('!DAXfyPN1YZy7bRveGE_yukZs3q2na2y7-p-JJdkh1fg', '$E0KNZK28GJ4OUtsHJZN5UanM2qBOdoJ1nXMxpxLEfHQ', 14, '2027-03-30 13:42:39.684712+00', ''),
	('!DAXfyPN1YZy7bRveGE_yukZs3q2na2y7-p-JJdkh1fg', '$cu5CY9rf9Nx0D9xatoLnJqH0N7tSrNXv9_rFcE0UXT8', 16, '2027-03-30 13:42:39.748391+00', ''),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$iMUdh5mTSG1BYH8evcjwjhw0k8cScYGRiEK_bmAGUzE', 17, '2027-03-30 13:42:39.823807+00', ''),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$LGFz_f0cY7E8cMNWt1kztSJeeCpXzce15wHn3T6MDLI', 18, '2027-03-30 13:42:39.855967+00', NULL),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$oxTwm-g5vJ994uthO-zRTbsB_kbIzhCRod3lD4pF4W8', 19, '2027-03-30 13:42:39.882316+00', NULL),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$0YuKaPMrCXhK5rGyRtxS8aEcX2DUIOZbU60lbqn0TGM', 20, '2027-03-30 13:42:39.883826+00', NULL),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$I4-dif1aAbTRMNwxDBJUYhL912-ETtPFGkUMJEnvewU', 21, '2027-03-30 13:42:39.954008+00', ''),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$rj9vTH8uVPgZBXze_cNBThDwnQf2fRyQXH3LlMlYWPo', 23, '2027-03-30 13:42:40.00539+00', ''),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$IAoj8AlXR2o7OJaFnjs66ymH877rgAWF8TH9HdXFwIU', 24, '2027-03-30 13:42:40.043539+00', '$rj9vTH8uVPgZBXze_cNBThDwnQf2fRyQXH3LlMlYWPo'),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$WMute5HqKuuZ3VpRed2E5zMtN5tBqdJEWQjf8txZB-k', 25, '2027-03-30 13:42:40.080771+00', NULL),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$ii9LAvcVYbbf4T0M2Y_HpDpkInEW5pl29J8OR-nqYOA', 26, '2027-03-30 13:42:40.196331+00', '$rj9vTH8uVPgZBXze_cNBThDwnQf2fRyQXH3LlMlYWPo'),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$-2R_K5x-8_BlHn2R5voK12gJ-KtoM2RPAhU2t-8JGMw', 27, '2027-03-30 13:42:40.263435+00', '$rj9vTH8uVPgZBXze_cNBThDwnQf2fRyQXH3LlMlYWPo'),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$e5Agt3K9YWgqXQazrsq2Uta6Jb3Quijmkdx6dMQrOQM', 29, '2027-03-30 13:42:40.414857+00', '$rj9vTH8uVPgZBXze_cNBThDwnQf2fRyQXH3LlMlYWPo'),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$saHsdzyAj7uHYK8cZZU21OMO1Ld1EKJ9WB1gpm2FqnU', 30, '2027-03-30 13:42:40.468722+00', '$rj9vTH8uVPgZBXze_cNBThDwnQf2fRyQXH3LlMlYWPo'),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$IHQZyUbcLiNoSA9KxmrOk-YNC1HvkweCnMWsKMs12lI', 32, '2027-03-30 13:42:40.523428+00', '$rj9vTH8uVPgZBXze_cNBThDwnQf2fRyQXH3LlMlYWPo'),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$9dq2f2Rw_HIEPatoOWhLXf7ZRyIjD7SiRycesDttIgg', 33, '2027-03-30 13:42:40.551245+00', NULL),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$EM-XjXbv4pdruGo3PFzXItgJZgawubz3S1IT5o153wE', 34, '2027-03-30 13:42:40.583118+00', NULL),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$Ak7-S45IlNy1l911sy6yjzKrJ2t1UXAwqH7JaZzggoA', 35, '2027-03-30 13:42:40.621386+00', NULL),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$ocrII_vLzBLcePtWtrH-lCELFDNfeq0YPsmZhUUjDWA', 36, '2027-03-30 13:42:40.658502+00', ''),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$bCdhddNxSKA75fp0KOtCAgtU4vH4q-55rt5WLFTjwkg', 38, '2027-03-30 13:42:40.70848+00', ''),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$0q7b-ScdM-cd0V0Tjgu5gT55-jq-PxsfhRfoXa7i_9U', 39, '2027-03-30 13:42:40.740063+00', NULL),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$Ar9ECoJeaBarovAsgVVZEP6e8Yb2UtgP6limndg38Dg', 40, '2027-03-30 13:42:41.164401+00', ''),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$amr6v2As8rclwIR9cujg8fanQyLRr5iTAlN1_4scN6o', 41, '2027-03-30 13:42:41.211928+00', ''),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$MDSOe2k0SXfas7qOT0qogDS2Z_As_lUN4EddFpMFSJY', 42, '2027-03-30 13:42:41.242873+00', NULL),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$J4pa6bHte88OQkeAujrOOsDhu_UImOJVxvd6nkd7SCU', 43, '2027-03-30 13:42:41.277623+00', NULL),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$dBc8_IP6mAepvX2F9KtgQ_38tUAhE7wtsnnqW5bZ4Ko', 44, '2027-03-30 13:42:41.279543+00', NULL),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$ZlWJ4gGmx8hE2lSEqFAzKAv_5NT5iQzfNIFZwPFIGDM', 45, '2027-03-30 13:42:41.321248+00', NULL),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$6LKjB80RxMQghmUH60tCtrXDMW-ZnELQNAWWmlZaYkw', 46, '2027-03-30 13:42:41.349065+00', ''),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$LXPpCnSOC6WAC8JJx-9INvT7i22q-DdJahgdl11zVUU', 47, '2027-03-30 13:42:41.423514+00', ''),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$KhZM0s7-1YIa6FpM2Cb_wb2WS8Duff58gvppEQhD6Gs', 48, '2027-03-30 13:42:41.458854+00', NULL),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$P5StafQYoSJEAi1AXilN5l8PV3M6IDp8ObBEKyDkmrw', 49, '2027-03-30 13:42:41.493235+00', NULL),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$8AyKYRrlJms4BFWjoKeHgBHMB9wxsyXPhXD9IiHAlcc', 50, '2027-03-30 13:42:41.523923+00', NULL),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$o3vjL97gZ-q7n0Rnp6TvikhcDYAKanD2eBVjftjsFiM', 51, '2027-03-30 13:42:41.5252+00', NULL),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$hORfolPR2h8jS_IW4I2Asy379FrgOs8VtNZOwWWctOk', 52, '2027-03-30 13:42:41.571965+00', ''),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$4elS6LYcN5EQUtWyd8OM8q985ZAP4tXaHns3NM81RyQ', 53, '2027-03-30 13:42:41.777154+00', ''),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$eqnS5hmyv44w-elsbSOgfgia7248KTOWhho-KwPJfGY', 54, '2027-03-30 13:42:41.801959+00', NULL),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$bKrqB5SeRYjxv8MCY5pmTzZTzqnER6q-1Q9C-9K6Y5s', 55, '2027-03-30 13:42:41.83369+00', NULL),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$QouBNwxV6sH6DhZH4JjQCeoene7PHdsDHTlBkyoXfrY', 56, '2027-03-30 13:42:41.834653+00', NULL),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$zCnnJp-DbSGMFhmXgg-2kagVjBeU9U0sh06EXGsXbVY', 57, '2027-03-30 13:42:41.865921+00', NULL),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$JT8IQkXlYsnI44LhfpN26maonWzd6QjuViKgVKEUn_g', 58, '2027-03-30 13:42:41.901435+00', NULL),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$78OGmF_TBPGVx5meX9rWzkcAcnPLnFr84OcB16W8pFc', 59, '2027-03-30 13:42:41.935679+00', ''),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$y4HBC-rMhPSze99pJnw_209SsOJquQBop4tZrugA2s8', 60, '2027-03-30 13:42:41.969181+00', NULL),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$veCKmsr1lmpHc1g8qLfxrS1frmMLCkomb72K8R9cLmk', 61, '2027-03-30 13:42:41.998699+00', NULL),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$O2bhcGA-_rCcFKEzwWhy2Tr_Vxjp3CDE13Gs-sEyars', 62, '2027-03-30 13:42:41.999826+00', NULL),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$KvamdgV5tHyjUY1BNhNFPercCANhVr-aWMVgNOwCsIc', 63, '2027-03-30 13:42:42.034855+00', NULL),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$puN8QBV-QVyiC_s9SNyGUQj6XLcpr7eI2dUa2eaXy6c', 64, '2027-03-30 13:42:42.091977+00', ''),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$W37BqdtSu6qCMeNfeMYC8iQ_6SlbMkdH2caieq1aON8', 65, '2027-03-30 13:42:46.700142+00', '');
INSERT INTO public.matrix_menus OVERRIDING SYSTEM VALUE VALUES
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '', '@ann-05e9799c:localhost', '$rJh9khErE2y4bzkkY1gdldzcvwSRqgR-7Wg3dqYRFqM', 1),
	('!DAXfyPN1YZy7bRveGE_yukZs3q2na2y7-p-JJdkh1fg', '', '@cat-1d9ff5e8:localhost', '$rhKB1ZSrrn2fursKMpFhBO_TmAKv5OH329F0PN_IjYw', 2),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$rj9vTH8uVPgZBXze_cNBThDwnQf2fRyQXH3LlMlYWPo', '', '$e5Agt3K9YWgqXQazrsq2Uta6Jb3Quijmkdx6dMQrOQM', 8),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '$rj9vTH8uVPgZBXze_cNBThDwnQf2fRyQXH3LlMlYWPo', '@ben-78961591:localhost', '$IHQZyUbcLiNoSA9KxmrOk-YNC1HvkweCnMWsKMs12lI', 9),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '', '@ben-78961591:localhost', '$bCdhddNxSKA75fp0KOtCAgtU4vH4q-55rt5WLFTjwkg', 10),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', '', '', '$W37BqdtSu6qCMeNfeMYC8iQ_6SlbMkdH2caieq1aON8', 20);
INSERT INTO public.matrix_rooms VALUES
	('!DAXfyPN1YZy7bRveGE_yukZs3q2na2y7-p-JJdkh1fg', '@cat-1d9ff5e8:localhost', '$cu5CY9rf9Nx0D9xatoLnJqH0N7tSrNXv9_rFcE0UXT8', '2026-12-29 13:42:39.7+00', 's27_1_0_1_2_1_3_12_0_1_1_1_1_1', false),
	('!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', NULL, '$W37BqdtSu6qCMeNfeMYC8iQ_6SlbMkdH2caieq1aON8', '2026-12-29 13:42:46.569+00', 's72_1_0_1_2_1_3_12_0_1_1_1_1_1', false);
INSERT INTO public.moves VALUES
	(1, 1, 'Qh1-h8#', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', '2026-12-29 13:42:28.741873+00'),
	(2, 1, 'Ne4-f6#', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', '2026-12-29 13:42:28.876246+00'),
	(3, 1, 'Ka1xc3', '7k/8/8/8/8/2K5/8/8 b - - 0 1', '2026-12-29 13:42:28.970991+00'),
	(4, 1, 'Rb1-b2', '7k/p7/8/8/8/8/1R6/K7 b - - 100 80', '2026-12-29 13:42:29.095432+00'),
	(5, 1, 'Rh1-h2', 'k7/p7/8/8/8/8/7R/4K3 b - - 1 1', '2026-12-29 13:42:29.195988+00'),
	(5, 2, 'Ka8-b8', '1k6/p7/8/8/8/8/7R/4K3 w - - 2 2', '2026-12-29 13:42:29.226978+00'),
	(5, 3, 'Rh2-h1', '1k6/p7/8/8/8/8/8/4K2R b - - 3 2', '2026-12-29 13:42:29.256668+00'),
	(5, 4, 'Kb8-a8', 'k7/p7/8/8/8/8/8/4K2R w - - 4 3', '2026-12-29 13:42:29.286557+00'),
	(5, 5, 'Rh1-h2', 'k7/p7/8/8/8/8/7R/4K3 b - - 5 3', '2026-12-29 13:42:29.316893+00'),
	(5, 6, 'Ka8-b8', '1k6/p7/8/8/8/8/7R/4K3 w - - 6 4', '2026-12-29 13:42:29.347434+00'),
	(5, 7, 'Rh2-h1', '1k6/p7/8/8/8/8/8/4K2R b - - 7 4', '2026-12-29 13:42:29.376912+00'),
	(5, 8, 'Kb8-a8', 'k7/p7/8/8/8/8/8/4K2R w - - 8 5', '2026-12-29 13:42:29.407096+00'),
	(6, 1, 'c3xe5', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', '2026-12-29 13:42:29.525829+00'),
	(7, 1, 'b2xa1=Q', '7k/8/8/8/8/8/8/q7 w - - 0 2', '2026-12-29 13:42:29.61991+00'),
	(8, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD b kq - 0 1', '2026-12-29 13:42:29.78396+00'),
	(8, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', '2026-12-29 13:42:29.813694+00'),
	(9, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-29 13:42:29.92153+00'),
	(9, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', '2026-12-29 13:42:29.9508+00'),
	(10, 1, 'a3-a4', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-29 13:42:30.102129+00'),
	(11, 1, 'b3-a4', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', '2026-12-29 13:42:30.272525+00'),
	(21, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2026-12-29 13:42:32.538772+00'),
	(24, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-30 13:42:40.262581+00'),
	(25, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-30 13:42:41.04669+00'),
	(26, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-30 13:42:41.337448+00'),
	(27, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-30 13:42:41.57457+00'),
	(27, 2, 'e7-e6', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', '2027-03-30 13:42:41.605002+00');
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(120, '94387b2c-3f0b-49bf-af9e-adc4c06c7564', 1, NULL, 'null', NULL, 'sent', '1620443173887148032', '2027-03-30 13:42:39.026468+00', NULL),
	(119, 'd10b39f5-d854-4e4f-a463-7bced09d2c80', 23, NULL, 'null', NULL, 'sent', '$YognF0nN9XMZH98SCuJibbbZE6q5kGUps8m3Jncuvvk', '2027-03-30 13:42:39.026468+00', NULL),
	(122, 'b96a6c13-f2f2-4290-9c89-0124d84eae6f', 24, NULL, 'null', NULL, 'sent', '$cu5CY9rf9Nx0D9xatoLnJqH0N7tSrNXv9_rFcE0UXT8', '2027-03-30 13:42:39.684272+00', NULL),
	(124, '656dd968-dffa-42b0-a956-d8532d026600', 23, NULL, 'null', NULL, 'sent', '$iMUdh5mTSG1BYH8evcjwjhw0k8cScYGRiEK_bmAGUzE', '2027-03-30 13:42:39.765027+00', NULL),
	(123, '624ea3ba-0def-4d05-b29c-acdd8d388b42', 1, NULL, 'null', NULL, 'sent', '1620443176978350080', '2027-03-30 13:42:39.765027+00', NULL),
	(134, '994180de-fa0c-4059-966a-816016e3560a', 23, NULL, 'null', NULL, 'sent', '$bCdhddNxSKA75fp0KOtCAgtU4vH4q-55rt5WLFTjwkg', '2027-03-30 13:42:40.65793+00', NULL),
	(148, 'd60a9d75-602e-4c83-ba98-80fc5cdd6303', 32, 26, 'null', NULL, 'sent', '1620443183584378880', '2027-03-30 13:42:41.337448+00', 'board 26 32'),
	(157, '60610272-bfeb-466d-a367-1eb67d0a1a13', 33, 27, 'null', NULL, 'sent', '1620443184968499200', '2027-03-30 13:42:41.670517+00', NULL),
	(137, '4dba5b00-1658-42ce-80e3-3b8957c4dc9a', 27, 25, 'null', NULL, 'sent', '4dba5b00165842ce80e33b8957c4dc9a', '2027-03-30 13:42:40.83681+00', NULL),
	(138, '7a4195fb-e3de-4e85-9719-589490fcb79d', 27, 25, 'null', NULL, 'sent', '7a4195fbe3de4e859719589490fcb79d', '2027-03-30 13:42:40.838474+00', NULL),
	(155, 'f33b2e92-3d66-4aa6-ac11-9358123b70ed', 33, 27, 'null', NULL, 'sent', '1620443184700063744', '2027-03-30 13:42:41.605002+00', 'board 27 33'),
	(156, '6cae3b77-abed-4582-b994-bd3ab925b3ce', 33, 27, 'null', NULL, 'sent', '1620443184834281472', '2027-03-30 13:42:41.6409+00', NULL),
	(161, '373a6ea6-5772-4ee6-a797-c1710b98e5da', 1, NULL, 'null', NULL, 'sent', '1620443185127882752', '2027-03-30 13:42:41.72097+00', NULL),
	(183, 'f9001afd-61e7-4d40-95cb-a35987f6ae70', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of Chaughts: casual, 5 days a move. Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "3 players: "}, {"name": 6}, {"plain": ", "}, {"name": 7}, {"plain": ", "}, {"name": 9}, {"plain": "."}], "board": null, "sides": null, "topic": "tournament 4 1", "answers": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "is_edit": true, "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "is_editable": true, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 13:42:46.600086+00', NULL),
	(184, '7cf0525b-98a2-43a3-9119-20fb88c00e59', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of Chaughts: casual, 5 days a move. Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "3 players: "}, {"name": 6}, {"plain": ", "}, {"name": 7}, {"plain": ", "}, {"name": 9}, {"plain": "."}], "board": null, "sides": null, "topic": "tournament 4 23", "answers": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "is_edit": true, "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "is_editable": true, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 13:42:46.603165+00', NULL),
	(185, 'da2143fa-07f1-4dfc-8b22-8dfe2c324523', 1, 32, '{"game": 32, "text": [{"bold": "Game 32"}, {"plain": " · Chaughts"}, {"plain": " has begun: "}, {"name": 6}, {"plain": " (White)"}, {"plain": " vs "}, {"ping": 7}, {"plain": " (Black)"}, {"plain": ", casual, 5 days a move."}, {"plain": " It counts for tournament 4."}], "board": null, "sides": null, "topic": "challenge 32", "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": "", "is_asked_for": false, "is_last_look": false, "thread_title": [{"plain": "Game 32: "}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "has_onlookers": true}', 38, 'pending', NULL, '2027-03-30 13:42:46.625397+00', NULL),
	(186, '4bc9a043-c764-4b66-9fe8-6b479ef1d0b9', 38, 32, '{"game": 32, "text": [{"bold": "Game 32"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"bold": "Tournament 4: Summer cup"}, {"plain": ", round 1, casual: "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", once with each side."}, {"plain": "\n"}, {"ping": 6}, {"plain": " to move (White)"}, {"plain": ", due "}, {"time": "2027-04-04T13:42:46.625951Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": {"names": [{"name": 6}, {"name": 7}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "topic": "board 32 38", "answers": null, "choices": [[{"label": "Pawn a2", "command": {"game": [[32, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[32, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[32, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[32, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[32, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[32, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[32, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[32, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[32, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[32, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rh1-h2", "command": {"game": [[32, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Qd1-d2", "command": {"game": [[32, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[32, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[32, null], "menu"]}, "emphasis": "plain"}]], "is_step": false, "is_board": true, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 13:42:46.628246+00', NULL),
	(187, '3a7e0cd6-adc6-48e8-87aa-4bcb654898c8', 1, 33, '{"game": 33, "text": [{"bold": "Game 33"}, {"plain": " · Chaughts"}, {"plain": " has begun: "}, {"name": 7}, {"plain": " (White)"}, {"plain": " vs "}, {"ping": 6}, {"plain": " (Black)"}, {"plain": ", casual, 5 days a move."}, {"plain": " It counts for tournament 4."}], "board": null, "sides": null, "topic": "challenge 33", "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": "", "is_asked_for": false, "is_last_look": false, "thread_title": [{"plain": "Game 33: "}, {"name": 7}, {"plain": " vs "}, {"name": 6}], "has_onlookers": true}', 39, 'pending', NULL, '2027-03-30 13:42:46.631028+00', NULL),
	(174, '3b4de4d2-6796-4bde-ab20-783eba8e0a47', 37, 31, 'null', NULL, 'sent', '1620443193256443904', '2027-03-30 13:42:43.643748+00', 'challenge 31'),
	(175, '8d67bcab-57a3-46c8-9955-055119950964', 37, 31, 'null', NULL, 'sent', '1620443193281609728', '2027-03-30 13:42:43.646193+00', 'board 31 37'),
	(114, '7d2c94f1-dddc-44a2-802d-d0ac20fb14fd', 22, 21, '{"game": 21, "text": [{"bold": "Game 21"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"ping": 7}, {"plain": ", it is your move against "}, {"name": 6}, {"plain": ". Your time is up. A move still counts, but "}, {"plain": "you lose on time "}, {"time": "2027-01-06T13:42:32.537578Z"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Move", "command": {"game": [[21, 1], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "Show the board", "command": {"game": [[21, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'set_aside', NULL, '2026-12-30 13:42:34.417921+00', NULL),
	(118, 'e0aab527-8583-4776-84f0-3fa2ba4ae961', 23, NULL, 'null', NULL, 'sent', '$rJh9khErE2y4bzkkY1gdldzcvwSRqgR-7Wg3dqYRFqM', '2027-03-30 13:42:38.871866+00', NULL),
	(121, 'b7e7c4bd-2f12-4aec-b6ff-e360ccaf6900', 24, NULL, 'null', NULL, 'sent', '$rhKB1ZSrrn2fursKMpFhBO_TmAKv5OH329F0PN_IjYw', '2027-03-30 13:42:39.3652+00', NULL),
	(125, 'deaa0f6a-757f-4bd7-a0d0-4a7ec7e92d68', 23, 24, 'null', 25, 'sent', '$rj9vTH8uVPgZBXze_cNBThDwnQf2fRyQXH3LlMlYWPo', '2027-03-30 13:42:39.947726+00', NULL),
	(126, '11b4f505-63e1-442f-8685-f458b97a5ade', 1, 24, 'null', 26, 'sent', '1620443177766879232', '2027-03-30 13:42:39.948632+00', 'challenge 24'),
	(128, '64e75778-7333-462e-b9ad-ddfc0e6fccd2', 26, 24, 'null', NULL, 'sent', '1620443177804627968', '2027-03-30 13:42:39.950827+00', NULL),
	(127, '1e858f82-e9ad-474f-ae40-74b36e48d4e0', 25, 24, 'null', NULL, 'sent', '$IAoj8AlXR2o7OJaFnjs66ymH877rgAWF8TH9HdXFwIU', '2027-03-30 13:42:39.950827+00', NULL),
	(129, '24d8b660-a14f-46fc-bc67-55824a4e5ce3', 25, 24, 'null', NULL, 'sent', '$ii9LAvcVYbbf4T0M2Y_HpDpkInEW5pl29J8OR-nqYOA', '2027-03-30 13:42:39.952713+00', NULL),
	(130, '2557c79c-01c5-4cca-adc0-a6b750bf5314', 26, 24, 'null', NULL, 'sent', '1620443177833988096', '2027-03-30 13:42:39.952713+00', NULL),
	(140, '1d05034b-9b37-4ad3-8484-f69668503c2b', 1, NULL, 'null', NULL, 'sent', '1620443182560968705', '2027-03-30 13:42:41.095686+00', NULL),
	(142, '5eaf674c-70c6-4e70-ac66-0bb0db5d7d36', 1, NULL, 'null', NULL, 'sent', '1620443182594523136', '2027-03-30 13:42:41.105531+00', NULL),
	(141, '5a1dfabb-da6f-4680-920d-a1e2230e3ddf', 23, NULL, 'null', NULL, 'sent', '$Ar9ECoJeaBarovAsgVVZEP6e8Yb2UtgP6limndg38Dg', '2027-03-30 13:42:41.095686+00', NULL),
	(143, '91dcf1cf-d11d-44a2-bf48-b91ec557ad08', 1, NULL, 'null', NULL, 'sent', '1620443182808432640', '2027-03-30 13:42:41.155105+00', NULL),
	(154, '4b07f638-54ae-465a-bb9a-dbb6997997dd', 33, 27, 'null', NULL, 'sent', '1620443184574234624', '2027-03-30 13:42:41.57457+00', NULL),
	(158, '96107d29-e88c-469d-b735-cd3eddffbf56', 33, 27, 'null', NULL, 'sent', '1620443184989470720', '2027-03-30 13:42:41.676926+00', NULL),
	(163, '34b40f0a-00ba-48fc-899a-0db62e8670d6', 1, NULL, 'null', NULL, 'sent', '1620443185249517568', '2027-03-30 13:42:41.736867+00', NULL),
	(131, '021cbfba-1779-456e-8711-850e74e9307d', 26, 24, 'null', NULL, 'sent', '1620443179071307776', '2027-03-30 13:42:40.262581+00', 'board 24 26'),
	(132, 'fa801912-e693-4aa4-b41f-2dd2f2d7030e', 25, 24, 'null', NULL, 'sent', '$e5Agt3K9YWgqXQazrsq2Uta6Jb3Quijmkdx6dMQrOQM', '2027-03-30 13:42:40.262581+00', NULL),
	(133, '19acfac0-564d-4326-af82-5b43d0d0c36e', 25, 24, 'null', NULL, 'sent', '$IHQZyUbcLiNoSA9KxmrOk-YNC1HvkweCnMWsKMs12lI', '2027-03-30 13:42:40.468328+00', NULL),
	(135, 'f37f55ce-9bec-4aa3-8479-6e0a1155e348', 27, NULL, 'null', NULL, 'sent', 'f37f55ce9bec4aa384796e0a1155e348', '2027-03-30 13:42:40.804755+00', NULL),
	(153, '8c2a41ab-afed-4316-98b2-b97a3a8414e7', 23, 27, 'null', NULL, 'sent', '$hORfolPR2h8jS_IW4I2Asy379FrgOs8VtNZOwWWctOk', '2027-03-30 13:42:41.519451+00', NULL),
	(136, 'ddb541ee-8129-4340-ba9e-4aeae843c7f6', 27, 25, 'null', 28, 'sent', 'ddb541ee81294340ba9e4aeae843c7f6', '2027-03-30 13:42:40.834084+00', NULL),
	(139, 'b426b9d0-d4da-4248-819b-59e349923113', 27, 25, 'null', NULL, 'sent', 'b426b9d0d4da4248819b59e349923113', '2027-03-30 13:42:41.04669+00', NULL),
	(152, 'b3d75aaa-2531-4b5c-98c5-80eec4247168', 33, 27, 'null', NULL, 'sent', '1620443184377102336', '2027-03-30 13:42:41.517816+00', NULL),
	(151, 'f5e4487e-f559-41dc-ab7d-af6625d4ec3f', 1, 27, 'null', 33, 'sent', '1620443184335159296', '2027-03-30 13:42:41.515691+00', 'challenge 27'),
	(169, '3fca11a6-78a5-43b4-839a-87abbd3d6093', 23, 28, 'null', NULL, 'sent', '$puN8QBV-QVyiC_s9SNyGUQj6XLcpr7eI2dUa2eaXy6c', '2027-03-30 13:42:42.022605+00', NULL),
	(165, '29f72cbb-4a5c-415f-b2dd-f2123c57a0fb', 1, 28, 'null', 34, 'sent', '1620443186457477120', '2027-03-30 13:42:42.016516+00', 'challenge 28'),
	(173, 'b3732901-1d3a-4531-9aaf-a1e654fb66e3', 36, NULL, '{"game": null, "text": [{"bold": "Challenge 30"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges "}, {"ping": 6}, {"plain": " to "}, {"bold": "Chaughts"}, {"plain": ": chess pieces that capture by jumping."}, {"plain": " Engine games are about even, and 79% are drawn."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", casual, 5 days a move"}, {"plain": ". The challenge ends "}, {"time": "2027-04-06T13:42:42.600090Z"}, {"plain": "; until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "topic": "challenge 30", "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 30]}, "emphasis": "main"}, {"label": "Decline", "command": {"respond": ["decline", 30]}, "emphasis": "plain"}, {"label": "Cancel", "command": {"respond": ["cancel", 30]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 13:42:42.603276+00', NULL),
	(166, 'ec6dcb35-a995-4e11-9945-a01c6bcfe9e4', 34, 28, 'null', NULL, 'sent', '1620443186507808768', '2027-03-30 13:42:42.01845+00', 'board 28 34'),
	(167, '2c353424-9dc1-447b-bb76-5cf6de260009', 1, 29, 'null', 35, 'sent', '1620443186503614464', '2027-03-30 13:42:42.020179+00', 'challenge 29'),
	(168, '5b806ca5-165b-4c45-b941-024bec760f44', 35, 29, 'null', NULL, 'sent', '1620443186558140416', '2027-03-30 13:42:42.021781+00', 'board 29 35'),
	(177, '896e3b0e-1600-4c12-8b88-24387be4b8c1', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of Chaughts: casual, 5 days a move. Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "Nobody has joined yet."}], "board": null, "sides": null, "topic": "tournament 4 1", "answers": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "is_editable": true, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 13:42:46.55095+00', NULL),
	(178, 'f92364c7-90f9-4343-ab8c-2a7158f7e89e', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of Chaughts: casual, 5 days a move. Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "Nobody has joined yet."}], "board": null, "sides": null, "topic": "tournament 4 23", "answers": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "is_editable": true, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 13:42:46.552816+00', NULL),
	(144, 'b7a35641-ebb6-47eb-9a5a-a6d2093d1462', 23, NULL, 'null', NULL, 'sent', '$amr6v2As8rclwIR9cujg8fanQyLRr5iTAlN1_4scN6o', '2027-03-30 13:42:41.155105+00', NULL),
	(145, '455d179d-7ce3-49b9-b45d-df6b20d1b33f', 1, 26, 'null', 32, 'sent', '1620443183336914944', '2027-03-30 13:42:41.275884+00', 'challenge 26'),
	(147, '6d61eda9-7b2e-452a-8ba9-fd91dcab7e5a', 23, 26, 'null', NULL, 'sent', '$6LKjB80RxMQghmUH60tCtrXDMW-ZnELQNAWWmlZaYkw', '2027-03-30 13:42:41.279387+00', NULL),
	(146, '8ab9a96c-d0c1-4aa1-b4e6-f511f0366c50', 32, 26, 'null', NULL, 'sent', '1620443183399829504', '2027-03-30 13:42:41.277928+00', NULL),
	(149, 'f08b5dad-b7be-45b8-9027-cf82710cd438', 1, NULL, 'null', NULL, 'sent', '1620443183718596608', '2027-03-30 13:42:41.372723+00', NULL),
	(150, '4bc80c77-cb9e-46f7-9672-278d806bcb27', 23, NULL, 'null', NULL, 'sent', '$LXPpCnSOC6WAC8JJx-9INvT7i22q-DdJahgdl11zVUU', '2027-03-30 13:42:41.372723+00', NULL),
	(159, '9113db68-c6a5-46ef-a51c-a670d5ab807f', 1, NULL, 'null', NULL, 'sent', '1620443185127882752', '2027-03-30 13:42:41.70826+00', 'tournament 3 1'),
	(160, '8794db24-9054-4395-ae79-9ef2dd85baa9', 23, NULL, 'null', NULL, 'sent', '$4elS6LYcN5EQUtWyd8OM8q985ZAP4tXaHns3NM81RyQ', '2027-03-30 13:42:41.709039+00', 'tournament 3 23'),
	(172, '7002b11d-b68e-4e5a-92ac-55e4a380d05f', 1, NULL, 'null', NULL, 'sent', '1620443188147781632', '2027-03-30 13:42:42.511597+00', NULL),
	(162, 'b5107a2a-5532-4b72-859b-8d60a153689f', 23, NULL, 'null', NULL, 'sent', '$4elS6LYcN5EQUtWyd8OM8q985ZAP4tXaHns3NM81RyQ', '2027-03-30 13:42:41.721877+00', NULL),
	(170, '5fa2c428-d41c-4651-99d6-b07467bad967', 1, NULL, 'null', NULL, 'sent', '1620443186767855616', '2027-03-30 13:42:42.099393+00', NULL),
	(171, 'fa3b8982-53fc-4606-9df9-3fcc1cedf8ce', 1, NULL, 'null', NULL, 'sent', '1620443188147781632', '2027-03-30 13:42:42.426447+00', 'daily 1'),
	(176, '45955a3d-b07c-4249-bbf8-a62f16101187', 1, NULL, '{"game": null, "text": [{"plain": "Review of "}, {"bold": "Game 8"}, {"plain": " · Chess vs checkers 24"}, {"plain": " · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ". The higher the line, the better White stood."}, {"plain": "\nThe computer found no big mistake."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Step through", "command": {"browse": [[{"game": 8}, 0, false], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": {"advantage": [[0.2867302894592285, 0.2612970471382141, 0.34741419553756714], []]}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 13:42:46.53202+00', NULL),
	(193, 'bcc56f4f-d957-4fbf-be36-9f7c5056770e', 37, 35, '{"game": 35, "text": [{"bold": "Game 35"}, {"plain": " · Chaughts"}, {"plain": " has begun: "}, {"name": 1}, {"plain": " (White)"}, {"plain": " vs "}, {"name": 6}, {"plain": " (Black)"}, {"plain": ", casual, no clock."}, {"plain": " Games against the computer are never rated."}], "board": null, "sides": null, "topic": "challenge 35", "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": [{"plain": "Practice: "}, {"name": 6}]}', NULL, 'pending', NULL, '2027-03-30 13:42:46.687046+00', NULL),
	(164, 'd861d5a8-c13c-4178-9b2c-7b0ea9966ee4', 23, NULL, 'null', NULL, 'sent', '$78OGmF_TBPGVx5meX9rWzkcAcnPLnFr84OcB16W8pFc', '2027-03-30 13:42:41.736867+00', NULL),
	(188, 'cd632118-6c53-4e0f-af4b-03fe4297f98d', 39, 33, '{"game": 33, "text": [{"bold": "Game 33"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"bold": "Tournament 4: Summer cup"}, {"plain": ", round 1, casual: "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", once with each side."}, {"plain": "\n"}, {"ping": 7}, {"plain": " to move (White)"}, {"plain": ", due "}, {"time": "2027-04-04T13:42:46.631449Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": {"names": [{"name": 7}, {"name": 6}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "topic": "board 33 39", "answers": null, "choices": [[{"label": "Pawn a2", "command": {"game": [[33, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[33, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[33, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[33, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[33, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[33, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[33, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[33, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[33, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[33, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rh1-h2", "command": {"game": [[33, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Qd1-d2", "command": {"game": [[33, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[33, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[33, null], "menu"]}, "emphasis": "plain"}]], "is_step": false, "is_board": true, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 13:42:46.634635+00', NULL),
	(189, '7fe8d8a9-40fa-4201-b95d-67d3ea7e97a3', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}, {"plain": "\n"}, {"ping": 9}, {"plain": " has a bye in round 1, which scores 2 points."}, {"plain": "\n"}, {"plain": "Round 1 · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ": games 32"}, {"thread": 32}, {"plain": " and 33"}, {"thread": 33}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Join late", "command": {"tournament": [4, "join"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 13:42:46.638077+00', NULL),
	(190, '265a00f5-1028-420a-aceb-ac9f7e62802a', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}, {"plain": "\n"}, {"ping": 9}, {"plain": " has a bye in round 1, which scores 2 points."}, {"plain": "\n"}, {"plain": "Round 1 · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ": games 32"}, {"thread": 32}, {"plain": " and 33"}, {"thread": 33}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Join late", "command": {"tournament": [4, "join"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 13:42:46.638077+00', NULL),
	(191, '38fd8b60-016d-4155-86a1-276fb8cebedb', 1, NULL, '{"game": null, "text": [{"bold": "Challenge 34"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges "}, {"plain": "anyone"}, {"plain": " to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": 16 orthogonal men (White) vs chess army (Black)."}, {"plain": " Engine games slightly favour White."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", casual, 5 days a move"}, {"plain": ". The challenge ends "}, {"time": "2027-04-06T13:42:46.654459Z"}, {"plain": "; until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "topic": "challenge 34", "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 34]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 34]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 13:42:46.663775+00', NULL),
	(192, '7de4c1b9-c2c7-4c78-a733-76aa0441709f', 23, NULL, '{"game": null, "text": [{"bold": "Challenge 34"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges "}, {"plain": "anyone"}, {"plain": " to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": 16 orthogonal men (White) vs chess army (Black)."}, {"plain": " Engine games slightly favour White."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", casual, 5 days a move"}, {"plain": ". The challenge ends "}, {"time": "2027-04-06T13:42:46.654459Z"}, {"plain": "; until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "topic": "challenge 34", "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 34]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 34]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 13:42:46.663775+00', NULL);
INSERT INTO public.places OVERRIDING SYSTEM VALUE VALUES
	(17, 'discord', 'thread', '1587465843556483072', 1, 1, 18, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(2, 'discord', 'thread', '1587465834815553536', 1, 1, 1, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(6, 'discord', 'thread', '1587465836740739072', 1, 1, 5, false, '-infinity', 9, 0, NULL, NULL, NULL, false),
	(13, 'discord', 'thread', '1587465841681629184', 1, 1, 12, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(18, 'discord', 'thread', '1587465844005273600', 1, 1, 19, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(3, 'discord', 'thread', '1587465835390173184', 1, 1, 2, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(10, 'discord', 'thread', '1587465839798386688', 1, 1, 9, false, '-infinity', 5, 0, NULL, NULL, NULL, false),
	(7, 'discord', 'thread', '1587465838137442304', 1, 1, 6, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(4, 'discord', 'thread', '1587465835792826368', 1, 1, 3, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(5, 'discord', 'thread', '1587465836312920064', 1, 1, 4, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(19, 'discord', 'thread', '1587465844126908416', 1, 1, 20, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(8, 'discord', 'thread', '1587465838519123968', 1, 1, 7, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(11, 'discord', 'thread', '1587465840356229120', 1, 1, 10, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(22, 'discord', 'direct', '1587465823725813762', NULL, NULL, NULL, true, '2026-12-30 13:42:35.427904+00', 2, 1, NULL, NULL, NULL, false),
	(20, 'discord', 'thread', '1587465850766491648', 1, 1, 21, false, '-infinity', 4, 0, NULL, NULL, NULL, false),
	(9, 'discord', 'thread', '1587465839030829056', 1, 1, 8, false, '-infinity', 4, 0, NULL, NULL, NULL, false),
	(14, 'discord', 'thread', '1587465842465964032', 1, 1, 15, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(21, 'discord', 'thread', '1587465851185922048', 1, 1, 22, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(15, 'discord', 'thread', '1587465842730205184', 1, 1, 16, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(12, 'discord', 'thread', '1587465840989569024', 1, 1, 11, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(28, 'terminal', 'thread', NULL, 3, 27, 25, true, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(16, 'discord', 'thread', '1587465843078332416', 1, 1, 17, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(32, 'discord', 'thread', '1620443183336914944', 1, 1, 26, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(26, 'discord', 'thread', '1620443177766879232', 1, 1, 24, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(27, 'terminal', 'channel', '#terminal room', 3, NULL, NULL, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(29, 'discord', 'direct', '1587465834245128192', NULL, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(25, 'matrix', 'thread', '!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4 $rj9vTH8uVPgZBXze_cNBThDwnQf2fRyQXH3LlMlYWPo', 1, 23, 24, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(34, 'discord', 'thread', '1620443186457477120', 1, 1, 28, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(33, 'discord', 'thread', '1620443184335159296', 1, 1, 27, false, '-infinity', 6, 0, NULL, NULL, NULL, false),
	(24, 'matrix', 'direct', '@cat-1d9ff5e8:localhost', NULL, NULL, NULL, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(31, 'discord', 'channel', '1620443182728740864', 1, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(36, 'discord', 'channel', '1620443188831453184', 1, NULL, NULL, true, '2027-03-30 13:42:45.618192+00', 4, 2, NULL, NULL, NULL, false),
	(35, 'discord', 'thread', '1620443186503614464', 1, 1, 29, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(1, 'discord', 'channel', '1587465823725813760', 1, NULL, NULL, false, '2027-03-30 13:42:47.549341+00', 54, 1, 23, NULL, NULL, false),
	(23, 'matrix', 'channel', '!qqLR3MXsyKJONh185t9UKX0vGkyDvTc2sqL9grIURH4', 1, NULL, NULL, false, '2027-03-30 13:42:50.554829+00', 13, 0, 1, 2, NULL, true),
	(38, 'discord', 'thread', NULL, 1, 1, 32, false, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(39, 'discord', 'thread', NULL, 1, 1, 33, false, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(37, 'discord', 'direct', '1587465823725813761', NULL, NULL, NULL, false, '2027-03-30 13:42:47.726576+00', 3, 1, NULL, NULL, NULL, false);
INSERT INTO public.platforms VALUES
	('terminal', '2027-03-30 13:42:41.059148+00'),
	('discord', '2027-03-30 13:42:46.48865+00'),
	('matrix', '2027-03-30 13:42:46.660458+00');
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
	(16, 'dave', '{"theme": "color_blind", "confirm": true, "automove": true, "time_zone": "Europe/Berlin", "text_board": true, "orientation": "black", "dm_reminders": true, "skips_last_look": false}', '{"year": 2027, "until": "2027-04-09T13:42:41.080803Z", "days_used": 10}', NULL, '{"fen": "2kr1b2/4p3/8/8/4P3/P1n2N2/3RB3/7K b - - 0 1", "board": {"exercise": [{"puzzle": 513}, 0]}, "place": 1, "variant": "chaughts", "is_set_aside": false}'),
	(6, 'alice', '{"theme": "brown", "confirm": false, "automove": false, "time_zone": null, "text_board": false, "orientation": "mine", "dm_reminders": false, "skips_last_look": false}', '{"year": 2027, "until": null, "days_used": 0}', NULL, '{"fen": "rn1qkbnr/ppppp1pp/5p2/8/3D4/D3D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 2", "board": {"replay": [{"import": [1, 0]}, 2, false]}, "place": 1, "variant": "vs-checkers", "is_set_aside": true}');
INSERT INTO public.puzzle_ratings VALUES
	(147, 636.9408276418001, 187.48318201651733, 0.06000049134400309);
INSERT INTO public.puzzle_tries VALUES
	(6, 147, 'solved', false, '2027-03-30 13:42:42.509537+00'),
	(16, 513, NULL, false, '2027-03-30 13:42:42.523406+00');
INSERT INTO public.ratings VALUES
	(1, 'vs-checkers-16', 7, 1500, 290.31896161384265, 0.05999896144314354, '{1500}'),
	(1, 'vs-checkers-16', 6, 1500, 290.31896161384265, 0.05999896144314354, '{1500}'),
	(1, 'vs-checkers-24', 6, 1662.3108939062977, 290.3189637179804, 0.05999967537233814, '{1662.3109}'),
	(1, 'vs-checkers-24', 7, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, '{1337.6891}');
INSERT INTO public.reviews VALUES
	(8, 'white', 2, '{"mistakes": [], "advantage": [0.2867303, 0.26129705, 0.3474142]}');
INSERT INTO public.seasons OVERRIDING SYSTEM VALUE VALUES
	(1, 'monthly', 'UTC');
INSERT INTO public.shards VALUES
	('terminal', 1, 0, '2027-03-30 13:42:41.059148+00'),
	('discord', 1, 0, '2027-03-30 13:42:46.48865+00'),
	('matrix', 1, 0, '2027-03-30 13:42:46.660458+00');
INSERT INTO public.solvers VALUES
	(6, 829.5886154444617, 271.30137470307426, 0.060000100455272924, 1, 1, 1);
INSERT INTO public.tournaments OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 9, 'Spring cup', 'round_robin', 'chaughts', 3, true, 'finished', 3, 3, 8, NULL, '2026-12-29 13:42:30.468139+00', true),
	(2, 1, 9, NULL, 'swiss', 'chaughts', 3, false, 'cancelled', 0, 0, 0, NULL, NULL, false),
	(3, 1, 9, 'Winter cup', 'round_robin', 'chaughts', 5, false, 'open', 0, 0, 0, 1, '2027-04-29 13:42:41.703642+00', false),
	(4, 1, 9, 'Summer cup', 'swiss', 'chaughts', 5, false, 'running', 3, 0, 0, NULL, '2027-03-30 13:42:46.612089+00', true);
SELECT pg_catalog.setval('public.analyses_id_seq', 1, true);
SELECT pg_catalog.setval('public.clubs_id_seq', 6, true);
SELECT pg_catalog.setval('public.daily_puzzles_id_seq', 1, true);
SELECT pg_catalog.setval('public.engine_jobs_id_seq', 4, true);
SELECT pg_catalog.setval('public.entrants_id_seq', 8, true);
SELECT pg_catalog.setval('public.game_numbers', 35, true);
SELECT pg_catalog.setval('public.imports_id_seq', 1, true);
SELECT pg_catalog.setval('public.matrix_events_serial_seq', 65, true);
SELECT pg_catalog.setval('public.matrix_menus_serial_seq', 20, true);
SELECT pg_catalog.setval('public.outbox_id_seq', 193, true);
SELECT pg_catalog.setval('public.places_id_seq', 39, true);
SELECT pg_catalog.setval('public.players_id_seq', 16, true);
SELECT pg_catalog.setval('public.rating_order', 2, true);
SELECT pg_catalog.setval('public.seasons_number_seq', 1, true);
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
ALTER TABLE ONLY public.solvers
    ADD CONSTRAINT solvers_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (number);
CREATE INDEX accounts_player_id_idx ON public.accounts USING btree (player_id);
CREATE INDEX analyses_created_at_idx ON public.analyses USING btree (created_at);
CREATE INDEX challenges_challenger_id_expires_at_idx ON public.challenges USING btree (challenger_id, expires_at);
CREATE INDEX challenges_club_id_expires_at_idx ON public.challenges USING btree (club_id, expires_at) WHERE (state = 'open'::text);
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
ALTER TABLE ONLY public.solvers
    ADD CONSTRAINT solvers_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_creator_id_fkey FOREIGN KEY (creator_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_place_id_fkey FOREIGN KEY (place_id) REFERENCES public.places(id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_season_fkey FOREIGN KEY (season) REFERENCES public.seasons(number);
