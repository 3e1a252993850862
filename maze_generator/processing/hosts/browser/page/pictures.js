// Decode and encode picture files. In WebKit a worker with no origin cannot, so the page does.

/** @import { Parts } from "./boot.js" */

const PICTURE = /\.(png|jpe?g|gif|bmp|webp)$/i;
/** @type {ImageBitmapOptions} */
const AS_IN_JAVA = { colorSpaceConversion: "none", premultiplyAlpha: "none" };

/** All of them, since loadImage() cannot wait. A damaged one is left out. @param {Parts} files */
export async function decodedPictures(files) {
  /** @type {Record<string, ImageBitmap>} */
  const pictures = {};
  for (const [name, bytes] of Object.entries(files).filter(([name]) => PICTURE.test(name))) {
    const picture = await createImageBitmap(new Blob([bytes]), AS_IN_JAVA).catch(() => null);
    if (picture) pictures[name] = picture;
  }
  return pictures;
}

/** @param {ImageData} image @param {string} type */
export function encodedPicture(image, type) {
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas.convertToBlob({ type });
}
