import * as v from 'valibot'
import { remembered } from '../rules/remembered'
import { fail, ok, type Result } from '../rules/result'
import type { Round } from '../rules/round'
import { count, gain, whole } from './fields'
import { HISTORY_LIMIT, type Entry, type Ledger } from './ledger'

/** The format that this build writes. See docs/saves.md before changing it. */
export const SAVE_VERSION = 1

/** Where a machine is: all that `machine.resolveState` needs. */
export interface Standing<Context = unknown> {
  value: string
  context: Context
}

/** One table's part of the format. Its schemas hold the game's invariants too. */
export interface TableFormat<Context = unknown, R extends Round = Round> {
  game: v.GenericSchema<unknown, Standing<Context>>
  entry: v.GenericSchema<unknown, Entry<R>>
  /** The plain data that `game` reads back. */
  write(standing: Standing<Context>): unknown
}

/** All that is kept for one table. `revision` counts its writes. */
export interface Save<Context = unknown, R extends Round = Round> {
  revision: number
  standing: Standing<Context>
  ledger: Ledger<R>
}

/** Why a save cannot be opened. */
export interface SaveFault {
  kind: 'damaged' | 'newer'
  cause: string
}

const totalsSchema = v.pipe(
  v.strictObject({
    rounds: count,
    won: count,
    lost: count,
    staked: count,
    net: gain,
    resets: count,
  }),
  v.check(({ rounds, won, lost }) => won + lost <= rounds, 'has more results than rounds'),
)

/** Whether parsed JSON says that a later release wrote it. */
export function isNewer(data: unknown): boolean {
  return v.is(v.object({ version: whole(SAVE_VERSION + 1) }), data)
}

/** Checks parsed JSON against a table's format. */
export function checkSave<Context, R extends Round>(
  format: TableFormat<Context, R>,
  data: unknown,
): Result<Save<Context, R>, SaveFault> {
  if (isNewer(data)) return fail({ kind: 'newer', cause: 'a newer version of Statehouse wrote it' })
  const schema = v.pipe(
    v.strictObject({
      version: v.literal(SAVE_VERSION),
      // Far below the largest safe integer, so that there is always a next revision.
      revision: whole(0, 2 ** 48),
      game: format.game,
      totals: totalsSchema,
      history: v.pipe(v.array(format.entry), v.maxLength(HISTORY_LIMIT)),
    }),
    v.check((save) => save.history.length <= save.totals.rounds, 'has more history than rounds'),
  )
  const parsed = v.safeParse(schema, data, { abortEarly: true })
  if (!parsed.success) {
    const [issue] = parsed.issues
    const cause = `${v.getDotPath(issue) ?? 'the save'}: ${issue.message}`
    return fail({ kind: 'damaged', cause: cause.slice(0, 200) })
  }
  const { revision, game, totals, history } = parsed.output
  return ok({
    revision,
    standing: game,
    ledger: { totals, history },
  })
}

/** Reads stored text. It never throws. */
export function readSave<Context, R extends Round>(
  format: TableFormat<Context, R>,
  text: string,
): Result<Save<Context, R>, SaveFault> {
  let data: unknown
  try {
    data = JSON.parse(text)
  } catch {
    return fail({ kind: 'damaged', cause: 'it is not valid JSON' })
  }
  return checkSave(format, data)
}

// Every move writes the whole history, so it and each of its entries are turned into text only once.
const entryText = remembered((entry: Entry) => JSON.stringify(entry))
const historyText = remembered((history: readonly Entry[]) => history.map(entryText).join())

/** The one JSON text that holds a table's game, totals and history. */
export function writeSave<Context, R extends Round>(
  format: TableFormat<Context, R>,
  { revision, standing, ledger }: Save<Context, R>,
): string {
  const game = format.write(standing)
  const head = JSON.stringify({ version: SAVE_VERSION, revision, game, totals: ledger.totals })
  return `${head.slice(0, -1)},"history":[${historyText(ledger.history)}]}`
}
