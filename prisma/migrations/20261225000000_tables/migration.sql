CREATE TABLE "Table" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "game" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "guildId" TEXT,
    "channelId" TEXT NOT NULL,
    "openIn" TEXT,
    "version" INTEGER NOT NULL,
    "record" TEXT NOT NULL,
    "state" TEXT,
    "messageId" TEXT,
    "wakeAt" DATETIME,
    "updatedAt" DATETIME NOT NULL
);

CREATE TABLE "Member" (
    "tableId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "seated" BOOLEAN NOT NULL,
    "won" BOOLEAN,
    "bots" BOOLEAN NOT NULL,

    PRIMARY KEY ("tableId", "userId"),
    CONSTRAINT "Member_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table" ("id") ON DELETE CASCADE ON UPDATE CASCADE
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
    "events" TEXT NOT NULL,
    "snapshot" BLOB,
    "restore" BLOB,
    "posted" BOOLEAN NOT NULL,
    "undone" BOOLEAN NOT NULL DEFAULT false,
    "at" DATETIME NOT NULL,

    PRIMARY KEY ("tableId", "number"),
    CONSTRAINT "Move_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "Job" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "lane" TEXT NOT NULL,
    "tableId" TEXT NOT NULL,
    "payload" TEXT NOT NULL,
    "dueAt" DATETIME,
    "attempts" INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE "User" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "record" TEXT NOT NULL
);

CREATE TABLE "Uptime" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "from" DATETIME NOT NULL,
    "until" DATETIME NOT NULL
);

CREATE UNIQUE INDEX "Table_openIn_key" ON "Table"("openIn");
CREATE INDEX "Table_wakeAt_idx" ON "Table"("wakeAt");
CREATE INDEX "Table_status_idx" ON "Table"("status");
CREATE INDEX "Table_guildId_status_idx" ON "Table"("guildId", "status");
CREATE INDEX "Table_channelId_updatedAt_idx" ON "Table"("channelId", "updatedAt");
CREATE INDEX "Member_userId_idx" ON "Member"("userId");
CREATE UNIQUE INDEX "Move_interactionId_key" ON "Move"("interactionId");
CREATE INDEX "Job_lane_id_idx" ON "Job"("lane", "id");
CREATE INDEX "Job_dueAt_idx" ON "Job"("dueAt");
CREATE INDEX "Job_tableId_idx" ON "Job"("tableId");
