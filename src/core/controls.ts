import type { AnyMachineSnapshot, EventObject } from 'xstate'

/**
 * A button or field of a game's view, described for the tools: the help's list of shortcuts, "Why is this
 * button off?", the diagram and the generated walks. A test holds each game's list to its template.
 */
export interface Control<Event extends EventObject | null = EventObject> {
  /** The control's accessible name, up to any comma. */
  label: string
  /** What it sends; null if it changes only the view. It is on exactly when the game can take this. */
  event: Event
  /** What it sends while it is off, if it can still be pressed then. */
  eventWhenOff?: Event
  /** What is true of the game whenever a guard turns its event down, as a sentence. */
  whyBlocked?: string
  /** If it is not a button. */
  role?: 'textbox' | 'checkbox' | 'radio'
  /** A field of its event that the player sets elsewhere on the table, and that field's values by their names. */
  option?: { name: string; label: string; values: Record<string, unknown> }
  /** The control's keyboard shortcut, in lower case. */
  key?: string
  /** What the help says of the shortcut, if the label is not enough. */
  hint?: string
}

/** The event that pressing a control would send now, if the game would take it. */
export function eventFor(
  snapshot: AnyMachineSnapshot,
  { event, eventWhenOff }: Control<EventObject | null>,
): EventObject | undefined {
  return [event, eventWhenOff].find((one) => one && snapshot.can(one)) ?? undefined
}

/** Whether the chart would take an event and stay where it is, as it takes Start with a bad bet. */
export function wouldRefuse(snapshot: AnyMachineSnapshot, event: EventObject): boolean {
  const branches = snapshot.machine.getTransitionData(snapshot, event)
  return branches.length > 0 && branches.every(({ target }) => !target)
}

/** What a table asks before a press that cannot be undone. */
export interface Question {
  title: string
  text: string
  /** The name of the button that goes ahead. */
  confirm: string
}

/** Both dice tables ask this before Reset account. `money` is their starting money, in words. */
export function resetQuestion(money: string): Question {
  return {
    title: 'Reset the account?',
    text: `Your money at this table goes back to ${money}. Your history is kept.`,
    confirm: `Reset to ${money}`,
  }
}
