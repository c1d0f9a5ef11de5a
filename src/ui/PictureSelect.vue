<!-- A picture that opens the device's own list of choices when it is pressed. -->
<script setup lang="ts">
defineProps<{ label: string; options: readonly (readonly [value: string, name: string])[] }>()
const value = defineModel<string>({ required: true })
</script>

<template>
  <span class="picture">
    <span aria-hidden="true"><slot /></span>
    <select v-model="value" :aria-label="label">
      <option v-for="[one, name] in options" :key="one" :value="one">{{ name }}</option>
    </select>
  </span>
</template>

<style scoped>
.picture,
.picture > span {
  position: relative;
  display: grid;
  min-width: var(--target);
}

select {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  border: 0;
  border-radius: 6px;
  appearance: none;
  background: none;
  color: transparent;
  cursor: pointer;
}

option {
  background: var(--panel);
  color: var(--ink);
}
</style>
