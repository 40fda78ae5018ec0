import type { Language } from '../model/content/Text';
import { Observable } from '../model/Observable';
import { defaultSettings, type Settings, type SystemWishes } from '../model/settings/Settings';
import { readSettings, writeSettings, type Choices } from '../model/settings/settingsFile';
import type { SaveStore } from './Host';

type SettingsHost = Pick<SaveStore, 'readSettings' | 'writeSettings'>;

/** The settings in force: the player's choices over the system's wishes. Each change is written at once. */
export class Preferences extends Observable<Settings> {
  settings: Settings;
  /** How the file was found. One from a newer version is never written over. */
  found: 'read' | 'damaged' | 'newer' = 'read';
  /** Whether the last change failed to reach the disk. */
  isUnsaved = false;
  private chosen: Choices = {};
  private writes: Promise<void> = Promise.resolve();

  constructor(
    private readonly host: SettingsHost,
    private system: SystemWishes,
    /** From the command line: it holds for this run, or until the player chooses a language. */
    private forcedLanguage?: Language,
  ) {
    super();
    this.settings = this.resolve();
  }

  get choices(): Choices {
    return this.chosen;
  }

  async load(): Promise<void> {
    const text = await this.host.readSettings();
    if (text === undefined) return;
    const reading = readSettings(text);
    this.found = reading.state;
    if (reading.state === 'read') this.chosen = reading.choices;
    // The host sets a damaged file aside as it writes, so the player is told only once.
    if (reading.state === 'damaged') this.write();
    this.publish();
  }

  /** A choice of `undefined` goes back to the default. */
  change(choices: Choices): void {
    if ('language' in choices) this.forcedLanguage = undefined;
    const entries = Object.entries({ ...this.chosen, ...choices });
    this.chosen = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    if (this.found === 'newer') this.isUnsaved = true;
    else this.write();
    this.publish();
  }

  followSystem(system: SystemWishes): void {
    this.system = system;
    this.publish();
  }

  /** Resolves once every change so far is written, or has failed to be. */
  settled(): Promise<void> {
    return this.writes;
  }

  private resolve(): Settings {
    const settings = { ...defaultSettings(this.system), ...this.chosen };
    return { ...settings, language: this.forcedLanguage ?? settings.language };
  }

  private publish(): void {
    this.settings = this.resolve();
    this.notify(this.settings);
  }

  private write(): void {
    this.writes = this.writes.then(async () => {
      const failure = await this.host.writeSettings(writeSettings(this.chosen)).catch(() => 'other');
      if (this.isUnsaved === Boolean(failure)) return;
      this.isUnsaved = Boolean(failure);
      this.publish();
    });
  }
}
