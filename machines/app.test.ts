import { expect, test, vi } from 'vitest'
import { start } from '../test-support/play'
import { appMachine } from './app'

function open() {
  const closeWindow = vi.fn()
  return { closeWindow, ...start(appMachine.provide({ actions: { closeWindow } })) }
}

test('Exit asks the window to close, and Reopen comes back', () => {
  const { send, closeWindow } = open()
  expect(send({ type: 'app.exit', unsaved: false }).value).toBe('closed')
  expect(closeWindow).toHaveBeenCalledOnce()
  expect(send('app.reopen').value).toBe('open')
})

test('with unsaved moves, Exit asks first', () => {
  const { send, closeWindow } = open()
  expect(send({ type: 'app.exit', unsaved: true }, 'exit.cancel').value).toBe('open')
  expect(closeWindow).not.toHaveBeenCalled()
  expect(send({ type: 'app.exit', unsaved: true }, 'exit.confirm').value).toBe('closed')
  expect(closeWindow).toHaveBeenCalledOnce()
})
