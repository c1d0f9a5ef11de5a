<!-- Asks what an event should carry: some text, or one of the moves of its type. -->
<script setup lang="ts">
import { onMounted, ref, shallowRef, useTemplateRef } from 'vue'
import type { AnyEventObject } from 'xstate'
import { at } from '../../../core/result'
import ModalDialog from '../../../ui/ModalDialog.vue'
import type { EventOption } from './moves'

const { moves } = defineProps<{ type: string; moves: readonly EventOption[] }>()
const emit = defineEmits<{ choose: [move: EventOption, event: AnyEventObject]; close: [] }>()

const first = at(moves, 0)
const { option } = first
const text = ref('')
const value = shallowRef<unknown>(option && first.event[option.name])
/** Only its option is left to choose. */
const isAlone = moves.length === 1
const form = useTemplateRef('form')

onMounted(() =>
  form.value?.querySelector<HTMLElement>('.text, .alone :checked, .moves button')?.focus(),
)

function choose(move: EventOption): void {
  const typed = move.role === 'textbox' && { text: text.value }
  emit('choose', move, { ...move.event, ...typed, ...(option && { [option.name]: value.value }) })
}
</script>

<template>
  <ModalDialog :title="`Send ${type}`" closable @close="emit('close')">
    <form ref="form" class="stack" @submit.prevent="choose(first)">
      <div v-if="first.role === 'textbox'" class="row">
        <label>
          <span>{{ first.label }}</span>
          <input
            v-model="text"
            class="text"
            inputmode="decimal"
            autocomplete="off"
            maxlength="40"
          />
        </label>
        <button class="button primary">Send</button>
      </div>
      <template v-else>
        <fieldset v-if="option" class="row" :class="{ alone: isAlone }">
          <legend>{{ option.label }}</legend>
          <label v-for="(one, label) in option.values" :key="label" class="check">
            <input v-model="value" type="radio" name="option" :value="one" />
            <span>{{ label }}</span>
          </label>
        </fieldset>
        <button v-if="isAlone" class="button primary">Send</button>
        <div v-else class="moves">
          <button
            v-for="move in moves"
            :key="move.label"
            type="button"
            class="button"
            @click="choose(move)"
          >
            {{ move.label }}
          </button>
        </div>
      </template>
    </form>
  </ModalDialog>
</template>

<style scoped>
.text {
  width: 8rem;
  height: var(--target);
  margin-left: 0.4em;
  padding: 0 0.6rem;
  border: 1px solid var(--faint);
  border-radius: 10px;
  background: var(--sunken);
  font-size: 1rem;
}

fieldset.row {
  gap: 0 1rem;
}

fieldset.alone {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
  gap: 0 0.5rem;
  font-size: 0.875rem;
  line-height: 1.15;
}

.check input[type='radio'] {
  border-radius: 50%;
}

.moves {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
  gap: 0.5rem;
}
</style>
