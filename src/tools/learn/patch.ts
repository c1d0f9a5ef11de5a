/** A text after a change, and the numbers of the lines that are new in it, counted from 1. */
export interface Patched {
  text: string
  changed: number[]
}

/**
 * Applies a diff whose hunks are parted by `@@` and have no line numbers. It throws unless each hunk fits in
 * exactly one place, below the hunk before. A line that has only been indented is not counted as changed.
 */
export function patch(text: string, diff: string): Patched {
  const lines = text.split('\n')
  const changed: number[] = []
  let from = 0
  for (const hunk of diff.split('\n@@\n').map((one) => one.split('\n'))) {
    const without = (sign: string): string[] => hunk.filter((line) => !line.startsWith(sign))
    const [before, after] = [without('+').map((line) => line.slice(1)), without('-')]
    const places = [...lines.keys()].filter(
      (at) => at >= from && before.every((line, offset) => lines[at + offset] === line),
    )
    const [place, second] = places
    if (place === undefined || second !== undefined)
      throw new Error(`This hunk fits in ${places.length} places:\n${hunk.join('\n')}`)
    const removed = hunk.flatMap((line) => (line.startsWith('-') ? line.slice(1).trim() : []))
    for (const [offset, line] of after.entries())
      if (line.startsWith('+') && !removed.includes(line.slice(1).trim()))
        changed.push(place + offset + 1)
    lines.splice(place, before.length, ...after.map((line) => line.slice(1)))
    from = place + after.length
  }
  return { text: lines.join('\n'), changed }
}
