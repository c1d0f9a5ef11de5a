import { betField, button, expectDisabled, expectHand, expectState } from '../support/page'
import { expectText, imageNames, message, press, typeBet, visit } from '../support/page'

const WIN = 'KS,QH,2D,JC,4S,5H,9C,8D'
const LOSE = '2S,3H,4D,KC,QS,JH,7C,6D'
const REPLACE = ['Replace Card 1', 'Replace Card 2', 'Replace Card 3']

function open(rounds, bet = '10', more = '') {
  visit(`cards?cards=${rounds.join(';')}${more}`)
  typeBet(bet)
}

const top = (element) => element[0].getBoundingClientRect().top
const bottom = (element) => element[0].getBoundingClientRect().bottom

describe('Statehouse’s own layout of the card table', () => {
  beforeEach(() => visit('cards'))

  it('shows six cards face down, with each Replace button under its own', () => {
    for (const hand of ['dealer-cards', 'player-cards']) {
      cy.findByTestId(hand)
        .findAllByRole('img', { name: 'Face-down card' })
        .filter(':visible')
        .should('have.length', 3)
    }
    REPLACE.forEach((name, index) => {
      cy.findByTestId('player-cards')
        .findAllByRole('img')
        .eq(index)
        .then((card) => {
          button(name).should((replace) => {
            expect(top(replace)).to.be.at.least(bottom(card))
            expect(replace.offset().left).to.be.closeTo(card.offset().left, 8)
          })
        })
    })
  })

  it('has an empty bet field in a row with Start and Result, above the message and the money', () => {
    cy.findByText('Bet: $').should('be.visible').and('match', 'label')
    betField().then((field) => {
      for (const name of ['Start', 'Result'])
        button(name).should((one) => expect(top(one)).to.be.closeTo(top(field), 2))
    })
    message().should('contain.text', 'Start')
    expectText('money', '$100')
    betField().then((field) => {
      for (const label of ['message', 'money'])
        cy.findByTestId(label).should((one) => expect(top(one)).to.be.at.least(bottom(field)))
    })
    betField().should('have.value', '').type('25')
    expectState('betting')
  })
})

describe('Statehouse’s own words, badges and dialogs at cards', () => {
  it('the deck is dealt down from round to round, and counted', () => {
    open(['KS,2H,3D,QC,AS,4H,TH,9C,AD'])
    press('Start')
    expectHand('player', 'KS,2H,3D')
    expectHand('dealer', '?,?,?')
    expectText('deck', '46 cards left')
    press('Result', 'Start')
    expectHand('player', 'TH,9C,AD')
    expectText('deck', '40 cards left')
  })

  it('a replaced card wears a badge', () => {
    open([WIN])
    press('Start', REPLACE[2], REPLACE[0])
    expectHand('player', '8D,QH,9C')
    cy.findAllByText('Replaced').should('have.length', 2)
  })

  it('finds the winner by rule 1, rule 2 and rule 3', () => {
    const hands = [
      ['KS,QS,2S,JH,4H,5H', 'You win $10 by rule 1'],
      ['TS,TD,9S,JH,AH,9H', 'Dealer wins $10 by rule 1'],
      ['9S,8S,3S,AH,2H,4H', 'Dealer wins $10 by rule 2'],
      ['KS,2S,3S,JH,2H,4H', 'Dealer wins $10 by rule 2'],
      ['AS,AD,7S,2H,3H,3C', 'You win $10 by rule 2'],
      ['KS,2S,3S,QH,AH,4H', 'Dealer wins $10 by rule 3'],
      ['KS,QS,JS,JH,QH,KH', 'Dealer wins $10 by rule 3'],
    ]
    open(hands.map(([cards]) => cards))
    for (const [cards, verdict] of hands) {
      press('Start', 'Result')
      message().should((label) => expect(label.text(), cards).to.contain(verdict))
    }
    expectText('money', '$70')
  })

  it('Result shows the dealer’s cards, and only then their score', () => {
    open([WIN, LOSE])
    for (const [cards, score] of [
      ['JC,4S,5H', '1 special remainder 9'],
      ['KC,QS,JH', '3 special remainder 0'],
    ]) {
      press('Start')
      expectHand('dealer', '?,?,?')
      cy.findByTestId('dealer-score').should('not.exist')
      press('Result')
      expectHand('dealer', cards)
      expectText('dealer-score', score)
    }
  })

  it('has a winning and a losing message, and moves the money only at Result', () => {
    open([WIN, LOSE, LOSE], '40')
    press('Start')
    expectText('money', '$100')
    press('Result')
    message().should('contain.text', 'You win $40').and('not.contain.text', 'Dealer wins')
    typeBet('100')
    press('Start', 'Result')
    message()
      .should('contain.text', 'Dealer wins $100')
      .and('contain.text', 'most you can bet is $40')
  })

  it('a new game has all 52 cards, in a new order', () => {
    const hands = new Set()
    visit('cards?seed=f9')
    for (let game = 0; game < 3; game++) {
      expectText('deck', '52 cards left')
      typeBet('1')
      press('Start', 'Result')
      expectText('deck', '46 cards left')
      cy.findByTestId('player-cards').then((hand) => hands.add(imageNames(hand).join()))
      press('New Game', 'Reset to $100')
    }
    cy.wrap(hands).its('size').should('equal', 3)
  })

  it('a new game starts with $100, and asks first', () => {
    open([WIN, LOSE], '30')
    press('Start', 'Result', 'New Game', 'Keep playing')
    expectText('money', '$130')
    press('New Game', 'Reset to $100')
    expectText('money', '$100')
    betField().should('have.value', '').type('30')
    press('Start', 'Result', 'New Game', 'Reset to $100')
    expectText('money', '$100')
  })

  it('at $0 the game is over, and the five game buttons are disabled', () => {
    visit(`cards?cards=${LOSE};${LOSE}`)
    for (let game = 0; game < 2; game++) {
      typeBet('100')
      press('Start', 'Result')
      expectText('money', '$0')
      message().should('contain.text', 'Game over')
      expectDisabled('Start', 'Result', ...REPLACE)
      press('New Game')
    }
  })

  it('Control, Exit asks the window to close and leaves no game control', () => {
    open([WIN, LOSE])
    cy.window().then((window) => cy.stub(window, 'close').as('close'))
    for (const [round, hand] of ['KS,QH,2D', '2S,3H,4D'].entries()) {
      press('Start')
      cy.findByRole('menuitem', { name: 'Control' }).click()
      cy.findByRole('menuitem', { name: 'Exit' }).click()
      cy.get('@close').should('have.callCount', round + 1)
      cy.findByRole('textbox').should('not.exist')
      cy.findAllByRole('button').should('have.length', 1)
      press('Reopen')
      expectHand('player', hand)
      press('Result')
    }
  })

  it('shuffles when fewer than 8 cards remain, and says so; a fresh deck always shuffles', () => {
    const seen = [...'SHDC'].flatMap((suit) => [...'A23456789TJ'].map((rank) => rank + suit))
    visit(`cards?seed=low&seen=${seen}`)
    expectText('deck', '8 cards left')
    typeBet('1')
    press('Start', 'Result', 'Start')
    message().should('contain.text', 'all 52 were shuffled')
    press('Result')
    cy.findByRole('checkbox', { name: 'Fresh deck each round' }).check()
    press('Start')
    expectText('deck', '46 cards left')
  })
})
