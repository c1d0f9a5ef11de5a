<!-- A labelled checkbox whose tick always follows its model, even if a press is turned down. -->
<script setup lang="ts">
import { nextTick } from 'vue'

defineProps<{ label: string; disabled?: boolean }>()
const isChecked = defineModel<boolean>({ required: true })

function change({ target }: Event): void {
  const box = target as HTMLInputElement
  isChecked.value = box.checked
  void nextTick(() => (box.checked = isChecked.value))
}
</script>

<template>
  <label class="check">
    <input type="checkbox" :checked="isChecked" :disabled @change="change" />
    <span>{{ label }}</span>
  </label>
</template>
