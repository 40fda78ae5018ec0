import type { Place } from '../../content/Place';
import type { Translated } from '../../content/Text';
import type { Cell } from '../../geometry';
import { folderOf } from '../PackFolder';
import { warning } from '../Problem';
import { citer, quote } from '../reading/quoting';

export interface Loss {
  /** The pack whose version was replaced. */
  readonly base: string;
  /** The first line that names what is gone. */
  readonly user: Place;
}

const TAKEN_AWAY = 'taken-away';

function lost(had: Translated, { base, user }: Loss, outcome: Translated): Translated {
  const [pack, where] = [folderOf(base), `${folderOf(user.pack)}/${user.file}:${user.line}`];
  return {
    en: `This replaces a version in ${quote(pack)} that ${had.en}, which ${where} needs. ${outcome.en}`,
    fr: `Ceci remplace une version de ${citer(pack)} qui ${had.fr}, ce dont ${where} a besoin. ${outcome.fr}`,
  };
}

/** What a base's line names, and a mod's map or opening script no longer has. */
export const replacementComplaints = {
  flag: warning(TAKEN_AWAY, (flag: string, loss: Loss) =>
    lost({ en: `had ${quote(`set = ${flag}`)}`, fr: `contenait ${citer(`activer = ${flag}`)}` }, loss, {
      en: 'The flag stays off.',
      fr: 'Ce drapeau n’est jamais activé.',
    }),
  ),
  counter: warning(TAKEN_AWAY, (name: string, loss: Loss) =>
    lost({ en: `changed the counter ${quote(name)}`, fr: `changeait le compteur ${citer(name)}` }, loss, {
      en: 'It stays at 0.',
      fr: 'Il reste à 0.',
    }),
  ),
  trainer: warning(TAKEN_AWAY, (name: string, loss: Loss) =>
    lost({ en: `had the trainer ${quote(name)}`, fr: `avait le dresseur ${citer(name)}` }, loss, {
      en: 'Only a "duel" line of that pack can still meet this trainer.',
      fr: 'Seule une ligne « duel » de ce pack peut encore le faire affronter.',
    }),
  ),
  spot: warning(TAKEN_AWAY, (written: string, { x, y }: Cell, loss: Loss) =>
    lost(
      { en: `had room to stand at ${quote(written)}`, fr: `laissait arriver en ${citer(written)}` },
      loss,
      {
        en: `The hero arrives on cell ${x} ${y}.`,
        fr: `Le héros arrive sur la case ${x} ${y}.`,
      },
    ),
  ),
  edge: warning(TAKEN_AWAY, (neighbour: string, loss: Loss) =>
    lost({ en: `had a way in from ${quote(neighbour)}`, fr: `s’ouvrait sur ${citer(neighbour)}` }, loss, {
      en: 'That side stays closed.',
      fr: 'Ce côté reste fermé.',
    }),
  ),
  line: warning(TAKEN_AWAY, (line: string, loss: Loss) =>
    lost({ en: `had what ${quote(line)} names`, fr: `avait ce que nomme ${citer(line)}` }, loss, {
      en: 'That line is skipped.',
      fr: 'Cette ligne est sautée.',
    }),
  ),
};
