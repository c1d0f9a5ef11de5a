// Tells which mutants play differently from the page that they came from. It shares no code with the marker.
import { setTimeout as after } from 'node:timers/promises'
import type { Browser, Page } from 'playwright-core'
import { launchChromium } from '../../scripts/chromium'
import { between, randomFrom } from '../../src/core/random'
import { generatorFromSeed } from '../../src/core/seed'
import { BOTH_GAMES, type MarkedGame } from '../scheme'
import { SCRIPT, type Mutant } from './mutants'

const SESSIONS = 6
const PATIENCE_MS = 10_000
const ENDLESS = 'It never ends.'

const random = randomFrom(generatorFromSeed('mutants'))
const NUMBERS = Array.from({ length: 9973 }, () => between(random, 0, 999_999) / 1e6)

/**
 * Runs in the browser. It makes legal moves at random, with good bets, and lists what the hooks show after
 * each. Words count only by which of them are alike.
 */
function playSession(
  markup: string,
  script: string,
  game: MarkedGame,
  numbers: number[],
  seed: number,
): unknown[] {
  const streamFrom = (at: number) => (): number => numbers[at++ % numbers.length] ?? 0
  const next = streamFrom(1000 * seed + 500)
  const below = (limit: number): number => Math.floor(next() * limit)
  Math.random = streamFrom(1000 * seed)
  document.body.innerHTML = markup
  try {
    new Function('location', script)({ hash: `#/${game}` })
  } catch {
    return ['It throws.']
  }
  const [seen, texts] = [[] as unknown[], ['']]
  const textOf = (selector: string): string => document.querySelector(selector)?.textContent ?? ''
  const numbersIn = (id: string): string[] => textOf(`[data-testid=${id}]`).match(/-?[\d.]+/g) ?? []
  const buttons = (): HTMLButtonElement[] => [
    ...document.querySelectorAll<HTMLButtonElement>('main button'),
  ]
  const kindOf = (text: string): number =>
    texts.includes(text) ? texts.indexOf(text) : texts.push(text) - 1
  let pressed: HTMLButtonElement | undefined
  for (let move = 0; move < 400; move++) {
    const images = [...document.querySelectorAll('[role=img]')].map(({ ariaLabel }) => ariaLabel)
    const said = textOf(pressed?.id === 'result' ? '#news' : '#outcome')
    const [money = '0'] = numbersIn('money')
    const areOff = buttons().map(({ disabled }) => disabled)
    seen.push([images, areOff, money, numbersIn('point'), kindOf(said), textOf('#note') !== ''])
    const on = buttons().filter(({ disabled, id }) => !disabled && (id !== 'again' || !below(4)))
    const most = Math.floor(Number(money))
    if (on.length === 0 || most < 1) break
    const field = document.querySelector<HTMLInputElement>('main input')
    if (field) field.value = String(below(40) ? 1 + below(Math.min(most, 5)) : most)
    pressed = on[below(on.length)]
    pressed?.click()
  }
  for (const id of ['control', 'exit']) {
    document.getElementById(id)?.click()
    seen.push([document.getElementById('menu')?.hidden, buttons().length])
  }
  return seen
}

function playOf(tab: Page, page: string, game: MarkedGame): Promise<string> {
  const given = JSON.stringify([page.replace(SCRIPT, ''), SCRIPT.exec(page)?.[0], game, NUMBERS])
  // tsx wraps each named function in a call of `__name`.
  const code = `{ const __name = (one) => one, given = ${given}
    JSON.stringify(Array.from({ length: ${SESSIONS} }, (_, seed) => (${playSession})(...given, seed))) }`
  const played = tab.evaluate<string>(code).catch(() => ENDLESS)
  return Promise.race([played, after(PATIENCE_MS, ENDLESS, { ref: false })])
}

async function changingIn(
  browser: Browser,
  page: string,
  mutants: readonly Mutant[],
): Promise<(Mutant & { game: MarkedGame })[]> {
  let tab = await browser.newPage()
  const changing = new Map<Mutant, MarkedGame>()
  for (const game of BOTH_GAMES) {
    const usual = await playOf(tab, page, game)
    for (const mutant of mutants.filter((one) => !changing.has(one))) {
      const played = await playOf(tab, mutant.page, game)
      if (played !== usual) changing.set(mutant, game)
      if (played !== ENDLESS) continue
      await tab.close()
      tab = await browser.newPage()
    }
  }
  return [...changing].map(([mutant, game]) => ({ ...mutant, game }))
}

/** The mutants that play differently in some seeded sessions, each with the first game in which it does. */
export async function changingPlay(
  page: string,
  mutants: readonly Mutant[],
): ReturnType<typeof changingIn> {
  const browser = await launchChromium()
  return changingIn(browser, page, mutants).finally(() => browser.close())
}
