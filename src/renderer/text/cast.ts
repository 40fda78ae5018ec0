// How a duel's sentences call its people and its creatures.
import { inLanguage, type Text } from '../../model/content/Text';
import type { DuelScene, Side } from '../../model/scenes';
import { withDefinite, withIndefinite } from './articles';
import { DUEL_WORDS, type CreatureName } from './duelWords';
import type { Voice } from './Voice';

/** `rival` is the name of the player's creature. */
export function mention(name: Text, voice: Voice, rival?: Text): CreatureName {
  const own = (text: Text): string => inLanguage(text, voice.language);
  return {
    name: own(name),
    definite: withDefinite(name, voice),
    indefinite: withIndefinite(name, voice),
    hasNamesake: rival !== undefined && own(rival) === own(name),
  };
}

/** Who gives a side's orders. Nobody for the wild, nor for the player, who is “you” in all but a versus. */
export function personOf(side: Side, scene: DuelScene, { language }: Voice): string | undefined {
  if (side === 'player') return scene.against === 'versus' ? scene.heroName : undefined;
  return scene.rivalName ?? (scene.trainer && inLanguage(scene.trainer.name, language));
}

/** A creature's name, with what tells whose it is. */
export function whose({ side, name }: { side: Side; name: Text }, scene: DuelScene, voice: Voice): string {
  const words = DUEL_WORDS[voice.language];
  const creature = mention(name, voice, scene.player.creature.name);
  const owner = scene.against === 'versus' ? personOf(side, scene, voice) : undefined;
  if (owner !== undefined) return words.owned(owner, creature);
  if (side === 'player') return creature.name;
  return (scene.against === 'wild' ? words.wild : words.foe)(creature);
}
