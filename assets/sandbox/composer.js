import { optionsFrom, parseLine } from './command-line.js';
import { byId, el, fill } from './dom.js';
import { lineFor, suggest } from './suggestions.js';

const TYPING_PAUSE_MS = 60;

const isCommand = (line) => line.trimStart().startsWith('/');

function actionFor(line, screen) {
  if (!isCommand(line)) return { do: 'say', content: line };
  const parsed = parseLine(line, screen.commands);
  if (!parsed) throw new Error(`There is no command ${line.trim()} here. Type / to see them all.`);
  const { command, fields, stray } = parsed;
  if (stray) throw new Error(`/${command.path} has no place for “${stray}”.`);
  return { do: 'command', path: command.path, options: optionsFrom(fields, screen) };
}

/** The input line and the picker above it. */
export function createComposer(app) {
  const [form, input, picker, hint, listbox] = ['composer', 'line', 'picker', 'hint', 'suggestions'].map(
    byId,
  );
  let items = [];
  let active = -1;
  let timer;
  /** Counts refreshes, so that slow suggestions never replace newer ones. */
  let turn = 0;

  function show(offer) {
    items = offer?.items ?? [];
    picker.hidden = !offer;
    input.ariaExpanded = String(Boolean(offer));
    fill(hint, offer?.hint);
    const row = ({ label, detail, line }, index) =>
      el(
        'div.choice',
        { id: `suggestion-${index}`, role: 'option', 'aria-label': label, click: () => setLine(line) },
        el('span.label', {}, label),
        detail && el('small', {}, detail),
      );
    fill(listbox, items.map(row));
    listbox.scrollTop = 0;
    highlight(-1);
  }

  function highlight(index) {
    active = index;
    [...listbox.children].forEach((row, each) => (row.ariaSelected = String(each === index)));
    listbox.children[index]?.scrollIntoView({ block: 'nearest' });
    input.setAttribute('aria-activedescendant', listbox.children[index]?.id ?? '');
  }

  function close() {
    clearTimeout(timer);
    turn += 1;
    show(undefined);
  }

  async function refresh() {
    clearTimeout(timer);
    if (!isCommand(input.value) || !app.screen) return close();
    const mine = ++turn;
    const offer = await suggest(input.value, app);
    if (mine === turn) show(offer);
  }

  function setLine(line) {
    input.value = line;
    input.focus();
    input.scrollLeft = input.scrollWidth;
    app.notice();
    return refresh();
  }

  async function run(line) {
    close();
    input.value = '';
    app.notice();
    app.reveal();
    try {
      await app.act(actionFor(line, app.screen));
    } catch (error) {
      input.value ||= line;
      app.notice(error.message);
    }
  }

  async function completeFirst() {
    await refresh();
    if (items[0]) await setLine(items[0].line);
    return items.length > 0 || Boolean(parseLine(input.value, app.screen.commands));
  }

  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    const line = input.value;
    if (!line.trim() || !app.screen) return;
    const unfinished = isCommand(line) && !parseLine(line, app.screen.commands);
    if (!unfinished || !(await completeFirst())) await run(line);
  });
  input.addEventListener('input', () => {
    app.notice();
    highlight(-1);
    clearTimeout(timer);
    timer = setTimeout(refresh, TYPING_PAUSE_MS);
  });
  input.addEventListener('click', refresh);
  input.addEventListener('keydown', (event) => {
    const { key, shiftKey } = event;
    if (key === 'Escape') return close();
    if (items.length === 0) return;
    if (key === 'ArrowDown') highlight((active + 1) % items.length);
    else if (key === 'ArrowUp') highlight((active <= 0 ? items.length : active) - 1);
    else if (active >= 0 && (key === 'Enter' || key === 'Tab')) setLine(items[active].line);
    else if (key === 'Tab' && !shiftKey) completeFirst();
    else return;
    event.preventDefault();
  });
  picker.addEventListener('mousedown', (event) => event.preventDefault());
  byId('slash').addEventListener('click', () => (picker.hidden ? setLine('/') : close()));
  document.addEventListener('pointerdown', ({ target }) => form.contains(target) || close());

  return {
    run,
    type(path) {
      const command = app.screen.commands.find((each) => each.path === path);
      setLine(command ? lineFor(command) : `/${path}`);
    },
    draw() {
      const { userId, channelId } = app.screen;
      input.placeholder = `${app.userName(userId)} in ${app.channelName(channelId)}`;
    },
  };
}
