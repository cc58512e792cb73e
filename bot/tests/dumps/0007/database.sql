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
	(1, 'games', '2026-12-27 06:14:47.16925+00', true, '\x148e96394ebc8e27faa6713305a3e4f9592198d034612b189c6c87d6cddeb80903d0cf02294e57e4cb9ae3c2c76dc29f', 38313761),
	(2, 'matrix and links', '2026-12-27 06:14:47.208564+00', true, '\x6d16955be5b4e636390796ae6e61f6e20f24f959ab610299fa1f32ba115cd07a83d57a7a0719f4522cc697330e3c9fa9', 9426688),
	(3, 'computer', '2026-12-27 06:14:47.218403+00', true, '\xde511d33c5d88638f85bb592fc85cdc428f7baf94d1b19586a775e5bd1d878ad09e8be3bae8d4e4f37cc32e74cab587c', 7123118),
	(4, 'clubs', '2026-12-27 06:14:47.226441+00', true, '\xd12ba74b8649ce0b4bf72cf93a942b7f7aa000ce497ed1f6141d530c528951f676010ba50b7eae0fb285f1543e9adc69', 28265672),
	(5, 'shards and limits', '2026-12-27 06:14:47.255325+00', true, '\xfa78127d1fd58c41394a04e2ff699dd8fbba682d09dc006f781f05e077826c8596ff7cfb2ab77fec2b30084eba984709', 4269038),
	(6, 'arrival order and turns', '2026-12-27 06:14:47.259995+00', true, '\x4c02ff9626737174b8d0425b520642096e8ddaaf66bff91fcda1db53f03e48c7a79b09e83083f854586ad6c87b21aece', 7869069),
	(7, 'boards and buttons', '2026-12-27 06:14:47.268459+00', true, '\x025802dc6dfb2955f8bad1f7a3a6fa961240d158a98e7b02970508282adcdec1c6681d168411b53d7bff61e918a648f4', 3504639);
INSERT INTO public.accounts VALUES
	('discord', '1586628393401581570', 6),
	('discord', '1586628393401581571', 7),
	('discord', '1586628393401581572', 9),
	('matrix', '@ann-ec9a3e49:localhost', 11),
	('matrix', '@cat-b2c78911:localhost', 6),
	('matrix', '@ben-8a41dd8d:localhost', 13),
	('terminal', 'ann', 14),
	('terminal', 'ben', 15),
	('discord', '1586628404503904256', 16);
INSERT INTO public.analyses OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '{a7-a6}', 'white', 26, 1, '2027-03-28 06:15:03.473537+00');
INSERT INTO public.bars VALUES
	(1, 16);
INSERT INTO public.blocks VALUES
	(7, 16);
