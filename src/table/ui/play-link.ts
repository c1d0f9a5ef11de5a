import { goTo } from '../../ui/navigation'
import type { Table } from '../open-table'

/** Opens a practice link at the top of the page. If it is the one being played, it starts again. */
export function playLink({ machine }: Table, hash: string): void {
  if (!goTo(hash)) {
    machine.send({ type: 'timeline.leave' })
    machine.send({ type: 'practice.restart' })
    document.getElementById('message')?.focus({ preventScroll: true })
  }
  scrollTo(0, 0)
}

/** The whole address of a page of this app, to give to someone else. */
export function absolute(hash: string): string {
  return new URL(hash, location.origin + location.pathname).href
}
