/** How many letters must be added, dropped, changed or swapped to make one word of another. */
function distance(from: string, to: string): number {
  const rows: number[][] = []
  const cost = (row: number, column: number): number => rows[row]?.[column] ?? Infinity
  for (let row = 0; row <= from.length; row++) {
    const costs: number[] = (rows[row] = [row])
    for (let column = 1; column <= to.length; column++) {
      const isSwap = from[row - 1] === to[column - 2] && from[row - 2] === to[column - 1]
      costs[column] = Math.min(
        cost(row - 1, column) + 1,
        cost(row, column - 1) + 1,
        cost(row - 1, column - 1) + Number(from[row - 1] !== to[column - 1]),
        isSwap ? cost(row - 2, column - 2) + 1 : Infinity,
      )
    }
  }
  return cost(from.length, to.length)
}

/** The name that a word is most likely a misspelling of, if any is close. Case and punctuation do not count. */
export function nearestName(word: string, names: readonly string[]): string | undefined {
  const letters = (text: string): string => text.toLowerCase().replace(/[\s._-]/g, '')
  const written = letters(word)
  const most = written.length > 6 ? 2 : written.length > 2 ? 1 : 0
  return names
    .filter((name) => Math.abs(letters(name).length - written.length) <= most)
    .map((name) => ({ name, apart: distance(written, letters(name)) }))
    .filter(({ apart }) => apart <= most)
    .sort((a, b) => a.apart - b.apart)[0]?.name
}

/** Asks whether the nearest of some names was meant. It starts with a space, and is empty if none is close. */
export function didYouMean(word: string, names: readonly string[]): string {
  const meant = nearestName(word, names)
  return meant ? ` Did you mean “${meant}”?` : ''
}
