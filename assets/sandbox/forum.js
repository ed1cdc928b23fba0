import { el } from './dom.js';

export function tagList(tags) {
  return (
    tags.length > 0 &&
    el(
      'span.forum-tags',
      {},
      tags.map((name) => el('span', {}, name)),
    )
  );
}

/** A forum has no chat of its own, only its posts, newest first. */
export function forumPage(forum, app) {
  const posts = app.screen.channels.filter(({ parentId }) => parentId === forum.id).reverse();
  const card = ({ id, name, tags, archived }) =>
    el(
      'button.post',
      { click: () => app.go({ channelId: id }) },
      tagList(tags),
      el('b', {}, name),
      archived && el('small', {}, 'Archived'),
    );
  return [
    el('h1', {}, forum.name),
    posts.length > 0 ? posts.map(card) : el('p', {}, 'This forum has no posts.'),
  ];
}
