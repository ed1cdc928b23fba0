import { setTimeout as sleep } from 'node:timers/promises';
import { playOf } from '../model/guards.ts';
import { catchUp, isOutdated, type Loaded, type MatchRequest } from '../model/load.ts';
import { autopilotLane, channelLane } from '../outbox/jobs.ts';
import { nextAutomatic } from '../play/waiting.ts';
import { noteTipsSeen, panelOf, type PanelReader, type PanelView } from './panel.ts';

/** How long a panel waits for computer players, or for a post, before it shows the caller's next choice. */
const GRACE = 2000;

/** A panel on its way to its player. */
export interface LivePanel {
  readonly view: PanelView;
  /** Whether another move has been made since. */
  outdated(): boolean;
  renew(): Promise<LivePanel>;
  markShown(): Promise<void>;
  /** A second copy to follow the turn's posts, if one is still called for once they are out. */
  readonly sequel?: () => Promise<LivePanel | undefined>;
}

export async function livePanel({ services, match }: Loaded, reader: PanelReader): Promise<LivePanel> {
  const loaded = { services, match };
  const view = await panelOf(services, match, reader);
  return {
    view,
    outdated: () => isOutdated(loaded),
    async renew() {
      await catchUp(loaded);
      return livePanel(loaded, reader);
    },
    markShown: () => noteTipsSeen(services, reader.userId, view),
  };
}

function briefly(work: Promise<void>): Promise<void> {
  return Promise.race([work, sleep(GRACE, undefined, { ref: false })]);
}

/** `follows` in a DM, where a turn's post brings a panel of its own. */
export type NextPanel = LivePanel | 'follows';

/** The caller's panel after a change, once computer players have answered. `postedBefore` is from before it. */
export async function nextPanel(request: MatchRequest, postedBefore = Infinity): Promise<NextPanel> {
  const { services, caller } = request;
  if (nextAutomatic(request.match)) {
    await briefly(services.runLane(autopilotLane(request.match.id)));
    await catchUp(request);
  }
  const { match } = request;
  const posted = playOf(match).postedThrough > postedBefore;
  if (posted && match.guildId === null) return 'follows';
  const panel = await livePanel(request, caller);
  if (!posted || match.channelId !== caller.channelId || !panel.view.awaited) return panel;
  // The turn's post pushes the panel off a phone's screen. Someone who plays again at once gets it back beneath.
  const sequel = async (): Promise<LivePanel | undefined> => {
    await briefly(services.runLane(channelLane(match.channelId)));
    return panel.outdated() ? undefined : livePanel({ services, match }, { ...caller, belowPost: true });
  };
  return { ...panel, sequel };
}
