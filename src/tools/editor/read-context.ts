import type { Node } from '@babel/types'
import { isOwnValue, type OwnFields } from '../../core/own-fields'
import { Code, keyOf, parsedOf, type Parsed } from '../statechart/parse-text'
import { LIMITS } from './limits'

/** What a chart's `context` holds: the fields of its own, and the names of those that the table cannot take. */
export interface Declared {
  own: OwnFields
  ignored: string[]
}

/** The object that a function such as `({ input }) => ({ ...openGame(input), lives: 1 })` returns, without its spreads. */
function fieldsReturnedBy({ node, source }: Code): [string, Parsed][] {
  const body: Node | undefined = node.type === 'ArrowFunctionExpression' ? node.body : undefined
  if (body?.type !== 'ObjectExpression') return []
  return body.properties.flatMap((property): [string, Parsed][] => {
    const key = keyOf(property)
    return key !== undefined && property.type === 'ObjectProperty'
      ? [[key, parsedOf(property.value, source)]]
      : []
  })
}

/** Reads a chart's `context`. Stately's tools write all kinds of things there, so what is no field of one's own is passed over. */
export function readContext(parsed: Parsed | undefined, gameFields: readonly string[]): Declared {
  const value = parsed?.value
  const fields =
    value instanceof Map ? [...value] : value instanceof Code ? fieldsReturnedBy(value) : []
  const declared: Declared = { own: {}, ignored: [] }
  for (const [name, field] of fields) {
    const isFree =
      /^[a-z_$][\w$]{0,39}$/i.test(name) &&
      !gameFields.includes(name) &&
      !(name in Object.prototype)
    if (isFree && isOwnValue(field.value) && Object.keys(declared.own).length < LIMITS.fields)
      declared.own[name] = field.value
    else declared.ignored.push(name)
  }
  return declared
}
