import { TOTALS } from '../../core/dice'

/** The totals that can be a point, and that have a box on the layout. */
export const BOXES = [4, 5, 6, 8, 9, 10] as const

/** The totals that can be rolled the hard way, as a pair, for a hardway bet. */
export const HARDWAYS = [4, 6, 8, 10] as const

/** A total that can be the point: 4, 5, 6, 8, 9 or 10. */
export type Box = (typeof BOXES)[number]

/** The table's point: null on the come-out. */
export type Point = Box | null

type LineBet = 'pass' | 'dont-pass' | 'come' | 'dont-come' | 'pass-odds' | 'dont-pass-odds'
type BoxBet = 'come' | 'come-odds' | 'dont-come' | 'dont-come-odds' | 'place' | 'buy' | 'lay'
type OneRollBet = 'field' | 'any-seven' | 'any-craps' | 'two' | 'three' | 'eleven' | 'twelve'

/** A spot's public name: its `data-bet`. */
export type SpotId = LineBet | `${BoxBet}-${Box}` | `hard-${(typeof HARDWAYS)[number]}` | OneRollBet

/** `[7, 6]` pays 7 for every 6 staked. */
type Ratio = readonly [number, number]

/** What the totals do to a bet. A total that is not listed leaves it where it is. */
export interface Terms {
  pays: Ratio
  wins?: readonly number[]
  loses?: readonly number[]
  pushes?: readonly number[]
  /** The bet is off, and is handed back. */
  returns?: readonly number[]
  /** The totals that pay twice as much. */
  doubles?: readonly number[]
  /** A winning total loses unless it is a pair. */
  hard?: true
  /** The house takes 5% of this on a win. */
  commission?: 'stake' | 'win'
  /** Any box number sends the bet to that box, under this name. */
  travels?: 'come' | 'dont-come'
  /** For odds: the most that may be bet, as a multiple of the bet that they back. */
  multiple?: number
}

/** All that `settle` knows of a bet, so a new bet needs no new code. */
export interface Spot {
  id: SpotId
  name: string
  /** When it takes chips. A `travelled` spot is only ever reached by a roll. */
  opens: 'always' | 'come-out' | 'point' | 'travelled'
  /** For odds: the bet that they need. */
  backs?: SpotId
  /** It cannot be taken down once it has its point. */
  isContract?: true
  /** A win is paid, and the stake stays. */
  staysUp?: true
  /** Indexed by the point, with 0 for the come-out. */
  terms: readonly Terms[]
}

/** The totals that win a Pass or Come bet at once. */
export const NATURALS: readonly number[] = [7, 11]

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
const ODDS_MULTIPLE: Record<Box, number> = { 4: 3, 5: 4, 6: 5, 8: 5, 9: 4, 10: 3 }
const LAY_MULTIPLE = 6

const COMING: Terms = { pays: EVEN, wins: NATURALS, loses: CRAPS }
const NOT_COMING: Terms = { pays: EVEN, wins: [2, 3], loses: NATURALS, pushes: [12] }

const backing = (box: Box, pays = TRUE_ODDS[box]): Terms => ({ pays, wins: [box], loses: [7] })
const against = (box: Box, pays: Ratio = [TRUE_ODDS[box][1], TRUE_ODDS[box][0]]): Terms => ({
  pays,
  wins: [7],
  loses: [box],
})
const takeOdds = (box: Box): Terms => ({ ...backing(box), multiple: ODDS_MULTIPLE[box] })
const layOdds = (box: Box): Terms => ({ ...against(box), multiple: LAY_MULTIPLE })

/** Narrows a total to a box number. */
export function isBox(total: number): total is Box {
  return total >= 4 && total <= 10 && total !== 7
}

function byPoint(comeOut: Terms, pointOn: (point: Box) => Terms = () => comeOut): Terms[] {
  return Array.from({ length: 11 }, (_, point) => (isBox(point) ? pointOn(point) : comeOut))
}

function offOnComeOut(terms: Terms, returns: number[] = []): Terms[] {
  return byPoint({ ...terms, wins: [], loses: [], returns }, () => terms)
}

function oneRoll(
  id: OneRollBet,
  name: string,
  wins: number[],
  pays: number,
  doubles: number[] = [],
): Spot {
  const loses = TOTALS.filter((total) => !wins.includes(total))
  return { id, name, opens: 'always', terms: byPoint({ pays: [pays, 1], wins, loses, doubles }) }
}

