import { expect, test } from 'vitest'
import { casinoCrapsChart } from '../../machines/casino-craps'
import { crapsChart } from '../../machines/craps'
import { stateOf } from '../core/nesting'
import { bet, forEveryStep, MODELS, rolls, start } from '../../test-support/play'
import { MODULES } from '../../test-support/tables'
import { formatMoney, formatShortGain } from '../core/money'
import { availabilityOf } from '../tools/statechart/availability'
import { outlineOf } from '../tools/statechart/outline'
import { planFor } from './casino-craps/moves'
import { planFullOdds } from './casino-craps/plans'
import { tableOf } from './casino-craps/rules'
import { USUAL_RULES } from './casino-craps/table-rules'
import { itemTexts, messageText as casinoText } from './casino-craps/wording'
import { messageText } from './craps/wording'

/** What must hold of the game for each reason to be true. */
const TRUTHS = [
  [
    /^Each card can be replaced only once/,
    ({ deal }, { position }) => deal.moves.some((move) => move.position === position),
  ],
  [/^A stake is on the table/, ({ stake }) => stake > 0],
  [/^No bet is on the table/, ({ bets }) => bets.length === 0],
  [/^A bet is on the table/, ({ bets }) => bets.length > 0],
  [/^The bets have not been changed/, ({ undo }) => undo.length === 0],
  [/more odds/, (game) => planFullOdds(tableOf(game)).length === 0],
  [/no winner to press/, (game) => planFor(game, { type: 'winners.press' }).length === 0],
  [/only after a 7/, ({ last }) => last.dice[0] + last.dice[1] !== 7],
  [/only for a new shooter/, ({ shooter }) => shooter.hand.rolls > 0],
  [
    /no bet that may come down/,
    ({ bets }) => bets.every(({ spot }) => /^(pass|come-\d+|small|tall|all|fire)$/.test(spot)),
  ],
  [/no roll to repeat/, ({ last }) => last === null],
  [/has begun, and must stay/, ({ point }, { spot }) => spot !== 'pass' || point !== null],
  [/only on the come-out/, ({ point }) => point !== null],
  [/need a point/, ({ point }) => point === null],
  [
    /need a bet on/,
    ({ bets }, { spot }) => bets.every((one) => one.spot !== spot.replace('-odds', '')),
  ],
  [/has its number/, ({ bets }, { spot }) => bets.some((one) => one.spot === spot)],
]

test.each(['cards', 'craps', 'casino-craps'])(
  '%s: every reason for a blocked button is true now',
  (id) => {
    const untrue = new Set()
    let blocked = 0
    const outline = outlineOf(MODELS[id].chart)
    forEveryStep(
      id,
      ({ after }) => {
        for (const { label, event, whyBlocked } of MODULES[id].controls(after.context)) {
          if (!event || availabilityOf(outline, after, event).status !== 'blocked') continue
          const [, isTrue] = TRUTHS.find(([words]) => words.test(whyBlocked)) ?? []
          if (!isTrue?.(after.context, event)) untrue.add(`${label}: ${whyBlocked}`)
          blocked += 1
        }
      },
      15,
    )
    expect([...untrue]).toEqual([])
    expect(blocked).toBeGreaterThan(0)
  },
)

test('before a first roll, craps names the amount that Roll will play', () => {
  let named = 0
  forEveryStep('craps', ({ before, event, after, reports: [report] }) => {
    const isFirstRoll = event.type === 'dice.roll' && /idle|come-out/.test(stateOf(before))
    if (!isFirstRoll || after.context.message.code === 'refused') return
    const played = formatMoney(report?.round.stake ?? after.context.stake)
    expect(/play (\$[\d,]*\d)|(\$[\d,]+) is staked/.exec(messageText(before))).toContain(played)
    named += 1
  })
  expect(named).toBeGreaterThan(100)
})

test('a win at craps says the gain, and a bad bet over a stake says why Roll will refuse', () => {
  const { send } = start(crapsChart, { input: { listed: rolls(7) } })
  expect(messageText(send('dice.roll'))).toContain('You gain $20.')
  expect(messageText(send('game.new', bet('600')))).toContain('most you can bet is $520')
})

test('the last roll still says that a bet was off after it is taken down', () => {
  const { send } = start(casinoCrapsChart, { input: { listed: rolls(7) } })
  send({ type: 'chip.place', spot: 'place-8', chip: 500 }, 'dice.roll')
  expect(itemTexts(send({ type: 'bet.remove', spot: 'place-8' }).context)).toEqual([
    'Place 8 was off',
  ])
})

test('the casino hints at a proper stake, and says why Repeat skipped a spot', () => {
  const { send } = start(casinoCrapsChart, { input: { listed: rolls(6, 7) } })
  const say = (...events) => casinoText(send(...events).context)
  const chip = (spot) => ({ type: 'chip.place', spot, chip: 500 })
  expect(say(chip('place-8'))).toBe('Place 8 now holds $5. Tip: $6 pays $7.')
  expect(say(chip('buy-4'))).toContain('$20 pays $39')
  expect(say(chip('place-9'))).not.toContain('Tip')
  expect(say('dice.roll', chip('come'), 'dice.roll', 'bets.repeat')).toContain(
    'Skipped Come (no point is on).',
  )
})

test.each([
  [2500, '$10 is under the $15 minimum'],
  [3000, 'Bet again.'],
])('from %i cents, a loss at a table with a minimum says “%s”', (money, words) => {
  const input = { money, rules: { ...USUAL_RULES, minimum: 15 }, listed: rolls(2) }
  const { send } = start(casinoCrapsChart, { input })
  expect(
    casinoText(send({ type: 'chip.place', spot: 'pass', chip: 500 }, 'dice.roll').context),
  ).toContain(words)
})

test('the casino asks for no chip that the money cannot put down', () => {
  const say = (input, ...events) =>
    casinoText(start(casinoCrapsChart, { input }).send(...events).context)
  expect(say({ money: 1000, rules: { ...USUAL_RULES, minimum: 15 } })).toContain('$15 minimum')
  expect(say({ money: 500 }, { type: 'chip.place', spot: 'pass', chip: 500 })).toBe(
    'Pass Line now holds $5. Press Roll.',
  )
})

test('a tag is exact under $10,000, and short from there', () => {
  expect([999_950, -1_000_000, 120_000_000].map(formatShortGain)).toEqual([
    '+$9,999.50',
    '−$10K',
    '+$1.2M',
  ])
})
