// Translations are read when they are first needed, so the build puts them beside the code that reads them.
import { cpSync, readdirSync, rmSync } from 'node:fs';

const [from, to] = ['src', 'dist'].map((top) => new URL(`../${top}/language/locales/`, import.meta.url));
const languagesIn = (folder) => readdirSync(folder).filter((name) => name !== 'en' && !name.includes('.'));

for (const name of languagesIn(to)) rmSync(new URL(name, to), { recursive: true });
for (const name of languagesIn(from)) cpSync(new URL(name, from), new URL(name, to), { recursive: true });
