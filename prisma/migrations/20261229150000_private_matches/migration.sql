ALTER TABLE "Table" ADD COLUMN "owner" TEXT;

ALTER TABLE "Table" ADD COLUMN "privateKey" TEXT;

CREATE UNIQUE INDEX "Table_owner_privateKey_key" ON "Table"("owner", "privateKey");
