import * as v from 'valibot'
import { BET_LIMIT, DOLLAR, formatCount } from '../../../core/money'
import { at, fail, ok, type Result } from '../../../core/result'
import { ALL_SPOTS, isSpotId, spotOf, type Spot, type SpotId } from '../spots'
import { BOXES } from '../terms'
import { withLists } from './keyed'

/** The most that a strategy may have. */
export const LIMITS = {
  name: 40,
  description: 200,
  stages: 20,
  bets: 40,
  transitions: 30,
  units: BET_LIMIT / DOLLAR,
}

/** What a stage does with a bet that has won. */
export const WINS = ['collect', 'press', 'take-down'] as const

/** The names by which a strategy means the odds on every number that a bet has travelled to. */
const ALL_ODDS = { 'come-odds': 'Come odds', 'dont-come-odds': 'Don’t Come odds' }

/** A spot that takes chips, or all the odds on travelled bets of one kind. */
export type BetName = SpotId | keyof typeof ALL_ODDS

/** Every bet that a stage may keep up, with its words. */
export const BET_NAMES = Object.fromEntries(
  ALL_SPOTS.filter(({ opens }) => opens !== 'travelled').flatMap(({ id, name }) => [
    ...(id === 'come' || id === 'dont-come'
      ? [
          [id, name],
          [`${id}-odds`, ALL_ODDS[`${id}-odds`]],
        ]
      : [[id, name]]),
  ]),
) as Record<BetName, string>

/** The spots that a name covers. */
export function spotsNamed(name: BetName): SpotId[] {
  return isSpotId(name) ? [name] : BOXES.map((box): SpotId => `${name}-${box}`)
}

/** Whether a name is of odds, which alone can be `full`. */
export function isOdds(name: BetName): boolean {
  return spotsNamed(name).some((spot) => spotOf(spot).backs)
}

/** Whether a bet works on the come-out unless it is turned. Nothing, if it cannot be turned. */
export function usualComeOut(name: BetName): Spot['comeOut'] {
  return spotOf(at(spotsNamed(name), 0)).comeOut
}

const TRIGGER = /^(point\.set|point\.made|seven\.out|(hits|profit|loss)\.[1-9]\d{0,8})$/

/** Whether an event is one that a roll can fire. */
function isTrigger(event: string): boolean {
  const [, bet] = /^(?:won|lost)\.(.*)/.exec(event) ?? []
  return bet === undefined ? TRIGGER.test(event) : Object.hasOwn(BET_NAMES, bet)
}

