import { deflateSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { cardsChart } from '../machines/cards'
import { casinoCrapsChart } from '../machines/casino-craps'
import { crapsChart } from '../machines/craps'
import { standardText } from '../src/tools/editor/standard-text'
import { button, openTab, placeChips, press, store, typeBet, writeChart } from './page'
import { TOURS } from './scenes'
import { host, useChromium } from './support'

const newProfile = useChromium()
const SCREENS = [
  [360, 510],
  [640, 360],
  [1366, 657],
]

/** What must be seen together at each table, beside its message. */
const TOGETHER = {
  cards: [
    '[data-testid$=-cards]',
    '[data-testid=money]',
    '[data-key=s]',
    '[data-key=r]',
    '[data-key=n]',
    '[data-key="1"]',
  ],
  daily: ['[data-testid$=-cards]', '[data-testid=score]', '[data-key=s]', '[data-key=r]'],
  craps: [
    '[data-testid=dice]',
    '[data-testid=outcome]',
    '[data-testid=money]',
    '[data-key=r]',
    '[aria-describedby=forfeit-hint]',
  ],
  casino: ['[data-testid=dice]', '[data-bet=pass]', '[data-testid=money]', '[data-key=r]'],
}

async function open(address, options) {
  return openTab(await newProfile(options), `${(await host()).url}#/${address}`)
}

/** Runs in the page: the selectors that find nothing, or something that is not wholly in the window. */
function outOfSight(selectors) {
  scrollTo(0, 0)
  return selectors.filter((selector) => {
    const boxes = [...document.querySelectorAll(selector)].map((one) => one.getBoundingClientRect())
    return (
      !boxes.length ||
      boxes.some(
        ({ top, bottom, right }) => top < 0 || bottom > innerHeight + 0.5 || right > innerWidth,
      )
    )
  })
}

/** Runs in the page: words that are printed over other words or off the side, and amounts that break. */
function badPrint() {
  const words = []
  const faults = []
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  const isOver = document
    .querySelector('.ending, [aria-label="Game over"]')
    ?.getBoundingClientRect()
  const overlap = (a, b, slack) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.4 * Math.min(a.height, b.height)
  const panes = document.querySelector('.panes')
  const isClipped = (box, parent) => {
    const frame = parent.closest('.pane') && panes.getBoundingClientRect()
    return (
      frame &&
      (box.bottom > frame.bottom ||
        box.top < frame.top ||
        box.right < frame.left ||
        box.left > frame.right)
    )
  }
  while (walker.nextNode()) {
    const { currentNode: node } = walker
    const { parentElement: parent } = node
    if (
      parent.closest('.sr-only, .badge, .tag, .chip, .mode, .puck, svg, .shooter ol') ||
      !parent.checkVisibility({ visibilityProperty: true })
    )
      continue
    for (const { 0: word, index } of node.data.matchAll(/\S+/g)) {
      const range = new Range()
      range.setStart(node, index)
      range.setEnd(node, index + word.length)
      const boxes = [...range.getClientRects()].filter(({ width }) => width > 0)
      if (word.includes('$') && new Set(boxes.map(({ top }) => top)).size > 1)
        faults.push(`${word} breaks`)
      const isCovered = (box) =>
        isOver && !parent.closest('.ending, [aria-label="Game over"]') && overlap(box, isOver, 0)
      words.push(
        ...boxes
          .filter((box) => !isCovered(box) && !isClipped(box, parent))
          .map((box) => ({ word, box, parent })),
      )
    }
  }
  for (const [index, a] of words.entries())
    for (const b of words.slice(index + 1))
      if (overlap(a.box, b.box, 2)) faults.push(`${a.word} over ${b.word}`)
  const badge = document.querySelector('.badge')?.getBoundingClientRect()
  for (const { word, box, parent } of words)
    if (badge && parent.closest('.score') && overlap(box, badge, 2))
      faults.push(`badge over ${word}`)
  return document.documentElement.scrollWidth > innerWidth
    ? [...faults, 'scrolls sideways']
    : faults
}

test.each(Object.keys(TOGETHER))(
  '%s shows the move, its result, the message and the money together',
  async (name) => {
    const page = await open(TOURS[name].address)
    for (const [scene, step] of Object.entries(TOURS[name].steps)) {
      await step(page)
      if (scene === 'finished') break
      if (scene.endsWith('-bets')) continue
      for (const [width, height] of SCREENS) {
        await page.setViewportSize({ width, height })
        const where = `${scene} at ${width} × ${height}`
        expect
          .soft(await page.evaluate(outOfSight, [...TOGETHER[name], '#message']), where)
          .toEqual([])
        for (const card of await page.getByTestId('player-cards').getByRole('img').all())
          expect
            .soft(await card.evaluate((svg) => svg.parentElement.offsetWidth), where)
            .toBeGreaterThan(56)
      }
    }
  },
)

test.each(Object.keys(TOGETHER))(
  '%s: with text twice the size, nothing overprints and no amount breaks',
  async (name) => {
    const page = await open(TOURS[name].address)
    await page.evaluate('document.documentElement.style.fontSize = "200%"')
    for (const [scene, step] of Object.entries(TOURS[name].steps)) {
      await step(page)
      expect.soft(await page.evaluate(badPrint), scene).toEqual([])
    }
  },
)

test('a phone has the product’s name, four controls above the felt, and the rest in one sheet', async () => {
  const page = await open('cards')
  expect(await page.getByRole('banner').innerText()).toMatch(
    /^Control\s+Statehouse\s+Coach\s+Statechart$/,
  )
  expect((await page.getByTestId('table').boundingBox()).y).toBeLessThanOrEqual(72)
  await press(page, 'More')
  await page.getByRole('dialog').getByLabel('Sounds').waitFor()
  await press(page, 'Close', 'How to play', 'Close')
  expect(await page.evaluate('document.activeElement.ariaLabel')).toBe('More')
})

test('digits typed after a result replace the bet', async () => {
  const page = await open('cards?seed=a&bet=7')
  await press(page, 'Start', 'Result')
  await page.keyboard.type('12')
  expect(await page.getByLabel('Bet: $').inputValue()).toBe('12')
})

test('with a Point on, New Game is at least a finger’s width from Roll', async () => {
  const page = await open('craps?dice=22')
  await press(page, 'Roll')
  const [roll, newGame] = await Promise.all(
    ['Roll', 'New Game'].map((name) => button(page, name).boundingBox()),
  )
  expect(newGame.x - roll.x - roll.width).toBeGreaterThan(44)
})

test('the dealer’s cards turn in order, and the next press is not kept waiting', async () => {
  const page = await open('cards?bet=1&cards=KS,QS,JS,2H,3H,4H', { reducedMotion: 'no-preference' })
  await press(page, 'Start')
  const { backs, canStart } = await button(page, 'Result').evaluate(async (result) => {
    result.click()
    await Promise.resolve().then()
    const lying = [...document.querySelectorAll('[data-testid=dealer-cards] .back')]
    const turns = lying.flatMap((back) => back.getAnimations())
    const backs = [0, 143, 286, 429].map((time) => {
      for (const turn of turns) turn.currentTime = time
      // How much of the card each back covers.
      return lying.map((back) => {
        const { transform, opacity } = getComputedStyle(back)
        return Math.round(100 * new DOMMatrix(transform).a * opacity)
      })
    })
    return { backs, canStart: !document.querySelector('[data-key=s]').disabled }
  })
  expect(backs).toEqual([
    [100, 100, 100],
    [0, 100, 100],
    [0, 0, 100],
    [0, 0, 0],
  ])
  expect(canStart).toBe(true)
})

test('beside a long panel, every control of the casino can still be reached', async () => {
  const page = await open('casino-craps?dice=33', { viewport: { width: 1366, height: 657 } })
  await press(page, 'Statechart')
  await page.getByRole('list', { name: 'Timeline' }).waitFor()
  await placeChips(page, 'pass', 'twelve')
  expect(await page.evaluate(outOfSight, ['[data-key=r]', '#message'])).toEqual([])
})

test.each(SCREENS)(
  'at %i × %i every working bet at the casino is in sight after a roll',
  async (width, height) => {
    const page = await open('casino-craps?dice=33,45,22', { viewport: { width, height } })
    await placeChips(page, 'pass', 'dont-pass', 'fire', 'hard-8', 'lay-10')
    await press(page, 'Roll')
    await placeChips(page, 'come', 'dont-come', 'buy-5', 'put-8', 'big-6')
    await press(page, 'Roll', 'Full odds', '$22 inside', 'Roll')
    const shown = await page
      .locator('.layout-pane :is(.held, [aria-label="Other bets"] li)')
      .evaluateAll(
        (bets) =>
          bets.filter((bet) => {
            const { x, y, width, height } = bet.getBoundingClientRect()
            return bet.contains(document.elementFromPoint(x + width / 2, y + height / 2))
          }).length,
      )
    expect(shown).toBe(
      await page.getByRole('list', { name: 'Your bets' }).getByRole('listitem').count(),
    )
    expect(await page.evaluate(outOfSight, ['[data-key=r]', '#message'])).toEqual([])
  },
)

test.each(SCREENS)(
  'at %i × %i the casino’s longest messages leave Roll in sight',
  async (width, height) => {
    const page = await open('casino-craps?dice=22,55,34', { viewport: { width, height } })
    const expectInSight = async (words) => {
      expect(await page.getByTestId('message').textContent()).toContain(words)
      expect(await page.evaluate(outOfSight, ['[data-key=r]', '#message'])).toEqual([])
    }
    await placeChips(page, 'pass', 'place-10')
    await press(page, 'Roll', 'Roll')
    await expectInSight('Place 10 won $9 and stays up')
    await placeChips(page, 'pass-odds', 'dont-come')
    await press(page, 'Roll', 'Repeat')
    await expectInSight('Skipped')
  },
)

test('the notice of a damaged save leaves the table in sight', async () => {
  const page = await open('cards', { viewport: { width: 640, height: 360 } })
  await store(page, { 'statehouse:cards': '{' })
  await button(page, 'Start afresh').waitFor()
  expect(await page.evaluate(outOfSight, [...TOGETHER.cards, '#message'])).toEqual([])
})

test('on a laptop, a state’s source leaves room for its diagram', async () => {
  const page = await open('casino-craps', { viewport: { width: 1366, height: 657 } })
  await press(page, 'Statechart', 'The state come-out')
  const frame = await page.locator('.chart .view').boundingBox()
  expect(frame.height).toBeGreaterThan(150)
  expect(await page.evaluate(outOfSight, ['[aria-label="The state come-out"]'])).toEqual([])
})

test.each(['Check', 'Play this chart'])(
  'in landscape, %s shows a chart’s mistake and its line together',
  async (name) => {
    const page = await open('cards', { viewport: { width: 640, height: 360 } })
    const gap = '\n'.repeat(80)
    await press(page, 'Statechart', 'Edit chart')
    await writeChart(page, `{ initial: 'a', states: { a: { always: 'b' }${gap}} }`)
    await press(page, name)
    for (const part of [page.getByRole('alert'), page.locator('.cm-lintRange-error')])
      await expect
        .poll(() =>
          part.evaluate((one) => {
            const { x, bottom } = one.getBoundingClientRect()
            return one.contains(one.getRootNode().elementFromPoint(x + 2, bottom - 4))
          }),
        )
        .toBe(true)
  },
)

test('the casino’s open drawer stays whole when the phone is turned', async () => {
  const page = await open('casino-craps', { viewport: { width: 360, height: 640 } })
  const leftOf = async (selector) => Math.round((await page.locator(selector).boundingBox()).x)
  await press(page, /^My bets/)
  await page.setViewportSize({ width: 740, height: 360 })
  await expect.poll(async () => (await leftOf('.mine-pane')) - (await leftOf('.panes'))).toBe(0)
})

test('arrow keys cross the layout, and Roll is three stops from any spot', async () => {
  const page = await open('casino-craps')
  await page.locator('[data-bet=pass]').focus()
  for (const key of ['ArrowUp', 'ArrowUp', 'Enter', 'Tab', 'Tab', 'Tab'])
    await page.keyboard.press(key)
  expect(await page.locator('[data-bet=field]').textContent()).toContain('$5 staked')
  expect(await page.evaluate('document.activeElement.textContent.trim()')).toBe('Roll')
})

test.each([cardsChart, crapsChart, casinoCrapsChart])(
  'an edited game of $id has its buttons in sight on a short phone',
  async (chart) => {
    const text = deflateSync(standardText(chart)).toString('base64url')
    const page = await open(`${chart.id}?chart=${text}`)
    await page.getByTestId('table').waitFor()
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height })
      expect
        .soft(
          await page.evaluate(outOfSight, ['.felt button:not(.panes *)', '#message']),
          `${width}`,
        )
        .toEqual([])
    }
  },
)

