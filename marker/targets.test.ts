import { once } from 'node:events'
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { dirname, join } from 'node:path'
import fc from 'fast-check'
import { zipSync } from 'fflate'
import { expect, onTestFinished, test } from 'vitest'
import { SEEDED } from '../test-support/play'
import { scratchFolder } from '../test-support/scratch-folder'
import { closeTarget, openTargets } from './targets'

const GAME = '<script src="game.js"></script>the game'
const SOURCE = '<script type="module" src="/src/main.js"></script>'
const PROJECT = {
  'package.json': '{}',
  'index.html': SOURCE,
  'src/main.js': "import { ref } from 'vue'",
}

const zip = (files) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(Object.entries(files).map(([name, data]) => [name, Buffer.from(data)])),
    ),
  )

const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, data]) => [`${folder}/${name}`, data]))

/** Writes files, and opens some of them: the first's top folder, unless others are named. */
async function open(files, typed = [Object.keys(files)[0].split('/')[0]]) {
  const [folder, scratch] = [scratchFolder(), scratchFolder()]
  for (const [name, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), data)
  }
  const { targets, passedOver } = await openTargets(
    typed.map((name) => join(folder, name)),
    scratch,
  )
  onTestFinished(() => targets.forEach(closeTarget))
  return { targets, passedOver, scratch, site: targets[0].site }
}

const textAt = async (url) => (await fetch(url)).text()
const rowsOf = ({ targets }) =>
  Promise.all(
    targets.map(async ({ name, site }) => [
      name,
      site.ok ? await textAt(site.value.urls.cards) : site.problem,
    ]),
  )

const LAYOUTS = {
  'at the top': { 'index.html': GAME, 'about.html': '<script></script>' },
  'a folder too deep': { 'work/v2/index.html': GAME, 'notes.txt': '' },
  'beside a Mac’s clutter': {
    '__MACOSX/._a.html': '<script',
    '._a.html': '<script',
    'a.html': GAME,
  },
  'under another name': { 'work/Cartes n°1 #2.HTM': GAME },
  'below a write-up': { 'report.html': 'words', 'game/play.html': GAME },
  'above its own docs': { 'game.html': GAME, 'docs/index.html': '<script></script>' },
  'built, beside its source': under('app', { ...PROJECT, 'dist/index.html': GAME }),
  'beside its packages': {
    'package.json': '{}',
    'node_modules/index.html': '<script',
    'a/b.html': GAME,
  },
  'in a zip': { 'work.ZIP': zip({ 'index.html': GAME }) },
}

test.each(Object.entries(LAYOUTS))('a page %s is found, in a folder or a zip', async (_, files) => {
  expect(await rowsOf(await open(under('ann', files)))).toEqual([['ann', GAME]])
  expect(await rowsOf(await open({ 'ann.zip': zip(files) }))).toEqual([['ann.zip', GAME]])
})

test('a page can load from beside and from within its folder, with no policy and no home', async () => {
  const files = { 'site\\index.html': GAME, 'site\\a.js': 'within', 'cartes é\\b.js': 'beside' }
  const {
    urls: { cards: url },
    home,
  } = (await open({ 'ann.zip': zip(files) })).site.value
  expect(await textAt(new URL('/a.js', url))).toBe('within')
  expect(await textAt(new URL('../cartes é/b.js', url))).toBe('beside')
  expect((await fetch(url)).headers.has('content-security-policy')).toBe(false)
  expect(home).toBe('')
})

const CLASS = {
  'Zoë_11_assignsubmission_file_/hand-in.zip': zip({ 'cards/index.html': `${GAME} of Zoë` }),
  'b_12/hand-in.zip': zip({ 'index.html': `${GAME} of b` }),
  'c_13/game.html': `${GAME} of c`,
  'd_14/hand-in.zip': 'not a zip',
  'index.html': 'The course site’s own list',
}

test.each([
  ['a folder', under('class', CLASS)],
  ['a zip', { 'class.zip': zip(CLASS) }],
  [
    'a zip of a folder',
    { 'class.zip': zip({ ...under('class', CLASS), '__MACOSX/class/._b': '' }) },
  ],
])('a class in %s has a row for each student’s folder', async (_, files) => {
  expect(await rowsOf(await open(files))).toEqual([
    ['b_12', `${GAME} of b`],
    ['c_13', `${GAME} of c`],
    ['d_14', 'hand-in.zip cannot be unpacked: it is cut short, or is not a zip.'],
    ['Zoë_11_assignsubmission_file_', `${GAME} of Zoë`],
  ])
})

