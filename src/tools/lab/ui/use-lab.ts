import { useSelector } from '@xstate/vue'
import { onBeforeUnmount, ref, watch, type Ref } from 'vue'
import type { SnapshotFrom } from 'xstate'
import type { labMachine, LabEvent } from '../../../../machines/lab'
import type { Address } from '../../../core/address'
import { HAND_PARAMETERS } from '../../../games/cards/hand-link'
import { useSaved } from '../../strategy/ui/use-saved'
import { address, goTo } from '../../../ui/navigation'
import { useVisit } from '../../../ui/visit'
import { checkExperiment } from '../experiment'
import { gameNamed, type LoadedGame } from '../games'
import { labQuery, parseLabLink } from '../link'
import { withReferences } from '../own-strategies'
import { openLab, type OpenLab } from './open-lab'

interface Lab {
  snapshot: Ref<SnapshotFrom<typeof labMachine>>
  send(event: LabEvent): void
  form: OpenLab['form']
  runnable: OpenLab['runnable']
  linkProblem: Ref<string | null>
  /** Runs the form, and puts it into the address. */
  run(): void
}

/** Marks an entry in the browser's history, to tell going back to it from following its link anew. */
const OPENED = 'lab opened'

function markSource(lab: OpenLab): void {
  lab.source = address.value.hash
  history.replaceState(OPENED, '')
}

/** Whether an address asks for the lab as it was left, and not for an experiment of its own. */
function isReturn({ source }: OpenLab, { hash, query }: Address): boolean {
  if (source === undefined) return false
  const namesNoExperiment = Object.keys(query).every((name) => HAND_PARAMETERS.includes(name))
  return namesNoExperiment || (hash === source && history.state === OPENED)
}

/** The simulator's machine and form, which follow the address and last until the tab reloads. */
export function useLab(games: readonly LoadedGame[]): Lab {
  const lab = openLab(useVisit(), games)
  const { actor, form, runnable, start, suspend, resume } = lab
  const { send } = actor
  const snapshot = useSelector(actor, (now) => now)
  const linkProblem = ref<string | null>(null)
  const { saved } = useSaved()
  onBeforeUnmount(suspend)

  function open(now: Address): void {
    linkProblem.value = null
    if (isReturn(lab, now)) return resume()
    const link = parseLabLink(games, now.query, [...saved.value.values()])
    if (!link.ok) {
      linkProblem.value = link.problem
      return send({ type: 'run.cancel' })
    }
    markSource(lab)
    form.value = withReferences(link.value, saved.value)
    start()
  }

  function run(): void {
    linkProblem.value = null
    if (checkExperiment(runnable.value).ok) {
      goTo(`#/lab?${labQuery(gameNamed(games, form.value.game), runnable.value)}`)
      markSource(lab)
    }
    start()
  }

  watch(address, open, { immediate: true })
  return { snapshot, send, form, runnable, linkProblem, run }
}
