import type { FileExchange } from '../../controller/FileExchange';

/** A file chooser and a download, which Electron shows as the system's dialogs. */
export const browserFiles: FileExchange = {
  take: (extension) =>
    new Promise((resolve) => {
      const chooser = Object.assign(document.createElement('input'), { type: 'file', accept: extension });
      for (const ending of ['change', 'cancel'])
        chooser.addEventListener(ending, () => resolve(chooser.files?.[0]));
      chooser.click();
    }),
  give(name, text) {
    // The address is never revoked: the player may stay in the dialog for any time, and a save is small.
    const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
  },
};
