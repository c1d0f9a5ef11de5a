import { backgroundOf } from '../marking/layout'
import {
  button,
  diceFor,
  expectEnabled,
  expectImages,
  expectState,
  expectText,
} from '../support/page'
import { message, press, typeBet, visit } from '../support/page'

const open = (totals, more = '') => visit(`craps?dice=${diceFor(totals)}${more}`)
const roll = (times) => press(...Array(times).fill('Roll'))
const expectDice = (...faces) =>
  expectImages(
    'dice',
    faces.map((face) => `Die showing ${face}`),
  )
const sixAfter = (count) => [6, ...Array(count - 1).fill(5), 6]

describe('Statehouse’s own words and rulings at craps', () => {
  it('shows two pipped dice before any roll, with Roll and New Game', () => {
    visit('craps')
    cy.findByTestId('dice')
      .findAllByRole('img', { name: /^Die showing [1-6]$/ })
      .should('have.length', 2)
      .each((die) => {
        expect(die.find('path').attr('d').match(/M/g)).to.have.length(
          Number(die.attr('aria-label').at(-1)),
        )
      })
    expectEnabled('Roll', 'New Game')
  })

  it('the faces and the total match each roll', () => {
    visit('craps?dice=22,63,13')
    for (const [a, b] of [
      [2, 2],
      [6, 3],
      [1, 3],
    ]) {
      roll(1)
      expectDice(a, b)
      expectText('total', String(a + b))
    }
  })

  it('the Point label has a number only while there is a Point', () => {
    open([7, 6, 9, 6])
    expectText('point', 'Point: none')
    roll(1)
    expectText('point', 'Point: none')
    press('New Game')
    for (let count = 0; count < 3; count++) {
      roll(1)
      expectText('point', 'Point: 6')
    }
  })

  it('the outcome is empty while a game is open, then says who won', () => {
    open([6, 6, 4, 7])
    for (const outcome of ['You win $15 (1.5×)', 'You lose $10']) {
      press('New Game', 'Roll')
      expectText('outcome', '')
      roll(1)
      expectText('outcome', outcome)
    }
  })

  it('Roll after a win or a loss prompts, and changes nothing else', () => {
    visit('craps?dice=34,22,61,55')
    for (const [rolls, faces, outcome, money] of [
      [1, [3, 4], 'You win $30 (3×)', '$520'],
      [2, [6, 1], 'You lose $10', '$510'],
    ]) {
      press('New Game')
      roll(rolls + 1)
      message().should('contain.text', 'Start a new game')
      expectDice(...faces)
      expectText('outcome', outcome)
      expectText('money', money)
    }
  })

  it('New Game clears the Point, the count and the outcome', () => {
    open([...sixAfter(5), 8, 8])
    roll(6)
    press('New Game')
    expectText('point', 'Point: none')
    expectText('outcome', '')
    cy.findByRole('list', { name: 'This game’s rolls' }).children().should('have.length', 0)
    roll(2)
    expectText('outcome', 'You win $15 (1.5×)')
    cy.findByRole('listitem', { current: true }).should('contain.text', '1–4 rolls')
  })

  it('the panel and its subpanels share one background', () => {
    visit('craps')
    cy.findByTestId('table').then(([table]) => {
      const expectFelt = ([part]) => expect(backgroundOf(part)).to.equal(backgroundOf(table))
      for (const id of ['dice', 'point', 'outcome', 'money']) cy.findByTestId(id).should(expectFelt)
      cy.findByRole('list', { name: 'Pay table' }).should(expectFelt)
      button('Roll').parent().should(expectFelt)
    })
  })

  // The rulings that the marking scheme leaves open. src/games/walks.test.ts has the other endings.
  for (const [totals, state, money] of [
    [[7], 'won', '$520'],
    [sixAfter(4), 'won', '$505'],
    [sixAfter(8), 'won', '$510'],
  ]) {
    it(`${totals.join(', ')} ends in ${state} with ${money}`, () => {
      open(totals)
      roll(totals.length)
      expectState(state)
      expectText('money', money)
    })
  }

  it('7, then Roll again, stays won with $520', () => {
    open([7, 4])
    roll(2)
    expectState('won')
    expectText('total', '7')
    expectText('money', '$520')
  })

  it('4, then New Game, forfeits and leaves $480', () => {
    open([4])
    roll(1)
    cy.findByRole('button', { name: 'New Game', description: 'New Game forfeits $10' }).click()
    expectState('come-out')
    expectText('point', 'Point: none')
    expectText('money', '$480')
    expectText('staked', '$10')
  })

  it('under $1 is broke, and New Game then gives $500', () => {
    open([4, 7], '&money=1.50')
    typeBet('1')
    roll(2)
    expectState('broke')
    expectText('money', '$0.50')
    button('New Game').dblclick()
    expectState('idle')
    expectText('money', '$500')
  })
})
