-- An id names one game in either case. The first copy stands.
DELETE FROM "SyncedGame" WHERE ("accountId", position) IN (
  SELECT "accountId", position FROM (
    SELECT "accountId", position,
      row_number() OVER (PARTITION BY "accountId", lower(id) ORDER BY position) AS copy
    FROM "SyncedGame") copies
  WHERE copy > 1);

UPDATE "SyncedGame" SET id = lower(id), log = replace(log, id, lower(id)) WHERE id <> lower(id);

-- Positions have no gaps. They pass through the negatives, as each is unique at every moment.
UPDATE "SyncedGame" game SET position = -renumbered.place
FROM (
  SELECT "accountId", id, row_number() OVER (PARTITION BY "accountId" ORDER BY position) AS place
  FROM "SyncedGame") renumbered
WHERE game."accountId" = renumbered."accountId" AND game.id = renumbered.id
  AND game.position <> renumbered.place;

UPDATE "SyncedGame" SET position = -position WHERE position < 0;

UPDATE "Account" SET "lastPosition" = kept.games, "storedBytes" = kept.bytes
FROM (
  SELECT "accountId", count(*) AS games, sum(octet_length(log)) AS bytes
  FROM "SyncedGame" GROUP BY "accountId") kept
WHERE "playerId" = kept."accountId" AND "lastPosition" <> kept.games;
