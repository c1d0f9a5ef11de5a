import { formatMoney } from '../../src/core/money'
import { stateOf } from '../../src/core/nesting'
import { MODELS, perform } from '../support/models'
import { visit } from '../support/page'
import { coverageOf, planWalks } from '../support/paths'

/** Whether each control on the table is on, by its name up to any comma. */
function flagsIn(table) {
  const controls = [...table.find('button, input')]
  const nameOf = (control) =>
    control.getAttribute('aria-label') ?? (control.labels[0] ?? control).textContent
  return new Map(
    controls.map((control) => [
      nameOf(control).split(',')[0].trim(),
      !control.disabled && control.ariaDisabled !== 'true',
    ]),
  )
}

function expectPageToMatch(model, snapshot) {
  cy.findByTestId('table').should((table) => {
    const flags = flagsIn(table)
    const controls = model.controls(snapshot.context).filter(({ event }) => event)
    expect({
      state: table.attr('data-state'),
      money: table.find('[data-testid=money]').text(),
      flags: controls.map(({ label }) => `${label}: ${flags.get(label)}`),
    }).to.deep.equal({
      state: stateOf(snapshot),
      money: formatMoney(snapshot.context.money),
      flags: controls.map(({ label, event }) => `${label}: ${snapshot.can(event)}`),
    })
  })
}

for (const model of MODELS) {
  const { chart } = model
  describe(`Paths generated from the ${chart.id} machine`, () => {
    const walked = new Set()
    const pressed = new Set()

    for (const [number, { link, start, steps }] of planWalks(model).entries()) {
      it(`walk ${number + 1}: the page follows the model for ${steps.length} events`, () => {
        visit(`${chart.id}?${link}`)
        expectPageToMatch(model, start)
        for (const step of steps) {
          perform(model, step.before, step)
          expectPageToMatch(model, step.after)
        }
        cy.then(() => steps.flatMap(({ taken }) => taken).forEach((one) => walked.add(one)))
        cy.then(() => steps.forEach(({ event }) => pressed.add(model.tours?.kindOf(event))))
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

    if (model.tours)
      it(`the walks that passed made all ${model.tours.kinds.length} kinds of press`, () => {
        const missed = model.tours.kinds.filter((kind) => !pressed.has(kind))
        expect(missed.join('; '), 'kinds never pressed').to.equal('')
      })
  })
}
