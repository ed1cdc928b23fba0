import { ApplicationIntegrationType, OAuth2Scopes, PermissionsBitField } from 'discord.js';
import { z } from 'zod';
import { listOf } from '../../engine/index.ts';
import type { Operator } from '../../ui/operator.ts';
import { ALL_NEEDS, lacking } from '../permissions.ts';
import type { Finding } from './finding.ts';

const installParams = z
  .object({ scopes: z.array(z.string()), permissions: z.string().regex(/^\d+$/) })
  .nullish();

/** What the developer portal holds. */
export const applicationSchema = z.object({
  id: z.string(),
  name: z.string(),
  bot: z.object({ id: z.string() }).nullish(),
  owner: z.object({ id: z.string() }).nullish(),
  team: z.object({ owner_user_id: z.string() }).nullish(),
  interactions_endpoint_url: z.string().nullish(),
  bot_require_code_grant: z.boolean().optional(),
  privacy_policy_url: z.string().nullish(),
  custom_install_url: z.string().nullish(),
  install_params: installParams,
  integration_types_config: z
    .record(z.string(), z.object({ oauth2_install_params: installParams }).nullable())
    .nullish(),
});

export type Application = z.infer<typeof applicationSchema>;

/** The button on the bot's profile follows these settings, and not the invite link. */
export function checkInstall(application: Application): Finding {
  const { integration_types_config: contexts, install_params, custom_install_url } = application;
  const inServers = contexts?.[ApplicationIntegrationType.GuildInstall];
  if (contexts && inServers === undefined)
    return {
      level: 'fail',
      text: 'Add App: no server can install the bot. Turn on Guild Install under Installation.',
    };
  if (custom_install_url)
    return {
      level: 'note',
      text: 'Add App: it opens a link of your own. Check that this leads to the invite link.',
    };
  const params = inServers?.oauth2_install_params ?? install_params;
  if (!params) return { level: 'ok', text: 'Add App: not offered, so servers need the invite link.' };
  const where = 'to Guild Install under Installation, Default Install Settings';
  if (!params.scopes.includes(OAuth2Scopes.Bot))
    return {
      level: 'note',
      text: `Add App: it installs the commands without the bot. Add the scope "bot" ${where}, with ${listOf(lacking(new PermissionsBitField(), ALL_NEEDS))}.`,
    };
  const missing = lacking(new PermissionsBitField(BigInt(params.permissions)), ALL_NEEDS);
  return missing.length > 0
    ? { level: 'note', text: `Add App: it does not ask for ${listOf(missing)}. Add them ${where}.` }
    : { level: 'ok', text: 'Add App: installs the bot with its permissions.' };
}

export function checkPolicy({ privacy_policy_url }: Application, { contact, privacyUrl }: Operator): Finding {
  const unset = [
    ...(contact ? [] : ['OPERATOR_CONTACT']),
    ...(privacyUrl ? [] : ['PRIVACY_URL']),
    ...(privacy_policy_url ? [] : ['the Privacy Policy URL under General Information']),
  ];
  return unset.length > 0
    ? {
        level: 'note',
        text: `Policy: Discord asks for a contact and a privacy policy. Set ${listOf(unset)}. docs/privacy.md has a policy to copy.`,
      }
    : { level: 'ok', text: 'Policy: players can reach you and your privacy policy.' };
}
