// Playwright keeps every page visible, so none can be frozen. This speaks Chromium's own protocol instead.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { bareCommand } from '../scripts/chromium'

/** Starts Chromium until the test ends, and gives a way to send it a command and wait for the result. */
function start() {
  const folder = mkdtempSync(join(tmpdir(), 'statehouse-profile-'))
  const browser = spawn(...bareCommand(folder), {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
  })
  const waiting = []
  let unread = ''
  browser.stdio[4].setEncoding('utf8').on('data', (text) => {
    const messages = (unread + text).split('\0')
    unread = messages.pop()
    for (const message of messages.map((one) => JSON.parse(one))) waiting[message.id]?.(message)
  })
  async function send(method, params = {}, sessionId) {
    const { result, error } = await new Promise((resolve) => {
      const id = waiting.push(resolve) - 1
      browser.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId })}\0`)
    })
    if (error) throw new Error(`${method}: ${error.message}`)
    return result
  }
  onTestFinished(async () => {
    void send('Browser.close')
    await once(browser, 'exit')
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  })
  return send
}

/** A new browser, as a function that opens a table in a tab of its own window, and waits for it to be drawn. */
export function bareBrowser() {
  const send = start()
  return async (url) => {
    const { targetId } = await send('Target.createTarget', { url, newWindow: true })
    const { sessionId } = await send('Target.attachToTarget', { targetId, flatten: true })
    const command = (method, params) => send(method, params, sessionId)
    async function evaluate(script, ...given) {
      const expression = `(${script})(...${JSON.stringify(given)})`
      const options = { expression, awaitPromise: true, returnByValue: true }
      const { result, exceptionDetails } = await command('Runtime.evaluate', options)
      if (exceptionDetails) throw new Error(result.description)
      return result.value
    }
    const textOf = (selector) =>
      evaluate((one) => document.querySelector(one)?.textContent, selector)
    await expect.poll(() => textOf('[data-testid=table]')).toBeTruthy()
    return {
      command,
      evaluate,
      textOf,
      press: (name) =>
        evaluate(
          (text) =>
            [...document.querySelectorAll('button')]
              .find(({ textContent }) => textContent.trim() === text)
              .click(),
          name,
        ),
      close: () => send('Target.closeTarget', { targetId }),
    }
  }
}
