import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';

describe('the build', () => {
  it.each(['pixi.js', 'commander', 'valibot', '@fontsource/jersey-10', '@fontsource/tiny5'])(
    'carries the whole licence of %s',
    (name) => {
      const notices = readFileSync('dist/THIRD-PARTY-NOTICES.txt', 'utf8');
      expect(notices).toContain(`\n${name} `);
      expect(notices).toContain(readFileSync(`node_modules/${name}/${licenceFile(name)}`, 'utf8').trim());
    },
  );

  it('enlarges the icon without blur', () => {
    const small = PNG.sync.read(readFileSync('assets/sprites/icon/app.png'));
    const large = PNG.sync.read(readFileSync('dist/icons/256x256.png'));
    const colourAt = ({ data, width }: PNG, across: number, down: number) =>
      data.readUInt32LE((Math.floor(down * width) * width + Math.floor(across * width)) * 4);
    const fractions = Array.from({ length: 256 }, (_, pixel) => pixel / 256);
    const colours = (icon: PNG) =>
      fractions.map((down) => fractions.map((across) => colourAt(icon, across, down)));
    expect(colours(large)).toEqual(colours(small));
  });
});

const licenceFile = (name: string) => (name === 'valibot' ? 'LICENSE.md' : 'LICENSE');
