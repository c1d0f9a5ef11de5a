<!-- The five table rules, as they are written in a link. The table's sheet and the lab both use it. -->
<script setup lang="ts">
import FormField from '../../../ui/FormField.vue'
import { RULE_CHOICES, USUAL_RULES, type TableRules } from '../table-rules'

const texts = defineModel<Record<string, string>>({ required: true })

const LABELS: Record<keyof TableRules, string> = {
  odds: 'Odds',
  field: 'Field',
  commission: 'Commission',
  minimum: 'Minimum ($)',
  watch: 'Rolling',
}

/** Puts 3-4-5× between 2× and 5×. */
function inOrder(choices: Record<string, string>): [string, string][] {
  return Object.entries(choices).sort(([, a], [, b]) => parseInt(a) - parseInt(b) || 0)
}
</script>

<template>
  <div class="rules">
    <FormField
      v-for="(label, name) in LABELS"
      :key="name"
      :label
      :options="name === 'minimum' ? undefined : inOrder(RULE_CHOICES[name])"
      :model-value="texts[name] ?? String(USUAL_RULES[name])"
      @update:model-value="texts = { ...texts, [name]: $event }"
    />
  </div>
</template>

<style scoped>
.rules {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(8.5rem, 100%), 1fr));
  gap: 0.5rem;
}
</style>
