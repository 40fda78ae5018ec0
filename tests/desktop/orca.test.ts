import { expect, it } from 'vitest';
import { describeOnDesktop, desktop, playInElectron } from './support/onDesktop';
import { startOrca } from './support/Orca';
import { tinyGame } from './support/playThrough';

describeOnDesktop('Orca, with no setting changed', () => {
  it('leaves arrows and letters to the game, and speaks each choice with its place', async () => {
    const orca = await startOrca(desktop);
    const game = await playInElectron({ ...tinyGame(), env: orca.session });
    const after = async (key: string, awaited: RegExp) => {
      await desktop.run('xdotool', 'key', key);
      return orca.says(awaited);
    };
    await orca.says(/New game\. 1 of 8\./);
    await after('Down', /^Load\. 2 of 8\.$/);
    await after('Up', /^New game\. 1 of 8\.$/);
    await after('Return', /Play\. 1 of 3\./);
    await after('Return', /Press E to hear what is around/);
    await after('e', /^Around you\. Trainer: MichMich, 1 up, 1 right, 1 step\. 1 of 2\.$/);
    await after('Down', /^Tall grass, .* 2 of 2\.$/);
    await after('Escape', /Back on the map/);
    await after('Right', /MichMich challenges you/);
    await orca.says(/Opponent: Miaous, Level 5, 12 of 12 HP\..* Attacks\. 1 of 4\.$/);
    await after('Right', /2 of 4\.$/);
    expect(await game.current()).toBe((await game.menu())[1]);
  });
});
