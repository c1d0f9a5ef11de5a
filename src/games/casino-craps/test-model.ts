import { casinoCrapsChart, type CasinoEvent } from '../../../machines/casino-craps'
import type { TestModel } from '../test-model'
import { controls, FIRST_CHIP, questionFor } from './controls'
import { parseLink } from './link'
import { SPREADS, type Spread } from './plans'
import { CHIPS } from './rules'
import { ALL_SPOTS, type SpotId } from './spots'
import { USUAL_RULES } from './table-rules'

const SPOTS = ALL_SPOTS.map(({ id }) => id)
const LINE: SpotId[] = ['pass', 'pass-odds', 'dont-pass', 'dont-pass-odds', 'come', 'dont-come']
const PLACES: SpotId[] = ['place-6', 'buy-4', 'lay-5', 'hard-8']
const ODDS = ALL_SPOTS.filter(({ backs }) => backs).map(({ id }) => id)

/** `place-N` for every Place bet. */
const familyOf = (spot: SpotId): string => spot.replace(/\d+/g, 'N')

function chipsOn(spots: SpotId[]): CasinoEvent[] {
  return spots.flatMap((spot) => CHIPS.map((chip) => ({ type: 'chip.place', spot, chip })))
}

/** Line bets and odds come up more often than their share, since they depend on each other. */
export const model: TestModel<typeof casinoCrapsChart> = {
  chart: casinoCrapsChart,
  controls,
  questionFor,
  parseLink,
  random: {
    dollars: [5.5, 100, 1000, 100_000],
    events: [
      [5, chipsOn(SPOTS)],
      [7, chipsOn(LINE)],
      [10, chipsOn(ODDS)],
      [1, SPOTS.map((spot) => ({ type: 'bet.remove', spot }))],
      [1, LINE.map((spot) => ({ type: 'bet.remove', spot }))],
      [1, SPOTS.map((spot) => ({ type: 'spot.explain', spot }))],
      [
        1,
        [...LINE, ...PLACES].flatMap((spot) =>
          [1_00, 6_00].map((amount) => ({ type: 'bet.reduce', spot, amount })),
        ),
      ],
      [
        1,
        [...ODDS, ...PLACES].flatMap((spot) =>
          [true, false].map((isOn) => ({ type: 'bet.turn', spot, isOn })),
        ),
      ],
      [
        1,
        (Object.keys(SPREADS) as Spread[]).map((spread) => ({
          type: 'numbers.place',
          spread,
          unit: 15_00,
        })),
      ],
      [1, [{ type: 'odds.full' }]],
      [2, [{ type: 'winners.press' }]],
      [
        1,
        [
          {
            type: 'rules.set',
            rules: { ...USUAL_RULES, odds: '10', commission: 'upfront', minimum: 10 },
          },
        ],
      ],
      [10, [{ type: 'dice.roll' }]],
      [2, [{ type: 'chip.undo' }]],
      [2, [{ type: 'bets.repeat' }]],
      [1, [{ type: 'bets.clear' }]],
      [1, [{ type: 'account.reset' }]],
    ],
  },
  walks: {
    links: [
      'seed=a&money=7&dice=34,33,33,34',
      'seed=a&money=6&dice=33,34',
      'seed=a&money=6&dice=34',
      'seed=a&money=5&dice=34',
      'seed=b&money=5&dice=34',
      'seed=a&money=20&dice=12,33,45,33',
      'seed=a&money=20&dice=33,34',
      'seed=a&money=60&bet=5&dice=33,45,44,34',
      'seed=a&money=5&bet=5&dice=33,34',
      'seed=a&money=5&bet=5&dice=33',
    ],
    isWorthTrying(event, { bets, point }) {
      if (event.type === 'spot.explain') return event.spot === (point ? 'pass' : 'come')
      if (event.type === 'numbers.place')
        return event.spread === 'inside' && event.unit === FIRST_CHIP && bets.length < 2
      if (event.type === 'bet.reduce' || event.type === 'bet.turn' || event.type === 'bet.remove')
        return event.spot === bets.at(-1)?.spot
      if (event.type !== 'chip.place') return true
      return event.spot === 'field' && bets.every(({ stake }) => stake <= FIRST_CHIP)
    },
    summary: ({ bets, cup, earlier, money }) => [
      [...new Set(bets.map(({ spot }) => familyOf(spot)))].sort(),
      cup.listed.length,
      earlier.length > 0,
      money < FIRST_CHIP,
    ],
    isSpent: ({ cup }) => cup.listed.length === 0,
  },
  tours: {
    // The second goes broke, which closes the spots that are otherwise always open.
    links: ['seed=a&dice=33,45', 'seed=a&money=5&bet=5&dice=66'],
    kinds: [
      ...new Set(
        ALL_SPOTS.flatMap(({ id, opens }) => [
          `${familyOf(id)}, closed`,
          ...(opens === 'travelled' ? [] : [`${familyOf(id)}, open`]),
        ]),
      ),
    ],
    kindOf(event) {
      if (event.type === 'chip.place') return `${familyOf(event.spot)}, open`
      return event.type === 'spot.explain' ? `${familyOf(event.spot)}, closed` : undefined
    },
    onward: { type: 'dice.roll' },
  },
}
