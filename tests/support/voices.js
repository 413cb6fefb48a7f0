// A test machine has no voices. These are as Chrome lists them: the default is its maker's, far away.
window.voices = [
  { lang: "en-GB", localService: false, default: true },
  ...["zh-HK", "zh-TW", "en-US", "en-GB", "es-ES"].map((lang) => ({ lang, localService: true })),
];
window.utterances = [];
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = (utterance) => utterances.push(utterance);
Object.defineProperty(SpeechSynthesisUtterance.prototype, "voice", { writable: true });
