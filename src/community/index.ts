/** The only door to this folder. */
export { Community } from './community.ts';
export type { Board, DailyPost, DayView } from './daily/boards.ts';
export { startOf, type DayTitle } from './daily/calendar.ts';
export type { Opened } from './daily/daily.ts';
export type { PersonalRecord } from './daily/records.ts';
export type { DailyShare } from './daily/sharing.ts';
export type { Choosing } from './daily/supply.ts';
export type { PingNotice } from './posts/pings.ts';
export type { ResultNotice } from './posts/results.ts';
export type { Notice, Publisher, Tag } from './publisher.ts';
export { allowedGames } from './settings/lobbies.ts';
export type { ServerSettings } from './settings/record.ts';
export type { SetupView } from './settings/setup.ts';
export type { AdvertPage, AdvertQuery } from './finding/adverts.ts';
export { PACES, WAITS, type Chosen, type Queued, type WishView } from './finding/queue.ts';
export type { GamesPage, ModeratedMatch } from './moderation/games.ts';
export type { Act, LogPage } from './moderation/log.ts';
export type { Seen } from './sight.ts';
