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
    sent_at timestamp with time zone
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
    cursor_at timestamp with time zone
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
INSERT INTO public._sqlx_migrations VALUES
	(1, 'games', '2026-12-25 19:39:29.444268+00', true, '\x148e96394ebc8e27faa6713305a3e4f9592198d034612b189c6c87d6cddeb80903d0cf02294e57e4cb9ae3c2c76dc29f', 126067789),
	(2, 'matrix and links', '2026-12-25 19:39:29.573863+00', true, '\x6d16955be5b4e636390796ae6e61f6e20f24f959ab610299fa1f32ba115cd07a83d57a7a0719f4522cc697330e3c9fa9', 26207057),
	(3, 'computer', '2026-12-25 19:39:29.60226+00', true, '\xde511d33c5d88638f85bb592fc85cdc428f7baf94d1b19586a775e5bd1d878ad09e8be3bae8d4e4f37cc32e74cab587c', 20166828),
	(4, 'clubs', '2026-12-25 19:39:29.624133+00', true, '\xd12ba74b8649ce0b4bf72cf93a942b7f7aa000ce497ed1f6141d530c528951f676010ba50b7eae0fb285f1543e9adc69', 64406161),
	(5, 'shards and limits', '2026-12-25 19:39:29.691229+00', true, '\xfa78127d1fd58c41394a04e2ff699dd8fbba682d09dc006f781f05e077826c8596ff7cfb2ab77fec2b30084eba984709', 20105137);
INSERT INTO public.accounts VALUES
	('discord', '1586106128247291904', 6),
	('discord', '1586106128247291905', 7),
	('discord', '1586106128247291906', 8),
	('matrix', '@ann-8f6cbcea:localhost', 10),
	('matrix', '@cat-eb529828:localhost', 6),
	('matrix', '@ben-af07002c:localhost', 12),
	('terminal', 'ann', 13),
	('terminal', 'ben', 14),
	('discord', '1586106141245440000', 15);
INSERT INTO public.analyses OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '{a7-a6}', 'white', 26, 1, '2027-03-26 19:39:57.377571+00');
INSERT INTO public.bars VALUES
	(1, 15);
INSERT INTO public.blocks VALUES
	(7, 15);
