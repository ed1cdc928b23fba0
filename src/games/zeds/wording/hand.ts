import { t } from '../locales/index.ts';
import { fateCard } from '../pack/cards.ts';
import { heroOf } from '../pack/counters.ts';
import type { Pack } from '../pack/index.ts';
import { unitOf } from '../rules/pieces.ts';
import type { Position } from '../state.ts';
import type { View } from '../view.ts';
import { fateRule } from './cards.ts';
import { lines, sentences } from './joins.ts';
import { abilityWords, cardTitle, codeOf, pieceText } from './names.ts';

const HAND_LIMIT = 1800;

function sheet(
  pack: Pack,
  position: Position,
  abilities: 'hand-ability' | 'hand-ability.brief',
  cards: 'hand-card' | 'hand-card.brief' = 'hand-card',
): string {
  const heroes = pack.heroIds.flatMap((id) => {
    const unit = unitOf(position, id);
    if (!unit) return [];
    const rules = heroOf(pack, id).abilities.map((ability) =>
      t(abilities, abilityWords(pack, heroOf(pack, id), ability)),
    );
    return [
      sentences(t('hand-hero', { hero: pieceText(pack, unit), space: codeOf(pack, unit.at) }), ...rules),
    ];
  });
  return lines(
    heroes.length === 0 && t('hand-no-heroes'),
    ...heroes,
    position.held.length === 0 && t('hand-no-cards'),
    ...position.held.map((id) =>
      t(cards, { title: cardTitle(pack, id), rule: fateRule(pack, fateCard(pack, id)) }),
    ),
  );
}

export function hand(pack: Pack, { position }: View): string {
  const full = sheet(pack, position, 'hand-ability');
  const fits = (text: string): boolean => text.length <= HAND_LIMIT;
  const brief = sheet(pack, position, 'hand-ability.brief');
  return [full, brief].find(fits) ?? sheet(pack, position, 'hand-ability.brief', 'hand-card.brief');
}
