import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Lowest first: a layer imports only from those before it. */
const LAYERS = ['core', 'table', 'analysis', 'protocol', 'worker', 'cli', 'host'];

function restrictImports(files, patterns) {
  return { files, rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] } };
}

const editorApi = { regex: '^vscode$', message: 'Only src/host talks to the editor.' };

const layerRules = LAYERS.map((layer, rank) =>
  restrictImports(
    [`src/${layer}/**`],
    [
      {
        regex: `^(\\.\\./)+(${[...LAYERS.slice(rank + 1), 'extension', 'index'].join('|')})(/|$)`,
        message: `Imports point one way: ${LAYERS.toReversed().join(' → ')}.`,
      },
      ...(layer === 'host' ? [] : [editorApi]),
      ...(layer === 'core' ? [{ regex: '^node:', message: 'core does no I/O.' }] : []),
    ],
  ),
);

export default defineConfig(
  { ignores: ['dist', '.tools'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  {
    files: ['src/**', 'webview/**'],
    ignores: ['**/*.{json,css}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: ['**/*.{js,cjs}'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  layerRules,
  restrictImports(['src/cli.ts', 'src/index.ts'], [editorApi]),
  restrictImports(
    ['webview/**/*.{ts,tsx}'],
    [{ regex: '\\./src/(?!core/|protocol/)', message: 'The webview uses only protocol and core.' }],
  ),
);
