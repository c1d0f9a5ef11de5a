import { giveUp, quote } from './attempt'
import { BET_TEXT_LIMIT, parseBet, parseWhole } from './bet'
import { DOLLAR, formatMoney, mostToBet, STARTING_MONEY_LIMIT, type Cents } from './money'
import type { Round } from './round'
import type { Query } from './address'

/** The most rounds or rolls that a link may list. */
export const LIST_LIMIT = 1000

/** Gives up on the link that `attempt` is reading, naming the parameter at fault. */
export function refuse(parameter: string, cause: string): never {
  giveUp(`The link’s “${parameter}” ${cause}`)
}

/** A parameter's one value. An empty or repeated parameter is refused. */
export function valueOf(query: Query, parameter: string): string | undefined {
  const value = query[parameter]
  if (Array.isArray(value)) refuse(parameter, 'is given more than once.')
  if (value?.trim() === '') refuse(parameter, 'is empty.')
  return value
}

/** The link's `money`, written as a bet is, with cents where the table has them. */
export function readMoney(query: Query, allowCents: boolean): Cents | undefined {
  const text = valueOf(query, 'money')?.trim()
  if (text === undefined) return undefined
  const parts = text.length > BET_TEXT_LIMIT ? null : /^([^.]+)\.(\d\d?)$/.exec(text)
  const dollars = parseWhole(parts?.[1] ?? text)
  const cents = Number(parts?.[2]?.padEnd(2, '0') ?? 0)
  if (!dollars.ok || dollars.value * DOLLAR + cents > STARTING_MONEY_LIMIT) {
    const range = `from $1 to ${formatMoney(STARTING_MONEY_LIMIT)}`
    refuse('money', `is ${quote(text)}, which is not an amount ${range}.`)
  }
  if (cents && !allowCents) refuse('money', `is ${quote(text)}; this table takes whole dollars.`)
  return dollars.value * DOLLAR + cents
}

/** The link's `bet`, which the game's money must cover. */
export function readBet(query: Query, money: Cents): Cents | undefined {
  const text = valueOf(query, 'bet')
  if (text === undefined) return undefined
  const bet = parseBet(text, money)
  const range = `from $1 to ${formatMoney(mostToBet(money))}`
  return bet.ok
    ? bet.value
    : refuse('bet', `is ${quote(text)}; a bet in this game is whole dollars, ${range}.`)
}

/** What a link gives a game that has a bet field: its input, and the text to start that field with. */
export type Typed<Input> = Input & { typed?: string }

/** The link's `bet`, for a table where it is typed and not yet staked. */
export function readTyped(query: Query, money: Cents): Typed<object> {
  const bet = readBet(query, money)
  return bet === undefined ? {} : { typed: String(bet / DOLLAR) }
}

/** Writes any text as `parseQuery` reads it back. Commas stay legible. */
export function writeQuery(query: Query): string {
  return Object.entries(query)
    .flatMap(([name, values = []]) =>
      [values].flat().map((value) => `${name}=${encodeURIComponent(value)}`),
    )
    .join('&')
    .replaceAll('%2C', ',')
}

/** A link's `money`, as near as its limit allows. */
export function moneyText(money: Cents): string {
  const dollars = Math.min(money, STARTING_MONEY_LIMIT) / DOLLAR
  return Number.isInteger(dollars) ? String(dollars) : dollars.toFixed(2)
}

/** The `money` and `bet` that a round began with. */
export function stakeParameters({ money, net, stake }: Round): string {
  return `money=${moneyText(money - net)}&bet=${stake / DOLLAR}`
}
