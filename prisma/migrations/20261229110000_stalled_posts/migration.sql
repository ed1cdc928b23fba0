-- Release 0.1.0 parked a post for good after 16 attempts. Once it gets through, the rest follow and its game resumes.
UPDATE "Job" SET "dueAt" = '1970-01-01T00:00:00.000+00:00' WHERE "dueAt" IS NULL AND "attempts" >= 15;
