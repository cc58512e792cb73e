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
    created_at timestamp with time zone DEFAULT public.app_now() NOT NULL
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
    read_at timestamp with time zone DEFAULT public.app_now() NOT NULL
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
    level smallint
);
ALTER TABLE public.players ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.players_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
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
CREATE TABLE public.shards (
    platform text NOT NULL,
    total integer NOT NULL,
    shard integer NOT NULL,
    seen_at timestamp with time zone NOT NULL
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
	(1, 'games', '2026-12-26 12:05:29.11435+00', true, '\x148e96394ebc8e27faa6713305a3e4f9592198d034612b189c6c87d6cddeb80903d0cf02294e57e4cb9ae3c2c76dc29f', 166251585),
	(2, 'matrix and links', '2026-12-26 12:05:29.284497+00', true, '\x6d16955be5b4e636390796ae6e61f6e20f24f959ab610299fa1f32ba115cd07a83d57a7a0719f4522cc697330e3c9fa9', 36220956),
	(3, 'computer', '2026-12-26 12:05:29.324535+00', true, '\xde511d33c5d88638f85bb592fc85cdc428f7baf94d1b19586a775e5bd1d878ad09e8be3bae8d4e4f37cc32e74cab587c', 27998261),
	(4, 'clubs', '2026-12-26 12:05:29.356505+00', true, '\xd12ba74b8649ce0b4bf72cf93a942b7f7aa000ce497ed1f6141d530c528951f676010ba50b7eae0fb285f1543e9adc69', 90761747),
	(5, 'shards and limits', '2026-12-26 12:05:29.448516+00', true, '\xfa78127d1fd58c41394a04e2ff699dd8fbba682d09dc006f781f05e077826c8596ff7cfb2ab77fec2b30084eba984709', 24004769),
	(6, 'arrival order and turns', '2026-12-26 12:05:29.474984+00', true, '\x4c02ff9626737174b8d0425b520642096e8ddaaf66bff91fcda1db53f03e48c7a79b09e83083f854586ad6c87b21aece', 25560669);
INSERT INTO public.accounts VALUES
	('discord', '1586354261858451457', 6),
	('discord', '1586354261858451458', 7),
	('discord', '1586354261858451459', 9),
	('matrix', '@ann-2b0f1b0e:localhost', 11),
	('matrix', '@cat-abb57f6b:localhost', 6),
	('matrix', '@ben-779e6b0c:localhost', 13),
	('terminal', 'ann', 14),
	('terminal', 'ben', 15),
	('discord', '1586354273879326720', 16);
INSERT INTO public.analyses OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '{a7-a6}', 'white', 26, 1, '2027-03-27 12:05:45.629475+00');
INSERT INTO public.bars VALUES
	(1, 16);
INSERT INTO public.blocks VALUES
	(7, 16);
