import { keptText, type SaveFormat } from '../../core/save-format'
import type { CrapsGame } from './rules'

/** Craps' save. A link's dice and the message are left out. */
export const crapsFormat: SaveFormat<CrapsGame> = {
  fields: ['money', 'betText', 'stake', 'point', 'rolls', 'dice', 'outcome', 'cup', 'message'],
  write: ({ state, context: { money, betText, stake, outcome, rolls, dice, cup } }) => ({
    state,
    money,
    bet: keptText(betText),
    stake: outcome?.stake ?? (stake || null),
    payout: outcome?.result === 'won' ? outcome.payout : null,
    rolls,
    dice,
    generator: cup.generator,
  }),
  worth: ({ money, stake }) => money + stake,
}
