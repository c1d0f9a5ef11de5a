/** Bytes as base64url, which an address can hold as it is. */
export function toBase64(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')
}

/** Decodes base64, in its usual or its URL-safe form. It throws at any other text. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const base64 = text.trim().replaceAll('-', '+').replaceAll('_', '/')
  return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))
}
