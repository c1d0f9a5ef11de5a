import { attempt, giveUp } from '../../core/attempt'
import type { Result } from '../../core/result'
import { LIMITS, TOO_LONG } from '../editor/limits'
import { checkStrategy, faultText, type Strategy } from '../../games/casino-craps/strategy/chart'
import { Code, findChart, refuseAt, type Parsed } from '../statechart/parse-text'

/** What Stately's tools and our own copy for them add to a chart or a stage, which says nothing about betting. */
const IGNORED =
  'entry exit tags context types schema schemas tsTypes version output predictableActionArguments preserveActionOrder'.split(
    ' ',
  )

type Fields = Map<string, Parsed>

function fieldsOf(parsed: Parsed | undefined): Fields {
  return parsed?.value instanceof Map ? parsed.value : new Map<string, Parsed>()
}

/** The items of a list, or the values of an object. */
function partsOf({ value }: Parsed): Parsed[] {
  return Array.isArray(value) ? value : value instanceof Map ? [...value.values()] : []
}

function dropIgnored(state: Fields): void {
  for (const [key, { value }] of state)
    if (IGNORED.includes(key) || value === null || (Array.isArray(value) && !value.length))
      state.delete(key)
}

/** Rewrites each target that is given by an id. */
function aimByName(parsed: Parsed, names: Map<unknown, string>): void {
  parsed.value = names.get(parsed.value) ?? parsed.value
  for (const part of partsOf(parsed)) aimByName(part, names)
}

/** Leaves only what a strategy holds of a chart that has been through Stately's editor. */
function dropStatelyParts(parsed: Parsed): void {
  const chart = fieldsOf(parsed)
  dropIgnored(chart)
  const meta = fieldsOf(chart.get('meta'))
  for (const key of meta.keys()) if (key !== 'order') meta.delete(key)

  const stages = [...fieldsOf(chart.get('states'))]
  const names = new Map<unknown, string>()
  for (const [name, part] of stages) {
    const stage = fieldsOf(part)
    names.set(`#${String(chart.get('id')?.value)}.${name}`, name)
    if (stage.has('id')) names.set(`#${String(stage.get('id')?.value)}`, name)
    stage.delete('id')
    if (stage.get('type')?.value === 'atomic') stage.delete('type')
    if (fieldsOf(stage.get('states')).size === 0) stage.delete('states')
    dropIgnored(stage)
  }
  for (const [, stage] of stages)
    for (const transition of fieldsOf(fieldsOf(stage).get('on')).values())
      aimByName(transition, names)
}

function plainOf(parsed: Parsed): unknown {
  const { value } = parsed
  if (value instanceof Code)
    refuseAt(parsed, 'this is code, which is never run. A strategy is plain data.')
  if (Array.isArray(value)) return value.map(plainOf)
  if (!(value instanceof Map)) return value
  return Object.fromEntries([...value].map(([key, part]) => [key, plainOf(part)]))
}

/** The deepest part of a text that a fault's path leads to. */
function partAt(parsed: Parsed, [key = '', ...rest]: readonly string[]): Parsed {
  const { value } = parsed
  const isNamed = (item: Parsed): boolean =>
    ['name', 'event'].some((field) => fieldsOf(item).get(field)?.value === key)
  const part = Array.isArray(value)
    ? (value.findLast(isNamed) ?? value[Number(key || NaN)])
    : fieldsOf(parsed).get(key)
  return part ? partAt(part, rest) : parsed
}

/** Reads a strategy from JSON, JavaScript or TypeScript. A problem starts with its line. Some short texts take minutes to parse, so a page calls this in a worker. */
export function readStrategyText(text: string): Result<Strategy> {
  return attempt(() => {
    if (text.length > LIMITS.characters) giveUp(TOO_LONG)
    const parsed = findChart(text)
    dropStatelyParts(parsed)
    const checked = checkStrategy(plainOf(parsed))
    return checked.ok
      ? checked.value
      : refuseAt(partAt(parsed, checked.problem.path), faultText(checked.problem))
  })
}
