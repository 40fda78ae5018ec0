import { randomUUID } from 'node:crypto';
import { decodeBytes } from '../../model/pack/reading/decodeBytes';
import { readSections } from '../../model/pack/sections/readSections';
import { spells } from '../../model/pack/sections/vocabulary';
import type { Parcel } from './Parcel';

/** The same files as a pack of its own: `pack.txt` has this name and a new id, and keeps every other line. */
export function renamePack(parcel: Parcel, name: string): Parcel {
  const [file = 'pack.txt', bytes] = [...parcel].find(([path]) => /^pack(\.txt)+$/i.test(path)) ?? [];
  const text = bytes ? decodeBytes(bytes) : '';
  const lines = text.split(/\r\n?|\n/);
  const section = readSections({ pack: name, file, lines }, () => undefined).find(({ title }) =>
    spells(title.text, 'pack'),
  );
  const naming = [`name = ${name.replace(/\s+/g, ' ')}`, `id = ${randomUUID().slice(-12)}`];
  const oldNames =
    section?.lines.filter(
      ({ key }) => spells(key.text.split('.')[0] ?? '', 'name') || spells(key.text, 'id'),
    ) ?? [];
  const renamed = lines.flatMap((line, rank) => {
    if (rank + 1 === section?.title.place.line) return [line, ...naming];
    return oldNames.some(({ key }) => key.place.line === rank + 1) ? [] : [line];
  });
  const whole = section ? renamed : ['[pack]', ...naming, '', ...renamed];
  return new Map(parcel).set(file, Buffer.from(whole.join(text.includes('\r\n') ? '\r\n' : '\n')));
}
