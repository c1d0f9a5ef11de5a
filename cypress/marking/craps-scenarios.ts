// Craps' rows of the marking scheme, a scenario for each.
import { BONUS_ROW } from '../../marker/scheme'
import { diceFor } from '../support/page'
import * as crapsFaults from './craps-faults'
import { BET } from './craps-game'
import { begin, expectDice, play, playOn, roll, visitCraps } from './craps-table'
import { demand, demandNoFault, needEvidence, quote, solution, trail } from './findings'
import { crapsBackgrounds } from './layout'
import { expectHooks, expectLabel, expectMoney, press, typeBet } from './page'
import { view } from './patience'
import { expectOfRandomGames, expectOwnDice, tryListedDice } from './random-games'
import { named } from './view'
import { numbersIn, sayList, tidy } from './words'

/** Declares the scenarios of craps, for one solution. */
export function crapsScenarios({ isStatehouse }) {
  const ROLLS = [
    [1, 5],
    [2, 2],
    [3, 6],
    [4, 6],
    [3, 5],
  ]
  const hasNoNumber = (text) => numbersIn(text).length === 0

  it('The page offers the hooks', () => {
    visitCraps()
    expectHooks('craps')
    cy.then(() => {
      if (!isStatehouse && Number.isNaN(view().money())) solution.skips.push(BONUS_ROW)
    })
    tryListedDice(ROLLS)
    cy.then(() =>
      demand('The dice of the address to be rolled', solution.isStacked || !isStatehouse, 'Others'),
    )
  })

  it('C1 Two dice before any roll, with Roll and New Game', () => {
    visitCraps()
    expectDice('Two images named “Die showing …” in dice, before any roll', crapsFaults.isRoll)
    cy.findAllByRole('button', { name: named('Roll') }).should('exist')
    cy.findAllByRole('button', { name: named('New Game') }).should('exist')
  })

  it('C2 The faces match each roll', () => {
    if (!solution.isStacked) return expectOfRandomGames('Two fair dice show', crapsFaults.diceFault)
    visitCraps(ROLLS.map((faces) => faces.join('')).join())
    begin()
    for (const due of ROLLS) {
      press('Roll')
      expectDice(
        `Dice showing ${due.join(' and ')}`,
        (faces) => faces.toSorted().join() === due.join(),
      )
    }
    expectOwnDice()
  })

  it('C3 The Point label has a number only for a Point, and keeps it through other rolls', () => {
    visitCraps(diceFor([6, 9, 10]))
    expectLabel('point', 'No number in the Point label before any roll', hasNoNumber)
    if (!solution.isStacked) return expectOfRandomGames('The Point shows', crapsFaults.pointFault)
    begin()
    for (const total of [6, 9, 10]) {
      roll(total)
      expectLabel(
        'point',
        `The Point 6 in its label, after a roll of ${total}`,
        (text) =>
          numbersIn(text)
            .filter((number) => number > 3)
            .join() === '6',
      )
    }
    play([7])
    expectLabel('point', 'No number in the Point label after a Natural', hasNoNumber)
  })

  it('C4 The outcome tells an open game, a win and a loss apart, by the game’s rules', () => {
    function faultIn(games) {
      const rolls = games.flatMap((game) => game.rolls)
      trail.quotes = ['an open game', 'a win', 'a loss'].flatMap((kind) => {
        const one = rolls.find(({ totals }) => crapsFaults.standingAfter(totals) === kind)
        return one ? [[`A${kind.slice(1)} after ${sayList(one.totals)}`, one.outcome ?? '']] : []
      })
      needEvidence(
        solution.isStacked || trail.quotes.length === 3,
        'An open game, a win and a loss were not all seen.',
      )
      return crapsFaults.outcomeFault(rolls)
    }
    if (!solution.isStacked) return expectOfRandomGames('The outcomes differ', faultIn)
    const games = []
    for (const totals of [[6, 9, 6], [6, 7], [6, 11], [7], [11], [2, 2], [3, 3], [12, 12]])
      play(totals).then((game) => {
        games.push(game)
        demandNoFault(`The outcome after ${sayList(totals)} fits`, faultIn(games))
      })
  })

  it('C5 Roll after a win or a loss rolls nothing, and new text appears', () => {
    const lines = () => view().body.innerText.split('\n').map(tidy)
    for (const totals of [[7], [6, 7]])
      play(totals).then((game) => {
        const end = crapsFaults.standingAfter(game.totals)
        const [dice, before] = [view().dice().join(' and '), lines()]
        trail.notices = []
        const newText = () =>
          [
            ...lines().filter((line) => !before.includes(line)),
            ...trail.notices.map(({ text }) => text),
          ].join(' ')
        press('Roll')
        cy.get('body').should(() =>
          demand(`New text when Roll is pressed after ${end}`, newText() !== '', 'No new text'),
        )
        expectDice(
          `The dice still showing ${dice} when Roll is pressed after ${end}`,
          (faces) => faces.join(' and ') === dice,
        )
        cy.then(() => quote(`Roll after ${end}`, newText()))
      })
  })

  it('C6 New Game clears the Point and the outcome', () => {
    for (const totals of [
      [6, 6],
      [6, 7],
    ])
      play(totals).then((game) => {
        const ended = view().label('outcome')
        needEvidence(
          Boolean(ended) && game.totals[0] > 0,
          'No game showed its dice and an outcome to clear.',
        )
        typeBet(BET)
        press('New Game')
        expectLabel(
          'point',
          'No Point after New Game',
          (text) => !numbersIn(text).includes(game.totals[0]),
        )
        expectLabel('outcome', 'The outcome cleared by New Game', (text) => !text || text !== ended)
      })
  })

  it('C7 The panel and its subpanels share one background', () => {
    visitCraps()
    cy.get('body').should(() => {
      const found = crapsBackgrounds()
      demand(
        'One background behind the panel, the dice, the labels and the buttons',
        found.every(([, background]) => background === found[0][1]),
        found.map(([name, background]) => `${name}: ${background}`).join('; '),
      )
    })
  })

  it('C8 The bonus: an account from $500, and the four payouts', () => {
    visitCraps()
    expectMoney('An account of $500', (now) => now === 500)
    if (!solution.isStacked)
      return expectOfRandomGames('Each game pays its due', (games) =>
        crapsFaults.payoutFault(
          games.filter((game) => game.after !== undefined && crapsFaults.isPlain(game)),
        ),
      )
    const sixOn = (count) => [6, ...Array.from({ length: count - 1 }, (_, at) => [9, 4][at % 2]), 6]
    const games = []
    // The loss comes first, since it shows what a fixed bet is. No win is on the edge of a tier.
    for (const totals of [[6, 7], [7], sixOn(2), sixOn(5), sixOn(7), sixOn(9)])
      play(totals, games).then((game) => {
        games.push(game)
        demandNoFault(`${sayList(totals)} leaves $${game.after}`, crapsFaults.payoutFault(games))
      })
    // A New Game that does not clear the table has cost C6 already.
    if (solution.lost.includes('C6 ')) return
    const later = [[7], sixOn(2)]
    visitCraps(diceFor([sixOn(5), ...later].flat()))
    for (const totals of [sixOn(5), ...later])
      playOn(totals, games).then((game) => {
        games.push(game)
        demandNoFault(
          `After New Game, ${sayList(totals)} leaves $${game.after}`,
          crapsFaults.payoutFault(games),
        )
      })
  })
}
