import type { Query } from '../../../core/address'
import { attempt, quote } from '../../../core/attempt'
import { refuse, valueOf } from '../../../core/link-parameters'
import type { Result } from '../../../core/result'

const HOUR = 3_600_000

/** A day is held as its midnight in UTC, so that no time zone or clock change can move it. */
export function dateOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10)
}

/** The date on the player's own calendar. */
export function today(): string {
  return dateOf(Date.now() - (new Date().getTimezoneOffset() * HOUR) / 60)
}

/** A date in words, such as `3 November 2026`, or whichever parts of it are asked for. */
export function dateText(
  date: string,
  parts: Intl.DateTimeFormatOptions = { dateStyle: 'long' },
): string {
  return new Date(date).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' })
}

/** The day that an address asks for. A friend's link opens once that day has begun anywhere. */
export function readDate(query: Query): Result<string> {
  return attempt(() => {
    const date = valueOf(query, 'date')?.trim() ?? today()
    const time = /^[1-9]\d{3}-\d\d-\d\d$/.test(date) ? Date.parse(date) : NaN
    if (Number.isNaN(time) || dateOf(time) !== date)
      refuse('date', `is ${quote(date)}, which is no date. Write one as 2026-11-03.`)
    if (date > dateOf(Date.now() + 14 * HOUR))
      refuse('date', `is ${date}, and that day has not come yet.`)
    return date
  })
}
