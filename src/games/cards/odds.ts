import { FULL_DECK, without, type Card } from './card'
import { canReplace, MOST_REPLACEMENTS, playerHand, POSITIONS } from './deal'
import type { Deal, Position } from './deal'
import { DealerHands, NONE, WORTHS } from './dealer-hands'
import { worthOf } from './score'

/** All that the player knows. The dealer's cards and the deck's order have no way in. */
export interface Knowledge extends Omit<Deal, 'dealer'> {
  seen: readonly Card[]
}

/** Standing, or the position to replace. */
export type Choice = 'stand' | Position

/** A legal move, with the chance of winning and the return on a dollar after it, under best play. */
export interface Option {
  choice: Choice
  chance: number
  returns: number
  isBest: boolean
}

/** How many cards of each worth a deck has. */
export const FULL_COUNTS = Array.from(
  { length: WORTHS },
  (_, worth) => FULL_DECK.filter((card) => worthOf(card) === worth).length,
)

/** The ways to draw `count` cards in order from `size`. */
export function orderings(size: number, count: number): number {
  return count === 0 ? 1 : size * orderings(size - 1, count - 1)
}

/**
 * Counts winning futures. A future is the draws still allowed, in order, and a dealer's hand, all
 * from the unseen cards. Whole numbers keep it exact, so equal moves really tie.
 */
class Search {
  private readonly counts = FULL_COUNTS.slice()
  private readonly hand: number[]
  private readonly open: boolean[]
  private unseen: number
  private left: number
  /** The worth that the search has drawn, if it has. It never goes on from a second. */
  private drawn = NONE
  /** What a second draw comes to, by the card that is kept and the one first drawn. */
  private readonly seconds = new Map<number, number>()
  private readonly dealer: DealerHands

  /** Starts from what the player knows. */
  constructor(knowledge: Knowledge) {
    const { seen, opening, moves } = knowledge
    for (const card of seen) this.add(worthOf(card), -1)
    for (const card of opening) this.add(worthOf(card), -1)
    for (const { card } of moves) this.add(worthOf(card), -1)
    this.unseen = FULL_DECK.length - seen.length - opening.length - moves.length
    this.dealer = new DealerHands(this.counts.slice())
    this.hand = playerHand(knowledge).map(worthOf)
    this.open = POSITIONS.map((position) => canReplace(knowledge.moves, position))
    this.left = MOST_REPLACEMENTS - knowledge.moves.length
  }

  /** How many futures there are in all, which is what a count of wins is out of. */
  futures(): number {
    return orderings(this.unseen, 3 + this.left) / 6
  }

  /** Whether the card at this index may be replaced. */
  isOpen(index: number): boolean {
    return this.left > 0 && this.open[index] === true
  }

  /** The futures that win if the player stands now. */
  stand(): number {
    const { hand, drawn } = this
    const wins = this.dealer.beatenBy(hand[0] ?? 0, hand[1] ?? 0, hand[2] ?? 0, drawn, NONE)
    return wins * orderings(this.unseen - 3, this.left)
  }

  /** The futures that win if the player replaces this card, and then plays best. */
  replace(index: number): number {
    if (this.left === 1) return this.replaceLast(index)
    const discard = this.hand[index] ?? 0
    let wins = 0
    this.open[index] = false
    this.unseen -= 1
    this.left -= 1
    for (let worth = 0; worth < WORTHS; worth++) {
      const count = this.counts[worth] ?? 0
      if (count === 0) continue
      this.hand[index] = this.drawn = worth
      this.add(worth, -1)
      wins += count * this.best()
      this.add(worth, 1)
    }
    this.drawn = NONE
    this.left += 1
    this.unseen += 1
    this.open[index] = true
    this.hand[index] = discard
    return wins
  }

  /** Nothing is left to decide after it, and it does not matter which card went first. */
  private replaceLast(index: number): number {
    const { hand, drawn, counts, dealer } = this
    const a = hand[(index + 1) % 3] ?? 0
    const b = hand[(index + 2) % 3] ?? 0
    const key = (a + b - drawn) * WORTHS + drawn
    let wins = drawn === NONE ? undefined : this.seconds.get(key)
    if (wins !== undefined) return wins
    wins = 0
    for (let worth = 0; worth < WORTHS; worth++) {
      const count = counts[worth] ?? 0
      if (count > 0) wins += count * dealer.beatenBy(a, b, worth, worth, drawn)
    }
    this.seconds.set(key, wins)
    return wins
  }

  private best(): number {
    let most = this.stand()
    for (let index = 0; index < this.hand.length; index++) {
      if (this.isOpen(index)) most = Math.max(most, this.replace(index))
    }
    return most
  }

  private add(worth: number, cards: number): void {
    this.counts[worth] = (this.counts[worth] ?? 0) + cards
  }
}

/** The deck and the dealer's hand together, which are all one to the player. */
export function unseenCards({ seen, opening, moves }: Knowledge): Card[] {
  return without(FULL_DECK, [...seen, ...opening, ...moves.map(({ card }) => card)])
}

/** How many futures win on standing, as `Search` counts them. */
export function winsOnStanding(knowledge: Knowledge): number {
  return new Search(knowledge).stand()
}

/** Every legal move in the standard game, standing first. Nothing is cached between calls. */
export function advise(knowledge: Knowledge): Option[] {
  const search = new Search(knowledge)
  const replacements = POSITIONS.filter((position) => search.isOpen(position - 1))
  const moves = [
    { choice: 'stand' as const, wins: search.stand() },
    ...replacements.map((choice) => ({ choice, wins: search.replace(choice - 1) })),
  ]
  const most = Math.max(...moves.map(({ wins }) => wins))
  return moves.map(({ choice, wins }) => ({
    choice,
    chance: wins / search.futures(),
    returns: (2 * wins) / search.futures(),
    isBest: wins === most,
  }))
}
