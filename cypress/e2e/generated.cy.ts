import { formatMoney } from '../../src/rules/money'
import { MODELS } from '../support/models'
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
    const controls = Object.entries(model.controls(snapshot.context))
    expect({
      state: table.attr('data-state'),
      money: table.find('[data-testid=money]').text(),
      flags: controls.map(([name]) => `${name}: ${flags.get(name)}`),
    }).to.deep.equal({
      state: snapshot.value,
      money: formatMoney(snapshot.context.money),
      flags: controls.map(([name, event]) => `${name}: ${snapshot.can(event)}`),
    })
  })
}

for (const model of MODELS) {
  const { machine } = model
  describe(`Paths generated from the ${machine.id} machine`, () => {
    const walked = new Set()

    for (const [number, { link, events, snapshots, taken }] of planWalks(model).entries()) {
      it(`walk ${number + 1}: the page follows the model for ${events.length} events`, () => {
        visit(`${machine.id}?${link}`)
        expectPageToMatch(model, snapshots[0])
        events.forEach((event, step) => {
          model.perform(event, snapshots[step])
          expectPageToMatch(model, snapshots[step + 1])
        })
        cy.then(() => taken.forEach((transition) => walked.add(transition)))
      })
    }

    it('the walks that passed took every transition', () => {
      const { total, missed } = coverageOf(machine, walked)
      const taken = total - missed.length
      cy.task(
        'print',
        `    Coverage of ${machine.id}: ${taken}/${total} transitions (${Math.floor((100 * taken) / total)}%)`,
      )
      cy.then(() => expect(missed.join('\n'), 'transitions never taken').to.equal(''))
    })
  })
}