/** How each site names a student's file, and what else it puts in for them. */
const SITES = {
  Moodle: (name, id, own) => [
    `${name}_${id}_assignsubmission_file/${own}`,
    `${name}_${id}_assignsubmission_onlinetext/onlinetext.html`,
  ],
  'flat Moodle': (name, id, own) => [
    `${name}_${id}_assignsubmission_file_${own}`,
    `${name}_${id}_assignsubmission_onlinetext_onlinetext.html`,
  ],
  Canvas: (name, id, own) => [
    `${name}_${id % 2 ? 'LATE_' : ''}${id}_77_${own}`,
    `${name}_${id}_link.html`,
  ],
  Blackboard: (_, id, own) => [
    `Lab_2_${id}_attempt_2026-10-03-23-59-00_${own}`,
    `Lab_2_${id}_attempt_2026-10-03-23-59-00.txt`,
  ],
  D2L: (name, id, own) => [`${id}-55 - ${name} - Oct 3, 2026 1159 PM - ${own}`, 'index.html'],
  'D2L in folders': (name, id, own) => [
    `${id}-55 - ${name} - Oct 3, 2026 1159 PM/${own}`,
    'index.html',
  ],
}

/** What a student may hand in, given the text of their page, and what their row must then hold. */
const KINDS = [
  (page) => [{ 'game.zip': zip({ 'index.html': page }) }, page],
  (page) => [{ 'index.html': page }, page],
  (page) => [{ 'index.html': page, 'game.js': 'script', 'card_1_2_x.png': '' }, page],
  () => [{ 'game.rar': '' }, 'game.rar is not a zip. Unpack it first.'],
  () => [{ 'work - final.7z': '' }, 'work - final.7z is not a zip. Unpack it first.'],
]

test('every file of a class’s download is in one student’s row, or is listed as passed over', async () => {
  const student = fc.record({
    name: fc.constantFrom('ann', 'Zoë Ng', 'o’neil_pat', 'Li-Wu'),
    kind: fc.constantFrom(...KINDS),
    hasNote: fc.boolean(),
  })
  const property = fc.asyncProperty(
    fc.constantFrom(...Object.keys(SITES)),
    fc.array(student, { minLength: 2, maxLength: 5 }),
    async (site, students) => {
      const [files, notes, rows] = [{ 'grades.csv': '' }, new Set(['grades.csv']), {}]
      for (const [at, { name, kind, hasNote }] of students.entries()) {
        const [own, row] = kind(`${GAME} of ${at}`)
        for (const [ownName, data] of Object.entries(own)) {
          const [file, note] = SITES[site](name, 10 + at, ownName)
          Object.assign(files, { [file]: data }, hasNote && { [note]: '<script></script>a note' })
          if (hasNote) notes.add(note.split('/')[0])
        }
        rows[10 + at] = [site === 'Blackboard' ? undefined : name, row]
      }
      const opened = await open({ 'class.zip': zip(files) })
      const found = (await rowsOf(opened)).map(([, row], at) => {
        const { id, name } = opened.targets[at].student
        return [id, [name, row]]
      })
      expect(found).toHaveLength(students.length)
      expect(Object.fromEntries(found)).toEqual(rows)
      expect(opened.passedOver.map(({ file }) => file).sort()).toEqual([...notes].sort())
    },
  )
  await fc.assert(property, { ...SEEDED, numRuns: 60 })
}, 60_000)

test('loose files find each other, only the last attempt is marked, and a lone link gets a row', async () => {
  const opened = await open({
    'class.zip': zip({
      '1-55 - Ann - Oct 3, 2026 905 AM - index.html': 'first',
      '1-55 - Ann - Oct 3, 2026 105 PM - index.html': GAME,
      '1-55 - Ann - Oct 3, 2026 105 PM - game.js': 'her script',
      'bob_3_link.html': '<a href="https://example.com">',
      'cy.html': `${GAME} of Cy`,
    }),
  })
  expect(await rowsOf(opened)).toEqual([
    ['1-55 - Ann', GAME],
    ['bob_3_link.html', expect.stringContaining('No file was handed in')],
    ['cy.html', `${GAME} of Cy`],
  ])
  expect(await textAt(new URL('game.js', opened.site.value.urls.cards))).toBe('her script')
  expect(opened.passedOver).toEqual([
    { file: expect.stringContaining('905 AM'), why: 'There is a later attempt.' },
  ])
})

const [CARDS, CRAPS] = ['<script>"player-cards"</script>', '<script src="/assets/a.js"></script>']
const CRAPS_APP = { 'index.html': CRAPS, 'assets/a.js': '`Die showing ${face}`' }

