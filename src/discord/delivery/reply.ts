import type { LivePanel, NextPanel, PanelView } from '../../matches/index.ts';
import { panelScreen, spentScreen, type PanelOptions, type PrivateEnding } from '../../ui/panel/panel.ts';
import type { Screen } from '../../ui/screen.ts';

/** A screen on its way out, and what depends on its arriving. */
export interface Reply extends Screen {
  /** For a screen that so far has only its picture: gives the whole of it, with that same picture. */
  readonly inFull?: () => Screen;
  /** For a screen that a newer move can outdate while it waits for its picture: the one to show instead. */
  readonly renew?: { readonly outdated: () => boolean; readonly reply: () => Promise<Reply> };
  /** A private message to follow this one, if one is still called for when the promise settles. */
  readonly sequel?: () => Promise<Reply | undefined>;
  readonly onShown?: () => Promise<void>;
  /** For the panel of a match that is over: the way to add to it. */
  readonly lastPanel?: { readonly view: PanelView; readonly endedWith: (ending: PrivateEnding) => Reply };
}

function livePanelReply(panel: LivePanel, options: PanelOptions): Reply {
  return {
    ...panelScreen(panel.view, options),
    onShown: () => panel.markShown(),
    lastPanel:
      panel.view.match.status === 'finished'
        ? { view: panel.view, endedWith: (ending) => livePanelReply(panel, { ...options, ending }) }
        : undefined,
    renew: {
      outdated: () => panel.outdated(),
      reply: async () => livePanelReply(await panel.renew(), { ...options, hint: undefined }),
    },
  };
}

export function panelReply(panel: NextPanel, options: PanelOptions = {}): Reply {
  if ('view' in panel) return livePanelReply(panel, options);
  const sequel = async (): Promise<Reply | undefined> => {
    const next = await panel.below();
    return next && livePanelReply(next, options);
  };
  return { ...spentScreen(panel.match), sequel };
}

/** Puts a reply into words now, for a caller who has something else to send if that fails. */
export function wordedNow(reply: Reply): Reply {
  const screen = reply.inFull?.();
  return screen ? { ...reply, inFull: () => screen } : reply;
}
