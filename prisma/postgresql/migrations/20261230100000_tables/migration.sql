CREATE TABLE "Table" (
    "id" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "pack" TEXT,
    "status" TEXT NOT NULL,
    "guildId" TEXT,
    "channelId" TEXT NOT NULL,
    "openIn" TEXT,
    "version" INTEGER NOT NULL,
    "record" TEXT NOT NULL,
    "state" TEXT,
    "messageId" TEXT,
    "wakeAt" TIMESTAMP(3),
    "updatedAt" TIMESTAMP(3) NOT NULL,
    "owner" TEXT,
    "privateKey" TEXT,
    "advert" TEXT,
    "waitingSince" TIMESTAMP(3),

    CONSTRAINT "Table_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Pack" (
    "hash" TEXT NOT NULL,
    "json" TEXT NOT NULL,
    "pictures" TEXT NOT NULL,

    CONSTRAINT "Pack_pkey" PRIMARY KEY ("hash")
);

CREATE TABLE "Member" (
    "tableId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "seated" BOOLEAN NOT NULL,
    "won" BOOLEAN,
    "bots" BOOLEAN NOT NULL,
    "closedAt" TIMESTAMP(3),

    CONSTRAINT "Member_pkey" PRIMARY KEY ("tableId","userId")
);

CREATE TABLE "Move" (
    "tableId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "participant" INTEGER,
    "seat" INTEGER,
    "text" TEXT NOT NULL,
    "interactionId" TEXT,
    "rulesVersion" INTEGER NOT NULL,
    "saveVersion" INTEGER NOT NULL,
    "events" BYTEA NOT NULL,
    "snapshot" BYTEA,
    "posted" BOOLEAN NOT NULL,
    "undone" BOOLEAN NOT NULL DEFAULT false,
    "at" BIGINT NOT NULL,

    CONSTRAINT "Move_pkey" PRIMARY KEY ("tableId","number")
);

CREATE TABLE "RestorePoint" (
    "tableId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "saveVersion" INTEGER NOT NULL,
    "state" BYTEA NOT NULL,

    CONSTRAINT "RestorePoint_pkey" PRIMARY KEY ("tableId","number")
);

CREATE TABLE "MatchEvent" (
    "id" SERIAL NOT NULL,
    "tableId" TEXT NOT NULL,
    "afterMove" INTEGER NOT NULL,
    "actor" INTEGER,
    "text" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "MatchEvent_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Result" (
    "tableId" TEXT NOT NULL,
    "guildId" TEXT,
    "game" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "company" TEXT NOT NULL,
    "won" BOOLEAN NOT NULL,
    "score" INTEGER,

    CONSTRAINT "Result_pkey" PRIMARY KEY ("tableId")
);

CREATE TABLE "Repair" (
    "tableId" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "outcome" TEXT,

    CONSTRAINT "Repair_pkey" PRIMARY KEY ("tableId")
);

CREATE TABLE "Review" (
    "tableId" TEXT NOT NULL,
    "data" BYTEA NOT NULL,

    CONSTRAINT "Review_pkey" PRIMARY KEY ("tableId")
);

CREATE TABLE "Tally" (
    "userId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "company" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "played" INTEGER NOT NULL,
    "won" INTEGER NOT NULL,

    CONSTRAINT "Tally_pkey" PRIMARY KEY ("userId","guildId","game","variant","company")
);

CREATE TABLE "ScoreTally" (
    "userId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "played" INTEGER NOT NULL,

    CONSTRAINT "ScoreTally_pkey" PRIMARY KEY ("userId","guildId","game","variant","score")
);

CREATE TABLE "PastTally" (
    "userId" TEXT NOT NULL,
    "games" INTEGER NOT NULL,

    CONSTRAINT "PastTally_pkey" PRIMARY KEY ("userId")
);

-- A busy bot would use up 32 bits of job ids in a couple of years.
CREATE TABLE "Job" (
    "id" BIGSERIAL NOT NULL,
    "lane" TEXT NOT NULL,
    "tableId" TEXT NOT NULL,
    "payload" TEXT NOT NULL,
    "dueAt" TIMESTAMP(3),
    "attempts" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Job_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Server" (
    "id" TEXT NOT NULL,
    "settings" TEXT NOT NULL,
    "pingedAt" TIMESTAMP(3),

    CONSTRAINT "Server_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Alarm" (
    "guildId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "lane" TEXT NOT NULL,
    "payload" TEXT NOT NULL,

    CONSTRAINT "Alarm_pkey" PRIMARY KEY ("guildId","key")
);

CREATE TABLE "Thread" (
    "guildId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "parentId" TEXT NOT NULL,
    "channelId" TEXT,

    CONSTRAINT "Thread_pkey" PRIMARY KEY ("guildId","key")
);

CREATE TABLE "Board" (
    "guildId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "messageId" TEXT NOT NULL,

    CONSTRAINT "Board_pkey" PRIMARY KEY ("guildId")
);

CREATE TABLE "QueueEntry" (
    "guildId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "pace" TEXT NOT NULL,
    "players" INTEGER NOT NULL,
    "since" TIMESTAMP(3) NOT NULL,
    "fillAt" TIMESTAMP(3),
    "party" TEXT,

    CONSTRAINT "QueueEntry_pkey" PRIMARY KEY ("guildId","userId")
);

CREATE TABLE "Ban" (
    "guildId" TEXT NOT NULL,
    "mark" TEXT NOT NULL,

    CONSTRAINT "Ban_pkey" PRIMARY KEY ("guildId","mark")
);

CREATE TABLE "ModeratorAct" (
    "id" SERIAL NOT NULL,
    "guildId" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "deed" TEXT NOT NULL,
    "moderatorId" TEXT,
    "moderatorName" TEXT,
    "game" TEXT,
    "channelId" TEXT,
    "subjectId" TEXT,
    "subjectName" TEXT,

    CONSTRAINT "ModeratorAct_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "ServerDay" (
    "guildId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "started" INTEGER NOT NULL,
    "finished" INTEGER NOT NULL,
    "abandoned" INTEGER NOT NULL,

    CONSTRAINT "ServerDay_pkey" PRIMARY KEY ("guildId","day")
);

CREATE TABLE "ServerPlayer" (
    "userId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "firstDay" TEXT NOT NULL,
    "returnDay" TEXT,

    CONSTRAINT "ServerPlayer_pkey" PRIMARY KEY ("userId","guildId")
);

CREATE TABLE "Removal" (
    "guildId" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Removal_pkey" PRIMARY KEY ("guildId")
);

CREATE TABLE "User" (
    "id" TEXT NOT NULL,
    "record" TEXT NOT NULL,

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Uptime" (
    "id" SERIAL NOT NULL,
    "from" TIMESTAMP(3) NOT NULL,
    "until" TIMESTAMP(3) NOT NULL,
    "shardCount" INTEGER NOT NULL DEFAULT 1,
    "shards" TEXT NOT NULL DEFAULT '0',

    CONSTRAINT "Uptime_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Claim" (
    "id" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Claim_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Secret" (
    "name" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "Secret_pkey" PRIMARY KEY ("name")
);

CREATE TABLE "Daily" (
    "day" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "json" TEXT NOT NULL,
    "pictures" TEXT NOT NULL,
    "seed" TEXT NOT NULL,
    "par" INTEGER NOT NULL,

    CONSTRAINT "Daily_pkey" PRIMARY KEY ("day")
);

CREATE TABLE "DailyAttempt" (
    "userId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "score" INTEGER,
    "won" BOOLEAN,

    CONSTRAINT "DailyAttempt_pkey" PRIMARY KEY ("userId","day")
);

CREATE TABLE "DailyEntry" (
    "guildId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "shared" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "DailyEntry_pkey" PRIMARY KEY ("guildId","day","userId")
);

CREATE TABLE "DailyMark" (
    "mark" TEXT NOT NULL,
    "day" TEXT NOT NULL,

    CONSTRAINT "DailyMark_pkey" PRIMARY KEY ("mark")
);

CREATE TABLE "Rating" (
    "guildId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "mu" DOUBLE PRECISION NOT NULL,
    "sigma" DOUBLE PRECISION NOT NULL,
    "games" INTEGER NOT NULL,
    "change" INTEGER NOT NULL,
    "form" TEXT NOT NULL,

    CONSTRAINT "Rating_pkey" PRIMARY KEY ("userId","guildId","game")
);

CREATE TABLE "Handicap" (
    "guildId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "conditions" TEXT NOT NULL,
    "skills" TEXT NOT NULL,

    CONSTRAINT "Handicap_pkey" PRIMARY KEY ("guildId","game","conditions")
);

CREATE TABLE "Punctuality" (
    "guildId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "games" INTEGER NOT NULL,
    "left" INTEGER NOT NULL,
    "taken" INTEGER NOT NULL,
    "slow" INTEGER NOT NULL,
    "missed" INTEGER NOT NULL,

    CONSTRAINT "Punctuality_pkey" PRIMARY KEY ("userId","guildId")
);

CREATE TABLE "League" (
    "id" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "openFor" TEXT,
    "record" TEXT NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "League_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Entrant" (
    "leagueId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,

    CONSTRAINT "Entrant_pkey" PRIMARY KEY ("userId","leagueId")
);

CREATE UNIQUE INDEX "Table_openIn_key" ON "Table"("openIn");

CREATE INDEX "Table_pack_idx" ON "Table"("pack");

CREATE INDEX "Table_wakeAt_idx" ON "Table"("wakeAt");

CREATE INDEX "Table_status_idx" ON "Table"("status");

CREATE INDEX "Table_guildId_status_idx" ON "Table"("guildId", "status");

CREATE INDEX "Table_guildId_waitingSince_idx" ON "Table"("guildId", "waitingSince");

CREATE INDEX "Table_guildId_advert_waitingSince_idx" ON "Table"("guildId", "advert", "waitingSince");

CREATE INDEX "Table_channelId_updatedAt_idx" ON "Table"("channelId", "updatedAt");

CREATE UNIQUE INDEX "Table_owner_privateKey_key" ON "Table"("owner", "privateKey");

CREATE INDEX "Member_userId_closedAt_tableId_idx" ON "Member"("userId", "closedAt", "tableId");

CREATE UNIQUE INDEX "Move_interactionId_key" ON "Move"("interactionId");

CREATE INDEX "MatchEvent_tableId_idx" ON "MatchEvent"("tableId");

CREATE INDEX "Result_guildId_idx" ON "Result"("guildId");

CREATE INDEX "Tally_guildId_game_variant_company_won_idx" ON "Tally"("guildId", "game", "variant", "company", "won");

CREATE INDEX "Job_lane_id_idx" ON "Job"("lane", "id");

CREATE INDEX "Job_dueAt_idx" ON "Job"("dueAt");

CREATE INDEX "Job_tableId_idx" ON "Job"("tableId");

CREATE INDEX "Alarm_at_idx" ON "Alarm"("at");

CREATE UNIQUE INDEX "Thread_channelId_key" ON "Thread"("channelId");

CREATE INDEX "Thread_guildId_number_idx" ON "Thread"("guildId", "number");

CREATE INDEX "QueueEntry_userId_idx" ON "QueueEntry"("userId");

CREATE INDEX "ModeratorAct_guildId_id_idx" ON "ModeratorAct"("guildId", "id");

CREATE INDEX "ModeratorAct_moderatorId_idx" ON "ModeratorAct"("moderatorId");

CREATE INDEX "ModeratorAct_subjectId_idx" ON "ModeratorAct"("subjectId");

CREATE INDEX "ServerPlayer_guildId_firstDay_idx" ON "ServerPlayer"("guildId", "firstDay");

CREATE INDEX "ServerPlayer_guildId_returnDay_idx" ON "ServerPlayer"("guildId", "returnDay");

CREATE INDEX "DailyEntry_userId_day_idx" ON "DailyEntry"("userId", "day");

CREATE INDEX "Rating_guildId_game_mu_games_idx" ON "Rating"("guildId", "game", "mu", "games");

CREATE UNIQUE INDEX "League_guildId_openFor_key" ON "League"("guildId", "openFor");

ALTER TABLE "Member" ADD CONSTRAINT "Member_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Move" ADD CONSTRAINT "Move_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "RestorePoint" ADD CONSTRAINT "RestorePoint_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "MatchEvent" ADD CONSTRAINT "MatchEvent_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Repair" ADD CONSTRAINT "Repair_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Review" ADD CONSTRAINT "Review_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "DailyEntry" ADD CONSTRAINT "DailyEntry_userId_day_fkey" FOREIGN KEY ("userId", "day") REFERENCES "DailyAttempt"("userId", "day") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Rating" ADD CONSTRAINT "Rating_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Server"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Handicap" ADD CONSTRAINT "Handicap_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Server"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Punctuality" ADD CONSTRAINT "Punctuality_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Server"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "League" ADD CONSTRAINT "League_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Server"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Entrant" ADD CONSTRAINT "Entrant_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- The rest keeps the totals, as SQLite's triggers do. Prisma's schema cannot show it.

-- What each result adds to its server's tally, and to that of each person who is still named in its match.
CREATE VIEW "Credit" AS
SELECT "tableId", '' AS "userId", "guildId", "game", "variant", "company", '' AS "name", "won", "score"
FROM "Result" WHERE "guildId" IS NOT NULL
UNION ALL
SELECT m."tableId", m."userId", coalesce(r."guildId", ''), r."game", r."variant",
    CASE WHEN m."bots" THEN 'computers' ELSE r."company" END, m."name", m."won", r."score"
FROM "Member" m JOIN "Result" r ON r."tableId" = m."tableId" WHERE m."won" IS NOT NULL;

-- Counts a credit, or with a sign of -1 takes it back.
CREATE FUNCTION count_credit(c "Credit", sign INTEGER) RETURNS void LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO "Tally" AS t
    VALUES (c."userId", c."guildId", c."game", c."variant", c."company", c."name", sign, sign * c."won"::int)
    ON CONFLICT ON CONSTRAINT "Tally_pkey" DO UPDATE SET
        "played" = t."played" + excluded."played",
        "won" = t."won" + excluded."won",
        "name" = CASE WHEN sign > 0 THEN excluded."name" ELSE t."name" END;
    DELETE FROM "Tally"
    WHERE ("userId", "guildId", "game", "variant", "company", "played")
        = (c."userId", c."guildId", c."game", c."variant", c."company", 0);

    INSERT INTO "ScoreTally" AS t
    SELECT c."userId", c."guildId", c."game", c."variant", c."score", sign WHERE c."score" IS NOT NULL
    ON CONFLICT ON CONSTRAINT "ScoreTally_pkey" DO UPDATE SET "played" = t."played" + excluded."played";
    DELETE FROM "ScoreTally"
    WHERE ("userId", "guildId", "game", "variant", "score", "played")
        = (c."userId", c."guildId", c."game", c."variant", c."score", 0);
END $$;

CREATE FUNCTION count_result() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    PERFORM count_credit(c, TG_ARGV[0]::int) FROM "Credit" c
    WHERE c."tableId" = coalesce(NEW."tableId", OLD."tableId");
    RETURN OLD;
END $$;

CREATE TRIGGER count_result AFTER INSERT ON "Result" FOR EACH ROW EXECUTE FUNCTION count_result('1');

CREATE TRIGGER uncount_result BEFORE DELETE ON "Result" FOR EACH ROW EXECUTE FUNCTION count_result('-1');

CREATE FUNCTION count_member() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    PERFORM count_credit(c, TG_ARGV[0]::int) FROM "Credit" c
    WHERE c."tableId" = coalesce(NEW."tableId", OLD."tableId") AND c."userId" = coalesce(NEW."userId", OLD."userId");
    RETURN OLD;
END $$;

CREATE TRIGGER count_member AFTER INSERT ON "Member" FOR EACH ROW WHEN (NEW."won" IS NOT NULL)
EXECUTE FUNCTION count_member('1');

CREATE TRIGGER uncount_member BEFORE DELETE ON "Member" FOR EACH ROW WHEN (OLD."won" IS NOT NULL)
EXECUTE FUNCTION count_member('-1');

CREATE FUNCTION date_members() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    UPDATE "Member" SET "closedAt" = NEW."updatedAt" WHERE "tableId" = NEW."id";
    RETURN NULL;
END $$;

CREATE TRIGGER date_members AFTER UPDATE OF "openIn", "updatedAt" ON "Table" FOR EACH ROW
WHEN (NEW."openIn" IS NULL AND NEW."state" IS NOT NULL) EXECUTE FUNCTION date_members();

CREATE FUNCTION date_member() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    UPDATE "Member" m SET "closedAt" = t."updatedAt"
    FROM "Table" t
    WHERE m."tableId" = NEW."tableId" AND m."userId" = NEW."userId"
        AND t."id" = NEW."tableId" AND t."openIn" IS NULL AND t."state" IS NOT NULL;
    RETURN NULL;
END $$;

CREATE TRIGGER date_member AFTER INSERT ON "Member" FOR EACH ROW EXECUTE FUNCTION date_member();

CREATE FUNCTION count_past() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO "PastTally" AS t VALUES (OLD."userId", TG_ARGV[0]::int)
    ON CONFLICT ("userId") DO UPDATE SET "games" = t."games" + excluded."games";
    DELETE FROM "PastTally" WHERE "userId" = OLD."userId" AND "games" <= 0;
    RETURN NULL;
END $$;

CREATE TRIGGER count_past AFTER UPDATE OF "closedAt" ON "Member" FOR EACH ROW WHEN (OLD."closedAt" IS NULL)
EXECUTE FUNCTION count_past('1');

CREATE TRIGGER uncount_past AFTER DELETE ON "Member" FOR EACH ROW WHEN (OLD."closedAt" IS NOT NULL)
EXECUTE FUNCTION count_past('-1');

CREATE FUNCTION count_start() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO "ServerDay" AS d
    SELECT "guildId", to_char(to_timestamp(NEW."at" / 1000) AT TIME ZONE 'UTC', 'YYYY-MM-DD'), 1, 0, 0
    FROM "Table" WHERE "id" = NEW."tableId" AND "guildId" IS NOT NULL
    ON CONFLICT ("guildId", "day") DO UPDATE SET "started" = d."started" + 1;

    INSERT INTO "ServerPlayer"
    SELECT m."userId", t."guildId", to_char(to_timestamp(NEW."at" / 1000) AT TIME ZONE 'UTC', 'YYYY-MM-DD'), NULL
    FROM "Member" m JOIN "Table" t ON t."id" = m."tableId" WHERE t."id" = NEW."tableId" AND t."guildId" IS NOT NULL
    ON CONFLICT ("userId", "guildId") DO UPDATE SET "returnDay" = excluded."firstDay";
    RETURN NULL;
END $$;

CREATE TRIGGER count_start AFTER INSERT ON "Move" FOR EACH ROW WHEN (NEW."number" = 0)
EXECUTE FUNCTION count_start();

CREATE FUNCTION count_close() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO "ServerDay" AS d
    VALUES (NEW."guildId", to_char(NEW."updatedAt", 'YYYY-MM-DD'), 0,
        (NEW."status" = 'finished')::int, (NEW."status" = 'ended')::int)
    ON CONFLICT ("guildId", "day") DO UPDATE SET
        "finished" = d."finished" + excluded."finished",
        "abandoned" = d."abandoned" + excluded."abandoned";
    RETURN NULL;
END $$;

CREATE TRIGGER count_close AFTER UPDATE OF "status" ON "Table" FOR EACH ROW
WHEN (OLD."status" = 'running' AND NEW."status" <> 'running' AND NEW."guildId" IS NOT NULL)
EXECUTE FUNCTION count_close();
