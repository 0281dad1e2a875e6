root: true
extends: eslint:recommended
env: { browser: true, es2020: true }
parserOptions: { ecmaVersion: 2020 }
globals: { visualViewport: readonly }
rules:
  eqeqeq: error
  max-len: [error, 120]
  no-shadow: error
  no-var: error
  prefer-const: error
