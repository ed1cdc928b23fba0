import { el } from './dom.js';

const CHANNEL_LINK = /^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+)(?:\/(\d+))?$/;

/** A link to a Discord channel or message stays in the page; any other web link opens a new tab. */
export function link(url, app, label, tag = 'a') {
  const [, channelId, messageId] = CHANNEL_LINK.exec(url) ?? [];
  if (channelId) {
    const click = (event) => {
      event.preventDefault();
      app.go({ channelId, messageId });
    };
    return el(
      tag,
      { href: `#${app.screen.userId}/${channelId}`, click },
      label ?? app.channelName(channelId),
    );
  }
  const href = /^https?:\/\//.test(url) ? url : undefined;
  return el(tag, { href, target: '_blank', rel: 'noreferrer noopener' }, label ?? url);
}
