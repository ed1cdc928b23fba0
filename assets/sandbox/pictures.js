import { el, showDialog } from './dom.js';

const addressOf = ({ id, filename }) => `/attachments/${id}/${encodeURIComponent(filename)}`;

function enlarge(file) {
  const zoom = ({ offsetX, offsetY }) => {
    const [across, down] = [offsetX / image.width, offsetY / image.height];
    stage.classList.toggle('zoomed');
    stage.scrollTo(
      across * image.width - stage.clientWidth / 2,
      down * image.height - stage.clientHeight / 2,
    );
  };
  const image = el('img', { src: addressOf(file), alt: file.description ?? file.filename, click: zoom });
  const stage = el('div.stage', { click: ({ target }) => target === stage && dialog.close() }, image);
  const dialog = el(
    'dialog.lightbox',
    { 'aria-label': 'Picture' },
    el(
      'div.top',
      {},
      'Tap the picture to zoom',
      el('button.button', { click: () => dialog.close() }, 'Close'),
    ),
    stage,
    file.description && el('p', {}, file.description),
  );
  showDialog(dialog);
}

export function attachment(file) {
  if (!file.contentType.startsWith('image/')) {
    const size = el('small', {}, `${Math.ceil(file.size / 1024)} KB`);
    return el('a.file', { href: addressOf(file), download: file.filename }, file.filename, size);
  }
  const alt = file.description ?? file.filename;
  const error = () => frame.replaceWith(el('p.lost-picture', {}, `This picture is no longer kept. ${alt}`));
  const image = el('img', { src: addressOf(file), alt, error });
  const frame = el('button.picture', { click: () => enlarge(file) }, image);
  return frame;
}
