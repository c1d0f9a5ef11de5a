import type { Query } from '../../core/address'
import { attempt } from '../../core/attempt'
import { readDiceSetup } from '../../core/dice-link'
import { readBet, refuse } from '../../core/link-parameters'
import { DOLLAR, formatMoney } from '../../core/money'
import type { Result } from '../../core/result'
import { STARTING_MONEY, type CasinoSetup } from './rules'
import { readRules } from './table-rules'

/** The casino machine's input for a practice link. Its `bet` is on the Pass Line. */
export function parseLink(query: Query): Result<CasinoSetup> {
  return attempt(() => {
    const setup = readDiceSetup(query)
    const [rules, pass] = [readRules(query), readBet(query, setup.money ?? STARTING_MONEY)]
    if (pass && pass < rules.minimum * DOLLAR)
      refuse('bet', `is under the table’s minimum of ${formatMoney(rules.minimum * DOLLAR)}.`)
    return { ...setup, rules, pass }
  })
}
