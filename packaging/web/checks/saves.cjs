// What is saved stays saved: over a reload, beside another tab, and from the released package.
const assert = require("assert");
const fs = require("fs");
const path = require("path");
const { workbench, exportedTuning } = require("./visitor.cjs");

const sample = name => fs.readFileSync(path.join(__dirname, "../../../tests/data", name), "utf8");

// The page then hears nothing of the visitor's return, so it saves over a stale copy of the folder.
const neverRefreshed = () => {
  for (const type of ["focus", "visibilitychange"]) {
    addEventListener(type, event => event.stopImmediatePropagation(), { capture: true });
  }
};

// Stores files as version 0.1.0 did, with Emscripten's own IDBFS.
async function storeAsReleased(visitor, site, files, device) {
  site.extraPages["released.html"] = `<script>
    var Module = { noInitialRun: true, postRun: () => (window.ready = true) };
  </script><script src="${site.program}.js"></script>`;
  const name = (await (await fetch(site.address())).text()).match(/<title>(.*)<\/title>/)[1];
  const tab = await visitor.open({ address: site.address("released.html"), wait: false, device });
  await tab.until(() => window.ready);
  await tab.game.evaluate(async ([folder, files]) => {
    FS.mkdirTree(folder);
    FS.mount(IDBFS, {}, folder);
    FS.mkdir(`${folder}/presets`);
    for (const [name, text] of Object.entries(files)) FS.writeFile(`${folder}/${name}`, text);
    await new Promise(done => FS.syncfs(false, done));
  }, [`/libsdl/${name}`, files]);
  await tab.page.close();
}

async function savePreset(tab, name) {
  for (const control of ["tuningTab", "presetsPage", "presetName"]) await tab.click(...workbench[control]);
  await tab.page.keyboard.type(name);
  await tab.frames(2 * name.length + 3);
  await tab.page.keyboard.down("Enter");
  await tab.frames(3);
  await tab.page.keyboard.up("Enter");
  await tab.eventually(async () => `presets/${name}.toml` in await tab.stored());
}

