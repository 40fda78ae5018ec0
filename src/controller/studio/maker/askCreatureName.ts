import { faultIn } from '../../../model/studio/maker/names';
import { openWriting } from '../writing';
import type { MakerDesk } from './MakerDesk';

/** `of` is the species that is renamed. A name that is refused is offered again the next time, to be mended. */
export function askCreatureName(
  { usual, of }: { readonly usual: string; readonly of?: string },
  desk: MakerDesk,
  named: (name: string) => void,
): void {
  const { menus, refusedName } = desk;
  const text = refusedName && refusedName.of === of ? refusedName.name : usual;
  desk.refusedName = undefined;
  openWriting({ title: { word: 'name' }, form: 'name', text }, menus, (name): undefined => {
    const fault = faultIn(name, menus.studio.draft.pack.names, of);
    if (!fault) return void named(name);
    desk.refusedName = name ? { name, of } : undefined;
    desk.tell({ type: fault });
  });
}
