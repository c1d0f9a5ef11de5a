<!-- What each kind of win pays, with the row in play marked. -->
<script setup lang="ts">
import type { PayRow } from '../stages'

defineProps<{ rows: readonly PayRow[]; current?: PayRow }>()
</script>

<template>
  <ul aria-label="Pay table">
    <li v-for="(row, index) in rows" :key="index" :aria-current="row === current">
      <span>{{ row.name }}</span> <b>{{ `${row.multiple}${row.upTo ? `–${row.upTo}` : ''}×` }}</b>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(4rem, 1fr));
  gap: 4px;
  padding: 0;
}

li {
  display: grid;
  padding: clamp(2px, 2dvh - 9px, 8px) 0;
  border: 1px solid #fff4;
  border-radius: 10px;
  color: var(--dim-chalk);
  font-size: clamp(0.75rem, min(3.2cqi, 2dvh), 0.875rem);
  line-height: 1.25;
  text-align: center;
}

b {
  font: 700 1.45em/1.15 var(--serif);
  font-variant-numeric: lining-nums;
}

[aria-current='true'] {
  border-color: var(--gold);
  outline: 2px solid var(--gold);
  outline-offset: -2px;
  color: #ffe29a;
}
</style>
