import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { once } from 'node:events'
import { join } from 'node:path'
import { Window } from 'happy-dom'
import { expect, onTestFinished, test } from 'vitest'
import { scratchFolder } from '../../test-support/scratch-folder'
import { baseUrlIn } from '../base-url'
import { isFull, marksFor } from './marks'
import { MISTAKES, plant } from './mistakes'
import { HOOKS, SCHEME, SOURCE_ROW } from './scheme'
import { closeTarget, openTarget } from './targets'
import { writeReports } from './write-reports'

const PAGE_ROWS = SCHEME.filter(({ id }) => id !== SOURCE_ROW)
const NASTY = '</q><script>alert(1)</script>"\u001b[31m\u0000&'
const failure = { expected: 'More', seen: NASTY, hash: '#/cards?cards=KS', steps: ['Start'] }

/** Every check passing, but for those named as `F5 rule 2` or `F7 `. */
const findings = (...failing) =>
  PAGE_ROWS.flatMap(({ id, game, parts }) =>
    parts.map((part) => ({
      game,
      row: id,
      part,
      quotes: id === 'F7' ? [['A win', NASTY]] : [],
      failure: failing.includes(`${id} ${part}`) ? failure : undefined,
    })),
  )

const marksOf = (name, found) => ({
  name,
  home: 'http://localhost:1/',
  games: ['cards', 'craps'].map((game) => marksFor(game, found)),
})

function written(...all) {
  const folder = scratchFolder()
  const printed = writeReports(all, folder)
  return { folder, printed, read: (name) => readFileSync(join(folder, name), 'utf8') }
}

test('the cards come to 100 with D1, and to 90 without it', () => {
  const ours = marksOf('a', [...findings(), { game: 'cards', row: 'D1', part: '', quotes: [] }])
  expect(JSON.parse(written(ours).read('marking.json'))).toMatchObject({ total: 100, outOf: 100 })
  const theirs = JSON.parse(written(marksOf('a', findings())).read('marking.json'))
  expect(theirs).toMatchObject({ total: 90, outOf: 90 })
  expect(theirs.rows.find(({ id }) => id === 'D1')).toMatchObject({ points: 10, earned: null })
  expect(isFull(marksOf('a', findings()))).toBe(true)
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
  ['hangs', findings().slice(0, 9), 'stopped answering after row F2'],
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
  const xml = new DOMParser().parseFromString(read('marking.xml'), 'text/xml')
  expect(xml.querySelector('failure').textContent).toContain('<script>alert(1)</script>"')
  expect(xml.querySelectorAll('testcase')).toHaveLength(32)
  expect(printed + read('marking.xml')).not.toMatch(/[^\n\P{Cc}]/u)
  expect(read('marking.csv')).toContain(`\r\n"'=1+<b>",87,90,8,8,6,`)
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

test('a target that cannot be opened names the cause', async () => {
  const server = createServer((_, response) => response.writeHead(404).end()).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const address = `127.0.0.1:${server.address().port}`
  const problemWith = async (name) => (await openTarget(name)).site.problem
  expect(await problemWith(address)).toContain('answers 404')
  server.close().closeAllConnections()
  await once(server, 'close')
  expect(await problemWith(`http://${address}`)).toContain('does not answer')
  expect(await problemWith('no/such/folder')).toContain('no folder or file')
  expect(await problemWith(scratchFolder())).toContain('no index.html')
})

test('a project’s built page is served in place of its source, with inline scripts allowed', async () => {
  const folder = scratchFolder()
  mkdirSync(join(folder, 'dist'))
  for (const name of ['package.json', 'index.html', 'dist/index.html'])
    writeFileSync(join(folder, name), name)
  const target = await openTarget(folder)
  onTestFinished(() => closeTarget(target))
  const response = await fetch(target.site.value.url)
  expect(await response.text()).toBe('dist/index.html')
  expect(response.headers.has('content-security-policy')).toBe(false)
})

test('every row that looks at a page has a mistake of its own, and each can be planted', () => {
  const page = readFileSync('examples/plain/index.html', 'utf8')
  for (const mistake of MISTAKES) expect(plant(page, mistake)).not.toBe(page)
  const alone = MISTAKES.filter(({ loses }) => loses.length === 1).map(
    ({ loses }) => loses[0].split(':')[0],
  )
  expect([...new Set(alone)]).toEqual(PAGE_ROWS.map(({ id }) => id))
})

test.each([
  [['--config', 'video=false,baseUrl=http://a:1/,x=2'], {}],
  [['--config={"e2e": {"baseUrl": "http://a:1/"}}'], {}],
  [['--spec', 'x'], { CYPRESS_BASE_URL: 'http://a:1/' }],
])('a baseUrl is found in %j, %j', (flags, env) => {
  expect(baseUrlIn(flags, env)).toBe('http://a:1/')
})
