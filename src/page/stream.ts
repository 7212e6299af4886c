interface Reader<Message> {
  /** Every actor is about to be told again. */
  onOpen(): void;
  onEvent(event: Message): void;
  onClose(): void;
}

const RETRY_AFTER = 1000;

/** Reads the relay's events, and connects again whenever the line drops. Gives a way to stop. */
export function readStream<Message>(reader: Reader<Message>): () => void {
  const socket = new WebSocket(`ws://${location.host}${location.pathname}events`);
  let stop = (): void => {
    socket.onclose = null;
    socket.close();
  };
  socket.onopen = () => reader.onOpen();
  socket.onmessage = ({ data }) => reader.onEvent(JSON.parse(data));
  socket.onclose = () => {
    reader.onClose();
    const retry = setTimeout(() => {
      stop = readStream(reader);
    }, RETRY_AFTER);
    stop = () => clearTimeout(retry);
  };
  return () => stop();
}
