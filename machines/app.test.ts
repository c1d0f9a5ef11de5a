import { expect, test, vi } from 'vitest'
import { start } from '../test-support/play'
import { appMachine } from './app'
import { tableMachine } from './table'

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

test('a saved table is started once and outlasts Exit; a practice table ends with its address', () => {
  const { send } = open()
  const table = (isPractice) => ({
    type: 'table.open',
    logic: tableMachine,
    input: { id: 'cards', isPractice, questionFor: () => null },
  })
  const { saved, practice } = send(table(false), table(true)).context
  const after = send({ type: 'app.exit', unsaved: false }, table(false), 'practice.end')
  expect(Object.values(after.children)).toEqual([saved.cards])
  expect(saved.cards.getSnapshot().status).toBe('active')
  expect([practice.getSnapshot().status, after.context.practice]).toEqual(['stopped', null])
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
