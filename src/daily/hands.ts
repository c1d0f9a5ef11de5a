// A date's hands must never change: hands.test.ts pins them. So nothing here may be tuned.
import { randomFrom, shuffleTop } from '../core/random'
import { at } from '../core/result'
import { generatorFromSeed } from '../core/seed'
import { FULL_DECK, type Card } from '../games/cards/card'
import { dealFrom, POSITIONS } from '../games/cards/deal'
import { advise, type Choice } from '../games/cards/odds'
import { scoreHand, SPECIAL, worthOf, type Hand } from '../games/cards/score'

/** How many hands a day has. */
export const HANDS_A_DAY = 10

/** In this many of them the obvious move is wrong. In the rest it is right, so it cannot be ruled out. */
const TRAPS = 6

/** The best move must lead the next by at least the first share of wins, and by at most the second. */
const LEAD = [0.01, 0.08] as const

/** What a newcomer does: stand on a hand that looks good, and otherwise give up the lowest plain card. */
export function obviousMove(hand: Hand): Choice {
  const { specials, remainder } = scoreHand(hand)
  if (specials >= 2 || (specials === 1 && remainder >= 7)) return 'stand'
  const worthAt = (position: number): number => worthOf(at(hand, position - 1))
  const plain = POSITIONS.filter((position) => worthAt(position) !== SPECIAL)
  return plain.sort((a, b) => worthAt(a) - worthAt(b))[0] ?? 'stand'
}

function kindOf(opening: Hand): 'trap' | 'honest' | 'dull' {
  const options = advise({ seen: [], opening, moves: [] })
  const [best = 0, next = 0] = [...new Set(options.map(({ chance }) => chance))].sort(
    (a, b) => b - a,
  )
  if (best - next < LEAD[0] || best - next > LEAD[1]) return 'dull'
  const obvious = obviousMove(opening)
  return options.some(({ choice, isBest }) => choice === obvious && isBest) ? 'honest' : 'trap'
}

function choose(date: string): Card[][] {
  const random = randomFrom(generatorFromSeed(`daily ${date}`))
  const wanted = { trap: TRAPS, honest: HANDS_A_DAY - TRAPS, dull: 0 }
  const tried = new Set<string>()
  const hands: Card[][] = []
  while (hands.length < HANDS_A_DAY) {
    const cards = shuffleTop([...FULL_DECK], random, 8).slice(0, 8)
    const { opening } = dealFrom(cards)
    // Hands of the same worths are the same puzzle.
    const puzzle = opening.map(worthOf).sort().join()
    const kind = tried.has(puzzle) ? 'dull' : kindOf(opening)
    tried.add(puzzle)
    if (wanted[kind]-- > 0) hands.push(cards)
  }
  return shuffleTop(hands, random)
}

const chosen = new Map<string, Card[][]>()

/** The ten hands of a date, written `2026-11-03`. Each is the top eight cards of a fresh deck. */
export function handsOn(date: string): readonly (readonly Card[])[] {
  const hands = chosen.get(date) ?? choose(date)
  chosen.set(date, hands)
  return hands
}
