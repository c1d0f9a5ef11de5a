import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { and, assign, createMachine } from 'xstate'
import {
  all,
  analysisAfter,
  chartAfter,
  EDITS,
  LOSING,
  paying,
  setting,
  SETTLE,
  when,
} from '../../test-support/edits'
import { bet, SEEDED, start } from '../../test-support/play'
import { analyseStandard, checksumOfRules, oddsIn } from '../explorer/analysis'
import { lookUp } from '../explorer/position'
import { supervise } from '../explorer/supervise'
import { analysis as cardsAnalysis } from './cards/analysis.build'
import { FULL_DECK } from './cards/card'
import { editing as cards } from './cards/editing'
import { advise } from './cards/odds'
import { STANDARD_PLAN } from './cards/plan'
import { seenBefore } from './cards/rules'
import { solve } from './cards/solver'
import { analysis as casinoAnalysis } from './casino-craps/analysis.build'
import { editing as casino } from './casino-craps/editing'
import { analysis as crapsAnalysis } from './craps/analysis.build'
import { editing as craps } from './craps/editing'

const passLine = all(EDITS.onlySeven, EDITS.crapsLoses, EDITS.pays(2, 'first-roll', 'later-roll'))
const oddsAfter = (editing, change) => oddsIn(analysisAfter(editing, change))

test.each([
  [cards, cardsAnalysis],
  [craps, crapsAnalysis],
  [casino, casinoAnalysis],
])(
  'the prose of game %# is for its chart; if not, rewrite it, and then its proseChecksum',
  (editing, { rules }) => {
    expect(rules.problem ?? checksumOfRules(rules.value)).toBe(editing.proseChecksum)
  },
)

// The figures are from a solver that was written apart from this one.
test.each([
  ['one state and a counter', cards, EDITS.counter(2), '65.1019', '1.302038'],
  ['a counter of one', cards, EDITS.counter(1), '58.4173', '1.168345'],
  ['a counter of three', cards, EDITS.counter(3), '68.6299', '1.372599'],
  ['a way back to dealt', cards, EDITS.dealtAgain, '68.6299', '1.372599'],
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
  ['a game lost after three rolls', craps, EDITS.lostAfter(3), '35.8153', '0.870563'],
  ['one 7 forgiven', craps, EDITS.lives(1), '58.7794', '1.377530'],
  ['doubles paying 4', craps, EDITS.doubles(4), '46.5872', '1.181516'],
  [
    'a count of wins that no rule reads',
    craps,
    ({ top, won }) => (
      (top.context = { wins: 0 }),
      (won.entry = [setting({ wins: 'context.wins + 1' })])
    ),
    '46.5872',
    '1.085397',
  ],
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
        'round.start': [
          { guard: 'isBetValid', target: '#cards.in-round.replaced-once', actions: ['deal'] },
        ],
      }),
    'not all alike',
  ],
  [
    cards,
    (states) => {
      states['in-round'].after = { 2000: [SETTLE] }
      states['replaced-once'].after = { 1000: [{ target: 'dealt' }] }
    },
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
  [
    craps,
    (states) =>
      states['first-roll'].always.unshift({ guard: when('context.stake > 5000'), ...paying(9) }),
    'reads an amount of money',
  ],
  [
    craps,
    (states) =>
      states['later-roll'].always.unshift({ guard: when('context.rolls[0][0] === 3'), ...LOSING }),
    'earlier rolls',
  ],
  [
    craps,
    (states) => {
      states['later-roll'].always.splice(0, 3, {
        guard: when('context.rolls.length % 50 === 0'),
        ...LOSING,
      })
      states['first-roll'].always[2].actions = []
    },
    '“rolls.length”, which takes more than 40 values',
  ],
  [craps, (states) => (EDITS.lives(1)(states), delete states['first-roll'].entry), 'not all alike'],
  [
    cards,
    ({ dealt }) =>
      (dealt.on['card.replace'][0].guard = {
        type: 'and',
        params: { guards: ['isCardUnreplaced', when("context.deal.opening[0] !== 'AH'")] },
      }),
    'reads the cards',
  ],
  [craps, ({ point }) => point.on['dice.roll'][0].actions.push('roll'), 'more than once'],
])('where there is no exact figure, it says why (%#)', (editing, change, why) => {
  expect(oddsAfter(editing, change).problem).toContain(why)
})

