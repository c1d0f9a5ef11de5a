import { formatCount } from '../../core/money'

/** The most that an edited chart may have. `delay` is in milliseconds. */
export const LIMITS = {
  characters: 50_000,
  states: 60,
  transitions: 200,
  delay: 3_600_000,
  fields: 20,
}

/** Said of a text that is refused unread. */
export const TOO_LONG = `The chart is over the limit of ${formatCount(LIMITS.characters)} characters.`
