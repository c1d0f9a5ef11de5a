import { rankOf, suitOf, type Card, type Rank, type Suit } from '../card'

/** Each suit's outline, 20 units across. */
const SUITS: Record<Suit, string> = {
  S: 'm0-10.5c3 4.5 9.5 8 9.5 13c0 4.7-6 6.2-8.5 2.5c0.2 2.4 1 4.2 2.6 5.5h-7.2c1.6-1.3 2.4-3.1 2.6-5.5c-2.5 3.7-8.5 2.2-8.5-2.5c0-5 6.5-8.5 9.5-13z',
  H: 'm0 10c-3-5-9.8-9-9.8-14.4c0-6.2 8.3-7.1 9.8-1.2c1.5-5.9 9.8-5 9.8 1.2c0 5.4-6.8 9.4-9.8 14.4z',
  D: 'm0-11q3.6 6 8.4 11q-4.8 5-8.4 11q-3.6-6-8.4-11q4.8-5 8.4-11z',
  C: 'm-2.6-1.8c-3.8-3-1.9-8.7 2.6-8.7c4.5 0 6.4 5.7 2.6 8.7c3.4-2 7.2 0.4 7.2 3.9c0 4.8-6.5 6.3-8.8 2.3c0.2 2.7 1 4.8 2.6 6.1h-7.2c1.6-1.3 2.4-3.4 2.6-6.1c-2.3 4-8.8 2.5-8.8-2.3c0-3.5 3.8-5.9 7.2-3.9z',
}

/** Each rank's index as pen strokes, 14 units high. Text in an SVG is slow to lay out. */
const RANKS: Record<Rank, string> = {
  A: 'm-5 7 5-14 5 14m-8.5-4h7',
  2: 'm-4-4c1-4 8-4 8 1c0 3-5 6-8 10h8.5',
  3: 'm-4-7h8l-4.5 5.5c6.5 0 6.5 8.5 0 8.5q-3 0-4-2',
  4: 'm2.5 7v-14l-7.5 10h10',
  5: 'm4-7h-7l-1 6.5c4-2.5 8.5-1 8.5 3c0 5-6.5 5.5-8.5 3',
  6: 'm3.5-6.5c-5-2-8 2.5-8 8c0 7.5 9 7 9 1c0-5.5-7.5-5.5-9-1',
  7: 'm-4.5-7h9l-6 14',
  8: 'm0-0.5c-5 0-5-6.5 0-6.5s5 6.5 0 6.5c-6 0-6 7.5 0 7.5s6-7.5 0-7.5',
  9: 'm-3.5 6.5c5 2 8-2.5 8-8c0-7.5-9-7-9-1c0 5.5 7.5 5.5 9 1',
  T: 'm-8-5 2.5-2v14m8.5-14c-5 0-5 14 0 14s5-14 0-14',
  J: 'm3-7v10c0 5-6.5 5-7 1',
  Q: 'm0-7c-7 0-7 14 0 14s7-14 0-14m0.5 9.5 5 6',
  K: 'm-4-7v14m8.5-14-8.5 8.5m3-3 6 8.5',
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

/** A card's printing, as the outlines to fill and the lines to stroke in one ink. */
interface Printing {
  ink: string
  /** The width of the lines. */
  pen: number
  /** The colour that a court card's figure wears. */
  robe?: string | false
  filled: string
  stroked: string
}

/** The back is a statechart: an initial dot, and two states that lead to each other. */
export const BACK: Printing = {
  ink: '#f2cb6b',
  pen: 1.6,
  filled: 'M41 42h18q6 0 6 6v6q0 6-6 6H41q-6 0-6-6v-6q0-6 6-6ZM49 27a3 3 0 1 1 2 0Z',
  stroked:
    'M41 80h18q6 0 6 6v6q0 6-6 6H41q-6 0-6-6v-6q0-6 6-6ZM50 27v11m-3-3 3 3 3-3M68 51c14 4 14 34 1 38m2-4-2 4 4 1M32 89c-14-4-14-34-1-38m-2 4 2-4-4-1M50 101v10a3.5 3.5 0 1 0 0.1 0',
}

/** A shape at a place; upside down in the lower half. Its moves are relative, so scaling is multiplying. */
function stamp(shape: string, x: number, y: number, size: number): string {
  const scale = y > 70 ? -size : size
  return `M${x} ${y}${shape.replace(/-?[\d.]+/g, (step) => ` ${(Number(step) * scale).toFixed(2)}`)}`
}

function printingOf(card: Card): Printing {
  const [rank, suit] = [rankOf(card), suitOf(card)]
  const isRed = 'HD'.includes(suit)
  const [sides = [], middle = []] = PIPS[rank] ?? []
  const pip = (x: number, y: number, size = rank === 'A' ? 2.5 : 0.86): string =>
    stamp(SUITS[suit], x, y, size)
  return {
    ink: isRed ? '#c0221b' : '#1d1f24',
    pen: 2.5,
    robe: 'JQK'.includes(rank) && (isRed ? '#c0221b' : '#24468a'),
    filled: [
      pip(12, 33, 0.62),
      pip(88, 107, 0.62),
      ...sides.map((y) => pip(33, y) + pip(67, y)),
      ...middle.map((y) => pip(50, y)),
    ].join(''),
    stroked: stamp(RANKS[rank], 12, 15, 0.92) + stamp(RANKS[rank], 88, 125, 0.92),
  }
}

const faces: Partial<Record<Card, Printing>> = {}

/** A card's face as two paths, which are far quicker to lay out than a dozen. */
export function faceOf(card: Card): Printing {
  return (faces[card] ??= printingOf(card))
}
