import * as v from 'valibot'
import { fail, ok, type Result } from '../../../core/result'
import { ALL_SPOTS, isSpotId, spotOf, type SpotId } from '../spots'
import { BOXES } from '../terms'

/** The most that a strategy may have. */
export const LIMITS = {
  name: 40,
  description: 200,
  stages: 20,
  bets: 40,
  transitions: 30,
  units: 1000,
}

/** What a stage does with a bet that has won. */
export const WINS = ['collect', 'press', 'take-down'] as const

/** These stand for the odds on every number that a bet has travelled to. */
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

const TRIGGER = /^(point\.set|point\.made|seven\.out|(hits|profit|loss)\.[1-9]\d{0,8})$/

/** Whether an event is one that a roll can fire. */
function isTrigger(event: string): boolean {
  const [, bet] = /^(?:won|lost)\.(.*)/.exec(event) ?? []
  return bet === undefined ? TRIGGER.test(event) : Object.hasOwn(BET_NAMES, bet)
}

const name = v.pipe(
  v.string('must be a name'),
  v.regex(
    /^\p{L}([\p{L}\p{N} _-]*[\p{L}\p{N}])?$/u,
    'must start with a letter, and hold only letters, digits, spaces, - and _',
  ),
  v.maxLength(LIMITS.name, `must be at most ${LIMITS.name} characters`),
  v.check(
    (text) => !(text in Object.prototype) && text !== 'prototype',
    'is a word that JavaScript keeps for itself',
  ),
)
const description = v.optional(
  v.pipe(
    v.string('must be text'),
    v.maxLength(LIMITS.description, `must be at most ${LIMITS.description} characters`),
  ),
)
const UNITS = `must be a number from 0.01 to ${LIMITS.units}, or for odds “full”`

const bet = v.pipe(
  v.strictObject({
    bet: v.picklist(
      Object.keys(BET_NAMES) as BetName[],
      'must name a bet, such as pass or place-6',
    ),
    units: v.union(
      [
        v.literal('full'),
        v.pipe(v.number(), v.minValue(0.01, UNITS), v.maxValue(LIMITS.units, UNITS)),
      ],
      UNITS,
    ),
    /** It goes down only while a point is on. */
    when: v.optional(v.literal('point', 'can only be “point”')),
    /** For Come and Don't Come: no more go down once this many have travelled. */
    upTo: v.optional(v.picklist([1, 2, 3, 4, 5, 6], 'must be a whole number from 1 to 6')),
  }),
  v.check(
    ({ bet, units }) => units !== 'full' || isOdds(bet),
    'is not odds, so its units cannot be “full”',
  ),
  v.check(
    ({ bet, upTo }) => !upTo || bet === 'come' || bet === 'dont-come',
    'does not travel, so it has no “upTo”',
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

/** Stately's editor writes a transition out in full, and may add fields of its own. */
const target = v.union(
  [
    name,
    v.pipe(
      v.object({ target: name, guard: v.optional(v.never()) }),
      v.transform((branch) => branch.target),
    ),
  ],
  'must be the name of a stage, with no guard',
)
const trigger = v.pipe(
  v.string(),
  v.check(
    isTrigger,
    'is not an event. There are point.set, point.made, seven.out, won.<bet>, lost.<bet>, hits.<count>, profit.<dollars> and loss.<dollars>',
  ),
)

const stage = v.pipe(
  v.strictObject({
    description,
    type: v.optional(v.literal('final', 'can only be “final”')),
    meta: v.optional(
      v.strictObject({ bets, win: v.optional(v.picklist(WINS, `must be ${WINS.join(', ')}`)) }),
    ),
    on: v.optional(
      v.pipe(
        v.record(trigger, target),
        v.maxEntries(LIMITS.transitions, `may hold at most ${LIMITS.transitions} transitions`),
      ),
    ),
  }),
  v.check(
    ({ type, meta, on = {} }) => !type || (!meta?.bets.length && !Object.keys(on).length),
    'is final, so it can have no bets and no transitions',
  ),
)

const strategy = v.strictObject({
  id: name,
  description,
  initial: name,
  states: v.pipe(
    v.record(name, stage),
    v.maxEntries(LIMITS.stages, `may hold at most ${LIMITS.stages} stages`),
  ),
})

/** A betting system, as an XState config with no code in it. Each state is a stage. */
export type Strategy = v.InferOutput<typeof strategy>

/** The bets to keep up, what to do with a win, and where each event leads. */
export type Stage = Strategy['states'][string]

/** One bet that a stage keeps up. */
export type KeptBet = v.InferOutput<typeof bet>

/** What is wrong with a strategy, and the keys that lead to the place. */
export interface Fault {
  path: string[]
  cause: string
}

function plainly({ expected, input }: v.BaseIssue<unknown>): string {
  if (expected === 'never') return 'does not belong in a strategy'
  return input === undefined ? 'is missing' : 'is not something that a strategy can hold there'
}

/** Checks plain data from a text, a link, a form or storage. */
export function checkStrategy(data: unknown): Result<Strategy, Fault> {
  const parsed = v.safeParse(strategy, data, { abortEarly: true, message: plainly })
  if (!parsed.success) {
    const [{ path = [], message }] = parsed.issues
    return fail({ path: path.map(({ key }) => String(key).slice(0, 50)), cause: message })
  }
  const { initial, states } = parsed.output
  const aims = Object.entries(states).flatMap(([from, { on = {} }]) =>
    Object.entries(on).map(([event, to]) => ({ path: ['states', from, 'on', event], to })),
  )
  const stray = [{ path: ['initial'], to: initial }, ...aims].find(
    ({ to }) => !Object.hasOwn(states, to),
  )
  if (stray) return fail({ path: stray.path, cause: `leads to “${stray.to}”, which is no stage` })
  return states[initial]?.type
    ? fail({ path: ['initial'], cause: 'is a final stage, so nothing would be played' })
    : ok(parsed.output)
}

/** `states.start.on.hits.0 is not an event.` */
export function faultText({ path, cause }: Fault): string {
  return `${path.length ? `“${path.join('.')}”` : 'The strategy'} ${cause}.`
}

/** A stage, by a name that has been checked. */
export function stageOf({ states }: Strategy, stageName: string): Stage {
  return states[stageName] ?? {}
}

/** The bets of every stage. */
export function betsIn({ states }: Strategy): KeptBet[] {
  return Object.values(states).flatMap(({ meta }) => meta?.bets ?? [])
}
