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
    game_number bigint NOT NULL,
    revision integer NOT NULL,
    player_id bigint NOT NULL,
    place_id bigint NOT NULL,
    busy_until timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    round bigint DEFAULT 0 NOT NULL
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
    is_absent boolean DEFAULT false NOT NULL,
    is_news boolean DEFAULT false NOT NULL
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
    is_news boolean DEFAULT false NOT NULL,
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
    answered_player bigint,
    players bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    waiting_topic text,
    is_edit boolean DEFAULT false NOT NULL,
    announces_turn boolean DEFAULT false NOT NULL,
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
	(1, 'games', '2026-12-31 13:01:22.306874+00', true, '\x148e96394ebc8e27faa6713305a3e4f9592198d034612b189c6c87d6cddeb80903d0cf02294e57e4cb9ae3c2c76dc29f', 43686472),
	(2, 'matrix and links', '2026-12-31 13:01:22.351768+00', true, '\x6d16955be5b4e636390796ae6e61f6e20f24f959ab610299fa1f32ba115cd07a83d57a7a0719f4522cc697330e3c9fa9', 11530287),
	(3, 'computer', '2026-12-31 13:01:22.363989+00', true, '\xde511d33c5d88638f85bb592fc85cdc428f7baf94d1b19586a775e5bd1d878ad09e8be3bae8d4e4f37cc32e74cab587c', 9253799),
	(4, 'clubs', '2026-12-31 13:01:22.373853+00', true, '\xd12ba74b8649ce0b4bf72cf93a942b7f7aa000ce497ed1f6141d530c528951f676010ba50b7eae0fb285f1543e9adc69', 33197580),
	(5, 'shards and limits', '2026-12-31 13:01:22.408151+00', true, '\xfa78127d1fd58c41394a04e2ff699dd8fbba682d09dc006f781f05e077826c8596ff7cfb2ab77fec2b30084eba984709', 6641706),
	(6, 'arrival order and turns', '2026-12-31 13:01:22.41552+00', true, '\x4c02ff9626737174b8d0425b520642096e8ddaaf66bff91fcda1db53f03e48c7a79b09e83083f854586ad6c87b21aece', 10056998),
	(7, 'boards and buttons', '2026-12-31 13:01:22.426186+00', true, '\x025802dc6dfb2955f8bad1f7a3a6fa961240d158a98e7b02970508282adcdec1c6681d168411b53d7bff61e918a648f4', 4878980),
	(8, 'lessons and puzzles', '2026-12-31 13:01:22.431463+00', true, '\xa1e823825dda689bfaf5133782be6a8c5c52950edfa4c8fab003577a32a9637c69adc94d694385fd15b1c53a5616f410', 20787425),
	(9, 'seasons and matches', '2026-12-31 13:01:22.45298+00', true, '\xa456f4054a47c5a33dc28bd6ca26b99f593b3d9a9537c1f6b96333a6c4dc94caac2adae1afa641d64e52b3cd262823d4', 6915730),
	(10, 'sign ins', '2026-12-31 13:01:22.460518+00', true, '\xa94a5e75447010a849d0431f215061d83b95a868e1df99f821614339f6d98abbfe7ba522a43b700ebabd37671bc1693a', 8630088),
	(11, 'languages', '2026-12-31 13:01:22.469664+00', true, '\xee04d10d350a5548c3abaaf62934ada9981fcc4eabb2f21f841825d214b541294bdcb7c3e8e37a3ac77c6c3773af6f05', 4027179),
	(12, 'allowances', '2026-12-31 13:01:22.474152+00', true, '\x41aab1f0757fdda3e68128eaca21a4a4c1081d4b9c3716043e53f0b0f621c1a18d21a2120dbac34515b04e58c7fd0452', 1445267),
	(13, 'waiting events', '2026-12-31 13:01:22.476019+00', true, '\xbc9fe8373601f02f21572317d7bbc2e838b520a951bb28880e02de6246326f47ce6c69629c6cb3a7569015a13ffe2cdf', 848797),
	(14, 'steady time and vacations', '2026-12-31 13:01:22.477264+00', true, '\x882d71e5d3e50701eef786967f3c85867e2e2b3ec28ffe0b648c2c550fb50314c2d0f9eac1a17f0f3e4d58d97b962809', 4754375),
	(15, 'attendance and puzzle steps', '2026-12-31 13:01:22.482359+00', true, '\xfc3775e701724747e569c0cb7d83f4c95ec0724aa7c8cbde48177685cbd5f2b23718acfe85f8c827c7489056a56bd6ed', 8967472),
	(16, 'web membership', '2026-12-31 13:01:22.491874+00', true, '\xfc26e9a9433d1d73897c07dff731ba40111be28130cc7199678ef57cf17eab7c1ede50806c0035d024cd90ba9ae8d54b', 2238360),
	(17, 'plain words', '2026-12-31 13:01:22.494479+00', true, '\xe88cde4270b70cf29b988fe265fe325a8dd4a16c5f91a32c90d3107b5054a5624d00839c7600665767a28622d014a9ac', 5241722),
	(18, 'analysis trees', '2026-12-31 13:01:22.500465+00', true, '\x8a146026579bf9a2a37ef6c7340d5e6faf6d92e9305f0f5813a5d70564f09e35192af885ee3370661b56aad49e610de0', 156133912),
	(19, 'envelopes', '2026-12-31 13:01:22.657129+00', true, '\x31cdaaf7fe04574f4165cd5ee4df0753e58f0860d83fb73bc7aceb26113eb9a8de1da4aefd496f6d69dce4b598807f28', 4291674),
	(20, 'only moves are queued', '2026-12-31 13:01:22.661943+00', true, '\xa1727929a5dc46541c17684caf1d8ec4975b932f0b9e981e440aca72a967fae0345915aa99c94865038e3fa944523c45', 3691739),
	(21, 'find without scanning', '2026-12-31 13:01:22.666132+00', true, '\xc3174bc616ce4d99b9528b141b1338d7b0257c40c2be2743c66160447a4b501c2696c5f055c725ef4e0611f9bb860967', 13207779);
INSERT INTO public.accounts VALUES
	('discord', '1588180271096659969', 6),
	('discord', '1588180271096659970', 7),
	('discord', '1588180271096659971', 9),
	('matrix', '@ann-4f42f949:localhost', 11),
	('matrix', '@cat-7fcd0e1d:localhost', 6),
	('matrix', '@ben-af6a2d39:localhost', 13),
	('terminal', 'ann', 14),
	('terminal', 'ben', 15),
	('discord', '1588180285617340416', 16),
	('discord', '1588180285617340418', 17);
INSERT INTO public.analyses OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '{a7-a6}', 'white', 26, 1, '2027-04-01 13:01:41.322482+00', '{"replay": [{"game": 26}, 1, false]}', false, '{}');
INSERT INTO public.analysis_trees OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 26, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', '{0,1,2,1}', '{e2-e3,e7-e6,a2-a3,a7-a6}', '2027-04-01 13:01:41.326272+00');
INSERT INTO public.bars VALUES
	(1, 16);
INSERT INTO public.blocks VALUES
	(7, 16);
