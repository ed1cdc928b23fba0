import { at, bestOf, percent } from '../../../../engine/index.ts';
import { t } from '../../locales/index.ts';
import type { Pack, SurvivorId, ZombieId } from '../../pack/index.ts';
import { cornered } from '../../rules/attack.ts';
import { ofKind, picksOf } from '../../rules/hand.ts';
import { bittenChance, rescueChance } from '../../rules/odds.ts';
import { shownRisk, stanceAfter } from '../../rules/risk.ts';
import { isZombie, survivorsOf } from '../../rules/seating.ts';
import { stanceOf } from '../../rules/stance.ts';
import { starsAt } from '../../rules/winning.ts';
import { seated, type View } from '../../view.ts';
import { survivorName } from '../cards.ts';

interface Figures {
  readonly loot: number;
  readonly noise: number;
  readonly risk: number;
  /** The chance of being bitten if attacked, which is what counts in later rounds. */
  readonly danger: number;
}

function figuresOf(pack: Pack, view: View, pick: readonly SurvivorId[]): Figures {
  const stance = stanceAfter(pack, view, pick);
  return {
    loot: Math.min(stance.loot, view.lootLeft),
    noise: stance.noise,
    risk: shownRisk(pack, view, stance),
    danger: bittenChance(pack, { ...stance, unknown: view.position.threat }),
  };
}

/** In stars over the richest rival, or nothing for someone who has no rival left. */
function leadOf(pack: Pack, view: View): number | undefined {
  const { position } = view;
  const { seat } = seated(view);
  const rivals = survivorsOf(position).filter((other) => other !== seat);
  if (rivals.length === 0) return undefined;
  return starsAt(pack, position, seat) - Math.max(...rivals.map((other) => starsAt(pack, position, other)));
}

/** How this pair stands against the safest and the richest. */
function playReason(pack: Pack, view: View, pick: readonly SurvivorId[]): string {
  const all = picksOf(pack, seated(view).hand).map((each) => figuresOf(pack, view, each));
  if (all.length === 1) return t('hint-forced');
  const own = figuresOf(pack, view, pick);
  const safest = bestOf(all, ({ risk, loot }) => loot / 1e6 - risk) ?? at(all, 0);
  const richest = bestOf(all, ({ risk, loot }) => loot - risk) ?? at(all, 0);
  const lead = leadOf(pack, view);

  if (own.risk <= safest.risk) {
    if (own.loot >= richest.loot) return t('hint-best', { loot: own.loot });
    if (lead === undefined) return t('hint-alone');
    return lead > 0 ? t('hint-safe.ahead', { lead }) : t('hint-safe', { chance: percent(richest.risk) });
  }
  if (own.loot > safest.loot) {
    const values = { loot: own.loot - safest.loot, chance: percent(own.risk - safest.risk) };
    return lead !== undefined && lead < 0
      ? t('hint-loot.behind', { ...values, behind: -lead })
      : t('hint-loot', values);
  }
  if (own.noise < safest.noise) return t('hint-quiet');
  if (own.danger < safest.danger) {
    const kept = [...ofKind(pack, pick, 'hiding'), ...ofKind(pack, pick, 'weapon')];
    return t('hint-keeps', { cards: { and: kept.map((id) => survivorName(pack, id)) } });
  }
  return t(lead !== undefined && lead < 0 ? 'hint-horde' : 'hint-draws');
}

function keepReason(pack: Pack, { position }: View, card: ZombieId): string {
  const { kind, value } = pack.zombie.card(card);
  if (kind === 'hunter') return t('hint-hunter');
  const hides = survivorsOf(position).map((seat) => {
    const { kept, played, loot } = at(position.players, seat);
    return stanceOf(pack, [...kept, ...played], loot).hide;
  });
  const found = hides.filter((hide) => hide > 0 && hide <= value).length;
  if (kind === 'seek') return t('hint-seek', { found });
  return t('hint-bite', { open: hides.filter((hide) => hide === 0).length });
}

function reasonFor(pack: Pack, view: View, [verb, ...args]: readonly string[]): string | undefined {
  if (verb !== 'eat' && verb !== 'succumb')
    return isZombie(seated(view).player) ? keepReason(pack, view, at(args, 0)) : playReason(pack, view, args);
  if (verb === 'succumb') return t('hint-succumb');
  const fight = cornered(view.position)?.fight;
  return fight ? t('hint-eat', { chance: percent(rescueChance(pack, fight)) }) : undefined;
}

export function hint(pack: Pack, view: View, move: string): { move: string; reason: string } | undefined {
  const reason = reasonFor(pack, view, move.split(' '));
  return reason === undefined ? undefined : { move, reason };
}
