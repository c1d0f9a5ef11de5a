import type { Rank, Suit } from '../../rules/cards/card'

/** Each suit's outline, 20 units across and centred on the origin. */
export const SUIT_PATHS: Record<Suit, string> = {
  S: 'M0-10.5C3-6 9.5-2.5 9.5 2.5A4.6 4.6 0 0 1 1 5Q1.2 8.5 3.6 10.5H-3.6Q-1.2 8.5-1 5A4.6 4.6 0 0 1-9.5 2.5C-9.5-2.5-3-6 0-10.5Z',
  H: 'M0 10C-3 5-9.8 1-9.8-4.4A5 5 0 0 1 0-5.6 5 5 0 0 1 9.8-4.4C9.8 1 3 5 0 10Z',
  D: 'M0-11Q3.6-5 8.4 0 3.6 5 0 11-3.6 5-8.4 0-3.6-5 0-11Z',
  C: 'M-2.6-1.8A4.7 4.7 0 1 1 2.6-1.8 4.7 4.7 0 1 1 1 4.4Q1.2 8.5 3.6 10.5H-3.6Q-1.2 8.5-1 4.4A4.7 4.7 0 1 1-2.6-1.8Z',
}

type Pip = readonly [x: number, y: number]

const sides = (...rows: number[]): Pip[] =>
  rows.flatMap((y): Pip[] => [
    [33, y],
    [67, y],
  ])
const middle = (...rows: number[]): Pip[] => rows.map((y) => [50, y])

/** Where the pips go on a card of 100 by 140. A rank that is missing has a portrait instead. */
export const PIPS: Partial<Record<Rank, Pip[]>> = {
  A: middle(70),
  2: middle(32, 108),
  3: middle(32, 70, 108),
  4: sides(32, 108),
  5: [...sides(32, 108), ...middle(70)],
  6: sides(32, 70, 108),
  7: [...sides(32, 70, 108), ...middle(51)],
  8: [...sides(32, 70, 108), ...middle(51, 89)],
  9: [...sides(30, 57, 83, 110), ...middle(70)],
  T: [...sides(30, 57, 83, 110), ...middle(43.5, 96.5)],
}
