<!-- Offers a waiting build, and says what taking it would cost. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import { tablesOf } from '../table/tables'
import NoticeBar from '../ui/NoticeBar.vue'
import { useVisit } from '../ui/visit'

const emit = defineEmits<{ take: [] }>()

const { unsaved, practice } = useVisit().once(tablesOf)
const isPutOff = ref(false)

const cost = computed(() => {
  if (unsaved.size) return 'Updating now would lose the moves that are not being saved.'
  return practice.value
    ? 'Updating restarts this practice game.'
    : 'Your games carry on where they are.'
})
</script>

<template>
  <NoticeBar v-if="!isPutOff">
    <span>A new version of Statehouse is ready. {{ cost }}</span>
    <template #buttons>
      <button class="button primary" @click="emit('take')">Update</button>
      <button class="button" @click="isPutOff = true">Later</button>
    </template>
  </NoticeBar>
</template>
