<!-- A labelled text field, or a list to choose from when it has `options`. -->
<script setup lang="ts">
import { useId } from 'vue'
import { nameOf } from './wording'

defineProps<{
  label: string
  modelValue: string
  options?: readonly string[]
  mode?: 'text' | 'decimal'
}>()
const emit = defineEmits<{ 'update:modelValue': [text: string] }>()
const id = useId()

function report({ target }: Event): void {
  emit('update:modelValue', (target as HTMLInputElement).value)
}
</script>

<template>
  <div class="field">
    <label :for="id">{{ label }}</label>
    <select v-if="options" :id :value="modelValue" @change="report">
      <option v-for="option in options" :key="option" :value="option">{{ nameOf(option) }}</option>
    </select>
    <input
      v-else
      :id
      :value="modelValue"
      :inputmode="mode ?? 'numeric'"
      autocomplete="off"
      @input="report"
    />
  </div>
</template>

<style scoped>
.field {
  display: grid;
  align-content: end;
  min-width: 0;
}

label {
  color: var(--faint);
  font-size: 0.75rem;
}

input,
select {
  width: 100%;
  height: var(--target);
  padding: 0 0.4rem;
  border: 1px solid var(--faint);
  border-radius: 8px;
  background: var(--panel);
  font-size: 1rem;
  text-overflow: ellipsis;
}
</style>
