<!-- A labelled text field, or a list to choose from when it has `options`: the words for each value. -->
<script setup lang="ts" generic="Text extends string | undefined">
import { useId } from 'vue'

defineProps<{
  label: string
  /** As pairs, if the values are numbers that an object would put in another order. */
  options?: Record<string, string> | [string, string][]
  mode?: 'text' | 'decimal'
}>()
const text = defineModel<Text>({ required: true })
const id = useId()
</script>

<template>
  <div class="field">
    <label :for="id">{{ label }}</label>
    <select v-if="options" :id v-model="text">
      <option
        v-for="[value, name] in Array.isArray(options) ? options : Object.entries(options)"
        :key="value"
        :value
      >
        {{ name }}
      </option>
    </select>
    <input v-else :id v-model="text" :inputmode="mode ?? 'numeric'" autocomplete="off" />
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
