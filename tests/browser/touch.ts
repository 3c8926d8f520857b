/** Real touch events, which the browser may take for scrolling as it would a user's. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  // The events carry their own clock, so that a busy machine cannot turn a swipe into a long press.
  let clock = 0;
  const send = (type, places) => {
    clock += 0.016;
    const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
    return session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: clock });
  };
  let at = [];
  const fingers = {
    down(...places) {
      clock = Math.max(clock, Date.now() / 1000);
      at = places;
      return send('touchStart', at);
    },
    async rest() {
      clock += 0.35;
      await page.waitForTimeout(350);
    },
    /** Each finger moves by its own amount. */
    async slide(...ways) {
      for (let step = 0; step < 8; step += 1) {
        at = at.map(([x, y], id) => [x + ways[id][0] / 8, y + ways[id][1] / 8]);
        await send('touchMove', at);
      }
    },
    /** After a pause, so that the page does not coast. */
    up() {
      clock += 0.2;
      return send('touchEnd', []);
    },
    cancel: () => send('touchCancel', []),
    async swipe(from, way) {
      await fingers.down(from);
      await fingers.slide(way);
      await fingers.up();
    },
  };
  return fingers;
}
