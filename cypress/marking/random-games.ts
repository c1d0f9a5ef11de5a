// Games of craps that are played at speed, with dice that the page throws for itself.
import { diceFault, standingAfter } from './craps-faults'
import { BET, watchGame } from './craps-game'
import { demandLegible, demandNoFault, needEvidence, solution, trail } from './findings'
import { whyIllegibleDice } from './legibility'
import { visit } from './page'
import { allowFor, view, whenReady } from './patience'
import { closeDialogs, enterBet, playMany, tap } from './quick-play'
import { numbersIn } from './words'

/** Fair dice end a game sooner than this, all but once in millions. */
export const MOST_ROLLS = 60

/** A page that animates each roll is judged on those that fit in this time. */
const OWN_DICE_MS = 30_000

async function begin(watch) {
  const isTyped = await enterBet(BET)
  if (view().stateOf('New Game') === 'enabled') await tap('New Game')
  await allowFor('a new game', (now) => numbersIn(now.label('point')).length === 0)
  if ((await enterBet(BET)) || isTyped) watch.game.bet = BET
}

async function roll(watch, due) {
  watch.willRoll()
  return (await tap('Roll')) && watch.rolled(due)
}

/** Finds out whether the page rolls the dice that its address lists, which no exercise asks of it. */
export function tryListedDice(rolls) {
  visit('craps', `dice=${rolls.map((faces) => faces.join('')).join()}`)
  whenReady(async () => {
    const watch = watchGame()
    await begin(watch)
    for (const due of rolls) {
      const { faces = [] } = solution.isStacked && (await roll(watch, due[0] + due[1]))
      demandLegible(whyIllegibleDice(view()))
      // One die that is drawn wrongly is C2's loss.
      solution.isStacked &&= faces.length > 0 && faces.every((face) => due.includes(face))
    }
    solution.paces = {}
    if (!solution.isStacked)
      trail.notes.push(
        'The page does not roll the dice in its address, so it was marked on random games. That costs no mark.',
      )
  })
}

async function playGame(earlier, mostRolls = MOST_ROLLS) {
  const watch = watchGame(earlier)
  await begin(watch)
  for (let count = 0; count < mostRolls && (await roll(watch)); count++) {
    if (standingAfter(watch.game.totals) === 'an open game') continue
    await closeDialogs()
    earlier.push(await watch.paid())
    break
  }
  return watch.game
}

/**
 * Checks the dice that a page throws when its address lists none. Each short game is on a fresh page, so
 * that a fault in the rules or in New Game, which stops the dice, is not taken for a fault in them.
 */
export function expectOwnDice() {
  function playMore(games, until) {
    visit('craps')
    whenReady(() => playGame([], 3)).then((game) => {
      const played = [...games, game]
      const rolls = played.flatMap((one) => one.rolls)
      const fault = diceFault(played)
      const isEnough = rolls.length >= 20 && new Set(rolls.flatMap(({ faces }) => faces)).size === 6
      if (!fault && !isEnough && performance.now() < until) return playMore(played, until)
      demandNoFault(`Two fair dice show, in ${rolls.length} random rolls`, fault)
    })
  }
  cy.then(() => playMore([], performance.now() + OWN_DICE_MS))
}

/** Checks that `findFault` finds none in a few hundred games, which are played for the first such check. */
export function expectOfRandomGames(what, findFault) {
  cy.then(() => {
    if (solution.played) return
    visit('craps')
    whenReady(async () => {
      const ended = []
      solution.played = await playMany(
        () => playGame(ended),
        ({ before, after }) => after === undefined || after < Math.max(BET, before - after),
      )
      trail.notes.push(`Random games played: ${solution.played.length}.`)
    })
  })
  cy.then(() => {
    const { played } = solution
    demandNoFault(`${what}, in ${played.length} random games`, findFault(played), {
      isFromEarlier: true,
    })
    needEvidence(
      played.some(({ totals }) => totals.length > 1),
      'No game could be played on from its first roll.',
    )
  })
}
