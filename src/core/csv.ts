/** Rows of finished cells as a file's text. Without the byte order mark, Excel would not read it as UTF-8. */
export function csvText(rows: readonly (readonly unknown[])[]): string {
  return `\ufeff${rows.map((cells) => `${cells.join()}\r\n`).join('')}`
}

/** Anyone's text as one cell. A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
export function textCell(text: string): string {
  return `"${text.replace(/^(?=\s*[=+\-@])/, "'").replaceAll('"', '""')}"`
}
