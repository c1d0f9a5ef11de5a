import type { Query } from '../../core/address'
import { attempt } from '../../core/attempt'
import type { DiceSetup } from '../../core/dice'
import { readDiceSetup, writeRolls } from '../../core/dice-link'
import { readTyped, stakeParameters, type Typed } from '../../core/link-parameters'
import type { Result } from '../../core/result'
import { STARTING_MONEY, type CrapsRound } from './rules'

/**
 * The craps machine's input for a practice link.
 *
 * @example
 * const link = parseCrapsLink(parseAddress('#/craps?dice=34,66').query)
 * link.ok && link.value.listed // [[3, 4], [6, 6]]
 */
export function parseLink(query: Query): Result<Typed<DiceSetup>> {
  return attempt(() => {
    const setup = readDiceSetup(query)
    return { ...setup, ...readTyped(query, setup.money ?? STARTING_MONEY) }
  })
}

/** The parameters that roll a finished craps game again. */
export function replayQuery(round: CrapsRound): string {
  return `dice=${writeRolls(round.rolls)}&${stakeParameters(round)}`
}
