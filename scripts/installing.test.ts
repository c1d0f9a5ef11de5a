import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import manifest from '../package.json'
import { commandsIn, PAGES } from './docs'

const read = (path) => readFileSync(path, 'utf8')

describe('the name “statehouse”, which in the registry is a stranger’s', () => {
  const FETCHES =
    /\b(?:npx|pnpx|bunx|(?:npm|pnpm|yarn|bun) (?:i|install|add|exec|x|dlx|pack|link|update))(?: [^\s`#&|;]+)*? (?:--package=|npm:)?statehouse(?![\w/-]|\.\w)|(?:npmjs\.com\/package|unpkg\.com|esm\.sh|jsdelivr\.net\/npm)\/statehouse\b/

  test.each([
    ['run `npx statehouse`.', true],
    ['npx --yes statehouse@latest --open', true],
    ['npm install xstate statehouse', true],
    ['npm exec --package=statehouse', true],
    ['pnpm add -D statehouse', true],
    ['Run npm pack statehouse.', true],
    ["import 'https://esm.sh/statehouse/machines'", true],
    ['npm pack /path/to/statehouse', false],
    ['npm install statehouse-1.1.0.tgz', false],
    ['`npx cypress run`, then `statehouse`', false],
  ])('“%s” would fetch it: %s', (text, isFetch) => {
    expect(FETCHES.test(text)).toBe(isFetch)
  })

  const SKIPPED = /^(\.git|node_modules|dist|lib|reports|installing\.test\.ts)$|\.(png|tgz)$/
  const filesIn = (folder) =>
    readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !SKIPPED.test(name))
      .flatMap((one) => {
        const path = `${folder}/${one.name}`
        return one.isDirectory() ? filesIn(path) : path
      })
  const files = filesIn('.')

  test('is fetched by no doc, help text, message or script', () => {
    const found = files.flatMap((path) => {
      const command = FETCHES.exec(read(path))?.[0]
      return command ? `${path}: ${command}` : []
    })
    expect(found).toEqual([])
  })

  test('is a dependency in no package.json, and none can be published', () => {
    for (const path of files.filter((one) => one.endsWith('/package.json'))) {
      expect(read(path), path).not.toMatch(/"statehouse": "(?!bin\/)/)
      expect(JSON.parse(read(path)).private, path).toBe(true)
    }
  })

  test('is warned of on each page that imports or installs the package', () => {
    const pages = PAGES.filter(({ text }) => /from 'statehouse|\/path\/to\/statehouse/.test(text))
    expect(pages.length).toBeGreaterThan(0)
    const silent = pages.filter(({ text }) => !/someone\s+else's/.test(text))
    expect(silent.map(({ path }) => path)).toEqual([])
  })
})

describe('what npm 12 refuses by default', () => {
  test('a page that installs from git gives the setting that allows it', () => {
    const refused = PAGES.filter(
      ({ text }) => /npm install .*git\+/.test(text) && !text.includes('`allow-git=root`'),
    )
    expect(refused.map(({ path }) => path)).toEqual([])
  })

  test.each(['docs/tutorial.md', 'examples/minimal/README.md'])(
    '%s fetches Cypress’s app before it runs a test',
    (path) => {
      const commands = commandsIn(read(path)).filter((line) => /^npx cypress|^npm test/.test(line))
      expect(commands[0]).toBe('npx cypress install')
    },
  )
})

test.each(['docs/tutorial.md', 'docs/hosting.md', 'examples/minimal/README.md'])(
  '%s packs a clone, and installs the tarball of this version',
  (path) => {
    expect(commandsIn(read(path)).join('\n')).toContain(
      `npm pack /path/to/statehouse\nnpm install ./statehouse-${manifest.version}.tgz`,
    )
  },
)

test('a fresh clone can be packed, since it installs its packages first', () => {
  expect(manifest.scripts.prepack).toBe('node scripts/install-packages.js')
})
