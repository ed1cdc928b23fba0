import type { Names, Scene } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import { subjectOf } from '../picture-subject.ts';
import { isInPlay, playerOf } from '../rules/figures.ts';
import { castOf } from '../rules/traits.ts';
import type { Player, Position } from '../state.ts';
import type { View } from '../view.ts';
import { clockText, goalText, heldName, openWays, zombiesNear } from './board.ts';
import { fates, verdictText, winnersText } from './ending.ts';
import { weaponText } from './hand.ts';
import { cardsText, characterName, itemsText, objectiveName, placeName } from './names.ts';
import type { Pack } from '../pack/index.ts';

function castText(pack: Pack, position: Position, names: Names): string {
  const each = castOf(pack, position).map((id) => {
    const seat = position.picks.indexOf(id);
    const character = characterName(pack, id);
    return seat < 0 ? character : t('caption-taken', { character, who: names(seat) });
  });
  return t('caption-cast', { characters: { and: each } });
}

function cityText(pack: Pack, { players, round, zombies, ending }: Position, names: Names): string {
  const figures = players
    .filter(isInPlay)
    .map(({ seat, cell }) =>
      t('caption-figure', { who: names(seat), cell: pack.grid.name(cell), place: placeName(pack, cell) }),
    );
  return [
    t('caption-city', { bombed: ending === 'bombed', round, zombies: zombies.length }),
    ...figures,
  ].join(' ');
}

function sheetText(pack: Pack, player: Player): string {
  const { character, health } = player;
  return t('caption-sheet', {
    character: characterName(pack, character),
    health,
    weapon: heldName(pack, player),
    items: itemsText(pack, player.pack),
  });
}

export function caption(pack: Pack, scene: Scene, view: View, names: Names): string {
  const { position, cards } = view;
  const { question } = position;
  const subject = subjectOf(scene, view);
  switch (subject.kind) {
    case 'cast':
      return castText(pack, position, names);
    case 'city':
      return cityText(pack, position, names);
    case 'poster':
      return [
        t('caption-poster'),
        winnersText(pack, position, subject.hands, names),
        verdictText(pack, position, subject.hands, names),
        ...fates(pack, view, names),
      ].join(' ');
    case 'sheet':
    case 'cards':
      return `${sheetText(pack, subject.player)}${cards.length > 0 ? ` ${t('caption-secrets', { cards: cardsText(cards) })}` : ''}`;
    case 'finds':
      return `${sheetText(pack, subject.player)} ${t('caption-finds', { items: itemsText(pack, question?.kind === 'pack' ? question.found : []) })}`;
    case 'streets': {
      if (question?.kind === 'tie' && question.seat === subject.player.seat) return t('caption-tie');
      const { player } = subject;
      const { cell, health } = player;
      const ways = openWays(pack, position, player).map(({ objective, steps }) =>
        objective.kind === 'prey'
          ? t('caption-prey', {
              who: names(objective.seat),
              steps,
              health: playerOf(position, objective.seat).health,
            })
          : t('caption-way', { goal: objectiveName(pack, objective, names), steps }),
      );
      return [
        t('caption-streets', {
          cell: pack.grid.name(cell),
          place: placeName(pack, cell),
          zombies: zombiesNear(pack, position, cell, 6),
        }),
        t('caption-health', { who: names(player.seat), health }),
        weaponText(pack, player),
        goalText(pack, position, player),
        ...ways,
        clockText(pack, position),
      ].join(' ');
    }
  }
}
