import { h, type Component, type SetupContext } from 'vue'
import LazyPart from './LazyPart.vue'

/** A component that is fetched when it is first shown. If that fails it says so by `name`, and offers to try again. */
export function onDemand<Part extends Component>(
  name: string,
  load: () => Promise<{ default: Part }>,
): Part {
  const stand: Component = {
    inheritAttrs: false,
    setup: (_: unknown, { attrs, slots }: SetupContext) => {
      const draw = ({ part }: { part: { default: Component } }): unknown =>
        h(part.default, { ...attrs }, slots)
      return () => h(LazyPart<{ default: Component }>, { name, load }, { default: draw })
    },
  }
  return stand as Part
}
