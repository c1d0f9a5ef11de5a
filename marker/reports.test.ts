import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Window } from 'happy-dom'
import { expect, test } from 'vitest'
import { scratchFolder } from '../test-support/scratch-folder'
import { marksOf as marksOfEntry } from './mark-targets'
import { isFull, marksFor } from './marks'
import { MISTAKES, plant } from './proof/mistakes'
import { BOTH_GAMES, HOOKS, SCHEME, SOURCE_ROW, titleOf } from './scheme'
import { STUDENT_WORK } from './proof/student-work'
import { writeReports } from './write-reports'

const PAGE_ROWS = SCHEME.filter(({ id }) => id !== SOURCE_ROW)
const NASTY = '</q><script>alert(1)</script>"\u001b[31m\u0000&'
const failure = { expected: 'More', seen: NASTY, hash: '#/cards?cards=KS', steps: ['Start'] }

/** Every check passing, but for those named as `F5 rule 2` or `F7 `. */
const findings = (...failing) => [
  { game: 'cards', row: HOOKS, skips: [SOURCE_ROW], notes: [] },
  ...PAGE_ROWS.flatMap(({ id, game, parts }) =>
    parts.map((part) => ({
      game,
      row: id,
      part,
      notes: [],
      quotes: id === 'F7' ? [['A win', NASTY]] : [],
      failure: failing.includes(`${id} ${part}`) ? failure : undefined,
    })),
  ),
]

const marksOf = (name, found, home = 'http://localhost:1/') =>
  marksOfEntry({ name, site: { ok: true, value: { home } }, games: BOTH_GAMES }, found)

const absent = (game) => ({ game, row: HOOKS, failure, isAbsent: true, isLast: true })
const xmlOf = (text) => new new Window().DOMParser().parseFromString(text, 'text/xml')

function written(...all) {
  const folder = scratchFolder()
  const printed = writeReports(all, folder)
  return { folder, printed, read: (name) => readFileSync(join(folder, name), 'utf8') }
}

test('the cards come to 100 with D1, and to 90 without it', () => {
  const ours = marksOf('a', [
    ...findings(),
    { game: 'cards', row: 'D1', part: '', quotes: [], notes: [] },
  ])
  expect(JSON.parse(written(ours).read('marking.json'))).toMatchObject({ total: 100, outOf: 100 })
  const theirs = JSON.parse(written(marksOf('a', findings())).read('marking.json'))
  expect(theirs).toMatchObject({ total: 90, outOf: 90 })
  expect(theirs.rows.find(({ id }) => id === 'D1')).toMatchObject({ points: 10, earned: null })
  expect(isFull(marksOf('a', findings()))).toBe(true)
})

test('a row with no evidence is neither earned nor lost, and stays in what the marks are out of', () => {
  const found = findings().map((one) =>
    one.row === 'F7' ? { ...one, whyUnjudged: 'No win came.' } : one,
  )
  const marks = marksOf('a', found)
  const { printed, read } = written(marks)
  expect([marks.games[0].total, marks.games[0].outOf, isFull(marks)]).toEqual([87, 90, false])
  expect(printed).toMatch(/F7 +not marked.*\n +No win came\./)
  expect(read('marking.csv')).toContain('"Could not judge F7."')
  for (const name of ['html', 'json', 'xml'])
    expect(read(`marking.${name}`)).toContain('No win came.')
})

test('a page that did not load whole is marked only if it is right all the same', () => {
  const loaded = ([hooks, ...rest]) => [{ ...hooks, loadFaults: ['/a.js did not load.'] }, ...rest]
  expect(marksFor('cards', loaded(findings())).total).toBe(90)
  expect(marksFor('cards', loaded(findings('F1 ')))).toMatchObject({
    total: null,
    problem: expect.stringContaining('/a.js did not load.'),
  })
})

test('each rule of F5 is worth 6, and a lost row of craps is short of full marks', () => {
  expect(marksFor('cards', findings('F5 rule 2', 'F7 ')).total).toBe(81)
  expect(isFull(marksOf('a', findings('C4 ')))).toBe(false)
})

test.each([
  [
    'has no hooks',
    [{ game: 'cards', row: HOOKS, failure: { ...failure, seen: 'It has no Start' } }],
    'It has no Start',
  ],
  ['hangs', findings().slice(0, 10), 'stopped answering after row F2'],
])('a page that %s is not marked, and is not given a zero', (_, found, cause) => {
  const marks = marksOf('a', found)
  const { printed, read } = written(marks)
  expect(printed).toContain(cause)
  expect(JSON.parse(read('marking.json')).total).toBe(null)
  expect(read('marking.csv')).toContain('"a",,,')
  expect(isFull(marks)).toBe(false)
})

test('text from the marked page, and its name, stay text in every report', () => {
  const { printed, read } = written(marksOf('=1+<b>', findings('F8 ')))
  const { DOMParser } = new Window()
  const html = new DOMParser().parseFromString(read('marking.html'), 'text/html')
  expect(html.querySelector('script, h1 b')).toBe(null)
  for (const selector of ['q', '.failure'])
    expect(html.querySelector(selector).textContent).toContain('<script>alert(1)</script>"')
  expect(html.querySelector('.failure a').href).toBe('http://localhost:1/#/cards?cards=KS')
  const xml = xmlOf(read('marking.xml'))
  expect(xml.querySelector('failure').textContent).toContain('<script>alert(1)</script>"')
  expect(xml.querySelectorAll('testcase')).toHaveLength(32)
  expect(printed + read('marking.xml')).not.toMatch(/[^\n\P{Cc}]/u)
  expect(read('marking.csv')).toContain(`\r\n"'=1+<b>",87,90,8,8,6,`)
})

