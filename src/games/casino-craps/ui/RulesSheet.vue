<!-- Sets the table's rules. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import ModalDialog from '../../../ui/ModalDialog.vue'
import { checkRules, rulesQuery } from '../table-rules'
import RulesFields from './RulesFields.vue'
import { useCasino } from './use-table'

const emit = defineEmits<{ close: [] }>()
const { table } = useCasino()
const texts = ref(rulesQuery(table.snapshot.context.rules))
const read = computed(() => checkRules(texts.value))

function apply(): void {
  if (!read.value.ok) return
  table.send({ type: 'rules.set', rules: read.value.value })
  emit('close')
}
</script>

<template>
  <ModalDialog title="Table rules" closable @close="emit('close')">
    <form class="stack" @submit.prevent="apply">
      <RulesFields v-model="texts" />
      <p class="faint">
        The minimum is for every bet but odds and the centre. A Don’t bet may lay enough to win the
        multiple of odds. Commission up front is lost with the bet, and returned if you take it
        down.
      </p>
      <p v-if="!read.ok" role="alert">{{ read.problem }}</p>
      <div class="row">
        <button
          class="button primary"
          :disabled="
            !table.snapshot.can({ type: 'rules.set', rules: table.snapshot.context.rules })
          "
        >
          Use these rules
        </button>
        <button type="button" class="button" @click="texts = {}">The usual rules</button>
      </div>
    </form>
  </ModalDialog>
</template>

<style scoped>
p {
  font-size: 0.8125rem;
}

[role='alert'] {
  color: var(--bad);
}
</style>
