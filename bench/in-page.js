// Runs inside the page that a benchmark measures. It plays by the page's public names.
const buttonNamed = (name) =>
  [...document.querySelectorAll('[data-testid=table] button, dialog button')].find(
    (one) => one.textContent.trim() === name,
  )

const dollars = (id) =>
  Number(document.querySelector(`[data-testid=${id}]`).textContent.replace(/[$,]/g, ''))

/** The presses of one round at each table, or of one step towards the next round. */
const TURNS = {
  cards: () =>
    buttonNamed('Start').disabled ? ['New Game'] : ['$5', 'Start', 'Replace Card 1', 'Result'],
  craps: (state) => (['won', 'lost', 'broke'].includes(state) ? ['New Game'] : ['Roll']),
  'casino-craps': (state) => {
    if (state === 'broke') return ['Reset account']
    if (dollars('money') + dollars('staked') < 5) return ['Reset account', 'Reset to $1,000']
    return [state === 'point' ? 'come' : 'pass', 'place-6', 'Roll']
  },
}

window.bench = {
  shift: 0,
  nextPresses: (id) => TURNS[id](document.querySelector('[data-testid=table]').dataset.state),
  find: (name) => buttonNamed(name) ?? document.querySelector(`[data-bet="${name}"]`),

  /** Plays until the save holds this many rounds. */
  async playTo(id, rounds) {
    const played = () =>
      Number(/"rounds":(\d+)/.exec(localStorage.getItem(`statehouse:${id}`))?.[1] ?? 0)
    for (let turn = 1; played() < rounds; turn++) {
      for (const name of this.nextPresses(id)) {
        this.find(name).click()
        await Promise.resolve().then().then()
      }
      if (turn % 20 === 0) await new Promise((resolve) => setTimeout(resolve))
    }
  },

  /** Swaps the app for the least that a move can do: write the same save, and change a line. */
  stripPage(id) {
    const key = `statehouse:${id}`
    const save = localStorage.getItem(key)
    document.body.innerHTML = '<div data-testid="table"><button>Save</button><p></p></div>'
    buttonNamed('Save').onclick = ({ timeStamp }) => {
      localStorage.setItem(key, timeStamp + save)
      document.querySelector('p').textContent = timeStamp
    }
  },

  /** Where to click. `timing` then gives the milliseconds from that click's release to just after its frame. */
  aimAt(name) {
    const control = this.find(name)
    control.scrollIntoView({ block: 'nearest' })
    this.timing = new Promise((resolve) => {
      const afterPaint = ({ timeStamp }) =>
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel()
          port1.onmessage = () => resolve(performance.now() - timeStamp)
          port2.postMessage(null)
        })
      addEventListener('pointerup', afterPaint, { once: true, capture: true })
    })
    return control.getBoundingClientRect().toJSON()
  },
}

new PerformanceObserver((list) => {
  for (const { value, hadRecentInput } of list.getEntries())
    if (!hadRecentInput) window.bench.shift += value
}).observe({ type: 'layout-shift', buffered: true })
