// Some browsers pass on a POSIX locale, such as `C`, as their language. Intl refuses it.
try {
  Intl.getCanonicalLocales(navigator.language)
} catch {
  Object.defineProperty(navigator, 'language', { value: 'en-US', configurable: true })
}
