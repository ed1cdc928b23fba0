import { isShownTo } from '../../community/index.ts';
import { message, Refusal, t } from '../../language/index.ts';
import type { MatchSummary } from '../../matches/index.ts';
import { LIMIT } from '../../ui/screen.ts';
import type { Call } from '../interactions/call.ts';
import { requirePosting } from '../permissions.ts';
import { suggestMatches, type Command } from './command.ts';

/** Each may cost a request to Discord, so it looks at no more than could be suggested. */
async function shownAmong(call: Call, matches: readonly MatchSummary[]): Promise<MatchSummary[]> {
  const shown = await Promise.all(matches.slice(0, LIMIT.choices).map((match) => isShownTo(call, match)));
  return matches.filter((_, index) => shown[index]);
}

/** The one that is named, or else the only one that the caller can mean. */
async function meant(call: Call): Promise<MatchSummary> {
  const movable = await shownAmong(call, await call.matches.movable(call.caller, { id: call.text('game') }));
  const lost = movable.filter(({ pause }) => pause === 'channel');
  const [only, another] = lost.length > 0 ? lost : movable;
  if (only && !another) return only;
  const any = only ?? (await shownAmong(call, await call.matches.movable(call.caller)))[0];
  throw new Refusal(message(any ? 'move-which-game' : 'no-game-to-move'));
}

export const moveCommand: Command = {
  path: 'game move',
  summary: message('command-game-move'),
  options: [
    {
      name: 'game',
      summary: message('command-game-move.game'),
      async suggest(call, typed) {
        const movable = await call.matches.movable(call.caller, { typed });
        const numbered = movable.map((match, index) => ({ match, number: movable.length - index }));
        const likely = suggestMatches(numbered, typed);
        const shown = await shownAmong(
          call,
          movable.filter(({ id }) => likely.some(({ value }) => value === id)),
        );
        return likely.filter(({ value }) => shown.some(({ id }) => id === value));
      },
    },
  ],
  async run(call) {
    const match = await call.matches.inServer(call.caller, (await meant(call)).id);
    await requirePosting(call);
    await match.moveHere();
    return { content: t('game-moved', { game: match.summary.game.name }) };
  },
};
