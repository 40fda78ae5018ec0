import { describe, expect, it } from 'vitest';
import { evenEncounter, partyOf } from '../../../src/model/analysis/evenEncounter';
import { JoinedPacks } from '../../../src/model/analysis/JoinedPacks';
import { playDuel, playerOfLevel } from '../../../src/model/analysis/playDuel';
import type { Content } from '../../../src/model/content/Content';
import type { GameEvent } from '../../../src/model/events';
import { seededRandom } from '../../../src/model/Random';
import { classicPack } from '../../support/packs';

interface Pupil {
  move?: string;
  species?: string;
  types?: string;
  team?: string;
  [file: `${string}.txt`]: string;
}

/** Every pupil has a Blob that knows Poke. */
function pupil({
  move = 'power = 20',
  types = 'Normal',
  species = '',
  team = 'Blob 50',
  ...files
}: Pupil = {}) {
  return classicPack('.7\n@.', {
    'moves.txt': `[Poke]\n${move}`,
    'species.txt': `[Blob]\nmoves = Poke\ntypes = ${types}\n${species}`,
    'teams.txt': `[Mine]\nteam = ${team}`,
    ...files,
  }).content;
}

/** The first team of `own` is the player, and that of `other` the foe. */
function eventsOf(own: Content, other: Content, host = own) {
  const joined = new JoinedPacks([...new Set([host, own, other])]);
  const { content } = joined;
  const player = partyOf(joined.team(own.teams[0], own, other), content);
  const foe = partyOf(joined.team(other.teams[0], other, own), content);
  const events: GameEvent[] = [];
  const how = { content, random: seededRandom(1), player: playerOfLevel('clever') };
  playDuel(evenEncounter(player, foe), { ...how, watch: ({ event }) => events.push(event) });
  return events;
}

/** What the player, then the foe, first loses to a cause. */
const firstLosses = (events: GameEvent[], cause: string) =>
  ['player', 'foe'].map(
    (side) =>
      events.flatMap((event) =>
        event.type === 'damaged' && event.side === side && event.cause === cause ? event.amount : [],
      )[0],
  );

const [PLAIN] = firstLosses(eventsOf(pupil(), pupil()), 'move');
const sting = (loss: number): Pupil => ({
  move: 'power = 20\nstatus = Sting\nturns = 9',
  'traits.txt': `[Sting]\non = turn\nloses = ${loss}`,
});
const factor = (value: number) => `[Knack]\ndamage factor = ${value}`;

describe('in packs that use the same names', () => {
  it('a status is that of the move that gives it', () => {
    expect(firstLosses(eventsOf(pupil(sting(3)), pupil(sting(7))), 'status')).toEqual([7, 3]);
  });

  it('an ability and a held item are their bearer’s own', () => {
    const able = pupil({ species: 'ability = Knack', 'traits.txt': factor(2) });
    const items = '[Charm]\nuse = hold\ntrait = Knack';
    const holding = pupil({ team: 'Blob 50 holding Charm', 'items.txt': items, 'traits.txt': factor(3) });
    const [taken, dealt] = firstLosses(eventsOf(able, holding), 'move');
    expect([taken, dealt].map((loss) => Math.round(loss / PLAIN))).toEqual([3, 2]);
  });

  it('the attacker’s chart decides, unless it has never heard of the defender’s type', () => {
    const typed = (own: string, types: string) =>
      pupil({ move: 'power = 20\ntype = Fire', types: own, 'types.txt': types });
    const ratios = (own: Content, other: Content) =>
      firstLosses(eventsOf(own, other), 'move').map((loss) => Math.round(loss / PLAIN));
    const fierce = typed('Normal', '[Fire]\nstrong against = Normal');
    expect(ratios(fierce, typed('Normal', ''))).toEqual([1, 2]);
    expect(ratios(typed('Normal', ''), typed('Paper', '[Paper]\nfears = Fire'))).toEqual([1, 2]);
  });

  it('an immunity and a `when` know the other pack’s namesake', () => {
    const guarded = {
      species: 'ability = Hide',
      'traits.txt': `${sting(7)['traits.txt']}\n[Hide]\nimmune to = Sting`,
    };
    expect(firstLosses(eventsOf(pupil(sting(3)), pupil(guarded)), 'status')).toEqual([undefined, undefined]);
    const fiery = pupil({ move: 'power = 20\ntype = Fire', 'types.txt': '[Paper]\nfears = Fire' });
    const dry = pupil({
      species: 'ability = Dry',
      'traits.txt': '[Dry]\nwhen = move is Fire\ndamage taken factor = 2',
    });
    expect(Math.round(firstLosses(eventsOf(fiery, dry), 'move')[1] / PLAIN)).toBe(2);
  });

  it('a cure works on the foe’s status', () => {
    const items = '[Balm]\nuse = cure\nstatus = Sting';
    const [own, other] = [
      pupil({ ...sting(3), team: 'Blob 50\nitems = Balm', 'items.txt': items }),
      pupil(sting(7)),
    ];
    const joined = new JoinedPacks([own, other]);
    const [given] = partyOf(
      joined.team(other.teams[0], other, own),
      joined.content,
    ).team[0].moves[0].move.effects.filter((effect) => effect.type === 'status');
    expect(joined.team(own.teams[0], own, other).bag[0].item.use).toEqual({
      type: 'cure',
      status: given.status,
    });
  });

  it('the first pack’s rules hold for all', () => {
    const host = pupil({ 'pack.txt': '[rules]\ndamage = 13' });
    expect(firstLosses(eventsOf(pupil(), pupil(), host), 'move')).toEqual([13, 13]);
  });

  it('a weather that two define alike is one, and is not called again', () => {
    const caller = (value: number) =>
      pupil({
        species: 'ability = Call',
        'traits.txt': `${factor(value)}\n[Call]\non = entry\nweather = Knack\nturns = 5`,
      });
    const calls = (other: Content) =>
      eventsOf(caller(2), other).filter(({ type }) => type === 'weatherStarted');
    expect([calls(caller(2)).length, calls(caller(3)).length]).toEqual([1, 2]);
  });
});
