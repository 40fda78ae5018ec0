import { terrainsIn } from '../../model/content/terrain';
import { inLanguage } from '../../model/content/Text';
import { sameCell } from '../../model/geometry';
import type { FieldLabel, StudioSubject, Swatch, StudioText } from '../../model/menu/studio';
import type { Problem } from '../../model/pack/Problem';
import type { EditRefusal } from '../../model/studio/Edit';
import type { StudioScene } from '../../model/studio/StudioScene';
import { listed, sentences } from './counting';
import { nameLook } from './looks';
import { PEOPLE_NAMES, TERRAIN_NAMES } from './studioLooks';
import { STUDIO_WORDS } from './studioWords';
import type { Voice } from './Voice';

export function inWords(wording: StudioText, { language }: Voice): string {
  const isWord = typeof wording === 'object' && 'word' in wording;
  return isWord ? STUDIO_WORDS[language].words[wording.word] : inLanguage(wording, language);
}

export function nameTerrain(sign: string, voice: Voice): string {
  const { content, language } = voice;
  const terrain = terrainsIn(content.terrains).find(({ signs }) => signs.includes(sign));
  if (!terrain) return STUDIO_WORDS[language].plain;
  return inLanguage(
    terrain.name ?? TERRAIN_NAMES.get(terrain.look) ?? nameLook(terrain.look, voice),
    language,
  );
}

function nameSwatch(swatch: Swatch, voice: Voice): string {
  if (swatch.of === 'terrain') return nameTerrain(swatch.sign, voice);
  if (swatch.of === 'item') return inLanguage(swatch.item.name, voice.language);
  if (swatch.of === 'creature') return inLanguage(swatch.look.name, voice.language);
  const person = swatch.of === 'person' ? PEOPLE_NAMES.get(swatch.look) : undefined;
  return person?.[voice.language] ?? nameLook(swatch.look, voice);
}

export function nameField({ name, picture }: FieldLabel, voice: Voice): string {
  return name === undefined ? (picture ? nameSwatch(picture, voice) : '') : inWords(name, voice);
}

/** A field that is named by a word of the studio's, and has no value, has its picture for one. */
export function valueOfField({ name, value, picture }: FieldLabel, voice: Voice): string {
  if (value !== undefined) return inWords(value, voice);
  return picture && typeof name === 'object' && 'word' in name ? nameSwatch(picture, voice) : '';
}

export function describeStudioSubject(subject: StudioSubject, voice: Voice): string {
  const words = STUDIO_WORDS[voice.language];
  switch (subject.kind) {
    case 'canvas':
      return sentences(words.words.studio, listed(voice.keyFor('back'), words.hints.menu));
    case 'form':
      return listed(inWords(subject.title, voice), subject.detail);
    case 'gallery':
      return sentences(inWords(subject.title, voice), subject.sought === '' ? words.seek : subject.sought);
    case 'writing':
      return sentences(inWords(subject.title, voice), subject.text);
  }
}

function located({ file, line, message }: Problem, { language }: Voice): string {
  return `${file}:${line} ${message[language]}`;
}

export function describeRefusal(refusal: EditRefusal, voice: Voice): string {
  const cause = STUDIO_WORDS[voice.language].refusals[refusal.cause];
  if (refusal.cause === 'cutsThing') return `${cause} ${refusal.mark}, x ${refusal.at.x}, y ${refusal.at.y}.`;
  if (refusal.cause === 'stillUsed') {
    const { file, line, source = '' } = refusal.problem;
    return `${cause} ${source.trim()} (${file}:${line})`;
  }
  return 'problem' in refusal ? `${cause} ${located(refusal.problem, voice)}` : cause;
}

export function describeRemark({ remark }: StudioScene, voice: Voice): string | undefined {
  if (remark?.type === 'refused') return describeRefusal(remark.refusal, voice);
  return remark && STUDIO_WORDS[voice.language].remarks[remark.type];
}

/** The check's messages about the tile under the cursor, or else the error that the studio is waiting on. */
export function describeTrouble(
  { pins, cursor, disk, problems }: StudioScene,
  voice: Voice,
): string | undefined {
  const error = disk === 'broken' ? problems.find(({ severity }) => severity === 'error') : undefined;
  if (error) return `${STUDIO_WORDS[voice.language].refusals.broken} ${located(error, voice)}`;
  const here = pins
    .filter((pin) => sameCell(pin, cursor))
    .map(({ problem }) => problem.message[voice.language]);
  return [...new Set(here)].join(' ') || undefined;
}

/** The cell under the cursor, and all that the map shows of it. */
export function describeCell(scene: StudioScene, voice: Voice): string {
  const { cursor, under, map, watched, outOfReach } = scene;
  const words = STUDIO_WORDS[voice.language];
  return listed(
    `x ${cursor.x}, y ${cursor.y}`,
    nameTerrain(under.sign, voice),
    under.kind && `${words.words[under.kind]} ${under.mark}`,
    watched.some((cell) => sameCell(cell, cursor)) && words.watched,
    outOfReach?.[cursor.y * map.width + cursor.x] === 1 && words.outOfReach,
  );
}

export function describePress({ gesture, tool }: StudioScene, { language }: Voice): string {
  const { presses } = STUDIO_WORDS[language];
  if (gesture?.type === 'frame' || gesture?.type === 'carry') return presses[gesture.type];
  return presses[gesture?.type === 'door' ? 'otherEnd' : tool];
}

/** What a screen reader is told of a change: the cell is told apart, since each one replaces the last. */
export function describeStudioNews(
  scene: StudioScene,
  before: StudioScene | undefined,
  voice: Voice,
): string {
  const words = STUDIO_WORDS[voice.language];
  const trouble = describeTrouble(scene, voice);
  const isFault = !['saved', 'unsaved', 'broken'].includes(scene.disk);
  return sentences(
    scene.map.id !== before?.map.id && inLanguage(scene.map.name ?? scene.map.id, voice.language),
    scene.tool !== before?.tool && words.words[scene.tool],
    scene.brush !== before?.brush && nameTerrain(scene.brush, voice),
    scene.gesture && scene.gesture.type !== 'stroke' && !before?.gesture && describePress(scene, voice),
    scene.remark !== before?.remark && describeRemark(scene, voice),
    trouble !== (before && describeTrouble(before, voice)) && trouble,
    isFault && scene.disk !== before?.disk && words.disk[scene.disk],
  );
}
