import type { Game } from '../../engine/index.ts';
import type { Action } from '../../ui/control-id.ts';
import type { Command, Control } from './command.ts';
import { dailyCommands, dailyControls } from './daily.ts';
import { findingCommands, findingControls } from './finding.ts';
import { historyCommands, historyControls } from './history.ts';
import { lessonCommands, lessonControls } from './lessons.ts';
import { lobbyCommands, lobbyControls } from './lobby.ts';
import { moderationCommands, moderationControls } from './moderation.ts';
import { personalCommands, personalControls } from './personal.ts';
import { playCommands, playControls } from './play.ts';
import { reviewCommands, reviewControls } from './review.ts';
import { rulesCommands, rulesControls } from './rules.ts';
import { manageCommands, manageControls } from './manage.ts';
import { verbCommands } from './verbs.ts';
import { takingLabels } from './labels.ts';
import { setupCommands, setupControls } from './setup.ts';
import { leagueCommands, leagueControls } from './leagues.ts';

export const controls: Readonly<Record<Action, Control>> = {
  ...lobbyControls,
  ...lessonControls,
  ...playControls,
  ...manageControls,
  ...historyControls,
  ...dailyControls,
  ...leagueControls,
  ...reviewControls,
  ...personalControls,
  ...rulesControls,
  ...setupControls,
  ...findingControls,
  ...moderationControls,
};

export function commandsFor(games: readonly Game[]): Command[] {
  const own = [
    ...lobbyCommands(games),
    ...manageCommands,
    ...playCommands,
    ...lessonCommands(games),
    ...rulesCommands(games),
    ...historyCommands,
    ...dailyCommands,
    ...leagueCommands(games),
    ...reviewCommands,
    ...personalCommands,
    ...findingCommands(games),
    ...setupCommands,
    ...moderationCommands,
  ];
  const taken = new Set(own.map(({ path }) => path.split(' ')[0]));
  for (const { id } of games) {
    if (taken.has(id)) throw new Error(`A game cannot have the id "${id}": /${id} is already a command.`);
    taken.add(id);
  }
  return [...own.map(takingLabels), ...games.flatMap(verbCommands)];
}
