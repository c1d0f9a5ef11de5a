import { FULL_DECK, without, type Card } from './card'
import { canReplace, MOST_REPLACEMENTS, playerHand, POSITIONS } from './deal'
import type { Deal, Position } from './deal'
import { judge, scoreWorths, worthOf, type Score } from './score'

/** All that the player knows. The dealer's cards and the deck's order have no way in. */
export interface Knowledge extends Omit<Deal, 'dealer'> {
  seen: readonly Card[]
}

/** Standing, or the position to replace. */
export type Choice = 'stand' | Position

/** A legal move, and the chance of winning after it with best play. */
export interface Option {
  choice: Choice
  chance: number
  isBest: boolean
}

/** Cards of one worth play alike, so the search counts eleven kinds of card, not 52. */
export const WORTHS = Math.max(...FULL_DECK.map(worthOf)) + 1

// Every three worths, as an index into the distinct scores; and the scores that each one beats.
const SCORES: Score[] = []
const SCORE_INDEX = Uint8Array.from({ length: WORTHS ** 3 }, (_, key) => {
  const score = scoreWorths(
    Math.floor(key / WORTHS ** 2),
    Math.floor(key / WORTHS) % WORTHS,
    key % WORTHS,
  )
  const index = SCORES.findIndex(
    ({ specials, remainder }) => specials === score.specials && remainder === score.remainder,
  )
  return index < 0 ? SCORES.push(score) - 1 : index
})
const BEATS = SCORES.map((mine) =>
  SCORES.flatMap((theirs, index) => (judge(mine, theirs).winner === 'player' ? [index] : [])),
)

function scoreIndex(a: number, b: number, c: number): number {
  return SCORE_INDEX[(a * WORTHS + b) * WORTHS + c] ?? 0
}

/** How many dealer's hands of each score can be made from `counts` cards of each worth. */
function dealerHands(counts: Int32Array): Int32Array {
  const hands = new Int32Array(SCORES.length)
  for (let a = 0; a < WORTHS; a++) {
    for (let b = a; b < WORTHS; b++) {
      const pairs = (counts[a] ?? 0) * ((counts[b] ?? 0) - Number(a === b))
      for (let c = b; pairs > 0 && c < WORTHS; c++) {
        const ordered = pairs * ((counts[c] ?? 0) - Number(c === a) - Number(c === b))
        const index = scoreIndex(a, b, c)
        hands[index] = (hands[index] ?? 0) + ordered / (a === c ? 6 : a === b || b === c ? 2 : 1)
      }
    }
  }
  return hands
}

/** The ways to draw `count` cards in order from `size`. */
export function orderings(size: number, count: number): number {
  return count === 0 ? 1 : size * orderings(size - 1, count - 1)
}

/**
 * Counts winning futures. A future is the draws still allowed, in order, and a dealer's hand, all
 * from the unseen cards. Whole numbers keep it exact, so equal moves really tie.
 */
class Search {
  private readonly counts = new Int32Array(WORTHS)
  private readonly hand: number[]
  private readonly open: boolean[]
  private unseen: number
  private left: number
  /** Stands for the worths drawn so far, in any order. */
  private drawn = 0
  private readonly dealers = new Map<number, Int32Array>()

  /** Starts from what the player knows. */
  constructor(knowledge: Knowledge) {
    const unseen = unseenCards(knowledge)
    for (const card of unseen) this.add(worthOf(card), 1)
    this.unseen = unseen.length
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
    const hands = this.dealers.get(this.drawn) ?? dealerHands(this.counts)
    this.dealers.set(this.drawn, hands)
    const [a = 0, b = 0, c = 0] = this.hand
    let wins = 0
    for (const index of BEATS[scoreIndex(a, b, c)] ?? []) wins += hands[index] ?? 0
    return wins * orderings(this.unseen - 3, this.left)
  }

  /** The futures that win if the player replaces this card, and then plays best. */
  replace(index: number): number {
    const discard = this.hand[index] ?? 0
    let wins = 0
    this.open[index] = false
    this.unseen -= 1
    this.left -= 1
    for (let worth = 0, key = 1; worth < WORTHS; worth++, key *= MOST_REPLACEMENTS + 1) {
      const count = this.counts[worth] ?? 0
      if (count === 0) continue
      this.hand[index] = worth
      this.add(worth, -1)
      this.drawn += key
      wins += count * this.best()
      this.drawn -= key
      this.add(worth, 1)
    }
    this.left += 1
    this.unseen += 1
    this.open[index] = true
    this.hand[index] = discard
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

/** Every legal move, standing first. Nothing is cached between calls. */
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
    isBest: wins === most,
  }))
}
