// Plans walks through any game's chart, and says what a table should show along them.
import { initialTransition, transition } from 'xstate'
import { getShortestPaths } from 'xstate/graph'
import { parseQuery } from '../src/core/address'
import { memoize } from '../src/core/memoize'
import { formatMoney } from '../src/core/money'
import { stateOf } from '../src/core/nesting'
import { pressesAt } from '../src/explorer/moves'
import { explain } from '../src/tools/statechart/explanation'
import { lightingOf } from '../src/tools/statechart/lighting'
import { captionOf, outlineOf } from '../src/tools/statechart/outline'

/** The presses worth trying from here that the chart would take, from the explorer's list of moves. */
function pressesFrom({ controls, walks: { texts = [], isWorthTrying = () => true } }, snapshot) {
  const { context } = snapshot
  const moves = {
    texts: () => texts.filter((text) => text !== context.betText),
    isWorthTrying: (event) => isWorthTrying(event, context),
  }
  return pressesAt({ controls, moves }, snapshot)
    .filter(({ event }) => snapshot.can(event))
    .map(({ control, event }) => ({ control, event }))
}

function step({ chart, isByLeaf }, before, press) {
  const [after] = transition(chart, before, press.event)
  const { taken } = lightingOf(before, explain(before, press.event))
  const cases = taken.map((one) => {
    const branches = one.eventType ? one.source.transitions.get(one.eventType) : one.source.always
    return `${isByLeaf ? stateOf(before) : ''} ${one.source.id} ${one.eventType} ${branches.indexOf(one)}`
  })
  return { ...press, before, after, taken, cases }
}

/** The shortest way from `start` that ends in a case not yet covered, if there is one. */
function nextLeg(model, start, covered) {
  const { summary, isSpent } = model.walks
  const presses = memoize((state) => pressesFrom(model, state))
  function newStepFrom(state) {
    for (const press of presses(state)) {
      const next = step(model, state, press)
      if (next.cases.some((one) => !covered.has(one))) return next
    }
  }
  // Most legs are one press long, and need no graph.
  const near = newStepFrom(start)
  if (near) return [near]
  const paths = getShortestPaths(model.chart, {
    fromState: start,
    events: (state) => presses(state).map(({ event }) => event),
    // A free traversal explodes, so states that differ only in detail count as one.
    serializeState: (state) => JSON.stringify([state.value, summary(state.context)]),
    stopWhen: (state) => isSpent(state.context),
  })
  // The graph's paths reach states, not transitions, so each is extended by each press.
  for (const path of paths.sort((a, b) => a.weight - b.weight)) {
    const way = []
    const end = () => way.at(-1)?.after ?? start
    for (const { event } of path.steps.slice(1)) {
      const isSame = (press) => JSON.stringify(press.event) === JSON.stringify(event)
      way.push(step(model, end(), presses(end()).find(isSame)))
    }
    const last = newStepFrom(end())
    if (last) return [...way, last]
  }
}

/** The next press of a kind not yet covered, or else the one that moves the game on. */
function nextStop(model, from, covered) {
  const { kindOf, onward } = model.tours
  const presses = pressesFrom({ ...model, walks: {} }, from)
  const press =
    presses.find(({ event }) => kindOf(event) && !covered.has(kindOf(event))) ??
    presses.find(({ event }) => event.type === onward.type && !model.walks.isSpent(from.context))
  return press && [{ ...step(model, from, press), cases: [kindOf(press.event)] }]
}

function plan(model, links, next) {
  const covered = new Set()
  return links.map((link) => {
    const input = model.parseLink(parseQuery(link)).value
    const [start] = initialTransition(model.chart, input)
    const steps = []
    for (let leg = []; leg; leg = next(model, steps.at(-1)?.after ?? start, covered)) {
      steps.push(...leg)
      leg.flatMap(({ cases }) => cases).forEach((one) => covered.add(one))
    }
    return { link, start, steps }
  })
}

/** One walk for each of a model's links, which between them take each transition. */
export function planShortWalks(model) {
  return plan(model, model.walks.links, nextLeg).filter(({ steps }) => steps.length > 0)
}

/** Walks that take each transition, with a parent's taken from each of its leaves, and then the model's tours. */
export function planLongWalks(model) {
  return [
    ...plan({ ...model, isByLeaf: true }, model.walks.links, nextLeg),
    ...plan(model, model.tours?.links ?? [], nextStop),
  ]
}

/** Each control under an element, by its name up to any comma. */
export function controlsIn(root) {
  const nameOf = (control) =>
    control.getAttribute('aria-label') ??
    (control.closest('label') ?? root.querySelector(`[for="${control.id}"]`) ?? control).textContent
  return new Map(
    [...root.querySelectorAll('button, input')].map((one) => [
      nameOf(one).split(',')[0].trim(),
      one,
    ]),
  )
}

/** What a table's element shows, and what it should for a snapshot: its state, money and enabled flags. */
export function shownAndDue(table, model, snapshot) {
  const shown = controlsIn(table)
  const controls = model.controls(snapshot.context).filter(({ event }) => event)
  const isOn = (one) => one && !one.disabled && one.getAttribute('aria-disabled') !== 'true'
  return [
    {
      state: table.dataset.state,
      money: table.querySelector('[data-testid=money]').textContent,
      flags: controls.map(({ label }) => `${label}: ${isOn(shown.get(label))}`),
    },
    {
      state: stateOf(snapshot),
      money: formatMoney(snapshot.context.money),
      flags: controls.map(({ label, event }) => `${label}: ${snapshot.can(event)}`),
    },
  ]
}

/** How many of a chart's transitions are in `taken`, and the names of the rest. */
export function coverageOf(chart, taken) {
  const { transitions } = outlineOf(chart)
  const missed = transitions.filter(({ definition }) => !taken.has(definition))
  return {
    total: transitions.length,
    missed: missed.map((one) => `${one.source}: ${captionOf(one)}`),
  }
}
