import { linesWith } from '../../model/pack/PackDocument';
import type { Section, SectionLine } from '../../model/pack/sections/readSections';
import type { SectionAddress, TextChange } from '../../model/studio/Edit';
import { textOf } from '../../model/studio/edits/text';
import { OpenFiles } from '../../model/studio/OpenFiles';
import type { MenuEntry } from '../../model/menu/MenuModel';
import { field } from './forms';
import type { StudioMenus } from './StudioMenus';
import { openWriting } from './writing';

/** One section as its file has it at this moment, for a form to show and to change. */
export class FormSection {
  private readonly section: Section | undefined;

  constructor(
    readonly address: SectionAddress,
    private readonly menus: StudioMenus,
  ) {
    const { file, title, rank } = address;
    const { pack } = menus.studio.draft;
    const isThere = 'table' in file || pack.content.maps.has(file.map);
    this.section = isThere ? new OpenFiles(pack).open(file).find(title, rank) : undefined;
  }

  get lines(): readonly SectionLine[] {
    return this.section?.lines ?? [];
  }

  linesWith(key: string): readonly SectionLine[] {
    return this.section ? linesWith(key, this.section) : [];
  }

  set(key: string, value: string | undefined): void {
    this.write({ ...this.address, type: 'setValue', key, value });
  }

  add(key: string, value: string | undefined, before?: SectionLine): TextChange {
    return { ...this.address, type: 'addLine', key, value, before: before && this.lines.indexOf(before) };
  }

  /** With no value, the line is removed. */
  change(line: SectionLine, value: string | undefined): TextChange {
    return { ...this.address, type: 'setLine', line: this.lines.indexOf(line), was: textOf(line), value };
  }

  write(...changes: readonly TextChange[]): void {
    this.menus.edit({ type: 'write', changes });
  }

  /** Where a name is given once per language, it is that of the author's that is changed. */
  nameField(): MenuEntry {
    const { menus } = this;
    const names = this.linesWith('name');
    const [line = names.find(({ key }) => !key.text.includes('.')) ?? names[0]] = this.linesWith(
      `name.${menus.preferences.settings.language}`,
    );
    const name = line ? textOf(line) : '';
    const rename = (text: string): void =>
      line && text ? this.write(this.change(line, text)) : this.set('name', text || undefined);
    return field('name', () => openWriting({ word: 'name' }, name, menus, rename), {
      value: name || { word: 'none' },
    });
  }
}
