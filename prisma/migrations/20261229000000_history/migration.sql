CREATE TABLE "MatchEvent" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "tableId" TEXT NOT NULL,
    "afterMove" INTEGER NOT NULL,
    "actor" INTEGER,
    "text" TEXT NOT NULL,
    "at" DATETIME NOT NULL,
    CONSTRAINT "MatchEvent_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE INDEX "MatchEvent_tableId_idx" ON "MatchEvent"("tableId");

CREATE TABLE "Result" (
    "tableId" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT,
    "game" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "company" TEXT NOT NULL,
    "won" BOOLEAN NOT NULL,
    "score" INTEGER
);

CREATE INDEX "Result_guildId_idx" ON "Result"("guildId");

-- Those who began a game are the participants whose id is their place.
INSERT INTO "Result" ("tableId", "guildId", "game", "variant", "company", "won")
SELECT "id", "guildId", "game", coalesce("record" ->> 'variant', ''),
    (SELECT CASE WHEN max(value ->> 'kind' = 'computer') THEN 'computers' WHEN count(*) = 1 THEN 'alone' ELSE 'people' END
     FROM json_each("record", '$.participants') WHERE value ->> 'id' = value ->> 'place'),
    EXISTS (SELECT 1 FROM "Member" WHERE "tableId" = "Table"."id" AND "won")
FROM "Table" WHERE "status" = 'finished' AND json_valid("record");

UPDATE "Member" SET "bots" = false
WHERE "tableId" IN (SELECT "tableId" FROM "Result" WHERE "company" <> 'computers');

-- A lobby's clock starts from its last change.
UPDATE "Table" SET "wakeAt" = "updatedAt" WHERE "status" = 'lobby';
