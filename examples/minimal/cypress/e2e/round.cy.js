import '@testing-library/cypress/add-commands'

const button = (name) => cy.findByRole('button', { name })

it('pays a hand that a replaced card has made the winner', () => {
  // Your three cards, the dealer's three, and the one that you will draw.
  cy.visit('/#/cards?cards=2S,3H,4D,5C,6S,8H,KS')
  button('Result').should('be.disabled')

  cy.findByRole('textbox', { name: 'Bet: $' }).type('20')
  button('Start').click()
  cy.findAllByRole('img', { name: 'Face-down card' }).should('have.length', 3)

  button('Replace Card 1').click()
  cy.findByRole('img', { name: 'King of spades' }).should('be.visible')
  button('Replace Card 1').should('be.disabled')

  button('Result').click()
  cy.findByRole('status').should('contain', 'You win $20')
  cy.findByText('You have $120').should('be.visible')
})
