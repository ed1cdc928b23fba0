-- The bot compresses the rows after this, in the same transaction. They can be read either way.

CREATE TABLE "RestorePoint" (
    "tableId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "saveVersion" INTEGER NOT NULL,
    "state" BLOB NOT NULL,

    PRIMARY KEY ("tableId", "number"),
    CONSTRAINT "RestorePoint_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- A damaged record cannot say which moves may be undone, so its match keeps them all in case it is mended.
INSERT INTO "RestorePoint"
SELECT m."tableId", m."number", m."saveVersion", m."restore"
FROM "Table" t JOIN "Move" m ON m."tableId" = t."id"
WHERE t."status" NOT IN ('finished', 'ended') AND m."restore" IS NOT NULL AND CASE
    WHEN json_valid(CAST(t."record" AS TEXT))
    THEN m."number" IN (SELECT value FROM json_each(CAST(t."record" AS TEXT), '$.play.undo'))
    ELSE true
END;

CREATE TABLE "new_Move" (
    "tableId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "participant" INTEGER,
    "seat" INTEGER,
    "text" TEXT NOT NULL,
    "interactionId" TEXT,
    "rulesVersion" INTEGER NOT NULL,
    "saveVersion" INTEGER NOT NULL,
    "events" BLOB NOT NULL,
    "snapshot" BLOB,
    "posted" BOOLEAN NOT NULL,
    "undone" BOOLEAN NOT NULL DEFAULT false,
    "at" BIGINT NOT NULL,

    PRIMARY KEY ("tableId", "number"),
    CONSTRAINT "Move_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

INSERT INTO "new_Move"
SELECT "tableId", "number", "participant", "seat", "text", "interactionId", "rulesVersion", "saveVersion",
    CAST("events" AS BLOB), "snapshot", "posted", "undone",
    CAST(round(1000 * coalesce(unixepoch("at", 'subsec'), unixepoch())) AS INTEGER)
FROM "Move" ORDER BY "tableId", "number";

DROP TABLE "Move";

ALTER TABLE "new_Move" RENAME TO "Move";

CREATE UNIQUE INDEX "Move_interactionId_key" ON "Move"("interactionId");

-- Move 0 is a game's set-up, and is stored after its members.
CREATE TRIGGER "count_start" AFTER INSERT ON "Move" WHEN NEW."number" = 0 BEGIN
    INSERT INTO "ServerDay"
    SELECT "guildId", date(NEW."at" / 1000, 'unixepoch'), 1, 0, 0
    FROM "Table" WHERE "id" = NEW."tableId" AND "guildId" IS NOT NULL
    ON CONFLICT DO UPDATE SET "started" = "started" + 1;

    INSERT INTO "ServerPlayer"
    SELECT m."userId", t."guildId", date(NEW."at" / 1000, 'unixepoch'), NULL
    FROM "Member" m JOIN "Table" t ON t."id" = m."tableId" WHERE t."id" = NEW."tableId" AND t."guildId" IS NOT NULL
    ON CONFLICT DO UPDATE SET "returnDay" = excluded."firstDay";
END;
