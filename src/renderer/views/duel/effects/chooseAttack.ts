import type { Content } from '../../../../model/content/Content';
import { inLanguage, toId } from '../../../../model/content/Text';
import type { DuelEvent } from '../../../../model/events';
import type { Animation } from './Animation';
import { ATTACKS, PLAIN_BLOW, PLAIN_TRICK, SCRATCH } from './attacks';

/** How words begin in the names of moves that suit each animation. The first match wins. */
const HINTS: readonly (readonly [Animation | undefined, RegExp])[] = [
  [ATTACKS.get('fire'), /\b(feu\b|flam|brais|tison|brul|fire|burn|ember|blaz)/],
  [ATTACKS.get('electric'), /\b(tonn|eclair|foudr|etincel|elec|volt|thunder|spark|shock|lightning)/],
  [ATTACKS.get('water'), /\b(eau\b|eclabouss|vague|bulle|hydro|aqua|surf|water|splash|wave|bubble)/],
  [ATTACKS.get('ice'), /\b(glac|gel\b|givre|neige|blizzard|ice\b|frost|snow)/],
  [ATTACKS.get('grass'), /\b(feuill|herbe|fane|liane|ronce|racine|leaf|vine|petal)/],
  [ATTACKS.get('rock'), /\b(roc|pierre|caillou|ricochet|meteor|stone)/],
  [ATTACKS.get('psychic'), /\b(psy|laser|regard|hypno|stare)/],
  [ATTACKS.get('flying'), /\b(vent\b|tornade|aile|rafale|wind|gust|wing)/],
  [ATTACKS.get('poison'), /\b(poison|venin|acid|toxi|venom)/],
  [ATTACKS.get('bug'), /\b(fil\b|toile|secretion|web\b|string)/],
  [ATTACKS.get('dark'), /\b(mors|mord|croc|grignot|bite|fang|nibble)/],
  [ATTACKS.get('fighting'), /\b(poing|punch|fist)/],
  [SCRATCH, /\b(griff|tranch|claw|scratch|slash)/],
];

/** Classic files give a move no type, so its name is the only clue to what it should look like. */
export function chooseAttack(
  { move, moveType, harms }: Extract<DuelEvent, { type: 'attacked' }>,
  content: Content,
): Animation {
  // A harmless move may well be aimed at its user: what it does shows in the beats that follow.
  if (!harms) return PLAIN_TRICK;
  if (moveType !== undefined) return ATTACKS.get(content.types.get(moveType)?.look ?? moveType) ?? PLAIN_BLOW;
  const name = toId(inLanguage(move, 'fr'));
  return HINTS.find(([, hint]) => hint.test(name))?.[0] ?? PLAIN_BLOW;
}
