import { attempt, giveUp } from '../../core/attempt'
import type { Result } from '../../core/result'
import { LIMITS, TOO_LONG } from '../editor/limits'
import { checkStrategy, faultText, type Strategy } from '../../games/casino-craps/strategy/chart'
import { CODE, findChart, refuseAt, type Written } from '../statechart/written'

/** What Stately's tools and our own copy for them add, which says nothing about betting. */
const IGNORED = ['entry', 'context', 'types', 'version', 'schemas']

function plainOf(written: Written, path: readonly string[] = []): unknown {
  const { value } = written
  if (value === CODE)
    refuseAt(written, 'this is code, which is never run. A strategy is plain data.')
  if (Array.isArray(value)) return value.map((part, index) => plainOf(part, [...path, `${index}`]))
  if (!(value instanceof Map)) return value
  const isState = path.length === 0 || (path.length === 2 && path[0] === 'states')
  const kept = [...value].filter(([key]) => !isState || !IGNORED.includes(key))
  return Object.fromEntries(kept.map(([key, part]) => [key, plainOf(part, [...path, key])]))
}

/** The deepest part of a text that these keys lead to. */
function partAt(written: Written, [key, ...rest]: readonly string[]): Written {
  const { value } = written
  const part =
    value instanceof Map
      ? value.get(key ?? '')
      : Array.isArray(value)
        ? value[Number(key)]
        : undefined
  return part ? partAt(part, rest) : written
}

/** Reads a strategy from JSON, JavaScript or TypeScript. A problem starts with its line. */
export function readStrategyText(text: string): Result<Strategy> {
  return attempt(() => {
    if (text.length > LIMITS.characters) giveUp(TOO_LONG)
    const written = findChart(text)
    const checked = checkStrategy(plainOf(written))
    return checked.ok
      ? checked.value
      : refuseAt(partAt(written, checked.problem.path), faultText(checked.problem))
  })
}
