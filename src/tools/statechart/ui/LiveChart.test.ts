// @vitest-environment happy-dom
import { flushPromises, mount } from '@vue/test-utils'
import ELK from 'elkjs/lib/elk.bundled.js'
import { expect, test, vi } from 'vitest'
import { createMachine, initialTransition } from 'xstate'
import { RELOAD } from '../../../ui/load-failure'
import { diagramsOf } from '../layout'
import LiveChart from './LiveChart.vue'

const total = (...totals) => ({ type: 'isTotal', params: { totals } })
const chart = createMachine({
  initial: 'open',
  states: {
    open: {
      on: {
        stay: {},
        roll: [
          { guard: total(7), target: 'shut', actions: { type: 'payWin', params: { pays: 2 } } },
          { guard: { type: 'not', params: { guard: total(2, 3) } }, target: 'shut' },
        ],
        '*': 'shut',
      },
    },
    shut: {},
  },
})
const diagrams = await diagramsOf(new ELK(), chart)
const sources = { state: {}, guard: { isTotal: { description: 'One of these.' } }, action: {} }

async function show(...types) {
  const sent = []
  const moves = types.map((type) => ({
    label: type,
    event: { type },
    make: (event) => sent.push(event),
  }))
  const moment = { snapshot: initialTransition(chart)[0], taken: [] }
  const view = mount(LiveChart, {
    props: { moment, moves, draw: async () => ({ diagrams, sources }) },
    attachTo: document.body,
    global: { provide: { [RELOAD]: vi.fn() } },
  })
  await flushPromises()
  return { view, sent }
}

test('a wildcard asks which event to send, among those that nothing else would take', async () => {
  const { view, sent } = await show('stay', 'left', 'right')
  await view.get('[data-event="*"]').trigger('click')
  const choices = view.findAll('.moves button')
  expect(choices.map((one) => one.text())).toEqual(['left', 'right'])
  await choices[1].trigger('click')
  expect(sent).toEqual([{ type: 'right' }])
})

test('a state lists its guards and actions with their parameters, and each leads to its description', async () => {
  const { view } = await show()
  await view.get('[aria-label="The state open"]').trigger('click')
  const uses = view.findAll('[aria-label="Its guards and actions"] button')
  expect(uses.map((one) => one.text())).toEqual(['[isTotal 7]', '[isTotal 2, 3]', 'payWin 2'])
  await uses[1].trigger('click')
  expect(view.get('section[aria-label="The guard isTotal"]').text()).toContain('One of these.')
})
