/** A short fingerprint of a text, for telling whether it has changed. It is no defence against forgery. */
export function checksumOf(text: string): string {
  let sum = 0
  for (let index = 0; index < text.length; index++)
    sum = Math.imul(sum ^ text.charCodeAt(index), 16777619)
  return `${text.length} ${sum}`
}
