import { message, Refusal } from '../../language/index.ts';
import { requireLive } from '../model/guards.ts';
import type { MatchRequest } from '../model/load.ts';
import { requireSeat } from '../model/participants.ts';
import { livePanel, type LivePanel } from '../views/live-panel.ts';
import { think } from './autopilot.ts';

/** The caller's panel, and the move that the computer would make from it. */
export async function hint(request: MatchRequest): Promise<{ panel: LivePanel; move: string }> {
  const { services, match, caller } = request;
  const { wait } = requireSeat(match, caller.userId);
  requireLive(match);
  if (!match.hints) throw new Refusal(message(match.private ? 'private-no-hints' : 'hints-off'));
  if (!wait) throw new Refusal(message('nothing-to-hint'));
  const panel = await livePanel(request, caller);
  return {
    panel,
    move:
      panel.view.lesson?.step.move ??
      (await think(
        services,
        match,
        panel.view.view,
        panel.view.moves.filter(({ shortcut }) => !shortcut),
      )),
  };
}
