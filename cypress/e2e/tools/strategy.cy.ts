import { button, expectText, press, spot, visit } from '../../support/page'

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

    it('is tested as it was last saved, unless a link brings another of its name', () => {
      const exactReturn = (figure) =>
        cy.findByRole('region', { name: 'Results' }).should('contain.text', figure)
      const [PASS, FIELD] = ['$0.9859 from the rules', '$0.9444 from the rules']
      visit('casino-craps')
      spot('Pass Line').click()
      press('Strategy', 'New, from the table', 'Save')
      cy.findByRole('link', { name: 'Test in the lab' }).click()
      exactReturn(PASS)
      cy.location('href').then((firstLink) => {
        cy.go('back')
        press('Edit')
        choose('Keep up', 'Field')
        press('Save')
        cy.findByRole('link', { name: 'Lab' }).click()
        cy.findByRole('region', { name: 'Earlier results' })
        press('Run')
        exactReturn(FIELD)
        cy.visit(firstLink)
      })
      exactReturn(PASS)
      cy.findByText('The link’s “My layout” differs from the one that you saved.')
      press('Use the saved one', 'Run')
      exactReturn(FIELD)
    })

    it('never replaces another of its name, and leaves no copy when it is renamed', () => {
      const own = () =>
        cy
          .findByRole('combobox', { name: 'Strategy' })
          .findAllByRole('option', { name: /layout|Line/ })
      visit('casino-craps')
      spot('Pass Line').click()
      press('Strategy', 'New, from the table', 'Save', 'Clear')
      spot('Field').click()
      press('New, from the table')
      cy.findByRole('textbox', { name: 'Name' }).type('{selectall}My layout')
      cy.findByText('You have another “My layout”, so this one will be “My layout 2”.')
      press('Save')
      choose('Strategy', 'My layout')
      press('Edit')
      cy.findByRole('combobox', { name: 'Keep up' }).should('have.value', 'pass')
      cy.findByRole('textbox', { name: 'Name' }).type('{selectall}Line')
      press('Save')
      own().should('have.text', 'LineMy layout 2')
    })

    it('keeps its stage and its profit while its panel is closed, until it is started over', () => {
      visit('casino-craps?strategy=regression,5&dice=22,35,35')
      press('Step', 'Step', 'Strategy', 'Roll', 'Strategy')
      panel().should('contain.text', 'Paused. 3 rolls, +$28, in “low”')
      press('Start over')
      button('Step').should('have.focus')
      cy.findByRole('img', { name: /now in high/ })
    })

    it('bets what is left when money is short, and says why it stops', () => {
      visit('casino-craps?strategy=inside-press,25&money=100&dice=22,34')
      press('Step')
      expectText('staked', '$100')
      panel().should('contain.text', 'Short of money, it bet what it could.')
      press('Play')
      panel().should('contain.text', 'Stopped. The money cannot cover any of its bets.')
      expectText('money', '$0')
    })

    it('puts down bets far larger than any chip', () => {
      visit('casino-craps?strategy=pass-odds,1000&odds=100&money=1000000&dice=22,11')
      press('Step', 'Step')
      expectText('staked', '$101,000')
    })
  },
)
