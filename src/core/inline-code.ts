/** The expression that an arrow function's code returns, on one line: `context.lives > 0`. */
export function bodyOf(code: string): string {
  const [, parameters = '', body = code] = /^\s*(\(.*?\)|\w+)\s*=>(.*)$/s.exec(code) ?? []
  // A build renames the parameter, as in `({context:e})=>e.lives>0`.
  const alias = /context\s*:\s*(\w+)/.exec(parameters)?.[1]
  const named = alias
    ? body.replace(new RegExp(`(?<![\\w.])${alias}(?=\\??\\.)`, 'g'), 'context')
    : body
  return named.replace(/\s+/g, ' ').trim()
}
