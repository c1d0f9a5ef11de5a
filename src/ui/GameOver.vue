<!-- Covers the area `--cover` of a table, which is of no more use, and holds the summing up. -->
<template>
  <section class="game-over" aria-label="Game over">
    <h2>Game over</h2>
    <slot />
  </section>
</template>

<style scoped>
.game-over {
  z-index: 1;
  display: flex;
  grid-area: var(--cover);
  flex-wrap: wrap;
  place-content: center space-evenly;
  align-items: center;
  gap: 2px 1rem;
  padding: 4px 0.5rem;
  border: 3px double #fff9;
  border-radius: 12px;
  animation: fall 0.3s ease-out;
  background: #0b0d0c;
  text-align: center;
}

h2 {
  min-width: 14ch;
  font-size: 1.375rem;
  letter-spacing: 0.12em;
  text-transform: uppercase;
}

@keyframes fall {
  from {
    scale: 1 0;
  }
}
</style>
