import { packOf } from './packs';
import { STORY_FILES } from './story';

export const LONG_TALE = Array.from(
  { length: 14 },
  (_, rank) => `Tide ${rank} took a shell from the bay.`,
).join(' ');
export const LONG_TASK = Array.from({ length: 40 }, (_, rank) => `Row stroke ${rank}.`).join(' ');
export const ERRANDS = Array.from({ length: 15 }, (_, rank) => `Run errand ${rank}`);
export const WIDEST_NICKNAME = 'W'.repeat(16);

const QUESTS = `
[Shells]
name.en = Nina's shells
name.fr = Les coquillages de Nina
about.en = Nina will lend her raft to {player} for five shells.
about.fr = Nina prêtera son radeau à {player} contre cinq coquillages.
when = met Nina
task = Talk to Nina
done = met Nina
task = Pick up five shells
done = shells >= 5
task = Go back to Nina
done = has Raft

[A good start]
when = met Nina
done = met Nina

[The very long story of the bay and of all its tides]
about = ${LONG_TALE}
when = met Nina
task = ${LONG_TASK}
done = shells >= 999999
${ERRANDS.map((errand, rank) => `task = ${errand}\ndone = shells >= ${rank + 1}`).join('\n')}

${[3, 4, 6, 1, 2].map((goal) => `[Count to ${goal}]\nwhen = met Nina\ndone = shells >= ${goal}`).join('\n')}`;

const MAP = `[grid]
.B.
.XA
[spot X]
facing = right
[person A]
set = met Nina
add = shells 2
[person B]
rename = chosen to ${WIDEST_NICKNAME}
give = Raft
if = shells > 99
ending
end`;

/** Nina, on the hero's right, starts every quest. The one above renames a creature of a team of twelve. */
export const QUEST_FILES = {
  ...STORY_FILES,
  'pack.txt': `goal = ending\n[rules]\nday length = 40\nteam size = 12
[start]\nat = here X\nmoney = 5\ngive = ${Array(13).fill('Mulotin 5').join(', ')}`,
  'maps/here.txt': MAP,
  'quests.txt': QUESTS,
};

export function questPack() {
  return packOf(QUEST_FILES);
}
