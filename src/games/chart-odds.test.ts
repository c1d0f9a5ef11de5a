import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { all, chartAfter, EDITS } from '../../test-support/edits'
import { bet, SEEDED, start } from '../../test-support/play'
import { FULL_DECK } from './cards/card'
import { MOST_REPLACEMENTS } from './cards/deal'
import { editing as cards } from './cards/editing'
import { advise } from './cards/odds'
import { planFrom, planOf } from './cards/plan'
import { seenBefore } from './cards/rules'
import { solve } from './cards/solver'
import { editing as craps } from './craps/editing'

const SETTLE = { target: '#cards.settling', actions: ['settle', 'reportRound'] }
const passLine = all(EDITS.onlySeven, EDITS.crapsLoses, EDITS.pays(2, 'first-roll', 'later-roll'))
const oddsAfter = (editing, change) => editing.oddsOf(chartAfter(editing, change))

// The figures are from a solver that was written apart from this one.
test.each([
  ['cards as it is', cards, all(), '65.1019', '1.302038'],
  ['one replacement', cards, EDITS.oneReplacement, '58.4173', '1.168345'],
  ['three replacements', cards, EDITS.threeReplacements, '68.6299', '1.372599'],
  ['the player wins ties', cards, EDITS.ties('player'), '68.4379', '1.368758'],
  ['ties push', cards, EDITS.ties('push'), '65.1014', '1.335376'],
  [
    'a result that shows itself',
    cards,
    (states) => (states['replaced-twice'].always = [SETTLE]),
    '65.1019',
    '1.302038',
  ],
  [
    'a round that a timer settles',
    cards,
    (states) => (states['in-round'].after = { 5000: [SETTLE] }),
    '65.1019',
    '1.302038',
  ],
  ['craps as it is', craps, all(), '46.5872', '1.085397'],
  ['only a 7 loses', craps, EDITS.onlySeven, '51.4755', '1.211956'],
  ['2, 3 and 12 lose', craps, EDITS.crapsLoses, '44.8588', '1.052661'],
  ['a Natural pays 2', craps, EDITS.pays(2, 'first-roll'), '46.5872', '0.863174'],
  ['the real Pass Line', craps, passLine, '49.2929', '0.985859'],
  [
    'dice that a timer rolls',
    craps,
    ({ point }) => ((point.after = { 900: point.on['dice.roll'] }), delete point.on),
    '46.5872',
    '1.085397',
  ],
])('with %s, the odds are exact', (_, editing, change, chance, returns) => {
  const { value } = oddsAfter(editing, change)
  expect([(100 * value.chance).toFixed(4), value.returns.toFixed(6)]).toEqual([chance, returns])
})

test('a way to give up is taken wherever it returns more', () => {
  const surrender = ({ point }) =>
    (point.on['game.new'] = [
      { target: 'ended.won', actions: [{ type: 'payWin', params: { pays: 0.7 } }, 'reportRound'] },
    ])
  // On the Pass Line a Point of 4 or 10 is worth 2/3, and so is given up.
  const { returns } = oddsAfter(craps, all(passLine, surrender)).value
  expect(returns).toBeCloseTo((2 * 244) / 495 + (6 / 36) * (0.7 - 2 / 3), 12)
})

test.each([
  [cards, (states) => delete states['in-round'].on, 'never be settled'],
  [cards, ({ dealt }) => (dealt.on['round.start'] = [{ actions: ['deal'] }]), 'deal new cards'],
  [
    cards,
    ({ evaluated }) =>
      (evaluated.on = {
        'round.start': [{ target: '#cards.in-round.replaced-once', actions: ['deal'] }],
      }),
    'not all alike',
  ],
  [
    cards,
    (states) => (states['in-round'].after = { 1000: [{ actions: ['refuseBet'] }], 2000: [SETTLE] }),
    'depends on the clock',
  ],
  [craps, (states) => states['later-roll'].always.splice(0, 3), 'without ever being decided'],
  [
    craps,
    (states) =>
      states['first-roll'].always.unshift({
        guard: 'isOutOfMoney',
        target: 'ended.won',
        actions: ['payWin', 'reportRound'],
      }),
    'goes by the money left',
  ],
  [craps, ({ point }) => point.on['dice.roll'][0].actions.push('roll'), 'more than once'],
  [
    craps,
    ({ point }) => (point.on['dice.roll'][0].guard = { type: 'not', params: { guard: 'isSeven' } }),
    'earlier roll',
  ],
])('where there is no exact figure, it says why (%#)', (editing, change, why) => {
  expect(oddsAfter(editing, change).problem).toContain(why)
})

describe('at cards', () => {
  test('the standard chart is the game that the lab and the daily ten are built for', () => {
    expect(planOf(cards.chart).value).toEqual(Array(MOST_REPLACEMENTS + 1).fill('dealer'))
  })

  test('a replacement that settles and deals again does not set the plan asking for itself', () => {
    const chart = chartAfter(cards, (states) => {
      states['replaced-twice'].always = [SETTLE]
      delete states['in-round'].on
      states.evaluated.always = [
        { guard: 'isBetValid', target: '#cards.in-round', actions: ['deal'] },
      ]
    })
    expect(planOf(chart).problem).toContain('deal new cards')
  })

  test('the general solver and the quick one agree on a dealt-down deck', () => {
    fc.assert(
      fc.property(
        fc.shuffledSubarray([...FULL_DECK], { minLength: 3, maxLength: 47 }),
        ([a, b, c, ...seen]) => {
          const knowledge = { opening: [a, b, c], moves: [], seen }
          expect(solve(planOf(cards.chart).value, knowledge)).toEqual(advise(knowledge))
        },
      ),
      SEEDED,
    )
  })

  test('with three replacements the deck never runs short, and the coach always has an answer', () => {
    const { send } = start(chartAfter(cards, EDITS.threeReplacements), {
      input: { money: 1000_00 },
    })
    const met = new Set()
    for (let round = 0; round < 120; round++) {
      met.add(send().context.deck.length)
      const dealt = send(bet('1'), 'round.start')
      const options = solve(planFrom(dealt).value, {
        ...dealt.context.deal,
        seen: seenBefore(dealt.context),
      })
      expect(options.filter(({ chance }) => chance >= 0 && chance <= 1)).toHaveLength(4)
      const positions = [1, 2, 3].slice(0, round % 7)
      expect(
        send(...positions.map((position) => ({ type: 'card.replace', position }))).context.deal
          .moves,
      ).toHaveLength(positions.length)
      send('round.result')
    }
    expect(met).toContain(8)
  })
})
