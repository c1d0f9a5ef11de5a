name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      publish:
        description: Publish to GitHub Pages if the tests pass
        type: boolean
        default: false

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # The same Debian that the project is developed on. As root, the tests install what they need.
    container:
      image: node:20-bookworm
      options: --shm-size=1g
    steps:
      - uses: actions/checkout@v7
      - run: npm test
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: marking-report
          path: reports
      - run: npm run test:engines
      - if: inputs.publish
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: inputs.publish
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
