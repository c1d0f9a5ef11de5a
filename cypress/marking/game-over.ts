// Row F10's commands: losing everything, and judging what the page then says.
import { result, start } from './card-table'
import { demand, trail } from './findings'
import { QUIET } from './page'
import { view } from './patience'
import { sayText, tidy, withoutNumbers } from './words'

/** How many times all the money is bet, at most, before it must have gone. */
export const MOST_ALL_INS = 20

const wordsOf = ({ message, purse }) => withoutNumbers(`${message} ${purse}`)

/** Bets all that is left until it has gone, and yields that round. Words may then stand in place of the amount. */
export function loseEverything(roundsLeft = MOST_ALL_INS) {
  return cy.then(() => {
    const purse = withoutNumbers(view().label('money'))
    start(Math.ceil(view().money()))
    return result().then((round) => {
      // Only the money's label says when it has gone, since who should have won is F5's business.
      const hasNewWords = withoutNumbers(round.purse) !== purse
      if (!(round.after > 0) || (hasNewWords && round.after <= round.before)) return round
      demand('$0 after losing everything', roundsLeft > 1, sayText(round.purse))
      return loseEverything(roundsLeft - 1)
    })
  })
}

/** Checks that what the page says after the `last` round is unlike what it said after each of some ordinary `losses`. */
export function expectLastWords(last, losses) {
  const ordinary = losses.map(wordsOf)
  const [label, noticesBefore] = [view().label('message'), trail.notices.length]
  cy.findAllByTestId('money', QUIET).should(() => {
    // The last words may follow the result after a pause.
    const now = view()
    const later = [
      now.label('message') !== label && now.label('message'),
      now.dialog()?.text,
      ...trail.notices.slice(noticesBefore).map(({ text }) => text),
    ]
    const [message, purse] = [
      [last.message, ...later].filter(Boolean).join(' '),
      now.label('money'),
    ]
    const isNewPurse = !ordinary.some((words) => words.endsWith(withoutNumbers(purse)))
    trail.quotes = [
      ['An ordinary loss', losses[0]?.message ?? ''],
      ['At $0', tidy(isNewPurse ? `${message} ${purse}` : message)],
    ]
    demand(
      'Words at $0 unlike those for an ordinary loss',
      (message !== '' || isNewPurse) && !ordinary.includes(wordsOf({ message, purse })),
      `${sayText(message)}, and for the money ${sayText(purse)}`,
    )
  })
}
