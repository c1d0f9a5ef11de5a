// @vitest-environment happy-dom
import { expect, test } from 'vitest'

test('a component test has the page’s localStorage, whatever Node has of its own', () => {
  localStorage.setItem('chip', '5')
  expect(localStorage.getItem('chip')).toBe('5')
})
