import { setTimeout as sleep } from 'node:timers/promises';
import { playOf } from '../model/guards.ts';
import { catchUp, isOutdated, type Loaded, type MatchRequest } from '../model/load.ts';
import { seatOf } from '../model/participants.ts';
import { autopilotLane, channelLane } from '../outbox/jobs.ts';
import { nextAutomatic } from '../play/waiting.ts';
import { noteTipSeen, panelOf, type PanelReader, type PanelView } from './panel.ts';
import { summaryOf, type MatchSummary } from './summary.ts';
import { letComputersMove } from '../private/computers.ts';

/** How long a panel waits for computer players, or for a post, before it shows the caller's next choice. */
const GRACE = 2000;

/** A panel on its way to its player. */
export interface LivePanel {
  readonly view: PanelView;
  /** Whether another move has been made since. */
  outdated(): boolean;
  renew(): Promise<LivePanel>;
  markShown(): Promise<void>;
}

export async function livePanel({ services, match }: Loaded, reader: PanelReader): Promise<LivePanel> {
  const loaded = { services, match };
  const view = await panelOf(services, match, reader);
  return {
    view,
    outdated: () => isOutdated(loaded),
    async renew() {
      await catchUp(loaded);
      return livePanel(loaded, { ...reader, profile: undefined });
    },
    markShown: () => noteTipSeen(services, reader.userId, view),
  };
}

function briefly(work: Promise<void>): Promise<void> {
  return Promise.race([work, sleep(GRACE, undefined, { ref: false })]);
}

/** A turn's post would push the panel off a phone's screen, so the next panel goes beneath the post instead. */
export interface PanelBelow {
  readonly match: MatchSummary;
  /** Resolves once the posts are out. In a DM it gives nothing, since there the outbox posts the panel. */
  readonly below: () => Promise<LivePanel | undefined>;
}

export type NextPanel = LivePanel | PanelBelow;

/** The caller's panel after a change, once computer players have answered. `postedBefore` is from before it. */
export async function nextPanel(request: MatchRequest, postedBefore = Infinity): Promise<NextPanel> {
  const { services, caller } = request;
  await letComputersMove(request);
  if (nextAutomatic(request.match)) {
    await briefly(services.runLane(autopilotLane(request.match.id)));
    await catchUp(request);
  }
  const { match } = request;
  const buried = playOf(match).postedThrough > postedBefore && match.channelId === caller.channelId;
  if (buried && match.guildId === null)
    return { match: summaryOf(match), below: () => Promise.resolve(undefined) };
  if (!buried) return livePanel(request, caller);
  if (!seatOf(match, caller.userId)?.wait) return livePanel(request, { ...caller, buried });
  const below = async (): Promise<LivePanel> => {
    await briefly(services.runLane(channelLane(match.channelId)));
    await catchUp(request);
    return livePanel(request, { ...caller, profile: undefined, belowPost: true });
  };
  return { match: summaryOf(match), below };
}
