-- Adds :copies clubs, each a copy of the one that has been played, with players of its own.
-- It goes by the columns' names, so that a new table is copied too.
DO $$
DECLARE
    copied record;
BEGIN
    SET LOCAL session_replication_role = replica;
    FOR copied IN
        SELECT table_name, string_agg(quote_ident(column_name), ', ') AS names, string_agg(CASE
            WHEN data_type = 'bigint' AND column_name ~ '(^|_)(id|number|game)$|^(season|rematch_of)$'
                THEN format('t.%I + copy * 1000000::bigint', column_name)
            WHEN column_name IN ('external_id', 'topic') THEN format('t.%I || ''-'' || copy', column_name)
            WHEN column_name = 'hash' THEN 'sha256(t.hash || int4send(copy))'
            ELSE format('t.%I', column_name) END, ', ') AS copies
        FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
        WHERE table_schema = 'public' AND table_type = 'BASE TABLE' AND is_generated = 'NEVER'
            AND table_name NOT IN ('_sqlx_migrations', 'platforms', 'shards', 'puzzle_ratings', 'events')
        GROUP BY table_name
    LOOP
        EXECUTE format('INSERT INTO %1$I (%2$s) OVERRIDING SYSTEM VALUE SELECT %3$s FROM generate_series(1, :copies) copy, %1$I t %4$s',
            copied.table_name, copied.names, copied.copies,
            CASE copied.table_name WHEN 'players' THEN 'WHERE level IS NULL' WHEN 'outbox' THEN 'WHERE topic IS NOT NULL' END);
    END LOOP;
END $$;

-- What pruning has not yet taken.
INSERT INTO events (platform, external_id, player_id, sent_at, reply)
SELECT 'discord', id || '-' || n, id, now(), (SELECT reply FROM events LIMIT 1)
FROM players, generate_series(1, 20) n WHERE id > 1000000;
