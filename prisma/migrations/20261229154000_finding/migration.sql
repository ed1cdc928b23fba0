ALTER TABLE "Table" ADD COLUMN "advert" TEXT;

ALTER TABLE "Table" ADD COLUMN "waitingSince" DATETIME;

-- Near enough until each match is next saved.
UPDATE "Table" SET "waitingSince" = "updatedAt", "advert" = iif("status" = 'lobby', 'lobby', NULL)
WHERE "guildId" IS NOT NULL AND "openIn" IS NOT NULL;

CREATE INDEX "Table_guildId_waitingSince_idx" ON "Table"("guildId", "waitingSince");

CREATE INDEX "Table_guildId_advert_waitingSince_idx" ON "Table"("guildId", "advert", "waitingSince");

CREATE TABLE "Board" (
    "guildId" TEXT NOT NULL PRIMARY KEY,
    "channelId" TEXT NOT NULL,
    "messageId" TEXT NOT NULL
);

CREATE TABLE "QueueEntry" (
    "guildId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "pace" TEXT NOT NULL,
    "players" INTEGER NOT NULL,
    "since" DATETIME NOT NULL,
    "fillAt" DATETIME,
    "party" TEXT,

    PRIMARY KEY ("guildId", "userId")
);

CREATE INDEX "QueueEntry_userId_idx" ON "QueueEntry"("userId");

CREATE TABLE "Ban" (
    "guildId" TEXT NOT NULL,
    "mark" TEXT NOT NULL,

    PRIMARY KEY ("guildId", "mark")
);

CREATE TABLE "ModeratorAct" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guildId" TEXT NOT NULL,
    "at" DATETIME NOT NULL,
    "deed" TEXT NOT NULL,
    "moderatorId" TEXT,
    "moderatorName" TEXT,
    "game" TEXT,
    "channelId" TEXT,
    "subjectId" TEXT,
    "subjectName" TEXT
);

CREATE INDEX "ModeratorAct_guildId_id_idx" ON "ModeratorAct"("guildId", "id");

CREATE INDEX "ModeratorAct_moderatorId_idx" ON "ModeratorAct"("moderatorId");

CREATE INDEX "ModeratorAct_subjectId_idx" ON "ModeratorAct"("subjectId");

CREATE TABLE "ServerDay" (
    "guildId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "started" INTEGER NOT NULL,
    "finished" INTEGER NOT NULL,
    "abandoned" INTEGER NOT NULL,

    PRIMARY KEY ("guildId", "day")
);

CREATE TABLE "ServerPlayer" (
    "userId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "firstDay" TEXT NOT NULL,
    "returnDay" TEXT,

    PRIMARY KEY ("userId", "guildId")
);

CREATE INDEX "ServerPlayer_guildId_firstDay_idx" ON "ServerPlayer"("guildId", "firstDay");

CREATE INDEX "ServerPlayer_guildId_returnDay_idx" ON "ServerPlayer"("guildId", "returnDay");

-- Move 0 is a game's set-up, and is stored after its members.
CREATE TRIGGER "count_start" AFTER INSERT ON "Move" WHEN NEW."number" = 0 BEGIN
    INSERT INTO "ServerDay"
    SELECT "guildId", date(NEW."at"), 1, 0, 0 FROM "Table" WHERE "id" = NEW."tableId" AND "guildId" IS NOT NULL
    ON CONFLICT DO UPDATE SET "started" = "started" + 1;

    INSERT INTO "ServerPlayer"
    SELECT m."userId", t."guildId", date(NEW."at"), NULL
    FROM "Member" m JOIN "Table" t ON t."id" = m."tableId" WHERE t."id" = NEW."tableId" AND t."guildId" IS NOT NULL
    ON CONFLICT DO UPDATE SET "returnDay" = excluded."firstDay";
END;

CREATE TRIGGER "count_close" AFTER UPDATE OF "status" ON "Table"
WHEN OLD."status" = 'running' AND NEW."status" <> 'running' AND NEW."guildId" IS NOT NULL BEGIN
    INSERT INTO "ServerDay"
    VALUES (NEW."guildId", date(NEW."updatedAt"), 0, NEW."status" = 'finished', NEW."status" = 'ended')
    ON CONFLICT DO UPDATE SET
        "finished" = "finished" + excluded."finished",
        "abandoned" = "abandoned" + excluded."abandoned";
END;

INSERT INTO "ServerDay"
SELECT "guildId", "day", sum("status" = 'started'), sum("status" = 'finished'), sum("status" = 'ended') FROM (
    SELECT t."guildId", date(m."at") AS "day", 'started' AS "status"
    FROM "Table" t JOIN "Move" m ON m."tableId" = t."id" AND m."number" = 0
    UNION ALL
    SELECT "guildId", date("updatedAt"), "status" FROM "Table" WHERE "openIn" IS NULL AND "state" IS NOT NULL
) WHERE "guildId" IS NOT NULL AND "day" IS NOT NULL GROUP BY "guildId", "day";

-- Someone who was only offered a seat has no name.
INSERT INTO "ServerPlayer"
SELECT p."userId", t."guildId", min(date(m."at")), iif(count(*) > 1, max(date(m."at")), NULL)
FROM "Member" p JOIN "Table" t ON t."id" = p."tableId" JOIN "Move" m ON m."tableId" = t."id" AND m."number" = 0
WHERE t."guildId" IS NOT NULL AND p."name" <> '' AND date(m."at") IS NOT NULL GROUP BY p."userId", t."guildId";
