// Best play under any plan. odds.ts does the standard plan alone, at the speed that the lab needs.
import type { Odds } from '../what-if'
import { FULL_DECK } from './card'
import { isReplaced, MOST_REPLACEMENTS, playerHand, POSITIONS } from './deal'
import { placeOf, SCORE_COUNT, WORTHS } from './dealer-hands'
import { advise, FULL_COUNTS, orderings, unseenCards } from './odds'
import type { Choice, Knowledge, Option } from './odds'
import type { Plan } from './plan'
import { worthOf } from './score'

/** Counts of futures: those that win, and the stakes that come back in all of them. Whole numbers keep it exact. */
type Tally = readonly [wins: number, stakes: number]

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

const better = (one: Tally, other: Tally): Tally =>
  (other[1] - one[1] || other[0] - one[0]) > 0 ? other : one

/** Searches every draw from some unseen cards, which it counts by worth. */
class Solver {
  /** By the cards drawn: for each score, how many of the dealer's hands are below it. */
  private readonly dealers = new Map<number, number[]>()
  private drawn = 0
  private unseen: number

  /** `counts` is changed as it goes, and put back. */
  constructor(
    private readonly counts: number[],
    private readonly plan: Plan,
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
  odds([wins, stakes]: Tally): Odds {
    const futures = orderings(this.unseen, 2 + this.plan.length) / 6
    return { chance: wins / futures, returns: stakes / futures }
  }

  /** Standing after this many more replacements. Where that is not allowed, anything else is better. */
  stand([a = 0, b = 0, c = 0]: readonly number[], made: number): Tally {
    const tie = this.plan[made]
    if (!tie) return [-1, -1]
    const [below, place] = [this.dealer(), placeOf(a, b, c)]
    const [beaten = 0, unbeaten = 0] = [below[place], below[place + 1]]
    const undrawn = orderings(this.unseen - 3, this.plan.length - 1 - made)
    const wins = tie === 'player' ? unbeaten : beaten
    return [wins * undrawn, (tie === 'push' ? beaten + unbeaten : 2 * wins) * undrawn]
  }

  /** Replacing one of the `open` cards, and then playing best. */
  replace(hand: readonly number[], open: readonly number[], index: number, made: number): Tally {
    const [next, stillOpen] = [[...hand], open.filter((one) => one !== index)]
    let [wins, stakes] = [0, 0]
    for (const worth of WORTH_LIST) {
      const count = this.counts[worth]
      if (!count) continue
      next[index] = worth
      this.draw(worth)
      const tally = this.best(next, stillOpen, made + 1)
      this.draw(worth, -1)
      wins += count * tally[0]
      stakes += count * tally[1]
    }
    return [wins, stakes]
  }

  /** The move that returns most, and among equals the one that wins most often. */
  best(hand: readonly number[], open: readonly number[], made: number): Tally {
    let most = this.stand(hand, made)
    if (made + 1 < this.plan.length)
      for (const index of open) most = better(most, this.replace(hand, open, index, made))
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

/** Every move that a plan allows from here, standing first if it is one. */
export function solve(plan: Plan, knowledge: Knowledge): Option[] {
  const unseen = unseenCards(knowledge).map(worthOf)
  const solver = new Solver(
    Array.from({ length: WORTHS }, (_, worth) => unseen.filter((one) => one === worth).length),
    plan,
  )
  const hand = playerHand(knowledge).map(worthOf)
  const positions =
    plan.length > 1 ? POSITIONS.filter((one) => !isReplaced(knowledge.moves, one)) : []
  const open = positions.map((position) => position - 1)
  const moves: [Choice, Tally][] = positions.map((one) => [
    one,
    solver.replace(hand, open, one - 1, 0),
  ])
  if (plan[0]) moves.unshift(['stand', solver.stand(hand, 0)])
  const most = Math.max(...moves.map(([, [, stakes]]) => stakes))
  return moves.map(([choice, tally]) => ({
    choice,
    ...solver.odds(tally),
    isBest: tally[1] === most,
  }))
}

/** The same, by the quicker search if the plan is the standard one. With no plan, it is. */
export function adviseOn(plan: Plan | undefined, knowledge: Knowledge): Option[] {
  const isStandard =
    !plan ||
    (plan.length + knowledge.moves.length === MOST_REPLACEMENTS + 1 &&
      plan.every((tie) => tie === 'dealer'))
  return isStandard ? advise(knowledge) : solve(plan, knowledge)
}

function searchEveryHand(plan: Plan): Odds {
  const solver = new Solver([...FULL_COUNTS], plan)
  const hands = orderings(FULL_DECK.length, 3) / 6
  const total = { chance: 0, returns: 0 }
  for (const hand of TRIPLES) {
    const share = waysTo(FULL_COUNTS, hand) / hands
    for (const worth of hand) solver.draw(worth)
    const { chance, returns } = solver.odds(solver.best(hand, [0, 1, 2], 0))
    for (const worth of hand) solver.draw(worth, -1)
    total.chance += share * chance
    total.returns += share * returns
  }
  return total
}

/** Most edits leave the plan as it was, and there are few plans in all. */
const oddsKnown = new Map<string, Odds>()

/** A whole round's odds on a fresh deck. */
export function oddsOf(plan: Plan): Odds {
  const odds = oddsKnown.get(plan.join()) ?? searchEveryHand(plan)
  oddsKnown.set(plan.join(), odds)
  return odds
}
