import { button, expectHand, expectState, expectText } from '../support/page'
import { press, typeBet, visit } from '../support/page'

const GOLD = 'rgb(242, 203, 107)'
const figure = (name) => cy.findByRole('region', { name: 'Game over' }).findByText(name).next()

describe('At the table', () => {
  it('a chip stands out before there is a bet, and Start after', () => {
    visit('cards')
    button('$5').should('have.css', 'box-shadow').and('contain', GOLD)
    button('Start').should('not.have.css', 'background-color', GOLD)
    press('$5')
    button('Start').should('have.css', 'background-color', GOLD)
  })

  it('tapping a card replaces it once, and the money shows its change', () => {
    visit('cards?cards=KS,QH,2D,JC,4S,5H,9C,8D&bet=10')
    press('Start')
    cy.findByRole('img', { name: '2 of diamonds' }).click()
    cy.findByRole('img', { name: '9 of clubs' }).click()
    expectHand('player', 'KS,QH,9C')
    press('Result')
    cy.findByTestId('money').parent().should('contain.text', '+$10')
  })

  it('game over sums up this game alone', () => {
    const [win, loss] = ['KS,QH,JD,2C,4S,5H', '2S,3H,4D,KC,QS,JH']
    visit(`cards?cards=${[win, loss, loss].join(';')}&bet=100`)
    press('Start', 'Result')
    typeBet('200{enter}')
    press('Result')
    figure('Rounds').should('have.text', '2')
    figure('Peak').should('have.text', '$200')
    figure('Best hand')
      .invoke('text')
      .should('match', /^K♠.? Q♥.? J♦/)
    press('New Game')
    typeBet('100{enter}')
    press('Result')
    figure('Peak').should('have.text', '$100')
  })

  it('the dice have no total until a game’s first roll, and the dice tables sum up too', () => {
    visit('craps?dice=34,22,61&money=10')
    expectText('total', '')
    press('Roll')
    expectText('total', '7')
    typeBet('30')
    press('New Game')
    expectText('total', '')
    press('Roll', 'Roll')
    figure('Best win').should('have.text', '+$20')
    visit('casino-craps?dice=66&money=5&bet=5')
    press('Roll')
    expectState('broke')
    figure('Best hand').should('have.text', '1 roll')
  })

  it('the coach shows the cards that have gone, and opens the hand in the lab with them counted', () => {
    visit('cards?cards=KS,4H,5D,QC,JC,AS,2C&seen=KH,KD&bet=1')
    cy.findByRole('checkbox', { name: 'Coach' }).check()
    press('Start', 'Replace Card 3')
    cy.findByRole('img', {
      name: 'Gone: King of spades, 4 of hearts, King of hearts, 5 of diamonds, King of diamonds, 2 of clubs',
    })
    cy.findAllByTestId('chance')
      .invoke('text')
      .then((atTable) => {
        // From a practice game it opens a new tab, which Cypress cannot follow.
        cy.findByRole('link', { name: 'Open this hand in the lab' })
          .should('have.attr', 'target', '_blank')
          .then(([link]) => cy.visit(link.href))
        cy.findByRole('region', { name: 'Hand explorer' })
          .findAllByTestId('chance')
          .should('have.text', atTable)
      })
  })
})
