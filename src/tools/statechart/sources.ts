/** Some lines of a file, as they are written there. */
export interface Excerpt {
  file: string
  line: number
  code: string
}

/** A guard or action: what it does, its own code, and then that of the rules that it calls. */
export interface Implementation {
  description: string
  excerpts: Excerpt[]
}

/** The real source of each part of a machine. */
export interface Sources {
  /** By dotted path. */
  state: Record<string, Excerpt>
  guard: Record<string, Implementation>
  action: Record<string, Implementation>
}
