/** The fields that a chart adds to its game's context, such as `{ lives: 1 }`. Each is a whole number or a boolean. */
export type OwnFields = Record<string, number | boolean>

/** Whether a value can be held in a chart's own field. */
export function isOwnValue(value: unknown): value is number | boolean {
  return typeof value === 'boolean' || Number.isSafeInteger(value)
}

/** A chart's own fields in a context, given the names of those that its game always has. */
export function ownFieldsIn(context: object, gameFields: readonly string[]): OwnFields {
  return Object.fromEntries(
    Object.entries(context).filter(
      ([name, value]) => !gameFields.includes(name) && isOwnValue(value),
    ),
  )
}
