const WIDTH = 80

/** A name as the key of an object literal, in quotes only if it needs them. */
export function keyOf(key: string): string {
  return /^([a-z_]\w*|\d+)$/i.test(key) ? key : print(key)
}

/** Plain data as a JavaScript literal, with whatever fits on one line kept on one. */
export function print(value: unknown, indent = '', taken = 0): string {
  if (typeof value === 'string')
    return `'${JSON.stringify(value).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`
  if (typeof value !== 'object' || value === null) return String(value)
  const inner = `${indent}  `
  const isList = Array.isArray(value)
  const parts = Object.entries(value).map(([key, part]) => {
    const label = isList ? '' : `${keyOf(key)}: `
    return label + print(part, inner, label.length)
  })
  const short = isList ? `[${parts.join(', ')}]` : parts.length ? `{ ${parts.join(', ')} }` : '{}'
  if (!short.includes('\n') && indent.length + taken + short.length < WIDTH) return short
  const lines = parts.map((part) => `${inner}${part},\n`).join('')
  return isList ? `[\n${lines}${indent}]` : `{\n${lines}${indent}}`
}
