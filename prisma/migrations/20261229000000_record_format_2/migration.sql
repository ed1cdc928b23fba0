-- No table changes. Records, jobs and game states move to format 2 as they are next saved, and release 0.1.0 cannot
-- read that format. This migration makes the bot take a backup first, and makes 0.1.0 refuse the file afterwards.
SELECT 1;
