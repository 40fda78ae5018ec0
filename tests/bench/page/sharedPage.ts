import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PACKAGE_ROOT } from '../../../src/main/places';
import { median, spell, type Figure } from '../figures';
import { emptyFolder } from '../madePacks';
import { titleFigures } from './title';

const EXPORTS = 5;

export async function sharedPage(): Promise<Figure[]> {
  const file = join(emptyFolder('shared'), 'aventure.html');
  const env = { ...process.env, HAUTES_HERBES_HOME: emptyFolder('home') };
  const call = [join(PACKAGE_ROOT, 'dist', 'main', 'bin.js'), 'export', 'aventure', file];
  const seconds = Array.from({ length: EXPORTS }, () => {
    const start = performance.now();
    execFileSync(process.execPath, call, { env });
    return (performance.now() - start) / 1000;
  });
  const { size } = statSync(file);
  return [
    { what: 'The adventure as one page', value: size / 1e6, unit: ' MB', atMost: 6, detail: `${size} bytes` },
    {
      what: 'Exporting it, its check included',
      value: median(seconds),
      unit: ' s',
      atMost: 3,
      detail: `the slowest of ${EXPORTS}: ${spell(Math.max(...seconds))} s`,
    },
    ...(await titleFigures(pathToFileURL(file).href, 'Opening it from the disk')),
  ];
}
