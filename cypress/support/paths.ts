import { createActor } from 'xstate'
import { getShortestPaths } from 'xstate/graph'
import { captionOf, outlineOf } from '../../src/charts/outline'

/** Sends events to a real actor, and returns its snapshots and every transition that it took. */
function replay(machine, from, events) {
  const taken = new Set()
  const inspect = (event) =>
    event.type === '@xstate.microstep' && event._transitions.forEach((one) => taken.add(one))
  const actor = createActor(machine, { ...from, inspect }).start()
  const snapshots = [actor.getSnapshot()]
  for (const event of events) {
    actor.send(event)
    snapshots.push(actor.getSnapshot())
  }
  return { snapshots, taken }
}

/** The shortest way from `snapshot` that takes a transition not yet covered, if there is one. */
function nextLeg({ machine, events, summary, isSpent }, snapshot, covered) {
  const allowed = (state) => events(state).filter((event) => state.can(event))
  const paths = getShortestPaths(machine, {
    fromState: snapshot,
    events: allowed,
    // A free traversal explodes, so states that differ only in detail count as one.
    serializeState: (state) => JSON.stringify([state.value, summary(state.context)]),
    stopWhen: (state) => isSpent(state.context),
  })
  // The graph's paths reach states, not transitions, so each is extended by each event.
  for (const path of paths.sort((a, b) => a.weight - b.weight)) {
    const way = path.steps.slice(1).map(({ event }) => event)
    const end = replay(machine, { snapshot }, way).snapshots.at(-1)
    for (const event of allowed(end)) {
      const { snapshots, taken } = replay(machine, { snapshot }, [...way, event])
      if ([...taken].some((one) => !covered.has(one)))
        return { events: [...way, event], end: snapshots.at(-1), taken }
    }
  }
}

/** One walk for each of a model's links, which between them take as many transitions as can be. */
export function planWalks(model) {
  const covered = new Set()
  return model.links.map((link) => {
    const input = model.inputFor(link)
    const events = []
    let leg = {
      events: [],
      end: replay(model.machine, { input }, []).snapshots[0],
      taken: new Set(),
    }
    for (; leg; leg = nextLeg(model, leg.end, covered)) {
      events.push(...leg.events)
      leg.taken.forEach((one) => covered.add(one))
    }
    return { link, events, ...replay(model.machine, { input }, events) }
  })
}

/** How many of a machine's transitions are in `taken`, and the names of the rest. */
export function coverageOf(machine, taken) {
  const { transitions } = outlineOf(machine)
  const missed = transitions.filter(({ definition }) => !taken.has(definition))
  return {
    total: transitions.length,
    missed: missed.map((one) => `${one.source}: ${captionOf(one)}`),
  }
}
