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
    settings jsonb DEFAULT '{}'::jsonb NOT NULL,
    language text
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
	(1, 'games', '2026-12-29 17:21:54.847712+00', true, '\x148e96394ebc8e27faa6713305a3e4f9592198d034612b189c6c87d6cddeb80903d0cf02294e57e4cb9ae3c2c76dc29f', 30353792),
	(2, 'matrix and links', '2026-12-29 17:21:54.878709+00', true, '\x6d16955be5b4e636390796ae6e61f6e20f24f959ab610299fa1f32ba115cd07a83d57a7a0719f4522cc697330e3c9fa9', 6874514),
	(3, 'computer', '2026-12-29 17:21:54.885964+00', true, '\xde511d33c5d88638f85bb592fc85cdc428f7baf94d1b19586a775e5bd1d878ad09e8be3bae8d4e4f37cc32e74cab587c', 4826959),
	(4, 'clubs', '2026-12-29 17:21:54.891151+00', true, '\xd12ba74b8649ce0b4bf72cf93a942b7f7aa000ce497ed1f6141d530c528951f676010ba50b7eae0fb285f1543e9adc69', 19384300),
	(5, 'shards and limits', '2026-12-29 17:21:54.911123+00', true, '\xfa78127d1fd58c41394a04e2ff699dd8fbba682d09dc006f781f05e077826c8596ff7cfb2ab77fec2b30084eba984709', 3379909),
	(6, 'arrival order and turns', '2026-12-29 17:21:54.914823+00', true, '\x4c02ff9626737174b8d0425b520642096e8ddaaf66bff91fcda1db53f03e48c7a79b09e83083f854586ad6c87b21aece', 5803888),
	(7, 'boards and buttons', '2026-12-29 17:21:54.920999+00', true, '\x025802dc6dfb2955f8bad1f7a3a6fa961240d158a98e7b02970508282adcdec1c6681d168411b53d7bff61e918a648f4', 2692883),
	(8, 'lessons and puzzles', '2026-12-29 17:21:54.923975+00', true, '\xa1e823825dda689bfaf5133782be6a8c5c52950edfa4c8fab003577a32a9637c69adc94d694385fd15b1c53a5616f410', 12174679),
	(9, 'seasons and matches', '2026-12-29 17:21:54.93651+00', true, '\xa456f4054a47c5a33dc28bd6ca26b99f593b3d9a9537c1f6b96333a6c4dc94caac2adae1afa641d64e52b3cd262823d4', 4146726),
	(10, 'sign ins', '2026-12-29 17:21:54.940964+00', true, '\xa94a5e75447010a849d0431f215061d83b95a868e1df99f821614339f6d98abbfe7ba522a43b700ebabd37671bc1693a', 4695403),
	(11, 'languages', '2026-12-29 17:21:54.94598+00', true, '\xee04d10d350a5548c3abaaf62934ada9981fcc4eabb2f21f841825d214b541294bdcb7c3e8e37a3ac77c6c3773af6f05', 1771618);
INSERT INTO public.accounts VALUES
	('discord', '1587521057483390979', 6),
	('discord', '1587521057483390980', 7),
	('discord', '1587521057483390981', 9),
	('matrix', '@ann-c583fb77:localhost', 11),
	('matrix', '@cat-b4766cdd:localhost', 6),
	('matrix', '@ben-9703a6cc:localhost', 13),
	('terminal', 'ann', 14),
	('terminal', 'ben', 15),
	('discord', '1587521070334738432', 16),
	('discord', '1587521070334738434', 17);
INSERT INTO public.analyses OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '{a7-a6}', 'white', 26, 1, '2027-03-30 17:22:14.052615+00', '{"replay": [{"game": 26}, 1, false]}', false);
INSERT INTO public.bars VALUES
	(1, 16);
INSERT INTO public.blocks VALUES
	(7, 16);
