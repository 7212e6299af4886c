import type { StatelyInspectionEvent } from '@statelyai/inspect';
import { PARTY_CHART } from '../net/inspector/backlog.ts';
import { readStream } from './stream.ts';

/** Hands the stream to Stately's inspector in a frame, by the messages that `createBrowserReceiver` expects. */

const STATELY = 'https://stately.ai';

const frame = document.createElement('iframe');
frame.title = "Stately's inspector";
let stopReading = (): void => {};

function loadFrame(): void {
  stopReading();
  frame.src = `${STATELY}/inspect`;
}

/** A frame that has just loaded knows nothing, and a new stream begins with every chart's definition. */
function feedFrame(): void {
  let isFirst = true;
  stopReading();
  stopReading = readStream<StatelyInspectionEvent>({
    onOpen: () => {},
    onEvent: (event) => {
      // The frame opens on the first chart that it is given, so it starts afresh with each game's party.
      if (!isFirst && event.type === '@xstate.actor' && event.name === PARTY_CHART) loadFrame();
      else frame.contentWindow?.postMessage(event, STATELY);
      isFirst = false;
    },
    onClose: () => {},
  });
}

window.addEventListener('message', ({ origin, data }) => {
  if (origin === STATELY && data?.type === '@statelyai.connected') feedFrame();
});
loadFrame();
document.body.append(frame);
