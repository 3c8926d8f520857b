/** What counts as a second tap, in milliseconds and pixels. With a mouse the browser counts the clicks itself. */
const doubleTap = { within: 500, reach: 24 };

function controlAt(target: EventTarget | null): Element | null {
  return target instanceof Element ? (target.closest('label, button, summary, select, a') ?? target) : null;
}

/**
 * The second half of a double click is meant for the control that took the first. When that has vanished or moved,
 * as a dialog's button does, whatever now lies under the pointer must not get it.
 */
export function dropStrayClicks(root: ShadowRoot, signal: AbortSignal): void {
  let first: { control: Element | null; x: number; y: number; time: number } | undefined;
  let byTouch = false;
  let displaced = false;
  const options = { capture: true, signal };

  const isDisplaced = ({ clientX, clientY, timeStamp }: PointerEvent) =>
    first !== undefined &&
    timeStamp - first.time < doubleTap.within &&
    Math.hypot(clientX - first.x, clientY - first.y) < doubleTap.reach &&
    controlAt(root.elementFromPoint(first.x, first.y)) !== first.control;

  // Figures begin a gesture at the press, which carries no count of clicks.
  const press = (event: PointerEvent) => {
    byTouch = event.pointerType === 'touch';
    displaced = isDisplaced(event);
    if (displaced) event.stopPropagation();
  };

  const click = (event: MouseEvent) => {
    // A key or a script made it.
    if (event.detail === 0) return;
    const control = controlAt(event.target);
    if (byTouch ? displaced : event.detail > 1 && control !== first?.control) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === 'click') first = { control, x: event.clientX, y: event.clientY, time: event.timeStamp };
  };

  root.addEventListener('pointerdown', press as EventListener, options);
  for (const type of ['mousedown', 'click', 'dblclick']) root.addEventListener(type, click as EventListener, options);
}
