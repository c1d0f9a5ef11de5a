<!-- Which of this table's exercises a checked text solves, in a line that stands by the Check button. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Editing } from '../../../games/editing'
import type { Review } from '../review'

const { editing, review } = defineProps<{ editing: Editing; review: Review }>()
const emit = defineEmits<{ explain: [] }>()

const solved = computed(() =>
  (editing.exercises ?? []).filter((_, index) => review.exercises[index] === null),
)
</script>

<template>
  <p v-for="{ number, title } in solved" :key="number" class="verdict good">
    {{ `✓ That solves exercise ${number}: ${title}.` }}
  </p>
  <p v-if="editing.exercises?.length && !solved.length" class="verdict row">
    <span>That solves no exercise yet.</span>
    <button class="button" @click="emit('explain')">See why</button>
  </p>
</template>

<style scoped>
.verdict {
  justify-content: space-between;
  margin-bottom: 0.5rem;
  font-weight: 700;
}
</style>
