// A round here is one roll, which no link could set up, so there is no `replayQuery`.
import type { Query } from '../../core/address'
import { attempt } from '../../core/attempt'
import { readDiceSetup } from '../../core/dice-link'
import { readBet } from '../../core/link-parameters'
import type { GeneratorState } from '../../core/random'
import type { Result } from '../../core/result'
import { STARTING_MONEY, type CasinoSetup } from './rules'

/** The casino machine's input for a practice link. Its `bet` is on the Pass Line. */
export function parseLink(query: Query, unseeded: GeneratorState): Result<CasinoSetup> {
  return attempt(() => {
    const setup = readDiceSetup(query, unseeded)
    return { ...setup, pass: readBet(query, setup.money ?? STARTING_MONEY) }
  })
}
