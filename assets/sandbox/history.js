import { byId } from './dom.js';
import { messageElement } from './message.js';

const NEAR_THE_END = 60;

/** The list of messages. It follows new ones only while the reader is at the end. */
export function createHistory(app) {
  const [scroller, list, newer] = ['scroller', 'messages', 'newer'].map(byId);
  const drawn = new Map();
  let place;
  let following = true;
  let lastTop = 0;

  function follow() {
    following = true;
    newer.hidden = true;
    scroller.scrollTop = scroller.scrollHeight;
    lastTop = scroller.scrollTop;
  }

  // A picture that loads also moves the end away, so only scrolling up stops the following.
  scroller.addEventListener('scroll', () => {
    const { scrollHeight, scrollTop, clientHeight } = scroller;
    const atEnd = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
    following = atEnd || (following && scrollTop >= lastTop);
    lastTop = scrollTop;
    if (following) newer.hidden = true;
  });
  const resizes = new ResizeObserver(() => following && follow());
  resizes.observe(scroller);
  resizes.observe(byId('history'));
  newer.addEventListener('click', follow);

  /** Holds the old height until the new pictures are in, so that an edited panel does not jump. */
  function replace(old, element) {
    element.style.minHeight = `${old.offsetHeight}px`;
    old.replaceWith(element);
    const pictures = [...element.querySelectorAll('img')].map((image) => image.decode());
    Promise.allSettled(pictures).then(() => (element.style.minHeight = ''));
  }

  function draw({ userId, channelId, messages }) {
    const moved = place !== `${userId}/${channelId}`;
    place = `${userId}/${channelId}`;
    const present = new Set(messages.map(({ id }) => id));
    for (const [id, { element }] of drawn) {
      if (!moved && present.has(id)) continue;
      element.remove();
      drawn.delete(id);
    }
    let previous;
    for (const message of messages) {
      const json = JSON.stringify(message);
      const old = drawn.get(message.id);
      const element = old?.json === json ? old.element : messageElement(message, app);
      if (!old) {
        list.insertBefore(element, previous ? previous.nextSibling : list.firstChild);
        newer.hidden = following;
      } else if (old.element !== element) replace(old.element, element);
      drawn.set(message.id, { json, element });
      previous = element;
    }
    if (moved || following) follow();
  }

  function jumpTo(messageId) {
    const element = drawn.get(messageId)?.element;
    if (!element) return;
    following = false;
    element.scrollIntoView();
    element.animate([{ backgroundColor: '#5865f255' }, {}], 1500);
  }

  return { draw, follow, jumpTo };
}
