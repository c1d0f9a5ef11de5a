name: Mark

on: [push, pull_request]

permissions:
  contents: read

jobs:
  mark:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: npm ci
      - run: npx cypress install
      - run: npm test
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: marking-report
          path: reports
