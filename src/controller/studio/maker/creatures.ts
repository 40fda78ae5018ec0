// The way into the creature maker: the list of the pack's species, headed by a new one.
import type { Content } from '../../../model/content/Content';
import type { MakerSubject } from '../../../model/menu/maker';
import { seededRandom } from '../../../model/Random';
import { inventSpecies } from '../../../model/studio/maker/invent';
import { inventName } from '../../../model/studio/maker/names';
import { SpeciesSection } from '../../../model/studio/maker/SpeciesSection';
import { askCreatureName } from './askCreatureName';
import { MakerDesk, type MakerMenus } from './MakerDesk';
import { openMaker } from './makerPage';
import { entry, keywordsOf, searchPage, type SearchedEntry } from './searchPage';

const COLUMNS = 5;

/** The name is asked first, since it becomes the title of the section, which never changes. */
function askForNew(desk: MakerDesk): void {
  const { menus } = desk;
  const { draft } = menus.studio;
  const random = seededRandom(desk.seed());
  askCreatureName({ usual: inventName(draft.pack.names, random) }, desk, (name) => {
    const species = inventSpecies(name, draft.pack.content, random);
    if (desk.write(() => new SpeciesSection(draft.pack, species).changes(undefined, species)))
      openMaker(species, desk);
  });
}

export function openCreatures(menus: MakerMenus): void {
  const desk = (menus.desk ??= new MakerDesk(menus));
  const { draft } = menus.studio;
  let listed: { readonly content: Content; readonly entries: readonly SearchedEntry[] } | undefined;
  const entries = (): readonly SearchedEntry[] => {
    const { content } = draft.pack;
    if (listed?.content === content) return listed.entries;
    const all = [...content.species.values()].map((species) =>
      entry(
        { of: 'species', species },
        {
          keywords: keywordsOf(species.name),
          typeKeywords: keywordsOf(...species.types.map((type) => content.types.get(type)?.name)),
          choose: () => openMaker(species, desk),
        },
      ),
    );
    listed = {
      content,
      entries: [entry({ of: 'word', word: 'newCreature' }, { choose: () => askForNew(desk) }), ...all],
    };
    return listed.entries;
  };
  const subject = (sought: string): MakerSubject => ({
    kind: 'bestiary',
    sought,
    count: draft.pack.content.species.size,
    remark: desk.remark,
  });
  desk.begin();
  menus.menu.open(
    searchPage({ columns: COLUMNS, cursor: 0, subject, entries, onCommand: () => desk.hush() }, menus.menu),
  );
}
