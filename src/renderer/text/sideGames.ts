import { inLanguage } from '../../model/content/Text';
import { isOn, type Beat } from '../../model/events';
import type { ArenaScene, ArenaScore, NimScene } from '../../model/scenes';
import { SIDE_GAME_WORDS } from './sideGameWords';
import type { Voice } from './Voice';

/** Nothing for a beat that is neither Nim's nor the arena's. */
export function describeSideGameBeat(beat: Beat, voice: Voice): string | undefined {
  if (isOn(beat, 'nim')) return describeNim(beat, voice);
  return isOn(beat, 'arena') ? describeArena(beat, voice) : undefined;
}

export function opponentName({ opponent }: NimScene, { language }: Voice): string {
  const { nimMaster, stranger } = SIDE_GAME_WORDS[language];
  return inLanguage(opponent ? (opponent.name ?? stranger) : nimMaster, language);
}

export function countSticks({ sticks }: NimScene): number {
  return sticks.filter((stick) => stick !== 'off').length;
}

export function nameWinner(scene: NimScene, voice: Voice): string {
  const words = SIDE_GAME_WORDS[voice.language];
  return scene.winner === 'player' ? words.youWin : words.foeWins(opponentName(scene, voice));
}

function describeNim({ event, scene }: Beat<NimScene>, voice: Voice): string | undefined {
  const words = SIDE_GAME_WORDS[voice.language];
  const opponent = opponentName(scene, voice);
  const left = countSticks(scene);
  switch (event.type) {
    case 'nimOpened':
      return `${words.nimRule} ${words.sticksLeft(left)}`;
    case 'stickToggled':
      if (event.side === 'foe') return words.foeSelects(opponent, event.stick + 1);
      return (scene.sticks[event.stick] === 'selected' ? words.youSelect : words.youUnselect)(
        event.stick + 1,
      );
    case 'sticksTaken': {
      const count = event.sticks.length;
      const taking = event.side === 'player' ? words.youTake(count) : words.foeTakes(opponent, count);
      return left > 0 ? `${taking} ${words.sticksLeft(left)}` : taking;
    }
    case 'nimEnded':
      return nameWinner(scene, voice);
    case 'refused':
      return undefined;
  }
}

export function describeScore({ wins, winsNeeded, losses, lossesAllowed }: ArenaScore, voice: Voice): string {
  return SIDE_GAME_WORDS[voice.language].score(`${wins}/${winsNeeded}`, `${losses}/${lossesAllowed}`);
}

function describeArena({ event, scene }: Beat<ArenaScene>, voice: Voice): string | undefined {
  const { language } = voice;
  const words = SIDE_GAME_WORDS[language];
  switch (event.type) {
    case 'arenaOpened':
      return describeScore(scene, voice);
    case 'picked': {
      const creature = scene.roster[event.creature];
      const announce = event.side === 'player' ? words.youPick : words.foePicks;
      return creature && announce(inLanguage(creature.name, language));
    }
    case 'arenaEnded': {
      const { title, story } = words.endings[event.ending];
      return `${title} ${story}`;
    }
    case 'refused':
      return undefined;
  }
}
