/** The `baseUrl` in Cypress's flags, as `--config a=1,baseUrl=…` or as JSON, or else in its environment. */
export function baseUrlIn(flags: readonly string[], env: NodeJS.ProcessEnv): string | undefined {
  const inFlags = /\bbaseUrl(?:=|"\s*:\s*")([^\s,"]+)/.exec(flags.join(' '))?.[1]
  const inEnv = Object.entries(env).find(([name]) => /^cypress_base_?url$/i.test(name))?.[1]
  return inFlags ?? (inEnv || undefined)
}
