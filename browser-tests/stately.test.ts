import { expect, inject, test } from 'vitest'
import { cardsChart } from '../machines/cards'
import { definitionOf, toStatelyText } from '../src/tools/statechart/stately-text'
import { goToPage, button, openStatechart, openTab, press, stateOf, typeBet } from './page'
import { host, listen, useChromium } from './support'
import { viewerPage } from './viewer'

const newProfile = useChromium()

test('the Inspector alone gets the whole tree of actors, live, and no hidden card', async () => {
  const { url } = await host(inject('secondBuild'))
  const context = await newProfile()
  const visits = []
  context.on('request', (request) => request.url().startsWith(url) || visits.push(request.url()))
  const page = await openTab(context, `${url}#/cards?cards=KS,2H,3D,QC,AS,4H,9C,8D,7D`)
  await typeBet(page, '1')
  await press(page, 'Start')
  await openStatechart(page)
  expect(visits).toEqual([])

  // A viewer that has not answered does not disturb the game.
  const [viewer] = await Promise.all([
    page.waitForEvent('popup'),
    press(page, 'Open in Stately Inspector'),
  ])
  await viewer.waitForLoadState()
  await press(page, 'Replace Card 1')
  expect(await stateOf(page)).toBe('replaced-once')
  expect(await viewer.evaluate('overheard')).toEqual([])

  const heard = (type) =>
    viewer.evaluate((kind) => window.heard.filter((one) => one.type === kind), `@xstate.${type}`)
  async function tree() {
    const actors = await heard('actor')
    return actors.map(
      ({ name, parentId }) =>
        `${actors.find(({ sessionId }) => sessionId === parentId)?.name ?? ''}/${name}`,
    )
  }
  async function latest(name) {
    const actor = (await heard('actor')).findLast((one) => one.name === name)
    return (await heard('snapshot')).findLast(({ sessionId }) => sessionId === actor?.sessionId)
  }
  await viewer.evaluate('answer()')
  await expect
    .poll(tree)
    .toEqual(['/app', 'app/table', 'table/runner', 'table/saving', 'table/cards'])
  expect(JSON.parse((await heard('actor')).at(-1).definition)).toMatchObject(
    definitionOf(cardsChart),
  )
  await press(page, 'Replace Card 2', /^\d+\. round\.start/)
  await expect
    .poll(() => latest('cards'))
    .toMatchObject({
      event: { type: 'card.replace', position: 2 },
      snapshot: { value: { 'in-round': 'replaced-twice' } },
    })
  await expect
    .poll(() => latest('table'))
    .toMatchObject({ snapshot: { value: { view: 'looking-back' } } })
  const names = new Map((await heard('actor')).map(({ sessionId, name }) => [sessionId, name]))
  const sequence = async () =>
    (await viewer.evaluate('heard')).flatMap(({ type, sourceId, sessionId, event }) => {
      if (type === '@xstate.event')
        return `${names.get(sourceId) ?? 'player'} > ${names.get(sessionId)}: ${event.type}`
      return type === '@xstate.snapshot' ? `${names.get(sessionId)} took ${event.type}` : []
    })
  expect((await sequence()).slice(-10)).toEqual([
    'table > cards: xstate.init',
    'cards took xstate.init',
    'player > cards: card.replace',
    'cards took card.replace',
    'cards > table: game.moved',
    'table took game.moved',
    'table > saving: game.moved',
    'saving took game.moved',
    'player > table: timeline.choose',
    'table took timeline.choose',
  ])
  const everything = JSON.stringify(await viewer.evaluate('overheard'))
  expect([...new Set(everything.match(/"[A2-9TJQK][SHDC]"/g))].sort().join()).toBe(
    '"2H","3D","8D","9C","KS"',
  )
  expect(everything).not.toContain('generator')

  // A viewer that reloads gets the definitions again.
  await press(page, 'Back to live', 'Result')
  await viewer.reload()
  await viewer.evaluate('answer()')
  await expect.poll(tree).toHaveLength(5)
  await page.getByLabel('Show hidden cards').check()
  await typeBet(page, '2')
  await expect.poll(async () => (await latest('cards')).snapshot.context.deck[0]).toBe('7D')

  await goToPage(page, 'Craps')
  await press(page, 'New Game')
  await expect
    .poll(() => latest('craps'))
    .toMatchObject({
      snapshot: { value: { 'before-roll': 'come-out' }, context: { cup: 'hidden' } },
    })
  const types = async () => (await heard('event')).map(({ event }) => event.type)
  await expect.poll(types).toContain('save.written')
  const [actors, events] = [await heard('actor'), await heard('event')]
  const nameOf = (id) => actors.find(({ sessionId }) => sessionId === id)?.name
  const ofTheMove = events
    .slice((await types()).lastIndexOf('game.new'))
    .filter(({ event }) => !event.type.startsWith('xstate.'))
  expect(ofTheMove.map(({ sourceId, sessionId }) => [nameOf(sourceId), nameOf(sessionId)])).toEqual(
    [
      [undefined, 'craps'],
      ['craps', 'table'],
      ['table', 'saving'],
      ['saving', 'storage'],
      ['storage', 'writer'],
      ['writer', 'storage'],
      ['storage', 'saving'],
      ['storage', 'saving'],
      ['saving', 'table'],
    ],
  )
  await goToPage(page, 'Lab')
  await expect
    .poll(tree)
    .toEqual(
      expect.arrayContaining(['saving/storage', 'saving/otherTabs', 'app/lab', 'lab/simulator']),
    )
  expect(JSON.stringify(await viewer.evaluate('overheard'))).not.toContain('"cup":{')

  // Taken to another origin, the popup gets nothing, even if it asks.
  const elsewhere = await listen(await viewerPage())
  await Promise.all([
    viewer.waitForURL(elsewhere),
    viewer.evaluate((to) => void location.assign(to), elsewhere),
  ])
  await viewer.evaluate('answer()')
  await goToPage(page, 'Craps')
  await press(page, 'Roll')
  await page.reload()
  await page.getByText('ended the feed').waitFor()
  expect(await viewer.evaluate('overheard')).toEqual([])

  await page.reload()
  await button(page, 'Roll').waitFor()
  expect(await page.getByText('ended the feed').count()).toBe(0)
})

test('a blocked popup gets a message, and Copy for Stately copies the machine', async () => {
  const context = await newProfile({ permissions: ['clipboard-read', 'clipboard-write'] })
  await context.addInitScript(() => (window.open = () => null))
  const page = await openTab(context, (await host()).url)
  await openStatechart(page)
  await press(page, 'Open in Stately Inspector')
  expect(await page.getByRole('alert').textContent()).toContain('blocked the popup')
  await press(page, 'Copy for Stately')
  await expect
    .poll(() => page.evaluate('navigator.clipboard.readText()'))
    .toBe(toStatelyText(cardsChart))
})
