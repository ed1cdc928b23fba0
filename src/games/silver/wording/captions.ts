import type { Names, Scene } from '../../../engine/index.ts';
import { CHARACTER_IDS } from '../components/characters.ts';
import { grid } from '../components/city.ts';
import { MISSIONS } from '../components/missions.ts';
import { t } from '../locales/index.ts';
import { subjectOf } from '../picture-subject.ts';
import { isInPlay, playerOf } from '../rules/figures.ts';
import type { Player, Position } from '../state.ts';
import type { View } from '../view.ts';
import { clockText, goalText, heldName, openWays, zombiesNear } from './board.ts';
import { fates, verdictText, winnersText } from './ending.ts';
import { weaponText } from './hand.ts';
import { cardsText, characterName, itemsText, objectiveName, placeName } from './names.ts';

function castText({ mission, picks }: Position, names: Names): string {
  const { cast = CHARACTER_IDS } = MISSIONS[mission];
  const each = cast.map((id) => {
    const seat = picks.indexOf(id);
    const character = characterName(id);
    return seat < 0 ? character : t('caption-taken', { character, who: names(seat) });
  });
  return t('caption-cast', { characters: { and: each } });
}

function cityText({ players, round, zombies, ending }: Position, names: Names): string {
  const figures = players
    .filter(isInPlay)
    .map(({ seat, cell }) =>
      t('caption-figure', { who: names(seat), cell: grid.name(cell), place: placeName(cell) }),
    );
  return [
    t('caption-city', { bombed: ending === 'bombed', round, zombies: zombies.length }),
    ...figures,
  ].join(' ');
}

function sheetText(player: Player): string {
  const { character, health, pack } = player;
  return t('caption-sheet', {
    character: characterName(character),
    health,
    weapon: heldName(player),
    items: itemsText(pack),
  });
}

export function caption(scene: Scene, view: View, names: Names): string {
  const { position, cards } = view;
  const { question } = position;
  const subject = subjectOf(scene, view);
  switch (subject.kind) {
    case 'cast':
      return castText(position, names);
    case 'city':
      return cityText(position, names);
    case 'poster':
      return [
        t('caption-poster'),
        winnersText(position, subject.hands, names),
        verdictText(position, subject.hands, names),
        ...fates(view, names),
      ].join(' ');
    case 'sheet':
    case 'cards':
      return `${sheetText(subject.player)}${cards.length > 0 ? ` ${t('caption-secrets', { cards: cardsText(cards) })}` : ''}`;
    case 'finds':
      return `${sheetText(subject.player)} ${t('caption-finds', { items: itemsText(question?.kind === 'pack' ? question.found : []) })}`;
    case 'streets': {
      if (question?.kind === 'tie' && question.seat === subject.player.seat) return t('caption-tie');
      const { player } = subject;
      const { cell, health } = player;
      const ways = openWays(position, player).map(({ objective, steps }) =>
        objective.kind === 'prey'
          ? t('caption-prey', {
              who: names(objective.seat),
              steps,
              health: playerOf(position, objective.seat).health,
            })
          : t('caption-way', { goal: objectiveName(objective, names), steps }),
      );
      return [
        t('caption-streets', {
          cell: grid.name(cell),
          place: placeName(cell),
          zombies: zombiesNear(position, cell, 6),
        }),
        t('caption-health', { who: names(player.seat), health }),
        weaponText(player),
        goalText(position, player),
        ...ways,
        clockText(position),
      ].join(' ');
    }
  }
}
