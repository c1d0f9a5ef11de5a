// Plays through the page's own events, since hundreds of rounds would take minutes as Cypress commands.
import { solution } from './findings'
import { noteNotice, watchClosing } from './page'
import { allowFor, nextTask, view } from './patience'

/** Play ends at `most`, at `enough` once `soonMs` have gone by, and in any case at `lateMs`. */
const LIMITS = {
  besideFixedHands: { most: 400, enough: 100, soonMs: 4000, lateMs: 20_000 },
  alone: { most: 600, enough: 300, soonMs: 10_000, lateMs: 45_000 },
}

/** Reads and closes each dialog that has only one button. */
export async function closeDialogs() {
  for (let count = 0, open; count < 3 && (open = view().dialog()); count++) {
    noteNotice(open.text)
    const hasClosed = watchClosing(open)
    open.button.click()
    await allowFor('the close', hasClosed)
  }
}

/** Presses a button once it is on, and says whether it came to be. */
export async function tap(name) {
  await closeDialogs()
  await allowFor(`${name} to be on`, (now) => now.stateOf(name) === 'enabled')
  if (view().stateOf(name) !== 'enabled') return false
  view().button(name).click()
  return true
}

/** Puts a bet in the field, and says whether there was one to take it. */
export async function enterBet(dollars) {
  await closeDialogs()
  if (view().field()) await allowFor('the field to be on', (now) => now.openField())
  const field = view().openField()
  if (!field) return false
  if (field.value === String(dollars)) return true
  // React does not notice a value that is set on the element itself.
  Reflect.set(Object.getPrototypeOf(field), 'value', String(dollars), field)
  for (const type of ['input', 'keyup', 'change'])
    field.dispatchEvent(new solution.window.Event(type, { bubbles: true }))
  return true
}

/** Collects what `playOne` gives for 1, 2, 3 and so on, until `isLast` or the limits say to stop. */
export async function playMany(playOne, isLast) {
  const { most, enough, soonMs, lateMs } = LIMITS[solution.isStacked ? 'besideFixedHands' : 'alone']
  const played = []
  const since = performance.now()
  const hasTime = () => performance.now() - since < (played.length < enough ? lateMs : soonMs)
  do {
    played.push(await playOne(played.length + 1))
    if (played.length % 10 === 0) await nextTask()
  } while (played.length < most && hasTime() && !isLast(played.at(-1)))
  return played
}