INSERT INTO public.challenges VALUES
	(1, 1, 1, 6, 7, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', 'white', 3, NULL, '2027-01-05 17:21:57.905755+00', 'accepted', false, false, NULL),
	(2, 1, 1, 6, 7, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-05 17:21:58.078836+00', 'accepted', false, false, NULL),
	(3, 1, 1, 6, 7, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', 'white', 3, NULL, '2027-01-05 17:21:58.209921+00', 'accepted', false, false, NULL),
	(4, 1, 1, 6, 7, 'chaughts', '7k/p7/8/8/8/8/8/KR6 w - - 99 80', 'white', 3, NULL, '2027-01-05 17:21:58.31571+00', 'accepted', false, false, NULL),
	(5, 1, 1, 6, 7, 'chaughts', 'k7/p7/8/8/8/8/8/4K2R w - - 0 1', 'white', 3, NULL, '2027-01-05 17:21:58.442233+00', 'accepted', false, false, NULL),
	(6, 1, 1, 6, 7, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-05 17:21:58.830326+00', 'accepted', false, false, NULL),
	(7, 1, 1, 6, 7, 'vs-checkers', '7k/8/8/8/8/8/1p6/D7 b - - 0 1', 'white', 3, NULL, '2027-01-05 17:21:58.956596+00', 'accepted', false, false, NULL),
	(8, 1, 1, 6, 7, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'white', 3, NULL, '2027-01-05 17:21:59.055715+00', 'accepted', true, false, NULL),
	(9, 1, 1, 6, 7, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-05 17:21:59.226725+00', 'accepted', true, false, NULL),
	(10, 1, 1, 6, 7, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-05 17:21:59.384687+00', 'accepted', true, false, NULL),
	(11, 1, 1, 6, 7, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', 'white', 3, NULL, '2027-01-05 17:21:59.544051+00', 'accepted', true, false, NULL),
	(12, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-01-05 17:21:59.704537+00', 'accepted', false, false, NULL),
	(13, 1, 1, 7, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, 12, '2027-01-05 17:21:59.824364+00', 'declined', false, false, NULL),
	(14, 1, 1, 9, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-05 17:21:59.843491+00', 'cancelled', false, false, NULL),
	(21, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 1, NULL, '2027-01-05 17:22:01.90189+00', 'accepted', false, false, NULL),
	(22, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', NULL, NULL, '2027-01-05 17:22:02.028312+00', 'accepted', false, false, NULL),
	(23, 1, 1, 9, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-05 17:22:02.110147+00', 'open', false, false, NULL),
	(24, 1, 1, 7, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'black', 3, NULL, '2027-04-06 17:22:09.314219+00', 'accepted', false, false, NULL),
	(25, 3, 27, 14, 15, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-04-06 17:22:10.513017+00', 'accepted', false, false, NULL),
	(26, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-06 17:22:10.902161+00', 'accepted', true, false, NULL),
	(27, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-06 17:22:11.190456+00', 'accepted', false, false, NULL),
	(28, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-06 17:22:11.65719+00', 'accepted', false, true, 29),
	(30, 1, 38, 9, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 5, NULL, '2027-04-06 17:22:14.277466+00', 'open', false, false, NULL),
	(34, 1, 1, 9, NULL, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', NULL, 5, NULL, '2027-04-06 17:22:18.124196+00', 'open', false, false, NULL);
INSERT INTO public.clubs OVERRIDING SYSTEM VALUE VALUES
	(2, 'matrix', '!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '{}', NULL),
	(3, 'terminal', 'terminal', '{}', NULL),
	(7, 'discord', '1620498434727346176', '{}', 'ru'),
	(1, 'discord', '1587521057483390977', '{"days": 5, "rated": false, "variant": "chaughts", "game_channel": null}', NULL);
INSERT INTO public.daily_channels VALUES
	(1, true, 'vs-checkers', '2027-03-31 17:22:12.106971+00');
INSERT INTO public.daily_puzzles OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 162);
INSERT INTO public.daily_solvers VALUES
	(1, 6);
INSERT INTO public.engine_jobs OVERRIDING SYSTEM VALUE VALUES
	(2, 'review', 9, 2, 6, 1, '2027-03-30 17:23:18.214898+00', 0),
	(3, 'hint', 31, 0, 6, 39, '2027-03-30 17:23:18.214898+00', 0),
	(4, 'move', 35, 0, 6, 39, '2027-03-30 17:23:18.214898+00', 1);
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
	('discord', '1620498413080543232', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link D2C0-5E2A-2BC8"}, {"plain": " in a direct message to me on Matrix."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}, {"plain": " "}, {"plain": "Whoever enters it can move for you, so give it to nobody."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:09.09065+00', 6, '2027-03-30 17:22:09.083+00', false),
	('discord', '1620498421905358848', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 27"}, {"plain": " is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:11.195187+00', 6, '2027-03-30 17:22:11.187+00', false),
	('discord', '1620498422618390528', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[27, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:11.384446+00', 7, '2027-03-30 17:22:11.357+00', false),
	('discord', '1620498423381753856', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:11.544635+00', 7, '2027-03-30 17:22:11.539+00', false),
	('discord', '1620498423515971584', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You have declined."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:11.577438+00', 6, '2027-03-30 17:22:11.571+00', false),
	('discord', '1620498423780212736', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "topic": null, "is_nod": true, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:11.648258+00', 6, '2027-03-30 17:22:11.634+00', false),
	('discord', '1620498423859904512', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 28"}, {"plain": " is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:11.664416+00', 6, '2027-03-30 17:22:11.653+00', false),
	('discord', '1620498425256607744', '{"reach": "receipt", "message": {"game": 28, "text": [{"bold": "Game 28"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[28, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:12.008845+00', 7, '2027-03-30 17:22:11.986+00', false),
	('discord', '1620498425663455232', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Jump the bishop"}, {"plain": " · "}, {"plain": "Diagonal men"}, {"plain": ", lesson 1 of 6"}, {"plain": "\n"}, {"plain": "Your man takes by jumping an enemy that is diagonally next to it. Take the bishop."}, {"plain": "\n"}, {"plain": "Which move?"}], "board": {"fen": "7k/8/8/8/1p1b4/2D5/8/8 w - - 0 1", "marks": "movable", "theme": "brown", "warns": true, "bottom": "white", "variant": "vs-checkers-24", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "c3xa5", "command": {"solve": [{"lesson": 1}, 0, {"pick": ["c3xa5", 0]}]}, "emphasis": "main"}, {"label": "c3xe5", "command": {"solve": [{"lesson": 1}, 0, {"pick": ["c3xe5", 0]}]}, "emphasis": "main"}], [{"label": "Hint", "command": {"solve": [{"lesson": 1}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show", "command": {"solve": [{"lesson": 1}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"solve": [{"lesson": 2}, 0, {"pick": ["", 0]}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:12.091545+00', 6, '2027-03-30 17:22:12.083+00', false),
	('discord', '1620498433741684737', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"code": "f6xd8xh4"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "Themes: "}, {"plain": "winning material"}, {"plain": ", "}, {"plain": "forcing sacrifice"}, {"plain": ", "}, {"plain": "turning right round"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Your puzzle rating: "}, {"plain": "972?"}, {"plain": " ("}, {"plain": "+372"}, {"plain": ")."}], "board": {"fen": "rn2k3/4n3/5Cp1/p2pD1b1/8/2D3D1/1D6/D7 w q - 0 2", "marks": {"played": "f6xd8xh4"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "main"}, {"label": "Other games", "command": "puzzle_menu", "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:14.022029+00', 6, '2027-03-30 17:22:14.009+00', false),
	('matrix', '$ta7TO0BpMniO6xgjQV-nnEq94MRjGlnq1LPZWTzmw1Y', '{"reach": "receipt", "message": {"game": null, "text": [{"name": 11}, {"plain": " has linked this place across Discord and Matrix. Challenges now show on both, and anyone can accept."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:08.527618+00', 11, '2026-12-29 17:22:08.47+00', false),
	('matrix', '$b0OjxKir4ftCFE1wpuPzmkwpEmRLbAKF77rhkEiteFU', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Hello! I host six crosses of chess and draughts. "}, {"command": "practice"}, {"plain": " starts a game against the computer, and "}, {"command": "challenge"}, {"plain": " one against a person. "}, {"command": "help"}, {"plain": " has the rules and the rest.\nIf my boards come without text, send "}, {"command": "captions off"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "First lesson", "command": {"learn": "diagonal"}, "emphasis": "main"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:08.913198+00', 6, '2026-12-29 17:22:08.665+00', false),
	('discord', '1620498434265972737', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Chaughts"}, {"plain": " ("}, {"code": "chaughts"}, {"plain": "): "}, {"plain": "chess pieces that capture by jumping"}, {"plain": "."}, {"plain": " "}, {"plain": "Engine games are about even"}, {"plain": ", and 79% are drawn."}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": " ("}, {"code": "vs-checkers"}, {"plain": "): "}, {"plain": "12 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army less a bishop"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "It is lopsided: Black scores 100% in engine games"}, {"plain": "."}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " ("}, {"code": "vs-checkers-24"}, {"plain": "): "}, {"plain": "24 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "It is lopsided: White scores 89% in engine games"}, {"plain": "."}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " ("}, {"code": "vs-checkers-16"}, {"plain": "): "}, {"plain": "16 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "It is lopsided: Black scores 96% in engine games"}, {"plain": "."}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": " ("}, {"code": "vs-orthogonal"}, {"plain": "): "}, {"plain": "16 orthogonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "Engine games slightly favour White"}, {"plain": "."}, {"plain": "\n"}, {"bold": "Diagonal vs orthogonal"}, {"plain": " ("}, {"code": "diagonal-vs-orthogonal"}, {"plain": "): "}, {"plain": "16 diagonal men"}, {"plain": " (White) vs "}, {"plain": "16 orthogonal men"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "It is lopsided: Black scores 91% in engine games"}, {"plain": "."}, {"plain": "\n"}, {"bold": "Chess vs fair checkers"}, {"plain": " ("}, {"code": "vs-checkers-fair"}, {"plain": "): "}, {"plain": "20 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "This army is ours, not Frolov''s."}, {"plain": " "}, {"plain": "Engine games are about even"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Handicaps, where the stronger player starts with less: "}, {"code": "chaughts-queen-odds"}, {"plain": " (from White)"}, {"plain": ", "}, {"code": "chaughts-knights-odds"}, {"plain": " (from White)"}, {"plain": ", "}, {"code": "orthogonal-queen-odds"}, {"plain": " (from Black)"}, {"plain": ", "}, {"code": "orthogonal-men-odds"}, {"plain": " (from White)"}, {"plain": "."}, {"plain": "\n\n"}, {"plain": "Mark Hedden invented Chaughts (2000), and Daniil Frolov the next five (Chess vs checkers, 2010). Which would you like to learn?"}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Chaughts", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers", "command": {"rules": ["vs-checkers", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 24", "command": {"rules": ["vs-checkers-24", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 16", "command": {"rules": ["vs-checkers-16", 0]}, "emphasis": "plain"}, {"label": "Chess vs orthogonal", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}, {"label": "Diagonal vs orthogonal", "command": {"rules": ["diagonal-vs-orthogonal", 0]}, "emphasis": "plain"}, {"label": "Chess vs fair checkers", "command": {"rules": ["vs-checkers-fair", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:14.139876+00', 6, '2027-03-30 17:22:14.134+00', false),
	('discord', '1620498434848980994', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 30"}, {"plain": " is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:14.281698+00', 9, '2027-03-30 17:22:14.273+00', false),
	('discord', '1620498450422431744', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 7}, {"plain": " has joined, which makes 2 players."}], "board": null, "sides": null, "topic": null, "is_nod": true, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:18.001956+00', 7, '2027-03-30 17:22:17.986+00', false),
	('matrix', '$oyAXYG7lApycN3B1FdtwyQ2jKjWSAuwGbnieQTvPn_M', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Hello! I host six crosses of chess and draughts. "}, {"command": "practice"}, {"plain": " starts a game against the computer, and "}, {"command": "challenge"}, {"plain": " one against a person. "}, {"command": "help"}, {"plain": " has the rules and the rest.\nIf my boards come without text, send "}, {"command": "captions off"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "First lesson", "command": {"learn": "diagonal"}, "emphasis": "main"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:08.366293+00', 11, '2026-12-29 17:22:08.076+00', false),
	('discord', '1620498410408771584', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link 6153-695F-C89F"}, {"plain": " in the Matrix room, as a moderator."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:08.453178+00', 6, '2027-03-30 17:22:08.446+00', false),
	('matrix', '$y3yEMreSSyYKrtSjZgZ9JwIzWMXVyFN2znmTPC12h3o', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Your Discord and Matrix accounts are linked. You can move in your games from either."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:09.2357+00', 6, '2026-12-29 17:22:09.125+00', false),
	('discord', '1620498414032650240', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 24"}, {"plain": " is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:09.3181+00', 7, '2027-03-30 17:22:09.31+00', false),
	('matrix', '$VRlqz32lgvCwty3NR4qJpzhegFZ9pnEMM4B8Ty3nsv8', '{"reach": "receipt", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[24, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:09.895272+00', 13, '2026-12-29 17:22:09.837+00', false),
	('matrix', '$12ycUJq1TiQoNFaLoWSkB_w3JhvXDs8BYxBuK6-OsW8', '{"reach": "asker", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Resign this game? "}, {"name": 7}, {"plain": " would win."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Resign", "command": {"game": [[24, 1], "confirm_resign"]}, "emphasis": "danger"}, {"label": "Keep playing", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}, {"label": "Abort instead", "command": {"game": [[24, 1], "abort"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:10.123539+00', 13, '2026-12-29 17:22:10.075+00', false),
	('matrix', '$7h9enZJ3WLNVvlXiVDKuyUfmIwmE_F-bnqIfvF2Q82U', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Captions are off here: a board''s text follows it in a message of its own."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Turn them on", "command": {"captions": true}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:10.323285+00', 13, '2026-12-29 17:22:10.272+00', false),
	('discord', '1620498420345077760', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "You are on vacation, and your clocks are stopped. It ends "}, {"time": "2027-04-09T17:22:10.817631Z"}, {"plain": "."}, {"plain": "\n"}, {"plain": "You have 20 of 30 days left this year."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "End it now", "command": {"vacation": 0}, "emphasis": "main"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": "Europe/Berlin", "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:10.82042+00', 16, '2027-03-30 17:22:10.815+00', false),
	('discord', '1620498420374437888', '{"reach": "secret", "message": {"game": null, "text": [{"name": 16}, {"plain": " can no longer challenge you or accept your challenges. "}, {"command": "unblock"}, {"plain": " undoes that."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:10.827778+00', 7, '2027-03-30 17:22:10.822+00', false),
	('discord', '1620498420596736000', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link C0A7-7F87-0B60"}, {"plain": " in a direct message to me on Matrix."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}, {"plain": " "}, {"plain": "Whoever enters it can move for you, so give it to nobody."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:10.87946+00', 7, '2027-03-30 17:22:10.875+00', false),
	('discord', '1620498420630290433', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link 2286-15AF-64AD"}, {"plain": " in the Matrix room, as a moderator."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:10.896453+00', 9, '2027-03-30 17:22:10.883+00', false),
	('matrix', '$7TJrtQzofiDDuPh3HkwDsmonbcuoTqZvvwCmPMGNRxk', '{"reach": "receipt", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 7}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:09.522048+00', 13, '2026-12-29 17:22:09.463+00', false),
	('terminal', '2d921768f8d454adeddc95e41d6ffb00', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 25"}, {"plain": " is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:10.520998+00', 14, '2027-03-30 17:22:10.513017+00', false),
	('terminal', '07b9d37032400a84c06427c8a9b4c8c5', '{"reach": "receipt", "message": {"game": 25, "text": [{"bold": "Game 25"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 14}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[25, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:10.566949+00', 15, '2027-03-30 17:22:10.548219+00', false),
	('terminal', '21962e6356163207e20056286bd2dff1', '{"reach": "receipt", "message": {"game": 25, "text": [{"bold": "Game 25"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[25, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:10.778824+00', 14, '2027-03-30 17:22:10.773844+00', false),
	('discord', '1620498420294746112', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Orientation: black"}, {"plain": " · "}, {"plain": "the side at the bottom"}, {"plain": "\n"}, {"bold": "Theme: colour-blind"}, {"plain": " · "}, {"plain": "brown, green or colour-blind"}, {"plain": "\n"}, {"bold": "Confirm: on"}, {"plain": " · "}, {"plain": "see a typed move before it is played"}, {"plain": "\n"}, {"bold": "Lastlook: on"}, {"plain": " · "}, {"plain": "see a move that you chose by button before it is played"}, {"plain": "\n"}, {"bold": "Automove: on"}, {"plain": " · "}, {"plain": "when a move leaves you one legal answer, it is played for you"}, {"plain": "\n"}, {"bold": "Textboard: on"}, {"plain": " · "}, {"plain": "the board as text too, for screen readers"}, {"plain": "\n"}, {"bold": "DM: on"}, {"plain": " · "}, {"plain": "reminders by direct message too"}, {"plain": "\n"}, {"bold": "Timezone: Europe/Berlin"}, {"plain": " · for Matrix; set it with "}, {"command": "settings"}, {"plain": " "}, {"code": "timezone Europe/Berlin"}, {"plain": "\n"}, {"bold": "Language: Automatic"}, {"plain": " · for answers to you, and the piece letters that you type"}, {"plain": "\n"}, {"plain": "Choose a setting to change it."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Orientation: black", "command": {"settings": [{"orientation": "mine"}]}, "emphasis": "plain"}, {"label": "Theme: colour-blind", "command": {"settings": [{"theme": "brown"}]}, "emphasis": "plain"}, {"label": "Confirm: on", "command": {"settings": [{"confirm": false}]}, "emphasis": "plain"}, {"label": "Lastlook: on", "command": {"settings": [{"last_look": false}]}, "emphasis": "plain"}, {"label": "Automove: on", "command": {"settings": [{"automove": false}]}, "emphasis": "plain"}, {"label": "Textboard: on", "command": {"settings": [{"text_board": false}]}, "emphasis": "plain"}, {"label": "DM: on", "command": {"settings": [{"dm_reminders": false}]}, "emphasis": "plain"}], [{"label": "Vacation", "command": {"vacation": null}, "emphasis": "plain"}, {"label": "🌐 Language", "command": "languages", "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": "Europe/Berlin", "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:10.811327+00', 16, '2027-03-30 17:22:10.803+00', false),
	('discord', '1620498420407992320', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " barred "}, {"name": 16}, {"plain": " from starting games and entering tournaments in this club."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:10.838138+00', 9, '2027-03-30 17:22:10.83+00', false),
	('discord', '1620498420454129664', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s defaults to Chaughts, "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:10.849885+00', 9, '2027-03-30 17:22:10.841+00', false),
	('discord', '1620498420533821440', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Your data is deleted. If you give another command, you start as a new player."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:10.871883+00', 10, '2027-03-30 17:22:10.86+00', false),
	('discord', '1620498420697399296', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 26"}, {"plain": " is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:10.909007+00', 6, '2027-03-30 17:22:10.899+00', false),
	('discord', '1620498423046209536', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:11.466113+00', 6, '2027-03-30 17:22:11.459+00', false),
	('discord', '1620498423557914624', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:11.589957+00', 7, '2027-03-30 17:22:11.581+00', false),
	('discord', '1620498420508655616', '{"reach": "receipt", "message": {"text": [], "choices": []}}', '2027-03-30 17:22:10.857871+00', NULL, '2027-03-30 17:22:10.854+00', false),
	('discord', '1620498423193010176', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e7-e6"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Next: game 24", "command": {"game": [[24, null], "board"]}, "emphasis": "main"}, {"label": "Add a conditional move", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:11.501526+00', 7, '2027-03-30 17:22:11.494+00', false),
	('discord', '1620498423700520960', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play. It starts "}, {"time": "2027-04-29T17:22:11.618944Z"}, {"plain": "."}, {"plain": " "}, {"plain": "A time of day is read as UTC until you give your time zone in "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:11.626221+00', 9, '2027-03-30 17:22:11.615+00', false),
	('discord', '1620498425751535616', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " turned on this channel''s daily puzzle, from Chess vs checkers."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:12.107791+00', 9, '2027-03-30 17:22:12.104+00', false),
	('discord', '1620498421418819584', '{"reach": "receipt", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[26, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:11.08837+00', 7, '2027-03-30 17:22:11.071+00', false),
	('discord', '1620498421725003776', '{"reach": "receipt", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[26, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:11.153918+00', 6, '2027-03-30 17:22:11.144+00', false),
	('discord', '1620498421875998720', '{"reach": "secret", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Saved."}, {"plain": "\n"}, {"plain": "Your conditional moves, which I show to nobody else:"}, {"plain": "\n"}, {"code": "if e7-e6 then a2-a3"}, {"plain": "\n"}, {"plain": "To add a line, play it on the analysis board and save it, or give the moves to "}, {"command": "if"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a line", "command": {"game": [[26, null], {"analyse": null}]}, "emphasis": "main"}, {"label": "Clear all", "command": {"game": [[26, 1], "clear_lines"]}, "emphasis": "danger"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:11.18467+00', 6, '2027-03-30 17:22:11.18+00', false),
	('discord', '1620498423339810816', '{"reach": "asker", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Analyse", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}, {"label": "History", "command": {"game": [[27, null], {"history": null}]}, "emphasis": "plain"}, {"label": "Replay", "command": {"game": [[27, null], {"replay": "gif"}]}, "emphasis": "plain"}, {"label": "Export", "command": {"game": [[27, null], "export"]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}, {"label": "Settings", "command": {"settings": []}, "emphasis": "plain"}], [{"label": "Move", "command": {"game": [[27, 2], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "Offer a draw", "command": {"game": [[27, 2], {"offer": "draw"}]}, "emphasis": "plain"}, {"label": "Take back", "command": {"game": [[27, 2], {"offer": "takeback"}]}, "emphasis": "plain"}, {"label": "Resign", "command": {"game": [[27, 2], "resign"]}, "emphasis": "danger"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:11.535345+00', 6, '2027-03-30 17:22:11.529+00', false),
	('discord', '1620498425713786880', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Jump the bishop"}, {"plain": " · "}, {"plain": "Diagonal men"}, {"plain": ", lesson 1 of 6"}, {"plain": "\n"}, {"code": "c3xe5"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "A man needs an empty square behind its victim."}], "board": {"fen": "7k/8/8/8/1p1b4/2D5/8/8 w - - 0 1", "marks": {"played": "c3xe5"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers-24", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Next", "command": {"solve": [{"lesson": 2}, 0, {"pick": ["", 0]}]}, "emphasis": "main"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:12.10024+00', 6, '2027-03-30 17:22:12.095+00', false),
	('discord', '1620498433410334720', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"plain": "You are "}, {"plain": "White, diagonal men"}, {"plain": "."}, {"plain": " "}, {"plain": "Win material in 2 moves."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "rn2k3/4n3/5Cpb/p2pD3/5D2/2D3D1/1D6/D7 w q - 0 1", "marks": "movable", "theme": "brown", "warns": true, "bottom": "white", "variant": "vs-checkers", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "b2-a3", "command": {"solve": [{"daily": 1}, 0, {"pick": ["b2-a3", 0]}]}, "emphasis": "plain"}, {"label": "Man c3", "command": {"solve": [{"daily": 1}, 0, {"pick": ["c3-…", 0]}]}, "emphasis": "plain"}, {"label": "e5-d6", "command": {"solve": [{"daily": 1}, 0, {"pick": ["e5-d6", 0]}]}, "emphasis": "plain"}, {"label": "f4-g5", "command": {"solve": [{"daily": 1}, 0, {"pick": ["f4-g5", 0]}]}, "emphasis": "plain"}, {"label": "g3-h4", "command": {"solve": [{"daily": 1}, 0, {"pick": ["g3-h4", 0]}]}, "emphasis": "plain"}, {"label": "Crowned f6", "command": {"solve": [{"daily": 1}, 0, {"pick": ["f6-…", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"daily": 1}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show", "command": {"solve": [{"daily": 1}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:13.937107+00', 6, '2027-03-30 17:22:13.93+00', false),
	('discord', '1620498433657798656', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"code": "f4-g5"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "Black answers "}, {"code": "Bh6xg5"}, {"plain": "."}, {"plain": "\n"}, {"plain": "1 move to go."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "rn2k3/4n3/5Cp1/p2pD1b1/8/2D3D1/1D6/D7 w q - 0 2", "last": ["rn2k3/4n3/5Cpb/p2pD1D1/8/2D3D1/1D6/D7 b q - 0 1", "Bh6xg5"], "marks": "movable", "theme": "brown", "warns": true, "bottom": "white", "variant": "vs-checkers", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "b2-a3", "command": {"solve": [{"daily": 1}, 1, {"pick": ["b2-a3", 0]}]}, "emphasis": "plain"}, {"label": "Man c3", "command": {"solve": [{"daily": 1}, 1, {"pick": ["c3-…", 0]}]}, "emphasis": "plain"}, {"label": "e5-d6", "command": {"solve": [{"daily": 1}, 1, {"pick": ["e5-d6", 0]}]}, "emphasis": "plain"}, {"label": "Man g3", "command": {"solve": [{"daily": 1}, 1, {"pick": ["g3-…", 0]}]}, "emphasis": "plain"}, {"label": "Crowned f6", "command": {"solve": [{"daily": 1}, 1, {"pick": ["f6-…", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"daily": 1}, 1, "hint"]}, "emphasis": "plain"}, {"label": "Show", "command": {"solve": [{"daily": 1}, 1, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:14.003974+00', 6, '2027-03-30 17:22:13.989+00', false),
	('discord', '1620498433829765120', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Puzzle 504"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You are "}, {"plain": "White"}, {"plain": "."}, {"plain": " "}, {"plain": "Win material in 1 move."}, {"plain": "\n"}, {"bold": "White must capture."}, {"plain": " "}, {"plain": "Which move?"}], "board": {"fen": "r1bq3r/p1p4k/3b1n1p/2p3p1/N1P5/3P3P/P3N3/1RB1KB1R w K - 0 1", "marks": "movable", "theme": "color_blind", "warns": true, "bottom": "black", "variant": "chaughts", "with_text": true}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Na4xc6(c5)xe6xg6xg4", "command": {"solve": [{"puzzle": 504}, 0, {"pick": ["Na4xc6(c5)xe6xg6xg4", 0]}]}, "emphasis": "main"}, {"label": "Na4xd5(c5)xd7xb7", "command": {"solve": [{"puzzle": 504}, 0, {"pick": ["Na4xd5(c5)xd7xb7", 0]}]}, "emphasis": "main"}], [{"label": "Hint", "command": {"solve": [{"puzzle": 504}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show", "command": {"solve": [{"puzzle": 504}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "chaughts"}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": "Europe/Berlin", "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:14.036838+00', 16, '2027-03-30 17:22:14.03+00', false),
	('discord', '1620498434081423360', '{"reach": "asker", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", as PGN."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "All my games", "command": {"export_all": 0}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": {"pgn": {"name": "chaughts-game-26.pgn", "text": "[Event \"rated game\"]\n[Site \"Chaughts\"]\n[Date \"2027.03.30\"]\n[Round \"-\"]\n[White \"alice\"]\n[Black \"bob\"]\n[GameId \"26\"]\n[Termination \"unterminated\"]\n[Result \"*\"]\n[Variant \"chaughts\"]\n[SetUp \"1\"]\n[FEN \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\"]\n\n1. e2-e3 *\n\n"}}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:14.096384+00', 6, '2027-03-30 17:22:14.09+00', false),
	('discord', '1620498434312110080', '{"reach": "secret", "message": {"game": null, "text": [{"sign_in": [6, 1, "/"]}, {"plain": "\n"}, {"plain": "This link is yours alone, and works once, within 10 minutes. For 30 days after that, Open board under a game takes you straight there."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Sign out everywhere", "command": "sign_out", "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:14.154256+00', 6, '2027-03-30 17:22:14.145+00', false),
	('discord', '1620498434727346178', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s language to "}, {"plain": "Русский"}, {"plain": ". Each player chooses their own with "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:14.25801+00', 9, '2027-03-30 17:22:14.244+00', false),
	('discord', '1620498433901068288', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Analysis"}, {"plain": " · from game "}, {"plain": "26"}, {"plain": "\n"}, {"plain": "1…"}, {"plain": " "}, {"code": "a7-a6"}, {"plain": "\n"}, {"plain": "White to move."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1", "marks": {"played": "a7-a6"}, "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Pawn a2", "command": {"analysis": [1, {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"analysis": [1, {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"analysis": [1, {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"analysis": [1, {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e3", "command": {"analysis": [1, {"pick": ["e3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"analysis": [1, {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"analysis": [1, {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"analysis": [1, {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"analysis": [1, {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Ng1-e2", "command": {"analysis": [1, {"pick": ["Ng1-e2", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"analysis": [1, {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bf1-e2", "command": {"analysis": [1, {"pick": ["Bf1-e2", 0]}]}, "emphasis": "plain"}, {"label": "Rh1-h2", "command": {"analysis": [1, {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1", "command": {"analysis": [1, {"pick": ["Qd1-…", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"analysis": [1, {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "Undo", "command": {"analysis": [1, "undo"]}, "emphasis": "plain"}, {"label": "Back to the game", "command": {"browse": [[{"game": 26}, 1, false], "board"]}, "emphasis": "plain"}, {"label": "Flip", "command": {"analysis": [1, "flip"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:14.055183+00', 6, '2027-03-30 17:22:14.047+00', false),
	('discord', '1620498434119172097', '{"reach": "asker", "message": {"game": null, "text": [{"name": 6}, {"plain": " in this club"}, {"plain": "\n\n"}, {"bold": "Chaughts"}, {"plain": "\n"}, {"plain": "White"}, {"plain": ": "}, {"plain": "5 won, 3 drawn, 0 lost"}, {"plain": "\n"}, {"plain": "Black"}, {"plain": ": "}, {"plain": "2 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": "\n"}, {"plain": "White, diagonal men"}, {"plain": ": "}, {"plain": "1 won, 0 drawn, 1 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " · "}, {"plain": "rated "}, {"plain": "1662?"}, {"plain": "\n"}, {"plain": "White, diagonal men"}, {"plain": ": "}, {"plain": "1 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " · "}, {"plain": "rated "}, {"plain": "1500?"}, {"plain": "\n"}, {"plain": "White, diagonal men"}, {"plain": ": "}, {"plain": "0 won, 1 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": "\n"}, {"plain": "White, orthogonal men"}, {"plain": ": "}, {"plain": "0 won, 0 drawn, 1 lost"}, {"plain": "\n\n"}, {"plain": "Against "}, {"name": 7}, {"plain": ": "}, {"plain": "7 won, 4 drawn, 2 lost"}, {"plain": "\n"}, {"plain": "Against "}, {"name": 10}, {"plain": ": "}, {"plain": "2 won, 0 drawn, 0 lost"}, {"plain": "\n\n"}, {"plain": "A ? marks a rating that is still provisional."}, {"plain": "\n\n"}, {"bold": "Puzzles"}, {"plain": " · "}, {"plain": "rated "}, {"plain": "972?"}, {"plain": "\n"}, {"plain": "1 solved, streak 1, best streak 1"}, {"plain": "\n"}, {"bold": "Tournaments"}, {"plain": ": won 1 of 1."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": {"ratings": [["Chess vs checkers 24", [1662.3109130859375]], ["Chess vs checkers 16", [1500.0]]]}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:14.112483+00', 6, '2027-03-30 17:22:14.099+00', false),
	('discord', '1620498434798649344', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Vue : mon camp"}, {"plain": " · "}, {"plain": "le camp affiché en bas"}, {"plain": "\n"}, {"bold": "Thème : marron"}, {"plain": " · "}, {"plain": "marron, vert ou daltonien"}, {"plain": "\n"}, {"bold": "Confirmer : non"}, {"plain": " · "}, {"plain": "voir un coup saisi avant qu’il soit joué"}, {"plain": "\n"}, {"bold": "Aperçu : oui"}, {"plain": " · "}, {"plain": "voir un coup choisi par bouton avant qu’il soit joué"}, {"plain": "\n"}, {"bold": "Coup auto : non"}, {"plain": " · "}, {"plain": "quand vous n’avez qu’une réponse légale, elle est jouée pour vous"}, {"plain": "\n"}, {"bold": "Plateau texte : non"}, {"plain": " · "}, {"plain": "le plateau aussi en texte, pour les lecteurs d’écran"}, {"plain": "\n"}, {"bold": "MP : non"}, {"plain": " · "}, {"plain": "les rappels aussi en message privé"}, {"plain": "\n"}, {"bold": "Fuseau horaire : non défini"}, {"plain": " · pour Matrix ; à régler avec "}, {"command": "settings"}, {"plain": " "}, {"code": "timezone Europe/Berlin"}, {"plain": "\n"}, {"bold": "Langue : Français"}, {"plain": " · pour mes réponses et les lettres des pièces que vous saisissez"}, {"plain": "\n"}, {"plain": "Choisissez un réglage pour le modifier."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Vue : mon camp", "command": {"settings": [{"orientation": "white"}]}, "emphasis": "plain"}, {"label": "Thème : marron", "command": {"settings": [{"theme": "green"}]}, "emphasis": "plain"}, {"label": "Confirmer : non", "command": {"settings": [{"confirm": true}]}, "emphasis": "plain"}, {"label": "Aperçu : oui", "command": {"settings": [{"last_look": false}]}, "emphasis": "plain"}, {"label": "Coup auto : non", "command": {"settings": [{"automove": true}]}, "emphasis": "plain"}, {"label": "Plateau texte : non", "command": {"settings": [{"text_board": true}]}, "emphasis": "plain"}, {"label": "MP : non", "command": {"settings": [{"dm_reminders": true}]}, "emphasis": "plain"}], [{"label": "Congé", "command": {"vacation": null}, "emphasis": "plain"}, {"label": "🌐 Langue", "command": "languages", "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "fr", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:14.270164+00', 17, '2027-03-30 17:22:14.261+00', false),
	('discord', '1620498450254659584', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "topic": null, "is_nod": true, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:17.976232+00', 6, '2027-03-30 17:22:17.946+00', false),
	('discord', '1620498450615369728', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:18.107461+00', 9, '2027-03-30 17:22:18.032+00', false),
	('discord', '1620498433951399937', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Imported"}, {"plain": " · "}, {"plain": "?"}, {"plain": " vs "}, {"plain": "?"}, {"plain": " · "}, {"plain": "Chess vs checkers"}, {"plain": " · "}, {"plain": "no result"}, {"plain": "\n"}, {"plain": "Move 2 of 2: "}, {"plain": "1…"}, {"plain": " "}, {"code": "f7-f6"}], "board": {"fen": "rn1qkbnr/pppppppp/8/8/3D4/D3D1D1/1D1D1D1D/D1D1D1D1 b kq - 0 1", "marks": {"played": "f7-f6"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false}, "sides": {"names": [{"plain": "?"}, {"plain": "?"}], "start": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "halves": null, "promotions": ""}, "topic": null, "answers": null, "choices": [[{"label": "Start", "command": {"browse": [[{"import": [1, 0]}, 0, false], "board"]}, "emphasis": "plain"}, {"label": "Previous", "command": {"browse": [[{"import": [1, 0]}, 1, false], "board"]}, "emphasis": "plain"}, {"label": "Next", "command": {"browse": [[{"import": [1, 0]}, 2, false], "board"]}, "emphasis": "disabled"}, {"label": "End", "command": {"browse": [[{"import": [1, 0]}, 2, false], "board"]}, "emphasis": "disabled"}, {"label": "Jump", "command": {"browse": [[{"import": [1, 0]}, 2, false], "jump"]}, "emphasis": "plain"}], [{"label": "Try a move", "command": {"browse": [[{"import": [1, 0]}, 2, false], {"try": ""}]}, "emphasis": "plain"}, {"label": "Flip", "command": {"browse": [[{"import": [1, 0]}, 2, true], "board"]}, "emphasis": "plain"}, {"label": "GIF", "command": {"imported": [1, 0, "gif"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:14.065652+00', 6, '2027-03-30 17:22:14.059+00', true),
	('discord', '1620498434672820224', '{"reach": "secret", "message": {"game": null, "text": [{"sign_in": [7, 1, "/"]}, {"plain": "\n"}, {"plain": "This link is yours alone, and works once, within 10 minutes. For 30 days after that, Open board under a game takes you straight there."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Sign out everywhere", "command": "sign_out", "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:14.24033+00', 7, '2027-03-30 17:22:14.231+00', false),
	('discord', '1620498450976079872', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 34"}, {"plain": " is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:18.145914+00', 9, '2027-03-30 17:22:18.118+00', false),
	('discord', '1620498433997537280', '{"reach": "asker", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "board": null, "sides": {"names": [{"name": 6}, {"name": 7}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "topic": null, "answers": null, "choices": [[{"label": "Step through", "command": {"browse": [[{"game": 26}, 0, false], "board"]}, "emphasis": "main"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": {"replay": {"theme": "brown", "bottom": "white", "recording": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "moves": ["e2-e3"], "variant": "chaughts"}}}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:14.076933+00', 6, '2027-03-30 17:22:14.07+00', true),
	('discord', '1620498434215641089', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "This is what I store about you. "}, {"command": "forget"}, {"plain": " deletes it."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": {"json": {"name": "chaughts-data.json", "text": "{\n    \"name\": \"carol\",\n    \"games\": [\n    ],\n    \"blocked\": [\n    ],\n    \"imports\": [\n    ],\n    \"puzzles\": [\n    ],\n    \"ratings\": [\n    ],\n    \"seasons\": [\n        {\n            \"number\": 1,\n            \"period\": \"monthly\",\n            \"time_zone\": \"UTC\"\n        }\n    ],\n    \"accounts\": [\n        {\n            \"platform\": \"discord\",\n            \"external_id\": \"1587521057483390981\"\n        }\n    ],\n    \"analyses\": [\n    ],\n    \"settings\": {\n    },\n    \"vacation\": {\n    },\n    \"challenges\": [\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"cancelled\",\n            \"number\": 14,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"is_match\": false,\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-05T17:21:59.843491+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": null,\n            \"second_game\": null,\n            \"challenger_id\": 9,\n            \"days_per_move\": 3\n        },\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"open\",\n            \"number\": 23,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"is_match\": false,\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-05T17:22:02.110147+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": 7,\n            \"second_game\": null,\n            \"challenger_id\": 9,\n            \"days_per_move\": 3\n        }\n    ],\n    \"link_codes\": [\n        {\n            \"place_id\": 31,\n            \"platform\": \"discord\",\n            \"expires_at\": \"2027-03-30T17:32:10.893592+00:00\"\n        }\n    ],\n    \"open_board\": null,\n    \"tournaments\": [\n    ],\n    \"lessons_done\": [\n    ],\n    \"web_sign_ins\": [\n    ],\n    \"puzzle_rating\": [\n    ],\n    \"barred_from_clubs\": [\n    ],\n    \"tournaments_created\": [\n        {\n            \"name\": \"Spring cup\",\n            \"rated\": true,\n            \"state\": \"finished\",\n            \"number\": 1,\n            \"rounds\": 3,\n            \"season\": null,\n            \"system\": \"round_robin\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 8,\n            \"starts_at\": \"2026-12-29T17:21:59.918565+00:00\",\n            \"days_per_move\": 3,\n            \"posted_rounds\": 3,\n            \"has_fair_tie_breaks\": true\n        },\n        {\n            \"name\": null,\n            \"rated\": false,\n            \"state\": \"cancelled\",\n            \"number\": 2,\n            \"rounds\": 0,\n            \"season\": null,\n            \"system\": \"swiss\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 0,\n            \"starts_at\": null,\n            \"days_per_move\": 3,\n            \"posted_rounds\": 0,\n            \"has_fair_tie_breaks\": false\n        },\n        {\n            \"name\": \"Winter cup\",\n            \"rated\": false,\n            \"state\": \"open\",\n            \"number\": 3,\n            \"rounds\": 0,\n            \"season\": 1,\n            \"system\": \"round_robin\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 0,\n            \"starts_at\": \"2027-04-29T17:22:11.618944+00:00\",\n            \"days_per_move\": 5,\n            \"posted_rounds\": 0,\n            \"has_fair_tie_breaks\": false\n        }\n    ],\n    \"daily_puzzles_solved\": [\n    ],\n    \"older_imports_left_out\": 0,\n    \"waiting_for_the_computer\": [\n    ]\n}"}}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:14.131306+00', 9, '2027-03-30 17:22:14.122+00', true),
	('discord', '1620498439257194496', '{"reach": "receipt", "message": {"game": 31, "text": [{"bold": "Game 31"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 1}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[31, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:15.336417+00', 6, '2027-03-30 17:22:15.324+00', false),
	('discord', '1620498450514706432', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " has joined, which makes 3 players."}], "board": null, "sides": null, "topic": null, "is_nod": true, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:18.027115+00', 9, '2027-03-30 17:22:18.008+00', false),
	('discord', '1620498450187550720', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play, and start it when everyone is in."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:17.94235+00', 9, '2027-03-30 17:22:17.93+00', false),
	('discord', '1620498451177406464', '{"reach": "receipt", "message": {"game": 35, "text": [{"bold": "Game 35"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 1}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[35, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:22:18.188322+00', 6, '2027-03-30 17:22:18.166+00', false);
INSERT INTO public.fixtures VALUES
	(1, 0, 1, 2, 15, 16, NULL),
	(1, 1, 2, 0, 17, 18, NULL),
	(1, 2, 0, 1, 19, 20, NULL),
	(4, 0, 2, NULL, NULL, NULL, '{4,0}'),
	(4, 0, 0, 1, 32, 33, NULL);
INSERT INTO public.games VALUES
	(1, 1, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-29 17:21:58.035+00', 6, 7, 2, 2, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:21:58.044516+00', '2027-01-01 17:21:58.044516+00', '2026-12-29 17:21:58.044516+00', '2026-12-31 23:21:57.992593+00', '2026-12-29 17:21:58.005355+00', '2026-12-29 17:21:58.04057+00', 'checkmate', 'white', NULL, false, NULL, NULL, ''),
	(10, 1, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', 1, 1, '2026-12-29 17:21:59.495+00', 6, 7, 11, 11, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:21:59.499899+00', '2027-01-01 17:21:59.499899+00', '2026-12-29 17:21:59.499899+00', '2026-12-31 23:21:59.41695+00', '2026-12-29 17:21:59.423857+00', '2026-12-29 17:21:59.535217+00', 'adjudicated', 'black', NULL, true, NULL, NULL, ''),
	(2, 1, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-29 17:21:58.174+00', 6, 7, 3, 3, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:21:58.17903+00', '2027-01-01 17:21:58.17903+00', '2026-12-29 17:21:58.17903+00', '2026-12-31 23:21:58.136555+00', '2026-12-29 17:21:58.145176+00', '2026-12-29 17:21:58.177382+00', 'stalemate', 'white', NULL, false, NULL, NULL, ''),
	(3, 1, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', '7k/8/8/8/8/2K5/8/8 b - - 0 1', 1, 1, '2026-12-29 17:21:58.278+00', 6, 7, 4, 4, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:21:58.282205+00', '2027-01-01 17:21:58.282205+00', '2026-12-29 17:21:58.282205+00', '2026-12-31 23:21:58.244595+00', '2026-12-29 17:21:58.249048+00', '2026-12-29 17:21:58.281134+00', 'bare_kings', NULL, NULL, false, NULL, NULL, ''),
	(19, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 17:21:59.918565+00', 6, 7, 18, 18, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:21:59.944701+00', '2027-01-01 17:21:59.944701+00', '2026-12-29 17:21:59.944701+00', '2026-12-31 23:21:59.918565+00', '2026-12-29 17:21:59.945162+00', '2026-12-29 17:21:59.985393+00', 'resignation', 'white', NULL, true, NULL, 1, ''),
	(4, 1, 'chaughts', '7k/p7/8/8/8/8/8/KR6 w - - 99 80', '7k/p7/8/8/8/8/1R6/K7 b - - 100 80', 1, 1, '2026-12-29 17:21:58.408+00', 6, 7, 5, 5, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:21:58.412388+00', '2027-01-01 17:21:58.412388+00', '2026-12-29 17:21:58.412388+00', '2026-12-31 23:21:58.373909+00', '2026-12-29 17:21:58.378324+00', '2026-12-29 17:21:58.410886+00', 'no_progress', NULL, NULL, false, NULL, NULL, ''),
	(8, 1, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', 2, 2, '2026-12-29 17:21:59.175+00', 6, 7, 9, 9, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:21:59.179012+00', '2027-01-01 17:21:59.179012+00', '2026-12-29 17:21:59.179012+00', '2026-12-31 23:21:59.088467+00', '2026-12-29 17:21:59.093683+00', '2026-12-29 17:21:59.215631+00', 'resignation', 'white', NULL, true, 1, NULL, ''),
	(11, 1, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', 1, 1, '2026-12-29 17:21:59.659+00', 6, 7, 12, 12, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:21:59.663007+00', '2027-01-01 17:21:59.663007+00', '2026-12-29 17:21:59.663007+00', '2026-12-31 23:21:59.57948+00', '2026-12-29 17:21:59.584655+00', '2026-12-29 17:21:59.694498+00', 'annulled', NULL, NULL, true, NULL, NULL, ''),
	(20, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 17:21:59.918565+00', 7, 6, 19, 19, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:21:59.947707+00', '2027-01-01 17:21:59.947707+00', '2026-12-29 17:21:59.947707+00', '2026-12-31 23:21:59.918565+00', '2026-12-29 17:21:59.94813+00', '2026-12-29 17:21:59.985393+00', 'resignation', 'black', NULL, true, NULL, 1, ''),
	(5, 1, 'chaughts', 'k7/p7/8/8/8/8/8/4K2R w - - 0 1', 'k7/p7/8/8/8/8/8/4K2R w - - 8 5', 8, 8, '2026-12-29 17:21:58.796+00', 6, 7, 6, 6, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:21:58.800434+00', '2027-01-01 17:21:58.800434+00', '2026-12-29 17:21:58.800434+00', '2026-12-31 23:21:58.475135+00', '2026-12-29 17:21:58.479213+00', '2026-12-29 17:21:58.799325+00', 'repetition', NULL, NULL, false, NULL, NULL, ''),
	(9, 1, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', 2, 2, '2026-12-29 17:21:59.331+00', 6, 7, 10, 10, NULL, DEFAULT, '[{"by": "white", "kind": "draw", "declined": false}]', '[[], []]', 3, '2026-12-29 17:21:59.334748+00', '2027-01-01 17:21:59.334748+00', '2026-12-29 17:21:59.334748+00', '2026-12-31 23:21:59.257502+00', '2026-12-29 17:21:59.266989+00', '2026-12-29 17:21:59.372854+00', 'agreement', NULL, NULL, true, 2, NULL, ''),
	(6, 1, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', 1, 1, '2026-12-29 17:21:58.923+00', 6, 7, 7, 7, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:21:58.926835+00', '2027-01-01 17:21:58.926835+00', '2026-12-29 17:21:58.926835+00', '2026-12-31 23:21:58.884296+00', '2026-12-29 17:21:58.893396+00', '2026-12-29 17:21:58.925931+00', 'king_taken', 'white', NULL, false, NULL, NULL, ''),
	(7, 1, 'vs-checkers', '7k/8/8/8/8/8/1p6/D7 b - - 0 1', '7k/8/8/8/8/8/8/q7 w - - 0 2', 1, 1, '2026-12-29 17:21:59.021+00', 6, 7, 8, 8, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:21:59.025251+00', '2027-01-01 17:21:59.025251+00', '2026-12-29 17:21:59.025251+00', '2026-12-31 23:21:58.988071+00', '2026-12-29 17:21:58.99232+00', '2026-12-29 17:21:59.024415+00', 'all_taken', 'black', NULL, false, NULL, NULL, 'q'),
	(12, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 17:21:59.732+00', 6, 7, 13, 13, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:21:59.739332+00', '2027-01-01 17:21:59.739332+00', '2026-12-29 17:21:59.739332+00', '2026-12-31 23:21:59.735824+00', '2026-12-29 17:21:59.739837+00', '2026-12-29 17:21:59.814706+00', 'aborted', NULL, NULL, false, NULL, NULL, ''),
	(15, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 17:21:59.918565+00', 7, 10, 14, 14, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:21:59.929807+00', '2027-01-01 17:21:59.929807+00', '2026-12-29 17:21:59.929807+00', '2026-12-31 23:21:59.918565+00', '2026-12-29 17:21:59.931094+00', '2026-12-29 17:21:59.965096+00', 'resignation', 'white', NULL, true, NULL, 1, ''),
	(16, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 17:21:59.918565+00', 10, 7, 15, 15, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:21:59.933927+00', '2027-01-01 17:21:59.933927+00', '2026-12-29 17:21:59.933927+00', '2026-12-31 23:21:59.918565+00', '2026-12-29 17:21:59.934533+00', '2026-12-29 17:21:59.965096+00', 'resignation', 'black', NULL, true, NULL, 1, ''),
	(17, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 17:21:59.918565+00', 10, 6, 16, 16, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:21:59.937974+00', '2027-01-01 17:21:59.937974+00', '2026-12-29 17:21:59.937974+00', '2026-12-31 23:21:59.918565+00', '2026-12-29 17:21:59.938432+00', '2026-12-29 17:21:59.965096+00', 'resignation', 'black', NULL, true, NULL, 1, ''),
	(18, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 17:21:59.918565+00', 6, 10, 17, 17, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:21:59.941155+00', '2027-01-01 17:21:59.941155+00', '2026-12-29 17:21:59.941155+00', '2026-12-31 23:21:59.918565+00', '2026-12-29 17:21:59.941604+00', '2026-12-29 17:21:59.965096+00', 'resignation', 'white', NULL, true, NULL, 1, ''),
	(21, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-29 17:22:01.985+00', 6, 7, 20, 20, NULL, DEFAULT, '[]', '[[], []]', 1, '2026-12-29 17:22:01.989984+00', '2026-12-30 17:22:01.989984+00', '2027-03-23 17:22:05.823222+00', '2027-03-29 17:22:05.823222+00', '2026-12-29 17:22:01.953451+00', '2027-03-23 17:22:05.835178+00', 'timeout', 'white', NULL, false, NULL, NULL, ''),
	(22, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 17:22:02.065+00', 6, 7, 21, 21, NULL, DEFAULT, '[]', '[[], []]', NULL, '2026-12-29 17:22:02.072955+00', '2027-03-29 17:22:02.072955+00', '2027-03-30 17:22:07.857104+00', '2027-04-05 17:22:07.857104+00', '2026-12-29 17:22:02.073543+00', '2027-03-30 17:22:07.873826+00', 'abandoned', NULL, NULL, false, NULL, NULL, ''),
	(24, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-29 17:22:09.837+00', 13, 7, 25, 26, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-03-30 17:22:09.892732+00', '2027-04-02 17:22:09.892732+00', '2027-03-30 17:22:09.892732+00', '2027-04-01 23:22:09.511003+00', '2027-03-30 17:22:09.519555+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(25, 3, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-03-30 17:22:10.773844+00', 14, 15, 27, 27, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-03-30 17:22:10.776101+00', '2027-04-02 17:22:10.776101+00', '2027-03-30 17:22:10.776101+00', '2027-04-01 23:22:10.548219+00', '2027-03-30 17:22:10.564578+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(26, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-03-30 17:22:11.144+00', 6, 7, 32, 32, NULL, DEFAULT, '[]', '[[["e7-e6", "a2-a3"]], []]', 5, '2027-03-30 17:22:11.14951+00', '2027-04-04 17:22:11.14951+00', '2027-03-30 17:22:11.14951+00', '2027-04-03 17:22:11.075285+00', '2027-03-30 17:22:11.084138+00', NULL, NULL, NULL, NULL, true, NULL, NULL, ''),
	(27, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', 2, 2, '2027-03-30 17:22:11.494+00', 6, 7, 33, 33, NULL, DEFAULT, '[{"by": "black", "kind": "takeback", "declined": true}, {"by": "black", "kind": "draw", "declined": false}]', '[[], []]', 5, '2027-03-30 17:22:11.49962+00', '2027-04-04 17:22:11.49962+00', '2027-03-30 17:22:11.49962+00', '2027-04-03 17:22:11.361921+00', '2027-03-30 17:22:11.377012+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(28, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 17:22:11.986+00', 6, 7, 34, 34, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-03-30 17:22:11.99815+00', '2027-04-04 17:22:11.99815+00', '2027-03-30 17:22:11.99815+00', '2027-04-03 17:22:11.991675+00', '2027-03-30 17:22:11.998848+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(29, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 17:22:11.986+00', 7, 6, 35, 35, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-03-30 17:22:12.005026+00', '2027-04-04 17:22:12.005026+00', '2027-03-30 17:22:12.005026+00', '2027-04-03 17:22:11.991675+00', '2027-03-30 17:22:12.005715+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(31, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 17:22:15.324+00', 6, 1, 39, 39, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-03-30 17:22:15.334566+00', '2027-06-28 17:22:15.334566+00', '2027-03-30 17:22:15.334566+00', '2027-04-05 17:22:15.329942+00', '2027-03-30 17:22:15.335069+00', NULL, NULL, NULL, 1, false, NULL, NULL, ''),
	(32, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 17:22:18.041105+00', 6, 7, 40, 40, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-03-30 17:22:18.075495+00', '2027-04-04 17:22:18.075495+00', '2027-03-30 17:22:18.075495+00', '2027-04-03 17:22:18.041105+00', '2027-03-30 17:22:18.078856+00', NULL, NULL, NULL, NULL, false, NULL, 4, ''),
	(33, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 17:22:18.041105+00', 7, 6, 41, 41, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-03-30 17:22:18.08732+00', '2027-04-04 17:22:18.08732+00', '2027-03-30 17:22:18.08732+00', '2027-04-03 17:22:18.041105+00', '2027-03-30 17:22:18.091144+00', NULL, NULL, NULL, NULL, false, NULL, 4, ''),
	(35, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 17:22:18.166+00', 1, 6, 39, 39, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-03-30 17:22:18.183045+00', '2027-06-28 17:22:18.183045+00', '2027-03-30 17:22:18.183045+00', '2027-04-05 17:22:18.170408+00', '2027-03-30 17:22:18.183805+00', NULL, NULL, NULL, 1, false, NULL, NULL, '');
INSERT INTO public.imports OVERRIDING SYSTEM VALUE VALUES
	(1, 6, '[{"sides": {"names": [{"plain": "?"}, {"plain": "?"}], "start": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "halves": null, "promotions": ""}, "title": "? vs ? · Chess vs checkers · no result", "recording": {"fen": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "moves": ["c3-d4", "f7-f6"], "variant": "vs-checkers"}}]', '2027-03-30 17:22:14.064259+00');
INSERT INTO public.lessons_done VALUES
	(6, 1);
INSERT INTO public.link_codes VALUES
	('C0A77F870B60', 'discord', 7, NULL, '2027-03-30 17:32:10.878239+00'),
	('228615AF64AD', 'discord', 9, 31, '2027-03-30 17:32:10.893592+00');
INSERT INTO public.matrix_events OVERRIDING SYSTEM VALUE VALUES
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$oyAXYG7lApycN3B1FdtwyQ2jKjWSAuwGbnieQTvPn_M', 1, '2027-03-30 17:22:08.367033+00', NULL),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$MW9mEnQfrLQWEkD1_FS25fkP1IilTFEy9mbSlEt18gc', 3, '2027-03-30 17:22:08.370892+00', NULL),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$3FY7afdnRffwMsuFdAted72Clvya_4mJ6yP7NuU9rc4', 4, '2027-03-30 17:22:08.432808+00', ''),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$4Y12eYvkU1C7drQSmZ0jK9A4TUqI31l4iBI-OVLBjCM', 5, '2027-03-30 17:22:08.467674+00', NULL),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$ta7TO0BpMniO6xgjQV-nnEq94MRjGlnq1LPZWTzmw1Y', 6, '2027-03-30 17:22:08.528517+00', ''),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$T68PVFFyY6NZyWMN5Vdo1Rdw-rK8cslWu9sFyrRmcjg', 8, '2027-03-30 17:22:08.583808+00', ''),
	('!Kb8_ildS5EG29Nof9junwgiJKc4UPk_pFCpxNZyCGh4', '$b0OjxKir4ftCFE1wpuPzmkwpEmRLbAKF77rhkEiteFU', 9, '2027-03-30 17:22:08.913707+00', NULL),
	('!Kb8_ildS5EG29Nof9junwgiJKc4UPk_pFCpxNZyCGh4', '$JT4tmhsyvByK6-uNKOkBfuS5zn4v6_irJlSghq9WowI', 11, '2027-03-30 17:22:08.915563+00', NULL),
	('!Kb8_ildS5EG29Nof9junwgiJKc4UPk_pFCpxNZyCGh4', '$tYmwMEP5DLUnk9lWlv19lIiy3Mga3eW02OKkzK7J0iw', 12, '2027-03-30 17:22:09.081335+00', ''),
	('!Kb8_ildS5EG29Nof9junwgiJKc4UPk_pFCpxNZyCGh4', '$wKkooYl3ZF7cakdjMGKSzwDlqFWT9TBuyECHlKtsm_c', 13, '2027-03-30 17:22:09.111335+00', NULL),
	('!Kb8_ildS5EG29Nof9junwgiJKc4UPk_pFCpxNZyCGh4', '$y3yEMreSSyYKrtSjZgZ9JwIzWMXVyFN2znmTPC12h3o', 14, '2027-03-30 17:22:09.236248+00', ''),
	('!Kb8_ildS5EG29Nof9junwgiJKc4UPk_pFCpxNZyCGh4', '$xsew5zzOdIUdibKUQRwfTR00KwXoeRMl4czxgjeWjyQ', 16, '2027-03-30 17:22:09.311426+00', ''),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$tfoev5S-MSe4NkWk47kvyug-bmjFyoqo5pV_doYjnLo', 17, '2027-03-30 17:22:09.378897+00', ''),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$EkgrH9J7g09uIdq4fJzPGaGjV8uD1Lc_Np_fgg2zCZc', 18, '2027-03-30 17:22:09.409144+00', NULL),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$crUYupgINPRfThLTvSawXtlUK7mW7sJ-ljeKsDnZL_A', 19, '2027-03-30 17:22:09.442762+00', NULL),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$reTBZTvf84znpCTBIjOR2QZpgVZR8CJqKmF2JE92EJA', 20, '2027-03-30 17:22:09.444119+00', NULL),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$7TJrtQzofiDDuPh3HkwDsmonbcuoTqZvvwCmPMGNRxk', 21, '2027-03-30 17:22:09.522338+00', ''),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$AK6B9jBX4CnoY2hrc99Vs1YFC8RZBIgzyeu1t95rKVk', 23, '2027-03-30 17:22:09.594513+00', ''),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$zHAcSnuInvOdXeEJpJ23ejNLKzB9Z-fAgkMK6B8wvK0', 24, '2027-03-30 17:22:09.633086+00', '$AK6B9jBX4CnoY2hrc99Vs1YFC8RZBIgzyeu1t95rKVk'),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$UgvNE7Vmg_ycV39eUye9vw3AIvHgqR2L-bKAp1mefYw', 25, '2027-03-30 17:22:09.677488+00', NULL),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$I2f-fCnZAstTv_EuP4XQbXbqVQq0OuroXu7u2bXNVBw', 26, '2027-03-30 17:22:09.829444+00', '$AK6B9jBX4CnoY2hrc99Vs1YFC8RZBIgzyeu1t95rKVk'),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$VRlqz32lgvCwty3NR4qJpzhegFZ9pnEMM4B8Ty3nsv8', 27, '2027-03-30 17:22:09.896203+00', '$AK6B9jBX4CnoY2hrc99Vs1YFC8RZBIgzyeu1t95rKVk'),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$wJgm7QRHP9TWjJ_2jim1JNTnVDHo693NsmrBCIfCXwg', 29, '2027-03-30 17:22:10.071106+00', '$AK6B9jBX4CnoY2hrc99Vs1YFC8RZBIgzyeu1t95rKVk'),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$12ycUJq1TiQoNFaLoWSkB_w3JhvXDs8BYxBuK6-OsW8', 30, '2027-03-30 17:22:10.124034+00', '$AK6B9jBX4CnoY2hrc99Vs1YFC8RZBIgzyeu1t95rKVk'),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$3TqotgJs1umm56oV7gVgETsOCJF-_pd9uaCSmGzzz-4', 32, '2027-03-30 17:22:10.195421+00', '$AK6B9jBX4CnoY2hrc99Vs1YFC8RZBIgzyeu1t95rKVk'),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$A5CkyBeoxUjW8fD_qbAb-oyNQmT9UI14IOyVrFyQL6U', 33, '2027-03-30 17:22:10.227644+00', NULL),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$MWYWi3BbH4XiJn2uxrXjS_RUslgIAKyvrkyVv6oZozg', 34, '2027-03-30 17:22:10.261822+00', NULL),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$reeeUhYIGuJUxOt1JUmaUVM25fVl_lWLKsbhalfB3X8', 35, '2027-03-30 17:22:10.263312+00', NULL),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$7h9enZJ3WLNVvlXiVDKuyUfmIwmE_F-bnqIfvF2Q82U', 36, '2027-03-30 17:22:10.323813+00', ''),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$50J06v0O3NndoIblcaElekyaHmBQjLWD3QUUJYcfvms', 38, '2027-03-30 17:22:10.382404+00', ''),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$Pl1Xn09D0x_mCsLC-YyVsNHyi_KpA8DacNuAcDkyDBU', 39, '2027-03-30 17:22:10.415424+00', NULL),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$AB0V3_SMvE9g8Q_JoFMxVxBUpdbA92WqQ5_6UnC-Jzg', 40, '2027-03-30 17:22:10.911366+00', ''),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$KWnsWKR5cFdJzcLjdk3enrqZ5Q3KQba-FBLKqNgVDwo', 41, '2027-03-30 17:22:10.990625+00', ''),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$SjmG8v3A-fTV4GDaRRRetSZkMk65yzleYZ6Ve-Uh7GQ', 42, '2027-03-30 17:22:11.031812+00', NULL),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$lT55s8udvjB2svueQU_jhNYiW5g1mkPhAim18zkwlJE', 43, '2027-03-30 17:22:11.068169+00', NULL),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$3jBIW7Nq9pVhyugTUHbokcDHagNOHnGen_HdAYpGXeY', 44, '2027-03-30 17:22:11.069364+00', NULL),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$AZ6MP3exotiiIOqf_AiBduzmeGwCC_iyDlVyJ0g3TAc', 45, '2027-03-30 17:22:11.131336+00', NULL),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$xWtCGc5K53GvbODeJSbwBKLH1j_sidVAWRVRmlqxSok', 46, '2027-03-30 17:22:11.17639+00', ''),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$trBtmcv2d8desFFg8INg2CoUNf1P1NIdDcKxow0Av1E', 47, '2027-03-30 17:22:11.271466+00', ''),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$p9ilBPSHq-8jOkun3GnT6-PJcgJqTP4kNDuokO0smo4', 48, '2027-03-30 17:22:11.31301+00', NULL),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$5qGcg9S2SGonpvQ9YkMmCqjy6bhSLWnygDiYcQEiPa8', 49, '2027-03-30 17:22:11.355816+00', NULL),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$-75xQ0T3j1kvWNu_S8XezwRtnyKhn7kqzraxlEK6BZY', 50, '2027-03-30 17:22:11.414505+00', NULL),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$Fi0ZMYnozLOisWxzdn7hRoCXXaY_CoPDa_deLxBeV3c', 51, '2027-03-30 17:22:11.419571+00', NULL),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$X1vk1kkIsVpXpD4hKih1WOK9eFvf215lIOiemq7mkbE', 52, '2027-03-30 17:22:11.467892+00', ''),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$dJ8ETz6Tgrd5LVz_CnjAmnBGpT_gHnfGlkOKPPDo9j0', 53, '2027-03-30 17:22:11.700537+00', ''),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$ZSfbqdS5cL8nUkQsK1llwc4XJjNMiqIkOqkccFxuUI0', 54, '2027-03-30 17:22:11.726904+00', NULL),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$8Oev9QMN2seiHEyC-t_IOW3MGTLB2umHPEXNJysnrj0', 55, '2027-03-30 17:22:11.774807+00', NULL),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$ikuYqrfIohogrKnY1D5fYMVJymJGcCJbTxL1sJk0w_U', 56, '2027-03-30 17:22:11.777474+00', NULL),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$C3NWPYq47n4Qw_7KC-YS4IjbZpUuY7GoR5nKNcly2RQ', 57, '2027-03-30 17:22:11.811253+00', NULL),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$pOIrnwOZVrEJvkgmF3joPSTn6O8RkC0Gtcjy5mXIVyk', 58, '2027-03-30 17:22:11.851927+00', NULL),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$scm2Z_g6NzC4dpcBhQ8su82Ml3gDlsIsdFUJC3aFRwQ', 59, '2027-03-30 17:22:11.893175+00', ''),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$UGQ6tnhprriZN70UAR6oG7-mnxwkPYcLc7om5jcUzSs', 60, '2027-03-30 17:22:11.935716+00', NULL),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$qYitVm5VjOy-MgWa5HTauEtPQJsLqK-o5X9E9oDhjOw', 61, '2027-03-30 17:22:11.971978+00', NULL),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$de5IOVIEq3_6htr3LUpQHNnv73Uc6s3eaP8ndns7LJs', 62, '2027-03-30 17:22:11.974949+00', NULL),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$5mLYRwQrYV8817fFj_-V5KMzwNnQftDIOclCEtK0Syo', 63, '2027-03-30 17:22:12.001969+00', NULL),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$7yYHsdMY7pGHjsIYX1izVXbzBERvmDoPXMEZpox_IR0', 64, '2027-03-30 17:22:12.08421+00', ''),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$c3Bdm4aqPMFlFmlCjAC5BJh_3sI-CNSrzRH1rVQktDI', 65, '2027-03-30 17:22:18.101126+00', ''),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$IbShzTca6LeLNm3YjDYUHzAw8aC1qyxhtlUeOwHVwYg', 66, '2027-03-30 17:22:18.197586+00', NULL);
INSERT INTO public.matrix_menus OVERRIDING SYSTEM VALUE VALUES
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '', '@ann-c583fb77:localhost', '$3FY7afdnRffwMsuFdAted72Clvya_4mJ6yP7NuU9rc4', 1),
	('!Kb8_ildS5EG29Nof9junwgiJKc4UPk_pFCpxNZyCGh4', '', '@cat-b4766cdd:localhost', '$tYmwMEP5DLUnk9lWlv19lIiy3Mga3eW02OKkzK7J0iw', 2),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$AK6B9jBX4CnoY2hrc99Vs1YFC8RZBIgzyeu1t95rKVk', '', '$wJgm7QRHP9TWjJ_2jim1JNTnVDHo693NsmrBCIfCXwg', 8),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '$AK6B9jBX4CnoY2hrc99Vs1YFC8RZBIgzyeu1t95rKVk', '@ben-9703a6cc:localhost', '$3TqotgJs1umm56oV7gVgETsOCJF-_pd9uaCSmGzzz-4', 9),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '', '@ben-9703a6cc:localhost', '$50J06v0O3NndoIblcaElekyaHmBQjLWD3QUUJYcfvms', 10),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', '', '', '$c3Bdm4aqPMFlFmlCjAC5BJh_3sI-CNSrzRH1rVQktDI', 20);
INSERT INTO public.matrix_rooms VALUES
	('!Kb8_ildS5EG29Nof9junwgiJKc4UPk_pFCpxNZyCGh4', '@cat-b4766cdd:localhost', '$xsew5zzOdIUdibKUQRwfTR00KwXoeRMl4czxgjeWjyQ', '2026-12-29 17:22:09.253+00', 's27_1_0_1_2_1_3_12_0_1_1_1_1_1', false),
	('!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', NULL, '$IbShzTca6LeLNm3YjDYUHzAw8aC1qyxhtlUeOwHVwYg', '2026-12-29 17:22:18.03+00', 's73_1_0_1_2_1_3_12_0_1_1_1_1_1', false);
INSERT INTO public.moves VALUES
	(1, 1, 'Qh1-h8#', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', '2026-12-29 17:21:58.045845+00'),
	(2, 1, 'Ne4-f6#', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', '2026-12-29 17:21:58.179718+00'),
	(3, 1, 'Ka1xc3', '7k/8/8/8/8/2K5/8/8 b - - 0 1', '2026-12-29 17:21:58.28343+00'),
	(4, 1, 'Rb1-b2', '7k/p7/8/8/8/8/1R6/K7 b - - 100 80', '2026-12-29 17:21:58.413065+00'),
	(5, 1, 'Rh1-h2', 'k7/p7/8/8/8/8/7R/4K3 b - - 1 1', '2026-12-29 17:21:58.515013+00'),
	(5, 2, 'Ka8-b8', '1k6/p7/8/8/8/8/7R/4K3 w - - 2 2', '2026-12-29 17:21:58.54893+00'),
	(5, 3, 'Rh2-h1', '1k6/p7/8/8/8/8/8/4K2R b - - 3 2', '2026-12-29 17:21:58.579392+00'),
	(5, 4, 'Kb8-a8', 'k7/p7/8/8/8/8/8/4K2R w - - 4 3', '2026-12-29 17:21:58.609006+00'),
	(5, 5, 'Rh1-h2', 'k7/p7/8/8/8/8/7R/4K3 b - - 5 3', '2026-12-29 17:21:58.641175+00'),
	(5, 6, 'Ka8-b8', '1k6/p7/8/8/8/8/7R/4K3 w - - 6 4', '2026-12-29 17:21:58.672997+00'),
	(5, 7, 'Rh2-h1', '1k6/p7/8/8/8/8/8/4K2R b - - 7 4', '2026-12-29 17:21:58.703494+00'),
	(5, 8, 'Kb8-a8', 'k7/p7/8/8/8/8/8/4K2R w - - 8 5', '2026-12-29 17:21:58.801129+00'),
	(6, 1, 'c3xe5', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', '2026-12-29 17:21:58.927505+00'),
	(7, 1, 'b2xa1=Q', '7k/8/8/8/8/8/8/q7 w - - 0 2', '2026-12-29 17:21:59.02622+00'),
	(8, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD b kq - 0 1', '2026-12-29 17:21:59.149123+00'),
	(8, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', '2026-12-29 17:21:59.180443+00'),
	(9, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-29 17:21:59.303328+00'),
	(9, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', '2026-12-29 17:21:59.336206+00'),
	(10, 1, 'a3-a4', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-29 17:21:59.501579+00'),
	(11, 1, 'b3-a4', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', '2026-12-29 17:21:59.664254+00'),
	(21, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2026-12-29 17:22:01.991462+00'),
	(24, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-30 17:22:09.895272+00'),
	(25, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-30 17:22:10.778824+00'),
	(26, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-30 17:22:11.153918+00'),
	(27, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-30 17:22:11.466113+00'),
	(27, 2, 'e7-e6', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', '2027-03-30 17:22:11.501526+00');
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(121, 'd6427dbb-083f-486f-a13f-d58f3394ea66', 23, NULL, 'null', NULL, 'sent', '$T68PVFFyY6NZyWMN5Vdo1Rdw-rK8cslWu9sFyrRmcjg', '2027-03-30 17:22:08.527618+00', NULL),
	(120, 'f6f1fd2f-b3dd-4c36-97e7-e798aabdc3e4', 23, NULL, 'null', NULL, 'sent', '$3FY7afdnRffwMsuFdAted72Clvya_4mJ6yP7NuU9rc4', '2027-03-30 17:22:08.366293+00', NULL),
	(128, 'f7bab591-7f83-408a-8a99-218c14f1a09b', 1, 24, 'null', 26, 'sent', '1620498414947008512', '2027-03-30 17:22:09.517129+00', 'challenge 24'),
	(133, '9f90345f-3399-4db4-9258-2c0d04dae89e', 26, 24, 'null', NULL, 'sent', '1620498416532455424', '2027-03-30 17:22:09.895272+00', 'board 24 26'),
	(134, '64062461-aaf7-4664-9f11-99f3fa3255ff', 25, 24, 'null', NULL, 'sent', '$wJgm7QRHP9TWjJ_2jim1JNTnVDHo693NsmrBCIfCXwg', '2027-03-30 17:22:09.895272+00', NULL),
	(135, 'd5237786-7d64-491f-b147-8ddae9deba3a', 25, 24, 'null', NULL, 'sent', '$3TqotgJs1umm56oV7gVgETsOCJF-_pd9uaCSmGzzz-4', '2027-03-30 17:22:10.123539+00', NULL),
	(152, '06856435-a80e-4896-a51b-47d4d0773b49', 23, NULL, 'null', NULL, 'sent', '$trBtmcv2d8desFFg8INg2CoUNf1P1NIdDcKxow0Av1E', '2027-03-30 17:22:11.195187+00', NULL),
	(159, '1eaa25b6-6572-4aaa-81be-c6bc35416a75', 33, 27, 'null', NULL, 'sent', '1620498423562108928', '2027-03-30 17:22:11.577438+00', NULL),
	(151, 'c59d48c5-cae1-4817-899f-1218c8171098', 1, NULL, 'null', NULL, 'sent', '1620498421964079104', '2027-03-30 17:22:11.195187+00', NULL),
	(153, 'd4a3bf4b-1206-41ad-b1fc-88bc55b2ec69', 1, 27, 'null', 33, 'sent', '1620498422777774080', '2027-03-30 17:22:11.372249+00', 'challenge 27'),
	(155, 'd8df9ce9-8ba1-47b8-aee1-f160fde1b4d8', 23, 27, 'null', NULL, 'sent', '$X1vk1kkIsVpXpD4hKih1WOK9eFvf215lIOiemq7mkbE', '2027-03-30 17:22:11.384446+00', NULL),
	(154, 'd11a7c88-53bf-460a-8e9e-c0cc328027e5', 33, 27, 'null', NULL, 'sent', '1620498422891020288', '2027-03-30 17:22:11.378988+00', NULL),
	(158, '7a88d740-e065-4fb5-9abc-50f5f6cb0c69', 33, 27, 'null', NULL, 'sent', '1620498423419502592', '2027-03-30 17:22:11.544635+00', NULL),
	(163, 'ecbfc801-72c4-4fb0-aa56-b6fe130893d5', 1, NULL, 'null', NULL, 'sent', '1620498423771824128', '2027-03-30 17:22:11.64687+00', NULL),
	(164, 'd8eb5cc3-ed73-4829-8b31-6c8607b6eea0', 23, NULL, 'null', NULL, 'sent', '$dJ8ETz6Tgrd5LVz_CnjAmnBGpT_gHnfGlkOKPPDo9j0', '2027-03-30 17:22:11.648258+00', NULL),
	(165, '035bee40-c37f-4e1e-9b8f-04ddb72da20d', 1, NULL, 'null', NULL, 'sent', '1620498423927013376', '2027-03-30 17:22:11.664416+00', NULL),
	(168, 'f598b96b-36fc-4902-b4ed-c98feec1aa56', 34, 28, 'null', NULL, 'sent', '1620498425436962816', '2027-03-30 17:22:12.000827+00', 'board 28 34'),
	(167, '8b88ad2e-91f4-4914-bb28-24d526b2f7f9', 1, 28, 'null', 34, 'sent', '1620498425369853952', '2027-03-30 17:22:11.997708+00', NULL),
	(116, 'ca22b24d-d76c-4617-8424-d60c734386db', 22, 21, '{"game": 21, "text": [{"bold": "Game 21"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"ping": 7}, {"plain": ", it is your move against "}, {"name": 6}, {"plain": "."}, {"plain": " "}, {"plain": "Your time is up. A move still counts, but you lose on time "}, {"time": "2027-01-06T17:22:01.989984Z"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Move", "command": {"game": [[21, 1], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "Show the board", "command": {"game": [[21, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'set_aside', NULL, '2026-12-30 17:22:03.813986+00', NULL),
	(122, 'c0adc2b9-34c7-4adf-ad4f-b6144894c9e3', 1, NULL, 'null', NULL, 'sent', '1620498410773676032', '2027-03-30 17:22:08.527618+00', NULL),
	(123, 'c8cb15ab-87f2-4fb2-9f29-2b0632207ca4', 24, NULL, 'null', NULL, 'sent', '$tYmwMEP5DLUnk9lWlv19lIiy3Mga3eW02OKkzK7J0iw', '2027-03-30 17:22:08.913198+00', NULL),
	(130, '134d67fa-cd0e-4244-b704-47f1a436c602', 26, 24, 'null', NULL, 'sent', '1620498414997340160', '2027-03-30 17:22:09.519139+00', NULL),
	(127, '76cace4b-37a6-4a95-9bc3-32cb025a60a7', 23, 24, 'null', 25, 'sent', '$AK6B9jBX4CnoY2hrc99Vs1YFC8RZBIgzyeu1t95rKVk', '2027-03-30 17:22:09.515925+00', NULL),
	(129, '94bd189c-f7eb-42e4-b2c9-b87fb02fe68f', 25, 24, 'null', NULL, 'sent', '$zHAcSnuInvOdXeEJpJ23ejNLKzB9Z-fAgkMK6B8wvK0', '2027-03-30 17:22:09.519139+00', NULL),
	(131, '3e597331-44f6-4a56-b3cc-9eae58f5b18d', 25, 24, 'null', NULL, 'sent', '$I2f-fCnZAstTv_EuP4XQbXbqVQq0OuroXu7u2bXNVBw', '2027-03-30 17:22:09.521001+00', NULL),
	(177, '64a8aea6-1374-4d89-b94a-136c17f74fde', 38, NULL, '{"game": null, "text": [{"bold": "Challenge 30"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges "}, {"ping": 6}, {"plain": " to "}, {"bold": "Chaughts"}, {"plain": ": "}, {"plain": "chess pieces that capture by jumping"}, {"plain": "."}, {"plain": " "}, {"plain": "Engine games are about even"}, {"plain": ", and 79% are drawn."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "The challenge ends "}, {"time": "2027-04-06T17:22:14.277466Z"}, {"plain": "; until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "topic": "challenge 30", "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 30]}, "emphasis": "main"}, {"label": "Decline", "command": {"respond": ["decline", 30]}, "emphasis": "plain"}, {"label": "Cancel", "command": {"respond": ["cancel", 30]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 17:22:14.281698+00', NULL),
	(157, '43bec3f0-a073-425a-9f56-4bbade42fa08', 33, 27, 'null', NULL, 'sent', '1620498423251730432', '2027-03-30 17:22:11.501526+00', 'board 27 33'),
	(161, '702d40cb-2814-4579-a35d-8864a6ebead8', 1, NULL, 'null', NULL, 'sent', '1620498423771824128', '2027-03-30 17:22:11.624554+00', 'tournament 3 1'),
	(162, '80ac464c-eaf4-46cc-91df-b49b29fa360e', 23, NULL, 'null', NULL, 'sent', '$dJ8ETz6Tgrd5LVz_CnjAmnBGpT_gHnfGlkOKPPDo9j0', '2027-03-30 17:22:11.626221+00', 'tournament 3 23'),
	(173, '77cac1d9-935d-4baa-8414-3f831260e162', 1, NULL, 'null', NULL, 'sent', '1620498425785090048', '2027-03-30 17:22:12.107791+00', NULL),
	(124, '829e6e19-6e96-422d-8cd5-60e07c8d237e', 24, NULL, 'null', NULL, 'sent', '$xsew5zzOdIUdibKUQRwfTR00KwXoeRMl4czxgjeWjyQ', '2027-03-30 17:22:09.2357+00', NULL),
	(125, 'fa81ef18-68bd-43f4-98a2-198d21832cbf', 1, NULL, 'null', NULL, 'sent', '1620498414091370496', '2027-03-30 17:22:09.3181+00', NULL),
	(126, '2e677ba8-1b95-484d-8ef4-5ed8e2d9279c', 23, NULL, 'null', NULL, 'sent', '$tfoev5S-MSe4NkWk47kvyug-bmjFyoqo5pV_doYjnLo', '2027-03-30 17:22:09.3181+00', NULL),
	(136, '2fbb9f6f-215b-4720-9b84-80e191bf022a', 23, NULL, 'null', NULL, 'sent', '$50J06v0O3NndoIblcaElekyaHmBQjLWD3QUUJYcfvms', '2027-03-30 17:22:10.323285+00', NULL),
	(147, '741d6403-87d9-4901-8455-65e798690f47', 1, 26, 'null', 32, 'sent', '1620498421536260096', '2027-03-30 17:22:11.082555+00', 'challenge 26'),
	(149, '3fe46213-aff5-4ce8-9383-ad2275b62707', 23, 26, 'null', NULL, 'sent', '$xWtCGc5K53GvbODeJSbwBKLH1j_sidVAWRVRmlqxSok', '2027-03-30 17:22:11.08837+00', NULL),
	(148, '2b0a0cf5-8dd8-472c-825e-26822542e219', 32, 26, 'null', NULL, 'sent', '1620498421611757568', '2027-03-30 17:22:11.085699+00', NULL),
	(132, '52522f80-bda3-4a64-b34a-f31a45b194d8', 26, 24, 'null', NULL, 'sent', '1620498415043477504', '2027-03-30 17:22:09.521001+00', NULL),
	(137, '13fd7907-68c6-44e9-a370-643682aad08c', 27, NULL, 'null', NULL, 'sent', '13fd790768c644e9a370643682aad08c', '2027-03-30 17:22:10.520998+00', NULL),
	(141, 'e31bf3c3-49ae-4774-99e7-97a65a6f8867', 27, 25, 'null', NULL, 'sent', 'e31bf3c349ae477499e797a65a6f8867', '2027-03-30 17:22:10.778824+00', NULL),
	(138, '723e1b75-31e3-4137-b5c0-2977f704d22f', 27, 25, 'null', 28, 'sent', '723e1b7531e34137b5c02977f704d22f', '2027-03-30 17:22:10.558499+00', NULL),
	(139, 'de33c816-0bdb-4762-923f-7f20103b4afc', 27, 25, 'null', NULL, 'sent', 'de33c8160bdb4762923f7f20103b4afc', '2027-03-30 17:22:10.564009+00', NULL),
	(140, '4ec1613e-9e33-4a81-9b7c-960b4dfa3099', 27, 25, 'null', NULL, 'sent', '4ec1613e9e334a819b7c960b4dfa3099', '2027-03-30 17:22:10.565907+00', NULL),
	(142, '36c208a0-0bba-476f-b6ac-55f38648e6e9', 1, NULL, 'null', NULL, 'sent', '1620498420475101185', '2027-03-30 17:22:10.838138+00', NULL),
	(144, '91112b9f-5fa3-48ad-8f99-6fed5b8a761c', 1, NULL, 'null', NULL, 'sent', '1620498420521238528', '2027-03-30 17:22:10.849885+00', NULL),
	(143, 'd3945542-a97f-4c92-81d9-d6dbb3665504', 23, NULL, 'null', NULL, 'sent', '$AB0V3_SMvE9g8Q_JoFMxVxBUpdbA92WqQ5_6UnC-Jzg', '2027-03-30 17:22:10.838138+00', NULL),
	(146, 'a69223dd-3022-4d13-b1e0-5fd90f0654b8', 23, NULL, 'null', NULL, 'sent', '$KWnsWKR5cFdJzcLjdk3enrqZ5Q3KQba-FBLKqNgVDwo', '2027-03-30 17:22:10.909007+00', NULL),
	(145, 'b80de37a-88dd-4b3a-b040-87ba9b935ef9', 1, NULL, 'null', NULL, 'sent', '1620498420777091072', '2027-03-30 17:22:10.909007+00', NULL),
	(156, '31cde24e-9b70-4e41-bc4f-c5810b00bb1c', 33, 27, 'null', NULL, 'sent', '1620498423109124096', '2027-03-30 17:22:11.466113+00', NULL),
	(160, 'acfc73ce-9802-4bd5-b076-8781c00861c8', 33, 27, 'null', NULL, 'sent', '1620498423608246272', '2027-03-30 17:22:11.589957+00', NULL),
	(180, '7b9a0c07-6481-4802-ad36-77c8b7d1ba0f', 1, NULL, '{"game": null, "text": [{"plain": "Review of "}, {"bold": "Game 8"}, {"plain": " · "}, {"plain": "Chess vs checkers 24"}, {"plain": " · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ". The higher the line, the better White stood."}, {"plain": "\n"}, {"plain": "The computer found no big mistake."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Step through", "command": {"browse": [[{"game": 8}, 0, false], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": {"advantage": [[0.2867302894592285, 0.2612970471382141, 0.34741419553756714], []]}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 17:22:17.919126+00', NULL),
	(181, 'ee72a0d4-86ef-4a35-ad00-33c4c0a75782', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of "}, {"plain": "Chaughts"}, {"plain": ": "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "Nobody has joined yet."}], "board": null, "sides": null, "topic": "tournament 4 1", "answers": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "is_editable": true, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 17:22:17.940746+00', NULL),
	(182, '8bfd17a7-ca7e-4236-9eac-c769c41a5394', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of "}, {"plain": "Chaughts"}, {"plain": ": "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "Nobody has joined yet."}], "board": null, "sides": null, "topic": "tournament 4 23", "answers": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "is_editable": true, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 17:22:17.94235+00', NULL),
	(199, '616aa919-847b-4505-8dfc-c58c16db4c03', 39, 35, '{"game": 35, "text": [{"bold": "Game 35"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 1}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"name": 6}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "no clock"}, {"plain": "."}, {"plain": " "}, {"plain": "Games against the computer are never rated."}], "board": null, "sides": null, "topic": "challenge 35", "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": [{"plain": "Practice: "}, {"name": 6}]}', NULL, 'pending', NULL, '2027-03-30 17:22:18.179573+00', NULL),
	(150, '7c16b468-3784-43b9-aa54-fe293bfc63cb', 32, 26, 'null', NULL, 'sent', '1620498421846638592', '2027-03-30 17:22:11.153918+00', 'board 26 32'),
	(176, '5d607f14-44fc-436d-9a17-8dedf9464216', 37, NULL, 'null', NULL, 'sent', '1620498434819620864', '2027-03-30 17:22:14.25801+00', NULL),
	(166, '7b1c47c9-5b09-4152-84b9-3745168f971f', 23, NULL, 'null', NULL, 'sent', '$scm2Z_g6NzC4dpcBhQ8su82Ml3gDlsIsdFUJC3aFRwQ', '2027-03-30 17:22:11.664416+00', NULL),
	(189, 'dd1ca520-94be-4125-8f43-576f7adbbaef', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of "}, {"plain": "Chaughts"}, {"plain": ": "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "It has begun."}, {"plain": "\n"}, {"plain": "3 players: "}, {"name": 6}, {"plain": ", "}, {"name": 7}, {"plain": ", "}, {"name": 9}, {"plain": "."}], "board": null, "sides": null, "topic": "tournament 4 1", "answers": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "is_edit": true, "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "is_editable": true, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 17:22:18.054811+00', NULL),
	(190, '213cdfeb-a47c-4ffd-943b-ab7964d965ea', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of "}, {"plain": "Chaughts"}, {"plain": ": "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "It has begun."}, {"plain": "\n"}, {"plain": "3 players: "}, {"name": 6}, {"plain": ", "}, {"name": 7}, {"plain": ", "}, {"name": 9}, {"plain": "."}], "board": null, "sides": null, "topic": "tournament 4 23", "answers": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "is_edit": true, "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "is_editable": true, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 17:22:18.060932+00', NULL),
	(169, '9036c50b-1d05-4c90-b812-61b89a588ee1', 1, 29, 'null', 35, 'sent', '1620498425415991296', '2027-03-30 17:22:12.004544+00', 'challenge 29'),
	(171, '2a70e4e3-d770-4115-a7a7-d8ae67543556', 1, NULL, 'null', NULL, 'sent', '1620498425499877376', '2027-03-30 17:22:12.008845+00', 'challenge 28'),
	(170, '44ad3167-947b-4e91-ad0d-0eb74e969b58', 35, 29, 'null', NULL, 'sent', '1620498425495683072', '2027-03-30 17:22:12.007178+00', 'board 29 35'),
	(172, 'a244440f-eaac-455f-b69d-19861512810d', 23, NULL, 'null', NULL, 'sent', '$7yYHsdMY7pGHjsIYX1izVXbzBERvmDoPXMEZpox_IR0', '2027-03-30 17:22:12.008845+00', NULL),
	(174, 'faf9df78-67dc-4be4-b1c6-ef1aa9c5aded', 1, NULL, 'null', NULL, 'sent', '1620498433355808768', '2027-03-30 17:22:13.821854+00', 'daily 1'),
	(175, '9415dfec-34d5-4821-82d0-3785ab374452', 1, NULL, 'null', NULL, 'sent', '1620498433355808768', '2027-03-30 17:22:14.018913+00', NULL),
	(178, '1d70fe68-3fbb-4782-bc9a-c42234d4c8df', 39, 31, 'null', NULL, 'sent', '1620498439345274880', '2027-03-30 17:22:15.334173+00', 'challenge 31'),
	(179, '95456db8-22f7-46e1-909a-0ce1c20f20d8', 39, 31, 'null', NULL, 'sent', '1620498439378829312', '2027-03-30 17:22:15.336417+00', 'board 31 39'),
	(191, '17719552-0f62-4214-8a65-76c018d85206', 1, 32, '{"game": 32, "text": [{"bold": "Game 32"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 6}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"ping": 7}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It counts for tournament "}, {"plain": "4"}, {"plain": "."}], "board": null, "sides": null, "topic": "challenge 32", "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": "", "is_asked_for": false, "is_last_look": false, "thread_title": [{"plain": "Game "}, {"plain": "32"}, {"plain": ": "}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "has_onlookers": true}', 40, 'pending', NULL, '2027-03-30 17:22:18.070334+00', NULL),
	(192, '50ab9853-dbb3-445a-902a-ea24e6f4ad98', 40, 32, '{"game": 32, "text": [{"bold": "Game 32"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "Tournament 4: Summer cup"}, {"plain": ", round 1, "}, {"plain": "casual"}, {"plain": ": "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", once with each side."}, {"plain": "\n"}, {"ping": 6}, {"plain": " to move ("}, {"plain": "White"}, {"plain": "), due "}, {"time": "2027-04-04T17:22:18.075495Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": {"names": [{"name": 6}, {"name": 7}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "topic": "board 32 40", "answers": null, "choices": [[{"label": "Pawn a2", "command": {"game": [[32, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[32, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[32, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[32, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[32, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[32, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[32, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[32, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[32, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[32, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rh1-h2", "command": {"game": [[32, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Qd1-d2", "command": {"game": [[32, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[32, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[32, null], "menu"]}, "emphasis": "plain"}]], "is_step": false, "is_board": true, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 17:22:18.081356+00', NULL),
	(193, '28c218e0-f9a6-4bc5-8d6e-2559163bd83d', 1, 33, '{"game": 33, "text": [{"bold": "Game 33"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 7}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"ping": 6}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It counts for tournament "}, {"plain": "4"}, {"plain": "."}], "board": null, "sides": null, "topic": "challenge 33", "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": "", "is_asked_for": false, "is_last_look": false, "thread_title": [{"plain": "Game "}, {"plain": "33"}, {"plain": ": "}, {"name": 7}, {"plain": " vs "}, {"name": 6}], "has_onlookers": true}', 41, 'pending', NULL, '2027-03-30 17:22:18.085799+00', NULL),
	(194, '2d26fc4d-90e1-44d6-917e-4596f61306cb', 41, 33, '{"game": 33, "text": [{"bold": "Game 33"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "Tournament 4: Summer cup"}, {"plain": ", round 1, "}, {"plain": "casual"}, {"plain": ": "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", once with each side."}, {"plain": "\n"}, {"ping": 7}, {"plain": " to move ("}, {"plain": "White"}, {"plain": "), due "}, {"time": "2027-04-04T17:22:18.087320Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": {"names": [{"name": 7}, {"name": 6}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "topic": "board 33 41", "answers": null, "choices": [[{"label": "Pawn a2", "command": {"game": [[33, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[33, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[33, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[33, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[33, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[33, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[33, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[33, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[33, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[33, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rh1-h2", "command": {"game": [[33, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Qd1-d2", "command": {"game": [[33, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[33, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[33, null], "menu"]}, "emphasis": "plain"}]], "is_step": false, "is_board": true, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 17:22:18.094241+00', NULL),
	(195, '80ad2dab-7781-4a24-8194-93f522d2d280', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}, {"plain": "\n"}, {"ping": 9}, {"plain": " has a bye in round 1, which scores 2 points."}, {"plain": "\n"}, {"plain": "Round 1 · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ": games "}, {"plain": "32"}, {"thread": 32}, {"plain": " and "}, {"plain": "33"}, {"thread": 33}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Join late", "command": {"tournament": [4, "join"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 17:22:18.100876+00', NULL),
	(196, '2aac12e1-8ff4-48c4-b578-a9b478ba8546', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}, {"plain": "\n"}, {"ping": 9}, {"plain": " has a bye in round 1, which scores 2 points."}, {"plain": "\n"}, {"plain": "Round 1 · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ": games "}, {"plain": "32"}, {"thread": 32}, {"plain": " and "}, {"plain": "33"}, {"thread": 33}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Join late", "command": {"tournament": [4, "join"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 17:22:18.100876+00', NULL),
	(197, '11f534f2-039e-415b-a7b4-07ecd8ed1cae', 1, NULL, '{"game": null, "text": [{"bold": "Challenge 34"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges anyone to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": "}, {"plain": "16 orthogonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "Engine games slightly favour White"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "The challenge ends "}, {"time": "2027-04-06T17:22:18.124196Z"}, {"plain": "; until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "topic": "challenge 34", "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 34]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 34]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 17:22:18.145914+00', NULL),
	(198, '8e5cfb88-1810-4d4d-9ad4-e1d5d366bb85', 23, NULL, '{"game": null, "text": [{"bold": "Challenge 34"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges anyone to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": "}, {"plain": "16 orthogonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "Engine games slightly favour White"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "The challenge ends "}, {"time": "2027-04-06T17:22:18.124196Z"}, {"plain": "; until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "topic": "challenge 34", "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 34]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 34]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 17:22:18.145914+00', NULL);
INSERT INTO public.places OVERRIDING SYSTEM VALUE VALUES
	(24, 'matrix', 'direct', '@cat-b4766cdd:localhost', NULL, NULL, NULL, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(17, 'discord', 'thread', '1587521080010997760', 1, 1, 18, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(2, 'discord', 'thread', '1587521070871609344', 1, 1, 1, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(25, 'matrix', 'thread', '!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs $AK6B9jBX4CnoY2hrc99Vs1YFC8RZBIgzyeu1t95rKVk', 1, 23, 24, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(6, 'discord', 'thread', '1587521072855515136', 1, 1, 5, false, '-infinity', 9, 0, NULL, NULL, NULL, false),
	(13, 'discord', 'thread', '1587521078144532480', 1, 1, 12, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(3, 'discord', 'thread', '1587521071458811904', 1, 1, 2, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(10, 'discord', 'thread', '1587521076160626688', 1, 1, 9, false, '-infinity', 5, 0, NULL, NULL, NULL, false),
	(18, 'discord', 'thread', '1587521080380096512', 1, 1, 19, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(35, 'discord', 'thread', '1620498425415991296', 1, 1, 29, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(7, 'discord', 'thread', '1587521074596151296', 1, 1, 6, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(4, 'discord', 'thread', '1587521071890825216', 1, 1, 3, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(19, 'discord', 'thread', '1587521080661114880', 1, 1, 20, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(5, 'discord', 'thread', '1587521072436084736', 1, 1, 4, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(8, 'discord', 'thread', '1587521075011387392', 1, 1, 7, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(11, 'discord', 'thread', '1587521076819132416', 1, 1, 10, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(22, 'discord', 'direct', '1587521057483390980', NULL, NULL, NULL, true, '2026-12-30 17:22:04.823519+00', 2, 1, NULL, NULL, NULL, false),
	(9, 'discord', 'thread', '1587521075435012096', 1, 1, 8, false, '-infinity', 4, 0, NULL, NULL, NULL, false),
	(14, 'discord', 'thread', '1587521079071473664', 1, 1, 15, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(20, 'discord', 'thread', '1587521087451693056', 1, 1, 21, false, '-infinity', 4, 0, NULL, NULL, NULL, false),
	(12, 'discord', 'thread', '1587521077494415360', 1, 1, 11, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(21, 'discord', 'thread', '1587521087963398144', 1, 1, 22, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(15, 'discord', 'thread', '1587521079239245824', 1, 1, 16, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(38, 'discord', 'channel', '1620498434848980992', 1, NULL, NULL, true, '2027-03-30 17:22:17.315275+00', 4, 2, NULL, NULL, NULL, false),
	(16, 'discord', 'thread', '1587521079641899008', 1, 1, 17, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(28, 'terminal', 'thread', NULL, 3, 27, 25, true, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(26, 'discord', 'thread', '1620498414947008512', 1, 1, 24, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(27, 'terminal', 'channel', '#terminal room', 3, NULL, NULL, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(29, 'discord', 'direct', '1587521070334738432', NULL, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(32, 'discord', 'thread', '1620498421536260096', 1, 1, 26, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(31, 'discord', 'channel', '1620498420630290432', 1, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(33, 'discord', 'thread', '1620498422777774080', 1, 1, 27, false, '-infinity', 6, 0, NULL, NULL, NULL, false),
	(1, 'discord', 'channel', '1587521057483390978', 1, NULL, NULL, false, '2027-03-30 17:22:18.935661+00', 56, 1, 23, NULL, NULL, false),
	(23, 'matrix', 'channel', '!XY3uLZYzaDJSB-RFV-CLU95qlaUiQl2sE3rwmit9XKs', 1, NULL, NULL, false, '2027-03-30 17:22:21.944406+00', 13, 0, 1, 2, NULL, true),
	(34, 'discord', 'thread', '1620498425369853952', 1, 1, 28, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(40, 'discord', 'thread', NULL, 1, 1, 32, false, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(37, 'discord', 'channel', '1620498434727346177', 7, NULL, NULL, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(41, 'discord', 'thread', NULL, 1, 1, 33, false, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(39, 'discord', 'direct', '1587521057483390979', NULL, NULL, NULL, false, '2027-03-30 17:22:19.209852+00', 3, 1, NULL, NULL, NULL, false);
INSERT INTO public.platforms VALUES
	('terminal', '2027-03-30 17:22:10.790068+00'),
	('discord', '2027-03-30 17:22:17.92319+00'),
	('matrix', '2027-03-30 17:22:17.965981+00');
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
	(16, 'dave', '{"theme": "color_blind", "confirm": true, "automove": true, "time_zone": "Europe/Berlin", "text_board": true, "orientation": "black", "dm_reminders": true, "skips_last_look": false}', '{"year": 2027, "until": "2027-04-09T17:22:10.817631Z", "days_used": 10}', NULL, '{"fen": "r1bq3r/p1p4k/3b1n1p/2p3p1/N1P5/3P3P/P3N3/1RB1KB1R w K - 0 1", "board": {"exercise": [{"puzzle": 504}, 0]}, "place": 1, "variant": "chaughts", "is_set_aside": false}'),
	(6, 'alice', '{"theme": "brown", "confirm": false, "automove": false, "time_zone": null, "text_board": false, "orientation": "mine", "dm_reminders": false, "skips_last_look": false}', '{"year": 2027, "until": null, "days_used": 0}', NULL, '{"fen": "rn1qkbnr/ppppp1pp/5p2/8/3D4/D3D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 2", "board": {"replay": [{"import": [1, 0]}, 2, false]}, "place": 1, "variant": "vs-checkers", "is_set_aside": true}'),
	(17, 'frank', '{"theme": "brown", "confirm": false, "automove": false, "language": "fr", "time_zone": null, "text_board": false, "orientation": "mine", "dm_reminders": false, "last_language": "es", "skips_last_look": false}', '{"year": 0, "until": null, "days_used": 0}', NULL, NULL);
INSERT INTO public.puzzle_ratings VALUES
	(162, 847.153144030569, 191.3709735349507, 0.06000234242321981);
INSERT INTO public.puzzle_tries VALUES
	(6, 162, 'solved', false, '2027-03-30 17:22:14.014994+00'),
	(16, 504, NULL, false, '2027-03-30 17:22:14.035851+00');
INSERT INTO public.ratings VALUES
	(1, 'vs-checkers-24', 7, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, '{1337.6891}'),
	(1, 'vs-checkers-16', 6, 1500, 290.31896161384265, 0.05999896144314354, '{1500}'),
	(1, 'vs-checkers-16', 7, 1500, 290.31896161384265, 0.05999896144314354, '{1500}'),
	(1, 'vs-checkers-24', 6, 1662.3108939062977, 290.3189637179804, 0.05999967537233814, '{1662.3109}');
INSERT INTO public.reviews VALUES
	(8, 'white', 2, '{"mistakes": [], "advantage": [0.2867303, 0.26129705, 0.3474142]}');
INSERT INTO public.seasons OVERRIDING SYSTEM VALUE VALUES
	(1, 'monthly', 'UTC');
INSERT INTO public.shards VALUES
	('terminal', 1, 0, '2027-03-30 17:22:10.790068+00'),
	('discord', 1, 0, '2027-03-30 17:22:17.92319+00'),
	('matrix', 1, 0, '2027-03-30 17:22:17.965981+00');
INSERT INTO public.sign_ins OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 1, '\x10a5c2cc2c06f79f45ff58903c96c7163aa0062b808cf1119f58617d20c5f933', false, '2027-04-29 17:22:14.229186+00'),
	(2, 7, 1, '\x52191dd8b7709ab21b173852a0227256c9cd6443c568650bb28d0545c45a017e', true, '2027-03-30 17:32:14.242016+00');
INSERT INTO public.solvers VALUES
	(6, 971.7955706490144, 299.66419569583, 0.06000285734597345, 1, 1, 1);
INSERT INTO public.tournaments OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 9, 'Spring cup', 'round_robin', 'chaughts', 3, true, 'finished', 3, 3, 8, NULL, '2026-12-29 17:21:59.918565+00', true),
	(2, 1, 9, NULL, 'swiss', 'chaughts', 3, false, 'cancelled', 0, 0, 0, NULL, NULL, false),
	(3, 1, 9, 'Winter cup', 'round_robin', 'chaughts', 5, false, 'open', 0, 0, 0, 1, '2027-04-29 17:22:11.618944+00', false),
	(4, 1, 9, 'Summer cup', 'swiss', 'chaughts', 5, false, 'running', 3, 0, 0, NULL, '2027-03-30 17:22:18.041105+00', true);
SELECT pg_catalog.setval('public.analyses_id_seq', 1, true);
SELECT pg_catalog.setval('public.clubs_id_seq', 8, true);
SELECT pg_catalog.setval('public.daily_puzzles_id_seq', 1, true);
SELECT pg_catalog.setval('public.engine_jobs_id_seq', 4, true);
SELECT pg_catalog.setval('public.entrants_id_seq', 8, true);
SELECT pg_catalog.setval('public.game_numbers', 35, true);
SELECT pg_catalog.setval('public.imports_id_seq', 1, true);
SELECT pg_catalog.setval('public.matrix_events_serial_seq', 66, true);
SELECT pg_catalog.setval('public.matrix_menus_serial_seq', 20, true);
SELECT pg_catalog.setval('public.outbox_id_seq', 199, true);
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
