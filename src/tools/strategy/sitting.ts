import * as v from 'valibot'
import { checksumOf } from '../../core/checksum'
import type { Ledger } from '../../core/ledger'
import { count, gain } from '../../core/save-schema'
import { tableOf, type CasinoGame, type CasinoRound } from '../../games/casino-craps/rules'
import { usualCall } from '../../games/casino-craps/calls'
import type { Bet } from '../../games/casino-craps/settle'
import { isSpotId, type SpotId } from '../../games/casino-craps/spots'
import { stageOf, type Strategy } from '../../games/casino-craps/strategy/chart'
import type { Rolled } from '../../games/casino-craps/strategy/progress'
import type { RecordFormat } from '../../table/store/record-format'
import { referenceTo } from './reference'
import { strategySchema, type StrategiesByKey } from './saved'

const spot = v.custom<SpotId>((input) => typeof input === 'string' && isSpotId(input))

const standing = {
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
}

const sittingSchema = v.object({
  strategy: v.union([
    v.object({ shipped: v.string() }),
    v.object({ saved: v.string() }),
    v.object({ linked: strategySchema }),
  ]),
  /** Of the strategy's chart when it was played. After an edit, the strategy starts over. */
  checksum: v.string(),
  isFinished: v.boolean(),
  ...standing,
})
const storedSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(2), sitting: sittingSchema }),
)
const versionOneSchema = v.nullable(v.object({ strategy: strategySchema, ...standing }))
type VersionOne = v.InferOutput<typeof versionOneSchema>

/** How far a strategy has got since it sat down at a table. */
export type Sitting = v.InferOutput<typeof sittingSchema>

/** The record in which version 1 kept the sitting. It counts only until the table's save has one attached. */
export const SITTING: RecordFormat<{ version: 1; sitting: VersionOne }> = {
  id: 'sitting',
  name: 'running strategy',
  empty: { version: 1, sitting: null },
  schema: v.strictObject({ version: v.literal(1), sitting: versionOneSchema }),
  merge: (_, added) => added,
  onImport: '',
}

/** The checksum by which a sitting knows the chart that it played. */
export function checksumOfChart(strategy: Strategy): string {
  return checksumOf(JSON.stringify(strategy))
}

/** A sitting as the text to attach to a save. Equal sittings give the same text. */
export function writeSitting(sitting: Sitting): string {
  return JSON.stringify({ version: 2, sitting: v.parse(sittingSchema, sitting) })
}

/** The sitting in a save's attachment, if it holds one. */
export function readSitting(attachment: string | null): Sitting | undefined {
  const read = v.safeParse(storedSchema, attachment)
  return read.success ? read.output.sitting : undefined
}

/** A sitting from one of version 1, which held a copy of its strategy. */
export function upgradeSitting(old: VersionOne, saved: StrategiesByKey): Sitting | undefined {
  if (!old) return undefined
  const { strategy, stage, progress } = old
  return {
    ...old,
    strategy: referenceTo(strategy, saved),
    checksum: checksumOfChart(strategy),
    isFinished: stageOf(strategy, stage).type === 'final' && !progress.isEntering,
  }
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
      call: usualCall(point, dice),
      items,
      earlier: game.earlier,
      table: tableOf(game),
    }))
}
