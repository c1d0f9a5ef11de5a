const CONTROL_KEY = '\uE009'

/**
 * A browser's one tab, given a way to send it WebDriver commands by name. Its methods take XPaths,
 * and wait for them to match.
 */
export async function tabOver(send) {
  await send('SetTimeouts', { implicit: 20_000 })
  await send('SetWindowRect', { width: 1280, height: 1000 })
  const find = async (value) =>
    Object.values(await send('FindElement', { using: 'xpath', value }))[0]
  const type = async (xpath, text) => send('ElementSendKeys', { id: await find(xpath), text })
  return {
    open: (url) => send('Navigate', { url }),
    reload: () => send('Refresh'),
    click: async (xpath) => send('ElementClick', { id: await find(xpath) }),
    type,
    paste: (xpath) => type(xpath, `${CONTROL_KEY}v`),
    evaluate: (script, ...args) =>
      send('ExecuteScript', { script: `return (${script})(...arguments)`, args }),
    /** What is in view, as a PNG in base 64. */
    screenshot: () => send('TakeScreenshot', { full: false }),
  }
}
