// A date's hands must never change: hands.test.ts pins them. So nothing here may be tuned.
import { randomFrom, shuffleTop } from '../../core/random'
import { at } from '../../core/result'
import { generatorFromSeed } from '../../core/seed'
import { FULL_DECK, type Card } from '../../games/cards/card'
import { dealFrom, POSITIONS } from '../../games/cards/deal'
import { advise, type Choice } from '../../games/cards/odds'
import { scoreHand, SPECIAL, worthOf, type Hand } from '../../games/cards/score'
import { HANDS_A_DAY } from './record'

/**
 * What a day is made of. In a trap the obvious move is wrong; in the rest it is right, so that it cannot
 * be ruled out. `lead` bounds how far the best move's chance is ahead of the next: a close call, but a call.
 */
const RECIPE = [
  { count: 4, specials: 0, isTrap: true, lead: [0.01, 0.06] },
  { count: 1, specials: 1, isTrap: true, lead: [0.003, 0.06] },
  { count: 1, specials: 2, isTrap: true, lead: [0.003, 0.06] },
  { count: 1, specials: 0, isTrap: false, lead: [0.01, 0.04] },
  { count: 2, specials: 1, isTrap: false, lead: [0.005, 0.02] },
  { count: 1, specials: 2, isTrap: false, lead: [0.003, 0.02] },
] as const

/** What a newcomer does: stand on a hand that looks good, and otherwise give up the lowest plain card. */
export function obviousMove(hand: Hand): Choice {
  const { specials, remainder } = scoreHand(hand)
  if (specials >= 2 || (specials === 1 && remainder >= 7)) return 'stand'
  const worthAt = (position: number): number => worthOf(at(hand, position - 1))
  const plain = POSITIONS.filter((position) => worthAt(position) !== SPECIAL)
  return plain.sort((a, b) => worthAt(a) - worthAt(b))[0] ?? 'stand'
}

/** The part of the recipe that a hand fits, if any. */
function kindOf(opening: Hand): (typeof RECIPE)[number] | undefined {
  const options = advise({ seen: [], opening, moves: [] })
  const [best = 0, next = 0] = [...new Set(options.map(({ chance }) => chance))].sort(
    (a, b) => b - a,
  )
  const obvious = obviousMove(opening)
  const isObviousWrong = !options.some(({ choice, isBest }) => choice === obvious && isBest)
  return RECIPE.find(
    ({ specials, isTrap, lead: [least, most] }) =>
      specials === scoreHand(opening).specials &&
      isTrap === isObviousWrong &&
      best - next >= least &&
      best - next <= most,
  )
}

function choose(date: string): Card[][] {
  const random = randomFrom(generatorFromSeed(`daily ${date}`))
  const tried = new Set<string>()
  const found: { kind: object; cards: Card[] }[] = []
  while (found.length < HANDS_A_DAY) {
    const cards = shuffleTop([...FULL_DECK], random, 8).slice(0, 8)
    const { opening } = dealFrom(cards)
    // Hands of the same worths are the same puzzle.
    const puzzle = opening.map(worthOf).sort().join()
    const kind = !tried.has(puzzle) && kindOf(opening)
    tried.add(puzzle)
    if (kind && found.filter((one) => one.kind === kind).length < kind.count)
      found.push({ kind, cards })
  }
  return shuffleTop(found, random).map(({ cards }) => cards)
}

const chosen = new Map<string, Card[][]>()

/** The ten hands of a date, written `2026-11-03`. Each is the top eight cards of a fresh deck. */
export function handsOn(date: string): readonly (readonly Card[])[] {
  const hands = chosen.get(date) ?? choose(date)
  chosen.set(date, hands)
  return hands
}
