<!-- A table's game, with any question that it asks. It shows the live snapshot, or a past one read-only. -->
<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { computed, watch } from 'vue'
import ConfirmDialog from '../../ui/ConfirmDialog.vue'
import type { Table } from '../open-table'
import { stepsUpTo } from '../step'
import GameSummary from './GameSummary.vue'
import { useShown } from './use-shown'

const { table } = defineProps<{ table: Table }>()
const { game, machine } = table

const { snapshot, ledger, past } = useShown(table)
const pending = useSelector(machine, ({ context }) => context.pending)
const question = computed(() => table.questionAbout(pending.value))
const message = computed(() => game.messageAfter?.(stepsUpTo(table.timeline.value, past.value)))

let wasCancelled = false
function cancel(): void {
  wasCancelled = true
  machine.send({ type: 'question.cancel' })
}

// Unless the answer was no, the button that asked may now be off, or be pressed again by a doubled key.
watch(
  question,
  (now) => {
    if (!now && !wasCancelled) document.getElementById('message')?.focus({ preventScroll: true })
    wasCancelled = false
  },
  { flush: 'post' },
)
</script>

<template>
  <fieldset :disabled="past !== null" :aria-label="`${game.name} table`">
    <component :is="game.view" :snapshot :send="table.send" :message>
      <GameSummary :game :ledger />
    </component>
  </fieldset>
  <ConfirmDialog
    v-if="question"
    v-bind="question"
    @confirm="machine.send({ type: 'question.confirm' })"
    @cancel="cancel"
  />
</template>
