import { describe, expect, it } from 'vitest';
import {
  ANATOMY_SLOTS,
  anatomyLines,
  COAT_COLOURS,
  partsIn,
  type PartialAnatomy,
} from '../../../../src/model/content/Anatomy';
import { LANGUAGES } from '../../../../src/model/content/Text';
import { dumpContent } from '../../../../src/model/pack/dumpContent';
import { loadContent } from '../../../../src/model/pack/loadContent';
import { BASE, folder } from '../classic/mod';
import { expectOnly, game } from '../sections/game';

const species = (lines: string) => ({ 'species.txt': `[Mulotin]\ntypes = Normal\nmoves = Nudge\n${lines}` });
const read = (lines: string) => game(species(lines)).species.get('mulotin')!.anatomy;

describe('a species’ look', () => {
  it('is absent when nothing is said of it', () => expect(read('')).toBeUndefined());

  it('holds only what is written, in any case and either language', () => {
    expect(read('body = Bird\nQueue = FLAMME\ncouleurs = red, creme, Gray')).toEqual({
      body: 'bird',
      tail: 'flame',
      colours: ['red', 'cream', 'grey'],
    });
  });

  it('takes "none" for the lack of a part', () => {
    expect(read('tail = none # it fell off\ndos = rien\nears = aucun')).toEqual({
      tail: 'none',
      back: 'none',
      ears: 'none',
    });
  });

  it.each(LANGUAGES)('reads back every line that it writes in %s', (language) => {
    const written: PartialAnatomy[] = [
      ...ANATOMY_SLOTS.flatMap((slot) => partsIn(slot).map((part) => ({ [slot]: part }))),
      ...COAT_COLOURS.map((colour) => ({ colours: [colour] })),
    ];
    const sections = written.map((anatomy, rank) =>
      [`[S${rank}]`, 'types = Normal', 'moves = Nudge', ...anatomyLines(anatomy, language)].join('\n'),
    );
    const all = game({ 'species.txt': sections.join('\n') }).species;
    expect([...all.values()].map(({ anatomy }) => anatomy)).toEqual(written);
  });

  it('is overridden key by key in a mod', () => {
    const own = folder('game', {
      ...species('body = fish\ntail = fin\neyes = sly\ncolours = red, white'),
      'pack.txt': '[pack]\nbase = base\n[start]\nat = here X',
      'maps/here.txt': '[grid]\nX.\n[spot X]',
    });
    const mod = folder('mod', {
      'pack.txt': '[pack]\nbase = game',
      'species.txt': '[Mulotin]\ntail = none\neyes = none\ncolours = blue',
    });
    expect(loadContent([mod, own, BASE]).content?.species.get('mulotin')?.anatomy).toEqual({
      body: 'fish',
      tail: 'none',
      colours: ['blue'],
    });
  });

  it('shows in a dump', () => {
    expect(dumpContent(game(species('corps = poisson')), undefined)).toContain('"anatomy": {"body": "fish"}');
  });

  it.each([
    ['unknown-word', 'tail = ¦flam', ['Did you mean "flame"?', '« flame »']],
    ['unknown-word', 'corps = ¦oisau', ['"oiseau"', 'Vouliez-vous dire « oiseau »']],
    ['unknown-word', 'build = ¦enormous', ['small, medium, large', 'petite, moyenne, grande']],
    ['unknown-word', 'colours = red, ¦gren', ['"green"', '« green »']],
    ['unknown-key', '¦tial = fin', ['"tail"', '« tail »']],
    ['colour-count', 'colours = red, white, gold, ¦blue, pink', ['three colours', 'trois couleurs']],
  ])('reports %s for %s', (code, line, wording) => expectOnly(code, species(line), wording));
});
