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

  /** Plays until this many rounds are saved. */
  async playTo(id, rounds) {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))
    const database = await result(indexedDB.open('statehouse-player'))
    const head = () => result(database.transaction('records').objectStore('records').get(id))
    while (Number(/"rounds":(\d+)/.exec((await head())?.text)?.[1] ?? 0) < rounds) {
      for (const name of this.nextPresses(id)) {
        this.find(name).click()
        await Promise.resolve().then().then()
      }
    }
  },

  /** Swaps the app for the least that a move can do: store a kilobyte, and change a line. */
  stripPage() {
    const opening = indexedDB.open('bare')
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore('moves', { autoIncrement: true })
    document.body.innerHTML = '<div data-testid="table"><button>Save</button><p></p></div>'
    buttonNamed('Save').onclick = ({ timeStamp }) => {
      opening.result.transaction('moves', 'readwrite').objectStore('moves').add('x'.repeat(1000))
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
