/** A camera for the tests. */

import jsqr from "jsqr";
import type { Phone } from "./phone.js";

/** Reads the code on the screen with a decoder that shares nothing with the encoder. */
export async function scanQr({ page }: Phone): Promise<string | undefined> {
  const pixels = await page
    .locator(".qr:visible")
    .last()
    .evaluate(async (svg) => {
      const image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
      await image.decode();
      const canvas = new OffscreenCanvas(300, 300).getContext("2d");
      canvas?.drawImage(image, 0, 0, 300, 300);
      return canvas?.getImageData(0, 0, 300, 300).data.join();
    });
  return jsqr.default(Uint8ClampedArray.from(String(pixels).split(","), Number), 300, 300)?.data;
}