INSERT INTO public.challenges VALUES
	(1, 1, 1, 6, 7, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', 'white', 3, NULL, '2027-01-02 12:05:31.934315+00', 'accepted', false),
	(2, 1, 1, 6, 7, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-02 12:05:32.156797+00', 'accepted', false),
	(3, 1, 1, 6, 7, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', 'white', 3, NULL, '2027-01-02 12:05:32.32753+00', 'accepted', false),
	(4, 1, 1, 6, 7, 'chaughts', '7k/8/8/8/8/8/8/KR6 w - - 99 80', 'white', 3, NULL, '2027-01-02 12:05:32.461777+00', 'accepted', false),
	(5, 1, 1, 6, 7, 'chaughts', 'k7/8/8/8/8/8/8/4K2R w - - 0 1', 'white', 3, NULL, '2027-01-02 12:05:32.578482+00', 'accepted', false),
	(6, 1, 1, 6, 7, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-02 12:05:32.957761+00', 'accepted', false),
	(7, 1, 1, 6, 7, 'vs-checkers', '7k/8/8/8/8/8/q7/D7 b - - 0 1', 'white', 3, NULL, '2027-01-02 12:05:33.115906+00', 'accepted', false),
	(8, 1, 1, 6, 7, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'white', 3, NULL, '2027-01-02 12:05:33.249372+00', 'accepted', true),
	(9, 1, 1, 6, 7, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-02 12:05:33.465176+00', 'accepted', true),
	(10, 1, 1, 6, 7, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-02 12:05:33.659799+00', 'accepted', true),
	(11, 1, 1, 6, 7, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', 'white', 3, NULL, '2027-01-02 12:05:33.81705+00', 'accepted', true),
	(12, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-01-02 12:05:33.977394+00', 'accepted', false),
	(13, 1, 1, 7, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, 12, '2027-01-02 12:05:34.117096+00', 'declined', false),
	(14, 1, 1, 9, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-02 12:05:34.139451+00', 'cancelled', false),
	(21, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 1, NULL, '2027-01-02 12:05:35.849814+00', 'accepted', false),
	(22, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', NULL, NULL, '2027-01-02 12:05:35.983811+00', 'accepted', false),
	(23, 1, 1, 9, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-02 12:05:36.076504+00', 'open', false),
	(24, 1, 1, 7, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'black', 3, NULL, '2027-04-03 12:05:43.366347+00', 'accepted', false),
	(25, 3, 27, 14, 15, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-04-03 12:05:44.576472+00', 'accepted', false),
	(26, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-03 12:05:45.111567+00', 'accepted', true),
	(27, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-03 12:05:45.308297+00', 'accepted', false),
	(28, 1, 34, 9, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 5, NULL, '2027-04-03 12:05:45.757535+00', 'open', false),
	(32, 1, 1, 9, NULL, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', NULL, 5, NULL, '2027-04-03 12:05:51.390113+00', 'open', false);
INSERT INTO public.clubs OVERRIDING SYSTEM VALUE VALUES
	(2, 'matrix', '!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', '{}'),
	(3, 'terminal', 'terminal', '{}'),
	(1, 'discord', '1586354261854257153', '{"days": 5, "rated": false, "variant": "chaughts", "game_channel": null}');
INSERT INTO public.engine_jobs OVERRIDING SYSTEM VALUE VALUES
	(2, 'review', 9, 2, 6, 1, '2027-03-27 12:06:51.466104+00', 0),
	(3, 'hint', 29, 0, 6, 35, '2027-03-27 12:06:51.466104+00', 0),
	(4, 'move', 33, 0, 6, 35, '2027-03-27 12:06:51.466104+00', 1);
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
	('matrix', '$ArRYcZiWXs3xsRy4KLB-ymDhY18GuEKW1QqBQtVMdDo', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "I host six crosses of chess and draughts. "}, {"command": "challenge"}, {"plain": " starts a game, "}, {"command": "rules"}, {"plain": " teaches them, and "}, {"command": "help"}, {"plain": " lists the rest."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:42.913249+00', 6, '2026-12-26 12:05:42.605+00', false),
	('matrix', '$xDv3WHnh9AxdMd_RJDcvCrvzG-b_Tt10EdZdRZ-YBO8', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Your Discord and Matrix accounts are linked. You can move in your games from either."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:43.243591+00', 6, '2026-12-26 12:05:43.134+00', false),
	('matrix', '$hFeQwyT_xJwMY9P6nDz1spnYS0Ut71WeQWmuO9Tbw-Q', '{"reach": "receipt", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:44.053008+00', 13, '2026-12-26 12:05:43.976+00', false),
	('discord', '1619331624514617344', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s defaults to "}, {"plain": "Chaughts, casual, 5 days a move."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:45.029882+00', 9, '2027-03-27 12:05:45.011+00', false),
	('discord', '1619331625542221824', '{"reach": "receipt", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:45.264736+00', 6, '2027-03-27 12:05:45.256+00', false),
	('discord', '1619331626775347200', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:45.554373+00', 7, '2027-03-27 12:05:45.55+00', false),
	('discord', '1619331626976673792', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:45.603614+00', 6, '2027-03-27 12:05:45.598+00', false),
	('discord', '1619331627211554817', '{"reach": "asker", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": " · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "board": null, "answers": null, "choices": [[{"label": "Step through", "command": {"game": [[26, null], {"replay": {"at": 0}}]}, "emphasis": "main"}]], "time_zone": null, "attachment": {"replay": {"theme": "brown", "bottom": "white", "recording": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "moves": ["e2-e3"], "variant": "chaughts"}}}, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:45.66095+00', 6, '2027-03-27 12:05:45.654+00', true),
	('discord', '1619331627610013698', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 28"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:45.759022+00', 9, '2027-03-27 12:05:45.749+00', false),
	('discord', '1619331650653519872', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:51.250628+00', 6, '2027-03-27 12:05:51.243+00', false),
	('discord', '1619331651471409152', '{"reach": "receipt", "message": {"game": 33, "text": [{"bold": "Game 33"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 1}, {"plain": "."}], "board": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[33, null], "board"]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:51.442697+00', 6, '2027-03-27 12:05:51.438+00', false),
	('discord', '1619331624674000896', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Your data is deleted. If you give another command, you start as a new player."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:45.056202+00', 10, '2027-03-27 12:05:45.049+00', false),
	('discord', '1619331625709993984', '{"reach": "secret", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "Saved"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Your conditional moves, which I show to nobody else:"}, {"plain": "\n"}, {"code": "if e7-e6 then a2-a3"}, {"plain": "\n"}, {"plain": "To add a line, play it on the analysis board and save it, or give the moves to "}, {"command": "if"}, {"plain": "."}], "board": null, "answers": null, "choices": [[{"label": "Add a line", "command": {"game": [[26, null], {"analyse": null}]}, "emphasis": "main"}, {"label": "Clear all", "command": {"game": [[26, 1], "clear_lines"]}, "emphasis": "danger"}]], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:45.300457+00', 6, '2027-03-27 12:05:45.296+00', false),
	('discord', '1619331627077337088', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Analysis"}, {"plain": " · Chaughts"}, {"plain": " · from game 26"}, {"plain": "\n"}, {"plain": "1…"}, {"plain": " "}, {"code": "a7-a6"}, {"plain": "\nWhite to move."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1", "marks": {"played": "a7-a6"}, "theme": "brown", "bottom": "white", "variant": "chaughts", "with_text": false}, "answers": null, "choices": [[{"label": "Pawn a2", "command": {"analysis": [1, {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"analysis": [1, {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"analysis": [1, {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"analysis": [1, {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e3", "command": {"analysis": [1, {"pick": ["e3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"analysis": [1, {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"analysis": [1, {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"analysis": [1, {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"analysis": [1, {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight g1", "command": {"analysis": [1, {"pick": ["Ng1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"analysis": [1, {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop f1", "command": {"analysis": [1, {"pick": ["Bf1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rook h1", "command": {"analysis": [1, {"pick": ["Rh1-…", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1", "command": {"analysis": [1, {"pick": ["Qd1-…", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"analysis": [1, {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "Undo", "command": {"analysis": [1, "undo"]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:45.627882+00', 6, '2027-03-27 12:05:45.622+00', false),
	('discord', '1619331613244522496', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link 8D4C-63FC-32C4"}, {"plain": " in the Matrix room, as a moderator. The code works once, for 10 minutes."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:42.328904+00', 6, '2027-03-27 12:05:42.324+00', false),
	('discord', '1619331651324608512', '{"reach": "asker", "message": {"game": 9, "text": [{"bold": "Game 9"}, {"plain": " · Chess vs checkers 16"}, {"plain": "\n"}, {"plain": "The computer is thinking. Its answer will be posted in a moment."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:51.413616+00', 6, '2027-03-27 12:05:51.403+00', false),
	('matrix', '$mJAJ4U5uwhj2QzALgL4ZWdhu_2Z-frceFRumgYR57Kc', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "I host six crosses of chess and draughts. "}, {"command": "challenge"}, {"plain": " starts a game, "}, {"command": "rules"}, {"plain": " teaches them, and "}, {"command": "help"}, {"plain": " lists the rest."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:42.210683+00', 11, '2026-12-26 12:05:41.961+00', false),
	('discord', '1619331624363622400', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "You are on vacation, and your clocks are stopped. It ends "}, {"time": "2027-04-06T12:05:44.977435Z"}, {"plain": "."}, {"plain": "\nYou have 20 of 30 days left this year."}], "board": null, "answers": null, "choices": [[{"label": "End it now", "command": {"vacation": 0}, "emphasis": "main"}]], "time_zone": "Europe/Berlin", "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:44.978334+00', 16, '2027-03-27 12:05:44.975+00', false),
	('discord', '1619331624904687616', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 26"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:45.112528+00', 6, '2027-03-27 12:05:45.104+00', false),
	('discord', '1619331625160540160', '{"reach": "receipt", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[26, null], "board"]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:45.170369+00', 7, '2027-03-27 12:05:45.165+00', false),
	('discord', '1619331627320606721', '{"reach": "asker", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", as PGN."}], "board": null, "answers": null, "choices": [[{"label": "All my games", "command": {"export_all": 0}, "emphasis": "plain"}]], "time_zone": null, "attachment": {"pgn": {"name": "chaughts-game-26.pgn", "text": "[Event \"rated game\"]\n[Site \"Chaughts\"]\n[Date \"2027.03.27\"]\n[Round \"-\"]\n[White \"alice\"]\n[Black \"bob\"]\n[GameId \"26\"]\n[Termination \"unterminated\"]\n[Result \"*\"]\n[Variant \"chaughts\"]\n[SetUp \"1\"]\n[FEN \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\"]\n\n1. e2-e3 *\n\n"}}, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:45.684863+00', 6, '2027-03-27 12:05:45.68+00', false),
	('discord', '1619331650582216704', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play, and start it when everyone is in."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:51.230669+00', 9, '2027-03-27 12:05:51.226+00', false),
	('matrix', '$-PdVmhKqsrl9_P28YXRvvKGsex1gOYKB-qYeqwlqt-s', '{"reach": "receipt", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 7}, {"plain": "."}], "board": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:43.520763+00', 13, '2026-12-26 12:05:43.462+00', false),
	('discord', '1619331625751937024', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 27"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:45.310096+00', 6, '2027-03-27 12:05:45.306+00', false),
	('discord', '1619331626297196544', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:45.441398+00', 6, '2027-03-27 12:05:45.436+00', false),
	('discord', '1619331617594015744', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 24"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:43.36729+00', 7, '2027-03-27 12:05:43.361+00', false),
	('matrix', '$jSae-m9IJNiLN0n43WzEQ8iMIr5D9xbYtHjcGImtSC4', '{"reach": "asker", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "Resign this game? "}, {"name": 7}, {"plain": " would win."}], "board": null, "answers": null, "choices": [[{"label": "Resign", "command": {"game": [[24, 1], "confirm_resign"]}, "emphasis": "danger"}, {"label": "Keep playing", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}, {"label": "Abort instead", "command": {"game": [[24, 1], "abort"]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:44.400699+00', 13, '2026-12-26 12:05:44.338+00', false),
	('terminal', '5bc8edb13c4d76a3babb4439a1571d0b', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 25"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:44.582047+00', 14, '2027-03-27 12:05:44.576472+00', false),
	('terminal', '119409f68cc0470f3e5e48d1699c83de', '{"reach": "receipt", "message": {"game": 25, "text": [{"bold": "Game 25"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 14}, {"plain": "."}], "board": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[25, null], "board"]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:44.637902+00', 15, '2027-03-27 12:05:44.633648+00', false),
	('terminal', 'b6297f8e1333a2ef21c1fd2c0faf0103', '{"reach": "receipt", "message": {"game": 25, "text": [{"bold": "Game 25"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:44.922137+00', 14, '2027-03-27 12:05:44.921461+00', false),
	('matrix', '$HeUit4nNgybs_CXihw0jokRcOJ1dcSXendBOJgFxo1Q', '{"reach": "receipt", "message": {"game": null, "text": [{"name": 11}, {"plain": " has linked this place across Discord and Matrix. Challenges now show on both, and anyone can accept."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:42.41154+00', 11, '2026-12-26 12:05:42.344+00', false),
	('discord', '1619331616440582144', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link 6509-9C8A-5C87"}, {"plain": " in a direct message to me on Matrix. The code works once, for 10 minutes."}, {"plain": " Whoever enters it can move for you, so give it to nobody."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:43.091072+00', 6, '2027-03-27 12:05:43.086+00', false),
	('discord', '1619331624309096448', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Orientation: black"}, {"plain": " · the side at the bottom"}, {"plain": "\n"}, {"bold": "Theme: colour-blind"}, {"plain": " · brown, green or colour-blind"}, {"plain": "\n"}, {"bold": "Confirm: on"}, {"plain": " · see a typed move before it is played"}, {"plain": "\n"}, {"bold": "Automove: on"}, {"plain": " · when a move leaves you one legal answer, it is played for you"}, {"plain": "\n"}, {"bold": "Textboard: on"}, {"plain": " · the board as text too, for screen readers"}, {"plain": "\n"}, {"bold": "DM: on"}, {"plain": " · reminders by direct message too"}, {"plain": "\n"}, {"bold": "Timezone: Europe/Berlin"}, {"plain": " · for Matrix; set it with "}, {"command": "settings"}, {"plain": " "}, {"code": "timezone Europe/Berlin"}, {"plain": "\nChoose a setting to change it."}], "board": null, "answers": null, "choices": [[{"label": "Orientation: black", "command": {"settings": [{"orientation": "mine"}]}, "emphasis": "plain"}, {"label": "Theme: colour-blind", "command": {"settings": [{"theme": "brown"}]}, "emphasis": "plain"}, {"label": "Confirm: on", "command": {"settings": [{"confirm": false}]}, "emphasis": "plain"}, {"label": "Automove: on", "command": {"settings": [{"automove": false}]}, "emphasis": "plain"}, {"label": "Textboard: on", "command": {"settings": [{"text_board": false}]}, "emphasis": "plain"}, {"label": "DM: on", "command": {"settings": [{"dm_reminders": false}]}, "emphasis": "plain"}], [{"label": "Vacation", "command": {"vacation": null}, "emphasis": "plain"}]], "time_zone": "Europe/Berlin", "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:44.967504+00', 16, '2027-03-27 12:05:44.962+00', false),
	('discord', '1619331624409759744', '{"reach": "secret", "message": {"game": null, "text": [{"name": 16}, {"plain": " can no longer challenge you or accept your challenges. "}, {"command": "unblock"}, {"plain": " undoes that."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:44.991289+00', 7, '2027-03-27 12:05:44.986+00', false),
	('discord', '1619331624447508480', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " barred "}, {"name": 16}, {"plain": " from starting games and entering tournaments in this club."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:45.000126+00', 9, '2027-03-27 12:05:44.995+00', false),
	('discord', '1619331624627863552', '{"reach": "receipt", "message": {"text": [], "choices": []}}', '2027-03-27 12:05:45.044922+00', NULL, '2027-03-27 12:05:45.038+00', false),
	('discord', '1619331624745304064', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link FEED-0488-D559"}, {"plain": " in a direct message to me on Matrix. The code works once, for 10 minutes."}, {"plain": " Whoever enters it can move for you, so give it to nobody."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:45.074726+00', 7, '2027-03-27 12:05:45.066+00', false),
	('discord', '1619331624804024321', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link 988F-B830-0C1E"}, {"plain": " in the Matrix room, as a moderator. The code works once, for 10 minutes."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:45.093839+00', 9, '2027-03-27 12:05:45.08+00', false),
	('discord', '1619331625991012352', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[27, null], "board"]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:45.375942+00', 7, '2027-03-27 12:05:45.363+00', false),
	('discord', '1619331626452385792', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e7-e6"}, {"plain": "."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:45.476254+00', 7, '2027-03-27 12:05:45.473+00', false),
	('discord', '1619331626594992128', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:45.511681+00', 7, '2027-03-27 12:05:45.507+00', false),
	('discord', '1619331626729209856', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You have declined."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:45.543558+00', 6, '2027-03-27 12:05:45.539+00', false),
	('discord', '1619331626930536448', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play, and start it when everyone is in."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:45.590482+00', 9, '2027-03-27 12:05:45.587+00', false),
	('discord', '1619331627496767488', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "This is what I store about you. "}, {"command": "forget"}, {"plain": " deletes it."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": {"json": {"name": "chaughts-data.json", "text": "{\n    \"name\": \"carol\",\n    \"games\": [\n    ],\n    \"blocked\": [\n    ],\n    \"imports\": [\n    ],\n    \"ratings\": [\n    ],\n    \"accounts\": [\n        {\n            \"platform\": \"discord\",\n            \"external_id\": \"1586354261858451459\"\n        }\n    ],\n    \"analyses\": [\n    ],\n    \"settings\": {\n    },\n    \"vacation\": {\n    },\n    \"challenges\": [\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"cancelled\",\n            \"number\": 14,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-02T12:05:34.139451+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": null,\n            \"challenger_id\": 9,\n            \"days_per_move\": 3\n        },\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"open\",\n            \"number\": 23,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-02T12:05:36.076504+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": 7,\n            \"challenger_id\": 9,\n            \"days_per_move\": 3\n        }\n    ],\n    \"tournaments\": [\n    ],\n    \"barred_from_clubs\": [\n    ]\n}"}}, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:45.726671+00', 9, '2027-03-27 12:05:45.722+00', true),
	('discord', '1619331651408494592', '{"reach": "receipt", "message": {"game": 29, "text": [{"bold": "Game 29"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "The computer is thinking. Its answer will be posted in a moment."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:51.428335+00', 6, '2027-03-27 12:05:51.423+00', false),
	('discord', '1619331627157028864', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Imported"}, {"plain": " · ? vs ? · Chess vs checkers · no result"}, {"plain": "\n"}, {"plain": "Move 2 of 2: 1… "}, {"code": "f7-f6"}], "board": {"fen": "rn1qkbnr/pppppppp/8/8/3D4/D3D1D1/1D1D1D1D/D1D1D1D1 b kq - 0 1", "marks": {"played": "f7-f6"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false}, "answers": null, "choices": [[{"label": "Previous", "command": {"imported": [1, 0, {"at": 1}]}, "emphasis": "plain"}, {"label": "Start", "command": {"imported": [1, 0, {"at": 0}]}, "emphasis": "plain"}, {"label": "GIF", "command": {"imported": [1, 0, "gif"]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:45.646582+00', 6, '2027-03-27 12:05:45.641+00', true),
	('discord', '1619331651043590144', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}], "board": null, "answers": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:51.344866+00', 9, '2027-03-27 12:05:51.336+00', false),
	('discord', '1619331627366744065', '{"reach": "asker", "message": {"game": null, "text": [{"name": 6}, {"plain": " in this club"}, {"plain": "\n\n"}, {"bold": "Chaughts"}, {"plain": " · rated 1836?"}, {"plain": "\n"}, {"plain": "White: 5 won, 3 drawn, 0 lost"}, {"plain": "\n"}, {"plain": "Black: 2 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": "\n"}, {"plain": "White, diagonal men: 1 won, 0 drawn, 1 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " · rated 1662?"}, {"plain": "\n"}, {"plain": "White, diagonal men: 1 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " · rated 1500?"}, {"plain": "\n"}, {"plain": "White, diagonal men: 0 won, 1 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": " · rated 1338?"}, {"plain": "\n"}, {"plain": "White, orthogonal men: 0 won, 0 drawn, 1 lost"}, {"plain": "\n\n"}, {"plain": "Against "}, {"name": 7}, {"plain": ": 7 won, 4 drawn, 2 lost"}, {"plain": "\n"}, {"plain": "Against "}, {"name": 10}, {"plain": ": 2 won, 0 drawn, 0 lost"}, {"plain": "\n\n"}, {"plain": "A ? marks a rating that is still provisional."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": {"ratings": [["Chaughts", [1600.5247, 1645.9908, 1778.7363, 1835.6031]], ["Chess vs checkers 24", [1662.3109]], ["Chess vs checkers 16", [1500.0]], ["Chess vs orthogonal", [1337.6891]]]}, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:45.697271+00', 6, '2027-03-27 12:05:45.691+00', false),
	('discord', '1619331640473944064', '{"reach": "asker", "message": {"game": 8, "text": [{"bold": "Game 8"}, {"plain": " · Chess vs checkers 24"}, {"plain": "\n"}, {"plain": "The computer is thinking. Its answer will be posted in a moment."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:48.819487+00', 6, '2027-03-27 12:05:48.816+00', false),
	('discord', '1619331650770960384', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 7}, {"plain": " has joined, which makes 2 players."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:51.28189+00', 7, '2027-03-27 12:05:51.271+00', false),
	('discord', '1619331650900983808', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " has joined, which makes 3 players."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:51.310659+00', 9, '2027-03-27 12:05:51.302+00', false),
	('discord', '1619331627555487745', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Chaughts"}, {"plain": " ("}, {"code": "chaughts"}, {"plain": "): chess pieces that capture by jumping. Engine games are about even."}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": " ("}, {"code": "vs-checkers"}, {"plain": "): 12 diagonal men (White) vs chess army less a bishop (Black). Engine games clearly favour Black."}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " ("}, {"code": "vs-checkers-24"}, {"plain": "): 24 diagonal men (White) vs chess army (Black). Engine games clearly favour White."}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " ("}, {"code": "vs-checkers-16"}, {"plain": "): 16 diagonal men (White) vs chess army (Black). Engine games clearly favour Black."}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": " ("}, {"code": "vs-orthogonal"}, {"plain": "): 16 orthogonal men (White) vs chess army (Black). Engine games are about even."}, {"plain": "\n"}, {"bold": "Diagonal vs orthogonal"}, {"plain": " ("}, {"code": "diagonal-vs-orthogonal"}, {"plain": "): 16 diagonal men (White) vs 16 orthogonal men (Black). Engine games clearly favour Black."}, {"plain": "\n\n"}, {"plain": "Mark Hedden invented Chaughts (2000), and Daniil Frolov the other five (Chess vs checkers, 2010)."}, {"plain": " Which would you like to learn?"}], "board": null, "answers": null, "choices": [[{"label": "Chaughts", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers", "command": {"rules": ["vs-checkers", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 24", "command": {"rules": ["vs-checkers-24", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 16", "command": {"rules": ["vs-checkers-16", 0]}, "emphasis": "plain"}, {"label": "Chess vs orthogonal", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}, {"label": "Diagonal vs orthogonal", "command": {"rules": ["diagonal-vs-orthogonal", 0]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:45.740682+00', 6, '2027-03-27 12:05:45.736+00', false),
	('discord', '1619331631988867072', '{"reach": "receipt", "message": {"game": 29, "text": [{"bold": "Game 29"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 1}, {"plain": "."}], "board": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[29, null], "board"]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:46.799427+00', 6, '2027-03-27 12:05:46.793+00', false),
	('discord', '1619331651257499648', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 32"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}}', '2027-03-27 12:05:51.390778+00', 9, '2027-03-27 12:05:51.387+00', false);
INSERT INTO public.fixtures VALUES
	(1, 0, 1, 2, 15, 16, NULL),
	(1, 1, 2, 0, 17, 18, NULL),
	(1, 2, 0, 1, 19, 20, NULL),
	(4, 0, 2, NULL, NULL, NULL, '{4,0}'),
	(4, 0, 0, 1, 30, 31, NULL);
INSERT INTO public.games VALUES
	(1, 1, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-26 12:05:32.114+00', 6, 7, 2, 2, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-26 12:05:32.122025+00', '2026-12-29 12:05:32.122025+00', '2026-12-26 12:05:32.122025+00', '2026-12-28 18:05:32.122025+00', '2026-12-26 12:05:32.055452+00', '2026-12-26 12:05:32.118863+00', 'checkmate', 'white', NULL, false, NULL, NULL),
	(2, 1, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-26 12:05:32.292+00', 6, 7, 3, 3, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-26 12:05:32.29617+00', '2026-12-29 12:05:32.29617+00', '2026-12-26 12:05:32.29617+00', '2026-12-28 18:05:32.29617+00', '2026-12-26 12:05:32.235012+00', '2026-12-26 12:05:32.295051+00', 'stalemate', 'white', NULL, false, NULL, NULL),
	(3, 1, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', '7k/8/8/8/8/2K5/8/8 b - - 0 1', 1, 1, '2026-12-26 12:05:32.427+00', 6, 7, 4, 4, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-26 12:05:32.431211+00', '2026-12-29 12:05:32.431211+00', '2026-12-26 12:05:32.431211+00', '2026-12-28 18:05:32.431211+00', '2026-12-26 12:05:32.392281+00', '2026-12-26 12:05:32.430132+00', 'bare_kings', NULL, NULL, false, NULL, NULL),
	(4, 1, 'chaughts', '7k/8/8/8/8/8/8/KR6 w - - 99 80', '7k/8/8/8/8/8/1R6/K7 b - - 100 80', 1, 1, '2026-12-26 12:05:32.535+00', 6, 7, 5, 5, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-26 12:05:32.539253+00', '2026-12-29 12:05:32.539253+00', '2026-12-26 12:05:32.539253+00', '2026-12-28 18:05:32.539253+00', '2026-12-26 12:05:32.505422+00', '2026-12-26 12:05:32.538118+00', 'no_progress', NULL, NULL, false, NULL, NULL),
	(5, 1, 'chaughts', 'k7/8/8/8/8/8/8/4K2R w - - 0 1', 'k7/8/8/8/8/8/8/4K2R w - - 8 5', 8, 8, '2026-12-26 12:05:32.915+00', 6, 7, 6, 6, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-26 12:05:32.92256+00', '2026-12-29 12:05:32.92256+00', '2026-12-26 12:05:32.92256+00', '2026-12-28 18:05:32.92256+00', '2026-12-26 12:05:32.617818+00', '2026-12-26 12:05:32.918293+00', 'repetition', NULL, NULL, false, NULL, NULL),
	(6, 1, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', 1, 1, '2026-12-26 12:05:33.082+00', 6, 7, 7, 7, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-26 12:05:33.085919+00', '2026-12-29 12:05:33.085919+00', '2026-12-26 12:05:33.085919+00', '2026-12-28 18:05:33.085919+00', '2026-12-26 12:05:33.027401+00', '2026-12-26 12:05:33.084717+00', 'king_taken', 'white', NULL, false, NULL, NULL),
	(7, 1, 'vs-checkers', '7k/8/8/8/8/8/q7/D7 b - - 0 1', '7k/8/8/8/8/8/8/q7 w - - 0 2', 1, 1, '2026-12-26 12:05:33.21+00', 6, 7, 8, 8, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-26 12:05:33.215885+00', '2026-12-29 12:05:33.215885+00', '2026-12-26 12:05:33.215885+00', '2026-12-28 18:05:33.215885+00', '2026-12-26 12:05:33.178754+00', '2026-12-26 12:05:33.214646+00', 'all_taken', 'black', NULL, false, NULL, NULL),
	(8, 1, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', 2, 2, '2026-12-26 12:05:33.404+00', 6, 7, 9, 9, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-26 12:05:33.407443+00', '2026-12-29 12:05:33.407443+00', '2026-12-26 12:05:33.407443+00', '2026-12-28 18:05:33.407443+00', '2026-12-26 12:05:33.297716+00', '2026-12-26 12:05:33.451108+00', 'resignation', 'white', NULL, true, 1, NULL),
	(9, 1, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', 2, 2, '2026-12-26 12:05:33.59+00', 6, 7, 10, 10, NULL, DEFAULT, '[{"by": "white", "kind": "draw", "declined": false}]', '[[], []]', 3, '2026-12-26 12:05:33.594669+00', '2026-12-29 12:05:33.594669+00', '2026-12-26 12:05:33.594669+00', '2026-12-28 18:05:33.594669+00', '2026-12-26 12:05:33.504886+00', '2026-12-26 12:05:33.637576+00', 'agreement', NULL, NULL, true, 2, NULL),
	(10, 1, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', 1, 1, '2026-12-26 12:05:33.756+00', 6, 7, 11, 11, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-26 12:05:33.760795+00', '2026-12-29 12:05:33.760795+00', '2026-12-26 12:05:33.760795+00', '2026-12-28 18:05:33.760795+00', '2026-12-26 12:05:33.70471+00', '2026-12-26 12:05:33.792371+00', 'adjudicated', 'black', NULL, true, 3, NULL),
	(11, 1, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', 1, 1, '2026-12-26 12:05:33.925+00', 6, 7, 12, 12, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-26 12:05:33.931635+00', '2026-12-29 12:05:33.931635+00', '2026-12-26 12:05:33.931635+00', '2026-12-28 18:05:33.931635+00', '2026-12-26 12:05:33.870491+00', '2026-12-26 12:05:33.964542+00', 'annulled', NULL, NULL, true, NULL, NULL),
	(12, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-26 12:05:34.007+00', 6, 7, 13, 13, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-26 12:05:34.02206+00', '2026-12-29 12:05:34.02206+00', '2026-12-26 12:05:34.02206+00', '2026-12-28 18:05:34.02206+00', '2026-12-26 12:05:34.022493+00', '2026-12-26 12:05:34.100228+00', 'aborted', NULL, NULL, false, NULL, NULL),
	(15, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-26 12:05:34.239053+00', 7, 10, 14, 14, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-26 12:05:34.246513+00', '2026-12-29 12:05:34.246513+00', '2026-12-26 12:05:34.246513+00', '2026-12-28 18:05:34.246513+00', '2026-12-26 12:05:34.247269+00', '2026-12-26 12:05:34.291155+00', 'resignation', 'white', NULL, true, 4, 1),
	(16, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-26 12:05:34.239053+00', 10, 7, 15, 15, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-26 12:05:34.249301+00', '2026-12-29 12:05:34.249301+00', '2026-12-26 12:05:34.249301+00', '2026-12-28 18:05:34.249301+00', '2026-12-26 12:05:34.249715+00', '2026-12-26 12:05:34.291155+00', 'resignation', 'black', NULL, true, 5, 1),
	(19, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-26 12:05:34.239053+00', 6, 7, 18, 18, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-26 12:05:34.255789+00', '2026-12-29 12:05:34.255789+00', '2026-12-26 12:05:34.255789+00', '2026-12-28 18:05:34.255789+00', '2026-12-26 12:05:34.256193+00', '2026-12-26 12:05:34.346507+00', 'resignation', 'white', NULL, true, 8, 1),
	(20, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-26 12:05:34.239053+00', 7, 6, 19, 19, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-26 12:05:34.257654+00', '2026-12-29 12:05:34.257654+00', '2026-12-26 12:05:34.257654+00', '2026-12-28 18:05:34.257654+00', '2026-12-26 12:05:34.258048+00', '2026-12-26 12:05:34.346507+00', 'resignation', 'black', NULL, true, 9, 1),
	(22, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-26 12:05:36.017+00', 6, 7, 21, 21, NULL, DEFAULT, '[]', '[[], []]', NULL, '2026-12-26 12:05:36.024184+00', '2027-03-26 12:05:36.024184+00', '2027-03-27 12:05:41.75497+00', '2027-04-02 12:05:41.75497+00', '2026-12-26 12:05:36.02466+00', '2027-03-27 12:05:41.762116+00', 'abandoned', NULL, NULL, false, NULL, NULL),
	(24, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-26 12:05:43.976+00', 13, 7, 25, 26, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-03-27 12:05:44.054185+00', '2027-03-30 12:05:44.054185+00', '2027-03-27 12:05:44.054185+00', '2027-03-29 18:05:44.054185+00', '2027-03-27 12:05:43.531151+00', NULL, NULL, NULL, NULL, false, NULL, NULL),
	(29, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-27 12:05:46.793+00', 6, 1, 35, 35, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-03-27 12:05:46.802073+00', '2027-06-25 12:05:46.802073+00', '2027-03-27 12:05:46.802073+00', '2027-04-02 12:05:46.802073+00', '2027-03-27 12:05:46.804369+00', NULL, NULL, NULL, 1, false, NULL, NULL),
	(33, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-27 12:05:51.438+00', 1, 6, 35, 35, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-03-27 12:05:51.450133+00', '2027-06-25 12:05:51.450133+00', '2027-03-27 12:05:51.450133+00', '2027-04-02 12:05:51.450133+00', '2027-03-27 12:05:51.450698+00', NULL, NULL, NULL, 1, false, NULL, NULL),
	(17, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-26 12:05:34.239053+00', 10, 6, 16, 16, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-26 12:05:34.251704+00', '2026-12-29 12:05:34.251704+00', '2026-12-26 12:05:34.251704+00', '2026-12-28 18:05:34.251704+00', '2026-12-26 12:05:34.252132+00', '2026-12-26 12:05:34.291155+00', 'resignation', 'black', NULL, true, 6, 1),
	(18, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-26 12:05:34.239053+00', 6, 10, 17, 17, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-26 12:05:34.253654+00', '2026-12-29 12:05:34.253654+00', '2026-12-26 12:05:34.253654+00', '2026-12-28 18:05:34.253654+00', '2026-12-26 12:05:34.254057+00', '2026-12-26 12:05:34.291155+00', 'resignation', 'white', NULL, true, 7, 1),
	(21, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-26 12:05:35.948+00', 6, 7, 20, 20, NULL, DEFAULT, '[]', '[[], []]', 1, '2026-12-26 12:05:35.952373+00', '2026-12-27 12:05:35.952373+00', '2027-03-20 12:05:39.737904+00', '2027-03-26 12:05:39.737904+00', '2026-12-26 12:05:35.897117+00', '2027-03-20 12:05:39.745059+00', 'timeout', 'white', NULL, false, NULL, NULL),
	(25, 3, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-03-27 12:05:44.921461+00', 14, 15, 27, 27, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-03-27 12:05:44.923413+00', '2027-03-30 12:05:44.923413+00', '2027-03-27 12:05:44.923413+00', '2027-03-29 18:05:44.923413+00', '2027-03-27 12:05:44.65352+00', NULL, NULL, NULL, NULL, false, NULL, NULL),
	(26, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-03-27 12:05:45.256+00', 6, 7, 32, 32, NULL, DEFAULT, '[]', '[[["e7-e6", "a2-a3"]], []]', 5, '2027-03-27 12:05:45.265403+00', '2027-04-01 12:05:45.265403+00', '2027-03-27 12:05:45.265403+00', '2027-03-31 12:05:45.265403+00', '2027-03-27 12:05:45.176162+00', NULL, NULL, NULL, NULL, true, NULL, NULL),
	(27, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', 2, 2, '2027-03-27 12:05:45.473+00', 6, 7, 33, 33, NULL, DEFAULT, '[{"by": "black", "kind": "takeback", "declined": true}, {"by": "black", "kind": "draw", "declined": false}]', '[[], []]', 5, '2027-03-27 12:05:45.477618+00', '2027-04-01 12:05:45.477618+00', '2027-03-27 12:05:45.477618+00', '2027-03-31 12:05:45.477618+00', '2027-03-27 12:05:45.382241+00', NULL, NULL, NULL, NULL, false, NULL, NULL),
	(30, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-27 12:05:51.339604+00', 6, 7, 36, 36, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-03-27 12:05:51.363213+00', '2027-04-01 12:05:51.363213+00', '2027-03-27 12:05:51.363213+00', '2027-03-31 12:05:51.363213+00', '2027-03-27 12:05:51.365751+00', NULL, NULL, NULL, NULL, false, NULL, 4),
	(31, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-27 12:05:51.339604+00', 7, 6, 37, 37, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-03-27 12:05:51.370732+00', '2027-04-01 12:05:51.370732+00', '2027-03-27 12:05:51.370732+00', '2027-03-31 12:05:51.370732+00', '2027-03-27 12:05:51.371829+00', NULL, NULL, NULL, NULL, false, NULL, 4);
INSERT INTO public.imports OVERRIDING SYSTEM VALUE VALUES
	(1, 6, '[{"title": "? vs ? · Chess vs checkers · no result", "recording": {"fen": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "moves": ["c3-d4", "f7-f6"], "variant": "vs-checkers"}}]', '2027-03-27 12:05:45.64857+00');
INSERT INTO public.link_codes VALUES
	('FEED0488D559', 'discord', 7, NULL, '2027-03-27 12:15:45.073948+00'),
	('988FB8300C1E', 'discord', 9, 31, '2027-03-27 12:15:45.090411+00');
INSERT INTO public.matrix_events OVERRIDING SYSTEM VALUE VALUES
	('!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', '$mJAJ4U5uwhj2QzALgL4ZWdhu_2Z-frceFRumgYR57Kc', 1, '2027-03-27 12:05:42.211727+00'),
	('!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', '$4591MHdX8syIXKOiacws42GHjsoLXEbYCymAcQnUUfk', 3, '2027-03-27 12:05:42.219298+00'),
	('!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', '$oj4jT6NrZKmEbelOCBOcCoPgTEo86Hbt9Zm6SxwWb8Y', 4, '2027-03-27 12:05:42.29553+00'),
	('!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', '$HeUit4nNgybs_CXihw0jokRcOJ1dcSXendBOJgFxo1Q', 5, '2027-03-27 12:05:42.421547+00'),
	('!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', '$k-DZsUprof3VYxEO2hkFQEm5_hys9n7IAEyazaaFoSc', 7, '2027-03-27 12:05:42.497782+00'),
	('!AveXC5IulyK2XBLmm3hovO_9df6u1POe3i_N4Bl35s4', '$ArRYcZiWXs3xsRy4KLB-ymDhY18GuEKW1QqBQtVMdDo', 8, '2027-03-27 12:05:42.914092+00'),
	('!AveXC5IulyK2XBLmm3hovO_9df6u1POe3i_N4Bl35s4', '$FE7gz52gMh6_AtYPNaLz_1XjISFVL4hGOWNCVBnPWGo', 10, '2027-03-27 12:05:42.918866+00'),
	('!AveXC5IulyK2XBLmm3hovO_9df6u1POe3i_N4Bl35s4', '$6laOeZcpyBabfxssvGsJtZ2efwdBtq1Z1J4XGUSf9WM', 11, '2027-03-27 12:05:43.095477+00'),
	('!AveXC5IulyK2XBLmm3hovO_9df6u1POe3i_N4Bl35s4', '$xDv3WHnh9AxdMd_RJDcvCrvzG-b_Tt10EdZdRZ-YBO8', 12, '2027-03-27 12:05:43.261412+00'),
	('!AveXC5IulyK2XBLmm3hovO_9df6u1POe3i_N4Bl35s4', '$0dvr9cTDyCmsO9ihj6bL8IhSg2R3tOqULFx9I-mmNOw', 14, '2027-03-27 12:05:43.3481+00'),
	('!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', '$WLQtVoDpA-RZdT8swsvRDoa_GmWbnYstFBLHG245qlg', 15, '2027-03-27 12:05:43.449388+00'),
	('!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', '$-PdVmhKqsrl9_P28YXRvvKGsex1gOYKB-qYeqwlqt-s', 16, '2027-03-27 12:05:43.53269+00'),
	('!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', '$jeyBPdK7xCd3pnWAUixLc35_Faod-00BvAQdC977MZA', 18, '2027-03-27 12:05:43.629439+00'),
	('!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', '$jpAzCYxnyqgMugcAAfC-17M7T8JtnFyt9h9EcUR9eHA', 19, '2027-03-27 12:05:43.684697+00'),
	('!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', '$joqSFFMUiKhEUt-hjwPw8XaPYHpfQDPXgPjDMMCcoHE', 20, '2027-03-27 12:05:43.884388+00'),
	('!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', '$znUHDJdnu5AX5syHyO7-zAwXysSZlF6PBhfYZ1agv-o', 21, '2027-03-27 12:05:43.945936+00'),
	('!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', '$hFeQwyT_xJwMY9P6nDz1spnYS0Ut71WeQWmuO9Tbw-Q', 22, '2027-03-27 12:05:44.056228+00'),
	('!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', '$kZbj8egu7IZLb7Uty9-AKCR_4Wwydwq_rrRFqh_KZt0', 24, '2027-03-27 12:05:44.288807+00'),
	('!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', '$Q9xh1Im9RGs6w94UeP8NDtddX-VyBE_2A0omdw-SArs', 25, '2027-03-27 12:05:44.347868+00'),
	('!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', '$jSae-m9IJNiLN0n43WzEQ8iMIr5D9xbYtHjcGImtSC4', 26, '2027-03-27 12:05:44.402865+00'),
	('!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', '$nBwhpFXWNfS2dhN0dD2LfZ9r6DOKIsfVXnY6VLifYqc', 28, '2027-03-27 12:05:44.48861+00'),
	('!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', '$A8B-mbpAcd5x55w9WqHL6k7TgzFTyY9N-HPKFuTPUug', 29, '2027-03-27 12:05:45.140563+00'),
	('!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', '$Asm0QIwZ0RaOjon2CQh19iSB1gOLB_CBHQG49cIdH2Y', 30, '2027-03-27 12:05:45.220826+00'),
	('!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', '$UCCrQsTmsgZ7wEcYxnvmchQC7JkgeoedaF168V8irZQ', 31, '2027-03-27 12:05:45.272239+00'),
	('!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', '$ppEkLyG2in0iT7QdgYxYheBMeT195YPf2lAK4eAeSkI', 32, '2027-03-27 12:05:45.391867+00'),
	('!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', '$RrNA0fASNXBUs97Cr1xmkmcFSGGWYIim8U8bpkTrGCg', 33, '2027-03-27 12:05:45.470655+00'),
	('!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', '$wrnZ-5CKgiCP7RQWMYMnKd5esDUrOq1W7NkNCy1pks8', 34, '2027-03-27 12:05:45.71804+00'),
	('!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', '$Sp4h0_HVUHFDNrof8GILSKcOl24uVM4fUMjUHycL2W0', 35, '2027-03-27 12:05:45.787164+00'),
	('!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', '$jb4_HctSCDZOIgW56MI05k4KVd5tOBgimrNGbM95YqE', 36, '2027-03-27 12:05:51.361475+00'),
	('!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', '$QYEsN6X-LTfNGgeS83kK1hBTx6G4DBFYF0MiIOmp0tQ', 37, '2027-03-27 12:05:51.449007+00');
INSERT INTO public.matrix_menus OVERRIDING SYSTEM VALUE VALUES
	('!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', '$jeyBPdK7xCd3pnWAUixLc35_Faod-00BvAQdC977MZA', '', '$Q9xh1Im9RGs6w94UeP8NDtddX-VyBE_2A0omdw-SArs', 10),
	('!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', '$jeyBPdK7xCd3pnWAUixLc35_Faod-00BvAQdC977MZA', '@ben-779e6b0c:localhost', '$nBwhpFXWNfS2dhN0dD2LfZ9r6DOKIsfVXnY6VLifYqc', 11),
	('!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', '', '', '$jb4_HctSCDZOIgW56MI05k4KVd5tOBgimrNGbM95YqE', 19);
INSERT INTO public.matrix_rooms VALUES
	('!AveXC5IulyK2XBLmm3hovO_9df6u1POe3i_N4Bl35s4', '@cat-abb57f6b:localhost', '$0dvr9cTDyCmsO9ihj6bL8IhSg2R3tOqULFx9I-mmNOw', '2026-12-26 12:05:43.286+00', 's25_1_0_1_2_1_3_12_0_1_1_1_1_1', false),
	('!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', NULL, '$QYEsN6X-LTfNGgeS83kK1hBTx6G4DBFYF0MiIOmp0tQ', '2026-12-26 12:05:51.321+00', 's45_1_0_1_2_1_3_12_0_1_1_1_1_1', false);
INSERT INTO public.moves VALUES
	(1, 1, 'Qh1-h8#', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', '2026-12-26 12:05:32.122561+00'),
	(2, 1, 'Ne4-f6#', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', '2026-12-26 12:05:32.296468+00'),
	(3, 1, 'Ka1xc3', '7k/8/8/8/8/2K5/8/8 b - - 0 1', '2026-12-26 12:05:32.431459+00'),
	(4, 1, 'Rb1-b2', '7k/8/8/8/8/8/1R6/K7 b - - 100 80', '2026-12-26 12:05:32.539555+00'),
	(5, 1, 'Rh1-h2', 'k7/8/8/8/8/8/7R/4K3 b - - 1 1', '2026-12-26 12:05:32.673415+00'),
	(5, 2, 'Ka8-b8', '1k6/8/8/8/8/8/7R/4K3 w - - 2 2', '2026-12-26 12:05:32.707365+00'),
	(5, 3, 'Rh2-h1', '1k6/8/8/8/8/8/8/4K2R b - - 3 2', '2026-12-26 12:05:32.745788+00'),
	(5, 4, 'Kb8-a8', 'k7/8/8/8/8/8/8/4K2R w - - 4 3', '2026-12-26 12:05:32.785224+00'),
	(5, 5, 'Rh1-h2', 'k7/8/8/8/8/8/7R/4K3 b - - 5 3', '2026-12-26 12:05:32.818201+00'),
	(5, 6, 'Ka8-b8', '1k6/8/8/8/8/8/7R/4K3 w - - 6 4', '2026-12-26 12:05:32.850879+00'),
	(5, 7, 'Rh2-h1', '1k6/8/8/8/8/8/8/4K2R b - - 7 4', '2026-12-26 12:05:32.886393+00'),
	(5, 8, 'Kb8-a8', 'k7/8/8/8/8/8/8/4K2R w - - 8 5', '2026-12-26 12:05:32.923092+00'),
	(6, 1, 'c3xe5', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', '2026-12-26 12:05:33.08617+00'),
	(7, 1, 'Qa2xa1', '7k/8/8/8/8/8/8/q7 w - - 0 2', '2026-12-26 12:05:33.216143+00'),
	(8, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD b kq - 0 1', '2026-12-26 12:05:33.377573+00'),
	(8, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', '2026-12-26 12:05:33.407775+00'),
	(9, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-26 12:05:33.563367+00'),
	(9, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', '2026-12-26 12:05:33.594943+00'),
	(10, 1, 'a3-a4', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-26 12:05:33.761056+00'),
	(11, 1, 'b3-a4', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', '2026-12-26 12:05:33.931928+00'),
	(21, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2026-12-26 12:05:35.952617+00'),
	(24, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-27 12:05:44.054569+00'),
	(25, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-27 12:05:44.925479+00'),
	(26, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-27 12:05:45.265755+00'),
	(27, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-27 12:05:45.444648+00'),
	(27, 2, 'e7-e6', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', '2027-03-27 12:05:45.478182+00');
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(121, '6c1c19f7-528c-4a5e-803f-fb29410788f7', 24, NULL, 'null', NULL, 'sent', '$6laOeZcpyBabfxssvGsJtZ2efwdBtq1Z1J4XGUSf9WM', '2027-03-27 12:05:42.91373+00'),
	(122, 'a0d92afc-c61d-4831-b614-937438ed3c09', 24, NULL, 'null', NULL, 'sent', '$0dvr9cTDyCmsO9ihj6bL8IhSg2R3tOqULFx9I-mmNOw', '2027-03-27 12:05:43.261088+00'),
	(131, '18f9b628-921b-429f-afa8-74ac8ad76993', 26, 24, 'null', NULL, 'sent', '1619331620571971584', '2027-03-27 12:05:44.055339+00'),
	(177, '52aa1e6a-94f1-4143-bbee-1e24b8ffbfcd', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"ping": 9}, {"plain": " has a bye in round 1, which scores 2 points."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-27 12:05:51.357413+00'),
	(178, 'd0e384dc-f170-4913-8aa7-2fcd9656eefb', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"ping": 9}, {"plain": " has a bye in round 1, which scores 2 points."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-27 12:05:51.359659+00'),
	(179, 'ad7f7d00-9294-4ccd-a853-6295a2c9349a', 1, 30, '{"game": 30, "text": [{"bold": "Game 30"}, {"plain": " · Chaughts"}, {"plain": " has begun: "}, {"name": 6}, {"plain": " (White)"}, {"plain": " vs "}, {"ping": 7}, {"plain": " (Black)"}, {"plain": ", casual, 5 days a move."}, {"plain": " It counts for tournament 4."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": [{"plain": "Game 30: "}, {"name": 6}, {"plain": " vs "}, {"name": 7}]}', 36, 'pending', NULL, '2027-03-27 12:05:51.362601+00'),
	(180, '35962b2f-5fab-401e-8595-7207c26f39b2', 36, 30, '{"game": 30, "text": [{"bold": "Game 30"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"ping": 6}, {"plain": " to move (White)"}, {"plain": ", due "}, {"time": "2027-04-01T12:05:51.363213Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "bottom": "white", "variant": "chaughts", "with_text": false}, "answers": null, "choices": [[{"label": "Move", "command": {"game": [[30, 0], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "More", "command": {"game": [[30, null], "menu"]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-27 12:05:51.36855+00'),
	(181, '92a6ebfc-f4b3-401c-8f84-64cd7502fb27', 1, 31, '{"game": 31, "text": [{"bold": "Game 31"}, {"plain": " · Chaughts"}, {"plain": " has begun: "}, {"name": 7}, {"plain": " (White)"}, {"plain": " vs "}, {"ping": 6}, {"plain": " (Black)"}, {"plain": ", casual, 5 days a move."}, {"plain": " It counts for tournament 4."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": [{"plain": "Game 31: "}, {"name": 7}, {"plain": " vs "}, {"name": 6}]}', 37, 'pending', NULL, '2027-03-27 12:05:51.370172+00'),
	(182, '4fbc5db3-794c-44f6-82c5-93f1554038c1', 37, 31, '{"game": 31, "text": [{"bold": "Game 31"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"ping": 7}, {"plain": " to move (White)"}, {"plain": ", due "}, {"time": "2027-04-01T12:05:51.370732Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "bottom": "white", "variant": "chaughts", "with_text": false}, "answers": null, "choices": [[{"label": "Move", "command": {"game": [[31, 0], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "More", "command": {"game": [[31, null], "menu"]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-27 12:05:51.372644+00'),
	(142, '03da1aca-497d-480d-a5ce-823644db7077', 1, NULL, 'null', NULL, 'sent', '1619331624975990784', '2027-03-27 12:05:45.114653+00'),
	(118, 'fec3ef26-53ad-4415-8506-c4aa19d52542', 23, NULL, 'null', NULL, 'sent', '$oj4jT6NrZKmEbelOCBOcCoPgTEo86Hbt9Zm6SxwWb8Y', '2027-03-27 12:05:42.211119+00'),
	(143, 'e1d539be-1f51-4b7e-a026-3684b5d36baa', 23, NULL, 'null', NULL, 'sent', '$Asm0QIwZ0RaOjon2CQh19iSB1gOLB_CBHQG49cIdH2Y', '2027-03-27 12:05:45.115245+00'),
	(144, 'de4bf4e1-807a-4d57-a97f-e41f5337dd4b', 1, 26, 'null', 32, 'sent', '1619331625286369280', '2027-03-27 12:05:45.174066+00'),
	(145, '73e61489-9901-4ce2-ab0d-e30ffff22b16', 32, 26, 'null', NULL, 'sent', '1619331625366061056', '2027-03-27 12:05:45.177021+00'),
	(146, 'f5aaabce-eadf-4b14-9675-b4f6e1980309', 23, 26, 'null', NULL, 'sent', '$UCCrQsTmsgZ7wEcYxnvmchQC7JkgeoedaF168V8irZQ', '2027-03-27 12:05:45.177494+00'),
	(167, 'bf4e26c9-0f45-4548-a62d-959cac75da87', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of Chaughts: casual, 5 days a move. Each pairing is two games, one with each side, and running out of time loses at once."}], "board": null, "answers": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-27 12:05:51.237282+00'),
	(168, '5cd0b309-5389-43b7-8025-876a96081310', 23, NULL, 'null', NULL, 'sent', '$jb4_HctSCDZOIgW56MI05k4KVd5tOBgimrNGbM95YqE', '2027-03-27 12:05:51.238199+00'),
	(165, '42535879-3142-41cd-ac8f-2a652595bad8', 1, 8, '{"game": 8, "text": [{"bold": "Game 8"}, {"plain": " · Chess vs checkers 24"}, {"plain": "\n"}, {"plain": "Review of "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ". The higher the line, the better White stood. "}, {"plain": "The turning point follows."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": {"advantage": [[0.087277375, -0.024994792, 0.2705897], [1]]}, "is_asked_for": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-27 12:05:51.217848+00'),
	(166, 'efb7b9fc-6104-4848-bcb7-d89a11ffaba4', 1, 8, '{"game": 8, "text": [{"bold": "Turning point 1"}, {"plain": " · "}, {"name": 7}, {"plain": " played 1… "}, {"code": "a7-a6"}, {"plain": ", and Black''s chances fell from 51% to 36%. Better was "}, {"code": "c7-c6"}, {"plain": ", as drawn."}], "board": {"fen": "rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD b kq - 0 1", "marks": {"suggested": ["c7-c6"]}, "theme": "brown", "bottom": "black", "variant": "vs-checkers-24", "with_text": false}, "answers": null, "choices": [[{"label": "Step through", "command": {"game": [[8, null], {"replay": {"at": 1}}]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-27 12:05:51.218303+00'),
	(128, '1fcc534b-8545-4ded-bd75-07214c0bf744', 26, 24, 'null', NULL, 'sent', '1619331618445459456', '2027-03-27 12:05:43.530757+00'),
	(130, 'a1d6ade4-1b60-4d7e-ab09-f0576fd9b1e7', 26, 24, 'null', NULL, 'sent', '1619331618479013888', '2027-03-27 12:05:43.532225+00'),
	(129, '91f98775-6dfc-4954-9e7f-55b15df3c4c2', 25, 24, 'null', NULL, 'sent', '$znUHDJdnu5AX5syHyO7-zAwXysSZlF6PBhfYZ1agv-o', '2027-03-27 12:05:43.531867+00'),
	(133, 'e26da667-6575-4810-8bfd-bea1f652f74a', 25, 24, 'null', NULL, 'sent', '$nBwhpFXWNfS2dhN0dD2LfZ9r6DOKIsfVXnY6VLifYqc', '2027-03-27 12:05:44.402259+00'),
	(139, '305ebd02-d0a1-467a-b71b-a97ac40a8cdd', 1, NULL, 'null', NULL, 'sent', '1619331624552366080', '2027-03-27 12:05:45.006428+00'),
	(140, 'da1df7ea-4026-4260-b772-9883e43e2f25', 23, NULL, 'null', NULL, 'sent', '$A8B-mbpAcd5x55w9WqHL6k7TgzFTyY9N-HPKFuTPUug', '2027-03-27 12:05:45.007094+00'),
	(148, '26047168-8936-44b9-ae9c-4db2ccab4c5c', 1, NULL, 'null', NULL, 'sent', '1619331625823240192', '2027-03-27 12:05:45.312482+00'),
	(149, '33fd2772-551a-4e91-bcd2-05b476b48fae', 23, NULL, 'null', NULL, 'sent', '$ppEkLyG2in0iT7QdgYxYheBMeT195YPf2lAK4eAeSkI', '2027-03-27 12:05:45.313125+00'),
	(150, '5fdbaf4a-4227-4fc0-9bf8-62a900ede63f', 1, 27, 'null', 33, 'sent', '1619331626137812992', '2027-03-27 12:05:45.380049+00'),
	(151, '9d91aac4-9c78-4157-9957-9e8069d67eb1', 33, 27, 'null', NULL, 'sent', '1619331626225893376', '2027-03-27 12:05:45.38499+00'),
	(152, '7912c4bd-8366-4545-a66c-6e146e075a7a', 23, 27, 'null', NULL, 'sent', '$RrNA0fASNXBUs97Cr1xmkmcFSGGWYIim8U8bpkTrGCg', '2027-03-27 12:05:45.385512+00'),
	(153, 'a47edbd1-dd68-4bd8-93ba-f5f73d159b5e', 33, 27, 'null', NULL, 'sent', '1619331626414637056', '2027-03-27 12:05:45.445573+00'),
	(154, '3c27a91b-1cb5-4eec-b818-2ffe56edf074', 33, 27, 'null', NULL, 'sent', '1619331626511106048', '2027-03-27 12:05:45.479472+00'),
	(155, '5091e1af-5269-4ff5-aa6a-f84635da1ae8', 33, 27, 'null', NULL, 'sent', '1619331626653712384', '2027-03-27 12:05:45.513227+00'),
	(156, '99d6d013-d1a3-4eb5-8af8-c8d491c67cfe', 33, 27, 'null', NULL, 'sent', '1619331626804707328', '2027-03-27 12:05:45.544915+00'),
	(158, '66b642bb-eb57-45a0-b023-edaab1d6d503', 1, NULL, 'null', NULL, 'sent', '1619331627001839616', '2027-03-27 12:05:45.591934+00'),
	(159, 'cfa59cb9-9b4c-4a94-9c28-2570960d1036', 23, NULL, 'null', NULL, 'sent', '$wrnZ-5CKgiCP7RQWMYMnKd5esDUrOq1W7NkNCy1pks8', '2027-03-27 12:05:45.59259+00'),
	(163, '4b68ef6a-163b-4bd3-868c-07e757ad0266', 35, 29, 'null', NULL, 'sent', '1619331632076947456', '2027-03-27 12:05:46.801682+00'),
	(164, '8546a46d-825e-4d72-ae8d-9cd4cfb746c5', 35, 29, 'null', NULL, 'sent', '1619331632123084800', '2027-03-27 12:05:46.805319+00'),
	(175, '58dc702c-7cea-44e4-bb6e-06a691d0a482', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}], "board": null, "answers": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-27 12:05:51.354101+00'),
	(176, '64a0ece1-82c3-44d3-b0a2-db17038d72e6', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}], "board": null, "answers": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-27 12:05:51.355994+00'),
	(183, '3aaa8be1-be7f-4943-a924-fc73dad2e69c', 1, NULL, '{"game": null, "text": [{"bold": "Challenge 32"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges "}, {"plain": "anyone"}, {"plain": " to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": 16 orthogonal men (White) vs chess army (Black)."}, {"plain": " Engine games are about even."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", casual, 5 days a move"}, {"plain": ". The challenge ends "}, {"time": "2027-04-03T12:05:51.390113Z"}, {"plain": "; until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 32]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 32]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-27 12:05:51.392573+00'),
	(184, '4aa44ac9-1560-4580-b155-31885c03b690', 23, NULL, '{"game": null, "text": [{"bold": "Challenge 32"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges "}, {"plain": "anyone"}, {"plain": " to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": 16 orthogonal men (White) vs chess army (Black)."}, {"plain": " Engine games are about even."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", casual, 5 days a move"}, {"plain": ". The challenge ends "}, {"time": "2027-04-03T12:05:51.390113Z"}, {"plain": "; until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 32]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 32]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-27 12:05:51.395729+00'),
	(114, 'f128cdd6-d40d-4372-90f9-48d04cd5275f', 22, 21, '{"game": 21, "text": [{"bold": "Game 21"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"ping": 7}, {"plain": ", it is your move against "}, {"name": 6}, {"plain": ". Your time is up. A move still counts, but you lose on time "}, {"time": "2027-01-03T12:05:35.952373Z"}, {"plain": "."}], "board": null, "answers": null, "choices": [[{"label": "Move", "command": {"game": [[21, 1], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "Show the board", "command": {"game": [[21, null], "board"]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}', NULL, 'set_aside', NULL, '2026-12-27 12:05:37.731055+00'),
	(126, '8a58652e-9633-4a37-aa8f-31c63e6c24fc', 1, 24, 'null', 26, 'sent', '1619331618361573376', '2027-03-27 12:05:43.529306+00'),
	(125, 'd3e7e54c-5167-455a-b7c8-63f19f133ffe', 23, 24, 'null', 25, 'sent', '$jeyBPdK7xCd3pnWAUixLc35_Faod-00BvAQdC977MZA', '2027-03-27 12:05:43.528648+00'),
	(127, '9e9b586d-2e81-450e-a6a9-67704ab2c488', 25, 24, 'null', NULL, 'sent', '$jpAzCYxnyqgMugcAAfC-17M7T8JtnFyt9h9EcUR9eHA', '2027-03-27 12:05:43.530459+00'),
	(120, 'a4959caa-914b-430b-8b82-aa6db135f010', 1, NULL, 'null', NULL, 'sent', '1619331613710090240', '2027-03-27 12:05:42.421027+00'),
	(119, '58cafc85-676f-4dbd-acae-5d60e2b2ea61', 23, NULL, 'null', NULL, 'sent', '$k-DZsUprof3VYxEO2hkFQEm5_hys9n7IAEyazaaFoSc', '2027-03-27 12:05:42.420674+00'),
	(123, '0a576ad7-4898-4bc4-a6b8-dd45ad317b29', 1, NULL, 'null', NULL, 'sent', '1619331617661124608', '2027-03-27 12:05:43.369149+00'),
	(124, '70fb3c21-1aa0-4022-8242-fba8c4861756', 23, NULL, 'null', NULL, 'sent', '$WLQtVoDpA-RZdT8swsvRDoa_GmWbnYstFBLHG245qlg', '2027-03-27 12:05:43.369823+00'),
	(171, 'ae10aaad-628b-4734-a5f4-89e841fdb28d', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 7}, {"plain": " has joined, which makes 2 players."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-27 12:05:51.289451+00'),
	(173, 'd5dc453a-1d64-4406-9440-119843705298', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " has joined, which makes 3 players."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-27 12:05:51.324386+00'),
	(172, '1481ef80-7689-42e2-8235-b9cf64a6644f', 23, NULL, 'null', NULL, 'sent', '$3oZwFINek_C9OjFS26WHE-B8Ew4II_aKuFA4UI1pKqc', '2027-03-27 12:05:51.290611+00'),
	(174, 'a74ea822-796e-40b5-9482-83ce3d1d17cc', 23, NULL, 'null', NULL, 'sent', '$5psNDgsG1UgLSyF79GJnXqf6rzrKse22CkyBrnORzcM', '2027-03-27 12:05:51.33141+00'),
	(132, '2242eac8-e730-4f2f-b9ce-7e3e3ddd5eac', 25, 24, 'null', NULL, 'sent', '$Q9xh1Im9RGs6w94UeP8NDtddX-VyBE_2A0omdw-SArs', '2027-03-27 12:05:44.055724+00'),
	(134, '03da7272-1290-4456-9713-f7e0821580ac', 27, NULL, 'null', NULL, 'sent', '03da7272129044569713f7e0821580ac', '2027-03-27 12:05:44.590691+00'),
	(160, 'b55883d8-747e-4b97-8069-6529271488ee', 1, NULL, 'null', NULL, 'sent', '1619331627102502912', '2027-03-27 12:05:45.615199+00'),
	(135, 'df6b456f-383c-4530-b6d2-15a69fc6c75d', 27, 25, 'null', 28, 'sent', 'df6b456f383c4530b6d215a69fc6c75d', '2027-03-27 12:05:44.647187+00'),
	(136, '3045dc52-6d3c-4951-8fce-826d827117ed', 27, 25, 'null', NULL, 'sent', '3045dc526d3c49518fce826d827117ed', '2027-03-27 12:05:44.653008+00'),
	(137, '17c3f5ec-f4ad-4d91-8fed-29f65cfe2be3', 27, 25, 'null', NULL, 'sent', '17c3f5ecf4ad4d918fed29f65cfe2be3', '2027-03-27 12:05:44.65502+00'),
	(138, 'ea6c1663-172b-494b-8102-69e755bd485f', 27, 25, 'null', NULL, 'sent', 'ea6c1663172b494b810269e755bd485f', '2027-03-27 12:05:44.926393+00'),
	(141, 'be54327e-8673-40c5-8fed-53a88c078b15', 1, NULL, 'null', NULL, 'sent', '1619331624648835072', '2027-03-27 12:05:45.033544+00'),
	(147, 'fdd34739-1964-4083-b6b4-6f3c6680f021', 32, 26, 'null', NULL, 'sent', '1619331625642885120', '2027-03-27 12:05:45.26666+00'),
	(157, 'c1c5d103-80ec-4af4-b182-542ec91d8091', 33, 27, 'null', NULL, 'sent', '1619331626821484544', '2027-03-27 12:05:45.557361+00'),
	(161, '4d587cc9-a48b-4f06-a067-a49830e1e4d6', 23, NULL, 'null', NULL, 'sent', '$Sp4h0_HVUHFDNrof8GILSKcOl24uVM4fUMjUHycL2W0', '2027-03-27 12:05:45.615833+00'),
	(162, '9fb9152b-cd43-4d99-95ee-c472b9041afe', 34, NULL, '{"game": null, "text": [{"bold": "Challenge 28"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges "}, {"ping": 6}, {"plain": " to "}, {"bold": "Chaughts"}, {"plain": ": chess pieces that capture by jumping."}, {"plain": " Engine games are about even."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", casual, 5 days a move"}, {"plain": ". The challenge ends "}, {"time": "2027-04-03T12:05:45.757535Z"}, {"plain": "; until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 28]}, "emphasis": "main"}, {"label": "Decline", "command": {"respond": ["decline", 28]}, "emphasis": "plain"}, {"label": "Cancel", "command": {"respond": ["cancel", 28]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-27 12:05:45.761224+00'),
	(169, '3649383a-ac82-4f4a-a2c4-4aca17377469', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-27 12:05:51.264938+00'),
	(170, '051b37f6-246a-4061-9cf4-ccec0c7362b6', 23, NULL, 'null', NULL, 'sent', '$QYEsN6X-LTfNGgeS83kK1hBTx6G4DBFYF0MiIOmp0tQ', '2027-03-27 12:05:51.265624+00'),
	(185, '982eae2d-bb85-46a9-9711-f46d263bf082', 35, 33, '{"game": 33, "text": [{"bold": "Game 33"}, {"plain": " · Chaughts"}, {"plain": " has begun: "}, {"name": 1}, {"plain": " (White)"}, {"plain": " vs "}, {"name": 6}, {"plain": " (Black)"}, {"plain": ", casual, no clock."}, {"plain": " Games against the computer are never rated."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "is_asked_for": false, "thread_title": [{"plain": "Game 33: "}, {"name": 1}, {"plain": " vs "}, {"name": 6}]}', NULL, 'pending', NULL, '2027-03-27 12:05:51.449584+00');
INSERT INTO public.places OVERRIDING SYSTEM VALUE VALUES
	(26, 'discord', 'thread', '1619331618361573376', 1, 1, 24, false, '-infinity', 2, 0, NULL, NULL, NULL),
	(2, 'discord', 'thread', '1586354274470723584', 1, 1, 1, false, '-infinity', 2, 0, NULL, NULL, NULL),
	(25, 'matrix', 'thread', '!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI $jeyBPdK7xCd3pnWAUixLc35_Faod-00BvAQdC977MZA', 1, 23, 24, false, '-infinity', 3, 0, NULL, NULL, NULL),
	(6, 'discord', 'thread', '1586354276798562304', 1, 1, 5, false, '-infinity', 9, 0, NULL, NULL, NULL),
	(13, 'discord', 'thread', '1586354282683170816', 1, 1, 12, false, '-infinity', 2, 0, NULL, NULL, NULL),
	(16, 'discord', 'thread', '1586354284205703168', 1, 1, 17, false, '-infinity', 1, 0, NULL, NULL, NULL),
	(3, 'discord', 'thread', '1586354275213115392', 1, 1, 2, false, '-infinity', 2, 0, NULL, NULL, NULL),
	(10, 'discord', 'thread', '1586354280556658688', 1, 1, 9, false, '-infinity', 5, 0, NULL, NULL, NULL),
	(7, 'discord', 'thread', '1586354278522421248', 1, 1, 6, false, '-infinity', 2, 0, NULL, NULL, NULL),
	(17, 'discord', 'thread', '1586354284599967744', 1, 1, 18, false, '-infinity', 1, 0, NULL, NULL, NULL),
	(4, 'discord', 'thread', '1586354275875815424', 1, 1, 3, false, '-infinity', 2, 0, NULL, NULL, NULL),
	(24, 'matrix', 'direct', '@cat-abb57f6b:localhost', NULL, NULL, NULL, false, '-infinity', 2, 0, NULL, NULL, NULL),
	(5, 'discord', 'thread', '1586354276324605952', 1, 1, 4, false, '-infinity', 2, 0, NULL, NULL, NULL),
	(18, 'discord', 'thread', '1586354284843237376', 1, 1, 19, false, '-infinity', 1, 0, NULL, NULL, NULL),
	(8, 'discord', 'thread', '1586354279147372544', 1, 1, 7, false, '-infinity', 2, 0, NULL, NULL, NULL),
	(19, 'discord', 'thread', '1586354285380108288', 1, 1, 20, false, '-infinity', 1, 0, NULL, NULL, NULL),
	(11, 'discord', 'thread', '1586354281357770752', 1, 1, 10, false, '-infinity', 3, 0, NULL, NULL, NULL),
	(28, 'terminal', 'thread', NULL, 3, 27, 25, true, '-infinity', 0, 0, NULL, NULL, NULL),
	(9, 'discord', 'thread', '1586354279638106112', 1, 1, 8, false, '-infinity', 4, 0, NULL, NULL, NULL),
	(12, 'discord', 'thread', '1586354282062413824', 1, 1, 11, false, '-infinity', 3, 0, NULL, NULL, NULL),
	(22, 'discord', 'direct', '1586354261858451458', NULL, NULL, NULL, true, '2026-12-27 12:05:38.751358+00', 2, 1, NULL, NULL, NULL),
	(34, 'discord', 'channel', '1619331627610013696', 1, NULL, NULL, true, '2027-03-27 12:05:48.794422+00', 4, 2, NULL, NULL, NULL),
	(20, 'discord', 'thread', '1586354290555879424', 1, 1, 21, false, '-infinity', 4, 0, NULL, NULL, NULL),
	(14, 'discord', 'thread', '1586354283719163904', 1, 1, 15, false, '-infinity', 1, 0, NULL, NULL, NULL),
	(15, 'discord', 'thread', '1586354283773689856', 1, 1, 16, false, '-infinity', 1, 0, NULL, NULL, NULL),
	(27, 'terminal', 'channel', '#terminal room', 3, NULL, NULL, false, '-infinity', 3, 0, NULL, NULL, NULL),
	(21, 'discord', 'thread', '1586354291084361728', 1, 1, 22, false, '-infinity', 3, 0, NULL, NULL, NULL),
	(29, 'discord', 'direct', '1586354273879326720', NULL, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL, NULL),
	(32, 'discord', 'thread', '1619331625286369280', 1, 1, 26, false, '-infinity', 2, 0, NULL, NULL, NULL),
	(33, 'discord', 'thread', '1619331626137812992', 1, 1, 27, false, '-infinity', 5, 0, NULL, NULL, NULL),
	(1, 'discord', 'channel', '1586354261858451456', 1, NULL, NULL, false, '2027-03-27 12:05:52.2338+00', 56, 1, 23, NULL, NULL),
	(31, 'discord', 'channel', '1619331624804024320', 1, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL, NULL),
	(36, 'discord', 'thread', NULL, 1, 1, 30, false, '-infinity', 0, 0, NULL, NULL, NULL),
	(37, 'discord', 'thread', NULL, 1, 1, 31, false, '-infinity', 0, 0, NULL, NULL, NULL),
	(35, 'discord', 'direct', '1586354261858451457', NULL, NULL, NULL, false, '2027-03-27 12:05:55.457217+00', 2, 0, NULL, NULL, NULL),
	(23, 'matrix', 'channel', '!wmwRXeOQEiwVlltZH6cYE9FwyvHTNcWWw38DpO7akiI', 1, NULL, NULL, false, '2027-03-27 12:05:55.462317+00', 11, 0, 1, 2, NULL);
INSERT INTO public.platforms VALUES
	('terminal', '2027-03-27 12:05:44.946033+00'),
	('discord', '2027-03-27 12:05:49.807243+00'),
	('matrix', '2027-03-27 12:05:50.124494+00');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES
	(1, 'Computer (level 1)', '{}', '{}', 1),
	(2, 'Computer (level 2)', '{}', '{}', 2),
	(3, 'Computer (level 3)', '{}', '{}', 3),
	(4, 'Computer (level 4)', '{}', '{}', 4),
	(5, 'Computer (level 5)', '{}', '{}', 5),
	(9, 'carol', '{}', '{}', NULL),
	(7, 'bob', '{"theme": "brown", "confirm": false, "automove": false, "time_zone": null, "text_board": false, "orientation": "mine", "dm_reminders": true}', '{"year": 0, "until": null, "days_used": 0}', NULL),
	(11, 'ann', '{}', '{}', NULL),
	(6, 'alice', '{"theme": "brown", "confirm": false, "automove": false, "time_zone": null, "text_board": false, "orientation": "mine", "dm_reminders": false}', '{"year": 2027, "until": null, "days_used": 0}', NULL),
	(13, 'ben', '{}', '{}', NULL),
	(14, 'ann', '{}', '{}', NULL),
	(15, 'ben', '{}', '{}', NULL),
	(16, 'dave', '{"theme": "color_blind", "confirm": true, "automove": true, "time_zone": "Europe/Berlin", "text_board": true, "orientation": "black", "dm_reminders": true}', '{"year": 2027, "until": "2027-04-06T12:05:44.977435Z", "days_used": 10}', NULL),
	(10, 'Anonymous', '{}', '{}', NULL);
INSERT INTO public.ratings VALUES
	(1, 'vs-checkers-16', 6, 1500, 290.31896161384265, 0.05999896144314354, '{1500}'),
	(1, 'chaughts', 10, 1180.7984487888302, 222.20777436438453, 0.05999751473225517, '{1337.6891,1279.6829,1214.9269,1180.7985}'),
	(1, 'chaughts', 7, 1531.3284835532477, 204.30601704328436, 0.05999800096385048, '{1662.3109,1720.3171,1588.0667,1531.3285}'),
	(1, 'vs-orthogonal', 7, 1662.3108939062977, 290.3189637179804, 0.05999967537233814, '{1662.3109}'),
	(1, 'chaughts', 6, 1835.6031419431547, 204.51986716041608, 0.059997518044517376, '{1600.5247,1645.9908,1778.7363,1835.6031}'),
	(1, 'vs-orthogonal', 6, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, '{1337.6891}'),
	(1, 'vs-checkers-16', 7, 1500, 290.31896161384265, 0.05999896144314354, '{1500}'),
	(1, 'vs-checkers-24', 6, 1662.3108939062977, 290.3189637179804, 0.05999967537233814, '{1662.3109}'),
	(1, 'vs-checkers-24', 7, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, '{1337.6891}');
INSERT INTO public.shards VALUES
	('terminal', 1, 0, '2027-03-27 12:05:44.946033+00'),
	('discord', 1, 0, '2027-03-27 12:05:49.807243+00'),
	('matrix', 1, 0, '2027-03-27 12:05:50.124494+00');
INSERT INTO public.tournaments OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 9, 'Spring cup', 'round_robin', 'chaughts', 3, true, 'finished', 3, 3, 8),
	(2, 1, 9, NULL, 'swiss', 'chaughts', 3, false, 'cancelled', 0, 0, 0),
	(3, 1, 9, 'Winter cup', 'round_robin', 'chaughts', 5, false, 'open', 0, 0, 0),
	(4, 1, 9, 'Summer cup', 'swiss', 'chaughts', 5, false, 'running', 3, 0, 0);
SELECT pg_catalog.setval('public.analyses_id_seq', 1, true);
SELECT pg_catalog.setval('public.clubs_id_seq', 6, true);
SELECT pg_catalog.setval('public.engine_jobs_id_seq', 4, true);
SELECT pg_catalog.setval('public.entrants_id_seq', 8, true);
SELECT pg_catalog.setval('public.game_numbers', 33, true);
SELECT pg_catalog.setval('public.imports_id_seq', 1, true);
SELECT pg_catalog.setval('public.matrix_events_serial_seq', 37, true);
SELECT pg_catalog.setval('public.matrix_menus_serial_seq', 19, true);
SELECT pg_catalog.setval('public.outbox_id_seq', 185, true);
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
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (club_id, variant, player_id);
ALTER TABLE ONLY public.shards
    ADD CONSTRAINT shards_pkey PRIMARY KEY (platform, total, shard);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (number);
CREATE INDEX accounts_player_id_idx ON public.accounts USING btree (player_id);
CREATE INDEX analyses_created_at_idx ON public.analyses USING btree (created_at);
CREATE INDEX challenges_challenger_id_expires_at_idx ON public.challenges USING btree (challenger_id, expires_at);
CREATE INDEX challenges_club_id_expires_at_idx ON public.challenges USING btree (club_id, expires_at) WHERE (state = 'open'::text);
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
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_creator_id_fkey FOREIGN KEY (creator_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_place_id_fkey FOREIGN KEY (place_id) REFERENCES public.places(id);
