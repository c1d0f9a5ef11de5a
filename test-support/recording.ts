import { createHash } from 'node:crypto'
import { createActor } from 'xstate'

const sorted = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value

/**
 * Plays a recorded game, and hashes each step: the state, tags, reports, the named fields of the
 * context, and `can` for every event but the `unasked`. `presses` are indexes into `events`.
 */
export function digestOf(machine, { events, fields, unasked = [] }, { input, presses }) {
  const hash = createHash('sha256')
  const note = (value) => hash.update(JSON.stringify(value, sorted))
  const actor = createActor(machine, { input })
  actor.on('*', note)
  actor.start()
  for (const index of presses) {
    actor.send(events[index])
    const snapshot = actor.getSnapshot()
    note([snapshot.value, [...snapshot.tags], fields.map((name) => snapshot.context[name])])
    note(events.map((event) => unasked.includes(event.type) || snapshot.can(event)))
  }
  return hash.digest('hex').slice(0, 16)
}
