import { rankOf, suitOf, type Card, type Rank, type Suit } from '../../rules/cards/card'

/** Each suit's outline, 20 units across. All moves are relative, so scaling is multiplying. */
const SUITS: Record<Suit, string> = {
  S: 'm0-10.5c3 4.5 9.5 8 9.5 13c0 4.7-6 6.2-8.5 2.5c0.2 2.4 1 4.2 2.6 5.5h-7.2c1.6-1.3 2.4-3.1 2.6-5.5c-2.5 3.7-8.5 2.2-8.5-2.5c0-5 6.5-8.5 9.5-13z',
  H: 'm0 10c-3-5-9.8-9-9.8-14.4c0-6.2 8.3-7.1 9.8-1.2c1.5-5.9 9.8-5 9.8 1.2c0 5.4-6.8 9.4-9.8 14.4z',
  D: 'm0-11q3.6 6 8.4 11q-4.8 5-8.4 11q-3.6-6-8.4-11q4.8-5 8.4-11z',
  C: 'm-2.6-1.8c-3.8-3-1.9-8.7 2.6-8.7c4.5 0 6.4 5.7 2.6 8.7c3.4-2 7.2 0.4 7.2 3.9c0 4.8-6.5 6.3-8.8 2.3c0.2 2.7 1 4.8 2.6 6.1h-7.2c1.6-1.3 2.4-3.4 2.6-6.1c-2.3 4-8.8 2.5-8.8-2.3c0-3.5 3.8-5.9 7.2-3.9z',
}

/** The heights of the pips down both sides, and down the middle, of a card of 100 by 140. */
const PIPS: Partial<Record<Rank, [sides: number[], middle: number[]]>> = {
  A: [[], [70]],
  2: [[], [32, 108]],
  3: [[], [32, 70, 108]],
  4: [[32, 108], []],
  5: [[32, 108], [70]],
  6: [[32, 70, 108], []],
  7: [[32, 70, 108], [51]],
  8: [
    [32, 70, 108],
    [51, 89],
  ],
  9: [[30, 57, 83, 110], [70]],
  T: [
    [30, 57, 83, 110],
    [43.5, 96.5],
  ],
}

/** A card's pips and corner suits as one path, which is far quicker to lay out than a dozen. */
export function pipsOf(card: Card): string {
  const [sides = [], middle = []] = PIPS[rankOf(card)] ?? []
  // A negative size turns a pip upside down, as in the lower half of a real card.
  const pip = (x: number, y: number, size = rankOf(card) === 'A' ? 2.5 : 0.86): string =>
    `M${x} ${y}${SUITS[suitOf(card)].replace(/-?[\d.]+/g, (step) => ` ${(Number(step) * (y > 70 ? -size : size)).toFixed(2)}`)}`
  return [
    pip(12, 33, 0.62),
    pip(88, 107, 0.62),
    ...sides.map((y) => pip(33, y) + pip(67, y)),
    ...middle.map((y) => pip(50, y)),
  ].join('')
}
