<!-- The events, guards and actions that a table offers an edited chart, and the editor's limits. -->
<script setup lang="ts">
import { formatCount } from '../../../core/money'
import { LIMITS } from '../limits'
import type { Names } from './aids'

defineProps<Names>()
const limits = `A chart may have ${formatCount(LIMITS.characters)} characters, ${LIMITS.states} states and ${LIMITS.transitions} transitions.`
</script>

<template>
  <details>
    <summary>This table’s events, guards and actions</summary>
    <div class="stack">
      <p class="faint">
        States, targets, always and after are yours to write. These names come from the table, and
        the editor completes them. Give one its parameters as <code>{ type, params }</code>, and
        combine guards with <code>and([…])</code>, <code>or([…])</code>, <code>not(…)</code> and
        <code>stateIn('#id')</code>.
      </p>
      <p class="faint">
        For a rule of your own, put <code>context: { lives: 1 }</code> at the top. Test it with a
        guard such as <code>({ context }) => context.lives > 0</code>, and change it with the action
        <code>assign({ lives: ({ context }) => context.lives - 1 })</code>.
      </p>
      <p class="faint">
        The table goes by tags, so a state may have any name. The text is never run, so the guards
        and actions of a <code>setup</code> in it are ignored.
        <span>{{ limits }}</span>
      </p>
      <p>
        <b>Events:</b> <code>{{ vocabulary.events.join(', ') }}</code>
      </p>
      <table
        v-for="(names, caption) in { Guards: vocabulary.guards, Actions: vocabulary.actions }"
        :key="caption"
        class="data words"
      >
        <caption>
          {{
            caption
          }}
        </caption>
        <tbody>
          <tr v-for="name in names" :key="name">
            <th scope="row">
              <code>{{ name }}</code>
            </th>
            <td>{{ describe(name) }}</td>
          </tr>
        </tbody>
      </table>
      <table class="data words">
        <caption>
          What an expression can read, beside your own fields
        </caption>
        <tbody>
          <tr v-for="(description, path) in readable" :key="path">
            <td>
              <code>{{ path }}</code>
              <p>{{ description }}</p>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </details>
</template>

<style scoped>
table {
  table-layout: fixed;
}

th {
  width: 9.5rem;
  vertical-align: top;
}
</style>
