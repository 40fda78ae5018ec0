// The entries of each of the maker's tabs.
import type { BlockedReason } from '../../../model/actions';
import { ANATOMY_SLOTS, COAT_COLOURS, partsIn, type Anatomy } from '../../../model/content/Anatomy';
import type { Species } from '../../../model/content/tables';
import { inLanguage } from '../../../model/content/Text';
import { randomAnatomy } from '../../../model/creature/anatomyOf';
import { latestMoves } from '../../../model/creature/createCreature';
import { TOP_LEVEL } from '../../../model/creature/levels';
import type { MakerField, MakerTab, MakerWord } from '../../../model/menu/maker';
import type { MenuEntry } from '../../../model/menu/MenuModel';
import { seededRandom } from '../../../model/Random';
import { suggestLessons } from '../../../model/studio/maker/invent';
import type { Maker } from '../../../model/studio/maker/Maker';
import { LOOK_KEYS } from '../../../model/studio/maker/SpeciesSection';
import {
  BASE_STATS,
  HIGHEST_STAT,
  lessonsOf,
  STAT_KEYS,
  statIn,
  wholeAnatomy,
  type BaseStat,
  type Lesson,
} from '../../../model/studio/maker/Tweak';
import { formatWord, turned } from '../forms';
import { openWriting } from '../writing';
import { askCreatureName } from './askCreatureName';
import { chooseAbility, chooseMove, chooseType } from './choices';
import type { MakerDesk } from './MakerDesk';
import { entry } from './searchPage';

/** With the key that runs, a number goes by the other step. */
const STEPS = { stat: [5, 1], level: [1, 5], duelLevel: [5, 1] } as const;
const LEVELS_BETWEEN_MOVES = 4;

type Handlers = Pick<MenuEntry, 'choose' | 'adjust'>;

export class MakerFields {
  isRunning = false;
  /** The moves keep their rows while their levels change, or a dial would slip from under the cursor. */
  private rows: readonly string[] = [];

  constructor(
    private readonly maker: Maker,
    private readonly desk: MakerDesk,
  ) {}

  of(tab: MakerTab): readonly MenuEntry[] {
    if (tab !== 'moves') this.rows = [];
    return this[tab]();
  }

  private get species(): Species {
    return this.maker.species;
  }

  private look(): readonly MenuEntry[] {
    const { desk, maker } = this;
    const { section } = maker;
    const anatomy = wholeAnatomy(this.species, maker.content);
    const blocked = section.hasOwnPicture ? 'ownPicture' : undefined;
    const dial = (
      field: MakerField,
      key: keyof Anatomy,
      parts: (by: number) => Partial<Anatomy>,
    ): MenuEntry => {
      const adjust = (by: number): void => desk.tweak({ type: 'look', parts: parts(by) }, key);
      return this.field(field, [key], { adjust, choose: () => this.show(() => adjust(1)) }, blocked);
    };
    const recoloured = (rank: 0 | 1 | 2, by: number): Anatomy['colours'] => {
      const colours: [...Anatomy['colours']] = [...anatomy.colours];
      colours[rank] = turned(colours[rank], COAT_COLOURS, by);
      return colours;
    };
    const roll = (): void => desk.tweak({ type: 'look', parts: randomAnatomy(desk.seed()) });
    const dropLook = (): void => void desk.write(() => maker.section.removalOfLook());
    const canDrop = section.hasLook || maker.isReshaped;
    return [
      this.word('roll', LOOK_KEYS, roll, blocked),
      ...ANATOMY_SLOTS.map((slot) =>
        dial({ of: 'part', slot, anatomy }, slot, (by) => ({
          [slot]: turned(anatomy[slot], partsIn(slot), by),
        })),
      ),
      ...([0, 1, 2] as const).map((rank) =>
        dial({ of: 'colour', rank, anatomy }, 'colours', (by) => ({ colours: recoloured(rank, by) })),
      ),
      ...(canDrop ? [this.word('dropLook', [], dropLook)] : []),
    ];
  }

  private profile(): readonly MenuEntry[] {
    const { desk, maker, species } = this;
    const { isInBase } = maker.section.origin;
    const chooseOwnAbility = (): void =>
      chooseAbility(
        {
          current: species.ability,
          nothing: 'noAbility',
          picked: (ability) => desk.tweak({ type: 'ability', ability }),
        },
        desk.menus,
      );
    const ability = maker.content.traits.get(species.ability ?? '');
    const isUntouched = isInBase && !maker.section.isWritten && maker.isSettled;
    return [
      this.field({ of: 'name', species }, ['name'], { choose: () => this.askName() }),
      this.type(0),
      this.type(1),
      this.field({ of: 'ability', ability }, ['ability'], { choose: chooseOwnAbility }),
      this.word(
        isInBase && !isUntouched ? 'restore' : 'remove',
        ['name'],
        () => this.remove(),
        isUntouched ? 'inBase' : undefined,
      ),
    ];
  }

  private type(rank: 0 | 1): MenuEntry {
    const { desk, maker } = this;
    const { types } = this.species;
    const [current, other] = [types[rank], types[1 - rank]];
    const set = (type: string | undefined, turn?: string): void => {
      const both = rank === 0 ? [type, other] : [other, type];
      desk.tweak({ type: 'types', types: both.flatMap((one) => one ?? []) }, turn);
    };
    const all = [
      ...(rank === 0 ? [] : [undefined]),
      ...[...maker.content.types.keys()].filter((id) => id !== other),
    ];
    return this.field({ of: 'type', type: current, rank }, ['types'], {
      adjust: (by) => set(turned(current, all, by), `type ${rank}`),
      choose: () =>
        chooseType({ current, nothing: rank === 0 ? undefined : 'noType', picked: set }, desk.menus),
    });
  }

