import { expect, test } from 'vitest'
import { openTab, press } from './page'
import { host, useChromium } from './support'

const newProfile = useChromium()

test('after midnight an untouched day gives way to the new one, and a begun one stays', async () => {
  const context = await newProfile({ timezoneId: 'UTC' })
  await context.clock.install({ time: new Date('2026-11-03T23:50Z') })
  const page = await openTab(context, `${(await host()).url}#/daily`)
  await page.getByText('The daily ten, 3 November').waitFor()
  await context.clock.fastForward('20:00')
  await page.getByText('The daily ten, 4 November').waitFor()
  await press(page, 'Result')
  await context.clock.fastForward('24:00:00')
  await page.getByRole('link', { name: '5 November 2026' }).waitFor()
  expect(await page.getByText('The daily ten, 4 November').count()).toBe(1)
})

test('leaving asks first while decisions are not being saved', async () => {
  const page = await openTab(await newProfile(), `${(await host()).url}#/daily`)
  await page.evaluate(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
  })
  await press(page, 'Result')
  await page.getByText('are not being saved').waitFor()
  const [question] = await Promise.all([
    page.waitForEvent('dialog'),
    page.close({ runBeforeUnload: true }),
  ])
  expect(question.type()).toBe('beforeunload')
  await question.dismiss()
})
