// A visitor's browser and its tabs. Waits count the game's frames, so a slow computer only takes longer.
const assert = require("assert");

const patience = 60000; // milliseconds

// Two short levels take the place of the game's own, so that the checks do not depend on those. To
// reach the goal, the player must hold right and jump over a step.
const level = title => `<map orientation="orthogonal" width="24" height="12" tilewidth="16" tileheight="16"
    backgroundcolor="#7fb0e0">
  <properties><property name="title" value="${title}"/></properties>
  <objectgroup name="things">
    <object id="1" type="solid" x="0" y="160" width="384" height="32"/>
    <object id="2" type="solid" x="176" y="144" width="208" height="16"/>
    <object id="3" type="spawn" x="136" y="160"/>
    <object id="4" type="goal" x="224" y="16" width="32" height="128"/>
    <object id="5" type="sign" x="112" y="144" width="64" height="16">
      <properties><property name="text" value="${title}: jump with {jump}."/></properties>
    </object>
  </objectgroup>
</map>`;
const shortGame = {
  "levels/one.tmx": level("One"),
  "levels/two.tmx": level("Two"),
  "levels.toml": `levels = ["levels/one.tmx", "levels/two.tmx"]`,
};

class Tab {
  constructor(page, framed) {
    Object.assign(this, { page, framed, messages: [] });
    page.on("console", line => this.messages.push(line.text()));
  }

  get game() {
    return this.page.frames()[this.framed ? 1 : 0];
  }

  // Waits until a function that runs in the game's page returns something true.
  until(test, argument) {
    return this.game.waitForFunction(test, argument, { polling: 100 });
  }

  // The same, for a function that runs here.
  async eventually(test) {
    const deadline = Date.now() + patience;
    while (!(await test())) {
      assert(Date.now() < deadline, `it never happened: ${test}`);
      await this.page.waitForTimeout(100);
    }
  }

  // Waits for a notice, which the game also prints. None may name a folder that a visitor cannot see.
  async told(words) {
    await this.eventually(() => this.messages.some(line => line.includes(words)));
    assert.doesNotMatch(this.messages.join("\n"), /\/libsdl|\/assets/);
  }

  async started() {
    await this.until(() => window.cover?.hidden);
    await this.frames(3);
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  // Waits for some frames, and for some of the game's time. A slow frame counts as 50 ms of that.
  frames(count, seconds = 0) {
    return this.game.evaluate(async ([count, seconds]) => {
      for (let last = performance.now(); count > 0 || seconds > 0; --count) {
        await new Promise(requestAnimationFrame);
        seconds -= Math.min((performance.now() - last) / 1000, 0.05);
        last = performance.now();
      }
    }, [count, seconds]);
  }

  wipe() {
    return this.frames(3, 0.8);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(3);
    }
  }

  async click(x, y) {
    for (const step of [mouse => mouse.move(x, y), mouse => mouse.down(), mouse => mouse.up()]) {
      await step(this.page.mouse);
      await this.frames(3);
    }
  }

  shoot(name) {
    return this.page.screenshot({ path: `web-${name}.png` });
  }

  // Returns the text of each file in IndexedDB, by its path from the user folder.
  stored() {
    return this.game.evaluate(async () => {
      const resultOf = request => new Promise(done => (request.onsuccess = () => done(request.result)));
      const database = await resultOf(indexedDB.open(`/libsdl/${page.name}`));
      const store = database.transaction("FILE_DATA").objectStore("FILE_DATA");
      const [paths, records] = await Promise.all([store.getAllKeys(), store.getAll()].map(resultOf));
      database.close();
      return Object.fromEntries(records.flatMap(({ contents }, i) =>
        contents ? [[paths[i].slice(database.name.length + 1), new TextDecoder().decode(contents)]] : []));
    });
  }

  async settings() {
    return JSON.parse((await this.stored())["settings.json"] ?? "{}");
  }

  async finished() {
    return Object.keys(JSON.parse((await this.stored())["progress.json"] ?? "{}").levels ?? {});
  }

  hasSetting(name, value) {
    return this.eventually(async () => (await this.settings())[name] === value);
  }

