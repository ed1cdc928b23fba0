// The least that a discord.js bot can do: answer a press with a ready-made file of the size that the button names.
import { randomBytes } from 'node:crypto';
import { ButtonStyle, Client, ComponentType, Events, GatewayIntentBits } from 'discord.js';

const [api, token, channelId] = process.argv.slice(2);
if (!api?.startsWith('http://127.0.0.1:')) throw new Error('This bot is only for the stand-in for Discord.');

const bytes = randomBytes(2 ** 20);
const button = { type: ComponentType.Button, style: ButtonStyle.Primary, custom_id: '1', label: 'Move' };
const components = [{ type: ComponentType.ActionRow, components: [button] }];
const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api } });

client.on(Events.InteractionCreate, (interaction) => {
  const attachment = bytes.subarray(0, Number(interaction.customId));
  return interaction.update({ components, attachments: [], files: [{ name: 'panel.jpg', attachment }] });
});
client.once(Events.ClientReady, async () => {
  await client.channels.cache.get(channelId).send({ content: 'Your turn', components });
  console.log('Ready');
});
await client.login(token);
