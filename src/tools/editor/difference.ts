import type { AnyMachineSnapshot, AnyStateMachine } from 'xstate'
import { statesIn } from '../../core/nesting'
import { compare, isOn } from '../../explorer/compare'
import type { Move } from '../../explorer/explorable'
import { linkFor, type Subject } from '../../explorer/probe'
import { emittedIn, type Standing } from '../../explorer/step'
import { isActionRun } from '../../explorer/supervise'
import type { Editing, Sight } from '../../games/editing'

/** The shortest run on which a chart plays differently from another. */
export interface Difference {
  presses: Move[]
  /** The parameters of the practice link that it is played on. */
  link: string
  /** What is different at its end, in a player's words. */
  words: string
}

/** The chart that another is held to. Only the tags that it uses are compared. */
export interface Reference extends Subject {
  /** The words before its own value, in "Your money is $90, but it should be $110". */
  wants: string
  /** The events to compare, if not all. */
  events?: readonly string[]
  /** Whether what the charts emit is compared too, though no player sees that. */
  comparesReports?: true
}

function controlsIn({ controls }: Editing, snapshot: AnyMachineSnapshot, tries: Tries): Sight {
  return Object.fromEntries(
    controls(snapshot.context).flatMap(({ label, role, event }) => {
      const name = role === 'textbox' ? 'the bet field' : role ? `“${label}”` : label
      return event && tries(event) ? [[name, isOn(snapshot, event) ? 'on' : 'off']] : []
    }),
  )
}

type Tries = (event: { type: string }) => boolean

function firstUnlike(yours: Sight, wanted: Sight, wants: string): string | undefined {
  const part = Object.keys({ ...yours, ...wanted }).find((name) => yours[name] !== wanted[name])
  const [seen = 'absent', right = 'absent'] = part ? [yours[part], wanted[part]] : []
  return (
    part &&
    `${part.replace(/./, (first) => first.toUpperCase())} is ${seen}, but ${wants} ${right}.`
  )
}

function unlikeReports(one: Standing, other: Standing): string | undefined {
  const [told, expected] = [one, other].map(
    (standing) =>
      emittedIn(standing)
        .flatMap((event) => (isActionRun(event) ? [] : event.type))
        .join(' and ') || 'nothing',
  )
  return told === expected
    ? undefined
    : `Your chart reports ${told}, and the standard one ${expected}. This table keeps its History all the same, but one in your own app would go by those reports.`
}

const tagsIn = ({ root }: AnyStateMachine): string[] => statesIn(root).flatMap(({ tags }) => tags)

/**
 * Where a player could first tell a chart from a reference, by what is on the table and when. With no such
 * run, `doubt` says why there may still be one. The names of states and a chart's own fields play no part.
 */
export function differenceFrom(
  editing: Editing,
  subject: Subject,
  reference: Reference,
): { difference: Difference | null; doubt?: string } {
  const { wants, events, comparesReports } = reference
  const tags = tagsIn(reference.chart)
  const tries: Tries = ({ type }) => events?.includes(type) ?? true
  const seenIn = ({ snapshot }: Standing, isNew: boolean): Sight => ({
    ...editing.sight(snapshot.context, (tag) => tags.includes(tag) && snapshot.hasTag(tag)),
    // Asking about every control costs most, and the answer is the same each time that a situation is met.
    ...(isNew && controlsIn(editing, snapshot, tries)),
  })
  const compared = compare(editing, [subject, reference], {
    tries,
    differ: (one, other, isNew) =>
      firstUnlike(seenIn(one, isNew), seenIn(other, isNew), wants) ??
      (comparesReports && unlikeReports(one, other)),
  })
  if (!compared.run) return { difference: null, doubt: compared.doubt }
  const { run, found } = compared
  return { difference: { presses: run.moves, link: linkFor(editing, run), words: found } }
}
