-- What Prisma's schema language cannot say. Its diff leaves all of this alone.

-- One index for each order of the board: see `ORDERS` in lib/server/board/view.ts.
CREATE INDEX "Result_by_score" ON "Result" (date, (-score), moves, "timeMs", "receivedAt", id COLLATE "C")
  INCLUDE (score, hints, "serverTimed") WHERE unranked IS NULL;
CREATE INDEX "Result_by_moves" ON "Result" (date, moves, (-score), "timeMs", "receivedAt", id COLLATE "C")
  INCLUDE (score, hints, "serverTimed") WHERE unranked IS NULL;
CREATE INDEX "Result_by_time" ON "Result" (date, "timeMs", (-score), moves, "receivedAt", id COLLATE "C")
  INCLUDE (score, hints, "serverTimed") WHERE unranked IS NULL;

-- Keeps Tally in step with Result, and tells every instance which boards changed. As a trigger it
-- also covers merges, cascading deletes and restores. Its argument is 1 to add rows, -1 to remove.
CREATE FUNCTION tally_results() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  sign integer := TG_ARGV[0];
BEGIN
  INSERT INTO "Tally" AS tally (date, sort, bucket, everyone, "noHints", "serverTimed", "bothFilters")
  SELECT date, sort, bucket,
    sign * count(*),
    sign * count(*) FILTER (WHERE hints = 0),
    sign * count(*) FILTER (WHERE "serverTimed"),
    sign * count(*) FILTER (WHERE hints = 0 AND "serverTimed")
  FROM changed,
    LATERAL (VALUES ('score', -score), ('moves', moves), ('time', "timeMs" / 1000)) AS key (sort, bucket)
  WHERE unranked IS NULL
  GROUP BY date, sort, bucket
  ORDER BY date, sort, bucket -- One order of locking, so that two submissions cannot deadlock.
  ON CONFLICT (date, sort, bucket) DO UPDATE SET
    everyone = tally.everyone + excluded.everyone,
    "noHints" = tally."noHints" + excluded."noHints",
    "serverTimed" = tally."serverTimed" + excluded."serverTimed",
    "bothFilters" = tally."bothFilters" + excluded."bothFilters";

  PERFORM pg_notify('faceup', 'board ' || date) FROM changed WHERE unranked IS NULL GROUP BY date;
  RETURN NULL;
END $$;

CREATE TRIGGER tally_insert AFTER INSERT ON "Result"
  REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION tally_results('1');
CREATE TRIGGER tally_delete AFTER DELETE ON "Result"
  REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION tally_results('-1');
CREATE TRIGGER tally_update_new AFTER UPDATE ON "Result"
  REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION tally_results('1');
CREATE TRIGGER tally_update_old AFTER UPDATE ON "Result"
  REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION tally_results('-1');
