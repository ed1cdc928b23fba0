CREATE TABLE "Secret" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

CREATE TABLE "Daily" (
    "day" TEXT NOT NULL PRIMARY KEY,
    "game" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "json" TEXT NOT NULL,
    "pictures" TEXT NOT NULL,
    "seed" TEXT NOT NULL,
    "par" INTEGER NOT NULL
);

CREATE TABLE "DailyAttempt" (
    "userId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "score" INTEGER,
    "won" BOOLEAN,

    PRIMARY KEY ("userId", "day")
);

CREATE TABLE "DailyEntry" (
    "guildId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "shared" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("guildId", "day", "userId"),
    CONSTRAINT "DailyEntry_userId_day_fkey" FOREIGN KEY ("userId", "day") REFERENCES "DailyAttempt" ("userId", "day") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE INDEX "DailyEntry_userId_day_idx" ON "DailyEntry"("userId", "day");

CREATE TABLE "DailyMark" (
    "mark" TEXT NOT NULL PRIMARY KEY,
    "day" TEXT NOT NULL
);
