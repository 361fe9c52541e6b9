// A visitor finishes a level and changes an option, with a mouse and keyboard, or with a pad.
const assert = require("assert");

// A stand-in for navigator.getGamepads, with one standard pad. `setPad` presses its buttons.
const withPad = () => {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  const pad = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 1, axes: [0, 0, 0, 0], buttons };
  let plugged = false;
  navigator.getGamepads = () => (plugged ? [pad] : []);
  window.setPad = (button, pressed) => {
    buttons[button] = { pressed, value: Number(pressed) };
    ++pad.timestamp;
  };
  // A browser hides a pad from the page until one of its buttons is pressed.
  window.plugPad = () => {
    plugged = true;
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pad }));
  };
};

// The mouse works the menus, and the keyboard plays.
async function withMouse(visitor, deviceScaleFactor) {
  const tab = await visitor.open({ device: { deviceScaleFactor }, frame: { width: 640, height: 360 } });
  const { mouse } = tab.page;
  const [start, options, back] = [[320, 211], [320, 271], [600, 342]];
  const musicBar = share => [354 + 100 * share, 97];
  await tab.click(...options);
  await tab.frames(3, 0.2);
  for (const step of [() => mouse.move(...musicBar(0.7)), () => mouse.down(),
                      () => mouse.move(...musicBar(0.3), { steps: 4 }), () => mouse.up()]) {
    await step();
    await tab.frames(3);
  }
  await tab.shoot(`mouse-options-${deviceScaleFactor}`);
  await tab.hasSetting("music_volume", 30);
  await mouse.wheel(0, -100 * deviceScaleFactor); // One notch: Chromium divides by the scale.
  await tab.hasSetting("music_volume", 40);
  await tab.click(...back);
  await tab.click(...start);
  await tab.wipe();
  await tab.until(() => canvas.style.cursor == "none");
  await tab.finish("one");
  await tab.until(() => canvas.style.cursor != "none");
}

module.exports = {
  "with a mouse and keyboard, at scale 1": visitor => withMouse(visitor, 1),
  "with a mouse and keyboard, at scale 2": visitor => withMouse(visitor, 2),

  async "a click skips the opening"(visitor) {
    const tab = await visitor.open({ opening: true });
    await tab.play();
    await tab.shoot("opening");
    await tab.click(320, 100);
    await tab.wipe();
    assert.equal(await tab.game.evaluate(() => canvas.style.cursor), "none"); // as it is only in play
    await tab.finish("one");
  },

  async "with only a pad"(visitor) {
    const tab = await visitor.open({ script: withPad, frame: { width: 640, height: 360 } });
    const [a, b, up, down, left, right] = [0, 1, 12, 13, 14, 15];
    const set = async (button, pressed) => {
      await tab.game.evaluate(([button, pressed]) => setPad(button, pressed), [button, pressed]);
      await tab.frames(2);
    };
    const push = async (...buttons) => {
      for (const button of buttons) for (const pressed of [true, false]) await set(button, pressed);
    };
    await tab.game.evaluate(() => plugPad());
    await tab.frames(3);
    await push(up, a, left);
    await tab.hasSetting("music_volume", 60);
    await tab.shoot("pad-options");
    await push(b, down, a);
    await tab.wipe();
    await set(right, true);
    await tab.jumpToGoal("one", () => push(a));
  },
};
