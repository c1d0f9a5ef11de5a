<!-- A line of news across the page, with its buttons. -->
<template>
  <div class="notice-bar">
    <p><slot /></p>
    <slot name="buttons" />
  </div>
</template>

<style>
.notice-bar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 4px;
  min-height: 52px;
  padding: 3px 0.5rem;
  background: var(--panel);
  font-size: 0.75rem;
  line-height: 1.25;
}

.notice-bar p {
  flex: 1 1 10rem;
  max-width: 32rem;
}

.notice-bar .button {
  padding: 0 0.5rem;
  font-size: inherit;
}
</style>
