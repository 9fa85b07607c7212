-- CreateTable
CREATE TABLE "Report" (
    "date" TEXT NOT NULL,
    "claimedAt" TIMESTAMP(3),
    "body" TEXT,

    CONSTRAINT "Report_pkey" PRIMARY KEY ("date")
);

-- CreateIndex
CREATE INDEX "Result_date_id_idx" ON "Result"("date", "id");

-- CreateIndex
CREATE INDEX "Start_date_playerId_idx" ON "Start"("date", "playerId");

-- Withdraws the reports that a change to Result outdates, along with any claim to be drawing one
-- up. It writes a row even where there was none, so that a new claim has to wait for the change.
CREATE FUNCTION withdraw_reports() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  dates text[];
BEGIN
  IF TG_OP = 'DELETE' THEN
    dates := ARRAY(SELECT date FROM old_rows);
  ELSE
    dates := ARRAY(
      SELECT date FROM (
        SELECT id, date, unranked FROM old_rows EXCEPT SELECT id, date, unranked FROM new_rows
      ) AS changed);
  END IF;
  INSERT INTO "Report" (date)
  SELECT DISTINCT unnest(dates) ORDER BY 1 -- One order of locking.
  ON CONFLICT (date) DO UPDATE SET "claimedAt" = NULL, body = NULL;
  RETURN NULL;
END $$;

CREATE TRIGGER withdraw_on_delete AFTER DELETE ON "Result"
  REFERENCING OLD TABLE AS old_rows FOR EACH STATEMENT EXECUTE FUNCTION withdraw_reports();
CREATE TRIGGER withdraw_on_update AFTER UPDATE ON "Result"
  REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows
  FOR EACH STATEMENT EXECUTE FUNCTION withdraw_reports();
