import type { Option, Setup } from '../../engine/index.ts';
import { message } from './locales/index.ts';
import { mapOption } from './maps/option.ts';
import { known, type Pack, type Setting } from './pack/index.ts';

export function optionsOf(pack: Pack): Option[] {
  const variantsWhere = (test: (setting: Setting) => boolean): string[] =>
    [...pack.settings].flatMap(([id, setting]) => (test(setting) ? id : []));
  const hasFixedSides = ({ scenario }: Setting): boolean => scenario?.start?.firstPlayer !== undefined;
  const map = mapOption(pack);
  return [
    {
      kind: 'seat',
      id: 'zombie',
      name: message('option-zombie'),
      summary: message('option-zombie.summary'),
      houseRule: false,
      ...(variantsWhere(hasFixedSides).length > 0 && {
        variants: variantsWhere((setting) => !hasFixedSides(setting)),
      }),
    },
    {
      kind: 'choice',
      id: 'drops',
      name: message('option-drops'),
      summary: message('option-drops.summary'),
      houseRule: false,
      variants: variantsWhere(({ house }) => house.grid === 'square'),
      choices: [
        { id: 'gone', name: message('option-drops.gone') },
        { id: 'stay', name: message('option-drops.stay') },
      ],
    },
    {
      kind: 'choice',
      id: 'seal',
      name: message('option-seal'),
      summary: message('option-seal.summary'),
      houseRule: true,
      choices: [
        { id: 'off', name: message('option-seal.off') },
        { id: 'on', name: message('option-seal.on') },
      ],
    },
    {
      kind: 'choice',
      id: 'pace',
      name: message('option-pace'),
      summary: message('option-pace.summary'),
      houseRule: true,
      choices: [
        { id: 'printed', name: message('option-pace.printed') },
        { id: 'chat', name: message('option-pace.chat') },
      ],
    },
    ...(map ? [map] : []),
  ];
}

/** The share of its waits that a game keeps at chat pace. */
const CHAT_SHARE = 0.65;

export function waitsOf(pack: Pack, { variant, options }: Setup): number {
  const { house, scenario } = known(pack.settings.get(variant), variant);
  const printed = Math.min(house.waits, 2 * (scenario?.lastTurn ?? pack.lastRound));
  return options.pace === 'chat' ? Math.round(printed * CHAT_SHARE) : printed;
}
