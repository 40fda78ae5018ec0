import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PackDocument } from '../../../src/model/pack/PackDocument';
import { decodeFile } from '../../../src/model/pack/reading/decodeFile';
import { readSections } from '../../../src/model/pack/sections/readSections';
import { BASE } from './classic/mod';

const MAP = `# Le pré, vu d'en haut.
[Carte]
  Nom.fr  =  Pré
name.en = Meadow

[grille]
  tttt
  tXAt

# Elle ne bouge jamais.
[Personnage A]
dire = Bonjour !

[repère X]
`;

function edited(
  text: string,
  edit: (document: PackDocument) => void,
  save = (one: string) => Buffer.from(one),
) {
  const document = new PackDocument(save(text));
  edit(document);
  return Buffer.from(document.toBytes());
}

const EDITS: [string, (document: PackDocument) => void, string, string][] = [
  ['one language', (file) => file.setValue('map', 'name.fr', 'Été'), '=  Pré', '=  Été'],
  [
    'every language',
    (file) => file.setValue('map', 'name', 'Clos'),
    'Nom.fr  =  Pré\nname.en = Meadow',
    'Nom  =  Clos',
  ],
  ['a new key', (file) => file.setValue('person A', 'look', 'girl'), '!\n', '!\napparence = girl\n'],
  [
    'a key of the last section',
    (file) => file.setValue('spot X', 'facing', 'up'),
    'X]\n',
    'X]\nregard = up\n',
  ],
  [
    'a key of a new section',
    (file) => file.setValue('wild', 'chance', '5'),
    'X]\n',
    'X]\n\n[sauvage]\nchance = 5\n',
  ],
  ['no value', (file) => file.setValue('map', 'name.en', undefined), 'name.en = Meadow\n', ''],
  ['a cell', (file) => file.setCell({ x: 3, y: 1 }, '&'), 'tXAt', 'tXA&'],
  ['a new section', (file) => file.addSection('arrival', ['heal']), 'X]\n', 'X]\n\n[arrivée]\nheal\n'],
  ['a section less', (file) => file.removeSection('person A'), '[Personnage A]\ndire = Bonjour !\n', ''],
  ['the last section less', (file) => file.removeSection('spot X'), '\n[repère X]\n', ''],
];

describe.each<[string, (text: string) => Buffer]>([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark and CRLF', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
  ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
  ['UTF-16 LE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 BE with CR', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r')}`, 'utf16le').swap16()],
])('a file in %s', (_, save) => {
  it.each(EDITS)('changes by %s alone', (_name, edit, from, to) => {
    expect(edited(MAP, edit, save)).toEqual(save(MAP.replace(from, () => to)));
  });
});

it('gives every file of base back byte for byte', () => {
  for (const bytes of BASE.files.values())
    expect(Buffer.from(new PackDocument(bytes).toBytes())).toEqual(Buffer.from(bytes));
});

it('keeps mixed line ends, and the lack of a last one', () => {
  expect(String(edited('[a]\r\nx = 1\ny = 2', (file) => file.setValue('a', 'z', '3')))).toBe(
    '[a]\r\nx = 1\ny = 2\r\nz = 3',
  );
});

it('turns to UTF-8 for a letter that Windows-1252 lacks', () => {
  const bytes = edited(
    '# é\n[a]\n',
    (file) => file.setValue('a', 'x', 'ż'),
    (text) => Buffer.from(text, 'latin1'),
  );
  expect(String(bytes)).toBe('# é\n[a]\nx = ż\n');
});

it('tells two sections of one mark apart', () => {
  const lever = '[object L]\nlook = a\n[object L]\nlook = b\n';
  expect(String(edited(lever, (file) => file.setValue('object L', 'look', 'c', 1)))).toBe(
    lever.replace('= b', '= c'),
  );
});

it.each<[string, (document: PackDocument) => void]>([
  ['a cell outside the grid', (file) => file.setCell({ x: 4, y: 0 }, 'w')],
  ['a sign that would open a section', (file) => file.setCell({ x: 0, y: 0 }, '[')],
  ['a line that holds another', (file) => file.addSection('a]\n[b')],
])('refuses %s', (_, edit) => expect(() => edited(MAP, edit)).toThrow(RangeError));

it('writes any value so that it reads back the same, on its one line', () => {
  const values = fc
    .string({ unit: fc.constantFrom(...'a é=[]#",;$&\n'), minLength: 1 })
    .filter((text) => /^\S([^]*\S)?$/.test(text));
  fc.assert(
    fc.property(values, (value) => {
      const bytes = edited('[a]\n"x = 1";;\ny = 2\n', (file) => file.setValue('a', 'x', value));
      const [section] = readSections(
        decodeFile('', '', bytes, () => undefined)!,
        () => undefined,
      );
      expect(section.lines.map((line) => line.value?.text)).toEqual([value.replaceAll('\n', ' '), '2']);
    }),
    { seed: 13, numRuns: 500 },
  );
});
