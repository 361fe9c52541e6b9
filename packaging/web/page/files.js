// Moves files between the visitor's computer and the game: downloads, drops and Import.
"use strict";
{
  const largestMebibytes = 16; // the game's own limit for a recording

  Module.offerDownload = (name, text) => {
    const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
    Object.assign(document.createElement("a"), { href, download: name }).click();
  };

  const started = new Promise(resolve => Module.postRun.push(resolve));

  // Copies each file into the game's own file system, and has the game open them. It tells of them
  // all at once, because the game reviews the recordings that arrive on one frame together.
  async function openFiles(files) {
    await started;
    const copies = [];
    for (const file of files) {
      if (file.size > largestMebibytes << 20) {
        page.tell("notice", `${file.name} cannot be opened: it is over ${largestMebibytes} MiB.`);
        continue;
      }
      try {
        const bytes = new Uint8Array(await file.arrayBuffer());
        FS.mkdirTree("/opened");
        FS.writeFile(`/opened/${file.name}`, bytes);
        copies.push(`/opened/${file.name}`);
      } catch {
        page.tell("notice", `${file.name} cannot be read. It may be a folder.`);
      }
    }
    for (const copy of copies) page.tell("file", copy);
    canvas.focus({ preventScroll: true });
  }

  const chooser = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  chooser.addEventListener("change", () => openFiles([...chooser.files]));
  Module.askForFile = () => {
    chooser.value = ""; // so that the same file can be chosen twice
    chooser.click();
  };

  // By default, the browser would leave the game and show the file.
  addEventListener("dragover", event => event.preventDefault());
  addEventListener("drop", event => {
    event.preventDefault();
    if (event.dataTransfer.files.length == 0) page.tell("notice", "That is not a file.");
    openFiles([...event.dataTransfer.files]);
  });
}
