import { z } from 'zod';

/** The languages that Discord's app comes in. */
export const localeCode = z.enum(
  `bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR ro ru sv-SE th tr uk vi
  zh-CN zh-TW`.split(/\s+/),
);
