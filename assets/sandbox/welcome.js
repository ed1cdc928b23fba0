import { byId, el, fill } from './dom.js';
import { forumPage, tagList } from './forum.js';

function greeting(app) {
  const { bot, firstStep, suggestedCommand } = app.screen;
  const offer = (style, label, command) =>
    el(`button.button.${style}`, { click: () => app.run(command) }, label);
  return [
    el('h1', {}, `${bot.name} sandbox`),
    el('p', {}, 'A pretend Discord on your own machine, with the real bot in it.'),
    el('p', {}, 'You are every player: tap a name to become them. A red badge marks a mention or a DM.'),
    firstStep && offer('success', firstStep.label, firstStep.command),
    suggestedCommand && offer('primary', `Try ${suggestedCommand}`, suggestedCommand),
    el('p', {}, 'Type / to see every command.'),
  ];
}

let shown;

/** What stands above a channel's first message. */
export function drawWelcome(app) {
  const { userId, channelId, bot } = app.screen;
  const channel = app.channel();
  const { kind, name, tags = [] } = channel;
  const state = JSON.stringify([channelId, tags, kind === 'forum' && app.screen.channels]);
  if (shown === state) return;
  shown = state;
  const dm = [
    el('h1', {}, bot.name),
    el('p', {}, `Only ${app.userName(userId)} sees these messages. Commands work here too.`),
  ];
  fill(
    byId('welcome'),
    { text: greeting(app), thread: [el('h1', {}, name), tagList(tags)], forum: forumPage(channel, app), dm }[
      kind
    ],
  );
}
