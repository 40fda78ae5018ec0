// The lines of a scene that are only seen or heard.
import type { Verb } from '../../content/Script';
import {
  HERO,
  SCENE_EFFECTS,
  SCENE_SOUNDS,
  SILENCE,
  type Exhibit,
  type SceneEffect,
  type SceneSound,
} from '../../content/staging';
import { nearest } from '../nearest';
import { overlook } from '../Problem';
import { complaints, hint } from '../sections/complaints';
import { slice, splitLast, toSlug, withoutFinalComma, type Phrase } from '../sections/Phrase';
import { splitOption } from '../sections/splitOption';
import { decimal } from '../sections/values';
import { recognise, spells, suggest } from '../sections/vocabulary';
import { storyComplaints } from './complaints';
import { EXAMPLES } from './examples';
import { NAMED_COLOURS, readColour, readTint } from './readLight';
import { isFewEnough, readTarget } from './readMovement';
import type { Scope, Venue } from './Scope';

export type StagingWord = 'wait' | 'sound' | 'music' | 'tune' | 'tint' | 'fade' | 'show' | 'effect';

const readSeconds = decimal(0, 60);

/** The pack's own pictures of one folder, by their short names. */
function picturesIn(folder: string, { names }: Scope): readonly string[] {
  return [...names.pictures].flatMap((name) =>
    name.startsWith(`${folder}/`) ? [name.slice(folder.length + 1)] : [],
  );
}

function readSound(phrase: Phrase, { names, report }: Scope): SceneSound | undefined {
  const tune = names.tune(phrase, overlook);
  if (tune !== undefined) return { type: 'tune', name: tune };
  const name = recognise(phrase.text, SCENE_SOUNDS);
  if (name) return { type: 'builtIn', name };
  const species = names.species.find(phrase.text);
  if (species) return { type: 'cry', of: { species: species.id, name: species.name, types: species.types } };
  const near = suggest(phrase.text, SCENE_SOUNDS) ?? names.species.nearest(phrase.text);
  return void report(phrase.place, storyComplaints.unknownSound(phrase.text, hint(near, SCENE_SOUNDS)));
}

function readExhibit({ text, place }: Phrase, scope: Scope): Exhibit | undefined {
  const { names, report } = scope;
  const name = toSlug(text.replace(/\.png$/i, '')).replace(/^sprites\//, '');
  const caption = text.replace(/^.*\/|\.png$/gi, '').replace(/[-_]/g, ' ');
  const own = picturesIn('scenes', scope);
  if (own.includes(name)) return { type: 'picture', name: `scenes/${name}`, caption };
  const [species, item] = [names.species.find(text), names.items.find(text)];
  if (species)
    return { type: 'creature', look: { species: species.id, name: species.name, types: species.types } };
  if (item) return { type: 'item', item };
  // It may be one of the game's own pictures, which are checked with the others.
  if (name.includes('/')) return { type: 'picture', name, caption };
  const near = names.species.nearest(text) ?? names.items.nearest(text) ?? nearest(name, own);
  return void report(place, storyComplaints.unknownExhibit(text, name, hint(near)));
}

function readEffectName({ text, place }: Phrase, scope: Scope): SceneEffect | undefined {
  const own = picturesIn('effects', scope);
  if (own.includes(toSlug(text))) return { type: 'picture', name: `effects/${toSlug(text)}` };
  const name = recognise(text, SCENE_EFFECTS);
  if (name) return { type: 'builtIn', name };
  const near = suggest(text, SCENE_EFFECTS) ?? nearest(toSlug(text), own);
  return void scope.report(
    place,
    storyComplaints.unknownEffect(text, toSlug(text), hint(near, SCENE_EFFECTS)),
  );
}

/** `smoke on A`, or `smoke` alone for the hero's cell. */
function readEffect(value: Phrase, scope: Scope, venue: Venue): Verb[] {
  const link = /,? (on|at|over|sur|en|à) /i.exec(value.text);
  const [before, last] = splitLast(value);
  if (!link && before.text !== '' && (last.text.length === 1 || spells(last.text, HERO))) {
    const { text } = withoutFinalComma(before);
    scope.report(
      value.place,
      complaints.shape({ en: `${text} on ${last.text}`, fr: `${text} sur ${last.text}` }),
    );
    return [];
  }
  const effect = readEffectName(slice(value, 0, link?.index), scope);
  const where = link && slice(value, link.index + link[0].length);
  const on = where ? readTarget(where, venue, EXAMPLES.effect, scope.report) : HERO;
  if (!effect || !on || !isFewEnough(on, where ?? value, scope.report)) return [];
  return [{ type: 'effect', effect, on, map: on === HERO ? undefined : venue.map }];
}

function readMusic(value: Phrase, { names, report }: Scope): Verb {
  const [name, stays] =
    names.tune(value, overlook) === undefined ? splitOption(value, 'stay') : [value, false];
  const word = names.tune(name, overlook) === undefined ? recognise(name.text, ['none', 'usual']) : undefined;
  const music = word ? { none: SILENCE, usual: undefined }[word] : names.tune(name, report);
  return { type: 'music', music, stays };
}

/** A tint that hides the map, or its end. */
function readFade(value: Phrase, { report }: Scope): Verb {
  const word = recognise(value.text, ['out', 'in', 'none']);
  const colour = word ? word === 'out' && NAMED_COLOURS.black : readColour(value, report);
  return { type: 'tint', tint: colour ? { colour, strength: 100 } : undefined, stays: false };
}

export function readStaging(word: StagingWord, value: Phrase, scope: Scope, venue: Venue): Verb[] {
  const { report } = scope;
  switch (word) {
    case 'wait': {
      const seconds = readSeconds(
        slice(value, 0, value.text.search(/(?<=\d) ?(s|sec|seconde?s?)$|$/i)),
        report,
      );
      return seconds === undefined ? [] : [{ type: 'wait', seconds }];
    }
    case 'sound': {
      const sound = readSound(value, scope);
      return sound ? [{ type: 'sound', sound }] : [];
    }
    case 'music':
    case 'tune':
      return [readMusic(value, scope)];
    case 'tint': {
      const [light, stays] = splitOption(value, 'stay');
      return [
        { type: 'tint', tint: spells(light.text, 'none') ? undefined : readTint(light, report), stays },
      ];
    }
    case 'fade':
      return [readFade(value, scope)];
    case 'show':
      return [{ type: 'show', exhibit: spells(value.text, 'none') ? undefined : readExhibit(value, scope) }];
    case 'effect':
      return readEffect(value, scope, venue);
  }
}
