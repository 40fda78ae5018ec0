import * as v from 'valibot';
import { LANGUAGES } from '../content/Text';
import { count } from '../numbers';
import { canBind, rebind, USUAL_BUTTONS, USUAL_KEYS, type Bindings, type Key } from './bindings';
import { COMMANDS } from './commands';
import { ANIMATION_SPEEDS, LOUDEST, TEXT_SPEEDS, WINDOW_SCALES, type Settings } from './Settings';

const FORMAT = 'hautes-herbes-settings';
const VERSION = 1;

/** Only what the player chose is written, so that the rest follows the system and later defaults. */
export type Choices = Partial<Settings>;

export type SettingsReading =
  { readonly state: 'read'; readonly choices: Choices } | { readonly state: 'damaged' | 'newer' };

/** Read as changes to the usual bindings, so that no file leaves a command without a key of its own. */
function bindings<T extends Key | number>(
  input: v.GenericSchema<T>,
  usual: Bindings<T>,
): v.GenericSchema<unknown, Bindings<T>> {
  return v.pipe(
    v.record(v.string(), v.pipe(input, v.check<T>(canBind))),
    v.transform((written) =>
      COMMANDS.reduce((bound, command) => {
        const chosen = written[command];
        return chosen === undefined ? bound : rebind(bound, command, chosen);
      }, usual),
    ),
  );
}

const volume = v.pipe(count, v.maxValue(LOUDEST));
const letter = v.pipe(v.string(), v.maxGraphemes(1));

const fileSchema = v.pipe(
  v.string(),
  // An editor may have added a byte order mark.
  v.trim(),
  v.parseJson(),
  v.looseObject({ format: v.literal(FORMAT), version: v.pipe(count, v.minValue(1)) }),
);

/** A field that a later release adds to this version is carried along. */
const choicesSchema = v.partial(
  v.looseObject({
    language: v.picklist(LANGUAGES),
    textSpeed: v.picklist(TEXT_SPEEDS),
    animationSpeed: v.picklist(ANIMATION_SPEEDS),
    quickDuels: v.boolean(),
    musicVolume: volume,
    effectsVolume: volume,
    windowScale: v.picklist(WINDOW_SCALES),
    fullScreen: v.boolean(),
    wholePixels: v.boolean(),
    easyMode: v.boolean(),
    reducedMotion: v.boolean(),
    flashes: v.boolean(),
    touchPad: v.boolean(),
    keys: bindings<Key>(v.object({ code: v.string(), letter: v.optional(letter) }), USUAL_KEYS),
    buttons: bindings(v.number(), USUAL_BUTTONS),
    lastPack: v.string(),
  }),
);

export function readSettings(text: string): SettingsReading {
  const file = v.safeParse(fileSchema, text);
  if (!file.success) return { state: 'damaged' };
  if (file.output.version > VERSION) return { state: 'newer' };
  const choices = v.safeParse(choicesSchema, file.output.choices);
  return choices.success ? { state: 'read', choices: choices.output } : { state: 'damaged' };
}

export function writeSettings(choices: Choices): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, choices }, undefined, 2)}\n`;
}
