<!-- Every table's exercises. This table's are marked against the text that was last checked. -->
<script setup lang="ts">
import { GAMES } from '../../../games'
import { editingOf } from './editable-games'

defineProps<{ id: string; marks?: (string | null)[] }>()

const all = GAMES.flatMap((game) =>
  (editingOf(game.id)?.exercises ?? []).map((exercise, index) => ({ ...exercise, game, index })),
).sort((a, b) => a.number - b.number)
</script>

<template>
  <details open>
    <summary>Exercises</summary>
    <p class="faint">
      Start each from the standard chart, and press Check when you think you have it.
    </p>
    <ol>
      <li
        v-for="{ number, idea, title, task, hint, game, index } in all"
        :key="number"
        :value="number"
        :aria-label="title"
      >
        <b>{{ idea }}: {{ title }}</b>
        <template v-if="game.id === id">
          <p>{{ task }}</p>
          <p v-if="marks?.[index] === null" class="good">✓ Solved.</p>
          <p v-else-if="marks" class="faint">Not yet. {{ marks[index] }}</p>
          <details>
            <summary>Hint</summary>
            <p>{{ hint }}</p>
          </details>
        </template>
        <p v-else>
          This one is at <a :href="`#/${game.id}`">{{ game.name }}</a>.
        </p>
      </li>
    </ol>
  </details>
</template>

<style scoped>
ol {
  display: grid;
  gap: 0.75rem;
  margin-top: 0.5rem;
  padding-left: 1.5rem;
}

li summary {
  padding: 0.25rem 0;
  font-weight: 400;
}

.good {
  font-weight: 700;
}
</style>
