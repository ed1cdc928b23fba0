import type { Game } from '../../engine/index.ts';
import { message, t } from '../../language/index.ts';
import {
  chooseGame,
  type Joined,
  type MatchSummary,
  type NextPanel,
  type PanelView,
} from '../../matches/index.ts';
import { lessonEnding, lessonsScreen, withLessonButton } from '../../ui/pages/lessons.ts';
import type { PrivateEnding } from '../../ui/panel/panel.ts';
import type { Screen } from '../../ui/screen.ts';
import { panelReply, type Reply } from '../delivery/reply.ts';
import type { Call } from '../interactions/call.ts';
import { gameOption, type Command, type Control } from './command.ts';

async function learn({ matches, games, caller }: Call, gameId: string | undefined): Promise<Reply> {
  if (!gameId) return lessonsScreen(games);
  const match = await matches.openLesson(caller, chooseGame(games, gameId));
  return panelReply(await match.panel());
}

/** For the answer to someone who has just taken a seat, or a place in a queue or a league. */
export async function offeringLesson(call: Call, joined: Joined, screen: Screen): Promise<Screen> {
  const isNew = await call.matches.needsLesson(call.caller.userId, joined);
  return isNew ? withLessonButton(screen, joined.game) : screen;
}

/** The first panel of someone who has taken a seat in a running game. It has no room for another button. */
export async function seatedPanel(call: Call, match: MatchSummary, panel: NextPanel): Promise<Reply> {
  const isNew = await call.matches.needsLesson(call.caller.userId, match);
  return panelReply(panel, isNew ? { notice: t('lesson-offer') } : {});
}

export async function endOfLesson(
  { matches, caller, place }: Call,
  panel: PanelView,
): Promise<PrivateEnding> {
  const here = (await matches.findHere(caller))?.summary;
  return lessonEnding(panel.match.game, { userId: caller.userId, here, inThread: place.inThread });
}

export function lessonCommands(games: readonly Game[]): Command[] {
  const taught = games.filter(({ lesson }) => lesson);
  return [
    {
      path: 'learn',
      summary: message('command-learn'),
      panel: true,
      options: [gameOption(taught, message('command-learn.game'))],
      run: (call) => learn(call, call.text('game')),
    },
  ];
}

const showLesson: Control = (call, { subject }) => learn(call, call.values[0] ?? subject);

export const lessonControls = { learn: showLesson, lesson: showLesson } satisfies Record<string, Control>;
