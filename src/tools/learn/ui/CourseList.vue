<!-- Every lesson, part by part, with those that are solved ticked. -->
<script setup lang="ts">
import { computed } from 'vue'
import { lessons } from './course.build'

const { solved } = defineProps<{ solved: readonly string[] }>()

const parts = [...new Set(lessons.map(({ part }) => part))].map((name) => ({
  name,
  held: lessons.filter(({ part }) => part === name),
}))
const open = computed(() => lessons.filter(({ key }) => !solved.includes(key)))
const done = computed(() => lessons.length - open.value.length)
</script>

<template>
  <div class="course stack">
    <section class="welcome stack">
      <h1>Learn statecharts by building the game</h1>
      <p>
        Start from one state and a table on which every button is off, and end with two games and
        house rules of your own. Each lesson has one idea, and takes a few minutes. You need a
        little JavaScript, and nothing else.
      </p>
      <div class="row">
        <a v-if="open[0]" class="button primary" :href="`#/learn?lesson=${open[0].number}`">{{
          done ? `Go on to lesson ${open[0].number}` : 'Start the first lesson'
        }}</a>
        <a v-else class="button primary" href="#/learn?read=tutorial">Take it home</a>
        <progress :value="done" :max="lessons.length" aria-hidden="true" />
        <p>
          <b data-testid="progress">{{ `${done} of ${lessons.length}` }}</b> solved
        </p>
      </div>
    </section>
    <div class="parts">
      <section v-for="{ name, held } in parts" :key="name" class="panel">
        <h2>{{ name }}</h2>
        <ol>
          <li v-for="{ number, key, title, idea } in held" :key>
            <a :href="`#/learn?lesson=${number}`">
              <b class="number" :class="{ solved: solved.includes(key) }">{{ number }}</b>
              <span class="name">
                <b>{{ title }}</b>
                <small class="faint">{{ idea }}</small>
              </span>
              <span v-if="solved.includes(key)" class="good" role="img" aria-label="Solved">✓</span>
            </a>
          </li>
        </ol>
      </section>
    </div>
    <p class="after">
      After the course, <a href="#/learn?read=tutorial">the tutorial</a> takes these charts into a
      Vue app of your own. To try any rule that you like, press Statechart and then Edit chart at
      <a href="#/cards">a table</a>.
    </p>
  </div>
</template>

<style scoped>
.course {
  width: min(70rem, 100% - 0.75rem);
  margin: 0.375rem auto 1rem;
}

.welcome {
  --focus: var(--chalk);

  padding: clamp(1rem, 3vw, 1.75rem);
  border-radius: 14px;
  background: var(--felt) linear-gradient(#0000 50%, #00190f40);
  color: var(--chalk);
}

h1 {
  font-size: clamp(1.375rem, 4vw, 2rem);
}

.welcome > p {
  max-width: 46rem;
}

.row {
  gap: 0.5rem 0.75rem;
}

progress {
  width: 8rem;
  accent-color: var(--gold);
}

.parts {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
  align-items: start;
  gap: 0.75rem;
}

ol {
  padding: 0;
  list-style: none;
}

li a {
  display: flex;
  align-items: center;
  gap: 0.75rem;
  min-height: var(--target);
  padding: 0.125rem 0.375rem;
  border-radius: 10px;
  color: inherit;
  text-decoration: none;
}

li a:hover {
  background: var(--sunken);
}

.number {
  flex: none;
  width: 2rem;
  border: 2px dashed var(--line);
  border-radius: 50%;
  line-height: calc(2rem - 4px);
  text-align: center;
}

.solved {
  border-color: #a87d1c;
  background: var(--gold);
  color: var(--on-gold);
}

.name {
  display: grid;
  flex: 1;
}

.after {
  padding: 0 0.5rem;
}
</style>
