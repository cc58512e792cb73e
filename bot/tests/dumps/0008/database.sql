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
	(1, 'games', '2026-12-29 04:24:41.243032+00', true, '\x148e96394ebc8e27faa6713305a3e4f9592198d034612b189c6c87d6cddeb80903d0cf02294e57e4cb9ae3c2c76dc29f', 44376708),
	(2, 'matrix and links', '2026-12-29 04:24:41.289043+00', true, '\x6d16955be5b4e636390796ae6e61f6e20f24f959ab610299fa1f32ba115cd07a83d57a7a0719f4522cc697330e3c9fa9', 10902060),
	(3, 'computer', '2026-12-29 04:24:41.300731+00', true, '\xde511d33c5d88638f85bb592fc85cdc428f7baf94d1b19586a775e5bd1d878ad09e8be3bae8d4e4f37cc32e74cab587c', 8556358),
	(4, 'clubs', '2026-12-29 04:24:41.310008+00', true, '\xd12ba74b8649ce0b4bf72cf93a942b7f7aa000ce497ed1f6141d530c528951f676010ba50b7eae0fb285f1543e9adc69', 28477389),
	(5, 'shards and limits', '2026-12-29 04:24:41.33946+00', true, '\xfa78127d1fd58c41394a04e2ff699dd8fbba682d09dc006f781f05e077826c8596ff7cfb2ab77fec2b30084eba984709', 5373508),
	(6, 'arrival order and turns', '2026-12-29 04:24:41.345443+00', true, '\x4c02ff9626737174b8d0425b520642096e8ddaaf66bff91fcda1db53f03e48c7a79b09e83083f854586ad6c87b21aece', 9584141),
	(7, 'boards and buttons', '2026-12-29 04:24:41.355751+00', true, '\x025802dc6dfb2955f8bad1f7a3a6fa961240d158a98e7b02970508282adcdec1c6681d168411b53d7bff61e918a648f4', 4792746),
	(8, 'lessons and puzzles', '2026-12-29 04:24:41.361193+00', true, '\xa1e823825dda689bfaf5133782be6a8c5c52950edfa4c8fab003577a32a9637c69adc94d694385fd15b1c53a5616f410', 18930825);
INSERT INTO public.accounts VALUES
	('discord', '1587325461925462017', 6),
	('discord', '1587325461925462018', 7),
	('discord', '1587325461925462019', 9),
	('matrix', '@ann-c744f188:localhost', 11),
	('matrix', '@cat-7e5d4101:localhost', 6),
	('matrix', '@ben-ac80204c:localhost', 13),
	('terminal', 'ann', 14),
	('terminal', 'ben', 15),
	('discord', '1587325473157808128', 16);
INSERT INTO public.analyses OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '{a7-a6}', 'white', 26, 1, '2027-03-30 04:24:59.890243+00', '{"replay": [{"game": 26}, 1, false]}', false);
INSERT INTO public.bars VALUES
	(1, 16);
INSERT INTO public.blocks VALUES
	(7, 16);
