<!-- A labelled checkbox whose tick always follows its owner, even if a press is turned down. -->
<script setup lang="ts">
import { nextTick } from 'vue'

const { modelValue } = defineProps<{ modelValue: boolean; disabled?: boolean }>()
const emit = defineEmits<{ 'update:modelValue': [checked: boolean] }>()

function change({ target }: Event): void {
  const box = target as HTMLInputElement
  emit('update:modelValue', box.checked)
  void nextTick(() => (box.checked = modelValue))
}
</script>

<template>
  <label class="check"
    ><input type="checkbox" :checked="modelValue" :disabled="disabled" @change="change" /><slot
  /></label>
</template>
