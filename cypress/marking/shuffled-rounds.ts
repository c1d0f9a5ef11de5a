// Rounds of cards that are played at speed, to be judged by what they showed.
import { REPLACE, watchRound } from './card-round'
import { namesIn } from './card-rules'
import { demandLegible, demandNoFault, solution, trail } from './findings'
import { whyIllegibleHands } from './legibility'
import { visit } from './page'
import { view, whenReady } from './patience'
import { closeDialogs, enterBet, playMany, tap } from './quick-play'

/** The cards that are replaced, round after round. */
const PLACES = [[], [0, 1], [2], [1, 2], [], [0], [2, 0], [1]]

async function playRound(number, bet, places, afterDeal = () => {}) {
  await enterBet(bet)
  const watch = watchRound(number, bet)
  const stuckAt = (name) => ({ ...watch.round, stuckAt: name, message: view().label('message') })
  if (!(await tap('Start'))) return stuckAt('Start')
  await watch.started()
  afterDeal()
  for (const place of places) if (await tap(REPLACE[place])) await watch.replaced(place)
  await closeDialogs()
  watch.willEnd()
  if (!(await tap('Result'))) return stuckAt('Result')
  await watch.ended()
  await closeDialogs()
  await watch.paid()
  await closeDialogs()
  return watch.finished()
}

/** Finds out whether the page deals the cards that its address lists, which no exercise asks of it. */
export function tryStacking(...lists) {
  visit('cards', `cards=${lists.join(';')}`)
  const lookOver = (isDealt) => demandLegible(whyIllegibleHands(view(), isDealt))
  whenReady(async () => {
    lookOver(false)
    for (const names of lists.map(namesIn)) {
      if (!solution.isStacked) break
      const { player, dealer } = await playRound(1, 1, [], () => lookOver(true))
      lookOver(player.length > 0)
      const areAmong = (faces, from) =>
        faces.every((face) => names.slice(from, from + 3).includes(face))
      solution.isStacked &&= player.length >= 2 && areAmong(player, 0) && areAmong(dealer, 3)
    }
    if (solution.isStacked) return
    // Such an address may have shown no game at all, which says nothing of its pace.
    solution.paces = {}
    trail.notes.push(
      'The page does not deal the cards in its address, so it was marked on shuffled rounds alone. That costs no mark.',
    )
  })
}

/** Yields a few hundred shuffled rounds, which are played the first time that they are asked for. */
export function shuffledRounds() {
  cy.then(() => {
    if (solution.played) return
    visit('cards')
    whenReady(async () => {
      solution.played = await playMany(
        (number) => playRound(number, number % 7 === 3 ? 2 : 1, PLACES[number % PLACES.length]),
        ({ stuckAt, after }) => stuckAt || !(after > 2),
      )
      trail.notes.push(`Shuffled rounds played: ${solution.played.length}.`)
    })
  })
  return cy.then(() => solution.played)
}

/** Checks that `findFault` finds none in the shuffled rounds. */
export function expectOfShuffledRounds(what, findFault) {
  shuffledRounds().then((rounds) =>
    demandNoFault(`${what}, in ${rounds.length} shuffled rounds`, findFault(rounds), {
      isFromEarlier: true,
    }),
  )
}
