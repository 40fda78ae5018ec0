// How far each quest has got. It is all read from the facts, so an edited quest is right at once.
import { clausesIn, type Condition } from '../content/Condition';
import type { Content } from '../content/Content';
import type { Quest } from '../content/Quest';
import type { Text } from '../content/Text';
import type { World } from '../map/World';
import { countInBag } from '../shop/bag';
import { withCounts } from './blanks';
import { holds, type Facts } from './facts';
import { kinIn } from './household';

/** So many out of so many. */
export interface QuestTally {
  readonly count: number;
  readonly goal: number;
}

export interface TaskReport {
  readonly text: Text;
  readonly isDone: boolean;
  readonly tally?: QuestTally;
}

export interface QuestReport {
  readonly id: string;
  readonly name: Text;
  readonly about?: Text;
  readonly isDone: boolean;
  /** Of its tasks, even those not listed yet; or of what its `done` counts, if it has no task. */
  readonly tally?: QuestTally;
  readonly tasks: readonly TaskReport[];
}

/** The first thing that a condition wants several of. One that asks for several things at once counts those. */
function tallyOf(condition: Condition, facts: Facts): QuestTally | undefined {
  const counted = clausesIn(condition).flatMap(({ fact, negated }): QuestTally[] => {
    if (negated) return [];
    if (fact.type === 'counter') return [{ count: facts.counters.get(fact.counter) ?? 0, goal: fact.least }];
    if (fact.type === 'has') return [{ count: countInBag(facts.bag, fact.item), goal: fact.count }];
    if (fact.type === 'money') return [{ count: facts.money, goal: fact.amount }];
    if (fact.type === 'caught') return [{ count: facts.caught.size, goal: fact.count }];
    return fact.type === 'inTeam'
      ? [{ count: kinIn(facts.team, fact.kin).length, goal: fact.kin.count }]
      : [];
  });
  if (condition.type === 'all' && condition.of.length > 1)
    return { count: condition.of.filter((part) => holds(part, facts)).length, goal: condition.of.length };
  const tally = counted.find(({ goal }) => goal > 1);
  return tally && { ...tally, count: Math.max(0, Math.min(tally.count, tally.goal)) };
}

function reportOn(quest: Quest, content: Content, facts: Facts): QuestReport {
  const filled = (text: Text): Text => withCounts(text, content, facts);
  const full = (tally: QuestTally | undefined, isDone: boolean): QuestTally | undefined =>
    tally && isDone ? { ...tally, count: tally.goal } : tally;
  const isDone = holds(quest.done, facts);
  const tasks = quest.tasks.map(({ text, when, done }) => {
    const isTaskDone = isDone || (done !== undefined && holds(done, facts));
    const tally = full(done && tallyOf(done, facts), isTaskDone);
    return {
      report: { text: filled(text), isDone: isTaskDone, tally },
      isListed: isTaskDone || holds(when, facts),
    };
  });
  const ofTasks = { count: tasks.filter(({ report }) => report.isDone).length, goal: tasks.length };
  return {
    id: quest.id,
    name: filled(quest.name),
    about: quest.about && filled(quest.about),
    isDone,
    tally: tasks.length > 0 ? ofTasks : full(tallyOf(quest.done, facts), isDone),
    tasks: tasks.flatMap(({ report, isListed }) => (isListed ? [report] : [])),
  };
}

/** The quests that the player knows of: those under way, then those that are done. */
export function questLog(content: Content, facts: Facts): readonly QuestReport[] {
  return content.quests
    .filter(({ when, done }) => holds(when, facts) || holds(done, facts))
    .map((quest) => reportOn(quest, content, facts))
    .sort((one, other) => Number(one.isDone) - Number(other.isDone));
}

/** Tells the player of each quest that has begun, has a task more done, or is over, since it last looked. */
export class QuestWatch {
  private known: ReadonlyMap<string, QuestReport>;

  constructor(private readonly world: World) {
    this.known = this.look();
  }

  tellNews(): void {
    if (this.world.content.quests.length === 0) return;
    const before = this.known;
    this.known = this.look();
    for (const [id, now] of this.known) {
      const news = newsOf(before.get(id), now);
      if (news) this.world.emit({ type: 'questChanged', quest: now.name, news });
    }
  }

  private look(): ReadonlyMap<string, QuestReport> {
    return new Map(questLog(this.world.content, this.world.progress).map((report) => [report.id, report]));
  }
}

function newsOf(
  before: QuestReport | undefined,
  now: QuestReport,
): 'begun' | 'advanced' | 'done' | undefined {
  if (now.isDone) return before?.isDone ? undefined : 'done';
  if (!before) return 'begun';
  const tasksDone = ({ tasks }: QuestReport): number => tasks.filter(({ isDone }) => isDone).length;
  return tasksDone(now) > tasksDone(before) ? 'advanced' : undefined;
}
