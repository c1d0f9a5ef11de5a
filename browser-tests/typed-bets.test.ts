import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SEEDED } from '../test-support/play'
import { openTab, stateOf } from './page'
import { host, useChromium } from './support'

const newProfile = useChromium()
const open = async (address) => openTab(await newProfile(), `${(await host()).url}#/${address}`)
const betAt = (page) => page.getByLabel('Bet: $').inputValue()
const textOf = (page, id) => page.getByTestId(id).textContent()

test.each([
  ['2.5\n', '2.5', 'whole dollars'],
  ['-5\n', '-5', 'negative'],
  ['.5\n', '.5', 'whole dollars'],
  ['1e2\n', '1e2', 'exponent'],
  ['b3s\n', '3s', 'not a number'],
])('just after a result, %j is refused with its cause', async (keys, bet, cause) => {
  const page = await open('cards?seed=a&bet=7')
  await page.keyboard.type(`s12r${keys}`)
  expect([await betAt(page), await stateOf(page)]).toEqual([bet, 'betting'])
  expect(await textOf(page, 'message')).toContain(cause)
})

test.each([
  ['2s', '2'],
  ['25s', '25'],
  ['r3\n', '3'],
  ['2.5\n4\n', '4'],
  ['$ 15\n', '$ 15'],
])('just after a result, %j deals for %s', async (keys, bet) => {
  const page = await open('cards?seed=a&bet=7')
  await page.keyboard.type(`s12r${keys}`)
  expect([await betAt(page), await stateOf(page)]).toEqual([bet, 'dealt'])
})

test.each([
  ['with no field chosen', '10\n5\n'],
  ['in a chosen field', 'b10\n5\n'],
  ['with shortcuts', '10r5n'],
])('at craps, a press ends a bet that was typed %s', async (_, keys) => {
  const page = await open('craps?dice=34')
  await page.keyboard.type(keys)
  expect(await textOf(page, 'staked')).toBe('$5')
})

test.each([
  ['is off', (keys) => keys.type('rn')],
  ['is held', (keys) => keys.down('r').then(() => keys.down('r'))],
])('a shortcut that %s is not typed into a bet that digits began', async (_, strike) => {
  const page = await open('craps?dice=22,35')
  await page.keyboard.type('25')
  await strike(page.keyboard)
  expect([await betAt(page), await stateOf(page)]).toEqual(['25', 'point'])
})

test('a refused bet can be mended with the arrow keys', async () => {
  const page = await open('cards')
  for (const key of ['2', '.', '5', 'Enter', 'End', 'Backspace', 'Backspace', '0', 'Enter', 'r'])
    await page.keyboard.press(key)
  expect([await betAt(page), await stateOf(page)]).toEqual(['20', 'evaluated'])
})

test('after a dialog, a bet that digits began still leaves the letters as shortcuts', async () => {
  const page = await open('cards')
  await page.keyboard.type('10?')
  await page.getByText('Who wins').waitFor()
  await page.keyboard.press('Escape')
  await page.keyboard.type('s')
  expect([await betAt(page), await stateOf(page)]).toEqual(['10', 'dealt'])
})

const MONEY = 900_000_000

/** The dollars that a text of these keys stands for, by the rule book, or null if it must be refused. */
function dollarsIn(text) {
  const dollars = Number(/^(\d+)(\.00?)?$/.exec(text)?.[1])
  return dollars >= 1 && dollars <= 1_000_000 ? dollars : null
}

/** For each table: its letters, and when a key stakes the bet. */
const TABLES = {
  cards: {
    letters: 'sr',
    stakes: (key, state, isInField) =>
      ['idle', 'betting', 'evaluated'].includes(state) &&
      (key === 's' || (key === '\n' && isInField)),
  },
  craps: {
    letters: 'rn',
    stakes: (key, state, isInField) =>
      ['won', 'lost'].includes(state)
        ? key === 'n' || (key === '\n' && isInField)
        : state !== 'point' && (key === 'r' || (key === '\n' && isInField)),
  },
}

test.each(Object.keys(TABLES))(
  'at %s, whatever the keys, the stake is what was typed since the last press, or is refused',
  async (id) => {
    const { letters, stakes } = TABLES[id]
    const page = await open(id)
    const look = () =>
      page.evaluate(() => {
        const field = document.querySelector('#bet')
        return {
          state: document.querySelector('[data-testid=table]').dataset.state,
          text: field.value,
          takesBet: !field.disabled,
          isInField: document.activeElement === field,
          isRefused: field.ariaInvalid === 'true',
          money: Number(
            document.querySelector('[data-testid=money]').textContent.replace(/\D/g, ''),
          ),
        }
      })
    const keys = fc.array(
      fc.oneof(
        fc.constantFrom(...'01235'),
        fc.constantFrom(...'2.-e'),
        fc.constantFrom(...letters, '\n'),
      ),
      { minLength: 25, maxLength: 25 },
    )
    let [runs, staked, refused] = [0, 0, 0]
    await fc.assert(
      fc.asyncProperty(keys, async (typed) => {
        // Each game of craps is a Point and then a 7, so the money that goes is its stake.
        const link = `seed=${++runs}&money=${MONEY}&bet=7&dice=${Array(15).fill('22,34')}`
        await page.evaluate((hash) => (location.hash = hash), `#/${id}?${link}`)
        await page.getByText(`Seed “${runs}”`).waitFor()
        let [bet, hasEnded, before] = ['7', true, await look()]
        let stake
        let moneyBefore = MONEY
        for (const key of typed) {
          await page.keyboard.type(key)
          const now = await look()
          const isPress = `${letters}\n`.includes(key)
          if (!isPress && before.takesBet) bet = hasEnded ? key : bet + key
          hasEnded = isPress || !before.takesBet
          expect(now.text).toBe(bet)
          if (stakes(key, before.state, before.isInField)) {
            const dollars = dollarsIn(bet)
            expect(now.isRefused).toBe(dollars === null)
            if (dollars === null) refused += 1
            else stake = dollars
          }
          if (['evaluated', 'lost'].includes(now.state) && now.state !== before.state) {
            expect(Math.abs(now.money - moneyBefore)).toBe(stake)
            moneyBefore = now.money
            staked += 1
          }
          before = now
        }
      }),
      { ...SEEDED, numRuns: 20 },
    )
    expect(Math.min(staked, refused)).toBeGreaterThan(10)
  },
)
