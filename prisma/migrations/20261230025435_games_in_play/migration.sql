-- AlterTable
ALTER TABLE "Account" ADD COLUMN     "settings" TEXT NOT NULL DEFAULT '[]';

-- CreateTable
CREATE TABLE "SyncedCopy" (
    "accountId" TEXT NOT NULL,
    "tag" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "logId" TEXT NOT NULL,
    "gaveWay" BOOLEAN NOT NULL,
    "changedAt" TIMESTAMP(3) NOT NULL,
    "copy" TEXT NOT NULL,

    CONSTRAINT "SyncedCopy_pkey" PRIMARY KEY ("accountId","tag")
);

-- AddForeignKey
ALTER TABLE "SyncedCopy" ADD CONSTRAINT "SyncedCopy_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("playerId") ON DELETE CASCADE ON UPDATE CASCADE;
