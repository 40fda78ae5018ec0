import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { OBJECT_SIZES } from '../../../../src/model/pack/maps/legend';
import { RULES_SCHEMA } from '../../../../src/model/pack/settings/readRules';
import { VERBS } from '../../../../src/model/pack/story/verbs';
import { RULE_KEYS } from '../../../../src/model/pack/traits/ruleKeys';
import { game } from './game';

const page = ['formats', 'traits', 'stories']
  .map((name) => readFileSync(new URL(`../../../../docs/${name}.md`, import.meta.url), 'utf8'))
  .join('\n');

it('loads every example of the reference, as one pack', () => {
  const examples = [...page.matchAll(/^```ini (\S+)\n([^]*?)^```/gm)];
  expect(examples).toHaveLength(page.match(/^```/gm)!.length / 2);
  const files: Record<string, string> = {};
  for (const [, path, text] of examples) files[path!] = `${files[path!] ?? ''}${text}\n`;
  files['pack.txt'] = files['pack.txt']!.replace('[rules]', '[rules]\nday length = 400');
  expect(game(files).maps.get('route')?.edges.down).toEqual({ map: 'village', shift: -1 });
});

it('documents every rule, verb, key of a trait, terrain sign and object', () => {
  const { grounds, props } = game({}).terrains;
  const signs = [...grounds, ...props]
    .flatMap((terrain) => [...(terrain?.signs ?? '')])
    .map((sign) => `\`${sign.replace('|', '\\|')}\``);
  const words = [...Object.keys(RULES_SCHEMA), ...VERBS, ...RULE_KEYS].map((word) => `\`${word}`);
  expect([...signs, ...words, ...OBJECT_SIZES.keys()].filter((word) => !page.includes(word))).toEqual([]);
});

it('lists every creature that is drawn', () => {
  const drawn = readdirSync(new URL('../../../../assets/sprites/creatures', import.meta.url))
    .filter((name) => name.endsWith('-front.png'))
    .map((name) => name.replace('-front.png', ''));
  const [, listed] = /\*\*Creatures:\*\* ([^.]*)/.exec(page)!;
  expect(listed.split(/,\s/).sort()).toEqual(drawn.sort());
});

it('loads the example and each condition of the French page on traits', () => {
  const french = readFileSync(new URL('../../../../docs/traits.fr.md', import.meta.url), 'utf8');
  const [, example] = /^```ini traits.txt\n([^]*?)^```/m.exec(french)!;
  const [, conditions] = /^## `quand`([^]*?)^Des virgules/m.exec(french)!;
  const traits = [...conditions.matchAll(/`(.*?)`/g)].map(
    ([, when], rank) => `[T${rank}]\nquand = ${when}\ntient bon = oui`,
  );
  expect(traits.length).toBeGreaterThan(15);
  expect(game({ 'traits.txt': [example, ...traits].join('\n') }).traits.has('second souffle')).toBe(true);
});
