import * as v from 'valibot'
import { initialTransition, type AnyStateMachine, type StateValue } from 'xstate'
import { snapshotAt } from '../core/game-state'
import { HISTORY_LIMIT, type Entry, type Ledger } from '../core/ledger'
import { formatMoney, type Cents } from '../core/money'
import { ownFieldsIn, type OwnFields } from '../core/own-fields'
import { fail, ok, type Result } from '../core/result'
import type { SaveFormat } from '../core/save-format'
import { count, gain, whole, type SaveSchema } from '../core/save-schema'
import { SAVE_VERSION, type Save, type SaveFault } from './save'

/** All that is needed to read one game's saves. */
export type SaveRules = SaveFormat & SaveSchema & { chart: AnyStateMachine }

const totals = v.pipe(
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
// Far below the largest safe integer, so that there is always a next revision.
const revision = whole(0, 2 ** 48)
const writers = v.pipe(
  v.array(v.strictTuple([v.pipe(v.string(), v.maxLength(32)), revision])),
  v.maxLength(20),
)

const place = v.optional(
  v.strictObject({
    value: v.custom<StateValue>(Boolean),
    history: v.record(v.string(), v.array(v.string())),
  }),
)

function historyOf({ entry }: SaveSchema): v.GenericSchema<unknown, Entry[]> {
  return v.pipe(v.array(entry), v.maxLength(HISTORY_LIMIT))
}

/** Words for the player, wherever a schema has none of its own. */
function plainly({ type, expected, input }: v.BaseIssue<unknown>): string {
  if (expected === 'never') return 'does not belong in a save'
  if (input === undefined) return 'is missing'
  return type === 'max_length' ? 'is too long' : 'is not something that a save can hold there'
}

/** Checks data, and names the first field at fault. */
export function parse<Output>(
  schema: v.GenericSchema<unknown, Output>,
  data: unknown,
): Result<Output> {
  const parsed = v.safeParse(schema, data, { abortEarly: true, message: plainly })
  if (parsed.success) return ok(parsed.output)
  const [issue] = parsed.issues
  return fail(`${v.getDotPath(issue)?.slice(0, 80) ?? 'the save'}: ${issue.message}`)
}

/** Version 1 had no `writers` and no `given`, which follows from its fixed starting money. */
function upgrade(rules: SaveSchema, data: unknown): Result<unknown> {
  const { versionOne } = rules
  if (!versionOne || !v.is(v.object({ version: v.literal(1) }), data)) return ok(data)
  const old = parse(
    v.looseObject({ game: v.looseObject({}), totals, history: historyOf(rules) }),
    data,
  )
  if (!old.ok) return old
  const { net, resets } = old.value.totals
  const lastRound = old.value.history.at(-1)
  const worth = lastRound && !lastRound.reset ? lastRound.money : versionOne.startingMoney
  return ok({
    ...old.value,
    version: SAVE_VERSION,
    writers: [],
    given: resets === 0 ? versionOne.startingMoney : worth - net,
    game: versionOne.upgrade({ game: old.value.game, history: old.value.history }),
  })
}

/** What is wrong with a save's sums, if anything. `worth` is all the player's money. */
function faultInSums({ totals, history }: Ledger, given: Cents, worth: Cents): string | undefined {
  const last = history.at(-1)
  const expected = [given + totals.net, last && !last.reset ? last.money : worth]
  const wrong = expected.find((amount) => amount !== worth)
  if (wrong !== undefined)
    return `it holds ${formatMoney(worth)}, but its history adds up to ${formatMoney(wrong)}`

  const broken = history.findIndex(({ stake, net, money }, index) => {
    const before = history[index - 1]
    return net < -stake || (before && !before.reset && before.money + net !== money)
  })
  if (broken >= 0) return `history.${broken}: has money that does not follow from the round before`

  const sum = (part: (entry: Entry) => number | boolean): number =>
    history.reduce((total, entry) => total + Number(part(entry)), 0)
  const kept = {
    rounds: history.length,
    won: sum(({ net }) => net > 0),
    lost: sum(({ net }) => net < 0),
    staked: sum(({ stake }) => stake),
    resets: sum(({ reset = false }) => reset),
  }
  // Once old rounds have been dropped, the totals can only be more than the rounds that are left.
  const isWhole = history.length < HISTORY_LIMIT
  const fits = Object.entries(kept).every(([name, amount]) => {
    const total = totals[name as keyof typeof kept]
    return isWhole ? total === amount : total >= amount
  })
  const isSound = fits && (!isWhole || totals.net === sum(({ net }) => net))
  return isSound ? undefined : 'its totals do not match its history'
}

/** The chart's own fields: as they were saved, or as a new game has them if the chart has gained one since. */
function ownFieldsFor({ chart, fields }: SaveRules, data: unknown): OwnFields {
  const saved = (data as { game: { fields?: OwnFields } }).game.fields ?? {}
  const fresh = ownFieldsIn(initialTransition(chart)[0].context as object, fields)
  return Object.fromEntries(
    Object.entries(fresh).map(([name, value]) => [
      name,
      typeof saved[name] === typeof value ? (saved[name] ?? value) : value,
    ]),
  )
}

function checkCurrent(rules: SaveRules, data: unknown): Result<Save> {
  const version = v.literal(SAVE_VERSION, 'is not one that Statehouse has written')
  const fields = { version, revision, writers, given: gain, game: rules.game, place, totals }
  const parsed = parse(v.strictObject({ ...fields, history: historyOf(rules) }), data)
  if (!parsed.ok) return parsed
  const { value: save } = parsed
  const ledger = { totals: save.totals, history: save.history }
  const fault = faultInSums(ledger, save.given, rules.worth(save.game.context))
  if (fault) return fail(fault)
  const context = { ...(save.game.context as object), ...ownFieldsFor(rules, data) }
  const game = { state: save.game.state, context, ...(save.place && { place: save.place }) }
  try {
    snapshotAt(rules.chart, game)
  } catch {
    return fail('game.state: is not a state that the game rests in')
  }
  return ok({ revision: save.revision, game, ledger })
}

/** Whether parsed JSON says that a later release wrote it, whatever its shape. */
export function isNewer(data: unknown): boolean {
  return v.is(v.object({ version: whole(SAVE_VERSION + 1) }), data)
}

/** Checks parsed JSON of any version so far: its structure, and that its money adds up. */
export function checkSave(rules: SaveRules, data: unknown): Result<Save, SaveFault> {
  if (isNewer(data)) return fail({ kind: 'newer', cause: 'a newer version of Statehouse wrote it' })
  const upgraded = upgrade(rules, data)
  const save = upgraded.ok ? checkCurrent(rules, upgraded.value) : upgraded
  return save.ok ? save : fail({ kind: 'damaged', cause: save.problem })
}

/** Reads stored text. It never throws. */
export function readSave(rules: SaveRules, text: string): Result<Save, SaveFault> {
  let data: unknown
  try {
    data = JSON.parse(text)
  } catch {
    return fail({ kind: 'damaged', cause: 'it is not valid JSON' })
  }
  return checkSave(rules, data)
}