function boxSpots(box: Box): Spot[] {
  const staying = { opens: 'always', staysUp: true } as const
  return [
    {
      id: `come-${box}`,
      name: `Come ${box}`,
      opens: 'travelled',
      isContract: true,
      terms: byPoint(backing(box, EVEN)),
    },
    {
      id: `come-odds-${box}`,
      name: `Come odds ${box}`,
      opens: 'always',
      backs: `come-${box}`,
      terms: offOnComeOut(takeOdds(box), [box, 7]),
    },
    {
      id: `dont-come-${box}`,
      name: `Don’t Come ${box}`,
      opens: 'travelled',
      terms: byPoint(against(box, EVEN)),
    },
    {
      id: `dont-come-odds-${box}`,
      name: `Don’t Come odds ${box}`,
      opens: 'always',
      backs: `dont-come-${box}`,
      terms: byPoint(layOdds(box)),
    },
    {
      id: `place-${box}`,
      name: `Place ${box}`,
      ...staying,
      terms: offOnComeOut(backing(box, PLACE_ODDS[box])),
    },
    {
      id: `buy-${box}`,
      name: `Buy ${box}`,
      ...staying,
      terms: offOnComeOut({ ...backing(box), commission: 'stake' }),
    },
    {
      id: `lay-${box}`,
      name: `Lay ${box}`,
      ...staying,
      terms: byPoint({ ...against(box), commission: 'win' }),
    },
  ]
}

/** Every spot, those that a bet can only travel to included. */
export const ALL_SPOTS: readonly Spot[] = [
  {
    id: 'pass',
    name: 'Pass Line',
    opens: 'come-out',
    isContract: true,
    terms: byPoint(COMING, (point) => backing(point, EVEN)),
  },
  {
    id: 'pass-odds',
    name: 'Pass odds',
    opens: 'point',
    backs: 'pass',
    terms: byPoint({ pays: EVEN }, takeOdds),
  },
  {
    id: 'dont-pass',
    name: 'Don’t Pass',
    opens: 'come-out',
    terms: byPoint(NOT_COMING, (point) => against(point, EVEN)),
  },
  {
    id: 'dont-pass-odds',
    name: 'Don’t Pass odds',
    opens: 'point',
    backs: 'dont-pass',
    terms: byPoint({ pays: EVEN }, layOdds),
  },
  { id: 'come', name: 'Come', opens: 'point', terms: byPoint({ ...COMING, travels: 'come' }) },
  {
    id: 'dont-come',
    name: 'Don’t Come',
    opens: 'point',
    terms: byPoint({ ...NOT_COMING, travels: 'dont-come' }),
  },
  oneRoll('field', 'Field', [2, 3, 4, 9, 10, 11, 12], 1, [2, 12]),
  ...BOXES.flatMap(boxSpots),
  ...HARDWAYS.map((box): Spot => ({
    id: `hard-${box}`,
    name: `Hard ${box}`,
    opens: 'always',
    staysUp: true,
    terms: offOnComeOut({ ...backing(box, [box === 4 || box === 10 ? 7 : 9, 1]), hard: true }),
  })),
  oneRoll('any-seven', 'Any seven', [7], 4),
  oneRoll('any-craps', 'Any craps', CRAPS, 7),
  oneRoll('two', 'Two', [2], 30),
  oneRoll('three', 'Three', [3], 15),
  oneRoll('eleven', 'Eleven', [11], 15),
  oneRoll('twelve', 'Twelve', [12], 30),
]

const BY_ID = new Map(ALL_SPOTS.map((spot) => [spot.id, spot]))

/** Whether a name from outside is a spot's. */
export function isSpotId(name: unknown): name is SpotId {
  return BY_ID.has(name as SpotId)
}

/** Looks a spot up by its public name. */
export function spotOf(id: SpotId): Spot {
  const spot = BY_ID.get(id)
  if (!spot) throw new RangeError(`No spot is named ${id}`)
  return spot
}

/** The terms that a spot is on while the table has this point. */
export function termsOf({ terms }: Spot, point: Point): Terms {
  return terms[point ?? 0] ?? { pays: EVEN }
}
