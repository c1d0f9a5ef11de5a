import { betField, expectHand, expectState, expectText, message } from '../support/page'
import { openTool, press, visit } from '../support/page'

const field = (name) => cy.findByRole('textbox', { name })
const choose = (name, option) => cy.findByRole('combobox', { name }).select(option)
const inSheet = (act) => cy.findByRole('dialog', { name: 'Set up a game' }).within(act)

describe('Set up a game', () => {
  it('starts from a ready case, changes a card, gives the link and plays it', () => {
    visit('cards')
    openTool('Set up a game')
    inSheet(() => {
      press('A tie: rule 3')
      choose('Your card 2', '9 of clubs')
      field('Money').type('{selectall}40')
      field('Bet').type('{selectall}50')
      cy.findByRole('alert').should('contain.text', 'from $1 to $40')
      field('Bet').type('{selectall}15')
      field('Seed').type('a&b')
      field('Link')
        .invoke('val')
        .should('match', /#\/cards\?cards=KS,9C,3D,QC,AS,4H&money=40&bet=15&seed=a%26b$/)
      press('Play this game')
    })
    expectState('betting')
    press('Start', 'Result')
    expectHand('player', 'KS,9C,3D')
    expectText('money', '$25')
  })

  it('picks dice, and playing the same link again starts it afresh', () => {
    visit('craps')
    openTool('Set up a game')
    inSheet(() => {
      press('Add a roll')
      choose('Roll 1, die 1', '5')
      choose('Roll 1, die 2', '6')
      field('Bet').type('20{enter}')
    })
    press('Roll')
    expectText('money', '$540')
    openTool('Set up a game')
    inSheet(() => press('Play this game'))
    expectText('money', '$500')
    betField().should('have.value', '20')
  })

  it('puts the bet on the Pass Line at the casino', () => {
    visit('casino-craps')
    openTool('Set up a game')
    inSheet(() => press('Point made', 'Play this game'))
    expectText('staked', '$10')
    press('Roll', 'Roll', 'Roll')
    message().should('contain.text', 'the point is made')
    expectText('money', '$1,010')
  })
})

describe('Replay', { viewportWidth: 1280, viewportHeight: 800 }, () => {
  const history = () => cy.findByRole('region', { name: 'History' })
  const replay = () => cy.findByRole('link', { name: 'Replay' }).click()

  it('shows the deal and the replacements, and inside a replay starts again', () => {
    visit('cards?cards=KS,4H,5D,QC,JC,AS,2C&money=100&bet=7')
    press('Start', 'Replace Card 3', 'Result', 'History')
    history()
      .invoke('text')
      .invoke('replaceAll', '\ufe0e', '')
      .should('contain', 'Dealt K♠ 4♥ 5♦, replaced 5♦ with 2♣: K♠ 4♥ 2♣ against Q♣ J♣ A♠')
    replay()
    expectState('betting')
    expectText('money', '$100')
    betField().should('have.value', '7')
  })

  it('goes straight to an old round, and Back returns to it', () => {
    const round = (number) => cy.findByText(`${number}.`).parent()
    visit('cards')
    betField().type('1')
    for (let count = 0; count < 12; count++) press('Start', 'Result')
    press('History')
    field('Go to round').type('13{enter}')
    cy.findByRole('alert').should('have.text', 'The rounds kept are 1 to 12.')
    field('Go to round').type('{selectall}2{enter}')
    round(2).should('have.focus').parent().within(replay)
    expectState('betting')
    cy.go('back')
    round(2).should('have.focus')
  })
})
