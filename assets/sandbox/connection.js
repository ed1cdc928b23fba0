const RETRY_MS = 1000;
const STOPPED = 'The sandbox is not running.';

/** Keeps a socket to the sandbox open. Returns `ask`, which performs an action and resolves with its result. */
export function connect({ onOpen, onClose, onScreen }) {
  const waiting = new Map();
  let tickets = 0;
  let socket;

  function open() {
    socket = new WebSocket(`ws://${location.host}/page`);
    socket.addEventListener('open', onOpen);
    socket.addEventListener('message', ({ data }) => {
      const { screen, now, ticket, result, error } = JSON.parse(data);
      if (screen) onScreen(screen, now);
      else if (error) waiting.get(ticket).reject(new Error(error));
      else waiting.get(ticket).resolve(result);
      waiting.delete(ticket);
    });
    socket.addEventListener('close', () => {
      for (const { reject } of waiting.values()) reject(new Error(STOPPED));
      waiting.clear();
      onClose();
      setTimeout(open, RETRY_MS);
    });
  }

  open();
  return (action) =>
    new Promise((resolve, reject) => {
      if (socket.readyState !== WebSocket.OPEN) throw new Error(STOPPED);
      tickets += 1;
      waiting.set(tickets, { resolve, reject });
      socket.send(JSON.stringify({ ticket: tickets, action }));
    });
}