INSERT INTO public.challenges VALUES
	(1, 1, 1, 6, 7, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', 'white', 3, NULL, '2027-01-05 04:24:43.898512+00', 'accepted', false),
	(2, 1, 1, 6, 7, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-05 04:24:44.108856+00', 'accepted', false),
	(3, 1, 1, 6, 7, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', 'white', 3, NULL, '2027-01-05 04:24:44.266021+00', 'accepted', false),
	(4, 1, 1, 6, 7, 'chaughts', '7k/p7/8/8/8/8/8/KR6 w - - 99 80', 'white', 3, NULL, '2027-01-05 04:24:44.411894+00', 'accepted', false),
	(5, 1, 1, 6, 7, 'chaughts', 'k7/p7/8/8/8/8/8/4K2R w - - 0 1', 'white', 3, NULL, '2027-01-05 04:24:44.556102+00', 'accepted', false),
	(6, 1, 1, 6, 7, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-05 04:24:44.938967+00', 'accepted', false),
	(7, 1, 1, 6, 7, 'vs-checkers', '7k/8/8/8/8/8/1p6/D7 b - - 0 1', 'white', 3, NULL, '2027-01-05 04:24:45.099253+00', 'accepted', false),
	(8, 1, 1, 6, 7, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'white', 3, NULL, '2027-01-05 04:24:45.240605+00', 'accepted', true),
	(9, 1, 1, 6, 7, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-05 04:24:45.479267+00', 'accepted', true),
	(10, 1, 1, 6, 7, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-05 04:24:45.691787+00', 'accepted', true),
	(11, 1, 1, 6, 7, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', 'white', 3, NULL, '2027-01-05 04:24:45.883265+00', 'accepted', true),
	(12, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-01-05 04:24:46.100076+00', 'accepted', false),
	(13, 1, 1, 7, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, 12, '2027-01-05 04:24:46.244337+00', 'declined', false),
	(14, 1, 1, 9, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-05 04:24:46.277354+00', 'cancelled', false),
	(21, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 1, NULL, '2027-01-05 04:24:47.667167+00', 'accepted', false),
	(22, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', NULL, NULL, '2027-01-05 04:24:47.785373+00', 'accepted', false),
	(23, 1, 1, 9, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-05 04:24:47.870008+00', 'open', false),
	(24, 1, 1, 7, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'black', 3, NULL, '2027-04-06 04:24:55.637411+00', 'accepted', false),
	(25, 3, 27, 14, 15, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-04-06 04:24:57.222021+00', 'accepted', false),
	(26, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-06 04:24:57.676057+00', 'accepted', true),
	(27, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-06 04:24:58.080355+00', 'accepted', false),
	(28, 1, 34, 9, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 5, NULL, '2027-04-06 04:25:00.018286+00', 'open', false),
	(32, 1, 1, 9, NULL, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', NULL, 5, NULL, '2027-04-06 04:25:03.912982+00', 'open', false);
INSERT INTO public.clubs OVERRIDING SYSTEM VALUE VALUES
	(2, 'matrix', '!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '{}'),
	(3, 'terminal', 'terminal', '{}'),
	(1, 'discord', '1587325461921267712', '{"days": 5, "rated": false, "variant": "chaughts", "game_channel": null}');
INSERT INTO public.daily_channels VALUES
	(1, true, 'vs-checkers', '2027-03-31 04:24:58.711281+00');
INSERT INTO public.daily_puzzles OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 96);
INSERT INTO public.daily_solvers VALUES
	(1, 6);
INSERT INTO public.engine_jobs OVERRIDING SYSTEM VALUE VALUES
	(2, 'review', 9, 2, 6, 1, '2027-03-30 04:26:03.977765+00', 0),
	(3, 'hint', 29, 0, 6, 35, '2027-03-30 04:26:03.977765+00', 0),
	(4, 'move', 33, 0, 6, 35, '2027-03-30 04:26:03.977765+00', 1);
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
	('matrix', '$3-daUWWEHrfhmj94ZbtA9lpo2xPMliawqgVAxyGbH9A', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Hello! I host six crosses of chess and draughts. "}, {"command": "practice"}, {"plain": " starts a game against the computer, and "}, {"command": "challenge"}, {"plain": " one against a person. "}, {"command": "help"}, {"plain": " has the rules and the rest.\nIf my boards come without text, send "}, {"command": "captions off"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "First lesson", "command": {"learn": "diagonal"}, "emphasis": "main"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:54.33264+00', 11, '2026-12-29 04:24:54.004+00', false),
	('discord', '1620302813345087488', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link ACE9-B1A4-043C"}, {"plain": " in the Matrix room, as a moderator. The code works once, for 10 minutes."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:54.484859+00', 6, '2027-03-30 04:24:54.472+00', false),
	('matrix', '$kacHp3Pl1LYVv9MrDWDhKvGoBcIle4yq0rq6g-p6_L4', '{"reach": "receipt", "message": {"game": null, "text": [{"name": 11}, {"plain": " has linked this place across Discord and Matrix. Challenges now show on both, and anyone can accept."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:54.605925+00', 11, '2026-12-29 04:24:54.518+00', false),
	('discord', '1620302816960577536', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link 3080-4E43-0F4B"}, {"plain": " in a direct message to me on Matrix. The code works once, for 10 minutes."}, {"plain": " Whoever enters it can move for you, so give it to nobody."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:55.341254+00', 6, '2027-03-30 04:24:55.334+00', false),
	('matrix', '$s7WQuBrUYvjhNg4_xEwnoj8-jbh10rjn7QUls33tFIw', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Hello! I host six crosses of chess and draughts. "}, {"command": "practice"}, {"plain": " starts a game against the computer, and "}, {"command": "challenge"}, {"plain": " one against a person. "}, {"command": "help"}, {"plain": " has the rules and the rest.\nIf my boards come without text, send "}, {"command": "captions off"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "First lesson", "command": {"learn": "diagonal"}, "emphasis": "main"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:55.092256+00', 6, '2026-12-29 04:24:54.79+00', false),
	('matrix', '$PvsEI87-2ZMk1rUb-aj_qRKhryN1Qr2JhJeowp5ie0Q', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Your Discord and Matrix accounts are linked. You can move in your games from either."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:55.53104+00', 6, '2026-12-29 04:24:55.389+00', false),
	('discord', '1620302818210480128', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 24"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:55.64877+00', 7, '2027-03-30 04:24:55.632+00', false),
	('matrix', '$nx1tw0CfiOPRSzUXltJ7x_4A1W8TleZeOwrWeXd6TEg', '{"reach": "receipt", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 7}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:55.972822+00', 13, '2026-12-29 04:24:55.885+00', false),
	('matrix', '$UsOuJGGyglqtAcp9eHZVmDj7OE80t_f4kTbKaezTR3E', '{"reach": "receipt", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[24, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:56.383445+00', 13, '2026-12-29 04:24:56.31+00', false),
	('matrix', '$PrGxoJkE9eePuJpgXd951STB79PpynL1DnUEf0C7H7I', '{"reach": "asker", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "Resign this game? "}, {"name": 7}, {"plain": " would win."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Resign", "command": {"game": [[24, 1], "confirm_resign"]}, "emphasis": "danger"}, {"label": "Keep playing", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}, {"label": "Abort instead", "command": {"game": [[24, 1], "abort"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:56.729549+00', 13, '2026-12-29 04:24:56.648+00', false),
	('matrix', '$UaLzvin6Mq3SfICROrMCE7E8CWJrFDtKsJLQWuXls70', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Captions are off here: a board''s text follows it in a message of its own."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Turn them on", "command": {"captions": true}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:57.010005+00', 13, '2026-12-29 04:24:56.939+00', false),
	('terminal', '326ec7ba62850057e1c66f8e5fc9fd07', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 25"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:57.23394+00', 14, '2027-03-30 04:24:57.222021+00', false),
	('terminal', 'f1a144d668edbd6973094a2eca41fd94', '{"reach": "receipt", "message": {"game": 25, "text": [{"bold": "Game 25"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 14}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[25, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:57.2892+00', 15, '2027-03-30 04:24:57.271767+00', false),
	('terminal', 'f57ca3d85863781923b7c3a76176be9b', '{"reach": "receipt", "message": {"game": 25, "text": [{"bold": "Game 25"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[25, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:57.480554+00', 14, '2027-03-30 04:24:57.475423+00', false),
	('discord', '1620302826087383040', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Orientation: black"}, {"plain": " · the side at the bottom"}, {"plain": "\n"}, {"bold": "Theme: colour-blind"}, {"plain": " · brown, green or colour-blind"}, {"plain": "\n"}, {"bold": "Confirm: on"}, {"plain": " · see a typed move before it is played"}, {"plain": "\n"}, {"bold": "Lastlook: on"}, {"plain": " · see a move that you chose by button before it is played"}, {"plain": "\n"}, {"bold": "Automove: on"}, {"plain": " · when a move leaves you one legal answer, it is played for you"}, {"plain": "\n"}, {"bold": "Textboard: on"}, {"plain": " · the board as text too, for screen readers"}, {"plain": "\n"}, {"bold": "DM: on"}, {"plain": " · reminders by direct message too"}, {"plain": "\n"}, {"bold": "Timezone: Europe/Berlin"}, {"plain": " · for Matrix; set it with "}, {"command": "settings"}, {"plain": " "}, {"code": "timezone Europe/Berlin"}, {"plain": "\nChoose a setting to change it."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Orientation: black", "command": {"settings": [{"orientation": "mine"}]}, "emphasis": "plain"}, {"label": "Theme: colour-blind", "command": {"settings": [{"theme": "brown"}]}, "emphasis": "plain"}, {"label": "Confirm: on", "command": {"settings": [{"confirm": false}]}, "emphasis": "plain"}, {"label": "Lastlook: on", "command": {"settings": [{"last_look": false}]}, "emphasis": "plain"}, {"label": "Automove: on", "command": {"settings": [{"automove": false}]}, "emphasis": "plain"}, {"label": "Textboard: on", "command": {"settings": [{"text_board": false}]}, "emphasis": "plain"}, {"label": "DM: on", "command": {"settings": [{"dm_reminders": false}]}, "emphasis": "plain"}], [{"label": "Vacation", "command": {"vacation": null}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": "Europe/Berlin", "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:57.521543+00', 16, '2027-03-30 04:24:57.51+00', false),
	('discord', '1620302826246766592', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " barred "}, {"name": 16}, {"plain": " from starting games and entering tournaments in this club."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:57.559914+00', 9, '2027-03-30 04:24:57.548+00', false),
	('discord', '1620302826594893824', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link D3CA-F07B-FF74"}, {"plain": " in a direct message to me on Matrix. The code works once, for 10 minutes."}, {"plain": " Whoever enters it can move for you, so give it to nobody."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:57.640076+00', 7, '2027-03-30 04:24:57.631+00', false),
	('discord', '1620302828079677440', '{"reach": "receipt", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[26, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:57.995631+00', 6, '2027-03-30 04:24:57.985+00', false),
	('discord', '1620302828411027456', '{"reach": "secret", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "Saved"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Your conditional moves, which I show to nobody else:"}, {"plain": "\n"}, {"code": "if e7-e6 then a2-a3"}, {"plain": "\n"}, {"plain": "To add a line, play it on the analysis board and save it, or give the moves to "}, {"command": "if"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a line", "command": {"game": [[26, null], {"analyse": null}]}, "emphasis": "main"}, {"label": "Clear all", "command": {"game": [[26, 1], "clear_lines"]}, "emphasis": "danger"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:58.071184+00', 6, '2027-03-30 04:24:58.064+00', false),
	('discord', '1620302829329580032', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[27, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:58.307965+00', 7, '2027-03-30 04:24:58.283+00', false),
	('discord', '1620302830298464256', '{"reach": "asker", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Analyse", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}, {"label": "History", "command": {"game": [[27, null], {"history": null}]}, "emphasis": "plain"}, {"label": "Replay", "command": {"game": [[27, null], {"replay": "gif"}]}, "emphasis": "plain"}, {"label": "Export", "command": {"game": [[27, null], "export"]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}, {"label": "Settings", "command": {"settings": []}, "emphasis": "plain"}], [{"label": "Move", "command": {"game": [[27, 2], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "Offer a draw", "command": {"game": [[27, 2], {"offer": "draw"}]}, "emphasis": "plain"}, {"label": "Take back", "command": {"game": [[27, 2], {"offer": "takeback"}]}, "emphasis": "plain"}, {"label": "Resign", "command": {"game": [[27, 2], "resign"]}, "emphasis": "danger"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:58.525215+00', 6, '2027-03-30 04:24:58.514+00', false),
	('discord', '1620302830596259840', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:58.593143+00', 7, '2027-03-30 04:24:58.585+00', false),
	('discord', '1620302826154491904', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "You are on vacation, and your clocks are stopped. It ends "}, {"time": "2027-04-09T04:24:57.530117Z"}, {"plain": "."}, {"plain": "\nYou have 20 of 30 days left this year."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "End it now", "command": {"vacation": 0}, "emphasis": "main"}]], "is_step": false, "is_board": false, "time_zone": "Europe/Berlin", "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:57.532857+00', 16, '2027-03-30 04:24:57.526+00', false),
	('discord', '1620302826318069760', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s defaults to "}, {"plain": "Chaughts, casual, 5 days a move."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:57.577678+00', 9, '2027-03-30 04:24:57.565+00', false),
	('discord', '1620302826662002689', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link BA48-0AB4-AA4C"}, {"plain": " in the Matrix room, as a moderator. The code works once, for 10 minutes."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:57.667777+00', 9, '2027-03-30 04:24:57.647+00', false),
	('discord', '1620302828461359104', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 27"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:58.087896+00', 6, '2027-03-30 04:24:58.076+00', false),
	('discord', '1620302830537539584', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You have declined."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:58.58032+00', 6, '2027-03-30 04:24:58.571+00', false),
	('discord', '1620302831091187712', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " turned on this channel''s daily puzzle, from Chess vs checkers."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:58.71262+00', 9, '2027-03-30 04:24:58.703+00', false),
	('discord', '1620302835851722752', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"code": "d4xh8"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "Themes: taking the king, forcing sacrifice."}, {"plain": "\n"}, {"plain": "Your puzzle rating: 1009? (+209)."}], "board": {"fen": "8/1pr3kp/p3p2n/3p4/3C2p1/8/5D2/8 w - - 0 2", "marks": {"played": "d4xh8"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "main"}, {"label": "Other games", "command": "puzzle_menu", "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:59.854007+00', 6, '2027-03-30 04:24:59.838+00', false),
	('discord', '1620302852515692544', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 7}, {"plain": " has joined, which makes 2 players."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:25:03.826875+00', 7, '2027-03-30 04:25:03.811+00', false),
	('discord', '1620302826200629248', '{"reach": "secret", "message": {"game": null, "text": [{"name": 16}, {"plain": " can no longer challenge you or accept your challenges. "}, {"command": "unblock"}, {"plain": " undoes that."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:57.544462+00', 7, '2027-03-30 04:24:57.537+00', false),
	('discord', '1620302836040466432', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Analysis"}, {"plain": " · from game 26"}, {"plain": "\n"}, {"plain": "1…"}, {"plain": " "}, {"code": "a7-a6"}, {"plain": "\nWhite to move."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1", "marks": {"played": "a7-a6"}, "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Pawn a2", "command": {"analysis": [1, {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"analysis": [1, {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"analysis": [1, {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"analysis": [1, {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e3", "command": {"analysis": [1, {"pick": ["e3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"analysis": [1, {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"analysis": [1, {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"analysis": [1, {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"analysis": [1, {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Ng1-e2", "command": {"analysis": [1, {"pick": ["Ng1-e2", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"analysis": [1, {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bf1-e2", "command": {"analysis": [1, {"pick": ["Bf1-e2", 0]}]}, "emphasis": "plain"}, {"label": "Rh1-h2", "command": {"analysis": [1, {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1", "command": {"analysis": [1, {"pick": ["Qd1-…", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"analysis": [1, {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "Undo", "command": {"analysis": [1, "undo"]}, "emphasis": "plain"}, {"label": "Back to the game", "command": {"browse": [[{"game": 26}, 1, false], "board"]}, "emphasis": "plain"}, {"label": "Flip", "command": {"analysis": [1, "flip"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:59.892814+00', 6, '2027-03-30 04:24:59.883+00', false),
	('discord', '1620302836464091136', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "This is what I store about you. "}, {"command": "forget"}, {"plain": " deletes it."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": {"json": {"name": "chaughts-data.json", "text": "{\n    \"name\": \"carol\",\n    \"games\": [\n    ],\n    \"blocked\": [\n    ],\n    \"imports\": [\n    ],\n    \"puzzles\": [\n    ],\n    \"ratings\": [\n    ],\n    \"accounts\": [\n        {\n            \"platform\": \"discord\",\n            \"external_id\": \"1587325461925462019\"\n        }\n    ],\n    \"analyses\": [\n    ],\n    \"settings\": {\n    },\n    \"vacation\": {\n    },\n    \"challenges\": [\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"cancelled\",\n            \"number\": 14,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-05T04:24:46.277354+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": null,\n            \"challenger_id\": 9,\n            \"days_per_move\": 3\n        },\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"open\",\n            \"number\": 23,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-05T04:24:47.870008+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": 7,\n            \"challenger_id\": 9,\n            \"days_per_move\": 3\n        }\n    ],\n    \"link_codes\": [\n        {\n            \"place_id\": 31,\n            \"platform\": \"discord\",\n            \"expires_at\": \"2027-03-30T04:34:57.665633+00:00\"\n        }\n    ],\n    \"open_board\": null,\n    \"tournaments\": [\n    ],\n    \"lessons_done\": [\n    ],\n    \"puzzle_rating\": [\n    ],\n    \"barred_from_clubs\": [\n    ],\n    \"tournaments_created\": [\n        {\n            \"name\": \"Spring cup\",\n            \"rated\": true,\n            \"state\": \"finished\",\n            \"number\": 1,\n            \"rounds\": 3,\n            \"system\": \"round_robin\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 8,\n            \"days_per_move\": 3,\n            \"posted_rounds\": 3\n        },\n        {\n            \"name\": null,\n            \"rated\": false,\n            \"state\": \"cancelled\",\n            \"number\": 2,\n            \"rounds\": 0,\n            \"system\": \"swiss\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 0,\n            \"days_per_move\": 3,\n            \"posted_rounds\": 0\n        },\n        {\n            \"name\": \"Winter cup\",\n            \"rated\": false,\n            \"state\": \"open\",\n            \"number\": 3,\n            \"rounds\": 0,\n            \"system\": \"round_robin\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 0,\n            \"days_per_move\": 5,\n            \"posted_rounds\": 0\n        }\n    ],\n    \"daily_puzzles_solved\": [\n    ],\n    \"older_imports_left_out\": 0,\n    \"waiting_for_the_computer\": [\n    ]\n}"}}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:59.99565+00', 9, '2027-03-30 04:24:59.984+00', true),
	('discord', '1620302852318560256', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play, and start it when everyone is in."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:25:03.779459+00', 9, '2027-03-30 04:25:03.764+00', false),
	('discord', '1620302852922540032', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 32"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:25:03.920217+00', 9, '2027-03-30 04:25:03.908+00', false),
	('discord', '1620302826397761536', '{"reach": "receipt", "message": {"text": [], "choices": []}}', '2027-03-30 04:24:57.589871+00', NULL, '2027-03-30 04:24:57.584+00', false),
	('discord', '1620302827601526784', '{"reach": "receipt", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[26, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:57.893296+00', 7, '2027-03-30 04:24:57.871+00', false),
	('discord', '1620302830369767424', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:58.539837+00', 7, '2027-03-30 04:24:58.531+00', false),
	('discord', '1620302830835335168', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:58.657372+00', 6, '2027-03-30 04:24:58.642+00', false),
	('discord', '1620302831019884544', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Jump the bishop"}, {"plain": " · Diagonal men, lesson 1 of 6"}, {"plain": "\n"}, {"code": "c3xe5"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "A man needs an empty square behind its victim."}], "board": {"fen": "7k/8/8/8/1p1b4/2D5/8/8 w - - 0 1", "marks": {"played": "c3xe5"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers-24", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Next", "command": {"solve": [{"lesson": 2}, 0, {"pick": ["", 0]}]}, "emphasis": "main"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:58.696351+00', 6, '2027-03-30 04:24:58.686+00', false),
	('discord', '1620302835784613888', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"code": "b6-d4"}, {"plain": " is "}, {"bold": "right."}, {"plain": " Black answers "}, {"code": "Rc3xc7"}, {"plain": "."}, {"plain": "\n"}, {"plain": "1 move to go."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "8/1pr3kp/p3p2n/3p4/3C2p1/8/5D2/8 w - - 0 2", "last": ["8/1pD3kp/p3p2n/3p4/3C2p1/2r5/5D2/8 b - - 1 1", "Rc3xc7"], "marks": "movable", "theme": "brown", "warns": true, "bottom": "white", "variant": "vs-checkers", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Man f2", "command": {"solve": [{"daily": 1}, 1, {"pick": ["f2-…", 0]}]}, "emphasis": "plain"}, {"label": "Crowned d4", "command": {"solve": [{"daily": 1}, 1, {"pick": ["d4-…", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"daily": 1}, 1, "hint"]}, "emphasis": "plain"}, {"label": "Show", "command": {"solve": [{"daily": 1}, 1, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:59.831807+00', 6, '2027-03-30 04:24:59.822+00', false),
	('discord', '1620302835960774656', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Puzzle 567"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You are White. Win material in 2 moves."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "rn1q2n1/3bk3/1P5r/P7/5BK1/b4N2/P4Q2/R6R w - - 0 1", "marks": "movable", "theme": "color_blind", "warns": true, "bottom": "black", "variant": "chaughts", "with_text": true}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "a2-b3", "command": {"solve": [{"puzzle": 567}, 0, {"pick": ["a2-b3", 0]}]}, "emphasis": "plain"}, {"label": "a5-a6", "command": {"solve": [{"puzzle": 567}, 0, {"pick": ["a5-a6", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b6", "command": {"solve": [{"puzzle": 567}, 0, {"pick": ["b6-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight f3", "command": {"solve": [{"puzzle": 567}, 0, {"pick": ["Nf3-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop f4", "command": {"solve": [{"puzzle": 567}, 0, {"pick": ["Bf4-…", 0]}]}, "emphasis": "plain"}, {"label": "Rook a1", "command": {"solve": [{"puzzle": 567}, 0, {"pick": ["Ra1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rook h1", "command": {"solve": [{"puzzle": 567}, 0, {"pick": ["Rh1-…", 0]}]}, "emphasis": "plain"}, {"label": "Queen f2", "command": {"solve": [{"puzzle": 567}, 0, {"pick": ["Qf2-…", 0]}]}, "emphasis": "plain"}, {"label": "King g4", "command": {"solve": [{"puzzle": 567}, 0, {"pick": ["Kg4-…", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"puzzle": 567}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show", "command": {"solve": [{"puzzle": 567}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "chaughts"}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": "Europe/Berlin", "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:59.875146+00', 16, '2027-03-30 04:24:59.864+00', false),
	('discord', '1620302836170489856', '{"reach": "asker", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": " · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "board": null, "sides": {"names": [{"name": 6}, {"name": 7}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "topic": null, "answers": null, "choices": [[{"label": "Step through", "command": {"browse": [[{"game": 26}, 0, false], "board"]}, "emphasis": "main"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": {"replay": {"theme": "brown", "bottom": "white", "recording": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "moves": ["e2-e3"], "variant": "chaughts"}}}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:59.922752+00', 6, '2027-03-30 04:24:59.914+00', true),
	('discord', '1620302836577337344', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 28"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:25:00.023929+00', 9, '2027-03-30 04:25:00.011+00', false),
	('discord', '1620302826464870400', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Your data is deleted. If you give another command, you start as a new player."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:57.627691+00', 10, '2027-03-30 04:24:57.6+00', false),
	('discord', '1620302826766860288', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 26"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:57.681776+00', 6, '2027-03-30 04:24:57.672+00', false),
	('discord', '1620302829941948416', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:58.439653+00', 6, '2027-03-30 04:24:58.429+00', false),
	('discord', '1620302830122303488', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e7-e6"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Next: game 24", "command": {"game": [[24, null], "board"]}, "emphasis": "main"}, {"label": "Add a conditional move", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:58.481235+00', 7, '2027-03-30 04:24:58.472+00', false),
	('discord', '1620302830755643392', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play, and start it when everyone is in."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:58.635966+00', 9, '2027-03-30 04:24:58.623+00', false),
	('discord', '1620302830944387072', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Jump the bishop"}, {"plain": " · Diagonal men, lesson 1 of 6"}, {"plain": "\n"}, {"plain": "Your man takes by jumping an enemy that is diagonally next to it. Take the bishop."}, {"plain": "\n"}, {"plain": "Which move?"}], "board": {"fen": "7k/8/8/8/1p1b4/2D5/8/8 w - - 0 1", "marks": "movable", "theme": "brown", "warns": true, "bottom": "white", "variant": "vs-checkers-24", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "c3xa5", "command": {"solve": [{"lesson": 1}, 0, {"pick": ["c3xa5", 0]}]}, "emphasis": "main"}, {"label": "c3xe5", "command": {"solve": [{"lesson": 1}, 0, {"pick": ["c3xe5", 0]}]}, "emphasis": "main"}], [{"label": "Hint", "command": {"solve": [{"lesson": 1}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show", "command": {"solve": [{"lesson": 1}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"solve": [{"lesson": 2}, 0, {"pick": ["", 0]}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:58.679266+00', 6, '2027-03-30 04:24:58.668+00', false),
	('discord', '1620302836107575296', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Imported"}, {"plain": " · ? vs ? · Chess vs checkers · no result"}, {"plain": "\n"}, {"plain": "Move 2 of 2: 1… "}, {"code": "f7-f6"}], "board": {"fen": "rn1qkbnr/pppppppp/8/8/3D4/D3D1D1/1D1D1D1D/D1D1D1D1 b kq - 0 1", "marks": {"played": "f7-f6"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false}, "sides": {"names": [{"plain": "?"}, {"plain": "?"}], "start": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "halves": null, "promotions": ""}, "topic": null, "answers": null, "choices": [[{"label": "Start", "command": {"browse": [[{"import": [1, 0]}, 0, false], "board"]}, "emphasis": "plain"}, {"label": "Previous", "command": {"browse": [[{"import": [1, 0]}, 1, false], "board"]}, "emphasis": "plain"}, {"label": "Next", "command": {"browse": [[{"import": [1, 0]}, 2, false], "board"]}, "emphasis": "disabled"}, {"label": "End", "command": {"browse": [[{"import": [1, 0]}, 2, false], "board"]}, "emphasis": "disabled"}, {"label": "Jump", "command": {"browse": [[{"import": [1, 0]}, 2, false], "jump"]}, "emphasis": "plain"}], [{"label": "Try a move", "command": {"browse": [[{"import": [1, 0]}, 2, false], {"try": ""}]}, "emphasis": "plain"}, {"label": "Flip", "command": {"browse": [[{"import": [1, 0]}, 2, true], "board"]}, "emphasis": "plain"}, {"label": "GIF", "command": {"imported": [1, 0, "gif"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:59.907546+00', 6, '2027-03-30 04:24:59.899+00', true),
	('discord', '1620302836250181632', '{"reach": "asker", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", as PGN."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "All my games", "command": {"export_all": 0}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": {"pgn": {"name": "chaughts-game-26.pgn", "text": "[Event \"rated game\"]\n[Site \"Chaughts\"]\n[Date \"2027.03.30\"]\n[Round \"-\"]\n[White \"alice\"]\n[Black \"bob\"]\n[GameId \"26\"]\n[Termination \"unterminated\"]\n[Result \"*\"]\n[Variant \"chaughts\"]\n[SetUp \"1\"]\n[FEN \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\"]\n\n1. e2-e3 *\n\n"}}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:59.941887+00', 6, '2027-03-30 04:24:59.933+00', false),
	('discord', '1620302835503595520', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"plain": "You are White, diagonal men. Win the game in 2 moves."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "8/1pD3kp/pC2p2n/3p4/6p1/2r5/5D2/8 w - - 0 1", "marks": "movable", "theme": "brown", "warns": true, "bottom": "white", "variant": "vs-checkers", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Man c7", "command": {"solve": [{"daily": 1}, 0, {"pick": ["c7-…", 0]}]}, "emphasis": "plain"}, {"label": "Man f2", "command": {"solve": [{"daily": 1}, 0, {"pick": ["f2-…", 0]}]}, "emphasis": "plain"}, {"label": "Crowned b6", "command": {"solve": [{"daily": 1}, 0, {"pick": ["b6-…", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"daily": 1}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show", "command": {"solve": [{"daily": 1}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:59.766353+00', 6, '2027-03-30 04:24:59.755+00', false),
	('discord', '1620302836334067712', '{"reach": "asker", "message": {"game": null, "text": [{"name": 6}, {"plain": " in this club"}, {"plain": "\n\n"}, {"bold": "Chaughts"}, {"plain": " · rated 1836?"}, {"plain": "\n"}, {"plain": "White: 5 won, 3 drawn, 0 lost"}, {"plain": "\n"}, {"plain": "Black: 2 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": "\n"}, {"plain": "White, diagonal men: 1 won, 0 drawn, 1 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " · rated 1662?"}, {"plain": "\n"}, {"plain": "White, diagonal men: 1 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " · rated 1500?"}, {"plain": "\n"}, {"plain": "White, diagonal men: 0 won, 1 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": " · rated 1338?"}, {"plain": "\n"}, {"plain": "White, orthogonal men: 0 won, 0 drawn, 1 lost"}, {"plain": "\n\n"}, {"plain": "Against "}, {"name": 7}, {"plain": ": 7 won, 4 drawn, 2 lost"}, {"plain": "\n"}, {"plain": "Against "}, {"name": 10}, {"plain": ": 2 won, 0 drawn, 0 lost"}, {"plain": "\n\n"}, {"plain": "A ? marks a rating that is still provisional."}, {"plain": "\n\n"}, {"bold": "Puzzles"}, {"plain": " · rated 1009?\n1 solved, streak 1, best streak 1"}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": {"ratings": [["Chaughts", [1600.524658203125, 1645.9908447265625, 1778.736328125, 1835.6031494140625]], ["Chess vs checkers 24", [1662.3109130859375]], ["Chess vs checkers 16", [1500.0]], ["Chess vs orthogonal", [1337.6890869140625]]]}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:24:59.966831+00', 6, '2027-03-30 04:24:59.953+00', false),
	('discord', '1620302852406640640', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:25:03.802116+00', 6, '2027-03-30 04:25:03.785+00', false),
	('discord', '1620302852607967232', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " has joined, which makes 3 players."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:25:03.844062+00', 9, '2027-03-30 04:25:03.833+00', false),
	('discord', '1620302836531200000', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Chaughts"}, {"plain": " ("}, {"code": "chaughts"}, {"plain": "): chess pieces that capture by jumping. Engine games are about even, and 79% are drawn."}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": " ("}, {"code": "vs-checkers"}, {"plain": "): 12 diagonal men (White) vs chess army less a bishop (Black). It is lopsided: Black scores 100% in engine games."}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " ("}, {"code": "vs-checkers-24"}, {"plain": "): 24 diagonal men (White) vs chess army (Black). It is lopsided: White scores 89% in engine games."}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " ("}, {"code": "vs-checkers-16"}, {"plain": "): 16 diagonal men (White) vs chess army (Black). It is lopsided: Black scores 96% in engine games."}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": " ("}, {"code": "vs-orthogonal"}, {"plain": "): 16 orthogonal men (White) vs chess army (Black). Engine games slightly favour White."}, {"plain": "\n"}, {"bold": "Diagonal vs orthogonal"}, {"plain": " ("}, {"code": "diagonal-vs-orthogonal"}, {"plain": "): 16 diagonal men (White) vs 16 orthogonal men (Black). It is lopsided: Black scores 91% in engine games."}, {"plain": "\n"}, {"bold": "Chess vs fair checkers"}, {"plain": " ("}, {"code": "vs-checkers-fair"}, {"plain": "): 20 diagonal men (White) vs chess army (Black). This army is ours, not Frolov''s. Engine games are about even."}, {"plain": "\nHandicaps, where the stronger player starts with less: "}, {"code": "chaughts-queen-odds"}, {"plain": " (from White)"}, {"plain": ", "}, {"code": "chaughts-knights-odds"}, {"plain": " (from White)"}, {"plain": ", "}, {"code": "orthogonal-queen-odds"}, {"plain": " (from Black)"}, {"plain": ", "}, {"code": "orthogonal-men-odds"}, {"plain": " (from White)"}, {"plain": ".\n\n"}, {"plain": "Mark Hedden invented Chaughts (2000), and Daniil Frolov the next five (Chess vs checkers, 2010)."}, {"plain": " Which would you like to learn?"}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Chaughts", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers", "command": {"rules": ["vs-checkers", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 24", "command": {"rules": ["vs-checkers-24", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 16", "command": {"rules": ["vs-checkers-16", 0]}, "emphasis": "plain"}, {"label": "Chess vs orthogonal", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}, {"label": "Diagonal vs orthogonal", "command": {"rules": ["diagonal-vs-orthogonal", 0]}, "emphasis": "plain"}, {"label": "Chess vs fair checkers", "command": {"rules": ["vs-checkers-fair", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:25:00.005819+00', 6, '2027-03-30 04:25:00+00', false),
	('discord', '1620302840951996416', '{"reach": "receipt", "message": {"game": 29, "text": [{"bold": "Game 29"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 1}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[29, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:25:01.07898+00', 6, '2027-03-30 04:25:01.054+00', false),
	('discord', '1620302852696047616', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:25:03.899935+00', 9, '2027-03-30 04:25:03.854+00', false),
	('discord', '1620302853048369152', '{"reach": "receipt", "message": {"game": 33, "text": [{"bold": "Game 33"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 1}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[33, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 04:25:03.957486+00', 6, '2027-03-30 04:25:03.938+00', false);
INSERT INTO public.fixtures VALUES
	(1, 0, 1, 2, 15, 16, NULL),
	(1, 1, 2, 0, 17, 18, NULL),
	(1, 2, 0, 1, 19, 20, NULL),
	(4, 0, 2, NULL, NULL, NULL, '{4,0}'),
	(4, 0, 0, 1, 30, 31, NULL);
INSERT INTO public.games VALUES
	(1, 1, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-29 04:24:44.063+00', 6, 7, 2, 2, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 04:24:44.070957+00', '2027-01-01 04:24:44.070957+00', '2026-12-29 04:24:44.070957+00', '2026-12-31 10:24:43.992643+00', '2026-12-29 04:24:44.006228+00', '2026-12-29 04:24:44.067629+00', 'checkmate', 'white', NULL, false, NULL, NULL, ''),
	(2, 1, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-29 04:24:44.223+00', 6, 7, 3, 3, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 04:24:44.232405+00', '2027-01-01 04:24:44.232405+00', '2026-12-29 04:24:44.232405+00', '2026-12-31 10:24:44.179559+00', '2026-12-29 04:24:44.191326+00', '2026-12-29 04:24:44.227913+00', 'stalemate', 'white', NULL, false, NULL, NULL, ''),
	(10, 1, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', 1, 1, '2026-12-29 04:24:45.815+00', 6, 7, 11, 11, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 04:24:45.820805+00', '2027-01-01 04:24:45.820805+00', '2026-12-29 04:24:45.820805+00', '2026-12-31 10:24:45.729224+00', '2026-12-29 04:24:45.737326+00', '2026-12-29 04:24:45.862876+00', 'adjudicated', 'black', NULL, true, 3, NULL, ''),
	(3, 1, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', '7k/8/8/8/8/2K5/8/8 b - - 0 1', 1, 1, '2026-12-29 04:24:44.367+00', 6, 7, 4, 4, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 04:24:44.374873+00', '2027-01-01 04:24:44.374873+00', '2026-12-29 04:24:44.374873+00', '2026-12-31 10:24:44.325644+00', '2026-12-29 04:24:44.333582+00', '2026-12-29 04:24:44.37259+00', 'bare_kings', NULL, NULL, false, NULL, NULL, ''),
	(4, 1, 'chaughts', '7k/p7/8/8/8/8/8/KR6 w - - 99 80', '7k/p7/8/8/8/8/1R6/K7 b - - 100 80', 1, 1, '2026-12-29 04:24:44.515+00', 6, 7, 5, 5, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 04:24:44.521345+00', '2027-01-01 04:24:44.521345+00', '2026-12-29 04:24:44.521345+00', '2026-12-31 10:24:44.472103+00', '2026-12-29 04:24:44.483841+00', '2026-12-29 04:24:44.519103+00', 'no_progress', NULL, NULL, false, NULL, NULL, ''),
	(8, 1, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', 2, 2, '2026-12-29 04:24:45.405+00', 6, 7, 9, 9, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 04:24:45.411894+00', '2027-01-01 04:24:45.411894+00', '2026-12-29 04:24:45.411894+00', '2026-12-31 10:24:45.28095+00', '2026-12-29 04:24:45.28832+00', '2026-12-29 04:24:45.459609+00', 'resignation', 'white', NULL, true, 1, NULL, ''),
	(11, 1, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', 1, 1, '2026-12-29 04:24:46.041+00', 6, 7, 12, 12, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 04:24:46.047306+00', '2027-01-01 04:24:46.047306+00', '2026-12-29 04:24:46.047306+00', '2026-12-31 10:24:45.930938+00', '2026-12-29 04:24:45.938394+00', '2026-12-29 04:24:46.084333+00', 'annulled', NULL, NULL, true, NULL, NULL, ''),
	(5, 1, 'chaughts', 'k7/p7/8/8/8/8/8/4K2R w - - 0 1', 'k7/p7/8/8/8/8/8/4K2R w - - 8 5', 8, 8, '2026-12-29 04:24:44.897+00', 6, 7, 6, 6, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 04:24:44.902832+00', '2027-01-01 04:24:44.902832+00', '2026-12-29 04:24:44.902832+00', '2026-12-31 10:24:44.592375+00', '2026-12-29 04:24:44.598043+00', '2026-12-29 04:24:44.901606+00', 'repetition', NULL, NULL, false, NULL, NULL, ''),
	(9, 1, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', 2, 2, '2026-12-29 04:24:45.619+00', 6, 7, 10, 10, NULL, DEFAULT, '[{"by": "white", "kind": "draw", "declined": false}]', '[[], []]', 3, '2026-12-29 04:24:45.625316+00', '2027-01-01 04:24:45.625316+00', '2026-12-29 04:24:45.625316+00', '2026-12-31 10:24:45.517315+00', '2026-12-29 04:24:45.525254+00', '2026-12-29 04:24:45.673633+00', 'agreement', NULL, NULL, true, 2, NULL, ''),
	(6, 1, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', 1, 1, '2026-12-29 04:24:45.06+00', 6, 7, 7, 7, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 04:24:45.064476+00', '2027-01-01 04:24:45.064476+00', '2026-12-29 04:24:45.064476+00', '2026-12-31 10:24:45.024512+00', '2026-12-29 04:24:45.030277+00', '2026-12-29 04:24:45.063593+00', 'king_taken', 'white', NULL, false, NULL, NULL, ''),
	(7, 1, 'vs-checkers', '7k/8/8/8/8/8/1p6/D7 b - - 0 1', '7k/8/8/8/8/8/8/q7 w - - 0 2', 1, 1, '2026-12-29 04:24:45.176+00', 6, 7, 8, 8, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 04:24:45.18182+00', '2027-01-01 04:24:45.18182+00', '2026-12-29 04:24:45.18182+00', '2026-12-31 10:24:45.136237+00', '2026-12-29 04:24:45.1425+00', '2026-12-29 04:24:45.180754+00', 'all_taken', 'black', NULL, false, NULL, NULL, 'q'),
	(19, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 04:24:46.379071+00', 6, 7, 18, 18, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 04:24:46.41142+00', '2027-01-01 04:24:46.41142+00', '2026-12-29 04:24:46.41142+00', '2026-12-31 10:24:46.379071+00', '2026-12-29 04:24:46.412382+00', '2026-12-29 04:24:46.511486+00', 'resignation', 'white', NULL, true, 8, 1, ''),
	(12, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 04:24:46.133+00', 6, 7, 13, 13, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 04:24:46.145047+00', '2027-01-01 04:24:46.145047+00', '2026-12-29 04:24:46.145047+00', '2026-12-31 10:24:46.138807+00', '2026-12-29 04:24:46.145854+00', '2026-12-29 04:24:46.229245+00', 'aborted', NULL, NULL, false, NULL, NULL, ''),
	(20, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 04:24:46.379071+00', 7, 6, 19, 19, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 04:24:46.41596+00', '2027-01-01 04:24:46.41596+00', '2026-12-29 04:24:46.41596+00', '2026-12-31 10:24:46.379071+00', '2026-12-29 04:24:46.416812+00', '2026-12-29 04:24:46.511486+00', 'resignation', 'black', NULL, true, 9, 1, ''),
	(15, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 04:24:46.379071+00', 7, 10, 14, 14, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 04:24:46.390299+00', '2027-01-01 04:24:46.390299+00', '2026-12-29 04:24:46.390299+00', '2026-12-31 10:24:46.379071+00', '2026-12-29 04:24:46.39171+00', '2026-12-29 04:24:46.449053+00', 'resignation', 'white', NULL, true, 4, 1, ''),
	(16, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 04:24:46.379071+00', 10, 7, 15, 15, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 04:24:46.395914+00', '2027-01-01 04:24:46.395914+00', '2026-12-29 04:24:46.395914+00', '2026-12-31 10:24:46.379071+00', '2026-12-29 04:24:46.396954+00', '2026-12-29 04:24:46.449053+00', 'resignation', 'black', NULL, true, 5, 1, ''),
	(21, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-29 04:24:47.745+00', 6, 7, 20, 20, NULL, DEFAULT, '[]', '[[], []]', 1, '2026-12-29 04:24:47.750323+00', '2026-12-30 04:24:47.750323+00', '2027-03-23 04:24:51.660785+00', '2027-03-29 04:24:51.660785+00', '2026-12-29 04:24:47.712146+00', '2027-03-23 04:24:51.675665+00', 'timeout', 'white', NULL, false, NULL, NULL, ''),
	(22, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 04:24:47.82+00', 6, 7, 21, 21, NULL, DEFAULT, '[]', '[[], []]', NULL, '2026-12-29 04:24:47.830646+00', '2027-03-29 04:24:47.830646+00', '2027-03-30 04:24:53.703709+00', '2027-04-05 04:24:53.703709+00', '2026-12-29 04:24:47.831609+00', '2027-03-30 04:24:53.709902+00', 'abandoned', NULL, NULL, false, NULL, NULL, ''),
	(17, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 04:24:46.379071+00', 10, 6, 16, 16, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 04:24:46.40144+00', '2027-01-01 04:24:46.40144+00', '2026-12-29 04:24:46.40144+00', '2026-12-31 10:24:46.379071+00', '2026-12-29 04:24:46.402304+00', '2026-12-29 04:24:46.449053+00', 'resignation', 'black', NULL, true, 6, 1, ''),
	(18, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 04:24:46.379071+00', 6, 10, 17, 17, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 04:24:46.406241+00', '2027-01-01 04:24:46.406241+00', '2026-12-29 04:24:46.406241+00', '2026-12-31 10:24:46.379071+00', '2026-12-29 04:24:46.40736+00', '2026-12-29 04:24:46.449053+00', 'resignation', 'white', NULL, true, 7, 1, ''),
	(24, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-29 04:24:56.31+00', 13, 7, 25, 26, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-03-30 04:24:56.38081+00', '2027-04-02 04:24:56.38081+00', '2027-03-30 04:24:56.38081+00', '2027-04-01 10:24:55.961602+00', '2027-03-30 04:24:55.969661+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(29, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 04:25:01.054+00', 6, 1, 35, 35, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-03-30 04:25:01.074921+00', '2027-06-28 04:25:01.074921+00', '2027-03-30 04:25:01.074921+00', '2027-04-05 04:25:01.067035+00', '2027-03-30 04:25:01.07695+00', NULL, NULL, NULL, 1, false, NULL, NULL, ''),
	(25, 3, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-03-30 04:24:57.475423+00', 14, 15, 27, 27, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-03-30 04:24:57.47766+00', '2027-04-02 04:24:57.47766+00', '2027-03-30 04:24:57.47766+00', '2027-04-01 10:24:57.271767+00', '2027-03-30 04:24:57.285451+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(30, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 04:25:03.858679+00', 6, 7, 36, 36, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-03-30 04:25:03.879035+00', '2027-04-04 04:25:03.879035+00', '2027-03-30 04:25:03.879035+00', '2027-04-03 04:25:03.858679+00', '2027-03-30 04:25:03.881158+00', NULL, NULL, NULL, NULL, false, NULL, 4, ''),
	(26, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-03-30 04:24:57.985+00', 6, 7, 32, 32, NULL, DEFAULT, '[]', '[[["e7-e6", "a2-a3"]], []]', 5, '2027-03-30 04:24:57.993522+00', '2027-04-04 04:24:57.993522+00', '2027-03-30 04:24:57.993522+00', '2027-04-03 04:24:57.879728+00', '2027-03-30 04:24:57.889366+00', NULL, NULL, NULL, NULL, true, NULL, NULL, ''),
	(31, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 04:25:03.858679+00', 7, 6, 37, 37, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-03-30 04:25:03.890599+00', '2027-04-04 04:25:03.890599+00', '2027-03-30 04:25:03.890599+00', '2027-04-03 04:25:03.858679+00', '2027-03-30 04:25:03.896313+00', NULL, NULL, NULL, NULL, false, NULL, 4, ''),
	(33, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 04:25:03.938+00', 1, 6, 35, 35, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-03-30 04:25:03.952302+00', '2027-06-28 04:25:03.952302+00', '2027-03-30 04:25:03.952302+00', '2027-04-05 04:25:03.945042+00', '2027-03-30 04:25:03.953766+00', NULL, NULL, NULL, 1, false, NULL, NULL, ''),
	(27, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', 2, 2, '2027-03-30 04:24:58.472+00', 6, 7, 33, 33, NULL, DEFAULT, '[{"by": "black", "kind": "takeback", "declined": true}, {"by": "black", "kind": "draw", "declined": false}]', '[[], []]', 5, '2027-03-30 04:24:58.478846+00', '2027-04-04 04:24:58.478846+00', '2027-03-30 04:24:58.478846+00', '2027-04-03 04:24:58.291711+00', '2027-03-30 04:24:58.304344+00', NULL, NULL, NULL, NULL, false, NULL, NULL, '');
INSERT INTO public.imports OVERRIDING SYSTEM VALUE VALUES
	(1, 6, '[{"sides": {"names": [{"plain": "?"}, {"plain": "?"}], "start": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "halves": null, "promotions": ""}, "title": "? vs ? · Chess vs checkers · no result", "recording": {"fen": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "moves": ["c3-d4", "f7-f6"], "variant": "vs-checkers"}}]', '2027-03-30 04:24:59.905485+00');
INSERT INTO public.lessons_done VALUES
	(6, 1);
INSERT INTO public.link_codes VALUES
	('D3CAF07BFF74', 'discord', 7, NULL, '2027-03-30 04:34:57.637086+00'),
	('BA480AB4AA4C', 'discord', 9, 31, '2027-03-30 04:34:57.665633+00');
INSERT INTO public.matrix_events OVERRIDING SYSTEM VALUE VALUES
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$3-daUWWEHrfhmj94ZbtA9lpo2xPMliawqgVAxyGbH9A', 1, '2027-03-30 04:24:54.333955+00', NULL),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$ieMoBRYb47eV7rM_m7gZ0T0eReEm4Tk0h5GrVAZ2SHk', 3, '2027-03-30 04:24:54.339496+00', NULL),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$1xrsFvVQJNiMDMh3lU7oIbijuClv2wvf1q5lI6TsXd8', 4, '2027-03-30 04:24:54.458421+00', ''),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$ey4YD_mRwJyZpJHLhnq7MtGiGxKQPWe0-w0fE0NK6VQ', 5, '2027-03-30 04:24:54.504674+00', NULL),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$kacHp3Pl1LYVv9MrDWDhKvGoBcIle4yq0rq6g-p6_L4', 6, '2027-03-30 04:24:54.606973+00', ''),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$GiYfRGJ1j-o89mOTra-7z3TzTccyGuU6LAwhSBRlSpg', 8, '2027-03-30 04:24:54.685866+00', ''),
	('!HNaq27Q-6uinGnn4AY7elYi_84yEcuCIOZXZEk1xUuI', '$s7WQuBrUYvjhNg4_xEwnoj8-jbh10rjn7QUls33tFIw', 9, '2027-03-30 04:24:55.092961+00', NULL),
	('!HNaq27Q-6uinGnn4AY7elYi_84yEcuCIOZXZEk1xUuI', '$tVFTvOC9uIwps6TgO7Im-kC3v2deBEupTPjiQSKYEFk', 11, '2027-03-30 04:24:55.096236+00', NULL),
	('!HNaq27Q-6uinGnn4AY7elYi_84yEcuCIOZXZEk1xUuI', '$dTPSuGpkNJVuWRwbKsItpQZLq2ahpQgrKwblTf0yN0I', 12, '2027-03-30 04:24:55.279814+00', ''),
	('!HNaq27Q-6uinGnn4AY7elYi_84yEcuCIOZXZEk1xUuI', '$esJUwjDd3rSUCezvG2BGO5UhAUfBXjOkUjNbcLltPvU', 13, '2027-03-30 04:24:55.317723+00', NULL),
	('!HNaq27Q-6uinGnn4AY7elYi_84yEcuCIOZXZEk1xUuI', '$PvsEI87-2ZMk1rUb-aj_qRKhryN1Qr2JhJeowp5ie0Q', 14, '2027-03-30 04:24:55.531964+00', ''),
	('!HNaq27Q-6uinGnn4AY7elYi_84yEcuCIOZXZEk1xUuI', '$mDTDj9lx3fU_RdrGpJEfQt77EaG6qvrbKLHBOOUMOBA', 16, '2027-03-30 04:24:55.635497+00', ''),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$zpX_6NFglGDK87ne9BQxp-BPUfWGWp_KAJv3FMVGF9Y', 17, '2027-03-30 04:24:55.726758+00', ''),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$cZarIKBHWz1MUoKpCpp2-dBLxA67r2wF62PuVIBo1tI', 18, '2027-03-30 04:24:55.778585+00', NULL),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$guKuZaAGU5Tp8NwP2YYEfzbldq7T_acSq6r4l-Zdh90', 19, '2027-03-30 04:24:55.845733+00', NULL),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$6MolqrR_0Y7uq3b9vZ0m216ZL8QLxJQNDDw7dh50vUU', 20, '2027-03-30 04:24:55.893557+00', NULL),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$nx1tw0CfiOPRSzUXltJ7x_4A1W8TleZeOwrWeXd6TEg', 21, '2027-03-30 04:24:55.973196+00', ''),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$Gb0iQGdKqizFee5nDXDYYDmZ3xmzznUQOOtbQ6xL7Uc', 23, '2027-03-30 04:24:56.048034+00', ''),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$7BYD_yh_hGbLMCv4Z3nENV-gScdPkeNUzLIoOdKjop8', 24, '2027-03-30 04:24:56.109347+00', '$Gb0iQGdKqizFee5nDXDYYDmZ3xmzznUQOOtbQ6xL7Uc'),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$C7KOwxxV-eRU6wKoZ0Z50f8NkjXCIA3xzuyhuTHbFP0', 25, '2027-03-30 04:24:56.146697+00', NULL),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$QzhetWGEGMKlcgXwOAyrXBqsd63v63c0EWyM1uzg13g', 26, '2027-03-30 04:24:56.3057+00', '$Gb0iQGdKqizFee5nDXDYYDmZ3xmzznUQOOtbQ6xL7Uc'),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$UsOuJGGyglqtAcp9eHZVmDj7OE80t_f4kTbKaezTR3E', 27, '2027-03-30 04:24:56.384864+00', '$Gb0iQGdKqizFee5nDXDYYDmZ3xmzznUQOOtbQ6xL7Uc'),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$rplpeIkMkOIguwPVvBpWMIUrqFZDx7zFp1ukbneKvAw', 29, '2027-03-30 04:24:56.621401+00', '$Gb0iQGdKqizFee5nDXDYYDmZ3xmzznUQOOtbQ6xL7Uc'),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$PrGxoJkE9eePuJpgXd951STB79PpynL1DnUEf0C7H7I', 30, '2027-03-30 04:24:56.730295+00', '$Gb0iQGdKqizFee5nDXDYYDmZ3xmzznUQOOtbQ6xL7Uc'),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$MtbdAsLhFrFGLZNllsFQ7Av6n-9EP79EauPatRA8HZg', 32, '2027-03-30 04:24:56.809674+00', '$Gb0iQGdKqizFee5nDXDYYDmZ3xmzznUQOOtbQ6xL7Uc'),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$NZgrII7qVvK0M6aXMOAy679EeRDnSpuckjTlRIPcY8k', 33, '2027-03-30 04:24:56.856905+00', NULL),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$QcRSHB_mbC70y9S3pvPutZDCOTYYmzcJqQH-TJ5oRts', 34, '2027-03-30 04:24:56.914908+00', NULL),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$iCCjrfg2RwJuZefSQOWs6k3kKBBoA5bD7MjJ3MtN0Eo', 35, '2027-03-30 04:24:56.916416+00', NULL),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$UaLzvin6Mq3SfICROrMCE7E8CWJrFDtKsJLQWuXls70', 36, '2027-03-30 04:24:57.010682+00', ''),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$GcHhFJ_4bQ0EI9DEJsgKVBT6K7IOsJV_Qi2c1JuRRYM', 38, '2027-03-30 04:24:57.092406+00', ''),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$O4eygwgsQFRc9rGCRFbwpEPs5QbUeoUHNUcZwJiZIJk', 39, '2027-03-30 04:24:57.142075+00', NULL),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$AtQpHKQrOzwlHI3flsv5fKE98G7hflIXw0rMOs8wd7E', 40, '2027-03-30 04:24:57.65784+00', ''),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$_MmvOtVavobA7zCtHxjd6hEJLbEpLx9QeSINhvk10os', 41, '2027-03-30 04:24:57.778383+00', ''),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$E4wITcoDkiO4UBhLfgIcPjfLrXy1DG33DujJHDrODLg', 42, '2027-03-30 04:24:57.821988+00', NULL),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$QnzbraXA23bplXPfnVEm-aE5i1_Ov2abcN0ZnOY2_ig', 43, '2027-03-30 04:24:57.869774+00', NULL),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$7an4PuguPhN-OfD5WvB3DR8FppwatW9OSIMHFwW5l5A', 44, '2027-03-30 04:24:57.872045+00', NULL),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$QfUS9TYEsfV4IoqNMEIwd9BHM7PSGFbYQC0lqQBB1U8', 45, '2027-03-30 04:24:57.958105+00', NULL),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$opsViFMKK8ZVJoQzjyc2_f0MsbfE1ZqFTbscK77n5aA', 46, '2027-03-30 04:24:58.046896+00', ''),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$dQCaZeoAbT_cOlQoBLEkQHndhkHmDnDmz19B2PwCG_A', 47, '2027-03-30 04:24:58.180595+00', ''),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$8C8fl6Njix_R9ueWQz1STVpJpOiq3z3eX7gayg54EEs', 48, '2027-03-30 04:24:58.22956+00', NULL),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$9vTiU2ponZlzAz5-SAUx7gpnsMUltn32p93jb6vLBqM', 49, '2027-03-30 04:24:58.27993+00', NULL),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$qWMsblkHaHYyGQBLgR86HfAz07zKI4qeYQCUUI2VIT0', 50, '2027-03-30 04:24:58.349538+00', NULL),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$H4qTJ5g5jhveX_GLPnbmBtiNRCF8WgRcyYZigXuNBcE', 51, '2027-03-30 04:24:58.352876+00', NULL),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$yZyfk8SCWUO8YLYF4-m-LY6THy5PPj2nS9Bsgb2ecHk', 52, '2027-03-30 04:24:58.445401+00', ''),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$ABuxdGEe90S_gdX6NsvZVlzxrqMwR49PWl70NwBXF7s', 53, '2027-03-30 04:24:58.763816+00', ''),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$pCZJECvc86a_LKvkCMr9_K6uSUbsIVNPyPrDlYLHR1s', 54, '2027-03-30 04:24:58.817391+00', NULL),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$yUJjnmIGimQ4rQnMa6lIVPllaiJMcqrGL_pJ6EYL-lk', 55, '2027-03-30 04:24:58.866641+00', NULL),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$CpuLjEPGjOV9v-Sa6X0rH9ySLzLVlDocDWcZxGt_mJ8', 56, '2027-03-30 04:24:58.868151+00', NULL),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$89s27D6JvxQaUf-gflbrqc2TIrF1Va4VGqquGIFw7O8', 57, '2027-03-30 04:24:58.925958+00', NULL),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$K1gtGgKRAZcxcuZ0Jjtes13tX_XPNOsvdt6eX722fWA', 58, '2027-03-30 04:24:58.968148+00', ''),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$uIa28Onwras2D5Pwopq7YYcdMvdLzyTKExkxyVaiBoM', 59, '2027-03-30 04:25:03.94936+00', '');
INSERT INTO public.matrix_menus OVERRIDING SYSTEM VALUE VALUES
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '', '@ann-c744f188:localhost', '$1xrsFvVQJNiMDMh3lU7oIbijuClv2wvf1q5lI6TsXd8', 1),
	('!HNaq27Q-6uinGnn4AY7elYi_84yEcuCIOZXZEk1xUuI', '', '@cat-7e5d4101:localhost', '$dTPSuGpkNJVuWRwbKsItpQZLq2ahpQgrKwblTf0yN0I', 2),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$Gb0iQGdKqizFee5nDXDYYDmZ3xmzznUQOOtbQ6xL7Uc', '', '$rplpeIkMkOIguwPVvBpWMIUrqFZDx7zFp1ukbneKvAw', 8),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '$Gb0iQGdKqizFee5nDXDYYDmZ3xmzznUQOOtbQ6xL7Uc', '@ben-ac80204c:localhost', '$MtbdAsLhFrFGLZNllsFQ7Av6n-9EP79EauPatRA8HZg', 9),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '', '@ben-ac80204c:localhost', '$GcHhFJ_4bQ0EI9DEJsgKVBT6K7IOsJV_Qi2c1JuRRYM', 10),
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', '', '', '$uIa28Onwras2D5Pwopq7YYcdMvdLzyTKExkxyVaiBoM', 18);
INSERT INTO public.matrix_rooms VALUES
	('!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', NULL, '$uIa28Onwras2D5Pwopq7YYcdMvdLzyTKExkxyVaiBoM', '2026-12-29 04:25:03.8+00', 's66_1_0_1_2_1_3_12_0_1_1_1_1_1', false),
	('!HNaq27Q-6uinGnn4AY7elYi_84yEcuCIOZXZEk1xUuI', '@cat-7e5d4101:localhost', '$mDTDj9lx3fU_RdrGpJEfQt77EaG6qvrbKLHBOOUMOBA', '2026-12-29 04:24:55.558+00', 's27_1_0_1_2_1_3_12_0_1_1_1_1_1', false);
INSERT INTO public.moves VALUES
	(1, 1, 'Qh1-h8#', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', '2026-12-29 04:24:44.072765+00'),
	(2, 1, 'Ne4-f6#', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', '2026-12-29 04:24:44.23388+00'),
	(3, 1, 'Ka1xc3', '7k/8/8/8/8/2K5/8/8 b - - 0 1', '2026-12-29 04:24:44.377897+00'),
	(4, 1, 'Rb1-b2', '7k/p7/8/8/8/8/1R6/K7 b - - 100 80', '2026-12-29 04:24:44.522592+00'),
	(5, 1, 'Rh1-h2', 'k7/p7/8/8/8/8/7R/4K3 b - - 1 1', '2026-12-29 04:24:44.638256+00'),
	(5, 2, 'Ka8-b8', '1k6/p7/8/8/8/8/7R/4K3 w - - 2 2', '2026-12-29 04:24:44.675345+00'),
	(5, 3, 'Rh2-h1', '1k6/p7/8/8/8/8/8/4K2R b - - 3 2', '2026-12-29 04:24:44.712917+00'),
	(5, 4, 'Kb8-a8', 'k7/p7/8/8/8/8/8/4K2R w - - 4 3', '2026-12-29 04:24:44.750764+00'),
	(5, 5, 'Rh1-h2', 'k7/p7/8/8/8/8/7R/4K3 b - - 5 3', '2026-12-29 04:24:44.789406+00'),
	(5, 6, 'Ka8-b8', '1k6/p7/8/8/8/8/7R/4K3 w - - 6 4', '2026-12-29 04:24:44.827243+00'),
	(5, 7, 'Rh2-h1', '1k6/p7/8/8/8/8/8/4K2R b - - 7 4', '2026-12-29 04:24:44.864281+00'),
	(5, 8, 'Kb8-a8', 'k7/p7/8/8/8/8/8/4K2R w - - 8 5', '2026-12-29 04:24:44.904387+00'),
	(6, 1, 'c3xe5', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', '2026-12-29 04:24:45.065659+00'),
	(7, 1, 'b2xa1=Q', '7k/8/8/8/8/8/8/q7 w - - 0 2', '2026-12-29 04:24:45.183201+00'),
	(8, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD b kq - 0 1', '2026-12-29 04:24:45.373228+00'),
	(8, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', '2026-12-29 04:24:45.413815+00'),
	(9, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-29 04:24:45.586872+00'),
	(9, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', '2026-12-29 04:24:45.627137+00'),
	(10, 1, 'a3-a4', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-29 04:24:45.822556+00'),
	(11, 1, 'b3-a4', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', '2026-12-29 04:24:46.049104+00'),
	(21, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2026-12-29 04:24:47.751914+00'),
	(24, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-30 04:24:56.383445+00'),
	(25, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-30 04:24:57.480554+00'),
	(26, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-30 04:24:57.995631+00'),
	(27, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-30 04:24:58.439653+00'),
	(27, 2, 'e7-e6', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', '2027-03-30 04:24:58.481235+00');
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(125, 'da4012c6-56f9-40ba-90b0-5ade25d5512c', 23, 24, 'null', 25, 'sent', '$Gb0iQGdKqizFee5nDXDYYDmZ3xmzznUQOOtbQ6xL7Uc', '2027-03-30 04:24:55.966234+00', NULL),
	(118, '814987fc-10cd-450d-b4f2-244e1ba70c49', 23, NULL, 'null', NULL, 'sent', '$1xrsFvVQJNiMDMh3lU7oIbijuClv2wvf1q5lI6TsXd8', '2027-03-30 04:24:54.33264+00', NULL),
	(121, '8432fe84-b5e1-4569-95f6-3d8193dd9c9a', 24, NULL, 'null', NULL, 'sent', '$dTPSuGpkNJVuWRwbKsItpQZLq2ahpQgrKwblTf0yN0I', '2027-03-30 04:24:55.092256+00', NULL),
	(140, 'd2ed8f37-1e17-4470-84ba-ace65f2d5ce5', 1, NULL, 'null', NULL, 'sent', '1620302826330652672', '2027-03-30 04:24:57.558788+00', NULL),
	(141, '4c89d2fa-291e-4cca-9663-76978e1535a2', 23, NULL, 'null', NULL, 'sent', '$AtQpHKQrOzwlHI3flsv5fKE98G7hflIXw0rMOs8wd7E', '2027-03-30 04:24:57.559914+00', NULL),
	(148, 'c8f4daac-8b02-4662-90fd-30e6267b9cff', 32, 26, 'null', NULL, 'sent', '1620302828297781248', '2027-03-30 04:24:57.995631+00', 'board 26 32'),
	(151, '32b57ccc-bfcc-4986-8a2b-66f9407d097c', 1, 27, 'null', 33, 'sent', '1620302829518323712', '2027-03-30 04:24:58.300767+00', 'challenge 27'),
	(120, '3644e9cb-2f13-4c1f-9b35-bd3e4392dd35', 1, NULL, 'null', NULL, 'sent', '1620302813949067264', '2027-03-30 04:24:54.605925+00', NULL),
	(119, '6a1ad35b-d456-4b18-b0ce-13cda1b47669', 23, NULL, 'null', NULL, 'sent', '$GiYfRGJ1j-o89mOTra-7z3TzTccyGuU6LAwhSBRlSpg', '2027-03-30 04:24:54.605925+00', NULL),
	(122, 'a8651324-16ea-42e4-a84b-2fa626e9405a', 24, NULL, 'null', NULL, 'sent', '$mDTDj9lx3fU_RdrGpJEfQt77EaG6qvrbKLHBOOUMOBA', '2027-03-30 04:24:55.53104+00', NULL),
	(142, '7ab3ede7-d1b1-424c-9327-ed89bb20ade4', 1, NULL, 'null', NULL, 'sent', '1620302826431315968', '2027-03-30 04:24:57.577678+00', NULL),
	(150, 'dfcaaf15-76b1-4e57-8aed-5a46724e20c2', 23, NULL, 'null', NULL, 'sent', '$dQCaZeoAbT_cOlQoBLEkQHndhkHmDnDmz19B2PwCG_A', '2027-03-30 04:24:58.087896+00', NULL),
	(149, 'd075d0d5-2d2c-4699-938b-5ae441a1b0b2', 1, NULL, 'null', NULL, 'sent', '1620302828549439488', '2027-03-30 04:24:58.08654+00', NULL),
	(157, 'ca00bfb5-d099-4756-a777-40b61ce923e4', 33, 27, 'null', NULL, 'sent', '1620302830600454144', '2027-03-30 04:24:58.58032+00', NULL),
	(163, '18e26771-560a-47c3-9b89-f5ebd441fd43', 1, NULL, 'null', NULL, 'sent', '1620302831175073792', '2027-03-30 04:24:58.71262+00', NULL),
	(165, '2c401db9-7f4c-489b-a20f-dbb03e4f1389', 1, NULL, 'null', NULL, 'sent', '1620302835444875264', '2027-03-30 04:24:59.849996+00', NULL),
	(174, '6770c8be-057e-4c54-8eea-98194fec8b2d', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 7}, {"plain": " has joined, which makes 2 players."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 04:25:03.825677+00', NULL),
	(175, '2e90707d-073f-4276-96cf-1f02e8d2b48d', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 7}, {"plain": " has joined, which makes 2 players."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 04:25:03.826875+00', NULL),
	(186, '7b6ce8a1-bfd2-4a29-a78a-69341a87ff76', 1, NULL, '{"game": null, "text": [{"bold": "Challenge 32"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges "}, {"plain": "anyone"}, {"plain": " to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": 16 orthogonal men (White) vs chess army (Black)."}, {"plain": " Engine games slightly favour White."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", casual, 5 days a move"}, {"plain": ". The challenge ends "}, {"time": "2027-04-06T04:25:03.912982Z"}, {"plain": "; until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "topic": "challenge 32", "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 32]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 32]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 04:25:03.917195+00', NULL),
	(187, '4a8fb7bd-b2bf-4c09-bb28-903c898ef103', 23, NULL, '{"game": null, "text": [{"bold": "Challenge 32"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges "}, {"plain": "anyone"}, {"plain": " to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": 16 orthogonal men (White) vs chess army (Black)."}, {"plain": " Engine games slightly favour White."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", casual, 5 days a move"}, {"plain": ". The challenge ends "}, {"time": "2027-04-06T04:25:03.912982Z"}, {"plain": "; until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "topic": "challenge 32", "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 32]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 32]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 04:25:03.920217+00', NULL),
	(124, '52b13333-4088-47b6-ba4e-0921c38b9da0', 23, NULL, 'null', NULL, 'sent', '$zpX_6NFglGDK87ne9BQxp-BPUfWGWp_KAJv3FMVGF9Y', '2027-03-30 04:24:55.64877+00', NULL),
	(123, '5f3a69cd-f29c-4fef-8744-8b52fdeebed7', 1, NULL, 'null', NULL, 'sent', '1620302818323726336', '2027-03-30 04:24:55.646947+00', NULL),
	(164, '125ac0ab-560b-413a-8be0-fcd07e585605', 1, NULL, 'null', NULL, 'sent', '1620302835444875264', '2027-03-30 04:24:59.646129+00', 'daily 1'),
	(170, '2a81582b-a6e0-4ef9-81f0-e3e2e57a5a05', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of Chaughts: casual, 5 days a move. Each pairing is two games, one with each side, and running out of time loses at once."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 04:25:03.778193+00', NULL),
	(171, '2c5279db-e9a8-4c9e-b31d-4ecc3a1a23b8', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of Chaughts: casual, 5 days a move. Each pairing is two games, one with each side, and running out of time loses at once."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 04:25:03.779459+00', NULL),
	(126, '123b6b0b-7cb4-41b1-820d-62d15b086448', 1, 24, 'null', 26, 'sent', '1620302819661709312', '2027-03-30 04:24:55.967155+00', 'challenge 24'),
	(128, '838e5474-2561-4836-8c82-fe53232200e9', 26, 24, 'null', NULL, 'sent', '1620302819724623872', '2027-03-30 04:24:55.968884+00', NULL),
	(127, '11383713-3b45-4259-87ae-37f46bddc6b8', 25, 24, 'null', NULL, 'sent', '$7BYD_yh_hGbLMCv4Z3nENV-gScdPkeNUzLIoOdKjop8', '2027-03-30 04:24:55.968884+00', NULL),
	(129, 'c15a7699-8415-47c0-b822-f2c44a17144e', 25, 24, 'null', NULL, 'sent', '$QzhetWGEGMKlcgXwOAyrXBqsd63v63c0EWyM1uzg13g', '2027-03-30 04:24:55.971161+00', NULL),
	(130, '6aa2260d-6328-4b62-ab2b-13c62fcdecdc', 26, 24, 'null', NULL, 'sent', '1620302819766566912', '2027-03-30 04:24:55.971161+00', NULL),
	(131, '2767a0d0-b4b3-4e92-a500-afd2df01692f', 26, 24, 'null', NULL, 'sent', '1620302821427511296', '2027-03-30 04:24:56.383445+00', 'board 24 26'),
	(132, 'b1081a83-d5f5-405c-8cbf-f85ec60fb3f5', 25, 24, 'null', NULL, 'sent', '$rplpeIkMkOIguwPVvBpWMIUrqFZDx7zFp1ukbneKvAw', '2027-03-30 04:24:56.383445+00', NULL),
	(134, '00b67692-704f-476d-98cf-b7be26cae05b', 23, NULL, 'null', NULL, 'sent', '$GcHhFJ_4bQ0EI9DEJsgKVBT6K7IOsJV_Qi2c1JuRRYM', '2027-03-30 04:24:57.010005+00', NULL),
	(144, '4cdb4b52-2b07-4bed-9c82-9b3b4dddf9cc', 23, NULL, 'null', NULL, 'sent', '$_MmvOtVavobA7zCtHxjd6hEJLbEpLx9QeSINhvk10os', '2027-03-30 04:24:57.681776+00', NULL),
	(143, 'a9473b95-da7a-4fb6-83ae-adf62efe5347', 1, NULL, 'null', NULL, 'sent', '1620302826850746368', '2027-03-30 04:24:57.680601+00', NULL),
	(133, '661ac78f-3375-46be-988d-a999bafdd4f6', 25, 24, 'null', NULL, 'sent', '$MtbdAsLhFrFGLZNllsFQ7Av6n-9EP79EauPatRA8HZg', '2027-03-30 04:24:56.729549+00', NULL),
	(161, 'ea20b066-9910-44b2-b2a6-169880e7556b', 1, NULL, 'null', NULL, 'sent', '1620302830927609856', '2027-03-30 04:24:58.656452+00', NULL),
	(145, 'd113baf6-8b73-4e1a-a0cf-88a39ebc6908', 1, 26, 'null', 32, 'sent', '1620302827828019200', '2027-03-30 04:24:57.88734+00', 'challenge 26'),
	(147, '1cb9e7bc-33d0-4d7d-a991-7e41837cf560', 23, 26, 'null', NULL, 'sent', '$opsViFMKK8ZVJoQzjyc2_f0MsbfE1ZqFTbscK77n5aA', '2027-03-30 04:24:57.893296+00', NULL),
	(146, 'c8d1e97f-bbb8-4f9e-99f2-1653e9bfca65', 32, 26, 'null', NULL, 'sent', '1620302827979014144', '2027-03-30 04:24:57.891226+00', NULL),
	(156, '02c311fc-c50e-456e-9f57-3a7924325f60', 33, 27, 'null', NULL, 'sent', '1620302830441070592', '2027-03-30 04:24:58.539837+00', NULL),
	(162, '93d56d7a-94a5-4794-858d-7807d622812e', 23, NULL, 'null', NULL, 'sent', '$K1gtGgKRAZcxcuZ0Jjtes13tX_XPNOsvdt6eX722fWA', '2027-03-30 04:24:58.657372+00', NULL),
	(166, 'c00e1717-96f8-4b4d-9e76-c25282cfb45a', 34, NULL, '{"game": null, "text": [{"bold": "Challenge 28"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges "}, {"ping": 6}, {"plain": " to "}, {"bold": "Chaughts"}, {"plain": ": chess pieces that capture by jumping."}, {"plain": " Engine games are about even, and 79% are drawn."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", casual, 5 days a move"}, {"plain": ". The challenge ends "}, {"time": "2027-04-06T04:25:00.018286Z"}, {"plain": "; until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "topic": "challenge 28", "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 28]}, "emphasis": "main"}, {"label": "Decline", "command": {"respond": ["decline", 28]}, "emphasis": "plain"}, {"label": "Cancel", "command": {"respond": ["cancel", 28]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 04:25:00.022709+00', NULL),
	(135, 'a578f3b3-1b93-48ca-bc50-2a9c1cceba63', 27, NULL, 'null', NULL, 'sent', 'a578f3b31b9348cabc502a9c1cceba63', '2027-03-30 04:24:57.232045+00', NULL),
	(136, '85d687be-f930-4c0f-94b6-b8051aa61b1c', 27, 25, 'null', 28, 'sent', '85d687bef9304c0f94b6b8051aa61b1c', '2027-03-30 04:24:57.279698+00', NULL),
	(137, 'efd8b1e1-8c99-474b-8bfc-307b9c01c67d', 27, 25, 'null', NULL, 'sent', 'efd8b1e18c99474b8bfc307b9c01c67d', '2027-03-30 04:24:57.284517+00', NULL),
	(139, 'f579880f-423f-4b11-bc67-0e1c0d166a1b', 27, 25, 'null', NULL, 'sent', 'f579880f423f4b11bc670e1c0d166a1b', '2027-03-30 04:24:57.480554+00', NULL),
	(138, '6dd249c6-2d97-4216-b97c-f5b38283464f', 27, 25, 'null', NULL, 'sent', '6dd249c62d974216b97cf5b38283464f', '2027-03-30 04:24:57.287752+00', NULL),
	(153, 'ca847243-3b1d-4d60-935f-6d112074c086', 23, 27, 'null', NULL, 'sent', '$yZyfk8SCWUO8YLYF4-m-LY6THy5PPj2nS9Bsgb2ecHk', '2027-03-30 04:24:58.307965+00', NULL),
	(152, '99027174-466f-4247-84fb-8f695a44da16', 33, 27, 'null', NULL, 'sent', '1620302829681901568', '2027-03-30 04:24:58.30637+00', NULL),
	(158, 'beeee2b6-7d10-47f1-b297-89c424a71493', 33, 27, 'null', NULL, 'sent', '1620302830650785792', '2027-03-30 04:24:58.593143+00', NULL),
	(172, '10e035ba-ad6e-4a95-88e9-c44868186dbc', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 04:25:03.801188+00', NULL),
	(173, '8d250ae3-af00-4693-85dc-d7a683257179', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 04:25:03.802116+00', NULL),
	(176, '95997f9c-17d8-4a32-b730-886b581bbdfc', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " has joined, which makes 3 players."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 04:25:03.841869+00', NULL),
	(177, '98c45a92-24a0-49c6-b6a6-55771bc788e0', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " has joined, which makes 3 players."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 04:25:03.844062+00', NULL),
	(154, '97d52adf-b9b4-4810-8949-2f6676a17088', 33, 27, 'null', NULL, 'sent', '1620302830051000320', '2027-03-30 04:24:58.439653+00', NULL),
	(155, 'b645d798-57d1-4a20-96d3-f4a7ac6f8a11', 33, 27, 'null', NULL, 'sent', '1620302830214578176', '2027-03-30 04:24:58.481235+00', 'board 27 33'),
	(159, 'a802c338-4ded-4f66-97ce-087b81d7871c', 1, NULL, 'null', NULL, 'sent', '1620302830843723776', '2027-03-30 04:24:58.63446+00', NULL),
	(160, '1eedfe23-c925-4375-9687-cf39a9c3c17e', 23, NULL, 'null', NULL, 'sent', '$ABuxdGEe90S_gdX6NsvZVlzxrqMwR49PWl70NwBXF7s', '2027-03-30 04:24:58.635966+00', NULL),
	(178, '5b48f75a-6f7a-4311-84b0-12dce7aa6972', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 04:25:03.868917+00', NULL),
	(179, '8fe0d68f-d368-4ad3-96e7-129098c3db5f', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 04:25:03.871399+00', NULL),
	(180, '86f1efa0-c691-4f33-aa55-4ef254abb048', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"ping": 9}, {"plain": " has a bye in round 1, which scores 2 points."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 04:25:03.871399+00', NULL),
	(167, 'b93dd7a9-c19d-4a51-a3bb-c43ca8381329', 35, 29, 'null', NULL, 'sent', '1620302841098797056', '2027-03-30 04:25:01.072049+00', 'challenge 29'),
	(168, 'e632d60c-7ed1-45fe-99ea-f3051dc2424e', 35, 29, 'null', NULL, 'sent', '1620302841140740096', '2027-03-30 04:25:01.07898+00', 'board 29 35'),
	(169, '75115931-96df-419f-9535-5cf6799d05c3', 1, NULL, '{"game": null, "text": [{"plain": "Review of "}, {"bold": "Game 8"}, {"plain": " · Chess vs checkers 24"}, {"plain": " · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ". The higher the line, the better White stood."}, {"plain": "\nThe computer found no big mistake."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Step through", "command": {"browse": [[{"game": 8}, 0, false], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": {"advantage": [[0.2867302894592285, 0.2612970471382141, 0.34741419553756714], []]}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 04:25:03.752714+00', NULL),
	(181, '1163385f-ac67-486b-8393-5459688ad694', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"ping": 9}, {"plain": " has a bye in round 1, which scores 2 points."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 04:25:03.874894+00', NULL),
	(182, '5fde959f-4cd9-42b9-a3ec-ff5640ed414d', 1, 30, '{"game": 30, "text": [{"bold": "Game 30"}, {"plain": " · Chaughts"}, {"plain": " has begun: "}, {"name": 6}, {"plain": " (White)"}, {"plain": " vs "}, {"ping": 7}, {"plain": " (Black)"}, {"plain": ", casual, 5 days a move."}, {"plain": " It counts for tournament 4."}], "board": null, "sides": null, "topic": "challenge 30", "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": [{"plain": "Game 30: "}, {"name": 6}, {"plain": " vs "}, {"name": 7}]}', 36, 'pending', NULL, '2027-03-30 04:25:03.8781+00', NULL),
	(183, '8335ed68-93ea-4349-8199-aefa081fcf6e', 36, 30, '{"game": 30, "text": [{"bold": "Game 30"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"ping": 6}, {"plain": " to move (White)"}, {"plain": ", due "}, {"time": "2027-04-04T04:25:03.879035Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": {"names": [{"name": 6}, {"name": 7}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "topic": "board 30 36", "answers": null, "choices": [[{"label": "Pawn a2", "command": {"game": [[30, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[30, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[30, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[30, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[30, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[30, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[30, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[30, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[30, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[30, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rh1-h2", "command": {"game": [[30, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Qd1-d2", "command": {"game": [[30, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[30, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[30, null], "menu"]}, "emphasis": "plain"}]], "is_step": false, "is_board": true, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 04:25:03.884462+00', NULL),
	(184, 'b5106309-d046-4db5-89a4-ae634eca546a', 1, 31, '{"game": 31, "text": [{"bold": "Game 31"}, {"plain": " · Chaughts"}, {"plain": " has begun: "}, {"name": 7}, {"plain": " (White)"}, {"plain": " vs "}, {"ping": 6}, {"plain": " (Black)"}, {"plain": ", casual, 5 days a move."}, {"plain": " It counts for tournament 4."}], "board": null, "sides": null, "topic": "challenge 31", "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": [{"plain": "Game 31: "}, {"name": 7}, {"plain": " vs "}, {"name": 6}]}', 37, 'pending', NULL, '2027-03-30 04:25:03.889902+00', NULL),
	(114, '3f137bd7-8553-4cd8-a881-c522948b60d8', 22, 21, '{"game": 21, "text": [{"bold": "Game 21"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"ping": 7}, {"plain": ", it is your move against "}, {"name": 6}, {"plain": ". Your time is up. A move still counts, but "}, {"plain": "you lose on time "}, {"time": "2027-01-06T04:24:47.750323Z"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Move", "command": {"game": [[21, 1], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "Show the board", "command": {"game": [[21, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'set_aside', NULL, '2026-12-30 04:24:49.648998+00', NULL),
	(185, '2c6608ac-22ac-47e3-97c7-e2680b4c2591', 37, 31, '{"game": 31, "text": [{"bold": "Game 31"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"ping": 7}, {"plain": " to move (White)"}, {"plain": ", due "}, {"time": "2027-04-04T04:25:03.890599Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": {"names": [{"name": 7}, {"name": 6}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "topic": "board 31 37", "answers": null, "choices": [[{"label": "Pawn a2", "command": {"game": [[31, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[31, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[31, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[31, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[31, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[31, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[31, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[31, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[31, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[31, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rh1-h2", "command": {"game": [[31, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Qd1-d2", "command": {"game": [[31, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[31, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[31, null], "menu"]}, "emphasis": "plain"}]], "is_step": false, "is_board": true, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 04:25:03.89789+00', NULL),
	(188, '8fcd148e-012e-4a78-914a-c9ba7d041014', 35, 33, '{"game": 33, "text": [{"bold": "Game 33"}, {"plain": " · Chaughts"}, {"plain": " has begun: "}, {"name": 1}, {"plain": " (White)"}, {"plain": " vs "}, {"name": 6}, {"plain": " (Black)"}, {"plain": ", casual, no clock."}, {"plain": " Games against the computer are never rated."}], "board": null, "sides": null, "topic": "challenge 33", "answers": null, "choices": [], "is_step": false, "is_board": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": [{"plain": "Practice: "}, {"name": 6}]}', NULL, 'pending', NULL, '2027-03-30 04:25:03.950774+00', NULL);
INSERT INTO public.places OVERRIDING SYSTEM VALUE VALUES
	(26, 'discord', 'thread', '1620302819661709312', 1, 1, 24, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(2, 'discord', 'thread', '1587325473715650560', 1, 1, 1, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(6, 'discord', 'thread', '1587325476194484224', 1, 1, 5, false, '-infinity', 9, 0, NULL, NULL, NULL, false),
	(13, 'discord', 'thread', '1587325482691461120', 1, 1, 12, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(16, 'discord', 'thread', '1587325484117524480', 1, 1, 17, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(3, 'discord', 'thread', '1587325474487402496', 1, 1, 2, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(25, 'matrix', 'thread', '!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU $Gb0iQGdKqizFee5nDXDYYDmZ3xmzznUQOOtbQ6xL7Uc', 1, 23, 24, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(10, 'discord', 'thread', '1587325480082604032', 1, 1, 9, false, '-infinity', 5, 0, NULL, NULL, NULL, false),
	(17, 'discord', 'thread', '1587325484234964992', 1, 1, 18, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(7, 'discord', 'thread', '1587325478002229248', 1, 1, 6, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(4, 'discord', 'thread', '1587325475082993664', 1, 1, 3, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(24, 'matrix', 'direct', '@cat-7e5d4101:localhost', NULL, NULL, NULL, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(5, 'discord', 'thread', '1587325475712139264', 1, 1, 4, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(31, 'discord', 'channel', '1620302826662002688', 1, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(8, 'discord', 'thread', '1587325478484574208', 1, 1, 7, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(18, 'discord', 'thread', '1587325484557926400', 1, 1, 19, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(11, 'discord', 'thread', '1587325480975990784', 1, 1, 10, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(19, 'discord', 'thread', '1587325484960579584', 1, 1, 20, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(9, 'discord', 'thread', '1587325479088553984', 1, 1, 8, false, '-infinity', 4, 0, NULL, NULL, NULL, false),
	(12, 'discord', 'thread', '1587325481823240192', 1, 1, 11, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(1, 'discord', 'channel', '1587325461925462016', 1, NULL, NULL, false, '2027-03-30 04:25:04.771373+00', 60, 1, 23, NULL, NULL, false),
	(14, 'discord', 'thread', '1587325483861671936', 1, 1, 15, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(22, 'discord', 'direct', '1587325461925462018', NULL, NULL, NULL, true, '2026-12-30 04:24:50.67458+00', 2, 1, NULL, NULL, NULL, false),
	(28, 'terminal', 'thread', NULL, 3, 27, 25, true, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(15, 'discord', 'thread', '1587325483970723840', 1, 1, 16, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(23, 'matrix', 'channel', '!Cu6-XHmIhOfQex1SxXWYZJ2sudsMVrGVIfQy7SmjdYU', 1, NULL, NULL, false, '2027-03-30 04:25:07.781426+00', 12, 0, 1, 2, NULL, true),
	(20, 'discord', 'thread', '1587325489251352576', 1, 1, 21, false, '-infinity', 4, 0, NULL, NULL, NULL, false),
	(36, 'discord', 'thread', NULL, 1, 1, 30, false, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(21, 'discord', 'thread', '1587325489767251968', 1, 1, 22, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(37, 'discord', 'thread', NULL, 1, 1, 31, false, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(35, 'discord', 'direct', '1587325461925462017', NULL, NULL, NULL, false, '2027-03-30 04:25:04.972685+00', 3, 1, NULL, NULL, NULL, false),
	(27, 'terminal', 'channel', '#terminal room', 3, NULL, NULL, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(29, 'discord', 'direct', '1587325473157808128', NULL, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(32, 'discord', 'thread', '1620302827828019200', 1, 1, 26, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(33, 'discord', 'thread', '1620302829518323712', 1, 1, 27, false, '-infinity', 6, 0, NULL, NULL, NULL, false),
	(34, 'discord', 'channel', '1620302836573143040', 1, NULL, NULL, true, '2027-03-30 04:25:03.049947+00', 4, 2, NULL, NULL, NULL, false);
INSERT INTO public.platforms VALUES
	('terminal', '2027-03-30 04:24:57.494331+00'),
	('discord', '2027-03-30 04:25:03.792615+00'),
	('matrix', '2027-03-30 04:25:03.965401+00');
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
	(16, 'dave', '{"theme": "color_blind", "confirm": true, "automove": true, "time_zone": "Europe/Berlin", "text_board": true, "orientation": "black", "dm_reminders": true, "skips_last_look": false}', '{"year": 2027, "until": "2027-04-09T04:24:57.530117Z", "days_used": 10}', NULL, '{"fen": "rn1q2n1/3bk3/1P5r/P7/5BK1/b4N2/P4Q2/R6R w - - 0 1", "board": {"exercise": [{"puzzle": 567}, 0]}, "place": 1, "variant": "chaughts", "is_set_aside": false}'),
	(6, 'alice', '{"theme": "brown", "confirm": false, "automove": false, "time_zone": null, "text_board": false, "orientation": "mine", "dm_reminders": false, "skips_last_look": false}', '{"year": 2027, "until": null, "days_used": 0}', NULL, '{"fen": "rn1qkbnr/ppppp1pp/5p2/8/3D4/D3D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 2", "board": {"replay": [{"import": [1, 0]}, 2, false]}, "place": 1, "variant": "vs-checkers", "is_set_aside": true}');
INSERT INTO public.puzzle_ratings VALUES
	(96, 802.249756583168, 187.13962416266557, 0.06000024253784067);
INSERT INTO public.puzzle_tries VALUES
	(6, 96, 'solved', false, '2027-03-30 04:24:59.846311+00'),
	(16, 567, NULL, false, '2027-03-30 04:24:59.873331+00');
INSERT INTO public.ratings VALUES
	(1, 'vs-checkers-16', 7, 1500, 290.31896161384265, 0.05999896144314354, '{1500}'),
	(1, 'vs-checkers-24', 7, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, '{1337.6891}'),
	(1, 'vs-checkers-16', 6, 1500, 290.31896161384265, 0.05999896144314354, '{1500}'),
	(1, 'chaughts', 10, 1180.7984487888302, 222.20777436438453, 0.05999751473225517, '{1337.6891,1279.6829,1214.9269,1180.7985}'),
	(1, 'vs-orthogonal', 6, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, '{1337.6891}'),
	(1, 'chaughts', 6, 1835.6031419431547, 204.51986716041608, 0.059997518044517376, '{1600.5247,1645.9908,1778.7363,1835.6031}'),
	(1, 'vs-orthogonal', 7, 1662.3108939062977, 290.3189637179804, 0.05999967537233814, '{1662.3109}'),
	(1, 'chaughts', 7, 1531.3284835532477, 204.30601704328436, 0.05999800096385048, '{1662.3109,1720.3171,1588.0667,1531.3285}'),
	(1, 'vs-checkers-24', 6, 1662.3108939062977, 290.3189637179804, 0.05999967537233814, '{1662.3109}');
INSERT INTO public.reviews VALUES
	(8, 'white', 2, '{"mistakes": [], "advantage": [0.2867303, 0.26129705, 0.3474142]}');
INSERT INTO public.shards VALUES
	('terminal', 1, 0, '2027-03-30 04:24:57.494331+00'),
	('discord', 1, 0, '2027-03-30 04:25:03.792615+00'),
	('matrix', 1, 0, '2027-03-30 04:25:03.965401+00');
INSERT INTO public.solvers VALUES
	(6, 1009.2383974061509, 268.76816282349455, 0.05999982136402868, 1, 1, 1);
INSERT INTO public.tournaments OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 9, 'Spring cup', 'round_robin', 'chaughts', 3, true, 'finished', 3, 3, 8),
	(2, 1, 9, NULL, 'swiss', 'chaughts', 3, false, 'cancelled', 0, 0, 0),
	(3, 1, 9, 'Winter cup', 'round_robin', 'chaughts', 5, false, 'open', 0, 0, 0),
	(4, 1, 9, 'Summer cup', 'swiss', 'chaughts', 5, false, 'running', 3, 0, 0);
SELECT pg_catalog.setval('public.analyses_id_seq', 1, true);
SELECT pg_catalog.setval('public.clubs_id_seq', 6, true);
SELECT pg_catalog.setval('public.daily_puzzles_id_seq', 1, true);
SELECT pg_catalog.setval('public.engine_jobs_id_seq', 4, true);
SELECT pg_catalog.setval('public.entrants_id_seq', 8, true);
SELECT pg_catalog.setval('public.game_numbers', 33, true);
SELECT pg_catalog.setval('public.imports_id_seq', 1, true);
SELECT pg_catalog.setval('public.matrix_events_serial_seq', 59, true);
SELECT pg_catalog.setval('public.matrix_menus_serial_seq', 18, true);
SELECT pg_catalog.setval('public.outbox_id_seq', 188, true);
SELECT pg_catalog.setval('public.places_id_seq', 37, true);
SELECT pg_catalog.setval('public.players_id_seq', 16, true);
SELECT pg_catalog.setval('public.rating_order', 9, true);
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
