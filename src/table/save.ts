import * as v from 'valibot'
import { memoize } from '../core/memoize'
import { fail, ok, type Result } from '../core/result'
import type { Round } from '../core/round'
import { count, gain, whole, type GameState, type SaveFormat } from '../core/save-format'
import { HISTORY_LIMIT, type Entry, type Ledger } from '../core/ledger'

/** The format that this build writes. See docs/saves.md before changing it. */
export const SAVE_VERSION = 1

/** All that is kept for one table. `revision` counts its writes. */
export interface Save<Context = unknown, R extends Round = Round> {
  revision: number
  game: GameState<Context>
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
  format: SaveFormat<Context, R>,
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
    game,
    ledger: { totals, history },
  })
}

/** Reads stored text. It never throws. */
export function readSave<Context, R extends Round>(
  format: SaveFormat<Context, R>,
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
const entryText = memoize((entry: Entry) => JSON.stringify(entry))
const historyText = memoize((history: readonly Entry[]) => history.map(entryText).join())

/** The one JSON text that holds a table's game, totals and history. */
export function writeSave<Context, R extends Round>(
  format: SaveFormat<Context, R>,
  { revision, game, ledger }: Save<Context, R>,
): string {
  const head = JSON.stringify({
    version: SAVE_VERSION,
    revision,
    game: format.write(game),
    totals: ledger.totals,
  })
  return `${head.slice(0, -1)},"history":[${historyText(ledger.history)}]}`
}
