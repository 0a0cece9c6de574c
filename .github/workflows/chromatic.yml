name: Chromatic

on:
  push:
    branches: ['**']

permissions:
  contents: read

jobs:
  publish:
    runs-on: ubuntu-latest
    env:
      # A condition cannot read a secret, and only the last step should see its value.
      HAS_TOKEN: ${{ secrets.CHROMATIC_PROJECT_TOKEN != '' }}
    steps:
      - if: env.HAS_TOKEN == 'true'
        uses: actions/checkout@v4
        with:
          # Chromatic finds each baseline by walking the history.
          fetch-depth: 0
      - if: env.HAS_TOKEN == 'true'
        uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - if: env.HAS_TOKEN == 'true'
        run: npm ci
      - if: env.HAS_TOKEN == 'true'
        run: npm run chromatic
        env:
          CHROMATIC_PROJECT_TOKEN: ${{ secrets.CHROMATIC_PROJECT_TOKEN }}
