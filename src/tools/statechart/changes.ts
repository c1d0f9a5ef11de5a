import type { FieldWords } from '../../core/field-words'

/** One value in a context that an event changed, as text. */
export interface Change {
  path: string
  from: string
  to: string
}

const LONGEST = 400

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

function spell(value: unknown, words: FieldWords, field: string): string {
  if (value === undefined || value === null || (Array.isArray(value) && !value.length))
    return 'none'
  const own = words[field]
  if (own) return own(value as never)
  const inner = (part: unknown, name = ''): string =>
    isRecord(part) && !words[name] ? `(${spell(part, words, name)})` : spell(part, words, name)
  if (Array.isArray(value)) return value.map((item) => inner(item)).join(', ')
  if (isRecord(value))
    return Object.entries(value)
      .map(([name, part]) => `${name} ${inner(part, name)}`)
      .join('; ')
  return typeof value === 'boolean' ? (value ? 'yes' : 'no') : `${value as string | number}`
}

/** A value as one short line, in the game's words for its field and for those inside it. */
export function showValue(value: unknown, words: FieldWords, field = ''): string {
  const text = spell(value, words, field)
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text
}

/** A list's items that `other` lacks. */
function beyond(list: readonly unknown[], other: readonly unknown[]): unknown[] {
  const shared = other.map((item) => JSON.stringify(item))
  return list.filter((item) => {
    const index = shared.indexOf(JSON.stringify(item))
    if (index >= 0) shared.splice(index, 1)
    return index < 0
  })
}

/** What a reader would see differ between two plain values. An object that has no words of its own is compared key by key. */
export function changesBetween(
  before: unknown,
  after: unknown,
  words: FieldWords = {},
  keys: string[] = [],
): Change[] {
  if (before === after) return []
  const [path, field] = [keys.join('.'), keys.at(-1) ?? '']
  if (isRecord(before) && isRecord(after) && !words[field]) {
    return Object.keys({ ...before, ...after }).flatMap((key) =>
      changesBetween(before[key], after[key], words, [...keys, key]),
    )
  }
  const show = (value: unknown): string => showValue(value, words, field)
  // A flag that is absent is as good as one that is off.
  const isUnset = (value: unknown): boolean => value === false || show(value) === 'none'
  if (JSON.stringify(before) === JSON.stringify(after) || [before, after].every(isUnset)) return []
  if (Array.isArray(before) && Array.isArray(after) && Math.min(before.length, after.length) > 3) {
    // An ellipsis stands for what two long lists share.
    const brief = (list: unknown[], other: unknown[]): string => {
      const own = beyond(list, other)
      return own.length === list.length ? show(list) : own.length ? `… ${show(own)}` : '…'
    }
    const [from, to] = [brief(before, after), brief(after, before)]
    if (from !== to) return [{ path, from, to }]
  }
  const [from, to] = [show(before), show(after)]
  return from === to ? [] : [{ path, from, to }]
}

/** What differs between two contexts, with a line for each change: `money: $500 → $490`. */
export function changeLines(before: object, after: object, words: FieldWords): string[] {
  return changesBetween(before, after, words).map(
    ({ path, from, to }) => `${path}: ${from} → ${to}`,
  )
}
