import { choiceNamed, choicesFor, fold, optionsFrom, parseLine } from './command-line.js';

/** The line for a chosen command, opened at its first required option. */
export function lineFor({ path, parameters }) {
  return `/${path} ${parameters[0]?.required ? `${parameters[0].name}:` : ''}`;
}

function commandSuggestions(line, commands) {
  const typed = fold(line).slice(1).replace(/\s+/g, ' ');
  const rank = ({ path }) => Number(!path.startsWith(typed));
  const items = commands
    .filter(({ path }) => path.includes(typed))
    .sort((a, b) => rank(a) - rank(b))
    .map((command) => ({ label: `/${command.path}`, detail: command.description, line: lineFor(command) }));
  const none = commands.length > 0 ? 'No command matches.' : 'The bot has no commands here yet.';
  return { hint: items.length > 0 ? 'Commands' : none, items };
}

/** Options not yet given whose names begin with the last word. */
function optionSuggestions(line, { command, fields }) {
  const word = /\S*$/.exec(line)[0];
  const onlyWord = ({ bare, text }) => bare && text.trim() === word;
  return command.parameters
    .filter((each) => !fields.some((field) => field.parameter === each && !onlyWord(field)))
    .filter(({ name }) => name.startsWith(fold(word)))
    .map(({ name, description, required }) => ({
      label: `${name}:`,
      detail: required ? description : `${description} (optional)`,
      line: `${line.slice(0, line.length - word.length)}${name}:`,
    }));
}

async function valuesFor({ parameter, text }, { command, fields }, app) {
  if (parameter.autocomplete) {
    const others = fields.filter((field) => field.parameter !== parameter);
    const asked = { path: command.path, option: parameter.name, typed: text.trimStart() };
    const offered = await app.ask({ do: 'suggest', ...asked, options: optionsFrom(others, app.screen) });
    return offered.map(({ name, value }) => ({ name, text: String(value) }));
  }
  const matches = (choice) => [choice.name, choice.text].some((each) => fold(each).includes(fold(text)));
  return choicesFor(parameter, app.screen).filter(matches);
}

/** What the picker offers for a line: a hint, and items that each give the line they would lead to. */
export async function suggest(line, app) {
  const parsed = parseLine(line, app.screen.commands);
  if (!parsed || !/\s/.test(line.trimStart().slice(parsed.command.path.length + 1))) {
    return commandSuggestions(line, app.screen.commands);
  }
  const { command, fields } = parsed;
  const [sole, second] = command.parameters;
  const field =
    fields.at(-1) ??
    (sole && !second ? { parameter: sole, text: '', start: line.length, bare: true } : undefined);
  const options = field && !second ? [] : optionSuggestions(line, parsed);
  if (!field || (line.endsWith(' ') && choiceNamed(field.text, field.parameter, app.screen))) {
    return { hint: `/${command.path} · ${command.description}`, items: options };
  }

  const { name, description } = field.parameter;
  const before = field.bare ? `${line.slice(0, field.start).trimEnd()} ${name}:` : line.slice(0, field.start);
  try {
    const values = await valuesFor(field, parsed, app);
    const items = values.map((value) => ({ label: value.name, line: `${before}${value.text} ` }));
    return { hint: `${name} · ${description}`, items: [...items, ...options] };
  } catch (error) {
    return { hint: `Loading options failed. ${error.message}`, items: options };
  }
}