  private numbers(): readonly MenuEntry[] {
    const { maker } = this;
    const adjust = (by: number): void => {
      maker.duelLevel = this.stepped(maker.duelLevel, by, 'duelLevel', TOP_LEVEL);
    };
    return [
      ...BASE_STATS.map((stat) => this.stat(stat)),
      entry({ of: 'duelLevel', level: maker.duelLevel }, { adjust }),
    ];
  }

  private stat(stat: BaseStat): MenuEntry {
    const { desk } = this;
    const { base } = this.species;
    const value = statIn(base, stat);
    const typed = (text: string): void => {
      const isFigure = /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= HIGHEST_STAT;
      if (isFigure) this.show(() => desk.tweak({ type: 'stat', stat, value: Number(text) }));
      else desk.tell({ type: 'notANumber' });
    };
    return this.field({ of: 'stat', stat, value, follows: base[stat] === undefined }, [STAT_KEYS[stat]], {
      adjust: (by) =>
        desk.tweak({ type: 'stat', stat, value: this.stepped(value, by, 'stat', HIGHEST_STAT) }, stat),
      choose: () =>
        openWriting(
          { title: formatWord(STAT_KEYS[stat]), form: 'number', text: String(value) },
          desk.menus,
          (text) => void typed(text),
        ),
    });
  }

  private moves(): readonly MenuEntry[] {
    const { desk, maker, species } = this;
    const { content } = maker;
    const rowOf = ({ move }: Lesson): number =>
      this.rows.includes(move) ? this.rows.indexOf(move) : this.rows.length;
    const lessons = lessonsOf(species, content).toSorted((one, other) => rowOf(one) - rowOf(other));
    const known = lessons.map(({ move }) => move);
    this.rows = known;
    const choose = (level: number, from?: Lesson): void => {
      const picked = (move: string | undefined): void => {
        this.rows = known.map((one) => (one === from?.move ? (move ?? one) : one));
        desk.tweak({ type: 'lesson', from, to: move === undefined ? undefined : { move, level } });
      };
      const nothing = from && lessons.length > 1 ? 'forget' : undefined;
      chooseMove(species.types, known, { current: from?.move, nothing, picked }, desk.menus);
    };
    const latest = latestMoves(species, maker.duelLevel, content.rules.movesKnown);
    const rows = lessons.flatMap((from) => {
      const move = content.moves.get(from.move);
      const adjust = (by: number): void => {
        const to = { ...from, level: this.stepped(from.level, by, 'level', TOP_LEVEL) };
        desk.tweak({ type: 'lesson', from, to }, `move ${from.move}`);
      };
      const handlers = { adjust, choose: () => choose(from.level, from) };
      return move
        ? [
            this.field(
              { of: 'move', move, level: from.level, isKnown: latest.includes(move) },
              ['moves'],
              handlers,
            ),
          ]
        : [];
    });
    const next = Math.min(TOP_LEVEL, (species.learns.at(-1)?.level ?? 0) + LEVELS_BETWEEN_MOVES);
    const suggest = (): void => {
      this.rows = [];
      desk.tweak({
        type: 'lessons',
        lessons: suggestLessons(species.types, content, seededRandom(desk.seed())),
      });
    };
    return [
      this.word('addMove', ['moves'], () => choose(next)),
      this.word('suggestMoves', ['moves'], suggest),
      ...rows,
    ];
  }

  private askName(): void {
    const { desk, maker } = this;
    const { menus } = desk;
    const { language } = menus.preferences.settings;
    const old = inLanguage(this.species.name, language);
    askCreatureName({ usual: old, of: this.species.id }, desk, (name) => {
      if (name !== old) desk.write(() => maker.section.renaming(name, language));
    });
  }

  /** A base's species only loses what this pack says of it. The pack's reader tells whether anything needs it. */
  private remove(): void {
    const { desk, maker } = this;
    const { isInBase } = maker.section.origin;
    if (desk.write(() => maker.section.removal())) {
      if (!isInBase) desk.close();
      return desk.tell({ type: isInBase ? 'restored' : 'removed' });
    }
    const refusal = desk.remark?.type === 'refused' ? desk.remark.refusal : undefined;
    if (refusal?.cause === 'wouldBreak')
      desk.tell({ type: 'stillUsed', file: refusal.problem.file, source: refusal.problem.source ?? '' });
  }

  private stepped(value: number, by: number, of: keyof typeof STEPS, most: number): number {
    const step = STEPS[of][this.isRunning ? 1 : 0];
    // From the lowest figure, large steps land on round ones again.
    const next = value === 1 && by > 0 && step > 1 ? step : value + by * step;
    return Math.max(1, Math.min(most, next));
  }

  private word(word: MakerWord, keys: readonly string[], act: () => void, reason?: BlockedReason): MenuEntry {
    return this.field({ of: 'word', word }, keys, { choose: () => this.show(act) }, reason);
  }

  /** `keys` are those that it writes. Writing one that the spreadsheet holds would hide that cell. */
  private field(
    field: MakerField,
    keys: readonly string[],
    handlers: Handlers,
    reason?: BlockedReason,
  ): MenuEntry {
    const { sheetKeys } = this.maker.section.origin;
    const blocked = keys.some((key) => sheetKeys.has(key)) ? 'inSpreadsheet' : reason;
    return entry(field, blocked ? { blocked } : handlers);
  }

  private show(act: () => void): void {
    act();
    this.desk.menus.menu.refresh();
  }
}
