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
	(1, 'games', '2026-12-29 17:29:26.904767+00', true, '\x148e96394ebc8e27faa6713305a3e4f9592198d034612b189c6c87d6cddeb80903d0cf02294e57e4cb9ae3c2c76dc29f', 34444202),
	(2, 'matrix and links', '2026-12-29 17:29:26.940072+00', true, '\x6d16955be5b4e636390796ae6e61f6e20f24f959ab610299fa1f32ba115cd07a83d57a7a0719f4522cc697330e3c9fa9', 8578905),
	(3, 'computer', '2026-12-29 17:29:26.949091+00', true, '\xde511d33c5d88638f85bb592fc85cdc428f7baf94d1b19586a775e5bd1d878ad09e8be3bae8d4e4f37cc32e74cab587c', 5624403),
	(4, 'clubs', '2026-12-29 17:29:26.955081+00', true, '\xd12ba74b8649ce0b4bf72cf93a942b7f7aa000ce497ed1f6141d530c528951f676010ba50b7eae0fb285f1543e9adc69', 21890774),
	(5, 'shards and limits', '2026-12-29 17:29:26.977561+00', true, '\xfa78127d1fd58c41394a04e2ff699dd8fbba682d09dc006f781f05e077826c8596ff7cfb2ab77fec2b30084eba984709', 3944878),
	(6, 'arrival order and turns', '2026-12-29 17:29:26.981853+00', true, '\x4c02ff9626737174b8d0425b520642096e8ddaaf66bff91fcda1db53f03e48c7a79b09e83083f854586ad6c87b21aece', 6715817),
	(7, 'boards and buttons', '2026-12-29 17:29:26.988948+00', true, '\x025802dc6dfb2955f8bad1f7a3a6fa961240d158a98e7b02970508282adcdec1c6681d168411b53d7bff61e918a648f4', 3026938),
	(8, 'lessons and puzzles', '2026-12-29 17:29:26.992295+00', true, '\xa1e823825dda689bfaf5133782be6a8c5c52950edfa4c8fab003577a32a9637c69adc94d694385fd15b1c53a5616f410', 14845330),
	(9, 'seasons and matches', '2026-12-29 17:29:27.007591+00', true, '\xa456f4054a47c5a33dc28bd6ca26b99f593b3d9a9537c1f6b96333a6c4dc94caac2adae1afa641d64e52b3cd262823d4', 4903793),
	(10, 'sign ins', '2026-12-29 17:29:27.012852+00', true, '\xa94a5e75447010a849d0431f215061d83b95a868e1df99f821614339f6d98abbfe7ba522a43b700ebabd37671bc1693a', 6028810),
	(11, 'languages', '2026-12-29 17:29:27.019216+00', true, '\xee04d10d350a5548c3abaaf62934ada9981fcc4eabb2f21f841825d214b541294bdcb7c3e8e37a3ac77c6c3773af6f05', 1844614);
INSERT INTO public.accounts VALUES
	('discord', '1587522953547874305', 6),
	('discord', '1587522953547874306', 7),
	('discord', '1587522953547874307', 9),
	('matrix', '@ann-c25b013f:localhost', 11),
	('matrix', '@cat-2372fdf2:localhost', 6),
	('matrix', '@ben-75b91d42:localhost', 13),
	('terminal', 'ann', 14),
	('terminal', 'ben', 15),
	('discord', '1587522966344695808', 16),
	('discord', '1587522966344695810', 17);
INSERT INTO public.analyses OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '{a7-a6}', 'white', 26, 1, '2027-03-30 17:29:46.054227+00', '{"replay": [{"game": 26}, 1, false]}', false);
INSERT INTO public.bars VALUES
	(1, 16);
INSERT INTO public.blocks VALUES
	(7, 16);
