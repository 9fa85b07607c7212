-- CreateTable
CREATE TABLE "Account" (
    "playerId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "skeleton" TEXT NOT NULL,
    "passwordHash" TEXT,
    "recoveryHash" TEXT,
    "sessionVersion" INTEGER NOT NULL DEFAULT 0,
    "lastPosition" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Account_pkey" PRIMARY KEY ("playerId")
);

-- CreateTable
CREATE TABLE "OAuthIdentity" (
    "provider" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,

    CONSTRAINT "OAuthIdentity_pkey" PRIMARY KEY ("provider","subject")
);

-- CreateTable
CREATE TABLE "SyncedGame" (
    "accountId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "log" TEXT NOT NULL,

    CONSTRAINT "SyncedGame_pkey" PRIMARY KEY ("accountId","id")
);

-- CreateTable
CREATE TABLE "Throttle" (
    "key" TEXT NOT NULL,
    "attempts" INTEGER NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Throttle_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "Daily" (
    "date" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "board" TEXT NOT NULL,
    "line" TEXT NOT NULL,
    "par" INTEGER NOT NULL,
    "grade" TEXT NOT NULL,
    "startsAt" TIMESTAMP(3) NOT NULL,
    "endsAt" TIMESTAMP(3) NOT NULL,
    "closesAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Daily_pkey" PRIMARY KEY ("date")
);

-- CreateTable
CREATE TABLE "Start" (
    "playerId" TEXT NOT NULL,
    "date" TEXT NOT NULL,
    "startedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Start_pkey" PRIMARY KEY ("playerId","date")
);

-- CreateTable
CREATE TABLE "Result" (
    "id" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "date" TEXT NOT NULL,
    "spare" TEXT NOT NULL DEFAULT '',
    "name" TEXT NOT NULL,
    "hiddenName" TEXT,
    "won" BOOLEAN NOT NULL,
    "score" INTEGER NOT NULL,
    "moves" INTEGER NOT NULL,
    "timeMs" INTEGER NOT NULL,
    "hints" INTEGER NOT NULL,
    "serverTimed" BOOLEAN NOT NULL,
    "unranked" TEXT,
    "receivedAt" TIMESTAMP(3) NOT NULL,
    "log" TEXT NOT NULL,

    CONSTRAINT "Result_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Tally" (
    "date" TEXT NOT NULL,
    "sort" TEXT NOT NULL,
    "bucket" INTEGER NOT NULL,
    "everyone" INTEGER NOT NULL,
    "noHints" INTEGER NOT NULL,
    "serverTimed" INTEGER NOT NULL,
    "bothFilters" INTEGER NOT NULL,

    CONSTRAINT "Tally_pkey" PRIMARY KEY ("date","sort","bucket")
);

-- CreateTable
CREATE TABLE "League" (
    "id" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "League_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LeagueMember" (
    "leagueId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "joinedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "LeagueMember_pkey" PRIMARY KEY ("leagueId","playerId")
);

-- CreateTable
CREATE TABLE "Race" (
    "code" TEXT NOT NULL,
    "cells" INTEGER NOT NULL,
    "suits" INTEGER NOT NULL,
    "board" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "startsAt" TIMESTAMP(3),
    "endedAt" TIMESTAMP(3),
    "rematchCode" TEXT,

    CONSTRAINT "Race_pkey" PRIMARY KEY ("code")
);

-- CreateTable
CREATE TABLE "Racer" (
    "raceCode" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "joinedAt" TIMESTAMP(3) NOT NULL,
    "log" TEXT,
    "home" INTEGER NOT NULL DEFAULT 0,
    "moves" INTEGER NOT NULL DEFAULT 0,
    "won" BOOLEAN NOT NULL DEFAULT false,
    "finishedAt" TIMESTAMP(3),

    CONSTRAINT "Racer_pkey" PRIMARY KEY ("raceCode","playerId")
);

-- CreateTable
CREATE TABLE "Player" (
    "id" TEXT NOT NULL,
    "tokenHash" TEXT,
    "name" TEXT NOT NULL,
    "hiddenName" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Player_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "HiddenName" (
    "name" TEXT NOT NULL,
    "skeleton" TEXT NOT NULL,

    CONSTRAINT "HiddenName_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "Setting" (
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "Setting_pkey" PRIMARY KEY ("key")
);

-- CreateIndex
CREATE UNIQUE INDEX "Account_name_key" ON "Account"("name");

-- CreateIndex
CREATE UNIQUE INDEX "Account_skeleton_key" ON "Account"("skeleton");

-- CreateIndex
CREATE INDEX "OAuthIdentity_accountId_idx" ON "OAuthIdentity"("accountId");

-- CreateIndex
CREATE UNIQUE INDEX "SyncedGame_accountId_position_key" ON "SyncedGame"("accountId", "position");

-- CreateIndex
CREATE UNIQUE INDEX "Result_playerId_date_spare_key" ON "Result"("playerId", "date", "spare");

-- CreateIndex
CREATE UNIQUE INDEX "League_code_key" ON "League"("code");

-- CreateIndex
CREATE INDEX "League_ownerId_idx" ON "League"("ownerId");

-- CreateIndex
CREATE INDEX "LeagueMember_playerId_idx" ON "LeagueMember"("playerId");

-- CreateIndex
CREATE INDEX "Race_createdAt_idx" ON "Race"("createdAt");

-- CreateIndex
CREATE INDEX "Racer_playerId_idx" ON "Racer"("playerId");

-- CreateIndex
CREATE UNIQUE INDEX "Player_tokenHash_key" ON "Player"("tokenHash");

-- CreateIndex
CREATE INDEX "HiddenName_skeleton_idx" ON "HiddenName"("skeleton");

-- AddForeignKey
ALTER TABLE "Account" ADD CONSTRAINT "Account_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "OAuthIdentity" ADD CONSTRAINT "OAuthIdentity_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("playerId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SyncedGame" ADD CONSTRAINT "SyncedGame_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("playerId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Start" ADD CONSTRAINT "Start_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Start" ADD CONSTRAINT "Start_date_fkey" FOREIGN KEY ("date") REFERENCES "Daily"("date") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Result" ADD CONSTRAINT "Result_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Result" ADD CONSTRAINT "Result_date_fkey" FOREIGN KEY ("date") REFERENCES "Daily"("date") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "League" ADD CONSTRAINT "League_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LeagueMember" ADD CONSTRAINT "LeagueMember_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LeagueMember" ADD CONSTRAINT "LeagueMember_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Racer" ADD CONSTRAINT "Racer_raceCode_fkey" FOREIGN KEY ("raceCode") REFERENCES "Race"("code") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Racer" ADD CONSTRAINT "Racer_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