test('a class’s reports name each student, and the files that are nobody’s', () => {
  const folder = scratchFolder()
  const marks = { ...marksOf('a', findings()), student: { name: 'Zoë, Ng', id: '007' } }
  const printed = writeReports([marks], folder, [{ file: '<b>.txt', why: 'It is stray.' }])
  const read = (name) => readFileSync(join(folder, name), 'utf8')
  expect(read('marking.csv')).toMatch(/,student_name,student_id\r\n.*,"Zoë, Ng","007"\r\n$/)
  expect(printed).toContain('Passed over:\n  <b>.txt: It is stray.')
  expect(read('marking.html')).toMatch(/<code>[^<]+\.txt<\/code>: It is stray/)
})

test('several targets give one table, and a page each to hand back', () => {
  const { printed, read, folder } = written(
    marksOf('../ann', findings()),
    marksOf('ann/', findings('G1 ')),
  )
  expect(printed).toMatch(/ann\/ +84\/90 +8\/8 +Lost G1/)
  expect(readdirSync(join(folder, 'solutions'))).toEqual(['1-ann.html', '2-ann.html'])
  expect(read('marking.html')).toContain('href="solutions/2-ann.html"')
  expect(read('marking.csv').trim().split('\r\n')).toHaveLength(3)
})

test.each([
  ['cards', 'craps', 90],
  ['craps', 'cards', 8],
])('a solution with only %s is marked on that, and can have full marks', (own, other, total) => {
  const marks = marksOf('a', [...findings().filter(({ game }) => game === own), absent(other)])
  const { printed, read } = written(marks)
  expect(isFull(marks)).toBe(true)
  expect(printed).toContain('not handed in')
  expect(JSON.parse(read('marking.json'))).toMatchObject({ total, outOf: total })
  expect(xmlOf(read('marking.xml')).querySelector('error')).toBe(null)
})

test('a page with neither game is not marked', () => {
  const marks = marksOf('a', BOTH_GAMES.map(absent))
  expect(isFull(marks)).toBe(false)
  expect(written(marks).printed).toContain('cannot be marked')
})

test('craps with no bonus is out of 7', () => {
  const found = findings().filter(({ row }) => row !== 'C8')
  const marks = marksOf('a', [...found, { game: 'craps', row: HOOKS, skips: ['C8'], notes: [] }])
  expect(isFull(marks)).toBe(true)
  expect(written(marks).printed).toMatch(/Craps: 7\/7[^]*optional bonus/)
})

test('a hand-in’s report gives the link to follow, and no path', () => {
  const html = written(marksOf('a', findings('F8 '), '')).read('marking.html')
  expect(html).toContain('<code>#/cards?cards=KS</code>')
  expect(html).not.toContain('href="#/')
})

test('in JUnit, a failure’s text is in its body, and names are unique and hold no score', () => {
  const { read } = written(
    marksOf('a', findings('F8 ')),
    marksOf('b', BOTH_GAMES.map(absent)),
    marksOf('c', findings()),
  )
  const xml = xmlOf(read('marking.xml'))
  const names = (tag) => [...xml.querySelectorAll(tag)].map((one) => one.getAttribute('name'))
  expect(xml.querySelector('failure').textContent).toMatch(/^Expected: More\nSeen: /)
  expect(xml.querySelector('error').textContent).toContain('cannot be marked')
  expect(names('testsuite').slice(0, 2)).toEqual(['a: cards', 'a: craps'])
  expect(new Set(names('testcase')).size).toBe(66)
})

test('the spec has a scenario for each check, under the scheme’s id and words', () => {
  const spec = ['card', 'craps']
    .map((game) => readFileSync(`cypress/marking/${game}-scenarios.ts`, 'utf8'))
    .join()
  // One scenario serves the three Replace buttons.
  const rows = SCHEME.filter(({ id }) => !id.startsWith('F3'))
  expect([...spec.matchAll(/\bit\('([A-Z]\d.*)', /g)].map(([, title]) => title)).toEqual(
    rows.flatMap((row) => row.parts.map((part) => titleOf(row, part))),
  )
})

test('every row that looks at a page has a mistake of its own, and each can be planted', () => {
  const page = readFileSync('examples/plain/index.html', 'utf8')
  for (const mistake of [...MISTAKES, ...STUDENT_WORK]) expect(plant(page, mistake)).not.toBe(page)
  const alone = MISTAKES.filter(({ loses }) => loses.length === 1).map(
    ({ loses }) => loses[0].split(':')[0],
  )
  expect([...new Set(alone)]).toEqual(PAGE_ROWS.map(({ id }) => id))
})

test('the starter’s brief gives the scheme as it is', () => {
  const brief = readFileSync('examples/starter/README.md', 'utf8').replace(/ +/g, ' ')
  expect(brief.match(/^\| [GFC]\d.*/gm)).toEqual(
    PAGE_ROWS.map(({ id, points, what }) => `| ${id} | ${points} | ${what} |`),
  )
})
