import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../test-support/scratch-folder'
import { markClass } from './mark-class'

function handIn(name, folder = scratchFolder()) {
  return { name, games: ['craps'], site: { ok: true, value: { home: '', folder } } }
}

/** A run that is interrupted after `most` solutions. It gives the names of those that it marked. */
async function run(entries, out, { most = Infinity, isAfresh = false } = {}) {
  const marked = []
  async function mark(left, onMarked) {
    for (const entry of left.slice(0, most)) {
      const games = [{ game: 'craps', total: 8, outOf: 8, rows: [], notes: [] }]
      onMarked(entry, { name: entry.name, home: '', games })
      marked.push(entry.name)
    }
  }
  await markClass(entries, { out, source: [], passedOver: [], isAfresh, mark, say() {} })
  return marked
}

const totalsIn = (out) =>
  JSON.parse(readFileSync(join(out, 'marking.json'), 'utf8')).solutions.map(
    ({ name, total }) => `${name} ${total}`,
  )

test('an interrupted run has saved what it marked, and the next goes on from there', async () => {
  const [entries, out] = [['a', 'b', 'c'].map((name) => handIn(name)), join(scratchFolder(), 'new')]
  await run(entries, out, { most: 2 })
  expect(totalsIn(out)).toEqual(['a 8', 'b 8', 'c null'])
  expect(await run(entries, out)).toEqual(['c'])
  expect(totalsIn(out)).toEqual(['a 8', 'b 8', 'c 8'])
  expect(await run(entries, out, { isAfresh: true })).toEqual(['a', 'b', 'c'])
})

test('a hand-in that has changed is marked again, and so is an address after a finished run', async () => {
  const [same, changed, out] = [scratchFolder(), scratchFolder(), scratchFolder()]
  const entries = () => [handIn('same', same), handIn('changed', changed), handIn('address', '')]
  await run(entries(), out)
  writeFileSync(join(changed, 'game.js'), 'mended')
  expect(await run(entries(), out)).toEqual(['changed', 'address'])
})

test('another class’s reports are set aside whole, and other files are left alone', async () => {
  const out = scratchFolder()
  mkdirSync(join(out, 'solutions'))
  writeFileSync(join(out, 'solutions/model.html'), '')
  await run([handIn('a'), handIn('b')], out)
  await run([handIn('c')], out)
  const [aside] = readdirSync(join(out, 'earlier')).map((name) => join(out, 'earlier', name))
  expect(totalsIn(aside)).toEqual(['a 8', 'b 8'])
  expect(readdirSync(join(aside, 'solutions'))).toEqual(['1-a.html', '2-b.html'])
  expect(readdirSync(join(out, 'solutions'))).toEqual(['model.html'])
})
