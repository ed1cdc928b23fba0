import { at, type Parameter } from '../../../engine/index.ts';
import { message } from '../locales/index.ts';
import { nameOf } from '../names.ts';
import { KEYS, type Pack } from '../pack/index.ts';
import { findsOf } from './finds.ts';

// The words of a move whose descriptions give an example, which must be of the pack in use.

export function whoParameter(pack: Pack): Parameter {
  const example = nameOf(pack, at(Object.keys(pack.humans), 0));
  return { name: 'who', summary: message('parameter-who', { example }) };
}

export function openingParameter(pack: Pack): Parameter {
  const [example] = Object.keys(pack.openings);
  return {
    name: 'opening',
    summary: example ? message('parameter-opening', { example }) : message('parameter-opening.plain'),
  };
}

export function itemParameter(pack: Pack): Parameter {
  const example = findsOf(pack, 'supply')[0] ?? findsOf(pack, 'weapon')[0] ?? KEYS;
  return { name: 'item', summary: message('parameter-item', { example }) };
}
