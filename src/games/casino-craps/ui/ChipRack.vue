<!-- The four chips, as radios. -->
<script setup lang="ts">
import { formatMoney } from '../../../core/money'
import { CHIPS } from '../rules'
import { chipControl } from '../controls'
import ChipFace from '../../../ui/ChipFace.vue'
import { chosenChip } from './chosen-chip'
</script>

<template>
  <div role="radiogroup" aria-label="Chip">
    <label v-for="chip in CHIPS" :key="chip">
      <ChipFace :amount="chip" />
      <input
        v-model="chosenChip"
        type="radio"
        name="chip"
        :value="chip"
        :data-key="chipControl(chip).key"
      />
    </label>
    <!-- A shortcut changes the chip without taking the focus there. -->
    <span class="sr-only" aria-live="polite">{{ `Chip: ${formatMoney(chosenChip)}` }}</span>
  </div>
</template>

<style scoped>
div {
  display: flex;
  gap: clamp(0px, 2cqi - 6px, 8px);
}

label {
  position: relative;
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  border-radius: 50%;
  appearance: none;
  background: none;
  cursor: pointer;
}

input:checked {
  border: 3px solid var(--gold);
  box-shadow: 0 0 10px var(--gold);
}

label:not(:has(:checked)) .chip {
  --least-print: 14px;

  scale: 0.86;
}

@media (forced-colors: active) {
  input {
    forced-color-adjust: none;
  }

  input:checked {
    border-color: Highlight;
  }
}
</style>
