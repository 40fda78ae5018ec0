import { afterEach, describe, expect, it, vi } from 'vitest';
import { NO_FILE } from '../../../src/controller/Host';
import { createHandler } from '../../../src/main/host/handler';
import { httpHost } from '../../../src/renderer/httpHost';
import { mediaUrl } from '../../../src/renderer/pageUrl';
import { disk } from '../support/disk';
import { saveText } from '../support/saves';

const EVERY_BYTE = Uint8Array.from({ length: 256 }, (_, byte) => byte);
const FILES = {
  'page/index.html': '<p>Loading…',
  'page/assets/game.js': '',
  'page/assets/atlas.png': '',
  'private.png': 'private',
  'data/classique/pack.txt': EVERY_BYTE,
  'data/classique/player.docx': '',
  'home/packs/100% été #1/sprites/é #2.png': 'picture',
};

afterEach(() => void vi.unstubAllGlobals());

describe.each(['app://game/', 'http://127.0.0.1:8080/'])('the handler under %s', (base) => {
  function mount() {
    const { host, places } = disk(FILES);
    const handler = createHandler(host, places.page);
    const send = (path: string, init?: RequestInit) => handler(new Request(base + path, init));
    vi.stubGlobal('document', { baseURI: base, getElementById: () => null });
    vi.stubGlobal('fetch', (url: string, init?: RequestInit) => handler(new Request(url, init)));
    return { host, send, page: httpHost() };
  }

  it.each([
    ['', 200, 'text/html; charset=utf-8'],
    ['?from=menu', 200, 'text/html; charset=utf-8'],
    ['assets/game.js', 200, 'text/javascript; charset=utf-8'],
    ['assets/atlas.png', 200, 'image/png'],
    ['assets', 404, 'text/plain; charset=utf-8'],
    ['missing.js', 404, 'text/plain; charset=utf-8'],
    ['api/launch', 405, 'text/plain; charset=utf-8'],
  ])('answers "%s" with %i, a type, the policy and no caching', async (path, status, type) => {
    const response = await mount().send(path);
    expect(response.status).toBe(status);
    expect(response.headers.get('content-type')).toBe(type);
    expect(response.headers.get('content-security-policy')).toContain(
      "default-src 'none'; script-src 'self';",
    );
    expect(response.headers.get('cache-control')).toBe('no-store');
  });

  it.each([
    '../private.png',
    '%2e%2e/private.png',
    '..%2fprivate.png',
    '..%5cprivate.png',
    'index.html%00',
    'C:/private.png',
    '%',
    'media/classique/..%2f..%2fprivate.png',
    'media/../private.png',
    'media/user%2f..%2f../private.png',
    'media/classique/pack.txt',
  ])('keeps %s out of reach', async (path) => {
    expect([400, 404]).toContain((await mount().send(path)).status);
  });

  it('answers from a call made ahead once, and never after they are forgotten', async () => {
    const { host, page } = mount();
    const answers = ['first', 'second', 'third', 'fourth'];
    vi.spyOn(host, 'readSettings').mockImplementation(async () => answers.shift());
    await page.ahead.readSettings();
    expect([await page.readSettings(), await page.readSettings()]).toEqual(['first', 'second']);
    await page.ahead.readSettings();
    page.forgetAhead();
    expect(await page.readSettings()).toBe('fourth');
  });

  it.each([
    ['api/constructor', '[]', 404],
    ['api/drain', '[]', 404],
    ['api/readPack', 'not JSON', 400],
    ['api/readPack', '[3]', 400],
    ['api/readSlots', '["../.."]', 400],
    ['api/eraseSlot', '["classique", "../1", ""]', 400],
    ['api/writeSlot', '["a", "../x", "", "none"]', 400],
    ['index.html', '[]', 405],
  ])('refuses a POST to %s of %s', async (path, body, status) => {
    expect((await mount().send(path, { method: 'POST', body })).status).toBe(status);
  });

  it('gives the page the very packs that the disk holds', async () => {
    const { host, page } = mount();
    expect((await page.readPack('classique'))?.files.get('pack.txt')).toEqual(EVERY_BYTE);
    expect(await page.readPack('classique')).toEqual(await host.readPack('classique'));
    expect(await page.readPack('nowhere')).toBeUndefined();
    expect(await page.listPacks()).toEqual(await host.listPacks());
    expect(await page.authoring.awaitChange(['classique'])).toBe(
      await host.authoring.awaitChange(['classique']),
    );
  });

  it('serves a picture whose path is full of signs', async () => {
    mount();
    const response = await fetch(mediaUrl('user/100% été #1', 'sprites/é #2.png'));
    expect(await response.text()).toBe('picture');
  });

  it('keeps the page’s saves and settings', async () => {
    const { page } = mount();
    await page.writeSlot('classique', 'auto-2', saveText(1), NO_FILE);
    const [stored] = await page.readSlots('classique');
    expect(stored).toMatchObject({ slot: 'auto-2', text: saveText(1) });
    await page.eraseSlot('classique', 'auto-2', stored.revision);
    expect(await page.readSlots('classique')).toEqual([]);
    expect(await page.readSettings()).toBeUndefined();
    expect(await page.writeSettings('{"é": 1}')).toBeUndefined();
    expect(await page.readSettings()).toBe('{"é": 1}');
  });

  it('turns a fault of the host into an error that the page can show', async () => {
    const { host, page } = mount();
    vi.spyOn(host, 'listPacks').mockRejectedValue(new Error('no luck'));
    await expect(page.listPacks()).rejects.toThrow('listPacks: 500 no luck');
  });
});
