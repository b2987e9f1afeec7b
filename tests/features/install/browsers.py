"""What browsers do that the tests' Chromium does not."""

OFFER_A_PROMPT = """() => {
  const event = new Event("beforeinstallprompt", { cancelable: true });
  event.prompt = async () => { window.prompts = (window.prompts ?? 0) + 1; };
  return !dispatchEvent(event);
}"""
"""Gives true if the page has kept the browser from asking by itself."""
BE_AN_IPHONE = """() => void Object.defineProperties(navigator, {
  standalone: { value: false, configurable: true },
  maxTouchPoints: { value: 5, configurable: true },
})"""
BE_ITSELF = "() => { delete navigator.standalone; delete navigator.maxTouchPoints; }"
