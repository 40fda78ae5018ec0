import { inLanguage } from '../../../../src/model/content/Text';
import { loadContent } from '../../../../src/model/pack/loadContent';
import type { Edit, TextChange } from '../../../../src/model/studio/Edit';
import { Maker } from '../../../../src/model/studio/maker/Maker';
import type { Tweak } from '../../../../src/model/studio/maker/Tweak';
import { PackDraft } from '../../../../src/model/studio/PackDraft';
import { BASE, folder } from '../../pack/classic/mod';

type Texts = Record<string, string>;

const GAME = {
  'pack.txt':
    '[pack]\nbase = base\ngoal = ending\n[start]\nat = home X\n[rules]\nmoves known = 4\nspeed order = yes',
  'maps/home.txt': '[grid]\nX.\n[spot X]\n[arrival]\nending',
};

export const VOLE = '[Vole]\ntypes = Normal\nmoves = Nudge\n';

/** A small game with these files or, given `inBase`, a mod of the game that has those. */
export function draftOf(own: Texts, { inBase, media = [] }: { inBase?: Texts; media?: string[] } = {}) {
  const layers = inBase
    ? [
        folder('given/mod', { 'pack.txt': '[pack]\nbase = game', ...own }),
        folder('game', { ...GAME, ...inBase }),
      ]
    : [folder('given/game', { ...GAME, ...own })];
  const folders = [{ ...layers[0], media }, ...layers.slice(1), BASE];
  const { content, names, problems } = loadContent(folders);
  if (!content || !names) throw new Error(problems.map(({ message }) => message.en).join('\n'));
  const draft = new PackDraft({ folders, content, names, problems });
  const edit = (one: Edit) => draft.apply(one, content.start.spot);
  return Object.assign(draft, {
    edit,
    write: (changes: readonly TextChange[]) => edit({ type: 'write', changes }),
    text: () => new TextDecoder().decode(draft.pack.folders[0].files.get('species.txt')),
    species: (id = 'vole') => draft.pack.content.species.get(id)!,
    lessons: (id = 'vole') =>
      draft.pack.content.species
        .get(id)!
        .learns.map(({ move, level }) => `${inLanguage(move.name, 'en')} ${level}`),
  });
}

/** The maker, open on Vole. */
export function making(...args: Parameters<typeof draftOf>) {
  const draft = draftOf(...args);
  const maker = new Maker(draft.species(), draft);
  /** Gives species.txt once the tweaks are written. */
  function after(...tweaks: Tweak[]) {
    for (const tweak of tweaks) maker.tweak(tweak);
    const refusal = maker.settle(draft.edit);
    if (refusal) throw new Error(JSON.stringify(refusal));
    return draft.text();
  }
  return { draft, maker, after };
}
