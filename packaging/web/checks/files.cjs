// Dropping a file on the game, and the Import button.
const assert = require("assert");
const fs = require("fs");
const os = require("os");
const path = require("path");
const { workbench, exportedTuning } = require("./visitor.cjs");

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "web-check-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

function write(name, content) {
  fs.writeFileSync(path.join(scratch, name), content);
  return path.join(scratch, name);
}

module.exports = {
  async "a dropped or imported tuning is tried in the workbench"(visitor) {
    const tab = await visitor.open({ frame: workbench.size, device: { viewport: workbench.size } });
    await tab.drop(write("möön.toml", "jump.height = 7\n"));
    await tab.told("Trying möön.toml");
    assert.match(await exportedTuning(tab), /^height = 7 /m);
    await tab.shoot("dropped-tuning");

    const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.click(...workbench.importButton)]);
    await chooser.setFiles(write("low.toml", "jump.height = 2\n"));
    await tab.told("Trying low.toml");
    assert.match(await exportedTuning(tab), /^height = 2 /m);
  },

  async "a dropped recording is played"(visitor) {
    const tab = await visitor.open();
    await tab.drop(write("run.txt", "20 right\n20 right jump\n60 right\n"));
    await tab.told("Playing run.txt");
    await tab.frames(3, 3);
    await tab.shoot("dropped-recording");
    // These keys reach the music's volume only from the results, by way of Levels and the title.
    for (const keys of [["ArrowDown", "Enter"], ["Escape"]]) {
      await tab.press(...keys);
      await tab.wipe();
    }
    await tab.press("ArrowDown", "Enter", "ArrowLeft");
    await tab.hasSetting("music_volume", 60);
    assert.deepEqual(await tab.finished(), []);
  },

  async "a sitting is downloaded as one file, which can be dropped again"(visitor) {
    const tab = await visitor.open();
    await tab.play();
    await tab.press("Escape");
    await tab.press("ArrowDown", "ArrowDown", "Enter"); // Restart level
    await tab.wipe();
    await tab.press("Escape", "ArrowUp", "ArrowUp", "Enter", "ArrowUp"); // the last row of Options
    const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("Enter")]);
    const text = fs.readFileSync(await download.path(), "utf8");
    assert.equal(text.match(/^# level file: /gm).length, 2);
    await tab.drop(write("sitting.txt", text));
    await tab.told("Reviewing 2 recordings");
    await tab.shoot("dropped-sitting");
  },

  async "any other file gets a message"(visitor) {
    const tab = await visitor.open();
    await tab.drop(write("cat.png", Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff])));
    await tab.told("cat.png cannot be opened. The game opens a tuning");
    await tab.drop(write("typo.toml", "jump.hieght = 7\n"));
    await tab.told("typo.toml:1:");
    await tab.drop(write("film.mp4", Buffer.alloc(17 << 20)));
    await tab.told("film.mp4 cannot be opened: it is over 16 MiB");
    await tab.shoot("dropped-other");
  },
};
