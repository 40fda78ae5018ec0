import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import { OPTION_VALUES, OPTIONS, type Option } from '../../model/menu/options';
import { controlsPage } from './controls';
import { backEntry, word, type Menus } from './Menus';

export function optionsEntry(menus: Menus): MenuEntry {
  return word('options', () => menus.menu.open(optionsPage(menus)));
}

function optionsPage(menus: Menus): Page {
  return {
    read: () => ({
      subject: { kind: 'options', isUnsaved: menus.preferences.isUnsaved },
      entries: [
        ...OPTIONS.map((option) => optionEntry(option, menus)),
        word('controls', () => menus.menu.open(controlsPage(menus))),
        backEntry(menus),
      ],
    }),
  };
}

/** Left and right stop at the ends, so that a held key settles; confirming goes round. */
function optionEntry(option: Option, { preferences }: Menus): MenuEntry {
  const values: readonly unknown[] = OPTION_VALUES[option];
  const value = preferences.settings[option];
  const rank = values.indexOf(values.includes(undefined) ? preferences.choices[option] : value);
  const turnTo = (next: number): void => {
    if (next >= 0 && next < values.length) preferences.change({ [option]: values[next] });
  };
  return {
    label: { kind: 'option', option, value, rank },
    adjust: (by) => turnTo(rank + by),
    choose: () => turnTo((rank + 1) % values.length),
  };
}
