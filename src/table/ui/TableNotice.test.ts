// @vitest-environment happy-dom
import { mount } from '@vue/test-utils'
import { expect, test } from 'vitest'
import { memoryStore } from '../../../test-support/memory-store'
import { bet } from '../../../test-support/play'
import { MODULES, openTab } from '../../../test-support/tables'
import TableNotice from './TableNotice.vue'

test('word of a lost move stays up through a move here and then one in the other tab', async () => {
  const tab = await openTab(memoryStore())
  const find = (isRival) =>
    tab.actor.send({ type: 'save.found', save: tab.save, isImport: false, isRival })
  find(true)
  tab.press(bet('1'), 'round.start')
  find(false)
  const strip = mount(TableNotice, {
    props: { game: MODULES.cards, table: tab.actor, unsaved: '' },
  })
  expect(strip.text()).toContain('your press was dropped')
})
