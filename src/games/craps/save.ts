import { totalOf, type Dice } from '../../core/dice'
import { keptText, type SaveFormat } from '../../core/save-format'
import type { CrapsGame } from './rules'

/** Whether a state is one in which the standard chart has lost its game. */
export function isUsuallyLost(state: string): boolean {
  return /(^| )(lost|broke)( |$)/.test(state)
}

/** The standard chart's Point: the first roll, unless that ended the game. */
export function usualPoint(rolls: readonly Dice[], hasEnded: boolean): number | null {
  const first = hasEnded && rolls.length === 1 ? undefined : rolls[0]
  return first ? totalOf(first) : null
}

const unless = <Value>(usual: Value, value: Value): Value | undefined =>
  value === usual ? undefined : value

/** Craps' save. A link's dice and the message are left out, as are a Point and a loss that follow from the rest. */
export const crapsFormat: SaveFormat<CrapsGame> = {
  fields: ['money', 'betText', 'stake', 'point', 'rolls', 'dice', 'outcome', 'cup', 'message'],
  write: ({ state, context: { money, betText, stake, point, outcome, rolls, dice, cup } }) => ({
    state,
    money,
    bet: keptText(betText),
    stake: outcome?.stake ?? (stake || null),
    payout: outcome?.result === 'won' ? outcome.payout : null,
    isLost: unless(isUsuallyLost(state), outcome?.result === 'lost'),
    point: unless(usualPoint(rolls, outcome !== null), point),
    rolls,
    dice,
    generator: cup.generator,
  }),
  worth: ({ money, stake }) => money + stake,
}
