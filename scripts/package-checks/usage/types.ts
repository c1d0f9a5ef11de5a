// What the package's types must refuse. This is only compiled, outside the checkout.
import * as entry from 'statehouse/machines'
import { createActor, type AnyStateMachine, type ContextFrom, type EmittedFrom } from 'xstate'
import type { EventFromLogic, InputFrom } from 'xstate'

const cards = createActor(entry.cardsChart)
// @ts-expect-error The event is misspelt.
cards.send({ type: 'round.strat' })
// @ts-expect-error A hand has three cards.
cards.send({ type: 'card.replace', position: 4 })
// @ts-expect-error The state is misspelt.
cards.getSnapshot().matches('in-rund')
// @ts-expect-error There is no such card.
createActor(entry.cardsChart, { input: { stacks: [['1S']] } })
// @ts-expect-error The event is misspelt.
createActor(entry.crapsChart).send({ type: 'dice.rol' })
// @ts-expect-error The event is misspelt.
createActor(entry.casinoCrapsChart).send({ type: 'bets.claer' })
// @ts-expect-error The field is misspelt.
entry.formatMoney((cards.getSnapshot().context satisfies entry.CardsContext).mony)
// @ts-expect-error This is the other game's context.
entry.crapsBet(cards.getSnapshot().context)

/** What a user handles of a chart or a function. */
type Surface<Export> = Export extends AnyStateMachine
  ? [ContextFrom<Export>, EventFromLogic<Export>, InputFrom<Export>, EmittedFrom<Export>]
  : Export extends (...parameters: infer Parameters) => infer Returned
    ? [Parameters, Returned]
    : Export

/** `true` if there is an `any` at some depth of a type, and otherwise `never`. Of a snapshot, only the context is ours. */
type AnyIn<Type> = 0 extends 1 & Type
  ? true
  : Type extends readonly (infer Item)[]
    ? AnyIn<Item>
    : Type extends { machine: unknown; context: infer Context }
      ? AnyIn<Context>
      : Type extends object
        ? { [Key in keyof Type]-?: AnyIn<Type[Key]> }[keyof Type]
        : never

type Entry = typeof entry
type Loose = { [Name in keyof Entry]: true extends AnyIn<Surface<Entry[Name]>> ? Name : never }

/** Fails to compile, and names the export, if one has an `any` in it. */
export const nothingIsAny = (name: Loose[keyof Entry]): never => name
