import { quote } from '../../core/attempt'
import { Code, refuseAt, type Parsed } from '../statechart/parse-text'

/** Stately's tools write these, and they mean nothing at a table. */
const IGNORED =
  'context meta types schema schemas tsTypes version output internal predictableActionArguments preserveActionOrder'

/** An object's fields. With `keys`, parted by spaces, it may have no others. */
export function fieldsOf(
  parsed: Parsed | undefined,
  what: string,
  keys?: string,
): Map<string, Parsed> {
  if (!parsed || parsed.value === null) return new Map()
  const { value } = notCode(parsed)
  if (!(value instanceof Map)) refuseAt(parsed, `${what} must be an object, in braces.`)
  for (const [key, field] of keys ? value : []) {
    const isEmptyList = Array.isArray(field.value) && field.value.length === 0
    if (`${keys} ${IGNORED}`.split(' ').includes(key) || isEmptyList) continue
    if (key === 'invoke') refuseAt(field, 'this table has no actors to invoke.')
    refuseAt(
      field,
      `${what} cannot have ${quote(key)}. It can have: ${keys?.replaceAll(' ', ', ')}.`,
    )
  }
  return value
}

function notCode(parsed: Parsed): Parsed {
  if (!(parsed.value instanceof Code)) return parsed
  return refuseAt(
    parsed,
    'this is inline code, which is never run. Write a name in quotes, such as one of the table’s guards or actions.',
  )
}

/** One value counts as a list of one. */
export function listOf(parsed: Parsed | undefined): Parsed[] {
  if (!parsed || parsed.value === null) return []
  return Array.isArray(parsed.value) ? parsed.value : [parsed]
}

/** With `choices`, it must be one of them. */
export function textOf(
  parsed: Parsed | undefined,
  what: string,
  choices?: string[],
): string | undefined {
  if (!parsed || parsed.value === null) return
  const { value } = notCode(parsed)
  if (typeof value !== 'string') refuseAt(parsed, `${what} must be text, in quotes.`)
  if (choices && !choices.includes(value))
    refuseAt(parsed, `there is no ${what} named ${quote(value)}. There are: ${choices.join(', ')}.`)
  return value
}