test.each([
  ['folders', { 'cards.html': CARDS, 'dice/package.json': '{}', ...under('dice/dist', CRAPS_APP) }],
  ['zips', { 'work/a.zip': zip({ 'index.html': CARDS }), 'work/b.zip': zip(CRAPS_APP) }],
])('a student with one app for each game, in %s, is marked on both', async (_, files) => {
  const { targets } = await open({ 'class.zip': zip(under('Ann_1_assignsubmission_file', files)) })
  const { cards, craps } = targets[0].site.value.urls
  expect([targets.length, await textAt(cards), await textAt(craps)]).toEqual([1, CARDS, CRAPS])
  expect(await textAt(new URL('/assets/a.js', craps))).toContain('Die showing')
})

test.each([
  ['in another case', 'JS/Game.js', 'js/game.js', '/index.html'],
  ['under a base path', '/my-game/assets/a.js', 'assets/a.js', '/my-game/index.html'],
  ['from its packages', 'node_modules/x/x.js', 'node_modules/x/x.js', '/index.html'],
])('a page loads its script %s', async (_, src, file, path) => {
  const files = { '/': '', 'index.html': `<script src="${src}"></script>`, [file]: 'script' }
  const { cards } = (await open({ 'ann.zip': zip(files) })).site.value.urls
  expect([new URL(cards).pathname, await textAt(cards), await textAt(new URL(src, cards))]).toEqual(
    [path, files['index.html'], 'script'],
  )
})

test('a script whose name is a folder’s is just missing', async () => {
  const { site } = await open({ 'ann/index.html': GAME, 'ann/game.js/a.txt': '' })
  expect((await fetch(new URL('game.js', site.value.urls.cards))).status).toBe(404)
})

test('hand-ins of the same name are told apart by their folders, and none is marked twice', async () => {
  const files = {
    'a/work.zip': zip({ 'x.html': GAME }),
    'b/work.zip': zip({ 'x.html': GAME }),
    'c/index.html': GAME,
  }
  const { targets } = await open(files, [...Object.keys(files), 'a/work.zip'])
  expect(targets.map(({ name }) => name)).toEqual(['a/work.zip', 'b/work.zip', 'c/index.html'])
})

test.each([
  ['several pages: cards.html, craps.html', { 'cards.html': GAME, 'craps.html': GAME }],
  ['several pages: a/index.html, b/index.html', { 'a/index.html': GAME, 'b/index.html': GAME }],
  ['source that needs building', PROJECT],
  ['source that needs building', { 'package.json': '{}', 'public/index.html': '<div id="app">' }],
  ['source that needs building', { 'index.html': '<script src="main.ts"></script>' }],
  ['no HTML page', { 'Game.java': '' }],
  ['work.rar is not a zip', { 'work.rar': '' }],
  ['zips within zips', { 'a.zip': zip({ 'b.zip': zip({ 'c.zip': zip({ 'a.html': GAME }) }) }) }],
])('a hand-in is not marked, and the cause is given: %s', async (cause, files) => {
  expect((await open({ 'ann.zip': zip(files) })).site.problem).toContain(cause)
})

test('a zip that reaches outside its folder is refused, with nothing written', async () => {
  const { site, scratch } = await open({ 'ann.zip': zip({ 'a.html': GAME, '../out.html': GAME }) })
  expect(site.problem).toContain('“../out.html” would land outside')
  expect(existsSync(join(scratch, 'out.html'))).toBe(false)
})

test.each([
  [500_000_001, 'over 500 MB', 1],
  [10, 'too many bytes', 2],
])(
  'a zip that says it holds %i bytes, and holds 100,000, is refused',
  async (size, cause, made) => {
    const bytes = zip({ 'index.html': 'x'.repeat(100_000) })
    bytes.writeUInt32LE(size, bytes.indexOf('PK\x01\x02') + 24)
    const { site, scratch } = await open({ 'ann.zip': bytes })
    expect(site.problem).toContain(cause)
    expect(readdirSync(scratch, { recursive: true })).toHaveLength(made)
  },
)

test('a mistake in typing a target stops the command, and names the cause', async () => {
  const server = createServer((_, response) => response.writeHead(404).end()).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const address = `127.0.0.1:${server.address().port}`
  const opening = (...typed) => openTargets(typed, scratchFolder())
  await expect(opening(address)).rejects.toThrow('answers 404')
  server.close().closeAllConnections()
  await once(server, 'close')
  await expect(opening(`http://${address}`)).rejects.toThrow('does not answer')
  await expect(opening('examples/plain', 'no/such')).rejects.toThrow('no folder or file “no/such”')
})
