import { ALL_ROLLS, TOTALS } from '../../core/dice'
import type { Call } from './calls'
import type { TableRules } from './table-rules'
import { BOXES, NATURALS, type Box, type Point, type Ratio, type Terms } from './terms'

/** The totals that can be rolled the hard way, as a pair, for a hardway bet. */
export const HARDWAYS = [4, 6, 8, 10] as const

type LineBet = 'pass' | 'dont-pass' | 'come' | 'dont-come' | 'pass-odds' | 'dont-pass-odds'
type BoxBet =
  | 'come'
  | 'come-odds'
  | 'dont-come'
  | 'dont-come-odds'
  | 'place'
  | 'buy'
  | 'lay'
  | 'put'
  | 'put-odds'
type OneRollBet =
  | 'field'
  | 'any-seven'
  | 'any-craps'
  | 'two'
  | 'three'
  | 'eleven'
  | 'twelve'
  | 'horn'
  | 'world'
  | 'c-and-e'
  | `hop-${number}-${number}`
type BonusBet = 'small' | 'tall' | 'all' | 'fire'

/** A spot's public name: its `data-bet`. */
export type SpotId =
  | LineBet
  | `${BoxBet}-${Box}`
  | `hard-${(typeof HARDWAYS)[number]}`
  | `big-${6 | 8}`
  | OneRollBet
  | BonusBet

/** What each of the stickman's calls does to a bet. A call that is not listed leaves it where it is. */
export type OnCall = Partial<Record<Call, 'won' | 'lost'>>

/** All that `settle` knows of a bet, so a new bet needs no new code. */
export interface Spot {
  id: SpotId
  name: string
  /** When it takes chips. A `travelled` spot is only ever reached by a roll. */
  opens: 'always' | 'come-out' | 'point' | 'travelled' | 'after-seven' | 'new-shooter'
  /** For odds: the bet that they need. */
  backs?: SpotId
  /** Whether this is a contract bet, which can be taken down only while its spot is open. */
  isContract?: true
  /** A win is paid, and the stake stays. */
  staysUp?: true
  /** The table's minimum does not apply. */
  isCentre?: true
  /** Whether it works on a come-out roll, for a bet that the player may turn on or off. */
  comeOut?: 'on' | 'off'
  /** For a bet that the call decides. The totals in its terms are then only those that usually get each call. */
  onCall?: OnCall
  /** What the bet wins and loses on, and what it pays, while it is working. */
  terms(point: Point, rules: TableRules): Terms
}

const EVEN: Ratio = [1, 1]
const CRAPS = [2, 3, 12]
const TRUE_ODDS: Record<Box, Ratio> = {
  4: [2, 1],
  5: [3, 2],
  6: [6, 5],
  8: [6, 5],
  9: [3, 2],
  10: [2, 1],
}
const PLACE_ODDS: Record<Box, Ratio> = {
  4: [9, 5],
  5: [7, 5],
  6: [7, 6],
  8: [7, 6],
  9: [7, 5],
  10: [9, 5],
}
const THREE_FOUR_FIVE: Record<Box, number> = { 4: 3, 5: 4, 6: 5, 8: 5, 9: 4, 10: 3 }

const WITH_POINT: OnCall = { 'point-made': 'won', 'seven-out': 'lost' }
const AGAINST_POINT: OnCall = { 'point-made': 'lost', 'seven-out': 'won' }

const COMING: Terms = { pays: EVEN, wins: NATURALS, loses: CRAPS }
const NOT_COMING: Terms = { pays: EVEN, wins: [2, 3], loses: NATURALS, pushes: [12] }

const backing = (box: Box, pays = TRUE_ODDS[box]): Terms => ({ pays, wins: [box], loses: [7] })
const against = (box: Box, pays: Ratio = [TRUE_ODDS[box][1], TRUE_ODDS[box][0]]): Terms => ({
  pays,
  wins: [7],
  loses: [box],
})
const times = (box: Box, { odds }: TableRules): number =>
  odds === '345' ? THREE_FOUR_FIVE[box] : Number(odds)

