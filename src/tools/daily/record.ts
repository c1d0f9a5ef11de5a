import * as v from 'valibot'
import type { RecordFault, RecordFormat } from '../../table/store/record-format'

/** The format that this build writes. See docs/formats.md before changing it. */
const VERSION = 1

/** How many hands a day has. */
export const HANDS_A_DAY = 10

const played = v.pipe(
  v.strictObject({
    /** The positions replaced, and then `s` for Result. */
    moves: v.pipe(v.string(), v.regex(/^(?:([1-3])(?!\1)[1-3]?)?s?$/)),
    /** The share of the winning chance that they kept; null until Result. */
    kept: v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
  }),
  v.check(({ moves, kept }) => moves.endsWith('s') === (kept !== null)),
)
const day = v.pipe(
  v.array(played),
  v.maxLength(HANDS_A_DAY),
  v.check((hands) => hands.slice(0, -1).every(({ kept }) => kept !== null)),
)

function isRealDay(date: string): boolean {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number)
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0)
  return day <= (month === 2 ? 28 + Number(isLeap) : [4, 6, 9, 11].includes(month) ? 30 : 31)
}

const schema = v.strictObject({
  version: v.literal(VERSION),
  // An import could once store a day that no calendar has, and that must not damage the rest.
  days: v.pipe(
    v.record(v.pipe(v.string(), v.isoDate()), day),
    v.transform((days) =>
      Object.fromEntries(Object.entries(days).filter(([date]) => isRealDay(date))),
    ),
  ),
  /** The keys of the mistakes that have since been played right. */
  mended: v.array(v.pipe(v.string(), v.maxLength(64))),
})

/** One hand of a day, as far as it has been played. */
export type PlayedHand = v.InferOutput<typeof played>

/** All that is stored of the daily ten. */
export type DailyRecord = v.InferOutput<typeof schema>

/** The record of someone who has never played. */
export const EMPTY_RECORD: DailyRecord = { version: VERSION, days: {}, mended: [] }

/** Both records together. Where they made different decisions, a finished hand stands, or else the first one's. */
export function mergeRecords(first: DailyRecord, second: DailyRecord): DailyRecord {
  const days = { ...first.days }
  for (const [date, later] of Object.entries(second.days)) {
    const earlier = days[date] ?? []
    const carried = later.map((hand, index) => {
      const before = earlier[index]
      const isFurther = !before || (before.kept === null && hand.kept !== null)
      return isFurther || hand.moves.startsWith(before.moves) ? hand : before
    })
    const hands = [...carried, ...earlier.slice(later.length)]
    // A day is played in order, so it ends at its first hand that is still open.
    days[date] = hands.slice(0, hands.findIndex(({ kept }) => kept === null) + 1 || undefined)
  }
  return { ...first, days, mended: [...new Set([...first.mended, ...second.mended])] }
}

/** The mean share kept over the hands that have been finished, or null if none has. */
export function scoreOf(hands: readonly PlayedHand[]): number | null {
  const shares = hands.flatMap(({ kept }) => kept ?? [])
  return shares.length ? shares.reduce((sum, share) => sum + share) / shares.length : null
}

/** Whether all ten hands have had their Result. */
export function isFinished(hands: readonly PlayedHand[]): boolean {
  return hands.length === HANDS_A_DAY && hands.every(({ kept }) => kept !== null)
}

/** How many days are finished, and how many only begun. `mean` is of the finished days' scores. */
export function sumUpDays(days: DailyRecord['days']): {
  finished: number
  unfinished: number
  mean: number | null
} {
  const all = Object.values(days).filter((hands) => hands.length > 0)
  const done = all.filter(isFinished)
  return { finished: done.length, unfinished: all.length - done.length, mean: scoreOf(done.flat()) }
}

/** How the record is stored. */
export const DAILY: RecordFormat<DailyRecord> = {
  id: 'daily',
  name: 'the daily ten',
  empty: EMPTY_RECORD,
  schema,
  merge: mergeRecords,
  faultInBackup(data) {
    const read = v.safeParse(
      v.object({ days: v.record(v.pipe(v.string(), v.isoDate()), v.unknown()) }),
      data,
    )
    const date = read.success
      ? Object.keys(read.output.days).find((one) => !isRealDay(one))
      : undefined
    return date && `has a day dated ${date}, which is no date`
  },
  onImport:
    'Its days of the daily ten are added to yours, and no hand that you finished here is changed.',
}

/** What the daily ten's storage says. After `damaged` the record is saved afresh. */
export type RecordReport =
  | { type: 'record.found'; record: DailyRecord }
  | { type: 'record.trouble'; trouble: RecordFault | null }

/** The part of a record that is not in the other. */
export function newIn({ days, mended }: DailyRecord, known: DailyRecord): DailyRecord {
  const changed = Object.entries(days).filter(
    ([date, hands]) => JSON.stringify(hands) !== JSON.stringify(known.days[date]),
  )
  const had = new Set(known.mended)
  return {
    version: VERSION,
    days: Object.fromEntries(changed),
    mended: mended.filter((key) => !had.has(key)),
  }
}
