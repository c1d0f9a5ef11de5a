/** Runs in the page: the lightest and darkest luminance in each checkbox's part of a screenshot. */
async function luminanceRanges(png) {
  const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0))
  const picture = await createImageBitmap(new Blob([bytes]))
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext('2d')
  canvas.drawImage(picture, 0, 0)
  const linear = (byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4)

  return [...document.querySelectorAll('[type=checkbox]:enabled')].map((box) => {
    // With a margin, so that a filled box is compared with what lies around it.
    const { x, y, width, height } = box.getBoundingClientRect()
    const { data } = canvas.getImageData(x - 2, y - 2, width + 4, height + 4)
    const luminances = Array.from({ length: data.length / 4 }, (_, pixel) => {
      const [red, green, blue] = [...data.subarray(pixel * 4, pixel * 4 + 3)].map(linear)
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue
    })
    return [box.labels[0].textContent, Math.max(...luminances), Math.min(...luminances)]
  })
}

/** The WCAG contrast of each enabled checkbox, by label, as painted: styles cannot tell that. */
export async function checkboxContrasts(tab) {
  const ranges = await tab.evaluate(luminanceRanges, await tab.screenshot())
  return Object.fromEntries(
    ranges.map(([label, light, dark]) => [label, (light + 0.05) / (dark + 0.05)]),
  )
}