test.each([
  ['Set up a game', 'casino-craps', 'Play this game'],
  ['Edit', 'casino-craps?strategy=pass,10', 'Close'],
])(
  'at 360 × 510 the foot of the sheet behind %s never hides the focus',
  async (name, address, part) => {
    const page = await open(address, { viewport: { width: 360, height: 510 } })
    await press(page, name)
    await button(page, part).waitFor()
    const hidden = []
    for (let stop = 0; stop < 30; stop++) {
      await page.keyboard.press('Tab')
      hidden.push(
        ...(await page.locator('dialog :focus:not(.finish *)').evaluateAll((all) => {
          const foot = document.querySelector('.finish').getBoundingClientRect()
          return all
            .filter((one) => one.getBoundingClientRect().bottom > foot.top + 1)
            .map((one) => one.outerHTML)
        })),
      )
    }
    expect(hidden).toEqual([])
  },
)

test.each(SCREENS)(
  'at %i × %i the largest bet fits its field and its chip',
  async (width, height) => {
    const page = await open('cards?money=1000000', { viewport: { width, height } })
    await typeBet(page, '1,000,000')
    await press(page, 'Start')
    expect(await page.locator('#bet').evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0)
    expect(await page.locator('.stake').textContent()).toBe('$1M')
  },
)

