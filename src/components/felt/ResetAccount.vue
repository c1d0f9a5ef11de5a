<!-- The dice tables' way back to their starting money. -->
<script setup lang="ts">
import { ref } from 'vue'
import { formatMoney, type Cents } from '../../rules/money'
import ConfirmDialog from '../common/ConfirmDialog.vue'

defineProps<{ to: Cents; disabled: boolean; asks: boolean }>()
const emit = defineEmits<{ reset: [] }>()
const isAsking = ref(false)

function confirm(): void {
  isAsking.value = false
  emit('reset')
}
</script>

<template>
  <div>
    <button class="button" :disabled="disabled" @click="asks ? (isAsking = true) : emit('reset')">
      Reset account
    </button>
    <ConfirmDialog
      v-if="isAsking"
      title="Reset the account?"
      :confirm="`Reset to ${formatMoney(to)}`"
      @confirm="confirm"
      @cancel="isAsking = false"
    >
      Your money at this table goes back to {{ formatMoney(to) }}. Your history is kept.
    </ConfirmDialog>
  </div>
</template>
