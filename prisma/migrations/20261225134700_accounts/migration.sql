-- AlterTable
ALTER TABLE "Account" DROP COLUMN "sessionVersion",
ADD COLUMN     "storedBytes" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "OAuthIdentity" DROP CONSTRAINT "OAuthIdentity_pkey",
DROP COLUMN "provider",
ADD COLUMN     "issuer" TEXT NOT NULL,
ADD CONSTRAINT "OAuthIdentity_pkey" PRIMARY KEY ("issuer", "subject");

-- AlterTable
ALTER TABLE "SyncedGame" ADD COLUMN     "par" INTEGER;

-- CreateTable
CREATE TABLE "Session" (
    "id" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Session_accountId_idx" ON "Session"("accountId");

-- CreateIndex
CREATE UNIQUE INDEX "Account_recoveryHash_key" ON "Account"("recoveryHash");

-- CreateIndex
CREATE INDEX "Throttle_expiresAt_idx" ON "Throttle"("expiresAt");

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("playerId") ON DELETE CASCADE ON UPDATE CASCADE;
