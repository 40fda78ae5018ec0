// Thirty games as a class hands them in. Each begins as what `new` writes, and no two are edited alike.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../../src/main/places';
import { readParcel, writeParcel, type Parcel } from '../../../src/main/workshop/Parcel';
import { renamePack } from '../../../src/main/workshop/renamePack';
import { SAMPLE_PACK } from '../../../src/model/pack/shippedPacks';
import { zipOf } from '../../main/support/zipOf';
import { emptyFolder, repeat } from '../madePacks';

export const PUPILS = 30;
/** The ranks of those who misspell a creature, so that their pack does not load. */
export const FAULTY: readonly number[] = [4, 15, 26];
const TYPES = ['Fire', 'Water', 'Grass', 'Bug', 'Rock'];
const SIDES = ['north', 'east', 'west'];

/** A meadow behind the village, with the pupil's own creatures and trainers, and a charm that the ending needs. */
function meadow(rank: number, creatures: readonly string[]): string {
  const [width, height] = [14 + (rank % 7) * 2, 10 + (rank % 5) * 2];
  const trainers = [...'ABCD'].slice(0, 1 + (rank % 4));
  const groundAt = (x: number, y: number): string => {
    if (x === 0 || y === 0 || x === width - 1 || y === height - 1) return 't';
    if (y === 1) return x === 1 ? '1' : x === width - 2 ? 'I' : '.';
    if (y === height - 2) return trainers[(x - 2) / 3] ?? '.';
    return (x * 7 + y * (rank + 3)) % 11 < 3 ? 'w' : '.';
  };
  return [
    `[map]\nname = Pré ${SIDES[rank % 3]} ${rank}\nmusic = route`,
    `[grid]\n${repeat(height, (y) => repeat(width, (x) => groundAt(x, y), ''))}`,
    `[wild]\ncreatures = ${creatures.map((name) => `${name} 2-${3 + (rank % 3)}`).join(', ')}`,
    '[door 1]\nto = village 4\nlook = mat',
    '[item I]\nitem = Grigri',
    ...trainers.map(
      (mark, place) =>
        `[trainer ${mark}]\nname = Élève ${rank}${mark}\nfacing = up\nsight = ${1 + place}\n` +
        `team = ${creatures[place % creatures.length]} ${3 + ((rank + place) % 4)}\nsay = À nous deux !\nduel`,
    ),
  ].join('\n\n');
}

function editsOf(rank: number): Record<string, (text: string) => string> {
  const creatures = Array.from({ length: 1 + (rank % 3) }, (_, place) => `Bestiole${rank}${'abc'[place]}`);
  const species = creatures.map(
    (name, place) =>
      `[${name}]\ntypes = ${TYPES[(rank + place) % TYPES.length]}\nhp = ${35 + rank}\nmoves = Nudge, Pebble 5`,
  );
  const met = FAULTY.includes(rank) ? [...creatures, 'Mulotain'] : creatures;
  return {
    'species.txt': (text) => [text, ...species].join('\n'),
    'items.txt': (text) => `${text}\n[Grigri]\nuse = key\npicture = charm\n`,
    'pack.txt': (text) => text.replace('money = 200', `money = ${100 + 10 * rank}`),
    'maps/pre.txt': () => meadow(rank, met),
    'maps/sentier.txt': (text) => text.replace('Tricotine 5,', `Tricotine ${3 + (rank % 4)},`),
    'maps/village.txt': (text) =>
      text
        .replace('ttt.*......:::::', 'ttt.*.4....:::::')
        .replace('if = has Bell', 'if = has Bell, has Grigri') +
      '\n[door 4]\nto = pre 1\nlook = mat\nneeds = starter\nnarrate = Pas sans créature !\n',
  };
}

function zipped(name: string, parcel: Parcel): Uint8Array {
  return zipOf(Object.fromEntries([...parcel].map(([path, bytes]) => [`${name}/${path}`, bytes])));
}

/** A third are folders, a third are zips, and a third are zips in a folder, as Moodle gives them. */
export async function writeClass(): Promise<string> {
  const folder = emptyFolder('packs', 'class');
  const sample = await readParcel({ folder: join(PACKAGE_ROOT, 'data', SAMPLE_PACK) });
  for (let rank = 0; rank < PUPILS; rank++) {
    const name = `Élève ${rank + 1}`;
    const parcel = new Map(renamePack(sample, name));
    for (const [path, edit] of Object.entries(editsOf(rank)))
      parcel.set(path, Buffer.from(edit(new TextDecoder().decode(parcel.get(path)))));
    if (rank % 3 === 0) await writeParcel(join(folder, name), parcel);
    else if (rank % 3 === 1) writeFileSync(join(folder, `${name}.zip`), zipped(name, parcel));
    else {
      const wrapper = join(folder, `${name}_${1000 + rank}_assignsubmission_file_`);
      mkdirSync(wrapper);
      writeFileSync(join(wrapper, 'jeu.zip'), zipped('jeu', parcel));
    }
  }
  return folder;
}
