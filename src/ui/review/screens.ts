import { at } from '../../engine/index.ts';
import { t, word } from '../../language/index.ts';
import { sourceOf, type ChoiceView, type MatchSummary, type ReviewView } from '../../matches/index.ts';
import { controlId } from '../control-id.ts';
import { button, menu, row, type Button, type Row } from '../controls.ts';
import { fullest } from '../fit.ts';
import type { PrivateEnding } from '../panel/panel.ts';
import { requestPicture, textBoard } from '../picture-requests.ts';
import { reviewButton } from '../posts/shared-rows.ts';
import { COLOUR, LIMIT, type Screen } from '../screen.ts';
import { asText, bold, lines, paragraphs, small } from '../text.ts';
import { luckPicture } from './luck-picture.ts';
import { holdersName, reviewerOf, shortVerdict, summaryLine, tallyLines } from './luck-words.ts';

function choiceButtons({ match, choices }: ReviewView, open?: number): Button[] {
  return choices.map(({ id, round }) =>
    button(
      controlId('choice', match.id, id),
      word(reviewerOf(match).roundName(round)),
      open === undefined ? 'primary' : 'plain',
      id === open,
    ),
  );
}

function playerMenu({ match, seats, player }: ReviewView): Row[] {
  const entries = seats.flatMap((luck) =>
    luck.holders
      .filter(({ id }) => id !== player.id)
      .map(({ id, name }) => ({ value: String(id), label: name, description: shortVerdict(luck) })),
  );
  const others = menu(controlId('luck', match.id), t('review-others'), entries.slice(0, LIMIT.choices));
  return entries.length > 0 ? [others] : [];
}

/** One player's luck in words, everyone's in a picture, and the way to that player's choices. */
export function luckScreen(review: ReviewView): Screen {
  const { match, seats, player, choices } = review;
  const luck = at(seats, player.seat);
  const tallies = tallyLines(match, luck);
  const image = luckPicture(review);
  const advice = t(choices.length > 0 ? 'review-choices' : 'review-choices.none');
  const rows = [row(...choiceButtons(review)), ...playerMenu(review)];
  return fullest(tallies.length, 0, 'private', (shown) => ({
    cards: [
      {
        description: lines(
          bold(t('review-seat', { who: asText(holdersName(luck)), verdict: shortVerdict(luck) })),
          tallies.length !== 1 && summaryLine(luck),
          ...tallies.slice(0, shown).map(small),
          match.status === 'ended' && small(t('review-ended')),
        ),
        image,
        footer: player.kind === 'person' ? advice : undefined,
        colour: COLOUR.amber,
      },
    ],
    rows,
  }));
}

/** The position as its player saw it, with what they did and what the computer would have done. */
export function choiceScreen(choice: ChoiceView): Screen {
  const { match, view, review, id, moves } = choice;
  const explained = match.game.wording.hint?.(view, choice.better);
  const offerOf = (...texts: (string | undefined)[]): (typeof moves)[number] | undefined =>
    texts.flatMap((text) => moves.filter((move) => move.text === text))[0];
  const [played, better] = [offerOf(choice.played), offerOf(explained?.move, choice.better)];
  const marked = moves
    .filter((move) => !move.shortcut || move === played || move === better)
    .map(({ verb, args, text, label }) => ({
      verb,
      args,
      text,
      label,
      shown: [played?.text, better?.text].includes(text),
    }));
  const { own, player, choices } = review;
  const { round } = at(
    choices,
    choices.findIndex((one) => one.id === id),
  );
  return {
    cards: [
      {
        title: word(reviewerOf(match).roundName(round)),
        description: paragraphs(
          lines(
            t('review-choice.played', {
              own,
              who: asText(player.name),
              move: bold(asText(played?.label ?? choice.played)),
            }),
            played?.detail && small(asText(played.detail)),
          ),
          lines(
            t('review-choice.better', { move: bold(asText(better?.label ?? choice.better)) }),
            explained ? asText(explained.reason) : t('review-choice'),
            !explained && better?.detail && small(asText(better.detail)),
          ),
        ),
        image: requestPicture(choice, 'panel', { moves: marked }),
        footer: t('review-choice.caveat', { own, who: player.name }),
        colour: COLOUR.amber,
      },
    ],
    withoutPicture: () => textBoard(choice),
    rows: [
      row(
        button(controlId('try', match.id, id), t('review-try'), 'primary'),
        button(controlId('luck', match.id, player.id), t('review-back')),
      ),
      ...(choices.length > 1 ? [row(...choiceButtons(review, id))] : []),
    ],
  };
}

export function practiceEnding(match: MatchSummary): PrivateEnding {
  const source = match.private && sourceOf(match.private);
  const again =
    source && button(controlId('try', source.match, source.choice), t('review-try.again'), 'primary');
  return { text: small(t('review-try.over')), rows: [row(again ?? false, reviewButton(match))] };
}