function takeOdds(box: Point, rules: TableRules): Terms {
  return box ? { ...backing(box), multiple: [times(box, rules), 1] } : { pays: EVEN }
}

/** Enough to win what full odds could stake. */
function layOdds(box: Point, rules: TableRules): Terms {
  if (!box) return { pays: EVEN }
  const [risked, won] = TRUE_ODDS[box]
  return { ...against(box), multiple: [times(box, rules) * risked, won] }
}

function nextRoll(wins: number[], pays: Ratio, more: Partial<Terms> = {}): Terms {
  const loses = TOTALS.filter((total) => !wins.includes(total) && !more.pushes?.includes(total))
  return { pays, wins, loses, ...more }
}

function centre(id: OneRollBet, name: string, ...terms: Parameters<typeof nextRoll>): Spot {
  return { id, name, opens: 'always', isCentre: true, terms: () => nextRoll(...terms) }
}

function bonus(
  id: BonusBet,
  name: string,
  of: readonly number[],
  prizes: Record<number, number>,
): Spot {
  const [opens, what] =
    id === 'fire' ? (['new-shooter', 'points'] as const) : (['after-seven', 'totals'] as const)
  const terms = (point: Point): Terms => ({
    pays: [prizes[of.length] ?? 0, 1],
    loses: what === 'totals' || point ? [7] : [],
    gathers: { what, of, prizes },
  })
  return { id, name, opens, isContract: true, isCentre: true, terms }
}

function boxSpots(box: Box): Spot[] {
  const staying = { opens: 'always', staysUp: true } as const
  const odds = (kind: 'come' | 'dont-come' | 'put', name: string): Spot => ({
    id: `${kind}-odds-${box}`,
    name: `${name} odds ${box}`,
    opens: 'always',
    backs: `${kind}-${box}`,
    comeOut: kind === 'dont-come' ? 'on' : 'off',
    terms: (_, rules) => (kind === 'dont-come' ? layOdds : takeOdds)(box, rules),
  })
  return [
    {
      id: `come-${box}`,
      name: `Come ${box}`,
      opens: 'travelled',
      isContract: true,
      terms: () => backing(box, EVEN),
    },
    odds('come', 'Come'),
    {
      id: `dont-come-${box}`,
      name: `Don’t Come ${box}`,
      opens: 'travelled',
      terms: () => against(box, EVEN),
    },
    odds('dont-come', 'Don’t Come'),
    {
      id: `place-${box}`,
      name: `Place ${box}`,
      ...staying,
      comeOut: 'off',
      terms: () => backing(box, PLACE_ODDS[box]),
    },
    {
      id: `buy-${box}`,
      name: `Buy ${box}`,
      ...staying,
      comeOut: 'off',
      terms: () => ({ ...backing(box), commission: 'stake' }),
    },
    {
      id: `lay-${box}`,
      name: `Lay ${box}`,
      ...staying,
      comeOut: 'on',
      terms: () => ({ ...against(box), commission: 'win' }),
    },
    { id: `put-${box}`, name: `Put ${box}`, opens: 'point', terms: () => backing(box, EVEN) },
    odds('put', 'Put'),
  ]
}

