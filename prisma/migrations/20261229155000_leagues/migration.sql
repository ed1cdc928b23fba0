CREATE TABLE "Rating" (
    "guildId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "mu" REAL NOT NULL,
    "sigma" REAL NOT NULL,
    "games" INTEGER NOT NULL,
    "change" INTEGER NOT NULL,
    "form" TEXT NOT NULL,

    PRIMARY KEY ("userId", "guildId", "game"),
    CONSTRAINT "Rating_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Server" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE INDEX "Rating_guildId_game_mu_games_idx" ON "Rating"("guildId", "game", "mu", "games");

CREATE TABLE "Handicap" (
    "guildId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "conditions" TEXT NOT NULL,
    "skills" TEXT NOT NULL,

    PRIMARY KEY ("guildId", "game", "conditions"),
    CONSTRAINT "Handicap_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Server" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "Punctuality" (
    "guildId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "games" INTEGER NOT NULL,
    "left" INTEGER NOT NULL,
    "taken" INTEGER NOT NULL,
    "slow" INTEGER NOT NULL,
    "missed" INTEGER NOT NULL,

    PRIMARY KEY ("userId", "guildId"),
    CONSTRAINT "Punctuality_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Server" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "League" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "openFor" TEXT,
    "record" TEXT NOT NULL,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "League_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Server" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE UNIQUE INDEX "League_guildId_openFor_key" ON "League"("guildId", "openFor");

CREATE TABLE "Entrant" (
    "leagueId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,

    PRIMARY KEY ("userId", "leagueId"),
    CONSTRAINT "Entrant_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
