// Best play under any plan. odds.ts does the standard plan alone, at the speed that the lab needs.
import type { Odds } from '../../explorer/analysis'
import { FULL_DECK } from './card'
import { playerHand } from './deal'
import { placeOf, SCORE_COUNT, WORTHS } from './dealer-hands'
import { advise, FULL_COUNTS, orderings, unseenCards } from './odds'
import type { Choice, Knowledge, Option } from './odds'
import { depthOf, planAfter, STANDARD_PLAN, type DecisionTree } from './plan'
import { worthOf } from './score'

/** Counts of futures: those that win, and the stakes that come back in all of them. Whole numbers keep it exact. */
type Futures = readonly [wins: number, stakes: number]

const WORTH_LIST = FULL_COUNTS.map((_, worth) => worth)
const TRIPLES = WORTH_LIST.flatMap((a) =>
  WORTH_LIST.slice(a).flatMap((b) => WORTH_LIST.slice(b).map((c) => [a, b, c] as const)),
)

/** How many hands have these three worths, given in rising order. */
function waysTo(counts: readonly number[], [a, b, c]: readonly [number, number, number]): number {
  const [first = 0, second = 0, third = 0] = [counts[a], counts[b], counts[c]]
  if (a === c) return orderings(first, 3) / 6
  if (a === b) return (orderings(first, 2) / 2) * third
  return b === c ? first * (orderings(second, 2) / 2) : first * second * third
}

const better = (one: Futures, other: Futures): Futures =>
  (other[1] - one[1] || other[0] - one[0]) > 0 ? other : one

/** Searches every draw from some unseen cards, which it counts by worth. */
class Solver {
  /** By the cards drawn: for each score, how many of the dealer's hands are below it. */
  private readonly dealers = new Map<number, number[]>()
  private drawn = 0
  private unseen: number

  /** `counts` is changed as it goes, and put back. `depth` is the most replacements that are left. */
  constructor(
    private readonly counts: number[],
    private readonly depth: number,
  ) {
    this.unseen = counts.reduce((sum, count) => sum + count)
  }

  /** Takes a card of this worth out of the unseen ones, or with -1 puts it back. */
  draw(worth: number, cards = 1): void {
    this.counts[worth] = (this.counts[worth] ?? 0) - cards
    this.unseen -= cards
    this.drawn += cards * 7 ** worth
  }

  /** What a tally comes to. */
  odds([wins, stakes]: Futures): Odds {
    const futures = orderings(this.unseen, 3 + this.depth) / 6
    return { chance: wins / futures, returns: stakes / futures }
  }

  /** Standing under a plan, after this many more replacements. Where that is not allowed, anything else is better. */
  stand([a = 0, b = 0, c = 0]: readonly number[], { tie }: DecisionTree, made: number): Futures {
    if (!tie) return [-1, -1]
    const [below, place] = [this.dealer(), placeOf(a, b, c)]
    const [beaten = 0, unbeaten = 0] = [below[place], below[place + 1]]
    const undrawn = orderings(this.unseen - 3, this.depth - made)
    const wins = tie === 'player' ? unbeaten : beaten
    return [wins * undrawn, (tie === 'push' ? beaten + unbeaten : 2 * wins) * undrawn]
  }

  /** Making one of a plan's draws, and then playing best. */
  replace(
    hand: readonly number[],
    { position, then }: DecisionTree['draws'][number],
    made: number,
  ): Futures {
    const next = [...hand]
    let [wins, stakes] = [0, 0]
    for (const worth of WORTH_LIST) {
      const count = this.counts[worth]
      if (!count) continue
      next[position - 1] = worth
      this.draw(worth)
      const tally = this.best(next, then, made + 1)
      this.draw(worth, -1)
      wins += count * tally[0]
      stakes += count * tally[1]
    }
    return [wins, stakes]
  }