module.exports = {
  async "a tuning and a preset outlast a reload"(visitor) {
    const tab = await visitor.open({ device: { viewport: workbench.size } });
    await tab.press("F1");
    const [x, y] = workbench.coyoteTime;
    for (const step of [m => m.move(x, y), m => m.down(), m => m.move(1270, y), m => m.up()]) {
      await step(tab.page.mouse);
      await tab.frames(3);
    }
    await savePreset(tab, "a");
    await tab.shoot("saved-preset");
    await tab.click(...workbench.save);
    await tab.eventually(async () => "tuning.toml" in await tab.stored());
    await tab.shoot("saved-tuning");
    await tab.reload();
    await tab.press("F1");
    await tab.shoot("preset-after-reload");
    assert.match(await exportedTuning(tab), /^coyote_time = 0\.5 /m);
    assert.match(await tab.game.evaluate(() =>
      FS.readFile(`/libsdl/${page.name}/presets/a.toml`, { encoding: "utf8" })), /^coyote_time = 0\.5 /m);
  },

  async "two tabs keep each other's records and options"(visitor) {
    const first = await visitor.open({ script: neverRefreshed });
    await first.play();
    await first.finish("one");
    const second = await visitor.open({ script: neverRefreshed });
    const third = await visitor.open({ script: neverRefreshed });

    await second.openOptions();
    await second.press("ArrowLeft", "Escape", "ArrowUp", "ArrowUp");
    await second.hasSetting("music_volume", 60);
    await second.play();
    await second.finish("two");
    await second.page.close();

    await third.openOptions();
    await third.press("ArrowDown", "ArrowLeft");
    await third.hasSetting("effects_volume", 70);
    await third.page.close();

    // The first tab has never heard of level two, and now saves a record of its own.
    await first.game.evaluate(() => {
      const file = `/libsdl/${page.name}/progress.json`;
      const progress = JSON.parse(FS.readFile(file, { encoding: "utf8" }));
      progress.levels["levels/three.tmx"] = progress.levels["levels/one.tmx"];
      FS.writeFile(file, JSON.stringify(progress));
    });
    await first.eventually(async () => (await first.finished()).includes("levels/three.tmx"));
    assert.deepEqual(await first.finished(), ["levels/one.tmx", "levels/three.tmx", "levels/two.tmx"]);
    assert.equal((await first.settings()).music_volume, 60);
    assert.deepEqual(Object.keys(await first.stored()), ["progress.json", "settings.json"]);
  },

  async "two tabs that save at the same moment lose nothing"(visitor) {
    const tabs = [await visitor.open(), await visitor.open()];
    await Promise.all(tabs.map((tab, number) => tab.game.evaluate(async number => {
      const folder = `/libsdl/${page.name}`;
      FS.writeFile(`${folder}/tuning.toml`, ["jump.height = 5\n", "jump.air_jumps = 4\n"][number]);
      FS.writeFile(`${folder}/notes.txt`, `from tab ${number}`);
      for (let level = 0; level < 10; ++level) {
        const file = `${folder}/progress.json`;
        const { levels } = JSON.parse(level > 0 ? FS.readFile(file, { encoding: "utf8" }) : `{"levels": {}}`);
        levels[`${number}-${level}`] = { ticks: 100, coins: 0, deaths: 0 };
        FS.writeFile(file, JSON.stringify({ format: 1, levels }));
        await new Promise(requestAnimationFrame);
      }
    }, number)));
    await tabs[0].eventually(async () => (await tabs[0].finished()).length == 20);
    const stored = await tabs[0].stored();
    assert.match(stored["tuning.toml"], /height = 5/);
    assert.match(stored["tuning.toml"], /air_jumps = 4/);
    assert.deepEqual([stored["notes.txt"], stored["notes.kept-1.txt"]].sort(), ["from tab 0", "from tab 1"]);
  },

  async "saves from the released package are all still there"(visitor, site) {
    const files = {
      "settings.json": sample("settings_format_1.json"),
      "progress.json": sample("progress_format_1.json"),
      "tuning.toml": "[jump]\nheight = 5.5\n",
      "presets/möön.toml": "[jump]\nheight = 9\n",
    };
    await storeAsReleased(visitor, site, files, { viewport: workbench.size });
    const tab = await visitor.open();
    assert.deepEqual(await tab.stored(), files);
    await tab.press("F1");
    await tab.shoot("released-saves");
    assert.match(await exportedTuning(tab), /^height = 5\.5 /m);
    await tab.press("F1");
    await tab.page.setViewportSize({ width: 640, height: 360 });

    await tab.openOptions();
    await tab.press("ArrowLeft", "Escape", "ArrowUp", "ArrowUp");
    await tab.hasSetting("music_volume", 30); // It was 40.
    await tab.play(); // Level one is finished, so this is Continue.
    await tab.finish("two", "c"); // These settings have jump on C.
    assert.deepEqual(await tab.finished(), ["levels/gone.tmx", "levels/one.tmx", "levels/two.tmx"]);
    assert.equal((await tab.stored())["presets/möön.toml"], files["presets/möön.toml"]);
  },

  async "damaged saves are set aside"(visitor, site) {
    await storeAsReleased(visitor, site, { "progress.json": "{", "tuning.toml": "jump.hieght = 2" });
    const tab = await visitor.open();
    await tab.eventually(async () => "tuning.kept-1.toml" in await tab.stored());
    assert.deepEqual(await tab.stored(), { "progress.kept-1.json": "{", "tuning.kept-1.toml": "jump.hieght = 2" });
    await tab.told("It is kept as progress.kept-1.json");
    await tab.shoot("damaged-saves");
  },

  async "with storage forbidden, it runs and says so"(visitor) {
    const tab = await visitor.open({ script: () => {
      IDBFactory.prototype.open = () => {
        throw new DOMException("denied", "SecurityError");
      };
    } });
    await tab.told("will not store saves");
    await tab.shoot("no-storage");
  },

  async "storage that fails later is reported, and tried again"(visitor) {
    const tab = await visitor.open();
    await tab.game.evaluate(() => {
      window.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function (...record) {
        put.apply(this, record);
        this.transaction.abort();
      };
    });
    await tab.openOptions();
    await tab.press("ArrowLeft");
    await tab.told("will not store saves");
    assert.deepEqual(await tab.stored(), {});
    await tab.game.evaluate(() => void (IDBObjectStore.prototype.put = put));
    await tab.told("Saving works again");
    await tab.hasSetting("music_volume", 60);
  },
};
