import { fateCard } from '../components/cards.ts';
import { HERO_IDS, HEROES } from '../components/heroes.ts';
import { t } from '../locales/index.ts';
import { unitOf } from '../rules/pieces.ts';
import type { Position } from '../state.ts';
import type { View } from '../view.ts';
import { fateRule } from './cards.ts';
import { lines, sentences } from './joins.ts';
import { abilityWords, cardTitle, codeOf, pieceText } from './names.ts';

const HAND_LIMIT = 1800;

function sheet(position: Position, abilities: 'hand-ability' | 'hand-ability.brief'): string {
  const heroes = HERO_IDS.flatMap((id) => {
    const unit = unitOf(position, id);
    if (!unit) return [];
    const rules = HEROES[id].abilities.map((ability) => t(abilities, abilityWords(ability)));
    return [sentences(t('hand-hero', { hero: pieceText(unit), space: codeOf(unit.at) }), ...rules)];
  });
  return lines(
    heroes.length === 0 && t('hand-no-heroes'),
    ...heroes,
    position.held.length === 0 && t('hand-no-cards'),
    ...position.held.map((id) => t('hand-card', { title: cardTitle(id), rule: fateRule(fateCard(id)) })),
  );
}

export function hand({ position }: View): string {
  const full = sheet(position, 'hand-ability');
  return full.length <= HAND_LIMIT ? full : sheet(position, 'hand-ability.brief');
}
