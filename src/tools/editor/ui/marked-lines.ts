import { StateEffect, StateField } from '@codemirror/state'
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view'

/** Marks the lines with these numbers, in place of any that were marked. */
export const markLines = StateEffect.define<readonly number[]>()

const MARK = Decoration.line({ class: 'cm-changed' })

/** The extension that draws marked lines. Any edit clears them. */
export const MARKED_LINES = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, state }) {
    const asked = effects.find((effect) => effect.is(markLines))?.value as number[] | undefined
    if (asked) return Decoration.set(asked.map((number) => MARK.range(state.doc.line(number).from)))
    return docChanged ? Decoration.none : marks
  },
  provide: (field) => EditorView.decorations.from(field),
})
