/** One value in a context that an event changed, as text. */
export interface Change {
  path: string
  from: string
  to: string
}

const LONGEST = 400

/** A value as one short line. */
export function showValue(value: unknown): string {
  const json = JSON.stringify(value) ?? 'none'
  const text = typeof value === 'string' ? json : json.replaceAll('"', '').replace(/[,:]/g, '$& ')
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** A list's items that `other` lacks, with an ellipsis for those that they share. */
function beyond(list: readonly unknown[], other: readonly unknown[]): string {
  const shared = other.map((item) => JSON.stringify(item))
  const own = list.filter((item) => {
    const index = shared.indexOf(JSON.stringify(item))
    if (index >= 0) shared.splice(index, 1)
    return index < 0
  })
  return showValue(own.length < list.length ? ['…', ...own] : own)
}

/** What differs between two plain values. Objects are compared key by key. */
export function changesBetween(before: unknown, after: unknown, path = ''): Change[] {
  if (before === after) return []
  if (isRecord(before) && isRecord(after)) {
    return Object.keys({ ...before, ...after }).flatMap((key) =>
      changesBetween(before[key], after[key], path ? `${path}.${key}` : key),
    )
  }
  if (JSON.stringify(before) === JSON.stringify(after)) return []
  if (Array.isArray(before) && Array.isArray(after) && before.length > 2 && after.length > 2) {
    const [from, to] = [beyond(before, after), beyond(after, before)]
    if (from !== to) return [{ path, from, to }]
  }
  return [{ path, from: showValue(before), to: showValue(after) }]
}
