import { relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, it } from 'vitest';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Where each kind is added, and the files that must then refuse to compile. */
const KINDS = [
  [
    'model/content/tables.ts',
    'export type MoveEffect =',
    "| { type: 'newEffect' }",
    'model/duel/effects/all model/content/moveStrength model/save/takeSave renderer/text/uses',
  ],
  [
    'model/content/Script.ts',
    'export type Verb =',
    "| { type: 'newVerb' }",
    'model/content/meaning model/story/present model/save/outline/mentions',
  ],
  [
    'model/content/Condition.ts',
    'export type Fact =',
    "| { type: 'newFact' }",
    'model/story/facts model/analysis/reach/Possibilities model/analysis/search/suppose/Ledger',
  ],
  [
    'model/events.ts',
    'export type DuelEvent =',
    "| { type: 'newEvent' }",
    'renderer/text/duel renderer/audio/soundsOf renderer/views/duel/playBeat',
  ],
  [
    'model/content/terrain.ts',
    'export const GROUND_LOOKS = [',
    "'newGround',",
    'renderer/views/map/land/grounds renderer/audio/sounds/worldSounds',
  ],
];

it('a new effect, verb, condition, event or ground is a compile error wherever it must be handled', () => {
  const { config } = ts.readConfigFile(resolve(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => {
    const [, anchor, addition] =
      KINDS.find(([file]) => relative(resolve(ROOT, 'src', file), path) === '') ?? [];
    return anchor ? ts.sys.readFile(path)!.replace(anchor, `${anchor} ${addition}`) : ts.sys.readFile(path);
  };
  const places = KINDS.flatMap(([, , , files]) => files.split(' ')).map((file) =>
    resolve(ROOT, `src/${file}.ts`),
  );
  const untouched = resolve(ROOT, 'src/model/nim/Nim.ts');
  const program = ts.createProgram([...places, untouched], options, host);
  const compiles = (file: string) => program.getSemanticDiagnostics(program.getSourceFile(file)).length === 0;
  expect([...places, untouched].filter(compiles)).toEqual([untouched]);
});
