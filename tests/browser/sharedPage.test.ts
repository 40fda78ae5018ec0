import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { scratch, writeFiles } from '../main/support/scratch';
import { ZAP } from '../support/sharedGame';
import { Fingers, PHONE } from './support/Fingers';
import { GamePage } from './support/GamePage';
import { playGame } from './support/playGame';
import { exportPage, playersBrowser, staticHost } from './support/sharedPage';
import { EAVESDROP, steadyWav } from './support/sound';

/** Where the hero stands, by the file that the pause menu gives. */
async function fileFromPause(game: GamePage) {
  await game.pressUntil('Escape', async () => (await game.menu()).includes('Save'));
  await game.choose(/^Save$/);
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.choose(/^Save to a file/)]);
  const path = await download.path();
  return { path, name: download.suggestedFilename(), x: JSON.parse(readFileSync(path, 'utf8')).hero.x };
}

async function openFile(game: GamePage, path: string) {
  const [chooser] = await Promise.all([game.page.waitForEvent('filechooser'), game.choose(/^Open a file/)]);
  await chooser.setFiles(path);
  await expect.poll(() => game.menu()).toEqual([]);
}

/** Three cells, however slow the machine: keys pressed during a step may be dropped. */
async function walkToTheWall(game: GamePage) {
  await game.choose(/^New game/);
  await game.choose(/^Play/);
  await game.pressUntil('ArrowRight', async () => (await game.messages()).includes('Ahead, Sign'));
}