INSERT INTO public.challenges VALUES
	(1, 1, 1, 6, 7, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', 'white', 3, NULL, '2027-01-07 13:01:27.093258+00', 'accepted', false, false, NULL),
	(2, 1, 1, 6, 7, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-07 13:01:27.426178+00', 'accepted', false, false, NULL),
	(3, 1, 1, 6, 7, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', 'white', 3, NULL, '2027-01-07 13:01:27.587998+00', 'accepted', false, false, NULL),
	(4, 1, 1, 6, 7, 'chaughts', '7k/p7/8/8/8/8/8/KR6 w - - 99 80', 'white', 3, NULL, '2027-01-07 13:01:27.739405+00', 'accepted', false, false, NULL),
	(5, 1, 1, 6, 7, 'chaughts', 'k7/p7/8/8/8/8/8/4K2R w - - 0 1', 'white', 3, NULL, '2027-01-07 13:01:27.871723+00', 'accepted', false, false, NULL),
	(6, 1, 1, 6, 7, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-07 13:01:28.291721+00', 'accepted', false, false, NULL),
	(7, 1, 1, 6, 7, 'vs-checkers', '7k/8/8/8/8/8/1p6/D7 b - - 0 1', 'white', 3, NULL, '2027-01-07 13:01:28.457591+00', 'accepted', false, false, NULL),
	(8, 1, 1, 6, 7, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'white', 3, NULL, '2027-01-07 13:01:28.584049+00', 'accepted', true, false, NULL),
	(9, 1, 1, 6, 7, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-07 13:01:28.800321+00', 'accepted', true, false, NULL),
	(10, 1, 1, 6, 7, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-07 13:01:29.020149+00', 'accepted', true, false, NULL),
	(11, 1, 1, 6, 7, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', 'white', 3, NULL, '2027-01-07 13:01:29.216397+00', 'accepted', true, false, NULL),
	(12, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-01-07 13:01:29.383403+00', 'accepted', false, false, NULL),
	(13, 1, 1, 7, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, 12, '2027-01-07 13:01:29.509711+00', 'declined', false, false, NULL),
	(14, 1, 1, 9, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-07 13:01:29.548977+00', 'cancelled', false, false, NULL),
	(21, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 1, NULL, '2027-01-07 13:01:30.12184+00', 'accepted', false, false, NULL),
	(22, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', NULL, NULL, '2027-01-07 13:01:30.463727+00', 'accepted', false, false, NULL),
	(23, 1, 1, 9, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-07 13:01:30.540995+00', 'expired', false, false, NULL),
	(24, 1, 1, 7, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'black', 3, NULL, '2027-04-08 13:01:36.676078+00', 'accepted', false, false, NULL),
	(25, 3, 27, 14, 15, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-04-08 13:01:38.360436+00', 'accepted', false, false, NULL),
	(26, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-08 13:01:38.719017+00', 'accepted', true, false, NULL),
	(27, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-08 13:01:39.115007+00', 'accepted', false, false, NULL),
	(28, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-08 13:01:39.746862+00', 'accepted', false, true, 29),
	(30, 1, 38, 9, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 5, NULL, '2027-04-08 13:01:41.631195+00', 'open', false, false, NULL),
	(34, 1, 1, 9, NULL, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', NULL, 5, NULL, '2027-04-08 13:01:44.990465+00', 'open', false, false, NULL),
	(35, 1, 1, 7, NULL, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', NULL, 5, NULL, '2027-04-08 13:01:45.050789+00', 'open', false, false, NULL);
INSERT INTO public.clubs OVERRIDING SYSTEM VALUE VALUES
	(2, 'matrix', '!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '{}', NULL, NULL),
	(3, 'terminal', 'terminal', '{}', NULL, NULL),
	(7, 'discord', '1621157642334371840', '{}', 'ru', NULL),
	(1, 'discord', '1588180271092465664', '{"days": 5, "rated": false, "variant": "chaughts", "game_channel": null}', 'en', 'server');
INSERT INTO public.daily_channels VALUES
	(1, true, 'vs-checkers', '2027-04-02 13:01:40.403175+00', '2027-04-01 13:01:40.403175+00', 9);
INSERT INTO public.daily_puzzles OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 599);
INSERT INTO public.daily_solvers VALUES
	(1, 6);
INSERT INTO public.engine_jobs OVERRIDING SYSTEM VALUE VALUES
	(1, 36, 0, 6, 39, '2027-04-01 13:02:45.13757+00', 0);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 6, 1, 0, false, false, false),
	(3, 1, 10, 1, 2, true, false, false),
	(2, 1, 7, 1, 1, true, false, false),
	(4, 2, 7, 1, NULL, false, false, false),
	(5, 3, 6, 1, NULL, false, false, false),
	(6, 4, 6, 1, 0, false, false, false),
	(7, 4, 7, 1, 1, false, false, false),
	(8, 4, 9, 1, 2, false, false, false);
INSERT INTO public.events VALUES
	('discord', '1621157630095392768', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Your data is deleted. If you give another command, you start as a new player."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:38.686661+00', 10, '2027-04-01 13:01:38.667+00', false, false, false),
	('discord', '1621157633090125824', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[27, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:39.412756+00', 7, '2027-04-01 13:01:39.381+00', false, false, true),
	('discord', '1621157633983512577', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:39.604331+00', 7, '2027-04-01 13:01:39.594+00', false, false, true),
	('discord', '1621157634600075265', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 28"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:39.757136+00', 6, '2027-04-01 13:01:39.741+00', false, false, true),
	('discord', '1621157641105440768', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Puzzle 534"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You are "}, {"plain": "Black"}, {"plain": "."}, {"plain": " "}, {"plain": "Win material in 1 move."}, {"plain": "\n"}, {"bold": "Black must capture."}, {"plain": " "}, {"plain": "Which piece?"}], "board": {"fen": "rnb1kb1r/p1p1p1p1/1p2Pn2/3P3p/4P3/B1KPP2P/P4pP1/R2Q1BNR b kq - 0 1", "marks": "none", "theme": "color_blind", "bottom": "black", "variant": "chaughts", "with_text": true, "is_unaided": true}, "sides": null, "choices": [[{"label": "Pawn a7", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["a7-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b6", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["b6-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c7", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["c7-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e7", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["e7-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f2", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["f2-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g7", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["g7-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h5", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["h5-", 0]}]}, "emphasis": "plain"}, {"label": "Knight b8", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["b8-", 0]}]}, "emphasis": "plain"}, {"label": "Knight f6", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["Nf6x…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c8", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["c8-", 0]}]}, "emphasis": "plain"}, {"label": "Bishop f8", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["f8-", 0]}]}, "emphasis": "plain"}, {"label": "Rook a8", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["a8-", 0]}]}, "emphasis": "plain"}, {"label": "Rook h8", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["h8-", 0]}]}, "emphasis": "plain"}, {"label": "King e8", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["e8-", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"puzzle": 534}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show the answer", "command": {"solve": [{"puzzle": 534}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "chaughts"}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": "Europe/Berlin", "attachment": null, "thread_title": null}}', '2027-04-01 13:01:41.304235+00', 16, '2027-04-01 13:01:41.292+00', false, false, false),
	('discord', '1621157641654894592', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "This is what I store about you. "}, {"command": "forget"}, {"plain": " deletes it."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"json": {"name": "chaughts-data.json", "text": "{\n    \"name\": \"carol\",\n    \"games\": [\n    ],\n    \"blocked\": [\n    ],\n    \"imports\": [\n    ],\n    \"puzzles\": [\n    ],\n    \"ratings\": [\n    ],\n    \"seasons\": [\n        {\n            \"number\": 1,\n            \"period\": \"monthly\",\n            \"time_zone\": \"UTC\"\n        }\n    ],\n    \"accounts\": [\n        {\n            \"platform\": \"discord\",\n            \"external_id\": \"1588180271096659971\"\n        }\n    ],\n    \"analyses\": [\n    ],\n    \"settings\": {\n    },\n    \"vacation\": {\n    },\n    \"challenges\": [\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"cancelled\",\n            \"number\": 14,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"is_match\": false,\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-07T13:01:29.548977+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": null,\n            \"second_game\": null,\n            \"challenger_id\": 9,\n            \"days_per_move\": 3\n        },\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"expired\",\n            \"number\": 23,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"is_match\": false,\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-07T13:01:30.540995+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": 7,\n            \"second_game\": null,\n            \"challenger_id\": 9,\n            \"days_per_move\": 3\n        }\n    ],\n    \"link_codes\": [\n        {\n            \"place_id\": 31,\n            \"platform\": \"discord\",\n            \"expires_at\": \"2027-04-01T13:11:38.710189+00:00\"\n        }\n    ],\n    \"open_board\": null,\n    \"tournaments\": [\n    ],\n    \"lessons_done\": [\n    ],\n    \"web_sign_ins\": [\n    ],\n    \"puzzle_rating\": [\n    ],\n    \"analysis_trees\": [\n    ],\n    \"barred_from_clubs\": [\n    ],\n    \"tournaments_created\": [\n        {\n            \"name\": \"Spring cup\",\n            \"rated\": true,\n            \"state\": \"finished\",\n            \"number\": 1,\n            \"rounds\": 3,\n            \"season\": null,\n            \"system\": \"round_robin\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 8,\n            \"starts_at\": \"2026-12-31T13:01:29.682867+00:00\",\n            \"days_per_move\": 3,\n            \"posted_rounds\": 3,\n            \"has_fair_tie_breaks\": true,\n            \"counts_early_leavers\": false\n        },\n        {\n            \"name\": null,\n            \"rated\": false,\n            \"state\": \"cancelled\",\n            \"number\": 2,\n            \"rounds\": 0,\n            \"season\": null,\n            \"system\": \"swiss\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 0,\n            \"starts_at\": null,\n            \"days_per_move\": 3,\n            \"posted_rounds\": 0,\n            \"has_fair_tie_breaks\": false,\n            \"counts_early_leavers\": false\n        },\n        {\n            \"name\": \"Winter cup\",\n            \"rated\": false,\n            \"state\": \"open\",\n            \"number\": 3,\n            \"rounds\": 0,\n            \"season\": 1,\n            \"system\": \"round_robin\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 0,\n            \"starts_at\": \"2027-05-01T13:01:39.694877+00:00\",\n            \"days_per_move\": 5,\n            \"posted_rounds\": 0,\n            \"has_fair_tie_breaks\": false,\n            \"counts_early_leavers\": false\n        }\n    ],\n    \"daily_puzzles_solved\": [\n    ],\n    \"older_imports_left_out\": 0,\n    \"daily_puzzles_turned_on\": [\n        {\n            \"is_on\": true,\n            \"next_at\": \"2027-04-02T13:01:40.403175+00:00\",\n            \"variant\": \"vs-checkers\",\n            \"first_at\": \"2027-04-01T13:01:40.403175+00:00\",\n            \"place_id\": 1\n        }\n    ],\n    \"waiting_for_the_computer\": [\n    ],\n    \"older_analysis_trees_left_out\": 0\n}"}}, "thread_title": null}}', '2027-04-01 13:01:41.434323+00', 9, '2027-04-01 13:01:41.423+00', true, false, false),
	('matrix', '$wBtO94lUVmJvU_p3b0OnjMHw-muMBcxTuSs8qAMfq-E', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"name": 11}, {"plain": " has linked the Discord channel and the Matrix room. Challenges now show in both, and anyone can accept."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:35.75523+00', 11, '2026-12-31 13:01:35.672+00', false, false, true),
	('matrix', '$Rv9IPDY2jYJCwVPZlPv9453mHICZAkde6HuT8ktEtJ0', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Captions are off here: a board''s text follows it in a message of its own."}], "board": null, "sides": null, "choices": [[{"label": "Turn them on", "command": {"captions": true}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:38.083002+00', 13, '2026-12-31 13:01:38.013+00', false, false, false),
	('discord', '1621157629675962368', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Orientation: black"}, {"plain": " · "}, {"plain": "the side at the bottom"}, {"plain": "\n"}, {"bold": "Theme: colour-blind"}, {"plain": " · "}, {"plain": "brown, green or colour-blind"}, {"plain": "\n"}, {"bold": "Confirm typed moves: on"}, {"plain": " · "}, {"plain": "see a typed move before it is played"}, {"plain": "\n"}, {"bold": "Confirm tapped moves: on"}, {"plain": " · "}, {"plain": "see a move that you chose by tapping before it is played"}, {"plain": "\n"}, {"bold": "Play forced moves: on"}, {"plain": " · "}, {"plain": "when you have only one legal move, it is played for you"}, {"plain": "\n"}, {"bold": "Board as text: on"}, {"plain": " · "}, {"plain": "the board as text too, for screen readers"}, {"plain": "\n"}, {"bold": "Direct reminders: on"}, {"plain": " · "}, {"plain": "reminders by direct message too"}, {"plain": "\n"}, {"bold": "Time zone: Europe/Berlin"}, {"plain": " · for the dates that you type, and for times on Matrix; set it with "}, {"command": "settings"}, {"plain": " "}, {"code": "timezone Europe/Berlin"}, {"plain": "\n"}, {"bold": "Language: Automatic"}, {"plain": " · for answers to you, and the piece letters that you type"}, {"plain": "\n"}, {"plain": "Choose a setting to change it."}], "board": null, "sides": null, "choices": [[{"label": "Orientation: black", "command": {"settings": [{"orientation": "mine"}]}, "emphasis": "plain"}, {"label": "Theme: colour-blind", "command": {"settings": [{"theme": "brown"}]}, "emphasis": "plain"}, {"label": "Confirm typed moves: on", "command": {"settings": [{"confirm": false}]}, "emphasis": "plain"}, {"label": "Confirm tapped moves: on", "command": {"settings": [{"last_look": false}]}, "emphasis": "plain"}, {"label": "Play forced moves: on", "command": {"settings": [{"automove": false}]}, "emphasis": "plain"}, {"label": "Board as text: on", "command": {"settings": [{"text_board": false}]}, "emphasis": "plain"}, {"label": "Direct reminders: on", "command": {"settings": [{"dm_reminders": false}]}, "emphasis": "plain"}], [{"label": "Vacation", "command": {"vacation": null}, "emphasis": "plain"}, {"label": "🌐 Language", "command": "languages", "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": "Europe/Berlin", "attachment": null, "thread_title": null}}', '2027-04-01 13:01:38.582209+00', 16, '2027-04-01 13:01:38.567+00', false, false, false),
	('discord', '1621157629877288961', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " barred "}, {"name": 16}, {"plain": " from starting games and entering tournaments in this club."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:38.628926+00', 9, '2027-04-01 13:01:38.615+00', false, false, true),
	('discord', '1621157631953469440', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 27"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:39.124453+00', 6, '2027-04-01 13:01:39.11+00', false, false, true),
	('discord', '1621157633555693568', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:39.508795+00', 6, '2027-04-01 13:01:39.492+00', false, true, false),
	('discord', '1621157637246681088', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Jump the bishop"}, {"plain": " · "}, {"plain": "Diagonal men"}, {"plain": ", lesson 1 of 6"}, {"plain": "\n"}, {"plain": "Your man takes by jumping an enemy that is diagonally next to it. Take the bishop."}, {"plain": "\n"}, {"plain": "Which move?"}], "board": {"fen": "7k/8/8/8/1p1b4/2D5/8/8 w - - 0 1", "marks": "movable", "theme": "brown", "warns": true, "bottom": "white", "variant": "vs-checkers-24", "with_text": false}, "sides": null, "choices": [[{"label": "c3xa5", "command": {"solve": [{"lesson": 1}, 0, {"pick": ["c3xa5", 0]}]}, "emphasis": "main"}, {"label": "c3xe5", "command": {"solve": [{"lesson": 1}, 0, {"pick": ["c3xe5", 0]}]}, "emphasis": "main"}], [{"label": "Hint", "command": {"solve": [{"lesson": 1}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show the answer", "command": {"solve": [{"lesson": 1}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"solve": [{"lesson": 2}, 0, {"pick": ["", 0]}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:40.378761+00', 6, '2027-04-01 13:01:40.372+00', false, false, false),
	('discord', '1621157641197715456', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Analysis"}, {"plain": " · from game "}, {"plain": "26"}, {"plain": "\n"}, {"plain": "1…"}, {"plain": " "}, {"code": "a7-a6"}, {"plain": "\n"}, {"plain": "White to move."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1", "marks": {"played": "a7-a6"}, "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": null, "choices": [[{"label": "Pawn a2", "command": {"analysis": [1, {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"analysis": [1, {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"analysis": [1, {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"analysis": [1, {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e3", "command": {"analysis": [1, {"pick": ["e3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"analysis": [1, {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"analysis": [1, {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"analysis": [1, {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"analysis": [1, {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight g1-e2", "command": {"analysis": [1, {"pick": ["Ng1-e2", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"analysis": [1, {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop f1-e2", "command": {"analysis": [1, {"pick": ["Bf1-e2", 0]}]}, "emphasis": "plain"}, {"label": "Rook h1-h2", "command": {"analysis": [1, {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1", "command": {"analysis": [1, {"pick": ["Qd1-…", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"analysis": [1, {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "Undo", "command": {"analysis": [1, "undo"]}, "emphasis": "plain"}, {"label": "Back to the game", "command": {"browse": [[{"game": 26}, 1, false], "board"]}, "emphasis": "plain"}, {"label": "Flip", "command": {"analysis": [1, "flip"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:41.32966+00', 6, '2027-04-01 13:01:41.314+00', false, false, false),
	('discord', '1621157656964104192', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s language to "}, {"plain": "English"}, {"plain": ". Each player chooses their own with "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:45.082475+00', 9, '2027-04-01 13:01:45.073+00', false, false, true),
	('discord', '1621157655852613632', '{"reach": "receipt", "message": {"game": null, "kind": "acknowledgement", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:44.82977+00', 6, '2027-04-01 13:01:44.808+00', false, false, true),
	('discord', '1621157656733417472', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s language to "}, {"plain": "Русский"}, {"plain": ". Each player chooses their own with "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:45.03424+00', 9, '2027-04-01 13:01:45.018+00', false, false, true),
	('discord', '1621157621723561984', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 24"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:36.685048+00', 7, '2027-04-01 13:01:36.671+00', false, false, true),
	('discord', '1621157629822763008', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"name": 16}, {"plain": " can no longer challenge you or accept your challenges. "}, {"command": "unblock"}, {"plain": " undoes that."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:38.610463+00', 7, '2027-04-01 13:01:38.602+00', false, false, false),
	('discord', '1621157631672451072', '{"reach": "receipt", "message": {"game": 26, "kind": "plain", "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[26, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:39.061303+00', 6, '2027-04-01 13:01:39.043+00', false, true, false),
	('discord', '1621157634386165760', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play. It starts "}, {"time": "2027-05-01T13:01:39.694877Z"}, {"plain": "."}, {"plain": " "}, {"plain": "A time of day is read as UTC until you give your time zone in "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:39.70671+00', 9, '2027-04-01 13:01:39.69+00', false, false, true),
	('discord', '1621157636663672832', '{"reach": "receipt", "message": {"game": 28, "kind": "plain", "text": [{"bold": "Game 28"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[28, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:40.273481+00', 7, '2027-04-01 13:01:40.233+00', false, false, true),
	('discord', '1621157637355732994', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " turned on this channel''s daily puzzle, from Chess vs checkers."}, {"plain": " "}, {"plain": "It will follow summer time once they give their time zone in "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:40.405231+00', 9, '2027-04-01 13:01:40.398+00', false, false, true),
	('discord', '1621157640606318592', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"plain": "You are "}, {"plain": "Black, chess army"}, {"plain": "."}, {"plain": " "}, {"plain": "Win material in 2 moves."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "k7/8/3D4/p5pp/8/C5D1/8/8 b - - 0 1", "marks": "none", "theme": "brown", "bottom": "black", "variant": "vs-checkers", "with_text": false, "is_unaided": true}, "sides": null, "choices": [[{"label": "Pawn a5", "command": {"solve": [{"daily": 1}, 0, {"pick": ["a5-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g5", "command": {"solve": [{"daily": 1}, 0, {"pick": ["g5-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h5", "command": {"solve": [{"daily": 1}, 0, {"pick": ["h5-…", 0]}]}, "emphasis": "plain"}, {"label": "King a8", "command": {"solve": [{"daily": 1}, 0, {"pick": ["Ka8-…", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"daily": 1}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show the answer", "command": {"solve": [{"daily": 1}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:41.183229+00', 6, '2027-04-01 13:01:41.173+00', false, false, false),
	('discord', '1621157642334371842', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s language to "}, {"plain": "Русский"}, {"plain": ". Each player chooses their own with "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:41.600198+00', 9, '2027-04-01 13:01:41.585+00', false, false, true),
	('discord', '1621157656389484544', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:44.970263+00', 9, '2027-04-01 13:01:44.936+00', false, false, true),
	('discord', '1621157634151284736', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You have declined."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:39.645541+00', 6, '2027-04-01 13:01:39.634+00', false, false, true),
	('discord', '1621157640975417346', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"code": "h4xg3"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "Themes: "}, {"plain": "winning material"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Your puzzle rating: "}, {"plain": "830?"}, {"plain": " ("}, {"plain": "+230"}, {"plain": ")."}], "board": {"fen": "k7/8/3D4/p1C3p1/7p/6D1/8/8 b - - 1 2", "marks": {"played": "h4xg3"}, "theme": "brown", "bottom": "black", "variant": "vs-checkers", "with_text": false, "is_unaided": true}, "sides": null, "choices": [[{"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "main"}, {"label": "Other games", "command": "puzzle_menu", "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:41.278937+00', 6, '2027-04-01 13:01:41.261+00', false, true, false),
	('discord', '1621157641520676865', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"name": 6}, {"plain": " in this club"}, {"plain": "\n\n"}, {"bold": "Chaughts"}, {"plain": "\n"}, {"plain": "White"}, {"plain": ": "}, {"plain": "5 won, 3 drawn, 0 lost"}, {"plain": "\n"}, {"plain": "Black"}, {"plain": ": "}, {"plain": "2 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": "\n"}, {"plain": "White, diagonal men"}, {"plain": ": "}, {"plain": "1 won, 0 drawn, 1 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " · "}, {"plain": "rated "}, {"plain": "1662?"}, {"plain": "\n"}, {"plain": "White, diagonal men"}, {"plain": ": "}, {"plain": "1 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " · "}, {"plain": "rated "}, {"plain": "1500?"}, {"plain": "\n"}, {"plain": "White, diagonal men"}, {"plain": ": "}, {"plain": "0 won, 1 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": "\n"}, {"plain": "White, orthogonal men"}, {"plain": ": "}, {"plain": "0 won, 0 drawn, 1 lost"}, {"plain": "\n\n"}, {"plain": "Against "}, {"name": 7}, {"plain": ": "}, {"plain": "7 won, 4 drawn, 2 lost"}, {"plain": "\n"}, {"plain": "Against "}, {"name": 10}, {"plain": ": "}, {"plain": "2 won, 0 drawn, 0 lost"}, {"plain": "\n\n"}, {"plain": "A ? marks a rating that is still provisional."}, {"plain": "\n\n"}, {"bold": "Puzzles"}, {"plain": " · "}, {"plain": "rated "}, {"plain": "830?"}, {"plain": "\n"}, {"plain": "1 solved, streak 1, best streak 1"}, {"plain": "\n"}, {"bold": "Tournaments"}, {"plain": ": won 1 of 1."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"ratings": [["Chess vs checkers 24", [1662.3109130859375]], ["Chess vs checkers 16", [1500.0]]]}, "thread_title": null}}', '2027-04-01 13:01:41.408022+00', 6, '2027-04-01 13:01:41.391+00', false, false, false),
	('discord', '1621157642284040192', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"sign_in": [7, 1, "/"]}, {"plain": "\n"}, {"plain": "This link is yours alone, and works once, within 10 minutes. For 30 days after that, Open board under a game takes you straight there."}], "board": null, "sides": null, "choices": [[{"label": "Sign out everywhere", "command": "sign_out", "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:41.579546+00', 7, '2027-04-01 13:01:41.573+00', false, false, false),
	('discord', '1621157642426646528', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Vue : mon camp"}, {"plain": " · "}, {"plain": "le camp affiché en bas"}, {"plain": "\n"}, {"bold": "Thème : marron"}, {"plain": " · "}, {"plain": "marron, vert ou daltonien"}, {"plain": "\n"}, {"bold": "Confirmer les coups tapés : non"}, {"plain": " · "}, {"plain": "voir un coup saisi avant qu’il soit joué"}, {"plain": "\n"}, {"bold": "Confirmer les coups choisis : oui"}, {"plain": " · "}, {"plain": "voir un coup choisi par bouton avant qu’il soit joué"}, {"plain": "\n"}, {"bold": "Coup auto : non"}, {"plain": " · "}, {"plain": "quand vous n’avez qu’une réponse légale, elle est jouée pour vous"}, {"plain": "\n"}, {"bold": "Plateau texte : non"}, {"plain": " · "}, {"plain": "le plateau aussi en texte, pour les lecteurs d’écran"}, {"plain": "\n"}, {"bold": "Rappels en privé : non"}, {"plain": " · "}, {"plain": "les rappels aussi en message privé"}, {"plain": "\n"}, {"bold": "Fuseau horaire : non défini"}, {"plain": " · pour les dates que vous tapez et les heures sur Matrix ; à régler avec "}, {"command": "settings"}, {"plain": " "}, {"code": "timezone Europe/Berlin"}, {"plain": "\n"}, {"bold": "Langue : Français"}, {"plain": " · pour mes réponses et les lettres des pièces que vous saisissez"}, {"plain": "\n"}, {"plain": "Choisissez un réglage pour le modifier."}], "board": null, "sides": null, "choices": [[{"label": "Vue : mon camp", "command": {"settings": [{"orientation": "white"}]}, "emphasis": "plain"}, {"label": "Thème : marron", "command": {"settings": [{"theme": "green"}]}, "emphasis": "plain"}, {"label": "Confirmer les coups tapés : non", "command": {"settings": [{"confirm": true}]}, "emphasis": "plain"}, {"label": "Confirmer les coups choisis : oui", "command": {"settings": [{"last_look": false}]}, "emphasis": "plain"}, {"label": "Coup auto : non", "command": {"settings": [{"automove": true}]}, "emphasis": "plain"}, {"label": "Plateau texte : non", "command": {"settings": [{"text_board": true}]}, "emphasis": "plain"}, {"label": "Rappels en privé : non", "command": {"settings": [{"dm_reminders": true}]}, "emphasis": "plain"}], [{"label": "Congé", "command": {"vacation": null}, "emphasis": "plain"}, {"label": "🌐 Langue", "command": "languages", "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "fr", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:41.61721+00', 17, '2027-04-01 13:01:41.607+00', false, false, false),
	('discord', '1621157646910357504', '{"reach": "receipt", "message": {"game": 31, "kind": "plain", "text": [{"bold": "Game 31"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 1}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[31, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:42.693511+00', 6, '2027-04-01 13:01:42.676+00', false, false, true),
	('discord', '1621157655286382592', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "Review of "}, {"bold": "Game 8"}, {"plain": " · "}, {"plain": "Chess vs checkers 24"}, {"plain": " · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ". The higher the line, the better White stood."}, {"plain": "\n"}, {"plain": "The computer found no big mistake."}], "board": null, "sides": null, "choices": [[{"label": "Step through", "command": {"browse": [[{"game": 8}, 0, false], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"advantage": [[0.2867302894592285, 0.2612970471382141, 0.34741419553756714], []]}, "thread_title": null}}', '2027-04-01 13:01:44.772664+00', 6, '2027-04-01 13:01:44.673+00', false, false, false),
	('discord', '1621157655772921856', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play, and start it when everyone is in."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:44.802666+00', 9, '2027-04-01 13:01:44.789+00', false, false, true),
	('discord', '1621157620628848640', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "Enter "}, {"code": "!link 77C3-335B-8AD5"}, {"plain": " in a direct message to me on Matrix."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}, {"plain": " "}, {"plain": "Whoever enters it can move for you, so give it to nobody."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:36.416698+00', 6, '2027-04-01 13:01:36.41+00', false, false, false),
	('matrix', '$Ytob9aou-fnqspC3VXlNQJoeEtFaeJKSDSoOTqCMG4I', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Hello! I host six crosses of chess and draughts. "}, {"command": "practice"}, {"plain": " starts a game against the computer, and "}, {"command": "challenge"}, {"plain": " one against a person. "}, {"command": "help"}, {"plain": " has the rules and the rest.\nIf my boards come without text, send "}, {"command": "captions off"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "First lesson", "command": {"learn": "diagonal"}, "emphasis": "main"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:36.204616+00', 6, '2026-12-31 13:01:35.941+00', false, false, false),
	('discord', '1621157630191861760', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "Enter "}, {"code": "!link 6696-78AD-B0CF"}, {"plain": " in a direct message to me on Matrix."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}, {"plain": " "}, {"plain": "Whoever enters it can move for you, so give it to nobody."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:38.695562+00', 7, '2027-04-01 13:01:38.69+00', false, false, false),
	('discord', '1621157630296719360', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 26"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:38.725878+00', 6, '2027-04-01 13:01:38.715+00', false, false, true),
	('discord', '1621157631882166272', '{"reach": "secret", "message": {"game": 26, "kind": "plain", "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Saved."}, {"plain": "\n"}, {"plain": "Your conditional moves, which I show to nobody else:"}, {"plain": "\n"}, {"code": "if e7-e6 then a2-a3"}, {"plain": "\n"}, {"plain": "To add a line, play it on the analysis board and save it, or give the moves to "}, {"command": "if"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a line", "command": {"game": [[26, null], {"analyse": null}]}, "emphasis": "main"}, {"label": "Clear all", "command": {"game": [[26, 1], "clear_lines"]}, "emphasis": "danger"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:39.105251+00', 6, '2027-04-01 13:01:39.093+00', false, false, false),
	('discord', '1621157634218393600', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:39.660335+00', 7, '2027-04-01 13:01:39.65+00', false, false, true),
	('discord', '1621157634474246144', '{"reach": "receipt", "message": {"game": null, "kind": "acknowledgement", "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:39.73165+00', 6, '2027-04-01 13:01:39.711+00', false, false, true),
	('discord', '1621157641294184448', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Imported"}, {"plain": " · "}, {"plain": "?"}, {"plain": " vs "}, {"plain": "?"}, {"plain": " · "}, {"plain": "Chess vs checkers"}, {"plain": " · "}, {"plain": "no result"}, {"plain": "\n"}, {"plain": "Move 1 of 1: "}, {"plain": "1…"}, {"plain": " "}, {"code": "f7-f6"}], "board": {"fen": "rn1qkbnr/pppppppp/8/8/3D4/D3D1D1/1D1D1D1D/D1D1D1D1 b kq - 0 1", "marks": {"played": "f7-f6"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false}, "sides": {"names": [{"plain": "?"}, {"plain": "?"}], "start": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "halves": null, "promotions": ""}, "choices": [[{"label": "Start", "command": {"browse": [[{"import": [1, 0]}, 0, false], "board"]}, "emphasis": "plain"}, {"label": "Previous", "command": {"browse": [[{"import": [1, 0]}, 1, false], "board"]}, "emphasis": "plain"}, {"label": "Next", "command": {"browse": [[{"import": [1, 0]}, 2, false], "board"]}, "emphasis": "disabled"}, {"label": "End", "command": {"browse": [[{"import": [1, 0]}, 2, false], "board"]}, "emphasis": "disabled"}, {"label": "Go to", "command": {"browse": [[{"import": [1, 0]}, 2, false], "jump"]}, "emphasis": "plain"}], [{"label": "Try a move", "command": {"browse": [[{"import": [1, 0]}, 2, false], {"try": ""}]}, "emphasis": "plain"}, {"label": "Flip", "command": {"browse": [[{"import": [1, 0]}, 2, true], "board"]}, "emphasis": "plain"}, {"label": "GIF", "command": {"imported": [1, 0, "gif"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:41.346673+00', 6, '2027-04-01 13:01:41.337+00', true, false, false),
	('discord', '1621157641776529408', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"sign_in": [6, 1, "/"]}, {"plain": "\n"}, {"plain": "This link is yours alone, and works once, within 10 minutes. For 30 days after that, Open board under a game takes you straight there."}], "board": null, "sides": null, "choices": [[{"label": "Sign out everywhere", "command": "sign_out", "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:41.457561+00', 6, '2027-04-01 13:01:41.452+00', false, false, false),
	('matrix', '$gNN_z06S2fLZuV4ZqY4Mg58aTIW6LalsiiQirFv50NM', '{"reach": "asker", "message": {"game": 24, "kind": "plain", "text": [{"bold": "Game 24"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Resign this game? "}, {"name": 7}, {"plain": " would win."}], "board": null, "sides": null, "choices": [[{"label": "Resign", "command": {"game": [[24, 1], "confirm_resign"]}, "emphasis": "danger"}, {"label": "Keep playing", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}, {"label": "Abort instead", "command": {"game": [[24, 1], "abort"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:37.805477+00', 13, '2026-12-31 13:01:37.753+00', false, false, false),
	('discord', '1621157629764042753', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "You are on vacation, and your clocks are stopped. It ends "}, {"time": "2027-04-11T13:01:38.592446Z"}, {"plain": "."}, {"plain": "\n"}, {"plain": "You have 20 of 30 days left this year."}], "board": null, "sides": null, "choices": [[{"label": "End it now", "command": {"vacation": 0}, "emphasis": "main"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": "Europe/Berlin", "attachment": null, "thread_title": null}}', '2027-04-01 13:01:38.597404+00', 16, '2027-04-01 13:01:38.588+00', false, false, false),
	('discord', '1621157630049255424', '{"reach": "receipt", "message": {"text": [], "choices": []}}', '2027-04-01 13:01:38.662303+00', NULL, '2027-04-01 13:01:38.656+00', false, false, false),
	('discord', '1621157631349489664', '{"reach": "receipt", "message": {"game": 26, "kind": "plain", "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[26, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:38.986093+00', 7, '2027-04-01 13:01:38.966+00', false, false, true),
	('discord', '1621157633916403712', '{"reach": "asker", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "board": null, "sides": null, "choices": [[{"label": "Analyse", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}, {"label": "History", "command": {"game": [[27, null], {"history": null}]}, "emphasis": "plain"}, {"label": "Replay", "command": {"game": [[27, null], {"replay": "gif"}]}, "emphasis": "plain"}, {"label": "Export", "command": {"game": [[27, null], "export"]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}, {"label": "Settings", "command": {"settings": []}, "emphasis": "plain"}], [{"label": "Move", "command": {"game": [[27, 2], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "Offer a draw", "command": {"game": [[27, 2], {"offer": "draw"}]}, "emphasis": "plain"}, {"label": "Take back", "command": {"game": [[27, 2], {"offer": "takeback"}]}, "emphasis": "plain"}, {"label": "Resign", "command": {"game": [[27, 2], "resign"]}, "emphasis": "danger"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:39.588714+00', 6, '2027-04-01 13:01:39.578+00', false, false, false),
	('discord', '1621157641365487616', '{"reach": "asker", "message": {"game": 26, "kind": "plain", "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "board": null, "sides": {"names": [{"name": 6}, {"name": 7}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "choices": [[{"label": "Step through", "command": {"browse": [[{"game": 26}, 0, false], "board"]}, "emphasis": "main"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"replay": {"theme": "brown", "bottom": "white", "recording": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "moves": ["e2-e3"], "variant": "chaughts"}}}, "thread_title": null}}', '2027-04-01 13:01:41.362762+00', 6, '2027-04-01 13:01:41.354+00', true, false, false),
	('discord', '1621157642497949698', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 30"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:41.63783+00', 9, '2027-04-01 13:01:41.624+00', false, false, true),
	('matrix', '$CmTeU1iYjwrAvaw9Dk1GAheS5ZkQC1AAAz6qIk1YA1I', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Hello! I host six crosses of chess and draughts. "}, {"command": "practice"}, {"plain": " starts a game against the computer, and "}, {"command": "challenge"}, {"plain": " one against a person. "}, {"command": "help"}, {"plain": " has the rules and the rest.\nIf my boards come without text, send "}, {"command": "captions off"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "First lesson", "command": {"learn": "diagonal"}, "emphasis": "main"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:35.505424+00', 11, '2026-12-31 13:01:35.295+00', false, false, false),
	('discord', '1621157617315348480', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "Enter "}, {"code": "!link 169A-8912-6555"}, {"plain": " in the Matrix room, as a moderator."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:35.644256+00', 6, '2027-04-01 13:01:35.62+00', false, false, false),
	('matrix', '$kUYeTWCd1R9O5YZuPokuZIF3OrKwthn81YqawCOBPYw', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Your Discord and Matrix accounts are linked. You can move in your games from either."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:36.564965+00', 6, '2026-12-31 13:01:36.463+00', false, false, false),
	('matrix', '$djzB1a3GWxXsxhgv5n5_-vOOaxuYltzB3HIZCQu4R_o', '{"reach": "receipt", "message": {"game": 24, "kind": "plain", "text": [{"bold": "Game 24"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 7}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:36.999924+00', 13, '2026-12-31 13:01:36.909+00', false, false, true),
	('matrix', '$jz-KyPBlqvdwXpZQC3M2SHTRWDCJ27wtubE_18nWIcE', '{"reach": "receipt", "message": {"game": 24, "kind": "plain", "text": [{"bold": "Game 24"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[24, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:37.52154+00', 13, '2026-12-31 13:01:37.454+00', false, true, false),
	('terminal', '06587b3479d4883ff9428f41a81ef630', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 25"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:38.371841+00', 14, '2027-04-01 13:01:38.360436+00', false, false, true),
	('terminal', '4161139bd756fa419c0ee972124d0bb9', '{"reach": "receipt", "message": {"game": 25, "kind": "plain", "text": [{"bold": "Game 25"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 14}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[25, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:38.415299+00', 15, '2027-04-01 13:01:38.394078+00', false, false, true),
	('terminal', '3607a04e6c14aabf6ce817be23d09c6c', '{"reach": "receipt", "message": {"game": 25, "kind": "plain", "text": [{"bold": "Game 25"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[25, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:38.503395+00', 14, '2027-04-01 13:01:38.481685+00', false, true, false),
	('discord', '1621157629965369345', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s defaults to Chaughts, "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:38.651103+00', 9, '2027-04-01 13:01:38.636+00', false, false, true),
	('discord', '1621157630229610497', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "Enter "}, {"code": "!link 9A4A-8481-5567"}, {"plain": " in the Matrix room, as a moderator."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:38.711844+00', 9, '2027-04-01 13:01:38.699+00', false, false, false),
	('discord', '1621157633748631552', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e7-e6"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Next: game 24", "command": {"game": [[24, null], "board"]}, "emphasis": "main"}, {"label": "Add a conditional move", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:39.548635+00', 7, '2027-04-01 13:01:39.538+00', false, true, false),
	('discord', '1621157637301207042', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Jump the bishop"}, {"plain": " · "}, {"plain": "Diagonal men"}, {"plain": ", lesson 1 of 6"}, {"plain": "\n"}, {"code": "c3xe5"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "A man needs an empty square behind its victim."}], "board": {"fen": "7k/8/8/8/1p1b4/2D5/8/8 w - - 0 1", "marks": {"played": "c3xe5"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers-24", "with_text": false}, "sides": null, "choices": [[{"label": "Next", "command": {"solve": [{"lesson": 2}, 0, {"pick": ["", 0]}]}, "emphasis": "main"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:40.393201+00', 6, '2027-04-01 13:01:40.385+00', false, true, false),
	('discord', '1621157640904114176', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"code": "h5-h4"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "White answers "}, {"code": "a3-c5"}, {"plain": "."}, {"plain": "\n"}, {"plain": "1 move to go."}, {"plain": "\n"}, {"bold": "Black must capture."}, {"plain": " "}, {"plain": "Which piece?"}], "board": {"fen": "k7/8/3D4/p1C3p1/7p/6D1/8/8 b - - 1 2", "last": ["k7/8/3D4/p5p1/7p/C5D1/8/8 w - - 0 2", "a3-c5"], "marks": "none", "theme": "brown", "bottom": "black", "variant": "vs-checkers", "with_text": false, "is_unaided": true}, "sides": null, "choices": [[{"label": "Pawn a5", "command": {"solve": [{"daily": 1}, 1, {"pick": ["a5-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g5", "command": {"solve": [{"daily": 1}, 1, {"pick": ["g5-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h4", "command": {"solve": [{"daily": 1}, 1, {"pick": ["h4x…", 0]}]}, "emphasis": "plain"}, {"label": "King a8", "command": {"solve": [{"daily": 1}, 1, {"pick": ["a8-", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"daily": 1}, 1, "hint"]}, "emphasis": "plain"}, {"label": "Show the answer", "command": {"solve": [{"daily": 1}, 1, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:41.25503+00', 6, '2027-04-01 13:01:41.244+00', false, true, false),
	('discord', '1621157641453568002', '{"reach": "asker", "message": {"game": 26, "kind": "plain", "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", as PGN."}], "board": null, "sides": null, "choices": [[{"label": "All my games", "command": {"export_all": 0}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"pgn": {"name": "chaughts-game-26.pgn", "text": "[Event \"rated game\"]\n[Site \"Chaughts\"]\n[Date \"2027.04.01\"]\n[Round \"-\"]\n[White \"alice\"]\n[Black \"bob\"]\n[GameId \"26\"]\n[Termination \"unterminated\"]\n[Result \"*\"]\n[Variant \"chaughts\"]\n[SetUp \"1\"]\n[FEN \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\"]\n\n1. e2-e3 *\n\n"}}, "thread_title": null}}', '2027-04-01 13:01:41.385417+00', 6, '2027-04-01 13:01:41.375+00', false, false, false),
	('discord', '1621157641722003458', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Chaughts"}, {"plain": " ("}, {"code": "chaughts"}, {"plain": "): "}, {"plain": "chess pieces that capture by jumping"}, {"plain": "."}, {"plain": " "}, {"plain": "The sides are about even."}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": " ("}, {"code": "vs-checkers"}, {"plain": "): "}, {"plain": "12 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army less a bishop"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "Black has a big advantage."}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " ("}, {"code": "vs-checkers-24"}, {"plain": "): "}, {"plain": "24 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "White has a big advantage."}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " ("}, {"code": "vs-checkers-16"}, {"plain": "): "}, {"plain": "16 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "Black has a big advantage."}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": " ("}, {"code": "vs-orthogonal"}, {"plain": "): "}, {"plain": "16 orthogonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "White has a small advantage."}, {"plain": "\n"}, {"bold": "Diagonal vs orthogonal"}, {"plain": " ("}, {"code": "diagonal-vs-orthogonal"}, {"plain": "): "}, {"plain": "16 diagonal men"}, {"plain": " (White) vs "}, {"plain": "16 orthogonal men"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "Black has a big advantage."}, {"plain": "\n"}, {"bold": "Chess vs fair checkers"}, {"plain": " ("}, {"code": "vs-checkers-fair"}, {"plain": "): "}, {"plain": "20 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "The sides are about even."}, {"plain": "\n"}, {"plain": "Handicaps, where the stronger player starts with less: "}, {"code": "chaughts-queen-odds"}, {"plain": " (from White)"}, {"plain": ", "}, {"code": "chaughts-knights-odds"}, {"plain": " (from White)"}, {"plain": ", "}, {"code": "orthogonal-queen-odds"}, {"plain": " (from Black)"}, {"plain": ", "}, {"code": "orthogonal-men-odds"}, {"plain": " (from White)"}, {"plain": "."}, {"plain": "\n\n"}, {"plain": "Mark Hedden invented Chaughts (2000), and Daniil Frolov the next five (Chess vs checkers, 2010). Which would you like to learn?"}], "board": null, "sides": null, "choices": [[{"label": "Chaughts", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers", "command": {"rules": ["vs-checkers", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 24", "command": {"rules": ["vs-checkers-24", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 16", "command": {"rules": ["vs-checkers-16", 0]}, "emphasis": "plain"}, {"label": "Chess vs orthogonal", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}, {"label": "Diagonal vs orthogonal", "command": {"rules": ["diagonal-vs-orthogonal", 0]}, "emphasis": "plain"}, {"label": "Chess vs fair checkers", "command": {"rules": ["vs-checkers-fair", 0]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:41.446467+00', 6, '2027-04-01 13:01:41.439+00', false, false, false),
	('discord', '1621157655965859840', '{"reach": "receipt", "message": {"game": null, "kind": "acknowledgement", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 7}, {"plain": " has joined, which makes 2 players."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:44.871279+00', 7, '2027-04-01 13:01:44.835+00', false, false, true),
	('discord', '1621157656154603521', '{"reach": "receipt", "message": {"game": null, "kind": "acknowledgement", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " has joined, which makes 3 players."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:44.922696+00', 9, '2027-04-01 13:01:44.88+00', false, false, true),
	('discord', '1621157656595005440', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 34"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:45.009589+00', 9, '2027-04-01 13:01:44.985+00', false, false, true),
	('discord', '1621157656846663680', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 35"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:45.065278+00', 7, '2027-04-01 13:01:45.045+00', false, false, true),
	('discord', '1621157657052184576', '{"reach": "receipt", "message": {"game": 36, "kind": "plain", "text": [{"bold": "Game 36"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 1}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[36, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 13:01:45.115953+00', 6, '2027-04-01 13:01:45.094+00', false, false, true);
INSERT INTO public.fixtures VALUES
	(1, 0, 1, 2, 15, 16, NULL, true),
	(1, 1, 2, 0, 17, 18, NULL, true),
	(1, 2, 0, 1, 19, 20, NULL, true),
	(4, 0, 2, NULL, NULL, NULL, '{4,0}', false),
	(4, 0, 0, 1, 32, 33, NULL, false);
INSERT INTO public.games VALUES
	(1, 1, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-31 13:01:27.346+00', 6, 7, 2, 2, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 13:01:27.363283+00', '2027-01-03 13:01:27.363283+00', '2026-12-31 13:01:27.363283+00', '2027-01-02 19:01:27.222887+00', '2026-12-31 13:01:27.245583+00', '2026-12-31 13:01:27.356285+00', 'checkmate', 'white', NULL, false, NULL, NULL, '', false),
	(10, 1, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', 1, 1, '2026-12-31 13:01:29.145+00', 6, 7, 11, 11, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 13:01:29.151254+00', '2027-01-03 13:01:29.151254+00', '2026-12-31 13:01:29.151254+00', '2027-01-02 19:01:29.057281+00', '2026-12-31 13:01:29.064468+00', '2026-12-31 13:01:29.196106+00', 'adjudicated', 'black', NULL, true, NULL, NULL, '', false),
	(2, 1, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-31 13:01:27.529+00', 6, 7, 3, 3, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 13:01:27.542668+00', '2027-01-03 13:01:27.542668+00', '2026-12-31 13:01:27.542668+00', '2027-01-02 19:01:27.473861+00', '2026-12-31 13:01:27.487652+00', '2026-12-31 13:01:27.536766+00', 'stalemate', 'white', NULL, false, NULL, NULL, '', false),
	(3, 1, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', '7k/8/8/8/8/2K5/8/8 b - - 0 1', 1, 1, '2026-12-31 13:01:27.682+00', 6, 7, 4, 4, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 13:01:27.694039+00', '2027-01-03 13:01:27.694039+00', '2026-12-31 13:01:27.694039+00', '2027-01-02 19:01:27.633334+00', '2026-12-31 13:01:27.644771+00', '2026-12-31 13:01:27.689115+00', 'bare_kings', NULL, NULL, false, NULL, NULL, '', false),
	(4, 1, 'chaughts', '7k/p7/8/8/8/8/8/KR6 w - - 99 80', '7k/p7/8/8/8/8/1R6/K7 b - - 100 80', 1, 1, '2026-12-31 13:01:27.832+00', 6, 7, 5, 5, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 13:01:27.838216+00', '2027-01-03 13:01:27.838216+00', '2026-12-31 13:01:27.838216+00', '2027-01-02 19:01:27.785757+00', '2026-12-31 13:01:27.797283+00', '2026-12-31 13:01:27.83647+00', 'no_progress', NULL, NULL, false, NULL, NULL, '', false),
	(8, 1, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', 2, 2, '2026-12-31 13:01:28.731+00', 6, 7, 9, 9, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 13:01:28.736283+00', '2027-01-03 13:01:28.736283+00', '2026-12-31 13:01:28.736283+00', '2027-01-02 19:01:28.623026+00', '2026-12-31 13:01:28.636525+00', '2026-12-31 13:01:28.78059+00', 'resignation', 'white', NULL, true, 1, NULL, '', false),
	(11, 1, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', 1, 1, '2026-12-31 13:01:29.322+00', 6, 7, 12, 12, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 13:01:29.326723+00', '2027-01-03 13:01:29.326723+00', '2026-12-31 13:01:29.326723+00', '2027-01-02 19:01:29.255711+00', '2026-12-31 13:01:29.267231+00', '2026-12-31 13:01:29.363886+00', 'annulled', NULL, NULL, true, NULL, NULL, '', false),
	(5, 1, 'chaughts', 'k7/p7/8/8/8/8/8/4K2R w - - 0 1', 'k7/p7/8/8/8/8/8/4K2R w - - 8 5', 8, 8, '2026-12-31 13:01:28.24+00', 6, 7, 6, 6, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 13:01:28.249128+00', '2027-01-03 13:01:28.249128+00', '2026-12-31 13:01:28.249128+00', '2027-01-02 19:01:27.910232+00', '2026-12-31 13:01:27.916254+00', '2026-12-31 13:01:28.244266+00', 'repetition', NULL, NULL, false, NULL, NULL, '', false),
	(9, 1, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', 2, 2, '2026-12-31 13:01:28.942+00', 6, 7, 10, 10, NULL, DEFAULT, '[{"by": "white", "kind": "draw", "declined": false, "revision": 2}]', '[[], []]', 3, '2026-12-31 13:01:28.947162+00', '2027-01-03 13:01:28.947162+00', '2026-12-31 13:01:28.947162+00', '2027-01-02 19:01:28.837457+00', '2026-12-31 13:01:28.848636+00', '2026-12-31 13:01:28.995952+00', 'agreement', NULL, NULL, true, 2, NULL, '', false),
	(6, 1, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', 1, 1, '2026-12-31 13:01:28.415+00', 6, 7, 7, 7, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 13:01:28.421412+00', '2027-01-03 13:01:28.421412+00', '2026-12-31 13:01:28.421412+00', '2027-01-02 19:01:28.354507+00', '2026-12-31 13:01:28.362332+00', '2026-12-31 13:01:28.420118+00', 'king_taken', 'white', NULL, false, NULL, NULL, '', false),
	(7, 1, 'vs-checkers', '7k/8/8/8/8/8/1p6/D7 b - - 0 1', '7k/8/8/8/8/8/8/q7 w - - 0 2', 1, 1, '2026-12-31 13:01:28.541+00', 6, 7, 8, 8, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 13:01:28.546501+00', '2027-01-03 13:01:28.546501+00', '2026-12-31 13:01:28.546501+00', '2027-01-02 19:01:28.49813+00', '2026-12-31 13:01:28.504828+00', '2026-12-31 13:01:28.544958+00', 'all_taken', 'black', NULL, false, NULL, NULL, 'q', false),
	(12, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 13:01:29.419+00', 6, 7, 13, 13, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 13:01:29.433542+00', '2027-01-03 13:01:29.433542+00', '2026-12-31 13:01:29.433542+00', '2027-01-02 19:01:29.427735+00', '2026-12-31 13:01:29.434319+00', '2026-12-31 13:01:29.494318+00', 'aborted', NULL, NULL, false, NULL, NULL, '', false),
	(19, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 13:01:29.682867+00', 6, 7, 18, 18, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 13:01:29.726696+00', '2027-01-03 13:01:29.726696+00', '2026-12-31 13:01:29.726696+00', '2027-01-02 19:01:29.682867+00', '2026-12-31 13:01:29.727584+00', '2026-12-31 13:01:29.821445+00', 'resignation', 'white', NULL, true, NULL, 1, '', false),
	(20, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 13:01:29.682867+00', 7, 6, 19, 19, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 13:01:29.732152+00', '2027-01-03 13:01:29.732152+00', '2026-12-31 13:01:29.732152+00', '2027-01-02 19:01:29.682867+00', '2026-12-31 13:01:29.732928+00', '2026-12-31 13:01:29.821445+00', 'resignation', 'black', NULL, true, NULL, 1, '', false),
	(29, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 13:01:40.233+00', 7, 6, 35, 35, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-04-01 13:01:40.262134+00', '2027-04-06 13:01:40.262134+00', '2027-04-01 13:01:40.262134+00', '2027-04-05 13:01:40.239604+00', '2027-04-01 13:01:40.263532+00', NULL, NULL, NULL, NULL, false, NULL, NULL, '', false),
	(15, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 13:01:29.682867+00', 7, 10, 14, 14, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 13:01:29.702627+00', '2027-01-03 13:01:29.702627+00', '2026-12-31 13:01:29.702627+00', '2027-01-02 19:01:29.682867+00', '2026-12-31 13:01:29.704695+00', '2026-12-31 13:01:29.763611+00', 'resignation', 'white', NULL, true, NULL, 1, '', false),
	(22, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 13:01:30.493+00', 6, 7, 21, 21, NULL, DEFAULT, '[]', '[[], []]', NULL, '2026-12-31 13:01:30.502999+00', '2027-03-31 13:01:30.502999+00', '2027-04-01 13:01:35.027615+00', '2027-04-07 13:01:35.027615+00', '2026-12-31 13:01:30.50367+00', '2027-04-01 13:01:35.038376+00', 'abandoned', NULL, NULL, false, NULL, NULL, '', false),
	(26, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-04-01 13:01:39.043+00', 6, 7, 32, 32, NULL, DEFAULT, '[]', '[[["e7-e6", "a2-a3"]], []]', 5, '2027-04-01 13:01:39.054856+00', '2027-04-06 13:01:39.054856+00', '2027-04-01 13:01:39.054856+00', '2027-04-05 13:01:38.971269+00', '2027-04-01 13:01:38.981594+00', NULL, NULL, NULL, NULL, true, NULL, NULL, '', false),
	(28, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 13:01:40.233+00', 6, 7, 34, 34, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-04-01 13:01:40.255189+00', '2027-04-06 13:01:40.255189+00', '2027-04-01 13:01:40.255189+00', '2027-04-05 13:01:40.239604+00', '2027-04-01 13:01:40.256567+00', NULL, NULL, NULL, NULL, false, NULL, NULL, '', false),
	(31, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 13:01:42.676+00', 6, 1, 39, 39, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-04-01 13:01:42.688801+00', '2027-06-30 13:01:42.688801+00', '2027-04-01 13:01:42.688801+00', '2027-04-07 13:01:42.683151+00', '2027-04-01 13:01:42.689918+00', NULL, NULL, NULL, 1, false, NULL, NULL, '', false),
	(32, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 13:01:44.945617+00', 6, 7, 40, 40, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-04-01 13:01:44.957342+00', '2027-04-06 13:01:44.957342+00', '2027-04-01 13:01:44.957342+00', '2027-04-05 13:01:44.945617+00', '2027-04-01 13:01:44.958072+00', NULL, NULL, NULL, NULL, false, NULL, 4, '', false),
	(36, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 13:01:45.094+00', 1, 6, 39, 39, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-04-01 13:01:45.110175+00', '2027-06-30 13:01:45.110175+00', '2027-04-01 13:01:45.110175+00', '2027-04-07 13:01:45.099716+00', '2027-04-01 13:01:45.112564+00', NULL, NULL, NULL, 1, false, NULL, NULL, '', false),
	(16, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 13:01:29.682867+00', 10, 7, 15, 15, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 13:01:29.70938+00', '2027-01-03 13:01:29.70938+00', '2026-12-31 13:01:29.70938+00', '2027-01-02 19:01:29.682867+00', '2026-12-31 13:01:29.710438+00', '2026-12-31 13:01:29.763611+00', 'resignation', 'black', NULL, true, NULL, 1, '', false),
	(17, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 13:01:29.682867+00', 10, 6, 16, 16, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 13:01:29.71604+00', '2027-01-03 13:01:29.71604+00', '2026-12-31 13:01:29.71604+00', '2027-01-02 19:01:29.682867+00', '2026-12-31 13:01:29.716821+00', '2026-12-31 13:01:29.763611+00', 'resignation', 'black', NULL, true, NULL, 1, '', false),
	(18, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 13:01:29.682867+00', 6, 10, 17, 17, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 13:01:29.721141+00', '2027-01-03 13:01:29.721141+00', '2026-12-31 13:01:29.721141+00', '2027-01-02 19:01:29.682867+00', '2026-12-31 13:01:29.721779+00', '2026-12-31 13:01:29.763611+00', 'resignation', 'white', NULL, true, NULL, 1, '', false),
	(27, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', 2, 2, '2027-04-01 13:01:39.538+00', 6, 7, 33, 33, NULL, DEFAULT, '[{"by": "black", "kind": "takeback", "declined": true, "revision": 2}, {"by": "black", "kind": "draw", "declined": false, "revision": 2}]', '[[], []]', 5, '2027-04-01 13:01:39.544143+00', '2027-04-06 13:01:39.544143+00', '2027-04-01 13:01:39.544143+00', '2027-04-05 13:01:39.386726+00', '2027-04-01 13:01:39.402042+00', NULL, NULL, NULL, NULL, false, NULL, NULL, '', false),
	(21, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-31 13:01:30.419+00', 6, 7, 20, 20, NULL, DEFAULT, '[]', '[[], []]', 1, '2026-12-31 13:01:30.425029+00', '2027-01-01 13:01:30.425029+00', '2027-03-25 13:01:32.983924+00', '2027-03-31 13:01:32.983924+00', '2026-12-31 13:01:30.338076+00', '2027-03-25 13:01:33.000566+00', 'timeout', 'white', NULL, false, NULL, NULL, '', false),
	(24, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-31 13:01:37.454+00', 13, 7, 25, 26, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-04-01 13:01:37.516793+00', '2027-04-04 13:01:37.516793+00', '2027-04-01 13:01:37.516793+00', '2027-04-03 19:01:36.971929+00', '2027-04-01 13:01:36.993819+00', NULL, NULL, NULL, NULL, false, NULL, NULL, '', false),
	(25, 3, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-04-01 13:01:38.481685+00', 14, 15, 27, 27, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-04-01 13:01:38.489623+00', '2027-04-04 13:01:38.489623+00', '2027-04-01 13:01:38.489623+00', '2027-04-03 19:01:38.394078+00', '2027-04-01 13:01:38.410304+00', NULL, NULL, NULL, NULL, false, NULL, NULL, '', false),
	(33, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 13:01:44.945617+00', 7, 6, 41, 41, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-04-01 13:01:44.962975+00', '2027-04-06 13:01:44.962975+00', '2027-04-01 13:01:44.962975+00', '2027-04-05 13:01:44.945617+00', '2027-04-01 13:01:44.963624+00', NULL, NULL, NULL, NULL, false, NULL, 4, '', false);
INSERT INTO public.imports OVERRIDING SYSTEM VALUE VALUES
	(1, 6, '[{"sides": {"names": [{"plain": "?"}, {"plain": "?"}], "start": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "halves": null, "promotions": ""}, "title": "? vs ? · Chess vs checkers · no result", "recording": {"fen": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "moves": ["c3-d4", "f7-f6"], "variant": "vs-checkers"}}]', '2027-04-01 13:01:41.343996+00');
INSERT INTO public.lessons_done VALUES
	(6, 1);
INSERT INTO public.link_codes VALUES
	('669678ADB0CF', 'discord', 7, NULL, '2027-04-01 13:11:38.693841+00'),
	('9A4A84815567', 'discord', 9, 31, '2027-04-01 13:11:38.710189+00');
INSERT INTO public.matrix_events OVERRIDING SYSTEM VALUE VALUES
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$CmTeU1iYjwrAvaw9Dk1GAheS5ZkQC1AAAz6qIk1YA1I', 1, '2027-04-01 13:01:35.506523+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$1EPK-OmeSgu6x63i4Uyv3EhJo76VJLC92DjLBK4MAa4', 3, '2027-04-01 13:01:35.512106+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$j6hoENQ-h-Nf8UP7X10-0oHHIwUV8P0u5bl2w-K2B2c', 4, '2027-04-01 13:01:35.584552+00', '', NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$-FibuR9ilGzn-CFXbZ7gPstsHEe8V3n4yVBishgN6Js', 5, '2027-04-01 13:01:35.649786+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$wBtO94lUVmJvU_p3b0OnjMHw-muMBcxTuSs8qAMfq-E', 6, '2027-04-01 13:01:35.755889+00', '', NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$99J6I2uw7DctqkDTvkLKDUOutYyDi_cj2jr9RoJYyMQ', 8, '2027-04-01 13:01:35.822439+00', '', NULL),
	('!MrmQcuqdOr8wyMqw7D0d1pxY3qi06vvkrkmMmjQIBEc', '$Ytob9aou-fnqspC3VXlNQJoeEtFaeJKSDSoOTqCMG4I', 9, '2027-04-01 13:01:36.205067+00', NULL, NULL),
	('!MrmQcuqdOr8wyMqw7D0d1pxY3qi06vvkrkmMmjQIBEc', '$ruDV81gvBpEz_wl7ZYK7tDAILh7OkItSuQcaDTYVqO8', 11, '2027-04-01 13:01:36.21284+00', NULL, NULL),
	('!MrmQcuqdOr8wyMqw7D0d1pxY3qi06vvkrkmMmjQIBEc', '$qeYF7eUixHwALmbdUF2qsnwRUUatW0zzXBK1Ta0NglI', 12, '2027-04-01 13:01:36.33965+00', '', NULL),
	('!MrmQcuqdOr8wyMqw7D0d1pxY3qi06vvkrkmMmjQIBEc', '$eWoBuel6p7WnBkvMifdue9YabYAS6ctR8Zj9fpWMVZo', 13, '2027-04-01 13:01:36.366491+00', NULL, NULL),
	('!MrmQcuqdOr8wyMqw7D0d1pxY3qi06vvkrkmMmjQIBEc', '$kUYeTWCd1R9O5YZuPokuZIF3OrKwthn81YqawCOBPYw', 14, '2027-04-01 13:01:36.565308+00', '', NULL),
	('!MrmQcuqdOr8wyMqw7D0d1pxY3qi06vvkrkmMmjQIBEc', '$_obB_-RGLuEdrBOli4ZmwU7p-5evk69TtIm6PDbmPF0', 16, '2027-04-01 13:01:36.643216+00', '', NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$gfzuP_mWmYbR4k7jRrohIviLQJOIbXWquIyARohOLUg', 17, '2027-04-01 13:01:36.764294+00', '', NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$IOLLFYoFYKwKjZ7XwZryMEPq6_OIHKSo_OQnVz3cDlw', 18, '2027-04-01 13:01:36.80667+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$t4XEaKN4iLectrLYySslJT3b24_9NrdmZz73wKDLDvM', 19, '2027-04-01 13:01:36.849403+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$dq4OY_KRaQEJyswQkchMxDHGpzFWFnJV5PgCZN7bkpM', 20, '2027-04-01 13:01:36.890021+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$djzB1a3GWxXsxhgv5n5_-vOOaxuYltzB3HIZCQu4R_o', 21, '2027-04-01 13:01:37.000258+00', '', NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$gfgzBZ1BSNBmwXZZbfsieyuUL82phSOJ941MYI20ekI', 23, '2027-04-01 13:01:37.105353+00', '', NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$0uJ-FmVdvqQW1-P7kaiSg5BmEbgFTXcKuz9VHFQtLPI', 24, '2027-04-01 13:01:37.161169+00', '$gfgzBZ1BSNBmwXZZbfsieyuUL82phSOJ941MYI20ekI', NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$uvq3nt_CctAMRW1rjTi-nMe9-BjH-Ux0nqH2U-EhYig', 25, '2027-04-01 13:01:37.199849+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$4OCNyfcxgvE2scrCDB4DFUAwry1OCu_BE5LARq5B7Yk', 26, '2027-04-01 13:01:37.377649+00', '$gfgzBZ1BSNBmwXZZbfsieyuUL82phSOJ941MYI20ekI', NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$F0DQj1eFxghNaaKKcR0pqqhI3BogGTiFIygNB4uS8dk', 27, '2027-04-01 13:01:37.43994+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$jz-KyPBlqvdwXpZQC3M2SHTRWDCJ27wtubE_18nWIcE', 28, '2027-04-01 13:01:37.521749+00', '$gfgzBZ1BSNBmwXZZbfsieyuUL82phSOJ941MYI20ekI', NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$x1dk1zxS5ykcuvx8wI2vol7TbfdNHwwz22CXH382HOI', 30, '2027-04-01 13:01:37.728342+00', '$gfgzBZ1BSNBmwXZZbfsieyuUL82phSOJ941MYI20ekI', NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$gNN_z06S2fLZuV4ZqY4Mg58aTIW6LalsiiQirFv50NM', 31, '2027-04-01 13:01:37.805751+00', '$gfgzBZ1BSNBmwXZZbfsieyuUL82phSOJ941MYI20ekI', NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$98ia42msOzxqqkwcGbKWLOT2Vi-fcXSIwAjBpFG2aMI', 33, '2027-04-01 13:01:37.86677+00', '$gfgzBZ1BSNBmwXZZbfsieyuUL82phSOJ941MYI20ekI', NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$mBMLBKiF_AMiwGQzkqbUGi3oqrFdqjxgbDxLQmTTa7s', 34, '2027-04-01 13:01:37.930807+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$QbYVZNxFn73eUlp9yZRFNaIUQExaisK7JTwLM0xpDkY', 35, '2027-04-01 13:01:37.976006+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$1Ub4l51l4z58nE00jbX0-MhARNkmpKb41hK2hrSQo6s', 36, '2027-04-01 13:01:38.01804+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$Rv9IPDY2jYJCwVPZlPv9453mHICZAkde6HuT8ktEtJ0', 37, '2027-04-01 13:01:38.083331+00', '', NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$2gB9osQZYM2oAZlKSLPKsa2CFkUZQSNmDwfcvJ9ceYk', 39, '2027-04-01 13:01:38.170156+00', '', NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$VQ4jGQkfY7ZHvycG3kQikMx1Ag_FrdNg7nxQm2i6MNg', 40, '2027-04-01 13:01:38.223925+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$hnTIzp7_kNnJue7oFrwvqI_ghQmg5NNDhNulM8BUw_M', 41, '2027-04-01 13:01:38.707071+00', '', NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$yXQg2O5b1deyQlryqCPDbkFh7ykPL8kJ55v4ixQQ6pQ', 42, '2027-04-01 13:01:38.815834+00', '', NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$5QD8H4kDYH-tZZ4h7Dx5Px0U9Q9mKOZkvBySCbgVMrg', 43, '2027-04-01 13:01:38.875487+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$WvCEZxWkjSKcvIubbLJb9e5u-ULbBQ6jdi-kexPNeNU', 44, '2027-04-01 13:01:38.929071+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$P_n29LopqezaWIc3iprRDLtlkvjE2etD-wz1YJxGM6w', 45, '2027-04-01 13:01:38.972491+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$N-MBhA_QVQ-Zlu69z0oc62P5lNuwEB-rl81nQaDqRfk', 46, '2027-04-01 13:01:38.973687+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$3YaTysUpb13aqgkSbKiLoqm5Hur-5uOJ4XRCbjxw_Gs', 47, '2027-04-01 13:01:39.072462+00', '', NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$GPF7e19uAGva1zHqmdQNs7Z3fE5PPSs9s_rhr4CAPD8', 48, '2027-04-01 13:01:39.245225+00', '', NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$WbtoqlhU8brg_S2GkrizDBuxPG_5QXQzpWoQkWw6rAg', 49, '2027-04-01 13:01:39.302492+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$RLCTQgxF8dxC0jJYwGH7t_p2bldUjh8WtgIUEs3Tk-E', 50, '2027-04-01 13:01:39.361035+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$uY8HxkK8LXBZ3zNmojHgqeYdSvn9FWtNmDM2XMvdZTI', 51, '2027-04-01 13:01:39.407411+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$Fv6Kt1xvVm8a5KxS6DXvbibmoLb_JOVevmJmoOrKeGY', 52, '2027-04-01 13:01:39.411049+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$-GBeaL7RhESAj3rjIKPXxMCFeDh2ySsKZjIDj4HmCPo', 53, '2027-04-01 13:01:39.507084+00', '', NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$1M7Kxg_vSLbVCqIdVOF16HnuLBbFe_Xx_PJ9WjMtoNM', 54, '2027-04-01 13:01:39.806529+00', '', NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$-hY0KnQFRC3qwjjohNq7HZpJMm2kdX7ubOYIorDTF1s', 55, '2027-04-01 13:01:39.847817+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$MmEw4_UOX8fJ1wGKuB_vFhXlXSPZCh-JkdYYoks7bTA', 56, '2027-04-01 13:01:39.89302+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$qL_hZJaA41Ryt1Q7LBks7kVC43QwVodY5du6SMTh4bU', 57, '2027-04-01 13:01:39.965467+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$qIpzFApPzwvVBQAUWHZv--Jv_zDjZYkQ0AXrTzzug7g', 58, '2027-04-01 13:01:39.967722+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$ekdNlcZEof1di4aJkdCRcbP_jUJIqii0GWpIkgEYX2I', 59, '2027-04-01 13:01:40.058307+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$qK2CQh_n88uy4XsbNGOIKVEDImY8laqA_S582Q5BCz0', 60, '2027-04-01 13:01:40.115078+00', '', NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$xm1uKOsKaqqcvdkZHedXlzrBMJp0-Ru1xUQAP6v3xKM', 61, '2027-04-01 13:01:40.151952+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$SaKdJULoK-ETEMlweOlHyhYCluVZ3hc29BWqOFK8YL8', 62, '2027-04-01 13:01:40.203498+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$GMI_Z_-iaYwk_cz09R99bp90ZvZGwFVD4I5IYmzeBJE', 63, '2027-04-01 13:01:40.205112+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$7vJtEMXeyXxVG48lZcnKxiiniPxufxGBHdGBmukFNdM', 64, '2027-04-01 13:01:40.250015+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$82fahBs5QmTE88U1ogyEV-znIMKSG5DQj1sqF5Ou2kY', 65, '2027-04-01 13:01:40.379166+00', '', NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$6lkajcREM2HMi6q1GLGSHtwpVEgJZtetYlfNUlA-EyM', 66, '2027-04-01 13:01:44.913717+00', '', NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$hShugtzOtKnXiK42K0WRsnkL7oNrEqf76b-zX9vhbjg', 67, '2027-04-01 13:01:44.99167+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$jGZcoSi68yiW2MY0vONM6uYKsZAZaWnf9qa5ip_gd6g', 68, '2027-04-01 13:01:45.05332+00', NULL, NULL),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$VGmr8X7192SfMFGhYougHZsX_fEs-3b2jcH40tRhd6M', 69, '2027-04-01 13:01:45.125946+00', NULL, NULL);
INSERT INTO public.matrix_menus OVERRIDING SYSTEM VALUE VALUES
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '', '@ann-4f42f949:localhost', '$j6hoENQ-h-Nf8UP7X10-0oHHIwUV8P0u5bl2w-K2B2c', 1),
	('!MrmQcuqdOr8wyMqw7D0d1pxY3qi06vvkrkmMmjQIBEc', '', '@cat-7fcd0e1d:localhost', '$qeYF7eUixHwALmbdUF2qsnwRUUatW0zzXBK1Ta0NglI', 2),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$gfgzBZ1BSNBmwXZZbfsieyuUL82phSOJ941MYI20ekI', '', '$x1dk1zxS5ykcuvx8wI2vol7TbfdNHwwz22CXH382HOI', 8),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '$gfgzBZ1BSNBmwXZZbfsieyuUL82phSOJ941MYI20ekI', '@ben-af6a2d39:localhost', '$98ia42msOzxqqkwcGbKWLOT2Vi-fcXSIwAjBpFG2aMI', 9),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '', '@ben-af6a2d39:localhost', '$2gB9osQZYM2oAZlKSLPKsa2CFkUZQSNmDwfcvJ9ceYk', 10),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', '', '', '$6lkajcREM2HMi6q1GLGSHtwpVEgJZtetYlfNUlA-EyM', 20);
INSERT INTO public.matrix_rooms VALUES
	('!MrmQcuqdOr8wyMqw7D0d1pxY3qi06vvkrkmMmjQIBEc', '@cat-7fcd0e1d:localhost', '$_obB_-RGLuEdrBOli4ZmwU7p-5evk69TtIm6PDbmPF0', '2026-12-31 13:01:36.595+00', 's27_1_0_1_2_1_3_12_0_1_1_1_1_1', false),
	('!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', NULL, '$VGmr8X7192SfMFGhYougHZsX_fEs-3b2jcH40tRhd6M', '2026-12-31 13:01:45+00', 's76_1_0_1_2_1_3_12_0_1_1_1_1_1', false);
INSERT INTO public.moves VALUES
	(1, 1, 'Qh1-h8#', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', '2026-12-31 13:01:27.364926+00'),
	(2, 1, 'Ne4-f6#', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', '2026-12-31 13:01:27.54353+00'),
	(3, 1, 'Ka1xc3', '7k/8/8/8/8/2K5/8/8 b - - 0 1', '2026-12-31 13:01:27.695672+00'),
	(4, 1, 'Rb1-b2', '7k/p7/8/8/8/8/1R6/K7 b - - 100 80', '2026-12-31 13:01:27.838847+00'),
	(5, 1, 'Rh1-h2', 'k7/p7/8/8/8/8/7R/4K3 b - - 1 1', '2026-12-31 13:01:27.956325+00'),
	(5, 2, 'Ka8-b8', '1k6/p7/8/8/8/8/7R/4K3 w - - 2 2', '2026-12-31 13:01:28.000052+00'),
	(5, 3, 'Rh2-h1', '1k6/p7/8/8/8/8/8/4K2R b - - 3 2', '2026-12-31 13:01:28.048201+00'),
	(5, 4, 'Kb8-a8', 'k7/p7/8/8/8/8/8/4K2R w - - 4 3', '2026-12-31 13:01:28.090378+00'),
	(5, 5, 'Rh1-h2', 'k7/p7/8/8/8/8/7R/4K3 b - - 5 3', '2026-12-31 13:01:28.131061+00'),
	(5, 6, 'Ka8-b8', '1k6/p7/8/8/8/8/7R/4K3 w - - 6 4', '2026-12-31 13:01:28.169795+00'),
	(5, 7, 'Rh2-h1', '1k6/p7/8/8/8/8/8/4K2R b - - 7 4', '2026-12-31 13:01:28.207144+00'),
	(5, 8, 'Kb8-a8', 'k7/p7/8/8/8/8/8/4K2R w - - 8 5', '2026-12-31 13:01:28.250226+00'),
	(6, 1, 'c3xe5', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', '2026-12-31 13:01:28.421876+00'),
	(7, 1, 'b2xa1=Q', '7k/8/8/8/8/8/8/q7 w - - 0 2', '2026-12-31 13:01:28.547038+00'),
	(8, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD b kq - 0 1', '2026-12-31 13:01:28.699928+00'),
	(8, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', '2026-12-31 13:01:28.736823+00'),
	(9, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-31 13:01:28.910103+00'),
	(9, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', '2026-12-31 13:01:28.94763+00'),
	(10, 1, 'a3-a4', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-31 13:01:29.151917+00'),
	(11, 1, 'b3-a4', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', '2026-12-31 13:01:29.327203+00'),
	(21, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2026-12-31 13:01:30.425671+00'),
	(24, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-04-01 13:01:37.517454+00'),
	(25, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-04-01 13:01:38.492394+00'),
	(26, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-04-01 13:01:39.056121+00'),
	(27, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-04-01 13:01:39.501596+00'),
	(27, 2, 'e7-e6', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', '2027-04-01 13:01:39.545105+00');
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(199, 'db520703-3e7f-496f-a6a2-4c0b696cb08e', 1, NULL, '{"game": null, "kind": "plain", "text": [{"plain": "Модератор "}, {"name": 9}, {"plain": " выбирает язык клуба: "}, {"plain": "Русский"}, {"plain": ". Свой язык каждый игрок выбирает в "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "ru", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 13:01:45.030519+00', NULL, NULL, '{9}', NULL, false, false),
	(124, 'b844542d-1186-4d96-9220-8d5d3b6663bd', 24, NULL, 'null', NULL, 'sent', '$qeYF7eUixHwALmbdUF2qsnwRUUatW0zzXBK1Ta0NglI', '2027-04-01 13:01:36.203705+00', NULL, NULL, '{}', NULL, false, false),
	(147, '67452590-781f-4034-9255-16efc1b88369', 23, NULL, 'null', NULL, 'sent', '$yXQg2O5b1deyQlryqCPDbkFh7ykPL8kJ55v4ixQQ6pQ', '2027-04-01 13:01:38.725325+00', NULL, NULL, '{}', NULL, false, false),
	(146, 'd71f3726-d0cf-4465-8ec8-88f7f12c64ba', 1, NULL, 'null', NULL, 'sent', '1621157630388994048', '2027-04-01 13:01:38.724068+00', NULL, NULL, '{}', NULL, false, false),
	(161, 'faef2d3f-73a3-4f22-b1f5-96dfc4a7fd63', 33, 27, 'null', NULL, 'sent', '1621157634293891072', '2027-04-01 13:01:39.659544+00', NULL, NULL, '{}', NULL, false, false),
	(170, '53acb48c-8fc0-4967-9952-674f0bc57fb5', 1, 29, 'null', 35, 'sent', '1621157636944691200', '2027-04-01 13:01:40.261627+00', 'challenge 29', NULL, '{}', NULL, false, false),
	(123, 'bf77e978-edb6-44d7-ab7b-9521c8617d29', 1, NULL, 'null', NULL, 'sent', '1621157617923522560', '2027-04-01 13:01:35.754743+00', NULL, NULL, '{}', NULL, false, false),
	(122, '072b2a07-bf2b-424b-8df3-91478c95480a', 23, NULL, 'null', NULL, 'sent', '$99J6I2uw7DctqkDTvkLKDUOutYyDi_cj2jr9RoJYyMQ', '2027-04-01 13:01:35.753941+00', NULL, NULL, '{}', NULL, false, false),
	(137, 'fca17b1f-e791-42bb-9bdf-9a14fb97d62a', 23, NULL, 'null', NULL, 'sent', '$2gB9osQZYM2oAZlKSLPKsa2CFkUZQSNmDwfcvJ9ceYk', '2027-04-01 13:01:38.082307+00', NULL, NULL, '{}', NULL, false, false),
	(143, 'b5a94eea-4215-46cd-8334-22ec1e9f065b', 1, NULL, 'null', NULL, 'sent', '1621157629977952256', '2027-04-01 13:01:38.627104+00', NULL, NULL, '{}', NULL, false, false),
	(144, 'ac1a81e1-a650-44cc-9089-374ab8e304ae', 23, NULL, 'null', NULL, 'sent', '$hnTIzp7_kNnJue7oFrwvqI_ghQmg5NNDhNulM8BUw_M', '2027-04-01 13:01:38.628289+00', NULL, NULL, '{}', NULL, false, false),
	(153, '29f52112-ac6d-4fdf-9336-3c68be2e12e7', 23, NULL, 'null', NULL, 'sent', '$GPF7e19uAGva1zHqmdQNs7Z3fE5PPSs9s_rhr4CAPD8', '2027-04-01 13:01:39.123251+00', NULL, NULL, '{}', NULL, false, false),
	(152, '5e7d4934-2d99-4d7d-86a3-5912a313aed0', 1, NULL, 'null', NULL, 'sent', '1621157632058327040', '2027-04-01 13:01:39.121584+00', NULL, NULL, '{}', NULL, false, false),
	(157, 'a525e6d2-7cc6-4fea-83a1-916e0553eaea', 33, 27, 'null', NULL, 'sent', '1621157633668939776', '2027-04-01 13:01:39.507824+00', NULL, NULL, '{}', NULL, false, true),
	(181, '0507aa65-de51-493b-b7d0-19a0ded16f5b', 1, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of "}, {"plain": "Chaughts"}, {"plain": ": "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "Nobody has joined yet."}], "board": null, "sides": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "envelope": {"topic": "tournament 4 1", "answers": null, "editing": "allowed", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 13:01:44.79999+00', NULL, NULL, '{9}', 'tournament 4 1', false, false),
	(202, 'ea2f8346-ea69-4e3c-91a8-7d4950710cb6', 1, NULL, '{"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s language to "}, {"plain": "English"}, {"plain": ". Each player chooses their own with "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 13:01:45.081686+00', NULL, NULL, '{9}', NULL, false, false),
	(182, '33b2d10f-e426-409c-b732-ade27a777046', 23, NULL, 'null', NULL, 'sent', '$6lkajcREM2HMi6q1GLGSHtwpVEgJZtetYlfNUlA-EyM', '2027-04-01 13:01:44.801867+00', 'tournament 4 23', NULL, '{}', NULL, false, false),
	(127, 'b093d349-e3ef-4699-aacb-edea108635c4', 23, NULL, 'null', NULL, 'sent', '$gfzuP_mWmYbR4k7jRrohIviLQJOIbXWquIyARohOLUg', '2027-04-01 13:01:36.684524+00', NULL, NULL, '{}', NULL, false, false),
	(126, '32d17c59-2e56-45a1-9ef2-c0f1b760f54d', 1, NULL, 'null', NULL, 'sent', '1621157621815836672', '2027-04-01 13:01:36.683449+00', NULL, NULL, '{}', NULL, false, false),
	(151, '472cb8ce-1574-4d06-bb5f-9faffc69f41b', 32, 26, 'null', NULL, 'sent', '1621157631836028928', '2027-04-01 13:01:39.059641+00', 'board 26 32', NULL, '{}', NULL, false, true),
	(162, '5dd0e9ce-4d6c-44d7-9c69-9d23062f8a22', 1, NULL, 'null', NULL, 'sent', '1621157634499411968', '2027-04-01 13:01:39.70394+00', 'tournament 3 1', NULL, '{}', NULL, false, false),
	(163, '90f497f7-45ed-4427-bf3e-cb005d897a87', 23, NULL, 'null', NULL, 'sent', '$1M7Kxg_vSLbVCqIdVOF16HnuLBbFe_Xx_PJ9WjMtoNM', '2027-04-01 13:01:39.705868+00', 'tournament 3 23', NULL, '{}', NULL, false, false),
	(169, 'adb629f1-a5be-44b3-835f-fe8c4d31d8a2', 34, 28, 'null', NULL, 'sent', '1621157636978245632', '2027-04-01 13:01:40.259723+00', 'board 28 34', NULL, '{}', NULL, false, true),
	(168, 'd946d5b3-e058-485b-a25f-7c00b1d57b05', 1, 28, 'null', 34, 'sent', '1621157636869193728', '2027-04-01 13:01:40.253724+00', NULL, NULL, '{}', NULL, false, false),
	(154, '1c716b4d-ee29-4877-9103-2feb050dee3b', 1, 27, 'null', 33, 'sent', '1621157633266286592', '2027-04-01 13:01:39.397349+00', 'challenge 27', NULL, '{}', NULL, false, false),
	(156, '98429ba7-804e-4265-acfd-200f0c04751e', 23, 27, 'null', NULL, 'sent', '$-GBeaL7RhESAj3rjIKPXxMCFeDh2ySsKZjIDj4HmCPo', '2027-04-01 13:01:39.411659+00', NULL, NULL, '{}', NULL, false, false),
	(155, 'ab360b6c-f362-49b2-b023-fb5c24e4d819', 33, 27, 'null', NULL, 'sent', '1621157633396310016', '2027-04-01 13:01:39.406151+00', NULL, NULL, '{}', NULL, false, true),
	(159, '2915489c-7e07-48cb-bec3-25da1667e5c5', 33, 27, 'null', NULL, 'sent', '1621157634067398656', '2027-04-01 13:01:39.603383+00', NULL, NULL, '{}', NULL, false, false),
	(166, '299b9d01-93a4-4611-b9fc-01b5a22bef7d', 1, NULL, 'null', NULL, 'sent', '1621157634717515776', '2027-04-01 13:01:39.754958+00', NULL, NULL, '{}', NULL, false, false),
	(121, 'ff2d8c6e-c88e-408b-973c-15d4067f074e', 23, NULL, 'null', NULL, 'sent', '$j6hoENQ-h-Nf8UP7X10-0oHHIwUV8P0u5bl2w-K2B2c', '2027-04-01 13:01:35.504643+00', NULL, NULL, '{}', NULL, false, false),
	(134, '9a87c209-a0ef-42b6-b13c-9236828e1bb4', 26, 24, 'null', NULL, 'sent', '1621157625334857728', '2027-04-01 13:01:37.519806+00', 'board 24 26', NULL, '{}', NULL, false, true),
	(135, 'b653dba4-b81b-4e94-b710-2ec6e10150d4', 25, 24, 'null', NULL, 'sent', '$x1dk1zxS5ykcuvx8wI2vol7TbfdNHwwz22CXH382HOI', '2027-04-01 13:01:37.52094+00', NULL, NULL, '{}', NULL, false, true),
	(160, '81978f1c-6d8a-4b41-8510-49ec7a49bbc0', 33, 27, 'null', NULL, 'sent', '1621157634230976512', '2027-04-01 13:01:39.644653+00', NULL, NULL, '{}', NULL, false, false),
	(176, 'f0772977-41e1-4391-8738-e1369bd2c970', 1, NULL, 'null', NULL, 'sent', '1621157640564375552', '2027-04-01 13:01:41.275143+00', NULL, NULL, '{}', NULL, true, false),
	(179, 'ef99f93c-3099-4946-8d08-92c780ba0632', 39, 31, 'null', NULL, 'sent', '1621157647019409408', '2027-04-01 13:01:42.687944+00', 'challenge 31', NULL, '{}', NULL, false, false),
	(180, '786d3d7d-d9a0-4bad-bc1b-b3bea4574f72', 39, 31, 'null', NULL, 'sent', '1621157647065546752', '2027-04-01 13:01:42.692477+00', 'board 31 39', NULL, '{}', NULL, false, true),
	(203, '88a34a6a-071a-44d2-9d5b-328df0f86414', 39, 36, '{"game": 36, "kind": "plain", "text": [{"bold": "Game 36"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 1}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"name": 6}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "no clock"}, {"plain": "."}, {"plain": " "}, {"plain": "Games against the computer are never rated."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": "challenge 36", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": [{"plain": "Practice: "}, {"name": 6}]}', NULL, 'pending', NULL, '2027-04-01 13:01:45.109631+00', NULL, NULL, '{1,6,6}', 'challenge 36', false, false),
	(116, 'd0baf8a8-3b61-4148-a9a7-892ab791d222', 22, 21, '{"game": 21, "kind": "plain", "text": [{"bold": "Game 21"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"ping": 7}, {"plain": ", it is your move against "}, {"name": 6}, {"plain": "."}, {"plain": " "}, {"plain": "Your time is up. A move still counts, but you lose on time "}, {"time": "2027-01-08T13:01:30.425029Z"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Move", "command": {"game": [[21, 1], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "Show the board", "command": {"game": [[21, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'set_aside', NULL, '2027-01-01 13:01:30.95799+00', NULL, NULL, '{7,6}', NULL, false, false),
	(125, '3d6fe9a2-9c9a-41d5-99e1-3fe4ca63ed4f', 24, NULL, 'null', NULL, 'sent', '$_obB_-RGLuEdrBOli4ZmwU7p-5evk69TtIm6PDbmPF0', '2027-04-01 13:01:36.564012+00', NULL, NULL, '{}', NULL, false, false),
	(131, '157f1a40-60d0-4c5d-bb0d-0295f84fd6ed', 26, 24, 'null', NULL, 'sent', '1621157623241900032', '2027-04-01 13:01:36.992933+00', NULL, NULL, '{}', NULL, false, false),
	(128, '0a737d5a-279c-4dda-a453-aa69bd0691d3', 23, 24, 'null', 25, 'sent', '$gfgzBZ1BSNBmwXZZbfsieyuUL82phSOJ941MYI20ekI', '2027-04-01 13:01:36.984525+00', NULL, NULL, '{}', NULL, false, false),
	(130, 'b6665dd5-12f3-4c06-b52d-1680906c8a44', 25, 24, 'null', NULL, 'sent', '$0uJ-FmVdvqQW1-P7kaiSg5BmEbgFTXcKuz9VHFQtLPI', '2027-04-01 13:01:36.991862+00', NULL, NULL, '{}', NULL, false, false),
	(132, '0055272c-f63e-416b-9618-3150c7ddc1ab', 25, 24, 'null', NULL, 'sent', '$4OCNyfcxgvE2scrCDB4DFUAwry1OCu_BE5LARq5B7Yk', '2027-04-01 13:01:36.997264+00', NULL, NULL, '{}', NULL, false, true),
	(133, '87eb03c6-c27c-4c59-a8aa-fbf5b1852185', 26, 24, 'null', NULL, 'sent', '1621157623309008896', '2027-04-01 13:01:36.998962+00', NULL, NULL, '{}', NULL, false, true),
	(145, '8ea151df-a04e-43d5-95b5-d71c64ad17c5', 1, NULL, 'null', NULL, 'sent', '1621157630061838336', '2027-04-01 13:01:38.648048+00', NULL, NULL, '{}', NULL, false, false),
	(158, '4f2bf29c-fd13-47dc-8243-13a1f8570f1c', 33, 27, 'null', NULL, 'sent', '1621157633836711936', '2027-04-01 13:01:39.547256+00', 'board 27 33', NULL, '{}', NULL, false, true),
	(175, '4e6ae67c-8d40-40ee-9794-25789cc72fea', 1, NULL, 'null', NULL, 'sent', '1621157640564375552', '2027-04-01 13:01:41.105352+00', 'daily 1', NULL, '{}', NULL, false, false),
	(129, 'e8ae4bc1-bf9c-4481-9489-1a117f27b8d4', 1, 24, 'null', 26, 'sent', '1621157623132848128', '2027-04-01 13:01:36.986695+00', 'challenge 24', NULL, '{}', NULL, false, false),
	(136, '2cdc3e95-1c0b-4a4a-8f04-c411706261a3', 25, 24, 'null', NULL, 'sent', '$98ia42msOzxqqkwcGbKWLOT2Vi-fcXSIwAjBpFG2aMI', '2027-04-01 13:01:37.80481+00', NULL, NULL, '{}', NULL, false, false),
	(138, '23a7deb3-f181-42ca-887b-f053826272ba', 27, NULL, 'null', NULL, 'sent', '23a7deb3f18142ca887bf053826272ba', '2027-04-01 13:01:38.370653+00', NULL, NULL, '{}', NULL, false, false),
	(139, 'dfea0c3c-b67b-477c-9f3f-1a470e56127b', 27, 25, 'null', 28, 'sent', 'dfea0c3cb67b477c9f3f1a470e56127b', '2027-04-01 13:01:38.40373+00', NULL, NULL, '{}', NULL, false, false),
	(140, 'c7ab5b4a-1fba-4881-b1b1-b315d2fc57a1', 27, 25, 'null', NULL, 'sent', 'c7ab5b4a1fba4881b1b1b315d2fc57a1', '2027-04-01 13:01:38.409234+00', NULL, NULL, '{}', NULL, false, false),
	(141, 'a7251f2a-da2d-4812-be30-3e0821021483', 27, 25, 'null', NULL, 'sent', 'a7251f2ada2d4812be303e0821021483', '2027-04-01 13:01:38.41382+00', NULL, NULL, '{}', NULL, false, true),
	(148, 'afa8ab98-2991-49e3-ae8a-ba04dc48e675', 1, 26, 'null', 32, 'sent', '1621157631462735872', '2027-04-01 13:01:38.979815+00', 'challenge 26', NULL, '{}', NULL, false, false),
	(142, 'c9cf74ec-adec-4dfb-abc2-211b2cddaa0b', 27, 25, 'null', NULL, 'sent', 'c9cf74ecadec4dfbabc2211b2cddaa0b', '2027-04-01 13:01:38.500624+00', NULL, NULL, '{}', NULL, false, true),
	(150, '7d63770d-bbc1-4613-ac6e-6b2e72054889', 23, 26, 'null', NULL, 'sent', '$3YaTysUpb13aqgkSbKiLoqm5Hur-5uOJ4XRCbjxw_Gs', '2027-04-01 13:01:38.985499+00', NULL, NULL, '{}', NULL, false, false),
	(149, '8a5b1dc0-76c9-4964-95e3-06cffc49c2f6', 32, 26, 'null', NULL, 'sent', '1621157631550816256', '2027-04-01 13:01:38.984152+00', NULL, NULL, '{}', NULL, false, true),
	(178, '02f952bc-7a43-454e-9a6c-e033b870b8d8', 38, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Challenge 30"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges "}, {"ping": 6}, {"plain": " to "}, {"bold": "Chaughts"}, {"plain": ": "}, {"plain": "chess pieces that capture by jumping"}, {"plain": "."}, {"plain": " "}, {"plain": "The sides are about even."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It expires "}, {"time": "2027-04-08T13:01:41.631195Z"}, {"plain": ". Until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 30]}, "emphasis": "main"}, {"label": "Decline", "command": {"respond": ["decline", 30]}, "emphasis": "plain"}, {"label": "Cancel", "command": {"respond": ["cancel", 30]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}]], "envelope": {"topic": "challenge 30", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 13:01:41.63688+00', NULL, NULL, '{9,6}', 'challenge 30', false, false),
	(164, 'f795e7b3-eed3-452f-a8fe-a5f07e15148c', 1, NULL, 'null', NULL, 'sent', '1621157634499411968', '2027-04-01 13:01:39.7292+00', NULL, NULL, '{}', NULL, true, false),
	(165, '04fc16ac-bf2c-4e00-9156-cf3132bcd964', 23, NULL, 'null', NULL, 'sent', '$1M7Kxg_vSLbVCqIdVOF16HnuLBbFe_Xx_PJ9WjMtoNM', '2027-04-01 13:01:39.731038+00', NULL, NULL, '{}', NULL, true, false),
	(167, 'a53c12cc-8619-4fe9-85c6-9e6acc0cb335', 23, NULL, 'null', NULL, 'sent', '$qK2CQh_n88uy4XsbNGOIKVEDImY8laqA_S582Q5BCz0', '2027-04-01 13:01:39.756439+00', NULL, NULL, '{}', NULL, false, false),
	(171, '3070c5df-af86-4040-8508-609d47100bc4', 35, 29, 'null', NULL, 'sent', '1621157637087297536', '2027-04-01 13:01:40.269415+00', 'board 29 35', NULL, '{}', NULL, false, true),
	(172, '8e8efec0-c32e-40dd-b27d-0a4fdf330c01', 1, NULL, 'null', NULL, 'sent', '1621157637095686144', '2027-04-01 13:01:40.271649+00', 'challenge 28', NULL, '{}', NULL, false, false),
	(173, '08fa3245-7462-415a-b3d3-135e9fc8a128', 23, NULL, 'null', NULL, 'sent', '$82fahBs5QmTE88U1ogyEV-znIMKSG5DQj1sqF5Ou2kY', '2027-04-01 13:01:40.27281+00', NULL, NULL, '{}', NULL, false, false),
	(174, 'ee0588aa-fd74-4925-b96b-7fbdbb8436e2', 1, NULL, 'null', NULL, 'sent', '1621157637418647552', '2027-04-01 13:01:40.404587+00', NULL, NULL, '{}', NULL, false, false),
	(177, 'f10f9fd0-8830-4e4f-8195-fe7b3a182a35', 37, NULL, 'null', NULL, 'sent', '1621157642422452225', '2027-04-01 13:01:41.599271+00', NULL, NULL, '{}', NULL, false, false),
	(200, 'b2050a69-b397-4024-b00a-05767c0482f4', 1, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Вызов 35"}, {"plain": " · "}, {"name": 7}, {"plain": " вызывает любого желающего. Игра — "}, {"bold": "Шахматы против 24 шашек"}, {"plain": ": "}, {"plain": "у белых "}, {"plain": "24 диагональные шашки"}, {"plain": ", у чёрных "}, {"plain": "шахматы"}, {"plain": "."}, {"plain": " "}, {"plain": "У белых шансы намного выше."}, {"plain": "\n"}, {"plain": "Цвет по жребию"}, {"plain": ", "}, {"plain": "без рейтинга"}, {"plain": ", "}, {"plain": "5 дней на ход"}, {"plain": "."}, {"plain": " "}, {"plain": "Срок вызова истекает "}, {"time": "2027-04-08T13:01:45.050789Z"}, {"plain": "; до тех пор партию можно начать командой "}, {"command": "accept"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Принять", "command": {"respond": ["accept", 35]}, "emphasis": "main"}, {"label": "Отменить", "command": {"respond": ["cancel", 35]}, "emphasis": "plain"}, {"label": "Правила", "command": {"rules": ["vs-checkers-24", 0]}, "emphasis": "plain"}]], "envelope": {"topic": "challenge 35", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "ru", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 13:01:45.063233+00', NULL, NULL, '{7}', 'challenge 35', false, false),
	(201, 'fa68c642-df66-4d84-af04-66b34d106670', 23, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Вызов 35"}, {"plain": " · "}, {"name": 7}, {"plain": " вызывает любого желающего. Игра — "}, {"bold": "Шахматы против 24 шашек"}, {"plain": ": "}, {"plain": "у белых "}, {"plain": "24 диагональные шашки"}, {"plain": ", у чёрных "}, {"plain": "шахматы"}, {"plain": "."}, {"plain": " "}, {"plain": "У белых шансы намного выше."}, {"plain": "\n"}, {"plain": "Цвет по жребию"}, {"plain": ", "}, {"plain": "без рейтинга"}, {"plain": ", "}, {"plain": "5 дней на ход"}, {"plain": "."}, {"plain": " "}, {"plain": "Срок вызова истекает "}, {"time": "2027-04-08T13:01:45.050789Z"}, {"plain": "; до тех пор партию можно начать командой "}, {"command": "accept"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Принять", "command": {"respond": ["accept", 35]}, "emphasis": "main"}, {"label": "Отменить", "command": {"respond": ["cancel", 35]}, "emphasis": "plain"}, {"label": "Правила", "command": {"rules": ["vs-checkers-24", 0]}, "emphasis": "plain"}]], "envelope": {"topic": "challenge 35", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "ru", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 13:01:45.064634+00', NULL, NULL, '{7}', 'challenge 35', false, false),
	(197, '76d02c72-be89-4334-9c2c-1cc746ccb56f', 1, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Challenge 34"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges anyone to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": "}, {"plain": "16 orthogonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "White has a small advantage."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It expires "}, {"time": "2027-04-08T13:01:44.990465Z"}, {"plain": ". Until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 34]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 34]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "envelope": {"topic": "challenge 34", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 13:01:45.007381+00', NULL, NULL, '{9}', 'challenge 34', false, false),
	(198, '5244ce38-a391-4da7-9fc0-970eab4fe544', 23, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Challenge 34"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges anyone to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": "}, {"plain": "16 orthogonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "White has a small advantage."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It expires "}, {"time": "2027-04-08T13:01:44.990465Z"}, {"plain": ". Until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 34]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 34]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "envelope": {"topic": "challenge 34", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 13:01:45.009006+00', NULL, NULL, '{9}', 'challenge 34', false, false),
	(189, '1185437b-f607-45de-b135-f19e4860deb8', 1, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of "}, {"plain": "Chaughts"}, {"plain": ": "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "It has begun."}, {"plain": "\n"}, {"plain": "3 players: "}, {"name": 6}, {"plain": ", "}, {"name": 7}, {"plain": ", "}, {"name": 9}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "envelope": {"topic": "tournament 4 1", "answers": null, "editing": "is_an_edit", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 13:01:44.952419+00', NULL, NULL, '{9,6,7,9}', 'tournament 4 1', true, false),
	(190, '5119a3a4-1881-49b0-bb1c-31f5ec3de719', 23, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of "}, {"plain": "Chaughts"}, {"plain": ": "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "It has begun."}, {"plain": "\n"}, {"plain": "3 players: "}, {"name": 6}, {"plain": ", "}, {"name": 7}, {"plain": ", "}, {"name": 9}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "envelope": {"topic": "tournament 4 23", "answers": null, "editing": "is_an_edit", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 13:01:44.954056+00', NULL, NULL, '{9,6,7,9}', 'tournament 4 23', true, false),
	(191, '35099d4f-655b-46b4-b4f2-2136c31ba88e', 1, 32, '{"game": 32, "kind": "plain", "text": [{"bold": "Game 32"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 6}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"ping": 7}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It counts for tournament "}, {"plain": "4"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": "challenge 32", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": {"command": "", "has_onlookers": true}}, "language": "en", "time_zone": null, "attachment": null, "thread_title": [{"plain": "Game "}, {"plain": "32"}, {"plain": ": "}, {"name": 6}, {"plain": " vs "}, {"name": 7}]}', 40, 'pending', NULL, '2027-04-01 13:01:44.956841+00', NULL, NULL, '{6,7,6,7}', 'challenge 32', false, false),
	(192, '277511aa-2d48-4361-9a11-6f1ea534e074', 40, 32, '{"game": 32, "kind": "board", "text": [{"bold": "Game 32"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "Tournament 4: Summer cup"}, {"plain": ", round 1, "}, {"plain": "casual"}, {"plain": ": "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", once with each side."}, {"plain": "\n"}, {"ping": 6}, {"plain": " to move ("}, {"plain": "White"}, {"plain": "), due "}, {"time": "2027-04-06T13:01:44.957342Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false, "names_turn": true}, "sides": {"names": [{"name": 6}, {"name": 7}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "choices": [[{"label": "Pawn a2", "command": {"game": [[32, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[32, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[32, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[32, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[32, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[32, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[32, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[32, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[32, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[32, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rook h1-h2", "command": {"game": [[32, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1-d2", "command": {"game": [[32, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[32, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[32, null], "menu"]}, "emphasis": "plain"}]], "envelope": {"topic": "board 32 40", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 13:01:44.960984+00', NULL, NULL, '{6,7,6,6,7}', 'board 32 40', false, true),
	(193, '60a311c8-ed1e-411e-a1b5-96b6101f0b6e', 1, 33, '{"game": 33, "kind": "plain", "text": [{"bold": "Game 33"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 7}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"ping": 6}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It counts for tournament "}, {"plain": "4"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": "challenge 33", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": {"command": "", "has_onlookers": true}}, "language": "en", "time_zone": null, "attachment": null, "thread_title": [{"plain": "Game "}, {"plain": "33"}, {"plain": ": "}, {"name": 7}, {"plain": " vs "}, {"name": 6}]}', 41, 'pending', NULL, '2027-04-01 13:01:44.962362+00', NULL, NULL, '{7,6,7,6}', 'challenge 33', false, false),
	(194, '9cfdc2a1-ea18-4c76-8586-4f356f268727', 41, 33, '{"game": 33, "kind": "board", "text": [{"bold": "Game 33"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "Tournament 4: Summer cup"}, {"plain": ", round 1, "}, {"plain": "casual"}, {"plain": ": "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", once with each side."}, {"plain": "\n"}, {"ping": 7}, {"plain": " to move ("}, {"plain": "White"}, {"plain": "), due "}, {"time": "2027-04-06T13:01:44.962975Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false, "names_turn": true}, "sides": {"names": [{"name": 7}, {"name": 6}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "choices": [[{"label": "Pawn a2", "command": {"game": [[33, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[33, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[33, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[33, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[33, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[33, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[33, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[33, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[33, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[33, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rook h1-h2", "command": {"game": [[33, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1-d2", "command": {"game": [[33, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[33, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[33, null], "menu"]}, "emphasis": "plain"}]], "envelope": {"topic": "board 33 41", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 13:01:44.966077+00', NULL, NULL, '{6,7,7,7,6}', 'board 33 41', false, true),
	(195, '37fe3679-775c-4570-9fd2-77a7a036bbdb', 1, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}, {"plain": "\n"}, {"ping": 9}, {"plain": " has a bye in round 1, which scores 2 points."}, {"plain": "\n"}, {"plain": "Round 1 · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ": games "}, {"plain": "32"}, {"thread": 32}, {"plain": " and "}, {"plain": "33"}, {"thread": 33}], "board": null, "sides": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Join late", "command": {"tournament": [4, "join"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 13:01:44.968566+00', NULL, NULL, '{9,6,7}', NULL, false, false),
	(196, '2de3e76d-fad1-4c68-ac6e-f93994de8f8d', 23, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}, {"plain": "\n"}, {"ping": 9}, {"plain": " has a bye in round 1, which scores 2 points."}, {"plain": "\n"}, {"plain": "Round 1 · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ": games "}, {"plain": "32"}, {"thread": 32}, {"plain": " and "}, {"plain": "33"}, {"thread": 33}], "board": null, "sides": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Join late", "command": {"tournament": [4, "join"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 13:01:44.969228+00', NULL, NULL, '{9,6,7}', NULL, false, false);
INSERT INTO public.places OVERRIDING SYSTEM VALUE VALUES
	(34, 'discord', 'thread', '1621157636869193728', 1, 1, 28, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(33, 'discord', 'thread', '1621157633266286592', 1, 1, 27, false, '-infinity', 6, 0, NULL, NULL, NULL, NULL),
	(14, 'discord', 'thread', '1588180297046818816', 1, 1, 15, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(15, 'discord', 'thread', '1588180297147482112', 1, 1, 16, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(16, 'discord', 'thread', '1588180297214590976', 1, 1, 17, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(2, 'discord', 'thread', '1588180286493949952', 1, 1, 1, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(6, 'discord', 'thread', '1588180289270579201', 1, 1, 5, false, '-infinity', 9, 0, NULL, NULL, NULL, NULL),
	(13, 'discord', 'thread', '1588180295641726977', 1, 1, 12, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(26, 'discord', 'thread', '1621157623132848128', 1, 1, 24, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(3, 'discord', 'thread', '1588180287500582912', 1, 1, 2, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(10, 'discord', 'thread', '1588180293175476225', 1, 1, 9, false, '-infinity', 5, 0, NULL, NULL, NULL, NULL),
	(7, 'discord', 'thread', '1588180291145433088', 1, 1, 6, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(4, 'discord', 'thread', '1588180288138117120', 1, 1, 3, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(17, 'discord', 'thread', '1588180297386557440', 1, 1, 18, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(5, 'discord', 'thread', '1588180288779845632', 1, 1, 4, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(18, 'discord', 'thread', '1588180297487220736', 1, 1, 19, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(8, 'discord', 'thread', '1588180291736829952', 1, 1, 7, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(25, 'matrix', 'thread', '!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c $gfgzBZ1BSNBmwXZZbfsieyuUL82phSOJ941MYI20ekI', 1, 23, 24, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(24, 'matrix', 'direct', '@cat-7fcd0e1d:localhost', NULL, NULL, NULL, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(31, 'discord', 'channel', '1621157630229610496', 1, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(19, 'discord', 'thread', '1588180298078617600', 1, 1, 20, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(11, 'discord', 'thread', '1588180294081445889', 1, 1, 10, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(9, 'discord', 'thread', '1588180292294672385', 1, 1, 8, false, '-infinity', 4, 0, NULL, NULL, NULL, NULL),
	(12, 'discord', 'thread', '1588180294937083904', 1, 1, 11, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(35, 'discord', 'thread', '1621157636944691200', 1, 1, 29, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(22, 'discord', 'direct', '1588180271096659970', NULL, NULL, NULL, true, '2027-01-01 13:01:31.995756+00', 2, 1, NULL, NULL, NULL, NULL),
	(28, 'terminal', 'thread', NULL, 3, 27, 25, true, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(20, 'discord', 'thread', '1588180299437572096', 1, 1, 21, false, '-infinity', 4, 0, NULL, NULL, NULL, NULL),
	(21, 'discord', 'thread', '1588180300117049345', 1, 1, 22, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(38, 'discord', 'channel', '1621157642497949696', 1, NULL, NULL, true, '2027-04-01 13:01:44.666649+00', 4, 2, NULL, NULL, NULL, NULL),
	(27, 'terminal', 'channel', '#terminal room', 3, NULL, NULL, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(29, 'discord', 'direct', '1588180285617340416', NULL, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(32, 'discord', 'thread', '1621157631462735872', 1, 1, 26, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(1, 'discord', 'channel', '1588180271096659968', 1, NULL, NULL, false, '2027-04-01 13:01:45.814443+00', 58, 1, 23, NULL, NULL, NULL),
	(40, 'discord', 'thread', NULL, 1, 1, 32, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(37, 'discord', 'channel', '1621157642334371841', 7, NULL, NULL, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(41, 'discord', 'thread', NULL, 1, 1, 33, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(23, 'matrix', 'channel', '!GbfOqKmRSyxj9BODXmaCJrfEajovundgyagZ6mQFh6c', 1, NULL, NULL, false, '2027-04-01 13:01:49.10167+00', 13, 0, 1, 2, NULL, true),
	(39, 'discord', 'direct', '1588180271096659969', NULL, NULL, NULL, false, '2027-04-01 13:01:46.142315+00', 3, 1, NULL, NULL, NULL, NULL);
INSERT INTO public.platforms VALUES
	('terminal', '2027-04-01 13:01:38.53978+00', '-infinity', '-infinity'),
	('discord', '2027-04-01 13:01:43.103312+00', '-infinity', '-infinity'),
	('matrix', '2027-04-01 13:01:43.124258+00', '2027-03-25 13:01:31.046807+00', '2027-04-01 13:01:33.062907+00');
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
	(16, 'dave', '{"theme": "color_blind", "confirm": true, "automove": true, "time_zone": "Europe/Berlin", "text_board": true, "orientation": "black", "dm_reminders": true, "skips_last_look": false}', '{"absences": [{"from": "2027-04-01T13:01:38.592446Z", "until": "2027-04-11T13:01:38.592446Z"}]}', NULL, '{"fen": "rnb1kb1r/p1p1p1p1/1p2Pn2/3P3p/4P3/B1KPP2P/P4pP1/R2Q1BNR b kq - 0 1", "board": {"exercise": [{"puzzle": 534}, 0]}, "place": 1, "variant": "chaughts", "is_set_aside": false}'),
	(6, 'alice', '{"theme": "brown", "confirm": false, "automove": false, "time_zone": null, "text_board": false, "orientation": "mine", "dm_reminders": false, "skips_last_look": false}', '{"absences": []}', NULL, '{"fen": "rn1qkbnr/ppppp1pp/5p2/8/3D4/D3D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 2", "board": {"replay": [{"import": [1, 0]}, 2, false]}, "place": 1, "variant": "vs-checkers", "is_set_aside": true}'),
	(17, 'frank', '{"theme": "brown", "confirm": false, "automove": false, "language": "fr", "time_zone": null, "text_board": false, "orientation": "mine", "dm_reminders": false, "last_language": "es", "skips_last_look": false}', '{"absences": []}', NULL, NULL);
INSERT INTO public.puzzle_ratings VALUES
	(599, 636.9408276418001, 187.48318201651733, 0.06000049134400309);
INSERT INTO public.puzzle_tries VALUES
	(6, 599, 'solved', false, '2027-04-01 13:01:41.269885+00', 0),
	(16, 534, NULL, false, '2027-04-01 13:01:41.300735+00', 0);
INSERT INTO public.ratings VALUES
	(1, 'vs-checkers-24', 7, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, '{1337.6891}'),
	(1, 'vs-checkers-24', 6, 1662.3108939062977, 290.3189637179804, 0.05999967537233814, '{1662.3109}'),
	(1, 'vs-checkers-16', 7, 1500, 290.31896161384265, 0.05999896144314354, '{1500}'),
	(1, 'vs-checkers-16', 6, 1500, 290.31896161384265, 0.05999896144314354, '{1500}');
INSERT INTO public.reviews VALUES
	(8, 'white', 2, '{"mistakes": [], "advantage": [0.2867303, 0.26129705, 0.3474142]}');
INSERT INTO public.seasons OVERRIDING SYSTEM VALUE VALUES
	(1, 'monthly', 'UTC', 9);
INSERT INTO public.shards VALUES
	('terminal', 1, 0, '2027-04-01 13:01:38.53978+00'),
	('discord', 1, 0, '2027-04-01 13:01:43.103312+00'),
	('matrix', 1, 0, '2027-04-01 13:01:43.124258+00');
INSERT INTO public.sign_ins OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 1, '\x174e04d220f7356a4ff5288aa5a199b795143feb033cf2cc163f8fc728ec685f', false, '2027-05-01 13:01:41.559345+00', NULL),
	(2, 7, 1, '\x173f551ee7336b0051d71e70491fbe1806bea5626484adac219adc4648b06532', true, '2027-04-01 13:11:41.581534+00', NULL);
INSERT INTO public.solvers VALUES
	(6, 829.5886154444617, 271.30137470307426, 0.060000100455272924, 1, 1, 1);
INSERT INTO public.tournaments OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 9, 'Spring cup', 'round_robin', 'chaughts', 3, true, 'finished', 3, 3, 8, NULL, '2026-12-31 13:01:29.682867+00', true, false),
	(2, 1, 9, NULL, 'swiss', 'chaughts', 3, false, 'cancelled', 0, 0, 0, NULL, NULL, false, false),
	(3, 1, 9, 'Winter cup', 'round_robin', 'chaughts', 5, false, 'open', 0, 0, 0, 1, '2027-05-01 13:01:39.694877+00', false, false),
	(4, 1, 9, 'Summer cup', 'swiss', 'chaughts', 5, false, 'running', 3, 0, 0, NULL, '2027-04-01 13:01:44.945617+00', true, false);
SELECT pg_catalog.setval('public.analyses_id_seq', 1, true);
SELECT pg_catalog.setval('public.analysis_trees_id_seq', 1, true);
SELECT pg_catalog.setval('public.clubs_id_seq', 8, true);
SELECT pg_catalog.setval('public.daily_puzzles_id_seq', 1, true);
SELECT pg_catalog.setval('public.engine_jobs_id_seq', 1, true);
SELECT pg_catalog.setval('public.entrants_id_seq', 8, true);
SELECT pg_catalog.setval('public.game_numbers', 36, true);
SELECT pg_catalog.setval('public.imports_id_seq', 1, true);
SELECT pg_catalog.setval('public.matrix_events_serial_seq', 69, true);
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
    ADD CONSTRAINT engine_jobs_game_number_revision_place_id_key UNIQUE (game_number, revision, place_id);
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
CREATE INDEX challenges_expires_at_idx ON public.challenges USING btree (expires_at) WHERE (state = 'open'::text);
CREATE INDEX challenges_opponent_id_idx ON public.challenges USING btree (opponent_id);
CREATE INDEX challenges_rematch_of_idx ON public.challenges USING btree (rematch_of) WHERE (rematch_of IS NOT NULL);
CREATE INDEX challenges_second_game_idx ON public.challenges USING btree (second_game) WHERE (second_game IS NOT NULL);
CREATE INDEX daily_channels_moderator_id_idx ON public.daily_channels USING btree (moderator_id);
CREATE INDEX daily_channels_next_at_idx ON public.daily_channels USING btree (next_at) WHERE is_on;
CREATE INDEX daily_puzzles_place_id_idx ON public.daily_puzzles USING btree (place_id);
CREATE INDEX daily_solvers_player_id_idx ON public.daily_solvers USING btree (player_id);
CREATE INDEX entrants_place_id_idx ON public.entrants USING btree (place_id);
CREATE INDEX entrants_player_id_idx ON public.entrants USING btree (player_id);
CREATE INDEX entrants_tournament_number_idx ON public.entrants USING btree (tournament_number);
CREATE INDEX entrants_tournament_number_idx1 ON public.entrants USING btree (tournament_number) WHERE is_news;
CREATE INDEX events_created_at_idx ON public.events USING btree (created_at);
CREATE INDEX events_player_id_sent_at_idx ON public.events USING btree (player_id, sent_at);
CREATE INDEX games_black_id_ended_at_idx ON public.games USING btree (black_id, ended_at);
CREATE INDEX games_black_place_id_idx ON public.games USING btree (black_place_id);
CREATE INDEX games_club_id_idx ON public.games USING btree (club_id) WHERE (ended_at IS NULL);
CREATE INDEX games_club_id_variant_idx ON public.games USING btree (club_id, variant) WHERE (ended_at IS NOT NULL);
CREATE INDEX games_next_notice_at_idx ON public.games USING btree (next_notice_at) WHERE (ended_at IS NULL);
CREATE INDEX games_tournament_number_idx ON public.games USING btree (tournament_number) WHERE (tournament_number IS NOT NULL);
CREATE INDEX games_tournament_number_idx1 ON public.games USING btree (tournament_number) WHERE is_news;
CREATE INDEX games_white_id_ended_at_idx ON public.games USING btree (white_id, ended_at);
CREATE INDEX games_white_place_id_idx ON public.games USING btree (white_place_id);
CREATE INDEX matrix_events_room_id_serial_idx ON public.matrix_events USING btree (room_id, serial);
CREATE INDEX matrix_rooms_direct_with_idx ON public.matrix_rooms USING btree (direct_with);
CREATE INDEX outbox_answered_player_idx ON public.outbox USING btree (answered_player) WHERE (answered_player IS NOT NULL);
CREATE INDEX outbox_created_at_idx ON public.outbox USING btree (created_at);
CREATE INDEX outbox_game_number_idx ON public.outbox USING btree (game_number) WHERE (state = 'set_aside'::text);
CREATE INDEX outbox_place_id_id_idx ON public.outbox USING btree (place_id, id) WHERE (state = 'pending'::text);
CREATE INDEX outbox_topic_idx ON public.outbox USING btree (topic) WHERE (topic IS NOT NULL);
CREATE INDEX places_club_id_idx ON public.places USING btree (club_id) WHERE (parent_id IS NULL);
CREATE INDEX places_game_number_idx ON public.places USING btree (game_number) WHERE (game_number IS NOT NULL);
CREATE INDEX places_parent_id_idx ON public.places USING btree (parent_id);
CREATE INDEX places_platform_idx ON public.places USING btree (platform) WHERE (unread_since IS NOT NULL);
CREATE INDEX ratings_club_id_variant_rating_idx ON public.ratings USING btree (club_id, variant, rating DESC);
CREATE INDEX ratings_player_id_idx ON public.ratings USING btree (player_id);
CREATE INDEX seasons_founder_id_idx ON public.seasons USING btree (founder_id);
CREATE INDEX sign_ins_hash_idx ON public.sign_ins USING btree (hash);
CREATE INDEX sign_ins_id_idx ON public.sign_ins USING btree (id) WHERE (membership = 'asked'::text);
CREATE INDEX sign_ins_player_id_idx ON public.sign_ins USING btree (player_id);
CREATE INDEX tournaments_creator_id_idx ON public.tournaments USING btree (creator_id);
CREATE INDEX tournaments_place_id_idx ON public.tournaments USING btree (place_id);
CREATE INDEX tournaments_season_idx ON public.tournaments USING btree (season) WHERE (season IS NOT NULL);
CREATE INDEX tournaments_starts_at_idx ON public.tournaments USING btree (starts_at) WHERE (state = 'open'::text);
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
