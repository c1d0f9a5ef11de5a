import { quote } from '../../core/attempt'
import { Code, refuseAt, type Parsed } from '../statechart/parse-text'
import { didYouMean } from './spelling'

/** Stately's tools write these, and they mean nothing at a table. */
const IGNORED =
  'context meta types schema schemas tsTypes version output internal predictableActionArguments preserveActionOrder'.split(
    ' ',
  )

/** The fields of an object that are under none of these keys, and are not just noise from another tool. */
export function strayKeysIn({ value }: Parsed, keys: readonly string[]): [string, Parsed][] {
  return [...(value instanceof Map ? value : [])].filter(([key, field]) => {
    const isEmptyList = Array.isArray(field.value) && field.value.length === 0
    return !keys.includes(key) && !IGNORED.includes(key) && !isEmptyList
  })
}

/** An object's fields. With `keys` it may have no others, and `placeOf` may say where another one belongs. */
export function fieldsOf(
  parsed: Parsed | undefined,
  what: string,
  keys?: readonly string[],
  placeOf?: (key: string, field: Parsed) => string | undefined,
): Map<string, Parsed> {
  if (!parsed || parsed.value === null) return new Map()
  const { value } = notCode(parsed)
  if (!(value instanceof Map)) refuseAt(parsed, `${what} must be an object, in braces.`)
  const [stray] = keys ? strayKeysIn(parsed, keys) : []
  if (!keys || !stray) return value
  const [key, field] = stray
  const offer = `${didYouMean(key, [...keys, 'context'])} It can have: ${keys.join(', ')}.`
  return refuseAt(
    field,
    `${what} cannot have ${quote(key)}. ${placeOf?.(key, field) ?? offer.trim()}`,
  )
}

function notCode(parsed: Parsed): Parsed {
  if (!(parsed.value instanceof Code)) return parsed
  const { node } = parsed.value
  if (node.type === 'Identifier') refuseAt(parsed, `a name needs quotes. Write '${node.name}'.`)
  return refuseAt(
    parsed,
    'this is inline code, which is never run. Write a name in quotes, such as one of the table’s guards or actions. An action of your own is written as assign({ … }).',
  )
}

/** A written value as a list. A single value counts as a list of one. */
export function listOf(parsed: Parsed | undefined): Parsed[] {
  if (!parsed || parsed.value === null) return []
  return Array.isArray(parsed.value) ? parsed.value : [parsed]
}

/** A written value as text. It gives up if the value is not text, or is none of the given `choices`. */
export function textOf(
  parsed: Parsed | undefined,
  what: string,
  choices?: readonly string[],
): string | undefined {
  if (!parsed || parsed.value === null) return
  const { value } = notCode(parsed)
  if (typeof value !== 'string') refuseAt(parsed, `${what} must be text, in quotes.`)
  if (choices && !choices.includes(value))
    refuseAt(
      parsed,
      `there is no ${what} named ${quote(value)}.${didYouMean(value, choices)} There are: ${choices.join(', ')}.`,
    )
  return value
}
