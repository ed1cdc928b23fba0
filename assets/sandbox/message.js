import { controls } from './controls.js';
import { el } from './dom.js';
import { link } from './links.js';
import { inline, markdown } from './markdown.js';
import { attachment } from './pictures.js';
import { avatar } from './switcher.js';
import { timeElement } from './times.js';

const LOADING = 128;

const fileFor = (picture, { attachments }) =>
  attachments.find(({ filename }) => picture?.url === `attachment://${filename}`);

function embedCard(embed, message, app) {
  const { author, title, url, description, fields, footer, timestamp, color } = embed;
  const [image, thumbnail] = [embed.image, embed.thumbnail].map((picture) => fileFor(picture, message));
  const field = ({ name, value, inline: narrow }) =>
    el(
      narrow ? 'div.narrow' : 'div',
      {},
      el('dt', {}, inline(name, app)),
      el('dd.text', {}, markdown(value, app)),
    );
  const card = el(
    'div.embed',
    {},
    thumbnail && el('div.thumbnail', {}, attachment(thumbnail)),
    author && el('p.author', {}, author.name),
    title && el('p.title', {}, url ? link(url, app, title) : inline(title, app)),
    description && el('div.text', {}, markdown(description, app)),
    fields?.length > 0 && el('dl', {}, fields.map(field)),
    image && attachment(image),
    (footer || timestamp) &&
      el('footer', {}, footer?.text, ' ', timestamp && timeElement(Date.parse(timestamp))),
  );
  if (typeof color === 'number') card.style.borderLeftColor = `#${color.toString(16).padStart(6, '0')}`;
  return card;
}

function body(message, app) {
  if (message.flags & LOADING) return el('p.thinking', {}, `${app.screen.bot.name} is thinking…`);
  const embedded = message.embeds.flatMap(({ image, thumbnail }) =>
    [image, thumbnail].map((picture) => fileFor(picture, message)),
  );
  return [
    message.content && el('div.text', {}, markdown(message.content, app)),
    message.attachments.filter((file) => !embedded.includes(file)).map(attachment),
    message.embeds.map((embed) => embedCard(embed, message, app)),
    controls(message, app),
  ];
}

export function messageElement(message, app) {
  const { id, authorId, answers, onlyFor, mentions, createdAt, editedAt } = message;
  const name = app.userName(authorId);
  const dismiss = () => app.attempt({ do: 'dismiss', messageId: id });
  const article = el(
    'article',
    { id: `message-${id}`, 'aria-label': `${onlyFor ? 'Private message' : 'Message'} from ${name}` },
    el(
      'div.byline',
      {},
      avatar(authorId, app.screen),
      el('b', {}, name),
      authorId === app.screen.bot.id && el('span.tag', {}, 'APP'),
      timeElement(createdAt, 't'),
      editedAt && !onlyFor && el('span', {}, '(edited)'),
      answers?.command && el('span.used', {}, `${app.userName(answers.userId)} used /${answers.command}`),
    ),
    body(message, app),
    onlyFor &&
      el('p.only-you', {}, 'Only you can see this · ', el('button', { click: dismiss }, 'Dismiss message')),
  );
  article.classList.toggle('private', Boolean(onlyFor));
  article.classList.toggle('mentioned', mentions.includes(app.screen.userId));
  return article;
}
