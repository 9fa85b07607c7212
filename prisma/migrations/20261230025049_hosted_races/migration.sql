-- AlterTable
ALTER TABLE "Race" ADD COLUMN     "dealNumber" BIGINT,
ADD COLUMN     "grade" TEXT,
ADD COLUMN     "hostId" TEXT,
ADD COLUMN     "locked" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "shortCode" TEXT,
ADD COLUMN     "shortCodeUntil" TIMESTAMP(3);

-- CreateIndex
CREATE UNIQUE INDEX "Race_shortCode_key" ON "Race"("shortCode");

-- CreateIndex
CREATE INDEX "Race_hostId_idx" ON "Race"("hostId");

-- AddForeignKey
ALTER TABLE "Race" ADD CONSTRAINT "Race_hostId_fkey" FOREIGN KEY ("hostId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;
