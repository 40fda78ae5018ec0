import type { Text } from '../../model/content/Text';
import type { Page } from '../../model/menu/MenuModel';
import type { ModelState } from '../../model/ModelState';
import { turnPage, verdictPage } from '../versus/match';
import { duelPage, forgetPage } from './duel';
import { offer, stay, word, type Menus } from './Menus';
import { shopPage } from './shop';
import { arenaPage, nimPage, resultPage } from './sideGames';

/** On the team's own page, where two of one name can be told apart. */
function whichCreaturePage(question: Text, { progress }: ModelState, menus: Menus): Page {
  const entries = progress.team.map((creature, choice) =>
    offer({ kind: 'creature', creature }, { type: 'answer', choice }, menus),
  );
  return { back: stay, read: () => ({ subject: { kind: 'team', question }, entries }) };
}

/** The page that answers what the game is asking. The map asks nothing. */
export function promptPage(model: ModelState, menus: Menus): Page | undefined {
  const prompt = model.prompt();
  switch (prompt.kind) {
    case 'map':
      return undefined;
    case 'duel':
      return duelPage(prompt, model, menus);
    case 'forget':
      return forgetPage(prompt.creature, { move: prompt.move, chargesLeft: prompt.chargesLeft }, menus);
    case 'shop':
      return shopPage(prompt.stock, model, menus);
    case 'arena':
      return arenaPage(prompt, model, menus);
    case 'nim':
      return nimPage(prompt, model, menus);
    case 'versusTurn':
      return turnPage(prompt, menus);
    case 'versusResult':
      return verdictPage(prompt, menus);
    case 'question': {
      const { text, speaker, choices, isAboutTeam } = prompt;
      if (isAboutTeam) return whichCreaturePage(text, model, menus);
      const entries = choices.map((answer, choice) =>
        offer({ kind: 'text', text: answer }, { type: 'answer', choice }, menus),
      );
      // The last choice is usually the refusal, but nothing is answered for the player.
      const back = (): void => menus.menu.point(entries.length - 1);
      return { back, read: () => ({ subject: { kind: 'question', text, speaker }, entries }) };
    }
    case 'victory':
      return resultPage([
        word('keepPlaying', () => menus.act({ type: 'leave' })),
        word('toTitle', () => menus.saveAndQuit()),
      ]);
  }
}
