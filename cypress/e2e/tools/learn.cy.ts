import { expectDisabled, expectEnabled, expectState, expectText, press } from '../../support/page'

const link = (name) => cy.findByRole('link', { name })

describe(
  'The course',
  { viewportWidth: 1366, viewportHeight: 768, defaultCommandTimeout: 20_000 },
  () => {
    it('starts with every button off, and keeps a solved lesson through a reload', () => {
      cy.visit('/')
      link('Learn').click()
      expectText('progress', '0 of 20')
      link('Start the first lesson').click()
      expectDisabled('Start', 'Result', 'Replace Card 1', 'New Game')
      press('Check')
      expectText('verdict', 'Not yet')
      cy.findByText('Start is off, but it should be on.')
      press('Show the answer')
      expectEnabled('Start')
      press('Check')
      expectText('verdict', 'Solved')
      link('Next lesson').click()
      cy.findByRole('heading', { name: 'Let the player type a bet' })
      link('All lessons').click()
      cy.reload()
      expectText('progress', '1 of 20')
    })

    it('plays the run on which an answer goes wrong', () => {
      cy.visit('/#/learn?lesson=6')
      press('Check')
      cy.findByRole('list', { name: 'The shortest run that goes wrong' }).should(
        'have.text',
        'Type 100Start (a losing hand)Result',
      )
      press('Play that run')
      cy.findByText('The run ends here.')
      expectText('money', '$0')
      expectState('betting')
    })

    it('says so when the address names no lesson', () => {
      cy.visit('/#/learn?lesson=21')
      cy.findByRole('alert').should('contain.text', 'the lessons run from 1 to 20')
    })
  },
)