const name = v.pipe(
  v.string('must be a name'),
  v.regex(/\S/, 'must not be empty'),
  v.regex(/^(?!\s)[^\p{Cc}\p{Cs}]*(?<!\s)$/u, 'must be one line, with no space at either end'),
  v.maxLength(LIMITS.name, `must be at most ${LIMITS.name} characters`),
  v.check(
    (text) => !(text in Object.prototype) && text !== 'prototype',
    'is a word that JavaScript keeps for itself',
  ),
)
const stageName = v.pipe(
  name,
  v.regex(/^(?!#)[^.\\]*$/, 'cannot start with # or hold . or \\, which XState reads as a path'),
)
const description = v.optional(
  v.pipe(
    v.string('must be text'),
    v.maxLength(LIMITS.description, `must be at most ${LIMITS.description} characters`),
  ),
)
const UNITS = `must be a number above 0 and at most ${formatCount(LIMITS.units)}, or for odds “full”`

const bet = v.pipe(
  v.strictObject({
    bet: v.picklist(
      Object.keys(BET_NAMES) as BetName[],
      'must name a bet, such as pass or place-6',
    ),
    units: v.union(
      [v.literal('full'), v.pipe(v.number(), v.gtValue(0, UNITS), v.maxValue(LIMITS.units, UNITS))],
      UNITS,
    ),
    /** With `point`, the bet goes down only while a point is on. */
    when: v.optional(v.literal('point', 'can only be “point”')),
    /** For Come and Don't Come: no more go down once this many have travelled. */
    upTo: v.optional(v.picklist([1, 2, 3, 4, 5, 6], 'must be a whole number from 1 to 6')),
    /** Whether it works on come-out rolls, if that is not left as is usual for its spot. */
    comeOut: v.optional(v.picklist(['on', 'off'], 'must be “on” or “off”')),
  }),
  v.check(
    ({ bet, units }) => units !== 'full' || isOdds(bet),
    'is not odds, so its units cannot be “full”',
  ),
  v.check(
    ({ bet, upTo }) => !upTo || bet === 'come' || bet === 'dont-come',
    'does not travel, so it has no “upTo”',
  ),
  v.check(
    ({ bet, comeOut }) => !comeOut || usualComeOut(bet) !== undefined,
    'cannot be turned on or off, so it has no “comeOut”',
  ),
)
const bets = v.pipe(
  v.array(bet, 'must be a list'),
  v.maxLength(LIMITS.bets, `may hold at most ${LIMITS.bets} bets`),
  v.check((list) => {
    const spots = list.flatMap((one) => spotsNamed(one.bet))
    return new Set(spots).size === spots.length
  }, 'names a bet twice'),
)

const trigger = v.pipe(
  v.string(),
  v.check(
    isTrigger,
    'is not an event. There are point.set, point.made, seven.out, won.<bet>, lost.<bet>, hits.<count>, profit.<dollars> and loss.<dollars>',
  ),
)

const transition = v.strictObject({
  event: trigger,
  guard: v.optional(v.never('cannot be used: a transition has an event, a target and no guard')),
  target: stageName,
})

const stage = v.pipe(
  v.strictObject({
    name: stageName,
    description,
    type: v.optional(v.literal('final', 'can only be “final”')),
    meta: v.optional(
      v.strictObject({ bets, win: v.optional(v.picklist(WINS, `must be ${WINS.join(', ')}`)) }),
    ),
    /** After a roll, the first of these that applies is taken. */
    on: v.optional(
      v.pipe(
        v.array(transition),
        v.maxLength(LIMITS.transitions, `may hold at most ${LIMITS.transitions} transitions`),
        v.checkItems(
          ({ event }, index, all) => all.findIndex((one) => one.event === event) === index,
          'is there twice',
        ),
      ),
    ),
  }),
  v.check(
    ({ type, meta, on = [] }) => !type || (!meta?.bets.length && !on.length),
    'is final, so it can have no bets and no transitions',
  ),
)

const strategy = v.strictObject({
  id: name,
  description,
  initial: stageName,
  states: v.pipe(
    v.array(stage),
    v.maxLength(LIMITS.stages, `may hold at most ${LIMITS.stages} stages`),
    v.checkItems(
      (one, index, all) => all.findIndex((other) => other.name === one.name) === index,
      'is the name of two stages',
    ),
  ),
})

/** A betting system, as a statechart with no code in it. Nothing in it depends on the order of keys. */
export type Strategy = v.InferOutput<typeof strategy>

/** The bets to keep up, what to do with a win, and where each event leads. */
export type Stage = v.InferOutput<typeof stage>

/** An event that a roll can fire, and the stage that it leads to. */
export type Transition = v.InferOutput<typeof transition>

/** One bet that a stage keeps up. */
export type KeptBet = v.InferOutput<typeof bet>

/** What is wrong with a strategy, and the way to the place. A stage goes by its name, and a transition by its event. */
export interface Fault {
  path: string[]
  cause: string
}

function plainly({ expected, input }: v.BaseIssue<unknown>): string {
  if (expected === 'never') return 'does not belong in a strategy'
  return input === undefined ? 'is missing' : 'is not something that a strategy can hold there'
}

function pathOf({ path = [] }: { path?: readonly v.IssuePathItem[] }): string[] {
  return path.flatMap(({ type, key, value }) => {
    if ((key === 'name' || key === 'event') && typeof value === 'string') return []
    const { name, event } = Object(value) as Record<string, unknown>
    const label = type === 'array' ? (name ?? event) : undefined
    return String(typeof label === 'string' ? label : key).slice(0, 50)
  })
}

/**
 * Checks plain data from a text, a link, a form or storage, whether it lists its stages and transitions
 * or keys them by name. What it gives has its keys in one fixed order, so two can be compared as JSON.
 */
export function checkStrategy(data: unknown): Result<Strategy, Fault> {
  const parsed = v.safeParse(strategy, withLists(data), { abortEarly: true, message: plainly })
  if (!parsed.success) {
    const [issue] = parsed.issues
    return fail({ path: pathOf(issue), cause: issue.message })
  }
  const { initial, states } = parsed.output
  const aims = states.flatMap(({ name, on = [] }) =>
    on.map(({ event, target }) => ({ path: ['states', name, 'on', event], target })),
  )
  const stray = [{ path: ['initial'], target: initial }, ...aims].find(
    ({ target }) => !states.some(({ name }) => name === target),
  )
  if (stray)
    return fail({ path: stray.path, cause: `leads to “${stray.target}”, which is no stage` })
  return stageOf(parsed.output, initial).type
    ? fail({ path: ['initial'], cause: 'is a final stage, so nothing would be played' })
    : ok(parsed.output)
}

/** A fault in a strategy as a sentence, such as `“states.start.on.hits.0” is not an event.` */
export function faultText({ path, cause }: Fault): string {
  return `${path.length ? `“${path.join('.')}”` : 'The strategy'} ${cause}.`
}

/** A stage, by a name that has been checked. */
export function stageOf({ states }: Strategy, wanted: string): Stage {
  return states.find(({ name }) => name === wanted) ?? { name: wanted }
}

/** The bets of every stage. */
export function betsIn({ states }: Strategy): KeptBet[] {
  return states.flatMap(({ meta }) => meta?.bets ?? [])
}
