import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import structure from './scripts/eslint-structure.js';

/** The folders of src. Each may import only from those before it. */
const FOLDERS =
  `generated base value findings secrets syntax dsc workspace powershell expression schema config manifest catalog
  document evaluate rules process resources engine report commands install github cli`.split(/\s+/);

export default defineConfig(
  { ignores: ['dist', 'src/generated', 'coverage'] },
  { languageOptions: { globals: globals.node } },
  js.configs.recommended,
  { files: ['__tests__/**/*.ts'], extends: [tseslint.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      eqeqeq: ['error', 'smart'],
    },
  },
  {
    files: ['src/**/*.{ts,js,cts,cjs,mts,mjs}'],
    plugins: { structure },
    rules: {
      'structure/import-order': ['error', { folders: FOLDERS, entries: ['action.ts', 'cli.ts'] }],
      'structure/no-cycle': 'error',
      'structure/unique-type-names': 'error',
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/syntax/parsers.ts', 'src/syntax/yaml-document.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: '[source.value=/^(js-)?yaml\\b/]', message: 'Use syntax/parsers.ts, which hides both libraries.' },
      ],
    },
  },
);
