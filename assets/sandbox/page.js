import { createComposer } from './composer.js';
import { connect } from './connection.js';
import { byId } from './dom.js';
import { createHistory } from './history.js';
import { drawSwitcher } from './switcher.js';
import { refreshRelativeTimes, setClock } from './times.js';
import { drawWelcome } from './welcome.js';

const main = document.querySelector('main');
let unfinished = 0;

/** What every part of the page may know and do. */
const app = {
  screen: undefined,
  ask: connect({ onOpen: lookAtAddress, onClose: () => (byId('offline').hidden = false), onScreen: draw }),

  /** Asks, and marks the page busy until the bot's answer is on the screen. */
  async act(action) {
    unfinished += 1;
    main.ariaBusy = 'true';
    try {
      return await app.ask(action);
    } finally {
      unfinished -= 1;
      main.ariaBusy = String(unfinished > 0);
    }
  },
  attempt: (action) => app.act(action).catch((error) => app.notice(error.message)),
  notice(text = '') {
    byId('notice').textContent = text;
    byId('notice').hidden = !text;
  },

  async go({ userId, channelId, messageId }) {
    app.notice();
    await app.attempt({ do: 'look', userId, channelId });
    messages.jumpTo(messageId);
  },
  /** Brings an answer into view, unless it is the very message that was pressed. */
  reveal(answerId, pressedId) {
    if (answerId === undefined || answerId !== pressedId) messages.follow();
  },
  run: (line) => composer.run(line),
  type: (path) => composer.type(path),

  channel: (id = app.screen.channelId) => app.screen.channels.find((each) => each.id === id),
  channelName(id) {
    const { kind, name = 'unknown' } = app.channel(id) ?? {};
    return kind === 'dm' ? name : `#${name}`;
  },
  roleName: (id) => app.screen.roles.find((each) => each.id === id)?.name ?? 'unknown-role',
  userName: (id) =>
    [app.screen.bot, ...app.screen.users].find((each) => each.id === id)?.name ?? 'unknown-user',
};

const messages = createHistory(app);
const composer = createComposer(app);

/** The address holds the player and the channel, so that a reload or a restart keeps the place. */
function lookAtAddress() {
  const [userId, channelId] = location.hash.slice(1).split('/');
  byId('offline').hidden = true;
  app.go({ userId, channelId });
}

function draw(screen, now) {
  app.screen = screen;
  setClock(now);
  history.replaceState(null, '', `#${screen.userId}/${screen.channelId}`);
  document.title = `${app.userName(screen.userId)} · ${screen.bot.name} sandbox`;
  drawSwitcher(app);
  drawWelcome(app);
  messages.draw(screen);
  composer.draw();
}

addEventListener('hashchange', lookAtAddress);
byId('dm-switch').addEventListener('change', ({ target }) => {
  app.attempt({ do: 'allowDms', allowed: target.checked });
});
byId('app-language').addEventListener('change', ({ target }) => {
  app.attempt({ do: 'speak', locale: target.value });
});
setInterval(refreshRelativeTimes, 10_000);
