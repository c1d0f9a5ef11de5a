import { plain } from './report-text'

/** HTML or XML that is already safe to write out. */
export interface Markup {
  markup: string
}

type Piece = Markup | string | number | readonly Piece[]

function write(piece: Piece): string {
  if (typeof piece !== 'object')
    return plain(String(piece)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
  return 'markup' in piece ? piece.markup : piece.map(write).join('')
}

/** A template in which every string stays text, so that nothing from a marked page can become a tag. */
export function markup(parts: TemplateStringsArray, ...pieces: Piece[]): Markup {
  return { markup: String.raw({ raw: parts }, ...pieces.map(write)) }
}
