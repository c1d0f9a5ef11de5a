import * as v from 'valibot'
import { totalOf } from '../../core/dice'
import type { Ledger } from '../../core/ledger'
import { count, gain } from '../../core/save-schema'
import { tableOf, type CasinoGame, type CasinoRound } from '../../games/casino-craps/rules'
import { callOf, type Bet } from '../../games/casino-craps/settle'
import { isSpotId, type SpotId } from '../../games/casino-craps/spots'
import type { Rolled } from '../../games/casino-craps/strategy/progress'
import type { RecordFormat } from '../../table/store/record-format'
import { strategySchema } from './saved'

const spot = v.custom<SpotId>((input) => typeof input === 'string' && isSpotId(input))

/** Checks a sitting, and puts its keys in one order. */
export const sittingSchema = v.object({
  strategy: strategySchema,
  unit: count,
  stage: v.string(),
  progress: v.object({
    isEntering: v.boolean(),
    hits: count,
    retired: v.pipe(v.array(spot), v.readonly()),
    presses: v.pipe(
      v.array(v.custom<Bet>((bet) => v.is(v.object({ spot, stake: count }), bet))),
      v.readonly(),
    ),
  }),
  profit: gain,
  rolls: count,
  /** The table's counts of rounds and of resets, as of the last roll that it heard. */
  round: count,
  resets: count,
})

/** How far a strategy has got since it sat down. */
export type Sitting = v.InferOutput<typeof sittingSchema>

/** How the sitting at the saved casino table is stored. */
export const SITTING: RecordFormat<{ version: 1; sitting: Sitting | null }> = {
  id: 'sitting',
  name: 'running strategy',
  empty: { version: 1, sitting: null },
  schema: v.strictObject({ version: v.literal(1), sitting: v.nullable(sittingSchema) }),
  merge: (_, added) => added,
  onImport: '',
}

/** The rolls that were made while it was not listening. Only the last can ask for a press, and the table has that one's bets. */
export function rollsMissed(
  { round }: Sitting,
  { totals, history }: Ledger<CasinoRound>,
  game: CasinoGame,
): Rolled[] {
  return history
    .slice(Math.max(0, history.length - (totals.rounds - round)))
    .map(({ point, dice, items }) => ({
      call: callOf(point, totalOf(dice)),
      items,
      earlier: game.earlier,
      table: tableOf(game),
    }))
}
