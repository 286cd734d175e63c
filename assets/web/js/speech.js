// Reads captions aloud, with a voice that is on the device: any other would send them to a server.

/** @param {string} language a tag, such as `de` or `zh-Hans` */
function voiceFor(language) {
  const primary = (tag) => tag.toLowerCase().split(/[-_]/)[0];
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const fitting = voices.filter((voice) => voice.localService && primary(voice.lang) === primary(language));
  // The browser's own languages tell Mandarin from Cantonese, and Brazil from Portugal.
  return fitting.find((voice) => navigator.languages.includes(voice.lang.replace("_", "-"))) ?? fitting[0];
}

// Some browsers list their voices only a while after the first request.
voiceFor("en");

/** @type {(language: string) => boolean} */
export const hasVoice = (language) => voiceFor(language) !== undefined;

/**
 * @param {string} words which take the place of any that are being read
 * @param {string} language
 */
export function readAloud(words, language) {
  const voice = voiceFor(language);
  globalThis.speechSynthesis?.cancel();
  if (!voice || !words) return;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang, rate: 0.9 }));
}
