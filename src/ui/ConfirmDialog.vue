<!-- Asks before something that cannot be undone. Its slot is for a third button. -->
<script setup lang="ts">
import { useId } from 'vue'
import ModalDialog from './ModalDialog.vue'

const { cancel = 'Keep playing' } = defineProps<{
  title: string
  text: string
  confirm: string
  cancel?: string
}>()
const emit = defineEmits<{ confirm: []; cancel: [] }>()
const textId = useId()
</script>

<template>
  <ModalDialog :title :aria-describedby="textId" @close="emit('cancel')">
    <p :id="textId">{{ text }}</p>
    <div class="row">
      <!-- The safe answer comes first and takes the focus, so a doubled key loses nothing. -->
      <button class="button primary" @click="emit('cancel')">{{ cancel }}</button>
      <button class="button" @click="emit('confirm')">{{ confirm }}</button>
      <slot />
    </div>
  </ModalDialog>
</template>
