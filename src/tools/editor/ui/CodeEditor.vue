<!-- CodeMirror, in a shadow root: only there can it add its styles under our content security policy. -->
<script setup lang="ts">
import { historyField, isolateHistory, undo } from '@codemirror/commands'
import { setDiagnostics } from '@codemirror/lint'
import { EditorState, type Extension } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue'
import { useVisit } from '../../../ui/visit'
import { MARKED_LINES, markLines } from './marked-lines'
import { sessionOf } from './session'

const { id, extensions, problem, isTyping, marked } = defineProps<{
  /** An editor that opens under the same id carries on where the last one was, Undo and all. */
  id: string
  extensions: Extension
  /** If it starts with `Line 12:`, that line is marked and brought into view. */
  problem: string
  /** The problem was found while the writer types, so the editor must not scroll to it. */
  isTyping?: boolean
  /** The numbers of some lines to draw attention to. The first is brought into view. */
  marked?: readonly number[]
}>()
const { editorsLeft } = useVisit().once(sessionOf)
const text = defineModel<string>({ required: true })
const host = useTemplateRef('host')
const FIELDS = { history: historyField }
let view: EditorView | undefined

/** CodeMirror's own `scrollIntoView` would move the page too, and take the mistake's message off it. */
function centreOn(editor: EditorView, position: number): void {
  const { scrollDOM } = editor
  const centre = (): void => {
    scrollDOM.scrollTop = editor.lineBlockAt(position).top - scrollDOM.clientHeight / 2
  }
  centre()
  // The heights of wrapped lines are guesses until they have been drawn.
  requestAnimationFrame(() => requestAnimationFrame(centre))
}

onMounted(() => {
  const root = host.value?.attachShadow({ mode: 'open' })
  const reportEdits = EditorView.updateListener.of(({ docChanged, state }) => {
    if (docChanged) text.value = state.doc.toString()
  })
  const config = { doc: text.value, extensions: [extensions, MARKED_LINES, reportEdits] }
  const left = editorsLeft.get(id)
  const state =
    left?.doc === text.value
      ? EditorState.fromJSON(left, config, FIELDS)
      : EditorState.create(config)
  view = new EditorView({ state, root, parent: root })
  centreOn(view, state.selection.main.head)
})
onBeforeUnmount(() => {
  if (view) editorsLeft.set(id, view.state.toJSON(FIELDS))
  view?.destroy()
})

// A new text is an edit like any other, so Undo brings the old one back.
watch(text, (insert) => {
  if (view && insert !== view.state.doc.toString())
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert },
      annotations: isolateHistory.of('full'),
    })
})

watch(
  () => marked,
  (numbers = []) => {
    view?.dispatch({ effects: markLines.of(numbers) })
    if (view && numbers[0]) centreOn(view, view.state.doc.line(numbers[0]).from)
  },
  { flush: 'post' },
)

watch(
  () => [problem, isTyping] as const,
  ([message]) => {
    if (!view) return
    const number = Number(/^Line (\d+):/.exec(message)?.[1])
    const lines = number <= view.state.doc.lines ? [view.state.doc.line(number)] : []
    const marks = lines.map(({ from, to, text }) => ({
      from: from + text.search(/\S|$/),
      to,
      message,
      severity: 'error' as const,
    }))
    view.dispatch(setDiagnostics(view.state, marks))
    for (const { from } of isTyping ? [] : lines) {
      centreOn(view, from)
      host.value?.scrollIntoView({ block: 'nearest' })
    }
  },
)

/** Takes the focus, and comes into sight. */
function show(): void {
  view?.focus()
  host.value?.scrollIntoView({ block: 'nearest' })
}

defineExpose({ undo: () => view && undo(view), show })
</script>

<template>
  <div ref="host" class="editor" />
</template>

<style scoped>
.editor {
  --code-size: 0.75rem;
  --indent: 0.75ch;
  --folding: flex;

  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: 10px;
}

.editor:focus-within {
  outline: 3px solid var(--focus);
}

@media (max-width: 480px) {
  .editor {
    --indent: 0.5ch;
    --folding: none;
  }
}

/* Only iOS knows this property, and it zooms in on any smaller field. */
@supports (-webkit-touch-callout: none) {
  .editor {
    --code-size: 1rem;
  }
}
</style>
