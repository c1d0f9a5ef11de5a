import { useMachine } from '@xstate/vue'
import { onBeforeUnmount, ref, watch, type Ref } from 'vue'
import type { Snapshot, SnapshotFrom } from 'xstate'
import { labMachine, type LabEvent } from '../../../machines/lab'
import type { Address } from '../../core/address'
import { at } from '../../core/result'
import { address, goTo } from '../../ui/navigation'
import { checkExperiment, type ExperimentForm } from '../experiment'
import { gameNamed, type LoadedGame } from '../games'
import { exampleOf, labQuery, parseLabLink } from '../link'
import { simulator } from './workers'

interface Lab {
  snapshot: Ref<SnapshotFrom<typeof labMachine>>
  send(event: LabEvent): void
  form: Ref<ExperimentForm>
  linkProblem: Ref<string | null>
  /** Runs the form, and puts it into the address. */
  run(): void
}

/** The lab as it was last left. A run that was in hand starts again from its snapshot. */
let left: { form: ExperimentForm; machine: Snapshot<unknown> } | undefined

/** The address that the form was last filled from, or written to. */
let source: string | undefined

/** Marks an entry in the browser's history, to tell going back to it from following its link anew. */
const OPENED = 'lab opened'

function markSource(): void {
  source = address.value.hash
  history.replaceState(OPENED, '')
}

/** Whether an address asks for the lab as it was left, and not for an experiment of its own. */
function isReturn({ hash, query }: Address): boolean {
  if (source === undefined) return false
  return Object.keys(query).length === 0 || (hash === source && history.state === OPENED)
}

/** The simulator's machine and form, which follow the address and last until the tab reloads. */
export function useLab(games: readonly LoadedGame[]): Lab {
  const form = ref(left?.form ?? exampleOf(at(games, 0)))
  const linkProblem = ref<string | null>(null)
  // This comes before `useMachine`, whose own hook stops the machine and its worker.
  onBeforeUnmount(() => {
    left = { form: form.value, machine: actorRef.getPersistedSnapshot() }
  })
  const { snapshot, send, actorRef } = useMachine(labMachine.provide({ actors: { simulator } }), {
    snapshot: left?.machine,
  })

  function open(now: Address): void {
    linkProblem.value = null
    if (isReturn(now)) return
    const link = parseLabLink(games, now.query)
    if (!link.ok) {
      linkProblem.value = link.problem
      return send({ type: 'run.cancel' })
    }
    markSource()
    form.value = link.value
    send({ type: 'run.start', form: form.value })
  }

  function run(): void {
    linkProblem.value = null
    if (checkExperiment(form.value).ok) {
      goTo(`#/lab?${labQuery(gameNamed(games, form.value.game), form.value)}`)
      markSource()
    }
    send({ type: 'run.start', form: form.value })
  }

  watch(address, open, { immediate: true })
  return { snapshot, send, form, linkProblem, run }
}