describe('a shared page', () => {
  it('plays from a disk with the network off, and continues after it is closed and exported again', async () => {
    const pack = scratch(ZAP);
    const player = await playersBrowser();
    const first = await exportPage(pack);
    const game = await player.open(first);
    expect(await game.page.title()).toBe('Zap, l’été');
    expect(await game.text()).toContain('Zap, l’été, by Lou');
    expect(await game.menu()).toEqual(['New game', 'Load', 'Versus', 'Arena', 'Options']);
    await walkToTheWall(game);
    await game.press('F2', 'F3');
    expect(await game.menu()).toEqual([]);
    await Promise.all([game.page.waitForEvent('close'), game.page.close({ runBeforeUnload: true })]);

    writeFiles(pack, { 'pack.txt': ZAP['pack.txt'].replace('[pack]', '[pack]\nabout = Version 2') });
    const second = await exportPage(pack);
    const again = await player.open(second);
    await again.choose(/^Continue/);
    expect(await fileFromPause(again)).toMatchObject({ name: 'zap-l-ete-lou-save.json', x: 3 });

    const third = await exportPage(
      scratch({ ...ZAP, 'pack.txt': ZAP['pack.txt'].replace('id = zap', 'id = zip') }),
    );
    const other = await player.open(third);
    expect(await other.menu()).not.toContain('Continue');
    expect(player.requests).toEqual([first, second, third]);
    expect([game, again, other].flatMap(({ errors }) => errors)).toEqual([]);
  });

  it('tells that the browser stores nothing, and trades a file with the installed game', async () => {
    const pack = scratch(ZAP);
    const player = await playersBrowser();
    await player.context.addInitScript(`Object.defineProperty(window, 'localStorage', {
      get() { throw new DOMException('Denied', 'SecurityError'); } })`);
    const url = await exportPage(pack);
    const game = await player.open(url);
    await game.waitForText('This browser does not let the page keep saves.');
    await game.choose(/^OK/);
    await walkToTheWall(game);
    const out = await fileFromPause(game);
    const [question] = await Promise.all([
      game.page.waitForEvent('dialog'),
      game.page.close({ runBeforeUnload: true }),
    ]);
    expect(question.type()).toBe('beforeunload');
    await question.dismiss();

    const installed = await playGame({ pack });
    await installed.choose(/^Load/);
    await openFile(installed, out.path);
    const back = await fileFromPause(installed);
    const again = await player.open(url);
    await openFile(again, back.path);
    expect((await fileFromPause(again)).x).toBe(3);
    expect([game, installed, again].flatMap(({ errors }) => errors)).toEqual([]);
  });

  it('opens a save that is dropped on it, and stays where it is for any other file', async () => {
    const url = await exportPage(scratch(ZAP));
    const first = await (await playersBrowser()).open(url);
    await walkToTheWall(first);
    const { path, name } = await fileFromPause(first);
    const game = await (await playersBrowser()).open(url);
    expect(await game.drop('notes.txt', Buffer.from('Hello'))).toBe(true);
    await game.frames(2);
    expect(await game.current()).toBe('New game');
    await game.drop(name, readFileSync(path));
    await expect.poll(() => game.menu()).toEqual([]);
    expect((await fileFromPause(game)).x).toBe(3);
    expect(game.errors).toEqual([]);
  });

  it('keeps all that an author wrote as text, and holds only the files that the game uses', async () => {
    const sly = `</script></title><!--<script>$&"><img src=x onerror=window.ran=1>`;
    const red = new PNG({ width: 480, height: 270 });
    red.data.fill(Buffer.from([255, 0, 0, 255]));
    const pack = join(scratch(), `<!--<script>"$'`);
    writeFiles(pack, {
      'pack.txt': `[pack]\nbase = base\ngoal = ending\nname = ${sly}\nabout = ${sly}\nauthor = ${sly}\n[start]\nat = home X\nsay = ${sly}`,
      'maps/home.txt': '[grid]\nX.E\n[spot X]\n[trigger E]\nsound = <!--<script>\nending',
      'music/<!--<script>.wav': steadyWav(),
      'sprites/title/sky.png': PNG.sync.write(red),
      'sprites/me-at-school.png': PNG.sync.write(red),
      'diary.txt': 'My secret',
    });
    const url = await exportPage(pack);
    const html = readFileSync(new URL(url), 'utf8');
    for (const left of ['diary', 'me-at-school', join(pack, '..')]) expect(html).not.toContain(left);
    const game = await (await playersBrowser()).open(url);
    expect(await game.page.title()).toBe(sly);
    expect(await game.page.locator('meta[name=author]').getAttribute('content')).toBe(sly);
    expect([...PNG.sync.read(await game.screenshot()).data.subarray(0, 3)]).toEqual([255, 0, 0]);
    await game.choose(/^New game/);
    await game.choose(/^Play/);
    await expect.poll(() => game.messages()).toContain(`\n${sly}.\n`);
    expect(await game.page.evaluate('[window.ran, document.images.length]')).toEqual([undefined, 0]);
    expect(game.errors).toEqual([]);
  });

  it.each([
    ['upright', PHONE.viewport, { x: 0, width: 390 }],
    ['on its side', { width: 640, height: 360 }, { x: 0, width: 640, height: 360 }],
  ])('is played to its end by taps alone, on a phone held %s', async (_, viewport, picture) => {
    const game = await (await playersBrowser({ ...PHONE, viewport })).open(await exportPage(scratch(ZAP)));
    const fingers = await Fingers.on(game);
    expect(await game.page.locator('canvas').first().boundingBox()).toMatchObject(picture);
    await fingers.tap(390, 84);
    await game.waitForText('Farewell');
    await fingers.tap(320, 44);
    await game.waitForText('Corridor');
    // The next cell leads to the sign and then is the sign, even where a slow tap counts as a held one.
    const tapUntil = (said: string) =>
      expect
        .poll(() => fingers.tap(240 + 16, 135).then(() => game.text()), { interval: 600 })
        .toContain(said);
    await tapUntil('The End');
    await tapUntil('Victory');
    expect(game.errors).toEqual([]);
  });

  it.each([
    ['a disk', undefined],
    ['plain HTTP, which gives no audio thread', 'http://school.test/zap.html'],
  ])('plays its recording at the first touch, from %s', async (_, address) => {
    const url = await exportPage(scratch({ ...ZAP, 'music/title.wav': steadyWav() }));
    const player = await playersBrowser(PHONE);
    await player.context.route('http://school.test/*', (route) =>
      route.fulfill({ contentType: 'text/html', body: readFileSync(new URL(url)) }),
    );
    await player.context.addInitScript(EAVESDROP);
    const game = await player.open(address ?? url);
    expect(await game.page.evaluate('[isSecureContext, peaks]')).toEqual([!address, []]);
    await game.page.touchscreen.tap(5, 5);
    const isSteady =
      'peaks.length > 5 && peaks.slice(-5).every((peak) => peak > 0.1 && peak === peaks.at(-1))';
    await expect.poll(() => game.page.evaluate(isSteady)).toBe(true);
    await game.choose(/^New game/);
    await game.choose(/^Play/);
    await expect.poll(() => game.menu()).toEqual([]);
    expect(game.errors).toEqual([]);
  });

  it.each([
    ['', 'New game'],
    ['?sandbox=allow-scripts', 'does not let the page keep saves'],
  ])('plays in a frame on another site (%s), and asks its host for nothing more', async (query, said) => {
    const host = await staticHost(await exportPage(scratch(ZAP)));
    const game = new GamePage(await (await playersBrowser({ offline: false })).context.newPage());
    await game.page.goto(host.frame + query);
    const text = () => game.page.frameLocator('iframe').locator('main:not(.opening)').innerText();
    await expect.poll(text).toContain(said);
    expect(await text()).toContain('Zap, l’été');
    await game.page.mouse.click(5, 5);
    await game.pressUntil('Enter', async () => (await text()).includes('Corridor'));
    expect(host.asked).toEqual([`/frame${query}`, '/game.html']);
    expect(game.errors).toEqual([]);
  });
});
