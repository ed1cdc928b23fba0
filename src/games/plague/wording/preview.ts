import { percent } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import { nameOf, zombieName } from '../names.ts';
import { forecast, type Prospect } from '../rules/zombies/forecast.ts';
import type { View } from '../view.ts';
import type { Pack } from '../pack/index.ts';

/** Each harm that could come, the gravest first: "11% to die". None includes a graver one, so they add up. */
export function oddsOf({ dead, knockedOut, wounded }: Prospect): string[] {
  const harms = [
    ['dead', dead],
    ['down', knockedOut - dead],
    ['wounded', wounded - knockedOut],
  ] as const;
  return harms.flatMap(([harm, chance]) =>
    chance > 0 ? t(`odds-${harm}`, { chance: percent(chance) }) : [],
  );
}

function lineOf(pack: Pack, prospect: Prospect): string {
  const { human, attackers, attacks } = prospect;
  const values = { who: nameOf(pack, human), odds: { commas: oddsOf(prospect) } };
  const zombies = { and: attackers.map(({ zombie }) => zombieName(zombie)) };
  return attacks > 0 ? t('preview-attacks', { ...values, attacks, zombies }) : t('preview-passed', values);
}

/** All that an advance would bring, in the zombies' turn. */
export function preview(pack: Pack, view: View): string[] {
  if (view.side !== 'zombies' || view.ending) return [];
  const lines = forecast(pack, view).map((prospect) => lineOf(pack, prospect));
  return lines.length > 0 ? [t('preview'), ...lines] : [t('preview-no-attacks')];
}

/** The odds alone, with no markup, for alt text. */
export function previewInBrief(pack: Pack, view: View): string[] {
  if (view.side !== 'zombies') return [];
  const lines = forecast(pack, view).map((prospect) =>
    t('preview-brief', { who: nameOf(pack, prospect.human), odds: { commas: oddsOf(prospect) } }),
  );
  return lines.length > 0 ? [t('preview'), ...lines] : [t('preview-no-attacks')];
}
