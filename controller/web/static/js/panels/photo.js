// Taking a photo. Over plain HTTP a page gets no live camera, so the phone's own camera app takes it.
import { send } from "../actions.js";
import { tell } from "../announce.js";
import { Component, html } from "../html.js";
import { pause } from "../http.js";
import { store } from "../store.js";
import { forScreen } from "../wording.js";

const LONGEST_SIDE = 2000;
// The table's first picture also loads its models.
const SECONDS = 40;

/** Upright, and a tenth of the size. If the browser cannot open it, the table says what is wrong with it. */
async function shrunk(file) {
  try {
    const picture = await createImageBitmap(file);
    const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
    const canvas = Object.assign(document.createElement("canvas"), { width: picture.width * scale, height: picture.height * scale });
    const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "white", imageSmoothingQuality: "high" });
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
    picture.close();
    return (await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.9))) ?? file;
  } catch {
    return file;
  }
}

/** The reply, or null. The page was asleep behind the camera app, so it may first have to find the table again. */
export async function sendPhoto(path, file) {
  const picture = await shrunk(file);
  for (let tries = 0; tries < 50 && (store.link === "stale" || store.busy); tries++) await pause(200);
  return send(path, picture, { seconds: SECONDS });
}

/** A real button, which keeps a screen reader's focus from one photo to the next. */
export function PhotoButton({ onPhoto, children, ...attributes }) {
  const taken = ({ target }) => {
    const [file] = target.files;
    target.value = ""; // or the same file would not count again
    if (file) onPhoto(file);
  };
  return html`
    <button type="button" onClick=${({ currentTarget }) => currentTarget.nextElementSibling.click()} ...${attributes}>${children}</button>
    <input type="file" accept="image/*" capture="environment" hidden onChange=${taken} />`;
}

/** A look at a piece with no sticker. It is told to this phone alone, and forgotten when the seat changes. */
export class PhotoLook extends Component {
  state = { seat: null, parts: [] };

  async look(file) {
    const { seat } = store;
    tell("Looking.");
    const seen = await sendPhoto(`see?game=${encodeURIComponent(store.state.game)}`, file);
    if (!seen) return;
    const told = seen.piece && (await send("look", { piece: seen.piece }));
    if (seat !== store.seat) return;
    const parts = (told ? [told.text, ...told.more] : [seen.text]).map(forScreen);
    this.setState({ seat, parts });
    tell(parts.join(" "));
  }

  render(_, { seat, parts }) {
    return html`
      <${PhotoButton} id="photo-look" onPhoto=${(file) => this.look(file)}>Look at a piece by photo<//>
      ${seat === store.seat && parts.length > 0 && html`<div class="reply">${parts.map((part) => html`<p>${part}</p>`)}</div>`}`;
  }
}
