// Gives calls the browser's voice, when the visitor has asked for that.

const aloud = document.querySelector("#aloud");
const voice = window.speechSynthesis;

aloud.disabled = !voice;
aloud.checked = sessionStorage.getItem("aloud") === "true";
aloud.addEventListener("change", () => {
  sessionStorage.setItem("aloud", aloud.checked);
  hush();
});

export function speak(words) {
  if (!aloud.checked) return;
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.lang = "en-US";
  // Some browsers' best voices are on their makers' servers, and nothing is meant to leave this machine.
  utterance.voice = voice.getVoices().find((each) => each.localService && each.lang.startsWith("en")) ?? null;
  voice.speak(utterance);
}

export function hush() {
  voice?.cancel();
}
