import axe from 'axe-core'
import { expect, test } from 'vitest'
import { openTab, placeChips, press, stateOf } from './page'
import { TOURS } from './scenes'
import { host, useChromium } from './support'

const newProfile = useChromium()

async function* tour(name, options) {
  const page = await openTab(
    await newProfile(options),
    `${(await host()).url}#/${TOURS[name].address}`,
  )
  for (const [scene, step] of Object.entries(TOURS[name].steps)) {
    await step(page)
    yield { page, scene }
  }
}

async function violationsOn(page) {
  if (!(await page.evaluate('Boolean(window.axe)'))) await page.evaluate(axe.source)
  const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })')
  return violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  )
}

test.each(Object.keys(TOURS))(
  '%s: no axe violation, light at 320 px or dark at 1280 px, and no sideways scrolling',
  async (name) => {
    for await (const { page, scene } of tour(name)) {
      for (const [colorScheme, width, height] of [
        ['dark', 1280, 800],
        ['light', 320, 640],
      ]) {
        await page.emulateMedia({ colorScheme })
        await page.setViewportSize({ width, height })
        expect.soft(await violationsOn(page), `${scene}, ${colorScheme}`).toEqual([])
        expect
          .soft(await page.evaluate('document.documentElement.scrollWidth'), `${scene}, ${width}`)
          .toBe(width)
      }
      // The 1280 × 800 window at 200% zoom.
      await page.setViewportSize({ width: 640, height: 400 })
      expect
        .soft(await page.evaluate('document.documentElement.scrollWidth'), `${scene}, zoomed`)
        .toBe(640)
      await page.setViewportSize({ width: 320, height: 640 })
    }
  },
)

test.each(['cards', 'craps', 'casino'])(
  '%s at 360 × 640: 44 px targets, and nothing moves between states',
  async (name) => {
    const layouts = new Set()
    for await (const { page, scene } of tour(name)) {
      const { small, places, height } = await page.evaluate(() => {
        scrollTo(0, 0)
        const controls = [...document.querySelectorAll('a, button, input')].filter((one) =>
          one.checkVisibility(),
        )
        const boxes = controls.map((one) => [
          one,
          (one.closest('label') ?? one).getBoundingClientRect(),
        ])
        const labels = document.querySelectorAll(
          '[data-testid=message], [data-testid=table] button:not(.panes *, .again)',
        )
        return {
          small: boxes
            // A travelled bet shares its number's column with its odds, and keeps to WCAG's 24 px across.
            .filter(
              ([one, box]) =>
                box.height < 43.9 ||
                box.width < (one.matches('.band > :not(:only-child)') ? 24 : 43.9),
            )
            .map(([one]) => one.outerHTML),
          places: [...labels].map((one) => JSON.stringify(one.getBoundingClientRect())).join(),
          height: document.documentElement.scrollHeight,
        }
      })
      expect.soft(small, scene).toEqual([])
      expect.soft(height, scene).toBe(640)
      layouts.add(places)
    }
    expect(layouts.size).toBe(1)
  },
)

test.each([
  ['cards?cards=2S,3H,4D,KC,QS,JH', 'b 1 0 0 Enter 1 3 r', 'game-over'],
  ['craps?money=20&dice=22,34,22,56', 'r r n r r', 'broke'],
  ['casino-craps?money=30&dice=22,34', '3 p r 2 f u o r', 'broke'],
])('%s is played to the end by the keys %s', async (address, keys, state) => {
  const page = await openTab(await newProfile(), `${(await host()).url}#/${address}`)
  for (const key of keys.split(' ')) {
    await page.keyboard.press(key)
    expect(await page.evaluate('document.activeElement.disabled')).not.toBe(true)
  }
  expect(await stateOf(page)).toBe(state)
})

test('shortcuts rest while typing, and can be turned off', async () => {
  const page = await openTab(await newProfile(), `${(await host()).url}#/craps?dice=22`)
  await page.getByLabel('Bet: $').press('r')
  expect(await stateOf(page)).toBe('idle')
  await press(page, '$5')
  await page.keyboard.press('?')
  await page.getByLabel('Keyboard shortcuts').uncheck()
  await page.keyboard.press('Escape')
  await page.getByRole('dialog').waitFor({ state: 'detached' })
  await page.keyboard.press('r')
  expect(await stateOf(page)).toBe('idle')
})

test('a held key presses once', async () => {
  const page = await openTab(await newProfile(), `${(await host()).url}#/casino-craps`)
  await placeChips(page, 'field')
  for (const key of ['Enter', 'f']) {
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down(key)
    await page.keyboard.up(key)
  }
  expect(await page.getByTestId('staked').textContent()).toBe('$15')
})

test.each([
  ['no-preference', true],
  ['reduce', false],
])('with a motion preference of %s, the dice move: %s', async (reducedMotion, moves) => {
  const page = await openTab(await newProfile({ reducedMotion }), `${(await host()).url}#/craps`)
  await press(page, 'Roll')
  const name = await page
    .getByTestId('dice')
    .locator('svg')
    .first()
    .evaluate((die) => getComputedStyle(die.parentElement).animationName)
  expect(name !== 'none').toBe(moves)
})

test('sounds are off until they are turned on', async () => {
  const page = await openTab(await newProfile(), `${(await host()).url}#/craps?dice=22,22`)
  await page.evaluate(() => {
    window.notes = 0
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (window.notes += 0.5)
  })
  await press(page, 'Roll', 'How to play')
  await page.getByLabel('Sounds').check()
  expect(await page.evaluate('notes')).toBe(0)
  await press(page, 'Close', 'Roll')
  await expect.poll(() => page.evaluate('notes')).toBe(3)
})
