/** Anyone's text as one cell. A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
export function textCell(text: string): string {
  return `"${text.replace(/^(?=\s*[=+\-@])/, "'").replaceAll('"', '""')}"`
}
