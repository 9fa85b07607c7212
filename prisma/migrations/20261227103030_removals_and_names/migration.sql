-- AlterTable
ALTER TABLE "Player" ADD COLUMN     "generatedName" TEXT;

-- CreateTable
CREATE TABLE "LeagueFormerLink" (
    "code" TEXT NOT NULL,
    "leagueId" TEXT NOT NULL,

    CONSTRAINT "LeagueFormerLink_pkey" PRIMARY KEY ("code")
);

-- CreateTable
CREATE TABLE "LeagueRemoval" (
    "id" TEXT NOT NULL,
    "leagueId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "removedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "LeagueRemoval_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "LeagueFormerLink_leagueId_idx" ON "LeagueFormerLink"("leagueId");

-- CreateIndex
CREATE INDEX "LeagueRemoval_playerId_idx" ON "LeagueRemoval"("playerId");

-- CreateIndex
CREATE UNIQUE INDEX "LeagueRemoval_leagueId_playerId_key" ON "LeagueRemoval"("leagueId", "playerId");

-- CreateIndex
CREATE UNIQUE INDEX "Player_generatedName_key" ON "Player"("generatedName");

-- AddForeignKey
ALTER TABLE "LeagueFormerLink" ADD CONSTRAINT "LeagueFormerLink_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LeagueRemoval" ADD CONSTRAINT "LeagueRemoval_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LeagueRemoval" ADD CONSTRAINT "LeagueRemoval_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Players could share a generated name. An account keeps it, or else whoever had it first. The
-- others get more digits: "Plucky Otter 42" becomes "Plucky Otter 4211", then "Plucky Otter 4212".
WITH holder AS (
  SELECT id, name,
    row_number() OVER (PARTITION BY name ORDER BY "tokenHash" IS NOT NULL, "createdAt", id) AS turn
  FROM "Player"
  WHERE name ~ '^\w+ \w+ [0-9]{2}$'
    AND split_part(name, ' ', 1) = ANY (regexp_split_to_array('
      Amber Bold Brave Breezy Bright Calm Cheery Clever Cosmic Cosy Curious Dapper Daring Deft
      Eager Fair Fleet Gallant Gentle Golden Happy Hardy Honest Jolly Keen Kind Lively Loyal
      Lucky Mellow Merry Mighty Nimble Noble Patient Plucky Quick Quiet Ready Rosy Serene
      Silver Snowy Steady Sunny Swift Tidy Wise', '\s+'))
    AND split_part(name, ' ', 2) = ANY (regexp_split_to_array('
      Alpaca Badger Bison Crane Dolphin Dove Eagle Egret Falcon Finch Fox Gazelle Gecko Hare
      Hedgehog Heron Ibis Jaguar Kestrel Koala Lark Lemur Llama Lynx Magpie Marmot Moose
      Narwhal Newt Ocelot Orca Osprey Otter Owl Panda Pelican Penguin Puffin Quail Raven Robin
      Seal Sparrow Swan Tiger Turtle Walrus Wren', '\s+'))
), named AS (
  SELECT id, name AS before, CASE WHEN turn = 1 THEN name ELSE name || (turn + 9) END AS after
  FROM holder
), renamed AS (
  UPDATE "Player" SET name = after, "generatedName" = after FROM named WHERE "Player".id = named.id
)
-- A closed leaderboard keeps its names, except one that it shows twice.
UPDATE "Result" AS own SET name = after FROM named, "Daily"
WHERE own."playerId" = named.id AND own.name = before AND after <> before AND "Daily".date = own.date
  AND ("closesAt" > now() AT TIME ZONE 'UTC' OR (own.date, own.name) IN (
    SELECT date, name FROM "Result" WHERE unranked IS NULL GROUP BY date, name HAVING count(*) > 1));
