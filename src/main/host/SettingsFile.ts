import { copyFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readSettings } from '../../model/settings/settingsFile';
import { replaceFile } from './replaceFile';
import { isMissing } from './systemErrors';
import { withLock } from './withLock';

/** `settings.json` in the per-user folder, and any `settings.damaged-….json` kept aside. */
export class SettingsFile {
  private readonly path: string;

  constructor(private readonly home: string) {
    this.path = join(home, 'settings.json');
  }

  /** An unreadable file gives an empty text. */
  read(): Promise<string | undefined> {
    return readFile(this.path, 'utf8').catch((failure: unknown) => (isMissing(failure) ? undefined : ''));
  }

  write(text: string): Promise<void> {
    return withLock(this.home, async () => {
      const current = await this.read();
      const state = current === undefined ? undefined : readSettings(current).state;
      if (state === 'newer') throw new Error('The settings come from a newer version of the game.');
      if (state === 'damaged')
        await copyFile(this.path, join(this.home, `settings.damaged-${Date.now()}.json`));
      await replaceFile(this.path, text);
    });
  }
}
