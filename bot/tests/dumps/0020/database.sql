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
    is_absent boolean DEFAULT false NOT NULL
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
	(1, 'games', '2026-12-31 11:24:10.785302+00', true, '\x148e96394ebc8e27faa6713305a3e4f9592198d034612b189c6c87d6cddeb80903d0cf02294e57e4cb9ae3c2c76dc29f', 30875955),
	(2, 'matrix and links', '2026-12-31 11:24:10.81687+00', true, '\x6d16955be5b4e636390796ae6e61f6e20f24f959ab610299fa1f32ba115cd07a83d57a7a0719f4522cc697330e3c9fa9', 7196139),
	(3, 'computer', '2026-12-31 11:24:10.824431+00', true, '\xde511d33c5d88638f85bb592fc85cdc428f7baf94d1b19586a775e5bd1d878ad09e8be3bae8d4e4f37cc32e74cab587c', 4805351),
	(4, 'clubs', '2026-12-31 11:24:10.829605+00', true, '\xd12ba74b8649ce0b4bf72cf93a942b7f7aa000ce497ed1f6141d530c528951f676010ba50b7eae0fb285f1543e9adc69', 19264868),
	(5, 'shards and limits', '2026-12-31 11:24:10.849457+00', true, '\xfa78127d1fd58c41394a04e2ff699dd8fbba682d09dc006f781f05e077826c8596ff7cfb2ab77fec2b30084eba984709', 3802194),
	(6, 'arrival order and turns', '2026-12-31 11:24:10.853591+00', true, '\x4c02ff9626737174b8d0425b520642096e8ddaaf66bff91fcda1db53f03e48c7a79b09e83083f854586ad6c87b21aece', 6214704),
	(7, 'boards and buttons', '2026-12-31 11:24:10.860177+00', true, '\x025802dc6dfb2955f8bad1f7a3a6fa961240d158a98e7b02970508282adcdec1c6681d168411b53d7bff61e918a648f4', 3196540),
	(8, 'lessons and puzzles', '2026-12-31 11:24:10.86367+00', true, '\xa1e823825dda689bfaf5133782be6a8c5c52950edfa4c8fab003577a32a9637c69adc94d694385fd15b1c53a5616f410', 13819233),
	(9, 'seasons and matches', '2026-12-31 11:24:10.877945+00', true, '\xa456f4054a47c5a33dc28bd6ca26b99f593b3d9a9537c1f6b96333a6c4dc94caac2adae1afa641d64e52b3cd262823d4', 4891799),
	(10, 'sign ins', '2026-12-31 11:24:10.883176+00', true, '\xa94a5e75447010a849d0431f215061d83b95a868e1df99f821614339f6d98abbfe7ba522a43b700ebabd37671bc1693a', 5851011),
	(11, 'languages', '2026-12-31 11:24:10.889344+00', true, '\xee04d10d350a5548c3abaaf62934ada9981fcc4eabb2f21f841825d214b541294bdcb7c3e8e37a3ac77c6c3773af6f05', 1951943),
	(12, 'allowances', '2026-12-31 11:24:10.891604+00', true, '\x41aab1f0757fdda3e68128eaca21a4a4c1081d4b9c3716043e53f0b0f621c1a18d21a2120dbac34515b04e58c7fd0452', 938821),
	(13, 'waiting events', '2026-12-31 11:24:10.89284+00', true, '\xbc9fe8373601f02f21572317d7bbc2e838b520a951bb28880e02de6246326f47ce6c69629c6cb3a7569015a13ffe2cdf', 723429),
	(14, 'steady time and vacations', '2026-12-31 11:24:10.893866+00', true, '\x882d71e5d3e50701eef786967f3c85867e2e2b3ec28ffe0b648c2c550fb50314c2d0f9eac1a17f0f3e4d58d97b962809', 2851856),
	(15, 'attendance and puzzle steps', '2026-12-31 11:24:10.896968+00', true, '\xfc3775e701724747e569c0cb7d83f4c95ec0724aa7c8cbde48177685cbd5f2b23718acfe85f8c827c7489056a56bd6ed', 4580275),
	(16, 'web membership', '2026-12-31 11:24:10.901902+00', true, '\xfc26e9a9433d1d73897c07dff731ba40111be28130cc7199678ef57cf17eab7c1ede50806c0035d024cd90ba9ae8d54b', 1780537),
	(17, 'plain words', '2026-12-31 11:24:10.903985+00', true, '\xe88cde4270b70cf29b988fe265fe325a8dd4a16c5f91a32c90d3107b5054a5624d00839c7600665767a28622d014a9ac', 2495183),
	(18, 'analysis trees', '2026-12-31 11:24:10.906827+00', true, '\x8a146026579bf9a2a37ef6c7340d5e6faf6d92e9305f0f5813a5d70564f09e35192af885ee3370661b56aad49e610de0', 35498283),
	(19, 'envelopes', '2026-12-31 11:24:10.943014+00', true, '\x31cdaaf7fe04574f4165cd5ee4df0753e58f0860d83fb73bc7aceb26113eb9a8de1da4aefd496f6d69dce4b598807f28', 2493531),
	(20, 'only moves are queued', '2026-12-31 11:24:10.945992+00', true, '\xa1727929a5dc46541c17684caf1d8ec4975b932f0b9e981e440aca72a967fae0345915aa99c94865038e3fa944523c45', 2660280);
INSERT INTO public.accounts VALUES
	('discord', '1588155806438653953', 6),
	('discord', '1588155806438653954', 7),
	('discord', '1588155806438653955', 9),
	('matrix', '@ann-4cbce86a:localhost', 11),
	('matrix', '@cat-bab123c2:localhost', 6),
	('matrix', '@ben-46e3f931:localhost', 13),
	('terminal', 'ann', 14),
	('terminal', 'ben', 15),
	('discord', '1588155819155783680', 16),
	('discord', '1588155819155783682', 17);
INSERT INTO public.analyses OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '{a7-a6}', 'white', 26, 1, '2027-04-01 11:24:30.000266+00', '{"replay": [{"game": 26}, 1, false]}', false, '{}');
INSERT INTO public.analysis_trees OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 26, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', '{0,1,2,1}', '{e2-e3,e7-e6,a2-a3,a7-a6}', '2027-04-01 11:24:30.003786+00');
INSERT INTO public.bars VALUES
	(1, 16);
INSERT INTO public.blocks VALUES
	(7, 16);
