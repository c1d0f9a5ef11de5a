import { at } from '../../core/result'
import type { Card, Rank } from './card'

/** Three cards, left to right. */
export type Hand = readonly [Card, Card, Card]

/** What hands are compared by: how many are J, Q or K, and the last digit of the rest’s sum. */
export interface Score {
  specials: number
  remainder: number
}

/** Who takes a round. In a push, nobody does. */
export type Winner = 'player' | 'dealer' | 'push'

/** Who won, and by which rule: special cards (1), the remainder (2) or a tie (3). */
export interface Verdict {
  winner: Winner
  rule: 1 | 2 | 3
}

/** The worth of J, Q and K, which are counted and never added. */
export const SPECIAL = 0

// prettier-ignore
const WORTH: Record<Rank, number> = {
  A: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, T: 10, J: SPECIAL, Q: SPECIAL, K: SPECIAL,
}

// The simulator scores millions of hands, and a character code is the quickest key.
const WORTH_BY_CODE = new Uint8Array(128)
for (const [rank, worth] of Object.entries(WORTH)) WORTH_BY_CODE[rank.charCodeAt(0)] = worth

/** 1 to 10, or `SPECIAL`. Cards of equal worth play alike. */
export function worthOf(card: Card): number {
  return WORTH_BY_CODE[card.charCodeAt(0)] ?? SPECIAL
}

/** Scores three cards given by their worth. */
export function scoreWorths(a: number, b: number, c: number): Score {
  return {
    specials: Number(a === SPECIAL) + Number(b === SPECIAL) + Number(c === SPECIAL),
    remainder: (a + b + c) % 10,
  }
}

/** Counts the special cards, and takes the others' sum by 10. */
export function scoreHand(hand: Hand): Score {
  return scoreWorths(worthOf(at(hand, 0)), worthOf(at(hand, 1)), worthOf(at(hand, 2)))
}

/** Applies the three rules in order. */
export function judge(player: Score, dealer: Score, tie: Winner = 'dealer'): Verdict {
  if (player.specials !== dealer.specials) {
    return { winner: player.specials > dealer.specials ? 'player' : 'dealer', rule: 1 }
  }
  if (player.remainder !== dealer.remainder) {
    return { winner: player.remainder > dealer.remainder ? 'player' : 'dealer', rule: 2 }
  }
  return { winner: tie, rule: 3 }
}
