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
    strategy:
      fail-fast: false
      matrix:
        # The oldest that package.json allows, and the current LTS.
        include:
          - { node: '20.19', npm: '10' }
          - { node: '26', npm: '12' }
    # The same Debian that the project is developed on. As root, the tests install what they need.
    container:
      image: node:${{ matrix.node }}-bookworm
      options: --shm-size=1g
    steps:
      - uses: actions/checkout@v7
      - run: npm install --global npm@${{ matrix.npm }}
      - run: npm test
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: marking-report-node-${{ matrix.node }}
          path: reports
      # The next step clones the checkout, which in a container belongs to another user.
      - run: git config --global --add safe.directory '*'
      - run: npm run test:all
      - if: inputs.publish && matrix.node == '26'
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
