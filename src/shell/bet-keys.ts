// A bet can be typed without choosing its field. The first character borrows the focus, and the browser types the rest.

/** The bet field, while it has the focus only because a character took it there. */
let borrowed: HTMLInputElement | undefined
/** The field's text after the last key. If it has other text now, the table put that there. */
let typed: string | undefined

const betField = (): HTMLInputElement | null => document.querySelector('#bet:enabled')

/** Whether this is the bet field, and the player did not choose it. The letters are still shortcuts there. */
export function isBorrowed(target: EventTarget | null): boolean {
  return target === borrowed
}

/** Ends the bet that is being typed, by selecting it, so that the next character starts another in its place. */
export function endBet(): void {
  const field = betField()
  if (field === document.activeElement) field?.select()
}

/** Puts the focus in a field that the player has asked for, where every key is then typed. */
export function chooseField(field: HTMLInputElement): void {
  borrowed = undefined
  field.focus()
  field.select()
}

/**
 * Prepares the bet field for the character that is on its way, which starts a new bet or goes on with
 * the one being typed. It does nothing unless the table is taking a bet.
 */
export function takeCharacter(): void {
  const field = betField()
  if (!field || (field === document.activeElement && field.value === typed)) return
  chooseField(field)
  borrowed = field
}

/** Listens for the whole page, to learn what has been typed, what ends it, and when the field is chosen or left. */
export function followBetField(): void {
  addEventListener('input', ({ target }) => {
    if (target === borrowed) typed = borrowed.value
  })
  addEventListener(
    'click',
    ({ target }) => (target === betField() ? (borrowed = undefined) : endBet()),
    true,
  )
  addEventListener('focusin', ({ target }) => {
    // A dialog hands the focus back when it closes, which is no choice of the player's.
    if (target !== borrowed && !(target as Element).closest('dialog')) borrowed = undefined
  })
}
