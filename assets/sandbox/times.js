import { el } from './dom.js';

const LOCALE = 'en-GB';
const STYLES = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};
const SECONDS_IN = { year: 31_536_000, month: 2_592_000, day: 86_400, hour: 3600, minute: 60, second: 1 };

/** The sandbox's clock need not be this device's. */
let clockOffset = 0;

export function setClock(now) {
  clockOffset = now - Date.now();
}

function relative(date) {
  const seconds = (date - Date.now() - clockOffset) / 1000;
  const [unit, length] = Object.entries(SECONDS_IN).find(([, each]) => Math.abs(seconds) >= each) ?? [];
  return unit ? new Intl.RelativeTimeFormat(LOCALE).format(Math.round(seconds / length), unit) : 'now';
}

/** A moment in one of Discord's timestamp styles. */
export function timeElement(milliseconds, style = 'f') {
  const date = new Date(milliseconds);
  const title = date.toLocaleString(LOCALE, STYLES.F);
  const text = style === 'R' ? relative(date) : date.toLocaleString(LOCALE, STYLES[style]);
  return el('time', { datetime: date.toISOString(), title, 'data-style': style }, text);
}

export function refreshRelativeTimes() {
  for (const time of document.querySelectorAll('time[data-style="R"]')) {
    time.textContent = relative(new Date(time.dateTime));
  }
}
