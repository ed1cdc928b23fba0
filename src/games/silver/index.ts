import { defineRuleset } from '../../engine/index.ts';
import { challenge } from './challenge.ts';
import { faultsOf } from './faults/index.ts';
import { gameInAnyCity } from './maps/index.ts';
import { componentsSchema, packOf } from './pack/index.ts';

export const silver = defineRuleset({
  id: 'silver',
  schema: componentsSchema,
  faults: faultsOf,
  make: (components, hash) => gameInAnyCity(packOf(components, hash)),
  challenge,
});
