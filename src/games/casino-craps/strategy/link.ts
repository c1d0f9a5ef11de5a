import type { Query } from '../../../core/address'
import { quote } from '../../../core/attempt'
import { parseWhole } from '../../../core/bet'
import { refuse, valueOf } from '../../../core/link-parameters'
import { BET_LIMIT, DOLLAR, formatCount, type Cents } from '../../../core/money'
import { fromBase64, toBase64 } from '../../../core/base64'
import { checkStrategy, faultText, LIMITS, type Strategy } from './chart'
import { findStrategy, SHIPPED, strategyNames } from './shipped'

/** In characters, which is more than the largest strategy needs. */
const PLAN_LIMIT = 300_000

/** The largest unit that a strategy can bet in, in dollars. */
export const LARGEST_UNIT = BET_LIMIT / DOLLAR

/** The `plan` parameters that carry these strategies. One that ships with Statehouse needs none. */
export function writePlans(strategies: readonly Strategy[]): string[] {
  return strategies
    .filter((one) => !SHIPPED.some(({ strategy }) => strategy === one))
    .map((one) => toBase64(new TextEncoder().encode(JSON.stringify(one))))
}

function parse(text: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(fromBase64(text)))
  } catch {
    return refuse('plan', 'has been cut short or changed. Ask for the link again.')
  }
}

/** The strategies that a link carries. Call it inside `attempt`, as the next one too. */
export function readPlans(query: Query): Strategy[] {
  return [query.plan ?? []].flat().map((text) => {
    if (text.length > PLAN_LIMIT) refuse('plan', `is over ${formatCount(PLAN_LIMIT)} characters.`)
    const checked = checkStrategy(parse(text))
    return checked.ok
      ? checked.value
      : refuse('plan', `is not a strategy: ${faultText(checked.problem)}`)
  })
}

/** Reads a unit as typed, or gives nothing. */
export function parseUnit(text: string): Cents | undefined {
  const dollars = parseWhole(text)
  return dollars.ok && dollars.value <= LARGEST_UNIT ? dollars.value * DOLLAR : undefined
}

/** Splits a parameter that starts with a strategy's name at its commas, but for any within that name. */
export function splitAfterName(text: string, own: readonly Strategy[]): [string, ...string[]] {
  const parts = text.split(',')
  const isName = (count: number): boolean =>
    own.some(({ id }) => id === parts.slice(0, count).join())
  let count = Math.min(parts.length, LIMITS.name + 1)
  while (count > 1 && !isName(count)) count -= 1
  return [parts.slice(0, count).join(), ...parts.slice(count)]
}

/** The link's `strategy=<name>,<unit>`, from among its own plans, those `saved` and the shipped ones. */
export function readStrategy(
  query: Query,
  saved: readonly Strategy[],
): { strategy: Strategy; unit: Cents } | undefined {
  const text = valueOf(query, 'strategy')
  if (text === undefined) return undefined
  const own = [...readPlans(query), ...saved]
  const [name, ...rest] = splitAfterName(text, own)
  const strategy =
    findStrategy(name.trim(), own) ??
    findStrategy(name.trim().toLowerCase()) ??
    refuse(
      'strategy',
      `names ${quote(name)}. There are: ${Object.keys(strategyNames(own)).join(', ')}.`,
    )
  const unit = parseUnit(rest.join() || '10')
  return unit
    ? { strategy, unit }
    : refuse(
        'strategy',
        `needs a unit of whole dollars, from 1 to ${formatCount(LARGEST_UNIT)}, as in pass,10.`,
      )
}
