CREATE TABLE "Repair" (
    "tableId" TEXT NOT NULL PRIMARY KEY,
    "action" TEXT NOT NULL,
    "outcome" TEXT,
    CONSTRAINT "Repair_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