INSERT INTO public.challenges VALUES
	(1, 1, 1, 6, 7, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', 'white', 3, NULL, '2027-01-05 17:29:29.939344+00', 'accepted', false, false, NULL),
	(2, 1, 1, 6, 7, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-05 17:29:30.106677+00', 'accepted', false, false, NULL),
	(3, 1, 1, 6, 7, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', 'white', 3, NULL, '2027-01-05 17:29:30.246198+00', 'accepted', false, false, NULL),
	(4, 1, 1, 6, 7, 'chaughts', '7k/p7/8/8/8/8/8/KR6 w - - 99 80', 'white', 3, NULL, '2027-01-05 17:29:30.370476+00', 'accepted', false, false, NULL),
	(5, 1, 1, 6, 7, 'chaughts', 'k7/p7/8/8/8/8/8/4K2R w - - 0 1', 'white', 3, NULL, '2027-01-05 17:29:30.488814+00', 'accepted', false, false, NULL),
	(6, 1, 1, 6, 7, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-05 17:29:30.809204+00', 'accepted', false, false, NULL),
	(7, 1, 1, 6, 7, 'vs-checkers', '7k/8/8/8/8/8/1p6/D7 b - - 0 1', 'white', 3, NULL, '2027-01-05 17:29:30.929393+00', 'accepted', false, false, NULL),
	(8, 1, 1, 6, 7, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'white', 3, NULL, '2027-01-05 17:29:31.028181+00', 'accepted', true, false, NULL),
	(9, 1, 1, 6, 7, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-05 17:29:31.549813+00', 'accepted', true, false, NULL),
	(10, 1, 1, 6, 7, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-05 17:29:31.733123+00', 'accepted', true, false, NULL),
	(11, 1, 1, 6, 7, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', 'white', 3, NULL, '2027-01-05 17:29:31.893421+00', 'accepted', true, false, NULL),
	(12, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-01-05 17:29:32.050765+00', 'accepted', false, false, NULL),
	(13, 1, 1, 7, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, 12, '2027-01-05 17:29:32.169333+00', 'declined', false, false, NULL),
	(14, 1, 1, 9, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-05 17:29:32.187905+00', 'cancelled', false, false, NULL),
	(21, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 1, NULL, '2027-01-05 17:29:33.900118+00', 'accepted', false, false, NULL),
	(22, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', NULL, NULL, '2027-01-05 17:29:34.004549+00', 'accepted', false, false, NULL),
	(23, 1, 1, 9, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-05 17:29:34.07404+00', 'open', false, false, NULL),
	(24, 1, 1, 7, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'black', 3, NULL, '2027-04-06 17:29:41.281785+00', 'accepted', false, false, NULL),
	(25, 3, 27, 14, 15, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-04-06 17:29:42.418492+00', 'accepted', false, false, NULL),
	(26, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-06 17:29:42.782144+00', 'accepted', true, false, NULL),
	(27, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-06 17:29:43.050123+00', 'accepted', false, false, NULL),
	(28, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-06 17:29:43.457359+00', 'accepted', false, true, 29),
	(30, 1, 38, 9, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 5, NULL, '2027-04-06 17:29:46.239099+00', 'open', false, false, NULL),
	(34, 1, 1, 9, NULL, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', NULL, 5, NULL, '2027-04-06 17:29:50.098221+00', 'open', false, false, NULL),
	(35, 1, 1, 7, NULL, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', NULL, 5, NULL, '2027-04-06 17:29:50.122378+00', 'open', false, false, NULL);
INSERT INTO public.clubs OVERRIDING SYSTEM VALUE VALUES
	(2, 'matrix', '!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '{}', NULL),
	(3, 'terminal', 'terminal', '{}', NULL),
	(7, 'discord', '1620500330418536448', '{}', 'ru'),
	(1, 'discord', '1587522953543680001', '{"days": 5, "rated": false, "variant": "chaughts", "game_channel": null}', 'en');
INSERT INTO public.daily_channels VALUES
	(1, true, 'vs-checkers', '2027-03-31 17:29:43.923636+00');
INSERT INTO public.daily_puzzles OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 101);
INSERT INTO public.daily_solvers VALUES
	(1, 6);
INSERT INTO public.engine_jobs OVERRIDING SYSTEM VALUE VALUES
	(2, 'review', 9, 2, 6, 1, '2027-03-30 17:30:50.179126+00', 0),
	(3, 'hint', 31, 0, 6, 39, '2027-03-30 17:30:50.179126+00', 0),
	(4, 'move', 36, 0, 6, 39, '2027-03-30 17:30:50.179126+00', 1);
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
	('matrix', '$LxcOqbVMDBqZO1rRimEvbKSmef68AT4WuLREFLpB-NY', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Your Discord and Matrix accounts are linked. You can move in your games from either."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:41.20015+00', 6, '2026-12-29 17:29:41.092+00', false),
	('discord', '1620500309723840512', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 24"}, {"plain": " is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:41.284915+00', 7, '2027-03-30 17:29:41.278+00', false),
	('matrix', '$hn2Ot6UJVUvq4KGN1I4Ggt_Jys2X0PJx6UwFlMEJ1wU', '{"reach": "receipt", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[24, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:41.826127+00', 13, '2026-12-29 17:29:41.775+00', false),
	('matrix', '$mhnEM656tjHItuvIniGmOIw9mwaFLDV2Ko40_A86rc0', '{"reach": "asker", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Resign this game? "}, {"name": 7}, {"plain": " would win."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Resign", "command": {"game": [[24, 1], "confirm_resign"]}, "emphasis": "danger"}, {"label": "Keep playing", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}, {"label": "Abort instead", "command": {"game": [[24, 1], "abort"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:42.044313+00', 13, '2026-12-29 17:29:41.999+00', false),
	('discord', '1620500315855912960', '{"reach": "receipt", "message": {"text": [], "choices": []}}', '2027-03-30 17:29:42.742847+00', NULL, '2027-03-30 17:29:42.74+00', false),
	('discord', '1620500317143564288', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 27"}, {"plain": " is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:43.053859+00', 6, '2027-03-30 17:29:43.047+00', false),
	('discord', '1620500318385078272', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:43.348618+00', 7, '2027-03-30 17:29:43.343+00', false),
	('discord', '1620500318846451712', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 28"}, {"plain": " is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:43.463183+00', 6, '2027-03-30 17:29:43.453+00', false),
	('discord', '1620500320712916992', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Jump the bishop"}, {"plain": " · "}, {"plain": "Diagonal men"}, {"plain": ", lesson 1 of 6"}, {"plain": "\n"}, {"plain": "Your man takes by jumping an enemy that is diagonally next to it. Take the bishop."}, {"plain": "\n"}, {"plain": "Which move?"}], "board": {"fen": "7k/8/8/8/1p1b4/2D5/8/8 w - - 0 1", "marks": "movable", "theme": "brown", "warns": true, "bottom": "white", "variant": "vs-checkers-24", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "c3xa5", "command": {"solve": [{"lesson": 1}, 0, {"pick": ["c3xa5", 0]}]}, "emphasis": "main"}, {"label": "c3xe5", "command": {"solve": [{"lesson": 1}, 0, {"pick": ["c3xe5", 0]}]}, "emphasis": "main"}], [{"label": "Hint", "command": {"solve": [{"lesson": 1}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show", "command": {"solve": [{"lesson": 1}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"solve": [{"lesson": 2}, 0, {"pick": ["", 0]}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:43.903952+00', 6, '2027-03-30 17:29:43.898+00', false),
	('discord', '1620500315751055360', '{"reach": "secret", "message": {"game": null, "text": [{"name": 16}, {"plain": " can no longer challenge you or accept your challenges. "}, {"command": "unblock"}, {"plain": " undoes that."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:42.719753+00', 7, '2027-03-30 17:29:42.715+00', false),
	('discord', '1620500315952381952', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link 259C-37D2-A1A0"}, {"plain": " in a direct message to me on Matrix."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}, {"plain": " "}, {"plain": "Whoever enters it can move for you, so give it to nobody."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:42.768752+00', 7, '2027-03-30 17:29:42.763+00', false),
	('discord', '1620500317772709888', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[27, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:43.216266+00', 7, '2027-03-30 17:29:43.197+00', false),
	('discord', '1620500318519296000', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You have declined."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:43.382164+00', 6, '2027-03-30 17:29:43.375+00', false),
	('discord', '1620500320805191680', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " turned on this channel''s daily puzzle, from Chess vs checkers."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:43.924535+00', 9, '2027-03-30 17:29:43.92+00', false),
	('discord', '1620500346210091008', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play, and start it when everyone is in."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:49.985943+00', 9, '2027-03-30 17:29:49.977+00', false),
	('discord', '1620500346939899904', '{"reach": "receipt", "message": {"game": 36, "text": [{"bold": "Game 36"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 1}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[36, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:50.165303+00', 6, '2027-03-30 17:29:50.151+00', false),
	('matrix', '$sEEGlqtUHKmPlzaBW9rY9uuTfKb_p7Z7kXEr_c3Uq4M', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Hello! I host six crosses of chess and draughts. "}, {"command": "practice"}, {"plain": " starts a game against the computer, and "}, {"command": "challenge"}, {"plain": " one against a person. "}, {"command": "help"}, {"plain": " has the rules and the rest.\nIf my boards come without text, send "}, {"command": "captions off"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "First lesson", "command": {"learn": "diagonal"}, "emphasis": "main"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:40.318484+00', 11, '2026-12-29 17:29:40.104+00', false),
	('discord', '1620500308759150592', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link 6B28-CD1D-297C"}, {"plain": " in a direct message to me on Matrix."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}, {"plain": " "}, {"plain": "Whoever enters it can move for you, so give it to nobody."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:41.052834+00', 6, '2027-03-30 17:29:41.048+00', false),
	('discord', '1620500315725889536', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "You are on vacation, and your clocks are stopped. It ends "}, {"time": "2027-04-09T17:29:42.712073Z"}, {"plain": "."}, {"plain": "\n"}, {"plain": "You have 20 of 30 days left this year."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "End it now", "command": {"vacation": 0}, "emphasis": "main"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": "Europe/Berlin", "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:42.71398+00', 16, '2027-03-30 17:29:42.709+00', false),
	('discord', '1620500315818164224', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s defaults to Chaughts, "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:42.737647+00', 9, '2027-03-30 17:29:42.731+00', false),
	('discord', '1620500315876884480', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Your data is deleted. If you give another command, you start as a new player."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:42.76011+00', 10, '2027-03-30 17:29:42.745+00', false),
	('discord', '1620500316019490816', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 26"}, {"plain": " is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:42.786327+00', 6, '2027-03-30 17:29:42.779+00', false),
	('discord', '1620500316979986432', '{"reach": "receipt", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[26, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:43.01292+00', 6, '2027-03-30 17:29:43.008+00', false),
	('discord', '1620500318070505472', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:43.274719+00', 6, '2027-03-30 17:29:43.268+00', false),
	('discord', '1620500329663561728', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Puzzle 500"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You are "}, {"plain": "White"}, {"plain": "."}, {"plain": " "}, {"plain": "Win material in 1 move."}, {"plain": "\n"}, {"bold": "White must capture."}, {"plain": " "}, {"plain": "Which move?"}], "board": {"fen": "r1q4r/5k2/8/2b2bBn/pP6/N6p/6P1/R2QKBNR w - - 0 1", "marks": "movable", "theme": "color_blind", "warns": true, "bottom": "black", "variant": "chaughts", "with_text": true}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Ng1xh4(h3)xh6", "command": {"solve": [{"puzzle": 500}, 0, {"pick": ["Ng1xh4(h3)xh6", 0]}]}, "emphasis": "main"}, {"label": "b4xd6", "command": {"solve": [{"puzzle": 500}, 0, {"pick": ["b4xd6", 0]}]}, "emphasis": "main"}], [{"label": "Hint", "command": {"solve": [{"puzzle": 500}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show", "command": {"solve": [{"puzzle": 500}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "chaughts"}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": "Europe/Berlin", "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:46.040539+00', 16, '2027-03-30 17:29:46.032+00', false),
	('discord', '1620500306058018816', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link FCE0-3EA7-6CB4"}, {"plain": " in the Matrix room, as a moderator."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:40.412292+00', 6, '2027-03-30 17:29:40.404+00', false),
	('matrix', '$xMg58MbBmtx53KbAAoc6E2eUjk-g06c6MHFzqpWdZOg', '{"reach": "receipt", "message": {"game": null, "text": [{"name": 11}, {"plain": " has linked this place across Discord and Matrix. Challenges now show on both, and anyone can accept."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:40.487878+00', 11, '2026-12-29 17:29:40.432+00', false),
	('matrix', '$f1Um0lYBurdIref_yg3CNh_rns-m94N9eAyP3wH1SQs', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Hello! I host six crosses of chess and draughts. "}, {"command": "practice"}, {"plain": " starts a game against the computer, and "}, {"command": "challenge"}, {"plain": " one against a person. "}, {"command": "help"}, {"plain": " has the rules and the rest.\nIf my boards come without text, send "}, {"command": "captions off"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "First lesson", "command": {"learn": "diagonal"}, "emphasis": "main"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:40.879548+00', 6, '2026-12-29 17:29:40.626+00', false),
	('matrix', '$vbCw84ClX49pKYHqGuVXvDi3euXCtky_YPjGZWcutvc', '{"reach": "receipt", "message": {"game": 24, "text": [{"bold": "Game 24"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 7}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:41.494694+00', 13, '2026-12-29 17:29:41.433+00', false),
	('matrix', '$-v2EfScgY3aZ6Xs4VHHVgQgqGIaKjrfxvvxXoxxEhBU', '{"reach": "asker", "message": {"game": null, "text": [{"plain": "Captions are off here: a board''s text follows it in a message of its own."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Turn them on", "command": {"captions": true}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:42.240604+00', 13, '2026-12-29 17:29:42.187+00', false),
	('terminal', 'd3075c29820c9b33fd22fbf404e1bdec', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 25"}, {"plain": " is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:42.42539+00', 14, '2027-03-30 17:29:42.418492+00', false),
	('terminal', '6f0dd4dd194c397f6354df1924c3ee82', '{"reach": "receipt", "message": {"game": 25, "text": [{"bold": "Game 25"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 14}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[25, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:42.452785+00', 15, '2027-03-30 17:29:42.44226+00', false),
	('terminal', '3ef9a1178bd8fffa790b9b27888127c5', '{"reach": "receipt", "message": {"game": 25, "text": [{"bold": "Game 25"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[25, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:42.670477+00', 14, '2027-03-30 17:29:42.662943+00', false),
	('discord', '1620500315688140800', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Orientation: black"}, {"plain": " · "}, {"plain": "the side at the bottom"}, {"plain": "\n"}, {"bold": "Theme: colour-blind"}, {"plain": " · "}, {"plain": "brown, green or colour-blind"}, {"plain": "\n"}, {"bold": "Confirm: on"}, {"plain": " · "}, {"plain": "see a typed move before it is played"}, {"plain": "\n"}, {"bold": "Lastlook: on"}, {"plain": " · "}, {"plain": "see a move that you chose by button before it is played"}, {"plain": "\n"}, {"bold": "Automove: on"}, {"plain": " · "}, {"plain": "when a move leaves you one legal answer, it is played for you"}, {"plain": "\n"}, {"bold": "Textboard: on"}, {"plain": " · "}, {"plain": "the board as text too, for screen readers"}, {"plain": "\n"}, {"bold": "DM: on"}, {"plain": " · "}, {"plain": "reminders by direct message too"}, {"plain": "\n"}, {"bold": "Timezone: Europe/Berlin"}, {"plain": " · for Matrix; set it with "}, {"command": "settings"}, {"plain": " "}, {"code": "timezone Europe/Berlin"}, {"plain": "\n"}, {"bold": "Language: Automatic"}, {"plain": " · for answers to you, and the piece letters that you type"}, {"plain": "\n"}, {"plain": "Choose a setting to change it."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Orientation: black", "command": {"settings": [{"orientation": "mine"}]}, "emphasis": "plain"}, {"label": "Theme: colour-blind", "command": {"settings": [{"theme": "brown"}]}, "emphasis": "plain"}, {"label": "Confirm: on", "command": {"settings": [{"confirm": false}]}, "emphasis": "plain"}, {"label": "Lastlook: on", "command": {"settings": [{"last_look": false}]}, "emphasis": "plain"}, {"label": "Automove: on", "command": {"settings": [{"automove": false}]}, "emphasis": "plain"}, {"label": "Textboard: on", "command": {"settings": [{"text_board": false}]}, "emphasis": "plain"}, {"label": "DM: on", "command": {"settings": [{"dm_reminders": false}]}, "emphasis": "plain"}], [{"label": "Vacation", "command": {"vacation": null}, "emphasis": "plain"}, {"label": "🌐 Language", "command": "languages", "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": "Europe/Berlin", "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:42.707194+00', 16, '2027-03-30 17:29:42.7+00', false),
	('discord', '1620500315776221184', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " barred "}, {"name": 16}, {"plain": " from starting games and entering tournaments in this club."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:42.72829+00', 9, '2027-03-30 17:29:42.721+00', false),
	('discord', '1620500315985936385', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "Enter "}, {"code": "!link 2FD8-CE0D-F112"}, {"plain": " in the Matrix room, as a moderator."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:42.77786+00', 9, '2027-03-30 17:29:42.771+00', false),
	('discord', '1620500316627664896', '{"reach": "receipt", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[26, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:42.938348+00', 7, '2027-03-30 17:29:42.924+00', false),
	('discord', '1620500320322846720', '{"reach": "receipt", "message": {"game": 28, "text": [{"bold": "Game 28"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[28, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:43.826348+00', 7, '2027-03-30 17:29:43.805+00', false),
	('discord', '1620500330011688961', '{"reach": "secret", "message": {"game": null, "text": [{"plain": "This is what I store about you. "}, {"command": "forget"}, {"plain": " deletes it."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": {"json": {"name": "chaughts-data.json", "text": "{\n    \"name\": \"carol\",\n    \"games\": [\n    ],\n    \"blocked\": [\n    ],\n    \"imports\": [\n    ],\n    \"puzzles\": [\n    ],\n    \"ratings\": [\n    ],\n    \"seasons\": [\n        {\n            \"number\": 1,\n            \"period\": \"monthly\",\n            \"time_zone\": \"UTC\"\n        }\n    ],\n    \"accounts\": [\n        {\n            \"platform\": \"discord\",\n            \"external_id\": \"1587522953547874307\"\n        }\n    ],\n    \"analyses\": [\n    ],\n    \"settings\": {\n    },\n    \"vacation\": {\n    },\n    \"challenges\": [\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"cancelled\",\n            \"number\": 14,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"is_match\": false,\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-05T17:29:32.187905+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": null,\n            \"second_game\": null,\n            \"challenger_id\": 9,\n            \"days_per_move\": 3\n        },\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"open\",\n            \"number\": 23,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"is_match\": false,\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-05T17:29:34.07404+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": 7,\n            \"second_game\": null,\n            \"challenger_id\": 9,\n            \"days_per_move\": 3\n        }\n    ],\n    \"link_codes\": [\n        {\n            \"place_id\": 31,\n            \"platform\": \"discord\",\n            \"expires_at\": \"2027-03-30T17:39:42.77696+00:00\"\n        }\n    ],\n    \"open_board\": null,\n    \"tournaments\": [\n    ],\n    \"lessons_done\": [\n    ],\n    \"web_sign_ins\": [\n    ],\n    \"puzzle_rating\": [\n    ],\n    \"barred_from_clubs\": [\n    ],\n    \"tournaments_created\": [\n        {\n            \"name\": \"Spring cup\",\n            \"rated\": true,\n            \"state\": \"finished\",\n            \"number\": 1,\n            \"rounds\": 3,\n            \"season\": null,\n            \"system\": \"round_robin\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 8,\n            \"starts_at\": \"2026-12-29T17:29:32.25569+00:00\",\n            \"days_per_move\": 3,\n            \"posted_rounds\": 3,\n            \"has_fair_tie_breaks\": true\n        },\n        {\n            \"name\": null,\n            \"rated\": false,\n            \"state\": \"cancelled\",\n            \"number\": 2,\n            \"rounds\": 0,\n            \"season\": null,\n            \"system\": \"swiss\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 0,\n            \"starts_at\": null,\n            \"days_per_move\": 3,\n            \"posted_rounds\": 0,\n            \"has_fair_tie_breaks\": false\n        },\n        {\n            \"name\": \"Winter cup\",\n            \"rated\": false,\n            \"state\": \"open\",\n            \"number\": 3,\n            \"rounds\": 0,\n            \"season\": 1,\n            \"system\": \"round_robin\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 0,\n            \"starts_at\": \"2027-04-29T17:29:43.42127+00:00\",\n            \"days_per_move\": 5,\n            \"posted_rounds\": 0,\n            \"has_fair_tie_breaks\": false\n        }\n    ],\n    \"daily_puzzles_solved\": [\n    ],\n    \"older_imports_left_out\": 0,\n    \"waiting_for_the_computer\": [\n    ]\n}"}}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:46.123624+00', 9, '2027-03-30 17:29:46.115+00', true),
	('discord', '1620500330380787712', '{"reach": "secret", "message": {"game": null, "text": [{"sign_in": [7, 1, "/"]}, {"plain": "\n"}, {"plain": "This link is yours alone, and works once, within 10 minutes. For 30 days after that, Open board under a game takes you straight there."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Sign out everywhere", "command": "sign_out", "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:46.20828+00', 7, '2027-03-30 17:29:46.203+00', false),
	('discord', '1620500346331725824', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 7}, {"plain": " has joined, which makes 2 players."}], "board": null, "sides": null, "topic": null, "is_nod": true, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:50.018363+00', 7, '2027-03-30 17:29:50.006+00', false),
	('discord', '1620500346705018880', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 34"}, {"plain": " is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:50.104244+00', 9, '2027-03-30 17:29:50.095+00', false),
	('discord', '1620500346872791040', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s language to "}, {"plain": "English"}, {"plain": ". Each player chooses their own with "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:50.140001+00', 9, '2027-03-30 17:29:50.135+00', false),
	('discord', '1620500317105815552', '{"reach": "secret", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Saved."}, {"plain": "\n"}, {"plain": "Your conditional moves, which I show to nobody else:"}, {"plain": "\n"}, {"code": "if e7-e6 then a2-a3"}, {"plain": "\n"}, {"plain": "To add a line, play it on the analysis board and save it, or give the moves to "}, {"command": "if"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Add a line", "command": {"game": [[26, null], {"analyse": null}]}, "emphasis": "main"}, {"label": "Clear all", "command": {"game": [[26, 1], "clear_lines"]}, "emphasis": "danger"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:43.045178+00', 6, '2027-03-30 17:29:43.038+00', false),
	('discord', '1620500318343135232', '{"reach": "asker", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Analyse", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}, {"label": "History", "command": {"game": [[27, null], {"history": null}]}, "emphasis": "plain"}, {"label": "Replay", "command": {"game": [[27, null], {"replay": "gif"}]}, "emphasis": "plain"}, {"label": "Export", "command": {"game": [[27, null], "export"]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}, {"label": "Settings", "command": {"settings": []}, "emphasis": "plain"}], [{"label": "Move", "command": {"game": [[27, 2], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "Offer a draw", "command": {"game": [[27, 2], {"offer": "draw"}]}, "emphasis": "plain"}, {"label": "Take back", "command": {"game": [[27, 2], {"offer": "takeback"}]}, "emphasis": "plain"}, {"label": "Resign", "command": {"game": [[27, 2], "resign"]}, "emphasis": "danger"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:43.340123+00', 6, '2027-03-30 17:29:43.333+00', false),
	('discord', '1620500318561239040', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:43.391563+00', 7, '2027-03-30 17:29:43.385+00', false),
	('discord', '1620500318758371328', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "topic": null, "is_nod": true, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:43.449278+00', 6, '2027-03-30 17:29:43.432+00', false),
	('discord', '1620500320759054336', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Jump the bishop"}, {"plain": " · "}, {"plain": "Diagonal men"}, {"plain": ", lesson 1 of 6"}, {"plain": "\n"}, {"code": "c3xe5"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "A man needs an empty square behind its victim."}], "board": {"fen": "7k/8/8/8/1p1b4/2D5/8/8 w - - 0 1", "marks": {"played": "c3xe5"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers-24", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Next", "command": {"solve": [{"lesson": 2}, 0, {"pick": ["", 0]}]}, "emphasis": "main"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:43.915362+00', 6, '2027-03-30 17:29:43.909+00', false),
	('discord', '1620500334814167040', '{"reach": "receipt", "message": {"game": 31, "text": [{"bold": "Game 31"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 1}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Show the board", "command": {"game": [[31, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:47.272632+00', 6, '2027-03-30 17:29:47.26+00', false),
	('discord', '1620500318204723200', '{"reach": "receipt", "message": {"game": 27, "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e7-e6"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Next: game 24", "command": {"game": [[24, null], "board"]}, "emphasis": "main"}, {"label": "Add a conditional move", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:43.306156+00', 7, '2027-03-30 17:29:43.3+00', false),
	('discord', '1620500318699651072', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play. It starts "}, {"time": "2027-04-29T17:29:43.421270Z"}, {"plain": "."}, {"plain": " "}, {"plain": "A time of day is read as UTC until you give your time zone in "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:43.428309+00', 9, '2027-03-30 17:29:43.418+00', false),
	('discord', '1620500329529344000', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"code": "f6-e7"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "Black answers "}, {"code": "Kf8xe7"}, {"plain": "."}, {"plain": "\n"}, {"plain": "1 move to go."}, {"plain": "\n"}, {"code": "f2-…"}, {"plain": " "}, {"plain": "Where to?"}], "board": {"fen": "r7/2p1kp1p/8/ppn5/6r1/8/5C2/8 w - - 0 2", "last": ["r4k2/2p1Dp1p/8/ppn5/6r1/8/5C2/8 b - - 0 1", "Kf8xe7"], "marks": {"planned": "f2-…"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "a7 over c5", "command": {"solve": [{"daily": 1}, 1, {"pick": ["f2xa7", 0]}]}, "emphasis": "main"}, {"label": "b6 over c5", "command": {"solve": [{"daily": 1}, 1, {"pick": ["f2xb6x…", 0]}]}, "emphasis": "main"}, {"label": "d4", "command": {"solve": [{"daily": 1}, 1, {"pick": ["f2-d4", 0]}]}, "emphasis": "plain"}, {"label": "e1", "command": {"solve": [{"daily": 1}, 1, {"pick": ["f2-e1", 0]}]}, "emphasis": "plain"}, {"label": "e3", "command": {"solve": [{"daily": 1}, 1, {"pick": ["f2-e3", 0]}]}, "emphasis": "plain"}, {"label": "g1", "command": {"solve": [{"daily": 1}, 1, {"pick": ["f2-g1", 0]}]}, "emphasis": "plain"}, {"label": "g3", "command": {"solve": [{"daily": 1}, 1, {"pick": ["f2-g3", 0]}]}, "emphasis": "plain"}, {"label": "h4", "command": {"solve": [{"daily": 1}, 1, {"pick": ["f2-h4", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"daily": 1}, 1, "hint"]}, "emphasis": "plain"}, {"label": "Show", "command": {"solve": [{"daily": 1}, 1, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:46.008227+00', 6, '2027-03-30 17:29:46+00', false),
	('discord', '1620500329722281985', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Analysis"}, {"plain": " · from game "}, {"plain": "26"}, {"plain": "\n"}, {"plain": "1…"}, {"plain": " "}, {"code": "a7-a6"}, {"plain": "\n"}, {"plain": "White to move."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1", "marks": {"played": "a7-a6"}, "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Pawn a2", "command": {"analysis": [1, {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"analysis": [1, {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"analysis": [1, {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"analysis": [1, {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e3", "command": {"analysis": [1, {"pick": ["e3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"analysis": [1, {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"analysis": [1, {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"analysis": [1, {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"analysis": [1, {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Ng1-e2", "command": {"analysis": [1, {"pick": ["Ng1-e2", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"analysis": [1, {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bf1-e2", "command": {"analysis": [1, {"pick": ["Bf1-e2", 0]}]}, "emphasis": "plain"}, {"label": "Rh1-h2", "command": {"analysis": [1, {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1", "command": {"analysis": [1, {"pick": ["Qd1-…", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"analysis": [1, {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "Undo", "command": {"analysis": [1, "undo"]}, "emphasis": "plain"}, {"label": "Back to the game", "command": {"browse": [[{"game": 26}, 1, false], "board"]}, "emphasis": "plain"}, {"label": "Flip", "command": {"analysis": [1, "flip"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:46.056301+00', 6, '2027-03-30 17:29:46.046+00', false),
	('discord', '1620500330087186432', '{"reach": "secret", "message": {"game": null, "text": [{"sign_in": [6, 1, "/"]}, {"plain": "\n"}, {"plain": "This link is yours alone, and works once, within 10 minutes. For 30 days after that, Open board under a game takes you straight there."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Sign out everywhere", "command": "sign_out", "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:46.136792+00', 6, '2027-03-30 17:29:46.133+00', false),
	('discord', '1620500330468868096', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Vue : mon camp"}, {"plain": " · "}, {"plain": "le camp affiché en bas"}, {"plain": "\n"}, {"bold": "Thème : marron"}, {"plain": " · "}, {"plain": "marron, vert ou daltonien"}, {"plain": "\n"}, {"bold": "Confirmer : non"}, {"plain": " · "}, {"plain": "voir un coup saisi avant qu’il soit joué"}, {"plain": "\n"}, {"bold": "Aperçu : oui"}, {"plain": " · "}, {"plain": "voir un coup choisi par bouton avant qu’il soit joué"}, {"plain": "\n"}, {"bold": "Coup auto : non"}, {"plain": " · "}, {"plain": "quand vous n’avez qu’une réponse légale, elle est jouée pour vous"}, {"plain": "\n"}, {"bold": "Plateau texte : non"}, {"plain": " · "}, {"plain": "le plateau aussi en texte, pour les lecteurs d’écran"}, {"plain": "\n"}, {"bold": "MP : non"}, {"plain": " · "}, {"plain": "les rappels aussi en message privé"}, {"plain": "\n"}, {"bold": "Fuseau horaire : non défini"}, {"plain": " · pour Matrix ; à régler avec "}, {"command": "settings"}, {"plain": " "}, {"code": "timezone Europe/Berlin"}, {"plain": "\n"}, {"bold": "Langue : Français"}, {"plain": " · pour mes réponses et les lettres des pièces que vous saisissez"}, {"plain": "\n"}, {"plain": "Choisissez un réglage pour le modifier."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Vue : mon camp", "command": {"settings": [{"orientation": "white"}]}, "emphasis": "plain"}, {"label": "Thème : marron", "command": {"settings": [{"theme": "green"}]}, "emphasis": "plain"}, {"label": "Confirmer : non", "command": {"settings": [{"confirm": true}]}, "emphasis": "plain"}, {"label": "Aperçu : oui", "command": {"settings": [{"last_look": false}]}, "emphasis": "plain"}, {"label": "Coup auto : non", "command": {"settings": [{"automove": true}]}, "emphasis": "plain"}, {"label": "Plateau texte : non", "command": {"settings": [{"text_board": true}]}, "emphasis": "plain"}, {"label": "MP : non", "command": {"settings": [{"dm_reminders": true}]}, "emphasis": "plain"}], [{"label": "Congé", "command": {"vacation": null}, "emphasis": "plain"}, {"label": "🌐 Langue", "command": "languages", "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "fr", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:46.231353+00', 17, '2027-03-30 17:29:46.224+00', false),
	('discord', '1620500346264616960', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "topic": null, "is_nod": true, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:50.001776+00', 6, '2027-03-30 17:29:49.99+00', false),
	('discord', '1620500329319628800', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"plain": "You are "}, {"plain": "White, diagonal men"}, {"plain": "."}, {"plain": " "}, {"plain": "Win the game in 2 moves."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "r4k2/2p2p1p/5D2/ppn5/6r1/8/5C2/8 w - - 0 1", "marks": "movable", "theme": "brown", "warns": true, "bottom": "white", "variant": "vs-checkers", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Man f6", "command": {"solve": [{"daily": 1}, 0, {"pick": ["f6-…", 0]}]}, "emphasis": "plain"}, {"label": "Crowned f2", "command": {"solve": [{"daily": 1}, 0, {"pick": ["f2-…", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"daily": 1}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show", "command": {"solve": [{"daily": 1}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:45.957788+00', 6, '2027-03-30 17:29:45.95+00', false),
	('discord', '1620500329588064257', '{"reach": "secret", "message": {"game": null, "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"code": "f2xb6xd8xh4"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "Themes: "}, {"plain": "taking the king"}, {"plain": ", "}, {"plain": "long chain"}, {"plain": ", "}, {"plain": "forcing sacrifice"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Your puzzle rating: "}, {"plain": "923?"}, {"plain": " ("}, {"plain": "+323"}, {"plain": ")."}], "board": {"fen": "r7/2p1kp1p/8/ppn5/6r1/8/5C2/8 w - - 0 2", "marks": {"played": "f2xb6xd8xh4"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false}, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "main"}, {"label": "Other games", "command": "puzzle_menu", "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:46.02517+00', 6, '2027-03-30 17:29:46.014+00', false),
	('discord', '1620500329789390848', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Imported"}, {"plain": " · "}, {"plain": "?"}, {"plain": " vs "}, {"plain": "?"}, {"plain": " · "}, {"plain": "Chess vs checkers"}, {"plain": " · "}, {"plain": "no result"}, {"plain": "\n"}, {"plain": "Move 2 of 2: "}, {"plain": "1…"}, {"plain": " "}, {"code": "f7-f6"}], "board": {"fen": "rn1qkbnr/pppppppp/8/8/3D4/D3D1D1/1D1D1D1D/D1D1D1D1 b kq - 0 1", "marks": {"played": "f7-f6"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false}, "sides": {"names": [{"plain": "?"}, {"plain": "?"}], "start": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "halves": null, "promotions": ""}, "topic": null, "answers": null, "choices": [[{"label": "Start", "command": {"browse": [[{"import": [1, 0]}, 0, false], "board"]}, "emphasis": "plain"}, {"label": "Previous", "command": {"browse": [[{"import": [1, 0]}, 1, false], "board"]}, "emphasis": "plain"}, {"label": "Next", "command": {"browse": [[{"import": [1, 0]}, 2, false], "board"]}, "emphasis": "disabled"}, {"label": "End", "command": {"browse": [[{"import": [1, 0]}, 2, false], "board"]}, "emphasis": "disabled"}, {"label": "Jump", "command": {"browse": [[{"import": [1, 0]}, 2, false], "jump"]}, "emphasis": "plain"}], [{"label": "Try a move", "command": {"browse": [[{"import": [1, 0]}, 2, false], {"try": ""}]}, "emphasis": "plain"}, {"label": "Flip", "command": {"browse": [[{"import": [1, 0]}, 2, true], "board"]}, "emphasis": "plain"}, {"label": "GIF", "command": {"imported": [1, 0, "gif"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:46.068833+00', 6, '2027-03-30 17:29:46.062+00', true),
	('discord', '1620500329927802881', '{"reach": "asker", "message": {"game": null, "text": [{"name": 6}, {"plain": " in this club"}, {"plain": "\n\n"}, {"bold": "Chaughts"}, {"plain": "\n"}, {"plain": "White"}, {"plain": ": "}, {"plain": "5 won, 3 drawn, 0 lost"}, {"plain": "\n"}, {"plain": "Black"}, {"plain": ": "}, {"plain": "2 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": "\n"}, {"plain": "White, diagonal men"}, {"plain": ": "}, {"plain": "1 won, 0 drawn, 1 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " · "}, {"plain": "rated "}, {"plain": "1662?"}, {"plain": "\n"}, {"plain": "White, diagonal men"}, {"plain": ": "}, {"plain": "1 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " · "}, {"plain": "rated "}, {"plain": "1500?"}, {"plain": "\n"}, {"plain": "White, diagonal men"}, {"plain": ": "}, {"plain": "0 won, 1 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": "\n"}, {"plain": "White, orthogonal men"}, {"plain": ": "}, {"plain": "0 won, 0 drawn, 1 lost"}, {"plain": "\n\n"}, {"plain": "Against "}, {"name": 7}, {"plain": ": "}, {"plain": "7 won, 4 drawn, 2 lost"}, {"plain": "\n"}, {"plain": "Against "}, {"name": 10}, {"plain": ": "}, {"plain": "2 won, 0 drawn, 0 lost"}, {"plain": "\n\n"}, {"plain": "A ? marks a rating that is still provisional."}, {"plain": "\n\n"}, {"bold": "Puzzles"}, {"plain": " · "}, {"plain": "rated "}, {"plain": "923?"}, {"plain": "\n"}, {"plain": "1 solved, streak 1, best streak 1"}, {"plain": "\n"}, {"bold": "Tournaments"}, {"plain": ": won 1 of 1."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": {"ratings": [["Chess vs checkers 24", [1662.3109130859375]], ["Chess vs checkers 16", [1500.0]]]}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:46.105341+00', 6, '2027-03-30 17:29:46.095+00', false),
	('discord', '1620500330418536450', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s language to "}, {"plain": "Русский"}, {"plain": ". Each player chooses their own with "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:46.219324+00', 9, '2027-03-30 17:29:46.212+00', false),
	('discord', '1620500330515005442', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 30"}, {"plain": " is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:46.24217+00', 9, '2027-03-30 17:29:46.235+00', false),
	('discord', '1620500329839722496', '{"reach": "asker", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "board": null, "sides": {"names": [{"name": 6}, {"name": 7}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "topic": null, "answers": null, "choices": [[{"label": "Step through", "command": {"browse": [[{"game": 26}, 0, false], "board"]}, "emphasis": "main"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": {"replay": {"theme": "brown", "bottom": "white", "recording": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "moves": ["e2-e3"], "variant": "chaughts"}}}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:46.079353+00', 6, '2027-03-30 17:29:46.074+00', true),
	('discord', '1620500346512080896', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:50.086613+00', 9, '2027-03-30 17:29:50.049+00', false),
	('discord', '1620500346805682176', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Challenge 35"}, {"plain": " is posted."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:50.12941+00', 7, '2027-03-30 17:29:50.119+00', false),
	('discord', '1620500329894248448', '{"reach": "asker", "message": {"game": 26, "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", as PGN."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "All my games", "command": {"export_all": 0}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": {"pgn": {"name": "chaughts-game-26.pgn", "text": "[Event \"rated game\"]\n[Site \"Chaughts\"]\n[Date \"2027.03.30\"]\n[Round \"-\"]\n[White \"alice\"]\n[Black \"bob\"]\n[GameId \"26\"]\n[Termination \"unterminated\"]\n[Result \"*\"]\n[Variant \"chaughts\"]\n[SetUp \"1\"]\n[FEN \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\"]\n\n1. e2-e3 *\n\n"}}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:46.092667+00', 6, '2027-03-30 17:29:46.087+00', false),
	('discord', '1620500330057826305', '{"reach": "asker", "message": {"game": null, "text": [{"bold": "Chaughts"}, {"plain": " ("}, {"code": "chaughts"}, {"plain": "): "}, {"plain": "chess pieces that capture by jumping"}, {"plain": "."}, {"plain": " "}, {"plain": "Engine games are about even"}, {"plain": ", and 79% are drawn."}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": " ("}, {"code": "vs-checkers"}, {"plain": "): "}, {"plain": "12 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army less a bishop"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "It is lopsided: Black scores 100% in engine games"}, {"plain": "."}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " ("}, {"code": "vs-checkers-24"}, {"plain": "): "}, {"plain": "24 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "It is lopsided: White scores 89% in engine games"}, {"plain": "."}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " ("}, {"code": "vs-checkers-16"}, {"plain": "): "}, {"plain": "16 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "It is lopsided: Black scores 96% in engine games"}, {"plain": "."}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": " ("}, {"code": "vs-orthogonal"}, {"plain": "): "}, {"plain": "16 orthogonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "Engine games slightly favour White"}, {"plain": "."}, {"plain": "\n"}, {"bold": "Diagonal vs orthogonal"}, {"plain": " ("}, {"code": "diagonal-vs-orthogonal"}, {"plain": "): "}, {"plain": "16 diagonal men"}, {"plain": " (White) vs "}, {"plain": "16 orthogonal men"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "It is lopsided: Black scores 91% in engine games"}, {"plain": "."}, {"plain": "\n"}, {"bold": "Chess vs fair checkers"}, {"plain": " ("}, {"code": "vs-checkers-fair"}, {"plain": "): "}, {"plain": "20 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "This army is ours, not Frolov''s."}, {"plain": " "}, {"plain": "Engine games are about even"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Handicaps, where the stronger player starts with less: "}, {"code": "chaughts-queen-odds"}, {"plain": " (from White)"}, {"plain": ", "}, {"code": "chaughts-knights-odds"}, {"plain": " (from White)"}, {"plain": ", "}, {"code": "orthogonal-queen-odds"}, {"plain": " (from Black)"}, {"plain": ", "}, {"code": "orthogonal-men-odds"}, {"plain": " (from White)"}, {"plain": "."}, {"plain": "\n\n"}, {"plain": "Mark Hedden invented Chaughts (2000), and Daniil Frolov the next five (Chess vs checkers, 2010). Which would you like to learn?"}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Chaughts", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers", "command": {"rules": ["vs-checkers", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 24", "command": {"rules": ["vs-checkers-24", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 16", "command": {"rules": ["vs-checkers-16", 0]}, "emphasis": "plain"}, {"label": "Chess vs orthogonal", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}, {"label": "Diagonal vs orthogonal", "command": {"rules": ["diagonal-vs-orthogonal", 0]}, "emphasis": "plain"}, {"label": "Chess vs fair checkers", "command": {"rules": ["vs-checkers-fair", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:46.130192+00', 6, '2027-03-30 17:29:46.126+00', false),
	('discord', '1620500346407223296', '{"reach": "receipt", "message": {"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " has joined, which makes 3 players."}], "board": null, "sides": null, "topic": null, "is_nod": true, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:50.040831+00', 9, '2027-03-30 17:29:50.024+00', false),
	('discord', '1620500346751156224', '{"reach": "receipt", "message": {"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s language to "}, {"plain": "Русский"}, {"plain": ". Each player chooses their own with "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}}', '2027-03-30 17:29:50.115059+00', 9, '2027-03-30 17:29:50.106+00', false);
INSERT INTO public.fixtures VALUES
	(1, 0, 1, 2, 15, 16, NULL),
	(1, 1, 2, 0, 17, 18, NULL),
	(1, 2, 0, 1, 19, 20, NULL),
	(4, 0, 2, NULL, NULL, NULL, '{4,0}'),
	(4, 0, 0, 1, 32, 33, NULL);
INSERT INTO public.games VALUES
	(1, 1, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-29 17:29:30.068+00', 6, 7, 2, 2, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:29:30.073621+00', '2027-01-01 17:29:30.073621+00', '2026-12-29 17:29:30.073621+00', '2026-12-31 23:29:30.024745+00', '2026-12-29 17:29:30.038279+00', '2026-12-29 17:29:30.070866+00', 'checkmate', 'white', NULL, false, NULL, NULL, ''),
	(10, 1, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', 1, 1, '2026-12-29 17:29:31.844+00', 6, 7, 11, 11, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:29:31.848051+00', '2027-01-01 17:29:31.848051+00', '2026-12-29 17:29:31.848051+00', '2026-12-31 23:29:31.76634+00', '2026-12-29 17:29:31.771707+00', '2026-12-29 17:29:31.883682+00', 'adjudicated', 'black', NULL, true, NULL, NULL, ''),
	(2, 1, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-29 17:29:30.211+00', 6, 7, 3, 3, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:29:30.216121+00', '2027-01-01 17:29:30.216121+00', '2026-12-29 17:29:30.216121+00', '2026-12-31 23:29:30.167133+00', '2026-12-29 17:29:30.178909+00', '2026-12-29 17:29:30.214496+00', 'stalemate', 'white', NULL, false, NULL, NULL, ''),
	(3, 1, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', '7k/8/8/8/8/2K5/8/8 b - - 0 1', 1, 1, '2026-12-29 17:29:30.333+00', 6, 7, 4, 4, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:29:30.339279+00', '2027-01-01 17:29:30.339279+00', '2026-12-29 17:29:30.339279+00', '2026-12-31 23:29:30.299054+00', '2026-12-29 17:29:30.304553+00', '2026-12-29 17:29:30.336519+00', 'bare_kings', NULL, NULL, false, NULL, NULL, ''),
	(19, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 17:29:32.25569+00', 6, 7, 18, 18, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:29:32.27795+00', '2027-01-01 17:29:32.27795+00', '2026-12-29 17:29:32.27795+00', '2026-12-31 23:29:32.25569+00', '2026-12-29 17:29:32.278386+00', '2026-12-29 17:29:32.333147+00', 'resignation', 'white', NULL, true, NULL, 1, ''),
	(4, 1, 'chaughts', '7k/p7/8/8/8/8/8/KR6 w - - 99 80', '7k/p7/8/8/8/8/1R6/K7 b - - 100 80', 1, 1, '2026-12-29 17:29:30.456+00', 6, 7, 5, 5, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:29:30.459462+00', '2027-01-01 17:29:30.459462+00', '2026-12-29 17:29:30.459462+00', '2026-12-31 23:29:30.423035+00', '2026-12-29 17:29:30.427261+00', '2026-12-29 17:29:30.458545+00', 'no_progress', NULL, NULL, false, NULL, NULL, ''),
	(8, 1, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', 2, 2, '2026-12-29 17:29:31.145+00', 6, 7, 9, 9, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:29:31.152069+00', '2027-01-01 17:29:31.152069+00', '2026-12-29 17:29:31.152069+00', '2026-12-31 23:29:31.05974+00', '2026-12-29 17:29:31.06472+00', '2026-12-29 17:29:31.451682+00', 'resignation', 'white', NULL, true, 1, NULL, ''),
	(11, 1, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', 1, 1, '2026-12-29 17:29:32.005+00', 6, 7, 12, 12, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:29:32.009136+00', '2027-01-01 17:29:32.009136+00', '2026-12-29 17:29:32.009136+00', '2026-12-31 23:29:31.925907+00', '2026-12-29 17:29:31.932255+00', '2026-12-29 17:29:32.040788+00', 'annulled', NULL, NULL, true, NULL, NULL, ''),
	(20, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 17:29:32.25569+00', 7, 6, 19, 19, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:29:32.280992+00', '2027-01-01 17:29:32.280992+00', '2026-12-29 17:29:32.280992+00', '2026-12-31 23:29:32.25569+00', '2026-12-29 17:29:32.281432+00', '2026-12-29 17:29:32.333147+00', 'resignation', 'black', NULL, true, NULL, 1, ''),
	(5, 1, 'chaughts', 'k7/p7/8/8/8/8/8/4K2R w - - 0 1', 'k7/p7/8/8/8/8/8/4K2R w - - 8 5', 8, 8, '2026-12-29 17:29:30.774+00', 6, 7, 6, 6, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:29:30.778061+00', '2027-01-01 17:29:30.778061+00', '2026-12-29 17:29:30.778061+00', '2026-12-31 23:29:30.520332+00', '2026-12-29 17:29:30.527765+00', '2026-12-29 17:29:30.777045+00', 'repetition', NULL, NULL, false, NULL, NULL, ''),
	(9, 1, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', 2, 2, '2026-12-29 17:29:31.672+00', 6, 7, 10, 10, NULL, DEFAULT, '[{"by": "white", "kind": "draw", "declined": false}]', '[[], []]', 3, '2026-12-29 17:29:31.677058+00', '2027-01-01 17:29:31.677058+00', '2026-12-29 17:29:31.677058+00', '2026-12-31 23:29:31.60179+00', '2026-12-29 17:29:31.608261+00', '2026-12-29 17:29:31.722926+00', 'agreement', NULL, NULL, true, 2, NULL, ''),
	(6, 1, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', 1, 1, '2026-12-29 17:29:30.895+00', 6, 7, 7, 7, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:29:30.899116+00', '2027-01-01 17:29:30.899116+00', '2026-12-29 17:29:30.899116+00', '2026-12-31 23:29:30.862066+00', '2026-12-29 17:29:30.867064+00', '2026-12-29 17:29:30.898027+00', 'king_taken', 'white', NULL, false, NULL, NULL, ''),
	(7, 1, 'vs-checkers', '7k/8/8/8/8/8/1p6/D7 b - - 0 1', '7k/8/8/8/8/8/8/q7 w - - 0 2', 1, 1, '2026-12-29 17:29:30.994+00', 6, 7, 8, 8, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:29:30.998142+00', '2027-01-01 17:29:30.998142+00', '2026-12-29 17:29:30.998142+00', '2026-12-31 23:29:30.961732+00', '2026-12-29 17:29:30.965903+00', '2026-12-29 17:29:30.997201+00', 'all_taken', 'black', NULL, false, NULL, NULL, 'q'),
	(12, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 17:29:32.079+00', 6, 7, 13, 13, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:29:32.086285+00', '2027-01-01 17:29:32.086285+00', '2026-12-29 17:29:32.086285+00', '2026-12-31 23:29:32.082768+00', '2026-12-29 17:29:32.086767+00', '2026-12-29 17:29:32.159805+00', 'aborted', NULL, NULL, false, NULL, NULL, ''),
	(15, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 17:29:32.25569+00', 7, 10, 14, 14, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:29:32.263812+00', '2027-01-01 17:29:32.263812+00', '2026-12-29 17:29:32.263812+00', '2026-12-31 23:29:32.25569+00', '2026-12-29 17:29:32.265027+00', '2026-12-29 17:29:32.298814+00', 'resignation', 'white', NULL, true, NULL, 1, ''),
	(16, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 17:29:32.25569+00', 10, 7, 15, 15, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:29:32.267796+00', '2027-01-01 17:29:32.267796+00', '2026-12-29 17:29:32.267796+00', '2026-12-31 23:29:32.25569+00', '2026-12-29 17:29:32.268247+00', '2026-12-29 17:29:32.298814+00', 'resignation', 'black', NULL, true, NULL, 1, ''),
	(17, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 17:29:32.25569+00', 10, 6, 16, 16, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:29:32.271578+00', '2027-01-01 17:29:32.271578+00', '2026-12-29 17:29:32.271578+00', '2026-12-31 23:29:32.25569+00', '2026-12-29 17:29:32.272012+00', '2026-12-29 17:29:32.298814+00', 'resignation', 'black', NULL, true, NULL, 1, ''),
	(18, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 17:29:32.25569+00', 6, 10, 17, 17, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-29 17:29:32.274593+00', '2027-01-01 17:29:32.274593+00', '2026-12-29 17:29:32.274593+00', '2026-12-31 23:29:32.25569+00', '2026-12-29 17:29:32.27501+00', '2026-12-29 17:29:32.298814+00', 'resignation', 'white', NULL, true, NULL, 1, ''),
	(21, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-29 17:29:33.968+00', 6, 7, 20, 20, NULL, DEFAULT, '[]', '[[], []]', 1, '2026-12-29 17:29:33.974067+00', '2026-12-30 17:29:33.974067+00', '2027-03-23 17:29:37.862742+00', '2027-03-29 17:29:37.862742+00', '2026-12-29 17:29:33.938837+00', '2027-03-23 17:29:37.876289+00', 'timeout', 'white', NULL, false, NULL, NULL, ''),
	(22, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-29 17:29:34.033+00', 6, 7, 21, 21, NULL, DEFAULT, '[]', '[[], []]', NULL, '2026-12-29 17:29:34.040508+00', '2027-03-29 17:29:34.040508+00', '2027-03-30 17:29:39.893322+00', '2027-04-05 17:29:39.893322+00', '2026-12-29 17:29:34.040997+00', '2027-03-30 17:29:39.896119+00', 'abandoned', NULL, NULL, false, NULL, NULL, ''),
	(24, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-29 17:29:41.775+00', 13, 7, 25, 26, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-03-30 17:29:41.823849+00', '2027-04-02 17:29:41.823849+00', '2027-03-30 17:29:41.823849+00', '2027-04-01 23:29:41.480363+00', '2027-03-30 17:29:41.491563+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(25, 3, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-03-30 17:29:42.662943+00', 14, 15, 27, 27, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-03-30 17:29:42.667435+00', '2027-04-02 17:29:42.667435+00', '2027-03-30 17:29:42.667435+00', '2027-04-01 23:29:42.44226+00', '2027-03-30 17:29:42.450487+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(26, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-03-30 17:29:43.008+00', 6, 7, 32, 32, NULL, DEFAULT, '[]', '[[["e7-e6", "a2-a3"]], []]', 5, '2027-03-30 17:29:43.011332+00', '2027-04-04 17:29:43.011332+00', '2027-03-30 17:29:43.011332+00', '2027-04-03 17:29:42.927826+00', '2027-03-30 17:29:42.93499+00', NULL, NULL, NULL, NULL, true, NULL, NULL, ''),
	(28, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 17:29:43.805+00', 6, 7, 34, 34, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-03-30 17:29:43.818087+00', '2027-04-04 17:29:43.818087+00', '2027-03-30 17:29:43.818087+00', '2027-04-03 17:29:43.809741+00', '2027-03-30 17:29:43.819008+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(29, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 17:29:43.805+00', 7, 6, 35, 35, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-03-30 17:29:43.821952+00', '2027-04-04 17:29:43.821952+00', '2027-03-30 17:29:43.821952+00', '2027-04-03 17:29:43.809741+00', '2027-03-30 17:29:43.822473+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(27, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', 2, 2, '2027-03-30 17:29:43.3+00', 6, 7, 33, 33, NULL, DEFAULT, '[{"by": "black", "kind": "takeback", "declined": true}, {"by": "black", "kind": "draw", "declined": false}]', '[[], []]', 5, '2027-03-30 17:29:43.304374+00', '2027-04-04 17:29:43.304374+00', '2027-03-30 17:29:43.304374+00', '2027-04-03 17:29:43.2011+00', '2027-03-30 17:29:43.210687+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(31, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 17:29:47.26+00', 6, 1, 39, 39, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-03-30 17:29:47.270332+00', '2027-06-28 17:29:47.270332+00', '2027-03-30 17:29:47.270332+00', '2027-04-05 17:29:47.267365+00', '2027-03-30 17:29:47.271156+00', NULL, NULL, NULL, 1, false, NULL, NULL, ''),
	(36, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 17:29:50.151+00', 1, 6, 39, 39, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-03-30 17:29:50.160599+00', '2027-06-28 17:29:50.160599+00', '2027-03-30 17:29:50.160599+00', '2027-04-05 17:29:50.154015+00', '2027-03-30 17:29:50.161742+00', NULL, NULL, NULL, 1, false, NULL, NULL, ''),
	(32, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 17:29:50.051361+00', 6, 7, 40, 40, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-03-30 17:29:50.072261+00', '2027-04-04 17:29:50.072261+00', '2027-03-30 17:29:50.072261+00', '2027-04-03 17:29:50.051361+00', '2027-03-30 17:29:50.073551+00', NULL, NULL, NULL, NULL, false, NULL, 4, ''),
	(33, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-03-30 17:29:50.051361+00', 7, 6, 41, 41, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-03-30 17:29:50.078723+00', '2027-04-04 17:29:50.078723+00', '2027-03-30 17:29:50.078723+00', '2027-04-03 17:29:50.051361+00', '2027-03-30 17:29:50.080067+00', NULL, NULL, NULL, NULL, false, NULL, 4, '');
INSERT INTO public.imports OVERRIDING SYSTEM VALUE VALUES
	(1, 6, '[{"sides": {"names": [{"plain": "?"}, {"plain": "?"}], "start": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "halves": null, "promotions": ""}, "title": "? vs ? · Chess vs checkers · no result", "recording": {"fen": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "moves": ["c3-d4", "f7-f6"], "variant": "vs-checkers"}}]', '2027-03-30 17:29:46.066782+00');
INSERT INTO public.lessons_done VALUES
	(6, 1);
INSERT INTO public.link_codes VALUES
	('259C37D2A1A0', 'discord', 7, NULL, '2027-03-30 17:39:42.76622+00'),
	('2FD8CE0DF112', 'discord', 9, 31, '2027-03-30 17:39:42.77696+00');
INSERT INTO public.matrix_events OVERRIDING SYSTEM VALUE VALUES
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$sEEGlqtUHKmPlzaBW9rY9uuTfKb_p7Z7kXEr_c3Uq4M', 1, '2027-03-30 17:29:40.31916+00', NULL),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$qh5HnTPwwvNa4CbCKzsszgj-4z3QNasR3l_cqfCdWzc', 3, '2027-03-30 17:29:40.323531+00', NULL),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$tjAHS5xE-GTppOcKb-3AJjg2sdHtWgEF5aJOlTwsM7I', 4, '2027-03-30 17:29:40.392228+00', ''),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$cxIoxfPrADtPEUwewkw7KxCYCgtVSze65O91ylQbClY', 5, '2027-03-30 17:29:40.423773+00', NULL),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$xMg58MbBmtx53KbAAoc6E2eUjk-g06c6MHFzqpWdZOg', 6, '2027-03-30 17:29:40.488635+00', ''),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$ctfGkdWwUXmN9jjfBcGsyU0JkCUEw_sr8rHGxq_WuHo', 8, '2027-03-30 17:29:40.538568+00', ''),
	('!v5VMmEYK1ww0P6Bvys1caiqkmLjcZgPO3rDR7a9_NPM', '$f1Um0lYBurdIref_yg3CNh_rns-m94N9eAyP3wH1SQs', 9, '2027-03-30 17:29:40.880034+00', NULL),
	('!v5VMmEYK1ww0P6Bvys1caiqkmLjcZgPO3rDR7a9_NPM', '$cdch1mVoQl73X7aC49UWZKFs1nVYpH6Tlty6Zo3Vvgg', 11, '2027-03-30 17:29:40.882708+00', NULL),
	('!v5VMmEYK1ww0P6Bvys1caiqkmLjcZgPO3rDR7a9_NPM', '$dYZS4PxVugeCeXfrfLhbxmZfiGfHML-ey-Oarchf5Hw', 12, '2027-03-30 17:29:41.032015+00', ''),
	('!v5VMmEYK1ww0P6Bvys1caiqkmLjcZgPO3rDR7a9_NPM', '$OF8PaP39kqCRKAvNuK6gTE3YybG4vG_aS_PkLhrt3WE', 13, '2027-03-30 17:29:41.06678+00', NULL),
	('!v5VMmEYK1ww0P6Bvys1caiqkmLjcZgPO3rDR7a9_NPM', '$LxcOqbVMDBqZO1rRimEvbKSmef68AT4WuLREFLpB-NY', 14, '2027-03-30 17:29:41.200746+00', ''),
	('!v5VMmEYK1ww0P6Bvys1caiqkmLjcZgPO3rDR7a9_NPM', '$0-RF6VZM6kxzz3PfwZm_7Nk35F-8US7PhGiuSES2fSQ', 16, '2027-03-30 17:29:41.279248+00', ''),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$Pb0QL5zs-KYAkf-1duoT8ttcm8-rCCIjo7RSVIBFcEQ', 17, '2027-03-30 17:29:41.343212+00', ''),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$HjB8W98U-N65Z-fJuecpcxvnUBqaoeNzf5GlmBCoTd0', 18, '2027-03-30 17:29:41.374382+00', NULL),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$uAuGf1PLwXWbFx1C8kJiwnY7Ji-at4lX3z1MSqt2nMI', 19, '2027-03-30 17:29:41.407242+00', NULL),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$tvOQ4JNCXkRZT_9mT6AbUKnYAsfVsjmWyXBLaBOSwO4', 20, '2027-03-30 17:29:41.439005+00', NULL),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$vbCw84ClX49pKYHqGuVXvDi3euXCtky_YPjGZWcutvc', 21, '2027-03-30 17:29:41.494954+00', ''),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$272zmoShZ45ouYego0llaY0LgOHiI7W3r76Mx3cPQtk', 23, '2027-03-30 17:29:41.553488+00', ''),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$rWXZaBUC5c58ixsMMhzt_TkjAIBKTR4pQXWS9TZWB1U', 24, '2027-03-30 17:29:41.591523+00', '$272zmoShZ45ouYego0llaY0LgOHiI7W3r76Mx3cPQtk'),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$_ivvrKhX0IzWS3wxfrcrTKW-7gr7rIJ_FR5rxfEi_hA', 25, '2027-03-30 17:29:41.631608+00', NULL),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$WDZfgViGfjjEeRPnCAgObzZbr8w1z50efDxwrucxHw8', 26, '2027-03-30 17:29:41.749485+00', '$272zmoShZ45ouYego0llaY0LgOHiI7W3r76Mx3cPQtk'),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$hn2Ot6UJVUvq4KGN1I4Ggt_Jys2X0PJx6UwFlMEJ1wU', 27, '2027-03-30 17:29:41.826918+00', '$272zmoShZ45ouYego0llaY0LgOHiI7W3r76Mx3cPQtk'),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$aJ07e026kh14AOBW6CnGZbCowPZo05eSPC1arl1sUPw', 29, '2027-03-30 17:29:41.984502+00', '$272zmoShZ45ouYego0llaY0LgOHiI7W3r76Mx3cPQtk'),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$mhnEM656tjHItuvIniGmOIw9mwaFLDV2Ko40_A86rc0', 30, '2027-03-30 17:29:42.044737+00', '$272zmoShZ45ouYego0llaY0LgOHiI7W3r76Mx3cPQtk'),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$Hc0hS16x7vGfF7dcnRlr3KKS6wd4nInP8b06Nmfb9gI', 32, '2027-03-30 17:29:42.107601+00', '$272zmoShZ45ouYego0llaY0LgOHiI7W3r76Mx3cPQtk'),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$7AGlqJN48GLYyWF7ooe6omFbbjNuo-nXFuvxYS-o6Ro', 33, '2027-03-30 17:29:42.136535+00', NULL),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$SGgc7ExdCobu10Tt3Wo9lCucCG3gkV0GNBZEq4B0-70', 34, '2027-03-30 17:29:42.16922+00', NULL),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$kQz10cDv81F3JWmfVbPNrQ50C2t8QQkExpAo85H3CR8', 35, '2027-03-30 17:29:42.201157+00', NULL),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$-v2EfScgY3aZ6Xs4VHHVgQgqGIaKjrfxvvxXoxxEhBU', 36, '2027-03-30 17:29:42.2412+00', ''),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$U3pMrm1auw1erDM4LUySElCpBYTPWd7b0IY4ncrElZQ', 38, '2027-03-30 17:29:42.292472+00', ''),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$O0WaskBforHkNV8pdlCU_LszeAh-FDkACT-wRkIdQME', 39, '2027-03-30 17:29:42.324111+00', NULL),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$0s8ewetuuo4OUhhkwz2jJqoXnW16JeL_HLDfwqRq4Z0', 40, '2027-03-30 17:29:42.798333+00', ''),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$krjtsn6HxS2h6gcc0JGizBOHVQJm3gJwCHx-_P91n8E', 41, '2027-03-30 17:29:42.850834+00', ''),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$w6dQQ6FvnRZ59JgSXreTqTrPrMp9-W6dWE07KtZHP_8', 42, '2027-03-30 17:29:42.886609+00', NULL),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$XIXRl3O_t9V8LCBnIKr6m4cMyzRnJAQXzK3s58NlQD8', 43, '2027-03-30 17:29:42.924693+00', NULL),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$-EUXXN-FeIuLPsx28dS-H60SbECo3ElF_K7TXqiFopU', 44, '2027-03-30 17:29:42.926617+00', NULL),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$1b_0DRUJmrwKi3As3zOt9ANIgynthDNZKqss6X0A-OA', 45, '2027-03-30 17:29:42.971683+00', NULL),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$bRnqM0933Rg1qlrP-OHpu56bn20O_EyOxf2uc_CnotE', 46, '2027-03-30 17:29:43.006315+00', ''),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$ASQ9MZEFlPexsKqsW0JRjEUCq34YLFIHHN9P-ahsyBA', 47, '2027-03-30 17:29:43.119136+00', ''),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$RIZpL7K1HkOWq0hoRUbVmXWD0TNJJkArY5pjehFe8K0', 48, '2027-03-30 17:29:43.155107+00', NULL),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$GR0JVsUxhkHyZacAdiivW-tuXaYHlJTDoZgXZNBaUgI', 49, '2027-03-30 17:29:43.190973+00', NULL),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$E1AXMDWOu3MKjQ5PTukvcpE2mr6UT0rSvhzTp3o0naQ', 50, '2027-03-30 17:29:43.19194+00', NULL),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$qxWNEjC46siaauWXVIQLBMWUU-n-WkdYwe9iFcjMZrc', 51, '2027-03-30 17:29:43.235165+00', NULL),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$C3NF09N7U8KFRUhz4RGWsOGi5sjzXROGUQNkhOztbE8', 52, '2027-03-30 17:29:43.292081+00', ''),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$cm2a5Lpv4OsnphIYLWXGO5JnPu6p5IUnbmxZWeHZk2k', 53, '2027-03-30 17:29:43.509916+00', ''),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$OY83sfXfkqzlgPMayE-kHrIlI2KOF1w_0t68TJrPqmw', 54, '2027-03-30 17:29:43.543806+00', NULL),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$U33f1tHzFnzMuzr3CE5Tu-099oypntTaEPVMKSXBhO4', 55, '2027-03-30 17:29:43.583137+00', NULL),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$tdu0v3-DZS2TSTp3oRKC6YFO2POvFSwyXYjFzI66S_s', 56, '2027-03-30 17:29:43.583909+00', NULL),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$z7hWuiBnUBCXBwiX7b63n8JhbYjUbmJmP2Empa9wHeQ', 57, '2027-03-30 17:29:43.626721+00', NULL),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$GJqtFjKCXWJi441R6w75i1p3ZjNhUSlawwvNCSRy_zs', 58, '2027-03-30 17:29:43.670297+00', NULL),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$U8s7G-ZJuoevoQ45OhAiyCDxOFbcd-MTFl3WmCxJYG4', 59, '2027-03-30 17:29:43.71729+00', ''),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$9x4vwqBPNzfu1TtbyRmv0cwuZi6Nr-xSacVTNFCDeqM', 60, '2027-03-30 17:29:43.749735+00', NULL),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$Hv5tl_fAXyGUNm4zOGq4ZtNrR_XHJUg4mhUOf4DbuuM', 61, '2027-03-30 17:29:43.78065+00', NULL),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$Q8PmNkXI1aPLldwRmAN6_dXJzM8BEwpyp0WE2C2q8ZA', 62, '2027-03-30 17:29:43.81602+00', NULL),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$v0OUf9i8FaCtoMmUjpNPXwUBNsK5jP6rGtMFoZqEUj8', 63, '2027-03-30 17:29:43.872747+00', NULL),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$EYREXkP4ghDnFV97UhDDw_0TXos8zwVGh0MSjC8ivYU', 64, '2027-03-30 17:29:43.905505+00', ''),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$wCEjzxaa94Z_m_7u153n8B851IGiosjgK_6XN5ryaPo', 65, '2027-03-30 17:29:50.069102+00', ''),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$4-MFDuLi2prNDQ0NNqztqwke1_bFtzO4D1ZFybSYO9M', 66, '2027-03-30 17:29:50.130906+00', NULL),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$FigYoFbVuKK_YFQKFDioOI_3Jq4ybjyMQxqYCDKe89E', 67, '2027-03-30 17:29:50.180126+00', NULL);
INSERT INTO public.matrix_menus OVERRIDING SYSTEM VALUE VALUES
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '', '@ann-c25b013f:localhost', '$tjAHS5xE-GTppOcKb-3AJjg2sdHtWgEF5aJOlTwsM7I', 1),
	('!v5VMmEYK1ww0P6Bvys1caiqkmLjcZgPO3rDR7a9_NPM', '', '@cat-2372fdf2:localhost', '$dYZS4PxVugeCeXfrfLhbxmZfiGfHML-ey-Oarchf5Hw', 2),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$272zmoShZ45ouYego0llaY0LgOHiI7W3r76Mx3cPQtk', '', '$aJ07e026kh14AOBW6CnGZbCowPZo05eSPC1arl1sUPw', 8),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '$272zmoShZ45ouYego0llaY0LgOHiI7W3r76Mx3cPQtk', '@ben-75b91d42:localhost', '$Hc0hS16x7vGfF7dcnRlr3KKS6wd4nInP8b06Nmfb9gI', 9),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '', '@ben-75b91d42:localhost', '$U3pMrm1auw1erDM4LUySElCpBYTPWd7b0IY4ncrElZQ', 10),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', '', '', '$wCEjzxaa94Z_m_7u153n8B851IGiosjgK_6XN5ryaPo', 20);
INSERT INTO public.matrix_rooms VALUES
	('!v5VMmEYK1ww0P6Bvys1caiqkmLjcZgPO3rDR7a9_NPM', '@cat-2372fdf2:localhost', '$0-RF6VZM6kxzz3PfwZm_7Nk35F-8US7PhGiuSES2fSQ', '2026-12-29 17:29:41.219+00', 's27_1_0_1_2_1_3_12_0_1_1_1_1_1', false),
	('!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', NULL, '$FigYoFbVuKK_YFQKFDioOI_3Jq4ybjyMQxqYCDKe89E', '2026-12-29 17:29:50.061+00', 's73_1_0_1_2_1_3_12_0_1_1_1_1_1', false);
INSERT INTO public.moves VALUES
	(1, 1, 'Qh1-h8#', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', '2026-12-29 17:29:30.074349+00'),
	(2, 1, 'Ne4-f6#', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', '2026-12-29 17:29:30.216779+00'),
	(3, 1, 'Ka1xc3', '7k/8/8/8/8/2K5/8/8 b - - 0 1', '2026-12-29 17:29:30.340467+00'),
	(4, 1, 'Rb1-b2', '7k/p7/8/8/8/8/1R6/K7 b - - 100 80', '2026-12-29 17:29:30.460134+00'),
	(5, 1, 'Rh1-h2', 'k7/p7/8/8/8/8/7R/4K3 b - - 1 1', '2026-12-29 17:29:30.564458+00'),
	(5, 2, 'Ka8-b8', '1k6/p7/8/8/8/8/7R/4K3 w - - 2 2', '2026-12-29 17:29:30.594816+00'),
	(5, 3, 'Rh2-h1', '1k6/p7/8/8/8/8/8/4K2R b - - 3 2', '2026-12-29 17:29:30.6256+00'),
	(5, 4, 'Kb8-a8', 'k7/p7/8/8/8/8/8/4K2R w - - 4 3', '2026-12-29 17:29:30.656344+00'),
	(5, 5, 'Rh1-h2', 'k7/p7/8/8/8/8/7R/4K3 b - - 5 3', '2026-12-29 17:29:30.686401+00'),
	(5, 6, 'Ka8-b8', '1k6/p7/8/8/8/8/7R/4K3 w - - 6 4', '2026-12-29 17:29:30.716808+00'),
	(5, 7, 'Rh2-h1', '1k6/p7/8/8/8/8/8/4K2R b - - 7 4', '2026-12-29 17:29:30.747923+00'),
	(5, 8, 'Kb8-a8', 'k7/p7/8/8/8/8/8/4K2R w - - 8 5', '2026-12-29 17:29:30.778792+00'),
	(6, 1, 'c3xe5', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', '2026-12-29 17:29:30.899809+00'),
	(7, 1, 'b2xa1=Q', '7k/8/8/8/8/8/8/q7 w - - 0 2', '2026-12-29 17:29:30.99884+00'),
	(8, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD b kq - 0 1', '2026-12-29 17:29:31.119004+00'),
	(8, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', '2026-12-29 17:29:31.153763+00'),
	(9, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-29 17:29:31.645971+00'),
	(9, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', '2026-12-29 17:29:31.678517+00'),
	(10, 1, 'a3-a4', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-29 17:29:31.84964+00'),
	(11, 1, 'b3-a4', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', '2026-12-29 17:29:32.010414+00'),
	(21, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2026-12-29 17:29:33.975705+00'),
	(24, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-30 17:29:41.826127+00'),
	(25, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-30 17:29:42.670477+00'),
	(26, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-30 17:29:43.01292+00'),
	(27, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-03-30 17:29:43.274719+00'),
	(27, 2, 'e7-e6', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', '2027-03-30 17:29:43.306156+00');
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(172, '2d8b4214-e566-4052-b92e-6dd5b5155786', 23, NULL, 'null', NULL, 'sent', '$EYREXkP4ghDnFV97UhDDw_0TXos8zwVGh0MSjC8ivYU', '2027-03-30 17:29:43.826348+00', NULL),
	(197, 'd43ba35c-55ec-4457-84fa-2014cb3b3d75', 1, NULL, '{"game": null, "text": [{"bold": "Challenge 34"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges anyone to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": "}, {"plain": "16 orthogonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "Engine games slightly favour White"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "The challenge ends "}, {"time": "2027-04-06T17:29:50.098221Z"}, {"plain": "; until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "topic": "challenge 34", "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 34]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 34]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 17:29:50.104244+00', NULL),
	(198, 'bcabd0c8-29bc-4de3-ad4f-696463013b16', 23, NULL, '{"game": null, "text": [{"bold": "Challenge 34"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges anyone to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": "}, {"plain": "16 orthogonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "Engine games slightly favour White"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "The challenge ends "}, {"time": "2027-04-06T17:29:50.098221Z"}, {"plain": "; until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "topic": "challenge 34", "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 34]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 34]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 17:29:50.104244+00', NULL),
	(202, '02978b12-43a6-43f7-ab81-7e9590023ab2', 1, NULL, '{"game": null, "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s language to "}, {"plain": "English"}, {"plain": ". Each player chooses their own with "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 17:29:50.140001+00', NULL),
	(120, 'dd59cedb-5817-40ad-966a-ca6eb7f88410', 23, NULL, 'null', NULL, 'sent', '$tjAHS5xE-GTppOcKb-3AJjg2sdHtWgEF5aJOlTwsM7I', '2027-03-30 17:29:40.318484+00', NULL),
	(144, 'cc8bf072-156d-4588-a55f-95d8b0b9cd23', 1, NULL, 'null', NULL, 'sent', '1620500315868495872', '2027-03-30 17:29:42.737647+00', NULL),
	(145, '86dfdf63-9c24-4258-a121-13db6961bcea', 1, NULL, 'null', NULL, 'sent', '1620500316074016768', '2027-03-30 17:29:42.786327+00', NULL),
	(169, 'f4fd4cc0-3211-43ef-8fb9-98e4be3dd855', 1, 29, 'null', 35, 'sent', '1620500320524173312', '2027-03-30 17:29:43.821637+00', 'challenge 29'),
	(171, '90d14336-c125-484d-a9b5-da28e1c3673a', 1, NULL, 'null', NULL, 'sent', '1620500320599670784', '2027-03-30 17:29:43.826348+00', 'challenge 28'),
	(170, '50df352e-daa6-4f09-80f4-fb1464562e16', 35, 29, 'null', NULL, 'sent', '1620500320612253696', '2027-03-30 17:29:43.823733+00', 'board 29 35'),
	(116, 'de3466f9-d49d-43ea-a9ef-08daf13a68b6', 22, 21, '{"game": 21, "text": [{"bold": "Game 21"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"ping": 7}, {"plain": ", it is your move against "}, {"name": 6}, {"plain": "."}, {"plain": " "}, {"plain": "Your time is up. A move still counts, but you lose on time "}, {"time": "2027-01-06T17:29:33.974067Z"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Move", "command": {"game": [[21, 1], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "Show the board", "command": {"game": [[21, null], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'set_aside', NULL, '2026-12-30 17:29:35.85162+00', NULL),
	(181, '3aa33d51-e426-4e0b-8a46-e371d40e7a83', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of "}, {"plain": "Chaughts"}, {"plain": ": "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "Nobody has joined yet."}], "board": null, "sides": null, "topic": "tournament 4 1", "answers": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "is_editable": true, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 17:29:49.984741+00', NULL),
	(153, '585c94b0-f5ad-4a68-9e2f-283955140108', 1, 27, 'null', 33, 'sent', '1620500317885956096', '2027-03-30 17:29:43.209103+00', 'challenge 27'),
	(155, '673b9071-eab6-4230-b6f2-c20c0e00e7f5', 23, 27, 'null', NULL, 'sent', '$C3NF09N7U8KFRUhz4RGWsOGi5sjzXROGUQNkhOztbE8', '2027-03-30 17:29:43.216266+00', NULL),
	(154, '91392a15-abf3-4557-9557-dbd8529d0d36', 33, 27, 'null', NULL, 'sent', '1620500317944676352', '2027-03-30 17:29:43.212093+00', NULL),
	(159, '6fb28365-e143-4fb8-9e0a-8c200360121a', 33, 27, 'null', NULL, 'sent', '1620500318573821952', '2027-03-30 17:29:43.382164+00', NULL),
	(173, '9e43b653-ab00-4053-884e-a44fa25f230b', 1, NULL, 'null', NULL, 'sent', '1620500320842940416', '2027-03-30 17:29:43.924535+00', NULL),
	(180, 'de3094cd-f1ac-4c82-8a9a-8d43d796b13f', 1, NULL, '{"game": null, "text": [{"plain": "Review of "}, {"bold": "Game 8"}, {"plain": " · "}, {"plain": "Chess vs checkers 24"}, {"plain": " · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ". The higher the line, the better White stood."}, {"plain": "\n"}, {"plain": "The computer found no big mistake."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Step through", "command": {"browse": [[{"game": 8}, 0, false], "board"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": {"advantage": [[0.2867302894592285, 0.2612970471382141, 0.34741419553756714], []]}, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 17:29:49.961258+00', NULL),
	(182, '471f2386-4f88-4037-9122-0f68c039d34d', 23, NULL, 'null', NULL, 'sent', '$wCEjzxaa94Z_m_7u153n8B851IGiosjgK_6XN5ryaPo', '2027-03-30 17:29:49.985943+00', 'tournament 4 23'),
	(203, '1e747378-bc89-4100-afc3-22aa078eb9ee', 39, 36, '{"game": 36, "text": [{"bold": "Game 36"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 1}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"name": 6}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "no clock"}, {"plain": "."}, {"plain": " "}, {"plain": "Games against the computer are never rated."}], "board": null, "sides": null, "topic": "challenge 36", "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": [{"plain": "Practice: "}, {"name": 6}]}', NULL, 'pending', NULL, '2027-03-30 17:29:50.160124+00', NULL),
	(124, '7fe03f36-5189-414a-a82a-f70eda8613fc', 24, NULL, 'null', NULL, 'sent', '$0-RF6VZM6kxzz3PfwZm_7Nk35F-8US7PhGiuSES2fSQ', '2027-03-30 17:29:41.20015+00', NULL),
	(126, '032ba5fb-e3c2-4c18-b525-148fc6769b81', 23, NULL, 'null', NULL, 'sent', '$Pb0QL5zs-KYAkf-1duoT8ttcm8-rCCIjo7RSVIBFcEQ', '2027-03-30 17:29:41.284915+00', NULL),
	(125, '3e33446c-6509-4c28-9b80-e7f7e6ac3f83', 1, NULL, 'null', NULL, 'sent', '1620500309769977856', '2027-03-30 17:29:41.284915+00', NULL),
	(133, 'c7e46fd9-aaa2-43c5-b792-d9da8d486a3d', 26, 24, 'null', NULL, 'sent', '1620500312051679232', '2027-03-30 17:29:41.826127+00', 'board 24 26'),
	(134, '0e3ad07b-4431-4180-9bc5-025316d0f8ec', 25, 24, 'null', NULL, 'sent', '$aJ07e026kh14AOBW6CnGZbCowPZo05eSPC1arl1sUPw', '2027-03-30 17:29:41.826127+00', NULL),
	(135, 'ac7eb42f-e6a0-4309-a6df-ac5b55e59220', 25, 24, 'null', NULL, 'sent', '$Hc0hS16x7vGfF7dcnRlr3KKS6wd4nInP8b06Nmfb9gI', '2027-03-30 17:29:42.044313+00', NULL),
	(152, '49e2339e-84b3-472f-8ff5-11fb3ab31215', 23, NULL, 'null', NULL, 'sent', '$ASQ9MZEFlPexsKqsW0JRjEUCq34YLFIHHN9P-ahsyBA', '2027-03-30 17:29:43.053859+00', NULL),
	(151, '75d0e996-975f-49aa-b3c0-70c0318a75d6', 1, NULL, 'null', NULL, 'sent', '1620500317189701632', '2027-03-30 17:29:43.053859+00', NULL),
	(158, 'a52b01b5-7755-4916-bfce-6e60b4b6a9f2', 33, 27, 'null', NULL, 'sent', '1620500318427021312', '2027-03-30 17:29:43.348618+00', NULL),
	(168, '290026ab-2232-455d-a7b7-29804e087aee', 34, 28, 'null', NULL, 'sent', '1620500320524173313', '2027-03-30 17:29:43.820416+00', 'board 28 34'),
	(122, 'c7d11d4c-c5da-4019-a0c5-2cb8bf33ae7a', 1, NULL, 'null', NULL, 'sent', '1620500306431311872', '2027-03-30 17:29:40.487878+00', NULL),
	(121, 'ec4469b4-684f-443f-8eba-33f52a53efec', 23, NULL, 'null', NULL, 'sent', '$ctfGkdWwUXmN9jjfBcGsyU0JkCUEw_sr8rHGxq_WuHo', '2027-03-30 17:29:40.487878+00', NULL),
	(123, '2fea7210-333c-4cc9-8db6-2e19d87eb72a', 24, NULL, 'null', NULL, 'sent', '$dYZS4PxVugeCeXfrfLhbxmZfiGfHML-ey-Oarchf5Hw', '2027-03-30 17:29:40.879548+00', NULL),
	(140, 'aba4b9ea-d4cf-4c73-95d4-ced9ba651b30', 27, 25, 'null', NULL, 'sent', 'aba4b9ead4cf4c7395d4ced9ba651b30', '2027-03-30 17:29:42.451805+00', NULL),
	(128, 'cc0b32fe-5107-4fbc-a575-52c55abaed44', 1, 24, 'null', 26, 'sent', '1620500310650781696', '2027-03-30 17:29:41.488707+00', 'challenge 24'),
	(130, '0579df41-4dfb-42ba-9e29-ae3c34afc869', 26, 24, 'null', NULL, 'sent', '1620500310692724736', '2027-03-30 17:29:41.491036+00', NULL),
	(127, '27f03e64-790f-427c-a016-3515f8f2480f', 23, 24, 'null', 25, 'sent', '$272zmoShZ45ouYego0llaY0LgOHiI7W3r76Mx3cPQtk', '2027-03-30 17:29:41.487203+00', NULL),
	(129, 'b09061a7-343e-4554-8aa0-e8a1d04da260', 25, 24, 'null', NULL, 'sent', '$rWXZaBUC5c58ixsMMhzt_TkjAIBKTR4pQXWS9TZWB1U', '2027-03-30 17:29:41.491036+00', NULL),
	(131, '61bdb03b-d8d1-480e-bc19-741ab5f6973f', 25, 24, 'null', NULL, 'sent', '$WDZfgViGfjjEeRPnCAgObzZbr8w1z50efDxwrucxHw8', '2027-03-30 17:29:41.493445+00', NULL),
	(132, 'd3695e23-82b2-481a-839e-d36fa1071241', 26, 24, 'null', NULL, 'sent', '1620500310722084864', '2027-03-30 17:29:41.493445+00', NULL),
	(136, 'ced8a32f-3c55-4448-9da3-086e3dfb0f90', 23, NULL, 'null', NULL, 'sent', '$U3pMrm1auw1erDM4LUySElCpBYTPWd7b0IY4ncrElZQ', '2027-03-30 17:29:42.240604+00', NULL),
	(142, 'ffdd4a02-9246-4161-b410-28d252760188', 1, NULL, 'null', NULL, 'sent', '1620500315830747137', '2027-03-30 17:29:42.72829+00', NULL),
	(143, '6fd3284b-46f9-4c26-83ac-26413caef471', 23, NULL, 'null', NULL, 'sent', '$0s8ewetuuo4OUhhkwz2jJqoXnW16JeL_HLDfwqRq4Z0', '2027-03-30 17:29:42.72829+00', NULL),
	(160, '663129ad-6bdb-4e56-99d3-f12e5c09c90a', 33, 27, 'null', NULL, 'sent', '1620500318603182080', '2027-03-30 17:29:43.391563+00', NULL),
	(147, '635f4922-1966-458c-bd1c-02a32470ff21', 1, 26, 'null', 32, 'sent', '1620500316732522496', '2027-03-30 17:29:42.93328+00', 'challenge 26'),
	(149, 'cc82767a-9b42-4878-84e0-2715493c2c68', 23, 26, 'null', NULL, 'sent', '$bRnqM0933Rg1qlrP-OHpu56bn20O_EyOxf2uc_CnotE', '2027-03-30 17:29:42.938348+00', NULL),
	(148, '282a96f1-96f7-4d36-a09c-17f79900a39e', 32, 26, 'null', NULL, 'sent', '1620500316791242752', '2027-03-30 17:29:42.936388+00', NULL),
	(163, '0947753e-d7ae-4b19-8f65-9daf5981dcb7', 1, NULL, 'null', NULL, 'sent', '1620500318775148544', '2027-03-30 17:29:43.44772+00', NULL),
	(164, '1af1326c-8879-4748-b154-a45b3716168d', 23, NULL, 'null', NULL, 'sent', '$cm2a5Lpv4OsnphIYLWXGO5JnPu6p5IUnbmxZWeHZk2k', '2027-03-30 17:29:43.449278+00', NULL),
	(167, 'fe113c25-1198-422a-af08-34a5afc424e9', 1, 28, 'null', 34, 'sent', '1620500320465453056', '2027-03-30 17:29:43.817434+00', NULL),
	(175, 'd4c643dc-9b5c-49a0-942d-f3628585c681', 1, NULL, 'null', NULL, 'sent', '1620500329244131328', '2027-03-30 17:29:46.02275+00', NULL),
	(176, 'c8539f09-16bd-4a88-8109-fbdb6d403f94', 37, NULL, 'null', NULL, 'sent', '1620500330473062400', '2027-03-30 17:29:46.219324+00', NULL),
	(177, '5eb5e3c4-2b4e-4de2-b585-ed46cd8081ab', 38, NULL, '{"game": null, "text": [{"bold": "Challenge 30"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges "}, {"ping": 6}, {"plain": " to "}, {"bold": "Chaughts"}, {"plain": ": "}, {"plain": "chess pieces that capture by jumping"}, {"plain": "."}, {"plain": " "}, {"plain": "Engine games are about even"}, {"plain": ", and 79% are drawn."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "The challenge ends "}, {"time": "2027-04-06T17:29:46.239099Z"}, {"plain": "; until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "topic": "challenge 30", "answers": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 30]}, "emphasis": "main"}, {"label": "Decline", "command": {"respond": ["decline", 30]}, "emphasis": "plain"}, {"label": "Cancel", "command": {"respond": ["cancel", 30]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 17:29:46.24217+00', NULL),
	(178, '7c4e5562-3834-4d2a-bf29-205ec0f1cfdd', 39, 31, 'null', NULL, 'sent', '1620500334885470208', '2027-03-30 17:29:47.269961+00', 'challenge 31'),
	(179, 'ed162204-e36e-433f-910e-78a870b86363', 39, 31, 'null', NULL, 'sent', '1620500334914830336', '2027-03-30 17:29:47.272632+00', 'board 31 39'),
	(137, '00fc0541-dc9b-4b61-bb76-e341de5e50e1', 27, NULL, 'null', NULL, 'sent', '00fc0541dc9b4b61bb76e341de5e50e1', '2027-03-30 17:29:42.42539+00', NULL),
	(138, '7ff10da0-6b83-46e8-a11b-4792edcd0db8', 27, 25, 'null', 28, 'sent', '7ff10da06b8346e8a11b4792edcd0db8', '2027-03-30 17:29:42.447194+00', NULL),
	(139, '3443f60e-706b-4719-ad55-bde61d334016', 27, 25, 'null', NULL, 'sent', '3443f60e706b4719ad55bde61d334016', '2027-03-30 17:29:42.450013+00', NULL),
	(141, 'c0130cd8-70e1-4469-84f6-5e3c49f1dd68', 27, 25, 'null', NULL, 'sent', 'c0130cd870e1446984f65e3c49f1dd68', '2027-03-30 17:29:42.670477+00', NULL),
	(146, '4b954cd2-cae6-431d-88e2-ae723f1f75b8', 23, NULL, 'null', NULL, 'sent', '$krjtsn6HxS2h6gcc0JGizBOHVQJm3gJwCHx-_P91n8E', '2027-03-30 17:29:42.786327+00', NULL),
	(150, 'f88755a0-1b2f-4a11-b912-89b90c469ede', 32, 26, 'null', NULL, 'sent', '1620500317026123776', '2027-03-30 17:29:43.01292+00', 'board 26 32'),
	(156, '98b26d9a-43e9-495f-925f-bf55758c54d5', 33, 27, 'null', NULL, 'sent', '1620500318146002944', '2027-03-30 17:29:43.274719+00', NULL),
	(157, '20a0dce2-207c-4389-a67d-4e2074551801', 33, 27, 'null', NULL, 'sent', '1620500318259249152', '2027-03-30 17:29:43.306156+00', 'board 27 33'),
	(161, '5f354bf4-91ab-4ecb-a4fc-11ae6fbfb8ec', 1, NULL, 'null', NULL, 'sent', '1620500318775148544', '2027-03-30 17:29:43.426972+00', 'tournament 3 1'),
	(162, '20025a2f-5590-415c-a828-de92d4ea5e03', 23, NULL, 'null', NULL, 'sent', '$cm2a5Lpv4OsnphIYLWXGO5JnPu6p5IUnbmxZWeHZk2k', '2027-03-30 17:29:43.428309+00', 'tournament 3 23'),
	(166, 'e6373a5d-c234-4577-8d36-6ae5266c9988', 23, NULL, 'null', NULL, 'sent', '$U8s7G-ZJuoevoQ45OhAiyCDxOFbcd-MTFl3WmCxJYG4', '2027-03-30 17:29:43.463183+00', NULL),
	(165, '33ea2d06-e6c3-4db0-baf3-8a2db6678b17', 1, NULL, 'null', NULL, 'sent', '1620500318913560576', '2027-03-30 17:29:43.463183+00', NULL),
	(174, '5d0d3f27-ba09-47ab-88ed-35a5cc265fa5', 1, NULL, 'null', NULL, 'sent', '1620500329244131328', '2027-03-30 17:29:45.851345+00', 'daily 1'),
	(189, 'c8d1dec0-ce9c-4a06-a9f5-c7a9e3792547', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of "}, {"plain": "Chaughts"}, {"plain": ": "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "It has begun."}, {"plain": "\n"}, {"plain": "3 players: "}, {"name": 6}, {"plain": ", "}, {"name": 7}, {"plain": ", "}, {"name": 9}, {"plain": "."}], "board": null, "sides": null, "topic": "tournament 4 1", "answers": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "is_edit": true, "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "is_editable": true, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 17:29:50.063697+00', NULL),
	(196, '62fe4081-80eb-46bd-b77b-3f74677ac79a', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}, {"plain": "\n"}, {"ping": 9}, {"plain": " has a bye in round 1, which scores 2 points."}, {"plain": "\n"}, {"plain": "Round 1 · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ": games "}, {"plain": "32"}, {"thread": 32}, {"plain": " and "}, {"plain": "33"}, {"thread": 33}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Join late", "command": {"tournament": [4, "join"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 17:29:50.085228+00', NULL),
	(200, '41d5b024-84fa-45e1-8f98-f59bb173392b', 1, NULL, '{"game": null, "text": [{"bold": "Вызов 35"}, {"plain": " · "}, {"name": 7}, {"plain": " вызывает любого желающего. Игра — "}, {"bold": "Шахматы против 24 шашек"}, {"plain": ": "}, {"plain": "у белых "}, {"plain": "24 диагональные шашки"}, {"plain": ", у чёрных "}, {"plain": "шахматы"}, {"plain": "."}, {"plain": " "}, {"plain": "Силы неравны: в партиях движка белые берут 89% очков"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Цвет по жребию"}, {"plain": ", "}, {"plain": "без рейтинга"}, {"plain": ", "}, {"plain": "5 дней на ход"}, {"plain": "."}, {"plain": " "}, {"plain": "Срок вызова истекает "}, {"time": "2027-04-06T17:29:50.122378Z"}, {"plain": "; до тех пор партию можно начать командой "}, {"command": "accept"}, {"plain": "."}], "board": null, "sides": null, "topic": "challenge 35", "answers": null, "choices": [[{"label": "Принять", "command": {"respond": ["accept", 35]}, "emphasis": "main"}, {"label": "Отменить", "command": {"respond": ["cancel", 35]}, "emphasis": "plain"}, {"label": "Правила", "command": {"rules": ["vs-checkers-24", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "ru", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 17:29:50.12941+00', NULL),
	(201, '101e3aac-88cb-4049-b599-e1b72ec70782', 23, NULL, '{"game": null, "text": [{"bold": "Вызов 35"}, {"plain": " · "}, {"name": 7}, {"plain": " вызывает любого желающего. Игра — "}, {"bold": "Шахматы против 24 шашек"}, {"plain": ": "}, {"plain": "у белых "}, {"plain": "24 диагональные шашки"}, {"plain": ", у чёрных "}, {"plain": "шахматы"}, {"plain": "."}, {"plain": " "}, {"plain": "Силы неравны: в партиях движка белые берут 89% очков"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Цвет по жребию"}, {"plain": ", "}, {"plain": "без рейтинга"}, {"plain": ", "}, {"plain": "5 дней на ход"}, {"plain": "."}, {"plain": " "}, {"plain": "Срок вызова истекает "}, {"time": "2027-04-06T17:29:50.122378Z"}, {"plain": "; до тех пор партию можно начать командой "}, {"command": "accept"}, {"plain": "."}], "board": null, "sides": null, "topic": "challenge 35", "answers": null, "choices": [[{"label": "Принять", "command": {"respond": ["accept", 35]}, "emphasis": "main"}, {"label": "Отменить", "command": {"respond": ["cancel", 35]}, "emphasis": "plain"}, {"label": "Правила", "command": {"rules": ["vs-checkers-24", 0]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "ru", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 17:29:50.12941+00', NULL),
	(199, '44443659-e43f-401c-96d1-a7f2de0bce86', 1, NULL, '{"game": null, "text": [{"plain": "Модератор "}, {"name": 9}, {"plain": " выбирает язык клуба: "}, {"plain": "Русский"}, {"plain": ". Свой язык каждый игрок выбирает в "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "ru", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 17:29:50.115059+00', NULL),
	(190, '4f6c4f6d-f947-4163-b99e-05330f812c79', 23, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of "}, {"plain": "Chaughts"}, {"plain": ": "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "It has begun."}, {"plain": "\n"}, {"plain": "3 players: "}, {"name": 6}, {"plain": ", "}, {"name": 7}, {"plain": ", "}, {"name": 9}, {"plain": "."}], "board": null, "sides": null, "topic": "tournament 4 23", "answers": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "is_edit": true, "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "is_editable": true, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 17:29:50.066397+00', NULL),
	(191, '69fa7383-a2fb-4ae5-8d47-e9217d4a93f9', 1, 32, '{"game": 32, "text": [{"bold": "Game 32"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 6}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"ping": 7}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It counts for tournament "}, {"plain": "4"}, {"plain": "."}], "board": null, "sides": null, "topic": "challenge 32", "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": "", "is_asked_for": false, "is_last_look": false, "thread_title": [{"plain": "Game "}, {"plain": "32"}, {"plain": ": "}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "has_onlookers": true}', 40, 'pending', NULL, '2027-03-30 17:29:50.071842+00', NULL),
	(192, 'dc25eade-637f-4ce5-9514-9f9ab8ce0dba', 40, 32, '{"game": 32, "text": [{"bold": "Game 32"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "Tournament 4: Summer cup"}, {"plain": ", round 1, "}, {"plain": "casual"}, {"plain": ": "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", once with each side."}, {"plain": "\n"}, {"ping": 6}, {"plain": " to move ("}, {"plain": "White"}, {"plain": "), due "}, {"time": "2027-04-04T17:29:50.072261Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": {"names": [{"name": 6}, {"name": 7}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "topic": "board 32 40", "answers": null, "choices": [[{"label": "Pawn a2", "command": {"game": [[32, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[32, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[32, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[32, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[32, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[32, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[32, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[32, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[32, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[32, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rh1-h2", "command": {"game": [[32, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Qd1-d2", "command": {"game": [[32, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[32, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[32, null], "menu"]}, "emphasis": "plain"}]], "is_step": false, "is_board": true, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 17:29:50.076237+00', NULL),
	(193, '83460d3b-091c-46f3-aabf-6500a8632dd0', 1, 33, '{"game": 33, "text": [{"bold": "Game 33"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 7}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"ping": 6}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It counts for tournament "}, {"plain": "4"}, {"plain": "."}], "board": null, "sides": null, "topic": "challenge 33", "answers": null, "choices": [], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": "", "is_asked_for": false, "is_last_look": false, "thread_title": [{"plain": "Game "}, {"plain": "33"}, {"plain": ": "}, {"name": 7}, {"plain": " vs "}, {"name": 6}], "has_onlookers": true}', 41, 'pending', NULL, '2027-03-30 17:29:50.0783+00', NULL),
	(194, 'd7c4a245-8a27-4a57-909b-f35130b29e68', 41, 33, '{"game": 33, "text": [{"bold": "Game 33"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "Tournament 4: Summer cup"}, {"plain": ", round 1, "}, {"plain": "casual"}, {"plain": ": "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", once with each side."}, {"plain": "\n"}, {"ping": 7}, {"plain": " to move ("}, {"plain": "White"}, {"plain": "), due "}, {"time": "2027-04-04T17:29:50.078723Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": {"names": [{"name": 7}, {"name": 6}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "topic": "board 33 41", "answers": null, "choices": [[{"label": "Pawn a2", "command": {"game": [[33, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[33, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[33, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[33, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[33, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[33, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[33, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[33, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[33, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[33, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rh1-h2", "command": {"game": [[33, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Qd1-d2", "command": {"game": [[33, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[33, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[33, null], "menu"]}, "emphasis": "plain"}]], "is_step": false, "is_board": true, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 17:29:50.081944+00', NULL),
	(195, 'a9dce45c-2c20-4155-a65a-5223d0c78fed', 1, NULL, '{"game": null, "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}, {"plain": "\n"}, {"ping": 9}, {"plain": " has a bye in round 1, which scores 2 points."}, {"plain": "\n"}, {"plain": "Round 1 · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ": games "}, {"plain": "32"}, {"thread": 32}, {"plain": " and "}, {"plain": "33"}, {"thread": 33}], "board": null, "sides": null, "topic": null, "answers": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Join late", "command": {"tournament": [4, "join"]}, "emphasis": "plain"}]], "is_step": false, "is_board": false, "language": "en", "time_zone": null, "attachment": null, "unannounced": null, "is_asked_for": false, "is_last_look": false, "thread_title": null}', NULL, 'pending', NULL, '2027-03-30 17:29:50.085228+00', NULL);
INSERT INTO public.places OVERRIDING SYSTEM VALUE VALUES
	(15, 'discord', 'thread', '1587522976301973504', 1, 1, 16, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(14, 'discord', 'thread', '1587522976268419072', 1, 1, 15, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(2, 'discord', 'thread', '1587522966843817984', 1, 1, 1, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(6, 'discord', 'thread', '1587522968890638336', 1, 1, 5, false, '-infinity', 9, 0, NULL, NULL, NULL, false),
	(13, 'discord', 'thread', '1587522975425363968', 1, 1, 12, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(26, 'discord', 'thread', '1620500310650781696', 1, 1, 24, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(3, 'discord', 'thread', '1587522967439409152', 1, 1, 2, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(16, 'discord', 'thread', '1587522976343916544', 1, 1, 17, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(10, 'discord', 'thread', '1587522973428875264', 1, 1, 9, false, '-infinity', 5, 0, NULL, NULL, NULL, false),
	(7, 'discord', 'thread', '1587522970308313088', 1, 1, 6, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(4, 'discord', 'thread', '1587522967951114240', 1, 1, 3, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(17, 'discord', 'thread', '1587522977463795712', 1, 1, 18, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(25, 'matrix', 'thread', '!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo $272zmoShZ45ouYego0llaY0LgOHiI7W3r76Mx3cPQtk', 1, 23, 24, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(5, 'discord', 'thread', '1587522968462819328', 1, 1, 4, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(18, 'discord', 'thread', '1587522977694482432', 1, 1, 19, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(8, 'discord', 'thread', '1587522970723549184', 1, 1, 7, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(24, 'matrix', 'direct', '@cat-2372fdf2:localhost', NULL, NULL, NULL, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(11, 'discord', 'thread', '1587522974104158208', 1, 1, 10, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(31, 'discord', 'channel', '1620500315985936384', 1, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(19, 'discord', 'thread', '1587522978130690048', 1, 1, 20, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(38, 'discord', 'channel', '1620500330515005440', 1, NULL, NULL, true, '2027-03-30 17:29:49.260774+00', 4, 2, NULL, NULL, NULL, false),
	(9, 'discord', 'thread', '1587522971138785280', 1, 1, 8, false, '-infinity', 4, 0, NULL, NULL, NULL, false),
	(35, 'discord', 'thread', '1620500320524173312', 1, 1, 29, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(12, 'discord', 'thread', '1587522974775246848', 1, 1, 11, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(22, 'discord', 'direct', '1587522953547874306', NULL, NULL, NULL, true, '2026-12-30 17:29:36.861622+00', 2, 1, NULL, NULL, NULL, false),
	(28, 'terminal', 'thread', NULL, 3, 27, 25, true, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(20, 'discord', 'thread', '1587522983197409280', 1, 1, 21, false, '-infinity', 4, 0, NULL, NULL, NULL, false),
	(21, 'discord', 'thread', '1587522983621033984', 1, 1, 22, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(27, 'terminal', 'channel', '#terminal room', 3, NULL, NULL, false, '-infinity', 3, 0, NULL, NULL, NULL, false),
	(29, 'discord', 'direct', '1587522966344695808', NULL, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(32, 'discord', 'thread', '1620500316732522496', 1, 1, 26, false, '-infinity', 2, 0, NULL, NULL, NULL, false),
	(1, 'discord', 'channel', '1587522953547874304', 1, NULL, NULL, false, '2027-03-30 17:29:50.972744+00', 62, 1, 23, NULL, NULL, false),
	(40, 'discord', 'thread', NULL, 1, 1, 32, false, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(33, 'discord', 'thread', '1620500317885956096', 1, 1, 27, false, '-infinity', 6, 0, NULL, NULL, NULL, false),
	(34, 'discord', 'thread', '1620500320465453056', 1, 1, 28, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(37, 'discord', 'channel', '1620500330418536449', 7, NULL, NULL, false, '-infinity', 1, 0, NULL, NULL, NULL, false),
	(41, 'discord', 'thread', NULL, 1, 1, 33, false, '-infinity', 0, 0, NULL, NULL, NULL, false),
	(23, 'matrix', 'channel', '!h98nnMztYWRweXWmWBiRO5xx62r6EfKOvs4S5LxRyfo', 1, NULL, NULL, false, '2027-03-30 17:29:54.154413+00', 13, 0, 1, 2, NULL, true),
	(39, 'discord', 'direct', '1587522953547874305', NULL, NULL, NULL, false, '2027-03-30 17:29:51.175275+00', 3, 1, NULL, NULL, NULL, false);
INSERT INTO public.platforms VALUES
	('terminal', '2027-03-30 17:29:42.685752+00'),
	('discord', '2027-03-30 17:29:49.940239+00'),
	('matrix', '2027-03-30 17:29:49.981869+00');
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
	(16, 'dave', '{"theme": "color_blind", "confirm": true, "automove": true, "time_zone": "Europe/Berlin", "text_board": true, "orientation": "black", "dm_reminders": true, "skips_last_look": false}', '{"year": 2027, "until": "2027-04-09T17:29:42.712073Z", "days_used": 10}', NULL, '{"fen": "r1q4r/5k2/8/2b2bBn/pP6/N6p/6P1/R2QKBNR w - - 0 1", "board": {"exercise": [{"puzzle": 500}, 0]}, "place": 1, "variant": "chaughts", "is_set_aside": false}'),
	(6, 'alice', '{"theme": "brown", "confirm": false, "automove": false, "time_zone": null, "text_board": false, "orientation": "mine", "dm_reminders": false, "skips_last_look": false}', '{"year": 2027, "until": null, "days_used": 0}', NULL, '{"fen": "rn1qkbnr/ppppp1pp/5p2/8/3D4/D3D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 2", "board": {"replay": [{"import": [1, 0]}, 2, false]}, "place": 1, "variant": "vs-checkers", "is_set_aside": true}'),
	(17, 'frank', '{"theme": "brown", "confirm": false, "automove": false, "language": "fr", "time_zone": null, "text_board": false, "orientation": "mine", "dm_reminders": false, "last_language": "es", "skips_last_look": false}', '{"year": 0, "until": null, "days_used": 0}', NULL, NULL);
INSERT INTO public.puzzle_ratings VALUES
	(101, 776.4032602321294, 189.86018729539464, 0.060001689418425624);
INSERT INTO public.puzzle_tries VALUES
	(6, 101, 'solved', false, '2027-03-30 17:29:46.019452+00'),
	(16, 500, NULL, false, '2027-03-30 17:29:46.038685+00');
INSERT INTO public.ratings VALUES
	(1, 'vs-checkers-16', 6, 1500, 290.31896161384265, 0.05999896144314354, '{1500}'),
	(1, 'vs-checkers-24', 6, 1662.3108939062977, 290.3189637179804, 0.05999967537233814, '{1662.3109}'),
	(1, 'vs-checkers-16', 7, 1500, 290.31896161384265, 0.05999896144314354, '{1500}'),
	(1, 'vs-checkers-24', 7, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, '{1337.6891}');
INSERT INTO public.reviews VALUES
	(8, 'white', 2, '{"mistakes": [], "advantage": [0.2867303, 0.26129705, 0.3474142]}');
INSERT INTO public.seasons OVERRIDING SYSTEM VALUE VALUES
	(1, 'monthly', 'UTC');
INSERT INTO public.shards VALUES
	('terminal', 1, 0, '2027-03-30 17:29:42.685752+00'),
	('discord', 1, 0, '2027-03-30 17:29:49.940239+00'),
	('matrix', 1, 0, '2027-03-30 17:29:49.981869+00');
INSERT INTO public.sign_ins OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 1, '\x04da71fa0ae54d4001d750df41aa41f713c0a4ce2b21b4701d04919963b356f7', false, '2027-04-29 17:29:46.200746+00'),
	(2, 7, 1, '\x5a7ef9689295105e176adeaf26ad800366ba427f1dc569e3174f6bb6b55bb68d', true, '2027-03-30 17:39:46.210175+00');
INSERT INTO public.solvers VALUES
	(6, 922.527399207894, 288.7582908882965, 0.06000175616124288, 1, 1, 1);
INSERT INTO public.tournaments OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 9, 'Spring cup', 'round_robin', 'chaughts', 3, true, 'finished', 3, 3, 8, NULL, '2026-12-29 17:29:32.25569+00', true),
	(2, 1, 9, NULL, 'swiss', 'chaughts', 3, false, 'cancelled', 0, 0, 0, NULL, NULL, false),
	(3, 1, 9, 'Winter cup', 'round_robin', 'chaughts', 5, false, 'open', 0, 0, 0, 1, '2027-04-29 17:29:43.42127+00', false),
	(4, 1, 9, 'Summer cup', 'swiss', 'chaughts', 5, false, 'running', 3, 0, 0, NULL, '2027-03-30 17:29:50.051361+00', true);
SELECT pg_catalog.setval('public.analyses_id_seq', 1, true);
SELECT pg_catalog.setval('public.clubs_id_seq', 8, true);
SELECT pg_catalog.setval('public.daily_puzzles_id_seq', 1, true);
SELECT pg_catalog.setval('public.engine_jobs_id_seq', 4, true);
SELECT pg_catalog.setval('public.entrants_id_seq', 8, true);
SELECT pg_catalog.setval('public.game_numbers', 36, true);
SELECT pg_catalog.setval('public.imports_id_seq', 1, true);
SELECT pg_catalog.setval('public.matrix_events_serial_seq', 67, true);
SELECT pg_catalog.setval('public.matrix_menus_serial_seq', 20, true);
SELECT pg_catalog.setval('public.outbox_id_seq', 203, true);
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
