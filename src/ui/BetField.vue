<!-- Reports its text as typed. Only the machine reads it as a bet. -->
<script setup lang="ts">
defineProps<{ label: string; disabled: boolean; invalid: boolean; hintId?: string }>()
const text = defineModel<string>({ required: true })
const emit = defineEmits<{ enter: [] }>()

function enter(event: KeyboardEvent): void {
  if (event.repeat || event.isComposing) return
  event.preventDefault()
  emit('enter')
}
</script>

<template>
  <div class="bet">
    <label for="bet">{{ label }}</label>
    <input
      id="bet"
      v-model="text"
      type="text"
      inputmode="numeric"
      enterkeyhint="go"
      autocomplete="off"
      data-key="b"
      :class="{ long: text.length > 5 }"
      :disabled="disabled"
      :aria-invalid="invalid"
      :aria-describedby="invalid ? 'message' : hintId"
      @keydown.enter="enter"
    />
  </div>
</template>

<style scoped>
.bet {
  display: flex;
  align-items: center;
  gap: 0.3rem;
  font-weight: 600;
  white-space: nowrap;
}

input {
  flex: 1;
  width: var(--target);
  height: var(--target);
  padding: 0 0.6rem;
  border: 1px solid #0006;
  border-radius: 10px;
  background: var(--chalk);
  color: #1c2420;
  /* iOS zooms in on any smaller field. */
  font-size: 1.125rem;
}

input.long {
  padding: 0 0.15rem;
  font-size: 1rem;
  letter-spacing: -0.05em;
}

input:disabled {
  border-color: #fff3;
  background: var(--well);
  color: var(--dim-chalk);
}
</style>
