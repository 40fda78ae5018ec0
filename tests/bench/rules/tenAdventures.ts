import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../../src/main/places';

const ADVENTURE = join(PACKAGE_ROOT, 'data', 'aventure');
/** Terrain asks for the others, and all the chapters share it. */
const KEYS = [
  ...[
    'Late letter',
    'Lavender letter',
    'Spectacles',
    'Rusty key',
    'Cellar key',
    'Winding key',
    'Train ticket',
  ],
  ...['Leaf', 'Tide', 'Granite', 'Rain', 'Gavel', 'Whistle', 'Poppy'].map((name) => `${name} badge`),
];
/** They name the maps and flags of one adventure. */
const LEFT_OUT = ['region.txt', 'quests.txt'];

function filesIn(folder: string) {
  const names = readdirSync(folder).filter((name) => name.endsWith('.txt'));
  return names.map((name) => [name, readFileSync(join(folder, name), 'utf8')] as const);
}

/**
 * The adventure so many times over. Each chapter has its own maps, flags, keys, badges and trainers. Its ending leads
 * to the next one's first map, from which the player can travel to the chapters on either side.
 */
export function adventureTimes(chapters: number): Record<string, string> {
  const maps = filesIn(join(ADVENTURE, 'maps'));
  const files = Object.fromEntries(filesIn(ADVENTURE).filter(([name]) => !LEFT_OUT.includes(name)));
  for (const [name, text] of filesIn(join(ADVENTURE, 'music'))) files[`music/${name}`] = text;
  const anyOf = (names: Iterable<string>) =>
    [...names].sort((one, other) => other.length - one.length).join('|');
  const mapIds = anyOf(maps.map(([name]) => name.replace('.txt', '')));
  const written = maps.flatMap(([, text]) => [
    ...text.matchAll(/^ *(?:set|add|counter) = (.+?)(?: \d+)?$/gm),
  ]);
  const flags = anyOf(new Set(written.flatMap((found) => found[1].split(', '))));
  const named = new RegExp(`(?<![\\w-])(${flags}|${anyOf(KEYS)})(?![\\w-])`, 'g');
  for (let chapter = 1; chapter <= chapters; chapter++) {
    const tag = String.fromCharCode(96 + chapter).repeat(2);
    const home = (step: number) => `warp = home-${String.fromCharCode(96 + chapter + step).repeat(2)} X`;
    const isLast = chapter === chapters;
    const trips = `ask = Where to?\nchoice = Back\n${chapter > 1 ? home(-1) : ''}\nchoice = On\n${isLast ? '' : `if = beaten belfry-${tag} E\n${home(1)}\nend`}\nend`;
    files['items.txt'] += KEYS.map((key) => `\n[${key} ${tag}]\nuse = key\n`).join('');
    for (const [name, text] of maps) {
      let own = text
        .replace(
          new RegExp(`(^ *(?:to|warp|north|south|east|west) = |beaten )(${mapIds})(?![\\w-])`, 'gm'),
          `$1$2-${tag}`,
        )
        .replace(/^ *(if|else if|when|needs|set|unset|add|counter|give|take|item) = .*$/gm, (line) =>
          line.replace(named, `$1 ${tag}`),
        );
      if (!isLast) own = own.replace(/^ *ending\n( *credit.*\n)*/m, `unset = party ${tag}\n${home(1)}\n`);
      if (name === 'home.txt')
        own = own.replace(/^\[object B\]\n(.+\n)*/m, (section) => `${section}${trips}\n`);
      files[`maps/${name.replace('.txt', `-${tag}.txt`)}`] = own;
    }
  }
  // With no fast travel out of the brambles, the search would follow the whole game with and without the secateurs.
  return {
    ...files,
    'pack.txt': files['pack.txt'].replace('at = home X', 'at = home-aa X\ngive = Secateurs'),
  };
}
