import { expect, it } from 'vitest';
import { menuFor } from '../../../src/main/shell/menu';

it('gives macOS its shortcuts to close, paste, go full screen and minimise, and none to reload', () => {
  const roles = menuFor('darwin')!.flatMap((item) => item.submenu ?? item);
  expect(roles).toEqual(
    ['appMenu', 'fileMenu', 'editMenu', 'togglefullscreen', 'windowMenu'].map((role) => ({ role })),
  );
  expect([menuFor('win32'), menuFor('linux')]).toEqual([undefined, undefined]);
});
