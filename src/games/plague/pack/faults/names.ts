import type { PackFault } from '../../../../engine/index.ts';
import { TOPIC_IDS } from '../../wording/rules-pages.ts';
import { KEYS } from '../finds.ts';
import { FIXED_MARKS } from '../legend.ts';
import type { Components } from '../schema.ts';

/** Words that moves use for themselves, and one that every object has. */
const RESERVED = ['car', KEYS, 'hunt', 'hold', 'all', 'constructor'];
const LONGEST_ID = 20;

/** Ids are the words of moves, so no two things that a move could confuse may share one. */
export function* idFaults(components: Components): Generator<PackFault> {
  const owners = new Map<string, string>();
  for (const key of ['humans', 'finds', 'sites', 'openings', 'rooms'] as const) {
    for (const id of Object.keys(components[key])) {
      const [path, bare] = [[key, id], id.replaceAll('-', '')];
      const owner = key === 'rooms' ? undefined : owners.get(bare);
      if (RESERVED.includes(id) || (key === 'finds' && TOPIC_IDS.some((topic) => topic === id)))
        yield { path, message: `The game uses the word "${id}" for itself. Choose another id.` };
      else if (owner) yield { path, message: `"${id}" is also an id in "${owner}". Choose another.` };
      else if (key === 'humans' && !/^[a-z]{1,10}$/.test(id))
        yield { path, message: "A human's id has at most 10 letters, and nothing else." };
      else if (key !== 'finds' && /^[a-z]\d+$/.test(bare))
        yield { path, message: `"${id}" reads as a cell or a zombie. Choose another id.` };
      else if (id.length > LONGEST_ID)
        yield { path, message: `An id here has at most ${LONGEST_ID} characters.` };
      owners.set(bare, key);
    }
  }
  for (const id of Object.keys(components.scenarios))
    if (Object.hasOwn(components.houses, id))
      yield { path: ['scenarios', id], message: `A house has the id "${id}" too.` };
}

export function* markFaults(components: Components): Generator<PackFault> {
  const fixed = [...Object.keys(FIXED_MARKS.cells), ...Object.keys(FIXED_MARKS.edges), '+'];
  const owners = new Map(fixed.map((mark) => [mark, `every map, with ${fixed.join(' ')}`]));
  for (const key of ['rooms', 'sites', 'furniture'] as const) {
    for (const [id, { mark }] of Object.entries<{ mark: string }>(components[key])) {
      const owner = owners.get(mark);
      if (owner)
        yield { path: [key, id, 'mark'], message: `The mark ${mark} belongs to ${owner}. Choose another.` };
      else owners.set(mark, `"${id}"`);
    }
  }
}
