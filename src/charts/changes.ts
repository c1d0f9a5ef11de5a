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

/** What differs between two plain values. Objects are compared key by key, and lists whole. */
export function changesBetween(before: unknown, after: unknown, path = ''): Change[] {
  if (before === after) return []
  if (isRecord(before) && isRecord(after)) {
    return Object.keys({ ...before, ...after }).flatMap((key) =>
      changesBetween(before[key], after[key], path ? `${path}.${key}` : key),
    )
  }
  if (JSON.stringify(before) === JSON.stringify(after)) return []
  return [{ path, from: showValue(before), to: showValue(after) }]
}
