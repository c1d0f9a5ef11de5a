// @vitest-environment happy-dom
import { mount } from '@vue/test-utils'
import { expect, test } from 'vitest'
import { editing } from '../../../games/craps/editing'
import { reviewChart } from '../review'
import EditReport from './EditReport.vue'

function reportOn(branches) {
  const text = `{ initial: 'a', states: { a: { on: {\n'game.new': ${branches} } } } }`
  return mount(EditReport, { props: { review: reviewChart(editing, text).value } }).text()
}

test('a warning is shown with its line, in place of the word that all is well', () => {
  expect(reportOn("'a'")).toContain('No state is cut off')
  const report = reportOn("['a', 'a']")
  expect(report).toContain('Line 2: this branch is never taken')
  expect(report).not.toContain('No state is cut off')
})
