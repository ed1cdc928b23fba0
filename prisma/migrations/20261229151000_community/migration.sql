CREATE TABLE "Server" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "settings" TEXT NOT NULL,
    "pingedAt" DATETIME
);

CREATE TABLE "Alarm" (
    "guildId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "at" DATETIME NOT NULL,
    "lane" TEXT NOT NULL,
    "payload" TEXT NOT NULL,

    PRIMARY KEY ("guildId", "key")
);

CREATE INDEX "Alarm_at_idx" ON "Alarm"("at");

CREATE TABLE "Thread" (
    "guildId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "parentId" TEXT NOT NULL,
    "channelId" TEXT,

    PRIMARY KEY ("guildId", "key")
);

CREATE UNIQUE INDEX "Thread_channelId_key" ON "Thread"("channelId");

CREATE INDEX "Thread_guildId_number_idx" ON "Thread"("guildId", "number");
