import { coverageOf, planShortWalks, shownAndDue } from '../../test-support/walks'
import { MODELS, perform } from '../support/models'
import { visit } from '../support/page'

function expectPageToMatch(model, snapshot) {
  cy.findByTestId('table').should(([table]) => {
    const [shown, due] = shownAndDue(table, model, snapshot)
    expect(shown).to.deep.equal(due)
  })
}

for (const model of MODELS) {
  const { chart } = model
  describe(`Paths generated from the ${chart.id} machine`, () => {
    const walked = new Set()

    for (const [number, { link, start, steps }] of planShortWalks(model).entries()) {
      it(`walk ${number + 1}: the page follows the model for ${steps.length} events`, () => {
        visit(`${chart.id}?${link}`)
        expectPageToMatch(model, start)
        for (const step of steps) {
          perform(model, step.before, step)
          expectPageToMatch(model, step.after)
        }
        cy.then(() => steps.flatMap(({ taken }) => taken).forEach((one) => walked.add(one)))
      })
    }

    it('the walks that passed took every transition', () => {
      const { total, missed } = coverageOf(chart, walked)
      const taken = total - missed.length
      cy.task(
        'print',
        `    Coverage of ${chart.id}: ${taken}/${total} transitions (${Math.floor((100 * taken) / total)}%)`,
      )
      cy.then(() => expect(missed.join('\n'), 'transitions never taken').to.equal(''))
    })
  })
}