INSERT INTO public.challenges VALUES
	(1, 1, 1, 6, 7, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', 'white', 3, NULL, '2027-01-07 11:24:13.824681+00', 'accepted', false, false, NULL),
	(2, 1, 1, 6, 7, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-07 11:24:13.997646+00', 'accepted', false, false, NULL),
	(3, 1, 1, 6, 7, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', 'white', 3, NULL, '2027-01-07 11:24:14.124873+00', 'accepted', false, false, NULL),
	(4, 1, 1, 6, 7, 'chaughts', '7k/p7/8/8/8/8/8/KR6 w - - 99 80', 'white', 3, NULL, '2027-01-07 11:24:14.272179+00', 'accepted', false, false, NULL),
	(5, 1, 1, 6, 7, 'chaughts', 'k7/p7/8/8/8/8/8/4K2R w - - 0 1', 'white', 3, NULL, '2027-01-07 11:24:14.400572+00', 'accepted', false, false, NULL),
	(6, 1, 1, 6, 7, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', 'white', 3, NULL, '2027-01-07 11:24:14.759176+00', 'accepted', false, false, NULL),
	(7, 1, 1, 6, 7, 'vs-checkers', '7k/8/8/8/8/8/1p6/D7 b - - 0 1', 'white', 3, NULL, '2027-01-07 11:24:14.890777+00', 'accepted', false, false, NULL),
	(8, 1, 1, 6, 7, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'white', 3, NULL, '2027-01-07 11:24:14.992761+00', 'accepted', true, false, NULL),
	(9, 1, 1, 6, 7, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-07 11:24:15.176483+00', 'accepted', true, false, NULL),
	(10, 1, 1, 6, 7, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'white', 3, NULL, '2027-01-07 11:24:15.335149+00', 'accepted', true, false, NULL),
	(11, 1, 1, 6, 7, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', 'white', 3, NULL, '2027-01-07 11:24:15.476205+00', 'accepted', true, false, NULL),
	(12, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-01-07 11:24:15.635983+00', 'accepted', false, false, NULL),
	(13, 1, 1, 7, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, 12, '2027-01-07 11:24:15.76188+00', 'declined', false, false, NULL),
	(14, 1, 1, 9, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-07 11:24:15.782056+00', 'cancelled', false, false, NULL),
	(21, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 1, NULL, '2027-01-07 11:24:17.783908+00', 'accepted', false, false, NULL),
	(22, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', NULL, NULL, '2027-01-07 11:24:17.904161+00', 'accepted', false, false, NULL),
	(23, 1, 1, 9, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 3, NULL, '2027-01-07 11:24:17.977276+00', 'expired', false, false, NULL),
	(24, 1, 1, 7, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'black', 3, NULL, '2027-04-08 11:24:25.283933+00', 'accepted', false, false, NULL),
	(25, 3, 27, 14, 15, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 3, NULL, '2027-04-08 11:24:26.490613+00', 'accepted', false, false, NULL),
	(26, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-08 11:24:26.912563+00', 'accepted', true, false, NULL),
	(27, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-08 11:24:27.186746+00', 'accepted', false, false, NULL),
	(28, 1, 1, 6, 7, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'white', 5, NULL, '2027-04-08 11:24:27.64066+00', 'accepted', false, true, 29),
	(30, 1, 38, 9, 6, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', NULL, 5, NULL, '2027-04-08 11:24:30.261963+00', 'open', false, false, NULL),
	(34, 1, 1, 9, NULL, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', NULL, 5, NULL, '2027-04-08 11:24:33.446979+00', 'open', false, false, NULL),
	(35, 1, 1, 7, NULL, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', NULL, 5, NULL, '2027-04-08 11:24:33.493727+00', 'open', false, false, NULL);
INSERT INTO public.clubs OVERRIDING SYSTEM VALUE VALUES
	(2, 'matrix', '!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '{}', NULL, NULL),
	(3, 'terminal', 'terminal', '{}', NULL, NULL),
	(7, 'discord', '1621133183829409792', '{}', 'ru', NULL),
	(1, 'discord', '1588155806434459649', '{"days": 5, "rated": false, "variant": "chaughts", "game_channel": null}', 'en', 'server');
INSERT INTO public.daily_channels VALUES
	(1, true, 'vs-checkers', '2027-04-02 11:24:28.043726+00', '2027-04-01 11:24:28.043726+00', 9);
INSERT INTO public.daily_puzzles OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 120);
INSERT INTO public.daily_solvers VALUES
	(1, 6);
INSERT INTO public.engine_jobs OVERRIDING SYSTEM VALUE VALUES
	(1, 36, 0, 6, 39, '2027-04-01 11:25:33.585258+00', 0);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 6, 1, 0, false, false),
	(3, 1, 10, 1, 2, true, false),
	(2, 1, 7, 1, 1, true, false),
	(4, 2, 7, 1, NULL, false, false),
	(5, 3, 6, 1, NULL, false, false),
	(6, 4, 6, 1, 0, false, false),
	(7, 4, 7, 1, 1, false, false),
	(8, 4, 9, 1, 2, false, false);
INSERT INTO public.events VALUES
	('matrix', '$nLCU6fWshubplXCAhjqNsqNUXAEaOi--bOTzR2Pjyjw', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Hello! I host six crosses of chess and draughts. "}, {"command": "practice"}, {"plain": " starts a game against the computer, and "}, {"command": "challenge"}, {"plain": " one against a person. "}, {"command": "help"}, {"plain": " has the rules and the rest.\nIf my boards come without text, send "}, {"command": "captions off"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "First lesson", "command": {"learn": "diagonal"}, "emphasis": "main"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:24.236961+00', 11, '2026-12-31 11:24:24.009+00', false, false, false),
	('matrix', '$RRgwP9AEH8VfyCo2QsD9_mf0e338yhh6jR4EYfnPXUs', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"name": 11}, {"plain": " has linked the Discord channel and the Matrix room. Challenges now show in both, and anyone can accept."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:24.464013+00', 11, '2026-12-31 11:24:24.385+00', false, false, true),
	('discord', '1621133162157441024', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "Enter "}, {"code": "!link 406D-0676-A9D3"}, {"plain": " in a direct message to me on Matrix."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}, {"plain": " "}, {"plain": "Whoever enters it can move for you, so give it to nobody."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:25.062213+00', 6, '2027-04-01 11:24:25.056+00', false, false, false),
	('matrix', '$5AEItbkQwTvzICrUhpm6OgiwprQA_5W7aKjwfkaSQxU', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Hello! I host six crosses of chess and draughts. "}, {"command": "practice"}, {"plain": " starts a game against the computer, and "}, {"command": "challenge"}, {"plain": " one against a person. "}, {"command": "help"}, {"plain": " has the rules and the rest.\nIf my boards come without text, send "}, {"command": "captions off"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "First lesson", "command": {"learn": "diagonal"}, "emphasis": "main"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:24.869476+00', 6, '2026-12-31 11:24:24.615+00', false, false, false),
	('matrix', '$HbmlJ7kWTeFJsBPZuXAUzv7KltncYJHwvbTOjPhuJ-s', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Your Discord and Matrix accounts are linked. You can move in your games from either."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:25.195117+00', 6, '2026-12-31 11:24:25.096+00', false, false, false),
	('matrix', '$YGOUu4luNwt8qci0_JitQLnoKVI8NMKs6omVuOXZQtE', '{"reach": "receipt", "message": {"game": 24, "kind": "plain", "text": [{"bold": "Game 24"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 7}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:25.488716+00', 13, '2026-12-31 11:24:25.423+00', false, false, true),
	('matrix', '$7rrQu1svMu3lJGwpbeDqOdjkHEiLgDGzn-6luUVbJmY', '{"reach": "receipt", "message": {"game": 24, "kind": "plain", "text": [{"bold": "Game 24"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[24, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:25.881896+00', 13, '2026-12-31 11:24:25.821+00', false, true, false),
	('matrix', '$0FJ2rSnYaQE749kwxa93J8q0LCA66uLEMsN30ySgirY', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Captions are off here: a board''s text follows it in a message of its own."}], "board": null, "sides": null, "choices": [[{"label": "Turn them on", "command": {"captions": true}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:26.303266+00', 13, '2026-12-31 11:24:26.239+00', false, false, false),
	('discord', '1621133169476501504', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"name": 16}, {"plain": " can no longer challenge you or accept your challenges. "}, {"command": "unblock"}, {"plain": " undoes that."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:26.807056+00', 7, '2027-04-01 11:24:26.801+00', false, false, false),
	('discord', '1621133169694605312', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "Your data is deleted. If you give another command, you start as a new player."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:26.874353+00', 10, '2027-04-01 11:24:26.853+00', false, false, false),
	('discord', '1621133169925292032', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 26"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:26.917494+00', 6, '2027-04-01 11:24:26.908+00', false, false, true),
	('discord', '1621133159238205440', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "Enter "}, {"code": "!link E376-8B05-DF97"}, {"plain": " in the Matrix room, as a moderator."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:24.370782+00', 6, '2027-04-01 11:24:24.36+00', false, false, false),
	('discord', '1621133163096965120', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 24"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:25.290479+00', 7, '2027-04-01 11:24:25.28+00', false, false, true),
	('matrix', '$Hx91mzFCWdQNmSGb9zuq14041nU2kl1tIChL-2LwsrU', '{"reach": "asker", "message": {"game": 24, "kind": "plain", "text": [{"bold": "Game 24"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Resign this game? "}, {"name": 7}, {"plain": " would win."}], "board": null, "sides": null, "choices": [[{"label": "Resign", "command": {"game": [[24, 1], "confirm_resign"]}, "emphasis": "danger"}, {"label": "Keep playing", "command": {"game": [[24, null], "board"]}, "emphasis": "plain"}, {"label": "Abort instead", "command": {"game": [[24, 1], "abort"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:26.091567+00', 13, '2026-12-31 11:24:26.043+00', false, false, false),
	('terminal', '6f02798d183479781c59580ba75ab7de', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 25"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:26.500958+00', 14, '2027-04-01 11:24:26.490613+00', false, false, true),
	('terminal', '2ea9d192ea6279b76d5d57fca892ea04', '{"reach": "receipt", "message": {"game": 25, "kind": "plain", "text": [{"bold": "Game 25"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 14}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[25, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:26.545183+00', 15, '2027-04-01 11:24:26.522437+00', false, false, true),
	('terminal', 'dd429c47674444e0e3396535fd7a94ba', '{"reach": "receipt", "message": {"game": 25, "kind": "plain", "text": [{"bold": "Game 25"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e4"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[25, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:26.738314+00', 14, '2027-04-01 11:24:26.728939+00', false, true, false),
	('discord', '1621133169371643904', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Orientation: black"}, {"plain": " · "}, {"plain": "the side at the bottom"}, {"plain": "\n"}, {"bold": "Theme: colour-blind"}, {"plain": " · "}, {"plain": "brown, green or colour-blind"}, {"plain": "\n"}, {"bold": "Confirm typed moves: on"}, {"plain": " · "}, {"plain": "see a typed move before it is played"}, {"plain": "\n"}, {"bold": "Confirm tapped moves: on"}, {"plain": " · "}, {"plain": "see a move that you chose by tapping before it is played"}, {"plain": "\n"}, {"bold": "Play forced moves: on"}, {"plain": " · "}, {"plain": "when you have only one legal move, it is played for you"}, {"plain": "\n"}, {"bold": "Board as text: on"}, {"plain": " · "}, {"plain": "the board as text too, for screen readers"}, {"plain": "\n"}, {"bold": "Direct reminders: on"}, {"plain": " · "}, {"plain": "reminders by direct message too"}, {"plain": "\n"}, {"bold": "Time zone: Europe/Berlin"}, {"plain": " · for the dates that you type, and for times on Matrix; set it with "}, {"command": "settings"}, {"plain": " "}, {"code": "timezone Europe/Berlin"}, {"plain": "\n"}, {"bold": "Language: Automatic"}, {"plain": " · for answers to you, and the piece letters that you type"}, {"plain": "\n"}, {"plain": "Choose a setting to change it."}], "board": null, "sides": null, "choices": [[{"label": "Orientation: black", "command": {"settings": [{"orientation": "mine"}]}, "emphasis": "plain"}, {"label": "Theme: colour-blind", "command": {"settings": [{"theme": "brown"}]}, "emphasis": "plain"}, {"label": "Confirm typed moves: on", "command": {"settings": [{"confirm": false}]}, "emphasis": "plain"}, {"label": "Confirm tapped moves: on", "command": {"settings": [{"last_look": false}]}, "emphasis": "plain"}, {"label": "Play forced moves: on", "command": {"settings": [{"automove": false}]}, "emphasis": "plain"}, {"label": "Board as text: on", "command": {"settings": [{"text_board": false}]}, "emphasis": "plain"}, {"label": "Direct reminders: on", "command": {"settings": [{"dm_reminders": false}]}, "emphasis": "plain"}], [{"label": "Vacation", "command": {"vacation": null}, "emphasis": "plain"}, {"label": "🌐 Language", "command": "languages", "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": "Europe/Berlin", "attachment": null, "thread_title": null}}', '2027-04-01 11:24:26.787657+00', 16, '2027-04-01 11:24:26.776+00', false, false, false),
	('discord', '1621133169438752768', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"plain": "You are on vacation, and your clocks are stopped. It ends "}, {"time": "2027-04-11T11:24:26.795200Z"}, {"plain": "."}, {"plain": "\n"}, {"plain": "You have 20 of 30 days left this year."}], "board": null, "sides": null, "choices": [[{"label": "End it now", "command": {"vacation": 0}, "emphasis": "main"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": "Europe/Berlin", "attachment": null, "thread_title": null}}', '2027-04-01 11:24:26.798449+00', 16, '2027-04-01 11:24:26.792+00', false, false, false),
	('discord', '1621133169585553408', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s defaults to Chaughts, "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:26.837607+00', 9, '2027-04-01 11:24:26.827+00', false, false, true),
	('discord', '1621133169799462912', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "Enter "}, {"code": "!link 274A-5A6F-D772"}, {"plain": " in a direct message to me on Matrix."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}, {"plain": " "}, {"plain": "Whoever enters it can move for you, so give it to nobody."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:26.884547+00', 7, '2027-04-01 11:24:26.878+00', false, false, false),
	('discord', '1621133169514250240', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " barred "}, {"name": 16}, {"plain": " from starting games and entering tournaments in this club."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:26.821048+00', 9, '2027-04-01 11:24:26.81+00', false, false, true),
	('discord', '1621133169652662272', '{"reach": "receipt", "message": {"text": [], "choices": []}}', '2027-04-01 11:24:26.84893+00', NULL, '2027-04-01 11:24:26.843+00', false, false, false),
	('discord', '1621133169845600257', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "Enter "}, {"code": "!link 488F-3E00-3722"}, {"plain": " in the Matrix room, as a moderator."}, {"plain": " "}, {"plain": "The code works once, for 10 minutes."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:26.90271+00', 9, '2027-04-01 11:24:26.889+00', false, false, false),
	('discord', '1621133174597746688', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Jump the bishop"}, {"plain": " · "}, {"plain": "Diagonal men"}, {"plain": ", lesson 1 of 6"}, {"plain": "\n"}, {"code": "c3xe5"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "A man needs an empty square behind its victim."}], "board": {"fen": "7k/8/8/8/1p1b4/2D5/8/8 w - - 0 1", "marks": {"played": "c3xe5"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers-24", "with_text": false}, "sides": null, "choices": [[{"label": "Next", "command": {"solve": [{"lesson": 2}, 0, {"pick": ["", 0]}]}, "emphasis": "main"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:28.031792+00', 6, '2027-04-01 11:24:28.022+00', false, true, false),
	('discord', '1621133197318291456', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 34"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:33.458088+00', 9, '2027-04-01 11:24:33.439+00', false, false, true),
	('discord', '1621133170558631936', '{"reach": "receipt", "message": {"game": 26, "kind": "plain", "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[26, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:27.080981+00', 7, '2027-04-01 11:24:27.059+00', false, false, true),
	('discord', '1621133172500594688', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:27.528722+00', 7, '2027-04-01 11:24:27.522+00', false, false, true),
	('discord', '1621133172810973184', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play. It starts "}, {"time": "2027-05-01T11:24:27.600023Z"}, {"plain": "."}, {"plain": " "}, {"plain": "A time of day is read as UTC until you give your time zone in "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:27.606743+00', 9, '2027-04-01 11:24:27.596+00', false, false, true),
	('discord', '1621133174203482112', '{"reach": "receipt", "message": {"game": 28, "kind": "plain", "text": [{"bold": "Game 28"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[28, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:27.958726+00', 7, '2027-04-01 11:24:27.928+00', false, false, true),
	('discord', '1621133174660661248', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " turned on this channel''s daily puzzle, from Chess vs checkers."}, {"plain": " "}, {"plain": "It will follow summer time once they give their time zone in "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:28.045318+00', 9, '2027-04-01 11:24:28.037+00', false, false, true),
	('discord', '1621133182327848960', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"plain": "You are "}, {"plain": "White, diagonal men"}, {"plain": "."}, {"plain": " "}, {"plain": "Win the game in 2 moves."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "5k2/8/8/4C3/p7/1p2p3/5n2/C7 w - - 0 1", "marks": "none", "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false, "is_unaided": true}, "sides": null, "choices": [[{"label": "Crowned a1", "command": {"solve": [{"daily": 1}, 0, {"pick": ["a1-…", 0]}]}, "emphasis": "plain"}, {"label": "Crowned e5", "command": {"solve": [{"daily": 1}, 0, {"pick": ["e5-…", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"daily": 1}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show the answer", "command": {"solve": [{"daily": 1}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:29.873843+00', 6, '2027-04-01 11:24:29.865+00', false, false, false),
	('discord', '1621133183317704705', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Chaughts"}, {"plain": " ("}, {"code": "chaughts"}, {"plain": "): "}, {"plain": "chess pieces that capture by jumping"}, {"plain": "."}, {"plain": " "}, {"plain": "The sides are about even."}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": " ("}, {"code": "vs-checkers"}, {"plain": "): "}, {"plain": "12 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army less a bishop"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "Black has a big advantage."}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " ("}, {"code": "vs-checkers-24"}, {"plain": "): "}, {"plain": "24 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "White has a big advantage."}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " ("}, {"code": "vs-checkers-16"}, {"plain": "): "}, {"plain": "16 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "Black has a big advantage."}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": " ("}, {"code": "vs-orthogonal"}, {"plain": "): "}, {"plain": "16 orthogonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "White has a small advantage."}, {"plain": "\n"}, {"bold": "Diagonal vs orthogonal"}, {"plain": " ("}, {"code": "diagonal-vs-orthogonal"}, {"plain": "): "}, {"plain": "16 diagonal men"}, {"plain": " (White) vs "}, {"plain": "16 orthogonal men"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "Black has a big advantage."}, {"plain": "\n"}, {"bold": "Chess vs fair checkers"}, {"plain": " ("}, {"code": "vs-checkers-fair"}, {"plain": "): "}, {"plain": "20 diagonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "The sides are about even."}, {"plain": "\n"}, {"plain": "Handicaps, where the stronger player starts with less: "}, {"code": "chaughts-queen-odds"}, {"plain": " (from White)"}, {"plain": ", "}, {"code": "chaughts-knights-odds"}, {"plain": " (from White)"}, {"plain": ", "}, {"code": "orthogonal-queen-odds"}, {"plain": " (from Black)"}, {"plain": ", "}, {"code": "orthogonal-men-odds"}, {"plain": " (from White)"}, {"plain": "."}, {"plain": "\n\n"}, {"plain": "Mark Hedden invented Chaughts (2000), and Daniil Frolov the next five (Chess vs checkers, 2010). Which would you like to learn?"}], "board": null, "sides": null, "choices": [[{"label": "Chaughts", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers", "command": {"rules": ["vs-checkers", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 24", "command": {"rules": ["vs-checkers-24", 0]}, "emphasis": "plain"}, {"label": "Chess vs checkers 16", "command": {"rules": ["vs-checkers-16", 0]}, "emphasis": "plain"}, {"label": "Chess vs orthogonal", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}, {"label": "Diagonal vs orthogonal", "command": {"rules": ["diagonal-vs-orthogonal", 0]}, "emphasis": "plain"}, {"label": "Chess vs fair checkers", "command": {"rules": ["vs-checkers-fair", 0]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:30.108218+00', 6, '2027-04-01 11:24:30.101+00', false, false, false),
	('discord', '1621133183779078144', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"sign_in": [7, 1, "/"]}, {"plain": "\n"}, {"plain": "This link is yours alone, and works once, within 10 minutes. For 30 days after that, Open board under a game takes you straight there."}], "board": null, "sides": null, "choices": [[{"label": "Sign out everywhere", "command": "sign_out", "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:30.217225+00', 7, '2027-04-01 11:24:30.211+00', false, false, false),
	('discord', '1621133170869010432', '{"reach": "receipt", "message": {"game": 26, "kind": "plain", "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[26, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:27.145243+00', 6, '2027-04-01 11:24:27.133+00', false, true, false),
	('discord', '1621133171078725632', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 27"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:27.192635+00', 6, '2027-04-01 11:24:27.183+00', false, false, true),
	('discord', '1621133171812728832', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 6}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[27, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:27.374938+00', 7, '2027-04-01 11:24:27.358+00', false, false, true),
	('discord', '1621133172458651648', '{"reach": "asker", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "board": null, "sides": null, "choices": [[{"label": "Analyse", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}, {"label": "History", "command": {"game": [[27, null], {"history": null}]}, "emphasis": "plain"}, {"label": "Replay", "command": {"game": [[27, null], {"replay": "gif"}]}, "emphasis": "plain"}, {"label": "Export", "command": {"game": [[27, null], "export"]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}, {"label": "Settings", "command": {"settings": []}, "emphasis": "plain"}], [{"label": "Move", "command": {"game": [[27, 2], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "Offer a draw", "command": {"game": [[27, 2], {"offer": "draw"}]}, "emphasis": "plain"}, {"label": "Take back", "command": {"game": [[27, 2], {"offer": "takeback"}]}, "emphasis": "plain"}, {"label": "Resign", "command": {"game": [[27, 2], "resign"]}, "emphasis": "danger"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:27.518769+00', 6, '2027-04-01 11:24:27.512+00', false, false, false),
	('discord', '1621133172672561152', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Your offer is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:27.569842+00', 7, '2027-04-01 11:24:27.563+00', false, false, true),
	('discord', '1621133172890664960', '{"reach": "receipt", "message": {"game": null, "kind": "acknowledgement", "text": [{"bold": "Tournament 3: Winter cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:27.631559+00', 6, '2027-04-01 11:24:27.615+00', false, false, true),
	('discord', '1621133197418954752', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s language to "}, {"plain": "Русский"}, {"plain": ". Each player chooses their own with "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:33.478316+00', 9, '2027-04-01 11:24:33.463+00', false, false, true),
	('discord', '1621133171036782592', '{"reach": "secret", "message": {"game": 26, "kind": "plain", "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "Saved."}, {"plain": "\n"}, {"plain": "Your conditional moves, which I show to nobody else:"}, {"plain": "\n"}, {"code": "if e7-e6 then a2-a3"}, {"plain": "\n"}, {"plain": "To add a line, play it on the analysis board and save it, or give the moves to "}, {"command": "if"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a line", "command": {"game": [[26, null], {"analyse": null}]}, "emphasis": "main"}, {"label": "Clear all", "command": {"game": [[26, 1], "clear_lines"]}, "emphasis": "danger"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:27.180663+00', 6, '2027-04-01 11:24:27.173+00', false, false, false),
	('discord', '1621133182600478720', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"code": "e5-g7"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "Black answers "}, {"code": "Kf8xg7"}, {"plain": "."}, {"plain": "\n"}, {"plain": "1 move to go."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "8/6k1/8/8/p7/1p2p3/5n2/C7 w - - 0 2", "last": ["5k2/6C1/8/8/p7/1p2p3/5n2/C7 b - - 1 1", "Kf8xg7"], "marks": "none", "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false, "is_unaided": true}, "sides": null, "choices": [[{"label": "Crowned a1", "command": {"solve": [{"daily": 1}, 1, {"pick": ["a1-…", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"daily": 1}, 1, "hint"]}, "emphasis": "plain"}, {"label": "Show the answer", "command": {"solve": [{"daily": 1}, 1, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:29.940642+00', 6, '2027-04-01 11:24:29.93+00', false, true, false),
	('discord', '1621133182956994560', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Imported"}, {"plain": " · "}, {"plain": "?"}, {"plain": " vs "}, {"plain": "?"}, {"plain": " · "}, {"plain": "Chess vs checkers"}, {"plain": " · "}, {"plain": "no result"}, {"plain": "\n"}, {"plain": "Move 1 of 1: "}, {"plain": "1…"}, {"plain": " "}, {"code": "f7-f6"}], "board": {"fen": "rn1qkbnr/pppppppp/8/8/3D4/D3D1D1/1D1D1D1D/D1D1D1D1 b kq - 0 1", "marks": {"played": "f7-f6"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false}, "sides": {"names": [{"plain": "?"}, {"plain": "?"}], "start": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "halves": null, "promotions": ""}, "choices": [[{"label": "Start", "command": {"browse": [[{"import": [1, 0]}, 0, false], "board"]}, "emphasis": "plain"}, {"label": "Previous", "command": {"browse": [[{"import": [1, 0]}, 1, false], "board"]}, "emphasis": "plain"}, {"label": "Next", "command": {"browse": [[{"import": [1, 0]}, 2, false], "board"]}, "emphasis": "disabled"}, {"label": "End", "command": {"browse": [[{"import": [1, 0]}, 2, false], "board"]}, "emphasis": "disabled"}, {"label": "Go to", "command": {"browse": [[{"import": [1, 0]}, 2, false], "jump"]}, "emphasis": "plain"}], [{"label": "Try a move", "command": {"browse": [[{"import": [1, 0]}, 2, false], {"try": ""}]}, "emphasis": "plain"}, {"label": "Flip", "command": {"browse": [[{"import": [1, 0]}, 2, true], "board"]}, "emphasis": "plain"}, {"label": "GIF", "command": {"imported": [1, 0, "gif"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:30.023406+00', 6, '2027-04-01 11:24:30.015+00', true, false, false),
	('discord', '1621133196722700288', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It is announced. Join it yourself if you want to play, and start it when everyone is in."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:33.311161+00', 9, '2027-04-01 11:24:33.297+00', false, false, true),
	('discord', '1621133196898861056', '{"reach": "receipt", "message": {"game": null, "kind": "acknowledgement", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 7}, {"plain": " has joined, which makes 2 players."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:33.352921+00', 7, '2027-04-01 11:24:33.339+00', false, false, true),
	('discord', '1621133197628669952', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s language to "}, {"plain": "English"}, {"plain": ". Each player chooses their own with "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:33.531256+00', 9, '2027-04-01 11:24:33.513+00', false, false, true),
	('discord', '1621133172139884544', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e2-e3"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Add a conditional move", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:27.447219+00', 6, '2027-04-01 11:24:27.436+00', false, true, false),
	('discord', '1621133182667587584', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Daily puzzle"}, {"plain": " · Chess vs checkers"}, {"plain": "\n"}, {"code": "a1xh8"}, {"plain": " is "}, {"bold": "right."}, {"plain": " "}, {"plain": "Themes: "}, {"plain": "taking the king"}, {"plain": ", "}, {"plain": "forcing sacrifice"}, {"plain": "."}, {"plain": "\n"}, {"plain": "Your puzzle rating: "}, {"plain": "923?"}, {"plain": " ("}, {"plain": "+323"}, {"plain": ")."}], "board": {"fen": "8/6k1/8/8/p7/1p2p3/5n2/C7 w - - 0 2", "marks": {"played": "a1xh8"}, "theme": "brown", "bottom": "white", "variant": "vs-checkers", "with_text": false, "is_unaided": true}, "sides": null, "choices": [[{"label": "Next", "command": {"puzzle": "vs-checkers"}, "emphasis": "main"}, {"label": "Other games", "command": "puzzle_menu", "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:29.961985+00', 6, '2027-04-01 11:24:29.946+00', false, true, false),
	('discord', '1621133183019909120', '{"reach": "asker", "message": {"game": 26, "kind": "plain", "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}], "board": null, "sides": {"names": [{"name": 6}, {"name": 7}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "choices": [[{"label": "Step through", "command": {"browse": [[{"game": 26}, 0, false], "board"]}, "emphasis": "main"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"replay": {"theme": "brown", "bottom": "white", "recording": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "moves": ["e2-e3"], "variant": "chaughts"}}}, "thread_title": null}}', '2027-04-01 11:24:30.03808+00', 6, '2027-04-01 11:24:30.03+00', true, false, false),
	('discord', '1621133183258984448', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"plain": "This is what I store about you. "}, {"command": "forget"}, {"plain": " deletes it."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"json": {"name": "chaughts-data.json", "text": "{\n    \"name\": \"carol\",\n    \"games\": [\n    ],\n    \"blocked\": [\n    ],\n    \"imports\": [\n    ],\n    \"puzzles\": [\n    ],\n    \"ratings\": [\n    ],\n    \"seasons\": [\n        {\n            \"number\": 1,\n            \"period\": \"monthly\",\n            \"time_zone\": \"UTC\"\n        }\n    ],\n    \"accounts\": [\n        {\n            \"platform\": \"discord\",\n            \"external_id\": \"1588155806438653955\"\n        }\n    ],\n    \"analyses\": [\n    ],\n    \"settings\": {\n    },\n    \"vacation\": {\n    },\n    \"challenges\": [\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"cancelled\",\n            \"number\": 14,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"is_match\": false,\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-07T11:24:15.782056+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": null,\n            \"second_game\": null,\n            \"challenger_id\": 9,\n            \"days_per_move\": 3\n        },\n        {\n            \"side\": null,\n            \"rated\": false,\n            \"state\": \"expired\",\n            \"number\": 23,\n            \"club_id\": 1,\n            \"variant\": \"chaughts\",\n            \"is_match\": false,\n            \"place_id\": 1,\n            \"start_fen\": \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\",\n            \"expires_at\": \"2027-01-07T11:24:17.977276+00:00\",\n            \"rematch_of\": null,\n            \"opponent_id\": 7,\n            \"second_game\": null,\n            \"challenger_id\": 9,\n            \"days_per_move\": 3\n        }\n    ],\n    \"link_codes\": [\n        {\n            \"place_id\": 31,\n            \"platform\": \"discord\",\n            \"expires_at\": \"2027-04-01T11:34:26.899945+00:00\"\n        }\n    ],\n    \"open_board\": null,\n    \"tournaments\": [\n    ],\n    \"lessons_done\": [\n    ],\n    \"web_sign_ins\": [\n    ],\n    \"puzzle_rating\": [\n    ],\n    \"analysis_trees\": [\n    ],\n    \"barred_from_clubs\": [\n    ],\n    \"tournaments_created\": [\n        {\n            \"name\": \"Spring cup\",\n            \"rated\": true,\n            \"state\": \"finished\",\n            \"number\": 1,\n            \"rounds\": 3,\n            \"season\": null,\n            \"system\": \"round_robin\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 8,\n            \"starts_at\": \"2026-12-31T11:24:15.86067+00:00\",\n            \"days_per_move\": 3,\n            \"posted_rounds\": 3,\n            \"has_fair_tie_breaks\": true,\n            \"counts_early_leavers\": false\n        },\n        {\n            \"name\": null,\n            \"rated\": false,\n            \"state\": \"cancelled\",\n            \"number\": 2,\n            \"rounds\": 0,\n            \"season\": null,\n            \"system\": \"swiss\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 0,\n            \"starts_at\": null,\n            \"days_per_move\": 3,\n            \"posted_rounds\": 0,\n            \"has_fair_tie_breaks\": false,\n            \"counts_early_leavers\": false\n        },\n        {\n            \"name\": \"Winter cup\",\n            \"rated\": false,\n            \"state\": \"open\",\n            \"number\": 3,\n            \"rounds\": 0,\n            \"season\": 1,\n            \"system\": \"round_robin\",\n            \"variant\": \"chaughts\",\n            \"place_id\": 1,\n            \"progress\": 0,\n            \"starts_at\": \"2027-05-01T11:24:27.600023+00:00\",\n            \"days_per_move\": 5,\n            \"posted_rounds\": 0,\n            \"has_fair_tie_breaks\": false,\n            \"counts_early_leavers\": false\n        }\n    ],\n    \"daily_puzzles_solved\": [\n    ],\n    \"older_imports_left_out\": 0,\n    \"daily_puzzles_turned_on\": [\n        {\n            \"is_on\": true,\n            \"next_at\": \"2027-04-02T11:24:28.043726+00:00\",\n            \"variant\": \"vs-checkers\",\n            \"first_at\": \"2027-04-01T11:24:28.043726+00:00\",\n            \"place_id\": 1\n        }\n    ],\n    \"waiting_for_the_computer\": [\n    ],\n    \"older_analysis_trees_left_out\": 0\n}"}}, "thread_title": null}}', '2027-04-01 11:24:30.097393+00', 9, '2027-04-01 11:24:30.087+00', true, false, false),
	('discord', '1621133197528006656', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 35"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:33.507518+00', 7, '2027-04-01 11:24:33.489+00', false, false, true),
	('discord', '1621133172303462400', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You played "}, {"code": "e7-e6"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Next: game 24", "command": {"game": [[24, null], "board"]}, "emphasis": "main"}, {"label": "Add a conditional move", "command": {"game": [[27, null], {"analyse": null}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:27.486488+00', 7, '2027-04-01 11:24:27.475+00', false, true, false),
	('discord', '1621133172634812416', '{"reach": "receipt", "message": {"game": 27, "kind": "plain", "text": [{"bold": "Game 27"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"plain": "You have declined."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:27.561032+00', 6, '2027-04-01 11:24:27.554+00', false, false, true),
	('discord', '1621133172974551040', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 28"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:27.648903+00', 6, '2027-04-01 11:24:27.635+00', false, false, true),
	('discord', '1621133174547415040', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Jump the bishop"}, {"plain": " · "}, {"plain": "Diagonal men"}, {"plain": ", lesson 1 of 6"}, {"plain": "\n"}, {"plain": "Your man takes by jumping an enemy that is diagonally next to it. Take the bishop."}, {"plain": "\n"}, {"plain": "Which move?"}], "board": {"fen": "7k/8/8/8/1p1b4/2D5/8/8 w - - 0 1", "marks": "movable", "theme": "brown", "warns": true, "bottom": "white", "variant": "vs-checkers-24", "with_text": false}, "sides": null, "choices": [[{"label": "c3xa5", "command": {"solve": [{"lesson": 1}, 0, {"pick": ["c3xa5", 0]}]}, "emphasis": "main"}, {"label": "c3xe5", "command": {"solve": [{"lesson": 1}, 0, {"pick": ["c3xe5", 0]}]}, "emphasis": "main"}], [{"label": "Hint", "command": {"solve": [{"lesson": 1}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show the answer", "command": {"solve": [{"lesson": 1}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"solve": [{"lesson": 2}, 0, {"pick": ["", 0]}]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:28.017289+00', 6, '2027-04-01 11:24:28.01+00', false, false, false),
	('discord', '1621133182768250880', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Puzzle 534"}, {"plain": " · Chaughts"}, {"plain": "\n"}, {"plain": "You are "}, {"plain": "Black"}, {"plain": "."}, {"plain": " "}, {"plain": "Win material in 1 move."}, {"plain": "\n"}, {"bold": "Black must capture."}, {"plain": " "}, {"plain": "Which piece?"}], "board": {"fen": "rnb1kb1r/p1p1p1p1/1p2Pn2/3P3p/4P3/B1KPP2P/P4pP1/R2Q1BNR b kq - 0 1", "marks": "none", "theme": "color_blind", "bottom": "black", "variant": "chaughts", "with_text": true, "is_unaided": true}, "sides": null, "choices": [[{"label": "Pawn a7", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["a7-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b6", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["b6-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c7", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["c7-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e7", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["e7-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f2", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["f2-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g7", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["g7-", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h5", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["h5-", 0]}]}, "emphasis": "plain"}, {"label": "Knight b8", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["b8-", 0]}]}, "emphasis": "plain"}, {"label": "Knight f6", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["Nf6x…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c8", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["c8-", 0]}]}, "emphasis": "plain"}, {"label": "Bishop f8", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["f8-", 0]}]}, "emphasis": "plain"}, {"label": "Rook a8", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["a8-", 0]}]}, "emphasis": "plain"}, {"label": "Rook h8", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["h8-", 0]}]}, "emphasis": "plain"}, {"label": "King e8", "command": {"solve": [{"puzzle": 534}, 0, {"pick": ["e8-", 0]}]}, "emphasis": "plain"}], [{"label": "Hint", "command": {"solve": [{"puzzle": 534}, 0, "hint"]}, "emphasis": "plain"}, {"label": "Show the answer", "command": {"solve": [{"puzzle": 534}, 0, "show"]}, "emphasis": "plain"}, {"label": "Next", "command": {"puzzle": "chaughts"}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": "Europe/Berlin", "attachment": null, "thread_title": null}}', '2027-04-01 11:24:29.983524+00', 16, '2027-04-01 11:24:29.97+00', false, false, false),
	('discord', '1621133183091212289', '{"reach": "asker", "message": {"game": 26, "kind": "plain", "text": [{"bold": "Game 26"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", as PGN."}], "board": null, "sides": null, "choices": [[{"label": "All my games", "command": {"export_all": 0}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"pgn": {"name": "chaughts-game-26.pgn", "text": "[Event \"rated game\"]\n[Site \"Chaughts\"]\n[Date \"2027.04.01\"]\n[Round \"-\"]\n[White \"alice\"]\n[Black \"bob\"]\n[GameId \"26\"]\n[Termination \"unterminated\"]\n[Result \"*\"]\n[Variant \"chaughts\"]\n[SetUp \"1\"]\n[FEN \"rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1\"]\n\n1. e2-e3 *\n\n"}}, "thread_title": null}}', '2027-04-01 11:24:30.056004+00', 6, '2027-04-01 11:24:30.047+00', false, false, false),
	('discord', '1621133183363842048', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"sign_in": [6, 1, "/"]}, {"plain": "\n"}, {"plain": "This link is yours alone, and works once, within 10 minutes. For 30 days after that, Open board under a game takes you straight there."}], "board": null, "sides": null, "choices": [[{"label": "Sign out everywhere", "command": "sign_out", "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:30.117902+00', 6, '2027-04-01 11:24:30.112+00', false, false, false),
	('discord', '1621133183967821826', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Challenge 30"}, {"plain": " is posted."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:30.26774+00', 9, '2027-04-01 11:24:30.256+00', false, false, true),
	('discord', '1621133196974358528', '{"reach": "receipt", "message": {"game": null, "kind": "acknowledgement", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " has joined, which makes 3 players."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:33.380964+00', 9, '2027-04-01 11:24:33.357+00', false, false, true),
	('discord', '1621133182856331264', '{"reach": "secret", "message": {"game": null, "kind": "plain", "text": [{"bold": "Analysis"}, {"plain": " · from game "}, {"plain": "26"}, {"plain": "\n"}, {"plain": "1…"}, {"plain": " "}, {"code": "a7-a6"}, {"plain": "\n"}, {"plain": "White to move."}, {"plain": "\n"}, {"plain": "Which piece?"}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1", "marks": {"played": "a7-a6"}, "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false}, "sides": null, "choices": [[{"label": "Pawn a2", "command": {"analysis": [1, {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"analysis": [1, {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"analysis": [1, {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"analysis": [1, {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e3", "command": {"analysis": [1, {"pick": ["e3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"analysis": [1, {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"analysis": [1, {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"analysis": [1, {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"analysis": [1, {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight g1-e2", "command": {"analysis": [1, {"pick": ["Ng1-e2", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"analysis": [1, {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop f1-e2", "command": {"analysis": [1, {"pick": ["Bf1-e2", 0]}]}, "emphasis": "plain"}, {"label": "Rook h1-h2", "command": {"analysis": [1, {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1", "command": {"analysis": [1, {"pick": ["Qd1-…", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"analysis": [1, {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "Undo", "command": {"analysis": [1, "undo"]}, "emphasis": "plain"}, {"label": "Back to the game", "command": {"browse": [[{"game": 26}, 1, false], "board"]}, "emphasis": "plain"}, {"label": "Flip", "command": {"analysis": [1, "flip"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:30.007791+00', 6, '2027-04-01 11:24:29.991+00', false, false, false),
	('discord', '1621133183149932544', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"name": 6}, {"plain": " in this club"}, {"plain": "\n\n"}, {"bold": "Chaughts"}, {"plain": "\n"}, {"plain": "White"}, {"plain": ": "}, {"plain": "5 won, 3 drawn, 0 lost"}, {"plain": "\n"}, {"plain": "Black"}, {"plain": ": "}, {"plain": "2 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers"}, {"plain": "\n"}, {"plain": "White, diagonal men"}, {"plain": ": "}, {"plain": "1 won, 0 drawn, 1 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 24"}, {"plain": " · "}, {"plain": "rated "}, {"plain": "1662?"}, {"plain": "\n"}, {"plain": "White, diagonal men"}, {"plain": ": "}, {"plain": "1 won, 0 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs checkers 16"}, {"plain": " · "}, {"plain": "rated "}, {"plain": "1500?"}, {"plain": "\n"}, {"plain": "White, diagonal men"}, {"plain": ": "}, {"plain": "0 won, 1 drawn, 0 lost"}, {"plain": "\n"}, {"bold": "Chess vs orthogonal"}, {"plain": "\n"}, {"plain": "White, orthogonal men"}, {"plain": ": "}, {"plain": "0 won, 0 drawn, 1 lost"}, {"plain": "\n\n"}, {"plain": "Against "}, {"name": 7}, {"plain": ": "}, {"plain": "7 won, 4 drawn, 2 lost"}, {"plain": "\n"}, {"plain": "Against "}, {"name": 10}, {"plain": ": "}, {"plain": "2 won, 0 drawn, 0 lost"}, {"plain": "\n\n"}, {"plain": "A ? marks a rating that is still provisional."}, {"plain": "\n\n"}, {"bold": "Puzzles"}, {"plain": " · "}, {"plain": "rated "}, {"plain": "923?"}, {"plain": "\n"}, {"plain": "1 solved, streak 1, best streak 1"}, {"plain": "\n"}, {"bold": "Tournaments"}, {"plain": ": won 1 of 1."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": {"ratings": [["Chess vs checkers 24", [1662.3109130859375]], ["Chess vs checkers 16", [1500.0]]]}, "thread_title": null}}', '2027-04-01 11:24:30.074933+00', 6, '2027-04-01 11:24:30.061+00', false, false, false),
	('discord', '1621133183829409794', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s language to "}, {"plain": "Русский"}, {"plain": ". Each player chooses their own with "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:30.237305+00', 9, '2027-04-01 11:24:30.223+00', false, false, true),
	('discord', '1621133188380229632', '{"reach": "receipt", "message": {"game": 31, "kind": "plain", "text": [{"bold": "Game 31"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play White against "}, {"name": 1}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[31, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:31.324544+00', 6, '2027-04-01 11:24:31.308+00', false, false, true),
	('discord', '1621133196802392064', '{"reach": "receipt", "message": {"game": null, "kind": "acknowledgement", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 6}, {"plain": " has joined, which makes 1 player."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:33.333433+00', 6, '2027-04-01 11:24:33.316+00', false, false, true),
	('discord', '1621133197108576256', '{"reach": "receipt", "message": {"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:33.432113+00', 9, '2027-04-01 11:24:33.389+00', false, false, true),
	('discord', '1621133197746110464', '{"reach": "receipt", "message": {"game": 36, "kind": "plain", "text": [{"bold": "Game 36"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun. You play Black against "}, {"name": 1}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Show the board", "command": {"game": [[36, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:33.560605+00', 6, '2027-04-01 11:24:33.541+00', false, false, true),
	('discord', '1621133183909101568', '{"reach": "asker", "message": {"game": null, "kind": "plain", "text": [{"bold": "Vue : mon camp"}, {"plain": " · "}, {"plain": "le camp affiché en bas"}, {"plain": "\n"}, {"bold": "Thème : marron"}, {"plain": " · "}, {"plain": "marron, vert ou daltonien"}, {"plain": "\n"}, {"bold": "Confirmer les coups tapés : non"}, {"plain": " · "}, {"plain": "voir un coup saisi avant qu’il soit joué"}, {"plain": "\n"}, {"bold": "Confirmer les coups choisis : oui"}, {"plain": " · "}, {"plain": "voir un coup choisi par bouton avant qu’il soit joué"}, {"plain": "\n"}, {"bold": "Coup auto : non"}, {"plain": " · "}, {"plain": "quand vous n’avez qu’une réponse légale, elle est jouée pour vous"}, {"plain": "\n"}, {"bold": "Plateau texte : non"}, {"plain": " · "}, {"plain": "le plateau aussi en texte, pour les lecteurs d’écran"}, {"plain": "\n"}, {"bold": "Rappels en privé : non"}, {"plain": " · "}, {"plain": "les rappels aussi en message privé"}, {"plain": "\n"}, {"bold": "Fuseau horaire : non défini"}, {"plain": " · pour les dates que vous tapez et les heures sur Matrix ; à régler avec "}, {"command": "settings"}, {"plain": " "}, {"code": "timezone Europe/Berlin"}, {"plain": "\n"}, {"bold": "Langue : Français"}, {"plain": " · pour mes réponses et les lettres des pièces que vous saisissez"}, {"plain": "\n"}, {"plain": "Choisissez un réglage pour le modifier."}], "board": null, "sides": null, "choices": [[{"label": "Vue : mon camp", "command": {"settings": [{"orientation": "white"}]}, "emphasis": "plain"}, {"label": "Thème : marron", "command": {"settings": [{"theme": "green"}]}, "emphasis": "plain"}, {"label": "Confirmer les coups tapés : non", "command": {"settings": [{"confirm": true}]}, "emphasis": "plain"}, {"label": "Confirmer les coups choisis : oui", "command": {"settings": [{"last_look": false}]}, "emphasis": "plain"}, {"label": "Coup auto : non", "command": {"settings": [{"automove": true}]}, "emphasis": "plain"}, {"label": "Plateau texte : non", "command": {"settings": [{"text_board": true}]}, "emphasis": "plain"}, {"label": "Rappels en privé : non", "command": {"settings": [{"dm_reminders": true}]}, "emphasis": "plain"}], [{"label": "Congé", "command": {"vacation": null}, "emphasis": "plain"}, {"label": "🌐 Langue", "command": "languages", "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "fr", "time_zone": null, "attachment": null, "thread_title": null}}', '2027-04-01 11:24:30.251447+00', 17, '2027-04-01 11:24:30.242+00', false, false, false);
INSERT INTO public.fixtures VALUES
	(1, 0, 1, 2, 15, 16, NULL, true),
	(1, 1, 2, 0, 17, 18, NULL, true),
	(1, 2, 0, 1, 19, 20, NULL, true),
	(4, 0, 2, NULL, NULL, NULL, '{4,0}', false),
	(4, 0, 0, 1, 32, 33, NULL, false);
INSERT INTO public.games VALUES
	(1, 1, 'chaughts', '4K1k1/8/8/8/8/8/8/7Q w - - 0 1', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-31 11:24:13.956+00', 6, 7, 2, 2, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 11:24:13.962847+00', '2027-01-03 11:24:13.962847+00', '2026-12-31 11:24:13.962847+00', '2027-01-02 17:24:13.906907+00', '2026-12-31 11:24:13.921966+00', '2026-12-31 11:24:13.959138+00', 'checkmate', 'white', NULL, false, NULL, NULL, ''),
	(10, 1, 'vs-orthogonal', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', 1, 1, '2026-12-31 11:24:15.425+00', 6, 7, 11, 11, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 11:24:15.429102+00', '2027-01-03 11:24:15.429102+00', '2026-12-31 11:24:15.429102+00', '2027-01-02 17:24:15.36739+00', '2026-12-31 11:24:15.374711+00', '2026-12-31 11:24:15.464551+00', 'adjudicated', 'black', NULL, true, NULL, NULL, ''),
	(2, 1, 'chaughts', '5K1k/8/8/8/4N3/8/8/8 w - - 0 1', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', 1, 1, '2026-12-31 11:24:14.083+00', 6, 7, 3, 3, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 11:24:14.089+00', '2027-01-03 11:24:14.089+00', '2026-12-31 11:24:14.089+00', '2027-01-02 17:24:14.038376+00', '2026-12-31 11:24:14.051571+00', '2026-12-31 11:24:14.086869+00', 'stalemate', 'white', NULL, false, NULL, NULL, ''),
	(3, 1, 'chaughts', '7k/8/8/8/8/8/1n6/K7 w - - 0 1', '7k/8/8/8/8/2K5/8/8 b - - 0 1', 1, 1, '2026-12-31 11:24:14.234+00', 6, 7, 4, 4, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 11:24:14.239594+00', '2027-01-03 11:24:14.239594+00', '2026-12-31 11:24:14.239594+00', '2027-01-02 17:24:14.188578+00', '2026-12-31 11:24:14.202307+00', '2026-12-31 11:24:14.237534+00', 'bare_kings', NULL, NULL, false, NULL, NULL, ''),
	(19, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 11:24:15.86067+00', 6, 7, 18, 18, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 11:24:15.883268+00', '2027-01-03 11:24:15.883268+00', '2026-12-31 11:24:15.883268+00', '2027-01-02 17:24:15.86067+00', '2026-12-31 11:24:15.883651+00', '2026-12-31 11:24:15.925954+00', 'resignation', 'white', NULL, true, NULL, 1, ''),
	(4, 1, 'chaughts', '7k/p7/8/8/8/8/8/KR6 w - - 99 80', '7k/p7/8/8/8/8/1R6/K7 b - - 100 80', 1, 1, '2026-12-31 11:24:14.364+00', 6, 7, 5, 5, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 11:24:14.368857+00', '2027-01-03 11:24:14.368857+00', '2026-12-31 11:24:14.368857+00', '2027-01-02 17:24:14.329844+00', '2026-12-31 11:24:14.335542+00', '2026-12-31 11:24:14.36772+00', 'no_progress', NULL, NULL, false, NULL, NULL, ''),
	(8, 1, 'vs-checkers-24', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', 2, 2, '2026-12-31 11:24:15.117+00', 6, 7, 9, 9, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 11:24:15.12195+00', '2027-01-03 11:24:15.12195+00', '2026-12-31 11:24:15.12195+00', '2027-01-02 17:24:15.027813+00', '2026-12-31 11:24:15.033112+00', '2026-12-31 11:24:15.16243+00', 'resignation', 'white', NULL, true, 1, NULL, ''),
	(11, 1, 'diagonal-vs-orthogonal', '8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', 1, 1, '2026-12-31 11:24:15.589+00', 6, 7, 12, 12, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 11:24:15.593017+00', '2027-01-03 11:24:15.593017+00', '2026-12-31 11:24:15.593017+00', '2027-01-02 17:24:15.508837+00', '2026-12-31 11:24:15.516476+00', '2026-12-31 11:24:15.625105+00', 'annulled', NULL, NULL, true, NULL, NULL, ''),
	(20, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 11:24:15.86067+00', 7, 6, 19, 19, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 11:24:15.885787+00', '2027-01-03 11:24:15.885787+00', '2026-12-31 11:24:15.885787+00', '2027-01-02 17:24:15.86067+00', '2026-12-31 11:24:15.886166+00', '2026-12-31 11:24:15.925954+00', 'resignation', 'black', NULL, true, NULL, 1, ''),
	(5, 1, 'chaughts', 'k7/p7/8/8/8/8/8/4K2R w - - 0 1', 'k7/p7/8/8/8/8/8/4K2R w - - 8 5', 8, 8, '2026-12-31 11:24:14.721+00', 6, 7, 6, 6, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 11:24:14.726137+00', '2027-01-03 11:24:14.726137+00', '2026-12-31 11:24:14.726137+00', '2027-01-02 17:24:14.434059+00', '2026-12-31 11:24:14.439374+00', '2026-12-31 11:24:14.724657+00', 'repetition', NULL, NULL, false, NULL, NULL, ''),
	(9, 1, 'vs-checkers-16', 'rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', 2, 2, '2026-12-31 11:24:15.279+00', 6, 7, 10, 10, NULL, DEFAULT, '[{"by": "white", "kind": "draw", "declined": false, "revision": 2}]', '[[], []]', 3, '2026-12-31 11:24:15.282899+00', '2027-01-03 11:24:15.282899+00', '2026-12-31 11:24:15.282899+00', '2027-01-02 17:24:15.21161+00', '2026-12-31 11:24:15.218428+00', '2026-12-31 11:24:15.322822+00', 'agreement', NULL, NULL, true, 2, NULL, ''),
	(6, 1, 'vs-checkers', '8/8/3p4/8/3k4/2D5/8/8 w - - 0 1', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', 1, 1, '2026-12-31 11:24:14.855+00', 6, 7, 7, 7, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 11:24:14.858469+00', '2027-01-03 11:24:14.858469+00', '2026-12-31 11:24:14.858469+00', '2027-01-02 17:24:14.818622+00', '2026-12-31 11:24:14.826548+00', '2026-12-31 11:24:14.857671+00', 'king_taken', 'white', NULL, false, NULL, NULL, ''),
	(7, 1, 'vs-checkers', '7k/8/8/8/8/8/1p6/D7 b - - 0 1', '7k/8/8/8/8/8/8/q7 w - - 0 2', 1, 1, '2026-12-31 11:24:14.957+00', 6, 7, 8, 8, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 11:24:14.961714+00', '2027-01-03 11:24:14.961714+00', '2026-12-31 11:24:14.961714+00', '2027-01-02 17:24:14.924219+00', '2026-12-31 11:24:14.928151+00', '2026-12-31 11:24:14.96058+00', 'all_taken', 'black', NULL, false, NULL, NULL, 'q'),
	(12, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 11:24:15.663+00', 6, 7, 13, 13, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 11:24:15.670966+00', '2027-01-03 11:24:15.670966+00', '2026-12-31 11:24:15.670966+00', '2027-01-02 17:24:15.666992+00', '2026-12-31 11:24:15.671512+00', '2026-12-31 11:24:15.748303+00', 'aborted', NULL, NULL, false, NULL, NULL, ''),
	(15, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 11:24:15.86067+00', 7, 10, 14, 14, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 11:24:15.867574+00', '2027-01-03 11:24:15.867574+00', '2026-12-31 11:24:15.867574+00', '2027-01-02 17:24:15.86067+00', '2026-12-31 11:24:15.868712+00', '2026-12-31 11:24:15.902273+00', 'resignation', 'white', NULL, true, NULL, 1, ''),
	(16, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 11:24:15.86067+00', 10, 7, 15, 15, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 11:24:15.872322+00', '2027-01-03 11:24:15.872322+00', '2026-12-31 11:24:15.872322+00', '2027-01-02 17:24:15.86067+00', '2026-12-31 11:24:15.872695+00', '2026-12-31 11:24:15.902273+00', 'resignation', 'black', NULL, true, NULL, 1, ''),
	(17, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 11:24:15.86067+00', 10, 6, 16, 16, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 11:24:15.876903+00', '2027-01-03 11:24:15.876903+00', '2026-12-31 11:24:15.876903+00', '2027-01-02 17:24:15.86067+00', '2026-12-31 11:24:15.877406+00', '2026-12-31 11:24:15.902273+00', 'resignation', 'black', NULL, true, NULL, 1, ''),
	(18, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 11:24:15.86067+00', 6, 10, 17, 17, NULL, DEFAULT, '[]', '[[], []]', 3, '2026-12-31 11:24:15.879902+00', '2027-01-03 11:24:15.879902+00', '2026-12-31 11:24:15.879902+00', '2027-01-02 17:24:15.86067+00', '2026-12-31 11:24:15.880355+00', '2026-12-31 11:24:15.902273+00', 'resignation', 'white', NULL, true, NULL, 1, ''),
	(21, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-31 11:24:17.866+00', 6, 7, 20, 20, NULL, DEFAULT, '[]', '[[], []]', 1, '2026-12-31 11:24:17.871377+00', '2027-01-01 11:24:17.871377+00', '2027-03-25 11:24:21.724428+00', '2027-03-31 11:24:21.724428+00', '2026-12-31 11:24:17.83483+00', '2027-03-25 11:24:21.741926+00', 'timeout', 'white', NULL, false, NULL, NULL, ''),
	(22, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2026-12-31 11:24:17.933+00', 6, 7, 21, 21, NULL, DEFAULT, '[]', '[[], []]', NULL, '2026-12-31 11:24:17.942984+00', '2027-03-31 11:24:17.942984+00', '2027-04-01 11:24:23.766302+00', '2027-04-07 11:24:23.766302+00', '2026-12-31 11:24:17.943953+00', '2027-04-01 11:24:23.77105+00', 'abandoned', NULL, NULL, false, NULL, NULL, ''),
	(24, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2026-12-31 11:24:25.821+00', 13, 7, 25, 26, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-04-01 11:24:25.87878+00', '2027-04-04 11:24:25.87878+00', '2027-04-01 11:24:25.87878+00', '2027-04-03 17:24:25.476625+00', '2027-04-01 11:24:25.486016+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(25, 3, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-04-01 11:24:26.728939+00', 14, 15, 27, 27, NULL, DEFAULT, '[]', '[[], []]', 3, '2027-04-01 11:24:26.733108+00', '2027-04-04 11:24:26.733108+00', '2027-04-01 11:24:26.733108+00', '2027-04-03 17:24:26.522437+00', '2027-04-01 11:24:26.54116+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(26, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', 1, 1, '2027-04-01 11:24:27.133+00', 6, 7, 32, 32, NULL, DEFAULT, '[]', '[[["e7-e6", "a2-a3"]], []]', 5, '2027-04-01 11:24:27.140314+00', '2027-04-06 11:24:27.140314+00', '2027-04-01 11:24:27.140314+00', '2027-04-05 11:24:27.063923+00', '2027-04-01 11:24:27.07559+00', NULL, NULL, NULL, NULL, true, NULL, NULL, ''),
	(28, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 11:24:27.928+00', 6, 7, 34, 34, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-04-01 11:24:27.946828+00', '2027-04-06 11:24:27.946828+00', '2027-04-01 11:24:27.946828+00', '2027-04-05 11:24:27.933914+00', '2027-04-01 11:24:27.947741+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(29, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 11:24:27.928+00', 7, 6, 35, 35, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-04-01 11:24:27.951783+00', '2027-04-06 11:24:27.951783+00', '2027-04-01 11:24:27.951783+00', '2027-04-05 11:24:27.933914+00', '2027-04-01 11:24:27.952463+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(27, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', 2, 2, '2027-04-01 11:24:27.475+00', 6, 7, 33, 33, NULL, DEFAULT, '[{"by": "black", "kind": "takeback", "declined": true, "revision": 2}, {"by": "black", "kind": "draw", "declined": false, "revision": 2}]', '[[], []]', 5, '2027-04-01 11:24:27.483012+00', '2027-04-06 11:24:27.483012+00', '2027-04-01 11:24:27.483012+00', '2027-04-05 11:24:27.36329+00', '2027-04-01 11:24:27.369543+00', NULL, NULL, NULL, NULL, false, NULL, NULL, ''),
	(31, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 11:24:31.308+00', 6, 1, 39, 39, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-04-01 11:24:31.32026+00', '2027-06-30 11:24:31.32026+00', '2027-04-01 11:24:31.32026+00', '2027-04-07 11:24:31.314658+00', '2027-04-01 11:24:31.321286+00', NULL, NULL, NULL, 1, false, NULL, NULL, ''),
	(32, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 11:24:33.394669+00', 6, 7, 40, 40, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-04-01 11:24:33.418087+00', '2027-04-06 11:24:33.418087+00', '2027-04-01 11:24:33.418087+00', '2027-04-05 11:24:33.394669+00', '2027-04-01 11:24:33.418909+00', NULL, NULL, NULL, NULL, false, NULL, 4, ''),
	(33, 1, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 11:24:33.394669+00', 7, 6, 41, 41, NULL, DEFAULT, '[]', '[[], []]', 5, '2027-04-01 11:24:33.424278+00', '2027-04-06 11:24:33.424278+00', '2027-04-01 11:24:33.424278+00', '2027-04-05 11:24:33.394669+00', '2027-04-01 11:24:33.426667+00', NULL, NULL, NULL, NULL, false, NULL, 4, ''),
	(36, NULL, 'chaughts', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1', 0, 0, '2027-04-01 11:24:33.541+00', 1, 6, 39, 39, NULL, DEFAULT, '[]', '[[], []]', NULL, '2027-04-01 11:24:33.557397+00', '2027-06-30 11:24:33.557397+00', '2027-04-01 11:24:33.557397+00', '2027-04-07 11:24:33.547324+00', '2027-04-01 11:24:33.557923+00', NULL, NULL, NULL, 1, false, NULL, NULL, '');
INSERT INTO public.imports OVERRIDING SYSTEM VALUE VALUES
	(1, 6, '[{"sides": {"names": [{"plain": "?"}, {"plain": "?"}], "start": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "halves": null, "promotions": ""}, "title": "? vs ? · Chess vs checkers · no result", "recording": {"fen": "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1", "moves": ["c3-d4", "f7-f6"], "variant": "vs-checkers"}}]', '2027-04-01 11:24:30.021044+00');
INSERT INTO public.lessons_done VALUES
	(6, 1);
INSERT INTO public.link_codes VALUES
	('274A5A6FD772', 'discord', 7, NULL, '2027-04-01 11:34:26.881817+00'),
	('488F3E003722', 'discord', 9, 31, '2027-04-01 11:34:26.899945+00');
INSERT INTO public.matrix_events OVERRIDING SYSTEM VALUE VALUES
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$nLCU6fWshubplXCAhjqNsqNUXAEaOi--bOTzR2Pjyjw', 1, '2027-04-01 11:24:24.237679+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$XDUAixO7bhn03jnUr8ngmZNvb2FAEP8_puADqZEguzk', 3, '2027-04-01 11:24:24.243324+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$LnFboNB7zjBhx3xxiP-XcO7RsIkr6GCRADU9Vj1uLGU', 4, '2027-04-01 11:24:24.321285+00', '', NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$j78GCWPEcZOC2iP-hdhqHN8jnnE1gx07rQGGIGMrn0o', 5, '2027-04-01 11:24:24.356906+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$RRgwP9AEH8VfyCo2QsD9_mf0e338yhh6jR4EYfnPXUs', 6, '2027-04-01 11:24:24.464249+00', '', NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$RLmwpQoiLXjRPHdC_fNf6bP1fA-gLY2tvEEOGaa7xuk', 8, '2027-04-01 11:24:24.520896+00', '', NULL),
	('!_Fnt4PyFcDVsgEFZ4xzU_mw56kqCkSqM7Glh2Y4_o34', '$5AEItbkQwTvzICrUhpm6OgiwprQA_5W7aKjwfkaSQxU', 9, '2027-04-01 11:24:24.870239+00', NULL, NULL),
	('!_Fnt4PyFcDVsgEFZ4xzU_mw56kqCkSqM7Glh2Y4_o34', '$2FloOLt0Adcwd81J6GQfzWTFX0jUC6atEgcGAFaypLE', 11, '2027-04-01 11:24:24.873038+00', NULL, NULL),
	('!_Fnt4PyFcDVsgEFZ4xzU_mw56kqCkSqM7Glh2Y4_o34', '$7VNFwGMGVqUVbTUk74Mp5GcWqHGJK-Qagfeo9EqtMak', 12, '2027-04-01 11:24:25.013667+00', '', NULL),
	('!_Fnt4PyFcDVsgEFZ4xzU_mw56kqCkSqM7Glh2Y4_o34', '$L0ViFiEQnsHHCJwJMavHjQCRUif6Q4Fmd0V3jbAN7s0', 13, '2027-04-01 11:24:25.04628+00', NULL, NULL),
	('!_Fnt4PyFcDVsgEFZ4xzU_mw56kqCkSqM7Glh2Y4_o34', '$HbmlJ7kWTeFJsBPZuXAUzv7KltncYJHwvbTOjPhuJ-s', 14, '2027-04-01 11:24:25.195311+00', '', NULL),
	('!_Fnt4PyFcDVsgEFZ4xzU_mw56kqCkSqM7Glh2Y4_o34', '$i2hYyoz5eoMpqaVLEhU1F6F6NX4nda3o24I-EdpXeyk', 16, '2027-04-01 11:24:25.276516+00', '', NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$N7oBXOk055pE5PweELrlBEcQ3DsOAnZABXxSC_KFJ88', 17, '2027-04-01 11:24:25.351967+00', '', NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$CnL2ui24FXP4WcsHk4HAbpSAu644qYUBILw6VOg7PoY', 18, '2027-04-01 11:24:25.393433+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$emXXuX7W2DJTN0Kefncbdu5y3tIvZfvawjqug7mfaac', 19, '2027-04-01 11:24:25.431081+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$DYh9KO-wuTlMwM33ne2Zj7KwX1pcTCGefZM7PMJiEyM', 20, '2027-04-01 11:24:25.432989+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$YGOUu4luNwt8qci0_JitQLnoKVI8NMKs6omVuOXZQtE', 21, '2027-04-01 11:24:25.488949+00', '', NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$_FgezLJgnpTRqLhOBlleiEyPd9Z750jKdYG2rSBfXCw', 23, '2027-04-01 11:24:25.560625+00', '', NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$252JqCy58xZ4XbLKULz8T_p5JErI-nke_WgZR06hQRI', 24, '2027-04-01 11:24:25.605052+00', '$_FgezLJgnpTRqLhOBlleiEyPd9Z750jKdYG2rSBfXCw', NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$HbRq-qXHJYe2_HuJkd72cRnRo5eiyOpWjbcKnFTgUqU', 25, '2027-04-01 11:24:25.640503+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$q1HR8JugzoETe9ky5DEtdXOj6cGFDBwm10aBgyivoT4', 26, '2027-04-01 11:24:25.770523+00', '$_FgezLJgnpTRqLhOBlleiEyPd9Z750jKdYG2rSBfXCw', NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$CrzlmZLk3MNKNmVEVnrMbUJPTiG3Aa71KEEeoMxaXPU', 27, '2027-04-01 11:24:25.823639+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$7rrQu1svMu3lJGwpbeDqOdjkHEiLgDGzn-6luUVbJmY', 28, '2027-04-01 11:24:25.882121+00', '$_FgezLJgnpTRqLhOBlleiEyPd9Z750jKdYG2rSBfXCw', NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$rCy436R9N_63xk8I4DE_1PJEUdTa3Xl7vPAzNb7xorI', 30, '2027-04-01 11:24:26.033885+00', '$_FgezLJgnpTRqLhOBlleiEyPd9Z750jKdYG2rSBfXCw', NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$Hx91mzFCWdQNmSGb9zuq14041nU2kl1tIChL-2LwsrU', 31, '2027-04-01 11:24:26.091853+00', '$_FgezLJgnpTRqLhOBlleiEyPd9Z750jKdYG2rSBfXCw', NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$CbNV7XTtQVpxzag78-WRHFuSzrtzcoyrybFilYnEqTY', 33, '2027-04-01 11:24:26.160491+00', '$_FgezLJgnpTRqLhOBlleiEyPd9Z750jKdYG2rSBfXCw', NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$q7fdzYmacfx1tmBKQfBbdrFba0WQdzChEktuMcV49MA', 34, '2027-04-01 11:24:26.195335+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$rNHZJ0iDikL7jg7AY-vtPsOdpau1Qbg4nVIzREF7Iic', 35, '2027-04-01 11:24:26.242002+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$fA_pRatxH1YjobG8zxZr9UsU_jgwvGxHIeYafzKZpwg', 36, '2027-04-01 11:24:26.243644+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$0FJ2rSnYaQE749kwxa93J8q0LCA66uLEMsN30ySgirY', 37, '2027-04-01 11:24:26.303559+00', '', NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$WVuOTXKxJ0nuFkmz5dXhHJQb4cB08KnLkCYf_vuHxZs', 39, '2027-04-01 11:24:26.364557+00', '', NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$rO7__Hd7XGeG0kEKTDyvHuh8rifM2jKd0fX3ML45xbQ', 40, '2027-04-01 11:24:26.407582+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$5c2bfQMexIx2MoS-l7_dVg82bBL29TQTgP0WbPY2GvY', 41, '2027-04-01 11:24:26.907662+00', '', NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$aXhA5N1RK8npvHCgo9qSWiJNgxGLxGa71M5HkHSkWJU', 42, '2027-04-01 11:24:26.984036+00', '', NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$bgOz4Vvt9VxM3kbmaGyGZC--77pq0_c-nCqFp0ekfsE', 43, '2027-04-01 11:24:27.027846+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$2NJDjHCjN25cQYiMp7xh40h_AzTzk_ZbSy3Z9v4hnOE', 44, '2027-04-01 11:24:27.06572+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$fy87mkNzdO-0lygXcqaVLH_uGKSlRdyK9E4jh3lopkE', 45, '2027-04-01 11:24:27.067464+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$ykzvaCawqSbHDjf5b3NC3Poxw9e3aqw4mod_TbzDm_U', 46, '2027-04-01 11:24:27.128612+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$XzRxPXq0sb6igUFuiEXfrBLXJEJlYT8qaRlEMggOp3g', 47, '2027-04-01 11:24:27.172306+00', '', NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$tPdSO1TfjfuUZuRul8llvQNVDsen4wpX7U8dQz_hS0w', 48, '2027-04-01 11:24:27.262988+00', '', NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$r-2IxTVvvBHdrzSjzPilKZcAPozRK_JB_bKpsqKvMfY', 49, '2027-04-01 11:24:27.317122+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$z_yiwpRKRr1kL4N3-m9V_3tjTq4meIyyrBxvtKB1ZMs', 50, '2027-04-01 11:24:27.370823+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$18H-lwDWWA-HqFNvem7wL_v7a8Fn0oUKvV31q1KojoY', 51, '2027-04-01 11:24:27.375028+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$oxedzLPtQ6f01pRT6etr4cCObpZSt0exYEj0ThMH7TA', 52, '2027-04-01 11:24:27.431841+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$_r0qhSaBi5YL9so71Icjol3H2W7y6pGCJ4ULWxXzII8', 53, '2027-04-01 11:24:27.476893+00', '', NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$ch9tYfXa8u1VM2mp8aWrovXCGHPNrMTxO_Y22VrWZC4', 54, '2027-04-01 11:24:27.677014+00', '', NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$Ef9RzAs9KcR1ql6nV3L2XYlRxJ08tt4e0jeUYJjZsYE', 55, '2027-04-01 11:24:27.718158+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$sZDVrU13Sz7ieGRFvzkoNXDblh2EHxvQzFXcmItrZks', 56, '2027-04-01 11:24:27.757384+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$rCfer8HXNQdYQyS2MHxMU-a2fiUMDge_6dCqf6TFHfo', 57, '2027-04-01 11:24:27.758357+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$ztFLlWZryqkALz76PtVphmQsAe5vI5THMEDrtKaExcE', 58, '2027-04-01 11:24:27.797498+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$KQtGOWlqd6hfzf42wLoNcYucUbiZpkn0Lc9FObfuVUw', 59, '2027-04-01 11:24:27.84287+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$w6iVKtKEYqspS0lfzJOzmbWW4iEbF6fzgKNeoTVQQ9g', 60, '2027-04-01 11:24:27.884408+00', '', NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$VPFoW-R0tV-7zXjUGpqIdpk3BApX-d4f9uosQdrvJUE', 61, '2027-04-01 11:24:27.88576+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$__GizjW-pOjFUsjbAjbHWLlA5obY1cbTs9kQ4RDvNQ4', 62, '2027-04-01 11:24:27.919361+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$TRJZclmOOqFatVTfiYLDqcayPa9Hb-a0pjQgfO4Nyhw', 63, '2027-04-01 11:24:27.922809+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$yboKCPkf2PsQ2zhY-aCfokPz6KC3oh8W2gTUTbEGv7M', 64, '2027-04-01 11:24:27.956326+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$sdlrNeh0TmDyvnpLit05frxv74NNGJov1uiY61XRS3s', 69, '2027-04-01 11:24:33.587163+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$6Od6dWoD5J9a7sDSEGewmMsxV-udRFiis8ls4gSTE3Q', 65, '2027-04-01 11:24:28.038779+00', '', NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$QpLHOtQBU4Jm3g3MiTVXtvWzPty5RMG7TgeDqxS1Vic', 66, '2027-04-01 11:24:33.424059+00', '', NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$f2r_aCwPIFO5uH4zPwXDeLa5SGY5qfFm8THVJCBoQWo', 67, '2027-04-01 11:24:33.489244+00', NULL, NULL),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$g5o9qlBfQBJ3nxnsum8nwjo8gW0eTBIuXvtZP_rFEwc', 68, '2027-04-01 11:24:33.582912+00', NULL, NULL);
INSERT INTO public.matrix_menus OVERRIDING SYSTEM VALUE VALUES
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '', '@ann-4cbce86a:localhost', '$LnFboNB7zjBhx3xxiP-XcO7RsIkr6GCRADU9Vj1uLGU', 1),
	('!_Fnt4PyFcDVsgEFZ4xzU_mw56kqCkSqM7Glh2Y4_o34', '', '@cat-bab123c2:localhost', '$7VNFwGMGVqUVbTUk74Mp5GcWqHGJK-Qagfeo9EqtMak', 2),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$_FgezLJgnpTRqLhOBlleiEyPd9Z750jKdYG2rSBfXCw', '', '$rCy436R9N_63xk8I4DE_1PJEUdTa3Xl7vPAzNb7xorI', 8),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '$_FgezLJgnpTRqLhOBlleiEyPd9Z750jKdYG2rSBfXCw', '@ben-46e3f931:localhost', '$CbNV7XTtQVpxzag78-WRHFuSzrtzcoyrybFilYnEqTY', 9),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '', '@ben-46e3f931:localhost', '$WVuOTXKxJ0nuFkmz5dXhHJQb4cB08KnLkCYf_vuHxZs', 10),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', '', '', '$QpLHOtQBU4Jm3g3MiTVXtvWzPty5RMG7TgeDqxS1Vic', 20);
INSERT INTO public.matrix_rooms VALUES
	('!_Fnt4PyFcDVsgEFZ4xzU_mw56kqCkSqM7Glh2Y4_o34', '@cat-bab123c2:localhost', '$i2hYyoz5eoMpqaVLEhU1F6F6NX4nda3o24I-EdpXeyk', '2026-12-31 11:24:25.219+00', 's27_1_0_1_2_1_3_12_0_1_1_1_1_1', false),
	('!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', NULL, '$sdlrNeh0TmDyvnpLit05frxv74NNGJov1uiY61XRS3s', '2026-12-31 11:24:33.475+00', 's74_1_0_1_2_1_3_12_0_1_1_1_1_1', false);
INSERT INTO public.moves VALUES
	(1, 1, 'Qh1-h8#', '4K1kQ/8/8/8/8/8/8/8 b - - 1 1', '2026-12-31 11:24:13.963638+00'),
	(2, 1, 'Ne4-f6#', '5K1k/8/5N2/8/8/8/8/8 b - - 1 1', '2026-12-31 11:24:14.089685+00'),
	(3, 1, 'Ka1xc3', '7k/8/8/8/8/2K5/8/8 b - - 0 1', '2026-12-31 11:24:14.24073+00'),
	(4, 1, 'Rb1-b2', '7k/p7/8/8/8/8/1R6/K7 b - - 100 80', '2026-12-31 11:24:14.369374+00'),
	(5, 1, 'Rh1-h2', 'k7/p7/8/8/8/8/7R/4K3 b - - 1 1', '2026-12-31 11:24:14.476537+00'),
	(5, 2, 'Ka8-b8', '1k6/p7/8/8/8/8/7R/4K3 w - - 2 2', '2026-12-31 11:24:14.511443+00'),
	(5, 3, 'Rh2-h1', '1k6/p7/8/8/8/8/8/4K2R b - - 3 2', '2026-12-31 11:24:14.546753+00'),
	(5, 4, 'Kb8-a8', 'k7/p7/8/8/8/8/8/4K2R w - - 4 3', '2026-12-31 11:24:14.58437+00'),
	(5, 5, 'Rh1-h2', 'k7/p7/8/8/8/8/7R/4K3 b - - 5 3', '2026-12-31 11:24:14.617003+00'),
	(5, 6, 'Ka8-b8', '1k6/p7/8/8/8/8/7R/4K3 w - - 6 4', '2026-12-31 11:24:14.654083+00'),
	(5, 7, 'Rh2-h1', '1k6/p7/8/8/8/8/8/4K2R b - - 7 4', '2026-12-31 11:24:14.692657+00'),
	(5, 8, 'Kb8-a8', 'k7/p7/8/8/8/8/8/4K2R w - - 8 5', '2026-12-31 11:24:14.726658+00'),
	(6, 1, 'c3xe5', '8/8/3p4/4D3/8/8/8/8 b - - 0 1', '2026-12-31 11:24:14.858834+00'),
	(7, 1, 'b2xa1=Q', '7k/8/8/8/8/8/8/q7 w - - 0 2', '2026-12-31 11:24:14.962218+00'),
	(8, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD b kq - 0 1', '2026-12-31 11:24:15.088855+00'),
	(8, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 2', '2026-12-31 11:24:15.12244+00'),
	(9, 1, 'b3-a4', 'rnbqkbnr/pppppppp/8/8/D7/D1DDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-31 11:24:15.251511+00'),
	(9, 2, 'a7-a6', 'rnbqkbnr/1ppppppp/p7/8/D7/D1DDDDDD/DDDDDDDD/8 w kq - 0 2', '2026-12-31 11:24:15.283416+00'),
	(10, 1, 'a3-a4', 'rnbqkbnr/pppppppp/8/8/D7/1DDDDDDD/DDDDDDDD/8 b kq - 0 1', '2026-12-31 11:24:15.429525+00'),
	(11, 1, 'b3-a4', '8/dddddddd/dddddddd/8/D7/D1DDDDDD/DDDDDDDD/8 b - - 0 1', '2026-12-31 11:24:15.593382+00'),
	(21, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2026-12-31 11:24:17.872007+00'),
	(24, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-04-01 11:24:25.879276+00'),
	(25, 1, 'e2-e4', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/4P3/1P1P1P1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-04-01 11:24:26.735168+00'),
	(26, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-04-01 11:24:27.141829+00'),
	(27, 1, 'e2-e3', 'rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR b KQkq - 0 1', '2027-04-01 11:24:27.443598+00'),
	(27, 2, 'e7-e6', 'rnbqkbnr/p1p3p1/1p1ppp1p/8/8/1P1PPP1P/P1P3P1/RNBQKBNR w KQkq - 0 2', '2027-04-01 11:24:27.483736+00');
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(121, '2581bf5f-07e1-4c5f-9290-7039dcf4fe6a', 23, NULL, 'null', NULL, 'sent', '$LnFboNB7zjBhx3xxiP-XcO7RsIkr6GCRADU9Vj1uLGU', '2027-04-01 11:24:24.236489+00', NULL, NULL, '{}', NULL, false, false),
	(158, '93fffeec-5c3f-44ca-ad60-9cbfa04626a9', 33, 27, 'null', NULL, 'sent', '1621133172378959872', '2027-04-01 11:24:27.48558+00', 'board 27 33', NULL, '{}', NULL, false, true),
	(160, '1384ae3d-a578-4ec8-a49e-03484b00d7b9', 33, 27, 'null', NULL, 'sent', '1621133172676755456', '2027-04-01 11:24:27.560642+00', NULL, NULL, '{}', NULL, false, false),
	(167, '59422a5b-31b2-4196-b846-afcb6734af1a', 23, NULL, 'null', NULL, 'sent', '$w6iVKtKEYqspS0lfzJOzmbWW4iEbF6fzgKNeoTVQQ9g', '2027-04-01 11:24:27.648121+00', NULL, NULL, '{}', NULL, false, false),
	(166, '5f97a3ce-dc63-4857-ab85-08c8a2a480b5', 1, NULL, 'null', NULL, 'sent', '1621133173087797248', '2027-04-01 11:24:27.646674+00', NULL, NULL, '{}', NULL, false, false),
	(170, '65f7599c-418e-452f-b662-b674e34dd65d', 1, 29, 'null', 35, 'sent', '1621133174400614400', '2027-04-01 11:24:27.951227+00', 'challenge 29', NULL, '{}', NULL, false, false),
	(172, 'fdc63f63-5704-472a-8317-0f0220002991', 1, NULL, 'null', NULL, 'sent', '1621133174484500480', '2027-04-01 11:24:27.955337+00', 'challenge 28', NULL, '{}', NULL, false, false),
	(171, 'd52a057d-1ad3-405b-909d-4d5be4e503ce', 35, 29, 'null', NULL, 'sent', '1621133174488694784', '2027-04-01 11:24:27.95449+00', 'board 29 35', NULL, '{}', NULL, false, true),
	(173, '2c7200da-25c5-428c-8d96-5ae623b1e997', 23, NULL, 'null', NULL, 'sent', '$6Od6dWoD5J9a7sDSEGewmMsxV-udRFiis8ls4gSTE3Q', '2027-04-01 11:24:27.956152+00', NULL, NULL, '{}', NULL, false, false),
	(174, '2ccaf1e4-6148-4adb-8194-5a7983fe8d54', 1, NULL, 'null', NULL, 'sent', '1621133174719381504', '2027-04-01 11:24:28.044811+00', NULL, NULL, '{}', NULL, false, false),
	(175, 'd624aeaf-0d5e-47c6-a8e9-fb58972f564c', 1, NULL, 'null', NULL, 'sent', '1621133182298488832', '2027-04-01 11:24:29.76916+00', 'daily 1', NULL, '{}', NULL, false, false),
	(177, '0ba1754c-4271-4e54-a113-05f0fa5e18a8', 37, NULL, 'null', NULL, 'sent', '1621133183913295872', '2027-04-01 11:24:30.236723+00', NULL, NULL, '{}', NULL, false, false),
	(179, 'aacd73e9-9712-4c5b-a8df-811cd7582bda', 39, 31, 'null', NULL, 'sent', '1621133188489281536', '2027-04-01 11:24:31.319019+00', 'challenge 31', NULL, '{}', NULL, false, false),
	(180, '1c7a5ddb-952e-4b93-bf8d-7ce564d26927', 39, 31, 'null', NULL, 'sent', '1621133188531224576', '2027-04-01 11:24:31.323747+00', 'board 31 39', NULL, '{}', NULL, false, true),
	(202, '69f30ec8-151c-4e00-bc51-e8fe5b3c862b', 1, NULL, '{"game": null, "kind": "plain", "text": [{"plain": "Moderator "}, {"name": 9}, {"plain": " set the club''s language to "}, {"plain": "English"}, {"plain": ". Each player chooses their own with "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 11:24:33.526326+00', NULL, NULL, '{9}', NULL, false, false),
	(124, '360f6124-0d5c-4209-a6d8-80c17eedc9ad', 24, NULL, 'null', NULL, 'sent', '$7VNFwGMGVqUVbTUk74Mp5GcWqHGJK-Qagfeo9EqtMak', '2027-04-01 11:24:24.868923+00', NULL, NULL, '{}', NULL, false, false),
	(137, '6f15798f-79d1-47b1-b593-b7ab9a3c365f', 23, NULL, 'null', NULL, 'sent', '$WVuOTXKxJ0nuFkmz5dXhHJQb4cB08KnLkCYf_vuHxZs', '2027-04-01 11:24:26.302741+00', NULL, NULL, '{}', NULL, false, false),
	(157, '5eeee7e7-6c22-4d40-b033-87c27350876e', 33, 27, 'null', NULL, 'sent', '1621133172257325056', '2027-04-01 11:24:27.445449+00', NULL, NULL, '{}', NULL, false, true),
	(176, '84691ec8-5410-4e9e-ac9e-592fab9642f9', 1, NULL, 'null', NULL, 'sent', '1621133182298488832', '2027-04-01 11:24:29.958336+00', NULL, NULL, '{}', NULL, true, false),
	(178, '80f01e64-a240-4d9b-a1ff-ca9c976d4781', 38, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Challenge 30"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges "}, {"ping": 6}, {"plain": " to "}, {"bold": "Chaughts"}, {"plain": ": "}, {"plain": "chess pieces that capture by jumping"}, {"plain": "."}, {"plain": " "}, {"plain": "The sides are about even."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It expires "}, {"time": "2027-04-08T11:24:30.261963Z"}, {"plain": ". Until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 30]}, "emphasis": "main"}, {"label": "Decline", "command": {"respond": ["decline", 30]}, "emphasis": "plain"}, {"label": "Cancel", "command": {"respond": ["cancel", 30]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["chaughts", 0]}, "emphasis": "plain"}]], "envelope": {"topic": "challenge 30", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 11:24:30.267031+00', NULL, NULL, '{9,6}', 'challenge 30', false, false),
	(143, '08316936-ed62-4cb3-bd97-53828372c7d0', 1, NULL, 'null', NULL, 'sent', '1621133169593942016', '2027-04-01 11:24:26.819658+00', NULL, NULL, '{}', NULL, false, false),
	(144, '832f5970-4903-420c-ad62-f4ca5f4f938e', 23, NULL, 'null', NULL, 'sent', '$5c2bfQMexIx2MoS-l7_dVg82bBL29TQTgP0WbPY2GvY', '2027-04-01 11:24:26.820503+00', NULL, NULL, '{}', NULL, false, false),
	(116, 'f90a0a05-5f46-4d9a-9aa8-400026ad3e6f', 22, 21, '{"game": 21, "kind": "plain", "text": [{"bold": "Game 21"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"ping": 7}, {"plain": ", it is your move against "}, {"name": 6}, {"plain": "."}, {"plain": " "}, {"plain": "Your time is up. A move still counts, but you lose on time "}, {"time": "2027-01-08T11:24:17.871377Z"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Move", "command": {"game": [[21, 1], {"pick": ["", 0]}]}, "emphasis": "main"}, {"label": "Show the board", "command": {"game": [[21, null], "board"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'set_aside', NULL, '2027-01-01 11:24:19.709708+00', NULL, NULL, '{7,6}', NULL, false, false),
	(123, '46ed25c6-4646-4c2a-9cd7-c10b30ba8a87', 1, NULL, 'null', NULL, 'sent', '1621133159703773184', '2027-04-01 11:24:24.463524+00', NULL, NULL, '{}', NULL, false, false),
	(122, '8625f1a8-dbdf-4e34-9044-29a79781a778', 23, NULL, 'null', NULL, 'sent', '$RLmwpQoiLXjRPHdC_fNf6bP1fA-gLY2tvEEOGaa7xuk', '2027-04-01 11:24:24.462782+00', NULL, NULL, '{}', NULL, false, false),
	(125, '27188bb8-5f94-472e-ac64-aa2bda8841db', 24, NULL, 'null', NULL, 'sent', '$i2hYyoz5eoMpqaVLEhU1F6F6NX4nda3o24I-EdpXeyk', '2027-04-01 11:24:25.19466+00', NULL, NULL, '{}', NULL, false, false),
	(129, '30edab6a-4d6c-49b1-ad01-7bbcadef4f37', 1, 24, 'null', 26, 'sent', '1621133163990351872', '2027-04-01 11:24:25.482939+00', 'challenge 24', NULL, '{}', NULL, false, false),
	(128, 'b6eda8b1-94fb-4e26-943c-cd9e2b903be5', 23, 24, 'null', 25, 'sent', '$_FgezLJgnpTRqLhOBlleiEyPd9Z750jKdYG2rSBfXCw', '2027-04-01 11:24:25.481818+00', NULL, NULL, '{}', NULL, false, false),
	(145, '3ff85105-5cd6-4c60-8da8-88b6103774a8', 1, NULL, 'null', NULL, 'sent', '1621133169673633792', '2027-04-01 11:24:26.836962+00', NULL, NULL, '{}', NULL, false, false),
	(181, '86e0e96e-33bc-4273-a3b1-050415eb5984', 1, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of "}, {"plain": "Chaughts"}, {"plain": ": "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "Nobody has joined yet."}], "board": null, "sides": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "envelope": {"topic": "tournament 4 1", "answers": null, "editing": "allowed", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 11:24:33.308527+00', NULL, NULL, '{9}', 'tournament 4 1', false, false),
	(189, 'c483c1a9-e9df-4467-add3-3e0ca0bf488f', 1, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of "}, {"plain": "Chaughts"}, {"plain": ": "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "It has begun."}, {"plain": "\n"}, {"plain": "3 players: "}, {"name": 6}, {"plain": ", "}, {"name": 7}, {"plain": ", "}, {"name": 9}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "envelope": {"topic": "tournament 4 1", "answers": null, "editing": "is_an_edit", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 11:24:33.406234+00', NULL, NULL, '{9,6,7,9}', 'tournament 4 1', true, false),
	(190, 'fe51e5e2-90f1-41e2-8673-6b11c2e4e72d', 23, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"name": 9}, {"plain": " invites up to 64 players to a Swiss of "}, {"plain": "Chaughts"}, {"plain": ": "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "Each pairing is two games, one with each side, and running out of time loses at once."}, {"plain": "\n"}, {"plain": "It has begun."}, {"plain": "\n"}, {"plain": "3 players: "}, {"name": 6}, {"plain": ", "}, {"name": 7}, {"plain": ", "}, {"name": 9}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Join", "command": {"tournament": [4, "join"]}, "emphasis": "main"}, {"label": "Leave", "command": {"tournament": [4, "leave"]}, "emphasis": "plain"}, {"label": "Players", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Start", "command": {"tournament": [4, "start"]}, "emphasis": "plain"}]], "envelope": {"topic": "tournament 4 23", "answers": null, "editing": "is_an_edit", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 11:24:33.409905+00', NULL, NULL, '{9,6,7,9}', 'tournament 4 23', true, false),
	(191, 'f32f7f7d-c5dc-4d85-8687-1f60881054ee', 1, 32, '{"game": 32, "kind": "plain", "text": [{"bold": "Game 32"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 6}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"ping": 7}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It counts for tournament "}, {"plain": "4"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": "challenge 32", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": {"command": "", "has_onlookers": true}}, "language": "en", "time_zone": null, "attachment": null, "thread_title": [{"plain": "Game "}, {"plain": "32"}, {"plain": ": "}, {"name": 6}, {"plain": " vs "}, {"name": 7}]}', 40, 'pending', NULL, '2027-04-01 11:24:33.415876+00', NULL, NULL, '{6,7,6,7}', 'challenge 32', false, false),
	(182, '0a33f198-34d6-419f-be25-78136f522505', 23, NULL, 'null', NULL, 'sent', '$QpLHOtQBU4Jm3g3MiTVXtvWzPty5RMG7TgeDqxS1Vic', '2027-04-01 11:24:33.310361+00', 'tournament 4 23', NULL, '{}', NULL, false, false),
	(127, '86bb0de8-5831-4f93-acd0-7eacf27e6c71', 23, NULL, 'null', NULL, 'sent', '$N7oBXOk055pE5PweELrlBEcQ3DsOAnZABXxSC_KFJ88', '2027-04-01 11:24:25.290061+00', NULL, NULL, '{}', NULL, false, false),
	(126, '4bbcac23-6c22-42de-937c-485e42e292f2', 1, NULL, 'null', NULL, 'sent', '1621133163176656896', '2027-04-01 11:24:25.28934+00', NULL, NULL, '{}', NULL, false, false),
	(136, '79108c18-2d4a-4057-ba1e-a94c26931a27', 25, 24, 'null', NULL, 'sent', '$CbNV7XTtQVpxzag78-WRHFuSzrtzcoyrybFilYnEqTY', '2027-04-01 11:24:26.090993+00', NULL, NULL, '{}', NULL, false, false),
	(131, 'add27094-bd7d-48ff-8444-46e399b93740', 26, 24, 'null', NULL, 'sent', '1621133164053266432', '2027-04-01 11:24:25.485629+00', NULL, NULL, '{}', NULL, false, false),
	(130, '53a4cc07-06d7-4b21-a028-46f488c9e9b4', 25, 24, 'null', NULL, 'sent', '$252JqCy58xZ4XbLKULz8T_p5JErI-nke_WgZR06hQRI', '2027-04-01 11:24:25.484881+00', NULL, NULL, '{}', NULL, false, false),
	(132, '4cef23d5-d0c1-4627-8fe4-bbd084ce649d', 25, 24, 'null', NULL, 'sent', '$q1HR8JugzoETe9ky5DEtdXOj6cGFDBwm10aBgyivoT4', '2027-04-01 11:24:25.487441+00', NULL, NULL, '{}', NULL, false, true),
	(133, 'dd3a7ac0-5a99-471c-a3a5-9f797a74fa6a', 26, 24, 'null', NULL, 'sent', '1621133164095209472', '2027-04-01 11:24:25.488123+00', NULL, NULL, '{}', NULL, false, true),
	(134, 'e90fcbfb-5e96-4d06-980a-d7f3f5c800e6', 26, 24, 'null', NULL, 'sent', '1621133165668073472', '2027-04-01 11:24:25.880814+00', 'board 24 26', NULL, '{}', NULL, false, true),
	(135, 'aea486ec-621d-4995-9d70-4b69b0dd21a5', 25, 24, 'null', NULL, 'sent', '$rCy436R9N_63xk8I4DE_1PJEUdTa3Xl7vPAzNb7xorI', '2027-04-01 11:24:25.881495+00', NULL, NULL, '{}', NULL, false, true),
	(151, '49ba99b5-d719-491c-b43b-02d0372b3506', 32, 26, 'null', NULL, 'sent', '1621133170961285120', '2027-04-01 11:24:27.144146+00', 'board 26 32', NULL, '{}', NULL, false, true),
	(153, 'f2e3a337-6f42-476d-b1ff-4f7afcfe7bfd', 23, NULL, 'null', NULL, 'sent', '$tPdSO1TfjfuUZuRul8llvQNVDsen4wpX7U8dQz_hS0w', '2027-04-01 11:24:27.19192+00', NULL, NULL, '{}', NULL, false, false),
	(152, 'e3705262-58f8-4d86-83e4-d46740fbe27e', 1, NULL, 'null', NULL, 'sent', '1621133171158417408', '2027-04-01 11:24:27.189967+00', NULL, NULL, '{}', NULL, false, false),
	(154, 'f6143e11-9912-40f3-9296-d194e21a36b2', 1, 27, 'null', 33, 'sent', '1621133171925975040', '2027-04-01 11:24:27.368257+00', 'challenge 27', NULL, '{}', NULL, false, false),
	(156, '69dbc3d7-8c4b-4ad7-87d0-3f5e2595d2de', 23, 27, 'null', NULL, 'sent', '$_r0qhSaBi5YL9so71Icjol3H2W7y6pGCJ4ULWxXzII8', '2027-04-01 11:24:27.374329+00', NULL, NULL, '{}', NULL, false, false),
	(155, 'a414bbb1-0558-45c5-b89a-7f79d88d9fa9', 33, 27, 'null', NULL, 'sent', '1621133172051804160', '2027-04-01 11:24:27.373086+00', NULL, NULL, '{}', NULL, false, true),
	(161, 'fd3403b1-f2e5-412c-8fa1-c4e77fe27877', 33, 27, 'null', NULL, 'sent', '1621133172714504192', '2027-04-01 11:24:27.569444+00', NULL, NULL, '{}', NULL, false, false),
	(138, 'a7d40b4a-4fd1-4699-9f21-0f7143e480b1', 27, NULL, 'null', NULL, 'sent', 'a7d40b4a4fd146999f210f7143e480b1', '2027-04-01 11:24:26.499802+00', NULL, NULL, '{}', NULL, false, false),
	(142, '86a72167-a332-4fd8-a72e-4ef3c01a2ebb', 27, 25, 'null', NULL, 'sent', '86a72167a3324fd8a72e4ef3c01a2ebb', '2027-04-01 11:24:26.737491+00', NULL, NULL, '{}', NULL, false, true),
	(192, 'e9f97af1-6007-4734-be48-a08889d6e8b2', 40, 32, '{"game": 32, "kind": "board", "text": [{"bold": "Game 32"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "Tournament 4: Summer cup"}, {"plain": ", round 1, "}, {"plain": "casual"}, {"plain": ": "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", once with each side."}, {"plain": "\n"}, {"ping": 6}, {"plain": " to move ("}, {"plain": "White"}, {"plain": "), due "}, {"time": "2027-04-06T11:24:33.418087Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false, "names_turn": true}, "sides": {"names": [{"name": 6}, {"name": 7}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "choices": [[{"label": "Pawn a2", "command": {"game": [[32, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[32, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[32, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[32, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[32, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[32, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[32, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[32, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[32, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[32, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rook h1-h2", "command": {"game": [[32, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1-d2", "command": {"game": [[32, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[32, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[32, null], "menu"]}, "emphasis": "plain"}]], "envelope": {"topic": "board 32 40", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 11:24:33.422212+00', NULL, NULL, '{6,7,6,6,7}', 'board 32 40', false, true),
	(193, 'a6c35e75-cda1-4ed8-9fb8-33701718668b', 1, 33, '{"game": 33, "kind": "plain", "text": [{"bold": "Game 33"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 7}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"ping": 6}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It counts for tournament "}, {"plain": "4"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": "challenge 33", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": {"command": "", "has_onlookers": true}}, "language": "en", "time_zone": null, "attachment": null, "thread_title": [{"plain": "Game "}, {"plain": "33"}, {"plain": ": "}, {"name": 7}, {"plain": " vs "}, {"name": 6}]}', 41, 'pending', NULL, '2027-04-01 11:24:33.423886+00', NULL, NULL, '{7,6,7,6}', 'challenge 33', false, false),
	(194, '15731542-5d5e-44a0-8896-817bb11a51d8', 41, 33, '{"game": 33, "kind": "board", "text": [{"bold": "Game 33"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": "\n"}, {"bold": "Tournament 4: Summer cup"}, {"plain": ", round 1, "}, {"plain": "casual"}, {"plain": ": "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ", once with each side."}, {"plain": "\n"}, {"ping": 7}, {"plain": " to move ("}, {"plain": "White"}, {"plain": "), due "}, {"time": "2027-04-06T11:24:33.424278Z"}, {"plain": "."}], "board": {"fen": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "marks": "none", "theme": "brown", "warns": true, "bottom": "white", "variant": "chaughts", "with_text": false, "names_turn": true}, "sides": {"names": [{"name": 7}, {"name": 6}], "start": "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1", "halves": null, "promotions": ""}, "choices": [[{"label": "Pawn a2", "command": {"game": [[33, 0], {"pick": ["a2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn b3", "command": {"game": [[33, 0], {"pick": ["b3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn c2", "command": {"game": [[33, 0], {"pick": ["c2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn d3", "command": {"game": [[33, 0], {"pick": ["d3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn e2", "command": {"game": [[33, 0], {"pick": ["e2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn f3", "command": {"game": [[33, 0], {"pick": ["f3-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn g2", "command": {"game": [[33, 0], {"pick": ["g2-…", 0]}]}, "emphasis": "plain"}, {"label": "Pawn h3", "command": {"game": [[33, 0], {"pick": ["h3-…", 0]}]}, "emphasis": "plain"}, {"label": "Knight b1", "command": {"game": [[33, 0], {"pick": ["Nb1-…", 0]}]}, "emphasis": "plain"}, {"label": "Bishop c1", "command": {"game": [[33, 0], {"pick": ["Bc1-…", 0]}]}, "emphasis": "plain"}, {"label": "Rook h1-h2", "command": {"game": [[33, 0], {"pick": ["Rh1-h2", 0]}]}, "emphasis": "plain"}, {"label": "Queen d1-d2", "command": {"game": [[33, 0], {"pick": ["Qd1-d2", 0]}]}, "emphasis": "plain"}, {"label": "King e1", "command": {"game": [[33, 0], {"pick": ["Ke1-…", 0]}]}, "emphasis": "plain"}], [{"label": "More", "command": {"game": [[33, null], "menu"]}, "emphasis": "plain"}]], "envelope": {"topic": "board 33 41", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 11:24:33.428787+00', NULL, NULL, '{6,7,7,7,6}', 'board 33 41', false, true),
	(139, '56525c25-4dab-4ec2-a23b-0c91865036a4', 27, 25, 'null', 28, 'sent', '56525c254dab4ec2a23b0c91865036a4', '2027-04-01 11:24:26.53613+00', NULL, NULL, '{}', NULL, false, false),
	(140, '284ef379-ca6a-4749-8a42-386af8fce36b', 27, 25, 'null', NULL, 'sent', '284ef379ca6a47498a42386af8fce36b', '2027-04-01 11:24:26.540328+00', NULL, NULL, '{}', NULL, false, false),
	(141, 'c58a7262-5d99-457a-90af-9e05ec8a04e5', 27, 25, 'null', NULL, 'sent', 'c58a72625d99457a90af9e05ec8a04e5', '2027-04-01 11:24:26.543845+00', NULL, NULL, '{}', NULL, false, true),
	(195, '3f84f00a-1138-4562-be73-9bff463659fe', 1, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}, {"plain": "\n"}, {"ping": 9}, {"plain": " has a bye in round 1, which scores 2 points."}, {"plain": "\n"}, {"plain": "Round 1 · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ": games "}, {"plain": "32"}, {"thread": 32}, {"plain": " and "}, {"plain": "33"}, {"thread": 33}], "board": null, "sides": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Join late", "command": {"tournament": [4, "join"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 11:24:33.430616+00', NULL, NULL, '{9,6,7}', NULL, false, false),
	(196, 'db274832-6dd9-41dc-9b82-89650a6894b5', 23, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Tournament 4: Summer cup"}, {"plain": " · "}, {"plain": "It has begun, with 3 players and 3 rounds. Games start by themselves, up to 4 at a time for each player."}, {"plain": "\n"}, {"ping": 9}, {"plain": " has a bye in round 1, which scores 2 points."}, {"plain": "\n"}, {"plain": "Round 1 · "}, {"name": 6}, {"plain": " vs "}, {"name": 7}, {"plain": ": games "}, {"plain": "32"}, {"thread": 32}, {"plain": " and "}, {"plain": "33"}, {"thread": 33}], "board": null, "sides": null, "choices": [[{"label": "Standings", "command": {"tournament": [4, {"standings": 0}]}, "emphasis": "plain"}, {"label": "Join late", "command": {"tournament": [4, "join"]}, "emphasis": "plain"}]], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 11:24:33.431116+00', NULL, NULL, '{9,6,7}', NULL, false, false),
	(203, 'f29797e9-2717-45dd-8421-a0bde1b7e53b', 39, 36, '{"game": 36, "kind": "plain", "text": [{"bold": "Game 36"}, {"plain": " · "}, {"plain": "Chaughts"}, {"plain": " has begun: "}, {"name": 1}, {"plain": " ("}, {"plain": "White"}, {"plain": ")"}, {"plain": " vs "}, {"name": 6}, {"plain": " ("}, {"plain": "Black"}, {"plain": ")"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "no clock"}, {"plain": "."}, {"plain": " "}, {"plain": "Games against the computer are never rated."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": "challenge 36", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": [{"plain": "Practice: "}, {"name": 6}]}', NULL, 'pending', NULL, '2027-04-01 11:24:33.556919+00', NULL, NULL, '{1,6,6}', 'challenge 36', false, false),
	(147, '64dff855-0f3f-4dd4-9148-5a9fc3012e9d', 23, NULL, 'null', NULL, 'sent', '$aXhA5N1RK8npvHCgo9qSWiJNgxGLxGa71M5HkHSkWJU', '2027-04-01 11:24:26.91704+00', NULL, NULL, '{}', NULL, false, false),
	(146, '7a279e5b-4d94-4567-b24f-97c93b3fe2f9', 1, NULL, 'null', NULL, 'sent', '1621133170000789504', '2027-04-01 11:24:26.916055+00', NULL, NULL, '{}', NULL, false, false),
	(148, 'c366f3cd-2fb4-44b0-ab17-4036af8dafe9', 1, 26, 'null', 32, 'sent', '1621133170684461056', '2027-04-01 11:24:27.072372+00', 'challenge 26', NULL, '{}', NULL, false, false),
	(150, 'a61663a3-e9e6-4257-9b09-d7c93c2643fe', 23, 26, 'null', NULL, 'sent', '$XzRxPXq0sb6igUFuiEXfrBLXJEJlYT8qaRlEMggOp3g', '2027-04-01 11:24:27.079971+00', NULL, NULL, '{}', NULL, false, false),
	(149, 'de896eec-ff75-44ed-a9a4-8d5e6d36394f', 32, 26, 'null', NULL, 'sent', '1621133170818678784', '2027-04-01 11:24:27.078585+00', NULL, NULL, '{}', NULL, false, true),
	(159, '8210d56f-5fa3-4457-bd5e-29296be3a30e', 33, 27, 'null', NULL, 'sent', '1621133172546732032', '2027-04-01 11:24:27.528303+00', NULL, NULL, '{}', NULL, false, false),
	(162, 'f3c97fb7-e9bc-402b-8721-b3b2edd2d057', 1, NULL, 'null', NULL, 'sent', '1621133172886470656', '2027-04-01 11:24:27.605458+00', 'tournament 3 1', NULL, '{}', NULL, false, false),
	(163, '89d534ea-b74c-46ea-a020-e1776e80b5df', 23, NULL, 'null', NULL, 'sent', '$ch9tYfXa8u1VM2mp8aWrovXCGHPNrMTxO_Y22VrWZC4', '2027-04-01 11:24:27.606351+00', 'tournament 3 23', NULL, '{}', NULL, false, false),
	(169, 'd21635fb-88f7-4d4a-aefd-f885fc3bc7b9', 34, 28, 'null', NULL, 'sent', '1621133174413197312', '2027-04-01 11:24:27.94988+00', 'board 28 34', NULL, '{}', NULL, false, true),
	(168, '215ba1cb-3b1e-4e78-bb31-c799c41c9cc3', 1, 28, 'null', 34, 'sent', '1621133174358671360', '2027-04-01 11:24:27.945291+00', NULL, NULL, '{}', NULL, false, false),
	(164, '6d61c0b9-fa4b-46d7-95ad-0001c39001b1', 1, NULL, 'null', NULL, 'sent', '1621133172886470656', '2027-04-01 11:24:27.630316+00', NULL, NULL, '{}', NULL, true, false),
	(165, '7447e489-10d5-4f92-805e-97bdabe98e7b', 23, NULL, 'null', NULL, 'sent', '$ch9tYfXa8u1VM2mp8aWrovXCGHPNrMTxO_Y22VrWZC4', '2027-04-01 11:24:27.631234+00', NULL, NULL, '{}', NULL, true, false),
	(197, '001d01e0-7eb9-409d-b240-c370fc0cb021', 1, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Challenge 34"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges anyone to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": "}, {"plain": "16 orthogonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "White has a small advantage."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It expires "}, {"time": "2027-04-08T11:24:33.446979Z"}, {"plain": ". Until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 34]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 34]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "envelope": {"topic": "challenge 34", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 11:24:33.454002+00', NULL, NULL, '{9}', 'challenge 34', false, false),
	(198, '96bc066a-643b-43b4-b8a8-64265e1cd780', 23, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Challenge 34"}, {"plain": " · "}, {"name": 9}, {"plain": " challenges anyone to "}, {"bold": "Chess vs orthogonal"}, {"plain": ": "}, {"plain": "16 orthogonal men"}, {"plain": " (White) vs "}, {"plain": "chess army"}, {"plain": " (Black)"}, {"plain": "."}, {"plain": " "}, {"plain": "White has a small advantage."}, {"plain": "\n"}, {"plain": "Sides at random"}, {"plain": ", "}, {"plain": "casual"}, {"plain": ", "}, {"plain": "5 days a move"}, {"plain": "."}, {"plain": " "}, {"plain": "It expires "}, {"time": "2027-04-08T11:24:33.446979Z"}, {"plain": ". Until then, "}, {"command": "accept"}, {"plain": " starts the game."}], "board": null, "sides": null, "choices": [[{"label": "Accept", "command": {"respond": ["accept", 34]}, "emphasis": "main"}, {"label": "Cancel", "command": {"respond": ["cancel", 34]}, "emphasis": "plain"}, {"label": "Rules", "command": {"rules": ["vs-orthogonal", 0]}, "emphasis": "plain"}]], "envelope": {"topic": "challenge 34", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "en", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 11:24:33.456612+00', NULL, NULL, '{9}', 'challenge 34', false, false),
	(199, '1fa71526-a187-42b4-ac65-2718b6a2ec0b', 1, NULL, '{"game": null, "kind": "plain", "text": [{"plain": "Модератор "}, {"name": 9}, {"plain": " выбирает язык клуба: "}, {"plain": "Русский"}, {"plain": ". Свой язык каждый игрок выбирает в "}, {"command": "settings"}, {"plain": "."}], "board": null, "sides": null, "choices": [], "envelope": {"topic": null, "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "ru", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 11:24:33.477671+00', NULL, NULL, '{9}', NULL, false, false),
	(200, '73054a82-7ea5-44dc-ab8c-0b8817f34913', 1, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Вызов 35"}, {"plain": " · "}, {"name": 7}, {"plain": " вызывает любого желающего. Игра — "}, {"bold": "Шахматы против 24 шашек"}, {"plain": ": "}, {"plain": "у белых "}, {"plain": "24 диагональные шашки"}, {"plain": ", у чёрных "}, {"plain": "шахматы"}, {"plain": "."}, {"plain": " "}, {"plain": "У белых шансы намного выше."}, {"plain": "\n"}, {"plain": "Цвет по жребию"}, {"plain": ", "}, {"plain": "без рейтинга"}, {"plain": ", "}, {"plain": "5 дней на ход"}, {"plain": "."}, {"plain": " "}, {"plain": "Срок вызова истекает "}, {"time": "2027-04-08T11:24:33.493727Z"}, {"plain": "; до тех пор партию можно начать командой "}, {"command": "accept"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Принять", "command": {"respond": ["accept", 35]}, "emphasis": "main"}, {"label": "Отменить", "command": {"respond": ["cancel", 35]}, "emphasis": "plain"}, {"label": "Правила", "command": {"rules": ["vs-checkers-24", 0]}, "emphasis": "plain"}]], "envelope": {"topic": "challenge 35", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "ru", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 11:24:33.500619+00', NULL, NULL, '{7}', 'challenge 35', false, false),
	(201, '3569493b-7b1a-455c-807d-89dab23d5e7d', 23, NULL, '{"game": null, "kind": "plain", "text": [{"bold": "Вызов 35"}, {"plain": " · "}, {"name": 7}, {"plain": " вызывает любого желающего. Игра — "}, {"bold": "Шахматы против 24 шашек"}, {"plain": ": "}, {"plain": "у белых "}, {"plain": "24 диагональные шашки"}, {"plain": ", у чёрных "}, {"plain": "шахматы"}, {"plain": "."}, {"plain": " "}, {"plain": "У белых шансы намного выше."}, {"plain": "\n"}, {"plain": "Цвет по жребию"}, {"plain": ", "}, {"plain": "без рейтинга"}, {"plain": ", "}, {"plain": "5 дней на ход"}, {"plain": "."}, {"plain": " "}, {"plain": "Срок вызова истекает "}, {"time": "2027-04-08T11:24:33.493727Z"}, {"plain": "; до тех пор партию можно начать командой "}, {"command": "accept"}, {"plain": "."}], "board": null, "sides": null, "choices": [[{"label": "Принять", "command": {"respond": ["accept", 35]}, "emphasis": "main"}, {"label": "Отменить", "command": {"respond": ["cancel", 35]}, "emphasis": "plain"}, {"label": "Правила", "command": {"rules": ["vs-checkers-24", 0]}, "emphasis": "plain"}]], "envelope": {"topic": "challenge 35", "answers": null, "editing": "never", "is_asked_for": false, "quiet_thread": null}, "language": "ru", "time_zone": null, "attachment": null, "thread_title": null}', NULL, 'pending', NULL, '2027-04-01 11:24:33.506479+00', NULL, NULL, '{7}', 'challenge 35', false, false);
INSERT INTO public.places OVERRIDING SYSTEM VALUE VALUES
	(26, 'discord', 'thread', '1621133163990351872', 1, 1, 24, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(16, 'discord', 'thread', '1588155828609744896', 1, 1, 17, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(2, 'discord', 'thread', '1588155819722014720', 1, 1, 1, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(6, 'discord', 'thread', '1588155821882081280', 1, 1, 5, false, '-infinity', 9, 0, NULL, NULL, NULL, NULL),
	(13, 'discord', 'thread', '1588155827053658112', 1, 1, 12, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(31, 'discord', 'channel', '1621133169845600256', 1, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(3, 'discord', 'thread', '1588155820267274240', 1, 1, 2, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(17, 'discord', 'thread', '1588155829163393024', 1, 1, 18, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(10, 'discord', 'thread', '1588155825149444096', 1, 1, 9, false, '-infinity', 5, 0, NULL, NULL, NULL, NULL),
	(25, 'matrix', 'thread', '!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc $_FgezLJgnpTRqLhOBlleiEyPd9Z750jKdYG2rSBfXCw', 1, 23, 24, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(7, 'discord', 'thread', '1588155823505276928', 1, 1, 6, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(4, 'discord', 'thread', '1588155820892225536', 1, 1, 3, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(18, 'discord', 'thread', '1588155829381496832', 1, 1, 19, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(24, 'matrix', 'direct', '@cat-bab123c2:localhost', NULL, NULL, NULL, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(5, 'discord', 'thread', '1588155821445873664', 1, 1, 4, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(8, 'discord', 'thread', '1588155823924707328', 1, 1, 7, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(11, 'discord', 'thread', '1588155825803755520', 1, 1, 10, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(19, 'discord', 'thread', '1588155829767372800', 1, 1, 20, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(9, 'discord', 'thread', '1588155824369303552', 1, 1, 8, false, '-infinity', 4, 0, NULL, NULL, NULL, NULL),
	(22, 'discord', 'direct', '1588155806438653954', NULL, NULL, NULL, true, '2027-01-01 11:24:20.723629+00', 2, 1, NULL, NULL, NULL, NULL),
	(12, 'discord', 'thread', '1588155826399346688', 1, 1, 11, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(14, 'discord', 'thread', '1588155828160954368', 1, 1, 15, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(28, 'terminal', 'thread', NULL, 3, 27, 25, true, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(15, 'discord', 'thread', '1588155828332920832', 1, 1, 16, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(20, 'discord', 'thread', '1588155836130131968', 1, 1, 21, false, '-infinity', 4, 0, NULL, NULL, NULL, NULL),
	(21, 'discord', 'thread', '1588155836587311104', 1, 1, 22, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(1, 'discord', 'channel', '1588155806438653952', 1, NULL, NULL, false, '2027-04-01 11:24:34.321488+00', 58, 1, 23, NULL, NULL, NULL),
	(32, 'discord', 'thread', '1621133170684461056', 1, 1, 26, false, '-infinity', 2, 0, NULL, NULL, NULL, NULL),
	(27, 'terminal', 'channel', '#terminal room', 3, NULL, NULL, false, '-infinity', 3, 0, NULL, NULL, NULL, NULL),
	(29, 'discord', 'direct', '1588155819155783680', NULL, NULL, NULL, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(40, 'discord', 'thread', NULL, 1, 1, 32, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(41, 'discord', 'thread', NULL, 1, 1, 33, false, '-infinity', 0, 0, NULL, NULL, NULL, NULL),
	(34, 'discord', 'thread', '1621133174358671360', 1, 1, 28, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(37, 'discord', 'channel', '1621133183829409793', 7, NULL, NULL, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(33, 'discord', 'thread', '1621133171925975040', 1, 1, 27, false, '-infinity', 6, 0, NULL, NULL, NULL, NULL),
	(23, 'matrix', 'channel', '!WNBqLayZN9HaMH_XiXIkzFDMlQhwU0R4mBBp-4rP4Sc', 1, NULL, NULL, false, '2027-04-01 11:24:37.553127+00', 13, 0, 1, 2, NULL, true),
	(39, 'discord', 'direct', '1588155806438653953', NULL, NULL, NULL, false, '2027-04-01 11:24:34.569979+00', 3, 1, NULL, NULL, NULL, NULL),
	(35, 'discord', 'thread', '1621133174400614400', 1, 1, 29, false, '-infinity', 1, 0, NULL, NULL, NULL, NULL),
	(38, 'discord', 'channel', '1621133183967821824', 1, NULL, NULL, true, '2027-04-01 11:24:33.291735+00', 4, 2, NULL, NULL, NULL, NULL);
INSERT INTO public.platforms VALUES
	('terminal', '2027-04-01 11:24:26.757058+00', '-infinity', '-infinity'),
	('discord', '2027-04-01 11:24:31.815906+00', '-infinity', '-infinity'),
	('matrix', '2027-04-01 11:24:31.885097+00', '2027-03-25 11:24:19.811954+00', '2027-04-01 11:24:21.827965+00');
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
	(16, 'dave', '{"theme": "color_blind", "confirm": true, "automove": true, "time_zone": "Europe/Berlin", "text_board": true, "orientation": "black", "dm_reminders": true, "skips_last_look": false}', '{"absences": [{"from": "2027-04-01T11:24:26.795200Z", "until": "2027-04-11T11:24:26.795200Z"}]}', NULL, '{"fen": "rnb1kb1r/p1p1p1p1/1p2Pn2/3P3p/4P3/B1KPP2P/P4pP1/R2Q1BNR b kq - 0 1", "board": {"exercise": [{"puzzle": 534}, 0]}, "place": 1, "variant": "chaughts", "is_set_aside": false}'),
	(6, 'alice', '{"theme": "brown", "confirm": false, "automove": false, "time_zone": null, "text_board": false, "orientation": "mine", "dm_reminders": false, "skips_last_look": false}', '{"absences": []}', NULL, '{"fen": "rn1qkbnr/ppppp1pp/5p2/8/3D4/D3D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 2", "board": {"replay": [{"import": [1, 0]}, 2, false]}, "place": 1, "variant": "vs-checkers", "is_set_aside": true}'),
	(17, 'frank', '{"theme": "brown", "confirm": false, "automove": false, "language": "fr", "time_zone": null, "text_board": false, "orientation": "mine", "dm_reminders": false, "last_language": "es", "skips_last_look": false}', '{"absences": []}', NULL, NULL);
INSERT INTO public.puzzle_ratings VALUES
	(120, 776.4032602321294, 189.86018729539464, 0.060001689418425624);
INSERT INTO public.puzzle_tries VALUES
	(6, 120, 'solved', false, '2027-04-01 11:24:29.953592+00', 0),
	(16, 534, NULL, false, '2027-04-01 11:24:29.980774+00', 0);
INSERT INTO public.ratings VALUES
	(1, 'vs-checkers-24', 6, 1662.3108939062977, 290.3189637179804, 0.05999967537233814, '{1662.3109}'),
	(1, 'vs-checkers-24', 7, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, '{1337.6891}'),
	(1, 'vs-checkers-16', 7, 1500, 290.31896161384265, 0.05999896144314354, '{1500}'),
	(1, 'vs-checkers-16', 6, 1500, 290.31896161384265, 0.05999896144314354, '{1500}');
INSERT INTO public.seasons OVERRIDING SYSTEM VALUE VALUES
	(1, 'monthly', 'UTC', 9);
INSERT INTO public.shards VALUES
	('terminal', 1, 0, '2027-04-01 11:24:26.757058+00'),
	('discord', 1, 0, '2027-04-01 11:24:31.815906+00'),
	('matrix', 1, 0, '2027-04-01 11:24:31.885097+00');
INSERT INTO public.sign_ins OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 1, '\xfc7e07531132745a9d9c4c2627dfa8629666e69b3f480fe65611a31f3efe1d39', false, '2027-05-01 11:24:30.199752+00', NULL),
	(2, 7, 1, '\x5849bd31eeb5227a471c921d23eb91f8880722182f52f618e79fd8f7a1cb84c4', true, '2027-04-01 11:34:30.219355+00', NULL);
INSERT INTO public.solvers VALUES
	(6, 922.527399207894, 288.7582908882965, 0.06000175616124288, 1, 1, 1);
INSERT INTO public.tournaments OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 9, 'Spring cup', 'round_robin', 'chaughts', 3, true, 'finished', 3, 3, 8, NULL, '2026-12-31 11:24:15.86067+00', true, false),
	(2, 1, 9, NULL, 'swiss', 'chaughts', 3, false, 'cancelled', 0, 0, 0, NULL, NULL, false, false),
	(3, 1, 9, 'Winter cup', 'round_robin', 'chaughts', 5, false, 'open', 0, 0, 0, 1, '2027-05-01 11:24:27.600023+00', false, false),
	(4, 1, 9, 'Summer cup', 'swiss', 'chaughts', 5, false, 'running', 3, 0, 0, NULL, '2027-04-01 11:24:33.394669+00', true, false);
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
CREATE INDEX games_club_id_idx ON public.games USING btree (club_id) WHERE (ended_at IS NULL);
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
CREATE INDEX sign_ins_id_idx ON public.sign_ins USING btree (id) WHERE (membership = 'asked'::text);
CREATE INDEX sign_ins_player_id_idx ON public.sign_ins USING btree (player_id);
CREATE INDEX tournaments_place_id_idx ON public.tournaments USING btree (place_id);
CREATE INDEX tournaments_season_idx ON public.tournaments USING btree (season) WHERE (season IS NOT NULL);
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
