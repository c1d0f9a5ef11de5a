import {
  button,
  expectHand,
  expectState,
  expectText,
  message,
  press,
  visit,
} from '../../support/page'

const DAY = 'daily?date=2026-11-03'

describe('The daily ten', () => {
  it('opens on a hand with no bet, keeps each decision through a reload, and gives the best move', () => {
    visit(DAY)
    cy.findByRole('textbox').should('not.exist')
    expectHand('player', 'KH,AC,JS')
    press('Replace Card 1')
    cy.reload()
    expectState('replaced-once')
    button('Replace Card 1').should('be.disabled')
    press('Result')
    message().should('contain.text', 'The best move: Replace the Ace of clubs')
  })

  it('ends with a result that names no card, and marks the calendar', () => {
    visit(DAY)
    for (let hand = 1; hand < 10; hand++) press('Result', 'Start')
    press('Result', 'Finish')
    cy.findByRole('region', { name: 'Result' }).should('contain.text', '1 of 10 hands played best')
    button('Copy result')
    cy.findByRole('link', { name: /^3 November 2026, [\d.]+% kept$/ })
    cy.findByRole('link', { name: '2 November 2026' }).click()
    expectState('dealt')
  })

  it('lets a mistake go once it has been played right', () => {
    visit(DAY)
    press('Result', 'Practise my mistakes')
    expectText('mistakes', '1')
    press('Result', 'Start')
    expectHand('player', 'KH,AC,JS')
    press('Replace Card 2', 'Result', 'Finish')
    cy.findByRole('heading', { name: 'No mistakes left' })
  })

  it('names what is wrong with a date', () => {
    for (const [date, cause] of [
      ['2026-02-30', 'no date'],
      ['9999-01-01', 'has not come yet'],
    ]) {
      cy.visit(`/#/daily?date=${date}`)
      cy.findByRole('alert').should('contain.text', cause)
    }
  })
})
