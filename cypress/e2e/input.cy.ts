import { betField, button, expectHand, expectState, expectText } from '../support/page'
import { message, press, typeBet, visit } from '../support/page'

function link(name) {
  press('More')
  return cy.findByRole('link', { name })
}

describe('Typed bets', () => {
  it('reads every allowed way of writing one', () => {
    visit('craps?money=5000')
    for (const text of [
      '25',
      '1,000',
      ' 25 ',
      '1 000',
      '$25',
      '1000',
      '$ 25',
      '025',
      '+25',
      '25.00',
      '２５',
    ]) {
      typeBet(text)
      press('New Game')
      expectText('staked', text.startsWith('1') ? '$1,000' : '$25')
      message().should('contain.text', 'is staked')
    }
  })

  it('refuses the rest, each with its own cause, and changes nothing else', () => {
    visit('cards')
    for (const [text, cause] of [
      ['', 'Type a bet first'],
      ['0', 'zero'],
      ['-20', 'negative'],
      ['2.5', 'whole dollars'],
      ['2,5', 'in threes'],
      ['12abc', 'not a number'],
      ['1e2', 'exponent'],
      ['0x10', 'hexadecimal'],
      ['Infinity', 'infinite'],
      ['1.000', 'ambiguous'],
      ['101', 'The most you can bet is $100'],
    ]) {
      typeBet(`${text}${text ? '' : '{del}'}{enter}`)
      message().should('contain.text', cause)
      betField().should('have.value', text)
    }
    expectText('money', '$100')
    expectText('deck', '52 cards left')
  })

  it('holds to the table limit, and a chip only fills the field', () => {
    visit('cards?money=5000000')
    typeBet('1000001{enter}')
    message().should('contain.text', 'The most you can bet is $1,000,000')
    press('$25')
    betField().should('have.value', '25')
    expectState('betting')
  })
})

describe('Addresses', () => {
  it('names what is wrong with a link, as text, and shows no game', () => {
    for (const [address, cause] of [
      ['cards?cards=KS,<b>X</b>', '“<b>X</b>”'],
      ['cards?cards=KS,KS', 'KS twice'],
      ['cards?seed=', '“seed” is empty'],
      ['cards?money=1.50', 'whole dollars'],
      ['craps?dice=17', '“17”'],
      ['craps?dice=11&dice=22', 'more than once'],
      [`casino-craps?dice=${Array(1001).fill(11)}`, 'over 1,000 rolls'],
      ['roulette', 'no page at this address'],
    ]) {
      cy.visit(`/#/${address}`)
      cy.findByRole('alert').should('contain.text', cause)
      cy.findByTestId('table').should('not.exist')
    }
  })

  it('opens on the cards, and changing page leaves each table as it was', () => {
    visit('')
    link('Cards').should('have.attr', 'aria-current', 'page')
    press('Close')
    typeBet('7{enter}')
    link('Craps').click()
    press('New Game')
    link('Cards').click()
    expectState('dealt')
    link('Craps').click()
    expectState('come-out')
  })

  it('keeps a practice game apart from the saved one', () => {
    visit('cards')
    typeBet('7{enter}')
    expectState('dealt')
    visit('cards?cards=KS,QS,JS,2H,3H,4H&money=50')
    expectState('idle')
    for (let attempt = 0; attempt < 2; attempt++) {
      expectText('money', '$50')
      typeBet('5{enter}')
      expectHand('player', 'KS,QS,JS')
      press('Result', 'Restart')
    }
    press('Back to my game')
    expectState('dealt')
    cy.reload()
    expectState('dealt')
    expectText('money', '$100')
    betField().should('have.value', '7')
  })
})

describe('By keyboard alone', () => {
  const tab = (times = 1) =>
    Array.from({ length: times }, () => cy.press(Cypress.Keyboard.Keys.TAB))
  const key = (keys) => cy.focused().type(keys)

  it('plays the card game to the end, and a doubled key makes no move', () => {
    visit('cards?cards=2S,3H,4D,KC,QS,JH,7C,6D')
    betField().focus()
    key('100{enter}')
    cy.findByTestId('player-cards').should('have.focus')
    key('{enter}')
    tab()
    button('Replace Card 1').should('have.focus')
    key('{enter}')
    cy.findByTestId('player-cards').should('have.focus')
    key('{enter}')
    expectState('replaced-once')
    tab(3)
    button('Result').should('have.focus')
    key('{enter}')
    message().should('have.focus')
    key('{enter}')
    expectState('game-over')
    tab(2)
    key('{enter}')
    expectState('idle')
  })

  it('plays craps from the bet field, where Enter never forfeits', () => {
    visit('craps?dice=22,55,22')
    betField().focus()
    for (const state of ['point', 'point', 'won', 'come-out']) {
      key('{enter}')
      expectState(state)
    }
    expectText('money', '$495')
  })

  it('opens the menu, leaves it with Escape, and exits', () => {
    visit('cards')
    cy.window().then((window) => cy.stub(window, 'close'))
    cy.findByRole('menuitem', { name: 'Control' }).focus()
    key('{downArrow}')
    cy.findByRole('menuitem', { name: 'Exit' }).should('have.focus')
    key('{esc}')
    cy.findByRole('menu').should('not.exist')
    key('{upArrow}')
    cy.findByRole('menuitem', { name: 'Exit' }).should('have.focus')
    key('{enter}')
    button('Reopen').should('be.visible')
  })
})
