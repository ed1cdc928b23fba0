import { at, type Names, type Offer } from '../../../../engine/index.ts';
import { t } from '../../locales/index.ts';
import type { Pack } from '../../pack/index.ts';
import type { Player, Position, Tie } from '../../state.ts';
import { characterName, placeName } from '../../wording/names.ts';
import { playerTagged, zombieTag } from '../figures.ts';

/** The player's answer to the tie that was open, for the task that raised it to use once. */
export interface Answer {
  word: string | undefined;
}

/**
 * Settles a tie, or opens the question and returns nothing. The task that asks is run again with the
 * answer. Unless the match asks for every tie, one that picks no player goes to the first option, as
 * every tie does at chat pace.
 */
export function settle<Option>(
  position: Position,
  answer: Answer,
  tie: Pick<Tie, 'seat' | 'about' | 'zombie'>,
  options: readonly Option[],
  argsOf: (option: Option) => string,
): Option | undefined {
  const matters = position.rules.askTies || tie.about === 'victim' || tie.about === 'heir';
  if (options.length === 1 || !matters || position.chat) return at(options, 0);
  const { word } = answer;
  answer.word = undefined;
  const chosen = options.find((option) => argsOf(option) === word);
  if (chosen === undefined) position.question = { kind: 'tie', ...tie, options: options.map(argsOf) };
  return chosen;
}

/** At chat pace nobody is asked, so a bite or an escort goes to whoever can best bear it. */
export function sturdiestFirst({ chat }: Position, players: readonly Player[]): readonly Player[] {
  return chat ? players.toSorted((a, b) => b.health - a.health) : players;
}

export function tieOffer(pack: Pack, position: Position, word: string, names: Names): Offer {
  const player = playerTagged(position, word);
  if (player) {
    const bites = position.question?.kind === 'tie' && position.question.about === 'victim';
    return {
      label: bites ? t('offer-victim', { who: names(player.seat) }) : names(player.seat),
      detail: t('offer-tie-player', {
        character: characterName(pack, player.character),
        health: player.health,
      }),
      rank: 0,
    };
  }
  // "z5" is both a zombie and a cell.
  const ofZombies = position.question?.kind === 'tie' && position.question.about === 'order';
  const zombie = position.zombies.find((zombie) => zombieTag(zombie) === word);
  if (ofZombies && zombie)
    return {
      label: t('offer-tie-zombie', { zombie: word }),
      detail: t('offer-tie-zombie-at', { cell: pack.grid.name(zombie.cell) }),
      rank: 0,
    };
  return {
    label: t('cell-and-place', { cell: word.toUpperCase(), place: placeName(pack, pack.grid.cell(word)) }),
    rank: 0,
  };
}
