import type { PanelView, Purpose } from '../../matches/index.ts';
import type { PrivateEnding } from '../../ui/panel/panel.ts';
import { practiceEnding } from '../../ui/review/screens.ts';
import type { Reply } from '../delivery/reply.ts';
import type { Call } from '../interactions/call.ts';
import { dailyEnding } from './daily.ts';
import { endOfLesson } from './lessons.ts';

type EndingFor = (call: Call, panel: PanelView) => PrivateEnding | Promise<PrivateEnding>;

const ENDINGS: Partial<Record<Purpose, EndingFor>> = {
  daily: dailyEnding,
  lesson: endOfLesson,
  practice: (_, { match }) => practiceEnding(match),
};

/** Adds to a private match's last panel what its purpose has to say. */
export async function withEnding(call: Call, reply: Reply): Promise<Reply> {
  const { lastPanel } = reply;
  const purpose = lastPanel?.view.match.private?.purpose;
  const endingFor = purpose && ENDINGS[purpose];
  return lastPanel && endingFor ? lastPanel.endedWith(await endingFor(call, lastPanel.view)) : reply;
}
