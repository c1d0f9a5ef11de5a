// Mutates the plain example's script with Stryker's library, and tells which mutants change how it plays.
import { runInNewContext } from 'node:vm'
import { Instrumenter } from '@stryker-mutator/instrumenter'
import { Window } from 'happy-dom'
import { randomFrom, between } from '../../src/core/random'
import { generatorFromSeed } from '../../src/core/seed'
import type { MarkedGame } from '../scheme'

/** The plain example with one small change in its script. */
export interface Mutant {
  /** Its line, and what was put in place of what. */
  name: string
  page: string
}

const SCRIPT = /(?<=<script>).*(?=<\/script>)/s

/** Every mutant that the library makes of a page's script. */
export async function mutantsOf(page: string): Promise<Mutant[]> {
  const { 0: script = '', index = 0 } = SCRIPT.exec(page) ?? {}
  const quiet = new Proxy({}, { get: () => () => false })
  const { mutants } = await new Instrumenter(quiet as never).instrument(
    [{ name: 'script.js', content: script, mutate: true }],
    { plugins: null, excludedMutations: [], ignorers: [] },
  )
  const lines = script.split('\n')
  const offsetOf = ({ line, column }: { line: number; column: number }): number =>
    index + lines.slice(0, line).join('\n').length + Math.sign(line) + column
  const short = (code: string): string => code.replace(/\s+/g, ' ').slice(0, 50)
  return mutants.map(({ location, replacement }) => {
    const [start, end] = [offsetOf(location.start), offsetOf(location.end)]
    const line = page.slice(0, start).split('\n').length
    // A replacement is a whole expression, which may bind less tightly than what it replaces.
    const put =
      /&&|\|\||\?\?/.test(replacement) && !replacement.startsWith('{')
        ? `(${replacement})`
        : replacement
    return {
      name: `line ${line}: ${short(page.slice(start, end))}  →  ${short(replacement)}`,
      page: page.slice(0, start) + put + page.slice(end),
    }
  })
}

/** Makes legal moves at random, and lists what the hooks show after each. Words count only by which of them are alike. */
function playAndWatch(
  document: Document,
  game: MarkedGame,
  pick: (most: number) => number,
): unknown[] {
  const [seen, texts] = [[] as unknown[], ['']]
  const part = (id: string): Element | null => document.querySelector(`[data-testid=${id}]`)
  const numbersIn = (id: string): string[] => part(id)?.textContent?.match(/-?[\d.]+/g) ?? []
  const buttons = (): HTMLButtonElement[] => [
    ...document.querySelectorAll<HTMLButtonElement>('main button'),
  ]
  function kindOf(text?: string | null): number {
    if (!texts.includes(text ?? '')) texts.push(text ?? '')
    return texts.indexOf(text ?? '')
  }
  let pressed: HTMLButtonElement | undefined
  for (let move = 0; move < 400; move++) {
    const images = [...document.querySelectorAll('[role=img]')].map((one) =>
      one.getAttribute('aria-label'),
    )
    const said = game === 'cards' ? pressed?.id === 'result' && part('message') : part('outcome')
    const note = game === 'craps' && Boolean(document.getElementById('note')?.textContent)
    const [money = '0'] = numbersIn('money')
    seen.push(
      images,
      buttons().map(({ disabled }) => disabled),
      money,
      numbersIn('point'),
      said && kindOf(said.textContent),
      note,
    )
    const on = buttons().filter(({ disabled, id }) => !disabled && (id !== 'again' || !pick(3)))
    const most = Math.floor(Number(money))
    if (on.length === 0 || most < 1) break
    const field = document.querySelector<HTMLInputElement>('main input')
    if (field) field.value = String(pick(40) ? 1 + pick(Math.min(most, 5) - 1) : most)
    pressed = on[pick(on.length - 1)]
    pressed?.click()
  }
  for (const id of ['control', 'exit']) {
    document.getElementById(id)?.click()
    seen.push(document.getElementById('menu')?.hidden, buttons().length)
  }
  return seen
}

/** All that some seeded sessions of one game show of its play, with shuffled cards or random dice, and only good bets. */
export function playOf(page: string, game: MarkedGame): string {
  const sessions = Array.from({ length: 6 }, (_, seed) => {
    const { document } = new Window({ settings: { errorCapture: 'disabled' as never } })
    document.write(page.replace(SCRIPT, ''))
    const [shuffles, moves] = ['shuffles', 'moves'].map((name) =>
      randomFrom(generatorFromSeed(`${name} ${seed}`)),
    )
    const globals = {
      document,
      URLSearchParams,
      location: { hash: `#/${game}` },
      random: () => shuffles && between(shuffles, 0, 999_999) / 1e6,
      watch: () =>
        playAndWatch(document as never, game, (most) => (moves ? between(moves, 0, most) : 0)),
    }
    try {
      const code = `Math.random = random; ${SCRIPT.exec(page)?.[0]}; watch()`
      return runInNewContext(code, globals, { timeout: 5000 }) as unknown
    } catch (error) {
      return /timed out/.test(String(error)) ? 'It never ends.' : 'It throws.'
    }
  })
  return JSON.stringify(sessions)
}
