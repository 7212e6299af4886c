import { readStream } from './stream.ts';

/** Hands the stream to Stately's inspector in a frame, by the messages that `createBrowserReceiver` expects. */

const STATELY = 'https://stately.ai';

const frame = document.createElement('iframe');
frame.title = "Stately's inspector";
frame.src = `${STATELY}/inspect`;

let isReading = false;
window.addEventListener('message', ({ origin, data }) => {
  if (origin !== STATELY || data?.type !== '@statelyai.connected' || isReading) return;
  isReading = true;
  readStream({
    onOpen: () => {},
    onEvent: (event) => frame.contentWindow?.postMessage(event, STATELY),
    onClose: () => {},
  });
});
document.body.append(frame);
