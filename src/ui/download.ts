/** Saves text or a picture to the user's downloads. */
export function download(name: string, contents: BlobPart, type = 'application/json'): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([contents], { type }))
  link.download = name
  link.click()
  // Safari reads the blob only after the user has confirmed the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}
