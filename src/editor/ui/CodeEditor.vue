<!-- CodeMirror, in a shadow root: only there can it add its styles under our content security policy. -->
<script setup lang="ts">
import { undo } from '@codemirror/commands'
import { setDiagnostics } from '@codemirror/lint'
import type { Extension } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue'

const { extensions, problem } = defineProps<{
  extensions: Extension
  /** If it starts with `Line 12:`, that line is marked and brought into view. */
  problem: string
}>()
const text = defineModel<string>({ required: true })
const host = useTemplateRef('host')
let view: EditorView | undefined

onMounted(() => {
  const root = host.value?.attachShadow({ mode: 'open' })
  const reportEdits = EditorView.updateListener.of(({ docChanged, state }) => {
    if (docChanged) text.value = state.doc.toString()
  })
  view = new EditorView({
    doc: text.value,
    root,
    parent: root,
    extensions: [extensions, reportEdits],
  })
})
onBeforeUnmount(() => view?.destroy())

// A new text is an edit like any other, so Undo brings the old one back.
watch(text, (insert) => {
  if (view && insert !== view.state.doc.toString())
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } })
})

watch(
  () => problem,
  (message) => {
    if (!view) return
    const number = Number(/^Line (\d+):/.exec(message)?.[1])
    const lines = number <= view.state.doc.lines ? [view.state.doc.line(number)] : []
    const effects = lines.map(({ from }) => EditorView.scrollIntoView(from, { y: 'center' }))
    const marks = lines.map(({ from, to, text }) => ({
      from: from + text.search(/\S|$/),
      to,
      message,
      severity: 'error' as const,
    }))
    view.dispatch(setDiagnostics(view.state, marks), { effects })
  },
)

defineExpose({ undo: () => view && undo(view) })
</script>

<template>
  <div ref="host" class="editor" />
</template>

<style scoped>
.editor {
  --code-size: 0.75rem;

  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: 10px;
}

.editor:focus-within {
  outline: 3px solid var(--focus);
}

/* iOS zooms in on any smaller field. */
@media (pointer: coarse) {
  .editor {
    --code-size: 1rem;
  }
}
</style>