  /** The move that returns most, and among equals the one that wins most often. */
  best(hand: readonly number[], plan: DecisionTree, made: number): Futures {
    let most = this.stand(hand, plan, made)
    for (const draw of plan.draws) most = better(most, this.replace(hand, draw, made))
    return most
  }

  private dealer(): number[] {
    let below = this.dealers.get(this.drawn)
    if (below) return below
    const hands = Array<number>(SCORE_COUNT + 1).fill(0)
    for (const triple of TRIPLES) {
      const above = placeOf(...triple) + 1
      hands[above] = (hands[above] ?? 0) + waysTo(this.counts, triple)
    }
    let total = 0
    below = hands.map((count) => (total += count))
    this.dealers.set(this.drawn, below)
    return below
  }
}

/** Every move that a plan allows from here, in the plan's order, with standing first if it is one. */
export function solve(plan: DecisionTree, knowledge: Knowledge): Option[] {
  const unseen = unseenCards(knowledge).map(worthOf)
  const solver = new Solver(
    Array.from({ length: WORTHS }, (_, worth) => unseen.filter((one) => one === worth).length),
    depthOf(plan),
  )
  const hand = playerHand(knowledge).map(worthOf)
  const moves = plan.draws.map((draw): [Choice, Futures] => [
    draw.position,
    solver.replace(hand, draw, 0),
  ])
  if (plan.tie) moves.unshift(['stand', solver.stand(hand, plan, 0)])
  const most = Math.max(...moves.map(([, [, stakes]]) => stakes))
  return moves.map(([choice, tally]) => ({
    choice,
    ...solver.odds(tally),
    isBest: tally[1] === most,
  }))
}

/** Every move that a plan allows, by the quicker search if that is the standard plan. With no plan, it is. */
export function adviseOn(plan: DecisionTree | undefined, knowledge: Knowledge): Option[] {
  const standard = planAfter(
    STANDARD_PLAN,
    knowledge.moves.map(({ position }) => position),
  )
  const isStandard = !plan || plan === standard || JSON.stringify(plan) === JSON.stringify(standard)
  return isStandard ? advise(knowledge) : solve(plan, knowledge)
}

/** Every order of a hand's three places. */
const ORDERS = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
] as const

/** A text that is the same for two plans if they are, once the places are put in this order. */
function shapeOf({ tie, draws }: DecisionTree, order: readonly number[]): string {
  const later = draws.map(({ position, then }) => `${order[position - 1]}${shapeOf(then, order)}`)
  return `(${tie} ${later.sort().join()})`
}

function searchEveryHand(plan: DecisionTree): Odds {
  const solver = new Solver([...FULL_COUNTS], depthOf(plan))
  // Most plans treat the three places alike, and then one order of each hand stands for all six.
  const isEven = new Set(ORDERS.map((order) => shapeOf(plan, order))).size === 1
  const orders = isEven ? ORDERS.slice(0, 1) : ORDERS
  const hands = (orderings(FULL_DECK.length, 3) / 6) * orders.length
  const total = { chance: 0, returns: 0 }
  for (const hand of TRIPLES) {
    const share = waysTo(FULL_COUNTS, hand) / hands
    for (const worth of hand) solver.draw(worth)
    for (const order of orders) {
      const { chance, returns } = solver.odds(
        solver.best(
          order.map((place) => hand[place]),
          plan,
          0,
        ),
      )
      total.chance += share * chance
      total.returns += share * returns
    }
    for (const worth of hand) solver.draw(worth, -1)
  }
  return total
}

/** Most edits leave the plan as it was, and there are few plans in all. */
const oddsKnown = new Map<string, Odds>()

/** A whole round's odds on a fresh deck. */
export function oddsOf(plan: DecisionTree): Odds {
  const key = JSON.stringify(plan)
  const odds = oddsKnown.get(key) ?? searchEveryHand(plan)
  oddsKnown.set(key, odds)
  return odds
}
