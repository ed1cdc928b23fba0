import { z } from 'zod';
import { cardFields } from './cards.ts';
import { cityFields } from './city.ts';
import { missionFields } from './missions.ts';
import { pieceFields } from './pieces.ts';

export const componentsSchema = z.strictObject({
  ...cityFields,
  ...pieceFields,
  ...cardFields,
  ...missionFields,
});

export type Components = z.infer<typeof componentsSchema>;
