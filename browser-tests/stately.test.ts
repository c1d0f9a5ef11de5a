import { expect, test } from 'vitest'
import { cardsChart } from '../machines/cards'
import { definitionOf, toStatelyText } from '../src/statechart/stately-text'
import { button, openTab, press, stateOf, typeBet } from './page'
import { buildWithInspector, host, listen, useChromium } from './support'

const newProfile = useChromium()

/** Speaks the viewer's side of the handshake when told to, and keeps what it is sent. */
const STAND_IN = `<!doctype html><script>
  window.heard = []
  addEventListener('message', ({ data }) => heard.push(data))
  window.answer = () => opener.postMessage({ type: '@statelyai.connected' }, '*')
</script>`

test('the Inspector gets definitions and live snapshots mid-round, and no hidden card', async () => {
  let visits = 0
  const viewerUrl = await listen((_, response) =>
    response.setHeader('Content-Type', 'text/html').end(STAND_IN, () => visits++),
  )
  const { url } = await host(buildWithInspector(viewerUrl))
  const page = await openTab(await newProfile(), `${url}#/cards?cards=KS,2H,3D,QC,AS,4H,9C,8D,7D`)
  const typeManyEvents = () =>
    page.getByLabel('Bet: $').evaluate((field) => {
      for (let count = 300; count > 0; count--)
        Object.assign(field, { value: count }).dispatchEvent(new Event('input'))
    })
  await typeManyEvents()
  await press(page, 'Start', 'Statechart')
  await page.getByText('In Stately’s tools').waitFor()
  expect(visits).toBe(0)

  // A viewer that has not answered does not disturb the game.
  const [viewer] = await Promise.all([
    page.waitForEvent('popup'),
    press(page, 'Open in Stately Inspector'),
  ])
  await viewer.waitForLoadState()
  await press(page, 'Replace Card 1')
  expect(await stateOf(page)).toBe('replaced-once')
  expect(await viewer.evaluate('heard')).toEqual([])

  const heard = (type) =>
    viewer.evaluate((kind) => window.heard.filter((one) => one.type === kind), `@xstate.${type}`)
  const latest = async () => (await heard('snapshot')).at(-1)
  await viewer.evaluate('answer()')
  await expect
    .poll(async () => (await heard('actor')).map(({ name }) => name))
    .toEqual(['app', 'cards'])
  const [, table] = await heard('actor')
  expect(JSON.parse(table.definition)).toMatchObject(definitionOf(cardsChart))
  await press(page, 'Replace Card 2')
  await expect.poll(latest).toMatchObject({
    sessionId: table.sessionId,
    event: { type: 'card.replace' },
    snapshot: { value: { 'in-round': 'replaced-twice' } },
  })
  const everything = JSON.stringify(await viewer.evaluate('heard'))
  expect([...new Set(everything.match(/"[A2-9TJQK][SHDC]"/g))].sort()).toEqual([
    '"2H"',
    '"3D"',
    '"8D"',
    '"9C"',
    '"KS"',
  ])
  expect(everything).not.toContain('generator')

  // A viewer that reloads after hundreds of events gets the definitions again.
  await press(page, 'Result')
  await typeManyEvents()
  await viewer.reload()
  await viewer.evaluate('answer()')
  await expect.poll(async () => (await heard('actor')).length).toBe(2)

  await page.getByLabel('Show hidden cards').check()
  await typeBet(page, '2')
  await expect.poll(async () => (await latest()).snapshot.context.deck[0]).toBe('7D')

  await page.getByRole('link', { name: 'Craps', exact: true }).click()
  await press(page, 'New Game')
  await expect.poll(latest).toMatchObject({
    snapshot: { value: { 'before-roll': 'come-out' }, context: { cup: 'hidden' } },
  })
})