describe('a chart in machines/, whose code is watched and not read', () => {
  /** The standard chart with a first branch in `later-roll`, as it would be written in its file. */
  function oddsWith(branch, fields = {}) {
    const { config, implementations } = craps.chart
    const later = config.states['later-roll']
    const states = {
      ...config.states,
      'later-roll': { ...later, always: later.always.toSpliced(...branch) },
    }
    states['first-roll'] = { ...states['first-roll'], entry: assign(fields) }
    const context = (args) => ({ ...config.context(args), ...fields })
    const guards = { ...implementations.guards, isLate: ({ context }) => context.rolls.length >= 3 }
    const chart = createMachine({ ...config, states, context }, { ...implementations, guards })
    const odds = oddsIn(analyseStandard({ ...craps, chart }))
    return odds.problem ?? odds.value.returns.toFixed(6)
  }

  test('has its count of rolls and its own fields explored', () => {
    expect(oddsWith([3, 0, { guard: 'isLate', ...LOSING }])).toBe('0.870563')
    const guard = and(['isSeven', ({ context }) => context.lives > 0])
    const actions = assign({ lives: ({ context }) => context.lives - 1 })
    expect(oddsWith([1, 0, { guard, target: 'point', actions }], { lives: 1 })).toBe('1.377530')
  })

  test('has no figure if it peeks, moves money by itself, or goes by something unseen', () => {
    const peek = ({ context }) => context.cup.generator[0] % 2 === 0
    expect(oddsWith([0, 0, { guard: peek, ...LOSING }])).toContain('reads “cup”')
    const actions = assign({ money: 99_00 })
    expect(oddsWith([3, 0, { target: 'point', actions }])).toContain('moves money outside a round')
    const guards = {
      ...craps.chart.implementations.guards,
      isEleven: ({ context: { dice } }) => dice[0] === 6,
    }
    const chart = craps.chart.provide({ guards })
    expect(oddsIn(analyseStandard({ ...craps, chart })).problem).toContain('Trial games')
  })
})

describe('at cards', () => {
  test('the standard chart is the game that the lab and the daily ten are built for', () => {
    expect(cardsAnalysis.solution.value.reviewPlan).toEqual(STANDARD_PLAN)
  })

  test('the general solver and the quick one agree on a dealt-down deck', () => {
    fc.assert(
      fc.property(
        fc.shuffledSubarray([...FULL_DECK], { minLength: 3, maxLength: 47 }),
        ([a, b, c, ...seen]) => {
          const knowledge = { opening: [a, b, c], moves: [], seen }
          expect(solve(STANDARD_PLAN, knowledge)).toEqual(advise(knowledge))
        },
      ),
      SEEDED,
    )
  })

  test('with three replacements the deck never runs short, and the coach always has an answer', () => {
    const { solution, fixedParams } = analysisAfter(cards, EDITS.threeReplacements)
    const { turns, positions } = solution.value
    const { send } = start(
      supervise(cards, chartAfter(cards, EDITS.threeReplacements), fixedParams),
      {
        input: { money: 1000_00 },
      },
    )
    const met = new Set()
    for (let round = 0; round < 120; round++) {
      met.add(send().context.deck.length)
      const dealt = send(bet('1'), 'round.start')
      const options = solve(turns[lookUp(cards, positions, dealt)].plan, {
        ...dealt.context.deal,
        seen: seenBefore(dealt.context),
      })
      expect(options.filter(({ chance }) => chance >= 0 && chance <= 1)).toHaveLength(4)
      const places = [1, 2, 3].slice(0, round % 7)
      expect(
        send(...places.map((position) => ({ type: 'card.replace', position }))).context.deal.moves,
      ).toHaveLength(places.length)
      send('round.result')
    }
    expect(met).toContain(8)
  })
})
