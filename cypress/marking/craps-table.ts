// The moves and checks of craps, as Cypress commands.
import { diceFor } from '../support/page'
import { isPlain, standingAfter } from './craps-faults'
import { BET, watchGame } from './craps-game'
import { demand, needEvidence, solution } from './findings'
import { dismissDialogs, press, QUIET, typeBet, visit } from './page'
import { view, whenReady } from './patience'
import { MOST_ROLLS } from './random-games'
import { sayList } from './words'

/** Fair dice give a plain game sooner than this, all but once in millions. */
const MOST_GAMES = 15

let watch

/** Loads the game afresh, so that a fault in New Game costs only C6, with these rolls to come. */
export function visitCraps(dice = '') {
  visit('craps', dice && solution.isStacked ? `dice=${dice}` : '')
}

/** A game may take its bet at New Game or at the first Roll. This suits both. */
export function begin(earlier) {
  const bet = () => {
    typeBet(BET)
    cy.then(() => void (view().openField() && (watch.game.bet = BET)))
  }
  cy.then(() => void (watch = watchGame(earlier)))
  bet()
  cy.then(() => view().stateOf('New Game') === 'enabled' && press('New Game'))
  bet()
}

/** Presses Roll, for this total if the address lists it, and yields what the page then shows. */
export function roll(total) {
  cy.then(() => watch.willRoll())
  press('Roll')
  return whenReady(() => watch.rolled(total))
}

function rollToEnd(rollsLeft = MOST_ROLLS) {
  roll().then(({ totals }) => {
    needEvidence(totals.at(-1) > 0, 'No dice showed after Roll.')
    if (standingAfter(totals) === 'an open game' && rollsLeft > 1) rollToEnd(rollsLeft - 1)
  })
}

/** Plays the page's next game to its end, and yields it. These totals are the ones that its address lists next, if it takes them. */
export function playOn(totals, earlier) {
  begin(earlier)
  if (solution.isStacked) for (const total of totals) roll(total)
  else rollToEnd()
  dismissDialogs()
  return whenReady(() => watch.paid())
}

/** Plays a whole game on a fresh page, with these totals if it takes them and else any plain one, and yields it. */
export function play(totals, earlier, gamesLeft = MOST_GAMES) {
  // One more roll is listed, for a page that would wrongly make it.
  visitCraps(diceFor([...totals, 5]))
  return playOn(totals, earlier).then((game) =>
    solution.isStacked || isPlain(game) || gamesLeft === 1
      ? game
      : play(totals, earlier, gamesLeft - 1),
  )
}

/** Checks the faces of the dice. */
export function expectDice(expected, isRight) {
  cy.findAllByTestId('dice', QUIET).should(() =>
    demand(expected, isRight(view().dice()), `Faces: ${sayList(view().dice())}`),
  )
}
