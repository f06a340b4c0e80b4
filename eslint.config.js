import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['*.js', 'assets/**', 'scripts/**', 'tests/**'], languageOptions: { globals: globals.node } },
  {
    files: ['shell/**', 'tests/browser/**', 'tests/upgrade/**'],
    languageOptions: { globals: globals.browser },
  },
];
