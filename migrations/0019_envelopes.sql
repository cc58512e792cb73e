-- A message's flags become its kind and its envelope.
CREATE FUNCTION pg_temp.with_envelope(message jsonb) RETURNS jsonb LANGUAGE sql AS $$
    SELECT message - '{is_board,is_step,is_last_look,is_nod,answers,topic,is_editable,is_edit,is_asked_for,unannounced,has_onlookers}'::text[]
        || jsonb_build_object(
            'kind', CASE WHEN message @> '{"is_board": true}' THEN 'board'
                         WHEN message @> '{"is_step": true}' THEN 'picker'
                         WHEN message @> '{"is_last_look": true}' THEN 'last_look'
                         WHEN message @> '{"is_nod": true}' THEN 'acknowledgement'
                         ELSE 'plain' END,
            'envelope', jsonb_build_object(
                'answers', CASE WHEN message -> 'answers' <> 'null' THEN
                    jsonb_build_object('player', message -> 'answers' -> 0, 'command', message -> 'answers' -> 1) END,
                'topic', message -> 'topic',
                'editing', CASE WHEN message @> '{"is_edit": true}' THEN 'is_an_edit'
                                WHEN message @> '{"is_editable": true}' THEN 'allowed'
                                ELSE 'never' END,
                'is_asked_for', message @> '{"is_asked_for": true}',
                'quiet_thread', CASE WHEN message -> 'unannounced' <> 'null' THEN
                    jsonb_build_object('command', message -> 'unannounced',
                                       'has_onlookers', message @> '{"has_onlookers": true}') END))
$$;

-- What queries need to know of a post that has not been sent.
ALTER TABLE outbox
    ADD answered_player bigint,
    -- All whom it names or answers.
    ADD players bigint[] NOT NULL DEFAULT '{}',
    -- It becomes the post's topic once that is out.
    ADD waiting_topic text,
    ADD is_edit boolean NOT NULL DEFAULT false,
    -- Set on a board that tells a player that it is their move.
    ADD announces_turn boolean NOT NULL DEFAULT false;

UPDATE outbox SET
    answered_player = (message -> 'answers' ->> 0)::bigint,
    players = ARRAY(
        SELECT DISTINCT player::bigint FROM unnest('{$.**.name,$.**.ping,$.**.sign_in[0],$.answers[0]}'::jsonpath[]) path,
            jsonb_path_query(message, path) player
        WHERE jsonb_typeof(player) = 'number'),
    waiting_topic = message ->> 'topic',
    is_edit = message @> '{"is_edit": true}',
    announces_turn = game_number IS NOT NULL AND coalesce(message -> 'board', 'null') <> 'null'
        AND coalesce(message -> 'answers', 'null') = 'null' AND NOT message @> '{"is_asked_for": true}',
    message = pg_temp.with_envelope(message)
WHERE jsonb_typeof(message) = 'object';

UPDATE events SET reply = jsonb_set(reply, '{message}', pg_temp.with_envelope(reply -> 'message'))
WHERE jsonb_typeof(reply -> 'message') = 'object';

DROP FUNCTION pg_temp.with_envelope;
