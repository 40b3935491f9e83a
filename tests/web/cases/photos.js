// Lossy files, which a library decodes with other instructions on each CPU.
export default async function (context) {
  context.imageSmoothingEnabled = false;
  for (const [index, name] of ["photo.jpg", "inks.jpg", "photo.webp"].entries()) {
    const image = await createImageBitmap(await (await fetch(name)).blob());
    context.drawImage(image, 4 + 88 * index, 4, 84, 52);
  }
}
