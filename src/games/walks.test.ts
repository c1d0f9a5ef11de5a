// @vitest-environment happy-dom
import { mount } from '@vue/test-utils'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { nextTick } from 'vue'
import { openTab } from '../../test-support/tables'
import { controlsIn, coverageOf, planLongWalks, shownAndDue } from '../../test-support/walks'
import { parseQuery } from '../core/address'
import TablePage from '../table/ui/TablePage.vue'

const MODELS = Object.values(
  import.meta.glob('./*/test-model.ts', { import: 'model', eager: true }),
)

/** A game's page on a practice link, with its element for the table. */
async function open({ chart, parseLink }, link) {
  const { table } = await openTab(null, chart.id, parseLink(parseQuery(link)).value)
  const page = mount(TablePage, { props: { table }, attachTo: document.body })
  onTestFinished(() => page.unmount())
  return page.get('[data-testid=table]').element
}

/** A sheet's code is loaded when it is first opened, so its button is waited for. */
async function press(label, root = document.body) {
  const control = await vi.waitUntil(() => controlsIn(root).get(label.split(',')[0]), 10_000)
  control.click()
  await nextTick()
}

/** Sends a control's event through the page, and says yes to any question. */
async function perform({ questionFor }, table, { before, control: { role, label }, event }) {
  if (role === 'textbox') {
    Object.assign(controlsIn(table).get(label), { value: event.text }).dispatchEvent(
      new Event('input'),
    )
    await nextTick()
  } else await press(label, table)
  const question = questionFor(before, event)
  if (question) await press(question.confirm)
  if (event.type === 'rules.set') await press('Use these rules')
}

describe.each(MODELS.map((model) => [model.chart.id, model]))(
  'the long walks of %s',
  (_, model) => {
    const walks = planLongWalks(model)
    const steps = walks.flatMap((walk) => walk.steps)

    test.each(walks)('the page follows the model from $link', async ({ link, start, steps }) => {
      const table = await open(model, link)
      const expectToMatch = (snapshot) => {
        const [shown, due] = shownAndDue(table, model, snapshot)
        expect(shown).toEqual(due)
      }
      expectToMatch(start)
      for (const step of steps) {
        await perform(model, table, step)
        expectToMatch(step.after)
      }
    })

    test('they take every transition, and make every kind of press', () => {
      const pressed = new Set(steps.map(({ event }) => model.tours?.kindOf(event)))
      expect(coverageOf(model.chart, new Set(steps.flatMap(({ taken }) => taken))).missed).toEqual(
        [],
      )
      expect((model.tours?.kinds ?? []).filter((kind) => !pressed.has(kind))).toEqual([])
    })
  },
)

const sixAfter = (count) => ['15', ...Array(count - 1).fill('14'), '15'].join()

test.each([
  ['56', 'won', '$520'],
  ['11', 'point', '$490'],
  ['12', 'point', '$490'],
  ['66', 'point', '$490'],
  ['13,16', 'lost', '$490'],
  ['13,56', 'lost', '$490'],
  ['66,66', 'won', '$505'],
  [sixAfter(3), 'won', '$505'],
  [sixAfter(5), 'won', '$510'],
  [sixAfter(9), 'won', '$540'],
])('at craps, the rolls %s end in %s with %s', async (dice, state, money) => {
  const table = await open(
    MODELS.find(({ chart }) => chart.id === 'craps'),
    `dice=${dice}`,
  )
  for (let left = dice.split(',').length; left > 0; left--) await press('Roll', table)
  expect([table.dataset.state, table.querySelector('[data-testid=money]').textContent]).toEqual([
    state,
    money,
  ])
})
