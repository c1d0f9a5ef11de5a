import {
  betField,
  button,
  expectHand,
  expectState,
  expectText,
  press,
  spot,
  typeBet,
  visit,
} from '../../support/page'

const tick = (name) => cy.findByRole('checkbox', { name }).check()
const region = (name) => cy.findByRole('region', { name })
const reason = (control) => cy.findByRole('rowheader', { name: control }).parent()
const figure = (name) => cy.findByText(name, { selector: 'dt' }).next()

describe('Beside the table', { viewportWidth: 1280, viewportHeight: 800 }, () => {
  it('the statechart lights the state, and says why a button is off', () => {
    visit('cards?cards=KS,2H,3D,QC,AS,4H,9C')
    press('Statechart')
    typeBet('5{enter}')
    press('Replace Card 2')
    cy.findByRole('img', { name: /now in replaced-once/ }).within(() => {
      cy.get('.current').should('contain.text', 'replaced-once')
      cy.get('text.taken').should('have.text', 'card.replace [isCardUnreplaced]')
      cy.get('text.possible').should('have.length', 2)
    })
    reason('Replace Card 1').should('contain.text', 'possible')
    reason('Replace Card 2').should(
      'contain.text',
      'blocked by isCardUnreplaced: Each card can be replaced only once.',
    )
    reason('Start').should('contain.text', 'not in this state')
  })

  it('hidden cards stay hidden, unless a practice game asks for them', () => {
    visit('cards?cards=KS,2H,3D,QC,AS,4H')
    press('Statechart')
    typeBet('5{enter}')
    region('Live statechart')
      .should('contain.text', 'K♠')
      .and('not.contain.text', 'Q♣')
      .and('not.contain.text', 'generator')
    tick('Show hidden cards')
    region('Live statechart').should('contain.text', 'Q♣\ufe0e A♠\ufe0e 4♥\ufe0e')
    press('Back to my game')
    region('Live statechart')
      .should('contain.text', 'table opened')
      .and('not.contain.text', 'Show hidden cards')
  })

  it('looking back is read-only, and undoes nothing', () => {
    visit('cards?cards=2S,3H,4D,KC,QS,JH')
    typeBet('5{enter}')
    press('Result', 'Statechart')
    button(/^\d+\. round\.result/).should('contain.text', 'money: $100 → $95')
    press(/^\d+\. round\.start/)
    expectState('dealt')
    expectText('money', '$100')
    cy.findByRole('img', { name: /now in dealt/ })
    button('Result').should('match', ':disabled')
    press('Back to live')
    expectState('evaluated')
    expectText('money', '$95')
  })

  it('the coach advises, reviews, is remembered, and marks a misplay to replay', () => {
    const advice = (rows) =>
      cy.findAllByTestId('advice').should((found) => {
        expect(
          [...found].map(
            (row) => `${row.dataset.move} ${row.querySelector('[data-testid=chance]').textContent}`,
          ),
        ).to.deep.equal(rows)
      })
    visit('cards?cards=KS,4H,5D,QC,JC,AS,2C')
    cy.findByRole('checkbox', { name: 'Coach' }).should('not.be.checked').check()
    cy.reload()
    typeBet('100{enter}')
    advice(['stand 83.40%', 'replace-1 44.77%', 'replace-2 77.90%', 'replace-3 77.61%'])
    press('Replace Card 3')
    advice(['stand 70.24%', 'replace-1 32.29%', 'replace-2 69.23%'])
    press('Result', 'History')
    region('Advice').should('contain.text', 'cost $11.59')
    figure('Accuracy').should('have.text', '50.0%')
    figure('Expected').should('have.text', '+$40.47')
    figure('Luck').should('have.text', '−$140.47')
    region('History').should('contain.text', 'Misplayed')
    cy.findByRole('link', { name: 'Replay' }).click()
    betField().should('have.value', '100').type('{enter}')
    expectHand('player', 'KS,4H,5D')
  })

  it('the history counts a forfeit as lost, and a reset as no winnings', () => {
    visit('craps?dice=22,34')
    press('Roll', 'New Game', 'Roll', 'Reset account', 'Reset to $500', 'History')
    figure('Lost').should('have.text', '1')
    figure('Winnings').should('have.text', '+$10')
    region('History')
      .should('contain.text', 'Forfeited: 4')
      .and('contain.text', 'fresh money from a reset')
    cy.findAllByRole('link', { name: 'Replay' })
      .first()
      .should('have.attr', 'href', '#/craps?dice=34&money=490&bet=10')
  })

  it('the dice tables’ coaches price the Point and the layout', () => {
    visit('craps?dice=33')
    tick('Coach')
    press('Roll')
    figure('Chance of making 6').should('have.text', '38.46%')
    region('Advice').should('contain.text', 'Are the dice fair?')
    visit('casino-craps?dice=33')
    spot('Field').click()
    region('Advice').should('contain.text', '+$10').and('contain.text', '−$5')
    reason('Pass Line').should('contain.text', '7/495')
  })
})

describe(
  'The lab',
  { viewportWidth: 1280, viewportHeight: 800, defaultCommandTimeout: 20_000 },
  () => {
    const field = (name) => cy.findByRole('textbox', { name })
    const results = () => cy.findByRole('region', { name: 'Results' })

    it('opens on a worked example, beside the exact figures and the hand explorer', () => {
      cy.visit('/#/lab')
      results()
        .should('contain.text', '2. Best play, flat $10')
        .find('canvas')
        .should('have.length', 4)
      cy.findByRole('rowheader', { name: 'Best play' })
        .parent()
        .should('contain.text', '65.10%')
        .and('contain.text', '30.20%')
      cy.findByRole('combobox', { name: 'Card 2' }).select('Q♥\ufe0e')
      cy.findAllByTestId('chance').first().should('have.text', '94.71%')
    })

    it('keeps the set-up in the address, repeats its result, and downloads it', () => {
      cy.visit('/#/lab?game=craps&runs=50')
      field('Seed').type('{selectall}friday{enter}')
      cy.hash().should('contain', 'seed=friday').and('contain', 'setup=kelly')
      results()
        .should('contain.text', 'friday')
        .invoke('text')
        .then((text) => {
          cy.reload()
          results().should('have.text', text)
        })
      press('Download CSV')
      cy.readFile('cypress/downloads/statehouse-lab.csv').should(
        'contain',
        '2,craps,roll,,kelly,,exact_return,,1.0853',
      )
    })

    it('refuses too much at once, asks before a long run, and can cancel it', () => {
      cy.visit('/#/lab?money=1000000&rounds=1000000&runs=2000&setup=best,dealt-down,flat,1')
      cy.findByRole('alert').should('contain.text', 'more than a billion rounds')
      field('Runs').type('{selectall}500{enter}')
      cy.findByRole('alert').should('contain.text', 'This would take about')
      press('Run anyway')
      cy.findByRole('progressbar').should(([bar]) => expect(bar.value).to.be.above(0))
      press('Cancel')
      cy.findByText('Cancelled.')
      button('Run').should('have.focus')
    })
  },
)
