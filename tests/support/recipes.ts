import { readFileSync } from 'node:fs';
import type { Language } from '../../src/model/content/Text';

const PAGES = { en: 'recipes.md', fr: 'recipes.fr.md' };

export function docPage(name: string) {
  return readFileSync(new URL(`../../docs/${name}`, import.meta.url), 'utf8');
}

/** The files that a page's examples make, each block going at the end of the file that it names. */
export function filesIn(text: string) {
  const files: Record<string, string> = {};
  for (const [, path, lines] of text.matchAll(/^```ini (\S+)\n([^]*?)^```/gm))
    files[path] = `${files[path] ?? ''}${lines}\n`;
  return files;
}

/** Each recipe of the page as a whole pack: the first section's files, then its own. */
export function recipes(language: Language) {
  const [, kitchen, ...sections] = docPage(PAGES[language]).split(/^## /m);
  return sections.map((section) => filesIn(kitchen + section));
}
