import { message, t } from '../../language/index.ts';
import { countIn } from '../../ui/control-id.ts';
import { choiceScreen, luckScreen } from '../../ui/review/screens.ts';
import { panelReply } from '../delivery/reply.ts';
import { atMatch, type Command, type Control } from './command.ts';
import { pastGame, pastMatch } from './history.ts';

export const reviewCommands: readonly Command[] = [
  {
    path: 'review',
    summary: message('command-review'),
    options: [pastGame],
    run: async (call) => luckScreen(await (await pastMatch(call)).review()),
  },
];

export const reviewControls = {
  review: atMatch(async (_, match) => luckScreen(await match.review())),
  luck: atMatch(async ({ values }, match, [player]) =>
    luckScreen(await match.review(countIn(values[0] ?? player))),
  ),
  choice: atMatch(async (_, match, [id]) => choiceScreen(await match.reviewedChoice(countIn(id)))),
  try: atMatch(async (_, match, [id]) => {
    const practice = await match.tryFrom(countIn(id));
    return panelReply(await practice.panel(), { notice: t('review-try.notice') });
  }),
} satisfies Record<string, Control>;