test('a blocked popup gets a message, and Copy for Stately copies the machine', async () => {
  const context = await newProfile({ permissions: ['clipboard-read', 'clipboard-write'] })
  await context.addInitScript(() => (window.open = () => null))
  const page = await openTab(context, (await host()).url)
  await press(page, 'Statechart', 'Open in Stately Inspector')
  expect(await page.getByRole('alert').textContent()).toContain('blocked the popup')
  await press(page, 'Copy for Stately')
  await expect
    .poll(() => page.evaluate('navigator.clipboard.readText()'))
    .toBe(toStatelyText(cardsChart))
})

test.each(['cards', 'craps', 'casino-craps'])(
  '%s: at 1280 px the diagram is readable, no labels overlap, and it zooms',
  async (id) => {
    const page = await openTab(
      await newProfile({ viewport: { width: 1280, height: 800 } }),
      `${(await host()).url}#/${id}`,
    )
    await press(page, 'Statechart')
    const diagram = page.getByRole('img', { name: /^Diagram/ })
    const scale = () =>
      diagram.evaluate(
        (svg) =>
          svg.querySelector('.body').getBoundingClientRect().width /
          svg.querySelector('.body').getBBox().width,
      )
    const fitted = await scale()
    expect(13 * fitted).toBeGreaterThanOrEqual(10)
    const overlaps = await diagram.evaluate((svg) => {
      const labels = [...svg.querySelectorAll('text')].map((text) => [
        text.textContent,
        text.getBoundingClientRect(),
      ])
      const middle = (box) => (box.top + box.bottom) / 2
      return labels
        .filter(([, a]) =>
          labels.some(
            ([, b]) =>
              a !== b &&
              a.left < b.right &&
              b.left < a.right &&
              Math.abs(middle(a) - middle(b)) < a.height * 0.7,
          ),
        )
        .map(([text]) => text)
    })
    expect(overlaps).toEqual([])
    await press(page, 'Zoom in')
    await expect.poll(scale).toBeGreaterThan(fitted * 1.3)
  },
)

test('on a phone, two fingers zoom the diagram and one pans it', async () => {
  const context = await newProfile({ hasTouch: true, isMobile: true })
  const page = await openTab(context, (await host()).url)
  await press(page, 'Statechart')
  const diagram = page.getByRole('img', { name: /^Diagram/ })
  const start = await diagram.boundingBox()
  const touch = await context.newCDPSession(page)
  async function gesture(pointsAt) {
    for (let step = 0; step <= 8; step++)
      await touch.send('Input.dispatchTouchEvent', {
        type: step ? 'touchMove' : 'touchStart',
        touchPoints: pointsAt(step * 10),
      })
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  }
  const y = start.y + 100
  await gesture((by) => [
    { id: 1, x: 160 - by, y },
    { id: 2, x: 200 + by, y },
  ])
  await expect
    .poll(async () => (await diagram.boundingBox()).width)
    .toBeGreaterThan(start.width * 1.3)
  const zoomed = await diagram.boundingBox()
  await gesture((by) => [{ id: 1, x: 150 + by, y }])
  await expect.poll(async () => (await diagram.boundingBox()).x).toBeGreaterThan(zoomed.x + 40)
})

test.each([
  [360, 640, 'Back to live'],
  [1280, 800, 'Back to live'],
  [1280, 800, 'Statechart'],
])(
  'looking back at %i × %i, %s is in reach and returns to the game',
  async (width, height, name) => {
    const profile = await newProfile({ viewport: { width, height } })
    const page = await openTab(profile, `${(await host()).url}#/craps?dice=22`)
    await press(page, 'Roll', 'Statechart', /practice started/)
    await page
      .getByRole('list', { name: 'Timeline' })
      .evaluate((list) => list.scrollIntoView(false))
    expect(await stateOf(page)).toBe('idle')
    // A raw click, since a locator's would scroll until nothing covered the button.
    const box = await button(page, name).boundingBox()
    await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2)
    expect(await stateOf(page)).toBe('point')
  },
)
