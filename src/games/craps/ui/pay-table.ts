import { PAY_TIERS, tierFor, type PayTier } from '../payout'
import type { CrapsGame } from '../rules'
import type { PayRow } from '../stages'

/** `Natural`, `1–4 rolls`, `9+ rolls`. */
function tierName(tier: PayTier): string {
  if (tier.from === 0) return 'Natural'
  const next = PAY_TIERS.find(({ from }) => from > tier.from)
  return next ? `${tier.from}–${next.from - 1} rolls` : `${tier.from}+ rolls`
}

/** The standard game's pay table, with a row for each tier. */
export const PAY_TABLE: readonly (PayRow & PayTier)[] = PAY_TIERS.map((tier) => ({
  ...tier,
  name: tierName(tier),
}))

/** The row of the standard pay table that was paid, or that the next roll would pay. A lost game has none. */
export function rowInPlay({ outcome, rolls }: CrapsGame): PayRow | undefined {
  const { from } = tierFor(rolls.length - Number(outcome !== null))
  return outcome?.result === 'lost' ? undefined : PAY_TABLE.find((row) => row.from === from)
}
