CREATE TABLE "Pack" (
    "hash" TEXT NOT NULL PRIMARY KEY,
    "json" TEXT NOT NULL,
    "pictures" TEXT NOT NULL
);

ALTER TABLE "Table" ADD COLUMN "pack" TEXT;

CREATE INDEX "Table_pack_idx" ON "Table"("pack");
