import type { KeptBet, Strategy, Transition } from './chart'

/** A strategy that comes with Statehouse, and its name in words. */
export interface Shipped {
  title: string
  strategy: Strategy
}

const PASS: KeptBet = { bet: 'pass', units: 1 }
const PASS_ODDS: KeptBet = { bet: 'pass-odds', units: 'full' }
const TWO_COMES: KeptBet = { bet: 'come', units: 1, upTo: 2 }
const LOCK: KeptBet[] = [
  PASS,
  { bet: 'dont-pass', units: 1 },
  { bet: 'dont-pass-odds', units: 'full' },
]

/** 6 and 8 take six dollars for every five, so that a win is whole dollars. */
const sixAndEight = (units: number): KeptBet[] => [
  { bet: 'place-6', units },
  { bet: 'place-8', units },
]
const INSIDE: KeptBet[] = [
  { bet: 'place-5', units: 1 },
  ...sixAndEight(1.2),
  { bet: 'place-9', units: 1 },
]
const onPoint = (bets: KeptBet[]): KeptBet[] => bets.map((bet) => ({ ...bet, when: 'point' }))
const NEXT_POINT: Transition[] = [
  { event: 'seven.out', target: 'six and eight' },
  { event: 'point.made', target: 'six and eight' },
]

/** `hits.1` would count a win on the line too. */
const afterHit = (bets: KeptBet[], target: string): Transition[] =>
  bets.map(({ bet }) => ({ event: `won.${bet}`, target }))

/** One stage, which never changes. */
function steady(id: string, title: string, description: string, bets: KeptBet[]): Shipped {
  return {
    title,
    strategy: {
      id,
      description,
      initial: 'betting',
      states: [{ name: 'betting', meta: { bets } }],
    },
  }
}

/** Lab links name these, so what the first six bet must never change. */
export const SHIPPED: readonly Shipped[] = [
  steady('pass', 'Pass', 'One unit on the Pass Line, and nothing else.', [PASS]),
  steady(
    'pass-odds',
    'Pass with full odds',
    'The Pass Line, backed with all the odds that the table allows.',
    [PASS, PASS_ODDS],
  ),
  steady(
    'dont-pass-odds',
    'Don’t Pass with odds',
    'Against the shooter, laying all the odds that the table allows.',
    LOCK.slice(1),
  ),
  steady(
    'pass-come',
    'Pass with two Come bets',
    'The Pass Line, and Come bets until two have their numbers.',
    [PASS, TWO_COMES],
  ),
  steady(
    'place-6-8',
    'Place 6 and 8',
    'One unit on each of the two likeliest numbers.',
    sixAndEight(1),
  ),
  steady(
    'iron-cross',
    'Iron Cross',
    'Places 5, 6 and 8, and adds the Field while a point is on, so that every total but 7 wins one of its bets.',
    [{ bet: 'field', units: 1, when: 'point' }, { bet: 'place-5', units: 1 }, ...sixAndEight(1)],
  ),
  steady(
    'three-point-molly',
    'Three-point Molly',
    'Keeps three numbers working, by Pass and two Come bets, each with full odds.',
    [PASS, PASS_ODDS, { bet: 'come-odds', units: 'full' }, TWO_COMES],
  ),
  {
    title: 'Inside press',
    strategy: {
      id: 'inside-press',
      description:
        'Places 5, 6, 8 and 9, presses each number that hits as near to double as proper units allow, and starts small again after a seven-out.',
      initial: 'pressing',
      states: [
        {
          name: 'pressing',
          meta: { bets: INSIDE, win: 'press' },
          on: [{ event: 'seven.out', target: 'pressing' }],
        },
      ],
    },
  },
  {
    title: 'Regression',
    strategy: {
      id: 'regression',
      description:
        'Starts each shooter with double bets on 6 and 8, and halves them after one hit.',
      initial: 'high',
      states: [
        {
          name: 'high',
          meta: { bets: sixAndEight(2.4) },
          on: [{ event: 'hits.1', target: 'low' }],
        },
        {
          name: 'low',
          meta: { bets: sixAndEight(1.2) },
          on: [{ event: 'seven.out', target: 'high' }],
        },
      ],
    },
  },
  {
    title: 'Hammerlock',
    strategy: {
      id: 'hammerlock',
      description:
        'Bets both lines and lays full odds. On a point it takes one hit on 6 and 8, one more inside, and then takes those bets down. It starts again after a made point or a seven-out.',
      initial: 'six and eight',
      states: [
        {
          name: 'six and eight',
          meta: { bets: [...LOCK, ...onPoint(sixAndEight(2.4))] },
          on: [...NEXT_POINT, ...afterHit(sixAndEight(1), 'inside')],
        },
        {
          name: 'inside',
          meta: { bets: [...LOCK, ...INSIDE] },
          on: [...NEXT_POINT, ...afterHit(INSIDE, 'locked')],
        },
        { name: 'locked', meta: { bets: LOCK }, on: NEXT_POINT },
      ],
    },
  },
]

/** A strategy by its name. One of the player's own comes before a shipped one. */
export function findStrategy(id: string, own: readonly Strategy[] = []): Strategy | undefined {
  return (
    own.find((one) => one.id === id) ?? SHIPPED.find(({ strategy }) => strategy.id === id)?.strategy
  )
}

/** The words for each name that can be chosen. */
export function strategyNames(own: readonly Strategy[] = []): Record<string, string> {
  return Object.fromEntries([
    ...SHIPPED.map(({ title, strategy }) => [strategy.id, title]),
    ...own.map(({ id }) => [id, id]),
  ])
}
