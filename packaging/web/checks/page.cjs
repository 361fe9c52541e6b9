// How the game sits in its page: size, scrolling, the browser's keys, focus and full screen.
const assert = require("assert");
const { workbench, exportedTuning } = require("./visitor.cjs");

const frame = { width: 640, height: 360 };
const device = { viewport: { width: 800, height: 450 } };

const fills = (tab, width, height) =>
  tab.until(([width, height]) => canvas.width == width && canvas.height == height, [width, height]);

async function followsItsFrame(visitor, scale) {
  const tab = await visitor.open({ device: { ...device, deviceScaleFactor: scale }, frame });
  await fills(tab, 640 * scale, 360 * scale);
  await tab.page.evaluate(() => Object.assign(document.querySelector("iframe"), { width: 500, height: 400 }));
  await fills(tab, 500 * scale, 400 * scale);
}

module.exports = {
  "it follows its frame at scale 1": visitor => followsItsFrame(visitor, 1),
  "it follows its frame at scale 2": visitor => followsItsFrame(visitor, 2),

  async "keys, the wheel and the mouse neither scroll nor select"(visitor) {
    const tab = await visitor.open({ device, frame });
    await tab.click(5, 5);
    await tab.play();
    await tab.press("ArrowDown", "ArrowRight", "Space", "PageDown", "End", "Control+a");
    await tab.page.mouse.wheel(300, 300);
    await tab.page.mouse.dblclick(100, 100);
    await tab.frames(10);
    assert.deepEqual(await tab.page.evaluate(() => [scrollX, scrollY]), [0, 0]);
    assert.notEqual(await tab.game.evaluate(() => getSelection().type), "Range");
  },

  async "reload and zoom keys are the browser's, and Ctrl+R does not retry"(visitor) {
    const tab = await visitor.open();
    // This listener is behind SDL's, so it hears only the keys that SDL has heard.
    await tab.game.evaluate(() => {
      window.heard = [];
      addEventListener("keydown", event => heard.push(event.code));
    });
    await tab.press("F5", "F12", "Control+r", "Meta+r", "Control+Equal", "Control+Minus", "Control+0");
    await tab.press("r", "Control+s", "Control+ArrowLeft");
    const heard = await tab.game.evaluate(() => heard.filter(code => !/^(Control|Meta)/.test(code)));
    assert.deepEqual(heard, ["KeyR", "KeyS", "ArrowLeft"]);
  },

  async "a slider that is let go outside the frame stops following the mouse"(visitor) {
    const tab = await visitor.open({ device: { viewport: { width: 1400, height: 720 } }, frame: workbench.size });
    await tab.click(5, 5);
    await tab.press("F1");
    const [, y] = workbench.coyoteTime;
    for (const step of [m => m.move(1150, y), m => m.down(), m => m.move(1350, y, { steps: 20 }),
                        m => m.up(), m => m.move(1060, y, { steps: 3 })]) {
      await step(tab.page.mouse);
      await tab.frames(3);
    }
    assert.match(await exportedTuning(tab), /^coyote_time = 0\.5 /m);
  },

  async "a click outside the frame pauses, and a click on the game carries on"(visitor) {
    const tab = await visitor.open({ device, frame });
    await tab.click(5, 5);
    await tab.play();
    await tab.click(700, 400);
    await tab.isStill();
    await tab.shoot("click-to-continue");
    await tab.click(100, 100);
    await tab.finish("one");
  },

  async "leaving full screen pauses and switches the option off"(visitor) {
    const tab = await visitor.open({ device, frame });
    await tab.click(5, 5);
    await tab.play();
    await tab.press("F11");
    await fills(tab, 800, 450);
    await tab.hasSetting("full_screen", true);
    await tab.game.evaluate(() => document.exitFullscreen()); // A headless browser has no Esc for this.
    await tab.hasSetting("full_screen", false);
    await fills(tab, 640, 360);
    await tab.isPaused();
  },

  async "a visit that ends in full screen leaves the next one normal"(visitor) {
    const tab = await visitor.open({ device, frame });
    await tab.click(5, 5);
    await tab.press("F11");
    await tab.hasSetting("full_screen", true);
    await tab.reload();
    await tab.click(5, 5);
    await fills(tab, 640, 360);
    await tab.press("F11"); // The option is off, so one press goes back.
    await fills(tab, 800, 450);
  },

  async "a frame that forbids full screen says so"(visitor) {
    const tab = await visitor.open({ device, frame: { ...frame, allow: "" } });
    await tab.click(5, 5);
    await tab.press("F11");
    await tab.told("does not allow full screen");
    await tab.hasSetting("full_screen", false);
  },

  async "a hidden tab is silent and paused"(visitor) {
    const tab = await visitor.open();
    await tab.play();
    // A headless browser shows every tab, so this stands in for hiding one.
    const setHidden = hidden => tab.game.evaluate(value => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
    await tab.until(() => Module.SDL2.audioContext.state == "running");
    await setHidden(true);
    await tab.until(() => Module.SDL2.audioContext.state == "suspended");
    await setHidden(false);
    await tab.until(() => Module.SDL2.audioContext.state == "running");
    await tab.isPaused();
  },
};
