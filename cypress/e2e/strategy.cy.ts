import { button, expectText, press, spot, visit } from '../support/page'

const panel = () => cy.findByRole('region', { name: 'Strategy' })
const choose = (name, option) => cy.findByRole('combobox', { name }).select(option)
const inGroup = (name, act) => cy.findByRole('group', { name }).within(act)

describe(
  'A strategy',
  { viewportWidth: 1280, viewportHeight: 800, defaultCommandTimeout: 15_000 },
  () => {
    it('steps from a link with its stage lit, and a press by the player pauses Play', () => {
      visit('casino-craps?strategy=regression,5&dice=22,35&seed=a')
      press('Step')
      expectText('staked', '$24')
      press('Step')
      cy.findByRole('img', { name: /now in low/ })
      choose('Speed', 'Slow')
      press('Play')
      cy.findByRole('radio', { name: '$1' }).check()
      panel().should('contain.text', 'Paused. 3 rolls')
    })

    it('is built from the bets on the table, saved by name, and tested in the lab', () => {
      visit('casino-craps')
      spot('Field').click()
      press('Strategy', 'New, from the table', 'Add a stage')
      cy.findByRole('textbox', { name: 'Name' }).type('{selectall}One and done')
      cy.findByText('The stage “stage 2” cannot be reached.')
      inGroup('Stage 2', () => cy.findByRole('checkbox', { name: 'Stop here' }).check())
      press('Add a transition')
      choose('When', 'A bet wins')
      choose('Go to', 'stage 2')
      press('Save')
      cy.reload()
      press('Strategy')
      choose('Strategy', 'One and done')
      button('Play')
      cy.findByRole('link', { name: 'Test in the lab' }).click()
      cy.findByRole('region', { name: 'Results' })
        .should('contain.text', 'One and done, flat $10')
        .and('contain.text', 'it stops, and so has no long run')
        .and('contain.text', 'Drawdown')
    })

    it('stops, and says why, when the money cannot cover it', () => {
      visit('casino-craps?strategy=inside-press,25&money=100')
      press('Play')
      panel().should('contain.text', 'The money cannot cover its bets: it is $10 short.')
      expectText('staked', '$0')
    })
  },
)