INSERT INTO public.challenges VALUES
	(1, 1, 1, 6, 7, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', 'white', 3, NULL, '2027-01-01 19:39:32.510387+00', 'accepted', false),
	(2, 1, 1, 6, 7, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-01 19:39:33.092132+00', 'accepted', false),
	(3, 1, 1, 6, 7, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', 'white', 3, NULL, '2027-01-01 19:39:33.540741+00', 'accepted', false),
	(4, 1, 1, 6, 7, 'chaughts', '7k/8/8/8/8/8/8/KR6 w - - 99 80', 'white', 3, NULL, '2027-01-01 19:39:33.897994+00', 'accepted', false),
	(5, 1, 1, 6, 7, 'chaughts', 'k7/8/8/8/8/8/8/4K2R w - - 0 1', 'white', 3, NULL, '2027-01-01 19:39:34.176273+00', 'accepted', false),
	(6, 1, 1, 6, 7, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-01 19:39:34.970877+00', 'accepted', false),
	(7, 1, 1, 6, 7, 'vs-checkers', '7k/8/8/8/8/8/q7/D7 b - - 0 1', 'white', 3, NULL, '2027-01-01 19:39:35.350082+00', 'accepted', false),
	(8, 1, 1, 6, 7, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'white', 3, NULL, '2027-01-01 19:39:35.741675+00', 'accepted', true),
	(9, 1, 1, 6, 7, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-01 19:39:36.248177+00', 'accepted', true),
	(10, 1, 1, 6, 7, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-01 19:39:36.71206+00', 'accepted', true),
	(11, 1, 1, 6, 7, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', 'white', 3, NULL, '2027-01-01 19:39:37.086869+00', 'accepted', true),
	(12, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-01-01 19:39:37.5277+00', 'accepted', false),
	(13, 1, 1, 7, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, 12, '2027-01-01 19:39:37.935856+00', 'declined', false),
	(14, 1, 1, 8, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-01 19:39:38.043857+00', 'cancelled', false),
	(21, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 1, NULL, '2027-01-01 19:39:40.401458+00', 'accepted', false),
	(22, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', NULL, NULL, '2027-01-01 19:39:40.625501+00', 'accepted', false),
	(23, 1, 1, 8, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-01 19:39:40.793737+00', 'open', false),
	(24, 1, 1, 7, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'black', 3, NULL, '2027-04-02 19:39:51.821807+00', 'accepted', false),
	(25, 3, 27, 13, 14, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-04-02 19:39:54.1505+00', 'accepted', false),
	(26, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-02 19:39:55.472454+00', 'accepted', true),
	(27, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-02 19:39:56.190275+00', 'accepted', false),
	(28, 1, 33, 8, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 5, NULL, '2027-04-02 19:39:57.786847+00', 'open', false),
	(32, 1, 1, 8, NULL, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', NULL, 5, NULL, '2027-04-02 19:39:59.683435+00', 'open', false);
INSERT INTO public.clubs OVERRIDING SYSTEM VALUE VALUES
	(2, 'matrix', '!ZEJX-3z1_9ekrsBPbta6slvhx4NGuQwq4CdnEokdof0', '{}'),
	(3, 'terminal', 'terminal', '{}'),
	(1, 'discord', '1586106128230514688', '{"days": 5, "rated": false, "variant": "chaughts", "game_channel": null}');
INSERT INTO public.engine_jobs OVERRIDING SYSTEM VALUE VALUES
	(2, 'review', 9, 2, 6, 1, '2027-03-26 19:40:59.862755+00'),
	(3, 'hint', 29, 0, 6, 34, '2027-03-26 19:40:59.862755+00'),
	(4, 'move', 33, 0, 6, 34, '2027-03-26 19:40:59.862755+00');
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 6, 1, 0, false),
	(3, 1, 9, 1, 2, true),
	(2, 1, 7, 1, 1, true),
	(4, 2, 7, 1, NULL, false),
	(5, 3, 6, 1, NULL, false),
	(6, 4, 6, 1, 0, false),
	(7, 4, 7, 1, 1, false),
	(8, 4, 8, 1, 2, false);
INSERT INTO public.events VALUES
	('matrix', '$L-hMwuFsjFe6nVSXUsRoNjvs6nfXq0Lrz1oKr-eZ7Jg', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "I host six crosses of chess and draughts. "}, {"command": "challenge"}, {"plain": " starts a game, "}, {"command": "rules"}, {"plain": " teaches them, and "}, {"command": "help"}, {"plain": " lists the rest."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:50.138673+00', 6, '2026-12-25 19:39:48.994+00'),
	('matrix', '$kSUpMzIAf6yJX-1F2tdbtEqf3l3SWrpLujQac-xo1pA', '{"reach": "receipt", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 7}, {"plain": "."}], "board": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:52.22946+00', 12, '2026-12-25 19:39:52.12+00'),
	('terminal', '87b395e930883af8ad0a2bdf09009b30', '{"reach": "receipt", "message": {"game": 25, "text": [{"bold": "Game 25"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:54.998422+00', 13, '2027-03-26 19:39:54.989861+00'),
	('discord', '1619083542866690049', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "This is what I store about you. "}, {"command": "forget"}, {"plain": " deletes it."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": {"json": {"name": "chaughts-data.json", "text": "{\n    \"name\": \"carol\",\n    \"games\": [\n    ],\n    \"blocked\": [\n    ],\n    \"imports\": [\n    ],\n    \"ratings\": [\n    ],\n    \"accounts\": [\n        {\n            \"platform\": \"discord\",\n            \"external_id\": \"1586106128247291906\"\n        }\n    ],\n    \"analyses\": [\n    ],\n    \"settings\": {\n    },\n    \"vacation\": {\n    },\n    \"challenges\": [\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"cancelled\",\n            \"number\": 14,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-01T19:39:38.043857+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": null,\n            \"challenger_id\": 8,\n            \"days_per_move\": 3\n        },\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"open\",\n            \"number\": 23,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-01T19:39:40.793737+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": 7,\n            \"challenger_id\": 8,\n            \"days_per_move\": 3\n        }\n    ],\n    \"tournaments\": [\n    ],\n    \"barred_from_clubs\": [\n    ]\n}"}}, "thread_title": null}}', '2027-03-26 19:39:57.752209+00', 8, '2027-03-26 19:39:57.737+00'),
	('discord', '1619083513447841792', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link A234-AE83-068B"}, {"plain": " in a direct message to me on Matrix. The code works once, for 10 minutes."}, {"plain": " Whoever enters it can move for you, so give it to nobody."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:50.743871+00', 6, '2027-03-26 19:39:50.723+00'),
	('discord', '1619083531806310400', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Orientation: black"}, {"plain": " · the side at the bottom"}, {"plain": "\n"}, {"bold": "Theme: colour-blind"}, {"plain": " · brown, green or colour-blind"}, {"plain": "\n"}, {"bold": "Confirm: on"}, {"plain": " · see a typed move before it is played"}, {"plain": "\n"}, {"bold": "Automove: on"}, {"plain": " · when a move leaves you one legal answer, it is played for you"}, {"plain": "\n"}, {"bold": "Textboard: on"}, {"plain": " · the board as text too, for screen readers"}, {"plain": "\n"}, {"bold": "DM: on"}, {"plain": " · reminders by direct message too"}, {"plain": "\n"}, {"bold": "Timezone: Europe/Berlin"}, {"plain": " · for Matrix; set it with "}, {"command": "settings"}, {"plain": " "}, {"code": "timezone Europe/Berlin"}, {"plain": "\nChoose a setting to change it."}], "board": null, "answers": null, "choices": [[{"label": "Orientation: black", "command": {"settings": [{"orientation": "mine"}]}, "emphasis": "plain"}, {"label": "Theme: colour-blind", "command": {"settings": [{"theme": "brown"}]}, "emphasis": "plain"}, {"label": "Confirm: on", "command": {"settings": [{"confirm": false}]}, "emphasis": "plain"}, {"label": "Automove: on", "command": {"settings": [{"automove": false}]}, "emphasis": "plain"}, {"label": "Textboard: on", "command": {"settings": [{"text_board": false}]}, "emphasis": "plain"}, {"label": "DM: on", "command": {"settings": [{"dm_reminders": false}]}, "emphasis": "plain"}], [{"label": "Vacation", "command": {"vacation": null}, "emphasis": "plain"}]], "time_zone": "Europe/Berlin", "attachment": null, "thread_title": null}}', '2027-03-26 19:39:55.109778+00', 15, '2027-03-26 19:39:55.1+00'),
	('discord', '1619083532771000320', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Your data is deleted. If you give another command, you start as a new player."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:55.349241+00', 9, '2027-03-26 19:39:55.33+00'),
	('discord', '1619083534423556096', '{"reach": "receipt", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[26, null], "board"]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:55.75692+00', 7, '2027-03-26 19:39:55.724+00'),
	('discord', '1619083537246322688', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[27, null], "board"]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:56.41679+00', 7, '2027-03-26 19:39:56.397+00'),
	('discord', '1619083548034072576', '{"reach": "asker", "message": {"game": 8, "text": [{"bold": "Game 8"}, {"plain": " · Chess vs checkers 24"}, {"plain": "\n"}, {"plain": "The computer is thinking. Its answer will be posted in a moment."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:58.974304+00', 6, '2027-03-26 19:39:58.969+00'),
	('discord', '1619083549757931520', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play, and start it when everyone is in."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:59.390036+00', 8, '2027-03-26 19:39:59.38+00'),
	('discord', '1619083551326601216', '{"reach": "receipt", "message": {"game": 29, "text": [{"bold": "Game 29"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "The computer is thinking. Its answer will be posted in a moment."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:59.759436+00', 6, '2027-03-26 19:39:59.754+00'),
	('matrix', '$iPzqCj-ruYCB-FsQmSwH61CGicYB2_QRQwrZ1dJGEm4', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Your Discord and Matrix accounts are linked. You can move in your games from either."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:51.590149+00', 6, '2026-12-25 19:39:51.044+00'),
	('discord', '1619083531957305344', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "You are on vacation, and your clocks are stopped. It ends "}, {"time": "2027-04-05T19:39:55.141554Z"}, {"plain": "."}, {"plain": "\nYou have 20 of 30 days left this year."}], "board": null, "answers": null, "choices": [[{"label": "End it now", "command": {"vacation": 0}, "emphasis": "main"}]], "time_zone": "Europe/Berlin", "attachment": null, "thread_title": null}}', '2027-03-26 19:39:55.142154+00', 15, '2027-03-26 19:39:55.136+00'),
	('discord', '1619083532544507904', '{"reach": "receipt", "message": {"text": [], "choices": []}}', '2027-03-26 19:39:55.316707+00', NULL, '2027-03-26 19:39:55.276+00'),
	('discord', '1619083536352935936', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 27"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:56.195266+00', 6, '2027-03-26 19:39:56.184+00'),
	('discord', '1619083542623420416', '{"reach": "asker", "message": {"game": null, "text": [{"name": 6}, {"plain": " in this club"}, {"plain": "\n\n"}, {"bold": "Chaughts"}, {"plain": " · rated 1836?"}, {"plain": "\n"}, {"plain": "White: 5 won, 3 drawn, 0 lost"}, {"plain": "\n"}, {"plain": "Black: 2 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": "\n"}, {"plain": "White, diagonal men: 1 won, 0 drawn, 1 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " · rated 1662?"}, {"plain": "\n"}, {"plain": "White, diagonal men: 1 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " · rated 1500?"}, {"plain": "\n"}, {"plain": "White, diagonal men: 0 won, 1 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": " · rated 1338?"}, {"plain": "\n"}, {"plain": "White, orthogonal men: 0 won, 0 drawn, 1 lost"}, {"plain": "\n\n"}, {"plain": "Against "}, {"name": 7}, {"plain": ": 7 won, 4 drawn, 2 lost"}, {"plain": "\n"}, {"plain": "Against "}, {"name": 9}, {"plain": ": 2 won, 0 drawn, 0 lost"}, {"plain": "\n\n"}, {"plain": "A ? marks a rating that is still provisional."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": {"ratings": [["Chaughts", [1600.5247, 1645.9908, 1778.7363, 1835.6031]], ["Chess vs checkers 24", [1662.3109]], ["Chess vs checkers 16", [1500.0]], ["Chess vs orthogonal", [1337.6891]]]}, "thread_title": null}}', '2027-03-26 19:39:57.68719+00', 6, '2027-03-26 19:39:57.679+00'),
	('discord', '1619083549896343552', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:59.428481+00', 6, '2027-03-26 19:39:59.413+00'),
	('discord', '1619083550324162560', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 8}, {"plain": " has joined, which makes 3 players."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:59.529338+00', 8, '2027-03-26 19:39:59.515+00'),
	('discord', '1619083550995251200', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 32"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:59.685002+00', 8, '2027-03-26 19:39:59.675+00'),
	('discord', '1619083518002855936', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 24"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:51.825833+00', 7, '2027-03-26 19:39:51.809+00'),
	('discord', '1619083532053774336', '{"reach": "secret", "message": {"game": null, "text": [{"name": 15}, {"plain": " can no longer challenge you or accept your challenges. "}, {"command": "unblock"}, {"plain": " undoes that."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:55.172506+00', 7, '2027-03-26 19:39:55.159+00'),
	('discord', '1619083533282705408', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 26"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:55.478138+00', 6, '2027-03-26 19:39:55.452+00'),
	('discord', '1619083550072504320', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 7}, {"plain": " has joined, which makes 2 players."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:59.469935+00', 7, '2027-03-26 19:39:59.455+00'),
	('matrix', '$DvrrDeupN99a3jtXcmIK54RgolgAn3ZPMl0D1WRy_8M', '{"reach": "receipt", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:53.145007+00', 12, '2026-12-25 19:39:53.038+00'),
	('discord', '1619083532158631936', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 8}, {"plain": " barred "}, {"name": 15}, {"plain": " from starting games and entering tournaments in this club."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:55.19719+00', 8, '2027-03-26 19:39:55.184+00'),
	('discord', '1619083532347375616', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 8}, {"plain": " set the club''s defaults to "}, {"plain": "Chaughts, casual, 5 days a move."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:55.239796+00', 8, '2027-03-26 19:39:55.229+00'),
	('discord', '1619083533110738945', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link 51C1-D974-0989"}, {"plain": " in the Matrix room, as a moderator. The code works once, for 10 minutes."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:55.430608+00', 8, '2027-03-26 19:39:55.411+00'),
	('discord', '1619083535669264384', '{"reach": "receipt", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:56.042022+00', 6, '2027-03-26 19:39:56.021+00'),
	('discord', '1619083539519635456', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:56.953354+00', 7, '2027-03-26 19:39:56.939+00'),
	('discord', '1619083539788070912', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You have declined."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:57.028759+00', 6, '2027-03-26 19:39:57.003+00'),
	('discord', '1619083540647903232', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:57.236593+00', 6, '2027-03-26 19:39:57.208+00'),
	('discord', '1619083541503541249', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Imported"}, {"plain": " · ? vs ? · Chess vs checkers · no result"}, {"plain": "\n"}, {"plain": "Move 2 of 2: 1… "}, {"code": "f7-f6"}], "board": {"fen": "rn1qkbnr/pppppppp/8/8/3D4/D3D1D1/1D1D1D1D/D1D1D1D1 b kq - 0 1", "marks": {"played": "f7-f6"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false}, "answers": null, "choices": [[{"label": "Previous", "command": {"imported": [1, 0, {"at": 1}]}, "emphasis": "plain"}, {"label": "Start", "command": {"imported": [1, 0, {"at": 0}]}, "emphasis": "plain"}, {"label": "GIF", "command": {"imported": [1, 0, "gif"]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:57.440379+00', 6, '2027-03-26 19:39:57.412+00'),
	('discord', '1619083542308847617', '{"reach": "asker", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", as PGN."}], "board": null, "answers": null, "choices": [[{"label": "All my games", "command": {"export_all": 0}, "emphasis": "plain"}]], "time_zone": null, "attachment": {"pgn": {"name": "chaughts-game-26.pgn", "text": "[Event \"rated game\"]\n[Site \"Chaughts\"]\n[Date \"2027.03.26\"]\n[Round \"-\"]\n[White \"alice\"]\n[Black \"bob\"]\n[GameId \"26\"]\n[Termination \"unterminated\"]\n[Result \"*\"]\n[Variant \"chaughts\"]\n[SetUp \"1\"]\n[FEN \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\"]\n\n1. e2-e3 *\n\n"}}, "thread_title": null}}', '2027-03-26 19:39:57.648791+00', 6, '2027-03-26 19:39:57.604+00'),
	('discord', '1619083543047045122', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 28"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:57.800762+00', 8, '2027-03-26 19:39:57.78+00'),
	('discord', '1619083550529683456', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}], "board": null, "answers": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:59.573821+00', 8, '2027-03-26 19:39:59.564+00'),
	('matrix', '$sfYffdpqwWQrHNT15IV147npwI9mNg9N23h7R7iu37A', '{"reach": "asker", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "Resign this game? "}, {"name": 7}, {"plain": " would win."}], "board": null, "answers": null, "choices": [[{"label": "Resign", "command": {"game": [[24, 1], "confirm_resign"]}, "emphasis": "danger"}, {"label": "Keep playing", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}, {"label": "Abort instead", "command": {"game": [[24, 1], "abort"]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:53.767118+00', 12, '2026-12-25 19:39:53.593+00'),
	('discord', '1619083532963938304', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link F52B-6D69-0A93"}, {"plain": " in a direct message to me on Matrix. The code works once, for 10 minutes."}, {"plain": " Whoever enters it can move for you, so give it to nobody."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:55.385674+00', 7, '2027-03-26 19:39:55.376+00'),
	('discord', '1619083536088694784', '{"reach": "secret", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "Saved"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Your conditional moves, which I show to nobody else:"}, {"plain": "\n"}, {"code": "if e7-e6 then a2-a3"}, {"plain": "\n"}, {"plain": "To add a line, play it on the analysis board and save it, or give the moves to "}, {"command": "if"}, {"plain": "."}], "board": null, "answers": null, "choices": [[{"label": "Add a line", "command": {"game": [[26, null], {"analyse": null}]}, "emphasis": "main"}, {"label": "Clear all", "command": {"game": [[26, 1], "clear_lines"]}, "emphasis": "danger"}]], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:56.140755+00', 6, '2027-03-26 19:39:56.121+00'),
	('discord', '1619083539943260160', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:57.053958+00', 7, '2027-03-26 19:39:57.04+00'),
	('discord', '1619083540270415872', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play, and start it when everyone is in."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:57.134277+00', 8, '2027-03-26 19:39:57.118+00'),
	('discord', '1619083541151219712', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Analysis"}, {"plain": " · Chaughts"}, {"plain": " · from game 26"}, {"plain": "\n"}, {"plain": "1…"}, {"plain": " "}, {"code": "a7-a6"}, {"plain": "\nWhite to move."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1", "marks": {"played": "a7-a6"}, "theme": "brown", "bottom": "white", "variant": "chaughts", "with_text": false}, "answers": null, "choices": [[{"label": "Pawn a2", "command": {"analysis": [1, {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"analysis": [1, {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"analysis": [1, {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"analysis": [1, {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e3", "command": {"analysis": [1, {"pick": ["e3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"analysis": [1, {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"analysis": [1, {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"analysis": [1, {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"analysis": [1, {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight g1", "command": {"analysis": [1, {"pick": ["Ng1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"analysis": [1, {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop f1", "command": {"analysis": [1, {"pick": ["Bf1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rook h1", "command": {"analysis": [1, {"pick": ["Rh1-…", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1", "command": {"analysis": [1, {"pick": ["Qd1-…", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"analysis": [1, {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "Undo", "command": {"analysis": [1, "undo"]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:57.362376+00', 6, '2027-03-26 19:39:57.328+00'),
	('discord', '1619083541960720384', '{"reach": "asker", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": " · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "board": null, "answers": null, "choices": [[{"label": "Step through", "command": {"game": [[26, null], {"replay": {"at": 0}}]}, "emphasis": "main"}]], "time_zone": null, "attachment": {"replay": {"theme": "brown", "bottom": "white", "recording": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "moves": ["e2-e3"], "variant": "chaughts"}}}, "thread_title": null}}', '2027-03-26 19:39:57.541505+00', 6, '2027-03-26 19:39:57.521+00'),
	('discord', '1619083551150440448', '{"reach": "asker", "message": {"game": 9, "text": [{"bold": "Game 9"}, {"plain": " · Chess vs checkers 16"}, {"plain": "\n"}, {"plain": "The computer is thinking. Its answer will be posted in a moment."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:59.724166+00', 6, '2027-03-26 19:39:59.712+00'),
	('terminal', '0bd7789b462334ecb3ea8ceb1a6c4499', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 25"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:54.159814+00', 13, '2027-03-26 19:39:54.1505+00'),
	('matrix', '$l6zf3pV6c8ruiAzjNWdmtcthR7eEjxuGvagd1wdLVI8', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "I host six crosses of chess and draughts. "}, {"command": "challenge"}, {"plain": " starts a game, "}, {"command": "rules"}, {"plain": " teaches them, and "}, {"command": "help"}, {"plain": " lists the rest."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:47.775804+00', 10, '2026-12-25 19:39:47.094+00'),
	('discord', '1619083501951254528', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link 3956-0E35-8A60"}, {"plain": " in the Matrix room, as a moderator. The code works once, for 10 minutes."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:47.999608+00', 6, '2027-03-26 19:39:47.982+00'),
	('matrix', '$GY3DcsxbgGwMAYl4_OBBcyv-IMbOmnI_AXfwT4y-G2k', '{"reach": "receipt", "message": {"game": null, "text": [{"name": 10}, {"plain": " has linked this place across Discord and Matrix. Challenges now show on both, and anyone can accept."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:48.41353+00', 10, '2026-12-25 19:39:48.112+00'),
	('terminal', '82c661f86b1a0ab3752c919229ba0746', '{"reach": "receipt", "message": {"game": 25, "text": [{"bold": "Game 25"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 13}, {"plain": "."}], "board": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[25, null], "board"]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:54.293918+00', 14, '2027-03-26 19:39:54.292869+00'),
	('discord', '1619083538584305664', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:56.7255+00', 6, '2027-03-26 19:39:56.716+00'),
	('discord', '1619083538978570240', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e7-e6"}, {"plain": "."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:56.829093+00', 7, '2027-03-26 19:39:56.81+00'),
	('discord', '1619083542963159041', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Chaughts"}, {"plain": " ("}, {"code": "chaughts"}, {"plain": "): chess pieces that capture by jumping. Engine games are about even."}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": " ("}, {"code": "vs-checkers"}, {"plain": "): 12 diagonal men (White) vs chess army less a bishop (Black). Engine games clearly favour Black."}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " ("}, {"code": "vs-checkers-24"}, {"plain": "): 24 diagonal men (White) vs chess army (Black). Engine games clearly favour White."}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " ("}, {"code": "vs-checkers-16"}, {"plain": "): 16 diagonal men (White) vs chess army (Black). Engine games clearly favour Black."}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": " ("}, {"code": "vs-orthogonal"}, {"plain": "): 16 orthogonal men (White) vs chess army (Black). Engine games are about even."}, {"plain": "\n"}, {"bold": "Diagonal vs orthogonal"}, {"plain": " ("}, {"code": "diagonal-vs-orthogonal"}, {"plain": "): 16 diagonal men (White) vs 16 orthogonal men (Black). Engine games clearly favour Black."}, {"plain": "\n\n"}, {"plain": "Mark Hedden invented Chaughts (2000), and Daniil Frolov the other five (Chess vs checkers, 2010)."}, {"plain": " Which would you like to learn?"}], "board": null, "answers": null, "choices": [[{"label": "Chaughts", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers", "command": {"rules": ["vs-checkers", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 24", "command": {"rules": ["vs-checkers-24", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 16", "command": {"rules": ["vs-checkers-16", 0]}, "emphasis": "plain"}, {"label": "Chess vs orthogonal", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}, {"label": "Diagonal vs orthogonal", "command": {"rules": ["diagonal-vs-orthogonal", 0]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:57.772592+00', 6, '2027-03-26 19:39:57.76+00'),
	('discord', '1619083547694333952', '{"reach": "receipt", "message": {"game": 29, "text": [{"bold": "Game 29"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 1}, {"plain": "."}], "board": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[29, null], "board"]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:58.897734+00', 6, '2027-03-26 19:39:58.888+00'),
	('discord', '1619083551448236032', '{"reach": "receipt", "message": {"game": 33, "text": [{"bold": "Game 33"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 1}, {"plain": "."}], "board": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[33, null], "board"]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "thread_title": null}}', '2027-03-26 19:39:59.796989+00', 6, '2027-03-26 19:39:59.783+00');
INSERT INTO public.fixtures VALUES
	(1, 0, 1, 2, 15, 16, NULL),
	(1, 1, 2, 0, 17, 18, NULL),
	(1, 2, 0, 1, 19, 20, NULL),
	(4, 0, 2, NULL, NULL, NULL, '{4,0}'),
	(4, 0, 0, 1, 30, 31, NULL);
INSERT INTO public.games VALUES
	(1, 1, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-25 19:39:33.008+00', 6, 7, 2, 2, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-25 19:39:33.011533+00', '2026-12-28 19:39:33.011533+00', '2026-12-25 19:39:33.011533+00', '2026-12-28 01:39:33.011533+00', '2026-12-25 19:39:32.883774+00', '2026-12-25 19:39:33.011533+00', 'checkmate', 'white', NULL, false, NULL, NULL),
	(2, 1, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-25 19:39:33.416+00', 6, 7, 3, 3, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-25 19:39:33.431442+00', '2026-12-28 19:39:33.431442+00', '2026-12-25 19:39:33.431442+00', '2026-12-28 01:39:33.431442+00', '2026-12-25 19:39:33.29495+00', '2026-12-25 19:39:33.431442+00', 'stalemate', 'white', NULL, false, NULL, NULL),
	(3, 1, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', '7k/8/8/8/8/2K5/8/8 b - - 0 1', 1, 1, '2026-12-25 19:39:33.814+00', 6, 7, 4, 4, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-25 19:39:33.822637+00', '2026-12-28 19:39:33.822637+00', '2026-12-25 19:39:33.822637+00', '2026-12-28 01:39:33.822637+00', '2026-12-25 19:39:33.712235+00', '2026-12-25 19:39:33.822637+00', 'bare_kings', NULL, NULL, false, NULL, NULL),
	(4, 1, 'chaughts', '7k/8/8/8/8/8/8/KR6 w - - 99 80', '7k/8/8/8/8/8/1R6/K7 b - - 100 80', 1, 1, '2026-12-25 19:39:34.092+00', 6, 7, 5, 5, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-25 19:39:34.100008+00', '2026-12-28 19:39:34.100008+00', '2026-12-25 19:39:34.100008+00', '2026-12-28 01:39:34.100008+00', '2026-12-25 19:39:33.996711+00', '2026-12-25 19:39:34.100008+00', 'no_progress', NULL, NULL, false, NULL, NULL),
	(5, 1, 'chaughts', 'k7/8/8/8/8/8/8/4K2R w - - 0 1', 'k7/8/8/8/8/8/8/4K2R w - - 8 5', 8, 8, '2026-12-25 19:39:34.898+00', 6, 7, 6, 6, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-25 19:39:34.910818+00', '2026-12-28 19:39:34.910818+00', '2026-12-25 19:39:34.910818+00', '2026-12-28 01:39:34.910818+00', '2026-12-25 19:39:34.237581+00', '2026-12-25 19:39:34.910818+00', 'repetition', NULL, NULL, false, NULL, NULL),
	(6, 1, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', 1, 1, '2026-12-25 19:39:35.259+00', 6, 7, 7, 7, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-25 19:39:35.276235+00', '2026-12-28 19:39:35.276235+00', '2026-12-25 19:39:35.276235+00', '2026-12-28 01:39:35.276235+00', '2026-12-25 19:39:35.14044+00', '2026-12-25 19:39:35.276235+00', 'king_taken', 'white', NULL, false, NULL, NULL),
	(7, 1, 'vs-checkers', '7k/8/8/8/8/8/q7/D7 b - - 0 1', '7k/8/8/8/8/8/8/q7 w - - 0 2', 1, 1, '2026-12-25 19:39:35.636+00', 6, 7, 8, 8, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-25 19:39:35.649526+00', '2026-12-28 19:39:35.649526+00', '2026-12-25 19:39:35.649526+00', '2026-12-28 01:39:35.649526+00', '2026-12-25 19:39:35.493133+00', '2026-12-25 19:39:35.649526+00', 'all_taken', 'black', NULL, false, NULL, NULL),
	(8, 1, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', 2, 2, '2026-12-25 19:39:36.107+00', 6, 7, 9, 9, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-25 19:39:36.121472+00', '2026-12-28 19:39:36.121472+00', '2026-12-25 19:39:36.121472+00', '2026-12-28 01:39:36.121472+00', '2026-12-25 19:39:35.898871+00', '2026-12-25 19:39:36.22066+00', 'resignation', 'white', NULL, true, 1, NULL),
	(9, 1, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', 2, 2, '2026-12-25 19:39:36.505+00', 6, 7, 10, 10, NULL, DEFAULT, '[{"by": "white", "kind": "draw", "declined": false}]', '[[], []]', 3, '2026-12-25 19:39:36.510933+00', '2026-12-28 19:39:36.510933+00', '2026-12-25 19:39:36.510933+00', '2026-12-28 01:39:36.510933+00', '2026-12-25 19:39:36.301672+00', '2026-12-25 19:39:36.646217+00', 'agreement', NULL, NULL, true, 2, NULL),
	(10, 1, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', 1, 1, '2026-12-25 19:39:36.977+00', 6, 7, 11, 11, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-25 19:39:36.991509+00', '2026-12-28 19:39:36.991509+00', '2026-12-25 19:39:36.991509+00', '2026-12-28 01:39:36.991509+00', '2026-12-25 19:39:36.801416+00', '2026-12-25 19:39:37.043702+00', 'adjudicated', 'black', NULL, true, 3, NULL),
	(11, 1, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', 1, 1, '2026-12-25 19:39:37.351+00', 6, 7, 12, 12, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-25 19:39:37.363702+00', '2026-12-28 19:39:37.363702+00', '2026-12-25 19:39:37.363702+00', '2026-12-28 01:39:37.363702+00', '2026-12-25 19:39:37.196062+00', '2026-12-25 19:39:37.455902+00', 'annulled', NULL, NULL, true, NULL, NULL),
	(12, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-25 19:39:37.633+00', 6, 7, 13, 13, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-25 19:39:37.640084+00', '2026-12-28 19:39:37.640084+00', '2026-12-25 19:39:37.640084+00', '2026-12-28 01:39:37.640084+00', '2026-12-25 19:39:37.663164+00', '2026-12-25 19:39:37.908375+00', 'aborted', NULL, NULL, false, NULL, NULL),
	(15, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-25 19:39:38.382511+00', 7, 9, 14, 14, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-25 19:39:38.382511+00', '2026-12-28 19:39:38.382511+00', '2026-12-25 19:39:38.382511+00', '2026-12-28 01:39:38.382511+00', '2026-12-25 19:39:38.423239+00', '2026-12-25 19:39:38.613146+00', 'resignation', 'white', NULL, true, 4, 1),
	(16, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-25 19:39:38.382511+00', 9, 7, 15, 15, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-25 19:39:38.382511+00', '2026-12-28 19:39:38.382511+00', '2026-12-25 19:39:38.382511+00', '2026-12-28 01:39:38.382511+00', '2026-12-25 19:39:38.443321+00', '2026-12-25 19:39:38.613146+00', 'resignation', 'black', NULL, true, 5, 1),
	(19, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-25 19:39:38.382511+00', 6, 7, 18, 18, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-25 19:39:38.382511+00', '2026-12-28 19:39:38.382511+00', '2026-12-25 19:39:38.382511+00', '2026-12-28 01:39:38.382511+00', '2026-12-25 19:39:38.481097+00', '2026-12-25 19:39:38.7937+00', 'resignation', 'white', NULL, true, 8, 1),
	(20, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-25 19:39:38.382511+00', 7, 6, 19, 19, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-25 19:39:38.382511+00', '2026-12-28 19:39:38.382511+00', '2026-12-25 19:39:38.382511+00', '2026-12-28 01:39:38.382511+00', '2026-12-25 19:39:38.501389+00', '2026-12-25 19:39:38.7937+00', 'resignation', 'black', NULL, true, 9, 1),
	(21, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-25 19:39:40.558+00', 6, 7, 20, 20, NULL, DEFAULT, '[]', '[[], []]', 1, '2026-12-25 19:39:40.561839+00', '2026-12-26 19:39:40.561839+00', '2027-03-19 19:39:44.220605+00', '2027-03-25 19:39:44.220605+00', '2026-12-25 19:39:40.47558+00', '2027-03-19 19:39:44.242964+00', 'timeout', 'white', NULL, false, NULL, NULL),
	(22, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-25 19:39:40.673+00', 6, 7, 21, 21, NULL, DEFAULT, '[]', '[[], []]', NULL, '2026-12-25 19:39:40.681047+00', '2027-03-25 19:39:40.681047+00', '2027-03-26 19:39:46.275221+00', '2027-04-01 19:39:46.275221+00', '2026-12-25 19:39:40.697935+00', '2027-03-26 19:39:46.281584+00', 'abandoned', NULL, NULL, false, NULL, NULL),
	(17, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-25 19:39:38.382511+00', 9, 6, 16, 16, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-25 19:39:38.382511+00', '2026-12-28 19:39:38.382511+00', '2026-12-25 19:39:38.382511+00', '2026-12-28 01:39:38.382511+00', '2026-12-25 19:39:38.458539+00', '2026-12-25 19:39:38.613146+00', 'resignation', 'black', NULL, true, 6, 1),
	(18, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-25 19:39:38.382511+00', 6, 9, 17, 17, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-25 19:39:38.382511+00', '2026-12-28 19:39:38.382511+00', '2026-12-25 19:39:38.382511+00', '2026-12-28 01:39:38.382511+00', '2026-12-25 19:39:38.466916+00', '2026-12-25 19:39:38.613146+00', 'resignation', 'white', NULL, true, 7, 1),
	(24, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-25 19:39:53.038+00', 12, 7, 25, 26, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-03-26 19:39:53.143725+00', '2027-03-29 19:39:53.143725+00', '2027-03-26 19:39:53.143725+00', '2027-03-29 01:39:53.143725+00', '2027-03-26 19:39:52.244848+00', NULL, NULL, NULL, NULL, false, NULL, NULL),
	(25, 3, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-03-26 19:39:54.989861+00', 13, 14, 27, 27, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-03-26 19:39:54.989861+00', '2027-03-29 19:39:54.989861+00', '2027-03-26 19:39:54.989861+00', '2027-03-29 01:39:54.989861+00', '2027-03-26 19:39:54.323256+00', NULL, NULL, NULL, NULL, false, NULL, NULL),
	(26, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-03-26 19:39:56.021+00', 6, 7, 31, 31, NULL, DEFAULT, '[]', '[[["e7-e6", "a2-a3"]], []]', 5, '2027-03-26 19:39:56.033597+00', '2027-03-31 19:39:56.033597+00', '2027-03-26 19:39:56.033597+00', '2027-03-30 19:39:56.033597+00', '2027-03-26 19:39:55.796258+00', NULL, NULL, NULL, NULL, true, NULL, NULL),
	(27, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', 2, 2, '2027-03-26 19:39:56.81+00', 6, 7, 32, 32, NULL, DEFAULT, '[{"by": "black", "kind": "takeback", "declined": true}, {"by": "black", "kind": "draw", "declined": false}]', '[[], []]', 5, '2027-03-26 19:39:56.822328+00', '2027-03-31 19:39:56.822328+00', '2027-03-26 19:39:56.822328+00', '2027-03-30 19:39:56.822328+00', '2027-03-26 19:39:56.443902+00', NULL, NULL, NULL, NULL, false, NULL, NULL),
	(29, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-26 19:39:58.888+00', 6, 1, 34, 34, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-03-26 19:39:58.892414+00', '2027-06-24 19:39:58.892414+00', '2027-03-26 19:39:58.892414+00', '2027-04-01 19:39:58.892414+00', '2027-03-26 19:39:58.901544+00', NULL, NULL, NULL, 1, false, NULL, NULL),
	(30, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-26 19:39:59.573052+00', 6, 7, 35, 35, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-03-26 19:39:59.573052+00', '2027-03-31 19:39:59.573052+00', '2027-03-26 19:39:59.573052+00', '2027-03-30 19:39:59.573052+00', '2027-03-26 19:39:59.641778+00', NULL, NULL, NULL, NULL, false, NULL, 4),
	(31, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-26 19:39:59.573052+00', 7, 6, 36, 36, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-03-26 19:39:59.573052+00', '2027-03-31 19:39:59.573052+00', '2027-03-26 19:39:59.573052+00', '2027-03-30 19:39:59.573052+00', '2027-03-26 19:39:59.658967+00', NULL, NULL, NULL, NULL, false, NULL, 4),
	(33, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-26 19:39:59.783+00', 1, 6, 34, 34, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-03-26 19:39:59.787815+00', '2027-06-24 19:39:59.787815+00', '2027-03-26 19:39:59.787815+00', '2027-04-01 19:39:59.787815+00', '2027-03-26 19:39:59.807888+00', NULL, NULL, NULL, 1, false, NULL, NULL);
INSERT INTO public.imports OVERRIDING SYSTEM VALUE VALUES
	(1, 6, '[{"title": "? vs ? · Chess vs checkers · no result", "recording": {"fen": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "moves": ["c3-d4", "f7-f6"], "variant": "vs-checkers"}}]', '2027-03-26 19:39:57.458879+00');
INSERT INTO public.link_codes VALUES
	('F52B6D690A93', 'discord', 7, NULL, '2027-03-26 19:49:55.384632+00'),
	('51C1D9740989', 'discord', 8, 30, '2027-03-26 19:49:55.42958+00');
INSERT INTO public.matrix_menus OVERRIDING SYSTEM VALUE VALUES
	('!ZEJX-3z1_9ekrsBPbta6slvhx4NGuQwq4CdnEokdof0', '$ZnM5wZsUyvOPKgQFbnI3VULDfDb87w3EvXGOIPqCpBE', '', '$XAd6ZV-ZigPDDomW0VOb52WZxfHhb3thQsyjH2ht6U8', 10),
	('!ZEJX-3z1_9ekrsBPbta6slvhx4NGuQwq4CdnEokdof0', '$ZnM5wZsUyvOPKgQFbnI3VULDfDb87w3EvXGOIPqCpBE', '@ben-af07002c:localhost', '$imGwheuxnxw_K5GQeHEAUmd38ZjVy1nYg-RV30P6Y1s', 11),
	('!ZEJX-3z1_9ekrsBPbta6slvhx4NGuQwq4CdnEokdof0', '', '', '$cDP5wdm6hJpQp1eVpqwe3SfIOeF008o6dirA8SCt-mU', 19);
INSERT INTO public.matrix_rooms VALUES
	('!rmZywq0Bc4hGN4WKqh5tgWfiIICjSak5fRWa_gm7OZY', '@cat-eb529828:localhost', '$nDSi9m0CrFj1iN9Dza6flJ18hvPk3fFXJp3W2NbfsZE', '2026-12-25 19:39:51.67+00'),
	('!ZEJX-3z1_9ekrsBPbta6slvhx4NGuQwq4CdnEokdof0', NULL, '$wmHpHT3RZ_bWdZqGMDh8YSf8Wj2s1tuwGafAGfZueEM', '2026-12-25 19:39:57.498+00');
INSERT INTO public.moves VALUES
	(1, 1, 'Qh1-h8#', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', '2026-12-25 19:39:33.020775+00'),
	(2, 1, 'Ne4-f6#', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', '2026-12-25 19:39:33.449398+00'),
	(3, 1, 'Ka1xc3', '7k/8/8/8/8/2K5/8/8 b - - 0 1', '2026-12-25 19:39:33.838213+00'),
	(4, 1, 'Rb1-b2', '7k/8/8/8/8/8/1R6/K7 b - - 100 80', '2026-12-25 19:39:34.106947+00'),
	(5, 1, 'Rh1-h2', 'k7/8/8/8/8/8/7R/4K3 b - - 1 1', '2026-12-25 19:39:34.366572+00'),
	(5, 2, 'Ka8-b8', '1k6/8/8/8/8/8/7R/4K3 w - - 2 2', '2026-12-25 19:39:34.454602+00'),
	(5, 3, 'Rh2-h1', '1k6/8/8/8/8/8/8/4K2R b - - 3 2', '2026-12-25 19:39:34.547151+00'),
	(5, 4, 'Kb8-a8', 'k7/8/8/8/8/8/8/4K2R w - - 4 3', '2026-12-25 19:39:34.625486+00'),
	(5, 5, 'Rh1-h2', 'k7/8/8/8/8/8/7R/4K3 b - - 5 3', '2026-12-25 19:39:34.696742+00'),
	(5, 6, 'Ka8-b8', '1k6/8/8/8/8/8/7R/4K3 w - - 6 4', '2026-12-25 19:39:34.784898+00'),
	(5, 7, 'Rh2-h1', '1k6/8/8/8/8/8/8/4K2R b - - 7 4', '2026-12-25 19:39:34.855366+00'),
	(5, 8, 'Kb8-a8', 'k7/8/8/8/8/8/8/4K2R w - - 8 5', '2026-12-25 19:39:34.913657+00'),
	(6, 1, 'c3xe5', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', '2026-12-25 19:39:35.279057+00'),
	(7, 1, 'Qa2xa1', '7k/8/8/8/8/8/8/q7 w - - 0 2', '2026-12-25 19:39:35.654287+00'),
	(8, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD b kq - 0 1', '2026-12-25 19:39:36.045217+00'),
	(8, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', '2026-12-25 19:39:36.138161+00'),
	(9, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-25 19:39:36.443451+00'),
	(9, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', '2026-12-25 19:39:36.539008+00'),
	(10, 1, 'a3-a4', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-25 19:39:36.994522+00'),
	(11, 1, 'b3-a4', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', '2026-12-25 19:39:37.37487+00'),
	(21, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2026-12-25 19:39:40.567515+00'),
	(24, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-26 19:39:53.146035+00'),
	(25, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-26 19:39:55.005389+00'),
	(26, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-26 19:39:56.045072+00'),
	(27, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-26 19:39:56.740493+00'),
	(27, 2, 'e7-e6', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', '2027-03-26 19:39:56.841497+00');
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(121, '9577676f-2329-44ff-aa3a-18ac58ea017d', 24, NULL, 'null', NULL, 'sent', '$XgkgRq5JbZiO9_ATjWS-R3VKy5kzNXwPQwYBsg7S29Y', '2027-03-26 19:39:50.139228+00'),
	(160, '4032aae9-381f-414b-bac3-90b8051c4077', 1, NULL, 'null', NULL, 'sent', '1619083541289631744', '2027-03-26 19:39:57.280438+00'),
	(125, 'db25a19f-08f6-4044-9052-073ae33ba228', 23, 24, 'null', 25, 'sent', '$ZnM5wZsUyvOPKgQFbnI3VULDfDb87w3EvXGOIPqCpBE', '2027-03-26 19:39:52.237465+00'),
	(139, 'ba3cf1bf-d5f3-47b6-b1d4-0b2d14edf2a7', 1, NULL, 'null', NULL, 'sent', '1619083532406095873', '2027-03-26 19:39:55.199669+00'),
	(141, 'ffc26209-632c-48b5-b77d-3e1f29005ed4', 1, NULL, 'null', NULL, 'sent', '1619083532628393984', '2027-03-26 19:39:55.258054+00'),
	(140, '34b8002a-e675-45d9-bb95-65256db54b67', 23, NULL, 'null', NULL, 'sent', '$-N0HdySQQHFKmzFtxDFq9lNu5z90_GUPD_8kE1J2RPQ', '2027-03-26 19:39:55.208011+00'),
	(147, '62090cb0-34b7-4993-bbff-47e55d70ec9a', 31, 26, 'null', NULL, 'sent', '1619083535937699840', '2027-03-26 19:39:56.049556+00'),
	(155, '6250f4da-7db3-4576-8638-e941890edec3', 32, 27, 'null', NULL, 'sent', '1619083539733544960', '2027-03-26 19:39:56.955371+00'),
	(156, '8529e5ad-42dd-460e-a34e-efe7177646b8', 32, 27, 'null', NULL, 'sent', '1619083540043923456', '2027-03-26 19:39:57.030067+00'),
	(161, '7986124c-8223-4d92-ab8c-6bcbe5f8f9df', 23, NULL, 'null', NULL, 'sent', '$wmHpHT3RZ_bWdZqGMDh8YSf8Wj2s1tuwGafAGfZueEM', '2027-03-26 19:39:57.298235+00'),
	(165, 'cd3421f1-f96b-43a4-830b-cb52cac879cf', 1, 8, '{"game": 8, "text": [{"bold": "Game 8"}, {"plain": " · Chess vs checkers 24"}, {"plain": "\n"}, {"plain": "Review of "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ". The higher the line, the better White stood. "}, {"plain": "The turning point follows."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": {"advantage": [[0.087277375, -0.024994792, 0.2705897], [1]]}, "thread_title": null}', NULL, 'pending', NULL, '2027-03-26 19:39:59.371039+00'),
	(166, '56194020-c4ad-46a6-aea0-caf7481b9da1', 1, 8, '{"game": 8, "text": [{"bold": "Turning point 1"}, {"plain": " · "}, {"name": 7}, {"plain": " played 1… "}, {"code": "a7-a6"}, {"plain": ", and Black''s chances fell from 51% to 36%. Better was "}, {"code": "c7-c6"}, {"plain": ", as drawn."}], "board": {"fen": "rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD b kq - 0 1", "marks": {"suggested": ["c7-c6"]}, "theme": "brown", "bottom": "black", "variant": "vs-checkers-24", "with_text": false}, "answers": null, "choices": [[{"label": "Step through", "command": {"game": [[8, null], {"replay": {"at": 1}}]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-03-26 19:39:59.371731+00'),
	(171, '2cfbb2a3-2519-4fe7-918e-8092816c0b87', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 7}, {"plain": " has joined, which makes 2 players."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-03-26 19:39:59.488071+00'),
	(172, '6e908f42-7990-42a1-bbee-8167fd5f8f79', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 7}, {"plain": " has joined, which makes 2 players."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-03-26 19:39:59.491694+00'),
	(122, 'db68665b-1b6c-4c91-83e1-6e2120d6f538', 24, NULL, 'null', NULL, 'sent', '$nDSi9m0CrFj1iN9Dza6flJ18hvPk3fFXJp3W2NbfsZE', '2027-03-26 19:39:51.602417+00'),
	(143, '232f1ffa-7b64-4a05-a53e-aa37fe9434f8', 23, NULL, 'null', NULL, 'sent', '$8eHWpYJxLqDW0-0e_Xm-t8B014jCABW5XiAzqojJ6jk', '2027-03-26 19:39:55.480883+00'),
	(167, '2774e184-4777-45f5-b1cf-17833154d3cd', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 8}, {"plain": " invites up to 64 players to a Swiss of Chaughts: casual, 5 days a move. Each pairing is two games, one with each side, and running out of time loses at once."}], "board": null, "answers": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-03-26 19:39:59.397172+00'),
	(168, '9b4c3460-36de-4446-8396-c80e156ad01d', 23, NULL, 'null', NULL, 'sent', '$cDP5wdm6hJpQp1eVpqwe3SfIOeF008o6dirA8SCt-mU', '2027-03-26 19:39:59.397996+00'),
	(123, '0eee7824-5059-4fae-84fa-685f547cf373', 1, NULL, 'null', NULL, 'sent', '1619083518317428736', '2027-03-26 19:39:51.828293+00'),
	(124, 'c3d3280b-f51e-44e6-9b02-ce694b8c5010', 23, NULL, 'null', NULL, 'sent', '$RCGpMtTJ0xvkW_K4ev3T6DGziM8Jq0kojym_8W_xV48', '2027-03-26 19:39:51.84201+00'),
	(144, '82416626-fca9-48d2-a4de-a918291a29bc', 1, 26, 'null', 31, 'sent', '1619083535014952960', '2027-03-26 19:39:55.778633+00'),
	(145, '9309d022-b3a2-4a69-aa8b-13eb36a106b0', 31, 26, 'null', NULL, 'sent', '1619083535430189056', '2027-03-26 19:39:55.797378+00'),
	(146, '7b4e3c6c-bfda-4c92-b89d-26a17193a7b7', 23, 26, 'null', NULL, 'sent', '$6qDlRjdjJv3XwcnjIXSu98XfXGIWiqY4XAcnBL35jls', '2027-03-26 19:39:55.797954+00'),
	(150, '9a516e16-122f-46ac-b360-c237e5acf484', 1, 27, 'null', 32, 'sent', '1619083537812553728', '2027-03-26 19:39:56.442924+00'),
	(151, 'c98d2544-ab85-4326-9b4d-11d0545647be', 32, 27, 'null', NULL, 'sent', '1619083538198429696', '2027-03-26 19:39:56.448779+00'),
	(169, 'faeadda7-9260-4f6b-945b-8030a1dc62f2', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-03-26 19:39:59.443122+00'),
	(173, '1b7fe5b3-317f-4cc8-a4d5-03da09fd5a19', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 8}, {"plain": " has joined, which makes 3 players."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-03-26 19:39:59.545437+00'),
	(174, 'c7fbc396-f8c9-4372-8365-c138e521726d', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 8}, {"plain": " has joined, which makes 3 players."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-03-26 19:39:59.546456+00'),
	(183, 'cfda870f-6542-469c-bf02-e44c88f00d7f', 1, NULL, '{"game": null, "text": [{"bold": "Challenge 32"}, {"plain": " · "}, {"name": 8}, {"plain": " challenges "}, {"plain": "anyone"}, {"plain": " to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": 16 orthogonal men (White) vs chess army (Black)."}, {"plain": " Engine games are about even."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", casual, 5 days a move"}, {"plain": ". The challenge ends "}, {"time": "2027-04-02T19:39:59.683435Z"}, {"plain": "; until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 32]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 32]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-03-26 19:39:59.697891+00'),
	(184, '1f80dda2-c2bf-4753-b946-140d7c5b1053', 23, NULL, '{"game": null, "text": [{"bold": "Challenge 32"}, {"plain": " · "}, {"name": 8}, {"plain": " challenges "}, {"plain": "anyone"}, {"plain": " to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": 16 orthogonal men (White) vs chess army (Black)."}, {"plain": " Engine games are about even."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", casual, 5 days a move"}, {"plain": ". The challenge ends "}, {"time": "2027-04-02T19:39:59.683435Z"}, {"plain": "; until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 32]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 32]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-03-26 19:39:59.701441+00'),
	(170, '73574e1e-8a82-4b04-a682-0ee397bf3c0a', 23, NULL, 'null', NULL, 'sent', '$owgpwMkApiQ6zn3XInyZ2Jd73vZtlSiFZce-jsxkb4g', '2027-03-26 19:39:59.444004+00'),
	(126, 'e7689df9-7864-4d88-93dd-6b4c741ae3a3', 1, 24, 'null', 26, 'sent', '1619083519915458560', '2027-03-26 19:39:52.240426+00'),
	(128, 'a9b0469e-cc04-457c-b37d-533b31138fa2', 26, 24, 'null', NULL, 'sent', '1619083520083230720', '2027-03-26 19:39:52.243647+00'),
	(130, 'dbe97f05-42fd-4ee7-b04f-f70075f48217', 26, 24, 'null', NULL, 'sent', '1619083520162922496', '2027-03-26 19:39:52.246547+00'),
	(127, 'c68dd596-cfa4-4ace-a815-bb4b45dd6ea0', 25, 24, 'null', NULL, 'sent', '$xxasT39HZB7jW8nkw4rmmUo1gJhjbgUmE7p6j1g_sQ4', '2027-03-26 19:39:52.243184+00'),
	(129, '0235a143-63c7-4e7c-bacd-bc325609a87d', 25, 24, 'null', NULL, 'sent', '$EoWS6qrZFKbuDWHhLnWT29Ra2yTS-QIAear7OIhDHXo', '2027-03-26 19:39:52.245721+00'),
	(142, '5425c522-a2cb-41e9-b0d8-ab8c5ef65672', 1, NULL, 'null', NULL, 'sent', '1619083533496614912', '2027-03-26 19:39:55.480502+00'),
	(175, '17500e4f-14d2-4b86-bac4-5d90011898aa', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}], "board": null, "answers": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-03-26 19:39:59.608144+00'),
	(131, '06da6bb6-d477-41bc-8252-183f3cb833d5', 26, 24, 'null', NULL, 'sent', '1619083523719692288', '2027-03-26 19:39:53.147315+00'),
	(132, '8fd3b056-c812-46d9-8fa5-a953a1ce72aa', 25, 24, 'null', NULL, 'sent', '$XAd6ZV-ZigPDDomW0VOb52WZxfHhb3thQsyjH2ht6U8', '2027-03-26 19:39:53.149932+00'),
	(148, '586ddace-135c-4ee2-9ceb-bf3cc6a8ab5e', 1, NULL, 'null', NULL, 'sent', '1619083536600399872', '2027-03-26 19:39:56.210903+00'),
	(149, '55e7b0f1-ed7f-440e-9e00-507363f1a278', 23, NULL, 'null', NULL, 'sent', '$k8bhMJn2KrEHR2dZU9PZT1FmnugoSwszVgtu_ugW9TE', '2027-03-26 19:39:56.21134+00'),
	(162, '7bbd53ec-e51d-442d-8cab-168fe96cbc5f', 33, NULL, '{"game": null, "text": [{"bold": "Challenge 28"}, {"plain": " · "}, {"name": 8}, {"plain": " challenges "}, {"ping": 6}, {"plain": " to "}, {"bold": "Chaughts"}, {"plain": ": chess pieces that capture by jumping."}, {"plain": " Engine games are about even."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", casual, 5 days a move"}, {"plain": ". The challenge ends "}, {"time": "2027-04-02T19:39:57.786847Z"}, {"plain": "; until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 28]}, "emphasis": "main"}, {"label": "Decline", "command": {"respond": ["decline", 28]}, "emphasis": "plain"}, {"label": "Cancel", "command": {"respond": ["cancel", 28]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-03-26 19:39:57.813106+00'),
	(176, '6f8ce235-7097-4cd5-9845-7a808d1f5636', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}], "board": null, "answers": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-03-26 19:39:59.609417+00'),
	(177, 'd0574d85-5378-4226-ac0f-a731a8611901', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"ping": 8}, {"plain": " has a bye in round 1, which scores 2 points."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-03-26 19:39:59.610126+00'),
	(178, 'ea134195-e77f-4ead-8a4d-b99ee2016c54', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"ping": 8}, {"plain": " has a bye in round 1, which scores 2 points."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-03-26 19:39:59.626937+00'),
	(133, '265f6a1d-7935-48da-ba6b-06eeb4582039', 25, 24, 'null', NULL, 'sent', '$imGwheuxnxw_K5GQeHEAUmd38ZjVy1nYg-RV30P6Y1s', '2027-03-26 19:39:53.772845+00'),
	(152, 'f5d32d09-34ef-487c-a8b6-b0c7d775f748', 23, 27, 'null', NULL, 'sent', '$sIejRUnWB3UvfB0-ECmZEuTsc0v8hIznofLqaEZvPO0', '2027-03-26 19:39:56.453268+00'),
	(179, 'b75cc20d-f99d-43f0-b291-1ff54a0dd03d', 1, 30, '{"game": 30, "text": [{"bold": "Game 30"}, {"plain": " · Chaughts"}, {"plain": " has begun: "}, {"name": 6}, {"plain": " (White)"}, {"plain": " vs "}, {"ping": 7}, {"plain": " (Black)"}, {"plain": ", casual, 5 days a move."}, {"plain": " It counts for tournament 4."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": [{"plain": "Game 30: "}, {"name": 6}, {"plain": " vs "}, {"name": 7}]}', 35, 'pending', NULL, '2027-03-26 19:39:59.636151+00'),
	(180, 'db472348-89d7-4e97-abd6-dbd63417ee26', 35, 30, '{"game": 30, "text": [{"bold": "Game 30"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"ping": 6}, {"plain": " to move (White)"}, {"plain": ", due "}, {"time": "2027-03-31T19:39:59.573052Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "bottom": "white", "variant": "chaughts", "with_text": false}, "answers": null, "choices": [[{"label": "Move", "command": {"game": [[30, 0], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "More", "command": {"game": [[30, null], "menu"]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-03-26 19:39:59.643+00'),
	(181, 'a137f501-8ef6-443e-abbe-2ec9e5748582', 1, 31, '{"game": 31, "text": [{"bold": "Game 31"}, {"plain": " · Chaughts"}, {"plain": " has begun: "}, {"name": 7}, {"plain": " (White)"}, {"plain": " vs "}, {"ping": 6}, {"plain": " (Black)"}, {"plain": ", casual, 5 days a move."}, {"plain": " It counts for tournament 4."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": [{"plain": "Game 31: "}, {"name": 7}, {"plain": " vs "}, {"name": 6}]}', 36, 'pending', NULL, '2027-03-26 19:39:59.65315+00'),
	(182, 'd5c5811f-55ca-430a-8d33-4590c19db8a0', 36, 31, '{"game": 31, "text": [{"bold": "Game 31"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"ping": 7}, {"plain": " to move (White)"}, {"plain": ", due "}, {"time": "2027-03-31T19:39:59.573052Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "bottom": "white", "variant": "chaughts", "with_text": false}, "answers": null, "choices": [[{"label": "Move", "command": {"game": [[31, 0], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "More", "command": {"game": [[31, null], "menu"]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-03-26 19:39:59.659837+00'),
	(134, 'cfe9b174-5576-4f11-a782-f1f4dac22bd4', 27, NULL, 'null', NULL, 'sent', 'cfe9b17455764f11a782f1f4dac22bd4', '2027-03-26 19:39:54.202186+00'),
	(153, 'fb792510-00df-4de1-9846-99bf8e7426d8', 32, 27, 'null', NULL, 'sent', '1619083538903072768', '2027-03-26 19:39:56.758446+00'),
	(135, 'fbec7f60-15db-4c0b-8c5c-7bf73589f6c1', 27, 25, 'null', 28, 'sent', 'fbec7f6015db4c0b8c5c7bf73589f6c1', '2027-03-26 19:39:54.317219+00'),
	(136, 'e9be52ce-06ce-4fbe-9332-7492bd4fb2d0', 27, 25, 'null', NULL, 'sent', 'e9be52ce06ce4fbe93327492bd4fb2d0', '2027-03-26 19:39:54.320512+00'),
	(137, 'dfe4a496-ffdf-4f25-bcd1-f1b4935ade16', 27, 25, 'null', NULL, 'sent', 'dfe4a496ffdf4f25bcd1f1b4935ade16', '2027-03-26 19:39:54.32951+00'),
	(154, '7cda1ea2-8abe-4864-9d11-25739c8584f8', 32, 27, 'null', NULL, 'sent', '1619083539330891776', '2027-03-26 19:39:56.8446+00'),
	(163, '018b18e1-5cef-43d4-b91b-13afe659d38a', 34, 29, 'null', NULL, 'sent', '1619083547857911808', '2027-03-26 19:39:58.900348+00'),
	(164, '1fbaa258-8a59-491e-8c51-7937d1ef7c42', 34, 29, 'null', NULL, 'sent', '1619083547895660544', '2027-03-26 19:39:58.902298+00'),
	(185, '538b568c-0a93-40cc-9a86-305ea5f40b05', 34, 33, '{"game": 33, "text": [{"bold": "Game 33"}, {"plain": " · Chaughts"}, {"plain": " has begun: "}, {"name": 1}, {"plain": " (White)"}, {"plain": " vs "}, {"name": 6}, {"plain": " (Black)"}, {"plain": ", casual, no clock."}, {"plain": " Games against the computer are never rated."}], "board": null, "answers": null, "choices": [], "time_zone": null, "attachment": null, "thread_title": [{"plain": "Game 33: "}, {"name": 1}, {"plain": " vs "}, {"name": 6}]}', NULL, 'pending', NULL, '2027-03-26 19:39:59.802959+00'),
	(138, '37b878f0-fe5c-4061-bf01-5c698a453420', 27, 25, 'null', NULL, 'sent', '37b878f0fe5c4061bf015c698a453420', '2027-03-26 19:39:55.007188+00'),
	(157, 'a1b57bb9-733d-4048-8d67-c052a9cde46a', 32, 27, 'null', NULL, 'sent', '1619083540228472832', '2027-03-26 19:39:57.073946+00'),
	(158, '1aefaefa-c564-442a-836a-5a8a32bb2981', 1, NULL, 'null', NULL, 'sent', '1619083540710817792', '2027-03-26 19:39:57.154945+00'),
	(159, '830f7c3c-07c6-4a94-980b-5236a3ee640e', 23, NULL, 'null', NULL, 'sent', '$Lu4_pnWoaYTmoioxGaZVJMlJ37VBsS3qUgLnBbkhTQs', '2027-03-26 19:39:57.164671+00'),
	(114, 'f44be83c-2bc9-4a5a-8c17-0e652728a9ee', 22, 21, '{"game": 21, "text": [{"bold": "Game 21"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"ping": 7}, {"plain": ", it is your move against "}, {"name": 6}, {"plain": ". Your time is up. A move still counts, but you lose on time "}, {"time": "2027-01-02T19:39:40.561839Z"}, {"plain": "."}], "board": null, "answers": null, "choices": [[{"label": "Move", "command": {"game": [[21, 1], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "Show the board", "command": {"game": [[21, null], "board"]}, "emphasis": "plain"}]], "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'set_aside', NULL, '2026-12-26 19:39:42.200167+00'),
	(118, 'b9dc4776-186c-44f3-ab66-93d6830cce74', 23, NULL, 'null', NULL, 'sent', '$jOo0LE7YIlccwFRhSPWaEv8q3pJg7SBN1HRWnmvdJ5E', '2027-03-26 19:39:47.780624+00'),
	(120, '003e2a88-63cd-42cf-9cb9-5fd61f7a2e27', 1, NULL, 'null', NULL, 'sent', '1619083504060989440', '2027-03-26 19:39:48.444089+00'),
	(119, '4580b4aa-437e-4c06-80cb-98c4a7e2bb46', 23, NULL, 'null', NULL, 'sent', '$0B3Esha4hpinnouoXQJtdHC30kNGUkDbeuo9Euwvj6s', '2027-03-26 19:39:48.432046+00');
INSERT INTO public.places OVERRIDING SYSTEM VALUE VALUES
	(8, 'discord', 'thread', '1586106153912238080', 1, 1, 7, false, '2026-12-25 19:39:35.717857+00', 2, 0, NULL, NULL),
	(28, 'terminal', 'thread', NULL, 3, 27, 25, true, '-infinity', 0, 0, NULL, NULL),
	(34, 'discord', 'direct', '1586106128247291904', NULL, NULL, NULL, false, '2027-03-26 19:40:19.860485+00', 2, 0, NULL, NULL),
	(31, 'discord', 'thread', '1619083535014952960', 1, 1, 26, false, '2027-03-26 19:39:56.111821+00', 2, 0, NULL, NULL),
	(6, 'discord', 'thread', '1586106148686135296', 1, 1, 5, false, '2026-12-25 19:39:34.969081+00', 9, 0, NULL, NULL),
	(2, 'discord', 'thread', '1586106143007047680', 1, 1, 1, false, '2026-12-25 19:39:33.090549+00', 2, 0, NULL, NULL),
	(18, 'discord', 'thread', '1586106167774412800', 1, 1, 19, false, '2026-12-25 19:39:38.940608+00', 1, 0, NULL, NULL),
	(5, 'discord', 'thread', '1586106147650142208', 1, 1, 4, false, '2026-12-25 19:39:34.156536+00', 2, 0, NULL, NULL),
	(22, 'discord', 'direct', '1586106128247291905', NULL, NULL, NULL, true, '2026-12-26 19:39:42.236514+00', 1, 0, NULL, NULL),
	(10, 'discord', 'thread', '1586106157326401536', 1, 1, 9, false, '2026-12-25 19:39:36.749176+00', 5, 0, NULL, NULL),
	(17, 'discord', 'thread', '1586106167493394432', 1, 1, 18, false, '2026-12-25 19:39:38.941642+00', 1, 0, NULL, NULL),
	(14, 'discord', 'thread', '1586106166713253888', 1, 1, 15, false, '2026-12-25 19:39:38.804418+00', 2, 0, NULL, NULL),
	(3, 'discord', 'thread', '1586106144735100928', 1, 1, 2, false, '2026-12-25 19:39:33.51657+00', 2, 0, NULL, NULL),
	(15, 'discord', 'thread', '1586106166981689344', 1, 1, 16, false, '2026-12-25 19:39:38.820035+00', 2, 0, NULL, NULL),
	(19, 'discord', 'thread', '1586106167958962176', 1, 1, 20, false, '2026-12-25 19:39:38.982593+00', 1, 0, NULL, NULL),
	(12, 'discord', 'thread', '1586106161076109312', 1, 1, 11, false, '2026-12-25 19:39:37.578138+00', 3, 0, NULL, NULL),
	(32, 'discord', 'thread', '1619083537812553728', 1, 1, 27, false, '2027-03-26 19:39:57.127019+00', 6, 0, NULL, NULL),
	(7, 'discord', 'thread', '1586106152398094336', 1, 1, 6, false, '2026-12-25 19:39:35.350039+00', 2, 0, NULL, NULL),
	(9, 'discord', 'thread', '1586106155673845760', 1, 1, 8, false, '2026-12-25 19:39:36.274797+00', 4, 0, NULL, NULL),
	(16, 'discord', 'thread', '1586106167178821632', 1, 1, 17, false, '2026-12-25 19:39:38.826236+00', 1, 0, NULL, NULL),
	(4, 'discord', 'thread', '1586106146458959872', 1, 1, 3, false, '2026-12-25 19:39:33.876986+00', 2, 0, NULL, NULL),
	(26, 'discord', 'thread', '1619083519915458560', 1, 1, 24, false, '2027-03-26 19:39:53.189805+00', 2, 0, NULL, NULL),
	(27, 'terminal', 'channel', '#terminal room', 3, NULL, NULL, false, '2027-03-26 19:39:55.039616+00', 3, 0, NULL, NULL),
	(20, 'discord', 'thread', '1586106174850203648', 1, 1, 21, false, '2027-03-19 19:39:44.297268+00', 4, 0, NULL, NULL),
	(24, 'matrix', 'direct', '@cat-eb529828:localhost', NULL, NULL, NULL, false, '2027-03-26 19:39:51.710597+00', 2, 0, NULL, NULL),
	(11, 'discord', 'thread', '1586106159469690880', 1, 1, 10, false, '2026-12-25 19:39:37.144331+00', 3, 0, NULL, NULL),
	(29, 'discord', 'direct', '1586106141245440000', NULL, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL),
	(13, 'discord', 'thread', '1586106163055820800', 1, 1, 12, false, '2026-12-25 19:39:37.98425+00', 2, 0, NULL, NULL),
	(21, 'discord', 'thread', '1586106175731007488', 1, 1, 22, false, '2027-03-26 19:39:46.324638+00', 3, 0, NULL, NULL),
	(33, 'discord', 'channel', '1619083543047045120', 1, NULL, NULL, true, '2027-03-26 19:39:58.870334+00', 2, 1, NULL, NULL),
	(25, 'matrix', 'thread', '!ZEJX-3z1_9ekrsBPbta6slvhx4NGuQwq4CdnEokdof0 $ZnM5wZsUyvOPKgQFbnI3VULDfDb87w3EvXGOIPqCpBE', 1, 23, 24, false, '2027-03-26 19:39:53.87204+00', 3, 0, NULL, NULL),
	(1, 'discord', 'channel', '1586106128243097600', 1, NULL, NULL, false, '2027-03-26 19:40:00.401944+00', 55, 1, 23, NULL),
	(30, 'discord', 'channel', '1619083533110738944', 1, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL),
	(35, 'discord', 'thread', NULL, 1, 1, 30, false, '-infinity', 0, 0, NULL, NULL),
	(36, 'discord', 'thread', NULL, 1, 1, 31, false, '-infinity', 0, 0, NULL, NULL),
	(23, 'matrix', 'channel', '!ZEJX-3z1_9ekrsBPbta6slvhx4NGuQwq4CdnEokdof0', 1, NULL, NULL, false, '2027-03-26 19:40:19.788887+00', 11, 0, 1, 2);
INSERT INTO public.platforms VALUES
	('terminal', '2027-03-26 19:39:55.047286+00'),
	('discord', '2027-03-26 19:39:58.56358+00'),
	('matrix', '2027-03-26 19:39:59.0445+00');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES
	(1, 'Computer (level 1)', '{}', '{}', 1),
	(2, 'Computer (level 2)', '{}', '{}', 2),
	(3, 'Computer (level 3)', '{}', '{}', 3),
	(4, 'Computer (level 4)', '{}', '{}', 4),
	(5, 'Computer (level 5)', '{}', '{}', 5),
	(8, 'carol', '{}', '{}', NULL),
	(7, 'bob', '{"theme": "brown", "confirm": false, "automove": false, "time_zone": null, "text_board": false, "orientation": "mine", "dm_reminders": true}', '{"year": 0, "until": null, "days_used": 0}', NULL),
	(10, 'ann', '{}', '{}', NULL),
	(6, 'alice', '{"theme": "brown", "confirm": false, "automove": false, "time_zone": null, "text_board": false, "orientation": "mine", "dm_reminders": false}', '{"year": 2027, "until": null, "days_used": 0}', NULL),
	(12, 'ben', '{}', '{}', NULL),
	(13, 'ann', '{}', '{}', NULL),
	(14, 'ben', '{}', '{}', NULL),
	(15, 'dave', '{"theme": "color_blind", "confirm": true, "automove": true, "time_zone": "Europe/Berlin", "text_board": true, "orientation": "black", "dm_reminders": true}', '{"year": 2027, "until": "2027-04-05T19:39:55.141554Z", "days_used": 10}', NULL),
	(9, 'Anonymous', '{}', '{}', NULL);
INSERT INTO public.ratings VALUES
	(1, 'vs-checkers-24', 7, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, '{1337.6891}'),
	(1, 'vs-orthogonal', 7, 1662.3108939062977, 290.3189637179804, 0.05999967537233814, '{1662.3109}'),
	(1, 'chaughts', 9, 1180.7984487888302, 222.20777436438453, 0.05999751473225517, '{1337.6891,1279.6829,1214.9269,1180.7985}'),
	(1, 'vs-checkers-16', 7, 1500, 290.31896161384265, 0.05999896144314354, '{1500}'),
	(1, 'vs-checkers-24', 6, 1662.3108939062977, 290.3189637179804, 0.05999967537233814, '{1662.3109}'),
	(1, 'vs-orthogonal', 6, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, '{1337.6891}'),
	(1, 'chaughts', 6, 1835.6031419431547, 204.51986716041608, 0.059997518044517376, '{1600.5247,1645.9908,1778.7363,1835.6031}'),
	(1, 'vs-checkers-16', 6, 1500, 290.31896161384265, 0.05999896144314354, '{1500}'),
	(1, 'chaughts', 7, 1531.3284835532477, 204.30601704328436, 0.05999800096385048, '{1662.3109,1720.3171,1588.0667,1531.3285}');
INSERT INTO public.shards VALUES
	('terminal', 1, 0, '2027-03-26 19:39:55.047286+00'),
	('discord', 1, 0, '2027-03-26 19:39:58.56358+00'),
	('matrix', 1, 0, '2027-03-26 19:39:59.0445+00');
INSERT INTO public.tournaments OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 8, 'Spring cup', 'round_robin', 'chaughts', 3, true, 'finished', 3, 3, 8),
	(2, 1, 8, NULL, 'swiss', 'chaughts', 3, false, 'cancelled', 0, 0, 0),
	(3, 1, 8, 'Winter cup', 'round_robin', 'chaughts', 5, false, 'open', 0, 0, 0),
	(4, 1, 8, 'Summer cup', 'swiss', 'chaughts', 5, false, 'running', 3, 0, 0);
SELECT pg_catalog.setval('public.analyses_id_seq', 1, true);
SELECT pg_catalog.setval('public.clubs_id_seq', 5, true);
SELECT pg_catalog.setval('public.engine_jobs_id_seq', 4, true);
SELECT pg_catalog.setval('public.entrants_id_seq', 8, true);
SELECT pg_catalog.setval('public.game_numbers', 33, true);
SELECT pg_catalog.setval('public.imports_id_seq', 1, true);
SELECT pg_catalog.setval('public.matrix_menus_serial_seq', 19, true);
SELECT pg_catalog.setval('public.outbox_id_seq', 185, true);
SELECT pg_catalog.setval('public.places_id_seq', 36, true);
SELECT pg_catalog.setval('public.players_id_seq', 15, true);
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
CREATE INDEX matrix_rooms_direct_with_idx ON public.matrix_rooms USING btree (direct_with);
CREATE INDEX outbox_created_at_idx ON public.outbox USING btree (created_at);
CREATE INDEX outbox_place_id_id_idx ON public.outbox USING btree (place_id, id) WHERE (state = 'pending'::text);
CREATE INDEX places_parent_id_idx ON public.places USING btree (parent_id);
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
