// @vitest-environment happy-dom
import { mount } from '@vue/test-utils'
import ELK from 'elkjs/lib/elk.bundled.js'
import { expect, test } from 'vitest'
import { createMachine } from 'xstate'
import { diagramsOf } from './layout'
import { toMermaid } from './mermaid'
import { outlineOf } from './outline'
import { pictureOf } from './picture'
import ChartText from './ui/ChartText.vue'

const chart = createMachine({
  initial: 'a',
  states: { a: { on: { stay: 'a' }, after: { 500: { target: 'a', reenter: true } } } },
})
const outline = outlineOf(chart)

test('the picture, Mermaid and the text mark the transition that has reenter, and no other', async () => {
  const { labels } = pictureOf(outline, (await diagramsOf(new ELK(), chart)).plain)
  const captions = labels.map(({ runs }) => runs.map(({ text }) => text).join(''))
  expect(captions).toEqual(['a', 'stay', 'after 500 ms (reenter)'])
  expect(toMermaid(outline)).toContain('a --> a : stay\n  a --> a : after 500 ms (reenter)\n')
  const text = mount(ChartText, { props: { outline, state: outline.states[1] } })
  expect(text.findAll('li').map((one) => one.text())).toEqual([
    'stay: to a.',
    'after 500 ms: to a (reenter).',
  ])
})
