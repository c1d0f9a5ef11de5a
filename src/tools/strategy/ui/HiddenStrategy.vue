<!-- Says so when a link's strategy has the name of a saved one, and offers the saved one instead. -->
<script setup lang="ts">
import { computed } from 'vue'
import { hiddenBy, referenceTo, type StrategyReference } from '../reference'
import { useSaved } from './use-saved'

const { reference } = defineProps<{ reference?: StrategyReference }>()
const emit = defineEmits<{ choose: [reference: StrategyReference] }>()
const { saved } = useSaved()
const yours = computed(() => hiddenBy(reference, saved.value))
</script>

<template>
  <div v-if="yours" class="row">
    <p>The link’s “{{ yours.id }}” differs from the one that you saved.</p>
    <button type="button" class="button" @click="emit('choose', referenceTo(yours, saved))">
      Use the saved one
    </button>
  </div>
</template>
