import { memberPermissions } from '../permissions.ts';
import { SELECT, type AnySelect, type Select } from '../rules/components.ts';
import { channelJson, channelType, roleJson } from '../wire.ts';
import { canEnter, type Channel, type Guild, type World } from '../world.ts';

/** What the client lists in a select. It fills those of channels and roles from the server that it is in. */
export function optionsIn(select: AnySelect, guild: Guild | undefined, userId: string): Select['options'] {
  if (select.type === SELECT.string) return select.options;
  const listed =
    select.type === SELECT.role
      ? [...(guild?.roles.values() ?? [])]
      : [...(guild?.channels ?? [])].filter(
          (channel) =>
            canEnter(userId, channel) && (select.channel_types?.includes(channelType(channel)) ?? true),
        );
  return listed.map(({ id, name }) => ({
    value: id,
    label: name,
    default: select.default_values?.some((chosen) => chosen.id === id),
  }));
}

/** The channels or roles that were chosen. A channel comes with the chooser's permissions there, not the bot's. */
export function resolvedIn(
  world: World,
  { guild }: Channel,
  userId: string,
  values: readonly string[],
): object | undefined {
  if (!guild) return undefined;
  const permissions = String(memberPermissions(guild, userId));
  const channels = [...guild.channels].filter(({ id }) => values.includes(id));
  const roles = [...guild.roles.values()].filter(({ id }) => values.includes(id));
  return {
    channels: Object.fromEntries(
      channels.map((one) => [one.id, { ...channelJson(world, one), permissions }]),
    ),
    roles: Object.fromEntries(roles.map((role) => [role.id, roleJson(role)])),
  };
}
