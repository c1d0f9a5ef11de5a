import { BOXES, HARDWAYS, type Box, type SpotId } from '../spots'

/** A spot as it is printed. With no title or note, it shows its name and price. */
interface Print {
  spot: SpotId
  title?: string
  note?: string
}

/** A part of the layout that keeps together when the board is rearranged. */
export interface Region {
  area: string
  name: string
  /** Each cell holds one spot, or a pair that belong together. */
  cells: { prints: Print[]; box?: Box }[]
}

const singles = (prints: Print[]): Region['cells'] => prints.map((print) => ({ prints: [print] }))
const byBox = (prints: (box: Box) => Print[]): Region['cells'] =>
  BOXES.map((box) => ({ prints: prints(box) }))

/** The regions that a phone shows first. */
export const MAIN_REGIONS: readonly Region[] = [
  {
    area: 'place',
    name: 'Place bets',
    cells: BOXES.map((box) => ({ box, prints: [{ spot: `place-${box}`, title: String(box) }] })),
  },
  {
    area: 'come',
    name: 'Come and Don’t Come',
    cells: singles([{ spot: 'come' }, { spot: 'dont-come', note: '12 pushes' }]),
  },
  {
    area: 'field',
    name: 'The Field',
    cells: singles([{ spot: 'field', note: '3 · 4 · 9 · 10 · 11 pay 1:1, and 2 · 12 pay 2:1' }]),
  },
  {
    area: 'line',
    name: 'Line bets',
    cells: singles([
      { spot: 'dont-pass', note: '12 pushes' },
      { spot: 'dont-pass-odds', title: 'Odds' },
      { spot: 'pass' },
      { spot: 'pass-odds', title: 'Odds' },
    ]),
  },
]

/** The regions further down a phone, and around the main ones on a desktop. */
export const SIDE_REGIONS: readonly Region[] = [
  {
    area: 'come-points',
    name: 'Come points and odds',
    cells: byBox((box) => [
      { spot: `come-${box}` },
      { spot: `come-odds-${box}`, title: `Odds ${box}` },
    ]),
  },
  {
    area: 'dont-points',
    name: 'Don’t Come points and odds',
    cells: byBox((box) => [
      { spot: `dont-come-${box}`, title: `Don’t ${box}` },
      { spot: `dont-come-odds-${box}`, title: `Odds ${box}` },
    ]),
  },
  {
    area: 'buy-lay',
    name: 'Buy and Lay, less 5%',
    cells: byBox((box) => [{ spot: `buy-${box}` }, { spot: `lay-${box}` }]),
  },
  {
    area: 'hardways',
    name: 'Hardways',
    cells: singles(HARDWAYS.map((box) => ({ spot: `hard-${box}` }))),
  },
  {
    area: 'one-roll',
    name: 'One-roll bets',
    cells: singles(
      (['any-seven', 'any-craps', 'two', 'three', 'eleven', 'twelve'] as const).map((spot) => ({
        spot,
      })),
    ),
  },
]
