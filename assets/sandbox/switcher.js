import { byId, el, fill } from './dom.js';

const COLOURS = ['#b8453c', '#2f6fc0', '#2b7d4f', '#9a6412', '#8250c4', '#b23c7e'];
const SIGNS = { dm: '@', text: '#', forum: '≡', thread: '↳' };

export function avatar(userId, { users, bot }) {
  if (userId === bot.id) return el('span.avatar.bot', { 'aria-hidden': 'true' });
  const position = users.findIndex(({ id }) => id === userId);
  const [initial] = users[position]?.name ?? '?';
  const face = el('span.avatar', { 'aria-hidden': 'true' }, initial);
  face.style.backgroundColor = COLOURS.at(position % COLOURS.length);
  return face;
}

function tab({ id, name, unread }, { current, mark, title, click }) {
  const label = unread > 0 ? `${name}, ${unread} unread` : name;
  return el(
    'button',
    { 'data-id': id, 'aria-label': label, 'aria-current': current && 'true', title, click },
    mark,
    el('span.name', {}, name),
    unread > 0 && el('span.badge', {}, unread > 9 ? '9+' : String(unread)),
  );
}

/** Redraws only what changed, so that a tap or the keyboard's focus is not lost to an update. */
function update(nav, tabs) {
  tabs.forEach((fresh, index) => {
    const old = nav.children[index];
    if (old?.isEqualNode(fresh)) return;
    const focused = old === document.activeElement;
    if (old) old.replaceWith(fresh);
    else nav.append(fresh);
    if (focused) fresh.focus();
    if (fresh.ariaCurrent) fresh.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });
  while (nav.children.length > tabs.length) nav.lastChild.remove();
}

function languageOption(locale) {
  return el('option', { value: locale }, new Intl.DisplayNames(locale, { type: 'language' }).of(locale));
}

/** The players, the channels and, in a DM, the switch that closes it and the menu of languages. */
export function drawSwitcher(app) {
  const { users, channels, userId, channelId, bot } = app.screen;
  const me = users.find(({ id }) => id === userId);
  const inDm = () => app.channel().kind === 'dm';

  const playerTab = (user) =>
    tab(user, {
      current: user.id === userId,
      mark: avatar(user.id, app.screen),
      title: user.manager && 'Has Manage Server',
      click: () => app.go({ userId: user.id, channelId: inDm() ? user.dm : app.screen.channelId }),
    });
  const channelTab = (channel) =>
    tab(channel, {
      current: channel.id === channelId,
      mark: el('span.sign', {}, SIGNS[channel.kind]),
      click: () => app.go({ channelId: channel.id }),
    });
  update(byId('players'), users.map(playerTab));
  const listed = channels.filter(({ id, archived, unread }) => !archived || unread > 0 || id === channelId);
  update(byId('channels'), listed.map(channelTab));

  const dmSwitch = byId('dm-switch');
  dmSwitch.hidden = !inDm();
  fill(dmSwitch.firstElementChild, `Allow DMs from ${bot.name}`);
  dmSwitch.control.checked = !me?.dmsClosed;

  const language = byId('app-language');
  language.hidden = !inDm();
  if (language.control.length === 0) language.control.append(...app.screen.locales.map(languageOption));
  language.control.value = me?.locale;
}
