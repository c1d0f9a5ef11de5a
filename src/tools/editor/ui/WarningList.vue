<!-- The mistakes in a chart that can still be played, each with its line. -->
<script setup lang="ts">
import type { Warning } from '../warnings'

defineProps<{ warnings: readonly Warning[] }>()
</script>

<template>
  <p v-for="({ line, text }, index) in warnings" :key="index" class="bad">
    {{ `Line ${line}: ${text}` }}
  </p>
</template>
