<!-- Stands in for the coach at an edited game whose odds cannot be worked out from its chart. -->
<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { useArrival } from '../../../ui/use-arrival'

defineOptions({ inheritAttrs: false })
useArrival(useTemplateRef('panel'), { staysLow: true })
</script>

<template>
  <section ref="panel" class="panel" aria-label="Advice">
    <p>The coach is off, because its odds are for the standard rules, and this chart is edited.</p>
  </section>
</template>
