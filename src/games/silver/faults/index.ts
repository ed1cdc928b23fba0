import type { PackFault } from '../../../engine/index.ts';
import { packOf, type Components } from '../pack/index.ts';
import { mapFaults } from './city.ts';
import { variantFaults } from './missions.ts';
import { pieceFaults } from './pieces.ts';
import { roomFaults } from './room.ts';

export function faultsOf(components: Components): PackFault[] {
  const { city, faults: onMap } = mapFaults(components);
  const faults = [...onMap, ...pieceFaults(components), ...variantFaults(components, city)];
  // Only a pack whose parts all exist can be packed and worded.
  return faults.length > 0 ? faults : roomFaults(packOf(components, ''));
}
