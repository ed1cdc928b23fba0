const TYPE = { integer: 4, boolean: 5, user: 6, channel: 7, number: 10 };

export const fold = (text) => String(text).trim().toLowerCase();

/**
 * Reads `/path name:value name:value`. Words before the first name belong to the first option not named.
 * Each field notes where its value starts in the line. Undefined unless the line names a whole command.
 */
export function parseLine(line, commands) {
  const headOf = ({ path }) => new RegExp(`^\\s*/${path.replaceAll(' ', '\\s+')}(?=\\s|$)`, 'i').exec(line);
  const command = commands.find(headOf);
  if (!command) return undefined;
  const after = headOf(command)[0].length;
  const marks = [];
  for (const { 0: mark, 1: name, index } of line.matchAll(/(?<=\s)([^\s:]+):/g)) {
    const parameter = command.parameters.find((each) => each.name === fold(name));
    const isNew = parameter && !marks.some((each) => each.parameter === parameter);
    if (isNew) marks.push({ parameter, from: index, start: index + mark.length });
  }
  const fields = marks.map((mark, index) => ({
    ...mark,
    text: line.slice(mark.start, marks[index + 1]?.from),
  }));
  const bare = line.slice(after, marks[0]?.from);
  const unnamed = command.parameters.find((each) => !marks.some(({ parameter }) => parameter === each));
  if (bare.trim() && unnamed) fields.unshift({ parameter: unnamed, start: after, text: bare, bare: true });
  return { command, fields, stray: unnamed ? '' : bare.trim() };
}

/** The fixed values of an option, each with the text that stands for it in the line. */
export function choicesFor({ type, choices }, { users, channels }) {
  const named = (sign) => (each) => ({ name: sign + each.name, text: sign + each.name, value: each.id });
  if (type === TYPE.user) return users.map(named('@'));
  if (type === TYPE.channel) return channels.filter(({ kind }) => kind !== 'dm').map(named('#'));
  const yesOrNo = [true, false].map((value) => ({ name: String(value), value }));
  return (type === TYPE.boolean ? yesOrNo : (choices ?? [])).map((each) => ({
    ...each,
    text: String(each.value),
  }));
}

export function choiceNamed(text, parameter, screen) {
  const same = (name) => fold(name).replace(/^[@#]/, '') === fold(text).replace(/^[@#]/, '');
  return choicesFor(parameter, screen).find((choice) => same(choice.text) || same(choice.name));
}

/** Options as the bot will get them. What does not convert stays text, for the sandbox to refuse by name. */
export function optionsFrom(fields, screen) {
  const valueOf = ({ parameter, text }) => {
    const numeric = [TYPE.integer, TYPE.number].includes(parameter.type) && Number.isFinite(Number(text));
    return choiceNamed(text, parameter, screen)?.value ?? (numeric ? Number(text) : text.trim());
  };
  const filled = fields.filter(({ text }) => text.trim());
  return Object.fromEntries(filled.map((field) => [field.parameter.name, valueOf(field)]));
}
