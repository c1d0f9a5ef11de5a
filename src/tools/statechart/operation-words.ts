// Puts each operation of an explained step into words.
import type { Answer } from './answers'
import type { Attempt, Operation } from './explanation'
import type { Outline, StateOutline } from './outline'

/** One operation as a line of the list, such as “Guard `isSeven` false”, with notes below it. */
export interface OperationWords {
  verb: string
  name: string
  /** A guard's answer. */
  answer?: string
  notes: string[]
}

const answerText = ({ value }: Answer): string => (value === undefined ? 'not asked' : `${value}`)

function operandNotes({ operands }: Answer): string[] {
  return operands.flatMap((one) => [`${one.guard}: ${answerText(one)}`, ...operandNotes(one)])
}

function attemptWords(outline: Outline, { transition, answer, isTaken }: Attempt): OperationWords {
  const { source, targets, reenters, isFallback } = transition
  const nameAt = (path: string): string => {
    const state = outline.states.find((one) => one.path === path)
    return `${state?.name}${state?.type === 'history' ? ' (history)' : ''}`
  }
  const route = targets.length
    ? `${nameAt(source)} to ${targets.map(nameAt).join(' and ')}${reenters ? ' (reenter)' : ''}`
    : `${nameAt(source)}, with no target`
  const isPreempted = !isTaken && answer?.value !== false
  const notes = [
    ...(answer ? operandNotes(answer) : []),
    `${isTaken ? 'Taken' : 'Not taken'}: ${route}`,
    ...(isPreempted ? ['Another region’s transition exits the same state, and wins.'] : []),
  ]
  return answer
    ? { verb: 'Guard', name: answer.guard, answer: answerText(answer), notes }
    : { verb: 'Branch', name: isFallback ? 'else' : 'with no guard', notes }
}

function entryNotes({ isTransient, type }: StateOutline): string[] {
  if (isTransient) return ['A transient state']
  return type === 'final' ? ['A final state'] : []
}

/** The words for an operation. `changesOf` tells what an action changed, and must conceal what is hidden. */
export function operationWords(
  outline: Outline,
  operation: Operation,
  changesOf: (before: object, after: object) => string[],
): OperationWords {
  switch (operation.kind) {
    case 'attempt':
      return attemptWords(outline, operation)
    case 'exit':
      return { verb: 'Exit', name: operation.state.name, notes: [] }
    case 'entry':
      return { verb: 'Enter', name: operation.state.name, notes: entryNotes(operation.state) }
    case 'timer': {
      const { name, state, isStarted } = operation
      const what = isStarted ? 'Started by entering' : 'Cleared by exiting'
      return { verb: 'Timer', name, notes: [`${what} ${state.name}`] }
    }
    case 'action': {
      const { name, owner, before, after } = operation
      const place =
        owner.list === 'transition' ? [] : [`An ${owner.list} action of ${owner.state.name}`]
      return { verb: 'Action', name, notes: [...place, ...changesOf(before, after)] }
    }
  }
}
