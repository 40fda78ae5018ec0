import type { Content } from '../../model/content/Content';
import type { Language } from '../../model/content/Text';
import { REFERENCE_LEVEL } from '../../model/creature/createCreature';
import type { Side } from '../../model/scenes';
import { contendersOf, type MatchTerms } from '../../model/versus/contenders';
import {
  candidatesOf,
  lineupOfSave,
  lineupsOfPack,
  mostPicked,
  PICKED,
  pickedLineup,
  type Lineup,
  type PickedMember,
} from '../../model/versus/lineups';
import { bySide, SEATS, type BySide, type Contender } from '../../model/versus/Match';
import type { CurrentGame } from '../CurrentGame';

interface TeamDraft {
  /** A lineup's id. */
  wanted?: string;
  members: readonly PickedMember[];
  level: number;
}

/** What two players have set up. It holds ids, so it outlives a duel, a return to the title and an edit of the pack. */
export class Lobby {
  terms: MatchTerms = { evensLevels: true, bringsBags: false };
  private readonly drafts = bySide((): TeamDraft => ({ members: [], level: REFERENCE_LEVEL }));
  private known: { readonly content: Content; readonly lineups: readonly Lineup[] } | undefined;

  constructor(private readonly game: CurrentGame) {}

  get content(): Content {
    return this.game.pack.content;
  }

  /** The saves' teams, then the pack's. */
  get lineups(): readonly Lineup[] {
    const { content } = this;
    const { slots } = this.game;
    if (this.known?.content === content) return this.known.lineups;
    const saved = slots.filled.flatMap((summary) => {
      const save = slots.saveIn(summary.slot);
      return (save && lineupOfSave(summary, save, content)) ?? [];
    });
    this.known = { content, lineups: [...saved, ...lineupsOfPack(content)] };
    return this.known.lineups;
  }

  /** The saves may have changed since it was last open. */
  reopen(): void {
    this.known = undefined;
  }

  draftOf(side: Side): TeamDraft {
    const draft = this.drafts[side];
    const candidates = candidatesOf(this.content, draft.level);
    draft.members = draft.members
      .filter(({ candidate }) => candidates.has(candidate))
      .slice(0, mostPicked(this.content));
    return draft;
  }

  picked(side: Side): Lineup {
    const { members, level } = this.draftOf(side);
    return pickedLineup(members, level, this.content);
  }

  /** Until it chooses, each side has one of the first two. Only a pack with no team at all leaves a side empty. */
  lineupOf(side: Side): Lineup {
    const { lineups } = this;
    const { wanted } = this.drafts[side];
    const picked = this.picked(side);
    if (wanted === PICKED && picked.team.length > 0) return picked;
    return lineups.find(({ id }) => id === wanted) ?? lineups[SEATS.indexOf(side)] ?? lineups[0] ?? picked;
  }

  contenders(language: Language): BySide<Contender> {
    const lineups = bySide((side) => this.lineupOf(side));
    return contendersOf(lineups, this.terms, this.content, language);
  }
}
