import type { Verb } from '../../../content/Script';
import type { CreatureSpec, Item, Stack, Trainer } from '../../../content/tables';
import { experienceEarned, experienceToNext, levelOf, TOP_LEVEL } from '../../../creature/levels';
import { rearrange, teamRefusal } from '../../../map/teamKeeping';
import { levelAfter, membersIn, partWith, type Household, type Owned } from '../../../story/household';
import { lineOf } from '../../../story/speciesGained';
import type { CreatureSketch, Rearrangement } from '../Households';
import type { Subject } from '../Subject';
import type { Trial } from './Trial';

/** The creatures of a trial: who is in the team, who is stored, and what the catalogue has. */
export class Menagerie {
  /** The rank of the member whom the player has named. They are asked once a script. */
  pupil: number | undefined;

  constructor(
    private readonly subject: Subject,
    private readonly trial: Trial,
    private readonly receive: (stack: Stack) => void,
  ) {}

  get canFight(): boolean {
    const { households, hasCreature } = this.subject.variables;
    if (households.matter) return this.ask('team', ({ team }) => team.length > 0);
    return this.subject.content.start.team.length > 0 || this.trial.has(hasCreature);
  }

  ask(key: string, holds: (household: Household) => boolean): boolean {
    const { households, household } = this.subject.variables;
    const answerFor = households.remembered(key, (one) => Number(holds(one)));
    return this.trial.test(household, key, (number) => answerFor(number) === 1);
  }

  adopt({ species, level, held }: CreatureSpec): void {
    this.trial.set(this.subject.variables.hasCreature, 1);
    this.change(`adopt ${species} ${level}`, ({ team, storage }) =>
      (team.length < this.subject.content.rules.teamSize ? team : storage).push({ species, level, hp: 1 }),
    );
    this.noteCaught(species);
    // What it holds can be taken from it.
    if (held) this.receive({ item: held, count: 1 });
  }

  partWith(change: Extract<Verb, { type: 'takeCreature' }>): void {
    this.change(`part ${JSON.stringify(change.kin)} ${change.isTrade}`, (household) =>
      partWith(change, household),
    );
  }

  alter({ whom, alteration }: Extract<Verb, { type: 'alter' }>): void {
    if (alteration.type !== 'level' || !this.subject.variables.households.matter) return;
    this.revise(({ team }) => {
      const isAsked = whom === 'chosen' && team.length > 1;
      if (isAsked) this.pupil ??= this.trial.choose([...team.keys()]);
      const members = isAsked ? team.filter((_, rank) => rank === this.pupil) : membersIn(team, whom);
      for (const member of members) {
        if (isAsked) this.trial.note({ type: 'pupil', species: member.species });
        team[team.indexOf(member)] = this.grown(member, levelAfter(alteration, member));
      }
    });
  }

  rearrange(rearrangement: Rearrangement): void {
    const { variables, content } = this.subject;
    this.trial.note({ type: 'rearrange', rearrangement });
    this.change(`rearrange ${JSON.stringify(rearrangement)}`, (household) => {
      const action = variables.households.actionFor(rearrangement, household);
      if (!teamRefusal(action, household, content.rules.teamSize)) rearrange(action, household);
    });
  }

  /** Says whether the item has a use on anyone. */
  evolveWith(item: Item): boolean {
    const { content, variables } = this.subject;
    const formOf = ({ species }: Owned): string | undefined =>
      content.species.get(species)?.itemEvolutions?.find((way) => way.item === item.id)?.into;
    let isUsed = false;
    this.revise(({ team }) => {
      const able = team.filter(formOf);
      const member = able.length > 0 ? this.trial.choose(able) : undefined;
      const into = member && formOf(member);
      if (!member || into === undefined) return;
      const { species } = member;
      const isLowest =
        variables.households.rankOf({ species, isLowest: false }, team) !== team.indexOf(member);
      this.trial.note({ type: 'evolve', item, member: { species, isLowest }, into });
      team[team.indexOf(member)] = { ...member, species: into };
      this.noteCaught(into);
      isUsed = true;
    });
    return isUsed;
  }

  train(species: string): void {
    const { content, variables } = this.subject;
    const { trial } = this;
    const { evolution } = content.species.get(species) ?? {};
    if (!variables.households.followed.has(species)) {
      if (!evolution || !trial.has(variables.entryOf('caught', species))) return;
      trial.note({ type: 'train', species, into: evolution.into });
      return this.noteCaught(evolution.into);
    }
    this.revise(({ team }) => {
      const members = team.filter((member) => member.species === species);
      if (members.length === 0) return;
      const member = trial.choose(members);
      const ahead = variables.households.milestonesOf(species).filter((level) => level > levelOf(member));
      if (ahead.length === 0 && !evolution) return;
      const isOverdue = evolution && evolution.level <= levelOf(member);
      const after = this.grown(member, isOverdue ? levelOf(member) + 1 : Math.min(...ahead));
      trial.note({ type: 'train', species, into: after.species === species ? undefined : after.species });
      team[team.indexOf(member)] = after;
    });
  }

  /** The experience of a win over a trainer, for whichever member the player sends out. */
  learnFrom({ team: foes }: Trainer): void {
    const { content, variables } = this.subject;
    if (!variables.households.countsExperience) return;
    this.revise(({ team }) => {
      const fighter = this.trial.choose(team);
      this.trial.note({ type: 'fighter', species: fighter.species });
      team.forEach((member: CreatureSketch, rank) => {
        const terms = { isAgainstTrainer: true, fought: member === fighter };
        let [level, experience] = [
          levelOf(member),
          (member.experience ?? 0) + experienceEarned(member, foes, terms, content.rules),
        ];
        for (; level < TOP_LEVEL && experience >= experienceToNext({ level }); level++)
          experience -= experienceToNext({ level });
        const after: CreatureSketch = { ...this.grown(member, level), experience };
        if (after.species !== member.species) this.trial.note({ type: 'grow', species: member.species });
        team[rank] = after;
      });
    });
  }

  private grown(member: Owned, level: number): Owned {
    let { species } = member;
    for (let reached = levelOf(member) + 1; reached <= level; reached++) {
      const evolution = this.subject.content.species.get(species)?.evolution;
      if (evolution && reached >= evolution.level) this.noteCaught((species = evolution.into));
    }
    return { species, level, hp: 1 };
  }

  private noteCaught(species: string): void {
    const { trial } = this;
    const { variables, relevance, content } = this.subject;
    const { catalogue } = variables;
    const isNamed = [...lineOf(species, content)].some((form) => relevance.has(`caught ${form}`));
    const counts = catalogue.most > 0 && trial.test(catalogue, 'room', (count) => count < catalogue.most);
    if (!isNamed && !counts) return;
    const entry = variables.entryOf('caught', species);
    if (counts && !trial.has(entry)) trial.add(catalogue, 1);
    trial.set(entry, 1);
  }

  /** A change that is the same for every household. */
  private change(key: string, make: (household: Household) => unknown): void {
    const { households, household } = this.subject.variables;
    const after = households.remembered(key, (changed) => {
      make(changed);
      return households.numberOf(changed);
    });
    this.trial.change(household, key, after);
  }

  /** One that depends on who is in it. */
  private revise(make: (household: Household) => void): void {
    const { households, household } = this.subject.variables;
    const changed = households.householdOf(this.trial.read(household));
    make(changed);
    this.trial.set(household, households.numberOf(changed));
  }
}
