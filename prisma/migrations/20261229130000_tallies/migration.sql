-- Triggers keep all of this, so that no way of changing or deleting a game can leave it stale.

CREATE TABLE "Tally" (
    "userId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "company" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "played" INTEGER NOT NULL,
    "won" INTEGER NOT NULL,

    PRIMARY KEY ("userId", "guildId", "game", "variant", "company")
);

CREATE INDEX "Tally_guildId_game_variant_company_won_idx" ON "Tally"("guildId", "game", "variant", "company", "won");

CREATE TABLE "ScoreTally" (
    "userId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "played" INTEGER NOT NULL,

    PRIMARY KEY ("userId", "guildId", "game", "variant", "score")
);

-- What each result adds to its server's tally, and to that of each person who is still named in its match.
CREATE VIEW "Credit" AS
SELECT "tableId", '' AS "userId", "guildId", "game", "variant", "company", '' AS "name", "won", "score"
FROM "Result" WHERE "guildId" IS NOT NULL
UNION ALL
SELECT m."tableId", m."userId", coalesce(r."guildId", ''), r."game", r."variant",
    iif(m."bots", 'computers', r."company"), m."name", m."won", r."score"
FROM "Member" m JOIN "Result" r ON r."tableId" = m."tableId" WHERE m."won" IS NOT NULL;

-- Inserting a credit here counts it, or with a sign of -1 takes it back.
CREATE VIEW "Count" AS SELECT *, 1 AS "sign" FROM "Credit" WHERE false;

CREATE TRIGGER "count" INSTEAD OF INSERT ON "Count" BEGIN
    INSERT INTO "Tally"
    VALUES (NEW."userId", NEW."guildId", NEW."game", NEW."variant", NEW."company", NEW."name", NEW."sign", NEW."sign" * NEW."won")
    ON CONFLICT DO UPDATE SET
        "played" = "played" + excluded."played",
        "won" = "won" + excluded."won",
        "name" = iif(NEW."sign" > 0, excluded."name", "name");
    DELETE FROM "Tally"
    WHERE ("userId", "guildId", "game", "variant", "company", "played")
        = (NEW."userId", NEW."guildId", NEW."game", NEW."variant", NEW."company", 0);

    INSERT INTO "ScoreTally"
    SELECT NEW."userId", NEW."guildId", NEW."game", NEW."variant", NEW."score", NEW."sign" WHERE NEW."score" IS NOT NULL
    ON CONFLICT DO UPDATE SET "played" = "played" + excluded."played";
    DELETE FROM "ScoreTally"
    WHERE ("userId", "guildId", "game", "variant", "score", "played")
        = (NEW."userId", NEW."guildId", NEW."game", NEW."variant", NEW."score", 0);
END;

CREATE TRIGGER "count_result" AFTER INSERT ON "Result" BEGIN
    INSERT INTO "Count" SELECT *, 1 FROM "Credit" WHERE "tableId" = NEW."tableId";
END;

CREATE TRIGGER "uncount_result" BEFORE DELETE ON "Result" BEGIN
    INSERT INTO "Count" SELECT *, -1 FROM "Credit" WHERE "tableId" = OLD."tableId";
END;

CREATE TRIGGER "count_member" AFTER INSERT ON "Member" WHEN NEW."won" IS NOT NULL BEGIN
    INSERT INTO "Count" SELECT *, 1 FROM "Credit" WHERE "tableId" = NEW."tableId" AND "userId" = NEW."userId";
END;

CREATE TRIGGER "uncount_member" BEFORE DELETE ON "Member" WHEN OLD."won" IS NOT NULL BEGIN
    INSERT INTO "Count" SELECT *, -1 FROM "Credit" WHERE "tableId" = OLD."tableId" AND "userId" = OLD."userId";
END;

-- Oldest first, so that each tally ends with its user's latest name.
INSERT INTO "Count"
SELECT c.*, 1 FROM "Credit" c LEFT JOIN "Table" t ON t."id" = c."tableId" ORDER BY t."updatedAt";

ALTER TABLE "Member" ADD COLUMN "closedAt" DATETIME;

UPDATE "Member" SET "closedAt" = t."updatedAt"
FROM "Table" t WHERE t."id" = "tableId" AND t."openIn" IS NULL AND t."state" IS NOT NULL;

DROP INDEX "Member_userId_idx";

CREATE INDEX "Member_userId_closedAt_tableId_idx" ON "Member"("userId", "closedAt", "tableId");

CREATE TRIGGER "date_members" AFTER UPDATE OF "openIn", "updatedAt" ON "Table"
WHEN NEW."openIn" IS NULL AND NEW."state" IS NOT NULL BEGIN
    UPDATE "Member" SET "closedAt" = NEW."updatedAt" WHERE "tableId" = NEW."id";
END;

CREATE TRIGGER "date_member" AFTER INSERT ON "Member" BEGIN
    UPDATE "Member" SET "closedAt" = t."updatedAt"
    FROM "Table" t
    WHERE "tableId" = NEW."tableId" AND "userId" = NEW."userId"
        AND t."id" = NEW."tableId" AND t."openIn" IS NULL AND t."state" IS NOT NULL;
END;

CREATE TABLE "PastTally" (
    "userId" TEXT NOT NULL PRIMARY KEY,
    "games" INTEGER NOT NULL
);

INSERT INTO "PastTally" SELECT "userId", count(*) FROM "Member" WHERE "closedAt" IS NOT NULL GROUP BY "userId";

CREATE TRIGGER "count_past" AFTER UPDATE OF "closedAt" ON "Member" WHEN OLD."closedAt" IS NULL BEGIN
    INSERT INTO "PastTally" VALUES (NEW."userId", 1) ON CONFLICT DO UPDATE SET "games" = "games" + 1;
END;

CREATE TRIGGER "uncount_past" AFTER DELETE ON "Member" WHEN OLD."closedAt" IS NOT NULL BEGIN
    UPDATE "PastTally" SET "games" = "games" - 1 WHERE "userId" = OLD."userId";
    DELETE FROM "PastTally" WHERE "userId" = OLD."userId" AND "games" = 0;
END;
