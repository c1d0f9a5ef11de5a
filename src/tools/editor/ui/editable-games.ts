import type { Editing } from '../../../games/editing'

const BY_FILE = import.meta.glob<Editing>('../../../games/*/editing.ts', {
  import: 'editing',
  eager: true,
})

/** What the editor needs to know of a game, or undefined if that game's chart cannot be edited. */
export function editingOf(id: string): Editing | undefined {
  return BY_FILE[`../../../games/${id}/editing.ts`]
}
