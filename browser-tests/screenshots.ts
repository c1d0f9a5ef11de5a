// Redraws the README's pictures. Given a folder, it photographs every scene into that instead.
import { serve } from '../bin/serve.js'
import { launchChromium } from '../scripts/chromium'
import { CARDS } from './charts'
import { openTab, press, typeBet, writeChart } from './page'
import { TOURS } from './scenes'

const [folder] = process.argv.slice(2)
const { server, url } = await serve('dist', '127.0.0.1', 0)
const browser = await launchChromium()

async function open(address, width, height) {
  const context = await browser.newContext({ viewport: { width, height }, reducedMotion: 'reduce' })
  return openTab(context, `${url}#/${address}`)
}

if (folder) {
  for (const [width, height] of [
    [360, 640],
    [360, 510],
    [640, 360],
    [1366, 657],
    [1280, 800],
  ]) {
    for (const [name, { address, steps }] of Object.entries(TOURS)) {
      const page = await open(address, width, height)
      for (const [index, [scene, step]] of Object.entries(steps).entries()) {
        await step(page)
        await page.screenshot({
          path: `${folder}/${width}x${height}-${name}-${index}-${scene}.png`,
          fullPage: true,
        })
      }
      await page.context().close()
    }
  }
} else {
  const page = await open('cards?cards=KS,4H,JD,QC,9S,2H,QH,4C', 1280, 840)
  await typeBet(page, '25')
  await press(page, 'Statechart', 'Start', 'Replace Card 2')
  await page.getByRole('img', { name: /now in replaced-once/ }).waitFor()
  await page.screenshot({ path: 'docs/statehouse.png' })

  await page.setViewportSize({ width: 1440, height: 900 })
  await press(page, 'Edit chart')
  await writeChart(page, CARDS.replace("'settle'", "{ type: 'settle', params: { tie: 'player' } }"))
  await press(page, 'Play this chart')
  await page.getByText('on an edited chart').waitFor()
  await typeBet(page, '25')
  await press(page, 'Start', 'Replace Card 2', 'Result', 'Fit')
  await page.getByRole('img', { name: /now in evaluated/ }).waitFor()
  await page.getByRole('group', { name: 'Exact odds' }).getByText('68.44%').waitFor()
  // The editor draws only the lines that are near its window.
  await page
    .locator('.cm-scroller')
    .evaluate((lines) => lines.scrollTo(0, 0.55 * lines.scrollHeight))
  await page
    .locator('.cm-line', { hasText: 'tie:' })
    .evaluate((word) =>
      word.closest('.cm-scroller').scrollBy(0, word.getBoundingClientRect().top - 300),
    )
  await page.screenshot({ path: 'docs/edited-chart.png' })

  const lesson = await open('learn?lesson=5', 1440, 860)
  await press(lesson, 'Check', 'Play that run')
  await lesson.getByText('The run ends here.').waitFor()
  await lesson.getByRole('img', { name: /now in dealt/ }).waitFor()
  await lesson.screenshot({ path: 'docs/lesson.png' })
}
await browser.close()
server.close()
