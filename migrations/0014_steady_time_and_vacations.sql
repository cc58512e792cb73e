-- When the platform's last outage, or the last jump of the clock, began and ended.
ALTER TABLE platforms
    ADD unsteady_from timestamptz NOT NULL DEFAULT '-infinity',
    ADD steady_since timestamptz NOT NULL DEFAULT '-infinity';

-- Those that are seen now, and have been for an hour with no outage and no jump of the clock.
CREATE VIEW steady_platforms AS
SELECT platform, seen_at FROM platforms
WHERE seen_at >= steady_since + interval '1 hour'
    AND seen_at BETWEEN app_now() - interval '30 seconds' AND app_now() + interval '30 seconds';

-- The present, or in an outage the time up to which the platform's commands have been read.
CREATE FUNCTION read_until(of_platform text) RETURNS timestamptz LANGUAGE sql STABLE AS $$
    SELECT coalesce((SELECT seen_at FROM platforms
                     WHERE platform = of_platform AND seen_at < app_now() - interval '30 seconds'), app_now())
$$;

-- The date up to which one platform's jobs may act, as far as a platform (which may be the same) is
-- concerned. Null while they must wait for it. Another platform may have been given up, so it is waited
-- for only a week, which counts from the end of an outage that both shared.
CREATE FUNCTION steady_until(own_platform text, other_platform text) RETURNS timestamptz LANGUAGE sql STABLE AS $$
    SELECT coalesce(
        (SELECT seen_at FROM steady_platforms WHERE platform = other_platform),
        (SELECT app_now() FROM platforms own, platforms other
         WHERE own.platform = own_platform AND other.platform = other_platform AND own_platform <> other_platform
             AND other.seen_at < app_now() - interval '7 days'
             AND (other.seen_at < own.unsteady_from - interval '1 hour' OR own.steady_since < app_now() - interval '7 days')))
$$;

-- Whether a date has come for a channel: all that was sent before it, there and in a linked channel, has
-- been read, and the clock can be trusted. A terminal is closed most of the time, and nothing waits in it.
CREATE FUNCTION has_come(due timestamptz, channel bigint) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT bool_and(coalesce(due <= app_now() AND (
        own.platform = 'terminal' OR either.unread_since IS NULL AND due <= steady_until(own.platform, either.platform)), false))
    FROM places own JOIN places either ON either.id IN (own.id, own.linked_id)
    WHERE own.id = channel_of(channel)
$$;

-- A vacation was an end and a count of days. It becomes one absence of that length.
UPDATE players SET vacation = CASE WHEN days = 0 AND until <= latest THEN '{}' ELSE jsonb_build_object(
    'absences', jsonb_build_array(jsonb_build_object(
        'from', least(until - days * interval '24 hours', latest), 'until', until))) END
FROM (SELECT id, days, latest,
             CASE WHEN stored_until >= new_year THEN stored_until
                  ELSE least(latest, new_year + interval '365 days') END AS until
      FROM (SELECT id, (vacation ->> 'days_used')::int AS days, (vacation ->> 'until')::timestamptz AS stored_until,
                   make_timestamptz(greatest((vacation ->> 'year')::int, 1970), 1, 1, 0, 0, 0, 'UTC') AS new_year,
                   coalesce((SELECT max(seen_at) FROM platforms), app_now()) AS latest
            FROM players WHERE vacation ? 'days_used') stored) counted
WHERE players.id = counted.id;
