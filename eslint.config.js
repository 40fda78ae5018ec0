import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const NODE = { regex: '^node:', message: 'Only src/main runs on Node.' };
const PIXI = { regex: '^pixi\\.js', message: 'Only src/renderer draws.' };
const ELECTRON = {
  regex: '^electron$',
  allowTypeImports: true,
  message: 'Under plain Node this import starts a download.',
};
const layer = (name, message) => ({ regex: `(^|/)\\.\\./${name}`, message });
const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });
const OUTSIDE_WORLD = ['window', 'document', 'navigator', 'process', 'fetch', 'setTimeout', 'setInterval'];

export default defineConfig(
  { ignores: ['dist', 'release', '.bench'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['src/**', 'assets/**', 'scripts/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      eqeqeq: 'error',
    },
  },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['src/model/**'],
    rules: {
      ...forbid(NODE, PIXI, ELECTRON, layer('(controller|renderer|main)/', 'The model imports no layer.')),
      'no-restricted-globals': ['error', ...OUTSIDE_WORLD, 'Date', 'performance'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['src/controller/**'],
    rules: {
      ...forbid(NODE, PIXI, ELECTRON, layer('(renderer|main)/', 'The controller imports the model alone.')),
      'no-restricted-globals': ['error', ...OUTSIDE_WORLD],
    },
  },
  {
    files: ['src/renderer/**'],
    rules: forbid(NODE, ELECTRON, layer('main/', 'The page reaches the host through fetch.')),
  },
  {
    files: ['src/renderer/views/**', 'src/renderer/widgets/**', 'src/renderer/audio/**'],
    rules: forbid(
      NODE,
      ELECTRON,
      layer('(main|controller)/', 'Views observe; boot.ts wires them to the controller.'),
      layer('model/ModelState', 'Views read scenes, never the live model.'),
    ),
  },
  {
    files: ['src/renderer/text/**'],
    rules: forbid(
      NODE,
      PIXI,
      ELECTRON,
      layer('(main|views|widgets)/', 'The terminal uses this wording too.'),
    ),
  },
  {
    files: ['src/main/**'],
    ignores: ['src/main/electron.ts', 'src/main/preload.ts'],
    rules: forbid(PIXI, ELECTRON, layer('renderer/(?!text/)', 'Main shares only wording with the page.')),
  },
);
