import type { Content } from '../../../../model/content/Content';
import type { TypeId } from '../../../../model/content/tables';
import { inLanguage, toId, type Text } from '../../../../model/content/Text';
import type { EventOf } from '../../../../model/events';
import type { Animation } from './Animation';
import { ATTACKS, PLAIN_BLOW, PLAIN_TRICK, SCRATCH } from './attacks';

/** How words begin in the names of moves that suit each animation. The first match wins. */
const HINTS: readonly (readonly [look: string, hint: RegExp])[] = [
  ['fire', /\b(feu\b|flam|brais|tison|brul|fire|burn|ember|blaz)/],
  ['electric', /\b(tonn|eclair|foudr|etincel|elec|volt|thunder|spark|shock|lightning)/],
  ['water', /\b(eau\b|eclabouss|vague|bulle|hydro|aqua|surf|water|splash|wave|bubble)/],
  ['ice', /\b(glac|gel\b|givre|neige|blizzard|ice\b|frost|snow)/],
  ['grass', /\b(feuill|herbe|fane|liane|ronce|racine|leaf|vine|petal)/],
  ['rock', /\b(roc|pierre|caillou|ricochet|meteor|stone)/],
  ['psychic', /\b(psy|laser|regard|hypno|stare)/],
  ['flying', /\b(vent\b|tornade|aile|rafale|wind|gust|wing)/],
  ['poison', /\b(poison|venin|acid|toxi|venom)/],
  ['bug', /\b(fil\b|toile|secretion|web\b|string)/],
  ['dark', /\b(mors|mord|croc|grignot|bite|fang|nibble)/],
  ['fighting', /\b(poing|punch|fist)/],
  ['scratch', /\b(griff|tranch|claw|scratch|slash)/],
];

/** Its type's look. Classic files give a move no type, and then its name is the only clue. */
export function lookOfMove(name: Text, type: TypeId | undefined, content: Content): string | undefined {
  if (type !== undefined) return content.types.get(type)?.look;
  const folded = toId(inLanguage(name, 'fr'));
  return HINTS.find(([, hint]) => hint.test(folded))?.[0];
}

export function chooseAttack({ move, moveType, harms }: EventOf<'attacked'>, content: Content): Animation {
  // A harmless move may well be aimed at its user: what it does shows in the beats that follow.
  if (!harms) return PLAIN_TRICK;
  const look = lookOfMove(move, moveType, content);
  return look === 'scratch' ? SCRATCH : (ATTACKS.get(look ?? '') ?? PLAIN_BLOW);
}
