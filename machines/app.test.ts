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

test('with unsaved moves, a reload asks first', () => {
  const reloadPage = vi.fn()
  const { send } = start(appMachine.provide({ actions: { reloadPage } }))
  expect(send({ type: 'app.reload', unsaved: true }, 'reload.cancel').value).toBe('open')
  expect(reloadPage).not.toHaveBeenCalled()
  send({ type: 'app.reload', unsaved: true }, 'reload.confirm', {
    type: 'app.reload',
    unsaved: false,
  })
  expect(reloadPage).toHaveBeenCalledTimes(2)
})
