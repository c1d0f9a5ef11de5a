import type { Query } from '../../core/address'
import { attempt, quote } from '../../core/attempt'
import { parseWhole } from '../../core/bet'
import { refuse, valueOf } from '../../core/link-parameters'
import { formatCount } from '../../core/money'
import { fail, type Result } from '../../core/result'

/** Each rule's values as a link writes them, with their words. The usual one is in `USUAL_RULES`. */
export const RULE_CHOICES = {
  odds: { 1: '1×', 2: '2×', 345: '3-4-5×', 5: '5×', 10: '10×', 20: '20×', 100: '100×' },
  field: { double: 'Double on 12', triple: 'Triple on 12' },
  commission: { win: 'On a win', upfront: 'Up front' },
  watch: { no: 'Needs a bet', yes: 'With no bet too' },
} as const

type Choice = keyof typeof RULE_CHOICES

/** What differs from one casino to the next. `minimum` is in dollars. */
export type TableRules = {
  [Name in Choice]: `${keyof (typeof RULE_CHOICES)[Name] & (string | number)}`
} & {
  minimum: number
}

/** The rules of a table that nobody has changed. Released games were all played under them. */
export const USUAL_RULES: TableRules = {
  odds: '345',
  field: 'double',
  commission: 'win',
  minimum: 1,
  watch: 'no',
}

/** In dollars. It leaves room under the table limit for every bet to be raised. */
const HIGHEST_MINIMUM = 10_000

const CHOICES = Object.keys(RULE_CHOICES) as Choice[]

/** Whether something from outside is a whole set of rules. */
export function isTableRules(rules: unknown): rules is TableRules {
  const { minimum, ...rest } = Object(rules) as Record<string, unknown>
  const isChosen = (name: Choice): boolean =>
    typeof rest[name] === 'string' && Object.hasOwn(RULE_CHOICES[name], rest[name])
  const isMinimum =
    Number.isInteger(minimum) && Number(minimum) >= 1 && Number(minimum) <= HIGHEST_MINIMUM
  return isMinimum && CHOICES.every(isChosen) && Object.keys(rest).length === CHOICES.length
}

/** The rules that a link names, and the usual ones for the rest. Call it inside `attempt`. */
export function readRules(query: Query): TableRules {
  const rules = { ...USUAL_RULES }
  for (const name of CHOICES) {
    const text = valueOf(query, name)?.trim().toLowerCase() ?? rules[name]
    if (!Object.hasOwn(RULE_CHOICES[name], text))
      refuse(name, `is ${quote(text)}, not one of ${Object.keys(RULE_CHOICES[name]).join(', ')}.`)
    Object.assign(rules, { [name]: text })
  }
  const text = valueOf(query, 'minimum') ?? '1'
  const minimum = parseWhole(text)
  if (!minimum.ok || minimum.value > HIGHEST_MINIMUM)
    refuse(
      'minimum',
      `is ${quote(text)}, not whole dollars from $1 to $${formatCount(HIGHEST_MINIMUM)}.`,
    )
  return { ...rules, minimum: minimum.value }
}

/** Reads table rules from a form's fields, or says in the form's words what is wrong with them. */
export function checkRules(texts: Query): Result<TableRules> {
  const read = attempt(() => readRules(texts))
  return read.ok ? read : fail(read.problem.replace(/^The link’s “(\w+)”/, 'The $1'))
}

/** The parameters for those rules that are not the usual ones. */
export function rulesQuery(rules: TableRules): Record<string, string> {
  const changed = Object.entries(rules).filter(
    ([name, value]) => value !== USUAL_RULES[name as keyof TableRules],
  )
  return Object.fromEntries(changed.map(([name, value]) => [name, String(value)]))
}

/** The rules in one line. */
export function rulesText({ odds, field, commission, minimum, watch }: TableRules): string {
  const parts = [
    `$${formatCount(minimum)} minimum`,
    `${RULE_CHOICES.odds[odds]} odds`,
    `the Field pays ${field} on 12`,
    `commission ${RULE_CHOICES.commission[commission].toLowerCase()}`,
  ]
  return [...parts, ...(watch === 'yes' ? ['the dice may roll with no bet'] : [])].join(', ')
}
