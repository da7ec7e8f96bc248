import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

export default defineConfig(
  globalIgnores(['out/', 'out-*/', 'dist/', 'release/', 'test-results*/', 'playwright-report/']),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/no-explicit-any': 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', varsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['**/*.test.{ts,tsx}', '**/test-support/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    // The engine runs anywhere, so it may use the language's own globals and few others.
    files: ['src/{kit,kinds,core,engine}/**/*.ts'],
    ignores: [
      '**/*.test.ts',
      '**/test-support/**',
      'src/kit/ui/**',
      'src/kinds/*/{play,editor}/**',
    ],
    languageOptions: {
      globals: {
        TextDecoder: false,
        TextEncoder: false,
        URL: false,
        structuredClone: false,
        atob: false,
        btoa: false,
      },
    },
    rules: { 'no-undef': 'error' },
  },
  {
    files: ['src/{renderer,player,kit/ui,protocol/view,kinds/*/play,kinds/*/editor}/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
  },
  {
    // Playwright requires `({}, use)` of a fixture that depends on no other.
    files: ['e2e/**'],
    rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] },
  },
);
