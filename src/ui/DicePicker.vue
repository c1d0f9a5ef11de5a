<!-- Picks the rolls for a link's `dice`. -->
<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue'
import { attempt } from '../core/attempt'
import type { Dice } from '../core/dice'
import { readRolls, writeRolls } from '../core/dice-link'
import DieFace from './DieFace.vue'
import PictureSelect from './PictureSelect.vue'

const text = defineModel<string>({ required: true })
const FACES = [...'123456'].map((face) => [face, face] as const)
const add = useTemplateRef('add')

const rolls = computed({
  get() {
    const read = attempt(() => readRolls({ dice: text.value }))
    return read.ok ? read.value : []
  },
  set: (all: Dice[]) => (text.value = writeRolls(all)),
})

function turn(roll: number, [a, b]: Dice, die: number, face: number): void {
  rolls.value = rolls.value.with(roll, die ? [a, face] : [face, b])
}

async function removeLast(): Promise<void> {
  rolls.value = rolls.value.slice(0, -1)
  await nextTick()
  if (rolls.value.length === 0) add.value?.focus()
}
</script>

<template>
  <ol v-if="rolls.length" aria-label="The next rolls">
    <li v-for="(dice, roll) in rolls" :key="roll">
      <span class="caption faint">Roll {{ roll + 1 }}</span>
      <PictureSelect
        v-for="(face, die) in dice"
        :key="die"
        :label="`Roll ${roll + 1}, die ${die + 1}`"
        :options="FACES"
        :model-value="String(face)"
        @update:model-value="turn(roll, dice, die, Number($event))"
      >
        <DieFace :face />
      </PictureSelect>
    </li>
  </ol>
  <div class="row">
    <button ref="add" class="button" @click="rolls = [...rolls, [3, 4]]">Add a roll</button>
    <button v-if="rolls.length" class="button" @click="removeLast">Remove the last</button>
  </div>
</template>

<style scoped>
ol {
  display: flex;
  flex-wrap: wrap;
  gap: 0.375rem 0.75rem;
  padding: 0;
}

li {
  display: grid;
  grid-template-columns: repeat(2, var(--target));
  gap: 0 2px;
}

.caption {
  grid-column: 1 / -1;
}
</style>
