import { linesWith } from '../../model/pack/PackDocument';
import type { Section, SectionLine } from '../../model/pack/sections/readSections';
import type { EditRefusal, SectionAddress, TextChange } from '../../model/studio/Edit';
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

  /** A text editor may have changed the file while a text was being typed. */
  get now(): FormSection {
    return new FormSection(this.address, this.menus);
  }

  get lines(): readonly SectionLine[] {
    return this.section?.lines ?? [];
  }

  linesWith(key: string): readonly SectionLine[] {
    return this.section ? linesWith(key, this.section) : [];
  }

  set(key: string, value: string | undefined): EditRefusal | undefined {
    return this.write({ ...this.address, type: 'setValue', key, value });
  }

  add(key: string, value: string | undefined, before?: SectionLine): TextChange {
    return { ...this.address, type: 'addLine', key, value, before: before && this.lines.indexOf(before) };
  }

  /** With no value, the line is removed. */
  change(line: SectionLine, value: string | undefined): TextChange {
    return { ...this.address, type: 'setLine', line: this.lines.indexOf(line), was: textOf(line), value };
  }

  write(...changes: readonly TextChange[]): EditRefusal | undefined {
    return this.menus.edit({ type: 'write', changes });
  }

  nameField(): MenuEntry {
    const name = this.nameLine ? textOf(this.nameLine) : '';
    const rename = (text: string): EditRefusal | undefined => {
      const { now } = this;
      return now.nameLine && text
        ? now.write(now.change(now.nameLine, text))
        : now.set('name', text || undefined);
    };
    const ask = (): void =>
      openWriting({ title: { word: 'name' }, form: 'name', text: name }, this.menus, rename);
    return field('name', ask, { value: name || { word: 'none' } });
  }

  /** Where a name is given once per language, that of the author's. */
  private get nameLine(): SectionLine | undefined {
    const names = this.linesWith('name');
    const [own] = this.linesWith(`name.${this.menus.preferences.settings.language}`);
    return own ?? names.find(({ key }) => !key.text.includes('.')) ?? names[0];
  }
}