test.each([[360, 640], ...SCREENS])(
  'at %i × %i no OFF tag covers its bet’s amount',
  async (width, height) => {
    const page = await open('casino-craps?dice=33,45,33', { viewport: { width, height } })
    await placeChips(page, 'pass', 'place-8', 'hard-4', 'buy-4')
    await press(page, 'Roll')
    await placeChips(page, 'come')
    await press(page, 'Roll', 'Full odds', 'Roll')
    const covers = await page.locator('.spot:has(.mode)').evaluateAll((spots) =>
      spots.map((spot) => {
        const amount = new Range()
        amount.selectNodeContents(spot.querySelector('.chip'))
        return (
          spot.querySelector('.mode').getBoundingClientRect().bottom >
          amount.getBoundingClientRect().top + 1
        )
      }),
    )
    expect(covers).toEqual([false, false, false, false])
  },
)

test.each(SCREENS)(
  'at %i × %i the word about the minimum leaves Roll in sight',
  async (width, height) => {
    const page = await open('casino-craps?minimum=100&money=175&bet=100&dice=22,34', {
      viewport: { width, height },
    })
    await press(page, 'Roll', 'Roll')
    expect(await page.getByTestId('message').textContent()).toContain(
      '$75 is under the $100 minimum',
    )
    expect(await page.evaluate(outOfSight, ['[data-key=r]', '#message'])).toEqual([])
  },
)
