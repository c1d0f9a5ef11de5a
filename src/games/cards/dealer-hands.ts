import { FULL_DECK } from './card'
import { judge, scoreWorths, worthOf, type Score } from './score'

/** Cards of one worth play alike, so the search counts eleven kinds of card, not 52. */
export const WORTHS = Math.max(...FULL_DECK.map(worthOf)) + 1

/** Stands in place of a card's worth, where no card is drawn. */
export const NONE = -1

const keyOf = ({ specials, remainder }: Score): string => `${specials} ${remainder}`
const ALL = Array.from({ length: WORTHS ** 3 }, (_, key) =>
  scoreWorths(Math.floor(key / WORTHS ** 2), Math.floor(key / WORTHS) % WORTHS, key % WORTHS),
)
const beaten = (mine: Score, others: Score[]): number =>
  others.filter((theirs) => judge(mine, theirs).winner === 'player').length

// The distinct scores from the weakest up; and for every three worths, their place there and how many they beat.
const DISTINCT = [...new Map(ALL.map((score) => [keyOf(score), score])).values()]
const SCORES = DISTINCT.toSorted((a, b) => beaten(a, DISTINCT) - beaten(b, DISTINCT))
const PLACES = new Map(SCORES.map((score, place) => [keyOf(score), place]))
const PLACE = Uint8Array.from(ALL, (score) => PLACES.get(keyOf(score)) ?? 0)
const BEATS = Uint8Array.from(SCORES, (score) => beaten(score, SCORES))

/** How many distinct scores there are. */
export const SCORE_COUNT = SCORES.length

/** Where three worths stand among those, from the weakest up. */
export function placeOf(a: number, b: number, c: number): number {
  return PLACE[(a * WORTHS + b) * WORTHS + c] ?? 0
}

const ROW = SCORES.length + 1

/** Copying a plain array is far quicker than making a typed one. */
const NO_HANDS = Array.from({ length: WORTHS * ROW }, () => 0)

/**
 * Counts the dealer's hands that a hand beats, among some unseen cards less up to two that are drawn.
 * Nothing is counted afresh for a draw: the hands that hold a drawn card are taken out of the whole.
 */
export class DealerHands {
  /** By worth, a row of running totals up the scores: the hands that hold one given card of it. */
  private readonly holding = NO_HANDS.slice()
  private readonly whole = NO_HANDS.slice(0, ROW)

  /** `counts` is how many unseen cards there are of each worth. */
  constructor(private readonly counts: readonly number[]) {
    const { holding, whole } = this
    for (let a = 0; a < WORTHS; a++) {
      const copies = counts[a] ?? 0
      const row = a * ROW
      for (let b = 0; copies > 0 && b < WORTHS; b++) {
        const seconds = (counts[b] ?? 0) - Number(b === a)
        for (let c = b; seconds > 0 && c < WORTHS; c++) {
          const pairs =
            c === b ? (seconds * (seconds - 1)) / 2 : seconds * ((counts[c] ?? 0) - Number(c === a))
          const cell = row + (PLACE[(a * WORTHS + b) * WORTHS + c] ?? 0) + 1
          holding[cell] = (holding[cell] ?? 0) + pairs
        }
      }
      for (let place = 1; place < ROW; place++) {
        const total = (holding[row + place] ?? 0) + (holding[row + place - 1] ?? 0)
        holding[row + place] = total
        whole[place] = (whole[place] ?? 0) + copies * total
      }
    }
  }

  /** How many hands lose to these three worths, once the worths `first` and `second` are drawn. */
  beatenBy(a: number, b: number, c: number, first: number, second: number): number {
    const { holding, counts } = this
    const below = BEATS[PLACE[(a * WORTHS + b) * WORTHS + c] ?? 0] ?? 0
    // Each hand was counted once for each of its three cards.
    let hands = (this.whole[below] ?? 0) / 3
    if (first === NONE) return hands
    hands -= holding[first * ROW + below] ?? 0
    if (second === NONE) return hands
    hands -= holding[second * ROW + below] ?? 0
    // Those that hold both cards have now been taken out twice.
    const pair = (first * WORTHS + second) * WORTHS
    for (let third = 0; third < WORTHS; third++)
      if ((PLACE[pair + third] ?? 0) < below)
        hands += (counts[third] ?? 0) - Number(third === first) - Number(third === second)
    return hands
  }
}
