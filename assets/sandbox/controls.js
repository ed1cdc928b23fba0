import { el, showDialog } from './dom.js';
import { link } from './links.js';

const STYLES = ['', 'primary', 'secondary', 'success', 'danger'];
const BUTTON = 2;

function caption({ emoji, label }) {
  const mark = emoji?.name && el('span.emoji', { 'aria-hidden': label && 'true' }, emoji.name);
  return [mark, label && el('span', {}, label)];
}

function button(control, act, app) {
  if (control.url) return link(control.url, app, caption(control), 'a.button.link');
  const click = ({ currentTarget }) => act(currentTarget, { do: 'press', customId: control.custom_id });
  return el(
    `button.button.${STYLES[control.style]}`,
    { disabled: control.disabled, click },
    caption(control),
  );
}

/** A single choice is sent at once; several wait for Done. */
function openSheet({ options, min_values: min, max_values: max }, title, send) {
  const chosen = new Set(options.filter((option) => option.default).map(({ value }) => value));
  const finish = (values) => {
    dialog.close();
    send(values);
  };
  const done = el('button.button.primary', { click: () => finish([...chosen]) }, 'Done');
  const allowDone = () => (done.disabled = chosen.size < min || chosen.size > max);
  const item = (option) => {
    const click = ({ currentTarget }) => {
      if (max === 1) return finish(min === 0 && chosen.has(option.value) ? [] : [option.value]);
      if (!chosen.delete(option.value)) chosen.add(option.value);
      currentTarget.ariaSelected = String(chosen.has(option.value));
      allowDone();
    };
    return el(
      'button.choice',
      {
        role: 'option',
        'aria-label': option.label,
        'aria-selected': String(chosen.has(option.value)),
        click,
      },
      el('span.label', {}, caption(option)),
      option.description && el('small', {}, option.description),
    );
  };
  const count = min === max ? `Choose ${max}` : `Choose ${min} to ${max}`;
  const close = el('button.close', { 'aria-label': 'Close', click: () => dialog.close() }, '✕');
  const dialog = el(
    'dialog.sheet',
    { 'aria-label': title },
    el('div.top', {}, el('h2', {}, title), close),
    el(
      'div',
      { role: 'listbox', 'aria-label': title, 'aria-multiselectable': max > 1 && 'true' },
      options.map(item),
    ),
    max > 1 && el('div.top', {}, count, done),
  );
  allowDone();
  showDialog(dialog);
}

function select(control, act) {
  const title = control.placeholder || 'Make a selection';
  const chosen = control.options.filter((option) => option.default).map(({ label }) => label);
  const send = (values) => act(box, { do: 'select', customId: control.custom_id, values });
  const box = el(
    'button.select',
    {
      role: 'combobox',
      'aria-label': title,
      'aria-haspopup': 'dialog',
      'aria-expanded': 'false',
      disabled: control.disabled,
      click: () => openSheet(control, title, send),
    },
    el(chosen.length > 0 ? 'span' : 'span.placeholder', {}, chosen.join(', ') || title),
  );
  return box;
}

/** A message's rows of buttons and selects, with a place to say that one failed. */
export function controls(message, app) {
  const failure = el('p.failure', { role: 'alert', hidden: true });
  async function act(control, action) {
    failure.hidden = true;
    control.ariaBusy = 'true';
    try {
      app.reveal(await app.act({ ...action, messageId: message.id }), message.id);
    } catch (error) {
      failure.textContent = `This interaction failed. ${error.message}`;
      failure.hidden = false;
    }
    control.ariaBusy = null;
  }
  const draw = (control) => (control.type === BUTTON ? button(control, act, app) : select(control, act));
  return [message.components.map((row) => el('div.row', {}, row.components.map(draw))), failure];
}
