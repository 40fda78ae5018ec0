import { readFileSync } from 'node:fs';

export interface Snippet {
  file: string;
  /** The file once the snippet is applied, as the guide tells its reader to. */
  applyTo(text: string): string;
}

export function tutorial(page: string) {
  const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8');
  const snippets = [...text.matchAll(/^```(ini|diff) (\S+)\n(.*?)^```/gms)].map(
    ([, kind, file, lines]): Snippet => ({
      file,
      applyTo(before) {
        if (kind === 'ini') return `${before}\n${lines}`;
        const [old, fresh] = lines.split('\n').map((line) => line.slice(1));
        const found = before.split('\n').filter((line) => line === old).length;
        if (found !== 1) throw new Error(`${file} holds “${old}” ${found} times.`);
        return before.replace(`\n${old}\n`, `\n${fresh}\n`);
      },
    }),
  );
  return { text, snippets };
}
