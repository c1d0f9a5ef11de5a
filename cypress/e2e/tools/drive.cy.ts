import { expectState, expectText, press, visit } from '../../support/page'

const event = (name) => cy.findByRole('button', { name })
const inDialog = (act) => cy.findByRole('dialog').within(act)

describe('Driving the diagram', { viewportWidth: 1280, viewportHeight: 800 }, () => {
  it('plays a round of cards, and asks for the bet and the card', () => {
    visit('cards?cards=KS,2H,3D,4C,5S,6H,QC')
    press('Statechart')
    event('round.result, from in-round')
      .should('have.attr', 'data-event', 'round.result')
      .and('have.attr', 'aria-disabled', 'true')
    press('bet.edit [hasText], from open')
    inDialog(() => cy.findByRole('textbox', { name: 'Bet: $' }).type('20{enter}'))
    press('round.start [isBetValid], from open')
    expectState('dealt')
    event('round.result, from in-round').should('not.have.attr', 'aria-disabled')
    press('card.replace [isCardUnreplaced], from dealt')
    inDialog(() => press('Replace Card 3'))
    expectState('replaced-once')
    press('round.result, from in-round')
    expectText('money', '$120')
  })

  it('asks for the spot and the chip at the casino', () => {
    visit('casino-craps?dice=34')
    press('Statechart', /^chip\.place \[/)
    inDialog(() => {
      cy.findByRole('radio', { name: '$25' }).check()
      press('Pass Line')
    })
    expectText('staked', '$25')
    press(/^dice\.roll .* from come-out$/)
    expectText('money', '$1,025')
  })
})