/** Every spot, those that a bet can only travel to included. */
export const ALL_SPOTS: readonly Spot[] = [
  {
    id: 'pass',
    name: 'Pass Line',
    opens: 'come-out',
    isContract: true,
    onCall: { natural: 'won', craps: 'lost', ...WITH_POINT },
    terms: (point) => (point ? backing(point, EVEN) : COMING),
  },
  {
    id: 'pass-odds',
    name: 'Pass odds',
    opens: 'point',
    backs: 'pass',
    onCall: WITH_POINT,
    terms: takeOdds,
  },
  {
    id: 'dont-pass',
    name: 'Don’t Pass',
    opens: 'come-out',
    onCall: { natural: 'lost', craps: 'won', ...AGAINST_POINT },
    terms: (point) => (point ? against(point, EVEN) : NOT_COMING),
  },
  {
    id: 'dont-pass-odds',
    name: 'Don’t Pass odds',
    opens: 'point',
    backs: 'dont-pass',
    onCall: AGAINST_POINT,
    terms: layOdds,
  },
  { id: 'come', name: 'Come', opens: 'point', terms: () => ({ ...COMING, travels: 'come' }) },
  {
    id: 'dont-come',
    name: 'Don’t Come',
    opens: 'point',
    terms: () => ({ ...NOT_COMING, travels: 'dont-come' }),
  },
  {
    id: 'field',
    name: 'Field',
    opens: 'always',
    terms: (_, { field }) =>
      nextRoll([2, 3, 4, 9, 10, 11, 12], EVEN, {
        bonus: { 2: [2, 1], 12: [field === 'triple' ? 3 : 2, 1] },
      }),
  },
  ...BOXES.flatMap(boxSpots),
  ...([6, 8] as const).map((box): Spot => ({
    id: `big-${box}`,
    name: `Big ${box}`,
    opens: 'always',
    terms: () => backing(box, EVEN),
  })),
  ...HARDWAYS.map((box): Spot => ({
    id: `hard-${box}`,
    name: `Hard ${box}`,
    opens: 'always',
    staysUp: true,
    isCentre: true,
    comeOut: 'off',
    terms: () => ({ ...backing(box, [box === 4 || box === 10 ? 7 : 9, 1]), face: box / 2 }),
  })),
  centre('any-seven', 'Any seven', [7], [4, 1]),
  centre('any-craps', 'Any craps', CRAPS, [7, 1]),
  centre('two', 'Two', [2], [30, 1]),
  centre('three', 'Three', [3], [15, 1]),
  centre('eleven', 'Eleven', [11], [15, 1]),
  centre('twelve', 'Twelve', [12], [30, 1]),
  centre('horn', 'Horn', [...CRAPS, 11], [3, 1], { bonus: { 2: [27, 4], 12: [27, 4] } }),
  centre('world', 'World', [...CRAPS, 11], [11, 5], {
    bonus: { 2: [26, 5], 12: [26, 5] },
    pushes: [7],
  }),
  centre('c-and-e', 'C and E', [...CRAPS, 11], [3, 1], { bonus: { 11: [7, 1] } }),
  ...ALL_ROLLS.filter(([a, b]) => a <= b).map(([a, b]) =>
    centre(`hop-${a}-${b}`, `Hop ${a}-${b}`, [a + b], [a === b ? 30 : 15, 1], { face: a }),
  ),
  bonus('small', 'Small', [2, 3, 4, 5, 6], { 5: 30 }),
  bonus('tall', 'Tall', [8, 9, 10, 11, 12], { 5: 30 }),
  bonus(
    'all',
    'All',
    TOTALS.filter((total) => total !== 7),
    { 10: 150 },
  ),
  { ...bonus('fire', 'Fire', BOXES, { 4: 24, 5: 249, 6: 999 }), onCall: { 'seven-out': 'lost' } },
]

// An object and not a Map: its keys are interned, so every comparison of two ids is then quick.
const BY_ID = Object.fromEntries(ALL_SPOTS.map((spot) => [spot.id, spot]))

/** Whether a name from outside is a spot's. */
export function isSpotId(name: unknown): name is SpotId {
  return typeof name === 'string' && Object.hasOwn(BY_ID, name)
}

/** Looks a spot up by its public name. */
export function spotOf(id: SpotId): Spot {
  const spot = BY_ID[id]
  if (!spot) throw new RangeError(`No spot is named ${id}`)
  return spot
}

/** Each set of rules' terms, by spot and then by point, kept as they are met. */
const known = new WeakMap<TableRules, Map<SpotId, Terms[]>>()

/** The terms that a spot is on at a table, if its bet is working. */
export function termsOf(id: SpotId, { point, rules }: { point: Point; rules: TableRules }): Terms {
  let bySpot = known.get(rules)
  if (!bySpot) known.set(rules, (bySpot = new Map()))
  let byPoint = bySpot.get(id)
  if (!byPoint) bySpot.set(id, (byPoint = []))
  return (byPoint[point ?? 0] ??= spotOf(id).terms(point, rules))
}