  // Calls `jump` until the level's record is stored. The caller holds right.
  jumpToGoal(level, jump) {
    return this.eventually(async () => {
      await jump();
      await this.frames(3, 0.3);
      return (await this.finished()).includes(`levels/${level}.tmx`);
    });
  }

  // Plays with the keyboard until the results show.
  async finish(level, jumpKey = "Space") {
    await this.page.keyboard.down("ArrowRight");
    await this.jumpToGoal(level, async () => {
      await this.page.keyboard.down(jumpKey);
      await this.frames(3, 0.15);
      await this.page.keyboard.up(jumpKey);
    });
    await this.page.keyboard.up("ArrowRight");
    await this.frames(3, 1);
  }

  // Starts or continues from the title.
  async play() {
    await this.press("Enter");
    await this.wipe();
  }

  // Opens the options from the title. The first two rows are Music and Effects.
  openOptions() {
    return this.press("ArrowDown", "ArrowDown", "Enter");
  }

  // Proves that the pause menu is open, by using its Options row to turn the music down.
  async isPaused() {
    await this.press("ArrowUp", "ArrowUp", "Enter", "ArrowLeft");
    await this.hasSetting("music_volume", 60);
  }

  // Proves that the level has stopped, by the top right corner staying as it is. The clock is there
  // during play, and a menu's cursor, which moves, is not.
  async isStill() {
    const corner = () => this.page.screenshot({ clip: { x: this.width - 80, y: 0, width: 80, height: 40 } });
    const before = await corner();
    await this.frames(3, 0.3);
    assert(before.equals(await corner()), "the game is still running");
  }

  // Drops a file on the game, as if from a file manager.
  async drop(file) {
    const devTools = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: [file], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await devTools.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    }
  }
}

class Visitor {
  tabs = [];
  errors = []; // exceptions that a page did not catch

  constructor(browser, site) {
    Object.assign(this, { browser, site });
  }

  // Opens a tab. `device` has Playwright's options, and counts only for the first one. `frame` is the
  // size of a frame on another origin. `script` runs before the page's own. `assets` are files to add.
  // Start leads straight to the first level, unless `opening` is true.
  async open({ device = {}, frame, script, assets = shortGame, opening = false, address, wait = true } = {}) {
    this.context ??= await this.browser.newContext({ viewport: { width: 640, height: 360 }, ...device });
    this.context.setDefaultTimeout(patience);
    const page = await this.context.newPage();
    page.on("pageerror", error => this.errors.push(error));
    if (script) await page.addInitScript(script);
    await page.addInitScript(([assets, opening]) => addEventListener("DOMContentLoaded", () => {
      if (!window.cover) return;
      Module.onRuntimeInitialized = () => {
        for (const [name, text] of Object.entries(assets)) FS.writeFile(`/assets/${name}`, text);
        const picture = "/assets/screens/opening.png";
        if (!opening && FS.analyzePath(picture).exists) FS.unlink(picture);
        window.changeAssets?.();
      };
    }), [assets, opening]);
    const tab = new Tab(page, Boolean(frame));
    tab.width = (frame ?? page.viewportSize()).width;
    this.tabs.push(tab);
    await page.goto(address ?? (frame ? this.site.hostAddress(frame) : this.site.address()));
    if (wait) await tab.started();
    return tab;
  }

  async leave() {
    await this.context?.close();
  }
}

// The workbench's controls, in a window or a frame of this size.
const workbench = {
  size: { width: 1280, height: 720 },
  coyoteTime: [1150, 82],
  save: [935, 699],
  tuningTab: [1190, 20],
  everyValuePage: [950, 46],
  presetsPage: [1026, 46],
  presetName: [1000, 72],
  exportButton: [1140, 72],
  importButton: [1205, 72],
};

// Returns the tuning that is in use, as Export downloads it. The workbench must be open.
async function exportedTuning(tab) {
  await tab.click(...workbench.tuningTab);
  await tab.click(...workbench.everyValuePage);
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.click(...workbench.exportButton)]);
  return require("fs").readFileSync(await download.path(), "utf8");
}

module.exports = { Visitor, shortGame, workbench, exportedTuning };
