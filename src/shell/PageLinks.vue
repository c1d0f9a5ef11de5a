<!-- Links to every page. The current one is marked. -->
<script setup lang="ts">
import { address } from '../ui/navigation'
import { PAGES } from './pages'
</script>

<template>
  <nav aria-label="Pages">
    <a
      v-for="{ id, name } in PAGES"
      :key="id"
      :href="`#/${id}`"
      :aria-current="id === address.page ? 'page' : undefined"
      >{{ name }}</a
    >
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  justify-content: end;
}

a {
  display: grid;
  place-items: center;
  min-width: var(--target);
  min-height: var(--target);
  padding: 0 clamp(0.25rem, 6vw - 0.9rem, 0.9rem);
  outline-offset: -3px;
  color: var(--dim-chalk);
  font-weight: 600;
  text-decoration: none;
}

a[aria-current] {
  color: var(--gold);
  text-decoration: underline 2px;
  text-underline-offset: 0.5em;
}
</style>
