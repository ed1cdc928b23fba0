import type { Option } from '../../engine/index.ts';
import { message } from './locales/index.ts';
import { mapOption } from './maps/option.ts';
import { EXITS, type Mission, type Pack } from './pack/index.ts';
import { countOf, pilotNamed } from './wording/names.ts';

function mayNeedPilot(pack: Pack, { anyoneFlies, faceUp }: Mission): boolean {
  return !anyoneFlies && (faceUp.heliport === undefined || pack.exitCards.get(faceUp.heliport).seats > 0);
}

function isGuarded({ guards }: Pack, { faceUp }: Mission): boolean {
  return EXITS.some((exit) => faceUp[exit] === undefined && guards[exit].some((count) => count > 0));
}

/** The items of which some usually stay in the box. */
function scarce(pack: Pack): Pack['items']['all'] {
  return pack.items.all.filter(({ fullStock }) => fullStock !== undefined);
}

export function optionsOf(pack: Pack): readonly Option[] {
  return [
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
    {
      kind: 'choice',
      id: 'length',
      name: message('option-length'),
      summary: message('option-length.summary'),
      houseRule: true,
      choices: [
        { id: 'full', name: message('option-length.full') },
        { id: 'short', name: message('option-length.short') },
      ],
    },
    {
      kind: 'choice',
      id: 'arsenal',
      name: message('option-arsenal'),
      summary: message('option-arsenal.summary'),
      houseRule: false,
      ...(scarce(pack).length === 0 && { variants: [] }),
      choices: [
        {
          id: 'printed',
          name: message('option-arsenal.printed', {
            stock: { and: scarce(pack).map(({ id, stock }) => countOf(pack, id, stock)) },
          }),
        },
        { id: 'full', name: message('option-arsenal.full') },
      ],
    },
    {
      kind: 'choice',
      id: 'pilot',
      name: message('option-pilot'),
      summary: message('option-pilot.summary'),
      houseRule: true,
      variants: pack.missions.all.filter((mission) => mayNeedPilot(pack, mission)).map(({ id }) => id),
      choices: [
        { id: 'pilot', name: message('option-pilot.pilot', pilotNamed(pack)) },
        { id: 'anyone', name: message('option-pilot.anyone') },
      ],
    },
    {
      kind: 'choice',
      id: 'ties',
      name: message('option-ties'),
      summary: message('option-ties.summary'),
      houseRule: true,
      printed: 'ask',
      choices: [
        { id: 'auto', name: message('option-ties.auto') },
        { id: 'ask', name: message('option-ties.ask') },
      ],
    },
    {
      kind: 'choice',
      id: 'guards',
      name: message('option-guards'),
      summary: message('option-guards.summary'),
      houseRule: true,
      printed: 'none',
      variants: pack.missions.all.filter((mission) => isGuarded(pack, mission)).map(({ id }) => id),
      choices: [
        { id: 'posted', name: message('option-guards.posted') },
        { id: 'none', name: message('option-guards.none') },
      ],
    },
    mapOption(pack),
  ];
}