INSERT INTO public.challenges VALUES
	(1, 1, 1, 6, 7, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', 'white', 3, NULL, '2027-01-03 06:14:49.777793+00', 'accepted', false),
	(2, 1, 1, 6, 7, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-03 06:14:49.97625+00', 'accepted', false),
	(3, 1, 1, 6, 7, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', 'white', 3, NULL, '2027-01-03 06:14:50.112638+00', 'accepted', false),
	(4, 1, 1, 6, 7, 'chaughts', '7k/8/8/8/8/8/8/KR6 w - - 99 80', 'white', 3, NULL, '2027-01-03 06:14:50.245412+00', 'accepted', false),
	(5, 1, 1, 6, 7, 'chaughts', 'k7/8/8/8/8/8/8/4K2R w - - 0 1', 'white', 3, NULL, '2027-01-03 06:14:50.367844+00', 'accepted', false),
	(6, 1, 1, 6, 7, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-03 06:14:50.690465+00', 'accepted', false),
	(7, 1, 1, 6, 7, 'vs-checkers', '7k/8/8/8/8/8/1p6/D7 b - - 0 1', 'white', 3, NULL, '2027-01-03 06:14:50.853601+00', 'accepted', false),
	(8, 1, 1, 6, 7, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'white', 3, NULL, '2027-01-03 06:14:50.948387+00', 'accepted', true),
	(9, 1, 1, 6, 7, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-03 06:14:51.13514+00', 'accepted', true),
	(10, 1, 1, 6, 7, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-03 06:14:51.278652+00', 'accepted', true),
	(11, 1, 1, 6, 7, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', 'white', 3, NULL, '2027-01-03 06:14:51.457837+00', 'accepted', true),
	(12, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-01-03 06:14:51.628216+00', 'accepted', false),
	(13, 1, 1, 7, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, 12, '2027-01-03 06:14:51.750657+00', 'declined', false),
	(14, 1, 1, 9, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-03 06:14:51.77494+00', 'cancelled', false),
	(21, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 1, NULL, '2027-01-03 06:14:53.636221+00', 'accepted', false),
	(22, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', NULL, NULL, '2027-01-03 06:14:53.740883+00', 'accepted', false),
	(23, 1, 1, 9, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-03 06:14:53.810352+00', 'open', false),
	(24, 1, 1, 7, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'black', 3, NULL, '2027-04-04 06:15:01.189762+00', 'accepted', false),
	(25, 3, 27, 14, 15, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-04-04 06:15:02.427321+00', 'accepted', false),
	(26, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-04 06:15:02.794069+00', 'accepted', true),
	(27, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-04 06:15:03.026206+00', 'accepted', false),
	(28, 1, 34, 9, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 5, NULL, '2027-04-04 06:15:03.601972+00', 'open', false),
	(32, 1, 1, 9, NULL, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', NULL, 5, NULL, '2027-04-04 06:15:07.051849+00', 'open', false);
INSERT INTO public.clubs OVERRIDING SYSTEM VALUE VALUES
	(2, 'matrix', '!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '{}'),
	(3, 'terminal', 'terminal', '{}'),
	(1, 'discord', '1586628393401581568', '{"days": 5, "rated": false, "variant": "chaughts", "game_channel": null}');
INSERT INTO public.engine_jobs OVERRIDING SYSTEM VALUE VALUES
	(2, 'review', 9, 2, 6, 1, '2027-03-28 06:16:07.110594+00', 0),
	(3, 'hint', 29, 0, 6, 35, '2027-03-28 06:16:07.110594+00', 0),
	(4, 'move', 33, 0, 6, 35, '2027-03-28 06:16:07.110594+00', 1);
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
	('terminal', 'ccd0eddf63a0b90434c1949a7e06181d', '{"reach": "receipt", "message": {"game": 25, "text": [{"bold": "Game 25"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[25, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:02.669308+00', 14, '2027-03-28 06:15:02.661601+00', false),
	('discord', '1619605755428601856', '{"reach": "receipt", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[26, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:02.928196+00', 7, '2027-03-28 06:15:02.914+00', false),
	('discord', '1619605755701231616', '{"reach": "receipt", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[26, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:02.986713+00', 6, '2027-03-28 06:15:02.979+00', false),
	('discord', '1619605757940989952', '{"reach": "asker", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", as PGN."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "All my games", "command": {"export_all": 0}, "emphasis": "plain"}]], "is_step": false, "time_zone": null, "attachment": {"pgn": {"name": "chaughts-game-26.pgn", "text": "[Event \"rated game\"]\n[Site \"Chaughts\"]\n[Date \"2027.03.28\"]\n[Round \"-\"]\n[White \"alice\"]\n[Black \"bob\"]\n[GameId \"26\"]\n[Termination \"unterminated\"]\n[Result \"*\"]\n[Variant \"chaughts\"]\n[SetUp \"1\"]\n[FEN \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\"]\n\n1. e2-e3 *\n\n"}}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:03.525326+00', 6, '2027-03-28 06:15:03.513+00', false),
	('discord', '1619605772377784320', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play, and start it when everyone is in."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:06.963906+00', 9, '2027-03-28 06:15:06.955+00', false),
	('discord', '1619605772541362176', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " has joined, which makes 3 players."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:07.006288+00', 9, '2027-03-28 06:15:06.994+00', false),
	('discord', '1619605772843352064', '{"reach": "asker", "message": {"game": 9, "text": [{"bold": "Game 9"}, {"plain": " · Chess vs checkers 16"}, {"plain": "\n"}, {"plain": "The computer is thinking. Its answer will be posted in a moment."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:07.073945+00', 6, '2027-03-28 06:15:07.066+00', false),
	('discord', '1619605754593935360', '{"reach": "secret", "message": {"game": null, "text": [{"name": 16}, {"plain": " can no longer challenge you or accept your challenges. "}, {"command": "unblock"}, {"plain": " undoes that."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:02.720278+00', 7, '2027-03-28 06:15:02.715+00', false),
	('discord', '1619605755848032256', '{"reach": "secret", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "Saved"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Your conditional moves, which I show to nobody else:"}, {"plain": "\n"}, {"code": "if e7-e6 then a2-a3"}, {"plain": "\n"}, {"plain": "To add a line, play it on the analysis board and save it, or give the moves to "}, {"command": "if"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a line", "command": {"game": [[26, null], {"analyse": null}]}, "emphasis": "main"}, {"label": "Clear all", "command": {"game": [[26, 1], "clear_lines"]}, "emphasis": "danger"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:03.01994+00', 6, '2027-03-28 06:15:03.014+00', false),
	('discord', '1619605756946939904', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:03.282273+00', 6, '2027-03-28 06:15:03.276+00', false),
	('discord', '1619605757102129152', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e7-e6"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Next: game 24", "command": {"game": [[24, null], "board"]}, "emphasis": "main"}, {"label": "Add a conditional move", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:03.319117+00', 7, '2027-03-28 06:15:03.313+00', false),
	('discord', '1619605757609639936', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play, and start it when everyone is in."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:03.445259+00', 9, '2027-03-28 06:15:03.434+00', false),
	('discord', '1619605757840326657', '{"reach": "asker", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · Chaughts"}, {"plain": " · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "board": null, "sides": {"names": [{"name": 6}, {"name": 7}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "topic": null, "answers": null, "choices": [[{"label": "Step through", "command": {"game": [[26, null], {"replay": {"at": 0}}]}, "emphasis": "main"}]], "is_step": false, "time_zone": null, "attachment": {"replay": {"theme": "brown", "bottom": "white", "recording": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "moves": ["e2-e3"], "variant": "chaughts"}}}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:03.498825+00', 6, '2027-03-28 06:15:03.489+00', true),
	('discord', '1619605758234591232', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Chaughts"}, {"plain": " ("}, {"code": "chaughts"}, {"plain": "): chess pieces that capture by jumping. Engine games are about even."}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": " ("}, {"code": "vs-checkers"}, {"plain": "): 12 diagonal men (White) vs chess army less a bishop (Black). Engine games clearly favour Black."}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " ("}, {"code": "vs-checkers-24"}, {"plain": "): 24 diagonal men (White) vs chess army (Black). Engine games clearly favour White."}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " ("}, {"code": "vs-checkers-16"}, {"plain": "): 16 diagonal men (White) vs chess army (Black). Engine games clearly favour Black."}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": " ("}, {"code": "vs-orthogonal"}, {"plain": "): 16 orthogonal men (White) vs chess army (Black). Engine games are about even."}, {"plain": "\n"}, {"bold": "Diagonal vs orthogonal"}, {"plain": " ("}, {"code": "diagonal-vs-orthogonal"}, {"plain": "): 16 diagonal men (White) vs 16 orthogonal men (Black). Engine games clearly favour Black."}, {"plain": "\n\n"}, {"plain": "Mark Hedden invented Chaughts (2000), and Daniil Frolov the other five (Chess vs checkers, 2010)."}, {"plain": " Which would you like to learn?"}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Chaughts", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers", "command": {"rules": ["vs-checkers", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 24", "command": {"rules": ["vs-checkers-24", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 16", "command": {"rules": ["vs-checkers-16", 0]}, "emphasis": "plain"}, {"label": "Chess vs orthogonal", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}, {"label": "Diagonal vs orthogonal", "command": {"rules": ["diagonal-vs-orthogonal", 0]}, "emphasis": "plain"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:03.591126+00', 6, '2027-03-28 06:15:03.583+00', false),
	('discord', '1619605762684747776', '{"reach": "receipt", "message": {"game": 29, "text": [{"bold": "Game 29"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 1}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[29, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:04.656611+00', 6, '2027-03-28 06:15:04.644+00', false),
	('discord', '1619605772432310272', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:06.978637+00', 6, '2027-03-28 06:15:06.968+00', false),
	('discord', '1619605772625248256', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:07.03951+00', 9, '2027-03-28 06:15:07.014+00', false),
	('discord', '1619605747107102720', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link 801A-F133-1F19"}, {"plain": " in a direct message to me on Matrix. The code works once, for 10 minutes."}, {"plain": " Whoever enters it can move for you, so give it to nobody."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:00.936577+00', 6, '2027-03-28 06:15:00.93+00', false),
	('discord', '1619605754518437888', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Orientation: black"}, {"plain": " · the side at the bottom"}, {"plain": "\n"}, {"bold": "Theme: colour-blind"}, {"plain": " · brown, green or colour-blind"}, {"plain": "\n"}, {"bold": "Confirm: on"}, {"plain": " · see a typed move before it is played"}, {"plain": "\n"}, {"bold": "Lastlook: on"}, {"plain": " · see a move that you chose by button before it is played"}, {"plain": "\n"}, {"bold": "Automove: on"}, {"plain": " · when a move leaves you one legal answer, it is played for you"}, {"plain": "\n"}, {"bold": "Textboard: on"}, {"plain": " · the board as text too, for screen readers"}, {"plain": "\n"}, {"bold": "DM: on"}, {"plain": " · reminders by direct message too"}, {"plain": "\n"}, {"bold": "Timezone: Europe/Berlin"}, {"plain": " · for Matrix; set it with "}, {"command": "settings"}, {"plain": " "}, {"code": "timezone Europe/Berlin"}, {"plain": "\nChoose a setting to change it."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Orientation: black", "command": {"settings": [{"orientation": "mine"}]}, "emphasis": "plain"}, {"label": "Theme: colour-blind", "command": {"settings": [{"theme": "brown"}]}, "emphasis": "plain"}, {"label": "Confirm: on", "command": {"settings": [{"confirm": false}]}, "emphasis": "plain"}, {"label": "Lastlook: on", "command": {"settings": [{"last_look": false}]}, "emphasis": "plain"}, {"label": "Automove: on", "command": {"settings": [{"automove": false}]}, "emphasis": "plain"}, {"label": "Textboard: on", "command": {"settings": [{"text_board": false}]}, "emphasis": "plain"}, {"label": "DM: on", "command": {"settings": [{"dm_reminders": false}]}, "emphasis": "plain"}], [{"label": "Vacation", "command": {"vacation": null}, "emphasis": "plain"}]], "is_step": false, "time_zone": "Europe/Berlin", "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:02.706037+00', 16, '2027-03-28 06:15:02.697+00', false),
	('discord', '1619605754623295488', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " barred "}, {"name": 16}, {"plain": " from starting games and entering tournaments in this club."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:02.728219+00', 9, '2027-03-28 06:15:02.722+00', false),
	('discord', '1619605754661044224', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s defaults to "}, {"plain": "Chaughts, casual, 5 days a move."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:02.738842+00', 9, '2027-03-28 06:15:02.731+00', false),
	('discord', '1619605754736541696', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Your data is deleted. If you give another command, you start as a new player."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:02.766664+00', 10, '2027-03-28 06:15:02.749+00', false),
	('discord', '1619605754912702464', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 26"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:02.797905+00', 6, '2027-03-28 06:15:02.791+00', false),
	('discord', '1619605755885780992', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 27"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:03.029243+00', 6, '2027-03-28 06:15:03.023+00', false),
	('discord', '1619605756577841152', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[27, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:03.20175+00', 7, '2027-03-28 06:15:03.188+00', false),
	('discord', '1619605757290872832', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:03.363531+00', 7, '2027-03-28 06:15:03.358+00', false),
	('discord', '1619605757685137408', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:03.460126+00', 6, '2027-03-28 06:15:03.452+00', false),
	('discord', '1619605757802577920', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Imported"}, {"plain": " · ? vs ? · Chess vs checkers · no result"}, {"plain": "\n"}, {"plain": "Move 2 of 2: 1… "}, {"code": "f7-f6"}], "board": {"fen": "rn1qkbnr/pppppppp/8/8/3D4/D3D1D1/1D1D1D1D/D1D1D1D1 b kq - 0 1", "marks": {"played": "f7-f6"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false}, "sides": {"names": [{"plain": "?"}, {"plain": "?"}], "start": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "halves": null, "promotions": ""}, "topic": null, "answers": null, "choices": [[{"label": "Start", "command": {"imported": [1, 0, {"at": 0}]}, "emphasis": "plain"}, {"label": "Previous", "command": {"imported": [1, 0, {"at": 1}]}, "emphasis": "plain"}, {"label": "Next", "command": {"imported": [1, 0, {"at": 2}]}, "emphasis": "disabled"}, {"label": "End", "command": {"imported": [1, 0, {"at": 2}]}, "emphasis": "disabled"}, {"label": "GIF", "command": {"imported": [1, 0, "gif"]}, "emphasis": "plain"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:03.485345+00', 6, '2027-03-28 06:15:03.48+00', true),
	('discord', '1619605748180844544', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 24"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:01.198319+00', 7, '2027-03-28 06:15:01.186+00', false),
	('discord', '1619605754568769536', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "You are on vacation, and your clocks are stopped. It ends "}, {"time": "2027-04-07T06:15:02.711512Z"}, {"plain": "."}, {"plain": "\nYou have 20 of 30 days left this year."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "End it now", "command": {"vacation": 0}, "emphasis": "main"}]], "is_step": false, "time_zone": "Europe/Berlin", "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:02.713615+00', 16, '2027-03-28 06:15:02.709+00', false),
	('discord', '1619605754711375873', '{"reach": "receipt", "message": {"text": [], "choices": []}}', '2027-03-28 06:15:02.747874+00', NULL, '2027-03-28 06:15:02.743+00', false),
	('discord', '1619605754862370817', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link DD8C-8A5C-3DA0"}, {"plain": " in the Matrix room, as a moderator. The code works once, for 10 minutes."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:02.790106+00', 9, '2027-03-28 06:15:02.779+00', false),
	('discord', '1619605757420896256', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You have declined."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:03.395339+00', 6, '2027-03-28 06:15:03.389+00', false),
	('discord', '1619605758175870976', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "This is what I store about you. "}, {"command": "forget"}, {"plain": " deletes it."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": {"json": {"name": "chaughts-data.json", "text": "{\n    \"name\": \"carol\",\n    \"games\": [\n    ],\n    \"blocked\": [\n    ],\n    \"imports\": [\n    ],\n    \"ratings\": [\n    ],\n    \"accounts\": [\n        {\n            \"platform\": \"discord\",\n            \"external_id\": \"1586628393401581572\"\n        }\n    ],\n    \"analyses\": [\n    ],\n    \"settings\": {\n    },\n    \"vacation\": {\n    },\n    \"challenges\": [\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"cancelled\",\n            \"number\": 14,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-03T06:14:51.77494+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": null,\n            \"challenger_id\": 9,\n            \"days_per_move\": 3\n        },\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"open\",\n            \"number\": 23,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-03T06:14:53.810352+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": 7,\n            \"challenger_id\": 9,\n            \"days_per_move\": 3\n        }\n    ],\n    \"link_codes\": [\n        {\n            \"place_id\": 31,\n            \"platform\": \"discord\",\n            \"expires_at\": \"2027-03-28T06:25:02.788978+00:00\"\n        }\n    ],\n    \"tournaments\": [\n    ],\n    \"barred_from_clubs\": [\n    ],\n    \"tournaments_created\": [\n        {\n            \"name\": \"Spring cup\",\n            \"rated\": true,\n            \"state\": \"finished\",\n            \"number\": 1,\n            \"rounds\": 3,\n            \"system\": \"round_robin\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 8,\n            \"days_per_move\": 3,\n            \"posted_rounds\": 3\n        },\n        {\n            \"name\": null,\n            \"rated\": false,\n            \"state\": \"cancelled\",\n            \"number\": 2,\n            \"rounds\": 0,\n            \"system\": \"swiss\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 0,\n            \"days_per_move\": 3,\n            \"posted_rounds\": 0\n        },\n        {\n            \"name\": \"Winter cup\",\n            \"rated\": false,\n            \"state\": \"open\",\n            \"number\": 3,\n            \"rounds\": 0,\n            \"system\": \"round_robin\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 0,\n            \"days_per_move\": 5,\n            \"posted_rounds\": 0\n        }\n    ],\n    \"older_imports_left_out\": 0,\n    \"waiting_for_the_computer\": [\n    ]\n}"}}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:03.578478+00', 9, '2027-03-28 06:15:03.569+00', true),
	('discord', '1619605771043995648', '{"reach": "asker", "message": {"game": 8, "text": [{"bold": "Game 8"}, {"plain": " · Chess vs checkers 24"}, {"plain": "\n"}, {"plain": "The computer is thinking. Its answer will be posted in a moment."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:06.644866+00', 6, '2027-03-28 06:15:06.637+00', false),
	('matrix', '$Jlk1Zf4x-uqJspanV6HcLa4sf5jWNn3bDdXmw_QJZ90', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Hello! I host six crosses of chess and draughts. "}, {"command": "practice"}, {"plain": " starts a game against the computer, and "}, {"command": "challenge"}, {"plain": " one against a person. "}, {"command": "help"}, {"plain": " has the rules and the rest.\nIf my boards come without text, send "}, {"command": "captions off"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:00.064171+00', 11, '2026-12-27 06:14:59.807+00', false),
	('discord', '1619605743952986112', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link 5497-CB16-FE8E"}, {"plain": " in the Matrix room, as a moderator. The code works once, for 10 minutes."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:00.185174+00', 6, '2027-03-28 06:15:00.178+00', false),
	('matrix', '$K697vIaMz0L--MLV9cuuDBoUoAJ0wwSll5JujciV4PM', '{"reach": "receipt", "message": {"game": null, "text": [{"name": 11}, {"plain": " has linked this place across Discord and Matrix. Challenges now show on both, and anyone can accept."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:00.267564+00', 11, '2026-12-27 06:15:00.197+00', false),
	('matrix', '$cZNZLlCDaePHHKBC1SF1EnYM7k3xFNCwTiom2_35Y2g', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Hello! I host six crosses of chess and draughts. "}, {"command": "practice"}, {"plain": " starts a game against the computer, and "}, {"command": "challenge"}, {"plain": " one against a person. "}, {"command": "help"}, {"plain": " has the rules and the rest.\nIf my boards come without text, send "}, {"command": "captions off"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:00.719999+00', 6, '2026-12-27 06:15:00.442+00', false),
	('matrix', '$Z3X-8h7F-tzOXp7FIDyFKLGVTxEL2c8QtIMLpMPWbt4', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Your Discord and Matrix accounts are linked. You can move in your games from either."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:01.099111+00', 6, '2026-12-27 06:15:00.974+00', false),
	('matrix', '$J-4qFuHIyVsHg1COVcT3W08q23Qjcv9mQ25DliMo1xc', '{"reach": "receipt", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 7}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:01.423355+00', 13, '2026-12-27 06:15:01.34+00', false),
	('matrix', '$RkM3BO5oGnocwcFIcqbLMTQSvVk3YrSOkL9Gc5Sdvyk', '{"reach": "receipt", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[24, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:01.819139+00', 13, '2026-12-27 06:15:01.761+00', false),
	('matrix', '$S-T9Qnj6KZAnlDi4iNeuRL0su93aNpjiowcZ-A1zb5U', '{"reach": "asker", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "Resign this game? "}, {"name": 7}, {"plain": " would win."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Resign", "command": {"game": [[24, 1], "confirm_resign"]}, "emphasis": "danger"}, {"label": "Keep playing", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}, {"label": "Abort instead", "command": {"game": [[24, 1], "abort"]}, "emphasis": "plain"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:02.049102+00', 13, '2026-12-27 06:15:01.998+00', false),
	('matrix', '$mu0DCnwdcAMLOPmCJwGo8bRrIhIy7TmRrAQosTlqMjY', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Captions are off here: a board''s text follows it in a message of its own."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Turn them on", "command": {"captions": true}, "emphasis": "plain"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:02.281392+00', 13, '2026-12-27 06:15:02.229+00', false),
	('terminal', '5c8ccf12103be60b94242d623c24a5ed', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 25"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:02.437131+00', 14, '2027-03-28 06:15:02.427321+00', false),
	('terminal', '402bf4ada676bb1a814b9d6fe054ee4e', '{"reach": "receipt", "message": {"game": 25, "text": [{"bold": "Game 25"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 14}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[25, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:02.475551+00', 15, '2027-03-28 06:15:02.456149+00', false),
	('discord', '1619605754824622080', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link 4F9E-0D1F-CFDE"}, {"plain": " in a direct message to me on Matrix. The code works once, for 10 minutes."}, {"plain": " Whoever enters it can move for you, so give it to nobody."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:02.777748+00', 7, '2027-03-28 06:15:02.77+00', false),
	('discord', '1619605757244735488', '{"reach": "asker", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Analyse", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}, {"label": "History", "command": {"game": [[27, null], {"history": null}]}, "emphasis": "plain"}, {"label": "Replay", "command": {"game": [[27, null], {"replay": "gif"}]}, "emphasis": "plain"}, {"label": "Export", "command": {"game": [[27, null], "export"]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}, {"label": "Settings", "command": {"settings": []}, "emphasis": "plain"}], [{"label": "Move", "command": {"game": [[27, 2], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "Offer a draw", "command": {"game": [[27, 2], {"offer": "draw"}]}, "emphasis": "plain"}, {"label": "Take back", "command": {"game": [[27, 2], {"offer": "takeback"}]}, "emphasis": "plain"}, {"label": "Resign", "command": {"game": [[27, 2], "resign"]}, "emphasis": "danger"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:03.354733+00', 6, '2027-03-28 06:15:03.347+00', false),
	('discord', '1619605757462839296', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:03.405958+00', 7, '2027-03-28 06:15:03.399+00', false),
	('discord', '1619605757739663360', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Analysis"}, {"plain": " · Chaughts"}, {"plain": " · from game 26"}, {"plain": "\n"}, {"plain": "1…"}, {"plain": " "}, {"code": "a7-a6"}, {"plain": "\nWhite to move."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1", "marks": {"played": "a7-a6"}, "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Pawn a2", "command": {"analysis": [1, {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"analysis": [1, {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"analysis": [1, {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"analysis": [1, {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e3", "command": {"analysis": [1, {"pick": ["e3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"analysis": [1, {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"analysis": [1, {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"analysis": [1, {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"analysis": [1, {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Ng1-e2", "command": {"analysis": [1, {"pick": ["Ng1-e2", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"analysis": [1, {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bf1-e2", "command": {"analysis": [1, {"pick": ["Bf1-e2", 0]}]}, "emphasis": "plain"}, {"label": "Rh1-h2", "command": {"analysis": [1, {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1", "command": {"analysis": [1, {"pick": ["Qd1-…", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"analysis": [1, {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "Undo", "command": {"analysis": [1, "undo"]}, "emphasis": "plain"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:03.475028+00', 6, '2027-03-28 06:15:03.465+00', false),
	('discord', '1619605758024876032', '{"reach": "asker", "message": {"game": null, "text": [{"name": 6}, {"plain": " in this club"}, {"plain": "\n\n"}, {"bold": "Chaughts"}, {"plain": " · rated 1836?"}, {"plain": "\n"}, {"plain": "White: 5 won, 3 drawn, 0 lost"}, {"plain": "\n"}, {"plain": "Black: 2 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": "\n"}, {"plain": "White, diagonal men: 1 won, 0 drawn, 1 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " · rated 1662?"}, {"plain": "\n"}, {"plain": "White, diagonal men: 1 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " · rated 1500?"}, {"plain": "\n"}, {"plain": "White, diagonal men: 0 won, 1 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": " · rated 1338?"}, {"plain": "\n"}, {"plain": "White, orthogonal men: 0 won, 0 drawn, 1 lost"}, {"plain": "\n\n"}, {"plain": "Against "}, {"name": 7}, {"plain": ": 7 won, 4 drawn, 2 lost"}, {"plain": "\n"}, {"plain": "Against "}, {"name": 10}, {"plain": ": 2 won, 0 drawn, 0 lost"}, {"plain": "\n\n"}, {"plain": "A ? marks a rating that is still provisional."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": {"ratings": [["Chaughts", [1600.524658203125, 1645.9908447265625, 1778.736328125, 1835.6031494140625]], ["Chess vs checkers 24", [1662.3109130859375]], ["Chess vs checkers 16", [1500.0]], ["Chess vs orthogonal", [1337.6890869140625]]]}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:03.545294+00', 6, '2027-03-28 06:15:03.533+00', false),
	('discord', '1619605758284922882', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 28"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:03.60864+00', 9, '2027-03-28 06:15:03.595+00', false),
	('discord', '1619605772491030528', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 7}, {"plain": " has joined, which makes 2 players."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:06.990884+00', 7, '2027-03-28 06:15:06.982+00', false),
	('discord', '1619605772767854592', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 32"}, {"plain": " is posted"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:07.055731+00', 9, '2027-03-28 06:15:07.048+00', false),
	('discord', '1619605772918849536', '{"reach": "receipt", "message": {"game": 33, "text": [{"bold": "Game 33"}, {"plain": " · Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 1}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[33, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-28 06:15:07.094755+00', 6, '2027-03-28 06:15:07.084+00', false);
INSERT INTO public.fixtures VALUES
	(1, 0, 1, 2, 15, 16, NULL),
	(1, 1, 2, 0, 17, 18, NULL),
	(1, 2, 0, 1, 19, 20, NULL),
	(4, 0, 2, NULL, NULL, NULL, '{4,0}'),
	(4, 0, 0, 1, 30, 31, NULL);
INSERT INTO public.games VALUES
	(1, 1, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-27 06:14:49.94+00', 6, 7, 2, 2, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-27 06:14:49.945635+00', '2026-12-30 06:14:49.945635+00', '2026-12-27 06:14:49.945635+00', '2026-12-29 12:14:49.889676+00', '2026-12-27 06:14:49.907974+00', '2026-12-27 06:14:49.942516+00', 'checkmate', 'white', NULL, false, NULL, NULL, ''),
	(2, 1, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-27 06:14:50.079+00', 6, 7, 3, 3, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-27 06:14:50.083305+00', '2026-12-30 06:14:50.083305+00', '2026-12-27 06:14:50.083305+00', '2026-12-29 12:14:50.035679+00', '2026-12-27 06:14:50.048845+00', '2026-12-27 06:14:50.082066+00', 'stalemate', 'white', NULL, false, NULL, NULL, ''),
	(10, 1, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', 1, 1, '2026-12-27 06:14:51.409+00', 6, 7, 11, 11, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-27 06:14:51.412728+00', '2026-12-30 06:14:51.412728+00', '2026-12-27 06:14:51.412728+00', '2026-12-29 12:14:51.310742+00', '2026-12-27 06:14:51.315849+00', '2026-12-27 06:14:51.446449+00', 'adjudicated', 'black', NULL, true, 3, NULL, ''),
	(3, 1, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', '7k/8/8/8/8/2K5/8/8 b - - 0 1', 1, 1, '2026-12-27 06:14:50.206+00', 6, 7, 4, 4, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-27 06:14:50.212527+00', '2026-12-30 06:14:50.212527+00', '2026-12-27 06:14:50.212527+00', '2026-12-29 12:14:50.169772+00', '2026-12-27 06:14:50.176223+00', '2026-12-27 06:14:50.209321+00', 'bare_kings', NULL, NULL, false, NULL, NULL, ''),
	(4, 1, 'chaughts', '7k/8/8/8/8/8/8/KR6 w - - 99 80', '7k/8/8/8/8/8/1R6/K7 b - - 100 80', 1, 1, '2026-12-27 06:14:50.335+00', 6, 7, 5, 5, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-27 06:14:50.339456+00', '2026-12-30 06:14:50.339456+00', '2026-12-27 06:14:50.339456+00', '2026-12-29 12:14:50.302172+00', '2026-12-27 06:14:50.306729+00', '2026-12-27 06:14:50.338185+00', 'no_progress', NULL, NULL, false, NULL, NULL, ''),
	(8, 1, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', 2, 2, '2026-12-27 06:14:51.086+00', 6, 7, 9, 9, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-27 06:14:51.089301+00', '2026-12-30 06:14:51.089301+00', '2026-12-27 06:14:51.089301+00', '2026-12-29 12:14:50.97836+00', '2026-12-27 06:14:50.983376+00', '2026-12-27 06:14:51.122682+00', 'resignation', 'white', NULL, true, 1, NULL, ''),
	(11, 1, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', 1, 1, '2026-12-27 06:14:51.584+00', 6, 7, 12, 12, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-27 06:14:51.588689+00', '2026-12-30 06:14:51.588689+00', '2026-12-27 06:14:51.588689+00', '2026-12-29 12:14:51.488905+00', '2026-12-27 06:14:51.493227+00', '2026-12-27 06:14:51.620115+00', 'annulled', NULL, NULL, true, NULL, NULL, ''),
	(5, 1, 'chaughts', 'k7/8/8/8/8/8/8/4K2R w - - 0 1', 'k7/8/8/8/8/8/8/4K2R w - - 8 5', 8, 8, '2026-12-27 06:14:50.658+00', 6, 7, 6, 6, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-27 06:14:50.661576+00', '2026-12-30 06:14:50.661576+00', '2026-12-27 06:14:50.661576+00', '2026-12-29 12:14:50.403296+00', '2026-12-27 06:14:50.413284+00', '2026-12-27 06:14:50.660886+00', 'repetition', NULL, NULL, false, NULL, NULL, ''),
	(9, 1, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', 2, 2, '2026-12-27 06:14:51.232+00', 6, 7, 10, 10, NULL, DEFAULT, '[{"by": "white", "kind": "draw", "declined": false}]', '[[], []]', 3, '2026-12-27 06:14:51.236081+00', '2026-12-30 06:14:51.236081+00', '2026-12-27 06:14:51.236081+00', '2026-12-29 12:14:51.17232+00', '2026-12-27 06:14:51.177012+00', '2026-12-27 06:14:51.26987+00', 'agreement', NULL, NULL, true, 2, NULL, ''),
	(6, 1, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', 1, 1, '2026-12-27 06:14:50.823+00', 6, 7, 7, 7, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-27 06:14:50.826034+00', '2026-12-30 06:14:50.826034+00', '2026-12-27 06:14:50.826034+00', '2026-12-29 12:14:50.790225+00', '2026-12-27 06:14:50.794912+00', '2026-12-27 06:14:50.825155+00', 'king_taken', 'white', NULL, false, NULL, NULL, ''),
	(7, 1, 'vs-checkers', '7k/8/8/8/8/8/1p6/D7 b - - 0 1', '7k/8/8/8/8/8/8/q7 w - - 0 2', 1, 1, '2026-12-27 06:14:50.915+00', 6, 7, 8, 8, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-27 06:14:50.918606+00', '2026-12-30 06:14:50.918606+00', '2026-12-27 06:14:50.918606+00', '2026-12-29 12:14:50.884207+00', '2026-12-27 06:14:50.88874+00', '2026-12-27 06:14:50.917687+00', 'all_taken', 'black', NULL, false, NULL, NULL, 'q'),
	(19, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-27 06:14:51.846147+00', 6, 7, 18, 18, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-27 06:14:51.882473+00', '2026-12-30 06:14:51.882473+00', '2026-12-27 06:14:51.882473+00', '2026-12-29 12:14:51.846147+00', '2026-12-27 06:14:51.884064+00', '2026-12-27 06:14:51.937539+00', 'resignation', 'white', NULL, true, 8, 1, ''),
	(12, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-27 06:14:51.658+00', 6, 7, 13, 13, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-27 06:14:51.665514+00', '2026-12-30 06:14:51.665514+00', '2026-12-27 06:14:51.665514+00', '2026-12-29 12:14:51.661587+00', '2026-12-27 06:14:51.666335+00', '2026-12-27 06:14:51.743148+00', 'aborted', NULL, NULL, false, NULL, NULL, ''),
	(20, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-27 06:14:51.846147+00', 7, 6, 19, 19, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-27 06:14:51.887936+00', '2026-12-30 06:14:51.887936+00', '2026-12-27 06:14:51.887936+00', '2026-12-29 12:14:51.846147+00', '2026-12-27 06:14:51.888554+00', '2026-12-27 06:14:51.937539+00', 'resignation', 'black', NULL, true, 9, 1, ''),
	(15, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-27 06:14:51.846147+00', 7, 10, 14, 14, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-27 06:14:51.866395+00', '2026-12-30 06:14:51.866395+00', '2026-12-27 06:14:51.866395+00', '2026-12-29 12:14:51.846147+00', '2026-12-27 06:14:51.868584+00', '2026-12-27 06:14:51.905901+00', 'resignation', 'white', NULL, true, 4, 1, ''),
	(16, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-27 06:14:51.846147+00', 10, 7, 15, 15, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-27 06:14:51.871657+00', '2026-12-30 06:14:51.871657+00', '2026-12-27 06:14:51.871657+00', '2026-12-29 12:14:51.846147+00', '2026-12-27 06:14:51.872353+00', '2026-12-27 06:14:51.905901+00', 'resignation', 'black', NULL, true, 5, 1, ''),
	(24, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-27 06:15:01.761+00', 13, 7, 25, 26, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-03-28 06:15:01.817603+00', '2027-03-31 06:15:01.817603+00', '2027-03-28 06:15:01.817603+00', '2027-03-30 12:15:01.405122+00', '2027-03-28 06:15:01.420597+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(22, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-27 06:14:53.771+00', 6, 7, 21, 21, NULL, DEFAULT, '[]', '[[], []]', NULL, '2026-12-27 06:14:53.777406+00', '2027-03-27 06:14:53.777406+00', '2027-03-28 06:14:59.623623+00', '2027-04-03 06:14:59.623623+00', '2026-12-27 06:14:53.778038+00', '2027-03-28 06:14:59.625357+00', 'abandoned', NULL, NULL, false, NULL, NULL, ''),
	(26, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-03-28 06:15:02.979+00', 6, 7, 32, 32, NULL, DEFAULT, '[]', '[[["e7-e6", "a2-a3"]], []]', 5, '2027-03-28 06:15:02.984945+00', '2027-04-02 06:15:02.984945+00', '2027-03-28 06:15:02.984945+00', '2027-04-01 06:15:02.918796+00', '2027-03-28 06:15:02.925459+00', NULL, NULL, NULL, NULL, true, NULL, NULL, ''),
	(27, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', 2, 2, '2027-03-28 06:15:03.313+00', 6, 7, 33, 33, NULL, DEFAULT, '[{"by": "black", "kind": "takeback", "declined": true}, {"by": "black", "kind": "draw", "declined": false}]', '[[], []]', 5, '2027-03-28 06:15:03.317863+00', '2027-04-02 06:15:03.317863+00', '2027-03-28 06:15:03.317863+00', '2027-04-01 06:15:03.19279+00', '2027-03-28 06:15:03.199278+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(29, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-28 06:15:04.644+00', 6, 1, 35, 35, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-03-28 06:15:04.65489+00', '2027-06-26 06:15:04.65489+00', '2027-03-28 06:15:04.65489+00', '2027-04-03 06:15:04.651001+00', '2027-03-28 06:15:04.655634+00', NULL, NULL, NULL, 1, false, NULL, NULL, ''),
	(30, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-28 06:15:07.01725+00', 6, 7, 36, 36, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-03-28 06:15:07.033945+00', '2027-04-02 06:15:07.033945+00', '2027-03-28 06:15:07.033945+00', '2027-04-01 06:15:07.01725+00', '2027-03-28 06:15:07.034608+00', NULL, NULL, NULL, NULL, false, NULL, 4, ''),
	(17, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-27 06:14:51.846147+00', 10, 6, 16, 16, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-27 06:14:51.875471+00', '2026-12-30 06:14:51.875471+00', '2026-12-27 06:14:51.875471+00', '2026-12-29 12:14:51.846147+00', '2026-12-27 06:14:51.876167+00', '2026-12-27 06:14:51.905901+00', 'resignation', 'black', NULL, true, 6, 1, ''),
	(18, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-27 06:14:51.846147+00', 6, 10, 17, 17, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-27 06:14:51.878639+00', '2026-12-30 06:14:51.878639+00', '2026-12-27 06:14:51.878639+00', '2026-12-29 12:14:51.846147+00', '2026-12-27 06:14:51.879246+00', '2026-12-27 06:14:51.905901+00', 'resignation', 'white', NULL, true, 7, 1, ''),
	(21, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-27 06:14:53.71+00', 6, 7, 20, 20, NULL, DEFAULT, '[]', '[[], []]', 1, '2026-12-27 06:14:53.712868+00', '2026-12-28 06:14:53.712868+00', '2027-03-21 06:14:57.585371+00', '2027-03-27 06:14:57.585371+00', '2026-12-27 06:14:53.680205+00', '2027-03-21 06:14:57.606022+00', 'timeout', 'white', NULL, false, NULL, NULL, ''),
	(25, 3, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-03-28 06:15:02.661601+00', 14, 15, 27, 27, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-03-28 06:15:02.665798+00', '2027-03-31 06:15:02.665798+00', '2027-03-28 06:15:02.665798+00', '2027-03-30 12:15:02.456149+00', '2027-03-28 06:15:02.473117+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(31, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-28 06:15:07.01725+00', 7, 6, 37, 37, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-03-28 06:15:07.03704+00', '2027-04-02 06:15:07.03704+00', '2027-03-28 06:15:07.03704+00', '2027-04-01 06:15:07.01725+00', '2027-03-28 06:15:07.037485+00', NULL, NULL, NULL, NULL, false, NULL, 4, ''),
	(33, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-28 06:15:07.084+00', 1, 6, 35, 35, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-03-28 06:15:07.091488+00', '2027-06-26 06:15:07.091488+00', '2027-03-28 06:15:07.091488+00', '2027-04-03 06:15:07.088092+00', '2027-03-28 06:15:07.092424+00', NULL, NULL, NULL, 1, false, NULL, NULL, '');
INSERT INTO public.imports OVERRIDING SYSTEM VALUE VALUES
	(1, 6, '[{"sides": {"names": [{"plain": "?"}, {"plain": "?"}], "start": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "halves": null, "promotions": ""}, "title": "? vs ? · Chess vs checkers · no result", "recording": {"fen": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "moves": ["c3-d4", "f7-f6"], "variant": "vs-checkers"}}]', '2027-03-28 06:15:03.484392+00');
INSERT INTO public.link_codes VALUES
	('4F9E0D1FCFDE', 'discord', 7, NULL, '2027-03-28 06:25:02.772393+00'),
	('DD8C8A5C3DA0', 'discord', 9, 31, '2027-03-28 06:25:02.788978+00');
INSERT INTO public.matrix_events OVERRIDING SYSTEM VALUE VALUES
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$Jlk1Zf4x-uqJspanV6HcLa4sf5jWNn3bDdXmw_QJZ90', 1, '2027-03-28 06:15:00.065092+00', NULL),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$fZcEeqq6em2mC1XuDmpe5Cmec83NE4NyXCjSyBV0ADE', 3, '2027-03-28 06:15:00.070067+00', NULL),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$jV3sA_zwsVszvByEfrynqQHBncs09MqjK9rgj-_txIM', 4, '2027-03-28 06:15:00.140694+00', ''),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$K697vIaMz0L--MLV9cuuDBoUoAJ0wwSll5JujciV4PM', 5, '2027-03-28 06:15:00.268194+00', ''),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$2zlKvDGC_N026jcCQ_g__gyKqXOa63y79QtW-DnTbBQ', 7, '2027-03-28 06:15:00.332552+00', ''),
	('!dQn0QNXjz6mt6kZGSQZAJMD8N0sIslMN0i2OX9ga4v4', '$cZNZLlCDaePHHKBC1SF1EnYM7k3xFNCwTiom2_35Y2g', 8, '2027-03-28 06:15:00.720427+00', NULL),
	('!dQn0QNXjz6mt6kZGSQZAJMD8N0sIslMN0i2OX9ga4v4', '$D2S7q6JIzeAbbYjMXT_z-sE04N4A5K-uKggDsoKN8JY', 10, '2027-03-28 06:15:00.723069+00', NULL),
	('!dQn0QNXjz6mt6kZGSQZAJMD8N0sIslMN0i2OX9ga4v4', '$ttM1-a1jHFwVksRnD9Av7RzhYe-QKa-RxqJsQoGbQyM', 11, '2027-03-28 06:15:00.879793+00', ''),
	('!dQn0QNXjz6mt6kZGSQZAJMD8N0sIslMN0i2OX9ga4v4', '$Z3X-8h7F-tzOXp7FIDyFKLGVTxEL2c8QtIMLpMPWbt4', 12, '2027-03-28 06:15:01.099853+00', ''),
	('!dQn0QNXjz6mt6kZGSQZAJMD8N0sIslMN0i2OX9ga4v4', '$Ypkw0DdOM82nCHfcBgl9343nawgq4bMoSWVfEGCvj4Y', 14, '2027-03-28 06:15:01.194596+00', ''),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$4OzSbV_9LV_lGFAhlJs-tB-yhbtsbeCfcnZmwxepjwE', 15, '2027-03-28 06:15:01.268971+00', ''),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$HDkn-h5D0ciOMdvH8v9UsxC0uiXkeGaV4aUkQXvK53g', 16, '2027-03-28 06:15:01.304566+00', NULL),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$iTYHpZRe9iVZoVVaBZEdXumxiHYGIn2RGVhkB8Y6oRY', 17, '2027-03-28 06:15:01.341557+00', NULL),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$mSCaIy-rDotyb4EN3a6aASRbYAsDYv5MWFGAKGXOtYM', 18, '2027-03-28 06:15:01.342623+00', NULL),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$J-4qFuHIyVsHg1COVcT3W08q23Qjcv9mQ25DliMo1xc', 19, '2027-03-28 06:15:01.423859+00', ''),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$qxn4_gDNtTlOUbyOqCwSdXQ5zuzpxKgN5t2wfQrLDXk', 21, '2027-03-28 06:15:01.505279+00', ''),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$zzHQz7LqvyFJhPOUWvdOiLn3oVwgWdY8WxAPec-xJEw', 22, '2027-03-28 06:15:01.545818+00', '$qxn4_gDNtTlOUbyOqCwSdXQ5zuzpxKgN5t2wfQrLDXk'),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$wy5f9e-e2o1YYewZbK3RCLkNY5OxxEaiqCV06cL_4GU', 23, '2027-03-28 06:15:01.574284+00', NULL),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$T49LmEePicHL0AiCXFzL2XF4zETZt56TeWGRRCmDGoA', 24, '2027-03-28 06:15:01.728416+00', '$qxn4_gDNtTlOUbyOqCwSdXQ5zuzpxKgN5t2wfQrLDXk'),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$RkM3BO5oGnocwcFIcqbLMTQSvVk3YrSOkL9Gc5Sdvyk', 25, '2027-03-28 06:15:01.819887+00', '$qxn4_gDNtTlOUbyOqCwSdXQ5zuzpxKgN5t2wfQrLDXk'),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$m7NGcI6sJdrFzjG2XgfYgIYrz474Kh5tU0aDFddHprE', 27, '2027-03-28 06:15:01.978022+00', '$qxn4_gDNtTlOUbyOqCwSdXQ5zuzpxKgN5t2wfQrLDXk'),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$S-T9Qnj6KZAnlDi4iNeuRL0su93aNpjiowcZ-A1zb5U', 28, '2027-03-28 06:15:02.049701+00', '$qxn4_gDNtTlOUbyOqCwSdXQ5zuzpxKgN5t2wfQrLDXk'),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$8fzTf6DU7fG08FdnZMPPDezTKNZwmCp8F3_luJI0Pbk', 30, '2027-03-28 06:15:02.11472+00', '$qxn4_gDNtTlOUbyOqCwSdXQ5zuzpxKgN5t2wfQrLDXk'),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$Z54CizHF_f_5Fbm4GdqXlASA8DJFFznae9SKK8v7UK0', 31, '2027-03-28 06:15:02.158778+00', NULL),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$CFJ1rmrY5qdb2nu3eM0R-0l2hV1sFKEhZslNVIHkJuw', 32, '2027-03-28 06:15:02.199731+00', NULL),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$Ur-iqcQU4HcpIw18G_0Ssv8n5FqTHpjYuADOk2HEzw0', 33, '2027-03-28 06:15:02.235747+00', NULL),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$mu0DCnwdcAMLOPmCJwGo8bRrIhIy7TmRrAQosTlqMjY', 34, '2027-03-28 06:15:02.281873+00', ''),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$f4Sc6A94Ba1lghlU_N9V-hE3szc9TWxj1waCXDMOYx0', 36, '2027-03-28 06:15:02.341992+00', ''),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$6WP2b4Rdn-nACwXt30MSCw6bk7z9fsxbVZ2dogpyOBI', 37, '2027-03-28 06:15:02.372384+00', NULL),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$xdTVNxg2_ZKy06S9nTj-CBB4QXMljVqWIB-AD-mesvM', 38, '2027-03-28 06:15:02.810365+00', ''),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$5MIpHe8iazE8hMg7Fsw8h8s3n6cpgEXlNv1KKrVt7HI', 39, '2027-03-28 06:15:02.859865+00', ''),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$rWJ6Zuazh1CIf0tn8O3nAdLVQNHzc5BpPgLfhZ8veWM', 40, '2027-03-28 06:15:02.886882+00', NULL),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$4ielclAVoPd8cjs0uIivPQL8NmC6zQ8J6M51ORfeCys', 41, '2027-03-28 06:15:02.887892+00', NULL),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$1-G9zerYWK-U-Pc1sB4yRNBEJzrwEEhJciLISRy0Nag', 42, '2027-03-28 06:15:02.922505+00', NULL),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$RlSFho8kRUhyoetzlU8szm1OuX4U428f46rtenlHOHw', 43, '2027-03-28 06:15:02.977319+00', NULL),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$_Wd0IDWEEAAJr-rFfWZRIR825ZqpIIT6vHInfhVRTJI', 44, '2027-03-28 06:15:03.021238+00', ''),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$xQ_bHS32ZpE2F-P7Xw4SvaIhJr6_9c0EQdHrEzMEHLY', 45, '2027-03-28 06:15:03.107049+00', ''),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$wburLJs4G9DQEsJztTDHtY9yi5x2j9_KxQAzplHHyiI', 46, '2027-03-28 06:15:03.145855+00', NULL),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$W3rSF4gzGPLgp5uVl5gmHOSe5wbaZpdaYms8l-cL5M8', 47, '2027-03-28 06:15:03.183196+00', NULL),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$Qpsr7By_mQkIqUNaQ_ra5NfN54nj7LzuSH-ruomhVME', 48, '2027-03-28 06:15:03.184879+00', NULL),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$2yhEyFb2kXbe7DZWoS1-0bBHYNkcbbMFNPWLKsZZgbE', 49, '2027-03-28 06:15:03.244602+00', NULL),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$uCyePrchCqRGtYNMwkEr-5sOepgyQMQeENl_wspaHXk', 50, '2027-03-28 06:15:03.29683+00', ''),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$MCXO3cUtMY9CxqMhSK0kNh-EhUgq7FSWQKAwNFa0-ck', 51, '2027-03-28 06:15:03.548876+00', ''),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$Fzgw0CzHkwnf9Wg83XpQCQPjwEjiffycSPH_ckzKvYI', 52, '2027-03-28 06:15:03.605397+00', NULL),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$xOYdU5nREMami-56JsVd6R51-uLjq4MhklozYqL63u8', 53, '2027-03-28 06:15:03.658866+00', NULL),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$MP7aTA8Dr1ra2d_7Ib2D8Rk0CHeeiJi9TMslfXtvUNo', 54, '2027-03-28 06:15:03.697337+00', NULL),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$zLH0_QzO-WKlypj0PCktlRe50hI0eHTcHvdwBeFiNfg', 55, '2027-03-28 06:15:03.728604+00', NULL),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$NneLuT8WbajxkB-y0snZWoKvNolHFYMV8UTH3WzY2Ac', 56, '2027-03-28 06:15:03.758542+00', ''),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$Dc7SFy-ea6Lj5_JugoXp7MyUQtMdPZtwHQxBoaJ3QWU', 57, '2027-03-28 06:15:07.081434+00', '');
INSERT INTO public.matrix_menus OVERRIDING SYSTEM VALUE VALUES
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$qxn4_gDNtTlOUbyOqCwSdXQ5zuzpxKgN5t2wfQrLDXk', '', '$m7NGcI6sJdrFzjG2XgfYgIYrz474Kh5tU0aDFddHprE', 6),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '$qxn4_gDNtTlOUbyOqCwSdXQ5zuzpxKgN5t2wfQrLDXk', '@ben-8a41dd8d:localhost', '$8fzTf6DU7fG08FdnZMPPDezTKNZwmCp8F3_luJI0Pbk', 7),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '', '@ben-8a41dd8d:localhost', '$f4Sc6A94Ba1lghlU_N9V-hE3szc9TWxj1waCXDMOYx0', 8),
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', '', '', '$Dc7SFy-ea6Lj5_JugoXp7MyUQtMdPZtwHQxBoaJ3QWU', 16);
INSERT INTO public.matrix_rooms VALUES
	('!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', NULL, '$Dc7SFy-ea6Lj5_JugoXp7MyUQtMdPZtwHQxBoaJ3QWU', '2026-12-27 06:15:06.976+00', 's64_1_0_1_2_1_3_12_0_1_1_1_1_1', false),
	('!dQn0QNXjz6mt6kZGSQZAJMD8N0sIslMN0i2OX9ga4v4', '@cat-b2c78911:localhost', '$Ypkw0DdOM82nCHfcBgl9343nawgq4bMoSWVfEGCvj4Y', '2026-12-27 06:15:01.121+00', 's25_1_0_1_2_1_3_12_0_1_1_1_1_1', false);
INSERT INTO public.moves VALUES
	(1, 1, 'Qh1-h8#', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', '2026-12-27 06:14:49.946693+00'),
	(2, 1, 'Ne4-f6#', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', '2026-12-27 06:14:50.084415+00'),
	(3, 1, 'Ka1xc3', '7k/8/8/8/8/2K5/8/8 b - - 0 1', '2026-12-27 06:14:50.215074+00'),
	(4, 1, 'Rb1-b2', '7k/8/8/8/8/8/1R6/K7 b - - 100 80', '2026-12-27 06:14:50.340493+00'),
	(5, 1, 'Rh1-h2', 'k7/8/8/8/8/8/7R/4K3 b - - 1 1', '2026-12-27 06:14:50.446202+00'),
	(5, 2, 'Ka8-b8', '1k6/8/8/8/8/8/7R/4K3 w - - 2 2', '2026-12-27 06:14:50.477402+00'),
	(5, 3, 'Rh2-h1', '1k6/8/8/8/8/8/8/4K2R b - - 3 2', '2026-12-27 06:14:50.507531+00'),
	(5, 4, 'Kb8-a8', 'k7/8/8/8/8/8/8/4K2R w - - 4 3', '2026-12-27 06:14:50.542682+00'),
	(5, 5, 'Rh1-h2', 'k7/8/8/8/8/8/7R/4K3 b - - 5 3', '2026-12-27 06:14:50.572632+00'),
	(5, 6, 'Ka8-b8', '1k6/8/8/8/8/8/7R/4K3 w - - 6 4', '2026-12-27 06:14:50.601805+00'),
	(5, 7, 'Rh2-h1', '1k6/8/8/8/8/8/8/4K2R b - - 7 4', '2026-12-27 06:14:50.631302+00'),
	(5, 8, 'Kb8-a8', 'k7/8/8/8/8/8/8/4K2R w - - 8 5', '2026-12-27 06:14:50.662596+00'),
	(6, 1, 'c3xe5', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', '2026-12-27 06:14:50.826825+00'),
	(7, 1, 'b2xa1=Q', '7k/8/8/8/8/8/8/q7 w - - 0 2', '2026-12-27 06:14:50.919493+00'),
	(8, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD b kq - 0 1', '2026-12-27 06:14:51.060564+00'),
	(8, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', '2026-12-27 06:14:51.09029+00'),
	(9, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-27 06:14:51.208329+00'),
	(9, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', '2026-12-27 06:14:51.237354+00'),
	(10, 1, 'a3-a4', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-27 06:14:51.414179+00'),
	(11, 1, 'b3-a4', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', '2026-12-27 06:14:51.589811+00'),
	(21, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2026-12-27 06:14:53.714082+00'),
	(24, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-28 06:15:01.819139+00'),
	(25, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-28 06:15:02.669308+00'),
	(26, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-28 06:15:02.986713+00'),
	(27, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-28 06:15:03.282273+00'),
	(27, 2, 'e7-e6', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', '2027-03-28 06:15:03.319117+00');
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(177, '17bfe8f6-2d7e-4f3d-af6f-cafbaf73dfe4', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-28 06:15:07.02617+00', NULL),
	(178, 'f2501d84-be73-466e-b87a-236726bc1f33', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"ping": 9}, {"plain": " has a bye in round 1, which scores 2 points."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-28 06:15:07.02617+00', NULL),
	(179, '9fad0773-ff45-4605-b25c-289ccdbc8f31', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"ping": 9}, {"plain": " has a bye in round 1, which scores 2 points."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-28 06:15:07.028076+00', NULL),
	(180, '2cfce054-1fe1-4eba-8ca3-f62cda7479cb', 1, 30, '{"game": 30, "text": [{"bold": "Game 30"}, {"plain": " · Chaughts"}, {"plain": " has begun: "}, {"name": 6}, {"plain": " (White)"}, {"plain": " vs "}, {"ping": 7}, {"plain": " (Black)"}, {"plain": ", casual, 5 days a move."}, {"plain": " It counts for tournament 4."}], "board": null, "sides": null, "topic": "challenge 30", "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": [{"plain": "Game 30: "}, {"name": 6}, {"plain": " vs "}, {"name": 7}]}', 36, 'pending', NULL, '2027-03-28 06:15:07.033331+00', NULL),
	(181, '82a18bdf-ecc1-42b4-b8af-046e36353555', 36, 30, '{"game": 30, "text": [{"bold": "Game 30"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"ping": 6}, {"plain": " to move (White)"}, {"plain": ", due "}, {"time": "2027-04-02T06:15:07.033945Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": {"names": [{"name": 6}, {"name": 7}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "topic": "board 30 36", "answers": null, "choices": [[{"label": "Pawn a2", "command": {"game": [[30, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[30, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[30, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[30, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[30, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[30, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[30, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[30, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[30, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[30, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rh1-h2", "command": {"game": [[30, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Qd1-d2", "command": {"game": [[30, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[30, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[30, null], "menu"]}, "emphasis": "plain"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-28 06:15:07.035538+00', NULL),
	(182, '2754190a-f694-4e14-aad9-7a2e1ffb968d', 1, 31, '{"game": 31, "text": [{"bold": "Game 31"}, {"plain": " · Chaughts"}, {"plain": " has begun: "}, {"name": 7}, {"plain": " (White)"}, {"plain": " vs "}, {"ping": 6}, {"plain": " (Black)"}, {"plain": ", casual, 5 days a move."}, {"plain": " It counts for tournament 4."}], "board": null, "sides": null, "topic": "challenge 31", "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": [{"plain": "Game 31: "}, {"name": 7}, {"plain": " vs "}, {"name": 6}]}', 37, 'pending', NULL, '2027-03-28 06:15:07.036744+00', NULL),
	(183, 'cfa7ec76-c8af-4f7e-983f-b21ab08bc511', 37, 31, '{"game": 31, "text": [{"bold": "Game 31"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"ping": 7}, {"plain": " to move (White)"}, {"plain": ", due "}, {"time": "2027-04-02T06:15:07.037040Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": {"names": [{"name": 7}, {"name": 6}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "topic": "board 31 37", "answers": null, "choices": [[{"label": "Pawn a2", "command": {"game": [[31, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[31, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[31, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[31, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[31, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[31, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[31, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[31, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[31, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[31, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rh1-h2", "command": {"game": [[31, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Qd1-d2", "command": {"game": [[31, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[31, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[31, null], "menu"]}, "emphasis": "plain"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-28 06:15:07.038274+00', NULL),
	(118, 'a78680b6-9cd4-4070-9bb2-7168b57bb1ef', 23, NULL, 'null', NULL, 'sent', '$jV3sA_zwsVszvByEfrynqQHBncs09MqjK9rgj-_txIM', '2027-03-28 06:15:00.064171+00', NULL),
	(120, '0c743c4d-9399-43b1-bb51-34887bc00d5a', 1, NULL, 'null', NULL, 'sent', '1619605744351444992', '2027-03-28 06:15:00.267564+00', NULL),
	(119, '7872b6cc-8aee-42c8-a7c0-4048f825a097', 23, NULL, 'null', NULL, 'sent', '$2zlKvDGC_N026jcCQ_g__gyKqXOa63y79QtW-DnTbBQ', '2027-03-28 06:15:00.267564+00', NULL),
	(121, '2bf21735-853e-4298-ac27-b4a45d21c7a8', 24, NULL, 'null', NULL, 'sent', '$ttM1-a1jHFwVksRnD9Av7RzhYe-QKa-RxqJsQoGbQyM', '2027-03-28 06:15:00.719999+00', NULL),
	(122, '4c49f734-5c61-40a4-882a-92003dfdc2e6', 24, NULL, 'null', NULL, 'sent', '$Ypkw0DdOM82nCHfcBgl9343nawgq4bMoSWVfEGCvj4Y', '2027-03-28 06:15:01.099111+00', NULL),
	(124, '281851ab-0765-4faf-9b80-ae9be35ff3fd', 23, NULL, 'null', NULL, 'sent', '$4OzSbV_9LV_lGFAhlJs-tB-yhbtsbeCfcnZmwxepjwE', '2027-03-28 06:15:01.198319+00', NULL),
	(123, 'ed6551e6-8a5a-4b86-ae88-406e31096a94', 1, NULL, 'null', NULL, 'sent', '1619605748264730624', '2027-03-28 06:15:01.195522+00', NULL),
	(125, 'aa2393e8-ea7a-42cc-8bbe-3250c6d4ee87', 23, 24, 'null', 25, 'sent', '$qxn4_gDNtTlOUbyOqCwSdXQ5zuzpxKgN5t2wfQrLDXk', '2027-03-28 06:15:01.415041+00', NULL),
	(133, '0dbfe5f8-ae98-4c86-a790-7a22d1a0ab38', 25, 24, 'null', NULL, 'sent', '$8fzTf6DU7fG08FdnZMPPDezTKNZwmCp8F3_luJI0Pbk', '2027-03-28 06:15:02.049102+00', NULL),
	(134, '7bdbd76a-5664-4b4a-83f1-849793b433d0', 23, NULL, 'null', NULL, 'sent', '$f4Sc6A94Ba1lghlU_N9V-hE3szc9TWxj1waCXDMOYx0', '2027-03-28 06:15:02.281392+00', NULL),
	(140, 'a4578607-733c-4094-b78c-caf5b74834b6', 1, NULL, 'null', NULL, 'sent', '1619605754682015744', '2027-03-28 06:15:02.72736+00', NULL),
	(142, '060fce1b-8651-4c07-9944-1053f2f9aab2', 1, NULL, 'null', NULL, 'sent', '1619605754711375872', '2027-03-28 06:15:02.738842+00', NULL),
	(141, '5f2a7080-2347-43d2-8d25-4e891e600b0c', 23, NULL, 'null', NULL, 'sent', '$xdTVNxg2_ZKy06S9nTj-CBB4QXMljVqWIB-AD-mesvM', '2027-03-28 06:15:02.728219+00', NULL),
	(152, 'c36e0fca-7468-4fa3-bb83-ed0fa8053c22', 33, 27, 'null', NULL, 'sent', '1619605756808527872', '2027-03-28 06:15:03.200538+00', NULL),
	(156, 'e1b5594b-6760-4b4a-aa07-aad285b91c49', 33, 27, 'null', NULL, 'sent', '1619605757332815872', '2027-03-28 06:15:03.363531+00', NULL),
	(157, 'aa1e7689-82a7-4c79-bedc-65240cbbce4a', 33, 27, 'null', NULL, 'sent', '1619605757471227904', '2027-03-28 06:15:03.395339+00', NULL),
	(161, 'd628bc45-6d64-4394-9bd8-8ad46ab7a4ed', 1, NULL, 'null', NULL, 'sent', '1619605757743857664', '2027-03-28 06:15:03.459382+00', NULL),
	(163, '2119cabb-a05c-4e34-b5f8-28f9484d0eb1', 34, NULL, '{"game": null, "text": [{"bold": "Challenge 28"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges "}, {"ping": 6}, {"plain": " to "}, {"bold": "Chaughts"}, {"plain": ": chess pieces that capture by jumping."}, {"plain": " Engine games are about even."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", casual, 5 days a move"}, {"plain": ". The challenge ends "}, {"time": "2027-04-04T06:15:03.601972Z"}, {"plain": "; until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "topic": "challenge 28", "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 28]}, "emphasis": "main"}, {"label": "Decline", "command": {"respond": ["decline", 28]}, "emphasis": "plain"}, {"label": "Cancel", "command": {"respond": ["cancel", 28]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-28 06:15:03.606627+00', NULL),
	(162, '7b189d27-335d-4117-bacd-3a2c2b8fd2ad', 23, NULL, 'null', NULL, 'sent', '$NneLuT8WbajxkB-y0snZWoKvNolHFYMV8UTH3WzY2Ac', '2027-03-28 06:15:03.460126+00', NULL),
	(172, 'b13a8e20-e1bd-46c6-8733-32604962493f', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 7}, {"plain": " has joined, which makes 2 players."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-28 06:15:06.990039+00', NULL),
	(173, 'cdeffb68-dd13-4049-afec-2681ccca21e8', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 7}, {"plain": " has joined, which makes 2 players."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-28 06:15:06.990884+00', NULL),
	(174, 'f8577193-4513-4c91-b738-83ea187a07dd', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " has joined, which makes 3 players."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-28 06:15:07.004092+00', NULL),
	(175, '9b9956cd-44d6-44a6-bb4b-7e90c793ded4', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " has joined, which makes 3 players."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-28 06:15:07.006288+00', NULL),
	(184, '8e7ec03d-9178-459a-a8d2-0c08858d6247', 1, NULL, '{"game": null, "text": [{"bold": "Challenge 32"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges "}, {"plain": "anyone"}, {"plain": " to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": 16 orthogonal men (White) vs chess army (Black)."}, {"plain": " Engine games are about even."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", casual, 5 days a move"}, {"plain": ". The challenge ends "}, {"time": "2027-04-04T06:15:07.051849Z"}, {"plain": "; until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "topic": "challenge 32", "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 32]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 32]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-28 06:15:07.05473+00', NULL),
	(126, '2e62fbf6-8db6-425b-ba97-0837fa56dc3a', 1, 24, 'null', 26, 'sent', '1619605749225226240', '2027-03-28 06:15:01.416652+00', 'challenge 24'),
	(114, '57585955-f93a-47fc-b77c-607dba53fdd3', 22, 21, '{"game": 21, "text": [{"bold": "Game 21"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"ping": 7}, {"plain": ", it is your move against "}, {"name": 6}, {"plain": ". Your time is up. A move still counts, but you lose on time "}, {"time": "2027-01-04T06:14:53.712868Z"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Move", "command": {"game": [[21, 1], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "Show the board", "command": {"game": [[21, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'set_aside', NULL, '2026-12-28 06:14:55.574529+00', NULL),
	(154, 'd7dbb9fc-5620-4e32-be73-94ea53833bca', 33, 27, 'null', NULL, 'sent', '1619605757018243072', '2027-03-28 06:15:03.282273+00', NULL),
	(155, 'ddf23f01-2810-4ee9-8c21-d11414069710', 33, 27, 'null', NULL, 'sent', '1619605757156655104', '2027-03-28 06:15:03.319117+00', 'board 27 33'),
	(159, '3d488f42-e225-451d-9b8e-4693dc79eab0', 1, NULL, 'null', NULL, 'sent', '1619605757680943104', '2027-03-28 06:15:03.444152+00', NULL),
	(160, '8b1772d6-1953-4dc6-83b7-1d3c5b205261', 23, NULL, 'null', NULL, 'sent', '$MCXO3cUtMY9CxqMhSK0kNh-EhUgq7FSWQKAwNFa0-ck', '2027-03-28 06:15:03.445259+00', NULL),
	(164, '1f710499-e076-4a6c-a268-200d6a526e22', 35, 29, 'null', NULL, 'sent', '1619605762760245248', '2027-03-28 06:15:04.654402+00', 'challenge 29'),
	(165, '3fa40931-18c7-40fc-ae39-1577f054e458', 35, 29, 'null', NULL, 'sent', '1619605762781216768', '2027-03-28 06:15:04.656611+00', 'board 29 35'),
	(170, '05f6d3d4-8f03-4236-9a9a-5140097bdd2c', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-28 06:15:06.977787+00', NULL),
	(171, '7198bf11-d2ab-4c64-a1d6-744bf405775e', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-28 06:15:06.978637+00', NULL),
	(176, '1545813d-36e2-4191-a308-40b1d836635f', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-28 06:15:07.024892+00', NULL),
	(128, 'e2789398-c960-4557-913b-143a26ed5605', 26, 24, 'null', NULL, 'sent', '1619605749279752192', '2027-03-28 06:15:01.420054+00', NULL),
	(127, 'bb40a119-48bb-4ce1-b68f-5b20239b06e7', 25, 24, 'null', NULL, 'sent', '$zzHQz7LqvyFJhPOUWvdOiLn3oVwgWdY8WxAPec-xJEw', '2027-03-28 06:15:01.420054+00', NULL),
	(129, 'a10b1cc1-c2d4-4b2f-82ae-9abdc35052e8', 25, 24, 'null', NULL, 'sent', '$T49LmEePicHL0AiCXFzL2XF4zETZt56TeWGRRCmDGoA', '2027-03-28 06:15:01.422045+00', NULL),
	(130, '04f0b13c-6875-4483-b52e-0f9c5ed1f816', 26, 24, 'null', NULL, 'sent', '1619605749325889536', '2027-03-28 06:15:01.422045+00', NULL),
	(131, '84cec5a7-f489-4a38-aa30-c57a2f76c44c', 26, 24, 'null', NULL, 'sent', '1619605750877782016', '2027-03-28 06:15:01.819139+00', 'board 24 26'),
	(132, '1a6f7a27-8240-4a50-878b-6c78d3581fba', 25, 24, 'null', NULL, 'sent', '$m7NGcI6sJdrFzjG2XgfYgIYrz474Kh5tU0aDFddHprE', '2027-03-28 06:15:01.819139+00', NULL),
	(146, 'f0d4a3e6-3b0b-41f5-89ea-8b0be3bab0a5', 32, 26, 'null', NULL, 'sent', '1619605755642511360', '2027-03-28 06:15:02.926908+00', NULL),
	(136, '621636a1-9747-4f20-95e8-a369c033d867', 27, 25, 'null', 28, 'sent', '621636a197474f2095e8a369c033d867', '2027-03-28 06:15:02.469147+00', NULL),
	(148, '82a41298-144e-4e67-a5c3-6bb6c293078b', 32, 26, 'null', NULL, 'sent', '1619605755772534784', '2027-03-28 06:15:02.986713+00', 'board 26 32'),
	(145, '7f89bcc1-9192-418e-b6f3-be389a9c8b69', 1, 26, 'null', 32, 'sent', '1619605755512487936', '2027-03-28 06:15:02.924443+00', 'challenge 26'),
	(147, 'bcb4d25c-cf5d-4d7f-af36-0df313e5ee9e', 23, 26, 'null', NULL, 'sent', '$_Wd0IDWEEAAJr-rFfWZRIR825ZqpIIT6vHInfhVRTJI', '2027-03-28 06:15:02.928196+00', NULL),
	(168, '5a841da6-7a32-434e-ba5e-a5d1e042c40f', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of Chaughts: casual, 5 days a move. Each pairing is two games, one with each side, and running out of time loses at once."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-28 06:15:06.962839+00', NULL),
	(169, '2204e3fd-9e78-4943-80b1-77097226a611', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of Chaughts: casual, 5 days a move. Each pairing is two games, one with each side, and running out of time loses at once."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-28 06:15:06.963906+00', NULL),
	(135, '89adb2fe-a113-4b94-b477-6785dd221395', 27, NULL, 'null', NULL, 'sent', '89adb2fea1134b94b4776785dd221395', '2027-03-28 06:15:02.435783+00', NULL),
	(137, 'a62862c5-0053-4faa-b0d3-7de570170b48', 27, 25, 'null', NULL, 'sent', 'a62862c500534faab0d37de570170b48', '2027-03-28 06:15:02.472264+00', NULL),
	(138, 'd09f8d5b-603b-446f-b991-fcbc463efdfd', 27, 25, 'null', NULL, 'sent', 'd09f8d5b603b446fb991fcbc463efdfd', '2027-03-28 06:15:02.47448+00', NULL),
	(139, '8735fb8e-5f53-46f9-bc7c-c1db98fcd6bf', 27, 25, 'null', NULL, 'sent', '8735fb8e5f5346f9bc7cc1db98fcd6bf', '2027-03-28 06:15:02.669308+00', NULL),
	(144, '030b3895-39e1-47ff-b44a-02d134f3a903', 23, NULL, 'null', NULL, 'sent', '$5MIpHe8iazE8hMg7Fsw8h8s3n6cpgEXlNv1KKrVt7HI', '2027-03-28 06:15:02.797905+00', NULL),
	(143, '5859ea90-dfd4-43c4-ac21-f062dc6e1fbc', 1, NULL, 'null', NULL, 'sent', '1619605754984005632', '2027-03-28 06:15:02.796988+00', NULL),
	(150, 'c6881b58-8eba-45b9-ada6-35bc2fbffdff', 23, NULL, 'null', NULL, 'sent', '$xQ_bHS32ZpE2F-P7Xw4SvaIhJr6_9c0EQdHrEzMEHLY', '2027-03-28 06:15:03.029243+00', NULL),
	(149, 'e91c916c-bb84-47f7-a869-caab0a2d3865', 1, NULL, 'null', NULL, 'sent', '1619605755944501248', '2027-03-28 06:15:03.028486+00', NULL),
	(151, '53a41bb5-f2e7-4d10-9a9e-160303820ec7', 1, 27, 'null', 33, 'sent', '1619605756703670272', '2027-03-28 06:15:03.197477+00', 'challenge 27'),
	(153, '98ce44a2-7722-4983-9efc-3c3b5003aca0', 23, 27, 'null', NULL, 'sent', '$uCyePrchCqRGtYNMwkEr-5sOepgyQMQeENl_wspaHXk', '2027-03-28 06:15:03.20175+00', NULL),
	(158, 'b7a3cae9-f150-460d-b8a3-61ec9b71b996', 33, 27, 'null', NULL, 'sent', '1619605757513170944', '2027-03-28 06:15:03.405958+00', NULL),
	(166, 'ae732abd-1f42-496d-a494-3965af9acb65', 1, 8, '{"game": 8, "text": [{"bold": "Game 8"}, {"plain": " · Chess vs checkers 24"}, {"plain": "\n"}, {"plain": "Review of "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ". The higher the line, the better White stood. "}, {"plain": "The turning point follows."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": {"advantage": [[0.0872773751616478, -0.02499479241669178, 0.2705897092819214], [1]]}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-28 06:15:06.937937+00', NULL),
	(167, '19905ff9-fb01-4093-9453-7716535c6831', 1, 8, '{"game": 8, "text": [{"bold": "Turning point 1"}, {"plain": " · "}, {"name": 7}, {"plain": " played 1… "}, {"code": "a7-a6"}, {"plain": ", and Black''s chances fell from 51% to 36%. Better was "}, {"code": "c7-c6"}, {"plain": ", as drawn."}], "board": {"fen": "rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD b kq - 0 1", "marks": {"suggested": ["c7-c6"]}, "theme": "brown", "bottom": "black", "variant": "vs-checkers-24", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Step through", "command": {"game": [[8, null], {"replay": {"at": 1}}]}, "emphasis": "plain"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-28 06:15:06.937937+00', NULL),
	(185, '889c633b-899c-4be7-b633-217eb88e8483', 23, NULL, '{"game": null, "text": [{"bold": "Challenge 32"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges "}, {"plain": "anyone"}, {"plain": " to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": 16 orthogonal men (White) vs chess army (Black)."}, {"plain": " Engine games are about even."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", casual, 5 days a move"}, {"plain": ". The challenge ends "}, {"time": "2027-04-04T06:15:07.051849Z"}, {"plain": "; until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "topic": "challenge 32", "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 32]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 32]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-28 06:15:07.055731+00', NULL),
	(186, 'b3c74e57-f8ed-490a-89e3-d58852692113', 35, 33, '{"game": 33, "text": [{"bold": "Game 33"}, {"plain": " · Chaughts"}, {"plain": " has begun: "}, {"name": 1}, {"plain": " (White)"}, {"plain": " vs "}, {"name": 6}, {"plain": " (Black)"}, {"plain": ", casual, no clock."}, {"plain": " Games against the computer are never rated."}], "board": null, "sides": null, "topic": "challenge 33", "answers": null, "choices": [], "is_step": false, "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": [{"plain": "Practice: "}, {"name": 6}]}', NULL, 'pending', NULL, '2027-03-28 06:15:07.090596+00', NULL);
INSERT INTO public.places OVERRIDING SYSTEM VALUE VALUES
	(25, 'matrix', 'thread', '!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA $qxn4_gDNtTlOUbyOqCwSdXQ5zuzpxKgN5t2wfQrLDXk', 1, 23, 24, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(16, 'discord', 'thread', '1586628414033362944', 1, 1, 17, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(2, 'discord', 'thread', '1586628405133049856', 1, 1, 1, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(6, 'discord', 'thread', '1586628407246979072', 1, 1, 5, false, '-infinity', 9, 0, NULL, NULL, NULL, false),
	(13, 'discord', 'thread', '1586628412502441984', 1, 1, 12, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(3, 'discord', 'thread', '1586628405720252416', 1, 1, 2, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(17, 'discord', 'thread', '1586628414519902208', 1, 1, 18, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(10, 'discord', 'thread', '1586628410447233024', 1, 1, 9, false, '-infinity', 5, 0, NULL, NULL, NULL, false),
	(24, 'matrix', 'direct', '@cat-b2c78911:localhost', NULL, NULL, NULL, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(7, 'discord', 'thread', '1586628408845008896', 1, 1, 6, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(18, 'discord', 'thread', '1586628414691868672', 1, 1, 19, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(4, 'discord', 'thread', '1586628406252929024', 1, 1, 3, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(5, 'discord', 'thread', '1586628406798188544', 1, 1, 4, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(8, 'discord', 'thread', '1586628409239273472', 1, 1, 7, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(19, 'discord', 'thread', '1586628415077744640', 1, 1, 20, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(11, 'discord', 'thread', '1586628411034435584', 1, 1, 10, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(9, 'discord', 'thread', '1586628409637732352', 1, 1, 8, false, '-infinity', 4, 0, NULL, NULL, NULL, false),
	(22, 'discord', 'direct', '1586628393401581571', NULL, NULL, NULL, true, '2026-12-28 06:14:56.586324+00', 2, 1, NULL, NULL, NULL, false),
	(12, 'discord', 'thread', '1586628411772633088', 1, 1, 11, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(28, 'terminal', 'thread', NULL, 3, 27, 25, true, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(14, 'discord', 'thread', '1586628413454548992', 1, 1, 15, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(20, 'discord', 'thread', '1586628420958158848', 1, 1, 21, false, '-infinity', 4, 0, NULL, NULL, NULL, false),
	(15, 'discord', 'thread', '1586628413647486976', 1, 1, 16, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(21, 'discord', 'thread', '1586628421356617728', 1, 1, 22, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(34, 'discord', 'channel', '1619605758284922880', 1, NULL, NULL, true, '2027-03-28 06:15:06.634842+00', 4, 2, NULL, NULL, NULL, false),
	(27, 'terminal', 'channel', '#terminal room', 3, NULL, NULL, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(26, 'discord', 'thread', '1619605749225226240', 1, 1, 24, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(29, 'discord', 'direct', '1586628404503904256', NULL, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(32, 'discord', 'thread', '1619605755512487936', 1, 1, 26, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(33, 'discord', 'thread', '1619605756703670272', 1, 1, 27, false, '-infinity', 6, 0, NULL, NULL, NULL, false),
	(1, 'discord', 'channel', '1586628393401581569', 1, NULL, NULL, false, '2027-03-28 06:15:07.947373+00', 53, 1, 23, NULL, NULL, false),
	(31, 'discord', 'channel', '1619605754862370816', 1, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(23, 'matrix', 'channel', '!9gmBfd2qC7DeZj7axPTemfh62ar8f5LcbbBVsYb2FkA', 1, NULL, NULL, false, '2027-03-28 06:15:10.965313+00', 12, 0, 1, 2, NULL, true),
	(36, 'discord', 'thread', NULL, 1, 1, 30, false, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(37, 'discord', 'thread', NULL, 1, 1, 31, false, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(35, 'discord', 'direct', '1586628393401581570', NULL, NULL, NULL, false, '2027-03-28 06:15:11.104328+00', 2, 0, NULL, NULL, NULL, false);
INSERT INTO public.platforms VALUES
	('terminal', '2027-03-28 06:15:02.683631+00'),
	('discord', '2027-03-28 06:15:05.661918+00'),
	('matrix', '2027-03-28 06:15:05.884498+00');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES
	(1, 'Computer (level 1)', '{}', '{}', 1),
	(2, 'Computer (level 2)', '{}', '{}', 2),
	(3, 'Computer (level 3)', '{}', '{}', 3),
	(4, 'Computer (level 4)', '{}', '{}', 4),
	(5, 'Computer (level 5)', '{}', '{}', 5),
	(9, 'carol', '{}', '{}', NULL),
	(7, 'bob', '{"theme": "brown", "confirm": false, "automove": false, "time_zone": null, "text_board": false, "orientation": "mine", "dm_reminders": true, "skips_last_look": false}', '{"year": 0, "until": null, "days_used": 0}', NULL),
	(11, 'ann', '{}', '{}', NULL),
	(6, 'alice', '{"theme": "brown", "confirm": false, "automove": false, "time_zone": null, "text_board": false, "orientation": "mine", "dm_reminders": false, "skips_last_look": false}', '{"year": 2027, "until": null, "days_used": 0}', NULL),
	(13, 'ben', '{}', '{}', NULL),
	(14, 'ann', '{}', '{}', NULL),
	(15, 'ben', '{}', '{}', NULL),
	(16, 'dave', '{"theme": "color_blind", "confirm": true, "automove": true, "time_zone": "Europe/Berlin", "text_board": true, "orientation": "black", "dm_reminders": true, "skips_last_look": false}', '{"year": 2027, "until": "2027-04-07T06:15:02.711512Z", "days_used": 10}', NULL),
	(10, 'Anonymous', '{}', '{}', NULL);
INSERT INTO public.ratings VALUES
	(1, 'vs-checkers-24', 6, 1662.3108939062977, 290.3189637179804, 0.05999967537233814, '{1662.3109}'),
	(1, 'vs-orthogonal', 6, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, '{1337.6891}'),
	(1, 'vs-checkers-16', 7, 1500, 290.31896161384265, 0.05999896144314354, '{1500}'),
	(1, 'vs-checkers-16', 6, 1500, 290.31896161384265, 0.05999896144314354, '{1500}'),
	(1, 'vs-orthogonal', 7, 1662.3108939062977, 290.3189637179804, 0.05999967537233814, '{1662.3109}'),
	(1, 'chaughts', 10, 1180.7984487888302, 222.20777436438453, 0.05999751473225517, '{1337.6891,1279.6829,1214.9269,1180.7985}'),
	(1, 'chaughts', 7, 1531.3284835532477, 204.30601704328436, 0.05999800096385048, '{1662.3109,1720.3171,1588.0667,1531.3285}'),
	(1, 'vs-checkers-24', 7, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, '{1337.6891}'),
	(1, 'chaughts', 6, 1835.6031419431547, 204.51986716041608, 0.059997518044517376, '{1600.5247,1645.9908,1778.7363,1835.6031}');
INSERT INTO public.shards VALUES
	('terminal', 1, 0, '2027-03-28 06:15:02.683631+00'),
	('discord', 1, 0, '2027-03-28 06:15:05.661918+00'),
	('matrix', 1, 0, '2027-03-28 06:15:05.884498+00');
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
SELECT pg_catalog.setval('public.matrix_events_serial_seq', 57, true);
SELECT pg_catalog.setval('public.matrix_menus_serial_seq', 16, true);
SELECT pg_catalog.setval('public.outbox_id_seq', 186, true);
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
