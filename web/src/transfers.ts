// Files that the player saves or picks.

export function offerDownload(name: string, contents: Blob): void {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(contents) });
  link.click();
  // The download needs the address for a while after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** `take` is not called if the player picks nothing. */
export function askForFiles(
  options: { accept: string; multiple: boolean; webkitdirectory?: boolean },
  take: (files: File[]) => void,
): void {
  const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true, ...options });
  // An iPhone may collect a picker that is not in the document, and then never reports the choice.
  document.body.append(picker);
  for (const type of ["change", "cancel"]) picker.addEventListener(type, () => picker.remove());
  picker.addEventListener("change", () => {
    if (picker.files?.length) take([...picker.files]);
  });
  picker.click();
}

export function listenForDrops(take: (transfer: DataTransfer, event: DragEvent) => void): void {
  const show = (isDropping: boolean): void => {
    document.body.classList.toggle("dropping", isDropping);
  };
  for (const type of ["dragenter", "dragover"]) {
    addEventListener(type, (event) => {
      event.preventDefault();
      show(true);
    });
  }
  addEventListener("dragleave", (event) => show(event.relatedTarget !== null));
  addEventListener("drop", (event) => {
    event.preventDefault();
    show(false);
    if (event.dataTransfer) take(event.dataTransfer, event);
  });
}
