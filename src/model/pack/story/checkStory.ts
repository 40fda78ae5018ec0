// Slips that read well line by line, and show only once every script is known.
import { clausesIn } from '../../content/Condition';
import { allConditions, allScripts, stepsOf, type ScriptedWorld } from '../../content/scripts';
import { recognise } from '../sections/vocabulary';
import { storyComplaints } from './complaints';
import { splitAmount } from './Counters';
import { settingLine, sumIn } from './flagSums';
import type { Scope } from './Scope';

function checkTrades(world: ScriptedWorld, { report }: Pick<Scope, 'report'>): void {
  const trades = allScripts(world)
    .flatMap(stepsOf)
    .flatMap((step) => (step.type === 'takeCreature' && step.isTrade ? [step] : []));
  const facts = trades.length > 0 ? allConditions(world).flatMap((condition) => clausesIn(condition)) : [];
  const asked = new Set(facts.flatMap(({ fact }) => (fact.type === 'inTeam' ? [fact.kin.species] : [])));
  for (const { kin, place } of trades)
    if (!asked.has(kin.species)) report(place, storyComplaints.freeTrade(kin.name));
}

export function checkStory(
  world: ScriptedWorld,
  scope: Pick<Scope, 'names' | 'flags' | 'counters' | 'report'>,
): void {
  const { names, flags, counters, report } = scope;
  counters.check((name) => {
    if (recognise(name, ['coins', 'money'])) return 'give = 50 coins';
    return names.items.find(name) && `give = ${name}`;
  }, report);
  for (const flag of flags.untested()) {
    const { name, amount } = splitAmount(flag);
    if (amount && counters.find(name.text) && !sumIn(flag))
      report(flag.place, storyComplaints.counterAsFlag(name.text, settingLine(name.text, amount.text)));
  }
  checkTrades(world, scope);
}
