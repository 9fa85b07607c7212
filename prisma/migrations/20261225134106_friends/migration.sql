-- DropIndex
DROP INDEX "Race_createdAt_idx";

-- AlterTable
ALTER TABLE "LeagueMember" DROP CONSTRAINT "LeagueMember_pkey",
ADD COLUMN     "id" TEXT NOT NULL,
ADD CONSTRAINT "LeagueMember_pkey" PRIMARY KEY ("id");

-- AlterTable
ALTER TABLE "Race" DROP COLUMN "endedAt",
ADD COLUMN     "endsAt" TIMESTAMP(3),
ADD COLUMN     "expiresAt" TIMESTAMP(3) NOT NULL;

-- AlterTable
ALTER TABLE "Racer" DROP CONSTRAINT "Racer_pkey",
DROP COLUMN "log",
DROP COLUMN "won",
ADD COLUMN     "id" TEXT NOT NULL,
ADD COLUMN     "received" INTEGER NOT NULL DEFAULT 0,
ADD CONSTRAINT "Racer_pkey" PRIMARY KEY ("id");

-- CreateTable
CREATE TABLE "RaceBatch" (
    "racerId" TEXT NOT NULL,
    "first" INTEGER NOT NULL,
    "actions" TEXT NOT NULL,

    CONSTRAINT "RaceBatch_pkey" PRIMARY KEY ("racerId","first")
);

-- CreateIndex
CREATE UNIQUE INDEX "LeagueMember_leagueId_playerId_key" ON "LeagueMember"("leagueId", "playerId");

-- CreateIndex
CREATE UNIQUE INDEX "Race_rematchCode_key" ON "Race"("rematchCode");

-- CreateIndex
CREATE INDEX "Race_expiresAt_idx" ON "Race"("expiresAt");

-- CreateIndex
CREATE UNIQUE INDEX "Racer_raceCode_playerId_key" ON "Racer"("raceCode", "playerId");

-- AddForeignKey
ALTER TABLE "Race" ADD CONSTRAINT "Race_rematchCode_fkey" FOREIGN KEY ("rematchCode") REFERENCES "Race"("code") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RaceBatch" ADD CONSTRAINT "RaceBatch_racerId_fkey" FOREIGN KEY ("racerId") REFERENCES "Racer"("id") ON DELETE CASCADE ON UPDATE CASCADE;
